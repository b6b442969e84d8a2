//! The `run` command.

use std::io::{self, Write};

use anyhow::{Context, Result, bail};
use serde::Serialize;
use vivarium_core::{Document, Engine, Size, Topology, formats::Moment};

use crate::args::{Boundary, RunArgs, bad_usage, check_pipe_is_free};
use crate::placing::{self, Remedy};
use crate::{destination::Destination, files, stepping};

/// The result of a run. Generation and population are text, since they can exceed what JSON readers hold exactly.
#[derive(Serialize)]
struct Summary {
    generation: String,
    population: String,
    rule: String,
    boundary: String,
    size: Option<[u32; 2]>,
    /// The board in Golly's notation, where the boundary and the size do not say it all.
    #[serde(skip_serializing_if = "Option::is_none")]
    topology: Option<String>,
}

pub(crate) fn run(args: &RunArgs) -> Result<()> {
    check_pipe_is_free(args.output.as_deref(), args.json)?;
    let mut destination = args.output.as_deref().map(|path| Destination::open(path, args.plain)).transpose()?;
    if let Some(Destination { style, .. }) = &mut destination {
        style.cell_size = args.cell_size;
        style.longest_side = args.max_side;
    }
    let (mut document, past) = files::read_pattern(&args.input, args.strict)?;
    let memory = args.input.memory();
    let topology = choose_topology(args, &document)?;
    let plane_size = past.as_ref().map(|past| past.size).filter(|_| !topology.is_bounded());
    // A project's start is only valid on its own topology, and is kept only when the output is a project.
    let is_kept = destination.as_ref().is_some_and(Destination::is_project);
    let initial = past.filter(|past| is_kept && past.topology == topology).and_then(|past| past.initial);
    placing::lay_out(&mut document, topology, &args.input, Remedy::BoundaryAndSize)?;

    if let Some(destination) = destination.as_mut().filter(|_| is_kept) {
        if args.generations > 0 {
            placing::check_room_for_start(&document, memory)?;
        }
        destination.plane_size = plane_size;
        destination.initial = match initial {
            None if args.generations > 0 => Some(Moment::of(document.universe(memory)?)?),
            initial => initial,
        };
    }
    let mut engine = Engine::new(args.threads.unwrap_or(0) as usize);
    match destination.take_if(|destination| destination.is_animation()) {
        Some(animation) => animation.animate(&mut document, args.generations, &mut engine, memory)?,
        None => stepping::advance(&mut document, args.generations, &mut engine, memory)?,
    }
    let summary = summarise(&mut document, args.json)?;
    if let Some(destination) = destination {
        destination.write(document, memory)?;
    }
    if !args.output.as_deref().is_some_and(files::is_pipe) {
        writeln!(io::stdout(), "{summary}")?;
    }
    Ok(())
}

fn choose_topology(args: &RunArgs, board: &Document) -> Result<Topology> {
    let (own_size, own_edges) = board.topology.grid().unzip();
    match (args.boundary, &args.size) {
        (None, None) => return Ok(board.topology),
        (None, Some(size)) if own_size.is_some() => return Ok(board.topology.resized(size.parse()?)),
        _ => {}
    }
    let Some(edges) = args.boundary.map_or(own_edges, Boundary::edges) else {
        return match args.size {
            Some(_) => Err(bad_usage("--size needs edges: add --boundary wrapped or --boundary finite")),
            None => Ok(Topology::PLANE),
        };
    };
    let size = match (&args.size, own_size, board.declared_extent()) {
        (Some(size), ..) => size.parse()?,
        (None, Some(size), _) => size,
        (None, None, Some((width, height))) => Size::new(width, height).context("give a --size for this pattern")?,
        (None, None, _) => bail!("give a --size for this pattern: its file declares none"),
    };
    Ok(Topology::bounded(size, edges))
}

fn summarise(board: &mut Document, json: bool) -> Result<String> {
    let summary = Summary {
        generation: board.generation().to_string(),
        population: board.population().to_string(),
        rule: board.automaton().to_string(),
        boundary: board.topology.kind().to_lowercase().replace(['-', ' '], "_"),
        size: board.topology.size().map(|size| [size.width(), size.height()]),
        topology: board.topology.notation().filter(|_| !board.topology.is_simple()),
    };
    if json {
        return Ok(serde_json::to_string(&summary)?);
    }
    Ok(format!(
        "Generation {}: population {} ({}, {})",
        summary.generation, summary.population, summary.rule, board.topology
    ))
}
