//! Puts a file's cells on the board that was asked for.

use anyhow::{Result, bail, ensure};
use vivarium_core::{Document, Size, Topology, formats::Overflow, text::grouped, universe::GridUniverse};

use crate::{args::InputArgs, warn};

/// The options by which a command can keep cells that are outside its grid.
#[derive(Clone, Copy)]
pub(crate) enum Remedy {
    BoundaryAndSize,
    Unbounded,
}

pub(crate) fn lay_out(document: &mut Document, topology: Topology, input: &InputArgs, remedy: Remedy) -> Result<()> {
    // A plain conversion leaves the cells as they were read, and so keeps their declared size.
    let is_conversion = std::mem::replace(&mut document.topology, topology) == topology && topology == Topology::PLANE;
    if let Some(size) = topology.size() {
        check_memory(document, size, input.memory())?;
        if let Some(overflow) = document.overflow() {
            let lost = document.population_outside(overflow.kept.first, size);
            let lost = lost.to_u128().map_or_else(|| lost.to_string(), grouped);
            if !input.crop {
                bail!(refusal(overflow, size, &lost, remedy));
            }
            warn(format!("cropped to the {size} grid, which loses {lost} of the live cells"));
        }
    }
    if !is_conversion && input.crop {
        document.crop(input.memory())?.set_memory(input.memory());
    } else if !is_conversion {
        document.universe(input.memory())?.set_memory(input.memory());
    }
    Ok(())
}

/// Checks that a grid fits. The cells are held twice while they are copied, which may take an extra eighth.
fn check_memory(document: &Document, size: Size, memory: u64) -> Result<()> {
    let is_copied = document.present_topology().size() != Some(size);
    let grid = GridUniverse::bytes_to_run(document.topology, &document.automaton()).unwrap_or(0);
    let needed = grid.max((grid + if is_copied { document.memory_used() } else { 0 }) / 9 * 8);
    ensure_fits(size, needed, memory)
}

/// Checks that a grid can run while a copy of it is kept as a project's start.
pub(crate) fn check_room_for_start(document: &Document, memory: u64) -> Result<()> {
    let Some(size) = document.topology.size() else { return Ok(()) };
    let grid = GridUniverse::bytes_to_run(document.topology, &document.automaton()).unwrap_or(0);
    ensure_fits(size, grid + document.memory_used(), memory)
}

fn ensure_fits(size: Size, needed: u64, memory: u64) -> Result<()> {
    ensure!(
        needed <= memory,
        "this {size} grid needs {} MiB, which is over the memory limit",
        needed.div_ceil(1 << 20)
    );
    Ok(())
}

fn refusal(Overflow { live, enough, .. }: Overflow, size: Size, lost: &str, remedy: Remedy) -> String {
    let [width, height] = live.sides();
    let keep = match (remedy, enough) {
        (Remedy::BoundaryAndSize, Some(enough)) => {
            format!("--boundary unbounded or a larger --size, such as {enough},")
        }
        (Remedy::BoundaryAndSize, None) => "--boundary unbounded, since no --size is large enough,".into(),
        (Remedy::Unbounded, _) => "--unbounded".into(),
    };
    format!(
        "the pattern is {width}x{height}, and the {size} grid leaves out {lost} of its live cells: use {keep} to keep \
         them all, or --crop to drop them"
    )
}
