//! The daily puzzle and the worksheet's options, run as a user runs them.

#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
mod folder;

use serde_json::{Value, json};

use folder::Folder;

fn rows(picture: &Value) -> Vec<String> {
    serde_json::from_value(picture.clone()).unwrap()
}

#[test]
fn a_daily_solution_is_shown_only_when_asked_for_and_reaches_the_target() {
    let folder = Folder::new();
    let (text, puzzle) = (folder.stdout("daily 2026-12-31"), folder.json("daily 2026-12-31 --solution"));
    assert!(text.starts_with("2026-12-31: Shape shifter\nChange as few cells") && text.ends_with("Fewest cells: 2\n"));
    assert!(["board", "target"].iter().all(|field| text.contains(&rows(&puzzle[field]).join("\n"))));
    assert_eq!(folder.stdout("daily 2026-12-31 --solution"), text + "Change column 3, row 6\nChange column 6, row 8\n");
    let monday = folder.json("daily 2026-12-28");
    assert_eq!((monday.get("solution"), &monday["target"], &monday["fewest"]), (None, &Value::Null, &json!(2)));

    let mut board = rows(&puzzle["board"]);
    for (column, row) in serde_json::from_value::<Vec<(usize, usize)>>(puzzle["solution"].clone()).unwrap() {
        let changed = if board[row - 1].as_bytes()[column - 1] == b'_' { "o" } else { "_" };
        board[row - 1].replace_range(column - 1..column, changed);
    }
    folder.write("start.cells", &board.join("\n").replace('_', ".").replace('o', "O"));
    assert!(folder.run("run start.cells --boundary finite --generations 2 --output end.cells").status.success());
    let end = folder.read("end.cells");
    assert_eq!(Vec::from_iter(end.lines().filter(|line| !line.starts_with('!'))), rows(&puzzle["target"]));
}

#[test]
fn a_bad_date_is_bad_usage() {
    assert!(Folder::new().stderr("daily 2027-02-29", 2).contains("there is no day 29 in that month: it has 28 days"));
}

#[test]
fn a_pitched_worksheet_prints_a_code_that_gives_it_again() {
    let folder = Folder::new();
    let options = "worksheet --seed 7 --count 8 --levels 1-3 --boundary wrapped --practise birth,overcrowding";
    assert_eq!(folder.stdout(&format!("{options} --tasks draw,count -o sheet.html")), "Set code: B7-8-5207Y\n");
    let page = folder.stdout("worksheet --code b7-8-5207y --tasks count,draw");
    assert!(
        page == folder.read("sheet.html") && page.contains("Draw generations") && !page.contains("Mark the changes")
    );
    assert!(
        folder
            .json(options)
            .as_array()
            .unwrap()
            .iter()
            .all(|it| it["boundary"] == "wrapped" && it.get("rule").is_none())
    );
    assert_eq!(folder.json("worksheet --seed 1 --count 1 --rule highlife")[0]["rule"], "B36/S23");
}

#[test]
fn a_worksheet_that_cannot_be_made_is_refused_with_its_cause() {
    let folder = Folder::new();
    for (args, status, cause) in [
        ("--seed 1", 2, "--count"),
        ("--count 1", 2, "--seed"),
        ("--seed 1 --count 5 --levels 4-2", 2, "a rising range"),
        ("--code A4821-10E", 2, "has a slip"),
        ("--code A4821-10D --rule B2/S", 2, "cannot be used with"),
        ("--code A4821-10D --only block", 2, "cannot be used with"),
        ("--challenges --json", 2, "cannot be used with"),
        ("--seed 1 --count 5 --rule B03/S23", 1, "B0"),
        ("--seed 1 --count 5 --rule Replicator", 1, "one neighbour is enough"),
        ("--seed 1 --count 5 --practise wrapping", 1, "hardly ever come up"),
        ("--seed 1 --count 5 --rule Seeds --tasks still-life", 1, "B2/S has no small still life"),
        ("--challenges --only nothing", 1, "no challenge or chapter is called \"nothing\""),
    ] {
        let message = folder.stderr(&format!("worksheet {args} -o sheet.html"), status);
        assert!(message.contains(cause) && !folder.0.path().join("sheet.html").exists(), "{args}: {message}");
    }
}

#[test]
fn challenges_print_from_a_pack_or_by_name() {
    let folder = Folder::new();
    assert_eq!(folder.stdout("worksheet --challenges --only block --only tub -o two.html"), "Wrote 2 challenges\n");
    assert_eq!(folder.read("two.html").matches("<article").count(), 4);
    folder.write("pack.ron", include_str!("../../../tests/samples/pack-1.ron"));
    let page = folder.stdout("worksheet --challenges pack.ron");
    let listed = folder.json("challenges pack.ron");
    assert!(listed.as_array().unwrap().iter().all(|it| page.contains(it["title"].as_str().unwrap())));
}
