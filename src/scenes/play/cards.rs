//! Cards of text that float over the Play board: how to draw, its fate, why a cell changes, and the ruler's figures.

use bevy_egui::egui::{Align2, Context, Rect, vec2};

use super::aim;
use super::why::{self, Why};
use crate::{scenes::prelude::*, study::Study};

const WIDEST_CARD: f32 = 400.0;
/// On a lower board, a card would hide what it is about.
const LOWEST_FOR_ADVICE: f32 = 170.0;

pub(super) fn show(ctx: &Context, shown: &UiState, study: &Study) {
    let (board, tool) = (shown.view.area().rect, shown.tools.tool);
    let how = Instructions::new(ctx, shown);
    let is_opening = shown.history.metadata.is_untouched_opening();
    if is_opening && matches!(tool, Tool::Toggle | Tool::Paint) && board.height() >= LOWEST_FOR_ADVICE {
        card(ctx, "how to draw", board, Align2::CENTER_BOTTOM, |ui| _ = ui.label(text::strong(how.draw())));
    }
    let fate = study.fate(shown.board.status()).filter(|_| !is_opening).map(|fate| fate.to_string());
    let outcome = study.aim.answer().map(|(outcome, _)| tr!("play-placed-here", outcome = outcome.summary));
    if let Some(fate) = &fate {
        speech::say(ctx, "fate", fate);
    }
    if let Some(outcome) = &outcome {
        speech::say(ctx, "outcome", outcome);
    }
    let advice = why::is_too_far(shown, study).then(|| tr!("play-zoom-for-marks").into());
    let lines = Vec::from_iter(outcome.or(fate).into_iter().chain(advice));
    if !lines.is_empty() {
        // These tools have cards of their own at the bottom.
        let has_card = matches!(tool, Tool::Select | Tool::Stamp | Tool::Why | Tool::Ruler);
        card(ctx, "fate", board, if has_card { Align2::LEFT_TOP } else { Align2::LEFT_BOTTOM }, |ui| {
            lines.into_iter().for_each(|line| _ = ui.label(egui::RichText::new(line).size(text::FIGURE_SIZE)))
        });
    }
    let why = Why::of_pointed_cell(shown);
    let (answer, invitation) = match tool {
        Tool::Why if shown.picture.picture().is_none() => (None, tr!("play-zoom-to-choose").into()),
        Tool::Why => (why.as_ref().map(Why::words), how.choose_cell(tr!("play-purpose-why"))),
        Tool::Ruler => (aim::measurement(shown, study), how.span(tr!("play-purpose-ruler"))),
        _ => return,
    };
    let height_of = |cell: Cell| shown.view.area().position_of(shown.view.corner_of(cell)).y;
    let is_low = why.is_some_and(|why| height_of(why.cell) > board.center().y);
    card(ctx, "why", board, if is_low { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM }, |ui| match answer {
        Some((heading, words)) => {
            if !shown.board.is_running() {
                speech::say(ctx, "why", format!("{heading}. {words}"));
            }
            ui.label(text::strong(heading));
            ui.label(words);
        }
        None => _ = ui.label(invitation),
    });
}

fn card(ctx: &Context, name: &str, board: Rect, corner: Align2, contents: impl FnOnce(&mut Ui)) {
    let area = egui::Area::new(egui::Id::new(name)).interactable(false).pivot(corner);
    area.fixed_pos(corner.pos_in_rect(&board.shrink(10.0))).show(ctx, |ui| {
        egui::Frame::popup(ui.style()).inner_margin(vec2(10.0, 6.0)).show(ui, |ui| {
            ui.set_max_width((board.width() - 44.0).min(WIDEST_CARD));
            ui.spacing_mut().item_spacing.y = 2.0;
            contents(ui);
        });
    });
}
