//! The JavaScript functions that the game calls. `web/src/page.js` implements them.

use std::io;

use vivarium_core::Blob;
use vivarium_i18n::tr;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// Something that happened in the page. Its `kind` says which of the other fields count.
    pub type PageEvent;
    #[wasm_bindgen(method, getter)]
    pub fn kind(this: &PageEvent) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn text(this: &PageEvent) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &PageEvent) -> Option<Vec<u8>>;

    /// `wake` is called whenever there is a new event.
    pub fn listen(wake: &JsValue);
    #[wasm_bindgen(js_name = nextEvent)]
    pub fn next_event() -> Option<PageEvent>;
    #[wasm_bindgen(js_name = showGame)]
    pub fn show_game();
    #[wasm_bindgen(js_name = showStopped)]
    pub fn show_stopped();

    #[wasm_bindgen(js_name = stageWidth)]
    pub fn stage_width() -> u32;
    #[wasm_bindgen(js_name = stageHeight)]
    pub fn stage_height() -> u32;
    #[wasm_bindgen(js_name = matchesMedia)]
    pub fn matches_media(query: &str) -> bool;
    #[wasm_bindgen(js_name = userAgent)]
    pub fn user_agent() -> String;
    #[wasm_bindgen(js_name = secondsAheadOfUtc)]
    pub fn seconds_ahead_of_utc() -> i32;
    pub fn play(samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = siteAddress)]
    pub fn site_address() -> String;
    /// `scene` is the link to the scene in front. When that changes, the browser's history gains an entry.
    #[wasm_bindgen(js_name = showFragment)]
    pub fn show_fragment(fragment: &str, scene: &str);
    #[wasm_bindgen(js_name = firstLink)]
    pub fn first_link() -> Option<String>;
    /// Loads the page again, without its link.
    pub fn restart();

    /// Returns the tags of the browser's languages, with spaces between them.
    pub fn languages() -> String;
    #[wasm_bindgen(js_name = showLanguage)]
    pub fn show_language(code: &str);
    /// Returns a translation, if it is the one that was fetched before the game started.
    #[wasm_bindgen(js_name = firstTranslation)]
    pub fn first_translation(code: &str) -> Option<String>;
    #[wasm_bindgen(catch, js_name = fetchTranslation)]
    pub async fn fetch_translation(code: &str) -> Result<JsValue, JsValue>;
    /// Fetches a font's file. Pass the result to [`bytes_in`].
    #[wasm_bindgen(catch, js_name = fetchFont)]
    pub async fn fetch_font(name: &str) -> Result<JsValue, JsValue>;

    /// Returns the id of the profile that is in use.
    #[wasm_bindgen(js_name = currentProfile)]
    pub fn current_profile() -> f64;
    #[wasm_bindgen(catch, js_name = eraseProfile)]
    pub async fn erase_profile(id: f64) -> Result<(), JsValue>;

    #[wasm_bindgen(catch, js_name = readRecord)]
    pub fn read_record(name: &str) -> Result<Option<String>, JsValue>;
    /// `revise` is given the stored text. If it returns nothing, nothing is written.
    #[wasm_bindgen(catch, js_name = updateRecord)]
    pub async fn update_record(name: &str, revise: &JsValue) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = setRecordAside)]
    pub fn set_record_aside(name: &str, text: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(js_name = isPersistent)]
    pub fn is_persistent() -> bool;

    #[wasm_bindgen(js_name = noteUnsavedRecord)]
    pub fn note_unsaved_record(name: &str, before: &str, after: &str);
    #[wasm_bindgen(js_name = noteSavedRecord)]
    pub fn note_saved_record(name: &str);
    /// Returns the unsaved records as JSON.
    #[wasm_bindgen(js_name = recordsLeftUnsaved)]
    pub fn records_left_unsaved(name: &str) -> String;
    /// `leave` is called when the page may be about to close, and returns whether it can without asking.
    #[wasm_bindgen(js_name = beforeClosing)]
    pub fn before_closing(leave: &JsValue);
    #[wasm_bindgen(js_name = noteBoardsChanged)]
    pub fn note_boards_changed(are_edits_saved: bool);
    /// Leaves a board for the next launch, and returns whether there was room.
    #[wasm_bindgen(js_name = leaveBoard)]
    pub fn leave_board(label: &str, file: &[u8]) -> bool;
    /// Returns the boards that were left. Each has its label as `text`, and its file as `bytes`.
    #[wasm_bindgen(js_name = boardsLeftUnsaved)]
    pub fn boards_left_unsaved() -> Vec<PageEvent>;

    #[wasm_bindgen(js_name = printPage)]
    pub fn print_page(html: &str);
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();
    #[wasm_bindgen(js_name = chooseFolder)]
    pub fn choose_folder();
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = readClipboard)]
    pub async fn read_clipboard() -> JsValue;
    #[wasm_bindgen(js_name = writeClipboard)]
    pub async fn write_clipboard(text: &str) -> JsValue;
    #[wasm_bindgen(js_name = closeCopyBox)]
    pub fn close_copy_box();
    /// Reads part of a file. Pass the result to [`bytes_in`].
    #[wasm_bindgen(catch, js_name = readPart)]
    pub async fn read_part(name: &str, start: f64, end: f64) -> Result<JsValue, JsValue>;
    pub fn ask(label: &str, text: &str, is_number: bool, longest: usize);
    #[wasm_bindgen(js_name = mirrorWidgets)]
    pub fn mirror_widgets(json: &str);

    #[wasm_bindgen(catch, js_name = listBoards)]
    pub async fn list_boards() -> Result<JsValue, JsValue>;
    /// Reads a saved board's file. Pass the result to [`bytes_in`].
    #[wasm_bindgen(catch, js_name = readBoard)]
    pub async fn read_board(key: &str) -> Result<JsValue, JsValue>;
    /// `plan` is given the listing, and says what to write and to remove.
    #[wasm_bindgen(catch, js_name = changeBoards)]
    pub async fn change_boards(file: &[u8], plan: &JsValue) -> Result<(), JsValue>;
    /// `list_parts` is given the listing, and adds the backup's parts in order.
    #[wasm_bindgen(catch, js_name = downloadBackup)]
    pub async fn download_backup(name: &str, list_parts: &JsValue) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = addBytesToBackup)]
    pub fn add_bytes_to_backup(bytes: &[u8]);
    #[wasm_bindgen(js_name = addBoardToBackup)]
    pub fn add_board_to_backup(key: &str);

    /// Starts a worker and returns its number, since a resource cannot hold a JavaScript object.
    #[wasm_bindgen(js_name = startWorker)]
    pub fn start_worker(script: &str) -> u32;
    #[wasm_bindgen(js_name = stopWorker)]
    pub fn stop_worker(worker: u32);
    #[wasm_bindgen(js_name = postParcel)]
    pub fn post_parcel(worker: u32, parcel: Vec<u8>);
    /// Makes a worker write in a language from now on. `source` is its translation.
    #[wasm_bindgen(js_name = postLanguage)]
    pub fn post_language(worker: u32, code: &str, source: &str);
    /// An error means that the worker has stopped for good.
    #[wasm_bindgen(catch, js_name = takeParcel)]
    pub fn take_parcel(worker: u32) -> Result<Option<Vec<u8>>, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    type Thrown;
    #[wasm_bindgen(method, getter)]
    fn message(this: &Thrown) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Thrown) -> Option<String>;
}

pub fn io_error(thrown: JsValue) -> io::Error {
    let thrown = thrown.unchecked_ref::<Thrown>();
    let is_full = thrown.name().as_deref() == Some("QuotaExceededError");
    let kind = if is_full { io::ErrorKind::StorageFull } else { io::ErrorKind::Other };
    io::Error::new(kind, thrown.message().unwrap_or_default())
}

/// Returns the `bytes` field of a JavaScript object, such as an event.
pub fn bytes_in(answer: Result<JsValue, JsValue>) -> io::Result<Blob> {
    let bytes = answer.map_err(io_error)?.unchecked_into::<PageEvent>().bytes();
    Ok(bytes.ok_or_else(|| io::Error::other(tr!("platform-gone")))?.as_slice().into())
}
