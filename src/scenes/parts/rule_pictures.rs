//! Pictures of what a rule does to a cell, for Help and the rule card.

use bevy_egui::egui::{Align2, FontId, Painter, Pos2, Rect, StrokeKind, Vec2, vec2};
use vivarium_core::{Rule, text::listed_with_or};

use crate::scenes::prelude::*;

/// The places of a block's neighbours, in the order that pictures fill them.
const NEIGHBOURS: [usize; 8] = [0, 5, 7, 2, 6, 1, 8, 3];
const MIDDLE: usize = 4;
/// WireWorld's states.
const HEAD: u8 = 1;
const TAIL: u8 = 2;
const WIRE: u8 = 3;

/// A cell and its neighbours, and what the cell becomes.
pub(crate) struct RulePicture {
    /// The states, row by row.
    block: [u8; 9],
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
        match rule.life_like() {
            Some(rule) => Self::of_counts(rule),
            None if rule.states() == 4 && rule.to_string() == "WireWorld" => vec![
                Self::new(WIRE, 1, HEAD, tr!("part-card-wire-by-few").into(), tr!("part-card-becomes-head")),
                Self::new(WIRE, 3, WIRE, tr!("part-card-wire-by-many").into(), tr!("part-card-stays-wire")),
                Self::new(HEAD, 0, TAIL, tr!("part-card-head").into(), tr!("part-card-becomes-tail")),
                Self::new(TAIL, 0, WIRE, tr!("part-card-tail").into(), tr!("part-card-becomes-wire")),
            ],
            None => Vec::new(),
        }
    }

    /// Under Conway's rule these are loneliness, survival, overcrowding and birth, in that order.
    fn of_counts(rule: Rule) -> Vec<Self> {
        let least_surviving = (0..=8).find(|&count| rule.next(true, count)).unwrap_or(9);
        let those = |test: &dyn Fn(u32) -> bool| Vec::from_iter((0..=8).filter(|&count| test(count)));
        let groups = [
            (true, those(&|count| count < least_surviving), tr!("part-card-dies")),
            (true, those(&|count| rule.next(true, count)), tr!("part-card-lives")),
            (true, those(&|count| count > least_surviving && !rule.next(true, count)), tr!("part-card-dies")),
            (false, those(&|count| rule.next(false, count)), tr!("part-card-born")),
        ];
        let picture = |(alive, counts, outcome): (bool, Vec<u32>, _)| {
            // A cell with no neighbours would not show how they are counted.
            let count = *counts.iter().find(|&&count| count > 0).or(counts.first())?;
            Some(Self::new(alive.into(), count, rule.next(alive, count).into(), listed(&counts), outcome))
        };
        groups.into_iter().filter_map(picture).collect()
    }

    fn new(state: u8, neighbours: u32, after: u8, when: String, outcome: &'static str) -> Self {
        let mut block = [0; 9];
        NEIGHBOURS.iter().take(neighbours as usize).for_each(|&place| block[place] = 1);
        block[MIDDLE] = state;
        Self { block, after, when, outcome }
    }

    pub fn neighbours(&self) -> usize {
        NEIGHBOURS.iter().filter(|&&place| self.block[place] != 0).count()
    }

    /// Paints the block with its live neighbours numbered, and then the middle cell a generation later.
    pub fn paint(&self, painter: &Painter, corner: Pos2, side: f32, has_states: bool, shown: &UiState) {
        let palette = shown.palette();
        let square = |steps: Vec2, state: u8| {
            let (square, radius) =
                (Rect::from_min_size(corner + steps * side, Vec2::splat(side)).shrink(1.0), side / 7.0);
            let (fill, edge) = match state {
                1.. if !has_states => (palette.board.alive, palette.board.alive),
                _ => (palette.board.dead, palette.board.line),
            };
            painter.rect(square, radius, fill, (1.0, edge), StrokeKind::Inside);
            if has_states && state > 0 {
                shown.styles.paint(painter, square.shrink(2.0), state, palette);
            }
            square
        };
        let ring = |square| painter.rect_stroke(square, side / 7.0, (side / 12.0, palette.cursor), StrokeKind::Outside);
        let mut counted = 0;
        for (index, &state) in self.block.iter().enumerate().filter(|(index, _)| *index != MIDDLE) {
            let square = square(vec2((index % 3) as f32, (index / 3) as f32), state);
            if state > 0 && !has_states && side >= 16.0 {
                counted += 1;
                let font = FontId::proportional((side * 0.55).round());
                painter.text(square.center(), Align2::CENTER_CENTER, counted, font, palette.board.dead);
            }
        }
        ring(square(vec2(1.0, 1.0), self.block[MIDDLE]));
        ring(square(vec2(4.0, 1.0), self.after));
        let (arrow, font) = (corner + vec2(3.5, 1.5) * side, FontId::proportional((side * 0.65).round()));
        painter.text(arrow, Align2::CENTER_CENTER, icons::ARROW_RIGHT, font, palette.quiet_text);
    }
}

/// Lists counts, such as "3", "2 or 3", "4 to 8" or "1, 3 or 5".
fn listed(counts: &[u32]) -> String {
    match counts {
        [first, _, .., last] if last - first + 1 == counts.len() as u32 => tr!("part-card-counts", first, last),
        _ => listed_with_or(&Vec::from_iter(counts.iter().map(u32::to_string))),
    }
}
