//! The rule editor, which has a switch for each transition and shows what changing it does.

use bevy_egui::egui::{Align2, FontId, Rect, Sense, Vec2, WidgetInfo, WidgetType, vec2};
use vivarium_core::{DraftShape, RuleDraft, RuleError, RuleHalf};

use super::comparison::{self, Comparison};
use crate::scenes::{parts::page, prelude::*};
use crate::{platform::fresh_seed, ui::slider};

/// A wider range would be too slow for the pictures. Such a rule can still be typed.
const MOST_RANGE: u32 = 10;
const USUAL_MOST_STATES: u32 = 24;
/// From this width, the pictures are beside the switches rather than above them.
const TWO_COLUMNS: f32 = 480.0;
/// Each has the keyword by which a message chooses its words.
const HALVES: [(RuleHalf, &str); 2] = [(RuleHalf::Birth, "birth"), (RuleHalf::Survival, "survival")];

pub(super) struct RuleEditor {
    before: Automaton,
    /// The rule that was asked for, if it could not be edited and Life took its place.
    refused: Option<String>,
    draft: Option<RuleDraft>,
    after: Result<Automaton, RuleError>,
    percent: f64,
    seed: u64,
    starts_from_board: bool,
    /// The count whose arrangements are shown.
    lettered: u32,
    comparison: Option<Comparison>,
}

impl RuleEditor {
    pub fn can_edit(rule: &Automaton) -> bool {
        RuleDraft::of(rule).is_some_and(|draft| draft.range() <= MOST_RANGE)
    }

    pub fn new(rule: &Automaton, percent: f64) -> Self {
        let (before, refused) =
            if Self::can_edit(rule) { (rule.clone(), None) } else { (Automaton::LIFE, Some(rule.to_string())) };
        let (draft, after) = (RuleDraft::of(&before), Ok(before.clone()));
        Self {
            before,
            refused,
            draft,
            after,
            percent,
            seed: 1,
            starts_from_board: false,
            lettered: 2,
            comparison: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shown: &UiState, moves: bool, actions: &mut Vec<Action>) {
        let height = ui.available_height();
        if ui.available_width() < TWO_COLUMNS {
            self.compare(ui, shown, moves, false, height / 4.0);
            return page(ui, "switches", |ui| self.controls(ui, shown, actions));
        }
        ui.horizontal_top(|ui| {
            let pictures = (ui.available_width() * 0.42).round();
            let column = egui::Layout::top_down(egui::Align::Min);
            ui.allocate_ui_with_layout(vec2(ui.available_width() - pictures - 6.0, height), column, |ui| {
                page(ui, "switches", |ui| self.controls(ui, shown, actions));
            });
            ui.add_space(8.0);
            ui.vertical(|ui| self.compare(ui, shown, moves, true, (height - 72.0) / 2.0));
        });
    }

    fn compare(&mut self, ui: &mut Ui, shown: &UiState, moves: bool, are_stacked: bool, height: f32) {
        let rules = [&self.before, self.after.as_ref().unwrap_or(&self.before)];
        let comparison = self.comparison.get_or_insert_with(|| {
            let size = comparison::size_for(rules);
            let start = match self.starts_from_board {
                true => cells_on_screen(shown, size),
                false => Grid::random(size, Edges::Wrapped, self.percent, self.seed),
            };
            Comparison::new(start, rules)
        });
        comparison.show(ui, shown, moves, are_stacked, height);
    }

    fn controls(&mut self, ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
        let Some(draft) = &mut self.draft else { return };
        let before = (draft.clone(), self.seed, self.starts_from_board);
        if let Some(name) = &self.refused {
            ui.label(text::quiet(tr!("rules-not-editable", rule = text::cut_short(name, 40))));
        }
        for (half, kind) in HALVES {
            section(ui, &tr!("rules-half", kind));
            if draft.uses_limits() { limits(ui, draft, half, kind) } else { counts(ui, draft, half, kind) }
        }
        let rule = self.after.clone().unwrap_or_default();
        let trial = BoardAction::TryRule { rule: rule.clone(), percent: self.percent, seed: fresh_seed() };
        let buttons = [
            ActionButton::new(BoardAction::SetRule(rule)).label(tr!("rules-use")).primary("", shown.palette()),
            ActionButton::new(trial).label(tr!("rules-try-fill")),
        ];
        ui.add_space(4.0);
        widgets::button_row(ui, buttons.map(|button| button.enabled(self.after.is_ok())), actions);
        match &self.after {
            Err(error) => _ = widgets::error(ui, &format!("{error}.")),
            Ok(_) => ui.skip_ahead_auto_ids(1),
        }

        section(ui, tr!("rules-start-from"));
        match widgets::choice(
            ui,
            self.starts_from_board,
            &[(tr!("rules-from-fill"), false), (tr!("rules-from-board"), true)],
        ) {
            Some(false) if !self.starts_from_board => self.seed = fresh_seed(),
            Some(from_board) => self.starts_from_board = from_board,
            None => {}
        }
        neighbourhood(ui, draft);
        if !draft.letters(2).is_empty() {
            arrangements(ui, draft, &mut self.lettered, shown.palette());
        }
        if before != (draft.clone(), self.seed, self.starts_from_board) {
            self.after = draft.automaton();
            self.comparison = None;
            ui.ctx().request_repaint();
        }
    }
}

/// Copies the live cells around the middle of the view.
fn cells_on_screen(shown: &UiState, size: Size) -> Grid {
    let mut grid = Grid::new(size, Edges::Wrapped);
    let board = shown.board.status();
    let rule = shown.board.rule();
    let corner = Stamp::corner_for(Region::around(shown.view.middle_cell(), size).first, rule.lattice());
    for cell in Region::of(size).cells().filter(|&cell| board.has(corner + cell)) {
        grid.set(
            cell,
            shown.state_at(corner + cell).is_some_and(|state| rule.is_live(state) && (state == 1 || !rule.decays())),
        );
    }
    grid
}

fn counts(ui: &mut Ui, draft: &mut RuleDraft, half: RuleHalf, kind: &str) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        ui.spacing_mut().button_padding.x = 2.0;
        // The rows are made even, so that no count is left alone on the last.
        let (room, all) = (ui.available_width() + 3.0, draft.neighbours() + 1);
        let across = all.div_ceil(all.div_ceil(((room / (control_height(ui) + 3.0)) as u32).max(1)));
        for count in 0..all {
            let is_on = draft.count(half, count);
            let (face, label) = match is_on {
                None => (format!("{count}*"), tr!("rules-switch-partly", kind, count)),
                Some(_) => (count.to_string(), tr!("rules-switch", kind, count)),
            };
            let button = ActionButton::local(label).face(face).selected(is_on != Some(false));
            if button.width((room / across as f32).floor() - 3.0).show_local(ui).clicked() {
                draft.set_count(half, count, is_on != Some(true));
            }
        }
    });
}

fn limits(ui: &mut Ui, draft: &mut RuleDraft, half: RuleHalf, kind: &str) {
    let ([least, most], range) = (draft.limits(half), 0..=draft.neighbours());
    if let Some(least) = slider::whole(ui, &tr!("rules-at-least", kind), least, range.clone()) {
        draft.set_limits(half, [least, most.max(least)]);
    }
    if let Some(most) = slider::whole(ui, &tr!("rules-at-most", kind), most, range) {
        draft.set_limits(half, [least.min(most), most]);
    }
}

fn neighbourhood(ui: &mut Ui, draft: &mut RuleDraft) {
    section(ui, tr!("rules-neighbourhood"));
    // The rows above change with the range, and these keep their ids, and so the focus, all the same.
    ui.scope_builder(egui::UiBuilder::new().id(egui::Id::new("neighbourhood")), |ui| {
        let shapes: [&[(&str, DraftShape)]; 2] = [
            &[
                (tr!("rules-square"), DraftShape::Moore),
                (tr!("rules-diamond"), DraftShape::VonNeumann),
                (tr!("rules-circle"), DraftShape::Circle),
            ],
            &[(tr!("rules-hexagons"), DraftShape::Hexagonal), (tr!("rules-triangles"), DraftShape::Triangular)],
        ];
        for row in shapes {
            if let Some(shape) = widgets::choice(ui, draft.shape(), row) {
                draft.set_shape(shape);
            }
        }
        if let Some(range) = slider::whole(ui, tr!("rules-range"), draft.range(), 1..=MOST_RANGE) {
            draft.set_range(range);
        }
        let most = if draft.states() > USUAL_MOST_STATES { 256 } else { USUAL_MOST_STATES };
        if let Some(states) = slider::whole(ui, tr!("rules-states"), draft.states(), 2..=most) {
            draft.set_states(states);
        }
        ui.label(text::quiet(tr!("rules-states-note")));
    });
}

/// Shows a picture for each of Hensel's letters of one count.
fn arrangements(ui: &mut Ui, draft: &mut RuleDraft, count: &mut u32, palette: &Palette) {
    section(ui, tr!("rules-arrangements"));
    ui.label(text::quiet(tr!("rules-arrangements-note")));
    ui.spacing_mut().item_spacing = Vec2::splat(3.0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 2.0;
        for choice in 1..=7_u32 {
            let button = ActionButton::local(tr!("rules-arrangements-of", count = choice)).face(choice.to_string());
            if button.selected(*count == choice).width(control_height(ui)).show_local(ui).clicked() {
                *count = choice;
            }
        }
    });
    for (half, kind) in HALVES {
        ui.add_space(4.0);
        ui.label(text::quiet(tr!("rules-half", kind)));
        ui.horizontal_wrapped(|ui| {
            for (letter, cells) in draft.letters(*count) {
                let (is_on, name) = (draft.letter(half, *count, letter), format!("{count}{letter}"));
                if letter_button(ui, [&tr!("rules-switch", kind, count = name), &name], cells, half, is_on, palette) {
                    draft.set_letter(half, *count, letter, !is_on);
                }
            }
        });
    }
}

fn letter_button(
    ui: &mut Ui,
    [label, name]: [&str; 2],
    cells: [bool; 9],
    half: RuleHalf,
    is_on: bool,
    palette: &Palette,
) -> bool {
    const SIDE: f32 = 10.0;
    let (rect, response) = ui.allocate_exact_size(vec2(44.0, 58.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_on, label));
    let ink = widgets::paint_card(ui, &response, is_on, palette);
    let picture = Rect::from_min_size(rect.min + vec2(7.5, 7.0), Vec2::splat(3.0 * SIDE - 1.0));
    ui.painter().rect_filled(picture.expand(2.0), 4.0, palette.board.dead);
    for (is_alive, at) in cells.into_iter().zip(0_u8..) {
        let square =
            Rect::from_min_size(picture.min + vec2((at % 3).into(), (at / 3).into()) * SIDE, Vec2::splat(SIDE - 1.0));
        match (at, half) {
            (4, RuleHalf::Birth) => _ = ui.painter().circle_stroke(square.center(), 3.0, (1.0, palette.cursor)),
            (4, RuleHalf::Survival) => _ = ui.painter().circle_filled(square.center(), 3.5, palette.cursor),
            _ if is_alive => _ = ui.painter().rect_filled(square, 2.0, palette.board.alive),
            _ => {}
        }
    }
    ui.painter().text(
        rect.center_bottom() - vec2(0.0, 3.0),
        Align2::CENTER_BOTTOM,
        name,
        FontId::proportional(12.0),
        ink,
    );
    widgets::mark_if_selected(ui, &response, is_on);
    response.clicked()
}
