//! The builder's panel.

use bevy_egui::egui::{Sense, WidgetInfo, WidgetType, vec2};
use vivarium_analysis::named_world;
use vivarium_session::records::{Deleted, Design};

use super::{KeptWorlds, designs_tab::DesignsTab};
use crate::scenes::parts::{CursorForm, PanelHead, SizeForm, page};
use crate::scenes::prelude::*;
use crate::ui::{repeatable, slider};
use crate::{editing::USUAL_PERCENT, platform::fresh_seed};

const STAMPS_A_ROW: usize = 5;
/// The library's worlds that are small and well known enough to design with.
#[rustfmt::skip]
pub(in crate::scenes) const SIMPLE_STAMPS: [&str; 15] = [
    "Block", "Beehive", "Eater", "Blinker", "Toad", "Beacon", "Pulsar", "Pentadecathlon", "Glider",
    "Lightweight spaceship", "Middleweight spaceship", "Heavyweight spaceship", "Gosper glider gun", "R-pentomino", "Acorn",
];

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Design,
    Keep,
    Random,
}

#[derive(Default)]
pub(super) struct SidePanel {
    tab: Tab,
    size: SizeForm,
    cursor: CursorForm,
    designs: DesignsTab,
    random: RandomForm,
}

impl SidePanel {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        head: PanelHead,
        shown: &UiState,
        (kept, discarded): (&KeptWorlds, Option<&Deleted<Design>>),
        actions: &mut Vec<Action>,
    ) {
        head.tabs(
            ui,
            &mut self.tab,
            &[
                (tr!("builder-tab-design"), Tab::Design),
                (tr!("builder-tab-keep"), Tab::Keep),
                (tr!("builder-tab-random"), Tab::Random),
            ],
        );
        page(ui, ("builder", self.tab as usize), |ui| match self.tab {
            Tab::Design => {
                ui.add_space(4.0);
                ui.label(text::quiet(tr!("builder-advice")));
                let challenge = ActionButton::new(SceneAction::GoTo(Scene::Editor)).with_icon(icons::PUZZLE_PIECE);
                challenge.width(ui.available_width()).show(ui, actions);
                stamps(ui, shown, kept, actions);
                self.size.show(ui, shown, Design::LONGEST_SIDE, actions);
                section(ui, tr!("builder-cursor"));
                self.cursor.show(ui, shown, actions);
            }
            Tab::Keep => self.designs.show(ui, shown, kept, discarded, actions),
            Tab::Random => self.random.show(ui, shown, actions),
        });
    }
}

pub(in crate::scenes) fn stamps(ui: &mut Ui, shown: &UiState, kept: &KeptWorlds, actions: &mut Vec<Action>) {
    section(ui, tr!("builder-stamps"));
    let mut worlds = Vec::from_iter(SIMPLE_STAMPS.into_iter().filter_map(named_world).cloned());
    worlds.extend_from_slice(kept);
    let width = share_of_row(ui, STAMPS_A_ROW);
    for row in worlds.chunks(STAMPS_A_ROW) {
        ui.horizontal(|ui| {
            for world in row {
                let in_hand = shown.tools.has_stamp_of(world);
                let (rect, response) = ui.allocate_exact_size(vec2(width, 44.0), Sense::click());
                response.widget_info(|| {
                    WidgetInfo::selected(WidgetType::Button, true, in_hand, tr!("builder-stamp", name = world.title()))
                });
                thumbnail::paint(&ui.painter_at(rect), rect, &world.stamp(), shown.palette());
                let edge = if response.hovered() { shown.palette().quiet_text } else { shown.palette().rule };
                ui.painter().rect_stroke(rect, 6.0, (1.0, edge), egui::StrokeKind::Inside);
                widgets::mark_if_selected(ui, &response, in_hand);
                widgets::send_on_click(
                    response.on_hover_text(world.title()),
                    BoardAction::ChooseStamp(world.clone()),
                    actions,
                );
            }
        });
    }
}

struct RandomForm {
    percent: f64,
    seed: Field,
    /// The seed that the field shows until the player types another.
    offered: u64,
}

impl Default for RandomForm {
    fn default() -> Self {
        Self { percent: USUAL_PERCENT, seed: Field::default(), offered: fresh_seed() }
    }
}

impl RandomForm {
    fn show(&mut self, ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
        section(ui, tr!("builder-random"));
        ui.label(text::quiet(tr!("builder-random-advice")));
        slider::percent(ui, tr!("builder-percent"), &mut self.percent);
        let half = share_of_row(ui, 2);
        ui.horizontal_top(|ui| {
            let field = self.seed.show(ui, tr!("builder-seed"), self.offered, half);
            let button = widgets::beside(ui, &field, |ui| {
                ui.add_sized(field.rect.size(), egui::Button::new(tr!("builder-new-seed")))
            });
            repeatable::allow(&button);
            if button.clicked() {
                self.offered = fresh_seed();
            }
        });
        let typed = self.seed.whole_number(0..=u64::MAX);
        let load = BoardAction::LoadRandomWorld { percent: self.percent, seed: typed.clone().unwrap_or_default() };
        let button = ActionButton::new(load.clone()).label(tr!("builder-load-random")).primary("", shown.palette());
        button.width(ui.available_width()).enabled(typed.is_ok()).show(ui, actions);
        match typed {
            Ok(_) if self.seed.is_submitted() => actions.push(load.into()),
            Ok(_) => {}
            Err(message) => self.seed.refuse(ui, &message),
        }
    }
}
