//! The bar of selection commands. It floats over the board while the Select tool is chosen.

use bevy_egui::egui::{Context, Vec2, vec2};
use vivarium_session::jobs::SelectionEdit;

use crate::scenes::{parts::floating_bar, prelude::*};
use crate::ui::{WindowShape, widgets::Tile};
use crate::{platform::fresh_seed, study::Study};

const GAP: f32 = 2.0;
const TILE: Vec2 = vec2(50.0, widgets::TILE_HEIGHT + widgets::TILE_LINE);
const NARROWEST_TILE: f32 = 46.0;
const IN_MENU: [BoardAction; 3] = [
    BoardAction::EditSelection(SelectionEdit::Advance),
    BoardAction::EditSelection(SelectionEdit::Shrink),
    BoardAction::InvertSelection,
];
/// The places in the bar of its buttons, from the most used to the least. A phone's one row has room for only the first
/// few, and the others join the menu.
const BY_USE: [usize; 12] = [11, 1, 2, 0, 3, 6, 9, 4, 5, 8, 7, 10];

/// A tile's name, icon and caption, and what it does.
type Command<'a> = ([&'a str; 3], Action);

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
    let is_phone = WindowShape::of(ctx).is_phone();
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
        let across = match count as f32 * (TILE.x + GAP) <= room {
            true => count,
            false if is_phone => ((room / (NARROWEST_TILE + GAP)) as usize).clamp(2, count),
            false => count.div_ceil(2),
        };
        let is_in_bar = |&(place, _): &(usize, Command)| !is_phone || BY_USE[..across - 1].contains(&place);
        let (in_bar, in_menu): (Vec<_>, Vec<_>) = buttons.into_iter().enumerate().partition(is_in_bar);
        let [buttons, in_menu] = [in_bar, in_menu].map(|list| Vec::from_iter(list.into_iter().map(|(_, it)| it)));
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
                    more(ui, shown, &in_menu, tile, actions);
                }
            });
        }
    });
}

/// Shows a row of buttons. They have captions, since a finger brings up no tooltip.
fn show_row(ui: &mut Ui, shown: &UiState, buttons: &[Command], size: Vec2, actions: &mut Vec<Action>) {
    for (face, action) in buttons {
        widgets::send_on_click(Tile::new(*face).two_lines().show(ui, shown.palette(), size), action.clone(), actions);
    }
}

fn more(ui: &mut Ui, shown: &UiState, left_out: &[Command], size: Vec2, actions: &mut Vec<Action>) {
    let face = [tr!("play-more-for-selection"), icons::DOTS_THREE, tr!("play-tile-more")];
    widgets::long_menu(&Tile::new(face).two_lines().show(ui, shown.palette(), size), |ui| {
        let left_out = left_out.iter().map(|([label, ..], action)| ActionButton::new(action.clone()).label(*label));
        widgets::menu_items(ui, left_out.chain(IN_MENU.map(ActionButton::new)), actions);
    });
}
