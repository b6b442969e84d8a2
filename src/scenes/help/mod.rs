//! The Help dialog.

mod controls;
mod glossary;
mod prompt;
mod rules;

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::{parts::interface_form, prelude::*};
use crate::input::Rebinding;

pub(crate) use glossary::meaning_of;

const LARGEST: egui::Vec2 = egui::vec2(720.0, 530.0);
/// From this width, pages have two columns.
const TWO_COLUMNS: f32 = 560.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum HelpPage {
    #[default]
    Rules,
    Words,
    Controls,
    Language,
}

pub(crate) fn show_help(
    mut contexts: EguiContexts,
    shown: UiState,
    rebinding: Res<Rebinding>,
    mut page: Local<HelpPage>,
    mut writer: MessageWriter<Action>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let mut actions = Vec::new();
    let is_dismissed = dialog::show(ctx, "help", |ui| {
        let frame = FixedDialog::new("help", tr!("help-title"), LARGEST).closed_by(WindowAction::ToggleHelp);
        frame.fill(ui, &mut actions, |ui, actions| {
            widgets::tabs(
                ui,
                &mut *page,
                &[
                    (tr!("help-tab-rules"), HelpPage::Rules),
                    (tr!("help-tab-words"), HelpPage::Words),
                    (tr!("help-tab-controls"), HelpPage::Controls),
                    (tr!("help-tab-language"), HelpPage::Language),
                ],
            );
            ui.add_space(4.0);
            let columns = if ui.available_width() >= TWO_COLUMNS { 2 } else { 1 };
            match *page {
                HelpPage::Rules => focus::scrolling(ui, "rules", |ui| rules::show(ui, columns, &shown, actions)),
                HelpPage::Words => focus::scrolling(ui, "words", |ui| glossary::show(ui, columns)),
                HelpPage::Language => focus::scrolling(ui, "language", |ui| interface_form::show(ui, &shown, actions)),
                HelpPage::Controls => {
                    focus::scrolling(ui, "controls", |ui| controls::show(ui, &shown.settings.controls, actions))
                }
            }
        });
    });
    if let Some(prompt) = &**rebinding {
        prompt::show(ctx, prompt, &shown, &mut actions);
    } else if actions.is_empty() && is_dismissed {
        actions.push(WindowAction::ToggleHelp.into());
    }
    if actions.contains(&Action::Window(WindowAction::ToggleHelp)) {
        *page = HelpPage::Rules;
    }
    writer.write_batch(actions);
    Ok(())
}
