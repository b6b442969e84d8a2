//! The top bar, with the game's name, the scenes, the count of finds, undo and redo, and Help.

use bevy_egui::egui::{Align2, Button, Rect, Sense, Vec2, WidgetInfo, WidgetType, vec2};
use vivarium_i18n::ungrouped;
use vivarium_session::records::Progress;

use crate::{platform, scenes::prelude::*, ui::keycaps};

/// The widths from which there is room for each thing. With less than `FITS_EXTRAS`, the count of finds and the
/// invitation float over the board.
const FITS_LOGO: f32 = 336.0;
const FITS_EXTRAS: f32 = 480.0;
const FITS_SEARCH: f32 = 580.0;
const FITS_NAME: f32 = 720.0;
const FITS_TABS: f32 = 960.0;
const FITS_MUTE: f32 = 1020.0;
const COUNTER_WIDTH: f32 = 60.0;

/// The way from Play to something to solve.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Invitation {
    FirstPuzzle,
    DailyPuzzle,
}

impl Invitation {
    pub fn to(progress: &Progress) -> Option<Self> {
        match progress.is_empty() {
            true => Some(Self::FirstPuzzle),
            false => (!progress.has_solved_daily(platform::today())).then_some(Self::DailyPuzzle),
        }
    }

    fn show(self, ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
        let palette = shown.palette();
        if self == Self::DailyPuzzle {
            let face = format!("{}  {}", icons::CALENDAR_STAR, label_of(ChallengeAction::OpenDaily));
            ActionButton::new(ChallengeAction::OpenDaily)
                .face(RichText::new(face).color(palette.accent))
                .show(ui, actions);
            return;
        }
        let has_pad_button = Devices::of(ui.ctx()).last == Device::Pad && shown.history.metadata.is_opening;
        let button = ActionButton::new(SceneAction::GoTo(Scene::Challenges)).label(tr!("part-play-puzzle"));
        let button = button.primary(icons::PUZZLE_PIECE, palette).show(ui, actions);
        focus::enter_at(&button);
        if has_pad_button {
            let icon = Rect::from_center_size(button.rect.left_center() + vec2(17.0, 0.0), Vec2::splat(24.0));
            ui.painter().rect_filled(icon, 12.0, palette.on_accent);
            keycaps::paint_face(
                ui.painter(),
                icon.center(),
                "North",
                [palette.accent, palette.accent.gamma_multiply(0.5)],
            );
        }
    }
}

pub(super) struct TopBar<'a> {
    pub scene: Scene,
    /// Whether the panel is open, or `None` where it cannot be put away.
    pub panel_is_open: Option<bool>,
    pub invitation: Option<Invitation>,
    /// The number of kinds of object in the collection.
    pub finds: usize,
    /// The player's name, on a device that several share.
    pub profile: Option<&'a str>,
}

impl TopBar<'_> {
    pub fn show(&self, ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
        // Finger-sized buttons leave less room for the rest.
        let room = ui.available_width() - 5.0 * (widgets::control_height(ui) - widgets::MOUSE_TARGET);
        ui.horizontal(|ui| {
            if room >= FITS_LOGO {
                logo(ui, shown);
            }
            if room < FITS_SEARCH {
                ui.spacing_mut().item_spacing.x = 3.0;
            }
            if room >= FITS_NAME {
                ui.label(text::strong("Vivarium").size(17.0));
                ui.add_space(12.0);
            }
            if room >= FITS_TABS {
                self.tabs(ui, actions);
            } else {
                self.menu(ui, actions);
            }
            if room >= FITS_EXTRAS {
                self.invitation.into_iter().for_each(|invitation| invitation.show(ui, shown, actions));
            }
            self.buttons(ui, shown, room, actions);
        });
        if room < FITS_EXTRAS && self.scene == Scene::Play {
            self.float_extras(ui.ctx(), shown, actions);
        }
    }

    fn float_extras(&self, ctx: &egui::Context, shown: &UiState, actions: &mut Vec<Action>) {
        let mut float = |name: &str, corner: Align2, contents: &dyn Fn(&mut Ui, &mut Vec<Action>)| {
            let area = egui::Area::new(egui::Id::new(name)).pivot(corner).sense(Sense::CLICK).fade_in(false);
            area.fixed_pos(corner.pos_in_rect(&shown.view.area().rect.shrink(6.0)))
                .show(ctx, |ui| contents(ui, actions));
        };
        if shown.notice.is_showing() {
            return;
        }
        // On a board of the player's own it would be in the way.
        if let Some(invitation) =
            self.invitation.filter(|_| shown.history.metadata.is_opening && self.panel_is_open != Some(true))
        {
            float("invitation", Align2::LEFT_TOP, &|ui, actions| invitation.show(ui, shown, actions));
        }
        float("finds", Align2::RIGHT_TOP, &|ui, actions| _ = self.counter(shown).show(ui, actions));
    }

    fn counter(&self, shown: &UiState) -> ActionButton {
        let face = text::strong(format!("{} {}", icons::SPARKLE, text::figure(self.finds as u128)));
        let face = face.color(if self.finds > 0 { shown.palette().cursor } else { shown.palette().quiet_text });
        let button = ActionButton::new(WindowAction::ShowCollection)
            .label(tr!("part-collection", count = ungrouped(self.finds)));
        button.face(face).width(COUNTER_WIDTH)
    }

    fn tabs(&self, ui: &mut Ui, actions: &mut Vec<Action>) {
        for scene in Scene::TABS {
            let (chosen, name) = (scene == self.scene.tab(), label_of(SceneAction::GoTo(scene)));
            let face = if chosen { RichText::new(name) } else { RichText::new(name).weak() };
            let response = ui.add(Button::selectable(chosen, face));
            response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, chosen, name));
            widgets::mark_if_selected(ui, &response, chosen);
            widgets::send_on_click(response, SceneAction::GoTo(scene), actions);
        }
    }

    fn menu(&self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let response = ui.button(format!("{} {}", label_of(SceneAction::GoTo(self.scene.tab())), icons::CARET_DOWN));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, tr!("part-scenes")));
        widgets::menu(&response, |ui| {
            for scene in Scene::TABS {
                let button = ActionButton::new(SceneAction::GoTo(scene)).selected(scene == self.scene.tab());
                if button.width(widgets::MENU_WIDTH).show(ui, actions).clicked() {
                    ui.close();
                }
            }
            if self.profile.is_some()
                && ActionButton::new(WindowAction::ShowProfiles).width(widgets::MENU_WIDTH).show(ui, actions).clicked()
            {
                ui.close();
            }
        });
    }

    fn buttons(&self, ui: &mut Ui, shown: &UiState, room: f32, actions: &mut Vec<Action>) {
        let panel =
            |is_open| ActionButton::new(WindowAction::TogglePanel).icon(icons::SIDEBAR_SIMPLE).selected(is_open);
        let files = ActionButton::new(FileAction::ShowFiles(Page::Open)).icon(icons::FOLDER_OPEN);
        let mut buttons = Vec::from_iter((self.scene == Scene::Play).then_some(files));
        let search = ActionButton::new(WindowAction::SearchCommands).icon(icons::MAGNIFYING_GLASS);
        buttons.extend((room >= FITS_SEARCH).then_some(search));
        buttons.extend([
            ActionButton::new(BoardAction::Undo).icon(icons::ARROW_U_UP_LEFT).enabled(shown.history.can_undo()),
            ActionButton::new(BoardAction::Redo).icon(icons::ARROW_U_UP_RIGHT).enabled(shown.history.can_redo()),
        ]);
        if let Some(name) = self.profile.filter(|_| room >= FITS_TABS) {
            let label = format!("{}: {name}", label_of(WindowAction::ShowProfiles));
            buttons.push(ActionButton::new(WindowAction::ShowProfiles).label(label).icon(icons::USER));
        }
        let is_muted = shown.settings.is_muted;
        let speaker = if is_muted { icons::SPEAKER_SLASH } else { icons::SPEAKER_HIGH };
        let mute = ActionButton::new(SettingsAction::ToggleMute).icon(speaker).selected(is_muted);
        buttons.extend((room >= FITS_MUTE).then_some(mute));
        buttons.push(ActionButton::new(WindowAction::ToggleHelp).icon(icons::QUESTION));
        buttons.extend(self.panel_is_open.map(panel));
        // Laid out left to right, so that Tab goes through them in that order.
        let each = ui.spacing().interact_size.x + ui.spacing().item_spacing.x;
        let counter = (room >= FITS_EXTRAS).then(|| self.counter(shown));
        let digits = text::figure(self.finds as u128).chars().count().saturating_sub(2) as f32;
        let counter_width = if counter.is_some() { COUNTER_WIDTH + 9.0 * digits } else { -ui.spacing().item_spacing.x };
        ui.add_space((ui.available_width() - counter_width - buttons.len() as f32 * each).max(0.0));
        for button in counter.into_iter().chain(buttons) {
            button.show(ui, actions);
        }
    }
}

/// Paints the logo, which is a glider.
fn logo(ui: &mut Ui, shown: &UiState) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(21.0), Sense::hover());
    for cell in [vec2(1.0, 0.0), vec2(2.0, 1.0), vec2(0.0, 2.0), vec2(1.0, 2.0), vec2(2.0, 2.0)] {
        ui.painter().rect_filled(
            Rect::from_min_size(rect.min + cell * 7.0, Vec2::splat(6.0)),
            2.0,
            shown.palette().accent,
        );
    }
}
