//! What a teacher gives to a class, and the changes that an author makes to a pack.

use std::sync::Arc;

use vivarium_core::{Automaton, Edges};
use vivarium_learn::{DraftLayer, Pack, ProblemSet, SettingKey, TaskKind};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Handout {
    Set(ProblemSet),
    Pack(Arc<Pack>),
}

/// A piece of text in a pack. All but the first three belong to the challenge that is being edited.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DraftText {
    PackTitle,
    ChapterTitle,
    ChapterSummary,
    Title,
    Lesson,
    Goal,
    /// The hints, one on each line.
    Hints,
    Part,
    /// The name of the input or the output that is drawn on this layer.
    Port(DraftLayer),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DraftSwitch {
    Experiment,
    AvoidEdges,
    RuleCard,
    ShowSolution,
    Fire,
    /// Whether a circuit's output should be on in a case.
    Wanted {
        output: usize,
        case: usize,
    },
}

/// A change to the challenge that is being edited, or to its place in its pack.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DraftChange {
    Text(DraftText, String),
    Switch(DraftSwitch, bool),
    Task(TaskKind),
    Number(SettingKey, i64),
    Budget(Option<u32>),
    Rule(Automaton),
    Edges(Edges),
    Draws(u8),
    OpenEveryCell,
    PortCounts([usize; 2]),
    /// Offers a world of the library as a stamp, or stops doing so.
    Stamp(String, bool),
    /// Offers the part that the challenge with this id makes, or stops doing so.
    Part(String, bool),
    Move(isize),
    StartsChapter(bool),
}
