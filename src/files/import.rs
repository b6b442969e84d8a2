//! A pending import: a pattern that is fetched, read and previewed before the player says where it goes.

use std::io;

use bevy::{ecs::system::SystemParam, prelude::*};
use vivarium_core::{Blob, Project};
use vivarium_session::jobs::{Contents, OpenFile, Opened, Place, Reading};
use vivarium_session::records::RuleFiles;

use super::browsing::{Browser, Origin, pattern_after_rule, rules_in_post};
use super::{FileParams, Files, rule_files};
use crate::editing::{BoardMetadata, Editor, HeldStamp};
use crate::platform::{self, JobRunner, Pending, Storage};
use crate::{prelude::*, saved::Saved, settings::Settings, simulation::Board};

/// Where a pattern came from.
#[derive(PartialEq)]
pub(crate) enum Source {
    Link,
    PastedText,
    File(String),
}

impl Source {
    pub fn name(&self) -> &str {
        match self {
            Self::Link => tr!("files-source-link"),
            Self::PastedText => tr!("files-source-text"),
            Self::File(name) => name,
        }
    }

    /// Returns the word that chooses a message's variant.
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Link => "link",
            Self::PastedText => "text",
            Self::File(_) => "file",
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_import.before(Stage::Dispatch).run_if(in_state(Scene::Play)));
}

pub(crate) struct PendingImport {
    /// What to call it until its own name is known.
    pub source: Source,
    pub reading: Reading,
    /// The outcome of the last reading that finished.
    pub outcome: Option<Result<Opened, SessionError>>,
    /// Where the player has said that it goes. It goes there as soon as it is read.
    pub chosen: Option<Place>,
    /// Whether its board is to have a tab of its own.
    pub in_new_tab: bool,
    origin: Origin,
    /// The rule files that came with it.
    rules: Vec<(String, Blob)>,
    fetching: Option<Pending<io::Result<Blob>>>,
    file: Option<Blob>,
    /// Whether the file is to be read, for the first time or in another way.
    is_due: bool,
    job: JobRunner<Opened>,
    /// The import that was refused for its rule, while this one may turn out to be that rule's file.
    refused: Option<Box<Self>>,
}

/// What reading a pattern depends on.
#[derive(SystemParam)]
pub(super) struct ImportContext<'w> {
    board: Res<'w, Board>,
    settings: Res<'w, Saved<Settings>>,
    kept: ResMut<'w, Saved<RuleFiles>>,
    pub storage: Res<'w, Storage>,
}

impl ImportContext<'_> {
    pub fn memory(&self) -> u64 {
        self.settings.memory_bytes()
    }

    pub fn job(&self, file: Blob, origin: &Origin, nearby: &[(String, Blob)]) -> OpenFile {
        let (path, member) = match origin {
            Origin::Path(path) => (Some(path.as_path()), None),
            Origin::Bytes(_) => (None, None),
            Origin::Member(_, member) => (None, Some(member.clone())),
        };
        let status = self.board.status();
        let rules = rule_files::rule_sources(path, nearby, &self.kept, &self.storage);
        let edges = status.topology.edges().unwrap_or_default();
        let longest_side = platform::LONGEST_SIDE;
        OpenFile { file, member, rules, reading: default(), place: None, edges, size: status.size, longest_side }
    }
}

impl PendingImport {
    pub fn is_busy(&self) -> bool {
        self.fetching.is_some() || self.is_due || self.job.is_busy()
    }

    pub fn is_from_link(&self) -> bool {
        self.source == Source::Link
    }

    /// Returns whether it was refused for a rule that a rule file might supply.
    pub fn lacks_its_rule(&self) -> bool {
        matches!(&self.outcome, Some(Err(SessionError::Read(error))) if error.is_about_rule())
    }

    pub fn progress(&self) -> Option<f32> {
        self.job.progress()
    }

    pub(super) fn reread(&mut self, reading: Reading) {
        self.reading = reading;
        self.is_due = self.file.is_some();
    }

    /// Continues the reading, and returns whether it has just finished.
    fn read_on(&mut self, context: &ImportContext) -> bool {
        if let Some(file) = self.file.clone().filter(|_| std::mem::take(&mut self.is_due)) {
            let job =
                OpenFile { reading: self.reading, place: self.chosen, ..context.job(file, &self.origin, &self.rules) };
            self.job.start(job, context.memory());
        }
        let Some(outcome) = self.job.take() else { return false };
        // A link needs no preview, unless there is something to decide.
        let plain = outcome.as_ref().ok().filter(|it| it.overflow.is_none() && it.warnings.is_empty());
        if self.is_from_link() && self.outcome.is_none() {
            self.chosen = plain.map(|opened| opened.place);
        }
        if outcome.is_err() {
            self.chosen = None;
        }
        self.outcome = Some(outcome);
        true
    }
}

impl FileParams<'_> {
    pub(super) fn receive(&mut self, source: Source, origin: Origin, editor: &mut Editor) {
        editor.board.pause();
        let refused = self.files.import.take().filter(PendingImport::lacks_its_rule).map(Box::new);
        self.files.show(None);
        self.files.import = Some(PendingImport {
            in_new_tab: source == Source::Link,
            source,
            reading: Reading::default(),
            outcome: None,
            chosen: None,
            fetching: Some(origin.fetch(&self.storage)),
            origin,
            rules: Vec::new(),
            file: None,
            is_due: false,
            job: JobRunner::default(),
            refused,
        });
    }

    /// Previews one of the patterns that are being browsed. Closing the preview goes back to them.
    pub(super) fn choose_pattern(&mut self, index: usize, editor: &mut Editor) {
        let Some(browser) = self.files.browser.take_if(|browser| index < browser.patterns.len()) else { return };
        let listed = &browser.patterns[index];
        self.receive(Source::File(listed.name.clone()), listed.origin.clone(), editor);
        if let Some(import) = &mut self.files.import {
            import.rules.clone_from(&browser.rules);
        }
        self.files.browser = Some(browser);
    }

    pub(super) fn accept(&mut self, place: Place, editor: &mut Editor) -> Result<(), Busy> {
        let Some(import) = &mut self.files.import else { return Ok(()) };
        if import.is_busy() || !matches!(&import.outcome, Some(Ok(opened)) if opened.place == place) {
            import.chosen = Some(place);
            import.is_due = import.file.is_some();
            return Ok(());
        }
        if import.in_new_tab && place != Place::Stamp {
            self.make_room_for_board(editor)?;
            self.files.import.iter_mut().for_each(|import| import.in_new_tab = false);
        }
        let Some(import @ PendingImport { outcome: Some(Ok(opened)), .. }) = &self.files.import else { return Ok(()) };
        let name: String = opened.notes.name.as_deref().unwrap_or(import.source.name()).chars().take(80).collect();
        let source = if opened.notes.name.is_some() { "file" } else { import.source.keyword() };
        match &opened.contents {
            Contents::Stamp(stamp) => {
                editor.tools.take_up_stamp(HeldStamp::new(name, stamp.clone(), opened.rule.clone()));
                let [own, board] = [&opened.rule, editor.board.rule()].map(|rule| rule.unmarked().unwrap_or(rule));
                if own != board {
                    editor.notice.warn(tr!("files-stamp-rule", own = own.to_string(), board = board.to_string()));
                }
            }
            Contents::Board(project) => {
                self.autosave.save_now(&mut self.boards, editor)?;
                let metadata = BoardMetadata { notes: opened.notes.clone().into(), is_opened: true, ..default() };
                editor.open(Project::clone(project).into(), metadata, opened.live)?;
                let both = |first: String, second: String| tr!("files-two-warnings", first, second);
                match opened.warnings.iter().cloned().reduce(both) {
                    None if import.is_from_link() && !editor.settings.reduced_motion => editor.board.run(),
                    None => editor.notice.inform(tr!("files-opened", source, name)),
                    Some(warnings) => editor.notice.warn(tr!("files-opened-but", source, name, warnings)),
                }
            }
        }
        self.files.put_away();
        Ok(())
    }
}

impl Files {
    /// Takes in the import's file, which may turn out to be a rule file or to hold several patterns.
    fn take_file(&mut self, file: Blob, context: &mut ImportContext, notice: &mut Notice) -> Option<Action> {
        let import = self.import.as_mut()?;
        let refused = import.refused.take();
        if rule_files::is_rule_file(&file) {
            match (rule_files::keep(&file, &mut context.kept), refused) {
                (Err(error), _) => import.outcome = Some(Err(error)),
                (Ok(_), Some(refused)) => *import = PendingImport { is_due: true, ..*refused },
                (Ok(rule), None) => {
                    self.import = None;
                    notice.inform(tr!("files-rule-kept", rule = rule.to_string()));
                    return Some(RuleAction::ShowRule(rule).into());
                }
            }
            return None;
        }
        let may_have_several =
            import.chosen.is_none() && !import.is_from_link() && !matches!(import.origin, Origin::Member(..));
        match may_have_several.then(|| Browser::of_file(import.source.name(), &file)).flatten() {
            Some(browser) => (self.import, self.browser) = (None, Some(browser)),
            None => {
                import.rules.extend(rules_in_post(&file));
                import.file = pattern_after_rule(&file).or(Some(file));
                import.is_due = true;
            }
        }
        None
    }
}

fn read_import(
    (mut files, mut notice): (ResMut<Files>, ResMut<Notice>),
    mut context: ImportContext,
    mut actions: MessageWriter<Action>,
    mut redraw: Redraw,
) {
    let Some(import) = files.import.as_mut().filter(|import| import.is_busy()) else { return };
    redraw.request();
    match Pending::finish(&mut import.fetching) {
        Some(Ok(file)) => _ = actions.write_batch(files.take_file(file, &mut context, &mut notice)),
        Some(Err(error)) => import.outcome = Some(Err(error.into())),
        None => {}
    }
    if let Some(import) = &mut files.import
        && import.read_on(&context)
    {
        actions.write_batch(import.chosen.map(|place| FileAction::AcceptImport(place).into()));
    }
}
