//! Points out new kinds of object on the board, each with a ring and its name.

use bevy_egui::egui::{Align2, FontId, Rect, vec2};

use crate::scenes::{parts::marks::Marks, prelude::*};
use crate::study::Find;

/// The seconds that a ring takes to close in, and that a find takes to fade at the end.
const CLOSING: f32 = 0.35;
const FADING: f32 = 0.4;

pub(super) fn paint(marks: &Marks, shown: &UiState, finds: &[Find]) {
    let (painter, palette, mut taken) = (marks.painter, marks.palette, Vec::<Rect>::new());
    let in_sight = painter.clip_rect().shrink(4.0);
    if !finds.is_empty() {
        let names = Vec::from_iter(finds.iter().map(|find| find.name.as_str())).join(", ");
        speech::say(painter.ctx(), "finds", tr!("play-new-in-collection", names));
    }
    for find in finds {
        let age = (shown.time.elapsed() - find.found_at).as_secs_f32();
        let (opening, opacity) = match shown.settings.reduced_motion {
            true => (0.0, 1.0),
            false => ((1.0 - age / CLOSING).max(0.0), ((Find::SHOWN_FOR.as_secs_f32() - age) / FADING).clamp(0.0, 1.0)),
        };
        let place = find.place(shown.board.status());
        let object = marks.square(place.first) | marks.square(place.last);
        let radius = (object.size().length() / 2.0 + 4.0).max(12.0);
        let [gold, ink] = [palette.cursor, palette.board.dead].map(|colour| colour.gamma_multiply(opacity));
        painter.circle_stroke(object.center(), radius + 40.0 * opening * opening, (2.5, gold));

        let label = tr!("play-new-find", name = find.name);
        let font = FontId::new(14.0, text::strong_family());
        let words = painter.layout_no_wrap(format!("{} {label}", icons::SPARKLE), font, ink);
        let size = words.size() + vec2(16.0, 8.0);
        // A tag is kept in sight, even if its object is not.
        let at = |(side, way): (Align2, egui::Vec2)| {
            let tag = side.anchor_size(object.center() + way * (radius + 3.0), size);
            Rect::from_min_size(tag.min.min(in_sight.max - size).max(in_sight.min), size)
        };
        let sides = [
            (Align2::CENTER_BOTTOM, egui::Vec2::UP),
            (Align2::CENTER_TOP, egui::Vec2::DOWN),
            (Align2::LEFT_CENTER, egui::Vec2::RIGHT),
            (Align2::RIGHT_CENTER, egui::Vec2::LEFT),
        ];
        if let Some(tag) = sides.into_iter().map(at).find(|tag| taken.iter().all(|other| !other.intersects(*tag))) {
            painter.rect_filled(tag, size.y / 2.0, gold);
            painter.galley(tag.min + vec2(8.0, 4.0), words, ink);
            marks.describe(egui::Id::new(("find", taken.len())), tag, &label);
            taken.push(tag);
        }
    }
}
