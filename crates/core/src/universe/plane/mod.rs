//! The universe of the unbounded plane.
//!
//! Its cells are held either as tiles or as HashLife's tree, and a selector moves them between the two.

mod advance;
mod blocks;
mod load;
mod memory;
mod raster;
mod selector;
mod transfer;

use std::{io, ops::ControlFlow, sync::Arc};

use crate::engine::hashlife::{Jump, Root, Store};
use crate::engine::{
    Leaf, Tiles,
    multistate::squares::{SCALE, counted_bits},
};
use crate::{
    Automaton, Budget, Count, Engine, Grid, Picture, Point, Rect, Size, Topology, UniverseError, Viewport,
    universe::Result,
};

pub(crate) use raster::paint_words;

use super::state_plane::StatePlane;
use super::{Block, LAST_GENERATION, LEAST_MEMORY, Method, Snapshot, Universe, VisitWord};
use selector::MethodSelector;
use transfer::TileTrial;

/// A callback that is asked at intervals whether to stop.
type Stop<'a> = &'a mut dyn FnMut() -> bool;

pub(crate) struct Plane {
    pub automaton: Automaton,
    /// Whether the tree's results follow odd generations, under a rule that alternates.
    has_odd_results: bool,
    generation: u128,
    pub memory: u64,
    /// The cells, if they are held as tiles.
    pub tiles: Option<Tiles>,
    /// The tree. It holds all the cells if there are no tiles, and otherwise those of the first `packed_sheets`.
    pub root: Root,
    packed_sheets: usize,
    pub store: Store,
    /// How many collections there have been since the last step or edit that was finished.
    collections: u32,
    jump: Option<Jump>,
    trial: Option<TileTrial>,
    selector: MethodSelector,
}

impl Point {
    /// Converts a position to the engines' coordinates, if it is on the plane. The squares of a macrocell file meet
    /// above row 1, so the engines call that row 0.
    fn to_engine(self) -> Option<Self> {
        Rect::PLANE.contains(self).then(|| Self::new(self.x, self.y - 1))
    }

    /// The reverse of [`Point::to_engine`].
    pub(crate) fn to_public(self) -> Self {
        Self::new(self.x, self.y + 1)
    }
}

impl Plane {
    pub fn new(automaton: Automaton, memory: u64) -> Self {
        let memory = memory.max(LEAST_MEMORY);
        Self {
            store: Store::new(memory, counted_bits(&automaton)),
            automaton,
            has_odd_results: false,
            generation: 0,
            memory,
            tiles: Some(Tiles::default()),
            root: Root::EMPTY,
            packed_sheets: 0,
            collections: 0,
            jump: None,
            trial: None,
            selector: MethodSelector::default(),
        }
    }

    /// A cell takes a square of bits that is `2^scale` a side.
    pub fn scale(&self) -> u32 {
        if self.automaton.states() > 2 { SCALE } else { 0 }
    }

    /// Returns the universe of the cells that the plane's bits stand for.
    pub fn into_universe(self) -> Box<dyn Universe> {
        if self.scale() == 0 { Box::new(self) } else { Box::new(StatePlane(self)) }
    }

    fn replace_automaton(&mut self, automaton: Automaton) {
        if self.automaton != automaton {
            self.automaton = automaton;
            self.store.forget_results();
            self.tiles.iter_mut().for_each(Tiles::wake_all);
            self.start_afresh();
        }
    }

    /// Drops whatever was under way or had been learned, since the cells' future has changed.
    fn start_afresh(&mut self) {
        self.jump = None;
        self.trial = None;
        self.collections = 0;
        self.selector.forget();
    }
}

impl Universe for Plane {
    fn topology(&self) -> Topology {
        Topology::PLANE
    }

    fn automaton(&self) -> Automaton {
        self.automaton.clone()
    }

    fn set_automaton(&mut self, automaton: Automaton) -> bool {
        let suits = automaton.states() == 2 && !super::needs_grid(Topology::PLANE, &automaton);
        if suits {
            self.replace_automaton(automaton);
        }
        suits
    }

    fn generation(&self) -> u128 {
        self.generation
    }

    fn set_generation(&mut self, generation: u128) {
        self.generation = generation.min(LAST_GENERATION);
        if self.automaton.alternates() {
            self.tiles.iter_mut().for_each(Tiles::wake_all);
            self.start_afresh();
        }
    }

    fn approach(&mut self, engine: &mut Engine, goal: u128, budget: Budget) -> Result<u64> {
        self.step_until(engine, goal, &mut budget.start())
    }

    fn population(&mut self) -> Count {
        match &self.tiles {
            Some(tiles) => u128::from(tiles.population(self.store.counted)).into(),
            None => self.store.population(self.root.id, self.root.level),
        }
    }

    fn bounds(&self) -> Option<Rect> {
        let Rect { first, last } = self.tiles.as_ref().map_or_else(|| self.store.bounds(self.root), Tiles::bounds)?;
        Some(Rect { first: first.to_public(), last: last.to_public() })
    }

    fn state(&self, cell: Point) -> u8 {
        cell.to_engine().map(Leaf::locate).map_or(0, |(corner, x, y)| {
            let leaf =
                self.tiles.as_ref().map_or_else(|| self.store.leaf_at(self.root, corner), |it| it.leaf_at(corner));
            (leaf.0[y] >> x & 1) as u8
        })
    }

    fn set_state(&mut self, cells: &[Point], state: u8) -> Result<()> {
        self.paint_rows(cells.iter().map(|&cell| (cell, 1)), state != 0)
    }

    fn clear(&mut self) {
        self.tiles = Some(Tiles::default());
        self.root = Root::EMPTY;
        self.packed_sheets = 0;
        self.start_afresh();
    }

    fn read_blocks(&self, area: Rect, visit: &mut dyn FnMut(Block) -> ControlFlow<()>) -> ControlFlow<()> {
        let Some(area) = area.intersection(Rect::PLANE) else { return ControlFlow::Continue(()) };
        let inner = area.moved(Point::new(0, -1));
        let mut visit =
            |corner: Point, Leaf(rows)| Block { corner: corner.to_public(), rows, state: 1 }.visit_within(area, visit);
        match &self.tiles {
            Some(tiles) => tiles.leaves(0..tiles.sheets(), Some(inner)).try_for_each(|(at, leaf)| visit(at, leaf)),
            None => self.store.visit(self.root.square(), inner, &mut visit),
        }
    }

    fn write_blocks(&mut self, blocks: &[Block], alive: bool) -> Result<()> {
        self.paint_rows(blocks.iter().flat_map(|&block| blocks::rows_by_leaf(block)), alive)
    }

    fn read_rows(&mut self, visit: VisitWord) -> io::Result<()> {
        self.pack(&mut || false).map_err(io::Error::other)?;
        let corner = self.bounds().and_then(|bounds| bounds.first.to_engine());
        corner.map_or(Ok(()), |corner| self.store.rows(self.root, corner, &mut |word| visit(word, &[])))
    }

    fn excerpt(&self, corner: Point, size: Size) -> Grid {
        super::excerpt_by_blocks(self, corner, size)
    }

    fn paint(&mut self, viewport: Viewport) -> Picture {
        Picture { viewport, texels: self.texels(viewport), states: Vec::new() }
    }

    /// A snapshot takes no time under HashLife, and about a microsecond for each tile otherwise.
    fn snapshot(&mut self) -> Result<Snapshot> {
        self.pack(&mut || false)?;
        Ok(Snapshot { state: Arc::new((self.store.pin(self.root), self.automaton())), generation: self.generation })
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        let state = snapshot.state.downcast_ref::<(Arc<Root>, Automaton)>();
        let (root, rule) =
            state.filter(|(root, _)| self.store.has_pinned(root)).ok_or(UniverseError::ForeignSnapshot)?;
        self.tiles = None;
        self.root = **root;
        self.generation = snapshot.generation;
        self.replace_automaton(rule.clone());
        self.start_afresh();
        Ok(())
    }

    fn memory_used(&self) -> u64 {
        self.store.bytes() + self.tile_bytes()
    }

    fn set_memory(&mut self, bytes: u64) {
        self.memory = bytes.max(LEAST_MEMORY);
    }

    fn method(&self) -> Method {
        if self.tiles.is_some() { Method::Tiles } else { Method::HashLife }
    }

    fn prefer(&mut self, method: Option<Method>) {
        self.selector.insist_on(method.filter(|&method| method != Method::BitGrid));
    }
}
