//! The tab for problem sets: starting one from its code, and the result at its end.

use vivarium_learn::{ProblemSet, Report, SetRun, result_page};
use vivarium_session::records::Progress;

use super::{QuizState, review::Review, set_page};
use crate::{files::file_stem, scenes::parts::hand_in, scenes::prelude::*};

#[derive(Default)]
pub(super) struct ClassTab {
    code: Field,
    /// A refused code. Its error is shown only once it has been tried, and while it is unchanged.
    refused_code: Option<String>,
    name: Field,
    review: Review,
}

impl ClassTab {
    pub fn show(&mut self, ui: &mut Ui, state: &QuizState, progress: &Progress, actions: &mut Vec<Action>) {
        let run = state.run_in(progress);
        self.join(ui, run, actions);
        set_page::others(ui, progress.runs(), run, actions);
        if run.is_none() {
            section(ui, tr!("practice-teachers"));
            ui.label(text::quiet(tr!("practice-teachers-advice")));
            let desk = ClassAction::ShowDesk(DeskPage::Set);
            let face = format!("{}  {}", icons::CHALKBOARD_TEACHER, label_of(desk.clone()));
            ActionButton::new(desk).face(face).width(ui.available_width()).show(ui, actions);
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

    pub fn result(&mut self, ui: &mut Ui, shown: &UiState, run: &SetRun, actions: &mut Vec<Action>) {
        set_page::score(ui, shown, run);
        // A long set's buttons would push the rest out of sight, so they come first only while they are needed.
        let is_finished = run.unanswered().next().is_none();
        if !is_finished {
            set_page::problems(ui, shown, run, 0, actions);
        }
        ui.add_space(4.0);
        set_page::name(ui, &mut self.name, run, actions);
        let (report, half) = (Report::of_run(run), share_of_row(ui, 2));
        hand_in::show(ui, shown, &report, actions);
        ui.horizontal(|ui| {
            let copy =
                SystemAction::CopyText(format!("{}{}\n", run.report(), report.code()), tr!("practice-copied-result"));
            ActionButton::new(copy).label(tr!("practice-copy-result")).width(half).show(ui, actions);
            ActionButton::local(tr!("practice-print-result")).width(half).show_lazy(ui, actions, || {
                let name = file_stem(&format!("life-result-{}", run.key.set), &run.name);
                Some(SystemAction::Print(name, result_page(run)).into())
            });
        });
        ui.horizontal(|ui| {
            ActionButton::new(QuizAction::LeaveSet).label(tr!("practice-back")).width(half).show(ui, actions);
            let again =
                ActionButton::new(QuizAction::RestartSet).label(tr!("practice-restart")).width(half).show(ui, actions);
            again.on_hover_text(tr!("practice-restart-tip"));
        });
        set_page::mistakes(ui, run);
        if is_finished {
            self.review.show(ui, shown, run, actions);
            set_page::problems(ui, shown, run, 0, actions);
        }
    }
}
