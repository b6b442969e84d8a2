//! Reads and changes the parts of a draft that the editor's forms show.

use vivarium_learn::{ChallengeDraft, DraftLayer, PackDraft};

use crate::scenes::prelude::*;

impl From<DraftChange> for Action {
    fn from(change: DraftChange) -> Self {
        DraftAction::ChangeDraft(change).into()
    }
}

pub(super) fn apply(change: &DraftChange, pack: &mut PackDraft, id: &str) {
    match change {
        DraftChange::Text(DraftText::PackTitle, title) => pack.title.clone_from(title),
        DraftChange::Text(DraftText::ChapterTitle, title) => {
            if let Some(chapter) = pack.chapter_of_mut(id) {
                chapter.title.clone_from(title);
            }
        }
        DraftChange::Text(DraftText::ChapterSummary, summary) => {
            if let Some(chapter) = pack.chapter_of_mut(id) {
                chapter.summary.clone_from(summary);
            }
        }
        &DraftChange::Move(by) => pack.shift(id, by),
        DraftChange::StartsChapter(true) => pack.start_chapter_at(id),
        DraftChange::StartsChapter(false) => pack.join_chapter_at(id),
        _ => pack.challenge_mut(id).into_iter().for_each(|draft| apply_to_challenge(change.clone(), draft)),
    }
}

fn apply_to_challenge(change: DraftChange, draft: &mut ChallengeDraft) {
    let offer = |list: &mut Vec<String>, name: String, is_offered: bool| {
        list.retain(|listed| *listed != name);
        list.extend(is_offered.then_some(name));
    };
    match change {
        DraftChange::Text(DraftText::Title, text) => draft.title = text,
        DraftChange::Text(DraftText::Lesson, text) => draft.lesson = text,
        DraftChange::Text(DraftText::Goal, text) => draft.goal = text,
        DraftChange::Text(DraftText::Hints, text) => {
            draft.hints = text.lines().map(str::trim).filter(|hint| !hint.is_empty()).map(Into::into).collect();
        }
        DraftChange::Text(DraftText::Part, text) => draft.part = text,
        DraftChange::Text(DraftText::Port(layer), text) => draft.rename_port(layer, text),
        DraftChange::Switch(DraftSwitch::Experiment, is_on) => draft.experiment = is_on,
        DraftChange::Switch(DraftSwitch::AvoidEdges, is_on) => draft.avoid_edges = is_on,
        DraftChange::Switch(DraftSwitch::RuleCard, is_on) => draft.rule_card = is_on,
        DraftChange::Switch(DraftSwitch::ShowSolution, is_on) => draft.show_solution = is_on,
        DraftChange::Switch(DraftSwitch::Fire, is_on) => draft.fire = is_on,
        DraftChange::Switch(DraftSwitch::Wanted { output, case }, is_on) => draft.set_wanted(output, case, is_on),
        DraftChange::Task(task) => draft.set_task(task),
        DraftChange::Number(key, value) => draft.set(key, value),
        DraftChange::Budget(budget) => draft.budget = budget,
        // The form has tried it on a copy, and shown any error.
        DraftChange::Rule(rule) => _ = draft.set_rule(rule),
        DraftChange::Edges(edges) => draft.set_edges(edges),
        DraftChange::Draws(state) => draft.draws = state,
        DraftChange::OpenEveryCell => {
            let mut every = Grid::new(draft.size(), draft.edges());
            Region::of(draft.size()).cells().for_each(|cell| every.set(cell, true));
            draft.set_layer(DraftLayer::Open, &every);
        }
        DraftChange::PortCounts(counts) => draft.set_port_counts(counts),
        DraftChange::Stamp(name, is_offered) => offer(&mut draft.stamps, name, is_offered),
        DraftChange::Part(id, is_offered) => offer(&mut draft.parts, id, is_offered),
        DraftChange::Text(..) | DraftChange::Move(_) | DraftChange::StartsChapter(_) => {}
    }
}

/// Shows a field of one line for a piece of a draft's text.
pub(super) fn text_field(
    ui: &mut Ui,
    field: &mut Field,
    (label, value): (&'static str, &str),
    text: DraftText,
    actions: &mut Vec<Action>,
) {
    if field.long().show(ui, label, value, ui.available_width()).changed() {
        actions.push(DraftChange::Text(text, field.text.clone()).into());
    }
}

pub(super) fn switch(ui: &mut Ui, label: &str, is_on: bool, switch: DraftSwitch, actions: &mut Vec<Action>) {
    checkbox(ui, label, is_on, DraftChange::Switch(switch, !is_on), actions);
}
