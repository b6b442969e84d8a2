//! Cut, copy and paste, through the system's clipboard.

use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiFullOutput, EguiPostUpdateSet, egui::OutputCommand};
use vivarium_core::Project;
use vivarium_session::jobs::{CopyCells, MakeLink, MakePost, Place, Post};

use super::link::{self, Link};
use super::{FileParams, browsing::Origin, import::Source};
use crate::platform::{Pending, Storage};
use crate::{editing::Editor, prelude::*, saved::Saved, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clipboard>()
        .add_systems(Update, (write_clipboard, read_clipboard).chain().before(Stage::Dispatch));
    let between_passes = take_copies_from_egui.after(EguiPostUpdateSet::EndPass);
    app.add_systems(PostUpdate, between_passes.before(EguiPostUpdateSet::ProcessOutput));
}

#[derive(Resource, Default)]
pub(crate) struct Clipboard {
    /// What the game last copied, which stands in for a clipboard that cannot be read.
    own: Option<String>,
    is_of_selection: bool,
    is_unwritten: bool,
    /// What to tell the player once it is written, if anything.
    news: Option<String>,
    writing: Option<Pending<bool>>,
    pub(super) reading: Option<Pending<Option<String>>>,
}

impl Clipboard {
    pub fn put(&mut self, text: String, news: Option<String>) {
        self.own = Some(text);
        self.is_of_selection = false;
        self.is_unwritten = true;
        self.news = news;
    }

    #[cfg(any(unix, windows))]
    pub fn text(&self) -> Option<&str> {
        self.own.as_deref()
    }

    /// Returns whether `text` is the selection copied here. It compares lines, as some systems change line endings.
    fn has_selection(&self, text: &str) -> bool {
        self.is_of_selection && self.own.as_ref().is_some_and(|own| own.lines().eq(text.lines()))
    }
}

impl FileParams<'_> {
    /// Opens pasted text. A selection that was copied here needs no preview, and becomes the stamp at once.
    pub(super) fn open_text(&mut self, text: &str, editor: &mut Editor) {
        if link::is_in(text) {
            self.files.show(None);
            editor.then(SceneAction::OpenLink(text.trim().into()));
        } else if text.trim().is_empty() {
            let cause = tr!("files-nothing-to-paste");
            match self.files.page {
                Some(page) => self.files.complain(page, cause.into()),
                None => editor.notice.warn(format!("{cause}.")),
            }
        } else {
            self.receive(Source::PastedText, Origin::Bytes(text.as_bytes().into()), editor);
            if let Some(import) = &mut self.files.import {
                import.chosen = self.clipboard.has_selection(text).then_some(Place::Stamp);
            }
        }
    }

    /// Copies a region, or else a moment of the board. `next` is applied once the copy has been made.
    pub(super) fn copy(
        &mut self,
        region: Option<Region>,
        moment: SharedMoment,
        mut next: Option<BoardAction>,
        editor: &mut Editor,
    ) -> Result<(), Busy> {
        self.files.show(None);
        let job = match region {
            Some(region) => editor.selected(region)?.map(|(project, it)| CopyCells { project, selection: Some(it) }),
            None => to_share(moment, editor)?.map(|project| CopyCells { project, selection: None }),
        };
        let what = match (region, moment) {
            (Some(_), _) => "selection",
            (None, SharedMoment::Start) if editor.history.metadata.has_left_start(editor.board.status()) => "start",
            (None, _) => "board",
        };
        editor.start_job(
            tr!("files-copying"),
            job,
            move |In(text): In<Result<String, SessionError>>, mut clipboard: ResMut<Clipboard>, mut editor: Editor| {
                match text {
                    Ok(text) => {
                        clipboard.put(text, Some(tr!("files-copied", what)));
                        clipboard.is_of_selection = region.is_some();
                        if let Some(action) = next.take() {
                            editor.then(action);
                        }
                    }
                    Err(error) => editor.notice.warn(tr!("files-not-copied", error = error.to_string())),
                }
            },
        );
        Ok(())
    }

    pub(super) fn copy_link(&mut self, moment: SharedMoment, editor: &mut Editor) -> Result<(), Busy> {
        let site = editor.settings.site_address();
        self.copy_code(moment, editor, move |code, clipboard| {
            let address = link::address(site.as_deref(), Link::Pattern(code));
            let news = match site {
                Some(_) => tr!("files-copied-link", count = address.len()),
                None => tr!("files-copied-link-without-site").into(),
            };
            clipboard.put(address, Some(news));
        })
    }

    pub(super) fn copy_embed(&mut self, moment: SharedMoment, editor: &mut Editor) -> Result<(), Busy> {
        let Some(site) = editor.settings.site_address() else {
            self.files.complain(Page::Save, tr!("files-embed-needs-site").into());
            return Ok(());
        };
        self.copy_code(moment, editor, move |code, clipboard| {
            clipboard.put(link::to_frame(&site, code), Some(tr!("files-copied-embed").into()));
        })
    }

    /// Makes the code that stands for the board in a link, and gives it to `put`.
    fn copy_code(
        &mut self,
        moment: SharedMoment,
        editor: &mut Editor,
        put: impl Fn(String, &mut Clipboard) + Send + Sync + 'static,
    ) -> Result<(), Busy> {
        self.files.show(None);
        let job = to_share(moment, editor)?.map(|project| MakeLink { project });
        let finish = move |In(code): In<Result<String, SessionError>>, mut params: FileParams| match code {
            Ok(code) => put(code, &mut params.clipboard),
            Err(error) => params.files.complain(Page::Save, tr!("files-no-link", error = error.to_string())),
        };
        editor.start_job(tr!("files-making-link"), job, finish);
        Ok(())
    }

    pub(super) fn copy_post(&mut self, moment: SharedMoment, editor: &mut Editor) -> Result<(), Busy> {
        self.files.show(None);
        let job = to_share(moment, editor)?.map(|project| MakePost { project });
        editor.start_job(tr!("files-writing-post"), job, put_post_on_clipboard);
        Ok(())
    }
}

fn to_share(moment: SharedMoment, editor: &mut Editor) -> Result<Result<Project, SessionError>, Busy> {
    Ok(editor.project()?.map(|project| editor.history.metadata.moment_of(project, moment)))
}

fn put_post_on_clipboard(
    In(post): In<Result<Post, SessionError>>,
    mut params: FileParams,
    settings: Res<Saved<Settings>>,
) {
    let Post { mut text, link: code } = match post {
        Ok(post) => post,
        Err(error) => return params.files.complain(Page::Save, tr!("files-no-post", error = error.to_string())),
    };
    let news = if code.is_some() { tr!("files-copied-post") } else { tr!("files-copied-post-without-link") };
    if let Some(code) = code {
        // The post is in English, as the forums are.
        let address = link::address(settings.site_address().as_deref(), Link::Pattern(code));
        text += &format!("Run it in Vivarium: {address}\n");
    }
    params.clipboard.put(text, Some(news.into()));
}

/// Takes over copies from text fields, since `bevy_egui` assumes that a page has `navigator.clipboard`.
fn take_copies_from_egui(
    mut output: Single<&mut EguiFullOutput>,
    mut clipboard: ResMut<Clipboard>,
    mut redraw: Redraw,
) {
    let Some(output) = &mut output.0 else { return };
    output.platform_output.commands.retain_mut(|command| {
        let OutputCommand::CopyText(text) = command else { return true };
        if !text.is_empty() {
            clipboard.put(std::mem::take(text), None);
            redraw.request();
        }
        false
    });
}

fn write_clipboard(
    (mut clipboard, mut system, storage): (ResMut<Clipboard>, ResMut<EguiClipboard>, Res<Storage>),
    mut notice: ResMut<Notice>,
    mut redraw: Redraw,
) {
    if std::mem::take(&mut clipboard.is_unwritten) {
        clipboard.writing = Some(storage.write_clipboard(&mut system, clipboard.own.as_deref().unwrap_or_default()));
    }
    let Some(is_written) = Pending::finish(&mut clipboard.writing) else { return };
    redraw.request();
    match clipboard.news.take() {
        Some(news) if is_written => notice.inform(news),
        None if is_written => {}
        _ => notice.warn(tr!("files-clipboard-refused").into()),
    }
}

fn read_clipboard(mut clipboard: ResMut<Clipboard>, mut actions: MessageWriter<Action>, mut redraw: Redraw) {
    if let Some(text) = Pending::finish(&mut clipboard.reading) {
        actions.write(FileAction::OpenText(text.or_else(|| clipboard.own.clone()).unwrap_or_default()).into());
        redraw.request();
    }
}
