//! Lays out Master the Rules.

use bevy::prelude::*;
use vivarium_learn::{Level, Quiz};
use vivarium_session::records::Progress;

use super::result_page::{ResultPage, column};
use super::{QuizState, class_tab::ClassTab, is_success, practice_tab};
use crate::scenes::parts::{Control, Layout, LessonBars, PanelHead, PanelSize, Screen};
use crate::scenes::parts::{centre_row, confetti, feedback::Feedback, marks::Marks, page, status};
use crate::scenes::prelude::*;

const WIDEST_RESULT: f32 = 1180.0;
const WIDEST_CLASS_TAB: f32 = 420.0;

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
    result: ResultPage,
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
    screen.lay_out(|layout, shown| {
        let is_celebrated = match (&state.quiz, state.run_in(&progress)) {
            (Some(quiz), _) => {
                lay_out_problem(layout, shown, (&state, quiz), &progress, &mut forms);
                state.has_risen
            }
            (None, run) => {
                lay_out_result(layout, shown, &state, &progress, &mut forms);
                run.is_some_and(is_success)
            }
        };
        if is_celebrated {
            confetti::burst(layout.ctx(), shown, egui::Id::new(("quiz", state.serial)), 70);
        }
    })
}

fn lay_out_problem(
    layout: &mut Layout,
    shown: &UiState,
    (state, quiz): (&QuizState, &Quiz),
    progress: &Progress,
    forms: &mut Forms,
) {
    let (is_phone, run) = (layout.shape.is_phone(), state.run_in(progress));
    let feedback = Feedback::on(&quiz.prediction, shown).filter(|_| !quiz.is_solved());
    let generation = quiz.generation + u32::from(quiz.is_solved());
    let edges = status::edges_name(shown.board.status().topology.edges());
    let figures = [(tr!("help-word-generation"), generation.to_string()), (tr!("help-word-edges"), edges.into())];
    let is_at_end = run.is_some_and(|run| state.following(run).is_none());
    let buttons = Buttons { is_solved: quiz.is_solved(), is_in_set: run.is_some(), is_at_end };
    if !is_phone {
        layout.bottom_bar(|ui, actions| {
            buttons.show(ui, shown, actions);
            status::show_rows(ui, shown, &[&[&figures]]);
        });
    }
    // A set is a test, and an unfamiliar rule cannot be practised without its card.
    let is_early = run.is_none() && progress.mastery().level() <= Level::SmallShapes;
    let needs_card = is_early || *shown.board.rule() != Automaton::LIFE;
    let has_card = layout.rule_card(shown, shown.board.rule(), needs_card, true);
    let size = if forms.tab == Tab::Class { PanelSize::Large } else { PanelSize::Small };
    let lesson = |ui: &mut Ui, head: PanelHead, actions: &mut Vec<Action>| {
        let tabs = [(tr!("practice-tab-problem"), Tab::Problem), (tr!("practice-tab-class"), Tab::Class)];
        head.tabs(ui, &mut forms.tab, &tabs);
        page(ui, ("quiz", forms.tab as usize, state.serial), |ui| match forms.tab {
            Tab::Class => forms.class.show(ui, state, progress, actions),
            Tab::Problem => {
                practice_tab::problem(ui, shown, (state, quiz), progress, (feedback.as_ref(), has_card), actions);
            }
        });
    };
    if is_phone {
        let hint = Control::filled(LessonAction::Hint, icons::LIGHTBULB, label_of(LessonAction::Hint));
        let (hint, controls) = (hint.enabled(!buttons.is_solved), buttons.controls());
        let bars = LessonBars { way_out: None, controls, hint, figures: &figures[..1], size };
        let main = if buttons.leads_on() { buttons.next(shown) } else { buttons.main(shown) };
        layout.phone_lesson(shown, bars, |ui, width, actions| _ = main.width(width).show(ui, actions), lesson);
    } else {
        layout.lesson(lesson);
    }
    // What these buttons have to say is on the problem's tab.
    if layout.actions().iter().any(|action| {
        matches!(action, Action::Lesson(LessonAction::CheckAnswer | LessonAction::Hint | LessonAction::Next))
    }) {
        forms.tab = Tab::Problem;
    }
    layout.board(shown, |marks| paint(marks, quiz, feedback.as_ref()));
}

/// A result has nothing to show on the board, so its page takes the board's room too.
fn lay_out_result(layout: &mut Layout, shown: &UiState, state: &QuizState, progress: &Progress, forms: &mut Forms) {
    if layout.shape.is_phone() {
        layout.phone_navigation(shown, None, Vec::new());
    }
    layout.whole_page(|ui, actions| {
        let tabs = [(tr!("part-tile-result"), Tab::Problem), (tr!("practice-tab-class"), Tab::Class)];
        centred(ui, WIDEST_CLASS_TAB, |ui| widgets::tabs(ui, &mut forms.tab, &tabs));
        page(ui, ("quiz", forms.tab as usize, state.serial), |ui| match (forms.tab, state.run_in(progress)) {
            (Tab::Class, _) => centred(ui, WIDEST_CLASS_TAB, |ui| forms.class.show(ui, state, progress, actions)),
            (Tab::Problem, Some(run)) => centred(ui, WIDEST_RESULT, |ui| forms.result.show(ui, shown, run, actions)),
            (Tab::Problem, None) => {}
        });
    });
    layout.board(shown, |_| {});
}

fn centred(ui: &mut Ui, widest: f32, contents: impl FnOnce(&mut Ui)) {
    let width = ui.available_width().min(widest);
    ui.horizontal_top(|ui| {
        centre_row(ui, width);
        column(ui, width, contents);
    });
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

/// What the buttons under a problem depend on.
struct Buttons {
    is_solved: bool,
    is_in_set: bool,
    is_at_end: bool,
}

impl Buttons {
    /// Returns whether there is nothing left to do but go on.
    fn leads_on(&self) -> bool {
        self.is_solved && self.is_in_set
    }

    fn main(&self, shown: &UiState) -> ActionButton {
        let check = ActionButton::new(LessonAction::CheckAnswer);
        match self.is_solved {
            true if self.is_in_set => check.enabled(false),
            true => ActionButton::new(BoardAction::Step).primary("", shown.palette()),
            false => check.primary(icons::CHECK, shown.palette()),
        }
    }

    fn next_label(&self) -> &'static str {
        if self.is_at_end { tr!("practice-see-result") } else { label_of(LessonAction::Next) }
    }

    fn next(&self, shown: &UiState) -> ActionButton {
        let next = ActionButton::new(LessonAction::Next).label(self.next_label());
        if self.leads_on() { next.primary("", shown.palette()) } else { next }
    }

    fn show(&self, ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
        let hint = ActionButton::new(LessonAction::Hint).enabled(!self.is_solved);
        let close = ActionButton::new(SceneAction::GoTo(Scene::Play)).label(tr!("practice-close"));
        ui.horizontal(|ui| {
            centre_row(ui, 458.0);
            for (button, width) in [(self.main(shown), 160.0), (hint, 76.0), (self.next(shown), 128.0), (close, 76.0)] {
                button.width(width).show(ui, actions);
            }
        });
    }

    /// Returns a phone's tiles. The way on is left out once it has become the main button.
    fn controls(&self) -> Vec<Control> {
        let close = Control::filled(SceneAction::GoTo(Scene::Play), icons::X, tr!("practice-close"));
        let caption = if self.is_at_end { tr!("part-tile-result") } else { tr!("part-tile-next") };
        let next = Control::filled(LessonAction::Next, icons::ARROW_RIGHT, caption).label(self.next_label());
        let next = (!self.leads_on()).then_some(next);
        [close.label(tr!("practice-close"))].into_iter().chain(next).collect()
    }
}
