//! The dialog that asks who is playing, where profiles are also added, renamed and deleted.

use bevy::prelude::*;
use bevy_egui::egui::{Label, TextStyle, TextWrapMode, WidgetText, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use vivarium_session::records::{Profile, Profiles};

use super::{ShowDialogs, ShowScene, parts::page, prelude::*};
use crate::{platform, profiles::CurrentProfile};

const LARGEST: egui::Vec2 = vec2(420.0, 520.0);
const NAME_SIZE: f32 = 17.0;
const BUTTON_WIDTH: f32 = 116.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Form>().add_systems(Startup, ask_at_launch);
    app.add_systems(OnExit(Overlay::Profiles), finish);
    let show = show_profiles.run_if(in_state(Overlay::Profiles));
    app.add_systems(EguiPrimaryContextPass, show.in_set(ShowDialogs).after(ShowScene));
}

#[derive(Resource, Default)]
struct Form {
    newcomer: Field,
    /// The profile whose buttons are showing, and its new name if it is being renamed.
    chosen: Option<(u64, Option<Field>)>,
}

fn ask_at_launch(current: Res<CurrentProfile>, mut overlay: ResMut<NextState<Overlay>>) {
    if current.is_asking() {
        overlay.set(Overlay::Profiles);
    }
}

fn finish(mut current: ResMut<CurrentProfile>, mut form: ResMut<Form>) {
    current.stop_asking();
    *form = Form::default();
}

fn show_profiles(
    mut contexts: EguiContexts,
    (profiles, current): (Res<Saved<Profiles>>, Res<CurrentProfile>),
    mut form: ResMut<Form>,
    mut writer: MessageWriter<Action>,
) -> Result {
    let mut actions = Vec::new();
    let frame = FixedDialog::new("profiles", tr!("profile-title"), LARGEST);
    frame.show(contexts.ctx_mut()?, &mut actions, |ui, actions| {
        page(ui, "profiles", |ui| {
            ui.label(text::quiet(tr!("profile-explanation")));
            for profile in profiles.listed() {
                form.row(ui, profile, profile.id == current.id(), &profiles, actions);
            }
            ui.add_space(8.0);
            let words = (tr!("profile-newcomer"), tr!("profile-add"));
            if let Some(name) = ask_for_name(ui, &mut form.newcomer, words, None, &profiles) {
                actions.push(ProfileAction::AddProfile(name).into());
                form.newcomer = Field::default();
            }
            show_deleted(ui, &profiles, actions);
        });
    });
    writer.write_batch(actions);
    Ok(())
}

impl Form {
    fn row(&mut self, ui: &mut Ui, profile: &Profile, is_own: bool, profiles: &Profiles, actions: &mut Vec<Action>) {
        let (id, name) = (profile.id, name_of(profile));
        let is_chosen = self.chosen.as_ref().is_some_and(|(chosen, _)| *chosen == id);
        ui.horizontal(|ui| {
            let width = ui.available_width() - control_height(ui) - ui.spacing().item_spacing.x;
            let room = width - 2.0 * ui.spacing().button_padding.x - 4.0;
            let face = WidgetText::from(text::strong(format!("{}  {name}", icons::USER)).size(NAME_SIZE));
            let face = face.into_galley(ui, Some(TextWrapMode::Truncate), room, TextStyle::Button);
            let play = ActionButton::new(ProfileAction::SwitchProfile(id)).label(tr!("profile-play-as", name));
            let play = play.face(face).selected(is_own).width(width).show(ui, actions);
            if is_own {
                focus::begin_at(&play);
            }
            let more = ActionButton::local(tr!("profile-more", name)).icon(icons::DOTS_THREE).selected(is_chosen);
            if more.show(ui, actions).on_hover_text(tr!("profile-more-tip")).clicked() {
                self.chosen = (!is_chosen).then_some((id, None));
            }
        });
        if let Some((_, renaming)) = self.chosen.as_mut().filter(|(chosen, _)| *chosen == id)
            && let Some(action) = buttons(ui, profile, is_own, renaming, profiles)
        {
            actions.push(action);
            self.chosen = None;
        }
    }
}

fn buttons(
    ui: &mut Ui,
    profile: &Profile,
    is_own: bool,
    renaming: &mut Option<Field>,
    profiles: &Profiles,
) -> Option<Action> {
    if let Some(field) = renaming {
        let name = ask_for_name(ui, field, (tr!("profile-name"), tr!("profile-rename")), Some(profile), profiles)?;
        return Some(ProfileAction::RenameProfile(profile.id, name).into());
    }
    let (half, mut sent) = (share_of_row(ui, 2), Vec::new());
    ui.horizontal(|ui| {
        if ActionButton::local(tr!("profile-rename")).width(half).show(ui, &mut sent).clicked() {
            *renaming = Some(Field::focused());
        }
        let delete = ActionButton::new(ProfileAction::DeleteProfile(profile.id)).label(tr!("profile-delete"));
        delete.enabled(!is_own).width(half).show(ui, &mut sent);
    });
    if is_own {
        ui.label(text::quiet(tr!("profile-in-use")));
    }
    sent.pop()
}

/// Shows a field and its button, and returns the name that has just been given. `owner` may keep their own name.
fn ask_for_name(
    ui: &mut Ui,
    field: &mut Field,
    (label, verb): (&'static str, &str),
    owner: Option<&Profile>,
    profiles: &Profiles,
) -> Option<String> {
    let is_taken = |field: &Field| {
        let mut others = profiles.listed().iter().filter(|other| Some(*other) != owner);
        field.has_text() && others.any(|other| other.name.to_lowercase() == field.text.trim().to_lowercase())
    };
    let value = owner.map_or("", |owner| owner.name.as_str());
    let is_ready = |field: &Field| field.has_text() && !is_taken(field);
    let is_given = field.words().show_with_button(ui, (label, value), (verb, BUTTON_WIDTH), is_ready);
    if is_taken(field) {
        field.refuse(ui, tr!("profile-name-taken"));
    }
    is_given.then(|| field.text.trim().into())
}

fn show_deleted(ui: &mut Ui, profiles: &Profiles, actions: &mut Vec<Action>) {
    let deleted = profiles.deleted(platform::milliseconds_since_1970()).filter(|&(_, days)| days > 0);
    for (index, (profile, days)) in deleted.enumerate() {
        if index == 0 {
            section(ui, tr!("profile-deleted"));
        }
        let name = name_of(profile);
        ui.separator();
        ui.add(Label::new(text::strong(name)).truncate());
        ui.label(text::quiet(tr!("profile-days-left", days)));
        let restore = ActionButton::new(ProfileAction::RestoreProfile(profile.id)).face(tr!("profile-bring-back"));
        restore.label(tr!("profile-bring-back-named", name)).width(ui.available_width()).show(ui, actions);
    }
}

fn name_of(profile: &Profile) -> &str {
    if profile.name.is_empty() { tr!("profile-unnamed") } else { &profile.name }
}
