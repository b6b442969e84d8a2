//! The desk's page of notes for teaching each chapter.

use vivarium_learn::{teaching_notes, teaching_page};

use crate::scenes::prelude::*;

/// Longer lines are hard to read.
const WIDEST: f32 = 680.0;

pub(super) fn show(ui: &mut Ui, actions: &mut Vec<Action>) {
    ui.set_max_width(ui.available_width().min(WIDEST));
    ui.add_space(4.0);
    ui.label(text::quiet(tr!("desk-notes-advice")));
    let print = ActionButton::local(tr!("desk-print-notes")).with_icon(icons::PRINTER);
    print.show_lazy(ui, actions, || Some(SystemAction::Print("life-lessons".into(), teaching_page()).into()));
    for notes in teaching_notes() {
        ui.add_space(10.0);
        ui.heading(&notes.title);
        ui.label(text::quiet(notes.ages));
        ui.label(notes.aim);
        for (title, lines) in [(tr!("desk-outline"), notes.outline), (tr!("desk-mistakes"), notes.mistakes)] {
            ui.label(text::strong(title));
            for line in lines {
                ui.label(line);
            }
        }
    }
}
