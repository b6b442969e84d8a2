//! Several patterns to choose among: those of a folder, a zip or a pasted post. Each is read when it comes into sight.

use std::path::{Path, PathBuf};
use std::{borrow::Cow, io};

use bevy::prelude::*;
use vivarium_core::{Blob, Format, formats};
use vivarium_session::jobs::{Contents, Opened};

use super::{Files, import::ImportContext};
use crate::platform::{JobRunner, Pending, Storage};
use crate::prelude::*;

/// A longer text is not searched for more patterns within a frame. Its preview still says if it has more.
const LONGEST_POST: usize = 1 << 20;
const MOST_RULE_FILES: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_patterns.before(Stage::Dispatch).run_if(in_state(Scene::Play)));
}

#[derive(Default)]
pub(crate) struct Browser {
    /// What the patterns came from.
    pub source: String,
    pub patterns: Vec<Listed>,
    /// The indices of the patterns that are on screen, which are read in this order.
    pub wanted: Vec<usize>,
    listing: Option<Pending<Vec<PathBuf>>>,
    /// The rule files that came with the patterns, and those of them that are still being fetched.
    pub(super) rules: Vec<(String, Blob)>,
    coming_rules: Vec<(String, Pending<io::Result<Blob>>)>,
    /// The pattern that is being read, and its file while that is being fetched.
    reading: Option<(usize, Option<Pending<io::Result<Blob>>>)>,
    job: JobRunner<Opened>,
}

pub(crate) struct Listed {
    pub name: String,
    pub(super) origin: Origin,
    /// What the file holds, without its cells.
    pub preview: Option<Result<Opened, SessionError>>,
}

/// Where a pattern file is.
#[derive(Clone)]
pub(super) enum Origin {
    Path(PathBuf),
    Bytes(Blob),
    /// A zip, and the pattern's path in it.
    Member(Blob, String),
}

impl Origin {
    pub fn fetch(&self, storage: &Storage) -> Pending<io::Result<Blob>> {
        match self {
            Self::Path(path) => storage.fetch_file(path.clone()),
            Self::Bytes(file) | Self::Member(file, _) => Pending::ready(Ok(file.clone())),
        }
    }
}

impl Browser {
    fn new(source: &str, patterns: impl Iterator<Item = (String, Origin)>) -> Self {
        let patterns = patterns.map(|(name, origin)| Listed { name, origin, preview: None }).collect();
        Self { source: source.into(), patterns, ..default() }
    }

    pub(super) fn listing(source: String, listing: Option<Pending<Vec<PathBuf>>>) -> Self {
        Self { source, listing, ..default() }
    }

    /// Lists the patterns among a folder's files.
    pub(super) fn of_folder(source: &str, paths: Vec<PathBuf>, storage: &Storage) -> Self {
        let has = |path: &Path, extension: &str| {
            let name = path.to_string_lossy().to_lowercase();
            name.trim_end_matches(".gz").rsplit_once('.').is_some_and(|(_, own)| own == extension)
        };
        let rules = paths.iter().filter(|path| has(path, "rule")).take(MOST_RULE_FILES);
        let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into();
        let coming_rules = rules.map(|path| (stem(path), storage.fetch_file(path.clone()))).collect();
        let extensions = Format::EXTENSIONS.map(|(extension, _)| extension).into_iter().chain(["mcl", "zip"]);
        let patterns = paths.into_iter().filter(|path| extensions.clone().any(|extension| has(path, extension)));
        let named = |path: PathBuf| {
            let inside: PathBuf = path.iter().skip_while(|part| *part != source).skip(1).collect();
            let name =
                if inside.as_os_str().is_empty() { path.file_name().unwrap_or_default() } else { inside.as_os_str() };
            (name.to_string_lossy().into(), Origin::Path(path))
        };
        Self { coming_rules, ..Self::new(source, patterns.map(named)) }
    }

    /// Lists the patterns in a file, if it is a zip or a post that has more than one.
    pub(super) fn of_file(source: &str, file: &Blob) -> Option<Self> {
        let browser = match formats::zip_members(file) {
            Some(members) => Self::new(
                source,
                members.ok()?.into_iter().map(|path| (path.clone(), Origin::Member(file.clone(), path))),
            ),
            None => {
                let text = post_in(file)?;
                let patterns = formats::patterns_in(&text).into_iter().zip(1_u32..);
                let patterns = patterns
                    .map(|(text, number)| (tr!("files-pattern-number", number), Origin::Bytes(text.as_bytes().into())));
                Self { rules: rules_in_post(file), ..Self::new(source, patterns) }
            }
        };
        (browser.patterns.len() > 1).then_some(browser)
    }

    /// Returns whether the folder's files are still being listed.
    pub fn is_listing(&self) -> bool {
        self.listing.is_some() || !self.coming_rules.is_empty()
    }

    pub fn is_busy(&self) -> bool {
        self.is_listing() || self.reading.is_some() || self.next_to_read().is_some()
    }

    fn next_to_read(&self) -> Option<usize> {
        self.wanted.iter().copied().find(|&index| self.patterns.get(index).is_some_and(|it| it.preview.is_none()))
    }

    fn go_on(&mut self, context: &ImportContext) {
        if let Some(paths) = Pending::finish(&mut self.listing) {
            *self = Self::of_folder(&self.source, paths, &context.storage);
        }
        let fetched = Pending::finish_each(&mut self.coming_rules);
        self.rules.extend(fetched.into_iter().filter_map(|(name, file)| Some((name, file.ok()?))));
        if self.reading.is_none() && !self.is_listing() {
            self.reading =
                self.next_to_read().map(|index| (index, Some(self.patterns[index].origin.fetch(&context.storage))));
        }
        let Some((index, fetching)) = &mut self.reading else { return };
        let listed = &mut self.patterns[*index];
        match Pending::finish(fetching) {
            Some(Ok(file)) => self.job.start(context.job(file, &listed.origin, &self.rules), context.memory()),
            Some(Err(error)) => listed.preview = Some(Err(error.into())),
            None => listed.preview = self.job.take().map(|outcome| outcome.map(without_cells)),
        }
        if listed.preview.is_some() {
            self.reading = None;
        }
    }
}

pub(super) fn post_in(file: &[u8]) -> Option<Cow<'_, str>> {
    (file.len() <= LONGEST_POST).then(|| encoding_rs::UTF_8.decode(file).0)
}

/// Returns the names and texts of the rule files that are quoted in a post.
pub(super) fn rules_in_post(file: &[u8]) -> Vec<(String, Blob)> {
    let text = post_in(file).unwrap_or_default();
    formats::rule_files_in(&text).into_iter().map(|(name, file)| (name.into(), file.as_bytes().into())).collect()
}

/// Returns the pattern alone, if a post gives a rule file first. A pattern file can have one only at its end.
pub(super) fn pattern_after_rule(file: &[u8]) -> Option<Blob> {
    let text = post_in(file)?;
    let before = text.find("@RULE")?;
    let pattern = *formats::patterns_in(&text).first()?;
    (text.find(pattern)? > before).then(|| pattern.as_bytes().into())
}

/// Drops a pattern's cells, since hundreds may be browsed.
fn without_cells(opened: Opened) -> Opened {
    Opened { contents: Contents::Stamp(Stamp::of_cells([], Lattice::Square).0), ..opened }
}

fn read_patterns(mut files: ResMut<Files>, context: ImportContext, mut redraw: Redraw) {
    if let Some(browser) = files.browser.as_mut().filter(|browser| browser.is_busy()) {
        browser.go_on(&context);
        redraw.request();
    }
}
