//! Shows a class in one table, and every pupil's answer to one problem side by side.

use bevy_egui::egui::{Align2, Color32, FontId, Label, Sense, Vec2, WidgetInfo, WidgetType, vec2};
use vivarium_learn::{ClassTable, Column, Mark, PupilRow};

use crate::scenes::{parts::diagram::Diagram, prelude::*};

/// From this width, a pupil's name is beside their marks rather than above them.
const ONE_LINE: f32 = 560.0;
const NAME_WIDTH: f32 = 230.0;
const GAP: f32 = 2.0;
const LEAST_ANSWER: f32 = 100.0;

#[derive(Default)]
pub(super) struct TableView {
    /// The index of the first column in sight, when there are more than fit.
    first: usize,
    /// The index of the column whose answers are shown. At first that is the hardest.
    chosen: Option<usize>,
    /// A pupil comes here by opening their own result's link, so a pack's solutions wait to be asked for.
    shows_pack_solutions: bool,
}

fn face_of(mark: Mark, palette: &Palette) -> (&'static str, Color32) {
    match mark {
        Mark::Right => (icons::CHECK, palette.accent),
        Mark::RightLater => (icons::ARROW_COUNTER_CLOCKWISE, palette.cursor),
        Mark::Wrong => (icons::X, palette.warning),
        Mark::Unanswered => (icons::MINUS, palette.quiet_text),
    }
}

impl TableView {
    pub fn show(&mut self, ui: &mut Ui, palette: &Palette, table: &ClassTable, actions: &mut Vec<Action>) {
        let (side, is_wide) = (control_height(ui), ui.available_width() >= ONE_LINE);
        let indent = if is_wide { NAME_WIDTH + side + 2.0 * GAP } else { 0.0 };
        let across = (((ui.available_width() - indent) / (side + GAP)) as usize).max(1);
        let count = table.columns.len();
        let hardest = (0..count).max_by_key(|&index| table.columns[index].answered - table.columns[index].right);
        let chosen = self.chosen.filter(|&index| index < count).or(hardest).unwrap_or_default();
        self.first = if self.first < count { self.first / across * across } else { 0 };
        if count > across {
            self.pages(ui, count, across);
        }
        let range = self.first..(self.first + across).min(count);

        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP);
            ui.spacing_mut().button_padding.x = 0.0;
            ui.horizontal(|ui| {
                ui.add_space(indent);
                for (index, column) in range.clone().zip(&table.columns[range.clone()]) {
                    if heading(column, palette).selected(index == chosen).width(side).show(ui, actions).clicked() {
                        self.chosen = Some(index);
                    }
                }
            });
            for row in &table.rows {
                ui.separator();
                let marks = |ui: &mut Ui| {
                    range.clone().for_each(|index| cell(ui, palette, row, (index, &table.columns[index])))
                };
                let name_width = if is_wide { NAME_WIDTH } else { ui.available_width() - side - GAP };
                ui.horizontal(|ui| {
                    pupil(ui, palette, (row, count), name_width, actions);
                    if is_wide {
                        marks(ui);
                    }
                });
                if !is_wide {
                    ui.horizontal(marks);
                }
            }
        });
        ui.horizontal_wrapped(|ui| {
            for mark in Mark::ALL {
                let (icon, colour) = face_of(mark, palette);
                ui.add(Label::new(RichText::new(format!("{icon} {}", mark.name())).small().color(colour)).extend());
            }
        });
        ui.label(text::quiet(tr!("desk-table-advice")));
        let Some(column) = table.columns.get(chosen) else { return };
        section(ui, &format!("{}. {}", column.heading, column.title));
        if table.subject.is_pack() && column.solution.is_some() {
            let is_on = self.shows_pack_solutions;
            self.shows_pack_solutions = widgets::switch(ui, tr!("desk-show-answer"), is_on).unwrap_or(is_on);
        }
        let solution = column.solution.as_ref().filter(|_| self.shows_pack_solutions || !table.subject.is_pack());
        answers(ui, palette, table, chosen, solution);
    }

    fn pages(&mut self, ui: &mut Ui, count: usize, across: usize) {
        ui.horizontal_wrapped(|ui| {
            for first in (0..count).step_by(across) {
                let button =
                    ActionButton::local(tr!("desk-columns", first = first + 1, last = (first + across).min(count)));
                if button.selected(first == self.first).show_local(ui).clicked() {
                    self.first = first;
                }
            }
        });
    }
}

fn heading(column: &Column, palette: &Palette) -> ActionButton {
    let (number, right, answered) = (&column.heading, column.right, column.answered);
    match column.is_hard {
        true => ActionButton::local(tr!("desk-column-hard", number, right, answered))
            .face(text::strong(format!("{number}!")).color(palette.warning)),
        false => ActionButton::local(tr!("desk-column", number, right, answered)).face(number),
    }
}

/// Shows a pupil's name, score and misconceptions, and the button that removes them.
fn pupil(ui: &mut Ui, palette: &Palette, (row, count): (&PupilRow, usize), width: f32, actions: &mut Vec<Action>) {
    ui.allocate_ui_with_layout(vec2(width, 0.0), egui::Layout::top_down(egui::Align::Min), |ui| {
        ui.set_min_width(width);
        ui.add(Label::new(text::strong(&row.name)).truncate());
        ui.label(text::quiet(match row.is_finished {
            true => tr!("desk-finished", score = row.score, count),
            false => tr!("desk-unfinished", score = row.score, count),
        }));
        for (misconception, times) in &row.misconceptions {
            ui.label(RichText::new(format!("{} ({times})", misconception.name())).small().color(palette.warning));
        }
    });
    let remove =
        ActionButton::new(ClassAction::RemoveResult(row.code.clone())).label(tr!("desk-remove", name = row.name));
    remove.icon(icons::TRASH).show(ui, actions);
}

fn cell(ui: &mut Ui, palette: &Palette, row: &PupilRow, (index, column): (usize, &Column)) {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(control_height(ui)), Sense::hover());
    let Some(answer) = row.answers.get(index) else { return };
    let (icon, colour) = face_of(answer.mark, palette);
    let label = || tr!("desk-mark", name = row.name, number = column.heading, mark = answer.mark.name());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, label()));
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, icon, FontId::proportional(17.0), colour);
}

/// Shows a column's board with the given solution, and then each pupil's first answer.
fn answers(ui: &mut Ui, palette: &Palette, table: &ClassTable, index: usize, solution: Option<&Grid>) {
    let answers = || table.rows.iter().filter_map(|row| Some((&row.name, row.answers.get(index)?)));
    if let Some((board, rule)) = &table.columns[index].board {
        let first = (if solution.is_some() { tr!("desk-solution") } else { tr!("desk-board") }.into(), solution);
        let marked =
            answers().filter_map(|(name, answer)| Some((text::cut_short(name, 24), Some(answer.marks.as_ref()?))));
        let across = ((ui.available_width() / LEAST_ANSWER) as usize).clamp(2, 7);
        let side = share_of_row(ui, across);
        for row in Vec::from_iter([first].into_iter().chain(marked)).chunks(across) {
            ui.horizontal(|ui| {
                row.iter().for_each(|(name, marks)| {
                    Diagram::new(board, rule).marked(*marks).show_captioned(ui, name, side, palette)
                });
            });
        }
    }
    for (name, answer) in answers() {
        let remarks =
            Vec::from_iter(answer.words.as_deref().into_iter().chain(answer.misconception.map(|it| it.name())));
        if !remarks.is_empty() {
            ui.label(tr!("desk-remarks", name, remarks = remarks.join(", ")));
        }
    }
}
