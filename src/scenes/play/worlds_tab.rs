//! The named worlds, each to open or to stamp.

use std::sync::Arc;

use bevy_egui::egui::{self, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use vivarium_core::play::{NamedWorld, library};

use crate::{
    action::Action,
    editing::Tool,
    ui::{
        Shown, icons, text, thumbnail,
        widgets::{self, ActionButton},
    },
};

const PADDING: f32 = 8.0;
const THUMBNAIL: Vec2 = vec2(76.0, 60.0);

pub(super) fn show(ui: &mut Ui, shown: &Shown, kept: &[Arc<NamedWorld>], actions: &mut Vec<Action>) {
    for worlds in [kept, library()].into_iter().flat_map(|worlds| worlds.chunk_by(|a, b| a.category == b.category)) {
        widgets::section(ui, &worlds[0].category);
        worlds.iter().for_each(|world| card(ui, world, shown, actions));
    }
}

/// A click anywhere opens the world, except on the stamp button in the corner.
fn card(ui: &mut Ui, world: &Arc<NamedWorld>, shown: &Shown, actions: &mut Vec<Action>) {
    let (palette, button) = (shown.palette(), widgets::control_height(ui));
    let text_left = THUMBNAIL.x + 2.0 * PADDING;
    let text_width = ui.available_width() - text_left - PADDING;
    let lay_out = |words: egui::RichText, width: f32| {
        egui::WidgetText::from(words).into_galley(ui, Some(egui::TextWrapMode::Wrap), width, egui::TextStyle::Body)
    };
    let name = lay_out(text::strong(&world.name).size(13.5), text_width - button);
    let found = world.discovery.as_ref().map(|who| format!(" Found by {who}.")).unwrap_or_default();
    let description = lay_out(text::quiet(format!("{}{found}", world.description)), text_width);
    let heading_height = name.size().y.max(button - 2.0);
    let height = (heading_height + description.size().y).max(THUMBNAIL.y) + 2.0 * PADDING;

    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("Open {}", world.name)));
    if ui.is_rect_visible(rect) {
        let painter = ui.painter();
        let fill = if response.hovered() { palette.hovered } else { palette.control };
        painter.rect(rect, 9.0, fill, (1.0, palette.outline), egui::StrokeKind::Inside);
        let picture = egui::Rect::from_min_size(rect.min + Vec2::splat(PADDING), THUMBNAIL);
        thumbnail::paint(painter, picture, &world.stamp(), palette);
        let corner = rect.min + vec2(text_left, PADDING);
        painter.galley(corner + vec2(0.0, (heading_height - name.size().y) / 2.0 - 3.0), name, palette.text);
        painter.galley(corner + vec2(0.0, heading_height), description, palette.quiet_text);
    }
    widgets::send_on_click(
        response.on_hover_cursor(egui::CursorIcon::PointingHand),
        Action::OpenWorld(world.clone()),
        actions,
    );

    let corner = rect.right_top() + vec2(-button - 4.0, 4.0);
    let place = egui::UiBuilder::new().max_rect(egui::Rect::from_min_size(corner, Vec2::splat(button)));
    let in_hand = shown.tools.tool == Tool::Stamp && shown.tools.stamp_source == *world;
    ActionButton::new(Action::ChooseStamp(world.clone()))
        .label(format!("Stamp {}", world.name))
        .icon(icons::STAMP)
        .selected(in_hand)
        .show(&mut ui.new_child(place), actions)
        .on_hover_text("Use as a stamp on this board");
}
