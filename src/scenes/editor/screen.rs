//! Lays out the challenge editor.

use bevy::prelude::*;
use bevy_egui::egui::{Label, Stroke};
use vivarium_learn::{ChallengeDraft, DraftLayer, Status};
use vivarium_session::records::{Drafts, Packs};

use super::{Selection, board_tab::BoardTab, pack_tab::PackTab, task_tab::TaskTab, words_tab::WordsTab};
use crate::scenes::parts::{Control, MakingBars, PanelHead, PanelSize, Screen};
use crate::scenes::parts::{centre_row, marks::Marks, page, state_palette, status, transport};
use crate::scenes::{builder::KeptWorlds, prelude::*};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Board,
    Task,
    Words,
    Pack,
}

#[derive(Default)]
pub(super) struct Forms {
    tab: Tab,
    board: BoardTab,
    task: TaskTab,
    words: WordsTab,
    pack: PackTab,
}

pub(super) fn show_scene(
    mut screen: Screen,
    (selection, drafts): (Res<Selection>, Res<Saved<Drafts>>),
    (kept, packs): (Res<KeptWorlds>, Res<Saved<Packs>>),
    mut forms: Local<Forms>,
) -> Result {
    let Some((pack, draft)) = selection.within(&drafts) else { return Ok(()) };
    screen.lay_out(|layout, shown| {
        let forms = &mut *forms;
        let status = selection.status(&draft.id);
        let is_phone = layout.shape.is_phone();
        let side_panel = |ui: &mut Ui, head: PanelHead, actions: &mut Vec<Action>| {
            let tabs = [
                (tr!("editor-tab-board"), Tab::Board),
                (tr!("editor-tab-task"), Tab::Task),
                (tr!("editor-tab-words"), Tab::Words),
                (tr!("editor-tab-pack"), Tab::Pack),
            ];
            head.tabs(ui, &mut forms.tab, &tabs);
            page(ui, ("editor", forms.tab as usize), |ui| match forms.tab {
                Tab::Board => forms.board.show(ui, shown, (draft, selection.layer), &kept, actions),
                Tab::Task => forms.task.show(ui, (pack, draft), actions),
                Tab::Words => forms.words.show(ui, draft, actions),
                Tab::Pack => forms.pack.show(ui, shown, (pack, draft, &selection), (&drafts, &packs), actions),
            });
        };
        let solve = ChallengeAction::TryDraft { pack: pack.id.clone(), id: draft.id.clone() };
        let can_step = shown.constraints.backdrop.is_none();
        let can_solve = !matches!(status, Some(Status::Broken(_)));
        if is_phone {
            let solve = Control::filled(solve, icons::PUZZLE_PIECE, tr!("editor-solve")).label(tr!("editor-solve"));
            let clear = transport::clear_control().label(tr!("editor-clear"));
            let bars = MakingBars { can_step, clear, main: Some(solve.enabled(can_solve)) };
            // A phone has one line for these, and the generation matters only while the board is being tried out.
            let line = |ui: &mut Ui| match shown.board.status().generation {
                0 => verdict(ui, shown, status),
                _ => status::show_line(ui, shown, &status::counts(shown)),
            };
            layout.phone_bars(shown, bars, line, side_panel);
        } else {
            layout.bottom_bar(|ui, actions| {
                buttons(ui, shown, solve, [can_step, can_solve], actions);
                verdict(ui, shown, status);
                status::show_rows(ui, shown, &[&[&status::counts(shown)[..1]]]);
            });
            layout.tools(shown);
            layout.panel(PanelSize::Small, side_panel);
        }
        layout.rule_card(shown, draft.rule(), false, false);
        layout.strip("layers", true, |ui, actions| match is_phone {
            true => layer_menu(ui, draft, selection.layer, actions),
            false => layers(ui, draft, selection.layer, actions),
        });
        if shown.board.rule().states() > 2 && shown.constraints.backdrop.is_none() {
            layout.strip("states", false, |ui, actions| state_palette::show(ui, shown, actions));
        }
        layout.board(shown, |marks| paint(marks, draft, selection.layer));
    })
}

/// Shows a button for each layer that the task needs, and what to draw on the chosen one.
fn layers(ui: &mut Ui, draft: &ChallengeDraft, chosen: DraftLayer, actions: &mut Vec<Action>) {
    ui.horizontal_wrapped(|ui| layer_buttons(draft, chosen).for_each(|button| _ = button.show(ui, actions)));
    ui.label(text::quiet(draft.layer_advice(chosen)));
}

/// Shows the same in one row, with the layers in a menu.
fn layer_menu(ui: &mut Ui, draft: &ChallengeDraft, chosen: DraftLayer, actions: &mut Vec<Action>) {
    ui.horizontal(|ui| {
        let button = ActionButton::local(tr!("editor-layers")).with_caret(draft.layer_name(chosen)).show(ui, actions);
        widgets::menu(&button, |ui| widgets::menu_items(ui, layer_buttons(draft, chosen), actions));
        ui.add(Label::new(text::quiet(draft.layer_advice(chosen))).wrap());
    });
}

fn layer_buttons(draft: &ChallengeDraft, chosen: DraftLayer) -> impl Iterator<Item = ActionButton> {
    draft.layers().into_iter().map(move |layer| {
        let name = draft.layer_name(layer);
        let button = ActionButton::new(DraftAction::ShowLayer(layer)).label(tr!("editor-layer", name = name.clone()));
        button.face(name).selected(layer == chosen)
    })
}

fn paint(marks: &Marks, draft: &ChallengeDraft, chosen: DraftLayer) {
    let (board, layers) = (draft.layer(DraftLayer::Board), draft.layers());
    if layers.contains(&DraftLayer::Open) {
        let open = draft.layer(DraftLayer::Open);
        marks.open_area(&open);
        if chosen == DraftLayer::Open {
            marks.padlocks_on(Region::of(board.size()).cells().filter(|&cell| !open.get(cell)), &board);
        }
    }
    for layer in layers.into_iter().filter(|&layer| layer != DraftLayer::Open && draft.is_mask(layer)) {
        let cells = draft.layer(layer);
        marks.target(&cells);
        let tint = marks.palette.board.old.gamma_multiply(0.3);
        cells.live_cells().filter(|_| layer == chosen).for_each(|cell| marks.cell(cell, tint, Stroke::NONE));
    }
}

fn verdict(ui: &mut Ui, shown: &UiState, status: Option<&Status>) {
    let (icon, words, colour) = match status {
        Some(Status::Broken(cause)) => (icons::WARNING, text::capitalised(cause), shown.palette().warning),
        Some(Status::Ready) => (icons::CHECK_CIRCLE, tr!("editor-ready").into(), shown.palette().accent),
        _ => (icons::INFO, tr!("editor-unsolved").into(), shown.palette().quiet_text),
    };
    speech::say(ui.ctx(), "result", &words);
    ui.vertical_centered(|ui| ui.add(Label::new(RichText::new(format!("{icon} {words}")).size(13.0).color(colour))));
}

fn buttons(
    ui: &mut Ui,
    shown: &UiState,
    solve: ChallengeAction,
    [can_step, can_solve]: [bool; 2],
    actions: &mut Vec<Action>,
) {
    let solve = ActionButton::new(solve).label(tr!("editor-solve")).primary(icons::PLAY, shown.palette());
    ui.horizontal(|ui| {
        centre_row(ui, 524.0);
        ui.add_enabled_ui(can_step, |ui| transport::stepping(ui, shown, [72.0; 2], actions));
        ui.add_space(14.0);
        ActionButton::new(BoardAction::ClearWorld).label(tr!("editor-clear")).width(130.0).show(ui, actions);
        solve.enabled(can_solve).width(140.0).show(ui, actions);
    });
}
