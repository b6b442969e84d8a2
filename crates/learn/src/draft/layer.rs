//! Everything in a draft that has a place on the board, as grids for the drawing tools.

use vivarium_core::{Cell, Grid, Region};

use super::{ChallengeDraft, TaskKind, sketch::Sketch};
use crate::every_cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftLayer {
    Board,
    /// Where the player may change the board.
    Open,
    /// The cell to count around, marks whose bounding box is to be hit, a parent's child, or the shape to make.
    Target,
    /// The whole board as it is with that input on.
    Input(usize),
    /// Marks whose bounding box is watched.
    Output(usize),
}

impl ChallengeDraft {
    /// Lists the layers that the chosen task needs.
    pub fn layers(&self) -> Vec<DraftLayer> {
        let mut layers = vec![DraftLayer::Board];
        layers.extend(self.task.needs_open_cells().then_some(DraftLayer::Open));
        layers.extend(self.task.needs_target().then_some(DraftLayer::Target));
        if self.task == TaskKind::Circuit {
            let [inputs, outputs] = self.circuit.ports().map(|ports| 0..ports.len());
            layers.extend(inputs.map(DraftLayer::Input).chain(outputs.map(DraftLayer::Output)));
        }
        layers
    }

    /// Returns whether a layer is marks over the board, and not cells in the rule's states.
    ///
    /// A child or a shape must match state for state, so under a rule of more than two states it is not a mask.
    pub fn is_mask(&self, layer: DraftLayer) -> bool {
        match layer {
            DraftLayer::Board | DraftLayer::Input(_) => false,
            DraftLayer::Open | DraftLayer::Output(_) => true,
            DraftLayer::Target => self.rule.states() == 2 || !matches!(self.task, TaskKind::Parent | TaskKind::Make),
        }
    }

    pub fn layer(&self, layer: DraftLayer) -> Grid {
        let under = if matches!(layer, DraftLayer::Input(_)) { self.layer(DraftLayer::Board) } else { self.blank() };
        match self.sketch(layer) {
            Some(sketch) if self.is_mask(layer) => sketch.marked_on(under),
            Some(sketch) => sketch.drawn_on(under),
            None => under,
        }
    }

    /// Replaces a layer. Cells off the board are dropped, and any state that the rule lacks becomes the drawn one.
    pub fn set_layer(&mut self, layer: DraftLayer, grid: &Grid) {
        let (old, mut new) = (self.layer(layer), self.blank());
        for cell in every_cell(self.size).filter(|&cell| grid.get(cell)) {
            match grid.state(cell) {
                _ if self.is_mask(layer) => new.set(cell, true),
                state if u32::from(state) < self.rule.states() => new.set_state(cell, state),
                _ => new.set_state(cell, self.drawn_state()),
            }
        }
        if new == old {
            return;
        }
        let sketch_of =
            |cells: Vec<Cell>| Sketch::new(cells.iter().map(|&it| (it, new.state(it))), Region::of(self.size));
        let sketch = match layer {
            DraftLayer::Input(_) => {
                let board = self.layer(DraftLayer::Board);
                sketch_of(every_cell(self.size).filter(|&cell| new.state(cell) != board.state(cell)).collect())
            }
            DraftLayer::Target if self.task == TaskKind::Count => {
                sketch_of(Vec::from_iter(new.live_cells().max_by_key(|&cell| !old.get(cell))))
            }
            _ => Sketch::of(&new),
        };
        self.set_sketch(layer, sketch);
        if layer == DraftLayer::Target && new.population() == 0 {
            self.targets.remove(&self.task);
        }
    }

    /// Returns the rectangle around a layer's own cells, which for an input are those that it changes.
    pub(super) fn bounds(&self, layer: DraftLayer) -> Option<Region> {
        self.mask(self.sketch(layer)?).live_bounds()
    }

    pub(super) fn sketch(&self, layer: DraftLayer) -> Option<&Sketch> {
        match layer {
            DraftLayer::Board => Some(&self.board),
            DraftLayer::Open => Some(&self.open),
            DraftLayer::Target => self.targets.get(&self.task),
            DraftLayer::Input(index) => self.circuit.inputs.get(index).map(|port| &port.cells),
            DraftLayer::Output(index) => self.circuit.outputs.get(index).map(|port| &port.cells),
        }
    }

    pub(super) fn set_sketch(&mut self, layer: DraftLayer, sketch: Sketch) {
        let place = match layer {
            DraftLayer::Board => Some(&mut self.board),
            DraftLayer::Open => Some(&mut self.open),
            DraftLayer::Target => self.task.needs_target().then(|| self.targets.entry(self.task).or_default()),
            DraftLayer::Input(index) => self.circuit.inputs.get_mut(index).map(|port| &mut port.cells),
            DraftLayer::Output(index) => self.circuit.outputs.get_mut(index).map(|port| &mut port.cells),
        };
        if let Some(place) = place {
            *place = sketch;
        }
    }
}
