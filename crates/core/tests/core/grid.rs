use rand::RngExt;
use vivarium_core::{Cell, Edges, Grid, Size, SizeError};

use crate::plain::{Cells, any_grid, rng, size};

#[test]
fn resizing_keeps_the_cells_that_fit_centred() {
    let mut rng = rng(4);
    for _ in 0..200 {
        let (grid, to) = (any_grid(&mut rng, 200, 70), size(rng.random_range(1..200), rng.random_range(1..70)));
        let shift = |new: u32, old: u32| i64::from(new / 2) - i64::from(old / 2);
        let (dx, dy) = (shift(to.width(), grid.size().width()), shift(to.height(), grid.size().height()));
        let moved = grid.live_cells().map(|cell| Cell::new(cell.x + dx, cell.y + dy));
        let expected: Cells = moved.filter(|&cell| to.contains(cell)).collect();
        let resized = grid.resized(to);
        assert_eq!(resized.population(), expected.len() as u64);
        assert_eq!(resized.live_cells().collect::<Cells>(), expected);
    }
}

#[test]
fn changing_a_clone_leaves_the_original_and_its_count() {
    let original = Grid::new(size(70, 200), Edges::Finite);
    let mut clone = original.clone();
    clone.set(Cell::new(69, 130), true);
    clone.set(Cell::new(70, 130), true);
    assert_eq!((original.population(), clone.population()), (0, 1));
    assert_eq!(clone.live_cells().collect::<Vec<_>>(), [Cell::new(69, 130)]);
}

#[test]
fn a_random_fill_has_the_density_asked_for() {
    for percent in [0.0, 0.1, 12.5, 35.0, 50.0, 99.0, 100.0] {
        let alive = Grid::random(size(1000, 1000), Edges::Wrapped, percent, 1).population() as f64;
        let deviation = (percent * (100.0 - percent)).sqrt() * 10.0;
        assert!((alive - percent * 10_000.0).abs() <= 4.0 * deviation, "{percent}%: {alive}");
    }
}

#[test]
fn a_seed_always_gives_the_same_cells() {
    let grid = Grid::random(size(70, 3), Edges::Wrapped, 35.0, 7);
    let checksum: i64 = grid.live_cells().map(|cell| (cell.y * 70 + cell.x).pow(2)).sum();
    assert_eq!((grid.population(), checksum), (85, 1_200_663));
}

#[test]
fn sizes_are_read_and_checked() {
    assert_eq!("640x480".parse(), Ok(size(640, 480)));
    assert_eq!("32768".parse(), Ok(size(32_768, 32_768)));
    assert_eq!("0x5".parse::<Size>(), Err(SizeError::Empty));
    assert_eq!("5x32769".parse::<Size>(), Err(SizeError::TooLarge(5, 32_769)));
    assert_eq!("5x".parse::<Size>(), Err(SizeError::Unreadable("5x".into())));
}
