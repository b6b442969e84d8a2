//! Dates, and the daily puzzle.

use std::collections::HashSet;

use vivarium_core::{Cell, Grid};
use vivarium_learn::{Answer, Challenge, Date, Pack, Task, daily_pack, difference, picture_rows};

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn days_from(first: &str, count: i64) -> impl Iterator<Item = Date> {
    (date(first).days()..).take(count as usize).map(Date::from_days)
}

fn puzzle(date: Date) -> Challenge {
    daily_pack(date).chapters.remove(0).challenges.remove(0)
}

#[test]
fn dates_follow_the_calendar() {
    for (text, days, weekday) in
        [("2000-01-01", 10_957, 5), ("2026-12-31", 20_818, 3), ("2100-03-01", 47_541, 0), ("9999-12-31", 2_932_896, 4)]
    {
        assert_eq!((date(text).days(), date(text).weekday()), (days, weekday));
        assert_eq!(Date::from_days(days).to_string(), text);
    }
    let dates = Vec::from_iter(days_from("2000-01-01", 150_000));
    assert!(dates.windows(2).all(|two| two[0] < two[1] && two[1].previous() == Some(two[0])));
    assert!(dates.iter().zip(10_957..).all(|(it, days)| it.days() == days && date(&it.to_string()) == *it));
    assert_eq!([i64::MIN, 0, i64::MAX].map(Date::from_days), ["2000-01-01", "2000-01-01", "9999-12-31"].map(date));
}

#[test]
fn a_bad_date_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "as in 2026-12-31"),
        ("31-12-2026", "as in 2026-12-31"),
        ("2026-12-31-1", "as in 2026-12-31"),
        ("2026-é-99999999999", "as in 2026-12-31"),
        ("1999-12-31", "not from 2000 to 9999"),
        ("2026-13-01", "no month 13"),
        ("2100-02-29", "it has 28 days"),
        ("2026-01-00", "no day 0"),
    ] {
        let message = text.parse::<Date>().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_day_always_has_the_same_puzzle() {
    let described = |date| {
        let (Challenge { id, board, budget, solution, .. }, text) = (puzzle(date), daily_pack(date).text);
        let (rows, task) =
            (picture_rows(&board).join(" "), text.lines().find(|line| line.starts_with("task")).unwrap());
        format!("{id} {} {:?}\n{rows}\n{task}\n", budget.unwrap(), solution.cells())
    };
    let days = days_from("2026-12-28", 14).chain(["2000-01-01", "9999-12-31"].map(date));
    assert_eq!(String::from_iter(days.map(described)), include_str!("../../../../tests/samples/daily-puzzles.txt"));
}

/// Returns whether the grader passes `chosen` with `more` of the cells added.
fn can_solve(challenge: &Challenge, cells: &[(i16, i16)], chosen: &[(i16, i16)], more: usize) -> bool {
    match more {
        0 => challenge.passes(&Answer::Cells(chosen.into())),
        _ => (0..cells.len())
            .any(|at| can_solve(challenge, &cells[at + 1..], &[chosen, &[cells[at]]].concat(), more - 1)),
    }
}

#[test]
fn the_grader_passes_no_answer_smaller_than_the_stored_one() {
    for challenge in days_from("2026-12-28", 28).map(puzzle) {
        let open = challenge.answer_of(&challenge.open);
        for size in 0..challenge.solution.cells().len() {
            assert!(!can_solve(&challenge, open.cells(), &[], size), "{} in {size}", challenge.id);
        }
    }
}

/// Returns the board that rubs everything out and draws what is asked for.
fn plain_answer(challenge: &Challenge) -> Grid {
    let rows = match &challenge.task {
        Task::Parent { .. } => return challenge.target(),
        Task::Make { shape, .. } => shape.clone(),
        Task::StillLife { .. } => vec!["OO".into(); 2],
        Task::Oscillator { .. } => vec!["OOO".into()],
        _ => vec!["O".into()],
    };
    let mut board = Grid::new(challenge.board.size(), challenge.board.edges());
    for (row, y) in rows.iter().zip(3..) {
        row.chars().zip(3..).for_each(|(letter, x)| board.set(Cell::new(x, y), letter == 'O'));
    }
    board
}

#[test]
fn years_of_puzzles_verify_never_repeat_and_can_be_solved_without_cleverness() {
    let (mut seen, mut hard_days) = (HashSet::new(), 0);
    for date in days_from("2026-12-28", 7 * 157) {
        let pack = daily_pack(date);
        let challenge = &pack.chapters[0].challenges[0];
        assert_eq!((&*pack.id, pack.challenges().count(), &challenge.id), (Pack::DAILY_ID, 1, &date.to_string()));
        assert_eq!(challenge.verify(), Ok(()));
        assert!(seen.insert((picture_rows(&challenge.board), challenge.goal.clone())), "{date}");

        let plain = challenge.answer_of(&difference(&challenge.board, &plain_answer(challenge)));
        assert!(challenge.grade(&plain).passed && !challenge.matches_best(&plain), "{date}");
        let (fewest, (column, row)) = (challenge.solution.cells().len(), challenge.solution.cells()[0]);
        assert!(fewest == 2 || fewest == 3 && date.weekday() >= 5, "{date}");
        assert!(challenge.hints[0].contains(&format!("{fewest} cells")));
        assert!(challenge.hints[2].contains(&format!("column {column} from the left and row {row}")));
        hard_days += usize::from(fewest == 3);
    }
    assert!(hard_days > 2 * 150, "{hard_days}");
}
