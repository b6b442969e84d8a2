//! The `patterns` command.

use std::io::{self, Write};

use anyhow::{Context, Result, anyhow};
use serde::Serialize;
use vivarium_analysis::{NamedWorld, find_world, library};
use vivarium_core::{Document, Format, rle::ReadOptions};

use crate::args::PatternsArgs;

/// The bytes that reading and writing one world may take.
const MEMORY: u64 = 64 << 20;

#[derive(Serialize)]
struct Entry<'a> {
    name: &'a str,
    category: &'a str,
    description: &'a str,
    discovery: Option<&'a str>,
    rle: String,
}

pub(crate) fn patterns(args: &PatternsArgs) -> Result<()> {
    let worlds = match &args.name {
        Some(name) => vec![find_world(name).map_err(|error| anyhow!(error.advise("`vivarium-cli patterns`")))?],
        None => library().iter().map(|world| &**world).collect(),
    };
    let entries = worlds.into_iter().map(|world| entry(world, args.edges)).collect::<Result<Vec<_>>>()?;
    let text = if args.json {
        serde_json::to_string(&entries)? + "\n"
    } else if args.name.is_some() {
        entries.into_iter().map(|entry| entry.rle).collect()
    } else {
        let width = entries.iter().map(|entry| entry.category.chars().count()).max().unwrap_or(0);
        entries.iter().map(|entry| format!("{:width$}  {}\n", entry.category, entry.name)).collect()
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn entry(world: &NamedWorld, edges: bool) -> Result<Entry<'_>> {
    let NamedWorld { name, category, description, discovery, .. } = world;
    let rle = world.rle.as_ref().with_context(|| format!("\"{name}\" has no RLE"))?;
    let mut document = Document::read(rle.as_bytes(), &ReadOptions::default(), MEMORY)?;
    let mut text = Vec::new();
    document.notes = world.notes();
    document.write(if edges { Format::Rle } else { Format::PlainRle }, MEMORY, &mut text)?;
    Ok(Entry { name, category, description, discovery: discovery.as_deref(), rle: String::from_utf8(text)? })
}
