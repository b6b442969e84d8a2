//! Paints the board's labels, and asks for the text of a new one.

use std::sync::Arc;

use bevy_egui::egui::{Align, Align2, Context, FontId, text::LayoutJob, vec2};
use vivarium_core::{Label, Notes};

use crate::scenes::{parts::marks::Marks, prelude::*};

const WIDEST: f32 = 220.0;
const LONGEST_SHOWN: usize = 300;
const MOST_SHOWN: usize = 200;

#[derive(Default)]
pub(super) struct Labels {
    /// The notes that were last read, and their labels.
    read: (Arc<Notes>, Vec<Label>),
    /// The field for a label's text, while one is being asked for.
    field: Option<Field>,
}

impl Labels {
    /// Paints each label over its cell, unless it would cover an earlier one.
    pub fn paint(&mut self, marks: &Marks, shown: &UiState) {
        let notes = &shown.history.metadata.notes;
        if self.read.0 != *notes {
            self.read = (notes.clone(), notes.labels());
        }
        let painter = marks.painter;
        let palette = marks.palette;
        let mut taken = Vec::<egui::Rect>::new();
        let in_sight = self.read.1.iter().filter(|label| shown.view.shows(label.place)).take(MOST_SHOWN);
        for (label, index) in in_sight.zip(0..) {
            let words = text::cut_short(&label.text, LONGEST_SHOWN);
            let job = LayoutJob::simple(words.clone(), FontId::new(13.0, text::strong_family()), palette.text, WIDEST);
            let galley = painter.layout_job(LayoutJob { halign: Align::Center, ..job });
            let middle = marks.square(label.place).center();
            let tag = Align2::CENTER_CENTER.anchor_size(middle, galley.size() + vec2(12.0, 6.0));
            if !taken.iter().any(|other| other.intersects(tag)) {
                painter.rect(
                    tag,
                    5.0,
                    palette.panel.gamma_multiply(0.85),
                    (1.0, palette.board.border),
                    egui::StrokeKind::Inside,
                );
                painter.galley(tag.center_top() + vec2(0.0, 3.0), galley, palette.text);
                marks.describe(egui::Id::new(("label", index)), tag, &words);
                taken.push(tag);
            }
        }
    }

    pub fn ask_for_text(&mut self, ctx: &Context, shown: &UiState, actions: &mut Vec<Action>) {
        let Some(Label { place, text: old }) = &shown.tools.labelling else { return self.field = None };
        let (field, earlier) = (self.field.get_or_insert_with(Field::focused), actions.len());
        let is_dismissed = dialog::show(ctx, "label", |ui| {
            ui.set_width(dialog::room(ctx).x.min(360.0));
            dialog::title(
                ui,
                if old.is_empty() { tr!("play-add-label") } else { tr!("play-change-label") },
                BoardAction::CancelLabel,
                actions,
            );
            focus::begin_at(&field.long().show(ui, tr!("play-label-words"), old, ui.available_width()));
            let keep = BoardAction::SetLabel(*place, field.text.clone());
            actions.extend(field.is_submitted().then(|| keep.clone().into()));
            let keep = ActionButton::new(keep).label(tr!("play-keep-label")).primary("", shown.palette());
            let remove =
                ActionButton::new(BoardAction::SetLabel(*place, String::new())).label(tr!("play-remove-label"));
            widgets::button_row(ui, [keep].into_iter().chain((!old.is_empty()).then_some(remove)), actions);
        });
        actions.extend((is_dismissed && actions.len() == earlier).then_some(BoardAction::CancelLabel.into()));
    }
}
