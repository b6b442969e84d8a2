//! The samples are frozen: what a release has stored must open in every later one.

use vivarium_core::{Automaton, Cell, Rule};
use vivarium_learn::{Answer, ClassTable, Fate, Level, Mark, Pack, Quiz, Skill, picture_rows};
use vivarium_session::records::{Collection, Design, Designs, OpenTabs, Packs, Progress, Record, RuleFiles};
use vivarium_session::{SessionError, storage::SaveSummary};

#[track_caller]
fn load<T: Record + std::fmt::Debug>(sample: &str) -> T {
    let record = T::load(sample.as_bytes()).unwrap();
    assert_eq!(T::load(&record.to_bytes().unwrap()).unwrap(), record);
    record
}

#[test]
fn version_1_progress_opens_whole() {
    let progress: Progress = load(include_str!("../../../../tests/samples/progress-1.json"));
    assert_eq!((progress.mastery().level(), progress.mastery().clean()), (Level::BiggerShapes, 2));
    assert_eq!(
        Vec::from_iter(Skill::all(Rule::LIFE).into_iter().map(|skill| progress.mastery().score(skill).0)),
        [6, 1, 1, 0, 2, 0]
    );
    let run = progress.current_run().unwrap();
    assert_eq!(
        run.report(),
        "Name: \nSet: A4821-10D\nScore: 1 of 10\nHints: 4\nMistakes by rule: Loneliness 0, Survival 0, Overcrowding 0, \
         Birth 2, No birth 0, Wrapped edges 1\nNot answered: 3 to 10\n"
    );
    assert_eq!(run.place_to_resume(), Some(3));
    let pack = Pack::built_in();
    let solutions: Vec<_> = pack.challenges().filter_map(|(_, it)| progress.solution(pack, it).cloned()).collect();
    assert_eq!(solutions, [Answer::Number(2), Answer::Cells(vec![(3, 3)]), Answer::Fate(Fate::Dies)]);
}

#[test]
fn version_2_progress_opens_whole() {
    let progress: Progress = load(include_str!("../../../../tests/samples/progress-2.json"));
    assert_eq!((progress.mastery().level(), progress.mastery().score(Skill::Loneliness).0), (Level::SmallShapes, 1));
    let practice = progress.practice().unwrap();
    assert_eq!(picture_rows(&practice.shown())[2], ".OOO.");
    assert_eq!((&*picture_rows(&practice.marks())[2], practice.generation, practice.hints().len()), (".O...", 1, 1));

    let results =
        progress.runs().iter().map(|run| (&*run.name, run.key.set.count(), run.score(), run.hints(), run.place));
    assert_eq!(Vec::from_iter(results), [("Zoë", 5, 0, 3, None), ("Pupil 7", 10, 1, 4, Some(2))]);
    let run = progress.current_run().unwrap();
    assert_eq!(Vec::from_iter(run.mistakes().into_iter().map(|(_, count)| count)), [0, 0, 0, 2, 1, 0]);
    let quiz = Quiz::resumed(run.key.set.problems().remove(1), run.work(2));
    assert_eq!((&*picture_rows(&quiz.marks())[0], quiz.pointed()), ("OO...", Some(Cell::new(0, 0))));
    assert!(quiz.prediction.is_checked() && !quiz.is_solved());

    let pack = Pack::built_in();
    let solutions: Vec<_> = pack.challenges().filter_map(|(_, it)| progress.solution(pack, it).cloned()).collect();
    assert_eq!(solutions, [Answer::Number(2), Answer::Cells(vec![(3, 3)])]);
    let drafts: Vec<_> = pack.challenges().filter_map(|(_, it)| progress.draft(pack, it).cloned()).collect();
    assert_eq!(drafts, [Answer::Cells(vec![(1, 1), (2, 1)])]);
    let binned = Vec::from_iter(progress.bin.iter().map(|it| (it.deleted_at, it.item.summary())));
    assert_eq!(binned, [(1_798_000_000_000, "1 challenge solved and 0 sets begun".into())]);
}

#[test]
fn version_3_progress_opens_whole() {
    let progress: Progress = load(include_str!("../../../../tests/samples/progress-3.json"));
    let (rule, life) = ("B368/S245".parse().unwrap(), progress.mastery_of(Rule::LIFE));
    assert_eq!((progress.rule(), progress.mastery().score(Skill::NoSurvival).0), (rule, 2));
    assert_eq!((progress.mastery().level(), life.level(), life.clean()), (Level::BiggerShapes, Level::Crowds, 2));
    let practice = progress.practice().unwrap();
    assert_eq!((practice.prediction.rule(), &*picture_rows(practice.prediction.changes())[1]), (rule, ".OO.."));

    let run = progress.current_run().unwrap();
    assert_eq!((&*run.name, run.key.set.rule().name(), run.score()), ("Pupil 7", Some("HighLife"), 1));
    let first_marks = run.work(2).first_marks(run.key.set.problems()[1].board()).unwrap();
    assert_eq!(Vec::from_iter(first_marks.live_cells()), [Cell::new(2, 1)]);
    let row = ClassTable::all(&[progress.report(Pack::built_in())], &[]).remove(0).rows.remove(0);
    let tried = row.answers.iter().find(|it| it.mark == Mark::RightLater).unwrap();
    assert_eq!((&*row.name, tried.words.as_deref()), ("Pupil 7", Some("4")));
    assert_eq!(progress.daily_streak("2027-01-01".parse().unwrap()), 2);
    let binned = Vec::from_iter(progress.bin.iter().map(|it| (it.item.rule().name(), it.item.mastery().clean())));
    assert_eq!(binned, [(Some("Seeds"), 1)]);
}

#[test]
fn a_problem_that_its_set_does_not_have_is_damage() {
    for (good, bad) in [("\"2\": {", "\"6\": {"), ("\"2\": {", "\"0\": {"), ("\"place\": 2", "\"place\": 11")] {
        let text = include_str!("../../../../tests/samples/progress-2.json").replacen(good, bad, 1);
        assert!(Progress::load(text.as_bytes()).unwrap_err().to_string().contains("has no problem"), "{bad}");
    }
}

#[test]
fn version_1_designs_open_whole() {
    let designs: Designs = load(include_str!("../../../../tests/samples/designs-1.json"));
    assert_eq!(picture_rows(&designs.find("Zoë's glider").unwrap().grid), [".O..", "..O.", "OOO."]);
}

#[test]
fn version_1_packs_open_whole() {
    let packs: Packs = load(include_str!("../../../../tests/samples/packs-1.json"));
    assert_eq!(Pack::read(packs.packs["tiny"].as_bytes()).unwrap().title, "Tiny");
    let pack = Pack::read(include_bytes!("../../../../tests/samples/pack-1.ron")).unwrap();
    assert_eq!(pack.challenges().map(|(_, it)| it.verify().unwrap()).count(), 15);
}

#[test]
fn version_1_collection_opens_whole() {
    let collection: Collection = load(include_str!("../../../../tests/samples/collection-1.json"));
    assert_eq!(collection.apgcodes().collect::<Vec<_>>(), ["xp2_7", "xq4_153", "xs15_4a9raic", "xs4_33"]);
}

#[test]
fn version_1_card_opens_whole() {
    let card: SaveSummary = load(include_str!("../../../../tests/samples/card-1.json"));
    assert_eq!((card.name.as_deref(), card.size), (Some("Zoë's bar"), Some([3, 2])));
    assert_eq!((card.generation, card.population), ((1_u128 << 64).to_string(), "3".into()));
    assert_eq!((card.thumbnail.width, card.thumbnail.shares), (3, vec![0, 0, 0, 255, 255, 255]));
    assert!(card.is_worked_on && !card.is_homegrown);
}

#[test]
fn a_record_cut_short_anywhere_is_damaged_and_a_later_version_is_named() {
    let sample = include_str!("../../../../tests/samples/progress-1.json").trim_end().as_bytes();
    assert!((0..sample.len()).all(|end| matches!(Progress::load(&sample[..end]), Err(SessionError::DamagedText(_)))));
    assert!(matches!(Progress::load(br#"{"version": 7}"#), Err(SessionError::Newer(7))));
    let ragged = br#"{"version": 1, "designs": [{"name": "a", "rows": ["O", "OO"]}]}"#;
    assert!(matches!(Designs::load(ragged), Err(SessionError::DamagedText(_))));
}

#[test]
fn version_2_designs_packs_and_card_open_whole() {
    let designs: Designs = load(include_str!("../../../../tests/samples/designs-2.json"));
    assert_eq!(picture_rows(&designs.find("Row").unwrap().grid), ["OOO"]);
    assert_eq!(picture_rows(&designs.drawing.unwrap().grid), ["O.", ".O"]);
    let binned = Vec::from_iter(designs.bin.iter().map(|it| (it.deleted_at, picture_rows(&it.item.grid))));
    assert_eq!(binned, [(1_798_000_000_000, vec!["OO".to_owned(), "OO".into()])]);

    let mut packs: Packs = load(include_str!("../../../../tests/samples/packs-2.json"));
    packs.bring_back(1_798_000_000_000, 0);
    assert_eq!(Pack::read(packs.packs["tiny"].as_bytes()).unwrap().title, "Tiny");

    let card: SaveSummary = load(include_str!("../../../../tests/samples/card-2.json"));
    assert_eq!((card.name.as_deref(), card.deleted_at), (Some("Zoë's bar"), Some(1_798_000_000_000)));
}

#[test]
fn a_design_with_no_claims_can_be_searched_for_and_played() {
    let design = Design { name: "Zoë's wink".into(), grid: vivarium_analysis::named_world("Blinker").unwrap().grid() }
        .as_world();
    assert!(design.facts().is_empty() && design.matches("zoes") && !design.matches("p2"));
    let mut animation = design.animation();
    let still = animation.frame().clone();
    animation.advance();
    assert!(*animation.frame() != still && animation.frame().population() == 3);
}

#[test]
fn version_1_rule_files_and_tabs_open_whole() {
    let mut kept: RuleFiles = load(include_str!("../../../../tests/samples/rules-1.json"));
    let states = |kept: &RuleFiles| Automaton::from_rule_file(kept.rules["Fade"].as_bytes()).unwrap().states();
    assert_eq!(states(&kept), 3);
    kept.bring_back(1_798_000_000_000, 0);
    assert_eq!((states(&kept), kept.bin.iter().count()), (4, 1));
    assert_eq!(
        load::<OpenTabs>(include_str!("../../../../tests/samples/tabs-1.json")),
        OpenTabs { saves: vec![7, 0, 12], front: 2 }
    );
}
