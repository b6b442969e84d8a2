//! Jobs that make a whole board anew: by filling it, by cutting it to another size, or under another rule.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use vivarium_core::formats::{Moment, change_rule};
use vivarium_core::{Automaton, Cell, Edges, Grid, Project, Size, Universe};

use super::{GoOn, Job, check_progress, is_small, restarted};
use crate::{SessionError, history::Excerpt};

/// Filling or copying this many cells takes about a millisecond.
const LIGHT_AREA_TO_COPY: u64 = 1 << 18;

/// Makes a random fill.
#[derive(Clone, Serialize, Deserialize)]
pub struct MakeSoup {
    pub size: Size,
    pub rule: Automaton,
    pub percent: f64,
    pub seed: u64,
}

impl Job for MakeSoup {
    type Output = Grid;

    fn run(self, _: u64, go_on: GoOn<'_>) -> Result<Self::Output, SessionError> {
        let soup = Grid::random(self.size, Edges::Finite, self.percent, self.seed);
        check_progress(go_on, 0.5)?;
        Ok(soup.with_random_states(&self.rule, self.seed))
    }

    fn is_light(&self) -> bool {
        self.size.area() <= LIGHT_AREA_TO_COPY
    }
}

/// Copies the part of a board with this top-left cell and size.
#[derive(Clone, Serialize, Deserialize)]
pub struct CutGrid {
    pub excerpt: Excerpt,
    pub corner: Cell,
    pub size: Size,
}

impl Job for CutGrid {
    type Output = Grid;

    fn run(self, _: u64, _: GoOn<'_>) -> Result<Self::Output, SessionError> {
        Ok(self.excerpt.cut(self.corner, self.size))
    }

    fn is_light(&self) -> bool {
        self.size.area() <= LIGHT_AREA_TO_COPY
    }
}

/// Converts a board's present cells to another rule's states, at a new generation 0.
#[derive(Clone, Serialize, Deserialize)]
pub struct ConvertStates {
    pub project: Project,
    pub rule: Automaton,
}

impl Job for ConvertStates {
    type Output = Project;

    fn run(self, memory: u64, _: GoOn<'_>) -> Result<Self::Output, SessionError> {
        let mut board = converted(&self.project, &self.project.now, &self.rule, memory)?;
        board.set_generation(0);
        restarted(self.project, &mut *board)
    }

    fn is_light(&self) -> bool {
        is_small(&self.project)
    }
}

/// Puts a whole run under its rule's History form, or takes it back to the plain rule.
#[derive(Clone, Serialize, Deserialize)]
pub struct ConvertRun {
    pub project: Project,
    pub rule: Automaton,
}

impl Job for ConvertRun {
    /// The board, and the generation to run it to.
    type Output = (Project, u128);

    fn run(self, memory: u64, go_on: GoOn<'_>) -> Result<Self::Output, SessionError> {
        let Self { project, rule } = self;
        let moment = |of| Ok::<_, SessionError>(Moment::of(&mut *converted(&project, of, &rule, memory)?)?);
        let (initial, now) = if rule.unmarked().is_some() {
            // The envelope is made by running from the start.
            (None, moment(project.start())?)
        } else if has_walls(&*project.load(project.start(), memory)?) {
            // Without its walls, the start would not lead to the cells on screen.
            return ConvertStates { project, rule }.run(memory, go_on).map(|project| (project, 0));
        } else {
            (project.initial.as_ref().map(moment).transpose()?, moment(&project.now)?)
        };
        let generation = project.now.generation;
        Ok((Project { automaton: rule, initial, now, ..project }, generation))
    }

    fn is_light(&self) -> bool {
        is_small(&self.project)
    }
}

fn converted(project: &Project, of: &Moment, rule: &Automaton, memory: u64) -> Result<Box<dyn Universe>, SessionError> {
    let mut board = project.load(of, memory)?;
    change_rule(&mut board, rule.clone(), memory)?;
    Ok(board)
}

fn has_walls(board: &dyn Universe) -> bool {
    let visit = &mut |block: vivarium_core::universe::Block| match block.state {
        Automaton::WALL => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    board.bounds().is_some_and(|all| board.read_blocks(all, visit).is_break())
}
