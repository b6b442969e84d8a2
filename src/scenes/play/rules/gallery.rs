//! The gallery of rules, and each rule's own page with patterns to try.

use std::collections::HashMap;

use bevy_egui::egui::{Label, Sense, vec2};
use vivarium_analysis::{GalleryRule, ThumbnailAnimation, gallery_rule, rule_gallery};
use vivarium_session::records::RuleFiles;

use super::editor::RuleEditor;
use crate::platform::fresh_seed;
use crate::scenes::{parts::page, prelude::*};

const SOUP: [u64; 2] = [64, 44];
/// From this width, a rule's picture is beside its words rather than above them.
const TWO_COLUMNS: f32 = 480.0;

#[derive(Default)]
pub(super) struct Gallery {
    search: Field,
    /// The pictures that have been in sight, by their rules' names.
    animations: HashMap<&'static str, ThumbnailAnimation>,
    chosen: Option<Chosen>,
    /// Why a kept rule file could not be read.
    error: Option<String>,
}

struct Chosen {
    rule: Automaton,
    percent: f64,
    animation: ThumbnailAnimation,
}

impl Gallery {
    pub fn choose(&mut self, rule: Automaton, percent: f64) {
        let soup = || ThumbnailAnimation::of_soup(rule.clone(), Size::clamped(SOUP[0], SOUP[1]), percent, 1);
        let animation = gallery_rule(&rule).map_or_else(soup, GalleryRule::animation);
        self.chosen = Some(Chosen { rule, percent, animation });
    }

    /// Shows the gallery, and returns a rule that the player wants to edit. `moves` is whether the pictures move on.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shown: &UiState,
        kept: &RuleFiles,
        moves: bool,
        actions: &mut Vec<Action>,
    ) -> Option<(Automaton, f64)> {
        let mut to_edit = None;
        let surprise = ActionButton::new(RuleAction::SurpriseMe).with_icon(icons::SHUFFLE).width(128.0);
        let room = ui.available_width() - 134.0;
        if self.chosen.is_none() {
            ui.horizontal_top(|ui| {
                let field = self.search.words().show(ui, tr!("rules-search"), "", room);
                widgets::beside(ui, &field, |ui| surprise.show(ui, actions));
            });
        } else {
            ui.horizontal(|ui| {
                let back = ActionButton::local(tr!("rules-all")).with_icon(icons::ARROW_LEFT).show_local(ui);
                ui.add_space((room - back.rect.width() - 6.0).max(0.0));
                surprise.show(ui, actions);
                self.chosen.take_if(|_| back.clicked());
            });
        }
        match &mut self.chosen {
            Some(chosen) => page(ui, ("rule", chosen.rule.to_string()), |ui| {
                to_edit = chosen.show(ui, shown, kept, moves, actions).then(|| (chosen.rule.clone(), chosen.percent));
            }),
            None => page(ui, "gallery", |ui| self.list(ui, shown, kept, moves, actions)),
        }
        to_edit
    }

    fn list(&mut self, ui: &mut Ui, shown: &UiState, kept: &RuleFiles, moves: bool, actions: &mut Vec<Action>) {
        let found = Vec::from_iter(rule_gallery().iter().filter(|known| known.matches(&self.search.text)));
        // Making a picture takes a moment, so each frame makes only one.
        let mut may_make = true;
        for rules in found.chunk_by(|a, b| a.family == b.family) {
            section(ui, rules[0].family_title());
            widgets::grid(ui, rules, |ui, &known, width| {
                let range = known.rule.range();
                let caption = if range > 1 { tr!("rules-range-of", range) } else { known.rule.to_string() };
                let words = [tr!("rules-card", name = known.title()), known.title().into(), caption];
                let card = widgets::picture_card(ui, words, width, shown.palette(), |painter, rect| {
                    if !self.animations.contains_key(&*known.name) && !std::mem::take(&mut may_make) {
                        return painter.ctx().request_repaint();
                    }
                    let animation = self.animations.entry(&known.name).or_insert_with(|| known.animation());
                    thumbnail::paint_living(painter, rect, animation, moves, shown.palette());
                });
                widgets::send_on_click(
                    card.on_hover_text(known.blurb()),
                    RuleAction::ShowRule(known.rule.clone()),
                    actions,
                );
            });
        }
        if found.is_empty() {
            ui.label(text::quiet(tr!("rules-no-match")));
        }
        section(ui, tr!("rules-files"));
        ui.label(text::quiet(tr!("rules-files-note")));
        let wanted = self.search.text.trim().to_lowercase();
        for (name, file) in kept.rules.iter().filter(|(name, _)| name.to_lowercase().contains(&wanted)) {
            let button = ActionButton::local(tr!("rules-file", name)).face(text::cut_short(name, 32));
            if button.width(ui.available_width()).show(ui, actions).clicked() {
                match Automaton::from_rule_file(file.as_bytes()) {
                    Ok(rule) => actions.push(RuleAction::ShowRule(rule).into()),
                    Err(error) => self.error = Some(format!("{error}.")),
                }
            }
        }
        if let Some(error) = &self.error {
            widgets::error(ui, error);
        }
        ActionButton::new(SystemAction::ChooseFile).label(tr!("rules-choose-file")).show(ui, actions);
    }
}

impl Chosen {
    /// Shows the rule's page, and returns whether the player wants to edit the rule.
    fn show(&mut self, ui: &mut Ui, shown: &UiState, kept: &RuleFiles, moves: bool, actions: &mut Vec<Action>) -> bool {
        let (is_wide, mut edits) = (ui.available_width() >= TWO_COLUMNS, false);
        let width = if is_wide { share_of_row(ui, 2) } else { ui.available_width() };
        let layout = if is_wide { egui::Layout::left_to_right(egui::Align::Min) } else { *ui.layout() };
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), layout, |ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(width, (width * 0.6).round()), Sense::hover());
            thumbnail::paint_living(&ui.painter_at(rect), rect, &mut self.animation, moves, shown.palette());
            ui.vertical(|ui| edits = self.describe(ui, shown, kept, actions));
        });
        let worlds = gallery_rule(&self.rule).map(GalleryRule::worlds).unwrap_or_default();
        if !worlds.is_empty() {
            section(ui, tr!("rules-patterns"));
        }
        widgets::grid(ui, worlds, |ui, world, width| {
            // The page already names the rule.
            let facts = world.behaviour().unwrap_or_else(|| world.facts());
            let words = [tr!("rules-try-world", name = world.title()), world.title().into(), facts];
            let paint = |painter: &_, rect| thumbnail::paint_world(painter, rect, &world, shown.palette());
            let card = widgets::picture_card(ui, words, width, shown.palette(), paint).on_hover_text(world.blurb());
            widgets::send_on_click(card, BoardAction::OpenWorld(world.clone()), actions);
        });
        edits
    }

    fn describe(&self, ui: &mut Ui, shown: &UiState, kept: &RuleFiles, actions: &mut Vec<Action>) -> bool {
        let rule = &self.rule;
        let known = gallery_rule(&self.rule);
        let notation = self.rule.to_string();
        let is_kept = rule.rule_file().is_some() && kept.rules.contains_key(&notation);
        let (name, description) = match known {
            Some(known) => (known.title(), known.blurb()),
            None if is_kept => (&*notation, tr!("rules-own-file")),
            None => (tr!("rules-unnamed"), tr!("rules-unnamed-note")),
        };
        speech::say(ui.ctx(), "rule", format!("{name}. {description}"));
        ui.add(Label::new(text::strong(name).size(17.0)).truncate());
        ui.label(description);
        ui.add(Label::new(text::named(ui, &tr!("rules-state-count", count = rule.states()), &notation)).truncate());
        let trial = |percent| BoardAction::TryRule { rule: rule.clone(), percent, seed: fresh_seed() };
        let fill = ActionButton::new(trial(self.percent)).label(tr!("rules-try-fill"));
        let empty = ActionButton::new(trial(0.0)).label(tr!("rules-start-empty"));
        // A rule for machines does little with a random fill.
        let (first, second) = if rule.has_one_active_state() { (fill, empty) } else { (empty, fill) };
        widgets::button_row(ui, [first.primary("", shown.palette()), second], actions);
        let half = share_of_row(ui, 2);
        let row = ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 2.0;
            ActionButton::new(BoardAction::SetRule(rule.clone()))
                .label(tr!("rules-use-on-board"))
                .width(half)
                .show(ui, actions);
            if is_kept {
                ActionButton::new(RuleAction::ForgetRule(notation))
                    .label(tr!("rules-remove-file"))
                    .width(half)
                    .show(ui, actions);
            }
            RuleEditor::can_edit(rule) && ActionButton::local(tr!("rules-edit")).width(half).show(ui, actions).clicked()
        });
        row.inner
    }
}
