//! Shows a challenge's text: its idea, its goal, the way to answer, and the verdict.

use bevy_egui::egui::{Label, Sides};
use vivarium_i18n::ungrouped;
use vivarium_learn::{Answer, AnswerKind, Fate, Pack, Task};
use vivarium_session::records::Progress;

use super::{attempt::Attempt, circuit, verdict};
use crate::scenes::parts::feedback::{self, Feedback};
use crate::scenes::{parts::rule_switches, prelude::*};

/// Shows where the challenge is in its chapter, and the way to the map.
pub(super) fn header(ui: &mut Ui, attempt: &Attempt, actions: &mut Vec<Action>) {
    let chapter = attempt.chapter();
    let place = match attempt.pack.id == Pack::DAILY_ID {
        true => format!("{}, {}", attempt.pack.title, attempt.challenge().id),
        false => {
            tr!("course-place", chapter = chapter.title, number = attempt.place.1 + 1, count = chapter.challenges.len())
        }
    };
    let (place, map) = (if attempt.trial_of.is_some() { tr!("course-trial").into() } else { place }, way_out(attempt));
    Sides::new().height(control_height(ui)).shrink_left().wrap().show(
        ui,
        |ui| ui.add(Label::new(text::quiet(place))),
        |ui| map.show(ui, actions),
    );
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

/// Returns what the button that goes on from a solved challenge says.
pub(super) fn way_on(attempt: &Attempt) -> &'static str {
    if attempt.trial_of.is_some() { tr!("course-back-to-editor") } else { tr!("course-next") }
}

pub(super) fn show(
    ui: &mut Ui,
    shown: &UiState,
    (attempt, progress): (&Attempt, &Progress),
    feedback: Option<&Feedback>,
    number: &mut Field,
    actions: &mut Vec<Action>,
) {
    let challenge = attempt.challenge();
    ui.heading(&challenge.title);
    if !challenge.lesson.is_empty() {
        ui.label(&challenge.lesson);
        ui.add_space(2.0);
    }
    ui.label(text::strong(&challenge.goal).color(shown.palette().accent));
    if let Some(shape) = challenge.shape() {
        let (rect, response) = ui.allocate_exact_size(egui::Vec2::splat(72.0), egui::Sense::hover());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Image, true, tr!("course-shape")));
        thumbnail::paint(ui.painter(), rect, &shape, shown.palette());
    }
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
    if attempt.takes_cells() && !challenge.fire || attempt.kind() == AnswerKind::Rule {
        ui.add_space(2.0);
        ui.horizontal_wrapped(|ui| {
            ActionButton::new(ChallengeAction::StartOver).label(tr!("course-start-over")).show(ui, actions);
            if progress.solution(&attempt.pack, challenge).is_some() && attempt.takes_cells() && !attempt.has_passed() {
                ActionButton::new(ChallengeAction::ShowMySolution)
                    .label(tr!("course-show-my-solution"))
                    .show(ui, actions);
            }
        });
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
            let half = share_of_row(ui, 2);
            for pair in Fate::ALL.chunks(2) {
                ui.horizontal(|ui| {
                    pair.iter().for_each(|&it| {
                        lead_to(&choice(Answer::Fate(it)).label(it.name()).width(half).show(ui, actions))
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
            stamps(ui, shown, (attempt, progress), actions);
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

/// Offers the stamps, where there is a choice, and the way to any part that has yet to be earned.
fn stamps(ui: &mut Ui, shown: &UiState, (attempt, progress): (&Attempt, &Progress), actions: &mut Vec<Action>) {
    let (challenge, pack) = (attempt.challenge(), &attempt.pack);
    if attempt.stamps.len() <= 1 && challenge.parts.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        for world in &attempt.stamps {
            let button = ActionButton::new(BoardAction::ChooseStamp(world.clone())).label(world.title());
            let button = button.face(format!("{}  {}", icons::STAMP, world.title()));
            button.selected(shown.tools.has_stamp_of(world)).show(ui, actions);
        }
        for source in challenge.parts.iter().filter_map(|id| pack.challenge(id)) {
            if let Some(name) =
                source.part.as_ref().filter(|_| progress.solution(pack, source).is_none() && attempt.trial_of.is_none())
            {
                let (way, label) = (
                    ChallengeAction::FindChallenge { pack: pack.id.clone(), id: source.id.clone() },
                    tr!("course-earn-part", name),
                );
                ActionButton::new(way).face(format!("{}  {label}", icons::LOCK_SIMPLE)).label(label).show(ui, actions);
            }
        }
        let draw = ActionButton::new(BoardAction::ChooseTool(Tool::Toggle)).label(tr!("course-draw-cells"));
        let draw = draw.face(format!("{}  {}", icons::PENCIL_SIMPLE, tr!("course-draw-cells")));
        draw.selected(shown.tools.tool == Tool::Toggle).show(ui, actions);
    });
}
