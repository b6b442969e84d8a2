//! The collapsible panel and its tabs.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::{Width, board_tab::BoardTab, cursor_form::CursorForm, view_tab, worlds_tab};
use crate::{
    action::Action,
    ui::{Shown, focus, widgets},
};

/// With this much height, the cursor's fields stay in sight under every tab.
const TALL: f32 = 480.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Worlds,
    Board,
    View,
    Cursor,
}

const TABS: [(&str, Tab); 4] =
    [("Worlds", Tab::Worlds), ("Board", Tab::Board), ("View", Tab::View), ("Cursor", Tab::Cursor)];

#[derive(Resource, Default)]
pub(super) struct SidePanel {
    closed: bool,
    width: Width,
    tab: Tab,
    board: BoardTab,
    cursor: CursorForm,
}

pub(super) fn open_or_close(mut actions: MessageReader<Action>, mut panel: ResMut<SidePanel>) {
    for action in actions.read() {
        match action {
            Action::TogglePanel => panel.closed ^= true,
            // Where the panel takes most of the room, it gets out of the way of what was chosen.
            Action::OpenWorld(_) | Action::ChooseStamp(_) if panel.width != Width::Wide => panel.closed = true,
            _ => {}
        }
    }
}

impl SidePanel {
    pub fn is_open(&self) -> bool {
        !self.closed
    }

    pub fn follow_width(&mut self, width: Width) {
        if width != self.width {
            (self.width, self.closed) = (width, width != Width::Wide);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shown: &Shown, actions: &mut Vec<Action>) {
        let is_tall = ui.available_height() >= TALL;
        if is_tall && self.tab == Tab::Cursor {
            self.tab = Tab::Worlds;
        }
        widgets::tabs(ui, &mut self.tab, &TABS[..if is_tall { 3 } else { 4 }]);
        if is_tall {
            let frame = egui::Frame::new().inner_margin(egui::Margin::symmetric(0, 6));
            let footer = egui::Panel::bottom("cursor").resizable(false).frame(frame);
            footer.show(ui, |ui| self.cursor.show(ui, shown, actions));
        }
        focus::scrolling(ui, TABS[self.tab as usize].0, |ui| {
            // Room for the scroll bar.
            ui.set_max_width(ui.available_width() - 6.0);
            match self.tab {
                Tab::Worlds => worlds_tab::show(ui, shown, actions),
                Tab::Board => self.board.show(ui, shown, actions),
                Tab::View => view_tab::show(ui, shown, actions),
                Tab::Cursor => self.cursor.show(ui, shown, actions),
            }
            ui.add_space(6.0);
        });
    }
}
