//! The View tab, which sets how the board and the game look and sound.

use crate::{
    scenes::{parts::interface_form, prelude::*},
    settings::Settings,
    ui::slider,
};

pub(super) fn show(ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
    let settings = &shown.settings;
    section(ui, tr!("play-zoom"));
    let mut points = shown.view.cell_size();
    if slider::pixels(ui, tr!("play-cell-size"), &mut points, shown.view.cell_sizes()).changed() {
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
            ActionButton::new(ViewAction::Fit).label(tr!("play-fit-board")).width(half).show(ui, actions);
            ActionButton::new(BoardAction::FitPattern).width(half).show(ui, actions);
        });
    }

    section(ui, tr!("play-cells"));
    checkbox(ui, tr!("play-grid-lines"), settings.grid_lines, SettingsAction::ToggleGridLines, actions);
    checkbox(ui, tr!("play-colour-by-age"), settings.ages, SettingsAction::ToggleAges, actions);
    ui.label(text::quiet(tr!("play-ages-note")));
    let rule = shown.board.rule();
    checkbox(
        ui,
        label_of(BoardAction::ToggleEnvelope),
        rule.unmarked().is_some(),
        BoardAction::ToggleEnvelope,
        actions,
    );
    ui.label(text::quiet(tr!("play-envelope-note")));

    checkbox(ui, tr!("play-rule-card"), settings.keeps_rule_card, WindowAction::ToggleRuleCard, actions);

    section(ui, tr!("play-theme"));
    ui.horizontal(|ui| {
        for (name, theme) in Theme::named() {
            ActionButton::new(SettingsAction::SetTheme(theme))
                .label(name)
                .selected(settings.theme == theme)
                .show(ui, actions);
        }
    });
    checkbox(ui, tr!("play-reduced-motion"), settings.reduced_motion, SettingsAction::ToggleReducedMotion, actions);
    ui.label(text::quiet(tr!("play-reduced-motion-note")));

    interface_form::show(ui, shown, actions);

    section(ui, tr!("play-sound"));
    let volume = slider::whole(ui, tr!("play-volume"), settings.volume, 0..=Settings::FULL_VOLUME);
    actions.extend(volume.map(|volume| SettingsAction::SetVolume(volume).into()));
    checkbox(ui, tr!("play-mute"), settings.is_muted, SettingsAction::ToggleMute, actions);
}
