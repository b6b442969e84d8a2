//! The `daily` command.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;
use vivarium_core::Grid;
use vivarium_learn::{daily_pack, picture_rows};

use crate::args::DailyArgs;

#[derive(Serialize)]
struct Puzzle<'a> {
    date: &'a str,
    title: &'a str,
    goal: &'a str,
    board: Vec<String>,
    target: Option<Vec<String>>,
    fewest: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<(i64, i64)>>,
}

pub(crate) fn daily(args: &DailyArgs) -> Result<()> {
    let pack = daily_pack(args.date);
    let challenge = &pack.chapters[0].challenges[0];
    let changed = challenge.clicked_in(&challenge.solution);
    let puzzle = Puzzle {
        date: &challenge.id,
        title: &challenge.title,
        goal: &challenge.goal,
        board: board_rows(&challenge.board, &challenge.open),
        target: Some(challenge.target()).filter(|target| target.population() > 0).as_ref().map(picture_rows),
        fewest: challenge.solution.cells().len(),
        solution: args.solution.then(|| changed.live_cells().map(|cell| (cell.x + 1, cell.y + 1)).collect()),
    };
    let text = if args.json { serde_json::to_string(&puzzle)? } else { puzzle.words() };
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// Draws a board as a pack does, with `_` and `o` for the cells that may be changed.
fn board_rows(board: &Grid, open: &Grid) -> Vec<String> {
    let letter = |letters| match letters {
        ('.', 'O') => '_',
        ('O', 'O') => 'o',
        (locked, _) => locked,
    };
    let rows = picture_rows(board).into_iter().zip(picture_rows(open));
    rows.map(|(row, open)| row.chars().zip(open.chars()).map(letter).collect()).collect()
}

impl Puzzle<'_> {
    fn words(&self) -> String {
        let Self { date, title, goal, fewest, .. } = self;
        let mut text = format!("{date}: {title}\n{goal}\n\n{}\n\n", self.board.join("\n"));
        if let Some(target) = &self.target {
            text += &format!("Target:\n{}\n\n", target.join("\n"));
        }
        text += &format!("Fewest cells: {fewest}");
        for (column, row) in self.solution.iter().flatten() {
            text += &format!("\nChange column {column}, row {row}");
        }
        text
    }
}
