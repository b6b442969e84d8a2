//! The projector view: how to join, and any problem, large enough for a whole room.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align, Layout, Sense, WidgetInfo, WidgetType, vec2};
use vivarium_learn::{Answer, Challenge, Pack, Prediction, ProblemSet};

use super::Desk;
use crate::files::link::{self, Link};
use crate::scenes::parts::{SiteForm, diagram::Diagram, page, rule_choice};
use crate::{scenes::prelude::*, ui::qr};

const SITE_FORM_WIDTH: f32 = 420.0;

pub(super) struct Projection {
    content: Content,
    link: Result<Link, String>,
    /// The number of the problem on screen, or 0 for how to join.
    place: usize,
    shows_answer: bool,
    is_from_desk: bool,
    /// Made if there is no address for the QR code, and kept while one is typed.
    site_form: Option<SiteForm>,
}

enum Content {
    Set(ProblemSet, Vec<Prediction>),
    Pack(Arc<Pack>),
}

impl Projection {
    pub fn of(handout: Handout, is_from_desk: bool) -> Self {
        let (link, content) = match handout {
            Handout::Set(set) => (Ok(Link::Set(set)), Content::Set(set, set.problems())),
            Handout::Pack(pack) => (link::of_pack(&pack).map_err(|error| error.to_string()), Content::Pack(pack)),
        };
        Self { content, link, place: 0, shows_answer: false, is_from_desk, site_form: None }
    }

    fn count(&self) -> usize {
        match &self.content {
            Content::Set(_, problems) => problems.len(),
            Content::Pack(pack) => pack.challenges().count(),
        }
    }

    fn name(&self) -> String {
        match &self.content {
            Content::Set(set, _) => set.to_string(),
            Content::Pack(pack) => pack.title.clone(),
        }
    }

    fn controls(&mut self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let (count, before) = (self.count(), self.place);
        ui.horizontal_wrapped(|ui| {
            if ActionButton::local(tr!("desk-joining")).selected(self.place == 0).show(ui, actions).clicked() {
                self.place = 0;
            }
            for (label, icon, to) in [
                (tr!("desk-previous"), icons::CARET_LEFT, before.checked_sub(1)),
                (tr!("desk-next"), icons::CARET_RIGHT, Some(before + 1).filter(|&next| next <= count)),
            ] {
                let step = ActionButton::local(label).icon(icon).enabled(to.is_some()).show(ui, actions);
                crate::ui::repeatable::allow(&step);
                self.place = to.filter(|_| step.clicked()).unwrap_or(self.place);
            }
            widgets::menu(&ActionButton::local(tr!("desk-go-to-problem")).show(ui, actions), |ui| {
                ui.horizontal_wrapped(|ui| {
                    for number in 1..=count {
                        let button = ActionButton::local(number.to_string()).selected(number == before).width(44.0);
                        if button.show(ui, actions).clicked() {
                            self.place = number;
                            ui.close();
                        }
                    }
                });
            });
            let answer = ActionButton::local(tr!("desk-show-answer")).selected(self.shows_answer).enabled(before > 0);
            self.shows_answer ^= answer.show(ui, actions).clicked();
        });
        self.shows_answer &= self.place == before;
    }

    fn ask_for_site(&mut self, ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
        if self.place > 0 || self.link.is_err() {
            self.site_form = None;
        } else if self.site_form.is_some() || shown.settings.site_address().is_none() {
            ui.vertical(|ui| {
                ui.set_max_width(ui.available_width().min(SITE_FORM_WIDTH));
                ui.label(tr!("desk-no-site"));
                self.site_form.get_or_insert_default().show(ui, shown, actions);
            });
        }
    }

    /// Shows the code or the title, the site's address and the QR code. `size` is that of the largest text.
    fn joining(&self, ui: &mut Ui, shown: &UiState, size: f32, qr_side: f32) {
        let site = shown.settings.site_address();
        ui.vertical_centered(|ui| {
            ui.label(text::strong(self.name()).size(size).color(shown.palette().accent));
            let small = |words: &str| RichText::new(words).size((size / 3.0).max(13.0));
            match (&self.link, &site) {
                (Err(cause), _) => _ = widgets::error(ui, cause),
                (Ok(link), Some(site)) => {
                    ui.label(small(site));
                    qr::show(ui, &link::address(Some(site), link.clone()), qr_side);
                }
                (Ok(_), None) => {}
            }
            if matches!(self.content, Content::Set(..)) {
                ui.label(small(tr!("desk-where-to-type")));
            }
        });
    }

    /// Shows the problem's words, and paints its board in `picture`.
    fn problem(&self, ui: &mut Ui, palette: &Palette, size: f32, picture: egui::Rect) {
        let heading = |words| text::strong(words).size(size);
        let words = |words| RichText::new(words).size((0.6 * size).max(14.0));
        match &self.content {
            Content::Set(set, problems) => {
                let Some(problem) = problems.get(self.place - 1) else { return };
                ui.label(heading(tr!("desk-place", number = self.place, count = problems.len())));
                ui.label(words(tr!("desk-question").to_owned()));
                ui.label(words(rule_choice::name_of(set.rule())).weak());
                let (rule, marks) = (set.rule().into(), self.shows_answer.then(|| problem.changes()));
                Diagram::new(problem.board(), &rule).numbered().marked(marks).paint(
                    &ui.ctx().layer_painter(ui.layer_id()),
                    picture,
                    palette,
                );
            }
            Content::Pack(pack) => {
                let Some((_, challenge)) = pack.challenges().nth(self.place - 1) else { return };
                ui.label(heading(format!("{}. {}", self.place, challenge.title)));
                ui.label(words(challenge.goal.clone()));
                if let Some(answer) = answer_in_words(challenge).filter(|_| self.shows_answer) {
                    ui.label(heading(answer).color(palette.cursor));
                }
                let target = challenge.target();
                let marks = self.shows_answer.then(|| challenge.clicked_in(&challenge.solution));
                let diagram = Diagram::new(&challenge.board, &challenge.rule).numbered().framed(&target);
                diagram.marked(marks.as_ref()).paint(&ui.ctx().layer_painter(ui.layer_id()), picture, palette);
            }
        }
    }

    fn slide(&self, ui: &mut Ui, shown: &UiState) {
        let room = ui.available_size();
        let size = (room.y / 9.0).min(room.x / 12.0).clamp(20.0, 110.0).round();
        if self.place == 0 {
            return page(ui, "joining", |ui| {
                let has_qr_code = shown.settings.site_address().is_some();
                ui.add_space(if has_qr_code { 0.0 } else { room.y / 4.0 });
                self.joining(ui, shown, size, (room.y - 2.6 * size).min(room.x - 12.0).max(160.0))
            });
        }
        let is_wide = room.x > room.y;
        let layout = if is_wide { Layout::left_to_right(Align::Min) } else { Layout::top_down(Align::Min) };
        ui.with_layout(layout, |ui| {
            let extent =
                if is_wide { vec2(room.y.min(0.6 * room.x), room.y) } else { vec2(room.x, room.x.min(0.55 * room.y)) };
            let (picture, response) = ui.allocate_exact_size(extent, Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, tr!("desk-picture")));
            ui.add_space(if is_wide { (size / 3.0).round() } else { 0.0 });
            ui.vertical(|ui| {
                page(ui, "slide", |ui| {
                    self.problem(ui, shown.palette(), (0.65 * size).round().max(18.0), picture);
                    ui.add_space(size / 3.0);
                    self.joining(
                        ui,
                        shown,
                        (0.55 * size).round().max(18.0),
                        (ui.available_width() - 12.0).min(0.4 * room.y),
                    );
                });
            });
        });
    }
}

fn answer_in_words(challenge: &Challenge) -> Option<String> {
    match &challenge.solution {
        Answer::Number(number) => Some(number.to_string()),
        Answer::Fate(fate) => Some(fate.name().into()),
        Answer::Rule(rule) => Some(rule.clone()),
        Answer::Cells(_) => None,
    }
}

pub(super) fn show(
    mut contexts: EguiContexts,
    shown: UiState,
    mut desk: ResMut<Desk>,
    mut writer: MessageWriter<Action>,
) -> Result {
    let (page, mut actions) = (desk.page, Vec::new());
    let Some(projection) = &mut desk.projection else { return Ok(()) };
    let close: Action =
        if projection.is_from_desk { ClassAction::ShowDesk(page).into() } else { WindowAction::CloseOverlay.into() };
    let frame = FixedDialog::new("projector", tr!("desk-projector"), egui::Vec2::INFINITY).closed_by(close);
    frame.show(contexts.ctx_mut()?, &mut actions, |ui, actions| {
        projection.controls(ui, actions);
        projection.ask_for_site(ui, &shown, actions);
        projection.slide(ui, &shown);
    });
    writer.write_batch(actions);
    Ok(())
}
