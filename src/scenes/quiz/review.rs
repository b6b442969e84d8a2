//! Goes over a finished set: each first answer beside its solution.

use vivarium_learn::{Misconception, Prediction, ProblemSet, SetRun, difference};

use crate::scenes::{parts::diagram::Diagram, prelude::*};

/// Iterates over the numbers of the problems that did not score.
pub(super) fn missed(run: &SetRun) -> impl Iterator<Item = usize> {
    (1..=run.key.set.count()).filter(|&number| run.work(number).first_check().is_some_and(|it| !it.is_clean()))
}

/// The problems of the set last shown, which take a while to make.
#[derive(Default)]
pub(super) struct Review(Option<(ProblemSet, Vec<Prediction>)>);

impl Review {
    pub fn show(&mut self, ui: &mut Ui, shown: &UiState, run: &SetRun, actions: &mut Vec<Action>) {
        let (set, palette) = (run.key.set, shown.palette());
        self.0.take_if(|(known, _)| *known != set);
        let (_, problems) = self.0.get_or_insert_with(|| (set, set.problems()));
        section(ui, tr!("practice-review"));
        if missed(run).next().is_some() {
            let again = ActionButton::new(QuizAction::RetryMissed).label(tr!("practice-retry-missed"));
            again.width(ui.available_width()).show(ui, actions);
        }
        let (side, rule) = (share_of_row(ui, 2).min(150.0), set.rule().into());
        for (problem, number) in problems.iter().zip(1..) {
            let (work, board) = (run.work(number), problem.board());
            let marks = work.first_marks(board);
            ui.label(match work.first_check().is_some_and(|outcome| outcome.is_clean()) {
                true => RichText::new(format!("{} {}", icons::CHECK, tr!("practice-review-right", number)))
                    .color(palette.accent),
                false => RichText::new(format!("{} {}", icons::X, tr!("practice-review-missed", number)))
                    .color(palette.warning),
            });
            ui.horizontal(|ui| {
                let diagram = Diagram::new(board, &rule).numbered();
                if let Some(marks) = &marks {
                    diagram.marked(Some(marks)).show_captioned(ui, tr!("practice-first-answer"), side, palette);
                }
                diagram.marked(Some(problem.changes())).show_captioned(ui, tr!("practice-solution"), side, palette);
            });
            if let Some(mistaken) =
                marks.and_then(|marks| Misconception::behind(board, &difference(board, &marks), set.rule()))
            {
                ui.label(text::quiet(mistaken.advice(set.rule())));
            }
        }
    }
}
