//! The preview of a pattern that is about to be opened, with the places where it can go.

use bevy_egui::egui::{Context, Label, Sense, vec2};
use vivarium_analysis::gallery_rule;
use vivarium_session::jobs::{Opened, Place, Reading};

use crate::files::PendingImport;
use crate::scenes::{parts::too_small::what_is_lost, prelude::*};

const WIDEST: f32 = 440.0;
const THUMBNAIL: egui::Vec2 = vec2(136.0, 136.0);
/// The limits on how much of a file's own text is shown, since it can be of any length.
const LONGEST_LINE: usize = 300;
const MOST_COMMENTS: usize = 40;

/// Shows the preview, and returns whether the player pressed Esc or clicked outside it.
pub(super) fn show(ctx: &Context, import: &PendingImport, shown: &UiState, actions: &mut Vec<Action>) -> bool {
    // What is being read again stays up for a moment, so that a quick change does not flash.
    let outcome = import.outcome.as_ref().filter(|_| import.progress().is_none());
    let name = match outcome {
        None if (import.chosen.is_some() || import.is_from_link()) && import.progress().is_none() => return false,
        None => "reading",
        Some(Ok(_)) if import.is_from_link() && import.chosen.is_some() => return false,
        Some(Ok(_)) => "preview",
        Some(Err(_)) => "refusal",
    };
    dialog::show(ctx, name, |ui| {
        ui.set_width(dialog::room(ctx).x.min(WIDEST));
        match outcome {
            None => {
                dialog::title(
                    ui,
                    &tr!("files-reading", source = import.source.keyword(), name = import.source.name()),
                    FileAction::CloseFiles,
                    actions,
                );
                widgets::progress_bar(ui, import.progress().unwrap_or_default(), shown.palette());
            }
            Some(Ok(opened)) => preview(ui, import, opened, shown, actions),
            Some(Err(failure)) => refusal(ui, import, failure, shown, actions),
        }
    })
}

fn preview(ui: &mut Ui, import: &PendingImport, opened: &Opened, shown: &UiState, actions: &mut Vec<Action>) {
    let name = cut_short(opened.notes.name.as_ref().unwrap_or(&text::capitalised(import.source.name())));
    speech::say(ui.ctx(), "preview", tr!("files-preview-of", name));
    dialog::title(ui, &name, FileAction::CloseFiles, actions);
    let rows: &[&[Place]] = match opened.overflow {
        Some(_) => &[&[Place::Grid, Place::Plane], &[Place::CroppedGrid, Place::Stamp]],
        None => &[&[Place::Plane, Place::Grid, Place::Stamp]],
    };
    let room = dialog::room(ui.ctx()).y
        - (1 + rows.len()) as f32 * (widgets::control_height(ui) + ui.spacing().item_spacing.y)
        - 8.0;
    focus::scrolling_within(ui, "preview", room, |ui| {
        ui.horizontal_top(|ui| {
            let side = THUMBNAIL.min(egui::Vec2::splat(ui.available_width() / 3.0));
            let (rect, _) = ui.allocate_exact_size(side, Sense::hover());
            match &opened.overflow {
                Some(crop) => thumbnail::paint_crop(ui.painter(), rect, crop, shown.palette()),
                None => thumbnail::paint_shares(ui.painter(), rect, &opened.thumbnail, shown.palette()),
            }
            ui.add_space(6.0);
            ui.vertical(|ui| facts(ui, opened));
        });
        let overflow = opened.overflow.iter().map(|crop| what_is_lost(&size_of(opened), crop));
        for words in overflow.chain(opened.warnings.iter().map(|warning| format!("{}.", text::capitalised(warning)))) {
            widgets::callout(ui, icons::WARNING, shown.palette().warning, |ui| _ = ui.label(words));
        }
        if opened.grid.is_some_and(|grid| Region::of(grid).sides() != opened.extent) {
            let place = keyword_of(Place::Grid, opened);
            let size = grid_of(opened);
            let edges = edges_of(opened);
            ui.label(text::quiet(tr!("files-grid-would-be", place, size, edges)));
        }
        for (place, why) in &opened.obstacles {
            ui.label(text::quiet(tr!(
                "files-cannot-open-there",
                place = keyword_of(*place, opened),
                cause = why.to_string()
            )));
        }
        checkbox(ui, tr!("files-new-tab"), import.in_new_tab, FileAction::OpenInTab(!import.in_new_tab), actions);
        strictness(ui, import.reading, actions);
        comments(ui, &opened.notes.prose());
    });
    ui.add_space(2.0);
    rows.iter().for_each(|places| choices(ui, places, opened, shown, actions));
}

fn choices(ui: &mut Ui, places: &[Place], opened: &Opened, shown: &UiState, actions: &mut Vec<Action>) {
    let width = widgets::share_of_row(ui, places.len());
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 2.0;
        for &place in places {
            let (is_usual, (label, tooltip)) = (place == opened.place, words_for(place, opened));
            let button = ActionButton::new(FileAction::AcceptImport(place)).label(label).width(width);
            let button = if is_usual { button.primary("", shown.palette()) } else { button };
            let is_open = opened.obstacles.iter().all(|(blocked, _)| *blocked != place);
            let response = button.enabled(is_open).show(ui, actions).on_hover_text(tooltip);
            if is_usual {
                focus::begin_at(&response);
            }
        }
    });
}

/// Returns a place's button label and its tooltip.
fn words_for(place: Place, opened: &Opened) -> (&'static str, String) {
    match place {
        Place::Plane => (tr!("files-on-plane"), tr!("files-on-plane-tip").into()),
        Place::Grid => (
            if opened.overflow.is_some() { tr!("files-on-larger-grid") } else { tr!("files-on-grid") },
            tr!("files-on-grid-tip", size = grid_of(opened), edges = edges_of(opened)),
        ),
        Place::CroppedGrid => (tr!("files-crop"), tr!("files-crop-tip").into()),
        Place::Stamp => (tr!("files-as-stamp"), tr!("files-as-stamp-tip").into()),
    }
}

fn keyword_of(place: Place, opened: &Opened) -> &'static str {
    match place {
        Place::Plane => "plane",
        Place::Grid if opened.overflow.is_some() => "larger",
        Place::Grid => "grid",
        Place::CroppedGrid => "cropped",
        Place::Stamp => "stamp",
    }
}

fn edges_of(opened: &Opened) -> &'static str {
    if opened.edges == Edges::Wrapped { "wrapped" } else { "finite" }
}

fn grid_of(opened: &Opened) -> String {
    let size = opened.grid.map_or(opened.extent, |grid| Region::of(grid).sides());
    size.map(text::figure).join("x")
}

fn size_of(opened: &Opened) -> String {
    opened.extent.map(text::figure).join("x")
}

fn facts(ui: &mut Ui, opened: &Opened) {
    ui.spacing_mut().item_spacing.y = 3.0;
    let title = |name: &'static str| {
        gallery_rule(&opened.rule).filter(|known| known.name == name).map_or(name, |known| known.title())
    };
    let rule =
        opened.rule.name().map(title).map_or(opened.rule.to_string(), |name| format!("{} ({name})", opened.rule));
    let edges = match opened.place {
        Place::Plane => Some(tr!("files-edges-none").into()),
        Place::Grid | Place::CroppedGrid => Some(tr!("files-edges-of-grid", edges = edges_of(opened))),
        Place::Stamp => None,
    };
    let facts = [
        (tr!("files-fact-by"), opened.notes.author.as_deref().map(cut_short)),
        (tr!("files-fact-size"), Some(size_of(opened))),
        (tr!("files-fact-population"), Some(text::figure(opened.population))),
        (tr!("files-fact-rule"), Some(rule)),
        (tr!("files-fact-edges"), edges),
        (tr!("files-fact-generation"), (opened.generation > 0).then(|| text::figure(opened.generation))),
    ];
    for (name, value) in facts {
        if let Some(value) = value {
            ui.add(Label::new(text::named(ui, name, &value)).wrap());
        }
    }
}

fn comments(ui: &mut Ui, comments: &[&str]) {
    ui.spacing_mut().item_spacing.y = 2.0;
    for comment in comments.iter().take(MOST_COMMENTS) {
        ui.add(Label::new(text::quiet(cut_short(comment))).wrap());
    }
    if comments.len() > MOST_COMMENTS {
        ui.label(text::quiet(tr!("files-more-lines", count = comments.len() - MOST_COMMENTS)));
    }
}

fn refusal(ui: &mut Ui, import: &PendingImport, failure: &SessionError, shown: &UiState, actions: &mut Vec<Action>) {
    let title = tr!("files-not-opened", source = import.source.keyword(), name = import.source.name());
    let cause = text::capitalised(&cut_short(&failure.to_string()));
    speech::say(ui.ctx(), "preview", format!("{title}. {cause}"));
    dialog::title(ui, &title, FileAction::CloseFiles, actions);
    widgets::callout(ui, icons::WARNING, shown.palette().warning, |ui| {
        ui.label(format!("{cause}."));
        ui.label(text::quiet(tr!("files-board-unchanged")));
    });
    if import.lacks_its_rule() {
        ActionButton::new(SystemAction::ChooseFile)
            .label(tr!("files-choose-rule-file"))
            .width(ui.available_width())
            .show(ui, actions);
    }
    if import.reading.strict {
        strictness(ui, import.reading, actions);
    }
    ui.horizontal(|ui| {
        let close = ActionButton::new(FileAction::CloseFiles).label(tr!("files-ok")).primary("", shown.palette());
        focus::begin_at(&close.width(96.0).show(ui, actions));
        let (reading, label, tooltip) = match failure {
            SessionError::Read(error) if error.is_about_rule() => {
                (Reading { as_life: true, ..import.reading }, tr!("files-open-as-life"), tr!("files-open-as-life-tip"))
            }
            SessionError::Read(error) if error.is_cut_short() => {
                (Reading { partial: true, ..import.reading }, tr!("files-open-partial"), tr!("files-open-partial-tip"))
            }
            _ => return,
        };
        ActionButton::new(FileAction::Reread(reading)).label(label).show(ui, actions).on_hover_text(tooltip);
    });
}

fn strictness(ui: &mut Ui, reading: Reading, actions: &mut Vec<Action>) {
    let toggled = FileAction::Reread(Reading { strict: !reading.strict, ..reading });
    widgets::checkbox(ui, tr!("files-strict"), reading.strict, toggled, actions);
}

fn cut_short(words: &str) -> String {
    text::cut_short(words, LONGEST_LINE)
}
