//! The options of the `worksheet` command.

use std::path::PathBuf;

use anyhow::Result;
use clap::{ArgGroup, Args, ValueEnum};
use vivarium_core::Rule;
use vivarium_learn::{Level, PaperTask, Pitch, ProblemSet, SetEdges, Skill, SkillSet};

#[derive(Args)]
#[command(group(ArgGroup::new("source").required(true).args(["seed", "code", "challenges"])))]
#[command(group(
    ArgGroup::new("pitch")
        .multiple(true)
        .args(["count", "rule", "levels", "boundary", "practise"])
        .conflicts_with_all(["code", "challenges"])
))]
pub(crate) struct WorksheetArgs {
    /// Any whole number; the same seed and options give the same problems everywhere
    #[arg(long, value_name = "S", requires = "count")]
    pub seed: Option<u64>,
    /// The number of problems, from 1 to 100
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=ProblemSet::MOST_PROBLEMS.into()))]
    pub count: Option<u32>,
    /// A birth/survival rule, such as B36/S23 [default: B3/S23]
    #[arg(long)]
    rule: Option<String>,
    /// One level from 1 (one cell changes) to 5 (crowds), or a range such as 2-4 [default: 1-5]
    #[arg(long, value_parser = levels)]
    levels: Option<(Level, Level)>,
    /// The edges of every problem [default: wrapped at levels 4 and 5]
    #[arg(short, long)]
    boundary: Option<Boundary>,
    /// The parts of the rule to practise, with commas between; every problem uses one [default: all]
    #[arg(long, value_name = "PARTS", value_delimiter = ',')]
    practise: Vec<Part>,
    /// A set's code, such as A4821-10D, in place of the options above
    #[arg(long)]
    pub code: Option<ProblemSet>,
    /// What to ask, with commas between; each task gets its own sheet [default: mark]
    #[arg(long, value_delimiter = ',', conflicts_with = "challenges")]
    pub tasks: Vec<Task>,
    /// Print the challenges of a pack, or the built-in ones, in place of a set
    #[arg(long, value_name = "PACK.ron", conflicts_with = "json")]
    pub challenges: Option<Option<PathBuf>>,
    /// Print only the challenge with this id, or the chapter with this title; give it again for another
    #[arg(long, value_name = "NAME", conflicts_with_all = ["seed", "code"])]
    pub only: Vec<String>,
    /// A .html file to write [default: standard output]
    #[arg(short, long, value_name = "OUT.html")]
    pub output: Option<PathBuf>,
    /// Print the problems and their answers as JSON
    #[arg(long)]
    pub json: bool,
}

impl WorksheetArgs {
    pub fn pitch(&self) -> Result<Pitch> {
        let usual = Pitch::default();
        let rule = self.rule.as_deref().map_or(Ok(Rule::LIFE), str::parse)?;
        let (easiest, hardest) = self.levels.unwrap_or((usual.easiest, usual.hardest));
        let edges = match self.boundary {
            None => SetEdges::ByLevel,
            Some(Boundary::Wrapped) => SetEdges::AlwaysWrap,
            Some(Boundary::Finite) => SetEdges::NeverWrap,
        };
        let chosen = self.practise.iter().map(|&part| Skill::from(part));
        let skills = if self.practise.is_empty() { SkillSet::ALL } else { chosen.collect() };
        Ok(Pitch { rule, easiest, hardest, edges, skills })
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Boundary {
    /// Opposite sides meet
    Wrapped,
    /// Everything outside is dead
    Finite,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Loneliness,
    Survival,
    Overcrowding,
    NoSurvival,
    Birth,
    NoBirth,
    Wrapping,
}

impl From<Part> for Skill {
    fn from(part: Part) -> Self {
        match part {
            Part::Loneliness => Self::Loneliness,
            Part::Survival => Self::Survival,
            Part::Overcrowding => Self::Overcrowding,
            Part::NoSurvival => Self::NoSurvival,
            Part::Birth => Self::Birth,
            Part::NoBirth => Self::NoBirth,
            Part::Wrapping => Self::Wrapping,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Task {
    /// Mark the births and deaths
    Mark,
    /// Count some cells' neighbours
    Count,
    /// Draw the next three generations
    Draw,
    /// Add cells to make a still life
    StillLife,
}

impl From<Task> for PaperTask {
    fn from(task: Task) -> Self {
        match task {
            Task::Mark => Self::MarkChanges,
            Task::Count => Self::CountNeighbours,
            Task::Draw => Self::DrawGenerations,
            Task::StillLife => Self::BuildStillLife,
        }
    }
}

fn levels(text: &str) -> Result<(Level, Level), &'static str> {
    let level = |number: &str| Level::ALL.get(number.trim().parse::<usize>().ok()?.checked_sub(1)?).copied();
    let (easiest, hardest) = text.split_once('-').unwrap_or((text, text));
    (level(easiest).zip(level(hardest)).filter(|(easiest, hardest)| easiest <= hardest))
        .ok_or("write a level from 1 to 5, or a rising range such as 2-4")
}
