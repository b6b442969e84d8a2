//! The shape that a challenge asks for, and the name of what an answer makes.

use vivarium_analysis::{Census, Limits, census, known_object};
use vivarium_core::text::listed_with_and;
use vivarium_core::{Edges, Grid, Lattice, Size, Stamp, Turn, universe::GridUniverse};
use vivarium_i18n::tr;

use super::run::{Stepper, shift_onto};
use super::{Answer, Challenge, Task, picture::states_in};

/// A shape to make may be in any of its phases, if it repeats within this many generations.
const MOST_PHASES: u32 = 30;
/// Objects are named within a frame, so they get about 20 ms.
const WORK_FOR_NAMES: u64 = 20_000_000;

impl Challenge {
    /// Returns the shape to make, if that is the task.
    pub fn shape(&self) -> Option<Stamp> {
        let Task::Make { shape, .. } = &self.task else { return None };
        Some(Stamp::of_cells(states_in(shape, self.draws).filter(|&(_, state)| state != 0), Lattice::Square).0)
    }

    /// Returns the picture that goes with the goal: the shape to make, or a solution that the player is to copy.
    pub fn goal_picture(&self) -> Option<Grid> {
        let is_copied = self.show_solution && self.best_known().is_some_and(|cells| cells > 0);
        let solved = || is_copied.then(|| Stamp::of_grid(&self.changed_by(&self.clicked_in(&self.solution))));
        self.shape().or_else(solved).map(|stamp| stamp.centred_on(stamp.size(), Edges::Finite))
    }

    /// Returns a sentence that names the objects that an answer has become at a generation, if they all have names.
    pub fn name_what_is_made(&self, answer: &Answer, generation: u32) -> Option<String> {
        use Task::{Make, Oscillator, Spaceship, StillLife};
        if !matches!(self.task, StillLife { .. } | Oscillator { .. } | Spaceship { .. } | Make { .. }) {
            return None;
        }
        let mut stepper = Stepper::new(&self.changed_by(&self.clicked_in(answer)), &self.rule);
        (0..generation).for_each(|_| _ = stepper.step());
        let mut board = GridUniverse::new(stepper.grid().clone(), self.rule.clone());
        names_in(&census(&mut board, &Limits { work: WORK_FOR_NAMES, ..Limits::default() }, &mut |_| true))
    }

    /// Returns each phase of the shape to make. One that is not an oscillator or a spaceship has only the one.
    pub(super) fn find_phases(&self) -> Vec<Stamp> {
        let Some(shape) = self.shape() else { return Vec::new() };
        let with_room = |side: u32| u64::from(side + 2 * MOST_PHASES);
        let room = Size::clamped(with_room(shape.size().width()), with_room(shape.size().height()));
        let mut stepper = Stepper::new(&shape.centred_on(room, Edges::Finite), &self.rule);
        let mut phases = vec![Stamp::of_grid(stepper.grid())];
        for _ in 0..MOST_PHASES {
            let next = Stamp::of_grid(stepper.step());
            if next == phases[0] {
                return phases;
            }
            phases.push(next);
        }
        vec![shape]
    }

    /// Returns whether a board has only the shape to make, in any phase, place and orientation.
    pub(super) fn is_shape(&self, board: &Grid) -> bool {
        let population = board.population();
        let phases = self.phases.iter().filter(|phase| phase.cells().len() as u64 == population);
        // One that is too large for the board would overlap itself on a torus.
        let mut fitting = phases.flat_map(every_way_up).filter(|shape| !shape.is_larger_than(board.size()));
        fitting.any(|shape| shift_onto(&Vec::from_iter(shape.states()), board).is_some())
    }
}

fn every_way_up(stamp: &Stamp) -> impl Iterator<Item = Stamp> + use<> {
    let turned = |stamp: &Stamp| Some(stamp.turned(Turn::Clockwise, Lattice::Square));
    let sides = [stamp.clone(), stamp.turned(Turn::LeftRight, Lattice::Square)];
    sides.into_iter().flat_map(move |side| std::iter::successors(Some(side), turned).take(4))
}

fn names_in(census: &Census) -> Option<String> {
    if !census.remarks().is_empty() || census.rows.iter().any(|row| row.name.is_none()) {
        return None;
    }
    Some(match census.rows.as_slice() {
        [row] if row.count == 1 => match known_object(&row.apgcode).filter(|_| census.is_life) {
            Some(known) => tr!("verdict-is-object", object = known.indefinite_title()),
            None => tr!("verdict-is-called", name = row.title()?),
        },
        rows => {
            let labels = Vec::from_iter(rows.iter().map(|row| row.label.clone()));
            tr!("verdict-are-objects", objects = listed_with_and(&labels))
        }
    })
}
