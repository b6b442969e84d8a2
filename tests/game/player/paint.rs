//! What a player can see that is not a widget: the shapes that are painted over the board and on cards.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use bevy_egui::egui::{self, Shape};
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet};

use super::Player;

#[derive(Resource, Default)]
struct Painted(Vec<egui::epaint::ClippedShape>);

pub(super) fn plugin(app: &mut App) {
    let keep = |output: Single<&EguiFullOutput>, mut painted: ResMut<Painted>| {
        painted.0 = output.0.as_ref().map(|output| output.shapes.clone()).unwrap_or_default();
    };
    let between = keep.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.init_resource::<Painted>().add_systems(PostUpdate, between);
}

impl Player {
    /// From back to front, each with the box that it is cut off at.
    pub fn shapes(&self) -> Vec<(egui::Rect, Shape)> {
        fn flatten(shape: &Shape) -> Vec<Shape> {
            if let Shape::Vec(shapes) = shape { shapes.iter().flat_map(flatten).collect() } else { vec![shape.clone()] }
        }
        let painted = self.app.world().resource::<Painted>().0.iter();
        painted.flat_map(|it| flatten(&it.shape).into_iter().map(|shape| (it.clip_rect, shape))).collect()
    }

    /// Whether all of some words are painted, inside the window and not scrolled out of sight.
    pub fn shows_whole(&mut self, words: &str) -> bool {
        let window = self.egui().viewport_rect();
        self.shapes().iter().any(|(clip, shape)| {
            matches!(shape, Shape::Text(text) if text.galley.text().contains(words) && !text.galley.elided)
                && clip.intersect(window).contains_rect(shape.visual_bounding_rect().shrink(0.5))
        })
    }

    fn shapes_on_board(&self) -> impl Iterator<Item = &Shape> {
        let (board, shapes) = (self.rect_of("Life board"), &self.app.world().resource::<Painted>().0);
        let board =
            egui::Rect::from_min_max(egui::pos2(board.min.x, board.min.y), egui::pos2(board.max.x, board.max.y));
        shapes.iter().filter(move |shape| shape.clip_rect == board).map(|shape| &shape.shape)
    }

    /// The boxes of all that is painted over the board.
    pub fn marks(&self) -> Vec<[i32; 4]> {
        let corners = |rect: egui::Rect| [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(|it| it as i32);
        let has_board = self.texts().any(|text| text == "Life board");
        if has_board {
            self.shapes_on_board().map(|it| corners(it.visual_bounding_rect())).collect()
        } else {
            Vec::new()
        }
    }

    /// By cell: "O" for a circle, "X" for a cross, and any text.
    pub fn marks_on_board(&self) -> BTreeMap<(i64, i64), String> {
        let marks = self.shapes_on_board().filter_map(|shape| {
            let mark = match shape {
                Shape::Circle(_) => "O",
                Shape::LineSegment { .. } => "X",
                Shape::Text(text) => text.galley.text(),
                _ => return None,
            };
            let middle = shape.visual_bounding_rect().center();
            let cell = ((Vec2::new(middle.x, middle.y) - self.corner_of((0, 0))) / self.drawn().scale()).floor();
            Some(((cell.x as i64, cell.y as i64), mark.into()))
        });
        marks.collect()
    }

    /// The number of tinted boxes.
    pub fn highlights(&self) -> usize {
        let is_tinted = |shape: &&Shape| matches!(shape, Shape::Rect(rect) if (1..255).contains(&rect.fill.a()));
        self.shapes_on_board().filter(is_tinted).count()
    }

    /// The corners of the small squares, which are a thumbnail's cells.
    pub fn squares_within(&self, area: Rect) -> BTreeSet<(i32, i32)> {
        let shapes = self.app.world().resource::<Painted>().0.iter();
        let squares =
            shapes.filter_map(|it| if let Shape::Rect(square) = &it.shape { Some(square.rect) } else { None });
        let within =
            squares.filter(|square| square.width() < 12.0 && area.contains(Vec2::new(square.min.x, square.min.y)));
        within.map(|square| (square.min.x as i32, square.min.y as i32)).collect()
    }
}
