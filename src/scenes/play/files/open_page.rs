//! The page for opening a pattern.

use bevy_egui::egui::{Event, TextEdit};

use crate::{files::Browser, platform, scenes::prelude::*, ui::entry};

/// A longer paste goes straight to the preview, since laying it out would stall the window.
const LONGEST_SHOWN: usize = 10_000;
const BOX_HEIGHT: f32 = 96.0;

#[derive(Default)]
pub(super) struct OpenForm {
    path: Field,
    pasted: Field,
    /// Whether the player has typed in the box since the page came up. If not, a paste takes the place of its text.
    is_typed: bool,
}

impl OpenForm {
    /// Call while the page is away. Text that could not be read is kept, so that it can be mended.
    pub fn put_away(&mut self, has_been_read: bool) {
        self.is_typed = false;
        if has_been_read {
            self.pasted.text.clear();
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shown: &UiState, last_browsed: Option<&Browser>, actions: &mut Vec<Action>) {
        if let Some(browser) = last_browsed {
            let back = ActionButton::new(FileAction::BrowseAgain)
                .label(tr!("files-back-to", name = text::cut_short(&browser.source, 28)));
            widgets::button_row(ui, [back], actions);
        }
        section(ui, tr!("files-from-file"));
        ui.label(text::quiet(tr!("files-from-file-note")));
        let choose = ActionButton::new(SystemAction::ChooseFile).label(tr!("files-choose-file"));
        let buttons =
            [choose.primary(icons::FOLDER_OPEN, shown.palette()), ActionButton::new(SystemAction::ChooseFolder)];
        widgets::button_row(ui, buttons, actions);
        if platform::HAS_PATHS
            && self.path.long().show_with_button(
                ui,
                (tr!("files-type-path"), ""),
                (tr!("files-open-path"), 96.0),
                Field::has_text,
            )
        {
            actions.push(FileAction::OpenFile(platform::typed_path(&self.path.text)).into());
        }

        section(ui, tr!("files-from-text"));
        ui.label(text::quiet(tr!("files-from-text-note")));
        self.paste_box(ui, actions);
        let half = share_of_row(ui, 2);
        ui.horizontal(|ui| {
            ActionButton::new(SystemAction::Paste).label(tr!("files-open-clipboard")).width(half).show(ui, actions);
            let open = ActionButton::local(tr!("files-open-text")).enabled(self.pasted.has_text());
            if open.width(half).show(ui, actions).clicked() || self.pasted.is_submitted() {
                actions.push(FileAction::OpenText(self.pasted.text.clone()).into());
            }
        });
    }

    fn paste_box(&mut self, ui: &mut Ui, actions: &mut Vec<Action>) {
        if entry::is_needed(ui.ctx()) {
            self.pasted.long().show(ui, tr!("files-paste-box"), "", ui.available_width());
            return;
        }
        self.pasted.forget_submission();
        let id = self.pasted.id();
        if ui.memory(|memory| memory.has_focus(id)) {
            ui.input_mut(|input| {
                input.events.retain_mut(|event| match event {
                    Event::Text(text) | Event::Paste(text) if text.len() > LONGEST_SHOWN => {
                        actions.push(FileAction::OpenText(std::mem::take(text)).into());
                        false
                    }
                    // On the desktop a paste comes as text too, but a key gives one letter at a time.
                    Event::Text(text) | Event::Paste(text) if text.chars().nth(1).is_some() && !self.is_typed => {
                        self.pasted.text.clear();
                        true
                    }
                    Event::Text(_) => {
                        self.is_typed = true;
                        true
                    }
                    _ => true,
                });
            });
        }
        let label = ui.label(text::quiet(tr!("files-paste-box")));
        ui.visuals_mut().widgets.inactive.bg_stroke = ui.visuals().widgets.noninteractive.bg_stroke;
        egui::ScrollArea::vertical().max_height(BOX_HEIGHT).min_scrolled_height(BOX_HEIGHT).show(ui, |ui| {
            let edit = TextEdit::multiline(&mut self.pasted.text).id(id).margin(egui::vec2(8.0, 6.0));
            let edit = edit.hint_text(tr!("files-paste-hint")).desired_width(f32::INFINITY);
            ui.add(edit.min_size(egui::vec2(0.0, BOX_HEIGHT - 2.0))).labelled_by(label.id);
        });
        ui.reset_style();
    }
}
