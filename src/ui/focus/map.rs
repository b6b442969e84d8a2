//! A map of the widgets that can take the focus, and of which one each direction leads to.

use bevy_egui::egui::{Context, Id, LayerId, Order, Popup, Rangef, Rect, Vec2};

use super::{board_id, pages};

#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub id: Id,
    pub layer: LayerId,
    pub rect: Rect,
    /// The part of the widget that scrolling leaves visible.
    pub in_sight: Rect,
    pub page: Option<Id>,
    /// The part of the screen that its page scrolls through.
    pub window: Rect,
    /// The widget's position as seen from outside its page: its visible part, or else the page's.
    pub entry_rect: Rect,
}

/// The widgets of the top dialog or menu, or else all but the board.
#[derive(Clone, Default)]
pub(super) struct Map {
    pub dialog: Option<LayerId>,
    stops: Vec<Stop>,
    /// The page that was laid out last, which is the panel's or the dialog's.
    main_page: Option<Id>,
}

impl Map {
    pub fn of_this_pass(ctx: &Context) -> Self {
        let (pages, has_menu) = (pages::take(ctx), Popup::is_any_open(ctx));
        let (modal, layers) = ctx.memory(|memory| (memory.top_modal_layer(), Vec::from_iter(memory.layer_ids())));
        let layers =
            [LayerId::background()].into_iter().chain(layers.into_iter().filter(|it| it.order > Order::Background));
        let widgets: Vec<_> = ctx.viewport(|viewport| {
            let widgets = layers.flat_map(|layer| viewport.this_pass.widgets.get_layer(layer));
            widgets.filter(|it| it.enabled && it.sense.is_focusable() && it.id != board_id()).copied().collect()
        });
        let menu = widgets.iter().map(|it| it.layer_id).rfind(|layer| has_menu && layer.order == Order::Foreground);
        let dialog = modal.or(menu);
        let is_in_scope = |layer: LayerId| dialog.map_or(layer.order < Order::Foreground, |dialog| layer == dialog);
        let stops = widgets.iter().filter(|widget| is_in_scope(widget.layer_id)).map(|widget| {
            let page = pages.iter().find(|page| page.widgets.contains(&widget.id));
            let in_sight = widget.interact_rect;
            let entry_rect = page.filter(|_| !in_sight.is_positive()).map_or(in_sight, |page| page.window);
            Stop {
                id: widget.id,
                layer: widget.layer_id,
                rect: widget.rect,
                in_sight,
                entry_rect,
                window: page.map_or(in_sight, |page| page.window),
                page: page.map(|it| it.id),
            }
        });
        let main_page = pages.iter().rfind(|page| is_in_scope(page.layer)).map(|page| page.id);
        Self { dialog, stops: stops.collect(), main_page }
    }

    pub fn get(&self, id: Id) -> Option<Stop> {
        self.stops.iter().find(|stop| stop.id == id).copied()
    }

    pub fn page_for(&self, focused: Option<Id>) -> Option<Id> {
        focused.and_then(|id| self.get(id)?.page).or(self.main_page)
    }

    /// Returns the widget that the player most likely came for, which is at the top of the panel's page.
    pub fn first(&self) -> Option<Id> {
        let on_main_page = self.in_sight().find(|stop| stop.page.is_some() && stop.page == self.main_page);
        on_main_page.or(self.in_sight().next()).map(|stop| stop.id)
    }

    pub fn first_of_main_page(&self) -> Option<Stop> {
        self.stops.iter().find(|stop| stop.page.is_some() && stop.page == self.main_page).copied()
    }

    pub fn nearest_to(&self, rect: Rect) -> Option<Stop> {
        least(self.in_sight(), |stop| stop.rect.center().distance(rect.center())).copied()
    }

    /// Returns the next widget in a direction. The focus goes to a page's end, hidden part and all, before leaving it.
    pub fn step(&self, from: Id, way: Vec2) -> Option<Stop> {
        let from = self.get(from)?;
        self.step_within_page(from, way).or_else(|| self.step_beyond_page(from, way)).copied()
    }

    fn step_within_page(&self, from: Stop, way: Vec2) -> Option<&Stop> {
        let on_page = self.stops.iter().filter(|stop| from.page.is_some() && stop.page == from.page);
        let ahead = on_page.filter_map(|to| Some((to, Offset::between(from.rect, to.rect, way)?)));
        let nearest_row_first = |(_, offset): &(_, Offset)| 10.0 * offset.ahead + offset.aside + offset.off_centre;
        least(ahead.filter(|(_, offset)| way.x == 0.0 || offset.aside == 0.0), nearest_row_first).map(|(to, _)| to)
    }

    fn step_beyond_page(&self, from: Stop, way: Vec2) -> Option<&Stop> {
        let has_any_in_sight = |page| self.in_sight().any(|stop| stop.page == page);
        let others = self.stops.iter().filter(|stop| stop.page.is_none() || stop.page != from.page);
        let entrances = others.filter(|stop| stop.in_sight.is_positive() || !has_any_in_sight(stop.page));
        let ahead = entrances.filter_map(|to| Some((to, Offset::between(from.entry_rect, to.entry_rect, way)?)));
        let same_row_first = |(_, offset): &(_, Offset)| {
            let leaves_row = if way.x != 0.0 && offset.aside > 0.0 { 10_000.0 } else { 0.0 };
            leaves_row + offset.ahead + offset.aside + offset.off_centre
        };
        least(ahead, same_row_first).map(|(to, _)| to)
    }

    fn in_sight(&self) -> impl Iterator<Item = &Stop> {
        self.stops.iter().filter(|stop| stop.in_sight.is_positive())
    }
}

/// How far one box lies from another, seen along a direction.
struct Offset {
    ahead: f32,
    aside: f32,
    /// The offset between the centres, which is kept small since it only breaks ties.
    off_centre: f32,
}

impl Offset {
    /// Returns `None` unless `to` lies that way. A button inside a card counts as beside it.
    fn between(from: Rect, to: Rect, way: Vec2) -> Option<Self> {
        let gap = |a: Rangef, b: Rangef| (a.min - b.max).max(b.min - a.max);
        let gaps = Vec2::new(gap(from.x_range(), to.x_range()), gap(from.y_range(), to.y_range()));
        let (across, between_centres) = (way.rot90().abs(), to.center() - from.center());
        let is_nested = way.x != 0.0 && (from.contains_rect(to) || to.contains_rect(from));
        let ahead = gaps.dot(way.abs());
        (between_centres.dot(way) > 0.0 && (ahead > -2.0 || is_nested)).then(|| Self {
            ahead: ahead.max(0.0),
            aside: (gaps.dot(across) + 2.0).max(0.0),
            off_centre: between_centres.dot(across).abs() / 100.0,
        })
    }
}

fn least<T>(items: impl Iterator<Item = T>, cost: impl Fn(&T) -> f32) -> Option<T> {
    items.min_by(|a, b| cost(a).total_cmp(&cost(b)))
}
