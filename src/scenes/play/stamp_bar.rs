//! The bar of a stamp's options. It floats over the board while the Stamp tool is chosen.

use bevy_egui::egui::{Context, Label};
use vivarium_session::jobs::PasteMode;

use crate::scenes::{parts::floating_bar, prelude::*};
use crate::study::Study;

/// Each paste mode's name, and what it does.
fn modes() -> [(PasteMode, &'static str, &'static str); 4] {
    [
        (PasteMode::Or, tr!("play-mode-or"), tr!("play-mode-or-effect")),
        (PasteMode::Copy, tr!("play-mode-copy"), tr!("play-mode-copy-effect")),
        (PasteMode::Xor, tr!("play-mode-xor"), tr!("play-mode-xor-effect")),
        (PasteMode::And, tr!("play-mode-and"), tr!("play-mode-and-effect")),
    ]
}

pub(super) fn show(ctx: &Context, shown: &UiState, study: &Study, actions: &mut Vec<Action>) {
    let (tools, is_aiming) = (&shown.tools, study.shows(Layer::Paths));
    if tools.tool != Tool::Stamp {
        return;
    }
    floating_bar(ctx, "stamp bar", shown.view.area().rect, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.horizontal(|ui| {
            ActionButton::new(BoardAction::StepStamp(-1))
                .icon(icons::CARET_LEFT)
                .enabled(tools.held.phase > 0)
                .show(ui, actions);
            ui.add_sized(
                [62.0, control_height(ui)],
                Label::new(text::named(ui, tr!("play-phase"), &tools.held.phase.to_string())),
            );
            ActionButton::new(BoardAction::StepStamp(1)).icon(icons::CARET_RIGHT).show(ui, actions);
            ui.add_space(6.0);
            let name = modes().into_iter().find(|(mode, ..)| *mode == tools.paste_mode).map_or("", |(_, name, _)| name);
            let mode = ActionButton::local(tr!("play-paste-mode", name)).with_caret(name);
            widgets::menu(&mode.width(76.0).show(ui, actions).on_hover_text(tr!("play-paste-mode-tip")), |ui| {
                let item = |(mode, _, effect)| {
                    ActionButton::new(BoardAction::SetPasteMode(mode)).label(effect).selected(tools.paste_mode == mode)
                };
                widgets::menu_items(ui, modes().map(item), actions);
            });
            let aim = ActionButton::new(StudyAction::ToggleLayer(Layer::Paths)).face(format!(
                "{} {}",
                icons::CROSSHAIR,
                tr!("play-aim")
            ));
            aim.selected(is_aiming).show(ui, actions);
        });
    });
}
