//! Shows a pupil's run of a set: a button for each of its problems, the pupil's name, and their other runs.

use vivarium_learn::SetRun;

use crate::scenes::prelude::*;

/// Room for three digits and an icon.
const LEAST_BUTTON_WIDTH: f32 = 52.0;

/// Shows a button for each problem, marked with how it has gone.
pub(super) fn problems(ui: &mut Ui, shown: &UiState, run: &SetRun, current: usize, actions: &mut Vec<Action>) {
    section(ui, tr!("practice-go-to-problem"));
    let each = LEAST_BUTTON_WIDTH.max(control_height(ui)) + ui.spacing().item_spacing.x;
    let across = (((ui.available_width() + ui.spacing().item_spacing.x) / each) as usize).max(1);
    let (width, palette) = (share_of_row(ui, across), shown.palette());
    for row in Vec::from_iter(1..=run.key.set.count()).chunks(across) {
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 2.0;
            for &number in row {
                let (state, icon, colour) = match run.work(number).first_check() {
                    Some(outcome) if outcome.is_clean() => ("scored", icons::CHECK, palette.accent),
                    Some(_) => ("missed", icons::X, palette.warning),
                    None => ("unanswered", "", palette.text),
                };
                let face = egui::RichText::new(format!("{number} {icon}").trim_end());
                let button = ActionButton::new(QuizAction::ShowProblem(number)).label(tr!(
                    "practice-problem-button",
                    number,
                    state
                ));
                let button = button.face(if number == current { face } else { face.color(colour) });
                button.selected(number == current).width(width).show(ui, actions);
            }
        });
    }
}

pub(super) fn name(ui: &mut Ui, field: &mut Field, run: &SetRun, actions: &mut Vec<Action>) {
    if field.words().show(ui, tr!("course-your-name"), &run.name, ui.available_width()).changed() {
        actions.push(QuizAction::NamePupil(field.text.clone()).into());
    }
}

/// Lists every run but the one on screen, the latest first.
pub(super) fn others(ui: &mut Ui, runs: &[SetRun], shown: Option<&SetRun>, actions: &mut Vec<Action>) {
    let others = Vec::from_iter(runs.iter().rev().filter(|run| shown.is_none_or(|shown| shown.key != run.key)));
    if !others.is_empty() {
        section(ui, tr!("practice-your-sets"));
    }
    for run in others {
        let (set, name) = (run.key.set, run.name.trim());
        let earlier = runs.iter().filter(|other| other.key.set == set && other.key.id < run.key.id).count();
        let ordinal = if earlier == 0 { String::new() } else { format!(" ({})", earlier + 1) };
        let button = ActionButton::new(QuizAction::ResumeSet(run.key))
            .label(tr!("practice-back-to-set", set = format!("{set}{ordinal}")));
        button.width(ui.available_width()).show(ui, actions);
        let standing = match run.unanswered().count() {
            0 => tr!("practice-standing", score = run.score(), count = set.count()),
            left => tr!("practice-standing-unfinished", score = run.score(), count = set.count(), left),
        };
        ui.label(text::quiet(if name.is_empty() { standing } else { tr!("practice-standing-of", name, standing) }));
    }
}
