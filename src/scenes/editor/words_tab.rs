//! The editor's tab for a challenge's title, lesson, goal and hints.

use vivarium_learn::ChallengeDraft;

use super::changes::text_field;
use crate::{scenes::prelude::*, ui::TextArea};

#[derive(Default)]
pub(super) struct WordsTab {
    title: Field,
    areas: [TextArea; 3],
}

impl WordsTab {
    pub fn show(&mut self, ui: &mut Ui, draft: &ChallengeDraft, actions: &mut Vec<Action>) {
        ui.add_space(4.0);
        ui.label(text::quiet(tr!("editor-words-advice")));
        text_field(ui, &mut self.title, (tr!("editor-title"), &draft.title), DraftText::Title, actions);
        let (hints, goal) = (draft.hints.join("\n"), draft.default_goal());
        let texts = [
            (DraftText::Lesson, tr!("editor-lesson"), &draft.lesson, ""),
            (DraftText::Goal, tr!("editor-goal"), &draft.goal, goal.as_str()),
            (DraftText::Hints, tr!("editor-hints"), &hints, ""),
        ];
        for (area, (text, label, value, hint)) in self.areas.iter_mut().zip(texts) {
            actions.extend(area.show(ui, label, value, hint).map(|value| DraftChange::Text(text, value).into()));
        }
    }
}
