//! How a plane came to be: what it started from, each edit since, and the generation that it has reached.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use crate::{
    Cell, Rule, Size,
    formats::Document,
    grid::Slab,
    plane::{Plane, PlaneError, Point},
    play::{World, wire},
    rle::ReadOptions,
};

/// Names a source with the edits up to some point. Stories that share one agree on every generation of it.
pub(super) type Chapter = u64;

fn new_chapter() -> Chapter {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Story {
    source: Source,
    opening: Chapter,
    opening_generation: u128,
    edits: Vec<Edit>,
    #[serde(with = "wire::text")]
    rule: Rule,
    pub(crate) generation: u128,
    /// The grid that it goes back to, and that a random fill takes.
    #[serde(with = "wire::text")]
    pub size: Size,
}

#[derive(Clone, Serialize, Deserialize)]
enum Source {
    /// With its centre at the origin.
    Grid(World),
    File(Bytes),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Edit {
    /// The generation at which it ends the chapter before.
    pub at: u128,
    pub opens: Chapter,
    change: Change,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Change {
    Draw { cells: Bytes, alive: bool },
    Rule(#[serde(with = "wire::text")] Rule),
    Clear,
}

/// Held as a slab, so that copies share it and a link carries it once.
#[derive(Clone, Serialize, Deserialize)]
pub struct Bytes {
    #[serde(skip, default = "Bytes::not_yet_sent")]
    slab: Slab,
    length: usize,
}

impl Bytes {
    fn new(bytes: &[u8]) -> Self {
        let padded = [bytes, &[0; 7]].concat();
        Self { slab: Slab::from_bytes(&padded), length: bytes.len() }
    }

    fn not_yet_sent() -> Slab {
        Slab::from_bytes(&[])
    }

    fn get(&self) -> &[u8] {
        &bytemuck::cast_slice(self.slab.words())[..self.length]
    }
}

impl Change {
    pub fn draw(cells: &[Cell], alive: bool) -> Self {
        let pairs: Vec<[i64; 2]> = cells.iter().map(|cell| [cell.x, cell.y]).collect();
        Self::Draw { cells: Bytes::new(bytemuck::cast_slice(&pairs)), alive }
    }
}

impl Edit {
    pub fn apply(&self, plane: &mut Plane) -> Result<(), PlaneError> {
        match &self.change {
            Change::Draw { cells, alive } => {
                let pairs = cells.slab.words().as_chunks().0;
                plane.set(pairs.iter().map(|&[x, y]| Point::from(Cell::new(x as i64, y as i64))), *alive)?;
            }
            Change::Rule(rule) => plane.set_rule(*rule),
            Change::Clear => plane.clear(),
        }
        plane.set_generation(0);
        Ok(())
    }
}

impl Story {
    /// The game's limits, which keep every position in view within 64 bits. The plane's own are far wider.
    pub const LAST_GENERATION: u128 = 1 << 60;
    pub const REACH: i64 = 1 << 61;

    pub fn of_world(world: World) -> Self {
        let (rule, generation, size) = (world.rule, world.generation, world.grid.size());
        Self::new(Source::Grid(world), rule, generation, size)
    }

    /// For the contents of a file that has been read, and found to have this rule and generation.
    pub fn of_file(contents: &[u8], rule: Rule, generation: u128, size: Size) -> Self {
        Self::new(Source::File(Bytes::new(contents)), rule, generation, size)
    }

    fn new(source: Source, rule: Rule, generation: u128, size: Size) -> Self {
        let (opening, edits) = (new_chapter(), Vec::new());
        Self { source, opening, opening_generation: generation, edits, rule, generation, size }
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn generation(&self) -> u128 {
        self.generation
    }

    pub fn first_generation(&self) -> u128 {
        if self.edits.is_empty() { self.opening_generation } else { 0 }
    }

    /// Starts a new generation 0.
    pub fn edit(&mut self, change: Change) {
        if let Change::Rule(rule) = change {
            self.rule = rule;
        }
        self.edits.push(Edit { at: std::mem::take(&mut self.generation), opens: new_chapter(), change });
    }

    /// At its start, or at the start of the world that was last cleared.
    pub fn recalled(&self) -> Self {
        let mut story = self.clone();
        while story.edits.pop_if(|edit| matches!(edit.change, Change::Clear)).is_some() {}
        Self { generation: story.first_generation(), ..story }
    }

    pub fn can_recall(&self) -> bool {
        self.generation > self.first_generation()
            || self.edits.last().is_some_and(|it| matches!(it.change, Change::Clear))
    }

    pub(super) fn opening(&self) -> Chapter {
        self.opening
    }

    /// Which cells it has now.
    pub(super) fn moment(&self) -> (Chapter, u128) {
        (self.edits.last().map_or(self.opening, |edit| edit.opens), self.generation)
    }

    pub(super) fn edits(&self) -> &[Edit] {
        &self.edits
    }

    /// The number of edits that lead up to a chapter, if it is one of this story's.
    pub(super) fn edits_before(&self, chapter: Chapter) -> Option<usize> {
        let found = self.edits.binary_search_by_key(&chapter, |edit| edit.opens).ok();
        found.map(|index| index + 1).or((chapter == self.opening).then_some(0))
    }

    pub(super) fn open(&self, memory: u64) -> Result<Plane, Box<dyn std::error::Error>> {
        let mut plane = match &self.source {
            Source::Grid(world) => Plane::from_grid(&world.grid, world.rule, memory)?,
            Source::File(file) => {
                *Document::read(file.get(), &ReadOptions::default(), memory)?.cells.into_plane(memory)?
            }
        };
        plane.set_generation(self.opening_generation);
        Ok(plane)
    }

    pub(crate) fn slabs_mut(&mut self) -> impl Iterator<Item = &mut Slab> {
        let of_source = match &mut self.source {
            Source::Grid(world) => world.grid.slabs_mut().iter_mut().collect(),
            Source::File(file) => vec![&mut file.slab],
        };
        of_source.into_iter().chain(self.edits.iter_mut().filter_map(|edit| match &mut edit.change {
            Change::Draw { cells, .. } => Some(&mut cells.slab),
            Change::Rule(_) | Change::Clear => None,
        }))
    }
}
