//! The Worlds tab, which lists the named worlds to open or to stamp.

use std::{collections::HashMap, sync::Arc};

use bevy_egui::egui::{Galley, Id, Sense, Vec2, WidgetInfo, WidgetType, vec2};
use vivarium_analysis::{NamedWorld, ThumbnailAnimation, library};
use vivarium_i18n::Language;

use crate::scenes::prelude::*;

const PADDING: f32 = 8.0;
const THUMBNAIL: Vec2 = vec2(76.0, 60.0);
/// The worlds that are best to watch, each with the generation that its picture shows. They come first until the player
/// searches or chooses a kind.
const HIGHLIGHTS: [(&str, u32); 8] = [
    ("Gosper glider gun", 70),
    ("Firework", 20),
    ("Puffer train", 70),
    ("Spiral", 60),
    ("Max", 20),
    ("Persian rug", 30),
    ("Acorn", 90),
    ("Langton's loop", 120),
];
/// The slowest and fastest that a thumbnail plays, in generations a second.
const THUMBNAIL_SPEEDS: [u32; 2] = [3, 30];

#[derive(Default)]
pub(super) struct WorldsTab {
    search: Field,
    category: Option<String>,
    /// The last search, and which of the library's worlds it found.
    found: (String, Vec<bool>),
    playing: Option<Playing>,
    /// The pictures of those highlights that have been in sight.
    stills: HashMap<&'static str, Grid>,
    /// The cards' cached heights, so that only the cards in sight are laid out in each frame.
    heights: HashMap<Id, f32>,
    /// The language that the search and the heights were worked out in.
    language: Option<Language>,
}

struct Playing {
    world: Arc<NamedWorld>,
    animation: ThumbnailAnimation,
    /// When the next generation is due, by egui's clock.
    due: f64,
    last_pass: u64,
}

impl WorldsTab {
    pub fn show(&mut self, ui: &mut Ui, shown: &UiState, kept: &[Arc<NamedWorld>], actions: &mut Vec<Action>) {
        if self.language.replace(Language::current()) != Some(Language::current()) {
            (self.category, self.found, self.heights) = Default::default();
        }
        self.filters(ui, kept, actions);
        if self.heights.len() > 4 * (library().len() + kept.len()) {
            self.heights.clear();
        }
        let query = self.search.text.clone();
        if self.found.0 != query || self.found.1.is_empty() {
            self.found = (query.clone(), library().iter().map(|world| world.matches(&query)).collect());
        }
        let own = kept.iter().filter(|world| world.matches(&query));
        let all =
            own.chain(library().iter().zip(&self.found.1).filter_map(|(world, &matches)| matches.then_some(world)));
        let mut worlds =
            Vec::from_iter(all.filter(|world| self.category.as_ref().is_none_or(|it| *it == world.category)));
        let name = query.trim().to_lowercase();
        worlds.sort_by_cached_key(|world| {
            ![world.title(), world.name.as_str()].iter().any(|it| it.to_lowercase().contains(&name))
        });
        if worlds.is_empty() {
            ui.label(text::quiet(tr!("play-no-worlds")));
        }
        let is_browsing = name.is_empty() && self.category.is_none();
        let highlight = |world: &NamedWorld| {
            HIGHLIGHTS.iter().position(|&(name, _)| name == world.name).filter(|_| is_browsing && world.rle.is_some())
        };
        worlds.sort_by_key(|world| (world.rle.is_some() && is_browsing, highlight(world).unwrap_or(HIGHLIGHTS.len())));
        let heading = |world: &'_ NamedWorld| {
            highlight(world).map_or(world.category_title(), |_| tr!("play-best-to-watch")).to_owned()
        };
        for worlds in worlds.chunk_by(|a, b| heading(a) == heading(b)) {
            widgets::section(ui, &heading(worlds[0]));
            worlds.iter().for_each(|world| self.card(ui, world, shown, actions));
        }
    }

    fn filters(&mut self, ui: &mut Ui, kept: &[Arc<NamedWorld>], actions: &mut Vec<Action>) {
        let mut categories = vec![(None, tr!("play-all-kinds"))];
        categories.extend(kept.iter().chain(library()).map(|world| (Some(&world.category), world.category_title())));
        categories.dedup();
        let half = widgets::share_of_row(ui, 2);
        ui.horizontal_top(|ui| {
            let field = self.search.words().show(ui, tr!("play-search"), "", half - 16.0);
            let chosen = categories.iter().find(|(category, _)| *category == self.category.as_ref());
            let title = chosen.map(|&(_, title)| title).or(self.category.as_deref()).unwrap_or_default();
            let face = format!("{title} {}", icons::CARET_DOWN);
            let menu = widgets::beside(ui, &field, |ui| {
                ui.spacing_mut().button_padding.x = 2.0;
                ActionButton::local(tr!("play-kind-of-world"))
                    .face(egui::RichText::new(face).size(13.0))
                    .width(half + 16.0)
                    .show(ui, actions)
            });
            widgets::menu(&menu, |ui| {
                for &(category, title) in &categories {
                    if widgets::menu_choice(ui, title, self.category.as_ref() == category) {
                        self.category = category.cloned();
                    }
                }
            });
        });
    }

    /// Shows a world's card. A click anywhere opens the world, except on the stamp button in the corner.
    fn card(&mut self, ui: &mut Ui, world: &Arc<NamedWorld>, shown: &UiState, actions: &mut Vec<Action>) {
        let (palette, button) = (shown.palette(), widgets::control_height(ui));
        // A card's id comes from its world's name, so that it keeps the focus as a search narrows.
        let (id, width) = (ui.id().with((&world.category, &world.name)), ui.available_width());
        let measure = id.with((width as u32, button as u32, ui.pixels_per_point().to_bits(), world.description.len()));
        let height = *self.heights.entry(measure).or_insert_with(|| Words::of(ui, world, width, palette).height());
        let (_, rect) = ui.allocate_space(vec2(width, height));
        let response = ui.interact(rect, id, Sense::click());
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, true, tr!("play-open-world", name = world.title()))
        });
        if ui.is_rect_visible(rect) {
            let painter = ui.painter();
            widgets::paint_card(ui, &response, false, palette);
            let picture = egui::Rect::from_min_size(rect.min + Vec2::splat(PADDING), THUMBNAIL);
            if (response.hovered() || response.has_focus()) && !shown.settings.reduced_motion {
                thumbnail::paint_grid(painter, picture, self.play(ui.ctx(), world).frame(), &world.rule, palette);
            } else if let Some(still) = self.still_of(world) {
                thumbnail::paint_grid(painter, picture, still, &world.rule, palette);
            } else {
                thumbnail::paint_world(painter, picture, world, palette);
            }
            Words::of(ui, world, width, palette).paint(painter, rect.min, palette);
        }
        widgets::send_on_click(
            response.on_hover_cursor(egui::CursorIcon::PointingHand),
            BoardAction::OpenWorld(world.clone()),
            actions,
        );

        let corner = rect.right_top() + vec2(-button - 4.0, 4.0);
        let place = egui::UiBuilder::new()
            .id(id.with("stamp"))
            .max_rect(egui::Rect::from_min_size(corner, Vec2::splat(button)));
        ActionButton::new(BoardAction::ChooseStamp(world.clone()))
            .label(tr!("play-stamp-world", name = world.title()))
            .icon(icons::STAMP)
            .selected(shown.tools.has_stamp_of(world))
            .show(&mut ui.new_child(place), actions)
            .on_hover_text(tr!("play-stamp-world-tip"));
    }

    /// Returns a highlight as it is once it has got going, since most start from very little.
    fn still_of(&mut self, world: &NamedWorld) -> Option<&Grid> {
        let &(name, generation) = HIGHLIGHTS.iter().find(|&&(name, _)| name == world.name && world.rle.is_some())?;
        Some(self.stills.entry(name).or_insert_with(|| {
            let mut animation = world.animation();
            (0..generation).for_each(|_| animation.advance());
            animation.frame().clone()
        }))
    }

    /// Plays a world's thumbnail animation. One plays at a time, and it starts over once it has been left.
    fn play(&mut self, ctx: &egui::Context, world: &Arc<NamedWorld>) -> &ThumbnailAnimation {
        let (now, pass) = (ctx.input(|input| input.time), ctx.cumulative_pass_nr());
        let interval = f64::from(world.speed.clamp(THUMBNAIL_SPEEDS[0], THUMBNAIL_SPEEDS[1])).recip();
        self.playing.take_if(|playing| playing.world != *world || playing.last_pass + 1 < pass);
        let playing = self.playing.get_or_insert_with(|| Playing {
            world: world.clone(),
            animation: world.animation(),
            due: now + interval,
            last_pass: pass,
        });
        if now >= playing.due {
            playing.animation.advance();
            playing.due = now + interval;
        }
        playing.last_pass = pass;
        ctx.request_repaint();
        &playing.animation
    }
}

/// A card's text, laid out.
struct Words {
    name: Arc<Galley>,
    facts: Arc<Galley>,
    description: Arc<Galley>,
    heading_height: f32,
}

impl Words {
    const LEFT: f32 = THUMBNAIL.x + 2.0 * PADDING;

    fn of(ui: &Ui, world: &NamedWorld, card_width: f32, palette: &Palette) -> Self {
        let (width, button) = (card_width - Self::LEFT - PADDING, widgets::control_height(ui));
        let lay_out = |words: egui::RichText, width: f32| {
            egui::WidgetText::from(words).into_galley(ui, Some(egui::TextWrapMode::Wrap), width, egui::TextStyle::Body)
        };
        let name = lay_out(text::strong(world.title()).size(13.5), width - button);
        let facts = lay_out(egui::RichText::new(world.facts()).small().color(palette.accent), width - button);
        let found = world.found_by().map(|who| tr!("play-found-by", description = world.blurb(), who));
        let description = lay_out(text::quiet(found.as_deref().unwrap_or(world.blurb())), width);
        Self { heading_height: (name.size().y + facts.size().y + 3.0).max(button - 2.0), name, facts, description }
    }

    /// Returns the height of the whole card.
    fn height(&self) -> f32 {
        (self.heading_height + self.description.size().y).max(THUMBNAIL.y) + 2.0 * PADDING
    }

    fn paint(self, painter: &egui::Painter, card: egui::Pos2, palette: &Palette) {
        let corner = card + vec2(Self::LEFT, PADDING - 1.0);
        painter.galley(corner + vec2(0.0, self.name.size().y), self.facts, palette.accent);
        painter.galley(corner, self.name, palette.text);
        painter.galley(corner + vec2(0.0, self.heading_height + 1.0), self.description, palette.quiet_text);
    }
}
