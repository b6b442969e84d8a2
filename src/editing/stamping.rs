//! The stamp in hand, and placing it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::{borrow::Cow, collections::BTreeSet, sync::Arc};

use vivarium_analysis::NamedWorld;
use vivarium_core::Project;
use vivarium_session::jobs::{AdvanceStamp, PasteMode, PlaceStamp};

use super::{Editor, Stamping};
use crate::prelude::*;

#[derive(Clone)]
pub(crate) struct HeldStamp {
    pub name: String,
    /// The stamp's world, or `None` if it came from a file or the clipboard.
    pub(super) source: Option<Arc<NamedWorld>>,
    /// The rule that its states belong to.
    rule: Automaton,
    /// The stamp as it was taken up, but turned and flipped.
    first: Arc<Stamp>,
    /// The generations that it has been run for.
    pub phase: u32,
    now: Arc<Stamp>,
    /// Differs between any two stamps, and after each change to one.
    pub serial: u64,
}

fn new_serial() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl HeldStamp {
    pub fn new(name: String, stamp: Stamp, rule: Automaton) -> Self {
        let first = Arc::new(stamp);
        Self { name, source: None, rule, now: first.clone(), first, phase: 0, serial: new_serial() }
    }

    pub(super) fn of_world(world: &Arc<NamedWorld>) -> Self {
        Self { source: Some(world.clone()), ..Self::new(world.name.clone(), world.stamp(), world.rule.clone()) }
    }

    /// Returns the stamp with the states of a board's rule.
    pub fn under(&self, rule: &Automaton) -> Cow<'_, Stamp> {
        self.converted(&self.now, rule)
    }

    fn converted<'a>(&self, stamp: &'a Stamp, rule: &Automaton) -> Cow<'a, Stamp> {
        if self.rule == *rule || self.rule.states() == 2 {
            return Cow::Borrowed(stamp);
        }
        let cells = stamp.states().map(|(cell, state)| (cell, rule.state_for(state, &self.rule)));
        Cow::Owned(Stamp::of_cells(cells.filter(|&(_, state)| state != 0), rule.lattice()).0)
    }

    /// Returns the job that places the stamp over a cell of a board.
    pub fn over(&self, project: Project, cell: Cell, mode: PasteMode) -> PlaceStamp {
        let stamp = self.under(&project.automaton).into_owned();
        let lattice = project.automaton.lattice();
        PlaceStamp { project, stamp, corner: Stamp::corner_for(cell, lattice), mode }
    }

    pub(super) fn turn(&mut self, turn: Turn, lattice: Lattice) {
        self.first = self.first.turned(turn, lattice).into();
        self.now = self.now.turned(turn, lattice).into();
        self.serial = new_serial();
    }
}

impl Editor<'_> {
    pub(super) fn choose_next_paste_mode(&mut self) {
        let later = PasteMode::ALL.into_iter().skip_while(|&mode| mode != self.tools.paste_mode).nth(1);
        self.tools.paste_mode = later.unwrap_or_default();
    }

    pub(super) fn step_stamp(&mut self, generations: i32) -> Result<(), Busy> {
        let (held, rule) = (&self.tools.held, self.board.rule().clone());
        let phase = held.phase.saturating_add_signed(generations);
        let stamp = held.converted(&held.first, &rule);
        let job = AdvanceStamp { stamp: stamp.into_owned(), rule: rule.clone(), generations: phase };
        let first = job.stamp.clone();
        self.edit_by(tr!("editing-running-stamp"), Ok(job), move |editor, stamp| {
            let held = &mut editor.tools.held;
            held.first = first.into();
            held.rule = rule;
            held.phase = phase;
            held.now = stamp.into();
            held.serial = new_serial();
            Ok(())
        })
    }

    pub(super) fn land_stamp(&mut self, cell: Cell) -> Result<(), Busy> {
        let status = self.board.status();
        let stamp = self.tools.held.under(self.board.rule()).into_owned();
        let corner = self.constraints.corner_for(&stamp, cell, self.board.rule().lattice());
        let Some(cells) = self.constraints.cells_at(&stamp, corner, status.topology) else {
            let why = if status.topology.is_bounded() && stamp.is_larger_than(status.size) {
                tr!("editing-stamp-too-large", stamp = stamp.size().to_string(), grid = status.size.to_string())
            } else if self.constraints.open.is_some() {
                tr!("editing-stamp-outside").into()
            } else {
                SessionError::StampOffBoard.to_string()
            };
            let HeldStamp { name, source, .. } = &self.tools.held;
            let name = source.as_ref().map_or(name.as_str(), |world| world.title());
            self.notice.warn(tr!("editing-stamp-does-not-fit", name, why));
            return Ok(());
        };
        let placed = Vec::from_iter(cells.into_iter().zip(stamp.states().map(|(_, state)| state)));
        let replaces = self.constraints.stamping == Stamping::Replaces || self.constraints.patch_at(cell).is_some();
        if let Some(mut grid) = self.constraints.given.clone().filter(|_| replaces) {
            if let Some(patch) = self.constraints.patch_at(cell) {
                let given = std::mem::replace(&mut grid, self.board.cells()?.start().grid().clone());
                let emptied = patch.cells().filter(|&cell| self.constraints.is_open(cell));
                emptied.for_each(|cell| grid.set_state(cell, given.state(cell)));
            }
            placed.into_iter().for_each(|(cell, state)| grid.set_state(cell, state));
            self.put_cells(grid)?;
        } else if self.tools.paste_mode == PasteMode::Or {
            let states = BTreeSet::from_iter(placed.iter().map(|&(_, state)| state));
            let of_state = |state| Vec::from_iter(placed.iter().filter(|it| it.1 == state).map(|it| it.0));
            self.draw_groups(states.into_iter().map(|state| (state, of_state(state))).collect())?;
        } else {
            let job = self.project()?.map(|project| self.tools.held.over(project, cell, self.tools.paste_mode));
            self.edit_by(tr!("editing-placing-stamp"), job, |editor, placed| editor.take_up(placed))?;
        }
        self.history.metadata.is_homegrown = false;
        self.sounds.write(Sound::Stamp);
        Ok(())
    }
}
