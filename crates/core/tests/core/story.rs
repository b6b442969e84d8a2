//! The plane as the game has it: a story, acted out by a worker at the far end of a link.

use std::{cell::Cell as Counter, time::Duration};

use rand::RngExt;
use vivarium_core::{
    Cell, Edges, Engine, Grid, Rule,
    play::{Change, Goal, Order, Picture, Reply, Request, Runner, Service, Story, Universe, Viewport, World},
};

use crate::{
    link::Remote,
    plain::{Cells, any_rule, rng, size, step_plane},
};

const AMPLE: u64 = 64 << 20;

fn order(generation: u128) -> Order {
    let viewport = Viewport::around(Cell::default(), [400, 400], 0);
    Order { goal: Goal::Exactly(generation), viewport, memory: AMPLE, ..Order::default() }
}

fn on_plane(grid: Grid) -> Box<Runner> {
    Box::new(Runner::new(Universe::Plane(Story::of_world(World::new(grid, Rule::LIFE))), Engine::new(1)))
}

fn cells_in(picture: &Picture) -> Cells {
    let ([left, top], width) = (picture.viewport.corner.unwrap(), picture.viewport.columns.count as usize);
    let live = picture.texels.iter().enumerate().filter(|(_, texel)| **texel >= Picture::ALIVE);
    live.map(|(index, _)| Cell::new(left as i64 + (index % width) as i64, top as i64 + (index / width) as i64))
        .collect()
}

/// A board, with the cells and rule at its generation 0.
type Told = (Universe, Cells, Rule);

fn cells_at((_, start, rule): &Told, generation: u128) -> Cells {
    (0..generation).fold(start.clone(), |cells, _| step_plane(&cells, *rule))
}

#[test]
fn any_order_of_edits_steps_and_undoing_agrees_with_a_plain_stepper() {
    for seed in 0..12 {
        let (mut rng, mut remote) = (rng(seed), Remote::default());
        let mut past: Vec<Told> = (0..2)
            .map(|_| Grid::random(size(9, 8), Edges::Finite, 40.0, rng.random()))
            .map(|grid| {
                let cells = grid.live_cells().map(|cell| Cell::new(cell.x - 4, cell.y - 4)).collect();
                (on_plane(grid).universe().clone(), cells, Rule::LIFE)
            })
            .collect();
        let mut runner = Box::new(Runner::new(past[0].0.clone(), Engine::new(1)));
        let mut told = past[0].clone();
        for _ in 0..14 {
            let now = cells_at(&told, runner.universe().generation());
            past.push((runner.universe().clone(), told.1.clone(), told.2));
            match rng.random_range(0..5) {
                0 | 1 => {
                    let (alive, mut anywhere) = (rng.random(), || rng.random_range(-6..6));
                    let cells = [(); 9].map(|()| Cell::new(anywhere(), anywhere()));
                    runner.amend_plane(Change::draw(&cells, alive));
                    told.1 = if alive { &now | &cells.into() } else { &now - &cells.into() };
                }
                2 => {
                    (told.1, told.2) = (now, any_rule(&mut rng));
                    runner.amend_plane(Change::Rule(told.2));
                }
                _ => {
                    told = past[rng.random_range(0..past.len())].clone();
                    runner.replace(told.0.clone());
                }
            }
            for _ in 0..rng.random_range(0..3) {
                let generation = rng.random_range(0..9);
                runner = remote.errand(runner, order(generation));
                let expected = cells_at(&told, generation);
                assert_eq!(cells_in(remote.picture.as_ref().unwrap()), expected, "seed {seed}");
                assert_eq!(runner.status(Cell::default()).population, expected.len() as u128);
            }
        }
    }
}

#[test]
fn slices_snapshots_and_stepping_back_leave_exact_generations() {
    let grid = Grid::random(size(40, 40), Edges::Finite, 35.0, 7);
    let mut wide = grid.resized(size(1600, 1600));
    let populations: Vec<u64> =
        (0..=1500).map(|_| (wide.population(), Engine::new(1).advance(&mut wide, Rule::LIFE, 1)).0).collect();
    // A clock this fast ends every slice at once, and makes any work worth a snapshot.
    let (ticks, mut service, mut runner) = (Counter::new(0), Service::default(), Some(on_plane(grid)));
    let clock = || Duration::from_millis(ticks.replace(ticks.get() + 20));
    for goal in (0..=1500).step_by(30).chain([1499, 1498, 700, 1, 0, 1103]) {
        service.accept(Request::Lend(runner.take().unwrap(), order(goal)));
        let mut last = None;
        while runner.is_none() {
            service.work(clock, |reply| match reply {
                Reply::Report(report) => last = Some(report.status),
                Reply::Returned(back) => runner = Some(back),
            });
        }
        assert_eq!(last.map(|it| (it.generation, it.population)), Some((goal, populations[goal as usize].into())));
    }
}

#[test]
fn a_large_start_crosses_the_link_once() {
    let (mut remote, runner) = (Remote::default(), on_plane(Grid::random(size(2048, 2048), Edges::Finite, 5.0, 1)));
    let mut runner = remote.errand(runner, order(0));
    runner.amend_plane(Change::draw(&[Cell::default()], true));
    remote.errand(runner, Order { viewport: Viewport::around(Cell::default(), [1, 1], 0), ..order(1) });
    assert!(remote.parcels.iter().sum::<usize>() < 20_000, "{:?}", remote.parcels);
}

#[test]
fn a_start_that_does_not_fit_says_so_and_opens_once_there_is_room() {
    let grid = Grid::random(size(4096, 4096), Edges::Finite, 50.0, 1);
    let (mut remote, tight) = (Remote::default(), Order { memory: 1 << 20, ..order(0) });
    let mut runner = remote.errand(on_plane(grid.clone()), tight);
    assert!(runner.take_trouble().unwrap().contains("memory limit") && runner.is_quick_to_report(&tight));
    assert!(!runner.is_quick_to_report(&order(0)));
    let mut runner = remote.errand(runner, order(0));
    assert_eq!((runner.take_trouble(), runner.status(Cell::default()).population), (None, grid.population().into()));
}

#[test]
fn ages_stay_with_their_cells_as_the_view_moves() {
    let (mut remote, mut runner) = (Remote::default(), on_plane(Grid::random(size(2, 2), Edges::Finite, 100.0, 1)));
    for (generation, middle) in [(0, 0), (1, 40), (2, -70), (3, 20)] {
        let viewport = Viewport::around(Cell::new(middle, -middle), [200, 150], 0);
        runner = remote.errand(runner, Order { viewport, ages: true, ..order(generation) });
    }
    let texels = remote.picture.unwrap().texels;
    assert_eq!(Vec::from_iter(texels.into_iter().filter(|&texel| texel > 0)), [Picture::ALIVE + 3; 4]);
}
