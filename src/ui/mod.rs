//! The theme, and the widgets that scenes share.

pub(crate) mod dialog;
mod direction;
pub(crate) mod entry;
mod field;
pub(crate) mod focus;
pub(crate) mod fonts;
mod frame_clock;
pub(crate) mod keycaps;
mod palette;
pub(crate) mod qr;
pub(crate) mod repeatable;
mod shape;
pub(crate) mod slider;
pub(crate) mod speech;
mod states;
mod style;
pub(crate) mod text;
mod text_area;
pub(crate) mod thumbnail;
pub(crate) mod widgets;

use bevy::prelude::*;

use crate::{prelude::*, saved::Saved, settings::Settings};

pub(crate) use field::Field;
pub(crate) use frame_clock::FrameClock;
pub(crate) use palette::Palette;
pub(crate) use shape::WindowShape;
pub(crate) use states::{StateStyles, colour_of};
pub(crate) use text_area::TextArea;

egui_phosphor::subset! {
    mod phosphor {
        use regular::{
            ARROW_CLOCKWISE, ARROW_U_UP_LEFT, ARROW_U_UP_RIGHT, ARROW_RIGHT, CHECK, CORNERS_OUT, CURSOR_CLICK, ERASER,
            FLIP_HORIZONTAL, FLIP_VERTICAL, HAND, INFO, MAGNIFYING_GLASS_MINUS, MAGNIFYING_GLASS_PLUS, MINUS,
            PAINT_BRUSH, PAUSE, PLAY, PLUS, QUESTION, SIDEBAR_SIMPLE, STAMP, WARNING, X,
            BACKSPACE, CARET_DOWN, CHECK_CIRCLE, CIRCLE, LIGHTBULB, LOCK_SIMPLE, PENCIL_SIMPLE, STAR, TRASH, TROPHY,
            CLIPBOARD_TEXT, COPY, CROP, DICE_FIVE, DOTS_THREE, FOLDER_OPEN, LINE_SEGMENT, MICROSCOPE, RECTANGLE,
            SCISSORS, SEAL_QUESTION, SELECTION, SELECTION_ALL, SELECTION_SLASH,
            ARROW_LEFT, BOOKMARK_SIMPLE, CARET_LEFT, CARET_RIGHT, CROSSHAIR, EYEDROPPER, HIGHLIGHTER, MAGNIFYING_GLASS,
            BINOCULARS, PAINT_BUCKET, RULER, SHUFFLE, TEXT_T, CALENDAR_STAR, CARDS, FIRE, MAP_TRIFOLD, PUZZLE_PIECE,
            SPARKLE, SPEAKER_HIGH, SPEAKER_SLASH, USER, TRANSLATE, PROJECTOR_SCREEN, PRINTER, LINK, CHALKBOARD_TEACHER,
            ARROW_UP, ARROW_DOWN, DOWNLOAD_SIMPLE, PAPER_PLANE_TILT, ARROW_COUNTER_CLOCKWISE,
            CARET_UP, GAUGE, LIST, SKIP_BACK, SKIP_FORWARD,
        };
    }
}
pub(crate) use phosphor::regular as icons;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>();
    app.add_systems(PreUpdate, entry::take_system_answers.in_set(Stage::ReadInput));
    app.add_plugins((fonts::plugin, speech::plugin));
    app.add_systems(Update, (style::set_options, style::apply_scale));
    let has_changed = resource_changed::<Saved<Settings>>.or_else(resource_changed::<Devices>);
    app.add_systems(Update, (style::apply_theme, keycaps::share_controls).run_if(has_changed));
}
