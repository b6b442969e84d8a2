//! The part of the window that the panels leave to the board.

use bevy::math::DVec2;
use bevy_egui::egui::{self, Pos2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BoardArea {
    /// The area in egui's points.
    pub rect: egui::Rect,
    pub pixels_per_point: f32,
}

impl BoardArea {
    pub fn contains(self, position: Pos2) -> bool {
        self.rect.contains(position) && position.x < self.rect.right() && position.y < self.rect.bottom()
    }

    /// Returns the room for notices and confetti, which is the whole window while a page leaves the board none.
    pub fn or_window(self, ctx: &egui::Context) -> egui::Rect {
        if self.rect.is_positive() { self.rect } else { ctx.content_rect() }
    }

    pub fn nearest_to(self, position: Pos2) -> Pos2 {
        position.min(self.rect.max).max(self.rect.min)
    }

    pub fn pixel_at(self, position: Pos2) -> DVec2 {
        DVec2::new(position.x.into(), position.y.into()) * f64::from(self.pixels_per_point)
    }

    pub fn position_of(self, pixel: DVec2) -> Pos2 {
        Pos2::new(pixel.x as f32, pixel.y as f32) / self.pixels_per_point
    }

    pub fn middle(self) -> DVec2 {
        self.pixel_at(self.rect.center())
    }

    pub fn extent(self) -> DVec2 {
        self.pixel_at(self.rect.size().to_pos2()).max(DVec2::ONE)
    }

    pub fn pixels(self, points: f64) -> f64 {
        points * f64::from(self.pixels_per_point)
    }
}
