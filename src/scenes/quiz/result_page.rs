//! The page at the end of a set: the score, the review of the answers, and the ways to hand the result in.

use bevy_egui::egui::{Align, Layout, vec2};
use vivarium_learn::{Report, SetRun, result_page};

use super::{review, review::Review, set_page};
use crate::{files::file_stem, scenes::parts::hand_in, scenes::prelude::*};

/// From this width, handing in is beside the review rather than below it.
const TWO_COLUMNS: f32 = 680.0;
const HAND_IN_WIDTH: f32 = 330.0;
const BETWEEN_COLUMNS: f32 = 24.0;

#[derive(Default)]
pub(super) struct ResultPage {
    name: Field,
    review: Review,
}

impl ResultPage {
    pub fn show(&mut self, ui: &mut Ui, shown: &UiState, run: &SetRun, actions: &mut Vec<Action>) {
        let is_narrow = ui.available_width() < TWO_COLUMNS;
        if is_narrow {
            let skips_review = self.score_and_misses(ui, shown, run, is_narrow, actions);
            let form = ui.scope(|ui| self.hand_in(ui, shown, run, actions)).response;
            if skips_review {
                form.scroll_to_me(Some(Align::Min));
            }
            return self.details(ui, shown, run, actions);
        }
        ui.horizontal_top(|ui| {
            let width = ui.available_width() - HAND_IN_WIDTH - BETWEEN_COLUMNS - ui.spacing().item_spacing.x;
            column(ui, width, |ui| {
                self.score_and_misses(ui, shown, run, is_narrow, actions);
                self.details(ui, shown, run, actions);
            });
            ui.add_space(BETWEEN_COLUMNS);
            column(ui, HAND_IN_WIDTH, |ui| self.hand_in(ui, shown, run, actions));
        });
    }

    /// Shows the score, and then the way back to any unanswered problems, or else the review of the missed ones.
    ///
    /// On a narrow page the review comes before handing in. This returns whether the pupil has asked to skip it.
    fn score_and_misses(
        &mut self,
        ui: &mut Ui,
        shown: &UiState,
        run: &SetRun,
        is_narrow: bool,
        actions: &mut Vec<Action>,
    ) -> bool {
        let mut skips_review = false;
        score(ui, shown, run);
        if run.unanswered().next().is_some() {
            set_page::problems(ui, shown, run, 0, actions);
        } else if review::missed(run).next().is_some() {
            section(ui, tr!("practice-review"));
            ui.horizontal_wrapped(|ui| {
                let again = ActionButton::new(QuizAction::RetryMissed).label(tr!("practice-retry-missed"));
                focus::enter_at(&again.primary("", shown.palette()).show(ui, actions));
                let hand_in = ActionButton::local(tr!("course-hand-in")).with_icon(icons::PAPER_PLANE_TILT);
                skips_review = is_narrow && hand_in.show(ui, actions).clicked();
            });
            self.review.show_missed(ui, shown.palette(), run);
        }
        skips_review
    }

    fn details(&mut self, ui: &mut Ui, shown: &UiState, run: &SetRun, actions: &mut Vec<Action>) {
        let (rule, is_finished) = (run.key.set.rule(), run.unanswered().next().is_none());
        if is_finished {
            self.review.show_right(ui, shown.palette(), run);
        }
        section(ui, tr!("practice-mistakes"));
        for (skill, count) in run.mistakes() {
            ui.label(tr!("practice-mistake-count", skill = skill.name(rule), count))
                .on_hover_text(skill.statement(rule));
        }
        if is_finished {
            set_page::problems(ui, shown, run, 0, actions);
        }
    }

    fn hand_in(&mut self, ui: &mut Ui, shown: &UiState, run: &SetRun, actions: &mut Vec<Action>) {
        section(ui, tr!("course-hand-in"));
        set_page::name(ui, &mut self.name, run, actions);
        let (report, half) = (Report::of_run(run), share_of_row(ui, 2));
        hand_in::show(ui, shown, &report, actions);
        ui.horizontal(|ui| {
            let copy =
                SystemAction::CopyText(format!("{}{}\n", run.report(), report.code()), tr!("practice-copied-result"));
            ActionButton::new(copy).label(tr!("practice-copy-result")).width(half).show(ui, actions);
            ActionButton::local(tr!("practice-print-result")).width(half).show_lazy(ui, actions, || {
                let name = file_stem(&format!("life-result-{}", run.key.set), &run.name);
                Some(SystemAction::Print(name, result_page(run)).into())
            });
        });
        ui.horizontal(|ui| {
            ActionButton::new(QuizAction::LeaveSet).label(tr!("practice-back")).width(half).show(ui, actions);
            let again = ActionButton::new(QuizAction::RestartSet).label(tr!("practice-restart")).width(half);
            again.show(ui, actions).on_hover_text(tr!("practice-restart-tip"));
        });
    }
}

fn score(ui: &mut Ui, shown: &UiState, run: &SetRun) {
    let (set, scoring) = (run.key.set, SetRun::SCORING);
    ui.add_space(4.0);
    ui.label(text::strong(tr!("practice-score", score = run.score(), count = set.count())).size(24.0));
    ui.label(text::quiet(tr!("practice-summary", set = set.to_string(), scoring, hints = run.hints())));
    if let Some(gaps) = run.gaps() {
        ui.label(text::strong(tr!("practice-gaps", gaps)).color(shown.palette().warning));
    }
}

/// Shows a column of a fixed width within a row.
pub(super) fn column(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
        ui.set_min_width(width);
        contents(ui);
    });
}
