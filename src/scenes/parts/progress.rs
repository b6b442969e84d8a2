//! Shows the progress of a jump, a replay or other long work, over the board.

use bevy_egui::egui::{Align2, Context, Rect, Sense, vec2};

use crate::scenes::prelude::*;

pub(super) fn show(ctx: &Context, over: Rect, shown: &UiState, actions: &mut Vec<Action>) {
    let other_work = shown.job.progress().or(shown.boards.progress()).map(|(doing, share)| (doing.into(), share));
    let restoring = shown.restoring.progress().map(|(doing, share)| (doing.into(), share));
    let Some((doing, share)) = other_work.or(restoring).or_else(|| jump_or_replay(shown)) else { return };
    let area = egui::Area::new("progress".into()).pivot(Align2::CENTER_BOTTOM).sense(Sense::CLICK);
    area.fixed_pos(over.center_bottom() - vec2(0.0, 10.0)).show(ctx, |ui| {
        egui::Frame::popup(ui.style()).show(ui, |ui| {
            ui.ctx().move_to_top(ui.layer_id());
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width((over.width() - 120.0).clamp(100.0, 300.0));
                    ui.label(doing);
                    widgets::progress_bar(ui, share, shown.palette());
                });
                ui.vertical(|ui| {
                    ui.horizontal(|ui| {
                        ActionButton::new(WindowAction::Cancel).label(tr!("part-cancel")).show(ui, actions)
                    })
                });
            });
        });
    });
}

fn jump_or_replay(shown: &UiState) -> Option<(String, f32)> {
    let status = shown.board.status();
    let (from, to, reached) = match status.replayed {
        Some(replayed) => (status.first_generation, status.generation, replayed),
        None => shown.board.jump().map(|(from, to)| (from, to, status.generation))?,
    };
    let goal = if to.is_power_of_two() && to > 1 << 20 { format!("2^{}", to.ilog2()) } else { text::figure(to) };
    Some((
        tr!("part-going-to", generation = goal),
        reached.saturating_sub(from) as f32 / to.saturating_sub(from).max(1) as f32,
    ))
}
