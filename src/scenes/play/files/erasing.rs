//! The button that deletes for good. That cannot be undone, so it stays behind its row's `…` until it is asked for.

use crate::scenes::prelude::*;

/// The item whose button is showing.
#[derive(Default)]
pub(super) struct Erasing(Option<Binned>);

impl Erasing {
    /// Shows the `…` that brings out an item's button, and puts it away again.
    pub fn show_opener(&mut self, ui: &mut Ui, item: Binned, name: &str) {
        let is_open = self.0 == Some(item);
        let more = ActionButton::local(tr!("files-more-for", name)).icon(icons::DOTS_THREE).selected(is_open);
        if more.show_local(ui).on_hover_text(tr!("files-erase")).clicked() {
            self.0 = (!is_open).then_some(item);
        }
    }

    /// Shows the item's button, if it has been brought out.
    pub fn show_button(&self, ui: &mut Ui, item: Binned, name: &str, actions: &mut Vec<Action>) {
        if self.0 == Some(item) {
            let erase = ActionButton::new(StorageAction::DeleteForGood(item)).label(tr!("files-erase-named", name));
            erase.face(tr!("files-erase")).width(ui.available_width()).show(ui, actions);
            ui.label(text::quiet(tr!("files-erase-note")));
        }
    }
}
