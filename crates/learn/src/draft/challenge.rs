//! One challenge as the editor holds it.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use vivarium_core::{Automaton, Edges, Grid, Region, Size};
use vivarium_i18n::tr;

use super::{SettingKey, TaskKind, circuit::Circuit, sketch::Sketch};
use crate::challenge::{is_plain, keeps_empty, picture, require};
use crate::{Answer, every_cell};

/// The state of a wire in WireWorld.
const WIRE: u8 = 3;

/// Whatever the chosen task has no use for is kept, and is left out when the pack is made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChallengeDraft {
    pub id: String,
    /// If it is empty, the pack has the [default](Self::default_title).
    pub title: String,
    pub lesson: String,
    /// If it is empty, the pack has the [default](Self::default_goal).
    pub goal: String,
    pub hints: Vec<String>,
    pub budget: Option<u32>,
    pub stamps: Vec<String>,
    /// The ids of the challenges whose parts are offered, if they come earlier and have the same rule.
    pub parts: Vec<String>,
    /// The name of the stamp that the solution becomes, or nothing.
    pub part: String,
    pub experiment: bool,
    pub avoid_edges: bool,
    pub rule_card: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub show_solution: bool,
    pub fire: bool,
    pub draws: u8,
    #[serde(serialize_with = "write_rule", deserialize_with = "read_rule")]
    pub(super) rule: Automaton,
    #[serde(deserialize_with = "read_size")]
    pub(super) size: Size,
    pub(super) edges: Edges,
    /// A reopened challenge's margin. Players' stored answers count from it, so the pack gets no wider one.
    pub(super) margin: Option<u8>,
    pub(super) board: Sketch,
    pub(super) open: Sketch,
    pub(super) task: TaskKind,
    pub(super) numbers: BTreeMap<SettingKey, i64>,
    pub(super) targets: BTreeMap<TaskKind, Sketch>,
    #[serde(default, skip_serializing_if = "Circuit::is_untouched")]
    pub(super) circuit: Circuit,
    pub(super) solutions: BTreeMap<TaskKind, Answer>,
}

impl ChallengeDraft {
    pub const LONGEST_SIDE: u32 = picture::LONGEST_SIDE as u32;

    /// Makes a small, empty board that is open all over, on which everything has to vanish.
    pub fn new(id: String) -> Self {
        let size = Size::clamped(12, 10);
        Self {
            id,
            title: String::new(),
            lesson: String::new(),
            goal: String::new(),
            hints: Vec::new(),
            budget: None,
            stamps: Vec::new(),
            parts: Vec::new(),
            part: String::new(),
            experiment: false,
            avoid_edges: false,
            rule_card: false,
            show_solution: false,
            fire: false,
            draws: 1,
            rule: Automaton::LIFE,
            size,
            edges: Edges::Finite,
            margin: None,
            board: Sketch::default(),
            open: all_over(size),
            task: TaskKind::Vanish,
            numbers: BTreeMap::new(),
            targets: BTreeMap::new(),
            circuit: Circuit::default(),
            solutions: BTreeMap::new(),
        }
    }

    pub fn rule(&self) -> &Automaton {
        &self.rule
    }

    /// Changes the rule. If it has a different number of states, what was drawn takes the state that it is drawn in.
    pub fn set_rule(&mut self, rule: Automaton) -> Result<(), String> {
        check_rule(&rule)?;
        let (old, states) = (self.drawn_state(), rule.states());
        if states != self.rule.states() {
            let new = if rule.to_string() == "WireWorld" { WIRE } else { 1 };
            let board = Region::of(self.size);
            let convert = |state: u8| if state == old || u32::from(state) >= states { new } else { state };
            for sketch in self.sketches() {
                *sketch = Sketch::new(sketch.cells().map(|(cell, state)| (cell, convert(state))), board);
            }
            self.draws = new;
        }
        self.rule = rule;
        Ok(())
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Changes the size about the centre. New cells are locked, unless the whole board was open.
    pub fn resize(&mut self, size: Size) {
        let [width, height] = [size.width(), size.height()].map(|side| side.min(Self::LONGEST_SIDE).into());
        let size = Size::clamped(width, height);
        if size == self.size {
            return;
        }
        let (shift, board) = (size.centre() - self.size.centre(), Region::of(size));
        let was_all_open = self.mask(&self.open).population() == self.size.area();
        for sketch in self.sketches() {
            *sketch = Sketch::new(sketch.cells().map(|(cell, state)| (cell + shift, state)), board);
        }
        self.targets.retain(|_, target| target.cells().next().is_some());
        if was_all_open {
            self.open = all_over(size);
        }
        for answer in self.solutions.values_mut() {
            if let Answer::Cells(cells) = answer {
                let moved = |&(x, y): &(i16, i16)| (x.saturating_add(shift.x as i16), y.saturating_add(shift.y as i16));
                *cells = cells.iter().map(moved).filter(|&cell| is_on_board(cell, size)).collect();
            }
        }
        (self.size, self.margin) = (size, None);
    }

    pub fn edges(&self) -> Edges {
        self.edges
    }

    pub fn set_edges(&mut self, edges: Edges) {
        self.edges = edges;
    }

    pub fn task(&self) -> TaskKind {
        self.task
    }

    pub fn set_task(&mut self, task: TaskKind) {
        self.task = task;
    }

    /// Returns the author's answer to the chosen task, which a later change may have spoilt.
    ///
    /// Its columns and rows count from the corner of the whole board, as they do in a [trial](super::PackDraft::trial).
    pub fn solution(&self) -> Option<&Answer> {
        self.solutions.get(&self.task)
    }

    /// Takes an answer from a trial, unless the old one still passes and is no worse.
    pub fn solve(&mut self, answer: Answer) {
        let challenge = self.playable().ok();
        let passes = |answer: &Answer| challenge.as_ref().is_some_and(|challenge| challenge.accepts(answer));
        let is_beaten = |old: &Answer| !passes(old) || answer.cells().len() < old.cells().len() && passes(&answer);
        if self.solution().is_none_or(is_beaten) {
            self.solutions.insert(self.task, answer);
        }
    }

    /// Returns `draws`, or the nearest live state that the rule has.
    pub(super) fn drawn_state(&self) -> u8 {
        self.draws.min((self.rule.states() - 1) as u8).max(1)
    }

    pub(super) fn blank(&self) -> Grid {
        Grid::new(self.size, self.edges)
    }

    pub(super) fn mask(&self, sketch: &Sketch) -> Grid {
        sketch.marked_on(self.blank())
    }

    fn sketches(&mut self) -> impl Iterator<Item = &mut Sketch> {
        [&mut self.board, &mut self.open].into_iter().chain(self.targets.values_mut()).chain(self.circuit.sketches())
    }
}

fn all_over(size: Size) -> Sketch {
    Sketch::new(every_cell(size).map(|cell| (cell, 1)), Region::of(size))
}

pub(super) fn is_on_board((column, row): (i16, i16), size: Size) -> bool {
    (1..=size.width() as i16).contains(&column) && (1..=size.height() as i16).contains(&row)
}

fn check_rule(rule: &Automaton) -> Result<(), String> {
    require(is_plain(rule), tr!("draft-rule-not-plain"))?;
    require(keeps_empty(rule), tr!("draft-rule-fills"))?;
    require(rule.to_string().parse::<Automaton>().is_ok_and(|named| named == *rule), tr!("draft-rule-needs-file"))
}

fn write_rule<S: Serializer>(rule: &Automaton, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(rule)
}

fn read_rule<'de, D: Deserializer<'de>>(from: D) -> Result<Automaton, D::Error> {
    let rule = String::deserialize(from)?.parse().map_err(D::Error::custom)?;
    check_rule(&rule).map(|()| rule).map_err(D::Error::custom)
}

fn read_size<'de, D: Deserializer<'de>>(from: D) -> Result<Size, D::Error> {
    let size = Size::deserialize(from)?;
    let fits = size.width().max(size.height()) <= ChallengeDraft::LONGEST_SIDE;
    if fits { Ok(size) } else { Err(D::Error::custom("a draft's board is too large")) }
}
