//! The editor's tab for what the player has to do, and what they may use.

use vivarium_analysis::named_world;
use vivarium_learn::{AnswerKind, ChallengeDraft, DraftLayer, PackDraft, TaskKind};

use super::changes::{switch, text_field};
use crate::scenes::{builder::SIMPLE_STAMPS, prelude::*};
use crate::ui::slider;

const MOST_PORTS: u32 = 3;

#[derive(Default)]
pub(super) struct TaskTab {
    numbers: Vec<Field>,
    budget: Field,
    part: Field,
    /// The names of the inputs, and of the outputs.
    ports: [[Field; MOST_PORTS as usize]; 2],
}

impl TaskTab {
    pub fn show(&mut self, ui: &mut Ui, (pack, draft): (&PackDraft, &ChallengeDraft), actions: &mut Vec<Action>) {
        ui.add_space(4.0);
        let button = ActionButton::local(tr!("editor-choose-task")).with_caret(draft.task().name());
        let choice = |task: TaskKind| {
            ActionButton::new(DraftChange::Task(task)).label(task.name()).selected(task == draft.task())
        };
        widgets::menu(&button.width(ui.available_width()).show(ui, actions), |ui| {
            widgets::menu_items(ui, TaskKind::ALL.map(choice), actions);
        });
        ui.label(text::quiet(draft.task().description()));
        self.numbers(ui, draft, actions);
        if draft.task() == TaskKind::Circuit {
            self.circuit(ui, draft, actions);
        }

        section(ui, tr!("editor-limits"));
        match draft.task().answer_kind() {
            AnswerKind::Build => self.building(ui, (pack, draft), actions),
            AnswerKind::Number | AnswerKind::Fate => {
                switch(ui, tr!("editor-experiment"), draft.experiment, DraftSwitch::Experiment, actions);
            }
            _ => {}
        }
        if draft.task() != TaskKind::Rule {
            switch(ui, tr!("editor-rule-card"), draft.rule_card, DraftSwitch::RuleCard, actions);
        }
    }

    fn numbers(&mut self, ui: &mut Ui, draft: &ChallengeDraft, actions: &mut Vec<Action>) {
        let settings = draft.settings();
        self.numbers.resize_with(settings.len(), Field::default);
        for (field, setting) in self.numbers.iter_mut().zip(settings) {
            if *setting.range.start() < 0 {
                field.formula();
            }
            let is_changed = field.show(ui, setting.label, setting.value, ui.available_width()).changed();
            match field.number().filter(|number| setting.range.contains(number)) {
                Some(number) if is_changed => actions.push(DraftChange::Number(setting.key, number).into()),
                Some(_) => {}
                None => {
                    let (least, most) = setting.range.into_inner();
                    field.refuse(ui, &tr!("editor-out-of-range", least = least.to_string(), most = most.to_string()));
                }
            }
        }
    }

    fn building(&mut self, ui: &mut Ui, (pack, draft): (&PackDraft, &ChallengeDraft), actions: &mut Vec<Action>) {
        let value = draft.budget.map(|budget| budget.to_string()).unwrap_or_default();
        let is_changed = self.budget.show(ui, tr!("editor-budget"), value, ui.available_width()).changed();
        match self.budget.has_text().then(|| self.budget.whole_number(1..=10_000)).transpose() {
            Ok(budget) if is_changed => actions.push(DraftChange::Budget(budget.map(|it| it as u32)).into()),
            Ok(_) => {}
            Err(message) => self.budget.refuse(ui, &message),
        }
        switch(ui, tr!("editor-avoid-edges"), draft.avoid_edges, DraftSwitch::AvoidEdges, actions);
        if draft.task() != TaskKind::Circuit {
            switch(ui, tr!("editor-fire"), draft.fire, DraftSwitch::Fire, actions);
        }
        if draft.task() != TaskKind::Make && !draft.fire {
            switch(ui, tr!("editor-show-solution"), draft.show_solution, DraftSwitch::ShowSolution, actions);
        }

        let unusual = draft.stamps.iter().map(String::as_str).filter(|name| !SIMPLE_STAMPS.contains(name));
        let button = ActionButton::local(tr!("editor-stamps"))
            .with_caret(tr!("editor-stamps-count", count = draft.stamps.len()));
        widgets::menu(&button.width(ui.available_width()).show(ui, actions), |ui| {
            for world in unusual.chain(SIMPLE_STAMPS).filter_map(named_world) {
                let is_offered = draft.stamps.contains(&world.name);
                checkbox(ui, world.title(), is_offered, DraftChange::Stamp(world.name.clone(), !is_offered), actions);
            }
        });
        let earlier = pack.challenges().take_while(|it| it.id != draft.id);
        for source in earlier.filter(|it| !it.part.trim().is_empty() && it.rule() == draft.rule()) {
            let is_offered = draft.parts.contains(&source.id);
            let label = tr!("editor-offer-part", name = source.part);
            checkbox(ui, &label, is_offered, DraftChange::Part(source.id.clone(), !is_offered), actions);
        }
        text_field(ui, &mut self.part, (tr!("editor-part"), &draft.part), DraftText::Part, actions);
    }

    fn circuit(&mut self, ui: &mut Ui, draft: &ChallengeDraft, actions: &mut Vec<Action>) {
        let names = draft.port_names();
        let labels = [
            (tr!("editor-inputs"), [tr!("editor-first-input"), tr!("editor-second-input"), tr!("editor-third-input")]),
            (
                tr!("editor-outputs"),
                [tr!("editor-first-output"), tr!("editor-second-output"), tr!("editor-third-output")],
            ),
        ];
        for (side, (title, labels)) in labels.into_iter().enumerate() {
            if let Some(count) = slider::whole(ui, title, names[side].len() as u32, 1..=MOST_PORTS) {
                let mut counts = [names[0].len(), names[1].len()];
                counts[side] = count as usize;
                actions.push(DraftChange::PortCounts(counts).into());
            }
            for (index, (name, field)) in names[side].iter().zip(&mut self.ports[side]).enumerate() {
                let layer = if side == 0 { DraftLayer::Input(index) } else { DraftLayer::Output(index) };
                text_field(ui, field, (labels[index], name), DraftText::Port(layer), actions);
            }
        }
        let [inputs, outputs] = &names;
        for (output, name) in outputs.iter().enumerate() {
            section(ui, &tr!("editor-wanted", name));
            for case in 0..1 << inputs.len() {
                let on = inputs.iter().enumerate().filter(|(index, _)| case >> (inputs.len() - 1 - index) & 1 == 1);
                let label = match Vec::from_iter(on.map(|(_, name)| name.as_str())).join(", ") {
                    none if none.is_empty() => tr!("editor-none-on").into(),
                    names => tr!("editor-inputs-on", names),
                };
                switch(ui, &label, draft.wanted(output, case), DraftSwitch::Wanted { output, case }, actions);
            }
        }
    }
}
