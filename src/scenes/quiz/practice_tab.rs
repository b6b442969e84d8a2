//! The practice tab, which describes the problem and shows how far the player has come.

use bevy_egui::egui::{Sense, WidgetInfo, WidgetType, vec2};
use vivarium_core::Rule;
use vivarium_learn::{Level, Mastery, Quiz, SetRun, Skill};
use vivarium_session::records::Progress;

use super::{QuizState, set_page};
use crate::scenes::parts::feedback::{self, Feedback};
use crate::scenes::{parts::rule_card, parts::rule_choice, prelude::*};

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
        Some(run) => tr!("practice-place", number = state.number, count = run.key.set.count()),
        None => tr!("practice-level", number = level as usize + 1, name = level.name()),
    });
    if state.is_retry {
        ui.label(text::quiet(tr!("practice-retry")));
    } else if run.is_some() {
        ui.label(text::quiet(SetRun::SCORING.text()));
    }
    match feedback {
        Some(feedback) => {
            instructions(ui, shown, quiz, run.is_none() && level == Level::OneCell);
            feedback.show(ui, shown, actions);
            let mut hints = quiz.hints();
            hints.extend(quiz.pointed().map(|cell| {
                let words = quiz.prediction.explanation(cell).words();
                tr!("practice-look-at", column = cell.x + 1, row = cell.y + 1, explanation = words)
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
            section(ui, tr!("practice-rule"));
            actions.extend(rule_choice::show(ui, progress.rule()).map(|rule| QuizAction::PractiseRule(rule).into()));
        }
    }
}

fn instructions(ui: &mut Ui, shown: &UiState, quiz: &Quiz, one_cell: bool) {
    ui.label(tr!("practice-task"));
    let how = Instructions::new(ui.ctx(), shown);
    ui.label(text::quiet(format!("{} {}", how.choose_cell(tr!("practice-to-mark")), how.check())));
    if quiz.prediction.rule() != Rule::LIFE {
        ui.label(text::strong(tr!("practice-rule-is", rule = rule_choice::name_of(quiz.prediction.rule()))));
    }
    if one_cell && quiz.generation == 0 && quiz.prediction.changes().population() == 1 {
        ui.label(text::strong(tr!("practice-one-change")));
    }
    if quiz.prediction.board().edges() == Edges::Wrapped {
        ui.label(text::strong(tr!("practice-wrapped")));
    }
}

fn success(ui: &mut Ui, shown: &UiState, state: &QuizState, quiz: &Quiz, progress: &Progress) {
    let title = tr!("practice-right");
    speech::say(ui.ctx(), "result", title);
    let boxed = callout(ui, icons::CHECK_CIRCLE, shown.palette().accent, |ui| {
        ui.label(text::strong(title));
        if state.has_risen {
            ui.label(tr!("practice-new-level", name = progress.mastery().level().name()));
        }
        let is_last = state.run_in(progress).is_some_and(|run| state.following(run).is_none());
        let how = Instructions::new(ui.ctx(), shown);
        let step = |purpose| how.press(label_of(BoardAction::Step), BoardAction::Step, purpose);
        let next = |label, purpose| how.press(label, how.going_on(), purpose);
        let way_on = match (state.run.is_some(), quiz.onward().is_some(), quiz.shown().population()) {
            _ if is_last => next(tr!("practice-see-result"), tr!("practice-to-result")),
            (true, ..) => next(label_of(LessonAction::Next), tr!("practice-to-go-on")),
            (false, true, _) => step(tr!("practice-to-predict")),
            (false, false, 0) => format!("{} {}", tr!("practice-nothing-left"), step(tr!("practice-to-new-problem"))),
            (false, false, _) => format!("{} {}", tr!("practice-still-life"), step(tr!("practice-to-new-problem"))),
        };
        ui.label(RichText::new(way_on).size(13.0));
    });
    focus::scroll_to_once(&boxed, egui::Id::new(state.serial));
}

fn mastery(ui: &mut Ui, shown: &UiState, (mastery, rule): (&Mastery, Rule), actions: &mut Vec<Action>) {
    section(ui, tr!("practice-mastery"));
    Skill::all(rule).into_iter().for_each(|skill| skill_row(ui, shown, (skill, rule), mastery.score(skill)));
    let level = mastery.level();
    if level.harder().is_some() {
        let (clean, needed) = (mastery.clean(), Mastery::CLEAN_TO_RISE);
        ui.label(text::quiet(tr!("practice-to-rise", needed, clean)));
    }
    let half = share_of_row(ui, 2);
    ui.horizontal(|ui| {
        for (label, to) in [(tr!("practice-easier"), level.easier()), (tr!("practice-harder"), level.harder())] {
            let button = ActionButton::new(QuizAction::SetLevel(to.unwrap_or(level))).label(label);
            button.enabled(to.is_some()).width(half).show(ui, actions);
        }
    });
}

/// Shows a pip for each recent problem in which the rule was got right.
fn skill_row(ui: &mut Ui, shown: &UiState, (skill, rule): (Skill, Rule), (right, most): (usize, usize)) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(
            WidgetType::ProgressIndicator,
            true,
            tr!("practice-skill-score", skill = skill.name(rule), right, most),
        )
    });
    response.on_hover_text(skill.statement(rule));
    let painter = ui.painter();
    let palette = shown.palette();
    let font = egui::FontId::proportional(13.0);
    painter.text(rect.left_center(), egui::Align2::LEFT_CENTER, skill.name(rule), font.clone(), palette.text);
    // Beside the board on a small phone, the pips are closer together, and alone say that a rule is mastered.
    let is_narrow = rect.width() < 270.0;
    let pitch = if is_narrow { 14.0 } else { 16.0 };
    for pip in 0..most {
        let square =
            egui::Rect::from_center_size(rect.left_center() + vec2(118.0 + pitch * pip as f32, 0.0), vec2(12.0, 12.0));
        let (fill, edge) =
            if pip < right { (palette.accent, palette.accent) } else { (palette.panel, palette.quiet_text) };
        painter.rect(square, 3.0, fill, (1.0, edge), egui::StrokeKind::Inside);
    }
    if right == most && !is_narrow {
        painter.text(rect.right_center(), egui::Align2::RIGHT_CENTER, tr!("practice-mastered"), font, palette.accent);
    }
}
