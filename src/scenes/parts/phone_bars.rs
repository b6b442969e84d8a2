//! A phone's bars: rows above and below the board when it is upright, and columns beside it when it is on its side.

use bevy_egui::egui::{Align2, FontId, Frame, Id, Panel, TextStyle, Vec2, vec2};

use super::{Control, Layout, PanelHead, PanelSize, float, status, tool_rail, transport};
use crate::scenes::prelude::*;
use crate::ui::WindowShape;
use crate::ui::widgets::{FINGER_TARGET, TILE_HEIGHT, TileLook};

const GAP: f32 = 3.0;
/// The tiles in a column. So many fit the lowest phones at a finger's size.
const ROWS: usize = 6;
const TILE_WIDTH: f32 = 50.0;
const TALLEST_TILE: f32 = 56.0;
/// A tile's icon and caption need this height, however small a mouse lets other controls be.
const LOWEST_TILE: f32 = 38.0;
/// The least width of the main button, which holds the longest of its names.
const MAIN_WIDTH: f32 = 160.0;
/// A lesson beside the board has this share of the width, within these limits.
const LESSON_SHARE: f32 = 0.4;
const LESSON_WIDTHS: [f32; 2] = [226.0, 340.0];
const LARGE_LESSON_WIDTH: f32 = 330.0;

/// What differs between the bars of the scenes in which the player makes something.
pub(crate) struct MakingBars {
    pub can_step: bool,
    pub clear: Control,
    /// The button that finishes the work. Play has none, and has the speed and more ways to start over instead.
    pub main: Option<Control>,
}

/// What differs between the bars of the lessons.
pub(crate) struct LessonBars<'a> {
    /// The way to the map, or back to the editor.
    pub way_out: Option<Control>,
    /// At most three, which come before the hint, or stand in the column at the left.
    pub controls: Vec<Control>,
    pub hint: Control,
    pub figures: &'a [(&'a str, String)],
    pub size: PanelSize,
}

impl Layout {
    /// Shows the top bar, the tools, the transport, the panel and `status`, which is always under the board.
    pub fn phone_bars(
        &mut self,
        shown: &UiState,
        bars: MakingBars,
        status: impl FnOnce(&mut Ui),
        panel: impl FnOnce(&mut Ui, PanelHead, &mut Vec<Action>),
    ) {
        let (is_play, is_upright) = (bars.main.is_none(), self.shape == WindowShape::Upright);
        let (ctx, top_bar) = (self.ctx().clone(), self.top_bar.clone());
        let size = if is_play { PanelSize::Large } else { PanelSize::Small };
        if is_upright {
            self.top_row(shown, None);
        }
        match (self.is_panel_in_front(), is_upright) {
            (true, true) => {
                self.status_strip(status);
                self.panel(size, panel);
            }
            (true, false) => {
                self.panel(size, panel);
                self.status_strip(status);
            }
            (false, true) => self.making_rows(shown, bars, status),
            (false, false) => {
                self.making_columns(shown, bars);
                self.status_strip(status);
            }
        }
        if !self.is_panel_in_front() {
            top_bar.float_invitation(&ctx, shown, self.actions());
        } else if is_play {
            // The Study and View tabs are about a board that runs.
            let [_, run, _] = transport::stepping_controls(shown);
            float(&ctx, "run", shown.view.area().rect, Align2::RIGHT_TOP, |ui| {
                run.show_tile(ui, shown, vec2(TILE_WIDTH, TILE_HEIGHT), self.actions())
            });
        }
    }

    /// Shows a lesson with its bars. `main` shows the main button, at a given width.
    pub fn phone_lesson(
        &mut self,
        shown: &UiState,
        LessonBars { way_out, mut controls, hint, figures, size }: LessonBars,
        main: impl FnOnce(&mut Ui, f32, &mut Vec<Action>),
        contents: impl FnOnce(&mut Ui, PanelHead, &mut Vec<Action>),
    ) {
        let is_upright = self.shape == WindowShape::Upright;
        self.phone_navigation(shown, way_out, if is_upright { Vec::new() } else { std::mem::take(&mut controls) });
        let foot = |ui: &mut Ui, actions: &mut Vec<Action>| {
            controls.push(hint);
            row_with_main(ui, shown, controls, actions, main);
            status::show_line(ui, shown, figures);
        };
        let compact = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.style_mut().text_styles.insert(TextStyle::Heading, FontId::new(16.0, text::strong_family()));
        };
        if is_upright {
            self.bottom_row(foot);
            return self.side(0.0, size, |ui, head, actions| {
                compact(ui);
                contents(ui, head, actions);
            });
        }
        let least = if size == PanelSize::Large { LARGE_LESSON_WIDTH } else { LESSON_WIDTHS[0] };
        let width = (LESSON_SHARE * self.ctx().viewport_rect().width()).floor().clamp(least, LESSON_WIDTHS[1]);
        self.side(width, size, |ui, head, actions| {
            let place = Panel::bottom("lesson foot").resizable(false).frame(Frame::NONE).show_separator_line(false);
            place.exact_size(2.0 * GAP + TILE_HEIGHT + status::LINE_HEIGHT).show(ui, |ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(GAP);
                ui.add_space(GAP);
                foot(ui, actions);
            });
            compact(ui);
            contents(ui, head, actions);
        });
    }

    /// Shows the top bar, or on a phone that is on its side the column that takes its place and ends in `controls`.
    pub fn phone_navigation(&mut self, shown: &UiState, way_out: Option<Control>, controls: Vec<Control>) {
        if self.shape == WindowShape::Upright {
            return self.top_row(shown, way_out);
        }
        let bar = self.top_bar.clone();
        let (in_column, in_menu) = bar.commands(shown, way_out, ROWS.saturating_sub(2 + controls.len()));
        self.column("navigation", Panel::left("navigation"), FINGER_TARGET, |ui, size, spare, actions| {
            bar.menu_tile(ui, shown, size, in_menu, actions);
            let upper = Vec::from_iter([bar.counter_tile()].into_iter().chain(in_column));
            let unused = ROWS.saturating_sub(1 + upper.len() + controls.len()) as f32;
            upper.into_iter().for_each(|control| control.show_tile(ui, shown, size, actions));
            ui.add_space(spare + unused * (size.y + GAP));
            controls.into_iter().for_each(|control| control.show_tile(ui, shown, size, actions));
        });
    }

    fn top_row(&mut self, shown: &UiState, way_out: Option<Control>) {
        let bar = self.top_bar.clone();
        let margin = if Devices::of(self.ctx()).has_touch { 2 } else { 7 };
        self.bar("top bar", Panel::top("top bar"), [8, margin], |ui, actions| {
            bar.show_upright(ui, shown, way_out, actions)
        });
    }

    fn bottom_row(&mut self, contents: impl FnOnce(&mut Ui, &mut Vec<Action>)) {
        self.bar("bottom bar", Panel::bottom(Id::new(("bottom row", self.top_bar.scene))), [4, 3], |ui, actions| {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP);
            contents(ui, actions);
        });
    }

    fn status_strip(&mut self, status: impl FnOnce(&mut Ui)) {
        self.bar("status", Panel::bottom(Id::new(("status", self.top_bar.scene))), [4, 2], |ui, _| status(ui));
    }

    fn making_rows(&mut self, shown: &UiState, bars: MakingBars, status: impl FnOnce(&mut Ui)) {
        let has_more = bars.main.is_none();
        let [back, run, step] = transport::stepping_controls(shown).map(|it| it.enabled(bars.can_step));
        self.bottom_row(|ui, actions| {
            if let Some(main) = bars.main {
                row_with_main(ui, shown, vec![back, run, step, bars.clear], actions, |ui, width, actions| {
                    main.look(TileLook::Primary).show_tile(ui, shown, vec2(width, TILE_HEIGHT), actions)
                });
            } else {
                // Run is half as wide again as the six others.
                let size = vec2(((ui.available_width() - 6.0 * GAP) / 7.5).floor(), TILE_HEIGHT);
                let wide = vec2(ui.available_width() - 6.0 * (size.x + GAP), size.y);
                let [recall, random] = transport::starting_controls(shown);
                ui.horizontal(|ui| {
                    back.show_tile(ui, shown, size, actions);
                    run.show_tile(ui, shown, wide, actions);
                    for control in [step, recall, bars.clear, random] {
                        control.show_tile(ui, shown, size, actions);
                    }
                    transport::speed_tile(ui, shown, size, Vec::new(), actions);
                });
            }
            status(ui);
        });
        self.bar("tool row", Panel::bottom("tool row"), [4, 2], |ui, actions| {
            tool_rail::row(ui, shown, has_more, actions)
        });
    }

    /// Shows the tools at the left, and at the right a block of two columns that has the main button under the thumb.
    fn making_columns(&mut self, shown: &UiState, bars: MakingBars) {
        let (bar, has_more) = (self.top_bar.clone(), bars.main.is_none());
        let (undo_and_panel, in_menu) = bar.commands(shown, None, 2);
        self.column("tool column", Panel::left("tool column"), TILE_WIDTH, |ui, size, spare, actions| {
            bar.menu_tile(ui, shown, size, in_menu, actions);
            ui.add_space(spare);
            tool_rail::tools(ui, shown, has_more.then_some(ROWS - 1), size, actions);
        });
        let [back, run, step] = transport::stepping_controls(shown).map(|it| it.enabled(bars.can_step));
        let [first, second, third] = tool_rail::helpers(shown);
        let mut upper = vec![bar.counter_tile(), first, second, third];
        for (control, place) in undo_and_panel.into_iter().zip([4, 1]) {
            upper.insert(place, control);
        }
        self.column("transport", Panel::right("transport"), 2.0 * TILE_WIDTH + GAP, |ui, wide, spare, actions| {
            let size = vec2(TILE_WIDTH, wide.y);
            let pair = |ui: &mut Ui, pair: &[Control], actions: &mut Vec<Action>| {
                ui.horizontal(|ui| pair.iter().for_each(|it| it.clone().show_tile(ui, shown, size, actions)));
            };
            upper.chunks(2).for_each(|row| pair(ui, row, actions));
            ui.add_space(spare);
            if has_more {
                ui.horizontal(|ui| {
                    bars.clear.show_tile(ui, shown, size, actions);
                    transport::speed_tile(ui, shown, size, transport::starting_controls(shown).into(), actions);
                });
            } else {
                pair(ui, &[bars.clear, run.clone()], actions);
            }
            pair(ui, &[back, step], actions);
            bars.main.unwrap_or(run).look(TileLook::Primary).show_tile(ui, shown, wide, actions);
        });
    }

    /// Shows a column of tiles, which scrolls if it has to. `contents` gets a row's size, and the height left over.
    fn column(
        &mut self,
        name: &str,
        place: Panel,
        width: f32,
        contents: impl FnOnce(&mut Ui, Vec2, f32, &mut Vec<Action>),
    ) {
        self.bar(name, place.exact_size(width + 2.0 * GAP + 1.0), [GAP as i8; 2], |ui, actions| {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP);
            let room = ui.available_height() - (ROWS - 1) as f32 * GAP;
            let height = (room / ROWS as f32).floor().clamp(control_height(ui).max(LOWEST_TILE), TALLEST_TILE);
            let (size, spare) = (vec2(width, height), room - ROWS as f32 * height);
            if spare < 0.0 {
                focus::scrolling(ui, name, |ui| contents(ui, size, 0.0, actions));
            } else {
                contents(ui, size, spare, actions);
            }
        });
    }
}

/// Shows some tiles, and after them the main button, which gets the rest of the width.
fn row_with_main(
    ui: &mut Ui,
    shown: &UiState,
    controls: Vec<Control>,
    actions: &mut Vec<Action>,
    main: impl FnOnce(&mut Ui, f32, &mut Vec<Action>),
) {
    let each = (ui.available_width() - MAIN_WIDTH) / controls.len() as f32 - GAP;
    let size = vec2(each.floor().clamp(FINGER_TARGET, 64.0), TILE_HEIGHT);
    ui.horizontal(|ui| {
        controls.into_iter().for_each(|control| control.show_tile(ui, shown, size, actions));
        ui.spacing_mut().button_padding.x = 2.0;
        // The main button keeps its id, and so the focus, as the tiles come and go.
        let scope = egui::UiBuilder::new().id(Id::new("main button"));
        ui.scope_builder(scope, |ui| main(ui, ui.available_width(), actions));
    });
}
