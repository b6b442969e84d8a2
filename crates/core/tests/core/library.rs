use vivarium_core::{
    Cell, Engine, Grid, Rule,
    play::{Claim, NamedWorld, library},
};

use crate::plain::{Cells, size};

/// The world's own board, generation by generation.
fn run(world: &NamedWorld, from: u64) -> impl Iterator<Item = Grid> {
    let (mut grid, mut engine) = (world.world().grid, Engine::new(1));
    engine.advance(&mut grid, Rule::LIFE, from);
    std::iter::repeat_with(move || {
        let now = grid.clone();
        engine.advance(&mut grid, Rule::LIFE, 1);
        now
    })
}

fn holds(world: &NamedWorld, claim: Claim) -> bool {
    let populations = |from, count| run(world, from).take(count).map(|grid| grid.population()).collect::<Vec<_>>();
    let start = world.world().grid;
    match claim {
        Claim::Cells { count, width, height } => {
            start.population() == count && world.stamp().size() == size(width.into(), height.into())
        }
        Claim::Repeats { period, dx, dy } => {
            let moved: Cells = start.live_cells().map(|cell| Cell::new(cell.x + dx, cell.y + dy)).collect();
            let mut later = run(world, 1).take(period as usize);
            later.position(|grid| grid.live_cells().collect::<Cells>() == moved) == Some(period as usize - 1)
        }
        Claim::Population { generation, cells } => populations(generation, 1) == [cells],
        Claim::Emits { period, cells } => {
            let mut periods = run(world, 0).step_by(period as usize).take(500).zip(0..);
            periods.all(|(grid, n)| {
                start.live_cells().all(|cell| grid.get(cell))
                    && (n > 3 || grid.population() == start.population() + n * cells)
                    && grid.population() < start.population() + 12 * cells
            })
        }
        Claim::DiesAt(generation) => matches!(populations(generation - 1, 2)[..], [before, 0] if before > 0),
        Claim::SettlesAt(generation) => {
            let counts = populations(generation - 1, 100);
            counts[0] != counts[2] && counts[1..].windows(3).all(|three| three[0] == three[2])
        }
    }
}

#[test]
fn every_named_world_does_what_it_claims_on_its_own_board() {
    assert_eq!(library().len(), 15);
    for world in library() {
        assert!(world.pattern.grid().is_some() && world.claims.len() >= 2, "{}", world.name);
        for &claim in &world.claims {
            assert!(holds(world, claim), "{}: {claim:?}", world.name);
        }
    }
}

#[test]
fn every_figure_in_a_description_is_one_of_its_claims() {
    let figures = |text: &str| -> Vec<u64> {
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
    };
    for world in library() {
        let claimed = figures(&format!("{:?}", world.claims));
        for figure in figures(&world.description.replace(',', "")) {
            assert!(claimed.contains(&figure), "{}: {figure}", world.name);
        }
    }
}
