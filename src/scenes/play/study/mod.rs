//! The Study tab: what is happening on the board, and what it is.

mod census;
mod figures;
mod graph;

use bevy_egui::egui::{Id, Label};

use crate::{scenes::prelude::*, study::Study};

pub(super) fn show(ui: &mut Ui, shown: &UiState, study: &Study, actions: &mut Vec<Action>) {
    graph::show(ui, shown, study, actions);
    let pause = "Pause when it dies, stops or repeats";
    checkbox(ui, pause, shown.settings.pauses_at_fate, SettingsAction::TogglePauseAtFate, actions);
    identify(ui, shown, study, actions);
    census::show(ui, shown, study, actions);
    explain(ui, shown, study, actions);
    section(ui, "What else is out there?");
    let hunt = ActionButton::new(HuntAction::ShowHunt).label("Hunt for rare objects");
    hunt.face(format!("{}  Hunt for rare objects", icons::BINOCULARS)).width(ui.available_width()).show(ui, actions);
    let collection = ActionButton::new(WindowAction::ShowCollection).label("See your collection");
    collection.face(format!("{}  See your collection", icons::SPARKLE)).width(ui.available_width()).show(ui, actions);
}

fn identify(ui: &mut Ui, shown: &UiState, study: &Study, actions: &mut Vec<Action>) {
    section(ui, "What is it?");
    let label =
        if shown.history.metadata.selection.is_some() { "Identify the selection" } else { "Identify the board" };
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
            widgets::error(ui, &format!("There is no answer: {cause}."));
            return;
        }
    };
    speech::say(ui.ctx(), "identity", identity.to_string());
    let card = widgets::callout(ui, icons::MICROSCOPE, shown.palette().accent, |ui| {
        if let Some(name) = &identity.name {
            ui.label(text::strong(text::capitalised(name)).size(16.0));
        }
        ui.label(text::strong(identity.headline()));
        ui.label(identity.detail());
        let subject = if answer.question.is_none() { "The board" } else { "The selection, alone," };
        ui.label(text::quiet(format!("{subject} as it was at generation {}.", text::figure(answer.generation))));
        if let Some(apgcode) = &identity.apgcode {
            let line = ui.add(Label::new(text::named(ui, "apgcode", apgcode)).truncate());
            line.on_hover_text("The standard code of this object, by which Catagolue and LifeWiki list it");
            let copy = SystemAction::CopyText(apgcode.to_string(), "apgcode");
            ActionButton::new(copy).label("Copy apgcode").show(ui, actions);
        }
    });
    let figures = identity.statistics.as_ref().map(|statistics| figures::show(ui, shown, study, statistics, actions));
    focus::scroll_to_once(
        &figures.into_iter().fold(card, |card, button| card | button),
        Id::new(("identity", identity.headline())),
    );
}

fn explain(ui: &mut Ui, shown: &UiState, study: &Study, actions: &mut Vec<Action>) {
    section(ui, "Why does it happen?");
    let why = ActionButton::new(BoardAction::ChooseTool(Tool::Why)).label("Point at a cell");
    why.selected(shown.tools.tool == Tool::Why).width(ui.available_width()).show(ui, actions);
    for layer in [Layer::Changes, Layer::Counts] {
        let action = StudyAction::ToggleLayer(layer);
        checkbox(ui, label_of(action.clone()), study.shows(layer), action, actions);
    }
    ui.label(text::quiet("A circle marks a birth, and an X a death."));
    section(ui, "Where is it going?");
    let aim = StudyAction::ToggleLayer(Layer::Paths);
    checkbox(ui, "Paths of spaceships", study.shows(Layer::Paths), aim, actions);
    ui.label(text::quiet("While you hold a stamp, outlines also show what placing it there leads to."));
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
    let button = cancel.map_or(button, |cancel| ActionButton::new(cancel).label("Stop looking"));
    button.width(ui.available_width()).show(ui, actions);
    if let Some(share) = share {
        widgets::progress_bar(ui, share, shown.palette());
    }
}
