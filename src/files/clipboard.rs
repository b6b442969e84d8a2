//! Cut, copy and paste, through the system's clipboard.

use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiFullOutput, EguiPostUpdateSet, egui::OutputCommand};
use vivarium_core::Project;
use vivarium_session::jobs::{CopyCells, MakeLink, MakePost, Place, Post, SelectionEdit};

use super::{FileParams, browsing::Origin, import::Source, link};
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
        (self.own, self.is_of_selection, self.is_unwritten, self.news) = (Some(text), false, true, news);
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
            let place = self.clipboard.has_selection(text).then_some(Place::Stamp);
            self.files.import.iter_mut().for_each(|import| import.chosen = place);
        }
    }

    /// Copies a region, or else a moment of the board. `cut` clears the selection once it has been copied.
    pub(super) fn copy(
        &mut self,
        region: Option<Region>,
        moment: Shared,
        cut: bool,
        editor: &mut Editor,
    ) -> Result<(), Busy> {
        self.files.show(None);
        let job = match region {
            Some(region) => editor.selected(region)?.map(|(project, it)| CopyCells { project, selection: Some(it) }),
            None => to_share(moment, editor)?.map(|project| CopyCells { project, selection: None }),
        };
        let what = match (region, moment) {
            (Some(_), _) => "selection",
            (None, Shared::Start) if editor.history.metadata.has_left_start(editor.board.status()) => "start",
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
                        if cut {
                            editor.then(BoardAction::EditSelection(SelectionEdit::ClearInside));
                        }
                    }
                    Err(error) => editor.notice.warn(tr!("files-not-copied", error = error.to_string())),
                }
            },
        );
        Ok(())
    }

    pub(super) fn copy_link(&mut self, moment: Shared, editor: &mut Editor) -> Result<(), Busy> {
        self.files.show(None);
        let job = to_share(moment, editor)?.map(|project| MakeLink { project });
        editor.start_job(tr!("files-making-link"), job, put_link_on_clipboard);
        Ok(())
    }

    pub(super) fn copy_embed(&mut self, moment: Shared, editor: &mut Editor) -> Result<(), Busy> {
        let Some(site) = editor.settings.site_address() else {
            self.files.complain(Page::Save, tr!("files-embed-needs-site").into());
            return Ok(());
        };
        self.files.show(None);
        let job = to_share(moment, editor)?.map(|project| MakeLink { project });
        let put_on_clipboard = move |In(code): In<Result<String, SessionError>>, mut params: FileParams| match code {
            Ok(code) => params.clipboard.put(link::to_frame(&site, code), Some(tr!("files-copied-embed").into())),
            Err(error) => params.files.complain(Page::Save, tr!("files-no-link", error = error.to_string())),
        };
        editor.start_job(tr!("files-making-link"), job, put_on_clipboard);
        Ok(())
    }

    pub(super) fn copy_post(&mut self, moment: Shared, editor: &mut Editor) -> Result<(), Busy> {
        self.files.show(None);
        let job = to_share(moment, editor)?.map(|project| MakePost { project });
        editor.start_job(tr!("files-writing-post"), job, put_post_on_clipboard);
        Ok(())
    }
}

fn to_share(moment: Shared, editor: &mut Editor) -> Result<Result<Project, SessionError>, Busy> {
    Ok(editor.project()?.map(|project| editor.history.metadata.moment_of(project, moment)))
}

fn put_post_on_clipboard(
    In(post): In<Result<Post, SessionError>>,
    mut params: FileParams,
    settings: Res<Saved<Settings>>,
) {
    let Post { text, link } = match post {
        Ok(post) => post,
        Err(error) => return params.files.complain(Page::Save, tr!("files-no-post", error = error.to_string())),
    };
    let address = link.map(|code| link::to_pattern(settings.site_address().as_deref(), code));
    let news = if address.is_some() { tr!("files-copied-post") } else { tr!("files-copied-post-without-link") };
    // The post is in English, as the forums are.
    params
        .clipboard
        .put(text + &address.map(|it| format!("Run it in Vivarium: {it}\n")).unwrap_or_default(), Some(news.into()));
}

fn put_link_on_clipboard(
    In(code): In<Result<String, SessionError>>,
    mut params: FileParams,
    settings: Res<Saved<Settings>>,
) {
    let site = settings.site_address();
    let address = match code {
        Ok(code) => link::to_pattern(site.as_deref(), code),
        Err(error) => return params.files.complain(Page::Save, tr!("files-no-link", error = error.to_string())),
    };
    let news = match site {
        Some(_) => tr!("files-copied-link", count = address.len()),
        None => tr!("files-copied-link-without-site").into(),
    };
    params.clipboard.put(address, Some(news));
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
    let Some(is_written) = clipboard.writing.as_mut().and_then(Pending::take) else { return };
    clipboard.writing = None;
    redraw.request();
    match clipboard.news.take() {
        Some(news) if is_written => notice.inform(news),
        None if is_written => {}
        _ => notice.warn(tr!("files-clipboard-refused").into()),
    }
}

fn read_clipboard(mut clipboard: ResMut<Clipboard>, mut actions: MessageWriter<Action>, mut redraw: Redraw) {
    if let Some(text) = clipboard.reading.as_mut().and_then(Pending::take) {
        clipboard.reading = None;
        actions.write(FileAction::OpenText(text.or_else(|| clipboard.own.clone()).unwrap_or_default()).into());
        redraw.request();
    }
}
