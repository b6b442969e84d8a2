//! Reading packs, and what is said about broken ones.

use rand::RngExt;
use vivarium_learn::{Challenge, Pack};

use crate::plain::rng;

pub const SAMPLE: &str = include_str!("../../../../tests/samples/pack-1.ron");
pub const SAMPLE_2: &str = include_str!("../../../../tests/samples/pack-2.ron");

pub fn built_in(id: &str) -> &'static Challenge {
    Pack::built_in().challenge(id).unwrap()
}

pub fn sample(id: &str) -> Challenge {
    Pack::read(SAMPLE_2.as_bytes()).unwrap().challenge(id).unwrap().clone()
}

pub fn only_challenge(fields: &str) -> Challenge {
    let text = format!(
        r#"(version: 2, id: "p", title: "T", chapters: [(title: "T", challenges: [
            (id: "c", title: "T", goal: "G", {fields})])])"#
    );
    Pack::read(text.as_bytes()).unwrap().chapters[0].challenges[0].clone()
}

fn check_refusal(sample: &str, good: &str, bad: &str, expected: &str) {
    let checked = Pack::read_own(sample.replacen(good, bad, 1).as_bytes())
        .and_then(|pack| pack.challenges().try_for_each(|(_, challenge)| challenge.verify()));
    let message = checked.expect_err(bad).to_string();
    assert!(message.contains(expected), "{bad}: {message}");
}

#[test]
fn a_version_2_pack_opens_whole() {
    let pack = Pack::read_own(SAMPLE_2.as_bytes()).unwrap();
    assert_eq!(pack.challenges().map(|(_, it)| it.verify().unwrap()).count(), 7);
    assert_eq!(Vec::from_iter(pack.chapters.iter().map(|it| it.summary.as_str())), ["S", ""]);
    assert!(sample("predict").rule_card && sample("predict").lesson.is_empty());
    assert_eq!(sample("fire").stamps, ["Glider"]);
    assert_eq!((sample("link").part, sample("clock").parts), (Some("Link".into()), vec!["link".into()]));
}

#[test]
fn a_users_pack_cannot_take_the_games_own_ids() {
    for id in [Pack::built_in().id.as_str(), Pack::DAILY_ID, Pack::TRIAL_ID] {
        check_refusal(SAMPLE, "sample", id, &format!("line 2: the id \"{id}\" belongs to the built-in pack"));
    }
}

#[test]
fn a_slip_in_typing_is_named_in_plain_words() {
    for (good, bad, expected) in [
        (r#""count""#, "“count”", "line 4: there is a curly quote"),
        (r#""count""#, "\"count”", "line 4: there is a curly quote"),
        (r#""count""#, "'count'", "line 4: text goes in double quotes"),
        (r#""count""#, "\"count", "line 4: a closing quote is missing"),
        (r#"["H"]"#, "[\"H]", "line 4: a closing quote is missing"),
        (r#""G""#, r#""Make a "block" here""#, "For a quote inside text"),
        (r#""count""#, "count", "line 4: text is needed here, in double quotes"),
        (r#"["H"]"#, "\"H\"", "line 4: a list is needed here"),
        (r#"["H"]"#, "[\"H\"", "line 4: a closing ] is missing"),
        ("row: 1),", "row: 1,", "line 5: a closing ) is missing"),
        ("row: 1),", "row: 1)),", "an opening ( is missing on this line or an earlier one, or there is one ) too many"),
        ("row: 1),", "row: 1)", "line 4: a comma is missing"),
        ("Number(2)),", "Number(2))", "line 5: a comma is missing"),
        (r#""....", "#, r#""...." "#, "line 5: a comma is missing"),
        ("goal:", "goal", "line 4: a colon is missing"),
        ("goal: \"G\",", "", "line 5: the challenge that ends here needs the field `goal`"),
        ("goal:", "title:", "line 4: the field `title` is given twice"),
        ("goal:", "Goal:", "Did you mean `goal`?"),
        ("goal:", "question:", "The choices are id, title, lesson, goal"),
        ("Predict", "Perdict", "line 6: there is no task called `Perdict`. Did you mean `Predict`?"),
        ("Travels", "travel", "there is no fate called `travel`. Did you mean `Travels`?"),
        ("true", "yes", "line 5: write true or false"),
        ("margin: 1", "margin: \"1\"", "line 7: a whole number is needed"),
        ("margin: 1", "margin: 999", "line 7: this number is too large"),
        ("\"OOO\"", "\"000\"", "Write the letter O, not a zero"),
        ("[\"Eater\"]", "[\"Eatr\"]", "Did you mean \"Eater\"?"),
        ("wrapped: true", "rule: \"B2/S\"", "line 4: challenge \"count\": `rule` needs `version: 2`"),
        ("\"Building\",", "\"Building\", summary: \"S\",", "line 18: `summary` needs `version: 2`"),
    ] {
        check_refusal(SAMPLE, good, bad, expected);
    }
}

#[test]
fn a_broken_version_2_pack_names_the_cause() {
    for (good, bad, expected) in [
        ("B2/S", "B2/S34H", "square cells, with a range of 1"),
        ("B2/S", "R2,C0,M0,S2..3,B3..3,NM", "square cells, with a range of 1"),
        ("B2/S", "B02/S", "must leave an empty board empty"),
        ("B2/S", "Ogre", "the rule Ogre is not built in"),
        ("B2/S", "WireWorld", "line 4: challenge \"predict\": this task needs a rule of births and survivals"),
        ("task: Rule,", "task: Rule, rule_card: true,", "would show the rule"),
        ("task: Rule,", "task: Rule, part: \"P\",", "need a task that builds"),
        ("Rule(\"B36/S23\")", "Rule(\"B3/S23\")", "its solution fails"),
        ("\"B_\"", "\"C_\"", "only the letters .O_oAB are allowed"),
        ("draws: 3", "draws: 4", "the last is 3"),
        ("[\"glider\"]", "[]", "exactly one stamp"),
        ("[\"glider\"]", "[\"block\"]", "\"Block\" is not one under B3/S23"),
        ("fire: true", "fire: true, rule: \"B2/S\"", "\"Glider\" is not one under B2/S"),
        ("[\"glider\"]", "[\"pulsar\"]", "does not fit"),
        (
            "(3, 1), (4, 2), (2, 3), (3, 3), (4, 3)",
            "(4, 2), (5, 3), (3, 4), (4, 4), (5, 4)",
            "One that passes is Cells",
        ),
        ("wanted: \"01\"", "wanted: \"011\"", "needs 2 digits"),
        ("off: [\"OO\"]", "off: [\"O\"]", "not the same size"),
        ("column: 7", "column: 4", "\"Out\" must be on locked cells"),
        ("column: 7", "column: 70", "\"Out\" is off the board"),
        ("name: \"B\"", "name: \"A\"", "used twice"),
        ("[(name: \"Tick\", column: 6, row: 2, wanted: \"0011\")]", "[]", "1 to 3 outputs"),
        ("from: 2", "from: 20", "cannot be later"),
        ("every: 6", "every: 26", "fit between"),
        ("[\"link\"]", "[\"clock\"]", "not the id of an earlier challenge"),
        ("[\"link\"]", "[\"parent\"]", "has no `part`"),
        ("draws: 3, parts", "draws: 2, parts", "is different"),
    ] {
        check_refusal(SAMPLE_2, good, bad, expected);
    }
}

#[test]
fn a_broken_pack_names_the_line_and_the_cause() {
    for (good, bad, expected) in [
        ("version: 1,", "version: 3, novelty: true,", "line 2: this is a version 3 pack"),
        ("hints:", "hnits:", "line 4: there is no field called `hnits`. Did you mean `hints`?"),
        ("wrapped: true,", "wrapped: true", "line 5: a comma is missing"),
        ("\"....\",", "\"...\",", "line 4: challenge \"count\": row 2 of the board has 3 cells, but row 1 has 4"),
        ("[\"OO\", \"O.\"]", "[\"OO\", \"X.\"]", "line 6: challenge \"predict\": row 2 of the board has 'X'"),
        ("id: \"land\"", "id: \"count\"", "line 8: challenge \"count\": an earlier one has the same id"),
        ("column: 1,", "column: 9,", "points off the board"),
        ("generations: 2", "generations: 4000000000", "at most 2,000"),
        ("Parent(generations: 1", "Parent(generations: 3", "1 or 2 generations"),
        ("\"OO_\"", "\"OOO\"", "every cell is locked"),
        ("[\"Eater\"]", "[\"Ogre\"]", "no named world \"Ogre\""),
        ("margin: 6", "margin: 60", "over 100 cells"),
        ("(4, 1)", "(400, 1)", "off the board"),
        ("Number(1)", "Number(5)", "line 14: challenge \"lifespan\": its solution fails. 5 is too many"),
        ("Vanish(from: 2", "Vanish(from: 1", "solved by doing nothing"),
    ] {
        check_refusal(SAMPLE, good, bad, expected);
    }
}

#[test]
fn a_pack_saved_by_notepad_reads_the_same() {
    let bytes: Vec<u8> =
        format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Pack::read(&bytes).unwrap().text, SAMPLE);
}

#[test]
fn mangled_packs_are_refused_or_graded_without_a_panic() {
    for (sample, count) in [(SAMPLE, 15), (SAMPLE_2, 7)] {
        let (mut rng, mut read) = (rng(10), 0);
        let digits: Vec<usize> = sample.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at).collect();
        for round in 0..800 {
            let (at, choices) = match round % 2 {
                0 => (
                    digits[rng.random_range(0..digits.len())],
                    ["0", "9", "-1", "2000", "65535", "2147483647", "4294967295"],
                ),
                _ => (rng.random_range(0..sample.len()), ["", "\"", "”", "\\", ")", "[", "é"]),
            };
            let mut text = sample.to_owned();
            text.replace_range(at..=at, choices[rng.random_range(0..7)]);
            if let Ok(pack) = Pack::read(text.as_bytes()) {
                assert!(pack.challenges().filter(|(_, challenge)| challenge.verify().is_ok()).count() >= count - 1);
                read += 1;
            }
        }
        assert!((50..500).contains(&read), "{read}");
    }
}
