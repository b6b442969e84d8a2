//! Writes a tree as macrocell text.

use std::io::{self, Write};

use rustc_hash::FxHashMap;

use crate::engine::hashlife::{Id, Store};
use crate::engine::{Leaf, multistate::squares::states_of};
use crate::{Notes, Point, Topology, Universe, formats::limits::Limited, rle, universe};

/// The least memory allowed for a tree of cells that are held as a grid.
const TREE_MEMORY: u64 = 64 << 20;

/// Writes a universe, which must be infinite. `topology` is the board that the file says its cells belong on.
pub(in crate::formats) fn write(
    universe: &mut dyn Universe,
    notes: &Notes,
    topology: Topology,
    out: impl Write,
) -> io::Result<()> {
    let mut copy = None;
    let plane = match universe::plane_in(universe).is_some() {
        true => universe::plane_in(universe),
        false => {
            let tree =
                copy.insert(universe::new_tree(universe.automaton(), TREE_MEMORY.max(32 * universe.memory_used())));
            tree.set_generation(universe.generation());
            universe::copy_cells(universe, &mut **tree, Point::default()).map_err(io::Error::other)?;
            universe::plane_in(&mut **tree)
        }
    };
    let plane = plane.ok_or(io::ErrorKind::Unsupported)?;
    plane.pack(&mut || false).map_err(io::Error::other)?;
    let mut out = Limited::new(out, "macrocell");
    writeln!(out, "[M2] (Vivarium {})", env!("CARGO_PKG_VERSION"))?;
    writeln!(out, "#R {}", rle::rule_and_grid(&plane.automaton, topology))?;
    if plane.generation() > 0 {
        writeln!(out, "#G {}", plane.generation())?;
    }
    rle::write_notes(notes, &mut out)?;
    let numbers = vec![0; plane.store.capacity()];
    let mut writer =
        Writer { store: &plane.store, scale: plane.scale(), out, lines: 0, numbers, rasters: FxHashMap::default() };
    match writer.square(plane.root.id, plane.root.level)? {
        0 => writeln!(writer.out, "{} 0 0 0 0", Leaf::LEVEL),
        _ => Ok(()),
    }
}

/// Its methods return a square's number in the file, after writing the square if it is new.
struct Writer<'a, W> {
    store: &'a Store,
    scale: u32,
    out: W,
    lines: u32,
    /// Each square's number in the file, indexed by its id.
    numbers: Vec<u32>,
    rasters: FxHashMap<u64, u32>,
}

impl<W: Write> Writer<'_, W> {
    fn square(&mut self, id: Id, level: u32) -> io::Result<u32> {
        if id == 0 || self.numbers[id as usize] != 0 {
            return Ok(self.numbers[id as usize]);
        }
        let mut quarters = [0; 4];
        for (index, number) in quarters.iter_mut().enumerate() {
            *number = match level {
                Leaf::LEVEL => self.raster(self.store.leaf(id).quarters()[index])?,
                _ => self.square(self.store.children(id)[index], level - 1)?,
            };
        }
        let [nw, ne, sw, se] = quarters;
        writeln!(self.out, "{} {nw} {ne} {sw} {se}", level - self.scale)?;
        self.lines += 1;
        self.numbers[id as usize] = self.lines;
        Ok(self.lines)
    }

    fn raster(&mut self, cells: u64) -> io::Result<u32> {
        if let Some(number) = if cells == 0 { Some(&0) } else { self.rasters.get(&cells) } {
            return Ok(*number);
        }
        let mut line = Vec::with_capacity(80);
        if self.scale > 0 {
            let [[nw, ne, ..], [sw, se, ..], ..] = states_of(Leaf::from_quarters([cells, 0, 0, 0]));
            write!(line, "1 {nw} {ne} {sw} {se}")?;
        } else {
            for row in &cells.to_le_bytes()[..=cells.ilog2() as usize / 8] {
                line.extend((0..8 - row.leading_zeros()).map(|x| if row >> x & 1 == 1 { b'*' } else { b'.' }));
                line.push(b'$');
            }
        }
        line.push(b'\n');
        self.out.write_all(&line)?;
        self.lines += 1;
        // Clearing the cache keeps it within the memory limit, and only makes the file longer.
        if self.rasters.len() > self.numbers.len() / 16 {
            self.rasters.clear();
        }
        self.rasters.insert(cells, self.lines);
        Ok(self.lines)
    }
}
