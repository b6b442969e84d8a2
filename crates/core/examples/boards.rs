//! Runs the R-pentomino on each shape of board, through the same code.
//!
//! `cargo run --package vivarium-core --example boards`

use std::error::Error;

use vivarium_core::{Document, Edges, Engine, Size, Topology, rle::ReadOptions};

const MEMORY: u64 = 64 << 20;

fn main() -> Result<(), Box<dyn Error>> {
    let size = Size::new(64, 64)?;
    let torus = Topology::bounded(size, Edges::Wrapped);
    let finite = Topology::bounded(size, Edges::Finite);
    for (name, topology) in [("plane", Topology::PLANE), ("torus", torus), ("finite grid", finite)] {
        let mut document = Document::read(b".OO\nOO.\n.O.", &ReadOptions::default(), MEMORY)?;
        document.topology = topology;
        let board = document.universe(MEMORY)?;
        board.advance(&mut Engine::new(0), 1103)?;
        println!("On the {name}, {} cells are alive at generation {}", board.population(), board.generation());
    }
    Ok(())
}
