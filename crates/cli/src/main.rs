//! Runs Game of Life patterns from the command line.

mod analyse;
mod args;
mod challenges;
mod daily;
mod destination;
mod files;
mod patterns;
mod placing;
mod progress;
mod random;
mod report;
mod rules;
mod run;
mod search;
mod stepping;
mod worksheet;
mod worksheet_args;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use args::Command;

/// The status by which shells report Ctrl-C.
const INTERRUPTED: u8 = 130;

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Run(args) => run::run(&args),
        Command::Random(args) => random::random(&args),
        Command::Identify(args) => analyse::identify(&args),
        Command::Census(args) => analyse::census(&args),
        Command::Search(args) => search::search(&args),
        Command::Soup(args) => search::soup(&args),
        Command::Merge(args) => search::merge(&args),
        Command::Patterns(args) => patterns::patterns(&args),
        Command::Challenges(args) => challenges::challenges(&args),
        Command::Daily(args) => daily::daily(&args),
        Command::Worksheet(args) => worksheet::worksheet(&args),
        Command::Completions { shell } => completions(shell),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if let Some(interrupted) = error.downcast_ref::<search::Interrupted>() {
        tell(format_args!("{interrupted}\n"));
        return ExitCode::from(INTERRUPTED);
    }
    tell(format_args!("error: {error:#}\n"));
    ExitCode::FAILURE
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    // Written to memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), env!("CARGO_BIN_NAME"), &mut script);
    Ok(io::stdout().write_all(&script)?)
}

fn warn(warning: impl std::fmt::Display) {
    tell(format_args!("warning: {warning}\n"));
}

/// Writes to standard error, which may be closed.
fn tell(message: std::fmt::Arguments<'_>) {
    let _ = io::stderr().write_fmt(message);
}
