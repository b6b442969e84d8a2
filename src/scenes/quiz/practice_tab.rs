//! The practice tab, which describes the problem and shows how far the player has come.

use bevy_egui::egui::{Sense, WidgetInfo, WidgetType, vec2};
use vivarium_core::Rule;
use vivarium_learn::{Level, Mastery, Quiz, SetRun, Skill};
use vivarium_session::records::Progress;

use super::{QuizState, rule_choice, set_page};
use crate::scenes::parts::feedback::{self, Feedback};
use crate::scenes::{parts::rule_card, prelude::*};

pub(super) fn problem(
    ui: &mut Ui,
    shown: &UiState,
    (state, quiz): (&QuizState, &Quiz),
    progress: &Progress,
    (feedback, has_card): (Option<&Feedback>, bool),
    actions: &mut Vec<Action>,
) {
    let (level, run) = (progress.mastery().level(), state.run_in(progress));
    ui.add_space(4.0);
    ui.heading(match run {
        Some(run) => format!("Problem {} of {}", state.number, run.key.set.count()),
        None => format!("Level {}: {}", level as usize + 1, level.name()),
    });
    if run.is_some() {
        ui.label(text::quiet(SetRun::SCORING.text()));
    }
    match feedback {
        Some(feedback) => {
            instructions(ui, shown, quiz, run.is_none() && level == Level::OneCell);
            feedback.show(ui, shown, actions);
            let mut hints = quiz.hints();
            hints.extend(quiz.pointed().map(|cell| {
                let words = quiz.prediction.explanation(cell).words();
                format!("Look at {}, in the middle of the lit cells. {words}", feedback::place_of(cell))
            }));
            feedback::hints(ui, shown, &hints);
        }
        None => success(ui, shown, state, quiz, progress),
    }
    if has_card {
        rule_card::row(ui, shown, shown.board.rule(), actions);
    }
    match run {
        Some(run) => set_page::problems(ui, shown, run, state.number, actions),
        None => {
            mastery(ui, shown, (&progress.mastery(), progress.rule()), actions);
            section(ui, "Rule");
            actions.extend(rule_choice::show(ui, progress.rule()).map(|rule| QuizAction::PractiseRule(rule).into()));
        }
    }
}

fn instructions(ui: &mut Ui, shown: &UiState, quiz: &Quiz, one_cell: bool) {
    ui.label("Predict the next generation. Mark each birth with a circle, and each death with an X.");
    let how = Instructions::new(ui.ctx(), shown);
    ui.label(text::quiet(format!("{} {}", how.choose_cell("to mark it, or to take its mark away"), how.check())));
    if quiz.prediction.rule() != Rule::LIFE {
        ui.label(text::strong(format!("The rule is {}.", rule_choice::name_of(quiz.prediction.rule()))));
    }
    if one_cell && quiz.generation == 0 && quiz.prediction.changes().population() == 1 {
        ui.label(text::strong("Exactly one cell changes."));
    }
    if quiz.prediction.board().edges() == Edges::Wrapped {
        ui.label(text::strong("The edges wrap: the faint cells outside are copies from the far side."));
    }
}

fn success(ui: &mut Ui, shown: &UiState, state: &QuizState, quiz: &Quiz, progress: &Progress) {
    let title = "Right! This is the next generation.";
    speech::say(ui.ctx(), "result", title);
    let boxed = callout(ui, icons::CHECK_CIRCLE, shown.palette().accent, |ui| {
        ui.label(text::strong(title));
        if state.has_risen {
            ui.label(format!("You have reached a new level: {}.", progress.mastery().level().name()));
        }
        let is_last = state.run_in(progress).is_some_and(|run| run.next_unanswered(state.number).is_none());
        let how = Instructions::new(ui.ctx(), shown);
        let step = |purpose| how.press(label_of(BoardAction::Step), BoardAction::Step, purpose);
        let next = |label, purpose| how.press(label, how.going_on(), purpose);
        let way_on = match (state.run.is_some(), quiz.onward().is_some(), quiz.shown().population()) {
            _ if is_last => next("See result", "to see how you did"),
            (true, ..) => next(label_of(LessonAction::Next), "to go on"),
            (false, true, _) => step("to predict on from here"),
            (false, false, 0) => format!("Nothing is left. {}", step("for a new problem")),
            (false, false, _) => format!("This is a still life: it will never change. {}", step("for a new problem")),
        };
        ui.label(RichText::new(way_on).size(13.0));
    });
    focus::scroll_to_once(&boxed, egui::Id::new(state.serial));
}

fn mastery(ui: &mut Ui, shown: &UiState, (mastery, rule): (&Mastery, Rule), actions: &mut Vec<Action>) {
    section(ui, "Mastery");
    Skill::all(rule).into_iter().for_each(|skill| skill_row(ui, shown, (skill, rule), mastery.score(skill)));
    let level = mastery.level();
    if level.harder().is_some() {
        let (clean, needed) = (mastery.clean(), Mastery::CLEAN_TO_RISE);
        ui.label(text::quiet(format!("Get {needed} right at the first try to go up a level. So far: {clean}.")));
    }
    let half = share_of_row(ui, 2);
    ui.horizontal(|ui| {
        for (label, to) in [("Easier", level.easier()), ("Harder", level.harder())] {
            let button = ActionButton::new(QuizAction::SetLevel(to.unwrap_or(level))).label(label);
            button.enabled(to.is_some()).width(half).show(ui, actions);
        }
    });
}

/// Shows a pip for each recent problem in which the rule was got right.
fn skill_row(ui: &mut Ui, shown: &UiState, (skill, rule): (Skill, Rule), (right, most): (usize, usize)) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::ProgressIndicator, true, format!("{}: {right} of {most}", skill.name(rule)))
    });
    response.on_hover_text(skill.statement(rule));
    let (painter, palette, font) = (ui.painter(), shown.palette(), egui::FontId::proportional(13.0));
    painter.text(rect.left_center(), egui::Align2::LEFT_CENTER, skill.name(rule), font.clone(), palette.text);
    for pip in 0..most {
        let square =
            egui::Rect::from_center_size(rect.left_center() + vec2(118.0 + 16.0 * pip as f32, 0.0), vec2(12.0, 12.0));
        let (fill, edge) =
            if pip < right { (palette.accent, palette.accent) } else { (palette.panel, palette.quiet_text) };
        painter.rect(square, 3.0, fill, (1.0, edge), egui::StrokeKind::Inside);
    }
    if right == most {
        painter.text(rect.right_center(), egui::Align2::RIGHT_CENTER, "Mastered", font, palette.accent);
    }
}
