//! One challenge being played: its board, its tools, and the player's changes to it.

use std::sync::Arc;

use vivarium_analysis::{NamedWorld, named_world};
use vivarium_core::Rule;
use vivarium_learn::{Answer, AnswerKind, Challenge, Chapter, Pack, Prediction, Task};
use vivarium_session::records::Progress;

use super::judging::Judged;
use crate::editing::{EditConstraints, Stamping, Tools};
use crate::{scenes::prelude::*, simulation::Speed};

const TRYING_SPEED: u32 = 8;
/// A circuit's signals have far to go.
const CIRCUIT_SPEED: u32 = 30;
/// A run to the generation that a question is about takes at most about this long.
const SECONDS_TO_ASKED: u32 = 6;

pub(super) struct Attempt {
    pub pack: Arc<Pack>,
    /// The challenge's index among all those of the pack.
    pub index: usize,
    /// The index of the challenge's chapter, and its index within that chapter.
    pub place: (usize, usize),
    pub hints: usize,
    /// The prediction of a Predict task, which can explain its mistakes.
    pub prediction: Option<Prediction>,
    /// The last answer and what came of it, until something is changed.
    pub judged: Option<Judged>,
    /// Counts the answers given, so that each is celebrated once.
    pub answers: u64,
    /// The row of a circuit's table that the board's inputs are set to.
    pub case: usize,
    /// The player's guess at a hidden rule.
    pub guess: Rule,
    /// The stamps on offer: the library's, and then the parts that the player has earned.
    pub stamps: Vec<Arc<NamedWorld>>,
    /// The cells of each stamp that has been added to a circuit, even one that has gone, as Undo can bring it back.
    pub stamped: Vec<Vec<Cell>>,
    /// The id of the draft whose author is solving this, if it is a trial. Nothing of a trial is kept as progress.
    pub trial_of: Option<String>,
}

impl Attempt {
    pub fn new(pack: &Arc<Pack>, index: usize) -> Option<Self> {
        let chapters = pack.chapters.iter().enumerate();
        let place =
            chapters.flat_map(|(at, chapter)| (0..chapter.challenges.len()).map(move |it| (at, it))).nth(index)?;
        Some(Self {
            pack: pack.clone(),
            index,
            place,
            hints: 0,
            prediction: None,
            judged: None,
            answers: 0,
            case: 0,
            guess: Rule::LIFE,
            stamps: Vec::new(),
            stamped: Vec::new(),
            trial_of: None,
        })
    }

    pub fn chapter(&self) -> &Chapter {
        &self.pack.chapters[self.place.0]
    }

    pub fn challenge(&self) -> &Challenge {
        &self.chapter().challenges[self.place.1]
    }

    pub fn kind(&self) -> AnswerKind {
        self.challenge().task.answer_kind()
    }

    /// Returns whether it is answered on the board, rather than in the panel.
    pub fn takes_cells(&self) -> bool {
        matches!(self.kind(), AnswerKind::Marks | AnswerKind::Build)
    }

    pub fn following(&self) -> Option<usize> {
        (self.index + 1 < self.pack.challenges().count()).then_some(self.index + 1)
    }

    /// Returns whether the player changes the board's cells, rather than marking them or only looking.
    fn changes_cells(&self) -> bool {
        matches!(self.kind(), AnswerKind::Build | AnswerKind::Rule)
    }

    /// Returns whether the board may be run. That would give away a question's answer, so it waits until one is given.
    pub fn can_run(&self) -> bool {
        self.changes_cells() && !self.challenge().fire
            || self.challenge().experiment && self.kind() != AnswerKind::Marks
            || self.has_run()
    }

    /// Returns the number of hints. After the written ones, one more shows where to click.
    pub fn hint_count(&self) -> usize {
        let challenge = self.challenge();
        challenge.hints.len() + usize::from(!challenge.solution.cells().is_empty())
    }

    pub fn begin(&mut self, editor: &mut Editor, progress: &Progress) -> Result<(), Busy> {
        let challenge = self.challenge();
        *editor.tools = Tools::drawing(if self.changes_cells() { challenge.draws } else { 1 }, &challenge.rule);
        editor.view.show_with_ring(challenge.board.size(), i64::from(challenge.board.edges() == Edges::Wrapped));
        let draft = progress.draft(&self.pack, challenge).filter(|_| !challenge.fire);
        let of_library = challenge.stamps.iter().filter_map(|name| named_world(name).cloned());
        let earned = challenge.parts.iter().filter_map(|id| self.part(self.pack.challenge(id)?, progress));
        // With every input on, a circuit has the most to show.
        (self.stamps, self.case) = (of_library.chain(earned).collect(), challenge.cases().len().saturating_sub(1));
        self.lay_board(editor, draft)?;
        self.stamps.first().map_or(Ok(()), |stamp| editor.apply(&BoardAction::ChooseStamp(stamp.clone())))
    }

    /// Returns the stamp that the player's solution to an earlier challenge has become.
    fn part(&self, source: &Challenge, progress: &Progress) -> Option<Arc<NamedWorld>> {
        let answer = if self.trial_of.is_some() { &source.solution } else { progress.solution(&self.pack, source)? };
        let stamp = source.part_from(answer)?;
        let cells = stamp.centred_on(stamp.size(), Edges::Finite);
        Some(NamedWorld::new(source.part.clone()?, source.rule.clone(), cells).into())
    }

    /// Stores the cells that the player has changed, if they are not as they were `before`.
    pub fn keep_draft(&self, before: Option<Grid>, editor: &Editor, progress: &mut Saved<Progress>) {
        if let Some(clicked) = self.clicked(editor).filter(|now| before.as_ref() != Some(now) && !self.challenge().fire)
        {
            let draft = self.challenge().answer_of(&clicked);
            self.store(progress, move |progress, pack, challenge| progress.keep_draft(pack, challenge, draft.clone()));
        }
    }

    pub fn store(
        &self,
        progress: &mut Saved<Progress>,
        change: impl Fn(&mut Progress, &Pack, &Challenge) + Send + Sync + 'static,
    ) {
        if self.trial_of.is_some() {
            return;
        }
        let (pack, (chapter, place)) = (self.pack.clone(), self.place);
        progress.change(move |progress| change(progress, &pack, &pack.chapters[chapter].challenges[place]));
    }

    /// Returns the cells that have been marked or changed, while the board takes any.
    pub fn clicked(&self, editor: &Editor) -> Option<Grid> {
        let start = editor.board.peek()?.start().grid();
        match self.kind() {
            _ if self.changes_cells() => Some(self.challenge().changes_in(start)),
            _ => editor.constraints.backdrop.is_some().then(|| start.clone()),
        }
    }

    pub fn guess(&mut self, rule: Rule) {
        (self.guess, self.judged) = (rule, None);
    }

    pub fn choose_case(&mut self, case: usize, editor: &mut Editor) -> Result<(), Busy> {
        self.stop_watching();
        editor.pace.set_speed(Speed::of(CIRCUIT_SPEED));
        self.set_inputs(case, editor)
    }

    /// Goes back to the start, with a circuit's inputs as they are in a row of its table.
    pub fn set_inputs(&mut self, case: usize, editor: &mut Editor) -> Result<(), Busy> {
        let Some(clicked) = self.clicked(editor).filter(|_| case < self.challenge().cases().len()) else {
            return Ok(());
        };
        self.case = case;
        editor.set_start(self.challenge().built(&clicked, case))
    }

    pub fn try_again(&mut self, editor: &mut Editor) -> Result<(), Busy> {
        self.rewind(editor)?;
        editor.view.close_in_on(self.building_site());
        Ok(())
    }

    pub fn act_on_board(
        &mut self,
        action: &BoardAction,
        editor: &mut Editor,
        progress: &mut Saved<Progress>,
    ) -> Result<(), Busy> {
        let (is_marking, fires) = (editor.constraints.backdrop.is_some(), self.challenge().fire);
        match action {
            &BoardAction::Press { cell, .. } if fires => self.fire_at(cell, editor, progress)?,
            BoardAction::ApplyTool if fires => {
                self.fire_at(editor.tools.cursor_on(editor.board.status()), editor, progress)?
            }
            BoardAction::TurnStamp(_) | BoardAction::ChooseTool(_) if fires => {}
            _ if fires && action.draws() => {}
            BoardAction::ClearWorld => self.redraw(editor, None)?,
            BoardAction::RecallInitial if self.changes_cells() => self.rewind(editor)?,
            BoardAction::ChooseTool(_) | BoardAction::NextTool if self.stamps.is_empty() => {}
            BoardAction::FitPattern => {}
            _ if action.moves_time() && !self.can_run() => {}
            BoardAction::RunOrPause | BoardAction::Step => {
                editor.view.close_in_on(None);
                editor.apply(action)?;
                // The answer is read off the counters, so they must not run past it.
                let asked = self.challenge().generation_asked();
                let now = editor.board.status().generation;
                if let Some(asked) = asked.map(u128::from).filter(|&asked| now < asked) {
                    editor.board.stop_at(Some(asked));
                }
            }
            _ if action.draws() && self.changes_cells() => self.draw(action, editor)?,
            _ if action.draws() && !is_marking => {}
            BoardAction::Press { .. } | BoardAction::ApplyTool | BoardAction::Undo | BoardAction::Redo => {
                self.judged = None;
                editor.apply(action)?;
            }
            _ => editor.apply(action)?,
        }
        Ok(())
    }

    /// Draws on the start only. A click on a later generation goes back to the start, and a stamp also lands there.
    fn draw(&mut self, action: &BoardAction, editor: &mut Editor) -> Result<(), Busy> {
        let is_at_start = editor.board.status().generation == 0;
        let is_drag = action.goes_on_with_stroke();
        let is_stroke =
            matches!(action, BoardAction::Press { .. } | BoardAction::ApplyTool) && editor.tools.tool != Tool::Stamp;
        if !is_drag {
            self.rewind(editor)?;
        }
        if is_at_start || !is_stroke && !is_drag {
            self.draw_in_place_of_earlier(action, editor)?;
        }
        // An undo step has the inputs that were set at the time.
        if matches!(action, BoardAction::Undo | BoardAction::Redo) {
            self.set_inputs(self.case, editor)
        } else {
            Ok(())
        }
    }

    pub fn rewind(&mut self, editor: &mut Editor) -> Result<(), Busy> {
        editor.apply(&BoardAction::RecallInitial)?;
        editor.end_stroke();
        editor.pace.set_speed(Speed::of(match self.challenge() {
            Challenge { task: Task::Circuit { .. }, .. } => CIRCUIT_SPEED,
            challenge => TRYING_SPEED.max(challenge.generation_asked().unwrap_or(0) / SECONDS_TO_ASKED),
        }));
        self.judged = None;
        Ok(())
    }

    /// Puts an answer's cells, or none, in place of the player's. Undo brings those back.
    pub fn redraw(&mut self, editor: &mut Editor, answer: Option<&Answer>) -> Result<(), Busy> {
        if self.clicked(editor).is_none() {
            return self.lay_board(editor, answer);
        }
        self.rewind(editor)?;
        self.forget_check();
        editor.view.close_in_on(self.building_site());
        editor.put_cells(self.cells_for(answer))
    }

    /// Returns the marks, or the board as built. A stored answer may be from a pack in which other cells were open.
    fn cells_for(&self, answer: Option<&Answer>) -> Grid {
        let challenge = self.challenge();
        let clicked = challenge.clicked_in(answer.unwrap_or(&Answer::NO_CELLS));
        if self.changes_cells() { challenge.built(&clicked, self.case) } else { clicked }
    }

    fn forget_check(&mut self) {
        let challenge = self.challenge();
        let rule = challenge.simple_rule().filter(|_| challenge.task == Task::Predict);
        self.prediction = rule.map(|rule| Prediction::new(challenge.board.clone(), rule));
    }

    /// Sets up the challenge's board again, with an answer's cells already clicked if one is given.
    pub fn lay_board(&mut self, editor: &mut Editor, answer: Option<&Answer>) -> Result<(), Busy> {
        let challenge = self.challenge();
        let board = challenge.board.clone();
        let rule = challenge.rule.clone();
        let cells = self.cells_for(answer);
        match self.kind() {
            AnswerKind::Marks => editor.set_up(cells, rule, EditConstraints::marking(board))?,
            kind if self.changes_cells() => {
                let stamping = match challenge.task {
                    _ if challenge.fire => Stamping::Fires,
                    // Wires need several parts side by side, but in Life a second gun would only wreck the first.
                    Task::Circuit { .. } if rule.states() == 2 => Stamping::FillsPatch,
                    Task::Circuit { .. } | Task::Rule => Stamping::Adds,
                    _ => Stamping::Replaces,
                };
                let open = Some(challenge.open.clone());
                let given = Some(board);
                let hides_rule = kind == AnswerKind::Rule;
                editor.set_up(
                    cells,
                    rule,
                    EditConstraints { open, given, stamping, hides_rule, ..EditConstraints::magnified() },
                )?;
            }
            _ => self.lay_locked_board(editor)?,
        }
        self.forget_check();
        editor.view.close_in_on(self.building_site());
        self.rewind(editor)
    }

    /// Returns the region that must be visible for building. The rest of the grid is room for the answer to run in.
    fn building_site(&self) -> Option<Region> {
        let (challenge, target) = (self.challenge(), self.challenge().target());
        let bounds = [&challenge.open, &challenge.board, &target].into_iter().filter_map(Grid::live_bounds);
        let is_built = self.kind() == AnswerKind::Build && !challenge.fire;
        let site = bounds.reduce(Region::union).filter(|_| is_built)?.grown(1);
        let whole = Region::of(challenge.board.size());
        // To hide the board's edges is not worth it for a small gain.
        site.intersection(whole).filter(|it| 4 * it.width() < 3 * whole.width() || 4 * it.height() < 3 * whole.height())
    }

    pub fn lay_locked_board(&self, editor: &mut Editor) -> Result<(), Busy> {
        let board = &self.challenge().board;
        editor.set_up(
            board.clone(),
            self.challenge().rule.clone(),
            EditConstraints { open: Some(Grid::new(board.size(), board.edges())), ..EditConstraints::magnified() },
        )
    }
}
