//! The collapsible panel and its tabs.

use bevy::prelude::Resource;
use bevy_egui::egui::vec2;

use super::board_tab::{BoardTab, FindRule};
use super::{study, view_tab, worlds_tab::WorldsTab};
use crate::scenes::parts::{CursorForm, PanelHead, page};
use crate::scenes::{builder::KeptWorlds, prelude::*};
use crate::study::Study;

/// With this much height, the cursor's fields stay in sight under every tab.
const TALL: f32 = 480.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Worlds,
    Board,
    Study,
    View,
    Cursor,
}

fn tabs() -> [(&'static str, Tab); 5] {
    [
        (tr!("play-tab-worlds"), Tab::Worlds),
        (tr!("play-tab-board"), Tab::Board),
        (tr!("play-tab-study"), Tab::Study),
        (tr!("play-tab-view"), Tab::View),
        (tr!("play-tab-cursor"), Tab::Cursor),
    ]
}

#[derive(Resource, Default)]
pub(crate) struct SidePanel {
    tab: Tab,
    worlds: WorldsTab,
    pub board: BoardTab,
    cursor: CursorForm,
    /// The footer's last height. The footer comes after the list, so that Tab reaches them in the order seen.
    footer_height: f32,
}

impl SidePanel {
    pub fn turn_to_study(&mut self) {
        self.tab = Tab::Study;
    }

    pub fn is_at_study(&self) -> bool {
        self.tab == Tab::Study
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        head: PanelHead,
        shown: &UiState,
        (kept, study, find_rule): (&KeptWorlds, &Study, FindRule),
        actions: &mut Vec<Action>,
    ) {
        let is_tall = ui.available_height() >= TALL;
        if is_tall && self.tab == Tab::Cursor {
            self.tab = Tab::Worlds;
        }
        head.tabs(ui, &mut self.tab, &tabs()[..if is_tall { 4 } else { 5 }]);
        let height = ui.available_height() - if is_tall { self.footer_height } else { 0.0 };
        ui.allocate_ui(vec2(ui.available_width(), height), |ui| {
            page(ui, self.tab as usize, |ui| match self.tab {
                Tab::Worlds => self.worlds.show(ui, shown, kept, actions),
                Tab::Study => study::show(ui, shown, study, actions),
                Tab::Board => self.board.show(ui, shown, find_rule, actions),
                Tab::View => view_tab::show(ui, shown, actions),
                Tab::Cursor => self.cursor.show(ui, shown, actions),
            });
        });
        if is_tall {
            let top = ui.cursor().top();
            ui.painter().hline(ui.max_rect().x_range(), top - 6.0, ui.visuals().window_stroke);
            self.cursor.show(ui, shown, actions);
            let height = ui.cursor().top() - top + 4.0;
            if std::mem::replace(&mut self.footer_height, height) != height {
                ui.ctx().request_repaint();
            }
        }
    }
}
