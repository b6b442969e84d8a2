//! The desk's page for pitching a problem set, previewing it, and giving it out.

use std::sync::Arc;

use vivarium_learn::{Level, PaperTask, Pitch, Prediction, ProblemSet, SetEdges, Skill, worksheet_page};

use crate::files::link::{self, Link};
use crate::scenes::parts::{SiteForm, diagram::Diagram, rule_choice};
use crate::{platform::fresh_seed, scenes::prelude::*};

const USUAL_COUNT: u32 = 12;
/// From this width, the preview is beside the form rather than below it.
const TWO_COLUMNS: f32 = 640.0;
const FORM_WIDTH: f32 = 340.0;
const LEAST_PREVIEW: f32 = 100.0;

/// A seed, a count and a pitch.
type Request = (u64, u32, Pitch);

pub(super) struct SetPage {
    seed: Field,
    offered_seed: u64,
    count: Field,
    pitch: Pitch,
    tasks: Vec<PaperTask>,
    shows_answers: bool,
    site: SiteForm,
    /// What was last asked for, and what came of it.
    made: Option<(Request, Result<Arc<Made>, String>)>,
}

struct Made {
    set: ProblemSet,
    problems: Vec<Prediction>,
    easier: Option<ProblemSet>,
    harder: Option<ProblemSet>,
    /// The tasks that a worksheet can have under the set's rule.
    paper_tasks: Vec<PaperTask>,
}

impl Default for SetPage {
    fn default() -> Self {
        let (seed, count, pitch, site) = Default::default();
        let (offered_seed, tasks) = (fresh_seed() % 10_000, vec![PaperTask::MarkChanges]);
        Self { seed, offered_seed, count, pitch, tasks, shows_answers: false, site, made: None }
    }
}

impl SetPage {
    pub fn show(&mut self, ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
        if ui.available_width() < TWO_COLUMNS {
            self.form(ui, shown, actions);
            return self.preview(ui, shown.palette());
        }
        ui.horizontal_top(|ui| {
            let column = egui::Layout::top_down(egui::Align::Min);
            ui.allocate_ui_with_layout(egui::vec2(FORM_WIDTH, 0.0), column, |ui| self.form(ui, shown, actions));
            ui.add_space(14.0);
            ui.vertical(|ui| self.preview(ui, shown.palette()));
        });
    }

    fn form(&mut self, ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
        ui.add_space(4.0);
        ui.label(text::quiet(tr!("desk-seed-advice")));
        let half = share_of_row(ui, 2);
        ui.horizontal_top(|ui| {
            self.seed.show(ui, tr!("desk-seed"), self.offered_seed, half);
            self.count.show(ui, tr!("desk-count"), USUAL_COUNT, half);
        });
        let typed = self.seed.whole_number(0..=u64::MAX).and_then(|seed| {
            Ok((seed, self.count.whole_number(1..=ProblemSet::MOST_PROBLEMS.into())? as u32, self.pitch))
        });
        self.made.take_if(|(request, _)| typed.as_ref() != Ok(request));
        let made = typed.and_then(|request| self.made.get_or_insert_with(|| (request, make(request))).1.clone());
        // What follows keeps its ids, and so the focus, whether or not there is a set.
        ui.scope_builder(egui::UiBuilder::new().id(egui::Id::new("giving out")), |ui| match &made {
            Ok(made) => self.giving_out(ui, shown, made, actions),
            Err(message) => (if self.count.is_submitted() { &self.count } else { &self.seed }).refuse(ui, message),
        });
        ui.scope_builder(egui::UiBuilder::new().id(egui::Id::new("pitch")), |ui| {
            pitch_form(ui, &mut self.pitch);
            if let Ok(made) = &made {
                self.paper(ui, made, actions);
            }
            self.site.show(ui, shown, actions);
        });
    }

    fn giving_out(&mut self, ui: &mut Ui, shown: &UiState, made: &Made, actions: &mut Vec<Action>) {
        let Made { set, easier, harder, .. } = *made;
        ui.label(text::strong(tr!("desk-code", set = set.to_string())).size(20.0));
        let address = link::address(shown.settings.site_address().as_deref(), Link::Set(set));
        let copies = [
            ActionButton::new(SystemAction::CopyText(set.to_string(), tr!("desk-copied-code")))
                .label(tr!("desk-copy-code")),
            ActionButton::new(SystemAction::CopyText(address, tr!("desk-copied-link"))).label(tr!("desk-copy-link")),
        ];
        widgets::button_row(ui, copies, actions);
        let project = ActionButton::new(ClassAction::Project(Handout::Set(set))).label(tr!("desk-projector"));
        project.primary(icons::PROJECTOR_SCREEN, shown.palette()).width(ui.available_width()).show(ui, actions);
        let half = share_of_row(ui, 2);
        ui.horizontal(|ui| {
            for (label, variant) in [(tr!("desk-easier"), easier), (tr!("desk-harder"), harder)] {
                if ActionButton::local(label).enabled(variant.is_some()).width(half).show(ui, actions).clicked() {
                    self.pitch = variant.map_or(self.pitch, ProblemSet::pitch);
                }
            }
        });
    }

    fn paper(&mut self, ui: &mut Ui, Made { set, paper_tasks, .. }: &Made, actions: &mut Vec<Action>) {
        section(ui, tr!("desk-on-paper"));
        self.tasks.retain(|task| paper_tasks.contains(task));
        for &task in paper_tasks {
            if let Some(is_wanted) = widgets::switch(ui, task.name(), self.tasks.contains(&task)) {
                self.tasks.retain(|&other| other != task);
                self.tasks.extend(is_wanted.then_some(task));
            }
        }
        let print = ActionButton::local(tr!("desk-print-worksheet"))
            .enabled(!self.tasks.is_empty())
            .width(ui.available_width());
        print.show_lazy(ui, actions, || {
            Some(SystemAction::Print(format!("life-worksheet-{set}"), worksheet_page(*set, &self.tasks)).into())
        });
    }

    fn preview(&mut self, ui: &mut Ui, palette: &Palette) {
        let Some((_, Ok(made))) = &self.made else { return };
        section(ui, tr!("desk-preview"));
        self.shows_answers =
            widgets::switch(ui, tr!("desk-show-answers"), self.shows_answers).unwrap_or(self.shows_answers);
        let across = ((ui.available_width() / LEAST_PREVIEW) as usize).clamp(2, 4);
        let (side, rule) = (share_of_row(ui, across), made.set.rule().into());
        for row in Vec::from_iter(made.problems.iter().zip(1..)).chunks(across) {
            ui.horizontal(|ui| {
                for (problem, number) in row {
                    let diagram =
                        Diagram::new(problem.board(), &rule).marked(self.shows_answers.then(|| problem.changes()));
                    let caption = match problem.board().edges() {
                        Edges::Wrapped => tr!("desk-caption-wrapped", number),
                        Edges::Finite => tr!("desk-caption", number),
                    };
                    diagram.show_captioned(ui, &caption, side, palette);
                }
            });
        }
    }
}

fn make((seed, count, pitch): Request) -> Result<Arc<Made>, String> {
    let set = ProblemSet::pitched(seed, count, pitch).map_err(|error| format!("{error}."))?;
    let paper_tasks = PaperTask::ALL.into_iter().filter(|task| task.suits(set.rule())).collect();
    Ok(Arc::new(Made { set, problems: set.problems(), easier: set.easier(), harder: set.harder(), paper_tasks }))
}

fn pitch_form(ui: &mut Ui, pitch: &mut Pitch) {
    section(ui, tr!("desk-levels"));
    let levels = Level::ALL.map(|level| (level.name(), level));
    if let Some(level) = widgets::drop_down(ui, tr!("desk-easiest"), pitch.easiest, &levels) {
        pitch.easiest = level;
        pitch.hardest = pitch.hardest.max(level);
    }
    if let Some(level) = widgets::drop_down(ui, tr!("desk-hardest"), pitch.hardest, &levels) {
        pitch.easiest = pitch.easiest.min(level);
        pitch.hardest = level;
    }
    let edges = SetEdges::ALL.map(|edges| (edges.name(), edges));
    pitch.edges = widgets::drop_down(ui, tr!("desk-edges"), pitch.edges, &edges).unwrap_or(pitch.edges);

    section(ui, tr!("desk-skills"));
    for skill in Skill::all(pitch.rule) {
        if let Some(is_wanted) = widgets::switch(ui, skill.name(pitch.rule), pitch.skills.contains(skill)) {
            pitch.skills.set(skill, is_wanted);
        }
    }
    pitch.rule = rule_choice::show(ui, pitch.rule).unwrap_or(pitch.rule);
}
