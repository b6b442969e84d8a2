//! Pictures of what a rule does to a cell, for Help and the rule card.

use bevy::math::DVec2;
use bevy_egui::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use vivarium_core::{RuleDraft, RuleHalf, text::listed_with_or};

use crate::scenes::prelude::*;

/// The order in which pictures bring neighbours to life, by their places in reading order. It spreads them out.
const FILLING_ORDER: [usize; 12] = [0, 4, 6, 2, 5, 1, 7, 3, 10, 8, 11, 9];
const MIDDLE: Cell = Cell::new(0, 0);
/// WireWorld's states.
const HEAD: u8 = 1;
const TAIL: u8 = 2;
const WIRE: u8 = 3;

/// A cell and its neighbours, and what the cell becomes.
pub(crate) struct RulePicture {
    lattice: Lattice,
    /// Each neighbour's place and state, in reading order.
    neighbours: Vec<(Cell, u8)>,
    before: u8,
    after: u8,
    /// Every case that goes the same way, such as "2 or 3".
    pub when: String,
    pub outcome: &'static str,
}

impl RulePicture {
    /// A picture's width and height, in cells.
    pub const SIZE: Vec2 = vec2(5.0, 3.0);

    /// Returns a picture for each thing that a rule can do, if it is simple enough to be shown so.
    pub fn all(rule: &Automaton) -> Vec<Self> {
        if rule.states() == 4 && rule.to_string() == "WireWorld" {
            let places = places_around(rule);
            let picture = |before, count, after, when: &str, outcome| Self {
                lattice: rule.lattice(),
                neighbours: with_live(&places, count),
                before,
                after,
                when: when.into(),
                outcome,
            };
            return vec![
                picture(WIRE, 1, HEAD, tr!("part-card-wire-by-few"), tr!("part-card-becomes-head")),
                picture(WIRE, 3, WIRE, tr!("part-card-wire-by-many"), tr!("part-card-stays-wire")),
                picture(HEAD, 0, TAIL, tr!("part-card-head"), tr!("part-card-becomes-tail")),
                picture(TAIL, 0, WIRE, tr!("part-card-tail"), tr!("part-card-becomes-wire")),
            ];
        }
        Self::of_counts(rule).unwrap_or_default()
    }

    /// Under Conway's rule these are loneliness, survival, overcrowding and birth, in that order. Returns `None` unless
    /// a count of the nearest neighbours decides every cell.
    fn of_counts(rule: &Automaton) -> Option<Vec<Self>> {
        let draft = RuleDraft::of(&rule.life_like().map_or_else(|| rule.clone(), Automaton::from))?;
        if rule.states() > 2 || draft.range() > 1 {
            return None;
        }
        let places = places_around(rule);
        let most = Some(draft.neighbours()).filter(|&most| most as usize == places.len())?;
        let counts_of = |half| {
            let switches: Vec<bool> = (0..=most).map(|count| draft.count(half, count)).collect::<Option<_>>()?;
            Some(Vec::from_iter((0..=most).filter(|&count| switches[count as usize])))
        };
        let (births, survivals) = (counts_of(RuleHalf::Birth)?, counts_of(RuleHalf::Survival)?);
        let deaths = (0..=most).filter(|count| !survivals.contains(count));
        let (too_few, too_many) = deaths.partition(|count| survivals.first().is_none_or(|least| count < least));
        let groups = [
            (1, too_few, 0, tr!("part-card-dies")),
            (1, survivals, 1, tr!("part-card-lives")),
            (1, too_many, 0, tr!("part-card-dies")),
            (0, births, 1, tr!("part-card-born")),
        ];
        let pictures = groups.into_iter().filter_map(|(before, counts, after, outcome)| {
            // A cell with no neighbours would not show how they are counted.
            let count = *counts.iter().find(|&&count| count > 0).or(counts.first())?;
            let neighbours = with_live(&places, count);
            Some(Self { lattice: rule.lattice(), neighbours, before, after, when: listed(&counts), outcome })
        });
        Some(pictures.collect())
    }

    pub fn live_neighbours(&self) -> usize {
        self.neighbours.iter().filter(|&&(_, state)| state != 0).count()
    }

    /// Paints the cell with its live neighbours numbered, and then the cell a generation later.
    pub fn paint(&self, painter: &Painter, corner: Pos2, side: f32, has_states: bool, shown: &UiState) {
        let palette = shown.palette();
        let paint_cell = |middle: Pos2, cell: Cell, state: u8| {
            let is_filled = state > 0 && !has_states;
            let fill = if is_filled { palette.board.alive } else { palette.board.dead };
            let edge = Stroke::new(1.0, if is_filled { fill } else { palette.board.line });
            painter.add(self.shape_of(cell, middle, side, fill, edge, StrokeKind::Inside));
            if has_states && state > 0 {
                let centre = middle + self.offset_of(cell, DVec2::ZERO, side);
                shown.styles.paint(painter, Rect::from_center_size(centre, Vec2::splat(side - 6.0)), state, palette);
            }
        };
        let [now, arrow, next] = [1.5, 3.5, 4.5].map(|x| corner + vec2(x, 1.5) * side);
        let is_numbered = !has_states && side >= 16.0 && self.lattice != Lattice::Triangular;
        let mut counted = 0;
        for &(cell, state) in &self.neighbours {
            paint_cell(now, cell, state);
            if state > 0 && is_numbered {
                counted += 1;
                let centre = now + self.offset_of(cell, DVec2::ZERO, side);
                let font = FontId::proportional((side * 0.55).round());
                painter.text(centre, Align2::CENTER_CENTER, counted, font, palette.board.dead);
            }
        }
        for (middle, state) in [(now, self.before), (next, self.after)] {
            paint_cell(middle, MIDDLE, state);
            let ring = Stroke::new(side / 12.0, palette.cursor);
            painter.add(self.shape_of(MIDDLE, middle, side, Color32::TRANSPARENT, ring, StrokeKind::Outside));
        }
        let font = FontId::proportional((side * 0.65).round());
        painter.text(arrow, Align2::CENTER_CENTER, icons::ARROW_RIGHT, font, palette.quiet_text);
    }

    /// Returns how far a point of a cell is from the middle cell, in points. A triangle is two columns wide.
    fn offset_of(&self, cell: Cell, point: DVec2, side: f32) -> Vec2 {
        let columns = self.lattice.project(DVec2::new(cell.x as f64, cell.y as f64)) + point;
        vec2(columns.x as f32, columns.y as f32) * if self.lattice == Lattice::Triangular { side / 2.0 } else { side }
    }

    fn shape_of(&self, cell: Cell, middle: Pos2, side: f32, fill: Color32, edge: Stroke, kind: StrokeKind) -> Shape {
        if self.lattice == Lattice::Square {
            let square =
                Rect::from_center_size(middle + self.offset_of(cell, DVec2::ZERO, side), Vec2::splat(side - 2.0));
            return egui::epaint::RectShape::new(square, side / 7.0, fill, edge, kind).into();
        }
        let centroid = self.lattice.centroid(cell);
        let corners = self.lattice.corners(cell).into_iter().map(|corner| centroid.lerp(corner, 0.85));
        Shape::convex_polygon(corners.map(|corner| middle + self.offset_of(cell, corner, side)).collect(), fill, edge)
    }
}

/// Returns the places of the middle cell's neighbours, in reading order.
fn places_around(rule: &Automaton) -> Vec<Cell> {
    let mut places = Vec::from_iter(rule.explain(MIDDLE, 0, |_| 0).neighbours.iter().map(|it| it.cell));
    places.sort_by_key(|place| (place.y, place.x));
    places
}

/// Returns each place with a state, so that `count` of them are alive.
fn with_live(places: &[Cell], count: u32) -> Vec<(Cell, u8)> {
    let mut neighbours = Vec::from_iter(places.iter().map(|&place| (place, 0)));
    for index in FILLING_ORDER.into_iter().filter(|&index| index < places.len()).take(count as usize) {
        neighbours[index].1 = 1;
    }
    neighbours
}

/// Lists counts, such as "3", "2 or 3", "4 to 8" or "1, 3 or 5".
fn listed(counts: &[u32]) -> String {
    match counts {
        [first, _, .., last] if last - first + 1 == counts.len() as u32 => tr!("part-card-counts", first, last),
        _ => listed_with_or(&Vec::from_iter(counts.iter().map(u32::to_string))),
    }
}
