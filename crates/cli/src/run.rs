//! The `run` command.

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use vivarium_core::{
    Edges, Engine, Pattern, Size,
    rle::{self, ReadOptions, WriteOptions},
};

use crate::{
    args::{Boundary, RunArgs, bad_usage, check_pipe_is_free},
    files::{self, Output},
    progress::Progress,
    tell,
};

/// Between looks at the clock; a fraction of a second's work.
const UPDATES_A_LEG: u64 = 1 << 35;
const MOST_GENERATIONS_A_LEG: u64 = 1 << 16;

/// Generation and population are text, since they can pass what JSON readers hold exactly.
#[derive(Serialize)]
struct Summary {
    generation: String,
    population: String,
    rule: String,
    boundary: Boundary,
    size: Option<[u32; 2]>,
}

pub(crate) fn run(args: &RunArgs) -> Result<()> {
    check_pipe_is_free(args.output.as_deref(), args.json)?;
    let generations = u64::try_from(args.generations).ok().context("too many generations: the limit is 2^64 - 1")?;
    let mut reading = ReadOptions::default();
    reading.strict = args.strict;
    reading.rule = args.rule.as_deref().map(str::parse).transpose()?;
    let start = files::read_bytes(&args.file).and_then(|(name, bytes)| rle::read(&bytes, &reading).context(name))?;
    start.warnings().iter().for_each(|warning| tell(format_args!("warning: {warning}\n")));
    let grid = choose_grid(args, &start)?;
    let output = args.output.as_deref().map(|path| Output::open(path, &["rle"])).transpose()?;

    let mut engine = Engine::new(args.threads.unwrap_or(0) as usize);
    let memory = u64::from(args.memory) << 20;
    let mut progress = Progress::new(generations);
    let end = match grid {
        Some(grid) => run_bounded(&mut engine, start, grid, generations, memory, &mut progress)?,
        None => engine.advance_unbounded(&start, generations, memory, |done| progress.show(done))?,
    };
    drop(progress);

    if let Some(output) = output {
        let mut writing = WriteOptions::default();
        writing.plain = args.plain;
        output.write(|out| rle::write(&end, &writing, out))?;
    }
    if !args.output.as_deref().is_some_and(files::is_pipe) {
        writeln!(io::stdout(), "{}", summarise(&end, args.json)?)?;
    }
    Ok(())
}

fn choose_grid(args: &RunArgs, pattern: &Pattern) -> Result<Option<(Size, Edges)>> {
    let (own_size, own_edges) = pattern.grid().unzip();
    let Some(edges) = args.boundary.map_or(own_edges, Boundary::edges) else {
        return match args.size {
            Some(_) => Err(bad_usage("--size needs edges: add --boundary wrapped or --boundary finite")),
            None => Ok(None),
        };
    };
    let size = match (&args.size, own_size, pattern.extent()) {
        (Some(size), ..) => size.parse()?,
        (None, Some(size), _) => size,
        (None, None, (width, height)) => Size::new(width, height).context("give a --size for this pattern")?,
    };
    Ok(Some((size, edges)))
}

fn run_bounded(
    engine: &mut Engine,
    start: Pattern,
    (size, edges): (Size, Edges),
    generations: u64,
    memory: u64,
    progress: &mut Progress,
) -> Result<Pattern> {
    let needed = size.area().div_ceil(8);
    ensure!(needed <= memory, "a {size} grid needs {} MiB, which is over the memory limit", needed.div_ceil(1 << 20));
    let (mut grid, cropped) = start.place(size, edges);
    if cropped > 0 {
        tell(format_args!("warning: cropped to the {size} grid, which loses {cropped} of the live cells\n"));
    }
    let (rule, generation, notes) = (start.rule(), start.generation(), start.notes().clone());
    drop(start);

    let mut done = 0;
    while done < generations {
        let leg = (UPDATES_A_LEG / size.area()).min(MOST_GENERATIONS_A_LEG).min(generations - done);
        engine.advance(&mut grid, rule, leg);
        done += leg;
        progress.show(done);
    }
    let mut end = Pattern::from_grid(&grid, rule, generation + u128::from(generations));
    *end.notes_mut() = notes;
    Ok(end)
}

fn summarise(pattern: &Pattern, json: bool) -> Result<String> {
    let (size, edges) = pattern.grid().unzip();
    let summary = Summary {
        generation: pattern.generation().to_string(),
        population: pattern.population().to_string(),
        rule: pattern.rule().to_string(),
        boundary: Boundary::of(edges),
        size: size.map(|size| [size.width(), size.height()]),
    };
    if json {
        return Ok(serde_json::to_string(&summary)?);
    }
    let place = match pattern.grid() {
        Some((size, Edges::Wrapped)) => format!("wrapped {size}"),
        Some((size, Edges::Finite)) => format!("finite {size}"),
        None => "unbounded".into(),
    };
    Ok(format!("Generation {}: population {} ({}, {place})", summary.generation, summary.population, summary.rule))
}
