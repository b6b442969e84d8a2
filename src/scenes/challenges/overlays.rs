//! Paints a challenge's marks over its board.

use bevy::math::DVec2;
use bevy_egui::egui::{Shape, StrokeKind};
use vivarium_core::{Engine, Rule};
use vivarium_learn::{AnswerKind, Challenge, Explanation, Task, difference, every_cell};

use super::{attempt::Attempt, circuit};
use crate::scenes::parts::feedback::{Feedback, marks_of};
use crate::scenes::{parts::marks::Marks, prelude::*};

/// Later than this, an experiment is not worked out again for its counts.
const LAST_COUNTED: u128 = 1000;

pub(super) fn paint(marks: &Marks, shown: &UiState, attempt: &Attempt, feedback: Option<&Feedback>) {
    let challenge = attempt.challenge();
    let is_at_start = shown.board.status().generation == 0;
    let target = challenge.target();
    match (attempt.kind(), challenge.simple_rule()) {
        (AnswerKind::Build, _) if challenge.fire && attempt.judged.is_none() => aim(marks, shown, challenge),
        (AnswerKind::Build, _) if !challenge.fire && !attempt.has_passed() => {
            marks.open_area(&challenge.open);
            if is_at_start {
                marks.padlocks(&challenge.open, &challenge.board);
            }
        }
        (AnswerKind::Rule, Some(rule)) => experiment(marks, shown, rule),
        (AnswerKind::Neighbours, Some(rule)) if attempt.judged.is_some() => {
            target.live_cells().for_each(|cell| marks.explanation(&Explanation::of(&challenge.board, cell, rule)));
        }
        _ => {}
    }
    match target.live_bounds().filter(|_| matches!(challenge.task, Task::Hit { .. })) {
        Some(patch) => bullseye(marks, patch),
        None => marks.target(&target),
    }
    circuit::paint_ports(marks, shown, attempt);
    match (&challenge.task, feedback, &attempt.judged, marks_of(shown)) {
        (_, Some(feedback), ..) => feedback.paint(marks, true),
        (Task::Land { .. }, _, Some(judged), Some(now)) if attempt.has_passed() => {
            marks.circles(now, &challenge.clicked_in(&judged.answer));
        }
        (Task::Land { .. }, _, _, Some(marked)) => marks.circles(&challenge.board, marked),
        _ => {}
    }
    if attempt.hints > challenge.hints.len() && is_at_start && !attempt.has_passed() {
        marks.suggestion(&challenge.clicked_in(&challenge.solution));
    }
}

/// Paints the spaceship where it would be fired from, and its path to the edge of the board.
fn aim(marks: &Marks, shown: &UiState, challenge: &Challenge) {
    let status = shown.board.status();
    let Some(shot) = challenge.shot_at(shown.pointed_cell().unwrap_or(shown.tools.cursor_on(status))) else { return };
    let along = |steps: i64| shot.from + Cell::new(shot.heading.x * steps, shot.heading.y * steps);
    let reach = (1..).take_while(|&steps| status.has(along(steps))).last().unwrap_or(1);
    let heading = DVec2::new(shot.heading.x as f64, shot.heading.y as f64);
    let path = [marks.point_by(shot.from, 2.5 * heading.normalize()), marks.point_by(along(reach), DVec2::ZERO)];
    let size = marks.view.cell_size() as f32;
    marks.painter.extend(Shape::dotted_line(&path, marks.palette.cursor, (0.7 * size).max(7.0), (size / 9.0).max(1.5)));
    marks.ghost(shot.cells.live_cells(), true);
}

fn bullseye(marks: &Marks, patch: Region) {
    let area = marks.square(patch.first) | marks.square(patch.last);
    let blue = marks.palette.board.old;
    let radius = area.size().min_elem() / 2.0;
    let width = (marks.view.cell_size() as f32 / 7.0).clamp(1.5, 4.0);
    marks.painter.rect(area, 2.0 * width, blue.gamma_multiply(0.12), (1.0, blue), StrokeKind::Inside);
    for share in [0.85, 0.5] {
        marks.painter.circle_stroke(area.center(), share * radius, (width, blue));
    }
    marks.painter.circle_filled(area.center(), 0.18 * radius, blue);
}

/// Paints each cell's count of neighbours. After a step, it paints the counts that led to it, and what changed.
fn experiment(marks: &Marks, shown: &UiState, rule: Rule) {
    let generation = shown.board.status().generation;
    let Some(history) = shown.board.peek().filter(|_| !shown.board.is_running() && generation <= LAST_COUNTED) else {
        return;
    };
    let (mut before, now) = (history.start().grid().clone(), history.now().grid());
    Engine::new(1).advance(&mut before, rule, generation.saturating_sub(1) as u64);
    for cell in difference(&before, now).live_cells() {
        marks.outcome(cell, now.get(cell));
    }
    for explanation in every_cell(now.size()).map(|cell| Explanation::of(&before, cell, rule)) {
        if explanation.alive || explanation.count > 0 {
            marks.tally(explanation.cell, now.get(explanation.cell), explanation.count.into(), true);
        }
    }
}
