//! The chapter map: every chapter's progress and stars, what to play next, the daily puzzle, and teachers' packs.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align2, FontId, Sense, Stroke, WidgetInfo, WidgetType, vec2};
use vivarium_learn::{Challenge, Chapter, Pack};
use vivarium_session::records::Progress;

use super::{Course, course::suggestion, pack_forms::PackForms};
use crate::scenes::{parts::page, prelude::*};
use crate::{platform, profiles::CurrentProfile};

const LARGEST: egui::Vec2 = vec2(940.0, 900.0);
/// From this width, things stand side by side.
const TWO_COLUMNS: f32 = 560.0;
const THUMBNAIL: f32 = 56.0;
const BETWEEN_STOPS: f32 = 10.0;

/// How many of some challenges have been solved, and how many of their stars have been earned.
#[derive(Default)]
struct Tally {
    solved: usize,
    count: usize,
    stars: usize,
    most_stars: usize,
}

impl Tally {
    fn of<'a>(challenges: impl Iterator<Item = &'a Challenge>, pack: &Pack, progress: &Progress) -> Self {
        let mut tally = Self::default();
        for challenge in challenges {
            let answer = progress.solution(pack, challenge);
            tally.solved += usize::from(answer.is_some());
            tally.count += 1;
            tally.stars += usize::from(answer.is_some_and(|answer| challenge.matches_best(answer)));
            tally.most_stars += usize::from(challenge.best_known().is_some());
        }
        tally
    }

    fn words(&self) -> String {
        let Self { solved, count, stars, most_stars: most } = *self;
        if most > 0 {
            tr!("course-tally-stars", solved, count, stars, most)
        } else {
            tr!("course-tally", solved, count)
        }
    }
}

/// One pack as the map shows it.
struct PackView<'a> {
    number: usize,
    pack: &'a Arc<Pack>,
    progress: &'a Progress,
    /// The challenge that is open, and the one to play next.
    current: Option<usize>,
    suggested: Option<usize>,
}

pub(super) fn show_map(
    mut contexts: EguiContexts,
    (shown, course, progress): (UiState, Res<Course>, Res<Saved<Progress>>),
    (mut forms, profile): (Local<PackForms>, Res<CurrentProfile>),
    mut writer: MessageWriter<Action>,
) -> Result {
    // The newest pack comes first, since whoever opened it has come for that.
    let views = Vec::from_iter(course.packs.iter().enumerate().rev().map(|(number, pack)| {
        let current = course.attempt.as_ref().filter(|it| Arc::ptr_eq(&it.pack, pack)).map(|it| it.index);
        PackView { number, pack, progress: &progress, current, suggested: suggestion(pack, &progress) }
    }));
    let mut actions = Vec::new();
    let frame = FixedDialog::new("map", tr!("course-map-title"), LARGEST);
    frame.show(contexts.ctx_mut()?, &mut actions, |ui, actions| {
        page(ui, "map", |ui| {
            let unfinished = || views.iter().filter(|view| view.suggested.is_some());
            let leading = unfinished().find(|view| view.current.is_some()).or(unfinished().next());
            ways_on(ui, &shown, leading, &progress, actions);
            for view in &views {
                view.show(ui, &shown, views.len() > 1, actions);
                forms.show_under(ui, &shown, (view.number, view.pack), (&progress, profile.name()), actions);
            }
            forms.show_opening(ui, actions);
        });
    });
    writer.write_batch(actions);
    Ok(())
}

/// Shows the challenge to play next, and the daily puzzle.
fn ways_on(ui: &mut Ui, shown: &UiState, leading: Option<&PackView>, progress: &Progress, actions: &mut Vec<Action>) {
    let next = leading.and_then(|view| {
        let (index, pack) = (view.suggested?, view.number);
        let (_, challenge) = view.pack.challenges().nth(index)?;
        let title = text::cut_short(&challenge.title, 26);
        let label = match progress.solution(view.pack, challenge) {
            Some(_) => tr!("course-suggest-star", title),
            None => tr!("course-suggest-next", title),
        };
        Some(
            ActionButton::new(ChallengeAction::OpenChallenge { pack, index })
                .label(label)
                .primary(icons::PLAY, shown.palette()),
        )
    });
    let (today, name) = (platform::today(), label_of(ChallengeAction::OpenDaily));
    let (icon, label) = match (progress.has_solved_daily(today), progress.daily_streak(today)) {
        (true, days) => (icons::CHECK_CIRCLE, tr!("course-daily-solved", name, days)),
        (false, 0) => (icons::CALENDAR_STAR, name.to_owned()),
        (false, days) => (icons::FIRE, tr!("course-daily-waiting", name, days)),
    };
    let daily = ActionButton::new(ChallengeAction::OpenDaily).label(label).with_icon(icon);
    let across = if ui.available_width() >= TWO_COLUMNS && next.is_some() { 2 } else { 1 };
    let width = share_of_row(ui, across);
    ui.horizontal_wrapped(|ui| {
        if let Some(next) = next {
            focus::enter_at(&next.width(width).show(ui, actions));
        }
        daily.width(width).show(ui, actions);
    });
}

impl PackView<'_> {
    fn show(&self, ui: &mut Ui, shown: &UiState, has_title: bool, actions: &mut Vec<Action>) {
        ui.add_space(6.0);
        if has_title {
            ui.heading(&self.pack.title);
        }
        let tally = Tally::of(self.pack.challenges().map(|(_, it)| it), self.pack, self.progress);
        ui.label(text::strong(tally.words()));
        widgets::progress_bar(ui, tally.solved as f32 / tally.count as f32, shown.palette());
        let mut first = 0;
        for chapter in &self.pack.chapters {
            self.chapter(ui, shown, (chapter, first), actions);
            first += chapter.challenges.len();
        }
    }

    /// Shows a chapter's card. `first` is the index of its first challenge in the pack.
    fn chapter(&self, ui: &mut Ui, shown: &UiState, (chapter, first): (&Chapter, usize), actions: &mut Vec<Action>) {
        let palette = shown.palette();
        let tally = Tally::of(chapter.challenges.iter(), self.pack, self.progress);
        let is_next = self.suggested.is_some_and(|index| (first..first + chapter.challenges.len()).contains(&index));
        let edge = if is_next { palette.accent } else { palette.rule };
        egui::Frame::new().fill(palette.field).stroke((1.0, edge)).corner_radius(10).inner_margin(8).show(ui, |ui| {
            ui.set_width(ui.available_width());
            if ui.available_width() >= TWO_COLUMNS {
                ui.horizontal(|ui| {
                    let width = (0.42 * ui.available_width()).round();
                    ui.allocate_ui(vec2(width, THUMBNAIL), |ui| {
                        ui.set_min_width(width);
                        heading(ui, chapter, &tally, palette);
                    });
                    self.trail(ui, palette, (chapter, first), actions);
                });
            } else {
                heading(ui, chapter, &tally, palette);
                self.trail(ui, palette, (chapter, first), actions);
            }
        });
    }

    /// Shows a round stop for each challenge, on a line that is lit as far as they are solved.
    fn trail(&self, ui: &mut Ui, palette: &Palette, (chapter, first): (&Chapter, usize), actions: &mut Vec<Action>) {
        let (side, count) = (control_height(ui), chapter.challenges.len());
        let fitting = (((ui.available_width() + BETWEEN_STOPS) / (side + BETWEEN_STOPS)) as usize).max(1);
        // The rows are made even, so that no stop is left alone on the last.
        let across = count.div_ceil(count.div_ceil(fitting));
        let extent = vec2(across as f32, count.div_ceil(across) as f32) * (side + BETWEEN_STOPS);
        let (_, area) = ui.allocate_space(extent - egui::Vec2::splat(BETWEEN_STOPS));
        for (place, challenge) in chapter.challenges.iter().enumerate() {
            let corner = area.min + vec2((place % across) as f32, (place / across) as f32) * (side + BETWEEN_STOPS);
            let rect = egui::Rect::from_min_size(corner, egui::Vec2::splat(side));
            let index = first + place;
            let (face, fill, ink, state) = match self.progress.solution(self.pack, challenge) {
                Some(answer) if challenge.matches_best(answer) => {
                    (icons::STAR.into(), palette.cursor, palette.board.dead, "best")
                }
                Some(_) => (icons::CHECK.into(), palette.accent, palette.on_accent, "solved"),
                None if self.suggested == Some(index) => {
                    (icons::PLAY.into(), palette.selected, palette.on_selected, "unsolved")
                }
                None => ((place + 1).to_string(), palette.control, palette.text, "unsolved"),
            };
            let stop = ui.interact(rect, egui::Id::new(("stop", self.number, index)), Sense::click());
            let label = tr!("course-stop", title = challenge.title, state);
            let is_current = self.current == Some(index);
            stop.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_current, &label));
            if place % across + 1 < across && place + 1 < count {
                let colour = if state == "unsolved" { palette.rule } else { palette.accent };
                ui.painter().hline(
                    rect.right() - 2.0..=rect.right() + BETWEEN_STOPS + 2.0,
                    rect.center().y,
                    (3.0, colour),
                );
            }
            let edge = if is_current || stop.hovered() {
                Stroke::new(2.0, palette.text)
            } else {
                Stroke::new(1.0, palette.outline)
            };
            ui.painter().circle(rect.center(), side / 2.0 - 1.0, fill, edge);
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                face,
                FontId::new(15.0, text::strong_family()),
                ink,
            );
            let stop = stop.on_hover_text(&challenge.title).on_hover_cursor(egui::CursorIcon::PointingHand);
            widgets::send_on_click(stop, ChallengeAction::OpenChallenge { pack: self.number, index }, actions);
        }
    }
}

fn heading(ui: &mut Ui, chapter: &Chapter, tally: &Tally, palette: &Palette) {
    ui.horizontal_top(|ui| {
        let (_, picture) = ui.allocate_space(egui::Vec2::splat(THUMBNAIL));
        // The busiest board that is small enough to make out. A target stands in for an empty one.
        let shape = |it: &Challenge| if it.board.population() > 0 { it.board.clone() } else { it.target() };
        let is_small = |grid: &Grid| grid.live_bounds().is_some_and(|it| it.width().max(it.height()) <= 24);
        let shapes = chapter.challenges.iter().map(|it| (it, shape(it)));
        let cover = || shapes.max_by_key(|(_, grid)| (is_small(grid), grid.population()));
        if let Some((challenge, grid)) = ui.is_rect_visible(picture).then(cover).flatten() {
            let bounds = grid.live_bounds().unwrap_or_default();
            let cells = grid.excerpt(bounds.first, Size::clamped(bounds.width(), bounds.height()));
            thumbnail::paint_grid(ui.painter(), picture, &cells, &challenge.rule, palette);
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let trophy = if tally.solved == tally.count { icons::TROPHY } else { "" };
            ui.label(text::strong(format!("{} {trophy}", chapter.title).trim_end()).size(15.0));
            if !chapter.summary.is_empty() {
                ui.label(text::quiet(&chapter.summary));
            }
            ui.label(RichText::new(tally.words()).small().color(palette.accent));
        });
    });
}
