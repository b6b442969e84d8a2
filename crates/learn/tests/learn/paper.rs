//! Printed pages, read back from their drawings.

use vivarium_core::{Cell, Edges, Grid, Rule};
use vivarium_learn::{
    Pack, PaperTask, Pitch, ProblemSet, RunKey, SetRun, Task, challenges_page, difference, every_cell, result_page,
    worksheet_page,
};

use crate::other_rules::rule;
use crate::plain;
use crate::quiz::drawn;

fn between<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).map(move |rest| rest.split(end).next().unwrap())
}

fn numbers(text: &str) -> Vec<i64> {
    let words = text.split(|it: char| !it.is_ascii_digit() && !"-.".contains(it));
    words.filter_map(|number| number.split('.').next()?.parse().ok()).collect()
}

/// Returns the cells in which some kind of shape starts.
fn cells_of(shapes: impl Iterator<Item = Vec<i64>>) -> Vec<Cell> {
    shapes.map(|numbers| Cell::new(numbers[0].div_euclid(10), numbers[1].div_euclid(10))).collect()
}

fn path_cells(figure: &str, class: &str) -> Vec<Cell> {
    let start = format!("<path class=\"{class}\" d=\"");
    cells_of(between(figure, &start, "\"").flat_map(|path| path.split('M').skip(1)).map(numbers))
}

fn grids(figure: &str) -> Vec<Grid> {
    let edges = if figure.contains("class=\"seam\"") { Edges::Wrapped } else { Edges::Finite };
    between(figure, "<title>", "</title>").map(|picture| drawn(picture, edges)).collect()
}

/// Returns a figure's first board with its circled cells born and its crossed cells dead.
fn with_marks_made(figure: &str) -> Grid {
    let mut board = grids(figure).remove(0);
    cells_of(between(figure, "<circle", "/>").map(numbers)).into_iter().for_each(|cell| board.set(cell, true));
    path_cells(figure, "mark").into_iter().for_each(|cell| board.set(cell, false));
    board
}

/// Returns each problem of some sets as it is asked and as it is answered, with its rule.
fn figures(task: PaperTask) -> Vec<(Rule, String, String)> {
    let of_rule = |rule| {
        let page = worksheet_page(ProblemSet::pitched(3, 20, Pitch { rule, ..Pitch::default() }).unwrap(), &[task]);
        let (sheet, key) = page.split_once("Answer key").unwrap();
        assert!(sheet.contains("Worked example") && sheet.contains(task.name()));
        let [questions, answers] = [sheet, key].map(|it| Vec::from_iter(between(it, "<figure>", "</figure>")));
        assert_eq!((questions.len(), answers.len()), (20, 20));
        for (question, answer) in questions.iter().zip(&answers) {
            assert!(
                !question.contains("\"mark\"") && !question.contains("\"count\"") && question.contains("\"label\"")
            );
            assert_eq!(grids(question)[0], grids(answer)[0]);
        }
        Vec::from_iter(
            questions.into_iter().zip(answers).map(|(question, answer)| (rule, question.into(), answer.into())),
        )
    };
    ["Life", "Day & Night", "B368/S245"].map(rule).into_iter().flat_map(of_rule).collect()
}

#[test]
fn the_keys_marks_and_generations_are_the_plain_steppers() {
    for (rule, _, answer) in figures(PaperTask::MarkChanges) {
        let next = plain::step_grid(&grids(&answer)[0], rule, 1);
        assert_eq!((&with_marks_made(&answer), &grids(&answer)[1]), (&next, &next));
    }
    for (rule, question, answer) in figures(PaperTask::DrawGenerations) {
        let (asked, start) = (grids(&question), &grids(&answer)[0]);
        assert!(asked.len() == 4 && asked[1..].iter().all(|blank| blank.population() == 0));
        assert_eq!(grids(&answer), [0, 1, 2, 3].map(|generations| plain::step_grid(start, rule, generations)));
    }
}

#[test]
fn counting_the_shaded_cells_on_the_page_gives_the_keys_counts() {
    let mut far_cells = 0;
    for (_, question, answer) in figures(PaperTask::CountNeighbours) {
        let shaded = [path_cells(&question, "alive"), path_cells(&question, "far")].concat();
        let counts = Vec::from_iter(between(&answer, "<text class=\"count\"", "</text>").map(numbers));
        assert!(counts.len() >= 2 && path_cells(&question, "frame") == cells_of(counts.iter().cloned()));
        for (cell, numbers) in path_cells(&question, "frame").into_iter().zip(counts) {
            let around = shaded.iter().filter(|it| (it.x - cell.x).abs().max((it.y - cell.y).abs()) == 1);
            assert_eq!(around.count() as i64, numbers[2]);
        }
        far_cells += path_cells(&question, "far").len();
    }
    assert!(far_cells > 50, "{far_cells}");
}

#[test]
fn the_key_finishes_each_still_life_with_the_cells_that_are_allowed() {
    for (rule, question, answer) in figures(PaperTask::BuildStillLife) {
        let (start, whole) = (&grids(&question)[0], with_marks_made(&answer));
        assert!(plain::step_grid(start, rule, 1) != *start && plain::step_grid(&whole, rule, 1) == whole);
        assert!(every_cell(start.size()).all(|cell| whole.get(cell) >= start.get(cell)));
        assert_eq!(difference(start, &whole).population(), if question.contains("add 1 cell") { 1 } else { 2 });
    }
}

#[test]
fn pages_follow_the_sets_rule() {
    let set = ProblemSet::pitched(1, 3, Pitch { rule: rule("Seeds"), ..Pitch::default() }).unwrap();
    let (sheet, run) = (worksheet_page(set, &PaperTask::ALL), SetRun::new(RunKey { set, id: 0 }));
    for page in [&sheet, &result_page(&run)] {
        assert!(page.contains("Seeds (B2/S)") && page.contains("exactly 2 live neighbours is born"));
        assert!(!page.contains("Loneliness"));
    }
    assert!(sheet.contains("no small still life") && !PaperTask::BuildStillLife.suits(set.rule()));
    assert!(run.report().contains("under B2/S\n") && run.report().contains("by rule: No survival 0, Birth 0"));
    assert_eq!(worksheet_page(set, &[]), worksheet_page(set, &[PaperTask::MarkChanges; 2]));
}

#[test]
fn every_built_in_challenge_prints_with_its_answer_only_in_the_key() {
    let challenges = Vec::from_iter(Pack::built_in().challenges().map(|(_, challenge)| challenge));
    let page = challenges_page(Pack::built_in(), &challenges);
    let (sheet, key) = page.split_once("Answer key").unwrap();
    assert!(!sheet.contains("\"mark\""));
    assert_eq!([sheet, key].map(|part| part.matches("<article").count()), [challenges.len(); 2]);
    for ((challenge, question), answer) in
        challenges.iter().zip(sheet.split("<article").skip(1)).zip(key.split("<article").skip(1))
    {
        if challenge.best_known().is_some() {
            let changed = difference(&grids(answer)[0], &with_marks_made(answer));
            assert!(challenge.grade(&challenge.answer_of(&changed)).passed, "{}", challenge.id);
        }
        let is_hidden = challenge.task == Task::Rule;
        assert!(!is_hidden || !question.contains(&challenge.rule.to_string()), "{}", challenge.id);
    }
}

#[test]
fn a_packs_text_is_never_markup() {
    let text = r#"(version: 2, id: "@", title: "@", chapters: [(title: "@", challenges: [(
        id: "@", title: "@", lesson: "@", goal: "@", hints: ["@"], rule: "WireWorld", draws: 3, board: ["OO_OO"],
        task: Circuit(inputs: [(name: "@1", column: 1, row: 1, on: ["BA"])],
            outputs: [(name: "@2", column: 5, row: 1, wanted: "11")], by: 9),
        solution: Cells([(3, 1)]))])])"#;
    let pack = Pack::read(text.replace('@', "</title><em>&").as_bytes()).unwrap();
    let page = challenges_page(&pack, &[&pack.chapters[0].challenges[0]]);
    assert!(!page.contains("<em>") && page.matches("&lt;/title&gt;&lt;em&gt;&amp;").count() > 10);
}

#[test]
fn a_printed_circuit_shows_its_inputs_on_and_off_and_explains_its_wires() {
    let page = |id| challenges_page(Pack::built_in(), &[Pack::built_in().challenge(id).unwrap()]);
    let input = |page: &str, caption| between(page, caption, "</figure>").next().unwrap().to_owned();
    let (wires, gun) = (page("wire-diode"), page("mend-gun"));
    let states = |caption| {
        Vec::from_iter(between(&input(&wires, caption), "<text class=\"count\"", "</text>").map(|it| numbers(it)[2]))
    };
    assert_eq!([">A on<", ">B on<", ">B off<"].map(states), [vec![2, 1], vec![1, 2], vec![]]);
    assert_eq!([">A on<", ">A off<"].map(|caption| grids(&input(&gun, caption))[0].population()), [0, 7]);
    assert!(wires.contains("1 is electron head, 2 is electron tail.") && wires.contains("exactly 1 or 2 heads"));
    assert!(!gun.contains("heads"));
}
