//! Lays out the Challenges scene.

use bevy::prelude::*;
use vivarium_learn::{Answer, AnswerKind};
use vivarium_session::records::Progress;

use super::{Course, attempt::Attempt, banner, lesson, overlays};
use crate::scenes::parts::{
    Screen, Width, centre_row, confetti, feedback::Feedback, page, rule_card, status, transport,
};
use crate::scenes::prelude::*;

#[derive(Default)]
pub(super) struct Forms {
    number: Field,
    /// The challenge last shown. A new one empties the field.
    serial: u64,
}

pub(super) fn show_scene(
    mut screen: Screen,
    course: Res<Course>,
    progress: Res<Saved<Progress>>,
    mut forms: Local<Forms>,
) -> Result {
    let Some(attempt) = &course.attempt else { return Ok(()) };
    if std::mem::replace(&mut forms.serial, course.serial) != course.serial {
        forms.number = default();
    }
    screen.lay_out(|layout, shown| {
        let (width, forms) = (layout.width, &mut *forms);
        let feedback =
            attempt.prediction.as_ref().filter(|_| !attempt.has_passed()).and_then(|it| Feedback::on(it, shown));
        let challenge = attempt.challenge();
        if challenge.fire && challenge.lesson.is_empty() {
            layout.banner(|ui, _| banner::show(ui, shown, attempt, width));
            layout.bottom_bar(|ui, actions| firing_buttons(ui, shown, attempt, actions));
            layout.rule_card(shown, &challenge.rule, challenge.rule_card);
        } else {
            layout.bottom_bar(|ui, actions| {
                buttons(ui, shown, attempt, lesson::typed_number(&forms.number), width, actions);
                let counts = status::counts(shown);
                let figures = if shown.constraints.backdrop.is_some() { &counts[..1] } else { &counts };
                status::show_rows(ui, shown, width, &[&[figures]]);
            });
            if !attempt.stamps.is_empty() && !challenge.fire {
                layout.tools(shown);
            }
            let has_card = layout.rule_card(shown, &challenge.rule, challenge.rule_card);
            layout.lesson(false, |ui, actions| {
                lesson::header(ui, attempt, actions);
                page(ui, ("lesson", course.serial), |ui| {
                    lesson::show(ui, shown, (attempt, &progress), feedback.as_ref(), &mut forms.number, actions);
                    if has_card {
                        rule_card::row(ui, shown, &challenge.rule, actions);
                    }
                });
            });
        }
        layout.board(shown, |marks| overlays::paint(marks, shown, attempt, feedback.as_ref()));
        if let Some(judged) = attempt.outcome().filter(|judged| judged.verdict.passed) {
            let occasion = egui::Id::new(("challenge", course.serial, attempt.answers));
            confetti::burst(layout.ctx(), shown, occasion, if judged.ends_chapter { 160 } else { 40 });
        }
    })
}

/// Shows the few buttons of an aim-and-fire puzzle. Once it is solved, there is only the way on.
fn firing_buttons(ui: &mut Ui, shown: &UiState, attempt: &Attempt, actions: &mut Vec<Action>) {
    const WIDTH: f32 = 84.0;
    let row = 3.0 * WIDTH + 2.0 * ui.spacing().item_spacing.x;
    ui.horizontal(|ui| {
        centre_row(ui, row);
        if attempt.outcome().is_some_and(|judged| judged.verdict.passed) {
            let next = ActionButton::new(LessonAction::Next).label(lesson::way_on(attempt));
            let next = next.primary(icons::ARROW_RIGHT, shown.palette()).width(row).show(ui, actions);
            focus::lead_pad_to(&next, egui::Id::new(("solved", attempt.index)));
        } else {
            for button in [
                ActionButton::new(LessonAction::Hint).enabled(attempt.hints < attempt.hint_count()),
                ActionButton::new(LessonAction::Next).label(tr!("course-skip")),
                lesson::way_out(attempt),
            ] {
                button.width(WIDTH).show(ui, actions);
            }
        }
    });
}

fn buttons(
    ui: &mut Ui,
    shown: &UiState,
    attempt: &Attempt,
    typed: Option<Answer>,
    width: Width,
    actions: &mut Vec<Action>,
) {
    let primary =
        |action: Action, label: &str, icon| ActionButton::new(action).label(label).primary(icon, shown.palette());
    let main = match (attempt.kind(), typed) {
        _ if attempt.is_watching() => ActionButton::new(LessonAction::CheckAnswer).label(tr!("course-jump-to-end")),
        _ if attempt.has_passed() => primary(LessonAction::Next.into(), lesson::way_on(attempt), icons::ARROW_RIGHT),
        _ if attempt.challenge().fire => primary(LessonAction::CheckAnswer.into(), tr!("course-fire"), ""),
        _ if attempt.has_run() => primary(ChallengeAction::TryAgain.into(), tr!("course-try-again"), ""),
        (AnswerKind::Marks | AnswerKind::Build | AnswerKind::Rule, _) => {
            primary(LessonAction::CheckAnswer.into(), tr!("course-check"), icons::CHECK)
        }
        (AnswerKind::Number, Some(answer)) => {
            primary(ChallengeAction::Answer(answer).into(), tr!("course-check"), icons::CHECK)
        }
        (AnswerKind::Number, None) => ActionButton::local(tr!("course-type-answer")),
        _ => ActionButton::local(tr!("course-choose-answer")),
    };
    let hint =
        ActionButton::new(LessonAction::Hint).enabled(attempt.hints < attempt.hint_count() && !attempt.has_passed());
    let skip = ActionButton::new(LessonAction::Next).label(tr!("course-skip")).enabled(!attempt.has_passed());
    let answering = |ui: &mut Ui, [wide, narrow]: [f32; 2], actions: &mut Vec<Action>| {
        let main = main.width(wide).show(ui, actions);
        if attempt.has_passed() && !attempt.is_watching() && (!attempt.takes_cells() || attempt.challenge().fire) {
            focus::lead_pad_to(&main, egui::Id::new(("solved", attempt.index)));
        }
        // On a small screen the place to answer can be out of sight.
        if main.clicked() && actions.is_empty() {
            focus::show_first_widget(ui.ctx());
        }
        for button in [hint, skip] {
            button.width(narrow).show(ui, actions);
        }
    };
    // Counting has nothing to run. Elsewhere the buttons keep their place, so the board does not jump.
    let has_time = attempt.kind() != AnswerKind::Neighbours;
    let stepping = |ui: &mut Ui, width: f32, actions: &mut Vec<Action>| {
        ui.add_enabled_ui(attempt.can_run(), |ui| transport::stepping(ui, shown, [width; 2], actions));
    };
    if width == Width::Narrow {
        if has_time && (attempt.kind() != AnswerKind::Marks || attempt.can_run()) {
            ui.horizontal(|ui| stepping(ui, share_of_row(ui, 3), actions));
        }
        ui.horizontal(|ui| answering(ui, [share_of_row(ui, 2), share_of_row(ui, 4)], actions));
    } else {
        ui.horizontal(|ui| {
            centre_row(ui, if has_time { 562.0 } else { 314.0 });
            if has_time {
                stepping(ui, 72.0, actions);
                ui.add_space(14.0);
            }
            answering(ui, [170.0, 66.0], actions);
        });
    }
}
