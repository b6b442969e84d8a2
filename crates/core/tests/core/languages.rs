//! Text in another language, and the files that must not depend on it.

use rand::RngExt;
use vivarium_core::formats::share;
use vivarium_core::{Automaton, Cell, Document, Format, Rule, Topology, rle::ReadOptions};
use vivarium_i18n::in_english;

use crate::boards::{MEMORY, cells, file_in, on_plane, written};
use crate::capitals::{assert_translated, write_in_capitals};
use crate::plain::rng;
use crate::states::automaton;

const MESSAGES: &str = include_str!("../../messages.ftl");

fn read(file: &str) -> Result<Document, String> {
    Document::read(file.as_bytes(), &ReadOptions::default(), MEMORY).map_err(|error| error.to_string())
}

#[test]
fn an_explanation_is_translated_whole_and_says_the_same() {
    write_in_capitals(&[MESSAGES]);
    let mut rng = rng(1);
    let rules =
        "B3/S23 B026/S1 B01/S8 /2/3 W30 R2,C0,M1,S2..5,B3..4,NM LifeSuper B0/S8History LifeInvestigator JvN29 Hutton32";
    for rule in rules.split(' ').map(automaton) {
        for generation in 0..300 {
            let states: [u8; 25] =
                std::array::from_fn(|_| rng.random_range(0..rule.states()) as u8 * rng.random_range(0..2));
            let explain = || rule.explain(Cell::new(2, 2), generation, |at| states[(5 * at.y + at.x) as usize]);
            let (why, english) = (explain(), in_english(explain));
            assert_eq!([why.outcome, why.reason], [english.outcome, english.reason].map(|it| it.to_uppercase()));
        }
    }
}

#[test]
fn a_state_is_translated_unless_its_name_is_from_someones_own_file() {
    write_in_capitals(&[MESSAGES, "gallery-wireworld-state-3 = Draht"]);
    assert_eq!([3, 2].map(|state| automaton("WireWorld").state_label(state)), ["DRAHT", "electron tail"]);
    let own = include_str!("../../rules/WireWorld.rule").replace("3 wire", "3 Copper");
    assert_eq!(Automaton::from_rule_file(own.as_bytes()).unwrap().state_label(3), "copper");
}

#[test]
fn refusals_and_warnings_are_translated_whole() {
    write_in_capitals(&[MESSAGES]);
    for file in [
        "",
        "x = -1, y = 1\no!",
        "x = 1, y = 1, rule = R2,C2,S9-6,B7\no!",
        "x = 1, y = 1, rule = B3/S23:K4*,4*\no!",
        "x = 1, y = 1, rule = Q\no!\n@RULE Q\n@TREE\nnum_states=1",
        "x = 1, y = 1, rule = Q\no!\n@RULE P\n@TREE",
        "#C A title\n[M2]\n$",
        "[M2]\n4 1 0 0 0",
        "!\nO.\nO?",
        "xs5_33",
        r#"{"format": "vivarium-project", "version": 9}"#,
    ] {
        assert_translated(&read(file).err().unwrap(), &[]);
    }
    assert_eq!("K8*,6".parse::<Topology>().unwrap().to_string(), "KLEIN BOTTLE 8x6");
    let two = read("x = 1, y = 1\no!\nx = 1, y = 1\no!\nx = 1, y = 1\no!").unwrap();
    assert_eq!(two.warnings, ["THERE ARE 2 MORE PATTERNS AFTER IT, WHICH ARE LEFT OUT"]);
}

#[test]
fn files_and_links_are_the_same_in_any_language() {
    write_in_capitals(&[MESSAGES]);
    let project = on_plane(&cells(&[(5000, -7000), (6200, -6999)]), Rule::LIFE, 1_234_567);
    let files = || {
        let formats = [Format::Rle, Format::Macrocell, Format::Plaintext, Format::Life106];
        let patterns = formats.map(|format| file_in(format, project.document(MEMORY).unwrap()));
        (patterns, written(&project), share::encode(&project, MEMORY).unwrap())
    };
    assert_eq!(files(), in_english(files));
    // Golly writes a timeline's generations with commas.
    let timeline = "[M2]\n#G 1,000\n#FRAMES 2 1,000 1\n*$\n#FRAME 0 1\n**$\n#FRAME 1 2";
    assert_eq!(read(timeline).unwrap().population().to_u128(), Some(1));
}
