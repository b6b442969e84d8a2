//! Lays out Master the Rules.

use bevy::prelude::*;
use vivarium_learn::{Level, Quiz, SetRun};
use vivarium_session::records::Progress;

use super::{QuizState, class_tab::ClassTab, is_success, practice_tab};
use crate::scenes::parts::{Screen, Width, centre_row, confetti, feedback::Feedback, marks::Marks, page, status};
use crate::scenes::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Problem,
    Class,
}

#[derive(Default)]
pub(super) struct Forms {
    tab: Tab,
    class: ClassTab,
    /// The problem last shown. A new one brings its tab to the front.
    serial: u64,
}

pub(super) fn show_scene(
    mut screen: Screen,
    state: Res<QuizState>,
    progress: Res<Saved<Progress>>,
    mut forms: Local<Forms>,
) -> Result {
    if std::mem::replace(&mut forms.serial, state.serial) != state.serial && state.run.is_some() {
        forms.tab = Tab::Problem;
    }
    let run = state.run_in(&progress);
    screen.lay_out(|layout, shown| {
        let (width, quiz, forms) = (layout.width, state.quiz.as_ref(), &mut *forms);
        let feedback = quiz.filter(|quiz| !quiz.is_solved()).and_then(|quiz| Feedback::on(&quiz.prediction, shown));
        layout.bottom_bar(|ui, actions| {
            buttons(ui, shown, &state, run, width, actions);
            // What these buttons have to say is on the problem's tab.
            if actions.iter().any(|action| {
                matches!(action, Action::Lesson(LessonAction::CheckAnswer | LessonAction::Hint | LessonAction::Next))
            }) {
                forms.tab = Tab::Problem;
            }
            let generation = quiz.map_or(0, |quiz| quiz.generation + u32::from(quiz.is_solved()));
            let edges = status::edges_name(shown.board.status().topology.edges());
            let figures =
                [(tr!("help-word-generation"), generation.to_string()), (tr!("help-word-edges"), edges.into())];
            status::show_rows(ui, shown, width, &[&[&figures[..if width == Width::Narrow { 1 } else { 2 }]]]);
        });
        // A set is a test, and an unfamiliar rule cannot be practised without its card.
        let is_early = run.is_none() && progress.mastery().level() <= Level::SmallShapes;
        let has_card = layout.rule_card(shown, shown.board.rule(), is_early || *shown.board.rule() != Automaton::LIFE);
        layout.lesson(forms.tab == Tab::Class || quiz.is_none(), |ui, actions| {
            widgets::tabs(
                ui,
                &mut forms.tab,
                &[(tr!("practice-tab-problem"), Tab::Problem), (tr!("practice-tab-class"), Tab::Class)],
            );
            page(ui, ("quiz", forms.tab as usize, state.serial), |ui| match (forms.tab, quiz, run) {
                (Tab::Class, ..) => forms.class.show(ui, &state, &progress, actions),
                (Tab::Problem, Some(quiz), _) => {
                    practice_tab::problem(ui, shown, (&state, quiz), &progress, (feedback.as_ref(), has_card), actions);
                }
                (Tab::Problem, None, Some(run)) => forms.class.result(ui, shown, run, actions),
                (Tab::Problem, None, None) => {}
            });
        });
        layout.board(shown, |marks| quiz.into_iter().for_each(|quiz| paint(marks, quiz, feedback.as_ref())));
        if state.has_risen || quiz.is_none() && run.is_some_and(is_success) {
            confetti::burst(layout.ctx(), shown, egui::Id::new(("quiz", state.serial)), 70);
        }
    })
}

fn paint(marks: &Marks, quiz: &Quiz, feedback: Option<&Feedback>) {
    let Some(feedback) = feedback else { return };
    if let Some(cell) = quiz.pointed() {
        marks.explanation(&quiz.prediction.explanation(cell));
    }
    feedback.paint(marks, quiz.pointed().is_none());
    if quiz.shows_counts() {
        quiz.prediction.explanations().filter(|cell| cell.alive || cell.count > 0).for_each(|cell| marks.count(&cell));
    }
}

fn buttons(
    ui: &mut Ui,
    shown: &UiState,
    state: &QuizState,
    run: Option<&SetRun>,
    width: Width,
    actions: &mut Vec<Action>,
) {
    let quiz = state.quiz.as_ref();
    let (is_open, is_solved) = (quiz.is_some_and(|quiz| !quiz.is_solved()), quiz.is_some_and(Quiz::is_solved));
    let in_set = run.is_some();
    let main = match is_solved {
        true if in_set => ActionButton::new(LessonAction::CheckAnswer).enabled(false),
        true => ActionButton::new(BoardAction::Step).primary("", shown.palette()),
        false => ActionButton::new(LessonAction::CheckAnswer).primary(icons::CHECK, shown.palette()).enabled(is_open),
    };
    let next = ActionButton::new(LessonAction::Next).enabled(quiz.is_some());
    let is_at_end = run.is_some_and(|run| quiz.is_none() || state.following(run).is_none());
    let next = if is_at_end { next.label(tr!("practice-see-result")) } else { next };
    let next = if is_solved && in_set { next.primary("", shown.palette()) } else { next };
    let hint = ActionButton::new(LessonAction::Hint).enabled(is_open);
    let close = ActionButton::new(SceneAction::GoTo(Scene::Play)).label(tr!("practice-close"));
    if width == Width::Narrow {
        let half = share_of_row(ui, 2);
        for row in [[main, hint], [next, close]] {
            ui.horizontal(|ui| row.map(|button| button.width(half).show(ui, actions)));
        }
    } else {
        ui.horizontal(|ui| {
            centre_row(ui, 458.0);
            for (button, width) in [(main, 160.0), (hint, 76.0), (next, 128.0), (close, 76.0)] {
                button.width(width).show(ui, actions);
            }
        });
    }
}
