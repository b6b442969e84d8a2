//! The `challenges` command.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use serde::Serialize;
use vivarium_learn::Pack;

use crate::{args::ChallengesArgs, files, tell};

#[derive(Serialize)]
struct Row<'a> {
    id: &'a str,
    chapter: &'a str,
    title: &'a str,
    verified: bool,
}

impl Row<'_> {
    fn line(&self) -> String {
        let Self { id, chapter, title, verified } = self;
        format!("{:<7}{chapter}: {title} ({id})\n", if *verified { "ok" } else { "FAILED" })
    }
}

pub(crate) fn challenges(args: &ChallengesArgs) -> Result<()> {
    let own = args.pack.as_deref().map(files::read_pack).transpose()?;
    let mut rows = Vec::new();
    for (chapter, challenge) in own.as_ref().unwrap_or(Pack::built_in()).challenges() {
        let verified = challenge.verify().inspect_err(|error| tell(format_args!("{error}\n"))).is_ok();
        rows.push(Row { id: &challenge.id, chapter: &chapter.title, title: &challenge.title, verified });
    }
    let failed = rows.iter().filter(|row| !row.verified).count();
    let text = if args.json { serde_json::to_string(&rows)? + "\n" } else { rows.iter().map(Row::line).collect() };
    let printed = io::stdout().write_all(text.as_bytes());
    ensure!(failed == 0, "{failed} of {} challenges failed", rows.len());
    Ok(printed?)
}
