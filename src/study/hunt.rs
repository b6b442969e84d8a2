//! Searches soups in the background, a batch at a time, and keeps what they leave.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use vivarium_analysis::{SearchError, SearchReport, SoupSearch, SoupSymmetry};
use vivarium_session::jobs::SearchSoups;
use vivarium_session::records::{Collection, Hunts};

use crate::platform::{self, JobRunner};
use crate::saved::{self, Saved};
use crate::{language::CurrentLanguage, prelude::*, simulation::Board};

/// Batches begin with one soup and come no faster than this, so that the first finds can be seen to arrive.
const LEAST_INTERVAL: Duration = Duration::from_millis(400);
/// They grow until one takes this long, which keeps saving them a small part of the work.
const FULL_BATCH: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    saved::register::<Hunts>(app);
    app.init_resource::<Hunt>().add_systems(Update, keep_hunting.in_set(Stage::Draw));
}

#[derive(Resource, Default)]
pub(crate) struct Hunt {
    /// The rule that is being searched, or would be.
    pub rule: Automaton,
    pub symmetry: SoupSymmetry,
    /// All that has been found under that rule and symmetry.
    pub report: Option<SearchReport>,
    /// Why the hunt stopped by itself.
    pub error: Option<String>,
    running: Option<Running>,
    is_stale: bool,
}

struct Running {
    job: JobRunner<Result<SearchReport, SearchError>>,
    soups_a_batch: u64,
    /// When the batch under way began, by the game's clock and by the real one.
    began: (Duration, Instant),
    next_batch: Duration,
}

impl Hunt {
    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn start(&mut self) {
        let (job, began) = (JobRunner::default(), (Duration::ZERO, Instant::now()));
        self.running.get_or_insert(Running { job, soups_a_batch: 1, began, next_batch: Duration::ZERO });
        self.error = None;
    }

    pub fn stop(&mut self) {
        self.running = None;
    }

    pub fn set_symmetry(&mut self, symmetry: SoupSymmetry) {
        self.symmetry = symmetry;
        self.is_stale = true;
        if self.running.take().is_some() {
            self.start();
        }
    }

    /// Takes the board's rule, or Conway's if that has more than two states.
    fn follow(&mut self, rule: &Automaton) {
        let rule = Some(rule.unmarked().unwrap_or(rule)).filter(|rule| rule.states() == 2).cloned().unwrap_or_default();
        if !self.is_running() && self.rule != rule {
            self.rule = rule;
            self.is_stale = true;
            self.error = None;
        }
    }

    /// Starts a batch if one is due, and returns the report of one that has finished.
    fn poll(&mut self, hunts: &Hunts, now: Duration) -> Result<Option<SearchReport>, String> {
        let Some(running) = &mut self.running else { return Ok(None) };
        if !running.job.is_busy() && now >= running.next_batch {
            let latest = hunts.latest(&self.rule, self.symmetry);
            let seed =
                latest.map_or_else(|| format!("hunt{:x}_", platform::entropy() >> 24), |range| range.seed.clone());
            let search = SoupSearch::new(&seed, self.symmetry, self.rule.clone()).map_err(|it| it.to_string())?;
            let first = latest.map_or(0, |range| range.soups);
            running.job.start(SearchSoups { search, numbers: first..first + running.soups_a_batch }, 0);
            running.began = (now, Instant::now());
        }
        let Some(outcome) = running.job.take() else { return Ok(None) };
        let (took, soups) = (running.began.1.elapsed(), running.soups_a_batch);
        running.next_batch = running.began.0 + took.max(LEAST_INTERVAL);
        running.soups_a_batch = if took < FULL_BATCH { soups + soups.div_ceil(2) } else { soups - soups / 4 };
        outcome.map_err(|error| error.to_string())?.map(Some).map_err(|error| error.to_string())
    }
}

fn keep_hunting(
    mut hunt: ResMut<Hunt>,
    (mut hunts, mut collection): (ResMut<Saved<Hunts>>, ResMut<Saved<Collection>>),
    (board, time, language): (Res<Board>, Res<Time<Real>>, Res<CurrentLanguage>),
    (mut shows_progress, mut notice): (ResMut<ShowsProgress>, ResMut<Notice>),
) {
    hunt.follow(board.rule());
    hunt.error.take_if(|_| language.is_changed());
    match hunt.poll(&hunts, time.elapsed()) {
        Ok(None) => {}
        Ok(Some(part)) => {
            let is_new = |apgcode: &String| *part.rule() == Automaton::LIFE && !collection.has(apgcode);
            let new = Vec::from_iter(part.finds().into_iter().map(|find| find.apgcode.clone()).filter(is_new));
            if !new.is_empty() {
                collection.change_soon(move |collection| collection.extend(&new));
            }
            hunts.change_soon(move |hunts| hunts.add(&part));
        }
        Err(cause) => {
            let words = tr!("hunt-stopped", cause);
            notice.warn(words.clone());
            (hunt.error, hunt.running) = (Some(words), None);
        }
    }
    if std::mem::take(&mut hunt.is_stale) || hunts.is_changed() {
        hunt.report = hunts.total(&hunt.rule, hunt.symmetry);
    }
    shows_progress.0 |= hunt.is_running();
}
