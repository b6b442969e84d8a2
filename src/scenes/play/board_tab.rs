//! The Board tab: rule, edges, time, size, random fill, notes and memory.

use vivarium_core::RuleError;

use super::{edges_form, notes_form::NotesForm, time_form::TimeForm};
use crate::platform::{LONGEST_SIDE, fresh_seed};
use crate::scenes::{parts::SizeForm, prelude::*};
use crate::{editing::USUAL_PERCENT, settings::Settings, ui::slider};

/// Reads a typed rule, and looks for its rule file if it names one.
pub(super) type FindRule<'a> = &'a dyn Fn(&str) -> Result<Automaton, RuleError>;

pub(crate) struct BoardTab {
    size: SizeForm,
    time: TimeForm,
    notes: NotesForm,
    memory: Field,
    rule: Field,
    /// The error in the typed rule, which is shown only once the player has tried to use it.
    rule_error: Option<String>,
    pub percent: f64,
    seed: Field,
    last_fresh_seed: u64,
}

impl Default for BoardTab {
    fn default() -> Self {
        let (size, time, notes, memory, rule, seed) = Default::default();
        Self { size, time, notes, memory, rule, rule_error: None, percent: USUAL_PERCENT, seed, last_fresh_seed: 1 }
    }
}

impl BoardTab {
    pub(super) fn show(&mut self, ui: &mut Ui, shown: &UiState, find_rule: FindRule, actions: &mut Vec<Action>) {
        let status = shown.board.status();
        self.rule(ui, shown.board.rule(), find_rule, actions);
        edges_form::show(ui, status, actions);
        self.time.show(ui, shown, actions);
        self.size.show(ui, shown, LONGEST_SIDE, actions);
        if !status.topology.is_bounded() {
            ui.label(text::quiet(tr!("play-plane-size-note")));
        }
        self.random_fill(ui, actions);
        self.notes.show(ui, shown, actions);
        if !status.topology.is_bounded() {
            self.memory(ui, shown, actions);
        }
    }

    fn memory(&mut self, ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
        section(ui, tr!("play-memory"));
        let read =
            |field: &Field| field.whole_number(Settings::MEMORY_MIB).map(|it| SettingsAction::SetMemory(it).into());
        form(
            ui,
            &mut self.memory,
            (tr!("play-memory-limit"), shown.settings.memory_mib),
            tr!("play-set-limit"),
            read,
            actions,
        );
        ui.label(text::quiet(tr!("play-memory-note")));
    }

    fn random_fill(&mut self, ui: &mut Ui, actions: &mut Vec<Action>) {
        section(ui, tr!("play-random"));
        slider::percent(ui, tr!("play-percent-alive"), &mut self.percent);
        let read = |field: &Field| {
            field
                .whole_number(0..=u64::MAX)
                .map(|seed| BoardAction::FillRandomly { percent: self.percent, seed }.into())
        };
        form(ui, &mut self.seed, (tr!("play-seed"), self.last_fresh_seed), tr!("play-fill-from-seed"), read, actions);
        let seed = fresh_seed();
        let button =
            ActionButton::new(BoardAction::FillRandomly { percent: self.percent, seed }).label(tr!("play-random-fill"));
        if button.width(ui.available_width()).show(ui, actions).on_hover_text(tr!("play-random-fill-tip")).clicked() {
            self.last_fresh_seed = seed;
        }
    }

    fn rule(&mut self, ui: &mut Ui, present: &Automaton, find_rule: FindRule, actions: &mut Vec<Action>) {
        section(ui, tr!("play-rule"));
        let pages = [RulePage::Gallery, RulePage::Editor];
        widgets::button_row(ui, pages.map(|page| ActionButton::new(RuleAction::ShowRules(page))), actions);
        let before = self.rule.text.clone();
        let is_wanted = self.rule.long().show_with_button(
            ui,
            (tr!("play-rule-field"), present),
            (tr!("play-set-rule"), 84.0),
            Field::has_text,
        );
        if self.rule.text != before {
            self.rule_error = None;
        }
        if is_wanted {
            // As in a pattern file, a topology may follow the rule.
            let (rule, suffix) = self.rule.text.split_once(':').unwrap_or((&self.rule.text, ""));
            let topology = Some(suffix.trim()).filter(|it| !it.is_empty()).map(str::parse::<Topology>).transpose();
            match (find_rule(rule), topology) {
                (Err(error), _) => self.rule_error = Some(format!("{error}.")),
                (_, Err(error)) => self.rule_error = Some(format!("{error}.")),
                (_, Ok(Some(topology))) if topology.sides().into_iter().flatten().any(|side| side > LONGEST_SIDE) => {
                    self.rule_error = Some(format!("{}.", SessionError::GridTooLarge(LONGEST_SIDE)));
                }
                (Ok(rule), Ok(topology)) => {
                    actions.push(BoardAction::SetRule(rule).into());
                    actions.extend(topology.map(|topology| BoardAction::SetTopology(topology).into()));
                }
            }
        }
        if let Some(message) = &self.rule_error {
            self.rule.refuse(ui, message);
        }
    }
}

/// Shows a field and its button. `read` returns the Action, or else an error message, which may be empty.
pub(super) fn form(
    ui: &mut Ui,
    field: &mut Field,
    named: (&'static str, impl ToString),
    verb: &str,
    read: impl Fn(&Field) -> Result<Action, String>,
    actions: &mut Vec<Action>,
) {
    let is_sent = field.show_with_button(ui, named, (verb, share_of_row(ui, 2)), |field| read(field).is_ok());
    match read(field) {
        Ok(action) if is_sent => actions.push(action),
        Err(message) if !message.is_empty() => field.refuse(ui, &message),
        _ => {}
    }
}
