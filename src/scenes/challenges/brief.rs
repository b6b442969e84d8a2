//! Shows what stays in sight above a challenge's page: its goal, and the stamps to reach it with.

use std::sync::Arc;

use bevy_egui::egui::{FontId, Label, Layout, Sense, Sides, Vec2, WidgetInfo, WidgetType, text::LayoutJob, vec2};
use vivarium_analysis::NamedWorld;
use vivarium_learn::AnswerKind;
use vivarium_session::records::Progress;

use super::{attempt::Attempt, lesson};
use crate::scenes::parts::{Control, PanelHead, tool_rail};
use crate::scenes::prelude::*;
use crate::ui::WindowShape;
use crate::ui::widgets::{FINGER_TARGET, TILE_HEIGHT, Tile};

/// A teacher's goal can be longer than this. It is then cut short here, and given whole on the page.
const MOST_LINES: usize = 6;
/// The most of the panel's height that the stamps' buttons take before they scroll.
const STAMPS_SHARE: f32 = 0.4;
const WIDEST_STAMP: f32 = 96.0;
const POINTS_A_LETTER: f32 = 5.4;

pub(super) fn has_stamps(attempt: &Attempt) -> bool {
    !attempt.stamps.is_empty() && !attempt.challenge().fire
}

/// Returns about how much of a sheet's height the goal and the stamps take on a small phone, with their margins.
pub(super) fn height_in_sheet(attempt: &Attempt) -> f32 {
    let challenge = attempt.challenge();
    let letters_a_line = if challenge.goal_picture().is_some() { 36 } else { 42 };
    let lines = challenge.goal.chars().count().div_ceil(letters_a_line).min(MOST_LINES);
    let stamps = if has_stamps(attempt) { TILE_HEIGHT + 4.0 } else { 0.0 };
    (16.0 * lines as f32).max(FINGER_TARGET) + stamps + 17.0
}

/// Shows the goal and the stamps, and returns whether the goal had to be cut short.
pub(super) fn show(
    ui: &mut Ui,
    head: PanelHead,
    shown: &UiState,
    (attempt, progress): (&Attempt, &Progress),
    actions: &mut Vec<Action>,
) -> bool {
    let (is_phone, mut is_cut) = (WindowShape::of(ui.ctx()).is_phone(), false);
    if !is_phone {
        Sides::new().height(control_height(ui)).shrink_left().wrap().show(
            ui,
            |ui| ui.add(Label::new(text::quiet(lesson::place(attempt)))),
            |ui| lesson::way_out(attempt).show(ui, actions),
        );
        ui.heading(&attempt.challenge().title);
    }
    head.show(ui, |ui| is_cut = goal(ui, shown, attempt, is_phone));
    if is_phone && has_stamps(attempt) {
        stamp_row(ui, shown, &attempt.stamps, actions);
    } else if !is_phone && attempt.kind() == AnswerKind::Build && !attempt.challenge().fire {
        stamp_buttons(ui, shown, (attempt, progress), actions);
    }
    ui.add(egui::Separator::default().spacing(1.0));
    is_cut
}

/// Shows the goal, beside the shape that it asks for. Returns whether it is cut short.
fn goal(ui: &mut Ui, shown: &UiState, attempt: &Attempt, is_phone: bool) -> bool {
    let challenge = attempt.challenge();
    let (size, side) = if is_phone { (13.0, 44.0) } else { (14.0, 72.0) };
    let row = ui.horizontal_top(|ui| {
        if let Some(picture) = challenge.goal_picture() {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, tr!("course-shape")));
            thumbnail::paint_grid(ui.painter(), rect, &picture, &challenge.rule, shown.palette());
        }
        let font = FontId::new(size, text::strong_family());
        let mut job = LayoutJob::simple(challenge.goal.clone(), font, shown.palette().accent, ui.available_width());
        job.wrap.max_rows = MOST_LINES;
        let words = ui.painter().layout_job(job);
        ui.add(Label::new(words.clone()).show_tooltip_when_elided(false));
        words.elided
    });
    row.inner
}

/// Returns a button for each part that has yet to be earned, which leads to its challenge.
pub(super) fn ways_to_earn_parts(attempt: &Attempt, progress: &Progress) -> Vec<ActionButton> {
    let pack = &attempt.pack;
    let sources = attempt.challenge().parts.iter().filter_map(|id| pack.challenge(id));
    let unsolved = sources.filter(|source| progress.solution(pack, source).is_none() && attempt.trial_of.is_none());
    let ways = unsolved.filter_map(|source| {
        let label = tr!("course-earn-part", name = source.part.as_ref()?);
        let way = ActionButton::new(ChallengeAction::FindChallenge { pack: pack.id.clone(), id: source.id.clone() });
        Some(way.label(label).with_icon(icons::LOCK_SIMPLE))
    });
    ways.collect()
}

fn stamp_control(world: &Arc<NamedWorld>, shown: &UiState) -> Control {
    let control = Control::new(BoardAction::ChooseStamp(world.clone()), icons::STAMP);
    control.label(world.title()).chosen(shown.tools.has_stamp_of(world))
}

fn draw_control(shown: &UiState) -> Control {
    let draw = Control::new(BoardAction::ChooseTool(Tool::Toggle), icons::PENCIL_SIMPLE);
    draw.label(tr!("course-draw-cells")).caption(tr!("part-tile-draw")).chosen(shown.tools.tool == Tool::Toggle)
}

/// Offers the stamps, where there is a choice, and the way to any part that has yet to be earned.
fn stamp_buttons(ui: &mut Ui, shown: &UiState, (attempt, progress): (&Attempt, &Progress), actions: &mut Vec<Action>) {
    // A circuit's star takes single cells, so there even one stamp leaves a choice.
    let challenge = attempt.challenge();
    if attempt.stamps.len() <= usize::from(challenge.cases().is_empty()) && challenge.parts.is_empty() {
        return;
    }
    let stamps = attempt.stamps.iter().map(|world| stamp_control(world, shown).into_item());
    let buttons = stamps.chain(ways_to_earn_parts(attempt, progress)).chain([draw_control(shown).into_item()]);
    focus::scrolling_within(ui, "stamps", (STAMPS_SHARE * ui.available_height()).round(), |ui| {
        ui.horizontal_wrapped(|ui| buttons.for_each(|button| _ = button.show(ui, actions)));
    });
}

/// Shows a phone's one row of stamps and tools. Stamps that do not all fit share a menu, and so do the rarer tools.
fn stamp_row(ui: &mut Ui, shown: &UiState, stamps: &[Arc<NamedWorld>], actions: &mut Vec<Action>) {
    let (room, size) = (ui.available_width(), vec2(FINGER_TARGET, TILE_HEIGHT));
    // Drawing, rotating and the menu always have a place.
    let places = ((room / size.x) as usize).saturating_sub(3).max(1);
    let count = if stamps.len() <= places { stamps.len() } else { 1 };
    let mut beside = Vec::from(tool_rail::stamp_controls());
    let mut in_menu = beside.split_off(if places >= count + 3 { 3 } else { 1 });
    beside.insert(0, draw_control(shown));
    in_menu.extend(tool_rail::controls_of(&[Tool::Paint, Tool::Erase, Tool::Pan], shown));
    in_menu.extend(tool_rail::zoom_controls());
    let others = (beside.len() + 1) as f32;
    let wide = vec2(((room - others * size.x) / count as f32).floor().min(WIDEST_STAMP), size.y);
    let size = vec2(((room - count as f32 * wide.x) / others).floor(), size.y);
    let caption = |world: &NamedWorld| text::cut_short(world.title(), (wide.x / POINTS_A_LETTER) as usize);
    ui.with_layout(Layout::left_to_right(egui::Align::Min), |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        if count == stamps.len() {
            for world in stamps {
                stamp_control(world, shown).caption(caption(world)).show_tile(ui, shown, wide, actions);
            }
        } else {
            let in_hand = stamps.iter().find(|world| shown.tools.has_stamp_of(world));
            let name = in_hand.map_or(label_of(BoardAction::ChooseTool(Tool::Stamp)).into(), |world| caption(world));
            let icon = format!("{}{}", icons::STAMP, icons::CARET_DOWN);
            let tile = Tile::new([tr!("part-choose-stamp"), &icon, &name]).chosen(in_hand.is_some());
            widgets::long_menu(&tile.show(ui, shown.palette(), wide), |ui| {
                widgets::menu_items(ui, stamps.iter().map(|world| stamp_control(world, shown).into_item()), actions);
            });
        }
        beside.into_iter().for_each(|control| control.show_tile(ui, shown, size, actions));
        let more = Tile::new([tr!("part-more-tools"), icons::DOTS_THREE, tr!("part-more")]);
        widgets::long_menu(&more.show(ui, shown.palette(), size), |ui| {
            widgets::menu_items(ui, in_menu.into_iter().map(Control::into_item), actions);
        });
    });
}
