//! Shows a challenge's text: its idea, the way to answer, and the verdict.

use vivarium_i18n::ungrouped;
use vivarium_learn::{Answer, AnswerKind, Fate, Pack, Task};
use vivarium_session::records::Progress;

use super::{attempt::Attempt, brief, circuit, verdict};
use crate::scenes::parts::feedback::{self, Feedback};
use crate::scenes::{parts::Control, parts::rule_switches, prelude::*};
use crate::ui::WindowShape;

/// The width in which the names of two fates fit side by side.
const TWO_FATES: f32 = 260.0;

/// Says where the challenge is in its chapter.
pub(super) fn place(attempt: &Attempt) -> String {
    let chapter = attempt.chapter();
    if attempt.trial_of.is_some() {
        tr!("course-trial").into()
    } else if attempt.pack.id == Pack::DAILY_ID {
        format!("{}, {}", attempt.pack.title, attempt.challenge().id)
    } else {
        tr!("course-place", chapter = chapter.title, number = attempt.place.1 + 1, count = chapter.challenges.len())
    }
}

/// Returns the button that leads to the map, or from a trial back to the editor.
pub(super) fn way_out(attempt: &Attempt) -> ActionButton {
    match attempt.trial_of {
        Some(_) => ActionButton::new(SceneAction::GoTo(Scene::Editor)).label(tr!("course-edit")),
        None => {
            ActionButton::new(ChallengeAction::ShowMap).face(format!("{}  {}", icons::MAP_TRIFOLD, tr!("course-map")))
        }
    }
}

/// Returns the same for a phone's bars.
pub(super) fn way_out_control(attempt: &Attempt) -> Control {
    match attempt.trial_of {
        Some(_) => {
            let edit = Control::new(SceneAction::GoTo(Scene::Editor), icons::PENCIL_SIMPLE);
            edit.label(tr!("course-edit")).caption(tr!("course-edit"))
        }
        None => Control::new(ChallengeAction::ShowMap, icons::MAP_TRIFOLD).caption(tr!("course-map")),
    }
}

pub(super) fn skip(attempt: &Attempt) -> ActionButton {
    ActionButton::new(LessonAction::Next).label(tr!("course-skip")).enabled(!attempt.has_passed())
}

/// Returns what the button that goes on from a solved challenge says.
pub(super) fn way_on(attempt: &Attempt) -> &'static str {
    if attempt.trial_of.is_some() { tr!("course-back-to-editor") } else { tr!("course-next") }
}

/// Shows the challenge's idea, and whatever there was no room for above the page.
pub(super) fn introduce(ui: &mut Ui, shown: &UiState, attempt: &Attempt, is_goal_cut: bool) {
    let challenge = attempt.challenge();
    if WindowShape::of(ui.ctx()).is_phone() {
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            ui.spacing_mut().item_spacing.y = 0.0;
            let (title, place) = (text::strong(&challenge.title), text::quiet(place(attempt)));
            let wrap = |words| {
                egui::WidgetText::from(words).into_galley(ui, None, ui.available_width(), egui::TextStyle::Body)
            };
            let lines = [title, place].map(wrap);
            ui.horizontal_wrapped(|ui| lines.into_iter().for_each(|line| _ = ui.label(line)));
        });
    }
    if is_goal_cut {
        ui.label(text::strong(&challenge.goal).color(shown.palette().accent));
    }
    if !challenge.lesson.is_empty() {
        ui.label(&challenge.lesson);
        ui.add_space(2.0);
    }
}

pub(super) fn show(
    ui: &mut Ui,
    shown: &UiState,
    (attempt, progress): (&Attempt, &Progress),
    feedback: Option<&Feedback>,
    number: &mut Field,
    actions: &mut Vec<Action>,
) {
    let (challenge, is_phone) = (attempt.challenge(), WindowShape::of(ui.ctx()).is_phone());
    if let Some(how) = instructions(ui, shown, attempt) {
        ui.label(text::quiet(how));
    }
    answer_form(ui, shown, (attempt, progress), number, actions);

    match (feedback, attempt.outcome()) {
        (Some(feedback), _) => feedback.show(ui, shown, actions),
        (None, Some(judged)) => verdict::show(ui, shown, attempt, judged, progress),
        (None, None) if attempt.is_watching() => _ = ui.label(text::quiet(tr!("course-watch"))),
        (None, None) => {}
    }
    if !attempt.has_passed() {
        let last = (attempt.hints > challenge.hints.len()).then(|| tr!("course-last-hint").into());
        let hints: Vec<String> = challenge.hints.iter().take(attempt.hints).cloned().chain(last).collect();
        feedback::hints(ui, shown, &hints);
    }
    let mut buttons = Vec::new();
    if attempt.takes_cells() && !challenge.fire || attempt.kind() == AnswerKind::Rule {
        buttons.push(ActionButton::new(ChallengeAction::StartOver).label(tr!("course-start-over")));
        if progress.solution(&attempt.pack, challenge).is_some() && attempt.takes_cells() && !attempt.has_passed() {
            buttons.push(ActionButton::new(ChallengeAction::ShowMySolution).label(tr!("course-show-my-solution")));
        }
    }
    buttons.extend((is_phone && !attempt.has_passed()).then(|| skip(attempt)));
    if !buttons.is_empty() {
        ui.add_space(2.0);
        ui.horizontal_wrapped(|ui| buttons.into_iter().for_each(|button| _ = button.show(ui, actions)));
    }
}

/// Says how to answer on the board with the device in hand.
fn instructions(ui: &Ui, shown: &UiState, attempt: &Attempt) -> Option<String> {
    let how = Instructions::new(ui.ctx(), shown);
    let purpose = if shown.tools.tool == Tool::Stamp { tr!("course-to-stamp") } else { tr!("course-to-change") };
    Some(match attempt.kind() {
        _ if attempt.challenge().fire => how.fire(),
        AnswerKind::Marks => format!("{} {}", how.choose_cell(tr!("course-to-mark")), how.check()),
        AnswerKind::Build => format!("{} {}", how.choose_cell(purpose), how.check()),
        AnswerKind::Rule => {
            let step = how.press(label_of(BoardAction::Step), BoardAction::Step, tr!("course-to-see"));
            format!("{} {step}", how.choose_cell(purpose))
        }
        AnswerKind::Neighbours | AnswerKind::Number | AnswerKind::Fate => return None,
    })
}

pub(super) fn typed_number(field: &Field) -> Option<Answer> {
    field.number().map(Answer::Number)
}

/// Returns a digit typed while no dialog is open.
fn typed_count(ui: &Ui) -> Option<i64> {
    let digit = |event: &egui::Event| if let egui::Event::Text(text) = event { text.parse().ok() } else { None };
    let count = ui.input(|input| input.events.iter().find_map(digit))?;
    ((0..=8).contains(&count) && ui.memory(|memory| memory.allows_interaction(ui.layer_id()))).then_some(count)
}

fn answer_form(
    ui: &mut Ui,
    shown: &UiState,
    (attempt, progress): (&Attempt, &Progress),
    number: &mut Field,
    actions: &mut Vec<Action>,
) {
    let given = attempt.judged.as_ref().map(|judged| &judged.answer);
    let choice =
        |answer: Answer| ActionButton::new(ChallengeAction::Answer(answer.clone())).selected(given == Some(&answer));
    // The board takes no answer to these, so a pad would have nothing to do there.
    let lead_to = |first: &egui::Response| focus::lead_pad_to(first, egui::Id::new(("question", attempt.index)));
    match attempt.kind() {
        AnswerKind::Neighbours => {
            actions.extend(typed_count(ui).map(|count| ChallengeAction::Answer(Answer::Number(count)).into()));
            widgets::digit_row(ui, |ui, count, width| {
                lead_to(&choice(Answer::Number(count.into())).label(count.to_string()).width(width).show(ui, actions));
            });
        }
        AnswerKind::Rule => {
            ui.label(text::quiet(match shown.board.status().generation {
                0 => tr!("course-counts-now"),
                _ => tr!("course-counts-before"),
            }));
            section(ui, tr!("course-your-guess"));
            actions.extend(rule_switches::show(ui, attempt.guess).map(|rule| ChallengeAction::GuessRule(rule).into()));
        }
        AnswerKind::Fate => {
            let across = if ui.available_width() < TWO_FATES { 1 } else { 2 };
            let width = share_of_row(ui, across);
            for row in Fate::ALL.chunks(across) {
                ui.horizontal(|ui| {
                    row.iter().for_each(|&it| {
                        lead_to(&choice(Answer::Fate(it)).label(it.name()).width(width).show(ui, actions))
                    });
                });
            }
        }
        AnswerKind::Number => {
            // A population can shrink, so that keypad needs a minus.
            if matches!(attempt.challenge().task, Task::Growth { .. }) {
                number.formula();
            }
            lead_to(&number.show(ui, tr!("course-your-answer"), "", share_of_row(ui, 2)));
            match typed_number(number) {
                Some(answer) if number.is_submitted() => actions.push(ChallengeAction::Answer(answer).into()),
                None if !number.text.is_empty() => number.refuse(ui, tr!("course-not-a-number")),
                _ => {}
            }
        }
        AnswerKind::Build if !attempt.challenge().fire => {
            let ways = brief::ways_to_earn_parts(attempt, progress);
            if WindowShape::of(ui.ctx()).is_phone() && !ways.is_empty() {
                ui.horizontal_wrapped(|ui| ways.into_iter().for_each(|way| _ = way.show(ui, actions)));
            }
            if matches!(attempt.challenge().task, Task::Circuit { .. }) {
                circuit::table(ui, shown, attempt, actions);
            }
            cells_used(ui, shown, attempt);
        }
        AnswerKind::Build | AnswerKind::Marks => {}
    }
}

fn cells_used(ui: &mut Ui, shown: &UiState, attempt: &Attempt) {
    let challenge = attempt.challenge();
    if let Some(history) = shown.board.peek() {
        let used = challenge.changes_in(history.start().grid()).population();
        let words = text::quiet(match challenge.budget {
            Some(budget) => tr!("course-changed-of", used = ungrouped(used), budget = ungrouped(budget)),
            None => tr!("course-changed", used = ungrouped(used)),
        });
        let is_over = challenge.budget.is_some_and(|budget| used > budget.into());
        ui.label(if is_over { words.color(shown.palette().warning) } else { words });
    }
}
