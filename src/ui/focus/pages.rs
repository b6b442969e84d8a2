//! Columns that scroll, and follow the focus.

use std::{fmt::Debug, hash::Hash};

use bevy_egui::egui::{Context, Id, LayerId, Rangef, Rect, style::ScrollAnimation};

use crate::prelude::*;

#[derive(Clone)]
pub(super) struct Page {
    pub id: Id,
    pub layer: LayerId,
    pub window: Rect,
    pub widgets: Vec<Id>,
}

/// Takes the pages that have been laid out since the last call.
pub(super) fn take(ctx: &Context) -> Vec<Page> {
    ctx.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
}

pub(super) fn scroll(ctx: &Context, page: Id, points: f32) {
    ctx.data_mut(|data| *data.get_temp_mut_or_default::<f32>(page) += points);
    ctx.request_repaint();
}

/// Scrolls to a widget when it appears, or when its `content` changes.
pub(crate) fn scroll_to_once(widget: &egui::Response, content: Id) {
    if super::is_new(&widget.ctx, content) {
        widget.scroll_to_me(None);
    }
}

pub(crate) fn scrolling(ui: &mut Ui, name: impl Hash + Debug, contents: impl FnOnce(&mut Ui)) {
    show(ui, name, egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0), contents);
}

/// Shows a scrolling column that is only as high as its contents, up to a limit.
pub(crate) fn scrolling_within(ui: &mut Ui, name: &str, height: f32, contents: impl FnOnce(&mut Ui)) {
    let area = egui::ScrollArea::vertical().auto_shrink([false, true]);
    show(ui, name, area.max_height(height).min_scrolled_height(height), contents);
}

fn show(ui: &mut Ui, name: impl Hash + Debug, area: egui::ScrollArea, contents: impl FnOnce(&mut Ui)) {
    // The name tells apart two pages in one panel.
    let id = ui.id().with(("page", &name));
    area.id_salt(name).show(ui, |ui| {
        let (ctx, layer) = (ui.ctx().clone(), ui.layer_id());
        let window = ui.clip_rect().intersect(Rect::from_x_y_ranges(ui.max_rect().x_range(), Rangef::EVERYTHING));
        let earlier = ctx.viewport(|viewport| viewport.this_pass.widgets.get_layer(layer).count());
        contents(ui);
        let widgets: Vec<_> =
            ctx.viewport(|viewport| viewport.this_pass.widgets.get_layer(layer).skip(earlier).copied().collect());

        let focused = super::focused(&ctx);
        let is_new = ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), focused)) != focused;
        if let Some(widget) = widgets.iter().find(|widget| is_new && Some(widget.id) == focused)
            && !ui.clip_rect().contains_rect(widget.rect)
        {
            // With room for the label above a field.
            ui.scroll_to_rect(widget.rect.expand(24.0), None);
        }
        if let Some(points) = ctx.data_mut(|data| data.remove_temp::<f32>(id)) {
            ui.scroll_with_delta_animation(egui::vec2(0.0, -points), ScrollAnimation::none());
        }
        let page = Page { id, layer, window, widgets: widgets.iter().map(|widget| widget.id).collect() };
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Vec<Page>>(Id::NULL).push(page));
    });
}
