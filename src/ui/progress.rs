//! How far a jump or a replay has come, over the board.

use bevy_egui::egui::{self, Align2, Context, ProgressBar, Rect, Sense, vec2};

use super::{Shown, text, widgets::ActionButton};
use crate::action::Action;

pub(super) fn show(ctx: &Context, over: Rect, shown: &Shown, actions: &mut Vec<Action>) {
    let status = shown.board.status();
    let (from, to, reached) = match (status.plane.and_then(|plane| plane.replayed), shown.board.jump()) {
        (Some(replayed), _) => (status.first_generation, status.generation, replayed),
        (None, Some((from, to))) => (from, to, status.generation),
        (None, None) => return,
    };
    let share = reached.saturating_sub(from) as f32 / to.saturating_sub(from).max(1) as f32;
    let goal = if to.is_power_of_two() && to > 1 << 20 { format!("2^{}", to.ilog2()) } else { text::figure(to) };
    let area = egui::Area::new("progress".into()).pivot(Align2::CENTER_BOTTOM).sense(Sense::CLICK);
    area.fixed_pos(over.center_bottom() - vec2(0.0, 10.0)).show(ctx, |ui| {
        egui::Frame::popup(ui.style()).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width((over.width() - 120.0).clamp(100.0, 300.0));
                    ui.label(format!("Going to generation {goal}"));
                    ui.add(ProgressBar::new(share).desired_height(6.0).fill(shown.palette().accent));
                });
                ui.vertical(|ui| {
                    ui.horizontal(|ui| ActionButton::new(Action::CancelJump).label("Cancel").show(ui, actions))
                });
            });
        });
    });
}
