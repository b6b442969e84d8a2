//! Writing challenges as the editor does.

use rand::RngExt;
use vivarium_core::{Automaton, Cell, Edges, Grid};
use vivarium_learn::{
    Answer, Challenge, ChallengeDraft, DraftLayer, Fate, Pack, PackDraft, SettingKey, Status, Task, TaskKind,
};

use crate::packs::{SAMPLE, SAMPLE_2};
use crate::plain::{rng, size};

const ID: &str = "c";
const GLIDER: &str = ".A. ..A AAA";

fn pack_of(edit: impl FnOnce(&mut ChallengeDraft)) -> PackDraft {
    let mut draft = ChallengeDraft::new(ID.into());
    edit(&mut draft);
    PackDraft::holding("p".into(), "T".into(), draft)
}

/// Returns the cells of a picture whose rows have spaces between them, and in which `A` is state 1.
fn cells_of(picture: &str, x: i64, y: i64) -> impl Iterator<Item = (Cell, u8)> {
    let rows = picture.split(' ').zip(y..);
    rows.flat_map(move |(row, y)| row.bytes().zip(x..).map(move |(it, x)| (Cell::new(x, y), it.saturating_sub(b'@'))))
}

fn draw(draft: &mut ChallengeDraft, layer: DraftLayer, picture: &str, x: i64, y: i64) {
    let mut grid = draft.layer(layer);
    cells_of(picture, x, y).for_each(|(cell, state)| grid.set_state(cell, state));
    draft.set_layer(layer, &grid);
}

fn clicks(picture: &str, x: i64, y: i64) -> Answer {
    let marked = cells_of(picture, x + 1, y + 1).filter(|&(_, state)| state != 0);
    Answer::Cells(marked.map(|(cell, _)| (cell.x as i16, cell.y as i16)).collect())
}

fn clear(draft: &mut ChallengeDraft, layer: DraftLayer) {
    draft.set_layer(layer, &Grid::new(draft.size(), draft.edges()));
}

fn rule(text: &str) -> Automaton {
    text.parse().unwrap()
}

/// Sets up a task on a new draft, and returns an answer to it.
fn author(draft: &mut ChallengeDraft, task: TaskKind) -> Answer {
    draft.set_task(task);
    let board = match task {
        TaskKind::Vanish => "AA AA",
        TaskKind::StillLife | TaskKind::Make | TaskKind::Parent => "AA A.",
        TaskKind::Oscillator | TaskKind::Hit | TaskKind::Lifespan => "AA",
        TaskKind::Spaceship => "... ..A AAA",
        TaskKind::Eater | TaskKind::Circuit | TaskKind::Rule => "",
        _ => "AAA",
    };
    draw(draft, DraftLayer::Board, board, 4, 4);
    match task {
        TaskKind::Vanish => clicks("AA", 4, 4),
        TaskKind::StillLife => clicks("A", 5, 5),
        TaskKind::Oscillator => clicks("A", 6, 4),
        TaskKind::Spaceship => clicks("A", 5, 4),
        TaskKind::Hit => {
            draw(draft, DraftLayer::Target, "A.. ..A", 4, 2);
            clicks("A", 6, 4)
        }
        TaskKind::Make => {
            draw(draft, DraftLayer::Target, ".AA. A..A .AA.", 0, 0);
            clicks("..AA A...", 4, 4)
        }
        TaskKind::Parent => {
            draw(draft, DraftLayer::Target, "A A A", 5, 3);
            clicks("..A A..", 4, 4)
        }
        TaskKind::Eater => {
            draw(draft, DraftLayer::Board, GLIDER, 1, 1);
            clicks("AA.. A.A. ..A. ..AA", 5, 5)
        }
        TaskKind::Circuit => {
            draft.set_rule(rule("WireWorld")).unwrap();
            draft.set_port_counts([2, 1]);
            draw(draft, DraftLayer::Board, "CCC..... ........ ....CCCC ........ CCC.....", 1, 1);
            draw(draft, DraftLayer::Input(0), "BA", 1, 1);
            draw(draft, DraftLayer::Input(1), "BA", 1, 5);
            draw(draft, DraftLayer::Output(0), "A", 8, 3);
            draft.set_wanted(0, 1, true);
            clicks("A . A", 4, 2)
        }
        TaskKind::Count => {
            draw(draft, DraftLayer::Target, "A", 9, 9);
            draw(draft, DraftLayer::Target, "A", 5, 3);
            Answer::Number(3)
        }
        TaskKind::Predict => clicks(".A. A.A .A.", 4, 3),
        TaskKind::Land => clicks("AAA", 4, 4),
        TaskKind::Fate => Answer::Fate(Fate::Oscillates),
        TaskKind::Period => Answer::Number(2),
        TaskKind::Lifespan => Answer::Number(1),
        TaskKind::Growth => Answer::Number(0),
        TaskKind::Rule => {
            draft.set_rule(rule("B36/S23")).unwrap();
            Answer::Rule("B36/S23".into())
        }
    }
}

#[test]
fn every_task_can_be_written_tried_solved_and_resized() {
    for task in TaskKind::ALL {
        let mut answer = Answer::Number(-1);
        let mut pack = pack_of(|draft| answer = author(draft, task));
        assert_eq!(pack.status(ID), Status::Unsolved, "{task:?}");
        assert_eq!(pack.to_pack().unwrap_err().challenge.as_deref(), Some(ID));
        let trial = pack.trial(ID).unwrap();
        let verdict = trial.challenge(ID).unwrap().grade(&answer);
        assert!(trial.id == Pack::TRIAL_ID && verdict.passed, "{task:?}: {verdict:?}");

        let draft = pack.challenge_mut(ID).unwrap();
        draft.solve(answer);
        draft.resize(size(17, 16));
        let before = draft.clone();
        for other in TaskKind::ALL.into_iter().filter(|&other| other != task) {
            draft.set_task(other);
            draft.settings().iter().for_each(|setting| draft.set(setting.key, setting.value + 1));
            draw(draft, DraftLayer::Target, "A", 0, 0);
            draft.solve(Answer::Number(77));
        }
        draft.set_task(task);
        assert_eq!((draft.settings(), draft.solution()), (before.settings(), before.solution()));
        assert_eq!(pack.status(ID), Status::Ready, "{task:?}");
        let made = pack.to_pack().unwrap();
        let made = made.challenge(ID).unwrap();
        assert!(format!("{:?}", made.task).starts_with(&format!("{task:?}")));
        assert_eq!((&*made.title, made.task.answer_kind()), (task.name(), task.answer_kind()));
        assert_eq!((&made.goal, &made.board), (&before.default_goal(), &before.layer(DraftLayer::Board)));
    }
}

pub fn assert_same(old: &Challenge, new: &Challenge) {
    let words = |it: &Challenge| [&it.id, &it.title, &it.lesson, &it.goal].map(String::clone);
    let lists = |it: &Challenge| (it.hints.clone(), it.stamps.clone(), it.parts.clone(), it.part.clone());
    let options =
        |it: &Challenge| (it.draws, it.budget, it.experiment, it.avoid_edges, it.rule_card, it.show_solution, it.fire);
    assert_eq!((words(old), lists(old), options(old), &old.rule), (words(new), lists(new), options(new), &new.rule));
    // A draft draws an input's `off` picture on the board itself, so boards are compared as each case has them.
    let boards = |it: &Challenge| {
        let unchanged = it.clicked_in(&Answer::Cells(Vec::new()));
        Vec::from_iter((0..it.cases().len().max(1)).map(|case| it.built(&unchanged, case)))
    };
    assert_eq!((boards(old), &old.open, old.shots()), (boards(new), &new.open, new.shots()), "{}", old.id);
    let task = |it: &Challenge| match it.task.clone() {
        Task::Circuit { mut inputs, outputs, from, by, every } => {
            inputs.iter_mut().for_each(|input| input.off = None);
            Task::Circuit { inputs, outputs, from, by, every }
        }
        other => other,
    };
    assert_eq!((task(old), old.clicked_in(&old.solution)), (task(new), new.clicked_in(&new.solution)), "{}", old.id);
    let fewer = Answer::Cells(old.solution.cells().iter().skip(1).copied().collect());
    for answer in [&old.solution, &fewer] {
        assert_eq!(old.grade(answer), new.grade(answer), "{}", old.id);
    }
}

#[test]
fn a_reopened_pack_is_the_same_when_made_again_and_when_sent_as_a_link() {
    let samples = [SAMPLE, SAMPLE_2].map(|text| Pack::read(text.as_bytes()).unwrap());
    for (pack, version) in [(&samples[0], 1), (&samples[1], 2), (Pack::built_in(), 2)] {
        let draft = PackDraft::of(pack, 5);
        let made = draft.to_pack().unwrap();
        assert_eq!(made.id == pack.id, pack.id.starts_with("sample"));
        assert!(made.text.starts_with(&format!("(\n    version: {version},\n")));
        assert_eq!(made.challenges().count(), pack.challenges().count());
        for ((old_chapter, old), (chapter, new)) in pack.challenges().zip(made.challenges()) {
            assert_eq!((&old_chapter.title, &old_chapter.summary), (&chapter.title, &chapter.summary));
            assert_same(old, new);
        }
        for chapter in &draft.chapters {
            let part = PackDraft { chapters: vec![chapter.clone()], ..draft.clone() }.to_pack().unwrap();
            assert_eq!(Pack::from_link_code(&part.link_code().unwrap()).unwrap().text, part.text);
        }
    }
}

#[test]
fn a_pack_is_written_tidily_with_its_margin_found_and_its_text_escaped() {
    let title = "\"Nguyễn\" \\ हिंदी\r\n\0 [a, b,]";
    let pack = pack_of(|draft| {
        let answer = author(draft, TaskKind::Oscillator);
        clear(draft, DraftLayer::Open);
        draw(draft, DraftLayer::Open, "AA", 5, 4);
        draft.resize(size(7, 6));
        (draft.title, draft.hints) = (title.into(), vec![" ".into(), "A row.".into()]);
        draft.solve(answer);
        draft.solve(clicks("A", 3, 2));
    });
    let made = pack.to_pack().unwrap();
    let expected = r#"(
    version: 1,
    id: "p",
    title: "T",
    chapters: [
        (title: "Chapter 1", challenges: [
            (
                id: "c",
                title: "\"Nguyễn\" \\ हिंदी\r\n\u{0} [a, b,]",
                lesson: "",
                goal: "Make an oscillator that repeats every 2 generations.",
                hints: ["A row."],
                task: Oscillator(period: 2),
                board: [
                    ".....",
                    "Oo_..",
                    ".....",
                    ".....",
                ],
                margin: 1,
                solution: Cells([(3, 2)]),
            ),
        ]),
    ],
)
"#;
    assert_eq!(made.text, expected);
    assert_eq!(Pack::from_link_code(&made.link_code().unwrap()).unwrap().challenge(ID).unwrap().title, title);
}

#[test]
fn the_best_answer_that_still_passes_is_kept() {
    let mut pack = pack_of(|draft| draw(draft, DraftLayer::Board, "AA AA", 4, 4));
    let draft = pack.challenge_mut(ID).unwrap();
    let [three, two, one, other] = ["AA A.", "AA", "A", "A A"].map(|picture| clicks(picture, 4, 4));
    for (answer, kept) in [(&three, &three), (&two, &two), (&other, &two), (&three, &two), (&one, &two)] {
        draft.solve(answer.clone());
        assert_eq!(draft.solution(), Some(kept));
    }
    draw(draft, DraftLayer::Open, ".", 5, 4);
    assert_eq!(pack.status(ID), Status::Unsolved);
    assert_eq!(pack.trial(ID).unwrap().challenge(ID).unwrap().solution, Answer::Cells(Vec::new()));
    pack.challenge_mut(ID).unwrap().solve(other);
    assert_eq!(pack.status(ID), Status::Ready);
}

#[test]
fn a_broken_draft_says_what_to_do() {
    fn fire(draft: &mut ChallengeDraft, stamp: &str) {
        (draft.fire, draft.stamps) = (true, vec![stamp.into()]);
    }
    type Edit = fn(&mut ChallengeDraft);
    let faults: [(TaskKind, Edit, &str); 18] = [
        (TaskKind::Vanish, |it| draw(it, DraftLayer::Board, "..", 4, 4), "all by itself"),
        (TaskKind::Vanish, |it| clear(it, DraftLayer::Open), "Choose \"Open cells\""),
        (TaskKind::Vanish, |it| it.set(SettingKey::VanishFrom, 21), "comes after the latest"),
        (TaskKind::Vanish, |it| it.budget = Some(0), "at least one cell"),
        (TaskKind::Vanish, |it| it.fire = true, "just one stamp"),
        (TaskKind::Vanish, |it| fire(it, "Ogre"), "no pattern called \"Ogre\""),
        (TaskKind::Vanish, |it| fire(it, "Pulsar"), "does not fit"),
        (TaskKind::Vanish, |it| fire(it, "Block"), "does not fly"),
        (TaskKind::Oscillator, |it| it.set(SettingKey::OscillatorBy, i64::MAX), "more than 2,000"),
        (TaskKind::Parent, |it| clear(it, DraftLayer::Target), "Choose \"Target\""),
        (TaskKind::Count, |it| it.set_rule(rule("/2/3")).unwrap(), "births and survivals"),
        (TaskKind::Predict, |it| clear(it, DraftLayer::Board), "nothing to mark"),
        (TaskKind::Lifespan, |it| draw(it, DraftLayer::Board, "A", 6, 4), "does not die out"),
        (TaskKind::Circuit, |it| it.set_port_counts([3, 1]), "Choose \"Input C\""),
        (TaskKind::Circuit, |it| it.set_port_counts([2, 2]), "Choose \"Output Y\""),
        (TaskKind::Circuit, |it| it.rename_port(DraftLayer::Output(0), "A".into()), "used twice"),
        (TaskKind::Circuit, |it| draw(it, DraftLayer::Input(1), "A", 1, 0), "overlap"),
        (TaskKind::Circuit, |it| it.set(SettingKey::Every, 62), "watch for longer"),
    ];
    for (task, edit, advice) in faults {
        let pack = pack_of(|draft| {
            let answer = author(draft, task);
            draft.solve(answer);
            edit(draft);
        });
        let Status::Broken(cause) = pack.status(ID) else { panic!("{advice}") };
        assert!(cause.contains(advice), "{cause}");
        assert_eq!(pack.to_pack().unwrap_err().cause, cause);
    }
    for (text, cause) in [("B2/S34H", "square cells"), ("B02/S", "stays empty")] {
        assert!(ChallengeDraft::new(ID.into()).set_rule(rule(text)).unwrap_err().contains(cause));
    }
}

#[test]
fn challenges_are_arranged_by_id() {
    let mut pack = pack_of(|_| {});
    type Edit = fn(&mut PackDraft);
    let steps: [(Edit, &str); 13] = [
        (|it| assert_eq!(it.remove("c"), None), "c"),
        (|it| it.add_challenge("c", "a".into()), "ca"),
        (|it| it.duplicate("c", "b".into()), "cba"),
        (|it| it.duplicate("c", "b".into()), "cba"),
        (|it| it.add_challenge("gone", "d".into()), "cba"),
        (|it| it.start_chapter_at("b"), "c|ba"),
        (|it| it.start_chapter_at("b"), "c|ba"),
        (|it| it.shift("b", 1), "c|ab"),
        (|it| it.shift("a", -1), "ca|b"),
        (|it| it.shift("b", 1), "ca|b"),
        (|it| it.join_chapter_at("b"), "cab"),
        (|it| it.start_chapter_at("a"), "c|ab"),
        (|it| it.shift("c", 1), "cab"),
    ];
    for (edit, expected) in steps {
        edit(&mut pack);
        let ids = pack.chapters.iter().map(|it| String::from_iter(it.challenges.iter().map(|it| it.id.as_str())));
        assert_eq!(Vec::from_iter(ids).join("|"), expected);
    }
    pack.add_challenge("c", pack.fresh_id(1));
    assert!(pack.challenge(&pack.fresh_id(1)).is_none());
}

#[test]
fn a_part_is_offered_only_after_the_challenge_that_makes_it() {
    let mut pack = PackDraft::of(&Pack::read(SAMPLE_2.as_bytes()).unwrap(), 0);
    let tried = |pack: &PackDraft| Vec::from_iter(pack.trial("clock").unwrap().challenges().map(|it| it.1.id.clone()));
    assert_eq!(tried(&pack), ["link", "clock"]);
    pack.shift("clock", -1);
    assert_eq!(tried(&pack), ["clock"]);
    assert!(pack.to_pack().unwrap().challenge("clock").unwrap().parts.is_empty());
    pack.shift("clock", 1);
    assert_eq!(pack.to_pack().unwrap().challenge("clock").unwrap().parts, ["link"]);
}

#[test]
fn a_new_input_leaves_the_truth_table_as_it_was() {
    let mut draft = ChallengeDraft::new(ID.into());
    let table = |draft: &ChallengeDraft, cases| Vec::from_iter((0..cases).map(|case| u8::from(draft.wanted(0, case))));
    draft.set_port_counts([2, 1]);
    [(1, true), (3, false), (9, true)].into_iter().for_each(|(case, is_on)| draft.set_wanted(0, case, is_on));
    assert_eq!(table(&draft, 5), [0, 1, 1, 0, 0]);
    draft.set_port_counts([7, 0]);
    assert_eq!(table(&draft, 8), [0, 0, 1, 1, 1, 1, 0, 0]);
    assert_eq!(draft.port_names().map(|names| names.len()), [3, 1]);
}

fn edit_at_random(draft: &mut ChallengeDraft, rng: &mut impl RngExt) {
    let (small, flag) = (rng.random_range(0..5), rng.random_range(0..2) == 0);
    match rng.random_range(0..14) {
        0 | 1 => draft.set_task(TaskKind::ALL[rng.random_range(0..TaskKind::ALL.len())]),
        2 => _ = draft.set_rule(rule(["B3/S23", "WireWorld", "/2/3", "345/2/40", "B0/S"][small])),
        3 => draft.resize(size(rng.random_range(1..14), [1, 5, 9, 12, 300][small])),
        4 => draft.set_edges(if flag { Edges::Wrapped } else { Edges::Finite }),
        5 => {
            for setting in draft.settings() {
                draft.set(setting.key, [i64::MIN, 0, 1, 7, i64::MAX][rng.random_range(0..5)]);
            }
        }
        6 => {
            draft.set_port_counts([small, rng.random_range(0..3)]);
            draft.set_wanted(small, rng.random_range(0..10), flag);
            let port = if flag { DraftLayer::Output(small) } else { DraftLayer::Input(small) };
            draft.rename_port(port, ["", "A", "Lamp \"1\""][rng.random_range(0..3)].into());
        }
        7 => (draft.draws, draft.budget) = ([0, 1, 2, 3, 255][small], flag.then_some(small as u32)),
        8 => (draft.fire, draft.rule_card, draft.stamps) = (flag, !flag, vec!["Glider".into(); small % 3]),
        9 => (draft.part, draft.parts) = ("P".repeat(small), vec![small.to_string()]),
        10 => draft.solve(match small {
            0 => Answer::Number(1),
            1 => Answer::Fate(Fate::Dies),
            2 => Answer::Cells(vec![(i16::MAX, i16::MIN), (1, 1), (1, 1)]),
            _ => clicks("A", rng.random_range(0..4), 0),
        }),
        _ => {
            let layers = [draft.layers(), vec![DraftLayer::Input(small), DraftLayer::Output(small)]].concat();
            for layer in layers {
                let picture = ["A", "AAA", "BA", "... ...", "Z"][rng.random_range(0..5)];
                draw(draft, layer, picture, rng.random_range(-1..8), rng.random_range(-1..8));
                assert_eq!(draft.layer(layer).size(), draft.size());
            }
        }
    }
}

#[test]
fn any_edits_leave_a_draft_that_is_stored_whole_and_whose_status_is_true() {
    let (mut rng, mut seen) = (rng(18), [0; 3]);
    for seed in 0..60 {
        let mut pack = PackDraft::new(seed);
        for _ in 0..40 {
            let ids = Vec::from_iter(pack.challenges().map(|it| it.id.clone()));
            let (id, other) = (&ids[rng.random_range(0..ids.len())], rng.random_range(0..3).to_string());
            match rng.random_range(0..24) {
                0 => pack.add_challenge(id, other),
                1 => pack.duplicate(id, other),
                2 => _ = pack.remove(&other),
                3 => pack.shift(id, [isize::MIN, -1, 0, 1][rng.random_range(0..4)]),
                4 => pack.start_chapter_at(id),
                5 => pack.join_chapter_at(id),
                _ => edit_at_random(pack.challenge_mut(id).unwrap(), &mut rng),
            }
            assert_eq!(serde_json::from_str::<PackDraft>(&serde_json::to_string(&pack).unwrap()).unwrap(), pack);
            let Some(draft) = pack.challenge(id) else { continue };
            let (status, made) = (pack.status(id), PackDraft::holding("p".into(), "T".into(), draft.clone()).to_pack());
            assert_eq!(made.is_ok(), status == Status::Ready, "{made:?}");
            let trial = pack.trial(id);
            match status {
                // Only the editor's own messages are whole sentences.
                Status::Broken(cause) => {
                    assert!(cause.ends_with('.') && !cause.contains(['`', '{']), "{cause}");
                    seen[0] += 1;
                }
                status => {
                    assert!(trial.err().is_none_or(|cause| cause.contains("needs mending first")));
                    seen[1 + usize::from(status == Status::Ready)] += 1;
                }
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}

#[test]
fn a_damaged_draft_is_an_error_or_harmless() {
    let json = serde_json::to_string(&pack_of(|draft| _ = author(draft, TaskKind::Circuit))).unwrap();
    for (good, bad) in [("12x10", "101x10"), ("WireWorld", "B0/S"), (".CCC", ".C?C"), (".CCC", &"C".repeat(101))] {
        assert!(serde_json::from_str::<PackDraft>(&json.replace(good, bad)).is_err(), "{bad}");
    }
    for (good, bad) in [
        ("12x10", "2x1"),
        ("[2,1]", "[0,99]"),
        (".CCC", ".CzC"),
        ("\"numbers\":{}", "\"numbers\":{\"CircuitBy\":-5}"),
        ("\"margin\":null", "\"margin\":255"),
    ] {
        assert!(json.contains(good), "{good}");
        let pack = serde_json::from_str::<PackDraft>(&json.replace(good, bad)).unwrap();
        assert!(pack.status(ID) != Status::Ready && pack.to_pack().is_err(), "{bad}");
    }
    let empty = PackDraft { chapters: Vec::new(), ..PackDraft::new(0) };
    assert_eq!(empty.to_pack().unwrap_err().to_string(), "A pack has from 1 to 200 challenges.");
}
