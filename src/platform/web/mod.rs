//! The browser platform, which is a canvas in a page that hands over links, files and typing.

mod boards;
mod closing;
mod exchange;
mod extras;
mod mirror;
mod page;
mod storage;
mod transport;

use std::path::{Path, PathBuf};
use std::{cell::RefCell, io, rc::Rc};

use bevy::prelude::*;
use bevy_egui::egui::{accesskit, os::OperatingSystem};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};
use vivarium_i18n::Language;
use wasm_bindgen::{JsValue, closure::Closure};

use super::{Pending, Preferences, sleep::wake};
use crate::prelude::*;

pub(crate) use exchange::typed_path;
pub(crate) use extras::{find_font, translation};
pub(crate) use page::{show_fragment, show_game};
pub(crate) use storage::Storage;
pub(super) use transport::{JobTransport, StepTransport};

/// Whether files have paths that the player can type.
pub(crate) const HAS_PATHS: bool = false;
/// Whether the window keeps its picture when a frame draws nothing.
pub(crate) const KEEPS_LAST_FRAME: bool = true;
/// A phone closes a tab that takes much more, and WebAssembly can address only 4 GiB.
pub(crate) const USUAL_MEMORY_MIB: u64 = 512;
pub(crate) const MOST_MEMORY_MIB: u64 = 2048;
pub(crate) const LONGEST_SIDE: u32 = 16_384;

thread_local! {
    /// The file last dropped or chosen, or why it could not be read.
    static HANDED_OVER: RefCell<Option<io::Result<Vec<u8>>>> = const { RefCell::new(None) };
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, listen_to_page);
    let read_page = (suit_egui_to_browser, read_page_events, close_copy_box_by_pad).chain();
    app.add_systems(PreUpdate, read_page.after(EguiPreUpdateSet::ProcessInput).before(Stage::ReadInput));
    app.add_systems(Last, mirror::mirror_widgets);
}

/// Logs to the browser's console. Bevy's plugin would bring a regular expression engine with it.
pub(super) fn console_plugin(_app: &mut App) {
    tracing_wasm::set_as_global_default();
}

/// Says what this machine lacks to show the game.
pub(crate) fn explain_lack(lacking: &str, cause: &dyn std::fmt::Display) {
    error!("Vivarium could not find {lacking}: {cause}");
    page::show_stopped();
}

/// Does nothing, since a page has no terminal.
pub(crate) fn wake_on_interrupt() {}

/// The page decides when the canvas takes the focus, and which of the browser's own keys and gestures to stop.
pub(super) fn window() -> Window {
    let canvas = Some("#game".into());
    // Resizing it later would wait for the GPU.
    let resolution = (page::stage_width(), page::stage_height()).into();
    Window {
        canvas,
        resolution,
        focused: false,
        fit_canvas_to_parent: true,
        prevent_default_event_handling: false,
        ..default()
    }
}

pub(crate) fn preferences() -> Preferences {
    Preferences {
        touch: page::matches_media("(pointer: coarse)"),
        reduced_motion: page::matches_media("(prefers-reduced-motion: reduce)"),
    }
}

pub(super) fn system_language() -> Language {
    Language::preferred(page::languages().split(' '))
}

/// Tells the page which language the game is in.
pub(crate) fn show_language(language: Language) {
    page::show_language(language.code());
}

/// Returns how far the local time is ahead of UTC.
pub(super) fn seconds_ahead_of_utc() -> i64 {
    page::seconds_ahead_of_utc().into()
}

pub(super) fn play(samples: Vec<f32>) {
    page::play(&samples, super::SAMPLE_RATE.get());
}

pub(crate) fn read_file(_path: &Path) -> io::Result<Vec<u8>> {
    HANDED_OVER.take().unwrap_or(Err(io::ErrorKind::NotFound.into()))
}

/// Returns the address of the browser build, if that is known.
pub(crate) fn site_address() -> Option<String> {
    Some(page::site_address())
}

/// Asks for text with the system's own on-screen keyboard, and returns whether there is one.
pub(crate) fn ask(question: &KeypadRequest) -> bool {
    page::ask(question.label, &question.text, question.takes == FieldKind::Number, question.longest);
    true
}

/// Does nothing, since a page gets no time once it is closed.
pub(crate) fn linger(_is_done: impl FnMut() -> bool) {}

/// Begins to load the page again. This game need not exit, since it ends with the page.
pub(crate) fn restart() -> Option<AppExit> {
    page::restart();
    None
}

/// Does nothing, since a page restarts by itself.
pub(crate) fn finish(exit: AppExit) -> AppExit {
    exit
}

/// Returns the link in the address bar at launch. Later ones come as events.
pub(crate) fn what_to_open() -> Option<PathBuf> {
    page::first_link().map(PathBuf::from)
}

fn when_done<T: Send + 'static>(work: impl Future<Output = T> + 'static) -> Pending<T> {
    let (pending, give) = Pending::new();
    wasm_bindgen_futures::spawn_local(async { give(work.await) });
    pending
}

/// Has the page call `work` during a transaction. `work` returns some text for the page and a value for the caller.
async fn with_callback<T: 'static>(
    work: impl FnOnce(Option<String>) -> io::Result<(String, T)> + 'static,
    transact: impl AsyncFnOnce(&JsValue) -> Result<(), JsValue>,
) -> io::Result<T> {
    let outcome = Rc::new(RefCell::new(Err(io::ErrorKind::Interrupted.into())));
    let kept = outcome.clone();
    let callback: Closure<dyn FnMut(Option<String>) -> Option<String>> =
        Closure::once(move |stored: Option<String>| {
            let done = work(stored);
            let text = done.as_ref().ok().map(|(text, _)| text.clone());
            *kept.borrow_mut() = done.map(|(_, rest)| rest);
            text
        });
    transact(callback.as_ref()).await.map_err(page::io_error)?;
    outcome.replace(Err(io::ErrorKind::Interrupted.into()))
}

/// Closes the page's copy box on any pad button, since a pad cannot reach the page's own buttons.
fn close_copy_box_by_pad(pads: Query<&Gamepad>) {
    if pads.iter().any(|pad| pad.get_just_pressed().next().is_some()) {
        page::close_copy_box();
    }
}

fn listen_to_page() {
    page::before_closing(&Closure::<dyn Fn() -> bool>::new(closing::leave_boards_for_next_launch).into_js_value());
    page::listen(&Closure::<dyn Fn()>::new(wake).into_js_value());
}

fn suit_egui_to_browser(mut context: Single<&mut EguiContext, Added<EguiContext>>) {
    let ctx = context.get_mut();
    ctx.set_os(OperatingSystem::from_user_agent(&page::user_agent()));
    ctx.enable_accesskit();
}

/// Reads one of the page's events in each frame, so that a file is read before the next takes its place.
fn read_page_events(
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    (mut actions, mut answers): (MessageWriter<Action>, MessageWriter<KeypadAnswer>),
    mut redraw: Redraw,
) {
    let Some(event) = page::next_event() else { return };
    let ((mut context, mut input), text) = (egui.into_inner(), event.text());
    redraw.request();
    match (event.kind().as_str(), text) {
        ("link", Some(link)) => _ = actions.write(SceneAction::OpenLink(link).into()),
        ("file", Some(name)) => {
            let bytes = event.bytes().ok_or_else(|| io::Error::other(tr!("platform-not-a-file")));
            HANDED_OVER.set(Some(bytes));
            actions.write(FileAction::OpenFile(name.into()).into());
        }
        ("folder", Some(listing)) => {
            let (name, paths) = listing.split_once('\0').unwrap_or((&listing, ""));
            let paths = paths.split('\0').take(super::MOST_BROWSED).map(Into::into);
            actions.write(FileAction::Browse(name.into(), paths.collect()).into());
        }
        // A text field gets its paste from egui.
        ("paste", Some(text)) if !context.get_mut().text_edit_focused() => {
            _ = actions.write(FileAction::OpenText(text).into())
        }
        ("answer", answer) => _ = answers.write(KeypadAnswer(answer)),
        ("click", Some(id)) => input.events.extend(id.parse().map(|id| {
            egui::Event::AccessKitActionRequest(accesskit::ActionRequest {
                action: accesskit::Action::Click,
                target_tree: accesskit::TreeId::ROOT,
                target_node: accesskit::NodeId(id),
                data: None,
            })
        })),
        _ => {}
    }
}
