//! Aim-and-fire puzzles.

use vivarium_core::{Cell, Rule};
use vivarium_learn::{Pack, every_cell};

use crate::packs::{only_challenge, sample};
use crate::plain::{Cells, moved, step_plane};

#[test]
fn each_lane_has_one_shot_which_starts_furthest_back_and_flies_along_its_heading() {
    for (ship, travel) in [("Glider", 1), ("LWSS", 2)] {
        let board = r#"["_______.", "________", "________", "________", "________", "o_______"]"#;
        let challenge = only_challenge(&format!(
            r#"task: Vanish(by: 9), board: {board}, fire: true, stamps: ["{ship}"], solution: Cells([(1, 1)])"#
        ));
        let fits = |cells: &Cells| cells.iter().all(|&cell| challenge.open.get(cell) && !challenge.board.get(cell));
        let shots = Vec::from_iter(challenge.shots().iter().map(|it| (Cells::from_iter(it.cells.live_cells()), it)));
        for (cells, shot) in &shots {
            let Cell { x, y } = shot.heading;
            let later = (0..4).fold(cells.clone(), |cells, _| step_plane(&cells, Rule::LIFE));
            assert_eq!(later, moved(cells, travel * x, travel * y));
            assert!(fits(cells) && shot.cells.live_bounds().unwrap().contains(shot.from));
        }
        let (cells, Cell { x, y }) = (&shots[0].0, shots[0].1.heading);
        let placings = (-8..8).flat_map(|dx| (-8..8).map(move |dy| moved(cells, dx, dy))).filter(fits);
        for placing in placings {
            let is_behind =
                |(cells, _): &&(Cells, _)| (0..8).any(|steps| moved(cells, steps * x, steps * y) == placing);
            assert_eq!(shots.iter().filter(is_behind).count(), 1);
        }
    }
}

#[test]
fn pointing_at_a_cell_takes_the_lane_that_passes_nearest_to_it() {
    let challenge = sample("fire");
    let distance = |from: Cell, to: Cell| {
        (-20..20).map(|steps| (to.x - from.x - steps).abs() + (to.y - from.y - steps).abs()).min().unwrap()
    };
    for cell in every_cell(challenge.board.size()) {
        let nearest = challenge.shots().iter().map(|shot| distance(shot.from, cell)).min();
        assert_eq!(challenge.shot_at(cell).map(|shot| distance(shot.from, cell)), nearest);
    }
    let at_target = challenge.shot_at(challenge.target().live_cells().next().unwrap()).unwrap();
    assert!(challenge.grade(&challenge.answer_of(&at_target.cells)).passed);
    assert!(challenge.shot_at(Cell::new(i64::MAX, i64::MIN)).is_some());
    assert_eq!((challenge.best_known(), sample("link").shot_at(Cell::new(1, 1))), (None, None));
}

#[test]
fn each_built_in_shot_can_be_fired_by_pointing_at_the_board() {
    for (_, challenge) in Pack::built_in().challenges().filter(|(_, it)| it.fire) {
        let solution = challenge.clicked_in(&challenge.solution);
        assert!(every_cell(solution.size()).any(|cell| challenge.shot_at(cell).unwrap().cells == solution));
    }
}
