//! One challenge as a pack writes it, and the checks that make a [`Challenge`] of it.

use serde::Deserialize;
use vivarium_analysis::{find_world, named_world};
use vivarium_core::{Automaton, Cell, Edges, Grid, Lattice, Size};

use super::picture::{LONGEST_SIDE, letters_in, measure, states_in};
use super::{Answer, AnswerKind, Challenge, Task, require, run::MOST_GENERATIONS};

#[derive(Deserialize)]
#[serde(rename = "Challenge", deny_unknown_fields)]
pub(super) struct ChallengeText {
    pub id: String,
    title: String,
    lesson: Option<String>,
    goal: String,
    #[serde(default)]
    hints: Vec<String>,
    task: Task,
    rule: Option<String>,
    draws: Option<u8>,
    board: Vec<String>,
    #[serde(default)]
    margin: u8,
    #[serde(default)]
    wrapped: bool,
    budget: Option<u32>,
    #[serde(default)]
    stamps: Vec<String>,
    #[serde(default)]
    experiment: bool,
    #[serde(default)]
    avoid_edges: bool,
    #[serde(default)]
    rule_card: bool,
    #[serde(default)]
    fire: bool,
    part: Option<String>,
    #[serde(default)]
    parts: Vec<String>,
    solution: Answer,
}

impl ChallengeText {
    /// Names something in the challenge that version 1 does not have.
    pub fn novelty(&self) -> Option<&'static str> {
        let novelties = [
            (self.lesson.is_none(), "leaving out `lesson`"),
            (self.rule.is_some(), "`rule`"),
            (self.draws.is_some(), "`draws`"),
            (self.rule_card, "`rule_card`"),
            (self.fire, "`fire`"),
            (self.part.is_some(), "`part`"),
            (!self.parts.is_empty(), "`parts`"),
            (matches!(self.task, Task::Rule | Task::Circuit { .. }), "this task"),
        ];
        novelties.into_iter().find_map(|(is_used, name)| is_used.then_some(name))
    }

    pub fn checked(self, line: usize) -> Result<Challenge, String> {
        let (rule, draws) = (self.rule.as_deref().map_or(Ok(Automaton::LIFE), read_rule)?, self.draws.unwrap_or(1));
        if !(1..rule.states()).contains(&draws.into()) {
            return Err(format!("`draws` must be a live state of its rule, and the last is {}", rule.states() - 1));
        }
        let (picture, margin) = (measure("the board", &self.board, ".O_o", &rule)?, self.margin);
        let [width, height] = [picture.width(), picture.height()].map(|side| u64::from(side) + 2 * u64::from(margin));
        require(width.max(height) <= LONGEST_SIDE as u64, "with its margin, the board is over 100 cells a side")?;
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
            fire: self.fire,
            part: self.part,
            parts: self.parts,
            solution: self.solution,
            shots: Vec::new(),
            margin: margin.into(),
            line,
        };
        challenge.check_task(picture)?;
        challenge.check_fields()?;
        if challenge.fire {
            challenge.shots = challenge.find_shots()?;
        }
        Ok(challenge)
    }
}

fn read_rule(text: &str) -> Result<Automaton, String> {
    let rule = text.parse::<Automaton>().map_err(|error| error.to_string())?;
    let is_plain = rule.lattice() == Lattice::Square && rule.range() == 1;
    require(is_plain, "its rule must be for square cells, with a range of 1")?;
    require(!rule.fills_empty_space() && !rule.alternates(), "its rule must leave an empty board empty")?;
    Ok(rule)
}

/// Returns a stamp's name as the library spells it.
fn library_name(name: &str) -> Result<String, String> {
    let world = named_world(name).map_or_else(|| find_world(name), |world| Ok(world));
    world.map(|world| world.name.clone()).map_err(|unknown| {
        let advice = unknown.suggestions.first().map(|name| format!(". Did you mean \"{name}\"?"));
        format!("there is no named world \"{name}\" to use as a stamp{}", advice.unwrap_or_default())
    })
}

impl Challenge {
    fn check_task(&self, picture: Size) -> Result<(), String> {
        let in_picture = |column: u16, row: u16| {
            let cell = Cell::new(i64::from(column) - 1, i64::from(row) - 1);
            require(picture.contains(cell), "its task points off the board")
        };
        if matches!(self.task, Task::Count { .. } | Task::Predict | Task::Rule) {
            require(self.simple_rule().is_some(), "this task needs a rule of births and survivals, such as B36/S23")?;
        }
        let generations = match self.task {
            Task::Predict | Task::Fate | Task::Period | Task::Lifespan | Task::Rule => 0,
            Task::Count { column, row } => in_picture(column, row).map(|()| 0)?,
            Task::Hit { column, row, by, .. } => in_picture(column, row).map(|()| by)?,
            Task::Land { generations } | Task::Growth { generations } => generations,
            Task::StillLife { by, .. } | Task::Vanish { by, .. } => by,
            Task::Oscillator { period: ..2, .. } => return Err("an oscillator's period is at least 2".into()),
            Task::Oscillator { period, by } | Task::Eater { by, period } => by.saturating_add(period),
            Task::Spaceship { period, .. } => period,
            Task::Make { ref shape, by } => {
                measure("the shape", shape, ".O", &self.rule)?;
                require(states_in(shape, self.draws).any(|(_, state)| state != 0), "the shape has no live cell")?;
                by
            }
            Task::Parent { generations, ref target } => {
                let size = measure("the target", target, ".O", &self.rule)?;
                require(size == picture, "the target is not the board's size")?;
                require(matches!(generations, 1 | 2), "a parent is 1 or 2 generations back").map(|()| generations)?
            }
            Task::Circuit { from, by, every, .. } => {
                require(from <= by, "`from` cannot be later than `by`")?;
                let fits = every.is_none_or(|every| every > 0 && every - 1 <= by - from);
                require(fits, "`every` must be at least 1, and fit between `from` and `by`")?;
                self.check_ports().map(|()| by)?
            }
        };
        require(generations <= MOST_GENERATIONS, "a task can look at most 2,000 generations ahead")
    }

    /// Checks that the other fields suit the task.
    fn check_fields(&self) -> Result<(), String> {
        let (builds, is_hidden) = (self.task.answer_kind() == AnswerKind::Build, self.task == Task::Rule);
        let has_room = !(builds || is_hidden) || self.open.population() > 0;
        require(has_room, "every cell is locked: write _ or o where the player may build")?;
        require(!(is_hidden && self.rule_card), "`rule_card` would show the rule that the player has to find")?;
        let has_parts = self.part.is_some() || !self.parts.is_empty();
        require(builds || !has_parts && !self.fire, "`fire`, `part` and `parts` need a task that builds a pattern")?;
        require(self.part.as_ref().is_none_or(|name| !name.trim().is_empty()), "its `part` needs a name")?;
        let only_fires = self.parts.is_empty() && !matches!(self.task, Task::Circuit { .. });
        require(!self.fire || only_fires, "`fire` cannot be used with `parts`, or in a circuit")?;
        let on_board = self.clicked_in(&self.solution).population() as usize;
        require(on_board == self.solution.cells().len(), "its solution has a cell twice, or one off the board")
    }
}
