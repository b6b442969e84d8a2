//! Master the Rules: predict the next generation, in practice or in a teacher's set.

mod class_tab;
mod practice_tab;
mod result_page;
mod review;
mod screen;
mod set_page;
mod tutor;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use vivarium_learn::{Move, ProblemSet, Quiz, RunKey, SetRun};
use vivarium_session::records::Progress;

use super::{ShowScene, boards::SceneBoards, prelude::*};
use crate::{platform, profiles::CurrentProfile, saved};
use tutor::Tutor;

pub(super) fn plugin(app: &mut App) {
    saved::register::<Progress>(app);
    app.init_resource::<QuizState>();
    let is_in_front = |boards: Res<SceneBoards>| boards.in_front() == Scene::Quiz;
    app.add_systems(Update, (notice_other_progress, follow_record.run_if(is_in_front)).chain().before(Stage::Dispatch));
    app.add_systems(EguiPrimaryContextPass, screen::show_scene.in_set(ShowScene).run_if(in_state(Scene::Quiz)));
}

/// What this copy of the game has on screen. Another that is open may be at another problem, or in another set.
#[derive(Resource, Default)]
pub(super) struct QuizState {
    /// The current problem. It is `None` before the first visit, and at a set's result.
    quiz: Option<Quiz>,
    /// The run of a set that is on screen, or `None` in practice.
    run: Option<RunKey>,
    /// Which problem of the set this is, from 1.
    number: usize,
    /// Counts the problems set, so that each is celebrated once.
    serial: u64,
    /// Whether the problem is a missed one that is being done again, of which nothing is stored.
    is_retry: bool,
    /// Whether the answer just given raised the level.
    has_risen: bool,
    /// Whether the progress record that this state came from has been replaced.
    is_outdated: bool,
}

impl QuizState {
    pub fn set(&self) -> Option<ProblemSet> {
        self.run.map(|key| key.set)
    }

    /// Returns the problem of a set that comes after this one.
    fn following(&self, run: &SetRun) -> Option<usize> {
        if self.is_retry { review::missed(run).find(|&it| it > self.number) } else { run.next_unanswered(self.number) }
    }

    fn run_in<'a>(&self, progress: &'a Progress) -> Option<&'a SetRun> {
        progress.run(self.run?)
    }
}

fn notice_other_progress(mut actions: MessageReader<Action>, mut state: ResMut<QuizState>) {
    for action in actions.read() {
        state.is_outdated |= matches!(action, Action::Storage(StorageAction::BringBack(Binned::Progress(_))));
    }
}

fn follow_record(mut tutor: Tutor) {
    if tutor.state.is_outdated {
        tutor.state.is_outdated = tutor.resume().is_err();
    }
    // If it is busy, the next frame tries again.
    _ = tutor.catch_up();
}

pub(super) fn enter(mut tutor: Tutor) -> Result<(), Busy> {
    if tutor.state.serial == 0 { tutor.resume() } else { Ok(()) }
}

pub(super) fn act_on_board(In(action): In<BoardAction>, mut tutor: Tutor) -> Result<(), Busy> {
    let marks = tutor.marks()?;
    match action {
        BoardAction::Step if tutor.is_solved() => tutor.step_on(),
        BoardAction::ChooseTool(_) | BoardAction::NextTool | BoardAction::FitPattern => Ok(()),
        _ if action.moves_time() || action.draws() && tutor.is_solved() => Ok(()),
        _ => {
            tutor.editor.apply(&action)?;
            if tutor.marks()? == marks { Ok(()) } else { tutor.play(Move::Mark) }
        }
    }
}

pub(super) fn act_in_lesson(In(action): In<LessonAction>, mut tutor: Tutor) -> Result<(), Busy> {
    tutor.marks()?;
    match (action, tutor.is_solved()) {
        (LessonAction::CheckAnswer | LessonAction::Proceed, false) => tutor.play(Move::Check),
        (LessonAction::Hint, false) => tutor.play(Move::Hint),
        (LessonAction::Proceed, true) => tutor.step_on(),
        (LessonAction::CheckAnswer | LessonAction::Hint, true) => Ok(()),
        (LessonAction::Next, _) => tutor.go_on(),
    }
}

pub(super) fn act(In(action): In<QuizAction>, mut tutor: Tutor, profile: Res<CurrentProfile>) -> Result<(), Busy> {
    tutor.marks()?;
    match action {
        QuizAction::SetLevel(level) => tutor.set_level(level)?,
        QuizAction::PractiseRule(rule) => tutor.practise(rule)?,
        QuizAction::StartSet(set) if tutor.state.set() == Some(set) => {}
        QuizAction::StartSet(set) => {
            let (fresh, name) = (fresh_run(set), profile.name().unwrap_or_default().to_owned());
            tutor.start_again(move |progress| {
                progress.resume_set(fresh);
                if progress.run(fresh).is_some_and(|run| run.name.is_empty()) {
                    progress.run_mut(fresh).name.clone_from(&name);
                }
            })?;
        }
        QuizAction::RestartSet => {
            if let Some(fresh) = tutor.state.set().map(fresh_run) {
                tutor.start_again(move |progress| progress.resume(fresh))?;
            }
        }
        QuizAction::ResumeSet(key) => tutor.start_again(move |progress| progress.resume(key))?,
        QuizAction::LeaveSet => tutor.leave_set()?,
        QuizAction::ShowProblem(number) => tutor.go_to(Some(number))?,
        QuizAction::NamePupil(name) => {
            if let Some(key) = tutor.state.run {
                tutor.progress.change(move |progress| progress.run_mut(key).name.clone_from(&name));
            }
        }
        QuizAction::ResetProgress => {
            tutor.state.quiz = None;
            let now = platform::milliseconds_since_1970();
            tutor.start_again(move |progress| progress.reset(now))?;
        }
        QuizAction::RetryMissed => tutor.retry_after(0)?,
    }
    Ok(())
}

/// Returns whether a set's result is one to celebrate: it is finished, and at least seven in ten scored.
fn is_success(run: &SetRun) -> bool {
    run.unanswered().next().is_none() && 10 * run.score() >= 7 * run.key.set.count()
}

/// Makes a new run's key. Its id grows with time, and differs from one made at the same instant on another computer.
fn fresh_run(set: ProblemSet) -> RunKey {
    RunKey { set, id: platform::milliseconds_since_1970() * 1000 + platform::fresh_seed() % 1000 }
}

impl Tutor<'_> {
    fn start_again(&mut self, change: impl Fn(&mut Progress) + Send + Sync + 'static) -> Result<(), Busy> {
        self.progress.change(change);
        self.resume()
    }
}
