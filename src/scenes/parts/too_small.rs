//! The dialog that offers a choice before a smaller grid drops any cells.

use bevy_egui::egui::{Context, Sense};
use vivarium_session::jobs::Crop;

use crate::{editing::TooSmall, scenes::prelude::*};

const WIDEST: f32 = 440.0;
const PICTURE_SIDE: f32 = 136.0;

/// Shows the dialog. `has_plane` is whether the scene's board can be unbounded.
pub(super) fn show(ctx: &Context, shown: &UiState, has_plane: bool, actions: &mut Vec<Action>) {
    let Some(asked) = shown.tools.too_small.as_ref().filter(|it| it.is_about(shown.board.status())) else { return };
    let mut chosen = Vec::new();
    let is_dismissed = dialog::show(ctx, "too small", |ui| {
        ui.set_width(dialog::room(ctx).x.min(WIDEST));
        dialog::title(ui, tr!("part-too-small"), BoardAction::CancelResize, &mut chosen);
        let words = what_is_lost(&asked.size, &asked.crop);
        speech::say(ctx, "too small", &words);
        ui.horizontal_top(|ui| {
            let side = egui::Vec2::splat(PICTURE_SIDE.min(ui.available_width() * 0.4).min(dialog::room(ctx).y * 0.38));
            thumbnail::paint_crop(
                &ui.painter().clone(),
                ui.allocate_exact_size(side, Sense::hover()).0,
                &asked.crop,
                shown.palette(),
            );
            ui.add_space(6.0);
            ui.vertical(|ui| {
                ui.label(words);
                ui.label(text::quiet(tr!("part-too-small-unchanged")));
            });
        });
        ui.add_space(2.0);
        choices(ui, asked, shown, has_plane, &mut chosen);
    });
    actions.extend(chosen.pop().or(is_dismissed.then_some(BoardAction::CancelResize.into())));
}

/// Returns the sentence that goes with a picture of the crop.
pub(crate) fn what_is_lost(grid: &impl std::fmt::Display, crop: &Crop) -> String {
    let (span, lost) = (crop.span.map(text::figure).join("x"), text::figure(crop.lost));
    tr!("part-too-small-lost", span, grid = grid.to_string(), lost)
}

/// Shows the choices. The first keeps every cell, and is the one that Enter takes.
fn choices(ui: &mut Ui, asked: &TooSmall, shown: &UiState, has_plane: bool, actions: &mut Vec<Action>) {
    let (present, grid) = (shown.board.status().topology.size(), |size, crop| {
        Action::from(BoardAction::MakeGrid { topology: asked.topology.resized(size), crop })
    });
    let larger = asked.enough.map(|size| {
        let change = if present == Some(size) { "stay" } else { "grow" };
        (tr!("part-too-small-fit", change, size = size.to_string()), grid(size, false))
    });
    let plane = match present {
        Some(_) => {
            has_plane.then(|| (tr!("part-remove-edges").into(), BoardAction::SetTopology(Topology::PLANE).into()))
        }
        None => Some((tr!("part-stay-unbounded").into(), BoardAction::CancelResize.into())),
    };
    let crop = (tr!("part-crop", size = asked.size.to_string()), grid(asked.size, true));
    let mut choices = larger.into_iter().chain(plane).chain([crop]).collect::<Vec<_>>().into_iter();
    if let Some((label, action)) = choices.next() {
        let button = ActionButton::new(action).label(label).primary("", shown.palette());
        focus::begin_at(&button.width(ui.available_width()).show(ui, actions).on_hover_text(tr!("part-keep-all")));
    }
    let width = widgets::share_of_row(ui, choices.len());
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 2.0;
        choices.for_each(|(label, action)| _ = ActionButton::new(action).label(label).width(width).show(ui, actions));
    });
}
