use rand::RngExt;
use vivarium_analysis::{FlightPath, Limits, Motion, Spacing, census, lane_and_timing, named_world};
use vivarium_core::{Automaton, Cell, Edges, Rule, Topology};

use crate::boards::{Board, plane_with, region};
use crate::identify::{BLOCK, GLIDER, at, grid_of, on_grid, orientations, stamp};
use crate::plain::rng;
use crate::states::{States, board_with, in_corner, step};

fn paths_on(mut board: Board) -> Vec<FlightPath> {
    census(&mut *board, &Limits::default(), &mut |_| true).flights
}

fn path_of(states: &States, rule: &Automaton) -> FlightPath {
    let [path] = paths_on(board_with(states, rule, Topology::PLANE)).try_into().unwrap();
    path
}

fn in_life(cells: &[Cell]) -> FlightPath {
    path_of(&cells.iter().map(|&cell| (cell, 1)).collect(), &Automaton::LIFE)
}

fn shifted(states: &States, by: Cell) -> States {
    states.iter().map(|(&cell, &state)| (cell + by, state)).collect()
}

#[test]
fn each_spaceship_has_a_path_with_its_own_box_and_direction() {
    let cells = [at(GLIDER, -40, 7), at("3o$o$bo!", 10, -30), at(BLOCK, 0, 0), at("3o!", 20, 20)].concat();
    let mut paths = Vec::from_iter(paths_on(plane_with(&cells, Rule::LIFE)).iter().map(|it| (it.place, it.motion)));
    paths.sort_by_key(|(place, _)| place.first.x);
    let diagonal = |step| Motion { period: 4, dx: step, dy: step };
    assert_eq!(paths, [(region(-40, 7, -38, 9), diagonal(1)), (region(10, -30, 12, -28), diagonal(-1))]);

    let over_the_seam = paths_on(on_grid(&grid_of(&at(GLIDER, 19, 4), 20, 20, Edges::Wrapped), Rule::LIFE));
    assert_eq!(Vec::from_iter(over_the_seam.iter().map(|it| it.place)), [region(19, 4, 21, 6)]);
}

#[test]
fn gliders_are_spaced_in_half_diagonals_and_other_ships_in_rows() {
    for (ship, x, y, lanes, generations) in [
        (GLIDER, -10, -10, 0, 40),
        (GLIDER, -5, 5, 10, 0),
        (GLIDER, 1, 0, -1, -2),
        ("Lightweight spaceship", -20, 7, 7, 40),
        ("30P5H2V0", 0, 0, 0, 0),
    ] {
        let spacing = lane_and_timing(&in_life(&at(ship, 0, 0)), &in_life(&at(ship, x, y)));
        assert_eq!(spacing, Some(Spacing { lanes, generations }), "{ship} {x} {y}");
    }
}

#[test]
fn a_ship_that_has_been_run_and_moved_aside_is_that_far_ahead_and_aside() {
    let rng = &mut rng(1);
    for name in ["Glider", "Lightweight spaceship", "30P5H2V0", "Loafer", "Brain glider", "Frog"] {
        let world = named_world(name).unwrap();
        for flip in [(1, 1), (-1, 1), (1, -1), (-1, -1)] {
            let mirrored = |cell: Cell| (Cell::new(cell.x * flip.0, cell.y * flip.1), world.cells.state(cell));
            let run = |states: &States, by| step(states, &world.rule, Topology::PLANE, 0..by);
            let first = run(&in_corner(&world.cells.live_cells().map(mirrored).collect()), rng.random_range(0..7));
            let (a, ahead, aside) = (path_of(&first, &world.rule), rng.random_range(0..30), rng.random_range(-9..9));
            let right = Cell::new(-a.motion.dy.signum(), a.motion.dx.signum());
            let b = path_of(&shifted(&run(&first, ahead), right * aside), &world.rule);
            let (lanes, ahead) = (aside * (right.x.abs() + right.y.abs()), ahead as i64);
            assert_eq!(lane_and_timing(&a, &b), Some(Spacing { lanes, generations: -ahead }), "{name}");
            assert_eq!(lane_and_timing(&b, &a), Some(Spacing { lanes: -lanes, generations: ahead }), "{name}");
        }
    }
}

#[test]
fn ships_of_different_kinds_or_directions_have_no_spacing() {
    let [light, middle] = ["Lightweight spaceship", "Middleweight spaceship"].map(|name| in_life(&at(name, 0, 0)));
    assert!(light.motion == middle.motion && lane_and_timing(&light, &middle).is_none());
    let gliders = orientations(stamp(GLIDER)).map(|turned| in_life(turned.cells()));
    for a in &gliders {
        assert_eq!(gliders.iter().filter(|b| lane_and_timing(a, b).is_some()).count(), 2);
    }
}
