//! The bars, panels and forms that scenes are laid out from.

pub(super) mod board_view;
pub(super) mod confetti;
mod cursor_form;
pub(super) mod diagram;
pub(super) mod feedback;
pub(super) mod guides;
pub(super) mod hand_in;
pub(super) mod instructions;
pub(super) mod interface_form;
pub(super) mod marks;
mod notice;
mod pad_hints;
mod progress;
pub(super) mod rule_card;
pub(super) mod rule_choice;
pub(super) mod rule_pictures;
pub(super) mod rule_switches;
mod site_form;
mod size_form;
pub(super) mod state_palette;
pub(super) mod status;
pub(super) mod too_small;
mod tool_rail;
mod top_bar;
pub(super) mod transport;
mod ui_state;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Margin, Panel};
use vivarium_session::records::{Collection, Progress};

use crate::{editing::Stamping, prelude::*, profiles::CurrentProfile, saved::Saved, ui::focus};
use marks::Marks;
use top_bar::Invitation;

pub(super) use cursor_form::CursorForm;
pub(super) use site_form::SiteForm;
pub(super) use size_form::SizeForm;
pub(super) use ui_state::UiState;

const PANEL_WIDTH: f32 = 316.0;
const LESSON_WIDTH: f32 = 360.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PanelState>();
    app.add_systems(PreUpdate, open_or_close_panel.in_set(Stage::Act));
}

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(crate) enum Width {
    /// A phone, upright: the tools lie in a row and the panel is a sheet.
    Narrow,
    /// Room for the panel at the side, but only when it is asked for.
    Medium,
    #[default]
    Wide,
}

#[derive(Resource, Default)]
pub(super) struct PanelState {
    pub closed: bool,
    width: Width,
    shows_card: bool,
    /// Whether the player has put the rule card away, so that problems no longer bring it out.
    is_card_dismissed: bool,
}

impl PanelState {
    /// Puts the rule card away if it is showing, and returns whether it is to stay out.
    pub fn toggle_card(&mut self) -> bool {
        self.is_card_dismissed = self.shows_card;
        !self.shows_card
    }
}

fn open_or_close_panel(mut actions: MessageReader<Action>, mut panel: ResMut<PanelState>) {
    for action in actions.read() {
        match action {
            // Where the panel takes most of the room, it gets out of the way of what was chosen.
            Action::Scene(SceneAction::GoTo(Scene::Editor)) => panel.closed = false,
            Action::Board(
                BoardAction::OpenWorld(_)
                | BoardAction::ChooseStamp(_)
                | BoardAction::ChooseTool(Tool::Why | Tool::Ruler)
                | BoardAction::TryRule { .. }
                | BoardAction::ToggleTweak,
            )
            | Action::Builder(BuilderAction::EditDesign(_))
            | Action::Draft(DraftAction::ShowLayer(_))
            | Action::Scene(SceneAction::GoTo(_) | SceneAction::OpenLink(_))
            | Action::File(FileAction::AcceptImport(_))
            | Action::Storage(StorageAction::OpenBoard(_)) => panel.closed |= panel.width != Width::Wide,
            Action::Study(StudyAction::Identify | StudyAction::TakeCensus) => panel.closed = false,
            _ => {}
        }
    }
}

/// The parameters that every scene's layout system takes.
#[derive(SystemParam)]
pub(super) struct Screen<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    shown: UiState<'w>,
    scene: Res<'w, State<Scene>>,
    progress: Res<'w, Saved<Progress>>,
    collection: Res<'w, Saved<Collection>>,
    profile: Res<'w, CurrentProfile>,
    panel: ResMut<'w, PanelState>,
    writer: MessageWriter<'w, Action>,
}

impl Screen<'_, '_> {
    /// Shows the top bar, lets `fill` add the rest, and sends the Actions that they produced.
    pub fn lay_out(&mut self, fill: impl FnOnce(&mut Layout, &UiState)) -> Result {
        let ctx = self.contexts.ctx_mut()?.clone();
        let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect());
        let ui = Ui::new(ctx.clone(), "scene".into(), builder);
        let width = match ui.available_width() {
            ..620.0 => Width::Narrow,
            ..900.0 => Width::Medium,
            _ => Width::Wide,
        };
        if width != self.panel.width {
            *self.panel = PanelState { width, closed: width != Width::Wide, ..*self.panel };
        }
        let (scene, shown) = (*self.scene.get(), &self.shown);
        let frame = egui::Frame::new().fill(shown.palette().panel);
        let mut layout = Layout {
            ui,
            frame,
            scene,
            width,
            panel_is_open: !self.panel.closed,
            shows_card: false,
            is_card_dismissed: self.panel.is_card_dismissed,
            actions: Vec::new(),
        };
        let bar = top_bar::TopBar {
            scene,
            panel_is_open: (!scene.is_lesson()).then_some(layout.panel_is_open),
            invitation: Invitation::to(&self.progress).filter(|_| scene == Scene::Play),
            profile: self.profile.is_shared().then(|| self.profile.name().unwrap_or(tr!("profile-unnamed"))),
            finds: self.collection.apgcodes().len(),
        };
        let devices = Devices::of(&ctx);
        let margin = if devices.has_touch { 4 } else { 7 };
        layout.bar("top bar", Panel::top("top bar"), [10, margin], |ui, actions| bar.show(ui, shown, actions));
        if devices.last == Device::Pad {
            layout.bar("pad hints", Panel::bottom("pad hints"), [10, 4], |ui, _| {
                pad_hints::show(ui, shown, scene, bar.invitation == Some(Invitation::FirstPuzzle))
            });
        }
        fill(&mut layout, shown);
        too_small::show(&ctx, shown, scene == Scene::Play, &mut layout.actions);
        self.panel.shows_card = layout.shows_card;
        self.writer.write_batch(layout.actions);
        Ok(())
    }
}

/// The window, from which a scene takes its bars and panels, and last of all the board.
pub(super) struct Layout {
    ui: Ui,
    frame: egui::Frame,
    scene: Scene,
    pub width: Width,
    panel_is_open: bool,
    shows_card: bool,
    is_card_dismissed: bool,
    actions: Vec<Action>,
}

impl Layout {
    pub fn ctx(&self) -> &egui::Context {
        self.ui.ctx()
    }

    /// Returns the list of Actions, for widgets that are shown outside the bars and panels.
    pub fn actions(&mut self) -> &mut Vec<Action> {
        &mut self.actions
    }

    pub fn bottom_bar(&mut self, contents: impl FnOnce(&mut Ui, &mut Vec<Action>)) {
        self.bar("bottom bar", Panel::bottom(egui::Id::new(("bottom bar", self.scene))), [10, 8], contents);
    }

    pub fn tools(&mut self, shown: &UiState) {
        let has_more = self.scene == Scene::Play;
        let under_sheet = self.panel_is_open && !self.scene.is_lesson();
        if self.width != Width::Narrow && self.ui.available_height() < tool_rail::COLUMN_HEIGHT {
            self.bar("tool block", Panel::left("tool block").exact_size(100.0), [4, 4], |ui, actions| {
                tool_rail::block(ui, shown, has_more, actions)
            });
        } else if self.width != Width::Narrow {
            self.bar("tool rail", Panel::left("tool rail").exact_size(68.0), [6, 8], |ui, actions| {
                tool_rail::column(ui, shown, has_more, actions)
            });
        } else if !under_sheet {
            self.bar("tool row", Panel::bottom("tool row"), [4, 3], |ui, actions| {
                tool_rail::row(ui, shown, has_more, actions)
            });
        }
    }

    /// Shows the panel that can be put away.
    pub fn panel(&mut self, contents: impl FnOnce(&mut Ui, &mut Vec<Action>)) {
        if self.panel_is_open {
            self.side(PANEL_WIDTH, 0.68, contents);
        }
    }

    /// Shows a panel that is always there. `large` gives it most of a narrow screen.
    pub fn lesson(&mut self, large: bool, contents: impl FnOnce(&mut Ui, &mut Vec<Action>)) {
        let width = LESSON_WIDTH.min(self.ui.available_width() / 2.0).round();
        let is_roomy = self.ui.available_height() >= 480.0 && self.width != Width::Narrow;
        self.side(width, if large { 0.8 } else { 0.55 }, |ui, actions| {
            if is_roomy {
                ui.spacing_mut().item_spacing.y = 9.0;
                ui.spacing_mut().extra_text_line_spacing = 2.0;
            }
            contents(ui, actions);
        });
    }

    /// Shows a bar above the board that takes the place of a lesson's panel.
    pub fn banner(&mut self, contents: impl FnOnce(&mut Ui, &mut Vec<Action>)) {
        self.bar("banner", Panel::top("banner"), [12, 6], contents);
    }

    /// Shows the rule card beside the board, if the player keeps it out or the problem `suggests` it.
    ///
    /// On a small screen a lesson leaves no room. This then returns true, and the lesson shows it on its own page.
    pub fn rule_card(&mut self, shown: &UiState, rule: &Automaton, suggests: bool) -> bool {
        self.shows_card = shown.settings.keeps_rule_card || suggests && !self.is_card_dismissed;
        let is_tall = self.ui.available_height() >= rule_card::COLUMN_HEIGHT;
        if !self.shows_card {
            return false;
        } else if self.width == Width::Wide && is_tall {
            let place = Panel::left("rule card").exact_size(rule_card::COLUMN_WIDTH);
            self.bar("rule card", place, [8, 6], |ui, actions| rule_card::column(ui, shown, rule, actions));
        } else if self.scene.is_lesson() && shown.constraints.stamping != Stamping::Fires {
            return true;
        } else {
            self.strip("rule strip", true, |ui, actions| rule_card::row(ui, shown, rule, actions));
        }
        false
    }

    /// Shows a low bar just above or below the board, unless a sheet leaves no room for it.
    pub fn strip(&mut self, name: &'static str, is_above: bool, contents: impl FnOnce(&mut Ui, &mut Vec<Action>)) {
        if !(self.width == Width::Narrow && self.panel_is_open) {
            self.bar(name, if is_above { Panel::top(name) } else { Panel::bottom(name) }, [6, 4], contents);
        }
    }

    pub fn board(&mut self, shown: &UiState, overlay: impl FnOnce(&Marks)) {
        board_view::show(&mut self.ui, shown, &mut self.actions, overlay);
    }

    fn side(&mut self, width: f32, sheet_share: f32, contents: impl FnOnce(&mut Ui, &mut Vec<Action>)) {
        let place = match self.width {
            Width::Narrow => Panel::bottom("sheet").exact_size((self.ui.available_height() * sheet_share).round()),
            _ => Panel::right("panel").exact_size(width),
        };
        self.bar("panel", place, [12, 6], contents);
    }

    /// Shows a bar. The name keeps its widgets' ids, and so the focus, when another bar comes or goes.
    fn bar(&mut self, name: &str, place: Panel, [x, y]: [i8; 2], contents: impl FnOnce(&mut Ui, &mut Vec<Action>)) {
        let place = place.resizable(false).frame(self.frame.inner_margin(Margin::symmetric(x, y)));
        let scope = egui::UiBuilder::new().id(egui::Id::new(("contents", name, self.scene)));
        place.show(&mut self.ui, |ui| ui.scope_builder(scope, |ui| contents(ui, &mut self.actions)));
    }
}

/// Shows a bar of buttons that floats over the bottom of the board, unless it would cover all that a sheet leaves visible.
pub(super) fn floating_bar(
    ctx: &egui::Context,
    id: impl std::hash::Hash + std::fmt::Debug,
    board: egui::Rect,
    contents: impl FnOnce(&mut Ui),
) {
    const LOWEST_BOARD: f32 = 170.0;
    if board.height() >= LOWEST_BOARD {
        let area = egui::Area::new(egui::Id::new(id)).pivot(egui::Align2::CENTER_BOTTOM).sense(egui::Sense::CLICK);
        area.fixed_pos(board.center_bottom() - egui::vec2(0.0, 10.0))
            .show(ctx, |ui| egui::Frame::popup(ui.style()).inner_margin(5).show(ui, contents));
    }
}

/// Leaves the space that centres a row of this width.
pub(super) fn centre_row(ui: &mut Ui, width: f32) {
    ui.add_space(((ui.available_width() - width) / 2.0).max(0.0).round());
}

/// Shows a panel's scrolling body, clear of its scroll bar.
pub(super) fn page(ui: &mut Ui, name: impl std::hash::Hash + std::fmt::Debug, contents: impl FnOnce(&mut Ui)) {
    focus::scrolling(ui, name, |ui| {
        ui.set_max_width(ui.available_width() - 6.0);
        contents(ui);
        ui.add_space(6.0);
    });
}
