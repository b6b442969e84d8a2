//! The desk's page for pasting pupils' results, and choosing which class table to see.

use bevy::{ecs::system::SystemParam, prelude::*};
use vivarium_learn::{ClassTable, Found, Pack, PackDraft, Subject};
use vivarium_session::records::{ClassResults, Drafts, Packs};

use super::table::TableView;
use crate::{files::file_stem, language::CurrentLanguage, scenes::prelude::*};

/// What the tables are made from.
#[derive(SystemParam)]
pub(crate) struct Records<'w> {
    class: Res<'w, Saved<ClassResults>>,
    packs: Res<'w, Saved<Packs>>,
    drafts: Res<'w, Saved<Drafts>>,
    language: Res<'w, CurrentLanguage>,
}

impl Records<'_> {
    fn have_changed(&self) -> bool {
        self.class.is_changed() || self.packs.is_changed() || self.drafts.is_changed() || self.language.is_changed()
    }

    /// A pack's own challenges give a table its titles and solutions, whether it was opened or written here.
    fn tables(&self) -> Vec<ClassTable> {
        let reports = self.class.reports();
        let has_packs = reports.iter().any(|report| report.subject().is_pack());
        let opened =
            self.packs.packs.values().filter(|_| has_packs).filter_map(|text| Pack::read(text.as_bytes()).ok());
        // Making a pack runs every challenge, so only the drafts that have results are made.
        let has_results = |draft: &&PackDraft| {
            let subject = Subject::of_draft(draft);
            reports.iter().any(|report| report.subject() == subject)
        };
        let written = self.drafts.packs.iter().filter(has_results).filter_map(|draft| draft.to_pack().ok());
        let packs = Vec::from_iter(written.chain(opened));
        ClassTable::all(reports, &Vec::from_iter(packs.iter().chain([&**Pack::built_in()])))
    }
}

#[derive(Default)]
pub(super) struct ResultsPage {
    field: Field,
    /// What came of the last paste: a sentence, and one for each damaged code.
    news: Option<(String, Vec<String>)>,
    tables: Option<Vec<ClassTable>>,
    chosen: Option<Subject>,
    view: TableView,
}

impl ResultsPage {
    /// Returns the page as it is after a paste. `None` stands for text that was too long to search.
    pub fn after(found: Option<&Found>) -> Self {
        let news = match found {
            Some(Found { reports, damaged }) if reports.is_empty() && damaged.is_empty() => tr!("desk-no-code").into(),
            Some(found) => tr!("desk-added", count = found.reports.len()),
            None => tr!("desk-too-much").into(),
        };
        let damaged = found.iter().flat_map(|found| &found.damaged).map(ToString::to_string).collect();
        Self { news: Some((news, damaged)), ..default() }
    }

    /// Call it in every frame of the desk, whichever page is showing, or a change would be missed.
    pub fn follow(&mut self, records: &Records) {
        self.tables.take_if(|_| records.have_changed());
    }

    pub fn show(&mut self, ui: &mut Ui, shown: &UiState, records: &Records, actions: &mut Vec<Action>) {
        ui.add_space(4.0);
        ui.label(text::quiet(tr!("desk-paste-advice")));
        if self.field.long().show_with_button(ui, (tr!("desk-codes"), ""), (tr!("desk-add"), 84.0), Field::has_text) {
            actions.push(super::add_results(&self.field.text).into());
        }
        ActionButton::new(SystemAction::Paste)
            .label(tr!("desk-paste"))
            .primary(icons::CLIPBOARD_TEXT, shown.palette())
            .show(ui, actions);
        if let Some((news, damaged)) = &self.news {
            speech::say(ui.ctx(), "result", format!("{news} {}", damaged.join(" ")));
            ui.label(news);
            for damage in damaged.iter() {
                widgets::error(ui, damage);
            }
        }

        let tables = self.tables.get_or_insert_with(|| records.tables());
        let Some(table) = tables.iter().find(|table| Some(table.subject) == self.chosen).or(tables.first()) else {
            return;
        };
        ui.add_space(6.0);
        if tables.len() > 1 {
            let choices = Vec::from_iter(tables.iter().map(|table| (table.title.as_str(), table.subject)));
            if let Some(subject) = widgets::drop_down(ui, tr!("desk-subject"), table.subject, &choices) {
                self.chosen = Some(subject);
                self.view = TableView::default();
            }
        }
        ui.heading(&table.title);
        ui.label(table.summary());
        let name = file_stem("life-results", &table.title);
        ui.horizontal_wrapped(|ui| {
            ActionButton::local(tr!("desk-save-csv"))
                .show_lazy(ui, actions, || Some(SystemAction::SaveText(format!("{name}.csv"), table.csv()).into()));
            ActionButton::local(tr!("desk-print-table"))
                .show_lazy(ui, actions, || Some(SystemAction::Print(name.clone(), table.page()).into()));
            ActionButton::new(ClassAction::ClearResults(table.subject)).label(tr!("desk-bin")).show(ui, actions);
        });
        self.view.show(ui, shown.palette(), table, actions);
    }
}
