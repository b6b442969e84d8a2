//! Makes a draft of a finished pack.

use vivarium_core::{Cell, Lattice, Region, Turn};

use super::{ChallengeDraft, ChapterDraft, DraftLayer, PackDraft, SettingKey::*, TaskKind, sketch::Sketch};
use crate::challenge::picture::states_in;
use crate::{Answer, Challenge, Chapter, Pack, Task};

impl PackDraft {
    /// Reopens a pack. The seed makes a new id if its own is one of the game's.
    pub fn of(pack: &Pack, seed: u64) -> Self {
        let chapter = |chapter: &Chapter| ChapterDraft {
            title: chapter.title.clone(),
            summary: chapter.summary.clone(),
            challenges: chapter.challenges.iter().map(ChallengeDraft::of).collect(),
        };
        let id = if Pack::is_reserved(&pack.id) { Self::new(seed).id } else { pack.id.clone() };
        Self { id, title: pack.title.clone(), chapters: pack.chapters.iter().map(chapter).collect() }
    }
}

impl ChallengeDraft {
    fn of(challenge: &Challenge) -> Self {
        let all_off = challenge.built(&challenge.clicked_in(&Answer::NO_CELLS), 0);
        let mut draft = Self {
            title: challenge.title.clone(),
            lesson: challenge.lesson.clone(),
            goal: challenge.goal.clone(),
            hints: challenge.hints.clone(),
            budget: challenge.budget,
            stamps: challenge.stamps.clone(),
            parts: challenge.parts.clone(),
            part: challenge.part.clone().unwrap_or_default(),
            experiment: challenge.experiment,
            avoid_edges: challenge.avoid_edges,
            rule_card: challenge.rule_card,
            show_solution: challenge.show_solution,
            fire: challenge.fire,
            draws: challenge.draws,
            rule: challenge.rule.clone(),
            size: challenge.board.size(),
            edges: challenge.board.edges(),
            margin: challenge.margin.try_into().ok(),
            board: Sketch::of(&all_off),
            open: Sketch::of(&challenge.open),
            ..Self::new(challenge.id.clone())
        };
        draft.take_numbers(&challenge.task);
        draft.take_layers(challenge);
        draft.solutions.insert(draft.task, challenge.solution.moved(challenge.margin as i16));
        draft
    }

    fn take_numbers(&mut self, task: &Task) {
        let (kind, numbers): (_, &[_]) = match *task {
            Task::Vanish { from, by } => (TaskKind::Vanish, &[(VanishFrom, from), (VanishBy, by)]),
            Task::StillLife { by, least_cells } => {
                (TaskKind::StillLife, &[(StillLifeBy, by), (LeastCells, least_cells)])
            }
            Task::Oscillator { period, by } => {
                (TaskKind::Oscillator, &[(OscillatorPeriod, period), (OscillatorBy, by)])
            }
            Task::Spaceship { period, right, down } => {
                self.set(Right, right.into());
                self.set(Down, down.into());
                (TaskKind::Spaceship, &[(SpaceshipPeriod, period)])
            }
            Task::Hit { by, .. } => (TaskKind::Hit, &[(HitBy, by)]),
            Task::Make { by, .. } => (TaskKind::Make, &[(MakeBy, by)]),
            Task::Parent { generations, .. } => (TaskKind::Parent, &[(ParentGenerations, generations)]),
            Task::Eater { by, period } => (TaskKind::Eater, &[(EaterBy, by), (GunPeriod, period)]),
            Task::Circuit { from, by, every, .. } => {
                (TaskKind::Circuit, &[(CircuitFrom, from), (CircuitBy, by), (Every, every.unwrap_or(0))])
            }
            Task::Count { .. } => (TaskKind::Count, &[]),
            Task::Predict => (TaskKind::Predict, &[]),
            Task::Land { generations } => (TaskKind::Land, &[(LandGenerations, generations)]),
            Task::Fate => (TaskKind::Fate, &[]),
            Task::Period => (TaskKind::Period, &[]),
            Task::Lifespan => (TaskKind::Lifespan, &[]),
            Task::Growth { generations } => (TaskKind::Growth, &[(GrowthGenerations, generations)]),
            Task::Rule => (TaskKind::Rule, &[]),
        };
        self.task = kind;
        numbers.iter().for_each(|&(key, value)| self.set(key, value.into()));
    }

    fn take_layers(&mut self, challenge: &Challenge) {
        let (board, draws) = (Region::of(self.size), self.draws);
        let placed = |cells: &mut dyn Iterator<Item = (Cell, u8)>, corner: Cell| {
            Sketch::new(cells.map(|(cell, state)| (corner + cell, state)), board)
        };
        match (&challenge.task, challenge.shape()) {
            (_, Some(mut shape)) => {
                if shape.is_larger_than(self.size) {
                    shape = shape.turned(Turn::Clockwise, Lattice::Square);
                }
                let corner = self.size.centre() - shape.size().centre();
                self.set_sketch(DraftLayer::Target, placed(&mut shape.states(), corner));
            }
            (Task::Circuit { inputs, outputs, .. }, _) => {
                self.set_port_counts([inputs.len(), outputs.len()]);
                for (index, (input, port)) in inputs.iter().zip(challenge.inputs()).enumerate() {
                    let layer = DraftLayer::Input(index);
                    self.set_sketch(layer, placed(&mut states_in(&input.on, draws), port.region.first));
                    self.rename_port(layer, port.name);
                }
                for (index, (output, port)) in outputs.iter().zip(challenge.outputs()).enumerate() {
                    let layer = DraftLayer::Output(index);
                    self.set_sketch(layer, Sketch::new(port.region.cells().map(|it| (it, 1)), board));
                    self.rename_port(layer, port.name);
                    for (case, digit) in output.wanted.bytes().enumerate() {
                        self.set_wanted(index, case, digit == b'1');
                    }
                }
            }
            _ => self.set_sketch(DraftLayer::Target, Sketch::of(&challenge.target())),
        }
    }
}
