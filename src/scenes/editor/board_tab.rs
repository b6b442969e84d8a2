//! The editor's tab for a challenge's board: its stamps, size, edges and rule.

use vivarium_learn::{ChallengeDraft, DraftLayer};

use crate::scenes::builder::{self, KeptWorlds};
use crate::scenes::{parts::SizeForm, parts::status::edges_name, prelude::*};
use crate::ui::slider;

#[derive(Default)]
pub(super) struct BoardTab {
    size: SizeForm,
    rule: Field,
    /// A refused rule and its error, shown while the field still holds it.
    refused: Option<(String, String)>,
}

impl BoardTab {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shown: &UiState,
        (draft, layer): (&ChallengeDraft, DraftLayer),
        kept: &KeptWorlds,
        actions: &mut Vec<Action>,
    ) {
        ui.add_space(4.0);
        ui.label(text::quiet(tr!("editor-advice")));
        if layer == DraftLayer::Open {
            ActionButton::new(DraftChange::OpenEveryCell)
                .label(tr!("editor-open-all"))
                .width(ui.available_width())
                .show(ui, actions);
        }
        builder::stamps(ui, shown, kept, actions);
        self.size.show(ui, shown, ChallengeDraft::LONGEST_SIDE, actions);

        section(ui, tr!("editor-edges"));
        let choices = [Edges::Finite, Edges::Wrapped].map(|edges| (edges_name(Some(edges)), edges));
        actions.extend(widgets::choice(ui, draft.edges(), &choices).map(|edges| DraftChange::Edges(edges).into()));

        section(ui, tr!("editor-rule"));
        if self.rule.long().show_with_button(
            ui,
            (tr!("editor-rule-field"), draft.rule()),
            (tr!("editor-set-rule"), 84.0),
            Field::has_text,
        ) {
            let rule = self.rule.text.parse::<Automaton>().map_err(|error| error.to_string());
            match rule.and_then(|rule| draft.clone().set_rule(rule.clone()).map(|()| rule)) {
                Ok(rule) => actions.push(DraftChange::Rule(rule).into()),
                Err(error) => self.refused = Some((self.rule.text.clone(), error)),
            }
        }
        if let Some((_, error)) = self.refused.as_ref().filter(|(typed, _)| *typed == self.rule.text) {
            self.rule.refuse(ui, error);
        }
        if draft.rule().states() > 2 {
            let state = slider::whole(ui, tr!("editor-draws"), draft.draws.into(), 1..=draft.rule().states() - 1);
            actions.extend(state.map(|state| DraftChange::Draws(state as u8).into()));
        }
    }
}
