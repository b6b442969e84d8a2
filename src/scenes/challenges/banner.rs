//! Shows an aim-and-fire puzzle's one sentence above its board, in the place of a lesson.

use bevy_egui::egui::{Align, Label, Layout, vec2};

use super::attempt::Attempt;
use crate::{scenes::prelude::*, ui::WindowShape};

pub(super) fn show(ui: &mut Ui, shown: &UiState, attempt: &Attempt) {
    let (challenge, palette) = (attempt.challenge(), shown.palette());
    let hint =
        attempt.hints.checked_sub(1).map(|index| challenge.hints.get(index).map_or(tr!("course-aim-hint"), |it| it));
    let (headline, line, colour) = match (attempt.outcome(), hint) {
        (Some(judged), _) if judged.ends_chapter => (tr!("course-solved"), tr!("course-but-why").into(), palette.text),
        (Some(judged), _) if judged.verdict.passed => {
            (tr!("course-solved"), tr!("course-good-shot").into(), palette.text)
        }
        (Some(_), _) => (challenge.goal.as_str(), tr!("course-missed-shot").into(), palette.warning),
        (None, Some(hint)) => (challenge.goal.as_str(), format!("{} {hint}", icons::LIGHTBULB), palette.text),
        (None, None) => (challenge.goal.as_str(), Instructions::new(ui.ctx(), shown).fire(), palette.quiet_text),
    };
    if attempt.outcome().is_some() || hint.is_some() {
        speech::say(ui.ctx(), "result", format!("{headline} {line}"));
    }
    // The height is fixed, so that the board does not move from under the player's aim.
    let (size, height) = match WindowShape::of(ui.ctx()) {
        WindowShape::Upright => (17.0, 64.0),
        WindowShape::Sideways => (17.0, 42.0),
        WindowShape::Medium | WindowShape::Wide => (24.0, 56.0),
    };
    ui.allocate_ui_with_layout(vec2(ui.available_width(), height), Layout::top_down(Align::Center), |ui| {
        ui.set_min_height(height);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add(Label::new(text::strong(headline).size(size).color(palette.accent)));
        ui.add(Label::new(RichText::new(line).color(colour)));
    });
}
