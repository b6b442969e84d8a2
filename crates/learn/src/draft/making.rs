//! Makes a pack of a draft, or says what its author has yet to do.

use vivarium_core::text::capitalised;
use vivarium_i18n::tr;

use super::wording::{or_else, unless_blank};
use super::{ChallengeDraft, PackDraft, TaskKind};
use crate::challenge::{ChallengeText, ChapterText, PackText, ShotFault};
use crate::{Answer, Challenge, Pack, PackError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// It cannot be a challenge yet. The text says what to do about that.
    Broken(String),
    /// Its author has not solved it as it now is.
    Unsolved,
    Ready,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Unfinished {
    /// The id of the first challenge that is not ready, unless the fault is the whole pack's.
    pub challenge: Option<String>,
    pub cause: String,
}

impl PackDraft {
    /// Checks one challenge, which means running its board.
    pub fn status(&self, id: &str) -> Status {
        self.challenge(id).map_or_else(|| Status::Broken(tr!("draft-gone").into()), ChallengeDraft::status)
    }

    /// Writes the pack, reads it back as a player's game would, and verifies it.
    pub fn to_pack(&self) -> Result<Pack, Unfinished> {
        self.verified().map_err(|cause| {
            let unfinished = |draft: &ChallengeDraft| {
                let cause = match draft.status() {
                    Status::Broken(cause) => cause,
                    Status::Unsolved => tr!("draft-unsolved").into(),
                    Status::Ready => return None,
                };
                Some(Unfinished { challenge: Some(draft.id.clone()), cause })
            };
            self.challenges().find_map(unfinished).unwrap_or(Unfinished { challenge: None, cause })
        })
    }

    /// Returns a pack for trying out a challenge, which comes last, after those whose parts it offers.
    ///
    /// Its boards have no margins. A challenge that is not yet solved has no cells as its solution.
    pub fn trial(&self, id: &str) -> Result<Pack, String> {
        let (draft, mut challenges) = (self.challenge(id).ok_or(tr!("draft-gone"))?, Vec::new());
        let parts = self.parts_of(draft);
        for source in self.challenges().filter(|source| parts.contains(&source.id)) {
            let form = source.trial_form();
            challenges.push(form.map_err(|cause| tr!("draft-part-broken", title = source.shown_title(), cause))?);
        }
        challenges.push(ChallengeText { parts, ..draft.trial_form()? });
        let chapter = ChapterText { title: self.shown_title(), summary: None, challenges };
        let text = PackText::new(Pack::TRIAL_ID.into(), self.shown_title(), vec![chapter]).write();
        Pack::read(text.as_bytes()).map_err(as_sentence)
    }

    /// Returns the title that players see.
    pub fn shown_title(&self) -> String {
        or_else(&self.title, || tr!("draft-pack-title").into())
    }

    fn verified(&self) -> Result<Pack, String> {
        let form = |draft: &ChallengeDraft| {
            draft.form(draft.widest_margin()).map(|form| ChallengeText { parts: self.parts_of(draft), ..form })
        };
        let mut chapters = Vec::new();
        for chapter in self.chapters.iter().filter(|chapter| !chapter.challenges.is_empty()) {
            chapters.push(ChapterText {
                title: or_else(&chapter.title, || tr!("draft-chapter-title", number = chapters.len() + 1)),
                summary: unless_blank(&chapter.summary),
                challenges: chapter.challenges.iter().map(form).collect::<Result<_, _>>()?,
            });
        }
        let text = PackText::new(self.id.clone(), self.shown_title(), chapters).write();
        let pack = Pack::read_own(text.as_bytes()).map_err(as_sentence)?;
        pack.challenges().try_for_each(|(_, challenge)| challenge.verify()).map_err(as_sentence)?;
        Ok(pack)
    }

    /// Returns those of a challenge's parts that it can offer from where it now is.
    fn parts_of(&self, draft: &ChallengeDraft) -> Vec<String> {
        let suits = |source: &ChallengeDraft| {
            source.part_name().is_some() && (&source.rule, source.drawn_state()) == (&draft.rule, draft.drawn_state())
        };
        let is_offered = |id: &&String| {
            self.challenges()
                .take_while(|source| source.id != draft.id)
                .any(|source| source.id == **id && suits(source))
        };
        draft.parts.iter().filter(|_| draft.task.builds() && !draft.fires()).filter(is_offered).cloned().collect()
    }
}

fn as_sentence(error: PackError) -> String {
    format!("{}.", capitalised(&error.cause))
}

impl ChallengeDraft {
    fn status(&self) -> Status {
        let challenge = match self.playable() {
            Ok(challenge) => challenge,
            Err(cause) => return Status::Broken(cause),
        };
        let broken = |cause: &str| Status::Broken(cause.into());
        match self.task {
            TaskKind::Lifespan if !challenge.has_answer() => broken(tr!("draft-never-dies")),
            _ if !challenge.has_answer() => broken(tr!("draft-never-repeats")),
            task if challenge.passes(&Answer::NO_CELLS) => broken(match task {
                TaskKind::Predict => tr!("draft-nothing-changes"),
                TaskKind::Land => tr!("draft-nothing-lands"),
                _ => tr!("draft-solves-itself"),
            }),
            _ if challenge.accepts(&challenge.solution) => Status::Ready,
            _ => Status::Unsolved,
        }
    }

    /// Returns the challenge on its own, with no margin and no parts on offer.
    pub(super) fn playable(&self) -> Result<Challenge, String> {
        let mut challenge = ChallengeText { fire: false, ..self.form(0)? }.checked(0)?;
        challenge.fire = self.fires();
        if challenge.fire {
            challenge.load_shots().map_err(|fault| match fault {
                ShotFault::NotOneStamp => tr!("draft-fire-one-stamp").into(),
                ShotFault::NoRoom(name) => tr!("draft-fire-no-room", name),
                ShotFault::NotSpaceship(name) => tr!("draft-fire-no-spaceship", name),
            })?;
        }
        Ok(challenge)
    }

    /// Leaves out a solution that no longer passes, which the game would show as a hint.
    fn trial_form(&self) -> Result<ChallengeText, String> {
        let (challenge, mut form) = (self.playable()?, self.form(0)?);
        if !challenge.accepts(&challenge.solution) {
            form.solution = Answer::NO_CELLS;
        }
        Ok(form)
    }
}
