//! One pupil's stored progress. Each change names its target, so that it can be applied to any copy of the record.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use vivarium_core::{Grid, Rule};
use vivarium_learn::{
    Answer, Challenge, Date, Mastery, Move, Outcome, Pack, Prediction, ProblemSet, Quiz, Report, RunKey, SetRun, Tries,
    check_rule, progress_summary,
};

use super::{Bin, Record, SharedRecord};

/// Values by pack id, and then by challenge id.
type ByChallenge<T> = BTreeMap<String, BTreeMap<String, T>>;
type Answers = ByChallenge<Answer>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "AnyVersion")]
pub struct Progress {
    /// The name that goes on the pupil's results for packs.
    pub name: String,
    /// Tells the pupil's results from those of another with the same name. It is 0 until it is chosen.
    id: u64,
    /// The rule that is being practised.
    rule: Rule,
    /// What has been learnt under each rule, by the rule's notation.
    by_rule: BTreeMap<String, Study>,
    /// The runs of problem sets, with the most recently opened last.
    runs: Vec<SetRun>,
    /// The run that the next launch goes back to.
    in_hand: Option<RunKey>,
    solved: Answers,
    /// Cells that have been changed in a challenge, and are not yet a solution.
    drafts: Answers,
    tries: ByChallenge<Tries>,
    /// The progress that each reset removed.
    pub bin: Bin<Progress>,
}

/// A pupil's practice under one rule.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Study {
    mastery: Mastery,
    /// The problem that has been begun and not finished.
    practice: Option<Quiz>,
}

impl Record for Progress {
    const NAME: &str = "progress";
    const VERSION: u64 = 3;
}

impl SharedRecord for Progress {
    /// Only one draft of a challenge, and one practice problem a rule, can be kept. If that leaves out some of the
    /// other's work, the other goes to the bin as well.
    fn merge(&mut self, other: &Self, now: u64) {
        if self.is_empty() && self.rule == Rule::LIFE {
            self.rule = other.rule;
        }
        if self.name.is_empty() {
            self.name.clone_from(&other.name);
        }
        // With no answers of its own, this record carries on the other's work, and so its results.
        if self.id == 0 || other.id != 0 && self.tries.is_empty() && self.solved.is_empty() {
            self.id = other.id;
        }
        for (rule, theirs) in &other.by_rule {
            let ours = self.by_rule.entry(rule.clone()).or_default();
            ours.mastery.merge(&theirs.mastery);
            ours.practice = ours.practice.take().or_else(|| theirs.practice.clone());
        }
        self.bin.merge(&other.bin);
        merge_answers(&mut self.solved, &other.solved, |theirs, ours| theirs.cells().len() < ours.cells().len());
        merge_answers(&mut self.drafts, &other.drafts, has_cells_of);
        merge_answers(&mut self.tries, &other.tries, Tries::is_ahead_of);
        let own = Vec::from_iter(self.runs.iter().map(|run| run.key));
        for run in &other.runs {
            let key = self.merge_run(run);
            if other.in_hand == Some(run.key) {
                self.in_hand.get_or_insert(key);
            }
        }
        // A set's link goes on leading to the pupil's own run.
        self.runs.sort_by_key(|run| own.contains(&run.key));

        if !self.has_drafts_of(other) {
            self.bin.put_once(&Self { bin: Bin::default(), ..other.clone() }, now);
        }
    }

    fn drop_expired_items(&mut self, now: u64) {
        self.bin.drop_expired_items(now);
    }
}

impl Progress {
    /// Returns whether the pupil has done nothing. A name and the bin do not count.
    pub fn is_empty(&self) -> bool {
        let Self { by_rule, runs, solved, drafts, tries, .. } = self;
        by_rule.values().all(|study| *study == Study::default())
            && runs.is_empty()
            && solved.is_empty()
            && drafts.is_empty()
            && tries.is_empty()
    }

    pub fn reset(&mut self, now: u64) {
        let bin = std::mem::take(&mut self.bin);
        let old = std::mem::replace(self, Self { bin, ..Self::default() });
        if !old.is_empty() {
            self.bin.put(old, now);
        }
    }

    /// Restores progress from the bin. The current progress goes to the bin, since it may be another pupil's.
    pub fn bring_back(&mut self, deleted_at: u64, now: u64) {
        if let Some(old) = self.bin.take(deleted_at) {
            self.reset(now);
            *self = Self { bin: std::mem::take(&mut self.bin), ..old };
        }
    }

    /// Returns a summary that is enough to tell one pupil's progress from another's.
    pub fn summary(&self) -> String {
        let names = self.runs.iter().map(|run| &run.name).chain([&self.name]);
        let name = names.map(|name| name.trim()).rfind(|name| !name.is_empty());
        progress_summary(self.solved.values().map(BTreeMap::len).sum(), self.runs.len(), name)
    }

    /// Returns the rule that is being practised.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Changes the rule that is being practised, unless [`check_rule`] refuses it. Every rule keeps its progress.
    pub fn choose_rule(&mut self, rule: Rule) {
        if check_rule(rule).is_ok() {
            self.rule = rule;
        }
    }

    /// Returns the mastery of the rule that is being practised.
    pub fn mastery(&self) -> Mastery {
        self.mastery_of(self.rule)
    }

    pub fn mastery_of(&self, rule: Rule) -> Mastery {
        self.by_rule.get(&rule.to_string()).map(|study| study.mastery.clone()).unwrap_or_default()
    }

    pub fn mastery_mut(&mut self, rule: Rule) -> &mut Mastery {
        &mut self.by_rule.entry(rule.to_string()).or_default().mastery
    }

    /// Returns the unfinished problem of the rule that is being practised.
    pub fn practice(&self) -> Option<&Quiz> {
        self.by_rule.get(&self.rule.to_string())?.practice.as_ref()
    }

    pub fn set_practice(&mut self, rule: Rule, quiz: Option<Quiz>) {
        self.by_rule.entry(rule.to_string()).or_default().practice = quiz;
        self.by_rule.retain(|_, study| *study != Study::default());
    }

    pub fn has_solved_daily(&self, date: Date) -> bool {
        self.solved.get(Pack::DAILY_ID).is_some_and(|days| days.contains_key(&date.to_string()))
    }

    /// Returns how many daily puzzles in a row are solved, ending with today's, or with yesterday's until today's is.
    pub fn daily_streak(&self, today: Date) -> u32 {
        let last = if self.has_solved_daily(today) { Some(today) } else { today.previous() };
        std::iter::successors(last, |date| date.previous()).take_while(|&date| self.has_solved_daily(date)).count()
            as u32
    }

    pub fn solution(&self, pack: &Pack, challenge: &Challenge) -> Option<&Answer> {
        self.solved.get(&pack.id)?.get(&challenge.id)
    }

    /// Records a solution, unless the earlier one used fewer cells and still works (its pack may have changed).
    pub fn solve(&mut self, pack: &Pack, challenge: &Challenge, answer: Answer) {
        let is_better = |old: &Answer| old.cells().len() < answer.cells().len() && challenge.passes(old);
        if !self.solution(pack, challenge).is_some_and(is_better) {
            self.solved.entry(pack.id.clone()).or_default().insert(challenge.id.clone(), answer);
        }
        self.keep_draft(pack, challenge, Answer::NO_CELLS);
    }

    /// Takes a random number as the pupil's id, unless they have one.
    pub fn identify(&mut self, random: u64) {
        if self.id == 0 {
            self.id = random;
        }
    }

    /// Counts a graded answer, unless another one solved the challenge before. Daily puzzles have no results.
    pub fn note_try(&mut self, pack: &Pack, challenge: &Challenge, answer: Answer) {
        if pack.id == Pack::DAILY_ID || self.solution(pack, challenge).is_some_and(|solution| *solution != answer) {
            return;
        }
        let tries = self.tries.entry(pack.id.clone()).or_default().entry(challenge.id.clone());
        tries.and_modify(|tries| tries.note(challenge, &answer)).or_insert_with(|| Tries::new(challenge, answer));
    }

    /// Returns the pupil's result for a pack, to send to a teacher.
    pub fn report(&self, pack: &Pack) -> Report {
        Report::of_pack(pack, &self.name, self.id, |challenge| {
            let tries = self.tries.get(&pack.id).and_then(|tries| tries.get(&challenge.id));
            (tries, self.solution(pack, challenge).is_some())
        })
    }

    pub fn draft(&self, pack: &Pack, challenge: &Challenge) -> Option<&Answer> {
        self.drafts.get(&pack.id)?.get(&challenge.id)
    }

    pub fn keep_draft(&mut self, pack: &Pack, challenge: &Challenge, draft: Answer) {
        let drafts = self.drafts.entry(pack.id.clone()).or_default();
        drafts.insert(challenge.id.clone(), draft);
        drafts.retain(|_, draft| !draft.cells().is_empty());
        self.drafts.retain(|_, drafts| !drafts.is_empty());
    }

    /// Returns the runs, with the most recently opened last.
    pub fn runs(&self) -> &[SetRun] {
        &self.runs
    }

    pub fn run(&self, key: RunKey) -> Option<&SetRun> {
        self.runs.iter().find(|run| run.key == key)
    }

    /// Returns the run with this key, and starts it if there is none.
    pub fn run_mut(&mut self, key: RunKey) -> &mut SetRun {
        let index = self.runs.iter().position(|run| run.key == key).unwrap_or_else(|| {
            self.runs.push(SetRun::new(key));
            self.runs.len() - 1
        });
        &mut self.runs[index]
    }

    /// Makes a move on a problem of a run. Its first check also counts towards the mastery of the set's rule.
    pub fn play_in_run(&mut self, key: RunKey, number: usize, problem: &Prediction, played: Move, marks: &Grid) {
        let run = self.run_mut(key);
        let Some(work) = run.work_mut(number) else { return };
        let was_unchecked = work.first_check().is_none();
        work.play(problem, played, marks);
        let outcome = work.first_check().filter(|_| was_unchecked).cloned();
        run.place = Some(number);
        if let Some(outcome) = outcome {
            self.mastery_mut(key.set.rule()).record_skills(&outcome);
        }
    }

    pub fn current_run(&self) -> Option<&SetRun> {
        self.run(self.in_hand?)
    }

    pub fn resume(&mut self, key: RunKey) {
        self.run_mut(key);
        self.runs.sort_by_key(|run| run.key == key);
        self.in_hand = Some(key);
    }

    /// Resumes the latest run of `fresh`'s set, or else starts `fresh`.
    pub fn resume_set(&mut self, fresh: RunKey) {
        self.resume(self.runs.iter().map(|run| run.key).rfind(|key| key.set == fresh.set).unwrap_or(fresh));
    }

    pub fn leave(&mut self, key: RunKey) {
        self.in_hand.take_if(|held| *held == key);
    }

    fn has_drafts_of(&self, other: &Self) -> bool {
        let has = |pack: &str, id: &str, draft| {
            self.drafts.get(pack).and_then(|ours| ours.get(id)).is_some_and(|ours| has_cells_of(ours, draft))
        };
        let has_practice = |(rule, theirs): (&String, &Study)| {
            theirs.practice.is_none() || self.by_rule.get(rule).is_some_and(|ours| ours.practice == theirs.practice)
        };
        other.by_rule.iter().all(has_practice)
            && other.drafts.iter().all(|(pack, drafts)| drafts.iter().all(|(id, draft)| has(pack, id, draft)))
    }

    /// Merges a run and returns its key. A copy that went on differently is kept as its own run, under the next id.
    fn merge_run(&mut self, theirs: &SetRun) -> RunKey {
        let mut key = theirs.key;
        while self.run(key).is_some_and(|ours| ours.contradicts(theirs)) {
            key.id = key.id.wrapping_add(1);
        }
        if self.run(key).is_none() {
            self.run_mut(key).place = theirs.place;
        }
        self.run_mut(key).merge(theirs);
        key
    }
}

fn has_cells_of(answer: &Answer, other: &Answer) -> bool {
    other.cells().iter().all(|cell| answer.cells().contains(cell))
}

fn merge_answers<T: Clone>(ours: &mut ByChallenge<T>, theirs: &ByChallenge<T>, is_better: fn(&T, &T) -> bool) {
    for (pack, answers) in theirs {
        let ours = ours.entry(pack.clone()).or_default();
        for (id, answer) in answers {
            if ours.get(id).is_none_or(|old| is_better(answer, old)) {
                ours.insert(id.clone(), answer.clone());
            }
        }
    }
}

#[derive(Deserialize)]
struct AnyVersion {
    #[serde(default)]
    name: String,
    #[serde(default)]
    id: u64,
    solved: Answers,
    /// The single run of version 1.
    set: Option<OnlyRun>,
    /// Life's mastery and problem, up to version 2.
    mastery: Option<Mastery>,
    practice: Option<Quiz>,
    #[serde(default)]
    rule: Rule,
    #[serde(default)]
    by_rule: BTreeMap<String, Study>,
    #[serde(default)]
    runs: Vec<SetRun>,
    in_hand: Option<RunKey>,
    #[serde(default)]
    drafts: Answers,
    #[serde(default)]
    tries: ByChallenge<Tries>,
    #[serde(default)]
    bin: Bin<Progress>,
}

#[derive(Deserialize)]
struct OnlyRun {
    set: ProblemSet,
    outcomes: Vec<Outcome>,
}

impl From<AnyVersion> for Progress {
    fn from(stored: AnyVersion) -> Self {
        let AnyVersion { name, id, solved, drafts, tries, bin, .. } = stored;
        let AnyVersion { set, mastery, practice, rule, mut by_rule, mut runs, mut in_hand, .. } = stored;
        let life = Study { mastery: mastery.unwrap_or_default(), practice };
        if life != Study::default() {
            by_rule.insert(Rule::LIFE.to_string(), life);
        }
        if let Some(OnlyRun { set, outcomes }) = set {
            let run = SetRun::of_outcomes(set, outcomes);
            in_hand = Some(run.key);
            runs.push(run);
        }
        let mut progress = Self { name, id, rule: Rule::LIFE, by_rule, runs, in_hand, solved, drafts, tries, bin };
        progress.choose_rule(rule);
        progress
    }
}
