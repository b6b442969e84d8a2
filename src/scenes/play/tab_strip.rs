//! The row of tabs, which is over the board whenever more than one is open.

use crate::{files::Tabs, scenes::prelude::*};

const GAP: f32 = 3.0;
/// The least and the most points that a tab is wide. Tabs that would be narrower go in a menu.
const WIDTHS: [f32; 2] = [76.0, 180.0];
const POINTS_A_LETTER: f32 = 7.6;

pub(super) fn show(ui: &mut Ui, shown: &UiState, tabs: &Tabs, actions: &mut Vec<Action>) {
    let names = tabs.names(&shown.history, &shown.boards.catalogue);
    let face = |name: &str, width: f32| text::cut_short(name, ((width - 8.0) / POINTS_A_LETTER) as usize);
    let tab = |(index, name): (usize, &String), width: f32| {
        let button =
            ActionButton::new(TabAction::ShowTab(index)).label(tr!("play-numbered-tab", number = index + 1, name));
        button.face(RichText::new(face(name, width)).size(13.0)).selected(index == tabs.front).width(width)
    };
    ui.spacing_mut().item_spacing.x = GAP;
    ui.spacing_mut().button_padding.x = 2.0;
    ui.horizontal(|ui| {
        let room = ui.available_width() - 2.0 * (control_height(ui) + GAP);
        let width = (room / names.len() as f32 - GAP).floor().min(WIDTHS[1]);
        if width >= WIDTHS[0] {
            names.iter().enumerate().for_each(|named| _ = tab(named, width).show(ui, actions));
        } else {
            let button = ActionButton::local(tr!("play-tabs")).with_caret(face(&names[tabs.front], room - 24.0));
            widgets::menu(&button.width(room).show_local(ui), |ui| {
                widgets::menu_items(ui, names.iter().enumerate().map(|named| tab(named, widgets::MENU_WIDTH)), actions);
            });
        }
        ActionButton::new(TabAction::NewTab).icon(icons::PLUS).show(ui, actions);
        ui.add_space((ui.available_width() - control_height(ui)).max(0.0));
        ActionButton::new(TabAction::CloseTab).icon(icons::X).show(ui, actions);
    });
}
