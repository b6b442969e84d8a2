//! Lays out the challenge editor.

use bevy::prelude::*;
use bevy_egui::egui::{Label, Stroke};
use vivarium_learn::{AnswerKind, ChallengeDraft, DraftLayer, Status};
use vivarium_session::records::{Drafts, Packs};

use super::{Selection, board_tab::BoardTab, pack_tab::PackTab, task_tab::TaskTab, words_tab::WordsTab};
use crate::scenes::parts::{Screen, Width, centre_row, marks::Marks, page, state_palette, status, transport};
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
        let (width, forms) = (layout.width, &mut *forms);
        layout.bottom_bar(|ui, actions| {
            let solve = ChallengeAction::TryDraft { pack: pack.id.clone(), id: draft.id.clone() };
            buttons(ui, shown, (solve, selection.status(&draft.id)), width, actions);
            verdict(ui, shown, selection.status(&draft.id));
            status::show_rows(ui, shown, width, &[&[&status::counts(shown)[..1]]]);
        });
        layout.tools(shown);
        layout.panel(|ui, actions| {
            let tabs = [
                (tr!("editor-tab-board"), Tab::Board),
                (tr!("editor-tab-task"), Tab::Task),
                (tr!("editor-tab-words"), Tab::Words),
                (tr!("editor-tab-pack"), Tab::Pack),
            ];
            widgets::tabs(ui, &mut forms.tab, &tabs);
            page(ui, ("editor", forms.tab as usize), |ui| match forms.tab {
                Tab::Board => forms.board.show(ui, shown, (draft, selection.layer), &kept, actions),
                Tab::Task => forms.task.show(ui, (pack, draft), actions),
                Tab::Words => forms.words.show(ui, draft, actions),
                Tab::Pack => forms.pack.show(ui, shown, (pack, draft, &selection), (&drafts, &packs), actions),
            });
        });
        layout.rule_card(shown, draft.rule(), false);
        layout.strip("layers", true, |ui, actions| layers(ui, draft, selection.layer, actions));
        if shown.board.rule().states() > 2 && shown.constraints.backdrop.is_none() {
            layout.strip("states", false, |ui, actions| state_palette::show(ui, shown, actions));
        }
        layout.board(shown, |marks| paint(marks, draft, selection.layer));
    })
}

/// Shows a button for each layer that the task needs, and what to draw on the chosen one.
fn layers(ui: &mut Ui, draft: &ChallengeDraft, chosen: DraftLayer, actions: &mut Vec<Action>) {
    ui.horizontal_wrapped(|ui| {
        for layer in draft.layers() {
            let button = ActionButton::new(DraftAction::ShowLayer(layer))
                .label(tr!("editor-layer", name = draft.layer_name(layer)));
            button.face(draft.layer_name(layer)).selected(layer == chosen).show(ui, actions);
        }
    });
    ui.label(text::quiet(draft.layer_advice(chosen)));
}

fn paint(marks: &Marks, draft: &ChallengeDraft, chosen: DraftLayer) {
    let (board, layers) = (draft.layer(DraftLayer::Board), draft.layers());
    if layers.contains(&DraftLayer::Open) && matches!(draft.task().answer_kind(), AnswerKind::Build | AnswerKind::Rule)
    {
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
    (solve, status): (ChallengeAction, Option<&Status>),
    width: Width,
    actions: &mut Vec<Action>,
) {
    let solve = ActionButton::new(solve).label(tr!("editor-solve")).primary(icons::PLAY, shown.palette());
    let solve = solve.enabled(!matches!(status, Some(Status::Broken(_))));
    let stepping = |ui: &mut Ui, width: f32, actions: &mut Vec<Action>| {
        ui.add_enabled_ui(shown.constraints.backdrop.is_none(), |ui| {
            transport::stepping(ui, shown, [width; 2], actions)
        });
    };
    let clear = ActionButton::new(BoardAction::ClearWorld).label(tr!("editor-clear"));
    if width == Width::Narrow {
        ui.horizontal(|ui| stepping(ui, share_of_row(ui, 3), actions));
        widgets::button_row(ui, [clear, solve], actions);
    } else {
        ui.horizontal(|ui| {
            centre_row(ui, 524.0);
            stepping(ui, 72.0, actions);
            ui.add_space(14.0);
            clear.width(130.0).show(ui, actions);
            solve.width(140.0).show(ui, actions);
        });
    }
}
