//! The `worksheet` command.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use serde::Serialize;
use vivarium_core::Rule;
use vivarium_learn::{
    Challenge, Chapter, Pack, PaperTask, ProblemSet, challenges_page, next_generation, picture_rows, worksheet_page,
};

use crate::args::check_pipe_is_free;
use crate::files::{self, Output};
use crate::{report::counted, worksheet_args::WorksheetArgs};

#[derive(Serialize)]
struct Problem {
    boundary: &'static str,
    board: Vec<String>,
    next: Vec<String>,
    /// Left out for Life.
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<Rule>,
}

pub(crate) fn worksheet(args: &WorksheetArgs) -> Result<()> {
    check_pipe_is_free(args.output.as_deref(), args.json)?;
    match (args.code, args.seed.zip(args.count)) {
        (Some(set), _) => write_set(set, args),
        (None, Some((seed, count))) => write_set(ProblemSet::pitched(seed, count, args.pitch()?)?, args),
        (None, None) => write_challenges(args),
    }
}

fn write_set(set: ProblemSet, args: &WorksheetArgs) -> Result<()> {
    let tasks = Vec::from_iter(args.tasks.iter().map(|&task| PaperTask::from(task)));
    ensure!(tasks.iter().all(|task| task.suits(set.rule())), "{} has no small still life to build", set.rule());
    if !args.json {
        return write_page(args, &worksheet_page(set, &tasks), &format!("Set code: {set}"));
    }
    if let Some(path) = &args.output {
        write_html(path, &worksheet_page(set, &tasks))?;
    }
    let problems = set.problems().into_iter().map(|problem| Problem {
        boundary: problem.board().topology().kind(),
        board: picture_rows(problem.board()),
        next: picture_rows(&next_generation(problem.board(), problem.rule())),
        rule: Some(problem.rule()).filter(|&rule| rule != Rule::LIFE),
    });
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&problems.collect::<Vec<_>>())?)?)
}

fn write_challenges(args: &WorksheetArgs) -> Result<()> {
    let own = args.challenges.as_ref().and_then(Option::as_deref).map(files::read_pack).transpose()?;
    let pack = own.as_ref().unwrap_or(Pack::built_in());
    let is_named = |name: &str, (chapter, challenge): (&Chapter, &Challenge)| {
        challenge.id == name || chapter.title.eq_ignore_ascii_case(name)
    };
    for name in &args.only {
        let is_known = pack.challenges().any(|it| is_named(name, it));
        ensure!(is_known, "no challenge or chapter is called \"{name}\"; vivarium-cli challenges lists them all");
    }
    let chosen =
        pack.challenges().filter(|&it| args.only.is_empty() || args.only.iter().any(|name| is_named(name, it)));
    let chosen = Vec::from_iter(chosen.map(|(_, challenge)| challenge));
    // A key must not show an answer that fails.
    chosen.iter().try_for_each(|challenge| challenge.verify())?;
    write_page(args, &challenges_page(pack, &chosen), &format!("Wrote {}", counted(chosen.len() as u64, "challenge")))
}

/// Writes the page, and then a summary of it unless the page took standard output.
fn write_page(args: &WorksheetArgs, page: &str, summary: &str) -> Result<()> {
    let path = args.output.as_deref().unwrap_or(Path::new("-"));
    write_html(path, page)?;
    if !files::is_pipe(path) {
        writeln!(io::stdout(), "{summary}")?;
    }
    Ok(())
}

fn write_html(path: &Path, page: &str) -> Result<()> {
    Output::with_extension(path, &["html", "htm"])?.write(|out| out.write_all(page.as_bytes()))
}
