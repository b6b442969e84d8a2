//! The `challenges` command.

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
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

pub(crate) fn challenges(args: &ChallengesArgs) -> Result<()> {
    let own = args.pack.as_deref().map(|path| {
        let (name, bytes) = files::read_bytes(path)?;
        Pack::read_own(&bytes).context(name)
    });
    let own = own.transpose()?;
    let mut rows = Vec::new();
    for (chapter, challenge) in own.as_ref().unwrap_or(Pack::built_in()).challenges() {
        let verified = challenge.verify().inspect_err(|error| tell(format_args!("{error}\n"))).is_ok();
        rows.push(Row { id: &challenge.id, chapter: &chapter.title, title: &challenge.title, verified });
    }
    let failed = rows.iter().filter(|row| !row.verified).count();
    let text = match args.json {
        true => serde_json::to_string(&rows)? + "\n",
        false => (rows.iter())
            .map(|row| {
                format!(
                    "{:<7}{}: {} ({})\n",
                    if row.verified { "ok" } else { "FAILED" },
                    row.chapter,
                    row.title,
                    row.id
                )
            })
            .collect(),
    };
    let printed = io::stdout().write_all(text.as_bytes());
    ensure!(failed == 0, "{failed} of {} challenges failed", rows.len());
    Ok(printed?)
}
