//! The View tab, which sets how the board and the game look and sound.

use crate::{scenes::prelude::*, settings::Settings, ui::slider};

pub(super) fn show(ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
    let settings = &shown.settings;
    section(ui, "Zoom");
    let mut points = shown.view.cell_size();
    if slider::pixels(ui, "Cell size", &mut points, shown.view.cell_sizes()).changed() {
        actions.push(ViewAction::SetCellSize(points).into());
    }
    let half = share_of_row(ui, 2);
    if !shown.board.status().topology.is_bounded() {
        ActionButton::new(BoardAction::FitPattern).width(half).show(ui, actions);
        for tracking in [Tracking::Fit, Tracking::Follow] {
            let action = ViewAction::Track(tracking);
            checkbox(ui, label_of(action.clone()), shown.view.tracking() == Some(tracking), action, actions);
        }
    } else {
        ui.horizontal(|ui| {
            ActionButton::new(ViewAction::Fit).label("Fit the board").width(half).show(ui, actions);
            ActionButton::new(BoardAction::FitPattern).width(half).show(ui, actions);
        });
    }

    section(ui, "Cells");
    checkbox(ui, "Grid lines", settings.grid_lines, SettingsAction::ToggleGridLines, actions);
    checkbox(ui, "Colour by age", settings.ages, SettingsAction::ToggleAges, actions);
    ui.label(text::quiet("Newborn cells are yellow-green and old ones blue. A cell that dies leaves a fading trail."));
    let rule = shown.board.rule();
    checkbox(
        ui,
        label_of(BoardAction::ToggleEnvelope),
        rule.unmarked().is_some(),
        BoardAction::ToggleEnvelope,
        actions,
    );
    ui.label(text::quiet("Shows every cell that has lived, and lets you mark cells."));

    checkbox(ui, "Rule card", settings.keeps_rule_card, WindowAction::ToggleRuleCard, actions);

    section(ui, "Theme");
    ui.horizontal(|ui| {
        for (name, theme) in Theme::NAMED {
            ActionButton::new(SettingsAction::SetTheme(theme))
                .label(name)
                .selected(settings.theme == theme)
                .show(ui, actions);
        }
    });
    checkbox(ui, "Reduced motion", settings.reduced_motion, SettingsAction::ToggleReducedMotion, actions);
    ui.label(text::quiet("No animation, and a running board is redrawn at most three times a second."));

    section(ui, "Sound");
    let volume = slider::whole(ui, "Volume", settings.volume, 0..=Settings::FULL_VOLUME);
    actions.extend(volume.map(|volume| SettingsAction::SetVolume(volume).into()));
    checkbox(ui, "Mute the sounds", settings.is_muted, SettingsAction::ToggleMute, actions);
}
