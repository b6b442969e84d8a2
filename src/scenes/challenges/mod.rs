//! Challenges: guided lessons, graded by what the answer does.

mod attempt;
mod banner;
mod brief;
mod circuit;
mod course;
mod judging;
mod lesson;
mod map;
mod moving;
mod overlays;
mod pack_forms;
mod screen;
mod verdict;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;
use vivarium_learn::Pack;
use vivarium_session::records::{Drafts, Packs, Progress};

use super::{ShowScene, prelude::*};
use crate::{language::CurrentLanguage, platform, saved};
use attempt::Attempt;

pub(super) use course::Course;

pub(super) fn plugin(app: &mut App) {
    saved::register::<Packs>(app);
    app.init_resource::<Course>();
    let has_changed = resource_changed::<Saved<Packs>>.or_else(resource_changed::<CurrentLanguage>);
    app.add_systems(Update, (forget_attempt_on_reset, follow_stored_packs.run_if(has_changed).before(follow_answer)));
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

fn follow_answer(params: ChallengeParams, time: Res<Time<Real>>, mut redraw: Redraw) {
    let ChallengeParams { mut editor, mut course, progress, .. } = params;
    redraw.request_if(course.follow_language(&progress, &mut editor).is_err());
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
    drafts: ResMut<'w, Saved<Drafts>>,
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
        let (before, answers) = (attempt.clicked(&self.editor), attempt.answers);
        act(attempt, &mut self.editor, &mut self.progress)?;
        attempt.keep_draft(before, &self.editor, &mut self.progress);
        let solution = attempt.judged.as_ref().filter(|judged| judged.verdict.passed && attempt.answers > answers);
        if let Some((pack, judged)) = attempt.trial_of.clone().zip(solution) {
            let (id, answer) = (attempt.challenge().id.clone(), judged.answer.clone());
            self.drafts.change(move |drafts| {
                if let Some(draft) = drafts.get_mut(&pack).and_then(|pack| pack.challenge_mut(&id)) {
                    draft.solve(answer.clone());
                }
            });
        }
        Ok(())
    }

    /// Keeps a pack and opens it, unless it could not be read or has a challenge that cannot be solved.
    fn open_pack(
        &mut self,
        read: Result<Pack, Box<dyn std::error::Error>>,
        refusal: impl FnOnce(String) -> String,
    ) -> Result<(), Busy> {
        let verified = read.and_then(|pack| {
            pack.challenges().try_for_each(|(_, challenge)| challenge.verify())?;
            Ok(pack)
        });
        match verified {
            Ok(pack) => {
                let id = pack.id.clone();
                let text = pack.text.clone();
                let now = platform::milliseconds_since_1970();
                self.stored.change(move |stored| stored.keep(&id, &text, now));
                self.course.packs.retain(|old| old.id != pack.id);
                self.course.packs.push(pack.into());
                let newest = self.course.packs.len() - 1;
                self.course.open_suggestion(newest, &self.progress, &mut self.editor)?;
            }
            Err(cause) => self.editor.notice.warn(refusal(cause.to_string())),
        }
        Ok(())
    }
}

/// On the first visit, a newcomer gets the first puzzle at once, and anyone else the map.
pub(super) fn enter(params: ChallengeParams) -> Result<(), Busy> {
    let ChallengeParams { mut editor, mut course, progress, stored, mut overlay, .. } = params;
    if course.attempt.is_none() {
        course.load_packs(&stored, &mut editor.notice);
        course.open_suggestion(0, &progress, &mut editor)?;
        let pack = Pack::built_in();
        if pack.challenges().any(|(_, challenge)| progress.solution(pack, challenge).is_some()) {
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
        LessonAction::Next if params.course.attempt.as_ref().is_some_and(|it| it.trial_of.is_some()) => {
            params.editor.then(SceneAction::GoTo(Scene::Editor));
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
    let ChallengeParams { editor, course, progress, stored, drafts, overlay } = &mut params;
    editor.board.cells()?;
    match action {
        ChallengeAction::SignWork(_) => {}
        ChallengeAction::ShowMap => overlay.set(Overlay::Map),
        _ => overlay.set(Overlay::None),
    }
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
        ChallengeAction::OpenPack(path) => {
            let read = platform::read_file(&path).map_err(Into::into).and_then(|bytes| Ok(Pack::read_own(&bytes)?));
            params.open_pack(read, |cause| tr!("course-file-refused", file = platform::file_name(&path), cause))?;
        }
        ChallengeAction::OpenLinkedPack(code) => {
            let read = Pack::from_link_code(&code).map_err(Into::into);
            params.open_pack(read, |cause| tr!("course-linked-pack-refused", cause))?;
        }
        ChallengeAction::PlayPack(text) => {
            let read = Pack::read_own(text.as_bytes()).map_err(Into::into);
            params.open_pack(read, |cause| tr!("course-pack-refused", cause))?;
        }
        ChallengeAction::TryDraft { pack, id } => {
            drafts.get(&pack).map_or(Ok(()), |draft| course.open_trial(draft, &id, progress, editor))?;
        }
        ChallengeAction::SignWork(name) => progress.change(move |progress| progress.name.clone_from(&name)),
        ChallengeAction::ForgetPack(index) if (1..course.packs.len()).contains(&index) => {
            let (pack, now) = (course.packs.remove(index), platform::milliseconds_since_1970());
            stored.change(move |stored| stored.forget(&pack.id, now));
            course.open_suggestion(0, progress, editor)?;
        }
        ChallengeAction::ForgetPack(_) => {}
    }
    Ok(())
}
