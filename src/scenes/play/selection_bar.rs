//! The bar of selection commands. It floats over the board while the Select tool is chosen.

use bevy_egui::egui::{Context, Vec2, vec2};
use vivarium_session::jobs::SelectionEdit;

use crate::scenes::{parts::floating_bar, prelude::*};
use crate::{platform::fresh_seed, study::Study};

const GAP: f32 = 2.0;
const TILE: Vec2 = vec2(50.0, widgets::TILE_HEIGHT + widgets::TILE_LINE);
const IN_MENU: [BoardAction; 3] = [
    BoardAction::EditSelection(SelectionEdit::Advance),
    BoardAction::EditSelection(SelectionEdit::Shrink),
    BoardAction::InvertSelection,
];

/// Shows the bar. `percent` is the density of a random fill.
pub(super) fn show(ctx: &Context, shown: &UiState, study: &Study, percent: f64, actions: &mut Vec<Action>) {
    let (board, selection) = (shown.view.area().rect, shown.history.metadata.selection);
    if shown.tools.tool != Tool::Select || shown.tools.sketch.is_some() {
        return;
    }
    let named = |action: Action, icon, caption| ([label_of(action.clone()), icon, caption], action);
    let (all, paste) = (
        named(BoardAction::SelectAll.into(), icons::SELECTION_ALL, tr!("play-tile-select-all")),
        named(SystemAction::Paste.into(), icons::CLIPBOARD_TEXT, tr!("play-tile-paste")),
    );
    let fill = BoardAction::EditSelection(SelectionEdit::Fill { percent, seed: fresh_seed() }).into();
    let buttons = match selection {
        None => vec![all, paste],
        Some(_) => vec![
            named(FileAction::Cut.into(), icons::SCISSORS, tr!("play-tile-cut")),
            named(FileAction::Copy.into(), icons::COPY, tr!("play-tile-copy")),
            paste,
            (
                [tr!("play-rotate-selection"), icons::ARROW_CLOCKWISE, tr!("play-tile-rotate")],
                BoardAction::TurnStamp(Turn::Clockwise).into(),
            ),
            named(
                BoardAction::TurnStamp(Turn::LeftRight).into(),
                icons::FLIP_HORIZONTAL,
                tr!("play-tile-flip-left-to-right"),
            ),
            named(
                BoardAction::TurnStamp(Turn::TopBottom).into(),
                icons::FLIP_VERTICAL,
                tr!("play-tile-flip-top-to-bottom"),
            ),
            named(
                BoardAction::EditSelection(SelectionEdit::ClearInside).into(),
                icons::TRASH,
                tr!("play-tile-clear-inside"),
            ),
            named(
                BoardAction::EditSelection(SelectionEdit::ClearOutside).into(),
                icons::CROP,
                tr!("play-tile-clear-outside"),
            ),
            ([tr!("play-fill-selection"), icons::DICE_FIVE, tr!("play-tile-random-fill")], fill),
            named(StudyAction::Identify.into(), icons::MICROSCOPE, tr!("play-tile-identify")),
            all,
            named(BoardAction::Deselect.into(), icons::SELECTION_SLASH, tr!("play-tile-deselect")),
        ],
    };
    floating_bar(ctx, ("selection bar", buttons.len()), board, |ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        let Some(region) = selection else {
            ui.spacing_mut().interact_size.y = TILE.y;
            ui.horizontal(|ui| {
                ui.add_space(6.0);
                ui.add(
                    egui::Label::new(text::quiet(Instructions::new(ctx, shown).span(tr!("play-purpose-select"))))
                        .extend(),
                );
                ui.add_space(6.0);
                show_row(ui, shown, &buttons, TILE, actions);
            });
            return;
        };
        let (count, room) = (buttons.len() + 1, board.width() - 24.0);
        let across = if count as f32 * (TILE.x + GAP) <= room { count } else { count.div_ceil(2) };
        let tile = vec2((room / across as f32 - GAP).floor().min(TILE.x), TILE.y);
        ui.set_width(across as f32 * (tile.x + GAP) - GAP);
        let size = format!("{}x{}", text::grouped(region.width()), text::grouped(region.height()));
        let words = match study.selected_cells.answer() {
            Some(cells) => tr!("play-selected-with-cells", size, cells),
            None => tr!("play-selected", size),
        };
        ui.vertical_centered(|ui| ui.label(text::quiet(words)));
        let rows = buttons.len().div_ceil(across);
        for (row, number) in buttons.chunks(across).zip(1..) {
            ui.horizontal(|ui| {
                show_row(ui, shown, row, tile, actions);
                if number == rows {
                    more(ui, shown, tile, actions);
                }
            });
        }
    });
}

/// Shows a row of buttons. They have captions, since a finger brings up no tooltip.
fn show_row(ui: &mut Ui, shown: &UiState, buttons: &[([&str; 3], Action)], size: Vec2, actions: &mut Vec<Action>) {
    for (face, action) in buttons {
        widgets::send_on_click(widgets::tile(ui, shown.palette(), *face, None, size), action.clone(), actions);
    }
}

fn more(ui: &mut Ui, shown: &UiState, size: Vec2, actions: &mut Vec<Action>) {
    let face = [tr!("play-more-for-selection"), icons::DOTS_THREE, tr!("play-tile-more")];
    widgets::menu(&widgets::tile(ui, shown.palette(), face, None, size), |ui| {
        for action in IN_MENU {
            if ActionButton::new(action).width(widgets::MENU_WIDTH).show(ui, actions).clicked() {
                ui.close();
            }
        }
    });
}
