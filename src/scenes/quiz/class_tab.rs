//! The tab for problem sets: starting one from its code, going back to one, and making way for the next pupil.

use vivarium_learn::{ProblemSet, SetRun};
use vivarium_session::records::Progress;

use super::{QuizState, set_page};
use crate::scenes::prelude::*;

#[derive(Default)]
pub(super) struct ClassTab {
    code: Field,
    /// A refused code. Its error is shown only once it has been tried, and while it is unchanged.
    refused_code: Option<String>,
    name: Field,
}

impl ClassTab {
    pub fn show(&mut self, ui: &mut Ui, state: &QuizState, progress: &Progress, actions: &mut Vec<Action>) {
        let run = state.run_in(progress);
        self.join(ui, run, actions);
        set_page::others(ui, progress.runs(), run, actions);
        if run.is_none() {
            section(ui, tr!("practice-teachers"));
            ui.label(text::quiet(tr!("practice-teachers-advice")));
            let desk = ActionButton::new(ClassAction::ShowDesk(DeskPage::Set)).with_icon(icons::CHALKBOARD_TEACHER);
            desk.width(ui.available_width()).show(ui, actions);
        }

        section(ui, tr!("practice-next-pupil"));
        ui.label(text::quiet(tr!("practice-profiles-advice")));
        ActionButton::new(WindowAction::ShowProfiles).width(ui.available_width()).show(ui, actions);
        ui.label(text::quiet(tr!("practice-reset-advice")));
        let half = share_of_row(ui, 2);
        ui.horizontal(|ui| {
            let reset = ActionButton::new(QuizAction::ResetProgress).label(tr!("practice-reset"));
            if reset.enabled(!progress.is_empty()).width(half).show(ui, actions).clicked() {
                self.name.text.clear();
            }
            if let Some(last) = progress.bin.iter().next() {
                let undo = ActionButton::new(StorageAction::BringBack(Binned::Progress(last.deleted_at)));
                undo.label(tr!("practice-undo-reset")).width(half).show(ui, actions);
            }
        });
    }

    fn join(&mut self, ui: &mut Ui, run: Option<&SetRun>, actions: &mut Vec<Action>) {
        section(ui, tr!("practice-pupils"));
        if let Some(run) = run {
            ui.label(tr!("practice-doing-set", set = run.key.set.to_string()));
            set_page::name(ui, &mut self.name, run, actions);
            ActionButton::new(QuizAction::LeaveSet).label(tr!("practice-leave-set")).show(ui, actions);
            return;
        }
        let half = share_of_row(ui, 2);
        if self.code.words().show_with_button(
            ui,
            (tr!("practice-set-code"), ""),
            (tr!("practice-start-set"), half),
            Field::has_text,
        ) {
            match self.code.text.parse() {
                Ok(set) => actions.push(QuizAction::StartSet(set).into()),
                Err(_) => self.refused_code = Some(self.code.text.clone()),
            }
        }
        if self.refused_code.as_ref() == Some(&self.code.text)
            && let Err(error) = self.code.text.parse::<ProblemSet>()
        {
            self.code.refuse(ui, &format!("{error}."));
        }
    }
}
