//! Master the Rules: predict the next generation, in practice or in a teacher's set.

mod class_tab;
mod practice_tab;
mod screen;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use vivarium_core::{
    Edges, Grid,
    learn::{Outcome, Progress, Quiz, SetRun, result_page, worksheet_page},
};

use super::{Scene, ShowScene};
use crate::{
    action::Action,
    editing::{Editor, Terms},
    platform::{Storage, fresh_seed},
    saved::Saved,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Session>();
    app.add_systems(EguiPrimaryContextPass, screen::show_scene.in_set(ShowScene).run_if(in_state(Scene::Quiz)));
}

#[derive(Resource, Default)]
pub(super) struct Session {
    /// `None` before the first visit, and at the end of a set.
    quiz: Option<Quiz>,
    /// Which problem of the set this is, from 1.
    number: usize,
    /// Counts the problems set, so that each is celebrated once.
    serial: u64,
    /// Whether the answer just given raised the level.
    has_risen: bool,
    /// The set last left, until the game is closed.
    left_set: Option<SetRun>,
    /// The last pupil's progress, until the game is closed.
    before_reset: Option<Progress>,
}

struct Tutor<'a, 'w> {
    editor: &'a mut Editor<'w>,
    session: &'a mut Session,
    progress: &'a mut Saved<Progress>,
}

pub(super) fn act(
    In(action): In<Action>,
    mut editor: Editor,
    mut session: ResMut<Session>,
    mut progress: ResMut<Saved<Progress>>,
    storage: Res<Storage>,
) -> Option<()> {
    // With the board in hand, nothing below has to wait.
    let marks = editor.board.timeline()?.now().grid.clone();
    let mut tutor = Tutor { editor: &mut editor, session: &mut session, progress: &mut progress };
    let is_solved = tutor.session.quiz.as_ref().is_none_or(Quiz::is_solved);
    match action {
        Action::Enter if tutor.session.serial == 0 => tutor.pose_next()?,
        Action::CheckAnswer | Action::Proceed if !is_solved => tutor.check(&marks)?,
        Action::Step | Action::Proceed if is_solved => tutor.step_on()?,
        Action::Hint if !is_solved => tutor.session.quiz.iter_mut().for_each(|quiz| quiz.hint(&marks)),
        Action::Next => {
            // In a set, a problem that is skipped counts as it stands.
            let skipped = tutor.session.quiz.as_ref().and_then(|quiz| quiz.unchecked_outcome(&marks));
            if let Some(outcome) = skipped.filter(|_| tutor.progress.set.is_some()) {
                tutor.record(outcome);
            }
            tutor.pose_next()?;
        }
        Action::SetLevel(level) => tutor.start_again(|progress| progress.mastery.set_level(level))?,
        Action::StartSet(set) => {
            let replaced = tutor.start_again(|progress| progress.set.replace(SetRun { set, outcomes: Vec::new() }))?;
            tutor.session.left_set = replaced.or(tutor.session.left_set.take());
        }
        Action::LeaveSet => tutor.session.left_set = tutor.start_again(|progress| progress.set.take())?,
        Action::ResumeSet => {
            let run = tutor.session.left_set.take();
            tutor.start_again(|progress| progress.set = run)?;
        }
        Action::ResetProgress => {
            (tutor.session.quiz, tutor.session.left_set) = (None, None);
            tutor.session.before_reset = Some(tutor.start_again(std::mem::take)?);
        }
        Action::RestoreProgress => {
            if let Some(old) = tutor.session.before_reset.take() {
                tutor.start_again(|progress| *progress = old)?;
            }
        }
        Action::PrintWorksheet(set) => tutor.present(&storage, &format!("life-worksheet-{set}"), &worksheet_page(set)),
        Action::PrintResult { name } => {
            if let Some(run) = tutor.progress.set.clone() {
                let letters: String = name.chars().filter(|c| c.is_alphanumeric()).collect();
                tutor.present(
                    &storage,
                    format!("life-result-{}-{letters}", run.set).trim_end_matches('-'),
                    &result_page(&run, &name),
                );
            }
        }
        Action::ChooseTool(_) | Action::NextTool | Action::FitPattern => {}
        _ if action.moves_time() || action.draws() && is_solved => {}
        _ => editor.apply(&action)?,
    }
    Some(())
}

impl Tutor<'_, '_> {
    fn start_again<T>(&mut self, change: impl FnOnce(&mut Progress) -> T) -> Option<T> {
        let outcome = self.progress.change(change);
        self.pose_next().map(|()| outcome)
    }

    fn pose_next(&mut self) -> Option<()> {
        let problem = match &self.progress.set {
            Some(run) => {
                self.session.number = run.outcomes.len() + 1;
                run.set.problems().into_iter().nth(run.outcomes.len())
            }
            None => {
                let last = self.session.quiz.as_ref().map(|quiz| quiz.prediction.board());
                Some(self.progress.mastery.next_problem(fresh_seed(), last))
            }
        };
        self.pose(problem.map(Quiz::new))
    }

    fn pose(&mut self, quiz: Option<Quiz>) -> Option<()> {
        let status = self.editor.board.status();
        let board = quiz.as_ref().map_or(Grid::new(status.size, Edges::Finite), Quiz::shown);
        self.editor.view.show_with_ring(board.size(), i64::from(board.edges() == Edges::Wrapped));
        self.show(board)?;
        (self.session.quiz, self.session.has_risen) = (quiz, false);
        self.session.serial += 1;
        Some(())
    }

    /// With no marks on it.
    fn show(&mut self, board: Grid) -> Option<()> {
        self.editor.set_up(Grid::new(board.size(), board.edges()), Terms::marking(board))
    }

    fn check(&mut self, marks: &Grid) -> Option<()> {
        let Some(quiz) = &mut self.session.quiz else { return Some(()) };
        let (outcome, next) = (quiz.check(marks), quiz.is_solved().then(|| quiz.shown()));
        outcome.into_iter().for_each(|outcome| self.record(outcome));
        next.map_or(Some(()), |next| self.show(next))
    }

    fn record(&mut self, outcome: Outcome) {
        let level = self.progress.mastery.level();
        self.progress.change(|progress| match &mut progress.set {
            Some(run) => run.outcomes.push(outcome),
            None => progress.mastery.record(&outcome),
        });
        self.session.has_risen = self.progress.mastery.level() > level;
    }

    /// A set is the same for everyone, so there it goes on to the next problem instead.
    fn step_on(&mut self) -> Option<()> {
        match self.session.quiz.as_ref().and_then(Quiz::onward).filter(|_| self.progress.set.is_none()) {
            Some(onward) => self.pose(Some(onward)),
            None => self.pose_next(),
        }
    }

    fn present(&mut self, storage: &Storage, name: &str, html: &str) {
        match storage.present(name, html) {
            Ok(what_next) => self.editor.notice.inform(what_next),
            Err(error) => self.editor.notice.warn(format!("Could not save the page: {error}")),
        }
    }
}
