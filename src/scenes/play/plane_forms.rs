//! Going to a generation, and how much memory the plane may take.

use bevy_egui::egui::Ui;
use vivarium_core::{plane::parse_generations, play::Story};

use crate::{
    action::Action,
    settings::Settings,
    ui::{
        Field, Shown, text,
        widgets::{self, ActionButton, section, share_of_row},
    },
};

#[derive(Default)]
pub(super) struct PlaneForms {
    generation: Field,
    memory: Field,
}

impl PlaneForms {
    pub fn jump(&mut self, ui: &mut Ui, shown: &Shown, actions: &mut Vec<Action>) {
        section(ui, "Time");
        let first = shown.board.status().first_generation;
        let read = |field: &Field| match parse_generations(&field.text) {
            None if field.text.trim().is_empty() => Err(String::new()),
            Some(number) if number < first => Err(format!("This board begins at generation {}.", text::figure(first))),
            Some(number @ ..=Story::LAST_GENERATION) => Ok(Action::GoToGeneration(number)),
            _ => Err("Write a whole number or a power, such as 1103 or 2^40. The limit is 2^60.".into()),
        };
        form(ui, self.generation.formula(), ("Go to generation", String::new()), "Go", read, actions);
    }

    pub fn memory(&mut self, ui: &mut Ui, shown: &Shown, actions: &mut Vec<Action>) {
        section(ui, "Memory");
        let read = |field: &Field| field.whole_number(Settings::MEMORY_MIB).map(Action::SetMemory);
        form(ui, &mut self.memory, ("Limit in MiB", shown.settings.memory_mib.to_string()), "Set limit", read, actions);
        ui.label(text::quiet("More makes long jumps faster. A pattern that needs more than this is stopped."));
    }
}

/// A field and its button. `read` gives the Action, or else what is wrong, which may go without saying.
fn form(
    ui: &mut Ui,
    field: &mut Field,
    (label, value): (&'static str, String),
    verb: &str,
    read: impl Fn(&Field) -> Result<Action, String>,
    actions: &mut Vec<Action>,
) {
    let half = share_of_row(ui, 2);
    let row = ui.horizontal_top(|ui| {
        let response = field.show(ui, label, value, half);
        let button = ActionButton::local(verb).width(half).enabled(read(field).is_ok());
        widgets::beside(ui, &response, |ui| button.show(ui, actions)).clicked()
    });
    match read(field) {
        Ok(action) if row.inner || field.is_submitted() => actions.push(action),
        Err(message) if !message.is_empty() => field.refuse(ui, &message),
        _ => {}
    }
}
