//! Sets problems, and stores each mark, hint and check as it happens.

use bevy::{ecs::system::SystemParam, prelude::ResMut};
use vivarium_core::Rule;
use vivarium_learn::{Level, Move, Quiz, RunKey, check_rule};
use vivarium_session::records::Progress;

use super::{QuizState, is_success, review};
use crate::{editing::EditConstraints, platform::fresh_seed, scenes::prelude::*};

#[derive(SystemParam)]
pub(crate) struct Tutor<'w> {
    pub(super) editor: Editor<'w>,
    pub(super) state: ResMut<'w, QuizState>,
    pub(super) progress: ResMut<'w, Saved<Progress>>,
}

impl Tutor<'_> {
    /// Returns the marks. This fetches the board, so that nothing after it has to wait.
    pub fn marks(&mut self) -> Result<Grid, Busy> {
        Ok(self.editor.board.cells()?.now().grid().clone())
    }

    pub fn is_solved(&self) -> bool {
        self.state.quiz.as_ref().is_none_or(Quiz::is_solved)
    }

    /// Goes to where the record says that the pupil was.
    pub fn resume(&mut self) -> Result<(), Busy> {
        match self.progress.current_run() {
            Some(run) => self.pose_from_set(run.key, run.place_to_resume()),
            None => self.resume_practice(),
        }
    }

    /// Shows what another open copy has done to this run, or a reset.
    pub fn catch_up(&mut self) -> Result<(), Busy> {
        let Some(key) = self.state.run else { return Ok(()) };
        let Some(run) = self.progress.run(key) else { return self.resume() };
        if self.state.is_retry {
            return Ok(());
        }
        let work = run.work(self.state.number);
        let Some(old) = self.state.quiz.as_ref().filter(|quiz| *quiz.work() != work) else { return Ok(()) };
        let Some(problem) = run.key.set.problems().into_iter().nth(self.state.number - 1) else { return Ok(()) };
        let quiz = Quiz::resumed(problem, work);
        if (quiz.is_solved(), quiz.marks()) != (old.is_solved(), old.marks()) {
            self.show(&quiz)?;
        }
        self.state.quiz = Some(quiz);
        Ok(())
    }

    pub fn play(&mut self, played: Move) -> Result<(), Busy> {
        let marks = self.marks()?;
        let Some(quiz) = &mut self.state.quiz else { return Ok(()) };
        let was_unchecked = quiz.work().first_check().is_none();
        quiz.play(played, &marks);
        let quiz = quiz.clone();
        let number = self.state.number;
        let level = self.progress.mastery().level();
        let rule = quiz.prediction.rule();
        if played == Move::Check {
            self.editor.sounds.write(if quiz.is_solved() { Sound::Right } else { Sound::Wrong });
        }
        if quiz.is_solved() {
            self.show(&quiz)?;
        }
        match self.state.run {
            _ if self.state.is_retry => {}
            Some(key) => self
                .progress
                .change(move |progress| progress.play_in_run(key, number, &quiz.prediction, played, &marks)),
            None => self.progress.change(move |progress| {
                if let Some(outcome) = quiz.work().first_check().filter(|_| was_unchecked) {
                    progress.mastery_mut(rule).record(outcome);
                }
                progress.set_practice(rule, (!quiz.is_solved()).then(|| quiz.clone()));
            }),
        }
        self.state.has_risen = self.state.run.is_none() && self.progress.mastery().level() > level;
        self.editor.sounds.write_batch(self.state.has_risen.then_some(Sound::Fanfare));
        Ok(())
    }

    /// Goes to the next problem. In a set, one that has not been checked stays unanswered, and can be gone back to.
    pub fn go_on(&mut self) -> Result<(), Busy> {
        match self.state.run_in(&self.progress) {
            Some(_) if self.state.quiz.is_none() => Ok(()),
            Some(_) if self.state.is_retry => self.retry_after(self.state.number),
            Some(run) => self.go_to(run.next_unanswered(self.state.number)),
            None => {
                if let Some(rule) = self.progress.practice().map(|quiz| quiz.prediction.rule()) {
                    self.progress.change(move |progress| progress.set_practice(rule, None));
                }
                self.pose_practice()
            }
        }
    }

    /// Asks for the following generation. A set is the same for everyone, so there it goes to the next problem instead.
    pub fn step_on(&mut self) -> Result<(), Busy> {
        match self.state.quiz.as_ref().and_then(Quiz::onward).filter(|_| self.state.run.is_none()) {
            Some(onward) => self.pose(None, Some(onward)),
            None => self.go_on(),
        }
    }

    /// Goes to a problem of the set, or with `None` to its result.
    pub fn go_to(&mut self, place: Option<usize>) -> Result<(), Busy> {
        let Some(key) = self.state.run else { return Ok(()) };
        let place = place.filter(|number| (1..=key.set.count()).contains(number));
        self.progress.change(move |progress| progress.run_mut(key).place = place);
        let is_celebrated = place.is_none() && self.progress.run(key).is_some_and(is_success);
        self.editor.sounds.write_batch(is_celebrated.then_some(Sound::Fanfare));
        self.pose_from_set(key, place)
    }

    /// Sets the next missed problem afresh, or after the last goes back to the result.
    pub fn retry_after(&mut self, number: usize) -> Result<(), Busy> {
        let Some(run) = self.state.run_in(&self.progress) else { return Ok(()) };
        let (key, next) = (run.key, review::missed(run).find(|&it| it > number));
        let problem = next.and_then(|number| key.set.problems().into_iter().nth(number - 1));
        self.pose(Some(key), problem.map(Quiz::new))?;
        self.state.number = next.unwrap_or_default();
        self.state.is_retry = next.is_some();
        Ok(())
    }

    pub fn set_level(&mut self, level: Level) -> Result<(), Busy> {
        let rule = self.progress.rule();
        self.progress.change(move |progress| {
            progress.mastery_mut(rule).set_level(level);
            progress.set_practice(rule, None);
        });
        self.pose_practice()
    }

    pub fn practise(&mut self, rule: Rule) -> Result<(), Busy> {
        if let Err(error) = check_rule(rule) {
            self.editor.notice.warn(format!("{}.", text::capitalised(&error.to_string())));
            return Ok(());
        }
        self.progress.change(move |progress| progress.choose_rule(rule));
        self.resume_practice()
    }

    pub fn leave_set(&mut self) -> Result<(), Busy> {
        if let Some(key) = self.state.run {
            self.progress.change(move |progress| progress.leave(key));
        }
        self.resume_practice()
    }

    fn resume_practice(&mut self) -> Result<(), Busy> {
        match self.progress.practice().cloned() {
            Some(quiz) => self.pose(None, Some(quiz)),
            None => self.pose_practice(),
        }
    }

    fn pose_practice(&mut self) -> Result<(), Busy> {
        let last = self.state.quiz.as_ref().map(|quiz| quiz.prediction.board());
        self.pose(None, Some(Quiz::new(self.progress.mastery().next_problem(fresh_seed(), last, self.progress.rule()))))
    }

    fn pose_from_set(&mut self, key: RunKey, place: Option<usize>) -> Result<(), Busy> {
        let work_on = |number| self.progress.run(key).map(|run| run.work(number)).unwrap_or_default();
        let quiz = place
            .and_then(|number| Some(Quiz::resumed(key.set.problems().into_iter().nth(number - 1)?, work_on(number))));
        self.pose(Some(key), quiz)?;
        self.state.number = place.unwrap_or_default();
        Ok(())
    }

    fn pose(&mut self, run: Option<RunKey>, quiz: Option<Quiz>) -> Result<(), Busy> {
        let empty = Grid::new(self.editor.board.status().size, Edges::Finite);
        let board = quiz.as_ref().map_or(empty.clone(), Quiz::shown);
        self.editor.view.show_with_ring(board.size(), i64::from(board.edges() == Edges::Wrapped));
        let rule = run.map_or(self.progress.rule(), |key| key.set.rule()).into();
        self.editor.set_up(quiz.as_ref().map_or(empty, Quiz::marks), rule, EditConstraints::marking(board))?;
        self.state.run = run;
        self.state.quiz = quiz;
        self.state.has_risen = false;
        self.state.serial += 1;
        self.state.is_retry = false;
        Ok(())
    }

    fn show(&mut self, quiz: &Quiz) -> Result<(), Busy> {
        self.editor.set_up(quiz.marks(), quiz.prediction.rule().into(), EditConstraints::marking(quiz.shown()))
    }
}
