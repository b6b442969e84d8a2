//! Challenges: guided lessons, graded by what the answer does.

mod attempt;
mod banner;
mod circuit;
mod course;
mod judging;
mod lesson;
mod map;
mod overlays;
mod screen;
mod verdict;

use std::path::Path;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;
use vivarium_learn::Pack;
use vivarium_session::records::{Packs, Progress};

use super::{ShowScene, prelude::*};
use crate::{platform, saved};
use attempt::Attempt;

pub(super) use course::Course;

pub(super) fn plugin(app: &mut App) {
    saved::register::<Packs>(app);
    app.init_resource::<Course>();
    app.add_systems(Update, (forget_attempt_on_reset, follow_stored_packs.run_if(resource_changed::<Saved<Packs>>)));
    app.add_systems(Update, follow_answer.before(Stage::Dispatch).run_if(in_state(Scene::Challenges)));
    let screens = (screen::show_scene, map::show_map.run_if(in_state(Overlay::Map))).chain();
    app.add_systems(EguiPrimaryContextPass, screens.in_set(ShowScene).run_if(in_state(Scene::Challenges)));
}

/// Forgets the attempt on a reset, so that the next pupil starts from their own first challenge.
fn forget_attempt_on_reset(mut actions: MessageReader<Action>, mut course: ResMut<Course>) {
    if actions.read().any(|action| {
        matches!(
            action,
            Action::Quiz(QuizAction::ResetProgress) | Action::Storage(StorageAction::BringBack(Binned::Progress(_)))
        )
    }) {
        course.attempt = None;
    }
}

/// Reloads the packs when the stored ones change, as a pack may come from the bin, a backup or another open copy.
fn follow_stored_packs(stored: Res<Saved<Packs>>, mut course: ResMut<Course>, mut notice: ResMut<Notice>) {
    if !course.packs.is_empty() {
        course.load_packs(&stored, &mut notice);
    }
}

fn follow_answer(mut editor: Editor, mut course: ResMut<Course>, time: Res<Time<Real>>, mut redraw: Redraw) {
    if let Some(attempt) = &mut course.attempt {
        // If the board is busy, the next frame tries again.
        redraw.request_if(attempt.follow(&mut editor, time.elapsed()).unwrap_or(true));
    }
}

/// The resources that the scene's Actions use.
#[derive(SystemParam)]
pub(super) struct ChallengeParams<'w> {
    editor: Editor<'w>,
    course: ResMut<'w, Course>,
    progress: ResMut<'w, Saved<Progress>>,
    stored: ResMut<'w, Saved<Packs>>,
    overlay: ResMut<'w, NextState<Overlay>>,
}

impl ChallengeParams<'_> {
    /// Runs `act` on the attempt, and stores the changed cells for when the challenge is next opened.
    fn with_attempt(
        &mut self,
        act: impl FnOnce(&mut Attempt, &mut Editor, &mut Saved<Progress>) -> Result<(), Busy>,
    ) -> Result<(), Busy> {
        // Once the board has been fetched, nothing after this has to wait.
        self.editor.board.cells()?;
        let Some(attempt) = &mut self.course.attempt else { return Ok(()) };
        let before = attempt.clicked(&self.editor);
        act(attempt, &mut self.editor, &mut self.progress)?;
        attempt.keep_draft(before, &self.editor, &mut self.progress);
        Ok(())
    }
}

/// On the first visit, a newcomer gets the first puzzle at once, and anyone else the map.
pub(super) fn enter(params: ChallengeParams) -> Result<(), Busy> {
    let ChallengeParams { mut editor, mut course, progress, stored, mut overlay } = params;
    if course.attempt.is_none() {
        course.load_packs(&stored, &mut editor.notice);
        course.open_suggestion(0, &progress, &mut editor)?;
        if course.has_begun(&progress) {
            overlay.set(Overlay::Map);
        }
    }
    Ok(())
}

pub(super) fn act_on_board(In(action): In<BoardAction>, mut params: ChallengeParams) -> Result<(), Busy> {
    params.with_attempt(|attempt, editor, progress| attempt.act_on_board(&action, editor, progress))
}

pub(super) fn act_in_lesson(In(action): In<LessonAction>, mut params: ChallengeParams) -> Result<(), Busy> {
    match action {
        LessonAction::CheckAnswer => params.with_attempt(Attempt::check),
        LessonAction::Proceed => params.with_attempt(Attempt::proceed),
        LessonAction::Hint => {
            params.course.attempt.iter_mut().for_each(|it| it.hints = (it.hints + 1).min(it.hint_count()));
            Ok(())
        }
        LessonAction::Next => {
            let shows_map = params.course.attempt.as_ref().is_some_and(Attempt::leads_to_map);
            params.course.open_next(&params.progress, &mut params.editor)?;
            if shows_map {
                params.overlay.set(Overlay::Map);
            }
            Ok(())
        }
    }
}

pub(super) fn act(In(action): In<ChallengeAction>, mut params: ChallengeParams) -> Result<(), Busy> {
    let ChallengeParams { editor, course, progress, stored, overlay } = &mut params;
    editor.board.cells()?;
    overlay.set(if action == ChallengeAction::ShowMap { Overlay::Map } else { Overlay::None });
    match action {
        ChallengeAction::ShowMap => {}
        ChallengeAction::GuessRule(rule) => course.attempt.iter_mut().for_each(|attempt| attempt.guess(rule)),
        ChallengeAction::ShowCase(case) => params.with_attempt(|it, editor, _| it.choose_case(case, editor))?,
        ChallengeAction::OpenDaily => course.open_daily(platform::today(), progress, editor)?,
        ChallengeAction::Answer(answer) => {
            params.with_attempt(|it, editor, progress| it.answer(answer, editor, progress))?
        }
        ChallengeAction::TryAgain => params.with_attempt(|it, editor, _| it.try_again(editor))?,
        ChallengeAction::StartOver => params.with_attempt(|it, editor, _| it.redraw(editor, None))?,
        ChallengeAction::ShowMySolution => {
            params
                .with_attempt(|it, editor, progress| it.redraw(editor, progress.solution(&it.pack, it.challenge())))?;
        }
        ChallengeAction::OpenChallenge { pack, index } => course.open(pack, index, progress, editor)?,
        ChallengeAction::FindChallenge { pack, id } => course.find(&pack, &id, progress, editor)?,
        ChallengeAction::OpenPack(path) => match read_pack(&path) {
            Ok(pack) => {
                let (id, text, now) = (pack.id.clone(), pack.text.clone(), platform::milliseconds_since_1970());
                stored.change(move |stored| stored.keep(&id, &text, now));
                course.packs.retain(|old| old.id != pack.id);
                course.packs.push(pack.into());
                let newest = course.packs.len() - 1;
                course.open_suggestion(newest, progress, editor)?;
            }
            Err(cause) => editor.notice.warn(format!("Could not open {}: {cause}", platform::file_name(&path))),
        },
        ChallengeAction::ForgetPack(index) if (1..course.packs.len()).contains(&index) => {
            let (pack, now) = (course.packs.remove(index), platform::milliseconds_since_1970());
            stored.change(move |stored| stored.forget(&pack.id, now));
            course.open_suggestion(0, progress, editor)?;
        }
        ChallengeAction::ForgetPack(_) => {}
    }
    Ok(())
}

/// Reads a pack, and refuses it unless every challenge can be solved.
fn read_pack(path: &Path) -> Result<Pack, Box<dyn std::error::Error>> {
    let pack = Pack::read_own(&platform::read_file(path)?)?;
    pack.challenges().try_for_each(|(_, challenge)| challenge.verify())?;
    Ok(pack)
}
