//! Parses and writes links into the game, which are what follows the `#` in its address. `docs/web.md` describes them.

use std::{collections::HashMap, fmt, str::FromStr};

use bevy::prelude::*;
use vivarium_core::Document;
use vivarium_i18n::tr;
use vivarium_learn::{Pack, PackError, ProblemSet, SetError};

use crate::model::Scene;

const VERSION: u64 = 1;
const SCENES: [(&str, Scene); 5] = [
    ("play", Scene::Play),
    ("create", Scene::Builder),
    ("editor", Scene::Editor),
    ("quiz", Scene::Quiz),
    ("challenges", Scene::Challenges),
];

/// The fields that a link can start with.
const FIELDS: [&str; 9] = ["v=", "pattern=", "embed=", "scene=", "challenge=", "set=", "pack=", "packdata=", "result="];
/// The fields whose codes are long enough for mail to break across lines. Their decoders find where they end.
const LONG_FIELDS: [&str; 4] = ["pattern=", "embed=", "packdata=", "result="];
/// A longer text is not searched for a link. This much is small enough to try as a pattern within a frame.
const LONGEST_MESSAGE: usize = 64 << 10;
const MEMORY_TO_TRY: u64 = 16 << 20;

#[derive(Clone, PartialEq)]
pub(crate) enum Link {
    Scene(Scene),
    Challenge {
        pack: String,
        id: String,
    },
    Set(ProblemSet),
    /// A pattern, as its encoded text.
    Pattern(String),
    /// A pattern that is to be shown alone, if the game starts with this link.
    Embed(String),
    /// A whole pack, as its encoded text.
    Pack(String),
    /// A pupil's result, as its code.
    Result(String),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum LinkError {
    #[error("{}", tr!("files-link-newer", version = .0))]
    Newer(String),
    #[error("{}", tr!("files-link-no-scene", name = .0))]
    NoSuchScene(String),
    #[error(transparent)]
    Set(#[from] SetError),
    #[error("{}", tr!("files-link-empty"))]
    Empty,
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(address: &str) -> Result<Self, LinkError> {
        let fragment = fragment_in(address).ok_or(LinkError::Empty)?.replace("&amp;", "&");
        // A field that comes again belongs to a later link.
        let pairs: Vec<_> = form_urlencoded::parse(fragment.as_bytes()).collect();
        let fields: HashMap<_, _> = pairs.into_iter().rev().collect();
        // Mail and chat programs include a sentence's final punctuation in the link.
        let field = |name: &str| fields.get(name).map(|value| value.trim().trim_end_matches(['.', ',', ')']));
        if let Some(version) = field("v").filter(|version| version.parse() != Ok(VERSION)) {
            Err(LinkError::Newer(version.into()))
        } else if let Some(code) = field("pattern") {
            Ok(Self::Pattern(code.into()))
        } else if let Some(code) = field("embed") {
            Ok(Self::Embed(code.into()))
        } else if let Some(code) = field("packdata") {
            Ok(Self::Pack(code.into()))
        } else if let Some(code) = field("result") {
            Ok(Self::Result(code.into()))
        } else if let Some(code) = field("set") {
            Ok(Self::Set(code.parse()?))
        } else if let Some(id) = fields.get("challenge") {
            let pack = fields.get("pack").map_or(Pack::built_in().id.clone(), ToString::to_string);
            Ok(Self::Challenge { pack, id: id.to_string() })
        } else {
            let name = field("scene").ok_or(LinkError::Empty)?;
            let scene = SCENES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
            scene.map(|&(_, scene)| Self::Scene(scene)).ok_or_else(|| LinkError::NoSuchScene(name.into()))
        }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = form_urlencoded::Serializer::new(String::new());
        match self {
            Self::Scene(scene) => {
                fields.extend_pairs(SCENES.iter().filter(|it| it.1 == *scene).map(|it| ("scene", it.0)))
            }
            Self::Challenge { pack, id } if *pack == Pack::built_in().id => fields.append_pair("challenge", id),
            Self::Challenge { pack, id } => fields.append_pair("pack", pack).append_pair("challenge", id),
            Self::Pattern(code) => fields.append_pair("pattern", code),
            Self::Embed(code) => fields.append_pair("embed", code),
            Self::Pack(code) => fields.append_pair("packdata", code),
            Self::Result(code) => fields.append_pair("result", code),
            Self::Set(set) => fields.append_pair("set", &set.to_string()),
        };
        write!(f, "#v={VERSION}&{}", fields.finish())
    }
}

/// Returns a link's address. With no site it is only the fragment, which the game itself can still follow.
pub(crate) fn address(site: Option<&str>, link: Link) -> String {
    format!("{}{link}", site.unwrap_or_default())
}

/// Returns the link to a pack's first challenge, which holds the whole pack unless that is the game's own.
pub(crate) fn of_pack(pack: &Pack) -> Result<Link, PackError> {
    if pack.id == Pack::built_in().id { Ok(Link::Scene(Scene::Challenges)) } else { pack.link_code().map(Link::Pack) }
}

/// Returns the HTML that shows a pattern in another page.
pub(crate) fn to_frame(site: &str, code: String) -> String {
    let source = address(Some(site), Link::Embed(code)).replace('&', "&amp;").replace('"', "&quot;");
    let style = "width: 100%; max-width: 640px; height: 420px; border: 0";
    format!(r#"<iframe src="{source}" title="Vivarium" loading="lazy" style="{style}"></iframe>"#)
}

/// Returns the offset of the first link's `#`.
fn find_in(text: &str) -> Option<usize> {
    text.match_indices('#').map(|(at, _)| at).find(|&at| FIELDS.iter().any(|it| text[at + 1..].starts_with(it)))
}

/// Returns what follows a link's `#`, without the brackets or the sentence round it.
fn fragment_in(text: &str) -> Option<&str> {
    let text = text.trim();
    let ends_link = |c: char| c.is_whitespace() || "<>\"`]".contains(c);
    let start = find_in(text).or_else(|| text.find('#'))? + 1;
    let word = text[start..].split(ends_link).next()?;
    let starts_field = |field: &&str| word.split(['&', ';']).any(|part| part.starts_with(field));
    Some(if LONG_FIELDS.iter().any(starts_field) {
        &text[start..]
    } else if text.contains(ends_link) || text.starts_with(['(', '\'']) {
        word.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', '\'', '*', '’', '”', '»'])
    } else {
        word
    })
}

/// Returns whether pasted text is, or contains, a link into the game, valid or not. A pattern that cites one is not.
pub(crate) fn is_in(text: &str) -> bool {
    let text = text.trim();
    let Some(before) = Some(text).filter(|text| text.len() <= LONGEST_MESSAGE).and_then(find_in).map(|at| &text[..at])
    else {
        return false;
    };
    let is_comment = before.rsplit(['\n', '\r']).next().is_some_and(|line| line.trim_start().starts_with(['#', '!']));
    let is_pattern = || Document::read(text.as_bytes(), &default(), MEMORY_TO_TRY).is_ok();
    !is_comment && !text.starts_with('{') && (!before.contains(char::is_whitespace) || !is_pattern())
}
