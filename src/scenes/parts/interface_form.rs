//! The choice of the interface's language and size.

use vivarium_i18n::Language;

use crate::{scenes::prelude::*, settings::Settings};

const SCALE_STEP: u32 = 10;

pub(crate) fn show(ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
    section(ui, &format!("{} {}", icons::TRANSLATE, tr!("part-language")));
    ui.horizontal_wrapped(|ui| {
        for language in Language::ALL.map(Some).into_iter().chain([None]) {
            let button = ActionButton::new(SettingsAction::SetLanguage(language));
            let button = button.label(language.map_or(tr!("part-system-language"), Language::name));
            button.selected(shown.settings.language == language).show(ui, actions);
        }
    });

    // Buttons, since a slider would move from under the pointer as it was dragged.
    section(ui, tr!("part-scale"));
    let scale = shown.settings.scale.clamp(*Settings::SCALES.start(), *Settings::SCALES.end());
    let step = |to: u32, label: &str, icon| {
        ActionButton::new(SettingsAction::SetScale(to)).label(label).icon(icon).enabled(Settings::SCALES.contains(&to))
    };
    ui.horizontal(|ui| {
        step(scale - SCALE_STEP, tr!("part-smaller"), icons::MINUS).show(ui, actions);
        step(scale + SCALE_STEP, tr!("part-larger"), icons::PLUS).show(ui, actions);
        ui.label(text::strong(tr!("part-scale-percent", scale)));
    });
}
