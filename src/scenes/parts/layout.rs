//! Shares the window out among a scene's bars, its panel and its board.

use bevy_egui::egui::{Context, Frame, Id, LayerId, Margin, Panel, UiBuilder};

use super::panel_head::{Corner, PanelHead};
use super::{PanelState, board_view, marks::Marks, rule_card, tool_rail, top_bar::TopBar};
use crate::{scenes::prelude::*, ui::WindowShape};

const PANEL_WIDTH: f32 = 316.0;
const LESSON_WIDTH: f32 = 360.0;
/// The space above and below the column of tools.
const RAIL_MARGIN: i8 = 8;
/// The shares of an upright phone's height that a low sheet and a high one leave to the board.
const BOARD_SHARES: [f32; 2] = [0.505, 0.25];
/// However little that leaves, a sheet has room for its first row and a few lines.
const LOWEST_SHEET: f32 = 140.0;

/// How much of a phone's screen a panel takes at first.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PanelSize {
    /// It leaves more than half to the board.
    Small,
    /// Like `Small`, but as a sheet it is at least this high.
    AtLeast(f32),
    /// It is a list or a form, and the board matters less for the moment.
    Large,
}

/// The window, from which a scene takes its bars and panels, and last of all the board.
pub(crate) struct Layout {
    ui: Ui,
    frame: Frame,
    pub shape: WindowShape,
    pub(super) top_bar: TopBar,
    pub(super) panel: PanelState,
    actions: Vec<Action>,
}

/// Returns the `Ui` that a scene's bars and board share out.
pub(crate) fn whole_window(ctx: &Context) -> Ui {
    Ui::new(ctx.clone(), "scene".into(), UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.viewport_rect()))
}

impl Layout {
    pub(super) fn new(ctx: &Context, shown: &UiState, top_bar: TopBar, panel: PanelState) -> Self {
        let (ui, frame) = (whole_window(ctx), Frame::new().fill(shown.palette().panel));
        let panel = PanelState { shows_card: false, ..panel };
        Self { ui, frame, shape: panel.shape, top_bar, panel, actions: Vec::new() }
    }

    pub fn ctx(&self) -> &Context {
        self.ui.ctx()
    }

    /// Returns the list of Actions, for widgets that are shown outside the bars and panels.
    pub fn actions(&mut self) -> &mut Vec<Action> {
        &mut self.actions
    }

    /// Returns whether the panel is open on a phone, where it takes the place of the tools and the transport.
    pub fn is_panel_in_front(&self) -> bool {
        self.shape.is_phone() && self.top_bar.panel_is_open == Some(true)
    }

    pub fn bottom_bar(&mut self, contents: impl FnOnce(&mut Ui, &mut Vec<Action>)) {
        self.bar("bottom bar", Panel::bottom(Id::new(("bottom bar", self.top_bar.scene))), [10, 8], contents);
    }

    /// Shows the tools beside the board. A phone has them among its own bars.
    pub fn tools(&mut self, shown: &UiState) {
        let has_more = self.top_bar.scene == Scene::Play;
        if self.ui.available_height() < tool_rail::least_column_height(&self.ui) + 2.0 * f32::from(RAIL_MARGIN) {
            self.bar("tool block", Panel::left("tool block").exact_size(100.0), [4, 4], |ui, actions| {
                tool_rail::block(ui, shown, has_more, actions)
            });
        } else {
            self.bar("tool rail", Panel::left("tool rail").exact_size(68.0), [6, RAIL_MARGIN], |ui, actions| {
                tool_rail::column(ui, shown, has_more, actions)
            });
        }
    }

    /// Shows the panel that can be put away.
    pub fn panel(&mut self, size: PanelSize, contents: impl FnOnce(&mut Ui, PanelHead, &mut Vec<Action>)) {
        let is_halved = self.shape == WindowShape::Sideways && size != PanelSize::Large;
        let half = (self.ui.available_width() / 2.0).round().max(280.0);
        if !self.panel.closed {
            self.side(if is_halved { half.min(PANEL_WIDTH) } else { PANEL_WIDTH }, size, contents);
        }
    }

    /// Shows a panel that is always there. A phone has [its own](Self::phone_lesson).
    pub fn lesson(&mut self, contents: impl FnOnce(&mut Ui, PanelHead, &mut Vec<Action>)) {
        let width = LESSON_WIDTH.min(self.ui.available_width() / 2.0).round();
        let is_roomy = self.ui.available_height() >= 480.0;
        self.side(width, PanelSize::Small, |ui, head, actions| {
            if is_roomy {
                ui.spacing_mut().item_spacing.y = 9.0;
                ui.spacing_mut().extra_text_line_spacing = 2.0;
            }
            contents(ui, head, actions);
        });
    }

    /// Shows a page that takes all the room that is left, so that the board has none.
    pub fn whole_page(&mut self, contents: impl FnOnce(&mut Ui, &mut Vec<Action>)) {
        self.bar("panel", Panel::top("whole page").exact_size(self.ui.available_height()), [12, 6], contents);
    }

    /// Shows a bar above the board that takes the place of a lesson's panel.
    pub fn banner(&mut self, contents: impl FnOnce(&mut Ui, &mut Vec<Action>)) {
        self.bar("banner", Panel::top("banner"), [12, 6], contents);
    }

    /// Shows the rule card beside the board, if the player keeps it out or the problem `suggests` it.
    ///
    /// On a small screen a scene that `has_page` for a lesson leaves no room. This then returns true, and the lesson
    /// shows the card on that page.
    pub fn rule_card(&mut self, shown: &UiState, rule: &Automaton, suggests: bool, has_page: bool) -> bool {
        self.panel.shows_card = shown.settings.keeps_rule_card || suggests && !self.panel.is_card_dismissed;
        let is_tall = self.ui.available_height() >= rule_card::COLUMN_HEIGHT;
        if !self.panel.shows_card {
            return false;
        } else if self.shape == WindowShape::Wide && is_tall {
            let place = Panel::left("rule card").exact_size(rule_card::COLUMN_WIDTH);
            self.bar("rule card", place, [8, 6], |ui, actions| rule_card::column(ui, shown, rule, actions));
        } else if has_page {
            return true;
        } else {
            self.strip("rule strip", true, |ui, actions| rule_card::row(ui, shown, rule, actions));
        }
        false
    }

    /// Shows a low bar just above or below the board, unless the panel leaves no room for it.
    pub fn strip(&mut self, name: &'static str, is_above: bool, contents: impl FnOnce(&mut Ui, &mut Vec<Action>)) {
        if !self.is_panel_in_front() {
            let margins = if self.shape.is_phone() { [6, 2] } else { [6, 4] };
            self.bar(name, if is_above { Panel::top(name) } else { Panel::bottom(name) }, margins, contents);
        }
    }

    pub fn board(&mut self, shown: &UiState, overlay: impl FnOnce(&Marks)) {
        board_view::show(&mut self.ui, shown, &mut self.actions, overlay);
    }

    /// Shows a panel at the right, or on an upright phone as a sheet that the player can raise and lower.
    pub(super) fn side(
        &mut self,
        width: f32,
        size: PanelSize,
        contents: impl FnOnce(&mut Ui, PanelHead, &mut Vec<Action>),
    ) {
        let (starts_high, mut is_pressed) = (size == PanelSize::Large, false);
        let is_moved = self.panel.sheet_moved_from == Some(starts_high);
        let is_high = starts_high != is_moved;
        let column = Panel::right("panel").exact_size(width);
        let (place, margins, corner) = match self.shape {
            WindowShape::Upright => {
                let sheet = Panel::bottom("sheet").exact_size(self.sheet_height(size, is_high));
                (sheet, [10, 4], Some(if is_high { Corner::Lower } else { Corner::Raise }))
            }
            WindowShape::Sideways => (column, [8, 4], self.is_panel_in_front().then_some(Corner::Hide)),
            WindowShape::Medium | WindowShape::Wide => (column, [12, 6], None),
        };
        self.bar("panel", place, margins, |ui, actions| {
            contents(ui, PanelHead { corner, is_pressed: &mut is_pressed }, actions)
        });
        if is_pressed && corner == Some(Corner::Hide) {
            self.actions.push(WindowAction::TogglePanel.into());
        } else if is_pressed {
            self.panel.sheet_moved_from = (!is_moved).then_some(starts_high);
            self.ctx().request_repaint();
        }
    }

    fn sheet_height(&self, size: PanelSize, is_high: bool) -> f32 {
        let (room, window) = (self.ui.available_height(), self.ctx().viewport_rect().height());
        let [low, high] = BOARD_SHARES.map(|share| (room - share * window).floor());
        let least = if let PanelSize::AtLeast(height) = size { height } else { LOWEST_SHEET };
        if is_high { high.max(LOWEST_SHEET) } else { low.max(least.min(high)).max(LOWEST_SHEET) }
    }

    /// Shows a bar. The name keeps its widgets' ids, and so the focus, when another bar comes or goes.
    pub(super) fn bar(
        &mut self,
        name: &str,
        place: Panel,
        [x, y]: [i8; 2],
        contents: impl FnOnce(&mut Ui, &mut Vec<Action>),
    ) {
        let place = place.resizable(false).frame(self.frame.inner_margin(Margin::symmetric(x, y)));
        let scope = UiBuilder::new().id(Id::new(("contents", name, self.top_bar.scene)));
        place.show(&mut self.ui, |ui| ui.scope_builder(scope, |ui| contents(ui, &mut self.actions)));
    }
}
