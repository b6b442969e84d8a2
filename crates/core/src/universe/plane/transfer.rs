//! Puts cells into the tiles or the tree, and copies them from one to the other a little at a time.

use super::{Plane, Stop};
use crate::engine::hashlife::{Root, Square, Store};
use crate::engine::{Full, Leaf, SquareLogic, Tiles};
use crate::{Engine, Point, universe::Result};

/// Marks a copy as finished. It exceeds any count of sheets, since later passes may add empty ones.
pub(super) const ALL_SHEETS: usize = usize::MAX;
/// The most sheets, and the most squares, that are copied between chances to stop.
const MOST_SHEETS_A_BATCH: u64 = 8;
const SQUARES_A_BATCH: usize = 1 << 10;

impl Plane {
    /// Forgets what an edit makes out of date, and returns the tiles if they hold the cells.
    pub(super) fn begin_edit(&mut self) -> Option<&mut Tiles> {
        self.start_afresh();
        let memory = self.memory_for_tiles();
        let tiles = self.tiles.as_mut()?;
        self.root = Root::EMPTY;
        self.packed_sheets = 0;
        tiles.memory = memory;
        Some(tiles)
    }

    /// Makes the cells of some leaves alive, or dead.
    pub fn paint_leaves(&mut self, leaves: &mut [(Point, Leaf)], alive: bool) -> Result<()> {
        if let Some(tiles) = self.begin_edit() {
            if leaves.iter().all(|&(corner, leaf)| tiles.paint(corner, leaf, alive).is_ok()) {
                return Ok(());
            }
            self.pack(&mut || false)?;
            self.tiles = None;
        }
        for batch in leaves.chunks_mut((self.memory >> 12).min(1 << 16) as usize) {
            let root = self.root;
            self.root = self.build(|interner| interner.paint(root, batch, alive))?;
        }
        Ok(())
    }

    /// Continues copying any tiles to the tree, and returns whether that has finished.
    pub fn pack(&mut self, stop: Stop<'_>) -> Result<bool> {
        let batch = (self.memory >> 21).clamp(1, MOST_SHEETS_A_BATCH) as usize;
        while self.tiles.as_ref().is_some_and(|tiles| self.packed_sheets < tiles.sheets()) {
            if !self.tidy(stop)? {
                return Ok(false);
            }
            let Some(tiles) = &self.tiles else { break };
            let sheets = self.packed_sheets..tiles.sheets().min(self.packed_sheets + batch);
            let (mut leaves, root): (Vec<_>, _) = (tiles.leaves(sheets.clone(), None).collect(), self.root);
            let packed = if sheets.end == tiles.sheets() { ALL_SHEETS } else { sheets.end };
            match self.store.build(|interner| interner.paint(root, &mut leaves, true)) {
                Some(root) => (self.root, self.packed_sheets, self.collections) = (root, packed, 0),
                None => self.make_room()?,
            }
            if self.packed_sheets != ALL_SHEETS && stop() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// A copy of the tree as tiles.
pub(super) struct TileTrial {
    pub tiles: Tiles,
    uncopied: Vec<Square>,
    purpose: Purpose,
    passes: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Measure,
    TakeOver,
}

pub(super) enum Verdict {
    /// The work that a generation takes, once tiles may sleep.
    Rate(f64),
    Copied,
}

impl TileTrial {
    /// Starts a trial, or returns `None` if the cells are too far out for tiles.
    pub fn new(root: Root, memory: u64, purpose: Purpose) -> Option<Self> {
        let mut tiles = Tiles::default();
        tiles.memory = memory;
        let trial = Self { tiles, uncopied: vec![root.square()], purpose, passes: 0 };
        (1 << (root.level - 1) <= Tiles::REACH).then_some(trial)
    }

    /// Continues the trial until `stop` returns true or there is a verdict. Passes are `length` generations long.
    pub fn carry_on(
        &mut self,
        store: &Store,
        length: u32,
        logic: &SquareLogic,
        engine: &Engine,
        stop: Stop<'_>,
    ) -> Result<Option<Verdict>, Full> {
        if !self.copy(store, stop)? {
            return Ok(None);
        }
        if self.purpose == Purpose::TakeOver {
            return Ok(Some(Verdict::Copied));
        }
        let Some(work) = self.tiles.pass(length, logic, engine, stop)? else { return Ok(None) };
        self.passes += 1;
        Ok((self.passes > Tiles::PASSES_TO_SLEEP).then(|| Verdict::Rate(work as f64 / f64::from(length))))
    }

    /// Continues copying, and returns whether that has finished.
    fn copy(&mut self, store: &Store, stop: Stop<'_>) -> Result<bool, Full> {
        loop {
            for _ in 0..SQUARES_A_BATCH {
                let Some(square) = self.uncopied.pop() else { return Ok(true) };
                if square.level == Leaf::LEVEL {
                    self.tiles.paint(square.corner, store.leaf(square.id), true)?;
                } else {
                    self.uncopied.extend(square.quarters(store.children(square.id)).iter().filter(|it| it.id != 0));
                }
            }
            if stop() {
                return Ok(false);
            }
        }
    }
}
