//! Turns the palette and the settings into egui's style.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::EguiContext;
use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::{FontId, Shadow, Stroke, TextStyle, vec2};

use super::text;
use super::widgets::{FINGER_TARGET, MOUSE_TARGET};
use crate::{prelude::*, saved::Saved, settings::Settings};

/// The fewest points that every screen fits in.
const SMALLEST_WINDOW: Vec2 = Vec2::new(360.0, 320.0);

pub(super) fn set_options(mut context: Single<&mut EguiContext, Added<EguiContext>>) {
    context.get_mut().options_mut(|options| {
        // Nothing here has a long press, and young players hold a button down for long.
        options.input_options.max_click_duration = f64::INFINITY;
        // The scale is a setting, and Ctrl with + or - is the browser's.
        options.zoom_with_keyboard = false;
    });
}

/// Scales the interface as the settings say, or as far as the window has room for.
pub(super) fn apply_scale(
    mut context: Single<&mut EguiContext>,
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Saved<Settings>>,
) {
    // In steps of 5%, so that resizing the window does not draw the glyphs afresh in every frame.
    let room = ((window.size() / SMALLEST_WINDOW).min_element() * 20.0).floor() / 20.0;
    let wanted = settings.scale.clamp(*Settings::SCALES.start(), *Settings::SCALES.end()) as f32 / 100.0;
    context.get_mut().set_zoom_factor(wanted.min(room.max(1.0)));
}

pub(super) fn apply_theme(
    mut context: Single<&mut EguiContext>,
    settings: Res<Saved<Settings>>,
    devices: Res<Devices>,
) {
    let base = if settings.theme == Theme::Light { egui::Theme::Light } else { egui::Theme::Dark };
    let mut style = base.default_style();
    set_metrics(&mut style, if devices.has_touch { FINGER_TARGET } else { MOUSE_TARGET });
    set_colours(&mut style.visuals, settings.theme);
    if settings.reduced_motion {
        style.animation_time = 0.0;
        style.scroll_animation = ScrollAnimation::none();
    }
    context.get_mut().set_theme(base);
    context.get_mut().set_style_of(base, style);
}

fn set_metrics(style: &mut egui::Style, target: f32) {
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Heading, FontId::new(19.0, text::strong_family())),
    ]);
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(6.0, 6.0);
    spacing.button_padding = vec2(11.0, 5.0);
    spacing.interact_size = vec2(target, target);
    spacing.icon_width = 18.0;
    spacing.icon_width_inner = 10.0;
    spacing.icon_spacing = 8.0;
    spacing.slider_rail_height = 6.0;
    spacing.tooltip_width = 280.0;
    spacing.menu_margin = 8.into();
    spacing.scroll.dormant_handle_opacity = 0.35;
}

fn set_colours(visuals: &mut egui::Visuals, theme: Theme) {
    let palette = theme.palette();
    let widgets = &mut visuals.widgets;
    for (state, fill) in [
        (&mut widgets.noninteractive, palette.control),
        (&mut widgets.inactive, palette.control),
        (&mut widgets.hovered, palette.hovered),
        (&mut widgets.active, palette.hovered),
        (&mut widgets.open, palette.hovered),
    ] {
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.bg_stroke = Stroke::new(1.0, palette.outline);
        state.fg_stroke = Stroke::new(1.5, palette.text);
        state.corner_radius = 7.into();
        state.expansion = 0.0;
    }
    widgets.noninteractive.bg_stroke.color = palette.rule;
    widgets.inactive.bg_fill = palette.hovered;
    visuals.selection.bg_fill = palette.selected;
    visuals.selection.stroke = Stroke::new(1.5, palette.on_selected);
    visuals.weak_text_color = Some(palette.quiet_text);
    visuals.hyperlink_color = palette.accent;
    visuals.error_fg_color = palette.warning;
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.panel;
    visuals.extreme_bg_color = palette.field;
    visuals.window_stroke = Stroke::new(1.0, palette.rule);
    visuals.window_corner_radius = 12.into();
    visuals.menu_corner_radius = 8.into();
    visuals.popup_shadow = Shadow { offset: [0, 4], blur: 16, spread: 0, color: egui::Color32::from_black_alpha(60) };
    visuals.text_cursor.stroke.color = palette.accent;
    // Blinking would keep the game awake.
    visuals.text_cursor.blink = false;
}
