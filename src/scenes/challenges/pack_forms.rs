//! The map's forms for packs: handing in a result, editing, projecting and printing a pack, and opening another.

use std::sync::Arc;

use vivarium_learn::{Pack, challenges_page};
use vivarium_session::records::Progress;

use crate::scenes::{parts::hand_in, prelude::*};
use crate::{files::file_stem, platform};

#[derive(Default)]
pub(super) struct PackForms {
    path: Field,
    name: Field,
    /// The id of the pack whose result the player has asked to see.
    handing_in: Option<String>,
}

impl PackForms {
    /// Shows what can be done with the pack of this number. `own_name` is that of the player's profile.
    pub fn show_under(
        &mut self,
        ui: &mut Ui,
        shown: &UiState,
        (number, pack): (usize, &Arc<Pack>),
        (progress, own_name): (&Progress, Option<&str>),
        actions: &mut Vec<Action>,
    ) {
        let is_handing_in = self.handing_in.as_ref() == Some(&pack.id);
        let named = |verb: &str| tr!("course-button-for-pack", button = verb, title = pack.title);
        ui.horizontal_wrapped(|ui| {
            let hand_in = ActionButton::local(named(tr!("course-hand-in"))).face(format!(
                "{}  {}",
                icons::PAPER_PLANE_TILT,
                tr!("course-hand-in")
            ));
            if hand_in.selected(is_handing_in).show(ui, actions).clicked() {
                self.handing_in = (!is_handing_in).then(|| pack.id.clone());
                let name = own_name.filter(|_| progress.name.is_empty());
                actions.extend(name.map(|name| ChallengeAction::SignWork(name.into()).into()));
            }
            let button = |verb: &str, icon: &str| ActionButton::local(named(verb)).face(format!("{icon}  {verb}"));
            button(tr!("course-edit"), icons::PENCIL_SIMPLE)
                .show_lazy(ui, actions, || Some(DraftAction::OpenDraft(pack.id.clone()).into()));
            button(tr!("course-projector"), icons::PROJECTOR_SCREEN)
                .show_lazy(ui, actions, || Some(ClassAction::Project(Handout::Pack(pack.clone())).into()));
            let print = button(tr!("course-print"), icons::PRINTER).show(ui, actions);
            widgets::menu(&print, |ui| chapters_to_print(ui, pack, actions));
            if number > 0 {
                let remove = ActionButton::new(ChallengeAction::ForgetPack(number)).label(tr!("course-remove-pack"));
                remove.show(ui, actions).on_hover_text(tr!("course-remove-pack-tip"));
            }
        });
        if is_handing_in {
            let form = ui.scope(|ui| {
                ui.set_max_width(ui.available_width().min(420.0));
                if self.name.words().show(ui, tr!("course-your-name"), &progress.name, ui.available_width()).changed() {
                    actions.push(ChallengeAction::SignWork(self.name.text.clone()).into());
                }
                hand_in::show(ui, shown, &progress.report(pack), actions);
            });
            focus::scroll_to_once(&form.response, egui::Id::new(("hand in", number)));
        }
    }

    pub fn show_opening(&mut self, ui: &mut Ui, actions: &mut Vec<Action>) {
        section(ui, tr!("course-teachers-pack"));
        ui.label(text::quiet(tr!("course-how-to-open")));
        let buttons = [
            ActionButton::new(SystemAction::ChooseFile).label(tr!("course-choose-file")),
            ActionButton::new(SceneAction::GoTo(Scene::Editor)),
        ];
        widgets::button_row(ui, buttons, actions);
        if platform::HAS_PATHS
            && self.path.long().show_with_button(
                ui,
                (tr!("course-path"), ""),
                (tr!("course-open-pack"), 96.0),
                Field::has_text,
            )
        {
            actions.push(ChallengeAction::OpenPack(platform::typed_path(&self.path.text)).into());
        }
    }
}

fn chapters_to_print(ui: &mut Ui, pack: &Pack, actions: &mut Vec<Action>) {
    let earlier = actions.len();
    for chapter in &pack.chapters {
        let choice = ActionButton::local(text::cut_short(&chapter.title, 28)).width(widgets::MENU_WIDTH);
        choice.show_lazy(ui, actions, || {
            let page = challenges_page(pack, &Vec::from_iter(&chapter.challenges));
            Some(SystemAction::Print(file_stem("life-challenges", &chapter.title), page).into())
        });
    }
    if actions.len() > earlier {
        ui.close();
    }
}
