//! Result codes, and what becomes of them on the way to a teacher.

use rand::{RngExt, seq::IndexedRandom};
use vivarium_learn::{
    Answer, ClassTable, Found, Mark, Misconception, Pack, Pitch, ProblemSet, Report, difference, every_cell,
};

use crate::other_rules::rule;
use crate::plain::rng;
use crate::pupils::{blunders, no_marks, pack_report, pack_titled, run_of, solutions};

/// Twelve problems, in three of which any births are forgotten at first.
fn set_report(name: &str, pitch: Pitch) -> Report {
    let run = run_of(name, 1_798_700_000_000_789, ProblemSet::pitched(4821, 12, pitch).unwrap(), |number, problem| {
        let wrong = difference(problem.board(), &Misconception::ForgetsBirths.apply(problem.board(), problem.rule()));
        [4, 7, 11].contains(&number).then_some(wrong).into_iter().chain([problem.changes().clone()]).collect()
    });
    Report::of_run(&run)
}

fn samples() -> Vec<Report> {
    let pack = pack_titled("Class 7");
    vec![
        set_report("Zoë", Pitch::default()),
        set_report("Nguyễn 李明", Pitch { rule: rule("HighLife"), ..Pitch::default() }),
        pack_report(&pack, "Pupil 7", 7, &blunders()),
        pack_report(&pack, "", 0, &solutions(&pack)[..2]),
    ]
}

fn found(reports: &[Report]) -> Found {
    Found { reports: reports.into(), damaged: Vec::new() }
}

#[test]
fn version_1_codes_are_read_and_written_as_they_always_were() {
    let frozen = include_str!("../../../../tests/samples/result-codes-1.txt");
    assert_eq!(String::from_iter(samples().iter().map(|report| report.code() + "\n")), frozen);
    assert_eq!(Report::find_all(frozen), found(&samples()));
    let stored = serde_json::to_string(&samples()).unwrap();
    assert_eq!(serde_json::from_str::<Vec<String>>(&stored).unwrap(), Vec::from_iter(frozen.lines()));
    assert_eq!(serde_json::from_str::<Vec<Report>>(&stored).unwrap(), samples());
}

#[test]
fn a_usual_code_is_short_in_any_script() {
    let lengths = [set_report("", Pitch::default()), pack_report(&pack_titled("A"), "", 1, &blunders())]
        .map(|it| it.code().len());
    assert!(lengths.iter().all(|length| (40..=70).contains(length)), "{lengths:?}");
    for name in ["Alexandra", "Александра", "Αλεξάνδρα", "ألكسندرا", "अलेक्जेंड्रा", "李明"]
    {
        let report = set_report(name, Pitch::default());
        assert!(report.code().len() <= lengths[0] + 30, "{name}: {}", report.code());
        assert_eq!(report.code().parse::<Report>().unwrap().name(), name);
    }
}

#[test]
fn any_first_marks_come_back_as_they_were_made() {
    let mut rng = rng(5);
    for seed in [0, 1, 4821, u64::MAX] {
        let (set, mut firsts) = (ProblemSet::new(seed, 30).unwrap(), Vec::new());
        let run = run_of("A", seed, set, |_, problem| {
            let (mut marks, density) = (no_marks(problem), *[0.0, 0.1, 0.5, 1.0].choose(&mut rng).unwrap());
            every_cell(marks.size()).for_each(|cell| marks.set(cell, rng.random_bool(density)));
            let right = problem.changes().clone();
            let ways = [vec![], vec![right.clone()], vec![marks.clone(), no_marks(problem)], vec![marks, right]];
            let answers = ways.choose(&mut rng).unwrap().clone();
            firsts.push(answers.first().cloned());
            answers
        });
        let table = ClassTable::all(&[Report::of_run(&run).code().parse().unwrap()], &[]).remove(0);
        assert_eq!(Vec::from_iter(table.rows[0].answers.iter().map(|it| it.marks.clone())), firsts);
        assert_eq!((table.subject.set(), table.rows[0].score), (Some(set), run.score()));
        assert_eq!(
            Vec::from_iter(set.problems().iter().zip(1..).map(|(it, at)| run.work(at).first_marks(it.board()))),
            firsts
        );
    }
}

#[test]
fn the_largest_result_still_has_a_code_with_every_mark() {
    let challenge =
        |id| format!(r#"(id: "{id}", title: "T", goal: "G", task: Predict, board: ["O"], solution: Cells([(1, 1)])),"#);
    let challenges = String::from_iter((0..200).map(challenge));
    let text = format!(r#"(version: 2, id: "p", title: "T", chapters: [(title: "T", challenges: [{challenges}])])"#);
    let (pack, name) = (Pack::read(text.as_bytes()).unwrap(), "\u{10FFFF}!".repeat(40));
    let corners = Answer::Cells(vec![(i16::MAX, i16::MAX), (i16::MIN, i16::MIN), (i16::MAX, i16::MAX)]);
    for first in [corners, Answer::Number(i64::MIN), Answer::Cells(Vec::from_iter((0..65).map(|at| (at, 9))))] {
        let report = pack_report(&pack, &name, u64::MAX, &vec![vec![first; 70]; 200]);
        assert_eq!((report.code().parse().as_ref(), report.name().chars().count()), (Ok(&report), 50));
        assert!(ClassTable::all(&[report], &[&pack])[0].rows[0].answers.iter().all(|it| it.mark == Mark::Wrong));
    }
    assert_eq!(pack_report(&pack, " \tAna\n\u{0}Li ", 1, &[]).name(), "Ana Li");
}

#[test]
fn codes_survive_mail_chat_phones_and_typists() {
    let wrapped = |text: &str, width, joint| {
        Vec::from_iter(text.as_bytes().chunks(width).map(String::from_utf8_lossy)).join(joint)
    };
    let journeys: [&dyn Fn(&str) -> String; 12] = [
        &|code| format!("Hello Vivian, viv1990@example.org sent this from Tel Aviv 2030: \"{code}\". A vivid game!\n"),
        &|code| format!("<https://example.org/#v=1&result={code}>"),
        &|code| format!("https://example.org/?url=%23v%3D1%26result%3D{code}&x=1 "),
        &|code| format!("{code} it is\n{code} ivy league\n"),
        &|code| code.into(),
        &|code| code.to_lowercase().replace('i', "ı").replace('-', " "),
        &|code| code.replace('-', "").replace('0', "O").replace('1', "l") + " ",
        &|code| code.replace('-', " – "),
        &|code| code.chars().map(|it| char::from_u32(u32::from(it) + 0xFEE0).unwrap()).collect(),
        &|code| wrapped(code, 17, "\r\n> > "),
        &|code| wrapped(code, 2, "=\n"),
        &|code| wrapped(code, 7, "\u{200B}"),
    ];
    let reports = samples();
    for journey in journeys {
        let text = String::from_iter(reports.iter().map(|report| journey(&report.code())));
        assert_eq!(Report::find_all(&text), found(&reports), "{text}");
    }
}

#[test]
fn no_slip_gives_another_result_or_goes_unreported_or_harms_the_next_code() {
    let [damaged, _, next, _] = &samples()[..] else { unreachable!() };
    let (code, mut named, mut slips) = (damaged.code(), 0, Vec::new());
    for at in (0..code.len()).filter(|&at| &code[at..=at] != "-") {
        let (before, after) = (&code[..at], &code[at + 1..]);
        slips.extend("0123456789ABCDEFGHJKMNPQRSTVWXYZ?".chars().map(|it| format!("{before}{it}{after}")));
        slips.push(format!("{before}{after}"));
        slips.extend(
            after.get(..1).filter(|&it| it != "-").map(|it| format!("{before}{it}{}{}", &code[at..=at], &after[1..])),
        );
        slips.extend((at > 5).then(|| before.into()));
    }
    slips.retain(|slip| *slip != code);
    for slip in &slips {
        let Found { reports, damaged } = Report::find_all(&format!("{slip}\nThanks\n{}", next.code()));
        assert_eq!((&reports[..], damaged.len()), (std::slice::from_ref(next), 1), "{slip}");
        named += usize::from(damaged[0].to_string().contains("from Zoë"));
    }
    assert!(named > slips.len() * 2 / 3, "{named} of {}", slips.len());
}

#[test]
fn a_damaged_code_is_named_with_its_cause() {
    let code = samples()[2].code();
    let (start, end) = (&code[..16], code.len() - 1);
    let check = |text: &str, words: String| assert_eq!(text.parse::<Report>().unwrap_err().to_string(), words);
    check(&code[..end], format!("The code {start}… from Pupil 7 cannot be read: part of it is missing."));
    let slip = format!("{}{}", &code[..end], if code.ends_with('2') { '3' } else { '2' });
    check(&slip, format!("The code {start}… from Pupil 7 cannot be read: a character is wrong or missing."));
    check(
        &code.replace("VIV1", "viv2"),
        format!("The code VIV2{}… cannot be read: it needs a newer Vivarium.", &code[4..16]),
    );
    check(&code[7..], format!("The code {}… cannot be read: its start is wrong or missing.", &code[7..22]));
    assert_eq!(Report::find_all(&format!("{slip}, {slip}")).damaged.len(), 1);
}

#[test]
fn a_mebibyte_of_codes_or_of_near_misses_is_read() {
    let pack = pack_titled("A");
    let reports = Vec::from_iter((1..2000).map(|id| pack_report(&pack, "Sam", id, &blunders()[..1])));
    let fill = |text: &str| text.repeat((1 << 20) / text.len());
    assert_eq!(Report::find_all(&fill(&String::from_iter(reports.iter().map(|it| it.code() + "\n")))), found(&reports));
    for text in ["VIV1-ZZ", "vivizz", "viv", "VIV1", "AAAA1-"] {
        let Found { reports, damaged } = Report::find_all(&fill(text));
        assert!(reports.is_empty() && damaged.len() <= 2, "{text}");
    }
    let mut rng = rng(6);
    for _ in 0..5000 {
        let pieces = ["VIV1-", "viv", "I", "00", "01", "0K", "Z", "8", "-", " ", ".", "李", "00000000000000"];
        let text = String::from_iter((0..rng.random_range(0..40)).map(|_| *pieces.choose(&mut rng).unwrap()));
        assert!(text.parse::<Report>().is_err(), "{text}");
    }
}
