//! The Study tab: what is happening on the board, and what it is.

mod census;
mod figures;
mod graph;

use bevy_egui::egui::{Id, Label};

use crate::{scenes::prelude::*, study::Study};

pub(super) fn show(ui: &mut Ui, shown: &UiState, study: &Study, actions: &mut Vec<Action>) {
    graph::show(ui, shown, study, actions);
    let pause = tr!("study-pause-at-fate");
    checkbox(ui, pause, shown.settings.pauses_at_fate, SettingsAction::TogglePauseAtFate, actions);
    identify(ui, shown, study, actions);
    census::show(ui, shown, study, actions);
    explain(ui, shown, study, actions);
    section(ui, tr!("study-elsewhere"));
    let hunt = ActionButton::new(HuntAction::ShowHunt).label(tr!("study-hunt")).with_icon(icons::BINOCULARS);
    hunt.width(ui.available_width()).show(ui, actions);
    let collection = ActionButton::new(WindowAction::ShowCollection).label(tr!("study-collection"));
    collection.with_icon(icons::SPARKLE).width(ui.available_width()).show(ui, actions);
}

fn identify(ui: &mut Ui, shown: &UiState, study: &Study, actions: &mut Vec<Action>) {
    section(ui, tr!("study-identity"));
    let label = if shown.history.metadata.selection.is_some() {
        tr!("study-identify-selection")
    } else {
        tr!("study-identify-board")
    };
    let button = ActionButton::new(StudyAction::Identify).label(label);
    button_or_progress(
        ui,
        button,
        study.identifying.progress().zip(Some(StudyAction::CancelIdentify.into())),
        shown,
        actions,
    );
    let Some(answer) = &study.identity else { return };
    let identity = match &answer.found {
        Ok(identity) => identity,
        Err(cause) => {
            widgets::error(ui, &tr!("study-no-answer", cause = cause.to_string()));
            return;
        }
    };
    speech::say(ui.ctx(), "identity", identity.to_string());
    let card = widgets::callout(ui, icons::MICROSCOPE, shown.palette().accent, |ui| {
        if let Some(name) = identity.title() {
            ui.label(text::strong(text::capitalised(name)).size(16.0));
        }
        ui.label(text::strong(identity.headline()));
        ui.label(identity.detail());
        let subject = if answer.question.is_none() { "board" } else { "selection" };
        ui.label(text::quiet(tr!("study-identified-at", subject, generation = text::figure(answer.generation))));
        if let Some(apgcode) = &identity.apgcode {
            let line = ui.add(Label::new(text::named(ui, "apgcode", apgcode)).truncate());
            line.on_hover_text(tr!("study-apgcode-tip"));
            let copy = SystemAction::CopyText(apgcode.to_string(), tr!("study-apgcode-copied"));
            ActionButton::new(copy).label(tr!("study-apgcode-copy")).show(ui, actions);
        }
    });
    let figures = identity.statistics.as_ref().map(|statistics| figures::show(ui, shown, study, statistics, actions));
    focus::scroll_to_once(
        &figures.into_iter().fold(card, |card, button| card | button),
        Id::new(("identity", identity.headline())),
    );
}

fn explain(ui: &mut Ui, shown: &UiState, study: &Study, actions: &mut Vec<Action>) {
    section(ui, tr!("study-why"));
    let why = ActionButton::new(BoardAction::ChooseTool(Tool::Why)).label(tr!("study-point"));
    why.selected(shown.tools.tool == Tool::Why).width(ui.available_width()).show(ui, actions);
    for layer in [Layer::Changes, Layer::Counts] {
        let action = StudyAction::ToggleLayer(layer);
        checkbox(ui, label_of(action.clone()), study.shows(layer), action, actions);
    }
    ui.label(text::quiet(tr!("study-marks-key")));
    section(ui, tr!("study-where"));
    let aim = StudyAction::ToggleLayer(Layer::Paths);
    checkbox(ui, tr!("study-paths"), study.shows(Layer::Paths), aim, actions);
    ui.label(text::quiet(tr!("study-paths-note")));
}

/// While there is progress to show, the button gives way to one that cancels. It keeps its place, and so the focus.
fn button_or_progress(
    ui: &mut Ui,
    button: ActionButton,
    progress: Option<(f32, Action)>,
    shown: &UiState,
    actions: &mut Vec<Action>,
) {
    let (share, cancel) = progress.unzip();
    let button = cancel.map_or(button, |cancel| ActionButton::new(cancel).label(tr!("study-stop")));
    button.width(ui.available_width()).show(ui, actions);
    if let Some(share) = share {
        widgets::progress_bar(ui, share, shown.palette());
    }
}
