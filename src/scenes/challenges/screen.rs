//! Lays out the Challenges scene.

use bevy::prelude::*;
use vivarium_learn::{Answer, AnswerKind};
use vivarium_session::records::Progress;

use super::{Course, attempt::Attempt, banner, brief, lesson, overlays};
use crate::scenes::parts::{Control, Layout, LessonBars, PanelHead, PanelSize, Screen};
use crate::scenes::parts::{
    centre_row, confetti, feedback, feedback::Feedback, float, page, rule_card, status, transport,
};
use crate::{scenes::prelude::*, ui::WindowShape};

/// The least height that a sheet leaves to its page.
const LOWEST_PAGE: f32 = 46.0;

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
        let feedback =
            attempt.prediction.as_ref().filter(|_| !attempt.has_passed()).and_then(|it| Feedback::on(it, shown));
        let (challenge, is_phone) = (attempt.challenge(), layout.shape.is_phone());
        if challenge.fire && challenge.lesson.is_empty() {
            lay_out_firing(layout, shown, attempt);
        } else {
            let main = main_button(shown, attempt, lesson::typed_number(&forms.number));
            let counts = status::counts(shown);
            let figures = if shown.constraints.backdrop.is_some() { &counts[..1] } else { &counts };
            let phone_main = if is_phone {
                Some(main)
            } else {
                layout.bottom_bar(|ui, actions| {
                    buttons(ui, shown, attempt, main, actions);
                    status::show_rows(ui, shown, &[&[figures]]);
                });
                if brief::has_stamps(attempt) {
                    layout.tools(shown);
                }
                None
            };
            let has_card = layout.rule_card(shown, &challenge.rule, challenge.rule_card, !challenge.fire || is_phone);
            let panel = |ui: &mut Ui, head: PanelHead, actions: &mut Vec<Action>| {
                let is_goal_cut = brief::show(ui, head, shown, (attempt, &progress), actions);
                page(ui, ("lesson", course.serial), |ui| {
                    lesson::introduce(ui, shown, attempt, is_goal_cut);
                    lesson::show(ui, shown, (attempt, &progress), feedback.as_ref(), &mut forms.number, actions);
                    if has_card {
                        rule_card::row(ui, shown, &challenge.rule, actions);
                    }
                });
            };
            if let Some(main) = phone_main {
                let main = |ui: &mut Ui, width: f32, actions: &mut Vec<Action>| {
                    show_main(ui, attempt, main.width(width), actions)
                };
                layout.phone_lesson(shown, phone_bars(shown, attempt, figures), main, panel);
            } else {
                layout.lesson(panel);
            }
        }
        layout.board(shown, |marks| overlays::paint(marks, shown, attempt, feedback.as_ref()));
        if let Some(judged) = attempt.outcome().filter(|judged| judged.verdict.passed) {
            let occasion = egui::Id::new(("challenge", course.serial, attempt.answers));
            confetti::burst(layout.ctx(), shown, occasion, if judged.ends_chapter { 160 } else { 40 });
        }
    })
}

fn lay_out_firing(layout: &mut Layout, shown: &UiState, attempt: &Attempt) {
    let challenge = attempt.challenge();
    let is_sideways = layout.shape == WindowShape::Sideways;
    let is_solved = attempt.outcome().is_some_and(|judged| judged.verdict.passed);
    if is_sideways {
        let skip =
            Control::filled(LessonAction::Next, icons::ARROW_RIGHT, tr!("course-skip")).label(tr!("course-skip"));
        let controls = vec![hint_control(attempt), skip.enabled(!is_solved)];
        layout.phone_navigation(shown, Some(lesson::way_out_control(attempt)), controls);
    } else if layout.shape == WindowShape::Upright {
        layout.phone_navigation(shown, None, Vec::new());
    }
    layout.banner(|ui, _| banner::show(ui, shown, attempt));
    if !is_sideways {
        layout.bottom_bar(|ui, actions| firing_buttons(ui, shown, attempt, is_solved, actions));
    } else if is_solved {
        float(&layout.ctx().clone(), "way on", shown.view.area().rect, egui::Align2::RIGHT_BOTTOM, |ui| {
            way_on_from_shot(ui, shown, attempt, 0.0, layout.actions())
        });
    }
    layout.rule_card(shown, &challenge.rule, challenge.rule_card, false);
}

/// Shows the few buttons of an aim-and-fire puzzle. Once it is solved, there is only the way on.
fn firing_buttons(ui: &mut Ui, shown: &UiState, attempt: &Attempt, is_solved: bool, actions: &mut Vec<Action>) {
    const WIDTH: f32 = 84.0;
    let row = 3.0 * WIDTH + 2.0 * ui.spacing().item_spacing.x;
    ui.horizontal(|ui| {
        centre_row(ui, row);
        if is_solved {
            way_on_from_shot(ui, shown, attempt, row, actions);
        } else {
            for button in [
                ActionButton::new(LessonAction::Hint).enabled(attempt.hints < attempt.hint_count()),
                ActionButton::new(LessonAction::Next).label(tr!("course-skip")),
                lesson::way_out(attempt),
            ] {
                focus::enter_at(&button.width(WIDTH).show(ui, actions));
            }
        }
    });
}

fn way_on_from_shot(ui: &mut Ui, shown: &UiState, attempt: &Attempt, width: f32, actions: &mut Vec<Action>) {
    let next = ActionButton::new(LessonAction::Next).label(lesson::way_on(attempt));
    let next = next.primary(icons::ARROW_RIGHT, shown.palette()).width(width).show(ui, actions);
    focus::enter_at(&next);
    focus::lead_pad_to(&next, egui::Id::new(("solved", attempt.index)));
}

fn main_button(shown: &UiState, attempt: &Attempt, typed: Option<Answer>) -> ActionButton {
    let primary =
        |action: Action, label: &str, icon| ActionButton::new(action).label(label).primary(icon, shown.palette());
    match (attempt.kind(), typed) {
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
    }
}

fn show_main(ui: &mut Ui, attempt: &Attempt, main: ActionButton, actions: &mut Vec<Action>) {
    let main = main.show(ui, actions);
    if attempt.takes_cells() {
        focus::enter_at(&main);
    }
    if attempt.has_passed() && !attempt.is_watching() && (!attempt.takes_cells() || attempt.challenge().fire) {
        focus::lead_pad_to(&main, egui::Id::new(("solved", attempt.index)));
    }
    // On a small screen the place to answer can be out of sight.
    if main.clicked() && actions.is_empty() {
        focus::show_first_widget(ui.ctx());
    }
}

fn has_hint(attempt: &Attempt) -> bool {
    attempt.hints < attempt.hint_count() && !attempt.has_passed()
}

fn hint_control(attempt: &Attempt) -> Control {
    Control::filled(LessonAction::Hint, icons::LIGHTBULB, label_of(LessonAction::Hint)).enabled(has_hint(attempt))
}

/// Counting has nothing to run. Elsewhere the buttons keep their place even while they cannot be used.
fn has_time(attempt: &Attempt) -> bool {
    attempt.kind() != AnswerKind::Neighbours
}

fn buttons(ui: &mut Ui, shown: &UiState, attempt: &Attempt, main: ActionButton, actions: &mut Vec<Action>) {
    ui.horizontal(|ui| {
        centre_row(ui, if has_time(attempt) { 562.0 } else { 314.0 });
        if has_time(attempt) {
            ui.add_enabled_ui(attempt.can_run(), |ui| transport::stepping(ui, shown, [72.0; 2], actions));
            ui.add_space(14.0);
        }
        show_main(ui, attempt, main.width(170.0), actions);
        for button in [ActionButton::new(LessonAction::Hint).enabled(has_hint(attempt)), lesson::skip(attempt)] {
            button.width(66.0).show(ui, actions);
        }
    });
}

fn phone_bars<'a>(shown: &UiState, attempt: &Attempt, figures: &'a [(&'a str, String)]) -> LessonBars<'a> {
    let stepping = transport::stepping_controls(shown).map(|control| control.enabled(attempt.can_run()));
    // A verdict may take some of the board's room, unless the stamps have taken theirs and must be placed again.
    let needs_box = attempt.outcome().is_some_and(|judged| judged.verdict.passed || !brief::has_stamps(attempt));
    let page = if needs_box { feedback::LOWEST_PAGE_FOR_BOX } else { LOWEST_PAGE };
    let size = PanelSize::AtLeast(brief::height_in_sheet(attempt) + page);
    LessonBars {
        way_out: Some(lesson::way_out_control(attempt)),
        controls: if has_time(attempt) { stepping.into() } else { Vec::new() },
        hint: hint_control(attempt),
        figures,
        size,
    }
}
