//! Changes the board's rule.

use vivarium_session::history::{BoardHistory, Edit};
use vivarium_session::jobs::{ConvertRun, ConvertStates};

use super::Editor;
use crate::{prelude::*, simulation::Speed};

/// The size of a board for trying a rule whose range is 1.
const TRIAL_SIZE: [u64; 2] = [120, 80];
const EMPTY_SIZE: [u64; 2] = [40, 30];
const TRIAL_SPEED: u32 = 15;

impl Editor<'_> {
    pub(super) fn set_rule(&mut self, rule: &Automaton) -> Result<(), Busy> {
        // A plane is converted by the worker, and two states need no converting.
        let present = self.board.rule();
        if present == rule || present.states() == 2 || !self.board.status().topology.is_bounded() {
            return self.replace(|board| board.edited(Edit::SetRule(rule.clone())));
        }
        let job = self.project()?.map(|project| ConvertStates { project, rule: rule.clone() });
        self.edit_by(tr!("editing-changing-rule"), job, |editor, project| editor.take_up(Some(project)))
    }

    pub(super) fn toggle_envelope(&mut self) -> Result<(), Busy> {
        let present = self.board.rule().clone();
        let Some(rule) = present.unmarked().cloned().or_else(|| present.with_history()) else {
            self.notice.warn(tr!("editing-no-envelope", rule = present.to_string()));
            return Ok(());
        };
        let job = self.project()?.map(|project| ConvertRun { project, rule });
        self.edit_by(tr!("editing-changing-rule"), job, |editor, (project, generation)| {
            editor.take_up(Some(project))?;
            if generation != editor.board.status().generation {
                editor.board.jump_to(generation);
            }
            Ok(())
        })
    }

    pub(super) fn try_rule(&mut self, rule: &Automaton, percent: f64, seed: u64) -> Result<(), Busy> {
        let range = u64::from(rule.range());
        let sides = if percent > 0.0 { TRIAL_SIZE } else { EMPTY_SIZE };
        let [width, height] = sides.map(|side| side * range.div_ceil(3).min(4)).map(|side| side.max(2 * range));
        // A triangle is half as wide as it is high.
        let size = Size::clamped(width, if rule.is_triangular() { (height / 4 * 2).max(2 * range) } else { height });
        let soup = Grid::random(size, Edges::Wrapped, percent, seed).with_random_states(rule, seed);
        self.replace(|_| Some(BoardHistory::of_grid(soup, rule.clone())))?;
        self.view.show(Some(size), None);
        self.tools.cursor = None;
        self.pace.set_speed(if percent > 0.0 { Speed::of(TRIAL_SPEED) } else { Speed::USUAL });
        if percent > 0.0 && !self.settings.reduced_motion {
            self.board.run();
        }
        Ok(())
    }
}
