//! Runs of sets, and merging one copy of a pupil's progress into another.

use rand::{RngExt, seq::IndexedRandom};
use vivarium_core::{Grid, Rule};
use vivarium_learn::{
    Answer, Challenge, Date, Level, Mastery, Move, Pack, Pitch, ProblemSet, Quiz, RunKey, SetRun, Skill, daily_pack,
};
use vivarium_session::records::{Progress, Record, SharedRecord};

use crate::plain::rng;

fn key(seed: u64, count: u32, id: u64) -> RunKey {
    RunKey { set: ProblemSet::new(seed, count).unwrap(), id }
}

fn challenge(id: &str) -> &'static Challenge {
    Pack::built_in().challenges().find(|(_, it)| it.id == id).unwrap().1
}

/// With the right marks, or with none.
fn play(progress: &mut Progress, key: RunKey, number: usize, moves: &[(Move, bool)]) {
    let problem = &key.set.problems()[number - 1];
    let none = Grid::new(problem.board().size(), problem.board().edges());
    for &(played, is_right) in moves {
        let marks = if is_right { problem.changes() } else { &none };
        progress.play_in_run(key, number, problem, played, marks);
    }
}

const RIGHT: (Move, bool) = (Move::Check, true);
const WRONG: (Move, bool) = (Move::Check, false);
const HINT: (Move, bool) = (Move::Hint, false);

#[test]
fn each_problem_scores_once_by_its_first_check_and_every_hint_counts() {
    let (mut progress, key) = (Progress::default(), key(4821, 10, 1));
    play(&mut progress, key, 5, &[RIGHT, RIGHT, WRONG, HINT]);
    play(&mut progress, key, 1, &[HINT, HINT, RIGHT]);
    play(&mut progress, key, 3, &[HINT, HINT, HINT, RIGHT]);
    play(&mut progress, key, 4, &[WRONG, HINT, RIGHT]);
    play(&mut progress, key, 6, &[HINT, (Move::Mark, true)]);
    let run = progress.run_mut(key);
    assert_eq!((run.score(), run.hints(), run.gaps()), (2, 7, Some("Not answered: 2, 6 to 10".into())));
    assert_eq!(run.mistakes().iter().map(|it| it.1).sum::<u64>(), key.set.problems()[3].changes().population());
    assert!(run.work_mut(0).is_none() && run.work_mut(11).is_none());
}

#[test]
fn a_version_1_run_with_more_answers_than_problems_scores_no_more_than_its_set() {
    let outcomes = ["{\"mistakes\": {}, \"hints\": 0}"; 6].join(",");
    let stored = format!(
        r#"{{"version": 1, "mastery": {{"level": "OneCell", "clean": 0, "recent": {{}}}}, "solved": {{}},
            "set": {{"set": "A4821-5X", "outcomes": [{outcomes}]}}}}"#
    );
    let progress = Progress::load(stored.as_bytes()).unwrap();
    assert_eq!(progress.current_run().map(|run| (run.score(), run.place)), Some((5, None)));
}

#[test]
fn a_solution_that_a_changed_pack_has_broken_gives_way_to_one_that_works() {
    let (pack, blinker, mut progress) = (Pack::built_in(), challenge("blinker"), Progress::default());
    let toad = Answer::Cells(vec![(2, 2), (3, 2), (4, 2), (1, 3), (2, 3), (3, 3)]);
    for (answer, kept) in [(&toad, &toad), (&blinker.solution, &blinker.solution), (&toad, &blinker.solution)] {
        progress.solve(pack, blinker, answer.clone());
        assert_eq!(progress.solution(pack, blinker), Some(kept));
    }
    progress.solve(pack, blinker, Answer::Cells(vec![(1, 1)]));
    progress.solve(pack, blinker, toad.clone());
    assert_eq!(progress.solution(pack, blinker), Some(&toad));
}

#[test]
fn a_merge_keeps_the_best_of_both() {
    let sample = Progress::load(include_bytes!("../../../../tests/samples/progress-2.json")).unwrap();
    let (pack, mut progress) = (Pack::built_in(), Progress::default());
    progress.merge(&sample, 0);
    assert_eq!(progress, sample);

    let (block, tub, own) = (challenge("block"), challenge("tub"), key(4821, 5, 1));
    let mut progress = Progress::default();
    progress.mastery_mut(Rule::LIFE).set_level(Level::Crowds);
    progress.solve(pack, block, Answer::Cells(vec![(1, 1), (2, 2)]));
    progress.solve(pack, tub, tub.solution.clone());
    progress.resume(own);
    progress.merge(&sample, 0);
    assert_eq!((progress.mastery().level(), progress.runs().len()), (Level::Crowds, 1 + sample.runs().len()));
    assert_eq!(progress.solution(pack, block), Some(&Answer::Cells(vec![(3, 3)])));
    assert_eq!(progress.solution(pack, tub), Some(&tub.solution));
    progress.resume_set(RunKey { id: 2, ..own });
    assert_eq!(progress.current_run().unwrap().key, own, "the set's link still leads to the pupil's own run");
}

fn rule(text: &str) -> Rule {
    text.parse().unwrap()
}

/// Chooses a rule, and leaves a problem of a level unfinished.
fn practise(progress: &mut Progress, rule: Rule, level: Level) -> Quiz {
    progress.choose_rule(rule);
    progress.mastery_mut(rule).set_level(level);
    let quiz = Quiz::new(progress.mastery().next_problem(1, None, rule));
    progress.set_practice(rule, Some(quiz.clone()));
    quiz
}

#[test]
fn each_rule_keeps_its_own_mastery_and_problem_through_a_save_and_a_reset() {
    let (mut progress, seeds) = (Progress::default(), rule("Seeds"));
    let studies = [(Rule::LIFE, Level::Crowds), (seeds, Level::SmallShapes)]
        .map(|(rule, level)| (rule, level, practise(&mut progress, rule, level)));
    progress.choose_rule(rule("Replicator"));
    assert_eq!(progress.rule(), seeds, "an unsuitable rule is not taken");

    progress.reset(1);
    assert!(progress.is_empty() && progress.rule() == Rule::LIFE && progress.mastery_of(seeds) == Mastery::default());
    let mut progress = Progress::load(&progress.to_bytes().unwrap()).unwrap();
    progress.bring_back(1, 2);
    assert_eq!(progress.rule(), seeds);
    for (rule, level, quiz) in studies {
        progress.choose_rule(rule);
        assert_eq!((progress.mastery().level(), progress.practice()), (level, Some(&quiz)));
    }
}

#[test]
fn a_merge_takes_the_best_under_each_rule_and_bins_a_problem_that_it_has_no_place_for() {
    let (mut ours, mut theirs, maze, seeds) = (Progress::default(), Progress::default(), rule("Maze"), rule("Seeds"));
    let own = practise(&mut ours, maze, Level::SmallShapes);
    let taken = practise(&mut theirs, seeds, Level::BiggerShapes);
    ours.merge(&theirs, 1);
    assert_eq!((ours.rule(), ours.bin.iter().count()), (maze, 0));

    practise(&mut theirs, maze, Level::Crowds);
    (2..4).for_each(|now| ours.merge(&theirs, now));
    assert_eq!((ours.mastery().level(), ours.practice(), ours.bin.iter().count()), (Level::Crowds, Some(&own), 1));
    ours.choose_rule(seeds);
    assert_eq!((ours.mastery().level(), ours.practice()), (Level::BiggerShapes, Some(&taken)));

    let mut fresh = Progress::default();
    fresh.merge(&theirs, 4);
    assert_eq!(fresh, theirs);
}

#[test]
fn a_first_check_in_a_set_counts_once_towards_the_mastery_of_the_sets_rule() {
    let pitch = Pitch { rule: rule("HighLife"), skills: [Skill::Birth].into_iter().collect(), ..Pitch::default() };
    let (mut progress, key) = (Progress::default(), RunKey { set: ProblemSet::pitched(1, 5, pitch).unwrap(), id: 0 });
    (1..=4).for_each(|number| play(&mut progress, key, number, &[RIGHT, RIGHT]));
    play(&mut progress, key, 5, &[WRONG, RIGHT]);
    let mastery = progress.mastery_of(pitch.rule);
    assert_eq!((mastery.score(Skill::Birth).0, mastery.level()), (4, Level::OneCell));
    assert_eq!(progress.mastery(), Mastery::default());
}

#[test]
fn a_streak_is_the_days_in_a_row_up_to_today_or_yesterday() {
    let (mut progress, date) = (Progress::default(), |text: &str| text.parse::<Date>().unwrap());
    for day in ["2000-01-01", "2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"] {
        let pack = daily_pack(date(day));
        let challenge = &pack.chapters[0].challenges[0];
        assert!(!progress.has_solved_daily(date(day)));
        progress.solve(&pack, challenge, challenge.solution.clone());
        assert!(progress.has_solved_daily(date(day)));
    }
    let days = ["2000-01-01", "2026-12-27", "2026-12-29", "2026-12-30", "2027-01-01", "2027-01-02", "2027-01-03"];
    assert_eq!(days.map(|day| progress.daily_streak(date(day))), [1, 0, 1, 1, 3, 3, 0]);
}

#[test]
fn a_draft_that_a_merge_has_no_place_for_is_in_the_bin() {
    let (pack, blinker) = (Pack::built_in(), challenge("blinker"));
    let drafting = |cells: &[(i16, i16)]| {
        let mut progress = Progress::default();
        progress.keep_draft(pack, blinker, Answer::Cells(cells.into()));
        progress
    };
    let (mut ours, longer, different) = (drafting(&[(1, 1)]), drafting(&[(1, 1), (2, 1)]), drafting(&[(3, 3)]));
    ours.merge(&longer, 1);
    ours.merge(&drafting(&[(2, 1)]), 2);
    assert_eq!(ours, longer);
    (3..5).for_each(|now| ours.merge(&different, now));
    assert_eq!((ours.draft(pack, blinker), ours.bin.iter().count()), (longer.draft(pack, blinker), 1));
    ours.bring_back(3, 5);
    assert_eq!(ours.draft(pack, blinker), different.draft(pack, blinker));
}

/// Whether `merged` has every answer, hint and name of `run`.
fn holds(merged: &SetRun, run: &SetRun) -> bool {
    let has_problem = |number| {
        let (ours, theirs) = (merged.work(number), run.work(number));
        theirs.first_check().is_none_or(|first| ours.first_check() == Some(first))
            && ours.is_solved() >= theirs.is_solved()
    };
    merged.key.set == run.key.set
        && (run.name.is_empty() || merged.name == run.name)
        && merged.hints() >= run.hints()
        && (1..=run.key.set.count()).all(has_problem)
}

#[test]
fn copies_that_went_different_ways_lose_no_run_in_a_merge_and_a_second_merge_changes_nothing() {
    let mut rng = rng(3);
    let mut go_on = |progress: &mut Progress| {
        for _ in 0..rng.random_range(0..8) {
            let key = key(rng.random_range(0..2), 2, rng.random_range(0..2));
            let played = *[RIGHT, WRONG, HINT, (Move::Mark, true)].choose(&mut rng).unwrap();
            play(progress, key, rng.random_range(1..=2), &[played]);
            match rng.random_range(0..8) {
                0 => progress.run_mut(key).name = ["A", "B"][rng.random_range(0..2)].into(),
                1 => progress.resume(key),
                _ => {}
            }
        }
    };
    let mut forks = 0;
    for _ in 0..500 {
        let mut ours = Progress::default();
        go_on(&mut ours);
        let mut theirs = ours.clone();
        [&mut ours, &mut theirs].into_iter().for_each(&mut go_on);
        let mut merged = ours.clone();
        merged.merge(&theirs, 0);
        for run in ours.runs().iter().chain(theirs.runs()) {
            assert!(merged.runs().iter().any(|it| holds(it, run)), "{run:?} is not in {merged:?}");
        }
        forks += merged.runs().iter().filter(|run| ours.run(run.key).or(theirs.run(run.key)).is_none()).count();
        let once = merged.clone();
        merged.merge(&theirs, 0);
        merged.merge(&once, 0);
        assert_eq!(merged, once);
        assert_eq!(Progress::load(&merged.to_bytes().unwrap()).unwrap(), merged);
    }
    assert!(forks > 20, "{forks}");
}
