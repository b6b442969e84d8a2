//! The teacher's desk, for making sets and collecting results, and the projector view.

mod notes_page;
mod projector;
mod results_page;
mod set_page;
mod table;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use vivarium_learn::Report;
use vivarium_session::records::{ClassResults, Progress};

use super::{ShowScene, parts::page, prelude::*};
use crate::platform;
use projector::Projection;
use results_page::{Records, ResultsPage};
use set_page::SetPage;

const LARGEST: egui::Vec2 = egui::vec2(1000.0, 900.0);
/// Longer text is not searched for result codes.
const LONGEST_RESULTS: usize = 1 << 20;

pub(super) fn plugin(app: &mut App) {
    let dialogs = (show_desk.run_if(in_state(Overlay::Desk)), projector::show.run_if(in_state(Overlay::Projector)));
    app.init_resource::<Desk>()
        .add_systems(EguiPrimaryContextPass, dialogs.chain().after(ShowScene).in_set(super::ShowDialogs));
}

#[derive(Resource, Default)]
pub(super) struct Desk {
    page: DeskPage,
    set: SetPage,
    results: ResultsPage,
    projection: Option<Projection>,
}

/// Returns the Action that adds every result whose code is in some text.
pub(super) fn add_results(text: &str) -> ClassAction {
    ClassAction::AddResults((text.len() <= LONGEST_RESULTS).then(|| Report::find_all(text)))
}

/// Returns that Action for pasted text, if it is for the class table: it was pasted there, or it has a result's code.
pub(super) fn add_pasted_results(text: &str, world: &World) -> Option<ClassAction> {
    let is_at_results =
        *world.resource::<State<Overlay>>() == Overlay::Desk && world.resource::<Desk>().page == DeskPage::Results;
    let adding = add_results(text);
    let has_code = matches!(&adding, ClassAction::AddResults(Some(found)) if !found.reports.is_empty());
    (is_at_results || has_code).then_some(adding)
}

pub(super) fn act(
    In(action): In<ClassAction>,
    (mut desk, mut class): (ResMut<Desk>, ResMut<Saved<ClassResults>>),
    (overlay, mut next): (Res<State<Overlay>>, ResMut<NextState<Overlay>>),
) {
    let now = platform::milliseconds_since_1970();
    next.set(Overlay::Desk);
    match action {
        ClassAction::ShowDesk(page) => desk.page = page,
        ClassAction::Project(handout) => {
            desk.projection = Some(Projection::of(handout, *overlay == Overlay::Desk));
            next.set(Overlay::Projector);
        }
        ClassAction::AddResults(found) => {
            desk.page = DeskPage::Results;
            desk.results = ResultsPage::after(found.as_ref());
            if let Some(found) = found {
                class.change(move |class| class.add(&found.reports));
            }
        }
        ClassAction::RemoveResult(code) => class.change(move |class| class.remove(&code, now)),
        ClassAction::ClearResults(subject) => class.change(move |class| class.clear(subject, now)),
    }
}

fn show_desk(
    mut contexts: EguiContexts,
    (shown, records, progress): (UiState, Records, Res<Saved<Progress>>),
    mut desk: ResMut<Desk>,
    mut writer: MessageWriter<Action>,
) -> Result {
    let (desk, mut actions) = (&mut *desk, Vec::new());
    desk.results.follow(&records);
    let frame = FixedDialog::new("desk", label_of(ClassAction::ShowDesk(DeskPage::Set)), LARGEST);
    frame.show(contexts.ctx_mut()?, &mut actions, |ui, actions| {
        let tabs = [
            (tr!("desk-tab-set"), DeskPage::Set),
            (tr!("desk-tab-results"), DeskPage::Results),
            (tr!("desk-tab-notes"), DeskPage::Notes),
        ];
        widgets::tabs(ui, &mut desk.page, &tabs);
        // A message over the board would be hidden behind this.
        if let Some((words, kind)) = shown.notice.showing() {
            let colour = if kind == NoticeKind::Information { shown.palette().accent } else { shown.palette().warning };
            ui.label(text::quiet(words).color(colour));
        }
        let scope = egui::UiBuilder::new().id(egui::Id::new("desk page"));
        ui.scope_builder(scope, |ui| {
            page(ui, ("desk", desk.page as usize), |ui| match (desk.page, progress.current_run()) {
                (DeskPage::Set | DeskPage::Results, Some(run)) => {
                    ui.label(tr!("desk-closed", set = run.key.set.to_string()));
                    ui.label(text::quiet(tr!("desk-how-to-open")));
                }
                (DeskPage::Set, None) => desk.set.show(ui, &shown, actions),
                (DeskPage::Results, None) => desk.results.show(ui, &shown, &records, actions),
                (DeskPage::Notes, _) => notes_page::show(ui, actions),
            });
        });
    });
    writer.write_batch(actions);
    Ok(())
}
