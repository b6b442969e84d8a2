//! The controls for going to a generation, for bookmarks, and for pinning and tweaking the start.

use vivarium_core::text::parse_generations;
use vivarium_session::LAST_GENERATION;

use super::board_tab::form;
use crate::{editing::Rerun, scenes::prelude::*};

#[derive(Default)]
pub(super) struct TimeForm(Field);

impl TimeForm {
    pub fn show(&mut self, ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
        section(ui, tr!("play-time"));
        let (status, metadata) = (shown.board.status(), &shown.history.metadata);
        let first = status.first_generation;
        let read = |field: &Field| match parse_generations(&field.text) {
            None if !field.has_text() => Err(String::new()),
            Some(number) if number < first => Err(tr!("play-board-begins", generation = text::figure(first))),
            Some(number @ ..=LAST_GENERATION) => Ok(BoardAction::GoToGeneration(number).into()),
            _ => Err(tr!("play-generation-unreadable").into()),
        };
        form(ui, self.0.formula(), (tr!("play-go-to-generation"), ""), tr!("play-go"), read, actions);

        let here = status.generation + shown.tweak.distance().unwrap_or(0);
        let bookmarks = metadata.extras.bookmarks.iter().map(|&generation| u128::from(generation));
        let buttons = [
            ActionButton::new(BoardAction::ToggleBookmark).selected(bookmarks.clone().any(|it| it == here)),
            ActionButton::new(BoardAction::TogglePin).face(tr!("play-pin-start")).selected(metadata.pinned.is_some()),
            ActionButton::new(BoardAction::ToggleTweak).face(tr!("play-tweak-start")).selected(shown.tweak.is_some()),
        ];
        widgets::button_row(ui, buttons, actions);
        if metadata.extras.bookmarks.is_empty() {
            // Later widgets keep their ids, and so the focus, when the first bookmark appears.
            return ui.skip_ahead_auto_ids(1);
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            for generation in bookmarks.filter(|&generation| generation <= LAST_GENERATION) {
                let button = ActionButton::new(BoardAction::GoToGeneration(generation));
                let figure = text::figure(generation);
                let button = button
                    .label(tr!("play-go-to-bookmark", generation = figure))
                    .face(format!("{} {figure}", icons::BOOKMARK_SIMPLE));
                button.width(control_height(ui)).selected(generation == here).show(ui, actions);
            }
        });
    }
}

/// Shows which generation follows the start while that is being edited.
pub(super) fn tweak_bar(ui: &mut Ui, shown: &UiState, rerun: &Rerun, actions: &mut Vec<Action>) {
    let generation = shown.board.status().first_generation + rerun.distance;
    let status = rerun.board.status();
    let figure = text::figure(generation);
    let words = match status.generation == generation && !status.is_stale {
        true => tr!("play-tweaking", generation = figure, cells = status.population),
        false => tr!("play-tweaking-waiting", generation = figure),
    };
    speech::say(ui.ctx(), "tweak", &words);
    ui.horizontal(|ui| {
        ActionButton::new(BoardAction::ToggleTweak).label(tr!("play-tweak-done")).width(64.0).show(ui, actions);
        ui.add(egui::Label::new(RichText::new(words).size(text::FIGURE_SIZE)).wrap());
    });
}
