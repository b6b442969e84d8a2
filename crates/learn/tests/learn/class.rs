//! A class's table, on screen, in a spreadsheet and on paper.

use vivarium_core::Rule;
use vivarium_i18n::{Language, Translation};
use vivarium_learn::Misconception::{CountsItself, ForgetsBirths, ForgetsWrap, IgnoresDiagonals, OneAtATime};
use vivarium_learn::{
    Answer, ClassTable, Mark, Misconception, Move, Pack, ProblemSet, Report, difference, result_page,
};

use crate::other_rules::rule;
use crate::plain;
use crate::pupils::{blunders, no_marks, pack_report, pack_titled, run_of, solutions};

fn set() -> ProblemSet {
    ProblemSet::new(4821, 10).unwrap()
}

/// Gets the first problems right, and leaves the rest.
fn as_far_as(name: &str, id: u64, last: usize) -> Report {
    Report::of_run(&run_of(name, id, set(), |number, it| {
        Vec::from_iter((number <= last).then(|| it.changes().clone()))
    }))
}

fn scores(reports: &[Report]) -> Vec<String> {
    ClassTable::all(reports, &[])[0].rows.iter().map(|row| format!("{} {}", row.name, row.score)).collect()
}

#[test]
fn a_sets_table_shows_who_forgets_births_and_where_that_is_hard() {
    let without_births = |name, id| {
        Report::of_run(&run_of(name, id, set(), |_, it| {
            vec![difference(it.board(), &plain::step_grid(it.board(), rule("B/S23"), 1))]
        }))
    };
    let table = ClassTable::all(&[without_births("C", 1), as_far_as("B", 2, 9), without_births("A", 3)], &[]).remove(0);
    let has_births = Vec::from_iter(set().problems().iter().map(|problem| {
        plain::step_grid(problem.board(), Rule::LIFE, 1).live_cells().any(|cell| !problem.board().get(cell))
    }));
    let missed = has_births.iter().filter(|&&it| it).count();
    assert!((3..10).contains(&missed));
    assert_eq!(Vec::from_iter(table.columns.iter().map(|it| it.is_hard)), has_births);
    assert_eq!(
        Vec::from_iter(table.rows.iter().map(|it| (it.score, it.is_finished))),
        [(10 - missed, true), (9, false), (10 - missed, true)]
    );
    assert_eq!((table.rows[0].misconceptions[0].0, table.rows[1].misconceptions.len()), (ForgetsBirths, 0));
    assert_eq!((&*table.title, &*table.columns[9].title, table.columns[9].answered), ("Set A4821-10D", "Crowds", 2));
    assert!(
        table.summary().starts_with("2 of 3 pupils finished.")
            && table.summary().ends_with("Forgets births (2 pupils).")
    );
    assert_eq!(table.page().matches("<figure>").count(), missed);
}

#[test]
fn an_answer_that_two_misconceptions_give_is_put_down_to_the_one_that_the_pupil_shows_elsewhere() {
    let (set, mut likeliest) = (ProblemSet::new(4821, 15).unwrap(), Vec::new());
    let run = run_of("A", 1, set, |_, problem| {
        let next = OneAtATime.apply(problem.board(), Rule::LIFE);
        likeliest.extend(Misconception::behind(problem.board(), &next, Rule::LIFE));
        vec![difference(problem.board(), &next)]
    });
    assert!(likeliest.contains(&ForgetsWrap));
    assert_eq!(
        ClassTable::all(&[Report::of_run(&run)], &[])[0].rows[0].misconceptions,
        [(OneAtATime, likeliest.len())]
    );
}

#[test]
fn a_right_answer_after_a_revealing_hint_does_not_score() {
    let (mut run, problem) = (run_of("A", 1, set(), |_, _| vec![]), &set().problems()[0]);
    (0..3).for_each(|_| run.work_mut(1).unwrap().play(problem, Move::Hint, &no_marks(problem)));
    run.work_mut(1).unwrap().play(problem, Move::Check, problem.changes());
    let row = ClassTable::all(&Report::find_all(&result_page(&run)).reports, &[]).remove(0).rows.remove(0);
    assert_eq!(
        (row.score, row.hints, row.answers[0].mark, row.answers[0].words.as_deref()),
        (0, 3, Mark::RightLater, Some("With hints"))
    );
}

#[test]
fn a_further_code_replaces_its_pupils_row_in_any_order_and_namesakes_stay() {
    let mut reports = [
        as_far_as("", 1, 2),
        as_far_as("Sam", 1, 7),
        as_far_as("Sam", 1, 7),
        as_far_as("Sam", 2, 7),
        as_far_as("Sam", 1, 5),
    ];
    for _ in 0..2 {
        for _ in 0..reports.len() {
            assert_eq!(scores(&reports), ["Sam 7", "Sam 7"]);
            reports.rotate_left(1);
        }
        reports.reverse();
    }
    assert_eq!(scores(&[as_far_as("Sma", 1, 7), as_far_as("Sam", 1, 7)]), ["Sam 7"]);
    // With no id, or one that a backup has copied, only names and first answers can tell pupils apart.
    assert_eq!(scores(&[as_far_as("Ana", 0, 2), as_far_as("Ben", 0, 4), as_far_as("Ana", 0, 3)]), ["Ana 3", "Ben 4"]);
    let pack = pack_titled("A");
    let of = |id, answers: &[Vec<Answer>]| pack_report(&pack, "Sam", id, answers);
    for id in [0, 1] {
        assert_eq!(scores(&[of(id, &blunders()), of(id, &solutions(&pack)), of(id, &blunders()[..1])]).len(), 2);
    }
}

#[test]
fn rows_are_in_order_of_name_and_tables_of_arrival() {
    let (pack, names) = (pack_titled("Class 7"), ["ana", "Ben", "Émile", "Eva", "Pupil 2", "Pupil 10", "Zoë", "李明"]);
    let mut reports = Vec::from_iter(names.iter().rev().map(|name| pack_report(&pack, name, 0, &[])));
    assert_eq!(scores(&reports), names.map(|name| format!("{name} 0")));
    reports.insert(3, as_far_as("A", 1, 1));
    let packs = [Pack::built_in(), &pack];
    let titles = |reports: &[Report]| Vec::from_iter(ClassTable::all(reports, &packs).into_iter().map(|it| it.title));
    assert_eq!([titles(&reports), titles(&reports[..4])], [["Class 7", "Set A4821-10D"], ["Set A4821-10D", "Class 7"]]);
}

#[test]
fn a_packs_table_has_first_answers_and_without_the_pack_still_has_marks() {
    let pack = pack_titled("Class 7");
    let reports = [pack_report(&pack, "A", 1, &blunders()), pack_report(&pack, "B", 2, &solutions(&pack)[..3])];
    let [table, bare] =
        [&pack_titled("Klasse 7"), &**Pack::built_in()].map(|pack| ClassTable::all(&reports, &[pack]).remove(0));
    for row in [&table.rows[0], &bare.rows[0]] {
        let answers = Vec::from_iter(row.answers.iter().map(|it| (it.mark, it.words.as_deref().unwrap())));
        assert_eq!(
            answers,
            [
                (Mark::Wrong, "1 try"),
                (Mark::RightLater, "6"),
                (Mark::Wrong, "Becomes still"),
                (Mark::RightLater, "3 tries")
            ]
        );
    }
    assert_eq!(table.rows[0].misconceptions, [(ForgetsBirths, 1), (CountsItself, 1)]);
    assert_eq!(Vec::from_iter(table.rows.iter().map(|it| it.answers[0].marks.as_ref().unwrap().population())), [2, 4]);
    assert_eq!(table.rows[1].answers[0].marks, table.columns[0].solution);
    assert_eq!(
        table.summary(),
        "1 of 2 pupils finished. The average score is 1.5 of 4. Number 4 was hard. \
         Commonest misconception: Forgets births (1 pupil)."
    );
    assert_eq!(
        (&*bare.columns[1].title, bare.rows[1].score, bare.columns[0].board.is_none()),
        ("Challenge 2", 3, true)
    );
}

#[test]
fn a_wrong_count_is_explained_only_by_the_miscount_that_gives_it() {
    let pack = pack_titled("A");
    let behind = |challenge, number| Misconception::all_behind_answer(challenge, &Answer::Number(number)).pop();
    let explained = [1, 2, 3, 4, 5, 6].map(|number| behind(pack.challenge("count").unwrap(), number));
    assert_eq!(explained, [None, Some(ForgetsWrap), Some(IgnoresDiagonals), None, None, Some(CountsItself)]);
}

#[test]
fn names_stay_text_in_a_spreadsheet_and_on_paper() {
    let pack = pack_titled("</title><em>&");
    let cases = [
        ("Zoë", r#""Zoë""#),
        ("Li, \"Ming\"; Jr", r#""Li, ""Ming""; Jr""#),
        ("=1+1", r#""=""=1+1""""#),
        ("@a\"&B1&\"", r#""=""@a""""&B1&""""""""#),
        ("007", r#""=""007""""#),
        ("May 5", r#""=""May 5""""#),
        ("True", r#""=""True""""#),
        ("<em>", r#""=""<em>""""#),
    ];
    for (name, field) in cases {
        let table = ClassTable::all(&[pack_report(&pack, name, 1, &blunders())], &[&pack]).remove(0);
        let (held, code) = ("Forgets births (1), Counts the cell itself (1)", &table.rows[0].code);
        let line = format!(r#"{field},0,4,"Yes","{held}","Wrong","Right later","Wrong","Right later","{code}""#);
        assert!(
            table.csv().starts_with("\u{feff}\"Name\",\"Score\",") && table.csv().ends_with(&format!("\r\n{line}\r\n")),
            "{}",
            table.csv()
        );
        assert!(!table.page().contains("<em>") && table.page().matches("&lt;/title&gt;&lt;em&gt;&amp;").count() == 3);
    }
}

#[test]
fn the_spreadsheet_and_the_page_follow_the_language_and_the_code_does_not() {
    let reports = [as_far_as("A", 1, 1), as_far_as("B", 2, 2)];
    let (code, german) = (reports[0].code(), "number-decimal-separator = ,\nclass-score = Punkte");
    Translation::set(Some(Translation::parse(Language::German, german.into())));
    let table = ClassTable::all(&reports, &[]).remove(0);
    let (csv, page) = (table.csv(), table.page());
    Translation::set(None);
    assert!(csv.contains("\"Name\";\"Punkte\";") && csv.contains("\"A\";1;10;\"No\";0;") && csv.contains(&code));
    assert!(page.contains("<html lang=\"de\">") && page.contains("1,5 of 10"));
}

#[test]
fn a_long_pack_prints_in_parts_without_the_challenges_that_nobody_reached() {
    let pack = Pack::built_in();
    let page = |count| ClassTable::all(&[pack_report(pack, "A", 1, &solutions(pack)[..count])], &[pack])[0].page();
    assert_eq!(
        [0, 19].map(|count| (page(count).matches("<table").count(), page(count).matches("<td>✓").count())),
        [(1, 0), (2, 19)]
    );
}
