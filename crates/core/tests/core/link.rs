use std::time::Duration;

use vivarium_core::{
    Cell, Edges, Engine, Grid, Rule, Size,
    play::{Goal, Link, Order, Picture, Reply, Request, Runner, Service, Timeline, Universe, Viewport, World},
};

/// A worker at the far end of a link.
#[derive(Default)]
pub struct Remote {
    near: Link<Request, Reply>,
    far: Link<Reply, Request>,
    service: Service,
    /// The size of each parcel of the last errand, either way.
    pub parcels: Vec<usize>,
    pub picture: Option<Picture>,
}

impl Remote {
    pub fn errand(&mut self, runner: Box<Runner>, order: Order) -> Box<Runner> {
        self.parcels.clear();
        self.near.send(Request::Lend(runner, order));
        self.near.send(Request::Update(order));
        loop {
            if let Some(parcel) = self.near.next_parcel().unwrap() {
                self.parcels.push(parcel.len());
                self.far.open(&parcel).unwrap().into_iter().for_each(|request| self.service.accept(request));
            }
            self.service.work(|| Duration::ZERO, |reply| self.far.send(reply));
            let Some(parcel) = self.far.next_parcel().unwrap() else { continue };
            self.parcels.push(parcel.len());
            for reply in self.near.open(&parcel).unwrap() {
                match reply {
                    Reply::Report(report) => self.picture = report.picture.or(self.picture.take()),
                    Reply::Returned(runner) => return runner,
                }
            }
        }
    }
}

fn timeline(runner: &Runner) -> &Timeline {
    runner.universe().timeline().unwrap()
}

fn runner_on(world: &World) -> Box<Runner> {
    Box::new(Runner::new(world.clone().into(), Engine::new(1)))
}

fn soup(width: u64, height: u64, edges: Edges, rule: Rule) -> World {
    World::new(Grid::random(Size::clamped(width, height), edges, 40.0, 7), rule)
}

#[test]
fn a_runner_that_crosses_a_link_goes_forward_and_back_as_one_that_stays() {
    for (index, &(_, rule)) in Rule::NAMED.iter().enumerate() {
        let edges = [Edges::Wrapped, Edges::Finite][index % 2];
        let start = soup(1 + 37 * index as u64, 150, edges, rule);
        let viewport = Viewport::covering(start.grid.size(), edges, 0..1, 0..1, 0);
        let (mut remote, mut runner) = (Remote::default(), runner_on(&start));
        for generation in [700, 699, 3, 900, 0] {
            runner = remote.errand(runner, Order { goal: Goal::Exactly(generation), viewport, ..Order::default() });
            let mut grid = start.grid.clone();
            Engine::new(1).advance(&mut grid, rule, generation as u64);
            assert_eq!(remote.picture, Some(Picture::of(&grid, viewport)));
            assert_eq!(*timeline(&runner).now(), World { grid, rule, generation });
            assert_eq!(*timeline(&runner).start(), start);
        }
    }
}

#[test]
fn a_cleared_board_can_still_be_recalled_after_crossing() {
    let start = soup(90, 90, Edges::Wrapped, Rule::LIFE);
    let runner = Box::new(Runner::new(Universe::from(start.clone()).cleared(), Engine::new(1)));
    let runner = Remote::default().errand(runner, Order { goal: Goal::Exactly(5), ..Order::default() });
    assert_eq!((timeline(&runner).now().grid.population(), timeline(&runner).recalled().now()), (0, &start));
}

#[test]
fn a_large_board_crosses_in_small_parcels_and_then_only_where_it_changes() {
    let mut world = soup(16_384, 8192, Edges::Wrapped, Rule::LIFE);
    let mut remote = Remote::default();
    let runner = remote.errand(runner_on(&world), Order::default());
    assert!(remote.parcels.iter().all(|&bytes| bytes < 5 << 20), "{:?}", remote.parcels);
    assert_eq!(remote.parcels.iter().sum::<usize>() >> 20, 16, "one copy, one way");

    world = timeline(&runner).now().clone();
    world.grid.set(Cell::new(5, 5), !world.grid.get(Cell::new(5, 5)));
    let runner = remote.errand(runner_on(&world), Order::default());
    assert_eq!(remote.parcels.iter().sum::<usize>() >> 17, 1, "one slab of 64 rows");
    assert_eq!(*timeline(&runner).now(), world);
}
