//! Sorts windows into the few shapes that the game is laid out for.

use bevy_egui::egui::Context;

/// A lower window has no height to spare for bars above and below the board.
const LOW: f32 = 450.0;
/// A narrower window has no width to spare for columns beside the board, however low it is.
const FITS_COLUMNS: f32 = 480.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum WindowShape {
    /// A phone, upright: the controls lie in rows, and the panel is a sheet.
    Upright,
    /// A phone on its side: the controls stand in columns, and the board has the whole height.
    Sideways,
    /// Room for the panel at the side, but only when it is asked for.
    Medium,
    #[default]
    Wide,
}

impl WindowShape {
    pub fn of(ctx: &Context) -> Self {
        let size = ctx.viewport_rect().size();
        match size.x {
            FITS_COLUMNS.. if size.y < LOW => Self::Sideways,
            ..620.0 => Self::Upright,
            ..900.0 => Self::Medium,
            _ => Self::Wide,
        }
    }

    pub fn is_phone(self) -> bool {
        matches!(self, Self::Upright | Self::Sideways)
    }
}
