//! A pack as the editor holds it, and the ways to arrange it.
//!
//! An edit may be made again on another copy of the pack, so each names things by id, and does nothing if one is gone.

use serde::{Deserialize, Serialize};
use vivarium_i18n::tr;

use super::ChallengeDraft;
use crate::dice::StableRng;

const ID_LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyz0123456789";
/// Enough that the packs of a whole school do not share an id.
const PACK_ID_LENGTH: usize = 8;
const CHALLENGE_ID_LENGTH: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackDraft {
    pub id: String,
    pub title: String,
    pub chapters: Vec<ChapterDraft>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChapterDraft {
    pub title: String,
    pub summary: String,
    pub challenges: Vec<ChallengeDraft>,
}

impl ChapterDraft {
    fn new(number: usize, challenges: Vec<ChallengeDraft>) -> Self {
        Self { title: tr!("draft-chapter-title", number), summary: String::new(), challenges }
    }
}

impl PackDraft {
    /// Makes a pack of one new challenge.
    pub fn new(seed: u64) -> Self {
        let mut dice = StableRng::new(seed);
        let id = random_id(&mut dice, PACK_ID_LENGTH);
        Self::holding(
            id,
            tr!("draft-pack-title").into(),
            ChallengeDraft::new(random_id(&mut dice, CHALLENGE_ID_LENGTH)),
        )
    }

    /// Makes a pack of one given challenge.
    pub fn holding(id: String, title: String, challenge: ChallengeDraft) -> Self {
        Self { id, title, chapters: vec![ChapterDraft::new(1, vec![challenge])] }
    }

    pub fn challenges(&self) -> impl Iterator<Item = &ChallengeDraft> {
        self.chapters.iter().flat_map(|chapter| &chapter.challenges)
    }

    pub fn challenge(&self, id: &str) -> Option<&ChallengeDraft> {
        self.challenges().find(|challenge| challenge.id == id)
    }

    pub fn challenge_mut(&mut self, id: &str) -> Option<&mut ChallengeDraft> {
        self.place_of(id).map(|(chapter, at)| &mut self.chapters[chapter].challenges[at])
    }

    pub fn chapter_of_mut(&mut self, id: &str) -> Option<&mut ChapterDraft> {
        self.place_of(id).map(|(chapter, _)| &mut self.chapters[chapter])
    }

    /// Returns an id that none of the challenges has.
    pub fn fresh_id(&self, seed: u64) -> String {
        let mut dice = StableRng::new(seed);
        loop {
            let id = random_id(&mut dice, CHALLENGE_ID_LENGTH);
            if self.challenge(&id).is_none() {
                return id;
            }
        }
    }

    /// Adds a new challenge after another, unless its id is taken.
    pub fn add_challenge(&mut self, after: &str, id: String) {
        self.insert(after, ChallengeDraft::new(id));
    }

    /// Adds a copy of a challenge after it, unless the new id is taken.
    pub fn duplicate(&mut self, id: &str, new_id: String) {
        if let Some(original) = self.challenge(id) {
            self.insert(id, ChallengeDraft { id: new_id, ..original.clone() });
        }
    }

    /// Takes out a challenge, unless it is the only one.
    pub fn remove(&mut self, id: &str) -> Option<ChallengeDraft> {
        let (chapter, at) = self.place_of(id).filter(|_| self.challenges().count() > 1)?;
        let challenge = self.chapters[chapter].challenges.remove(at);
        self.drop_empty_chapters();
        Some(challenge)
    }

    /// Moves a challenge one place later if `by` is positive, or earlier. At a chapter's end, it joins the next one.
    pub fn shift(&mut self, id: &str, by: isize) {
        let Some((chapter, at)) = self.place_of(id) else { return };
        let beside = |index: usize, count| index.checked_add_signed(by.signum()).filter(|&index| index < count);
        if let Some(other) = beside(at, self.chapters[chapter].challenges.len()) {
            self.chapters[chapter].challenges.swap(at, other);
        } else if let Some(other) = beside(chapter, self.chapters.len()) {
            let challenge = self.chapters[chapter].challenges.remove(at);
            let challenges = &mut self.chapters[other].challenges;
            challenges.insert(if by > 0 { 0 } else { challenges.len() }, challenge);
            self.drop_empty_chapters();
        }
    }

    /// Splits a chapter in two, so that this challenge is the first of the second.
    pub fn start_chapter_at(&mut self, id: &str) {
        if let Some((chapter, at @ 1..)) = self.place_of(id) {
            let rest = self.chapters[chapter].challenges.split_off(at);
            self.chapters.insert(chapter + 1, ChapterDraft::new(chapter + 2, rest));
        }
    }

    /// Joins this challenge's chapter to the one before.
    pub fn join_chapter_at(&mut self, id: &str) {
        if let Some((chapter @ 1.., _)) = self.place_of(id) {
            let joined = self.chapters.remove(chapter);
            self.chapters[chapter - 1].challenges.extend(joined.challenges);
        }
    }

    fn insert(&mut self, after: &str, challenge: ChallengeDraft) {
        if let Some((chapter, at)) = self.place_of(after).filter(|_| self.challenge(&challenge.id).is_none()) {
            self.chapters[chapter].challenges.insert(at + 1, challenge);
        }
    }

    fn drop_empty_chapters(&mut self) {
        self.chapters.retain(|chapter| !chapter.challenges.is_empty());
    }

    /// Returns the index of a challenge's chapter, and its index there.
    fn place_of(&self, id: &str) -> Option<(usize, usize)> {
        let mut chapters = self.chapters.iter().enumerate();
        chapters.find_map(|(index, chapter)| Some((index, chapter.challenges.iter().position(|it| it.id == id)?)))
    }
}

fn random_id(dice: &mut StableRng, length: usize) -> String {
    (0..length).map(|_| char::from(*dice.pick(ID_LETTERS))).collect()
}
