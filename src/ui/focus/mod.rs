//! Decides whether the board or a widget gets the keys, the pad and the pointer.

mod map;
mod pages;

use bevy_egui::egui::{Context, Event, Id, Key, LayerId, Order, Popup, Pos2, Response, Vec2};

use super::Palette;
use crate::prelude::*;
use map::{Map, Stop};

pub(crate) use pages::{scroll_to_once, scrolling, scrolling_within};

const POINTS_AN_ARROW: f32 = 60.0;
const POINTS_A_PAGE: f32 = 200.0;
/// Three rows of finger-sized buttons.
const HEIGHT_OF_ANSWERS: f32 = 144.0;
const FURTHEST: f32 = 100_000.0;

#[derive(Clone, Default)]
struct State {
    /// The map of widgets as of the last pass.
    map: Map,
    /// The widget that had the focus in the last pass.
    current: Option<Stop>,
    /// The widget that last had the focus in the panels, and in each open dialog.
    remembered: Vec<(Option<LayerId>, Id)>,
    /// Where the focus starts in a dialog, if not at the first widget.
    beginning: Option<Id>,
    /// The widgets that this pass offers as the way in from the board, best first.
    offered_entrances: Vec<Id>,
    /// Those of the last pass.
    entrances: Vec<Id>,
    /// Set if the focus is to follow the panel at the end of this pass, to whether that is now open.
    followed_panel: Option<bool>,
    keeps_sideways_keys: Option<Id>,
    /// The last dialog to be shown in this pass.
    top_dialog: Option<LayerId>,
}

fn with_state<T>(ctx: &Context, change: impl FnOnce(&mut State) -> T) -> T {
    ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
}

pub(crate) fn board_id() -> Id {
    Id::new("board")
}

fn focused(ctx: &Context) -> Option<Id> {
    ctx.memory(|memory| memory.focused())
}

fn give_to(ctx: &Context, id: Id) {
    ctx.memory_mut(|memory| memory.request_focus(id));
    ctx.request_repaint();
}

/// Returns whether `thing` is new, meaning that it was not asked about in this pass or the last.
fn is_new(ctx: &Context, thing: Id) -> bool {
    let pass = ctx.cumulative_pass_nr();
    let last = ctx.data_mut(|data| data.get_temp_mut_or_default::<Option<u64>>(thing).replace(pass));
    last.is_none_or(|last| last + 1 < pass)
}

/// Returns whether a dialog or a menu is open.
pub(crate) fn is_in_dialog(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.top_modal_layer().is_some()) || Popup::is_any_open(ctx)
}

/// Returns whether the board has the focus, which it does whenever nothing else has.
pub(crate) fn is_on_board(ctx: &Context) -> bool {
    focused(ctx).is_none_or(|id| id == board_id()) && !is_in_dialog(ctx)
}

/// Returns whether nothing floats over a position, and no open menu is waiting for a click to close it.
pub(crate) fn is_uncovered(ctx: &Context, position: Pos2) -> bool {
    ctx.layer_id_at(position).is_none_or(|layer| layer.order == Order::Background) && !Popup::is_any_open(ctx)
}

/// Gives the board the focus, and forgets where it was in the panels.
pub(crate) fn start_afresh(ctx: &Context) {
    with_state(ctx, |state| (state.current, state.remembered) = (None, Vec::new()));
    give_to(ctx, board_id());
}

/// Moves the focus from the board to where it last was in the panels, or back.
pub(crate) fn switch(ctx: &Context) {
    let widget = is_on_board(ctx).then(|| with_state(ctx, |state| state.way_in())).flatten();
    give_to(ctx, widget.unwrap_or(board_id()));
}

/// Scrolls the panel to its first widget, and gives that the focus if the player is steering.
pub(crate) fn show_first_widget(ctx: &Context) {
    if let Some(stop) = with_state(ctx, |state| state.map.first_of_main_page()) {
        // A low page needs all its height for what follows.
        let above = (stop.window.height() - HEIGHT_OF_ANSWERS).clamp(0.0, stop.window.height().abs() / 2.0);
        scroll(ctx, stop.rect.top() - stop.window.top() - above);
        if Devices::of(ctx).shows_focus {
            give_to(ctx, stop.id);
        }
    }
}

pub(super) fn note_dialog(ctx: &Context, layer: LayerId) {
    with_state(ctx, |state| state.top_dialog = Some(layer));
}

/// Call on the widget that should have the focus when its dialog opens.
pub(crate) fn begin_at(widget: &Response) {
    with_state(&widget.ctx, |state| state.beginning = Some(widget.id));
}

/// Call in every pass on a widget that a pad should find first when it leaves the board. If there are several, the
/// first that is enabled counts.
pub(crate) fn enter_at(widget: &Response) {
    with_state(&widget.ctx, |state| state.offered_entrances.push(widget.id));
}

/// Moves the focus into a panel that has just been opened, or from one that has been closed to the board.
pub(crate) fn follow_panel(ctx: &Context, is_open: bool) {
    with_state(ctx, |state| state.followed_panel = Some(is_open));
}

/// Gives a pad's focus to the widget that it needs next, once for each `occasion`.
pub(crate) fn lead_pad_to(widget: &Response, occasion: Id) {
    let ctx = &widget.ctx;
    if is_new(ctx, occasion) && Devices::of(ctx).last == Device::Pad && !is_in_dialog(ctx) {
        give_to(ctx, widget.id);
    }
}

/// Call on a widget that has a use of its own for Left and Right.
pub(crate) fn keep_sideways_keys(widget: &Response) {
    with_state(&widget.ctx, |state| state.keeps_sideways_keys = Some(widget.id));
}

/// Scrolls the page that has the focus, or else the main one. A positive distance goes down.
pub(crate) fn scroll(ctx: &Context, points: f32) {
    let focused = focused(ctx);
    if let Some(page) = with_state(ctx, |state| state.map.page_for(focused)) {
        pages::scroll(ctx, page, points);
    }
}

/// Call before a pass. Takes the arrow and page keys that no widget wants, and moves the focus or scrolls by them.
/// egui would move it too, but into widgets that are scrolled out of sight, and never to one inside another.
pub(crate) fn navigate(ctx: &Context, events: &mut Vec<Event>) {
    events.retain(|event| {
        let &Event::Key { key, pressed: true, modifiers, .. } = event else { return true };
        let from = focused(ctx);
        let keeps_sideways = ctx.text_edit_focused() || with_state(ctx, |state| state.keeps_sideways_keys == from);
        match key {
            _ if modifiers.any() => return true,
            Key::ArrowLeft | Key::ArrowRight if keeps_sideways && from.is_some() => return true,
            Key::ArrowLeft => go(ctx, from, Vec2::LEFT),
            Key::ArrowRight => go(ctx, from, Vec2::RIGHT),
            Key::ArrowUp => go(ctx, from, Vec2::UP),
            Key::ArrowDown => go(ctx, from, Vec2::DOWN),
            Key::PageUp => scroll(ctx, -POINTS_A_PAGE),
            Key::PageDown => scroll(ctx, POINTS_A_PAGE),
            _ => return true,
        }
        false
    });
}

fn go(ctx: &Context, from: Option<Id>, way: Vec2) {
    match with_state(ctx, |state| Some((state.map.get(from?)?, state.map.step(from?, way)?))) {
        Some((from, to)) => {
            // Whatever text is above a page's first widget comes back into view.
            if let Some(page) = from.page.filter(|_| way == Vec2::UP && to.page != from.page) {
                pages::scroll(ctx, page, -FURTHEST);
            }
            give_to(ctx, to.id);
        }
        None if !is_on_board(ctx) => scroll(ctx, way.y * POINTS_AN_ARROW),
        None => {}
    }
}

/// Call last in a pass. Makes sure that something has the focus, and draws a ring around it.
pub(crate) fn settle(ctx: &Context, palette: &Palette) {
    let map = Map::of_this_pass(ctx);
    let had = focused(ctx);
    let shows_focus = Devices::of(ctx).shows_focus;
    // egui learns of a dialog's coming or going a pass or two late, and meanwhile a press can raise the one behind.
    let top_dialog = with_state(ctx, |state| state.top_dialog.take());
    if top_dialog != ctx.memory(|memory| memory.top_modal_layer()) {
        if let Some(layer) = top_dialog {
            ctx.move_to_top(layer);
        }
        ctx.request_repaint();
    }
    let clicked = ctx.input(|input| input.pointer.any_click()) && !ctx.text_edit_focused();
    let stop = with_state(ctx, |state| state.settle(map, had.filter(|_| !clicked), shows_focus));
    let wanted = stop.map(|stop| stop.id).or((!is_in_dialog(ctx)).then(board_id));
    match wanted {
        Some(id) if had != wanted => give_to(ctx, id),
        None => had.into_iter().for_each(|id| ctx.memory_mut(|memory| memory.surrender_focus(id))),
        Some(_) => {}
    }
    if let Some(stop) = stop.filter(|_| shows_focus || ctx.text_edit_focused()) {
        let painter = ctx.layer_painter(stop.layer).with_clip_rect(stop.in_sight.expand(2.0));
        painter.rect_stroke(stop.rect, 7.0, (2.0, palette.cursor), egui::StrokeKind::Outside);
    }
}

impl State {
    /// Returns the widget that should have the focus. `None` means the board, or nothing in a dialog.
    fn settle(&mut self, map: Map, focused: Option<Id>, shows_focus: bool) -> Option<Stop> {
        let (old_dialog, last) = (std::mem::replace(&mut self.map, map).dialog, self.current);
        self.entrances = std::mem::take(&mut self.offered_entrances);
        let focused = match self.followed_panel.take() {
            Some(true) => self.map.first(),
            Some(false) => focused.filter(|&id| self.map.get(id).is_some()).or(Some(board_id())),
            None => focused,
        };
        let (map, has_changed_scope) = (&self.map, old_dialog != self.map.dialog);
        // A dialog that was opened from the board goes back there.
        if has_changed_scope && old_dialog.is_none() && last.is_none() {
            self.remembered.clear();
        }
        let stop = focused.and_then(|id| map.get(id)).or_else(|| match last {
            _ if map.dialog.is_some() => map.get(self.way_in().filter(|_| shows_focus || self.beginning.is_some())?),
            _ if has_changed_scope => map.get(self.remembered_here().filter(|_| shows_focus)?),
            // It has gone or been disabled, which should not throw the player out of the panels.
            Some(last) if shows_focus && focused != Some(board_id()) && map.get(last.id).is_none() => {
                map.nearest_to(last.rect)
            }
            _ => None,
        });
        // Dialogs further in have been closed, and start afresh when they next open.
        let depth = self.remembered.iter().position(|(scope, _)| *scope == map.dialog);
        self.remembered.truncate(depth.map_or(usize::MAX, |depth| depth + usize::from(stop.is_none())));
        self.remembered.retain(|(scope, _)| scope.is_none() || map.dialog.is_some());
        self.remembered.extend(stop.map(|stop| (map.dialog, stop.id)));
        (self.current, self.beginning) = (stop, None);
        stop
    }

    fn remembered_here(&self) -> Option<Id> {
        self.remembered.iter().find(|(scope, _)| *scope == self.map.dialog).map(|&(_, id)| id)
    }

    fn way_in(&self) -> Option<Id> {
        let mut known = self.remembered_here().into_iter().chain(self.beginning).chain(self.entrances.iter().copied());
        known.find(|&id| self.map.get(id).is_some()).or(self.map.first())
    }
}

/// Returns the id of the widget that waits for a key or a button to bind.
pub(crate) fn listener_id() -> Id {
    Id::new("rebinding listener")
}

/// Returns whether the rebinding listener has the focus. Only then are keys taken, so that they can reach Cancel.
pub(crate) fn is_listening(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.has_focus(listener_id()))
}
