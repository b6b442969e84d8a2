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
struct Command {
    /// Its place from the most used to the least. A phone's one row has only the first few, and the rest join the menu.
    rank: usize,
    action: Action,
    label: &'static str,
    icon: &'static str,
    caption: &'static str,
}

impl Command {
    fn new(rank: usize, action: impl Into<Action>, icon: &'static str, caption: &'static str) -> Self {
        let action = action.into();
        Self { rank, label: label_of(action.clone()), action, icon, caption }
    }
}

/// Returns the bar's commands, in the order in which they are shown.
fn commands(has_selection: bool, percent: f64) -> Vec<Command> {
    use BoardAction::{Deselect, EditSelection, SelectAll, TurnStamp};
    use SelectionEdit::{ClearInside, ClearOutside, Fill};
    let all = Command::new(11, SelectAll, icons::SELECTION_ALL, tr!("play-tile-select-all"));
    let paste = Command::new(2, SystemAction::Paste, icons::CLIPBOARD_TEXT, tr!("play-tile-paste"));
    if !has_selection {
        return vec![all, paste];
    }
    let turn = |rank, turn, icon, caption| Command::new(rank, TurnStamp(turn), icon, caption);
    let edit = |rank, edit, icon, caption| Command::new(rank, EditSelection(edit), icon, caption);
    let rotate = turn(4, Turn::Clockwise, icons::ARROW_CLOCKWISE, tr!("play-tile-rotate"));
    let fill = edit(9, Fill { percent, seed: fresh_seed() }, icons::DICE_FIVE, tr!("play-tile-random-fill"));
    vec![
        Command::new(3, FileAction::Cut, icons::SCISSORS, tr!("play-tile-cut")),
        Command::new(1, FileAction::Copy, icons::COPY, tr!("play-tile-copy")),
        paste,
        Command { label: tr!("play-rotate-selection"), ..rotate },
        turn(7, Turn::LeftRight, icons::FLIP_HORIZONTAL, tr!("play-tile-flip-left-to-right")),
        turn(8, Turn::TopBottom, icons::FLIP_VERTICAL, tr!("play-tile-flip-top-to-bottom")),
        edit(5, ClearInside, icons::TRASH, tr!("play-tile-clear-inside")),
        edit(10, ClearOutside, icons::CROP, tr!("play-tile-clear-outside")),
        Command { label: tr!("play-fill-selection"), ..fill },
        Command::new(6, StudyAction::Identify, icons::MICROSCOPE, tr!("play-tile-identify")),
        all,
        Command::new(0, Deselect, icons::SELECTION_SLASH, tr!("play-tile-deselect")),
    ]
}

/// Shows the bar. `percent` is the density of a random fill.
pub(super) fn show(ctx: &Context, shown: &UiState, study: &Study, percent: f64, actions: &mut Vec<Action>) {
    let (board, selection) = (shown.view.area().rect, shown.history.metadata.selection);
    if shown.tools.tool != Tool::Select || shown.tools.sketch.is_some() {
        return;
    }
    let buttons = commands(selection.is_some(), percent);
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
        let (buttons, in_menu): (Vec<_>, Vec<_>) =
            buttons.into_iter().partition(|it| !is_phone || it.rank < across - 1);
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
    for Command { action, label, icon, caption, .. } in buttons {
        let tile = Tile::new([label, icon, caption]).two_lines();
        widgets::send_on_click(tile.show(ui, shown.palette(), size), action.clone(), actions);
    }
}

fn more(ui: &mut Ui, shown: &UiState, left_out: &[Command], size: Vec2, actions: &mut Vec<Action>) {
    let face = [tr!("play-more-for-selection"), icons::DOTS_THREE, tr!("play-tile-more")];
    widgets::long_menu(&Tile::new(face).two_lines().show(ui, shown.palette(), size), |ui| {
        let left_out = left_out.iter().map(|it| ActionButton::new(it.action.clone()).label(it.label));
        widgets::menu_items(ui, left_out.chain(IN_MENU.map(ActionButton::new)), actions);
    });
}
