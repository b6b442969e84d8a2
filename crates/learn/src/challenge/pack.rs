//! Reads a pack of challenges from RON, and says where a broken one is wrong.

use std::fmt;

use ron::extensions::Extensions;
use serde::Deserialize;
use vivarium_i18n::tr;

use super::{Challenge, form::ChallengeText, typo};

pub(super) const VERSION: u32 = 2;
pub(super) const MOST_BYTES: usize = 1 << 20;
const MOST_CHALLENGES: usize = 200;
const BUILT_IN_ID: &str = "vivarium";

#[derive(Clone, Debug)]
pub struct Pack {
    /// The id that the player's progress is stored under.
    pub id: String,
    pub title: String,
    /// There is at least one chapter, and each has at least one challenge.
    pub chapters: Vec<Chapter>,
    pub text: String,
}

/// Packs are equal if they were read from the same text, whatever language they are shown in.
impl PartialEq for Pack {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

#[derive(Clone, Debug)]
pub struct Chapter {
    pub title: String,
    /// One short sentence for the map of chapters. It can be empty.
    pub summary: String,
    pub challenges: Vec<Challenge>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackError {
    pub(super) line: Option<usize>,
    pub(crate) cause: String,
}

impl fmt::Display for PackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => f.write_str(&tr!("packfile-on-line", line = line.to_string(), cause = self.cause)),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for PackError {}

#[derive(Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
pub(crate) struct PackText {
    pub version: u32,
    pub id: String,
    pub title: String,
    pub chapters: Vec<ChapterText>,
}

#[derive(Deserialize)]
#[serde(rename = "Chapter", deny_unknown_fields)]
pub(crate) struct ChapterText {
    pub title: String,
    pub summary: Option<String>,
    pub challenges: Vec<ChallengeText>,
}

impl Pack {
    /// The id that the daily puzzles' progress is stored under.
    pub const DAILY_ID: &str = "vivarium-daily";
    /// The id of the pack in which a draft is tried out.
    pub const TRIAL_ID: &str = "vivarium-trial";

    pub(crate) fn is_reserved(id: &str) -> bool {
        [BUILT_IN_ID, Self::DAILY_ID, Self::TRIAL_ID].contains(&id)
    }

    /// Reads a pack and checks its form. [`Challenge::verify`] checks that each challenge can be played.
    pub fn read(bytes: &[u8]) -> Result<Self, PackError> {
        let refuse = |line, cause: &str| PackError { line, cause: cause.into() };
        if bytes.len() > MOST_BYTES {
            return Err(refuse(None, tr!("packfile-too-large")));
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        if text.contains('\0') {
            return Err(refuse(None, tr!("packfile-not-text")));
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let raw = parse(&text)?;
        let count: usize = raw.chapters.iter().map(|chapter| chapter.challenges.len()).sum();
        if !(1..=MOST_CHALLENGES).contains(&count) {
            return Err(refuse(line_of(&text, "chapters", "", 0), tr!("packfile-challenge-count")));
        }
        let mut pack = Self { id: raw.id, title: raw.title, chapters: Vec::new(), text };
        for ChapterText { title, summary, challenges } in raw.chapters {
            if challenges.is_empty() {
                return Err(refuse(line_of(&pack.text, "title", &title, 0), tr!("packfile-empty-chapter")));
            } else if raw.version == 1 && summary.is_some() {
                return Err(refuse(
                    line_of(&pack.text, "summary", "", 0),
                    &tr!("packfile-needs-version-2", field = "summary"),
                ));
            }
            let chapter = pack.chapters.len();
            pack.chapters.push(Chapter { title, summary: summary.unwrap_or_default(), challenges: Vec::new() });
            for challenge in challenges {
                let is_repeat = pack.challenge(&challenge.id).is_some();
                let earlier = usize::from(is_repeat) + usize::from(challenge.id == pack.id);
                let line = line_of(&pack.text, "id", &challenge.id, earlier).unwrap_or(1);
                let id = challenge.id.clone();
                let checked = match challenge.version_2_field().filter(|_| raw.version == 1) {
                    _ if is_repeat => Err(tr!("packfile-repeated-id").into()),
                    Some(field) => Err(tr!("packfile-needs-version-2", field)),
                    None => challenge.checked(line).and_then(|it| pack.check_parts(&it).map(|()| it)),
                };
                let checked = checked.map_err(|cause| refuse(Some(line), &tr!("packfile-in-challenge", id, cause)))?;
                pack.chapters[chapter].challenges.push(checked);
            }
        }
        Ok(pack)
    }

    /// Reads a user's pack, which cannot have an id that the game's own progress is stored under.
    pub fn read_own(bytes: &[u8]) -> Result<Self, PackError> {
        let pack = Self::read(bytes)?;
        pack.check_own().map(|()| pack)
    }

    pub(super) fn check_own(&self) -> Result<(), PackError> {
        if Self::is_reserved(&self.id) {
            let cause = tr!("packfile-reserved-id", id = self.id);
            return Err(PackError { line: line_of(&self.text, "id", &self.id, 0), cause });
        }
        Ok(())
    }

    /// Checks that the parts offered by the next challenge come from those read so far.
    fn check_parts(&self, next: &Challenge) -> Result<(), String> {
        next.parts.iter().try_for_each(|id| match self.challenge(id) {
            None => Err(tr!("packfile-parts-unknown", id)),
            Some(source) if source.part.is_none() => Err(tr!("packfile-parts-no-part", id)),
            Some(source) if (&source.rule, source.draws) != (&next.rule, next.draws) => {
                Err(tr!("packfile-parts-other-rule", id))
            }
            Some(_) => Ok(()),
        })
    }

    pub fn challenge(&self, id: &str) -> Option<&Challenge> {
        self.challenges().map(|(_, challenge)| challenge).find(|challenge| challenge.id == id)
    }

    /// Iterates over the challenges in order, each with its chapter.
    pub fn challenges(&self) -> impl Iterator<Item = (&Chapter, &Challenge)> {
        self.chapters.iter().flat_map(|chapter| chapter.challenges.iter().map(move |challenge| (chapter, challenge)))
    }
}

pub(super) fn parse(text: &str) -> Result<PackText, PackError> {
    #[derive(Deserialize)]
    #[serde(rename = "Pack")]
    struct VersionOnly {
        version: u32,
    }
    let ron = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let pack = ron.from_str::<PackText>(text);
    // A newer pack may not parse, and its version is the more useful thing to say.
    let version =
        pack.as_ref().map(|pack| pack.version).ok().or_else(|| Some(ron.from_str::<VersionOnly>(text).ok()?.version));
    if let Some(version) = version.filter(|version| !(1..=VERSION).contains(version)) {
        let cause = tr!("packfile-newer", version = version.to_string(), latest = VERSION);
        return Err(PackError { line: line_of(text, "version", "", 0), cause });
    }
    pack.map_err(|error| typo::explain(text, &error))
}

/// Returns the line of a field that has the given text as its value, or any value if that is empty.
fn line_of(text: &str, field: &str, value: &str, skip: usize) -> Option<usize> {
    let quoted = if value.is_empty() { String::new() } else { format!("\"{value}\"") };
    let has_value =
        |rest: &str| rest.trim_start().strip_prefix(':').is_some_and(|it| it.trim_start().starts_with(&quoted));
    let (at, _) = text.match_indices(field).filter(|(at, _)| has_value(&text[at + field.len()..])).nth(skip)?;
    Some(text[..at].matches('\n').count() + 1)
}
