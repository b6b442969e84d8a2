//! Who gets the keys and the pointer: the board, or a panel.

use bevy_egui::egui::{self, Context, Id, Order, Popup, Pos2};

use super::Palette;

pub(super) fn board_id() -> Id {
    Id::new("board")
}

/// The board has the focus whenever nothing else does.
pub(crate) fn is_on_board(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.focused()).is_none_or(|id| id == board_id()) && !Popup::is_any_open(ctx)
}

/// Whether nothing floats over a position, and no open menu is waiting for a click to close it.
pub(crate) fn is_uncovered(ctx: &Context, position: Pos2) -> bool {
    ctx.layer_id_at(position).is_none_or(|layer| layer.order == Order::Background) && !Popup::is_any_open(ctx)
}

/// Call last in a pass. Gives the board the focus back after a click, and rings any other widget that has it.
pub(crate) fn settle(ctx: &Context, palette: &Palette) {
    let (focused, in_dialog) = ctx.memory(|memory| (memory.focused(), memory.top_modal_layer().is_some()));
    let clicked = ctx.input(|input| input.pointer.any_click()) && !ctx.text_edit_focused();
    if (focused.is_none() || clicked) && !in_dialog {
        give_to_board(ctx);
    } else if let Some(widget) = focused.filter(|&id| id != board_id()).and_then(|id| ctx.read_response(id)) {
        let ring = egui::Stroke::new(2.0, palette.cursor);
        let painter = ctx.layer_painter(widget.layer_id).with_clip_rect(widget.interact_rect.expand(2.0));
        painter.rect_stroke(widget.rect, 7.0, ring, egui::StrokeKind::Outside);
    }
}

pub(crate) fn give_to_board(ctx: &Context) {
    ctx.memory_mut(|memory| memory.request_focus(board_id()));
}

/// Scrolls to a widget when it appears, or when its `content` changes.
pub(crate) fn scroll_to_once(widget: &egui::Response, content: Id) {
    let pass = widget.ctx.cumulative_pass_nr();
    let last_shown = widget.ctx.data_mut(|data| data.get_temp_mut_or_default::<Option<u64>>(content).replace(pass));
    if last_shown.is_none_or(|last| last + 1 < pass) {
        widget.scroll_to_me(None);
    }
}

/// A scrolling column that follows the keyboard's focus.
pub(crate) fn scrolling(
    ui: &mut egui::Ui,
    name: impl std::hash::Hash + std::fmt::Debug,
    contents: impl FnOnce(&mut egui::Ui),
) {
    egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, |ui| {
        let before = ui.memory(|memory| memory.focused());
        let memo = ui.id().with("last focus");
        contents(ui);
        let is_new = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(memo), before)) != before;
        if let Some(widget) = before.filter(|_| is_new).and_then(|id| ui.ctx().read_response(id))
            && widget.layer_id == ui.layer_id()
            && ui.min_rect().expand(1.0).contains_rect(widget.rect)
            && !ui.clip_rect().contains_rect(widget.rect)
            && !widget.interact_rect.contains_rect(widget.rect)
        {
            ui.scroll_to_rect(widget.rect.expand(8.0), None);
        }
    });
}
