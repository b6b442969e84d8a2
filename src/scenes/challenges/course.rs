//! The packs that can be played, and the choice of which challenge is open.

use std::sync::Arc;

use bevy::prelude::Resource;
use vivarium_i18n::Language;
use vivarium_learn::{Date, Pack, PackDraft, daily_pack};
use vivarium_session::records::{Packs, Progress};

use super::attempt::Attempt;
use crate::{files::link::Link, scenes::prelude::*};

#[derive(Resource, Default)]
pub(crate) struct Course {
    /// The built-in pack, then those that have been opened. Empty before the first visit.
    pub(super) packs: Vec<Arc<Pack>>,
    pub(super) attempt: Option<Attempt>,
    /// Counts the challenges opened, so that the panel knows a new one.
    pub(super) serial: u64,
    /// The language that the attempt was opened in.
    language: Language,
}

/// Returns the challenge to play next: the first unsolved one after the furthest solved, or else any unsolved one, or
/// else one whose star is still to earn.
pub(super) fn suggestion(pack: &Pack, progress: &Progress) -> Option<usize> {
    let answers = Vec::from_iter(pack.challenges().map(|(_, it)| (it, progress.solution(pack, it))));
    let after_furthest = answers.iter().rposition(|(_, answer)| answer.is_some()).map_or(0, |index| index + 1);
    let lacks_star = || {
        answers.iter().position(|(it, answer)| it.best_known().is_some() && answer.is_some_and(|a| !it.matches_best(a)))
    };
    (after_furthest < answers.len())
        .then_some(after_furthest)
        .or_else(|| answers.iter().position(|(_, answer)| answer.is_none()))
        .or_else(lacks_star)
}

impl Course {
    pub fn link(&self) -> Option<Link> {
        let attempt = self.attempt.as_ref()?;
        if attempt.trial_of.is_some() {
            return Some(Link::Scene(Scene::Editor));
        }
        Some(Link::Challenge { pack: attempt.pack.id.clone(), id: attempt.challenge().id.clone() })
    }

    pub(super) fn find(
        &mut self,
        pack_id: &str,
        id: &str,
        progress: &Progress,
        editor: &mut Editor,
    ) -> Result<(), Busy> {
        if pack_id == Pack::DAILY_ID {
            match id.parse() {
                Ok(date) => self.open_daily(date, progress, editor)?,
                Err(error) => editor.notice.warn(tr!("scene-link-refused", cause = error.to_string())),
            }
            return Ok(());
        }
        let Some(pack) = self.packs.iter().position(|pack| pack.id == pack_id) else {
            editor.notice.warn(tr!("course-link-lacks-pack", pack_id));
            return Ok(());
        };
        let found = self.packs[pack].challenges().position(|(_, challenge)| challenge.id == id);
        match found {
            Some(index) => self.open(pack, index, progress, editor)?,
            None => editor.notice.warn(tr!("course-link-lacks-challenge", id)),
        }
        Ok(())
    }

    /// Loads the stored packs. Those that are already loaded keep their places.
    pub(super) fn load_packs(&mut self, stored: &Packs, notice: &mut Notice) {
        self.packs.retain(|pack| stored.packs.get(&pack.id) == Some(&pack.text));
        self.packs.insert(0, Pack::built_in().clone());
        for (id, text) in &stored.packs {
            if self.packs.iter().any(|pack| pack.id == *id) {
                continue;
            }
            match Pack::read(text.as_bytes()) {
                Ok(pack) => self.packs.push(Arc::new(pack)),
                Err(error) => notice.alert(tr!("course-saved-pack-refused", id, cause = error.to_string())),
            }
        }
    }

    pub(super) fn open_next(&mut self, progress: &Progress, editor: &mut Editor) -> Result<(), Busy> {
        let Some(attempt) = &self.attempt else { return Ok(()) };
        let pack = self.packs.iter().position(|pack| Arc::ptr_eq(pack, &attempt.pack));
        match pack.zip(attempt.following()) {
            Some((pack, index)) => self.open(pack, index, progress, editor),
            None => self.open_suggestion(pack.unwrap_or(0), progress, editor),
        }
    }

    pub(super) fn open_suggestion(
        &mut self,
        pack: usize,
        progress: &Progress,
        editor: &mut Editor,
    ) -> Result<(), Busy> {
        self.open(pack, suggestion(&self.packs[pack], progress).unwrap_or(0), progress, editor)
    }

    pub(super) fn open_trial(
        &mut self,
        draft: &PackDraft,
        id: &str,
        progress: &Progress,
        editor: &mut Editor,
    ) -> Result<(), Busy> {
        match draft.trial(id) {
            Ok(pack) => {
                let last = pack.challenges().count() - 1;
                let attempt =
                    Attempt::new(&pack.into(), last).map(|it| Attempt { trial_of: Some(draft.id.clone()), ..it });
                self.begin(attempt, progress, editor)?;
            }
            Err(cause) => editor.notice.warn(text::capitalised(&cause)),
        }
        Ok(())
    }

    pub fn end_trial(&mut self) {
        self.attempt.take_if(|attempt| attempt.trial_of.is_some());
    }

    /// Opens the game's own challenge again, since its words have changed with the language.
    pub(super) fn follow_language(&mut self, progress: &Progress, editor: &mut Editor) -> Result<(), Busy> {
        let is_own = |attempt: &&Attempt| [Pack::DAILY_ID, &Pack::built_in().id].contains(&attempt.pack.id.as_str());
        let Some(attempt) = self.attempt.as_ref().filter(is_own).filter(|_| self.language != Language::current())
        else {
            return Ok(());
        };
        let (pack, id) = (attempt.pack.id.clone(), attempt.challenge().id.clone());
        self.find(&pack, &id, progress, editor)
    }

    pub(super) fn open_daily(&mut self, date: Date, progress: &Progress, editor: &mut Editor) -> Result<(), Busy> {
        self.begin(Attempt::new(&daily_pack(date).into(), 0), progress, editor)
    }

    pub(super) fn open(
        &mut self,
        pack: usize,
        index: usize,
        progress: &Progress,
        editor: &mut Editor,
    ) -> Result<(), Busy> {
        self.begin(self.packs.get(pack).and_then(|pack| Attempt::new(pack, index)), progress, editor)
    }

    fn begin(&mut self, attempt: Option<Attempt>, progress: &Progress, editor: &mut Editor) -> Result<(), Busy> {
        if let Some(mut attempt) = attempt {
            attempt.begin(editor, progress)?;
            self.attempt = Some(attempt);
            self.serial += 1;
            self.language = Language::current();
        }
        Ok(())
    }
}
