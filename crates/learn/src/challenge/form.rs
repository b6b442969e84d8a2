//! One challenge as a pack writes it, and the checks that make a [`Challenge`] of it.

use serde::Deserialize;
use vivarium_analysis::{find_world, named_world};
use vivarium_core::{Automaton, Cell, Edges, Grid, Lattice, Size};
use vivarium_i18n::tr;

use super::picture::{LONGEST_SIDE, Picture, letters_in, measure, states_in};
use super::{Answer, AnswerKind, Challenge, ShotFault, Task, require, run::MOST_GENERATIONS};

#[derive(Deserialize)]
#[serde(rename = "Challenge", deny_unknown_fields)]
pub(crate) struct ChallengeText {
    pub id: String,
    pub title: String,
    pub lesson: Option<String>,
    pub goal: String,
    #[serde(default)]
    pub hints: Vec<String>,
    pub task: Task,
    pub rule: Option<String>,
    pub draws: Option<u8>,
    pub board: Vec<String>,
    #[serde(default)]
    pub margin: u8,
    #[serde(default)]
    pub wrapped: bool,
    pub budget: Option<u32>,
    #[serde(default)]
    pub stamps: Vec<String>,
    #[serde(default)]
    pub experiment: bool,
    #[serde(default)]
    pub avoid_edges: bool,
    #[serde(default)]
    pub rule_card: bool,
    #[serde(default)]
    pub show_solution: bool,
    #[serde(default)]
    pub fire: bool,
    pub part: Option<String>,
    #[serde(default)]
    pub parts: Vec<String>,
    pub solution: Answer,
}

impl ChallengeText {
    /// Names a field that the challenge uses in a way that version 1 does not allow.
    pub fn version_2_field(&self) -> Option<&'static str> {
        let fields = [
            (self.lesson.is_none(), "lesson"),
            (self.rule.is_some(), "rule"),
            (self.draws.is_some(), "draws"),
            (self.rule_card, "rule_card"),
            (self.show_solution, "show_solution"),
            (self.fire, "fire"),
            (self.part.is_some(), "part"),
            (!self.parts.is_empty(), "parts"),
            (matches!(self.task, Task::Rule | Task::Circuit { .. }), "task"),
        ];
        fields.into_iter().find_map(|(is_used, name)| is_used.then_some(name))
    }

    pub fn checked(self, line: usize) -> Result<Challenge, String> {
        let rule = self.rule.as_deref().map_or(Ok(Automaton::LIFE), read_rule)?;
        let draws = self.draws.unwrap_or(1);
        if !(1..rule.states()).contains(&draws.into()) {
            return Err(tr!("packfile-draws", last = rule.states() - 1));
        }
        let picture = measure(Picture::Board, &self.board, ".O_o", &rule)?;
        let margin = self.margin;
        let [width, height] = [picture.width(), picture.height()].map(|side| u64::from(side) + 2 * u64::from(margin));
        require(width.max(height) <= LONGEST_SIDE as u64, tr!("packfile-margin-too-wide"))?;
        let edges = if self.wrapped { Edges::Wrapped } else { Edges::Finite };
        let mut board = Grid::new(Size::clamped(width, height), edges);
        let (mut open, corner) = (board.clone(), Cell::new(margin.into(), margin.into()));
        states_in(&self.board, draws).for_each(|(cell, state)| board.set_state(corner + cell, state));
        letters_in(&self.board).for_each(|(cell, letter)| open.set(corner + cell, matches!(letter, '_' | 'o')));
        let mut challenge = Challenge {
            id: self.id,
            title: self.title,
            lesson: self.lesson.unwrap_or_default(),
            goal: self.goal,
            hints: self.hints,
            task: self.task,
            rule,
            draws,
            board,
            open,
            budget: self.budget,
            stamps: self.stamps.iter().map(|name| library_name(name)).collect::<Result<_, _>>()?,
            experiment: self.experiment,
            avoid_edges: self.avoid_edges,
            rule_card: self.rule_card,
            show_solution: self.show_solution,
            fire: self.fire,
            part: self.part,
            parts: self.parts,
            solution: self.solution,
            shots: Vec::new(),
            phases: Vec::new(),
            margin: margin.into(),
            line,
        };
        challenge.check_task(picture)?;
        challenge.check_fields()?;
        challenge.phases = challenge.find_phases();
        if challenge.fire {
            challenge.load_shots().map_err(|fault| match fault {
                ShotFault::NotOneStamp => tr!("packfile-fire-one-stamp").into(),
                ShotFault::NoRoom(name) => tr!("packfile-fire-no-room", name),
                ShotFault::NotSpaceship(name) => {
                    tr!("packfile-fire-no-spaceship", name, rule = challenge.rule.to_string())
                }
            })?;
        }
        Ok(challenge)
    }
}

fn read_rule(text: &str) -> Result<Automaton, String> {
    let rule = text.parse::<Automaton>().map_err(|error| error.to_string())?;
    require(is_plain(&rule), tr!("packfile-rule-not-plain"))?;
    require(keeps_empty(&rule), tr!("packfile-rule-fills"))?;
    Ok(rule)
}

pub(crate) fn is_plain(rule: &Automaton) -> bool {
    rule.lattice() == Lattice::Square && rule.range() == 1
}

pub(crate) fn keeps_empty(rule: &Automaton) -> bool {
    !rule.fills_empty_space() && !rule.alternates()
}

/// Returns a stamp's name as the library spells it.
pub(crate) fn library_name(name: &str) -> Result<String, String> {
    let world = named_world(name).map_or_else(|| find_world(name), |world| Ok(world));
    world.map(|world| world.name.clone()).map_err(|unknown| match unknown.suggestions.first() {
        Some(suggestion) => tr!("packfile-misspelt-stamp", name, suggestion),
        None => tr!("packfile-unknown-stamp", name),
    })
}

impl Challenge {
    fn check_task(&self, picture: Size) -> Result<(), String> {
        let in_picture = |column: u16, row: u16| {
            let cell = Cell::new(i64::from(column) - 1, i64::from(row) - 1);
            require(picture.contains(cell), tr!("packfile-task-off-board"))
        };
        if matches!(self.task, Task::Count { .. } | Task::Predict | Task::Rule) {
            require(self.simple_rule().is_some(), tr!("packfile-task-needs-simple-rule"))?;
        }
        let generations = match self.task {
            Task::Predict | Task::Fate | Task::Period | Task::Lifespan | Task::Rule => 0,
            Task::Count { column, row } => in_picture(column, row).map(|()| 0)?,
            Task::Hit { column, row, by, .. } => in_picture(column, row).map(|()| by)?,
            Task::Land { generations } | Task::Growth { generations } => generations,
            Task::StillLife { by, .. } | Task::Vanish { by, .. } => by,
            Task::Oscillator { period: ..2, .. } => return Err(tr!("packfile-short-period").into()),
            Task::Oscillator { period, by } | Task::Eater { by, period } => by.saturating_add(period),
            Task::Spaceship { period, .. } => period,
            Task::Make { ref shape, by } => {
                measure(Picture::Shape, shape, ".O", &self.rule)?;
                require(states_in(shape, self.draws).any(|(_, state)| state != 0), tr!("packfile-empty-shape"))?;
                by
            }
            Task::Parent { generations, ref target } => {
                let size = measure(Picture::Target, target, ".O", &self.rule)?;
                require(size == picture, tr!("packfile-target-size"))?;
                require(matches!(generations, 1 | 2), tr!("packfile-parent-generations")).map(|()| generations)?
            }
            Task::Circuit { from, by, every, .. } => {
                require(from <= by, tr!("packfile-from-after-by"))?;
                let fits = every.is_none_or(|every| every > 0 && every - 1 <= by - from);
                require(fits, tr!("packfile-every"))?;
                self.check_ports().map(|()| by)?
            }
        };
        require(generations <= MOST_GENERATIONS, tr!("packfile-too-far-ahead"))
    }

    /// Checks that the other fields suit the task.
    fn check_fields(&self) -> Result<(), String> {
        let builds = self.task.answer_kind() == AnswerKind::Build;
        let is_hidden = self.task == Task::Rule;
        let has_room = !(builds || is_hidden) || self.open.population() > 0;
        require(has_room, tr!("packfile-all-locked"))?;
        require(!(is_hidden && self.rule_card), tr!("packfile-rule-card-tells"))?;
        let has_parts = self.part.is_some() || !self.parts.is_empty();
        require(builds || !has_parts && !self.fire, tr!("packfile-needs-building"))?;
        require(self.part.as_ref().is_none_or(|name| !name.trim().is_empty()), tr!("packfile-part-needs-name"))?;
        let only_fires = self.parts.is_empty() && !matches!(self.task, Task::Circuit { .. });
        require(!self.fire || only_fires, tr!("packfile-fire-alone"))?;
        let on_board = self.clicked_in(&self.solution).population() as usize;
        require(on_board == self.solution.cells().len(), tr!("packfile-solution-cells"))
    }
}
