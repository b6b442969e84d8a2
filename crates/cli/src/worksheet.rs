//! The `worksheet` command.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use serde::Serialize;
use vivarium_learn::{ProblemSet, next_generation, picture_rows, worksheet_page};

use crate::args::{WorksheetArgs, check_pipe_is_free};
use crate::files::{self, Output};

#[derive(Serialize)]
struct Problem {
    boundary: &'static str,
    board: Vec<String>,
    next: Vec<String>,
}

pub(crate) fn worksheet(args: &WorksheetArgs) -> Result<()> {
    check_pipe_is_free(args.output.as_deref(), args.json)?;
    let set = ProblemSet::new(args.seed, args.count)?;
    let page = args.output.as_deref().or((!args.json).then_some(Path::new("-")));
    if let Some(path) = page {
        Output::open(path, &["html", "htm"])?.write(|out| out.write_all(worksheet_page(set).as_bytes()))?;
    }
    if args.json {
        let problems = set.problems().into_iter().map(|problem| Problem {
            boundary: problem.board().topology().kind(),
            board: picture_rows(problem.board()),
            next: picture_rows(&next_generation(problem.board(), problem.rule())),
        });
        writeln!(io::stdout(), "{}", serde_json::to_string(&problems.collect::<Vec<_>>())?)?;
    } else if !page.is_some_and(files::is_pipe) {
        writeln!(io::stdout(), "Set code: {set}")?;
    }
    Ok(())
}
