//! Shows the mistakes in a checked prediction, on the board and in the panel.

use vivarium_learn::{Mistake, Prediction};

use super::marks::Marks;
use crate::scenes::prelude::*;

/// Returns the player's marks, which are the board's live cells.
pub(crate) fn marks_of<'a>(shown: &'a UiState) -> Option<&'a Grid> {
    shown.board.peek().map(|history| history.now().grid())
}

fn place_of(cell: Cell) -> String {
    tr!("part-place", column = cell.x + 1, row = cell.y + 1)
}

pub(crate) struct Feedback<'a> {
    prediction: &'a Prediction,
    marks: &'a Grid,
    mistakes: Vec<Mistake>,
    /// The index of the mistake to explain: the one that is pointed at, or else the first.
    explained: usize,
}

impl<'a> Feedback<'a> {
    pub fn on(prediction: &'a Prediction, shown: &'a UiState) -> Option<Self> {
        let marks = marks_of(shown)?;
        let mistakes = prediction.mistakes_shown(marks);
        let explained = mistakes.iter().position(|it| it.cell == shown.board.status().watched).unwrap_or(0);
        Some(Self { prediction, marks, mistakes, explained })
    }

    /// Paints the marks and mistakes. `lit` is false while something else has a cell's neighbours lit.
    pub fn paint(&self, marks: &Marks, lit: bool) {
        marks.rulers(self.prediction.board());
        if let Some(mistake) = self.mistakes.get(self.explained).filter(|_| lit) {
            marks.explanation(&self.prediction.explanation(mistake.cell));
        }
        marks.changes(self.prediction.board(), self.marks);
        self.mistakes.iter().for_each(|&mistake| marks.mistake(mistake));
    }

    pub fn show(&self, ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
        let palette = shown.palette();
        let Some(mistake) = self.mistakes.get(self.explained) else {
            if self.prediction.is_checked() {
                callout(ui, icons::INFO, palette.quiet_text, |ui| _ = ui.label(tr!("part-mended")));
            }
            return;
        };
        let title = tr!("part-mistakes", count = self.mistakes.len());
        let place = tr!("part-mistake-at", mistake = mistake.name(), place = place_of(mistake.cell));
        let why = self.prediction.explanation(mistake.cell).words();
        speech::say(ui.ctx(), "result", format!("{title}. {place}. {why}"));
        let verdict = callout(ui, icons::WARNING, palette.warning, |ui| {
            ui.label(text::strong(title));
            ui.label(text::strong(place).size(13.0));
            ui.label(RichText::new(why).size(13.0));
            if self.mistakes.len() > 1 {
                let next = self.mistakes[(self.explained + 1) % self.mistakes.len()].cell;
                ActionButton::new(BoardAction::PlaceCursor(next)).label(tr!("part-next-mistake")).show(ui, actions);
            }
        });
        focus::scroll_to_once(&verdict, egui::Id::new(self.mistakes.iter().map(|it| it.cell).collect::<Vec<_>>()));
        if let Some(misconception) = self.prediction.diagnosis() {
            callout(ui, icons::LIGHTBULB, palette.cursor, |ui| {
                _ = ui.label(RichText::new(misconception.advice(self.prediction.rule())).size(13.0))
            });
        }
        ui.label(text::quiet(tr!("part-mistakes-key")));
    }
}

/// Shows the hints so far, scrolled to the newest.
pub(crate) fn hints(ui: &mut Ui, shown: &UiState, hints: &[String]) {
    if let Some(newest) = hints.last() {
        speech::say(ui.ctx(), "hint", newest);
        callout(ui, icons::LIGHTBULB, shown.palette().quiet_text, |ui| {
            let mut last = None;
            hints.iter().for_each(|hint| last = Some(ui.label(RichText::new(hint).size(13.0))));
            // A phone's page can be lower than the box, so only the newest hint and the box's edge are asked for.
            if let Some(last) = last {
                let with_edge = last.rect.expand2(egui::vec2(0.0, 11.0));
                focus::scroll_to_once(&last.with_new_rect(with_edge), egui::Id::new(hints));
            }
        });
    }
}
