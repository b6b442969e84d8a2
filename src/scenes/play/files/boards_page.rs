//! The page that lists the boards that have been saved automatically.

use bevy_egui::egui::{Sense, Vec2, WidgetInfo, WidgetType, vec2};
use vivarium_session::storage::{Catalogue, Entry, Key, SaveSummary};

use crate::platform;
use crate::scenes::{parts::status::edges_name, prelude::*};

const PADDING: f32 = 8.0;
const THUMBNAIL: Vec2 = vec2(76.0, 60.0);
/// Below this width, the picture gives some of its room to the words.
const ROOMY: f32 = 340.0;

#[derive(Default)]
pub(super) struct BoardsForm {
    search: Field,
    /// The board whose buttons are showing, and its new name if it is being renamed.
    chosen: Option<(Key, Option<Field>)>,
}

impl BoardsForm {
    pub fn show(&mut self, ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
        let catalogue = &shown.boards.catalogue;
        if catalogue.boards().next().is_none() {
            ui.add_space(2.0);
            ui.label(text::quiet(tr!("files-no-boards")));
            return;
        }
        self.search.words().show(ui, tr!("files-search"), "", ui.available_width());
        let wanted = self.search.text.to_lowercase();
        let is_wanted =
            |board: &&Entry| wanted.split_whitespace().all(|word| board.name().to_lowercase().contains(word));
        let (own, seen): (Vec<_>, Vec<_>) =
            catalogue.boards().filter(is_wanted).partition(|board| board.is_worked_on());
        if own.is_empty() && seen.is_empty() {
            ui.label(text::quiet(tr!("files-no-board-found")));
        }
        let room = tr!("files-looked-at-note", count = Catalogue::MOST_UNTOUCHED);
        let mut numbers = 1..;
        for (title, note, boards) in
            [(tr!("files-your-work"), tr!("files-your-work-note"), own), (tr!("files-looked-at"), &room, seen)]
        {
            if !boards.is_empty() {
                section(ui, title);
                ui.label(text::quiet(note));
            }
            boards
                .into_iter()
                .zip(&mut numbers)
                .for_each(|(board, number)| self.row(ui, board, number, shown, actions));
        }
    }

    fn row(&mut self, ui: &mut Ui, board: &Entry, number: u32, shown: &UiState, actions: &mut Vec<Action>) {
        // The board on screen may be saved again while its buttons are showing.
        let is_chosen = self.chosen.as_ref().is_some_and(|(key, _)| *key == board.key || key.id == board.key.follows);
        ui.horizontal(|ui| {
            let width = ui.available_width() - widgets::control_height(ui) - ui.spacing().item_spacing.x;
            let (rect, card) = ui.allocate_exact_size(vec2(width, THUMBNAIL.y + 2.0 * PADDING), Sense::click());
            card.widget_info(|| {
                WidgetInfo::labeled(WidgetType::Button, true, tr!("files-board-card", number, name = board.name()))
            });
            if ui.is_rect_visible(rect) {
                widgets::paint_card(ui, &card, false, shown.palette());
                paint_contents(ui, rect, board, shown);
            }
            widgets::send_on_click(
                card.on_hover_cursor(egui::CursorIcon::PointingHand),
                StorageAction::OpenBoard(board.key),
                actions,
            );
            let more =
                ActionButton::local(tr!("files-more-for-board", number)).icon(icons::DOTS_THREE).selected(is_chosen);
            if more.show(ui, actions).on_hover_text(tr!("files-more-tip")).clicked() {
                self.chosen = (!is_chosen).then_some((board.key, None));
            }
        });
        if let Some((_, renaming)) = self.chosen.as_mut().filter(|_| is_chosen)
            && let Some(action) = buttons(ui, board, renaming)
        {
            actions.push(action);
            self.chosen = None;
        }
    }
}

fn buttons(ui: &mut Ui, board: &Entry, renaming: &mut Option<Field>) -> Option<Action> {
    if let Some(field) = renaming {
        let name = board.summary.as_ref().and_then(|summary| summary.name.as_deref()).unwrap_or_default();
        let is_named = field.words().show_with_button(
            ui,
            (tr!("files-new-name"), name),
            (tr!("files-rename"), 96.0),
            Field::has_text,
        );
        return is_named.then(|| StorageAction::RenameBoard(board.key, field.text.trim().into()).into());
    }
    let (third, mut sent) = (widgets::share_of_row(ui, 3), Vec::new());
    ui.horizontal(|ui| {
        if ActionButton::local(tr!("files-rename")).width(third).show(ui, &mut sent).clicked() {
            *renaming = Some(Field::focused());
        }
        ActionButton::new(StorageAction::DuplicateBoard(board.key))
            .label(tr!("files-duplicate"))
            .width(third)
            .show(ui, &mut sent);
        let delete = ActionButton::new(StorageAction::DeleteBoard(board.key)).label(tr!("files-delete")).width(third);
        delete.show(ui, &mut sent).on_hover_text(tr!("files-delete-tip"));
    });
    sent.pop()
}

fn paint_contents(ui: &Ui, rect: egui::Rect, board: &Entry, shown: &UiState) {
    let (painter, palette) = (ui.painter_at(rect), shown.palette());
    let size = if rect.width() < ROOMY { Vec2::splat(THUMBNAIL.y) } else { THUMBNAIL };
    if let Some(summary) = &board.summary {
        let picture = egui::Rect::from_min_size(rect.min + Vec2::splat(PADDING), size);
        thumbnail::paint_shares(&painter, picture, &summary.thumbnail, palette);
    }
    let mut corner = rect.min + vec2(size.x + 2.0 * PADDING, PADDING + 3.0);
    let width = rect.right() - corner.x - PADDING;
    let age = age(board.key.saved_at);
    let [when, figures] = board.summary.as_ref().map(|summary| details(summary, &age)).unwrap_or([age, String::new()]);
    for words in [text::strong(board.name()), text::quiet(when), text::quiet(figures)] {
        let wrapping = Some(egui::TextWrapMode::Truncate);
        let line = egui::WidgetText::from(words).into_galley(ui, wrapping, width, egui::TextStyle::Body);
        let height = line.size().y + 3.0;
        painter.galley(corner, line, palette.text);
        corner.y += height;
    }
}

fn details(summary: &SaveSummary, age: &str) -> [String; 2] {
    let figure =
        |digits: &str| if digits.is_empty() { "?".into() } else { text::figure(digits.parse().unwrap_or(u128::MAX)) };
    let place = summary.size.map_or(edges_name(None).into(), |[width, height]| format!("{width}x{height}"));
    [
        format!("{place}, {age}"),
        tr!("files-board-figures", generation = figure(&summary.generation), population = figure(&summary.population)),
    ]
}

fn age(saved_at: u64) -> String {
    match platform::milliseconds_since_1970().saturating_sub(saved_at) / 60_000 {
        0 => tr!("files-just-now").into(),
        minutes @ ..60 => tr!("files-minutes-ago", count = minutes),
        minutes @ ..2880 => tr!("files-hours-ago", count = minutes / 60),
        minutes => tr!("files-days-ago", count = minutes / 1440),
    }
}
