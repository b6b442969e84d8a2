//! The thumbnails of the patterns in a folder, a zip or a pasted post.

use bevy_egui::egui::{Align2, Context, FontId, vec2};

use crate::files::{Browser, Listed};
use crate::scenes::{parts::page, prelude::*};

const LARGEST: egui::Vec2 = vec2(820.0, 660.0);
const A_PAGE: usize = 30;

#[derive(Default)]
pub(super) struct BrowserForm {
    search: Field,
    page: usize,
    /// What is being browsed, so that the search starts afresh for another.
    source: String,
}

impl BrowserForm {
    /// Shows the patterns, and returns the indices of those that are in sight.
    pub fn show(&mut self, ctx: &Context, browser: &Browser, shown: &UiState, actions: &mut Vec<Action>) -> Vec<usize> {
        if self.source != browser.source {
            *self = Self { source: browser.source.clone(), ..Self::default() };
        }
        let (count, mut in_sight) = (browser.patterns.len(), Vec::new());
        let title = match browser.is_listing() {
            true => tr!("files-reading-folder", name = browser.source),
            false => tr!("files-patterns-in", count, name = browser.source),
        };
        speech::say(ctx, "browser", &title);
        let largest = if count <= 2 && !browser.is_listing() { vec2(380.0, 250.0) } else { LARGEST };
        let frame = FixedDialog::new("browser", tr!("files-choose-pattern"), largest).closed_by(FileAction::CloseFiles);
        frame.show(ctx, actions, |ui, actions| {
            ui.label(text::quiet(text::cut_short(&title, 100)));
            if count > A_PAGE / 2
                && self.search.words().show(ui, tr!("files-search"), "", ui.available_width()).changed()
            {
                self.page = 0;
            }
            let wanted = self.search.text.to_lowercase();
            let is_wanted = |it: &Listed| wanted.split_whitespace().all(|word| it.name.to_lowercase().contains(word));
            let found = Vec::from_iter(browser.patterns.iter().enumerate().filter(|(_, listed)| is_wanted(listed)));
            self.turn_pages(ui, found.len().div_ceil(A_PAGE), actions);
            page(ui, ("patterns", self.page), |ui| {
                widgets::grid(ui, found.iter().skip(self.page * A_PAGE).take(A_PAGE), |ui, &(index, listed), width| {
                    let card = card(ui, listed, width, shown, || in_sight.push(index));
                    widgets::send_on_click(card, FileAction::ChoosePattern(index), actions);
                });
                if found.is_empty() && !browser.is_listing() {
                    ui.label(text::quiet(tr!("files-no-patterns")));
                }
            });
        });
        in_sight
    }

    fn turn_pages(&mut self, ui: &mut Ui, pages: usize, actions: &mut Vec<Action>) {
        self.page = self.page.min(pages.saturating_sub(1));
        if pages > 1 {
            ui.horizontal(|ui| {
                for (label, icon, step) in [
                    (tr!("files-previous-page"), icons::CARET_LEFT, pages - 1),
                    (tr!("files-next-page"), icons::CARET_RIGHT, 1),
                ] {
                    if ActionButton::local(label).icon(icon).show(ui, actions).clicked() {
                        self.page = (self.page + step) % pages;
                    }
                }
                ui.label(text::quiet(tr!("files-page", page = self.page + 1, pages)));
            });
        }
    }
}

fn card(ui: &mut Ui, listed: &Listed, width: f32, shown: &UiState, note_in_sight: impl FnOnce()) -> egui::Response {
    let palette = shown.palette();
    let file_name = listed.name.rsplit(['/', '\\']).next().unwrap_or_default();
    let (title, caption) = match &listed.preview {
        None => (file_name, String::new()),
        Some(Err(SessionError::Read(error))) if error.is_about_rule() => (file_name, tr!("files-needs-rule").into()),
        Some(Err(_)) => (file_name, tr!("files-cannot-be-shown").into()),
        Some(Ok(opened)) => {
            let cells = tr!("files-cells", count = opened.population);
            (opened.notes.name.as_deref().unwrap_or(file_name), format!("{cells}, {}", opened.rule))
        }
    };
    let words = [tr!("files-preview-button", name = listed.name), text::cut_short(title, 80), caption.clone()];
    let card = widgets::picture_card(ui, words, width, palette, |painter, rect| match &listed.preview {
        None => note_in_sight(),
        Some(Ok(opened)) => thumbnail::paint_shares(painter, rect, &opened.thumbnail, palette),
        Some(Err(_)) => {
            painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                icons::WARNING,
                FontId::proportional(24.0),
                palette.quiet_text,
            );
        }
    });
    card.ctx.accesskit_node_builder(card.id, |node| node.set_value(format!("{title}: {caption}")));
    card.on_hover_text(&listed.name)
}
