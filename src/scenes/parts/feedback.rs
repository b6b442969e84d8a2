//! Shows the mistakes in a checked prediction, on the board and in the panel.

use vivarium_learn::{Mistake, Prediction};

use super::marks::Marks;
use crate::scenes::prelude::*;

/// On a lower page than this, a hint or a verdict goes without its box, so that its words have all the room.
pub(crate) const LOWEST_PAGE_FOR_BOX: f32 = 92.0;

pub(crate) fn has_room_for_box(ui: &Ui) -> bool {
    ui.clip_rect().height() >= LOWEST_PAGE_FOR_BOX
}

/// Returns words that go without a box. Their lines are close, so that the lowest page holds three.
pub(crate) fn bare(icon: &str, words: &str) -> RichText {
    RichText::new(format!("{icon} {words}")).size(13.0).line_height(Some(14.0))
}

/// Scrolls to some words when they are new. If they are higher than the page, their start is shown.
pub(crate) fn scroll_to_start(ui: &Ui, words: egui::Response, occasion: egui::Id) {
    // egui leaves a gap above what it scrolls to, which a low page cannot spare.
    let mut wanted = words.rect.with_min_y(words.rect.top() + ui.spacing().item_spacing.y);
    wanted.set_height(wanted.height().min(ui.clip_rect().height()));
    focus::scroll_to_once(&words.with_new_rect(wanted), occasion);
}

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
    let Some(newest) = hints.last() else { return };
    speech::say(ui.ctx(), "hint", newest);
    let is_boxed = has_room_for_box(ui);
    let list = |ui: &mut Ui| {
        for (hint, number) in hints.iter().zip(1..) {
            let label = ui.label(if is_boxed { RichText::new(hint).size(13.0) } else { bare(icons::LIGHTBULB, hint) });
            if number == hints.len() {
                // A phone's page can be lower than the box, so only the newest hint and the box's edge are asked for.
                let with_edge = label.rect.expand2(egui::vec2(0.0, if is_boxed { 11.0 } else { 0.0 }));
                scroll_to_start(ui, label.with_new_rect(with_edge), egui::Id::new(hints));
            }
        }
    };
    if is_boxed {
        callout(ui, icons::LIGHTBULB, shown.palette().quiet_text, list);
    } else {
        list(ui);
    }
}
