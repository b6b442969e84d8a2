//! Goes over a finished set: each problem's solution, beside the first answer if that did not score.

use vivarium_learn::{Misconception, Prediction, ProblemSet, SetRun, difference};

use super::result_page::column;
use crate::scenes::{parts::diagram::Diagram, prelude::*};

const SMALLEST_DIAGRAM: f32 = 140.0;
const LARGEST_DIAGRAM: f32 = 190.0;

/// Iterates over the numbers of the problems that did not score.
pub(super) fn missed(run: &SetRun) -> impl Iterator<Item = usize> {
    (1..=run.key.set.count()).filter(|&number| run.work(number).first_check().is_some_and(|it| !it.is_clean()))
}

/// The problems of the set last shown, which take a while to make.
#[derive(Default)]
pub(super) struct Review(Option<(ProblemSet, Vec<Prediction>)>);

impl Review {
    pub fn show_missed(&mut self, ui: &mut Ui, palette: &Palette, run: &SetRun) {
        let (set, missed) = (run.key.set, Vec::from_iter(missed(run)));
        let (problems, rule) = (self.problems_of(set), set.rule().into());
        in_columns(ui, &missed, 2.0 * SMALLEST_DIAGRAM, |ui, number| {
            let (problem, title) = (&problems[number - 1], tr!("practice-review-missed", number));
            let (board, side) = (problem.board(), share_of_row(ui, 2).min(LARGEST_DIAGRAM));
            let marks = run.work(number).first_marks(board);
            let diagram = Diagram::new(board, &rule).numbered();
            ui.label(RichText::new(format!("{} {title}", icons::X)).color(palette.warning));
            ui.horizontal(|ui| {
                if let Some(marks) = &marks {
                    diagram.marked(Some(marks)).show_captioned(ui, tr!("practice-first-answer"), side, palette);
                }
                diagram.marked(Some(problem.changes())).show_captioned(ui, tr!("practice-solution"), side, palette);
            });
            let cause = marks.and_then(|marks| Misconception::behind(board, &difference(board, &marks), set.rule()));
            if let Some(cause) = cause {
                ui.label(text::quiet(cause.advice(set.rule())));
            }
        });
    }

    pub fn show_right(&mut self, ui: &mut Ui, palette: &Palette, run: &SetRun) {
        let (set, missed) = (run.key.set, Vec::from_iter(missed(run)));
        let right = Vec::from_iter((1..=set.count()).filter(|number| !missed.contains(number)));
        let (problems, rule) = (self.problems_of(set), set.rule().into());
        in_columns(ui, &right, SMALLEST_DIAGRAM, |ui, number| {
            let (problem, title) = (&problems[number - 1], tr!("practice-review-right", number));
            ui.label(RichText::new(format!("{} {title}", icons::CHECK)).color(palette.accent));
            let diagram = Diagram::new(problem.board(), &rule).numbered().marked(Some(problem.changes()));
            diagram.show_captioned(ui, tr!("practice-solution"), ui.available_width().min(LARGEST_DIAGRAM), palette);
        });
    }

    fn problems_of(&mut self, set: ProblemSet) -> &[Prediction] {
        self.0.take_if(|(known, _)| *known != set);
        &self.0.get_or_insert_with(|| (set, set.problems())).1
    }
}

/// Shows the problems with these numbers in as many columns as fit.
fn in_columns(ui: &mut Ui, numbers: &[usize], least_width: f32, show: impl Fn(&mut Ui, usize)) {
    let across = ((ui.available_width() / least_width) as usize).max(1);
    let width = share_of_row(ui, across);
    for row in numbers.chunks(across) {
        ui.add_space(6.0);
        ui.horizontal_top(|ui| row.iter().for_each(|&number| column(ui, width, |ui| show(ui, number))));
    }
}
