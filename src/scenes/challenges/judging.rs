//! Grades an attempt's answer, runs it on screen, and then gives the verdict.

use std::time::Duration;

use vivarium_learn::{Answer, AnswerKind, Pack, Verdict};
use vivarium_session::records::Progress;

use super::attempt::Attempt;
use crate::{platform, scenes::prelude::*, simulation::Speed};

/// An answer is run at whatever speed shows it in about this long. Each case of a circuit gets less.
const SECONDS_TO_WATCH: u32 = 3;
const SECONDS_A_CASE: u32 = 2;
const SLOWEST_WATCH: u32 = 4;
/// How long the end of a missed shot stays on screen, before the board is set up for the next.
const AFTER_A_MISS: Duration = Duration::from_millis(900);
/// A puzzle offers its next hint unasked after this many misses.
const MISSES_A_HINT: u64 = 3;

pub(super) struct Judged {
    pub answer: Answer,
    pub verdict: Verdict,
    /// A sentence that names what a right answer has made, if that has a name.
    pub made: Option<String>,
    /// Whether this answer completed its chapter.
    pub ends_chapter: bool,
    stage: Showing,
}

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    /// The answer is being run on screen, and the verdict waits until that ends.
    Run,
    /// The verdict, since this time. It is `None` until the verdict has had its sound.
    Verdict(Option<Duration>),
}

impl Attempt {
    pub fn is_watching(&self) -> bool {
        self.judged.as_ref().is_some_and(|judged| judged.stage == Showing::Run)
    }

    /// Returns the last answer, once its verdict may be shown.
    pub fn outcome(&self) -> Option<&Judged> {
        self.judged.as_ref().filter(|_| !self.is_watching())
    }

    pub fn has_passed(&self) -> bool {
        self.judged.as_ref().is_some_and(|judged| judged.verdict.passed)
    }

    /// Returns whether the last answer was shown by running it.
    pub fn has_run(&self) -> bool {
        self.judged.as_ref().is_some_and(|judged| judged.verdict.watch > 0)
    }

    /// Returns whether going on should show the map. The opening shots lead straight to the rules that explain them.
    pub fn leads_to_map(&self) -> bool {
        let ends_chapter = self.judged.as_ref().is_some_and(|judged| judged.ends_chapter);
        self.pack.id == Pack::DAILY_ID || self.following().is_none() || ends_chapter && !self.challenge().fire
    }

    pub fn stop_watching(&mut self) {
        if let Some(judged) = self.judged.as_mut().filter(|judged| judged.stage == Showing::Run) {
            judged.stage = Showing::Verdict(None);
        }
    }

    pub fn proceed(&mut self, editor: &mut Editor, progress: &mut Saved<Progress>) -> Result<(), Busy> {
        match self.outcome() {
            Some(_) if self.has_passed() => editor.then(LessonAction::Next),
            Some(_) if self.has_run() && !self.challenge().fire => editor.then(ChallengeAction::TryAgain),
            _ => self.check(editor, progress)?,
        }
        Ok(())
    }

    /// Checks the answer as it stands. While an answer is being watched, it skips straight to the verdict.
    pub fn check(&mut self, editor: &mut Editor, progress: &mut Saved<Progress>) -> Result<(), Busy> {
        match self.kind() {
            _ if self.is_watching() => self.skip_to_verdict(editor),
            _ if self.has_passed() => Ok(()),
            _ if self.challenge().fire => self.fire_at(editor.tools.cursor_on(editor.board.status()), editor, progress),
            AnswerKind::Rule => self.judge(Answer::Rule(self.guess.to_string()), editor, progress),
            _ => match self.clicked(editor).filter(|_| self.takes_cells()) {
                Some(clicked) => self.judge(self.challenge().answer_of(&clicked), editor, progress),
                None => Ok(()),
            },
        }
    }

    /// Checks an answer that is given in the panel.
    pub fn answer(&mut self, answer: Answer, editor: &mut Editor, progress: &mut Saved<Progress>) -> Result<(), Busy> {
        if self.takes_cells() { Ok(()) } else { self.judge(answer, editor, progress) }
    }

    /// Fires along the lane nearest to a cell. A miss that is still in flight gives way, but a winning shot does not.
    pub fn fire_at(&mut self, cell: Cell, editor: &mut Editor, progress: &mut Saved<Progress>) -> Result<(), Busy> {
        let Some(shot) = self.challenge().shot_at(cell).filter(|_| !self.has_passed()) else { return Ok(()) };
        let answer = self.challenge().answer_of(&shot.cells);
        let start = self.challenge().built(&shot.cells, 0);
        editor.tools.cursor = Some(editor.board.status().region().nearest_to(cell));
        editor.set_start(start)?;
        editor.sounds.write(Sound::Stamp);
        self.judge(answer, editor, progress)
    }

    /// Call once a frame. Returns whether it is waiting for time to pass.
    pub fn follow(&mut self, editor: &mut Editor, now: Duration) -> Result<bool, Busy> {
        let (fires, case) = (self.challenge().fire, self.case);
        let Some(Judged { verdict, stage, ends_chapter, .. }) = &mut self.judged else { return Ok(false) };
        match *stage {
            Showing::Run if editor.board.is_running() => return Ok(false),
            Showing::Run => {
                let generation = editor.board.fetch()?.history().generation();
                // The player may have paused it short of the end.
                let is_seen = verdict.cases.get(case).is_some_and(|it| it.passed && generation >= it.watch.into());
                match verdict.cases.get(case + 1).filter(|_| is_seen).map(|next| next.watch) {
                    Some(watch) => self.watch_case(case + 1, watch, editor)?,
                    None => *stage = Showing::Verdict(None),
                }
            }
            Showing::Verdict(None) => {
                *stage = Showing::Verdict(Some(now));
                editor.sounds.write(match (verdict.passed, *ends_chapter) {
                    (true, true) => Sound::Fanfare,
                    (true, false) => Sound::Right,
                    (false, _) => Sound::Wrong,
                });
            }
            Showing::Verdict(_) if verdict.passed || !fires => return Ok(false),
            Showing::Verdict(Some(since)) if now - since >= AFTER_A_MISS => {
                self.lay_board(editor, None)?;
                let offered = (self.answers / MISSES_A_HINT) as usize;
                self.hints = self.hints.max(offered.min(self.challenge().hints.len()));
            }
            Showing::Verdict(_) => {}
        }
        Ok(true)
    }

    fn skip_to_verdict(&mut self, editor: &mut Editor) -> Result<(), Busy> {
        let Some(Judged { verdict, .. }) = &self.judged else { return Ok(()) };
        let deciding = verdict.cases.iter().position(|case| !case.passed).or(verdict.cases.len().checked_sub(1));
        let watch = deciding.map_or(verdict.watch, |case| verdict.cases[case].watch);
        deciding.map_or(Ok(()), |case| self.set_inputs(case, editor))?;
        let now = editor.board.fetch()?.history().generation();
        editor.board.step(i128::from(watch) - now as i128)
    }

    fn watch_case(&mut self, case: usize, generations: u32, editor: &mut Editor) -> Result<(), Busy> {
        self.set_inputs(case, editor)?;
        watch(generations, SECONDS_A_CASE, editor);
        Ok(())
    }

    fn judge(&mut self, answer: Answer, editor: &mut Editor, progress: &mut Saved<Progress>) -> Result<(), Busy> {
        let verdict = self.challenge().grade(&answer);
        let clicked = self.challenge().clicked_in(&answer);
        if let Some(prediction) = &mut self.prediction {
            prediction.check(&clicked);
        }
        if self.kind() == AnswerKind::Marks && verdict.passed {
            self.lay_locked_board(editor)?;
        }
        // A guess at a rule leaves the experiment as it is, and so does a wrong number.
        if self.kind() != AnswerKind::Rule && (self.kind() != AnswerKind::Number || verdict.passed) {
            self.rewind(editor)?;
        }
        match verdict.cases.first() {
            Some(first) => self.watch_case(0, first.watch, editor)?,
            None if verdict.watch > 0 => watch(verdict.watch, SECONDS_TO_WATCH, editor),
            None => {}
        }
        let is_finished = |progress: &Progress| {
            self.chapter().challenges.iter().all(|it| progress.solution(&self.pack, it).is_some())
        };
        let was_finished = is_finished(progress) || self.pack.id == Pack::DAILY_ID;
        if self.pack.id != Pack::DAILY_ID {
            let (answer, pupil) = (answer.clone(), platform::entropy());
            self.store(progress, move |progress, pack, challenge| {
                progress.identify(pupil);
                progress.note_try(pack, challenge, answer.clone());
            });
        }
        if verdict.passed {
            let answer = answer.clone();
            self.store(progress, move |progress, pack, challenge| progress.solve(pack, challenge, answer.clone()));
        }
        let ends_chapter = !was_finished && is_finished(progress);
        let stage = if verdict.watch > 0 || !verdict.cases.is_empty() { Showing::Run } else { Showing::Verdict(None) };
        let made = verdict.passed.then(|| self.challenge().name_what_is_made(&answer, verdict.watch)).flatten();
        self.judged = Some(Judged { answer, verdict, made, ends_chapter, stage });
        self.answers += 1;
        Ok(())
    }
}

/// Runs the board for some generations, in about this many seconds.
fn watch(generations: u32, seconds: u32, editor: &mut Editor) {
    editor.pace.set_speed(Speed::of((generations / seconds).max(SLOWEST_WATCH)));
    editor.view.close_in_on(None);
    editor.board.run();
    editor.board.stop_at(Some(generations.into()));
}
