//! The map's forms for packs: handing in a result, editing, projecting and printing a pack, and opening another.

use std::sync::Arc;

use vivarium_learn::{Pack, challenges_page};
use vivarium_session::records::Progress;

use crate::scenes::{parts::hand_in, prelude::*};
use crate::{files::file_stem, platform};

const WIDEST_FORM: f32 = 420.0;

#[derive(Clone, Copy, PartialEq, Debug, Hash)]
enum Form {
    HandIn,
    /// Editing, projecting and printing. They lead to the solutions, so a pupil has to pass a warning to reach them.
    ForTeachers,
}

#[derive(Default)]
pub(super) struct PackForms {
    path: Field,
    name: Field,
    /// The form that is open, with its pack's id.
    open: Option<(String, Form)>,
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
        let open = self.open.as_ref().filter(|(id, _)| *id == pack.id).map(|&(_, form)| form);
        ui.horizontal_wrapped(|ui| {
            for (form, verb, icon) in [
                (Form::HandIn, tr!("course-hand-in"), icons::PAPER_PLANE_TILT),
                (Form::ForTeachers, tr!("course-for-teachers"), icons::CHALKBOARD_TEACHER),
            ] {
                if button_for(pack, verb, icon).selected(open == Some(form)).show(ui, actions).clicked() {
                    self.open = (open != Some(form)).then(|| (pack.id.clone(), form));
                    let name = own_name.filter(|_| form == Form::HandIn && progress.name.is_empty());
                    actions.extend(name.map(|name| ChallengeAction::SignWork(name.into()).into()));
                }
            }
            if number > 0 {
                let remove = ActionButton::new(ChallengeAction::ForgetPack(number)).label(tr!("course-remove-pack"));
                remove.show(ui, actions).on_hover_text(tr!("course-remove-pack-tip"));
            }
        });
        let Some(form) = open else { return };
        let shown_form = ui.scope(|ui| {
            ui.set_max_width(ui.available_width().min(WIDEST_FORM));
            match form {
                Form::HandIn => self.hand_in(ui, shown, pack, progress, actions),
                Form::ForTeachers => for_teachers(ui, shown, pack, actions),
            }
        });
        focus::scroll_to_once(&shown_form.response, egui::Id::new((form, number)));
    }

    fn hand_in(&mut self, ui: &mut Ui, shown: &UiState, pack: &Pack, progress: &Progress, actions: &mut Vec<Action>) {
        if self.name.words().show(ui, tr!("course-your-name"), &progress.name, ui.available_width()).changed() {
            actions.push(ChallengeAction::SignWork(self.name.text.clone()).into());
        }
        hand_in::show(ui, shown, &progress.report(pack), actions);
    }

    pub fn show_opening(&mut self, ui: &mut Ui, actions: &mut Vec<Action>) {
        section(ui, tr!("course-teachers-pack"));
        ui.label(text::quiet(tr!("course-how-to-open")));
        let buttons = [
            ActionButton::new(SystemAction::ChooseFile).label(tr!("course-choose-file")),
            ActionButton::new(SceneAction::GoTo(Scene::Editor)),
        ];
        widgets::button_row(ui, buttons, actions);
        let (field, button) = ((tr!("course-path"), ""), (tr!("course-open-pack"), 96.0));
        if platform::HAS_PATHS && self.path.long().show_with_button(ui, field, button, Field::has_text) {
            actions.push(ChallengeAction::OpenPack(platform::typed_path(&self.path.text)).into());
        }
    }
}

/// Returns a button whose name for a screen reader says which pack it is for.
fn button_for(pack: &Pack, verb: &str, icon: &str) -> ActionButton {
    ActionButton::local(verb).with_icon(icon).label(tr!("course-button-for-pack", button = verb, title = pack.title))
}

fn for_teachers(ui: &mut Ui, shown: &UiState, pack: &Arc<Pack>, actions: &mut Vec<Action>) {
    callout(ui, icons::WARNING, shown.palette().warning, |ui| _ = ui.label(tr!("course-shows-solutions")));
    ui.horizontal_wrapped(|ui| {
        button_for(pack, tr!("course-edit"), icons::PENCIL_SIMPLE)
            .show_lazy(ui, actions, || Some(DraftAction::OpenDraft(pack.id.clone()).into()));
        button_for(pack, tr!("course-projector"), icons::PROJECTOR_SCREEN)
            .show_lazy(ui, actions, || Some(ClassAction::Project(Handout::Pack(pack.clone())).into()));
        let print = button_for(pack, tr!("course-print"), icons::PRINTER).show(ui, actions);
        widgets::menu(&print, |ui| chapters_to_print(ui, pack, actions));
    });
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
