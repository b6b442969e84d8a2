//! The top bar, with the game's name, the scenes, the count of finds, undo and redo, and Help.
//!
//! A phone shows as many of these as it has room for, and has the rest in the menu of scenes.

use bevy_egui::egui::{Align2, Button, Rect, Sense, Vec2, WidgetInfo, WidgetType, vec2};
use vivarium_i18n::ungrouped;
use vivarium_session::records::Progress;

use super::{Control, float};
use crate::ui::{keycaps, widgets::Tile, widgets::TileLook};
use crate::{platform, scenes::prelude::*};

/// The widths from which there is room for each thing.
const FITS_LOGO: f32 = 420.0;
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

#[derive(Clone)]
pub(super) struct TopBar {
    pub scene: Scene,
    /// Whether the panel is open, or `None` where it cannot be put away.
    pub panel_is_open: Option<bool>,
    pub invitation: Option<Invitation>,
    /// The number of kinds of object in the collection.
    pub finds: usize,
    /// The player's name, on a device that several share.
    pub profile: Option<String>,
}

impl TopBar {
    pub fn show(&self, ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
        // Finger-sized buttons leave less room for the rest.
        let room = ui.available_width() - 5.0 * (widgets::control_height(ui) - widgets::MOUSE_TARGET);
        ui.horizontal(|ui| {
            logo(ui, shown);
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
                self.menu(&self.menu_button(ui), Vec::new(), actions);
            }
            if let Some(invitation) = self.invitation {
                invitation.show(ui, shown, actions);
            }
            self.buttons(ui, shown, room, actions);
        });
    }

    pub fn show_upright(&self, ui: &mut Ui, shown: &UiState, way_out: Option<Control>, actions: &mut Vec<Action>) {
        const GAP: f32 = 3.0;
        ui.spacing_mut().item_spacing.x = GAP;
        ui.spacing_mut().button_padding.x = 6.0;
        ui.horizontal(|ui| {
            if ui.available_width() >= FITS_LOGO {
                logo(ui, shown);
                ui.add_space(GAP);
            }
            let (button, counter_width) = (self.menu_button(ui), self.counter_width() - 10.0);
            let room = ui.available_width() - counter_width;
            let each = widgets::control_height(ui) + GAP;
            let (in_bar, in_menu) = self.commands(shown, way_out, (room / each) as usize);
            self.menu(&button, in_menu, actions);
            ui.add_space((room - in_bar.len() as f32 * each).max(0.0));
            self.counter(shown).width(counter_width).show(ui, actions);
            for control in in_bar {
                control.into_icon().show(ui, actions);
            }
        });
    }

    /// Returns a phone's commands: the `count` that are most used, which are to be in sight, and the others.
    pub fn commands(&self, shown: &UiState, way_out: Option<Control>, count: usize) -> (Vec<Control>, Vec<Control>) {
        let files = Control::new(FileAction::ShowFiles(Page::Open), icons::FOLDER_OPEN);
        let panel = Control::new(WindowAction::TogglePanel, icons::SIDEBAR_SIMPLE);
        let panel = panel.caption(label_of(WindowAction::TogglePanel));
        let history = &shown.history;
        // They are in the order in which they are shown, and each has its rank.
        let all = [
            (3, (self.scene == Scene::Play).then_some(files)),
            (2, way_out),
            // A lesson has no tools, but a pinch can lose its board.
            (7, self.scene.is_lesson().then(|| Control::new(ViewAction::Fit, icons::CORNERS_OUT))),
            (6, Some(Control::new(WindowAction::SearchCommands, icons::MAGNIFYING_GLASS))),
            (1, Some(Control::new(BoardAction::Undo, icons::ARROW_U_UP_LEFT).enabled(history.can_undo()))),
            (5, Some(Control::new(BoardAction::Redo, icons::ARROW_U_UP_RIGHT).enabled(history.can_redo()))),
            (4, Some(Control::new(WindowAction::ToggleHelp, icons::QUESTION))),
            (0, self.panel_is_open.map(|is_open| if is_open { panel.chosen(true) } else { panel })),
        ];
        let ranks = Vec::from_iter(all.iter().filter(|(_, control)| control.is_some()).map(|&(rank, _)| rank));
        let (mut in_sight, mut others) = (Vec::new(), Vec::new());
        for (rank, control) in all {
            let fits = ranks.iter().filter(|&&other| other < rank).count() < count;
            if fits { &mut in_sight } else { &mut others }.extend(control);
        }
        (in_sight, others)
    }

    /// Shows the tile that opens the menu of the scenes and of `commands`.
    pub fn menu_tile(
        &self,
        ui: &mut Ui,
        shown: &UiState,
        size: Vec2,
        commands: Vec<Control>,
        actions: &mut Vec<Action>,
    ) {
        let tile = Tile::new([tr!("part-menu"), icons::LIST, tr!("part-menu")]).look(TileLook::Filled);
        self.menu(&tile.show(ui, shown.palette(), size), commands, actions);
    }

    pub fn counter_tile(&self) -> Control {
        let counter = Control::new(WindowAction::ShowCollection, icons::SPARKLE).label(self.counter_label());
        counter.caption(text::figure(self.finds as u128)).look(if self.finds > 0 {
            TileLook::Golden
        } else {
            TileLook::Flat
        })
    }

    /// Shows the invitation over the opening board. On a board of the player's own it would be in the way.
    pub fn float_invitation(&self, ctx: &egui::Context, shown: &UiState, actions: &mut Vec<Action>) {
        let is_welcome = shown.history.metadata.is_opening && !shown.notice.is_showing();
        if let Some(invitation) = self.invitation.filter(|_| is_welcome) {
            let board = shown.view.area().rect;
            float(ctx, "invitation", board, Align2::LEFT_TOP, |ui| invitation.show(ui, shown, actions));
        }
    }

    fn counter_label(&self) -> String {
        tr!("part-collection", count = ungrouped(self.finds))
    }

    fn counter_width(&self) -> f32 {
        COUNTER_WIDTH + 9.0 * text::figure(self.finds as u128).chars().count().saturating_sub(2) as f32
    }

    fn counter(&self, shown: &UiState) -> ActionButton {
        let face = text::strong(format!("{} {}", icons::SPARKLE, text::figure(self.finds as u128)));
        let face = face.color(if self.finds > 0 { shown.palette().cursor } else { shown.palette().quiet_text });
        ActionButton::new(WindowAction::ShowCollection).label(self.counter_label()).face(face).width(COUNTER_WIDTH)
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

    fn menu_button(&self, ui: &mut Ui) -> egui::Response {
        let response = ui.button(format!("{} {}", label_of(SceneAction::GoTo(self.scene.tab())), icons::CARET_DOWN));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, tr!("part-scenes")));
        response
    }

    fn menu(&self, button: &egui::Response, mut commands: Vec<Control>, actions: &mut Vec<Action>) {
        widgets::long_menu(button, |ui| {
            let item = |scene| ActionButton::new(SceneAction::GoTo(scene)).selected(scene == self.scene.tab());
            widgets::menu_items(ui, Scene::TABS.map(item), actions);
            commands.extend(self.profile.as_ref().map(|_| Control::new(WindowAction::ShowProfiles, icons::USER)));
            if !commands.is_empty() {
                ui.separator();
                widgets::menu_items(ui, commands.into_iter().map(Control::into_item), actions);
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
        if let Some(name) = self.profile.as_ref().filter(|_| room >= FITS_TABS) {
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
        ui.add_space((ui.available_width() - self.counter_width() - buttons.len() as f32 * each).max(0.0));
        for button in [self.counter(shown)].into_iter().chain(buttons) {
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
