//! Problem sets with a pitch, and their codes.

use rand::{RngExt, seq::IndexedRandom};
use vivarium_core::{Edges, Rule};
use vivarium_learn::{Level, Pitch, ProblemSet, SetEdges, SetError, Skill, SkillSet, difference, picture_rows};

use crate::other_rules::rule;
use crate::plain::{self, any_rule, rng};

fn any_set(rng: &mut impl RngExt) -> Option<ProblemSet> {
    let rule = if rng.random_bool(0.5) { Rule::LIFE } else { any_rule(rng) };
    let [easiest, hardest] = [(); 2].map(|()| *Level::ALL.choose(rng).unwrap());
    let skills = match rng.random_bool(0.3) {
        true => SkillSet::ALL,
        false => Skill::all(rule).into_iter().filter(|_| rng.random_bool(0.3)).collect(),
    };
    let pitch = Pitch { rule, easiest, hardest, edges: *SetEdges::ALL.choose(rng).unwrap(), skills };
    ProblemSet::pitched(rng.random_range(0..10_000), rng.random_range(1..=12), pitch).ok()
}

fn practising(skill: Skill) -> Pitch {
    Pitch { skills: [skill].into_iter().collect(), ..Pitch::default() }
}

#[test]
fn every_problem_of_a_set_follows_its_pitch() {
    let mut rng = rng(1);
    let sets = Vec::from_iter((0..1500).filter_map(|_| any_set(&mut rng)));
    assert!(sets.len() > 400, "{}", sets.len());
    for set in sets {
        let (pitch, problems) = (set.pitch(), set.problems());
        assert_eq!((problems.len(), set.to_string().parse()), (set.count(), Ok(set)));
        for problem in problems {
            let (board, next) = (problem.board(), plain::step_grid(problem.board(), pitch.rule, 1));
            assert!(*board != next && *problem.changes() == difference(board, &next), "{set}");
            let mut used = problem.explanations().filter(|it| it.alive || it.count >= 2).flat_map(|it| it.skills());
            assert!(used.any(|skill| pitch.skills.contains(skill)), "{set}");
            let wraps = board.edges() == Edges::Wrapped;
            assert_eq!(problem.explanations().any(|cell| cell.needs_wrap), wraps, "{set}");
            assert!(pitch.edges == SetEdges::ByLevel || wraps == (pitch.edges == SetEdges::AlwaysWrap), "{set}");
            let side = |level| [5, 5, 6, 6, 7][level as usize];
            assert!((side(pitch.easiest)..=side(pitch.hardest)).contains(&board.size().width()), "{set}");
        }
    }
}

#[test]
fn the_default_pitch_is_code_a() {
    assert_eq!(ProblemSet::pitched(4821, 10, Pitch::default()).unwrap().to_string(), "A4821-10D");
}

#[test]
fn a_code_b_always_names_the_same_pitch_and_problems() {
    let sample = include_str!("../../../../tests/samples/sets-B.txt");
    let described = |code: &str| {
        let set: ProblemSet = code.parse().unwrap();
        let Pitch { rule, easiest, hardest, edges, skills } = set.pitch();
        let skills = Vec::from_iter(Skill::all(rule).into_iter().filter(|&skill| skills.contains(skill)));
        let boards = String::from_iter(set.problems().iter().map(|it| picture_rows(it.board()).join(" ") + "\n"));
        format!("{set} {rule} {easiest:?} {hardest:?} {edges:?} {skills:?}\n{boards}")
    };
    let codes = sample.lines().filter(|line| line.starts_with('B')).map(|line| line.split(' ').next().unwrap());
    let sets = Vec::from_iter(codes.map(described));
    assert_eq!((sets.len(), sets.concat()), (5, sample.into()));
}

#[test]
fn any_one_slip_or_swap_in_a_code_b_is_caught() {
    let mut rng = rng(2);
    for code in (0..200).filter_map(|_| any_set(&mut rng)).map(String::from).filter(|code| code.starts_with('B')) {
        let check = |slipped: Vec<u8>| {
            let slipped = String::from_utf8(slipped).unwrap();
            assert!(slipped == code || slipped.parse::<ProblemSet>().is_err(), "{slipped} for {code}");
        };
        for at in 0..code.len() {
            for wrong in b"0123456789-AB" {
                check([&code.as_bytes()[..at], &[*wrong], &code.as_bytes()[at + 1..]].concat());
            }
            for other in 0..at {
                let mut swapped = code.clone().into_bytes();
                swapped.swap(at, other);
                check(swapped);
            }
        }
    }
    for text in ["B1-1A", "B1-1-99999999999A", "B1-1-1-1-1A", "B1-0-1A", "B1-1-1-4294967295A"] {
        assert_eq!(text.parse::<ProblemSet>(), Err(SetError::Mistyped), "{text}");
    }
}

#[test]
fn an_impossible_pitch_is_refused_with_its_cause() {
    let usual = Pitch::default();
    let only = |level| Pitch { easiest: level, hardest: level, ..usual };
    for (pitch, cause) in [
        (Pitch { rule: rule("B1/S"), ..usual }, "the rule B1/S cannot be used"),
        (Pitch { hardest: Level::OneCell, ..only(Level::Crowds) }, "harder than the hardest"),
        (Pitch { edges: SetEdges::NeverWrap, ..only(Level::WrappedEdges) }, "needs edges that wrap"),
        (Pitch { rule: rule("Seeds"), ..practising(Skill::Survival) }, "can come up under B2/S"),
        (practising(Skill::Wrapping), "hardly ever come up at the level \"One cell\""),
        (Pitch { rule: rule("Seeds"), edges: SetEdges::AlwaysWrap, ..usual }, "\"One cell\" has hardly any problems"),
    ] {
        let message = ProblemSet::pitched(1, 10, pitch).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(ProblemSet::pitched(1, 0, usual), Err(SetError::Count));
}

#[test]
fn easier_and_harder_move_the_levels_as_far_as_the_pitch_allows() {
    let ranges = |pitch, shift: fn(ProblemSet) -> Option<ProblemSet>| {
        let sets = std::iter::successors(ProblemSet::pitched(7, 10, pitch).ok(), |&set| shift(set));
        Vec::from_iter(sets.map(|set| (set.pitch().easiest as u8, set.pitch().hardest as u8)))
    };
    assert_eq!(ranges(Pitch::default(), ProblemSet::easier), [(0, 4), (0, 3), (0, 2), (0, 1), (0, 0)]);
    let unwrapped = Pitch { edges: SetEdges::NeverWrap, ..Pitch::default() };
    assert_eq!(ranges(unwrapped, ProblemSet::harder), [(0, 4), (1, 4), (2, 4), (3, 4)]);
    let wrapping = Pitch { easiest: Level::Crowds, ..practising(Skill::Wrapping) };
    assert_eq!(ranges(wrapping, ProblemSet::easier), [(4, 4), (3, 3)]);
}
