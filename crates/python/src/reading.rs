//! Reads patterns from files and from memory.

use std::fs::File;
use std::path::{Path, PathBuf};

use pyo3::prelude::*;
use vivarium_core::{Document, Topology, formats::OpenOptions, rle};

use crate::call::{Failure, Result, detached};
use crate::{board::Board, editing::lay_out, settings::Settings};

/// A board, and a warning for each oddity in its file.
type Reading = (Board, Vec<String>);

#[pyfunction]
pub(crate) fn parse(py: Python, data: &[u8], rule: Option<&str>, settings: Settings) -> PyResult<Reading> {
    detached(py, |watch| {
        let (data, options) = (data.to_vec(), settings.options(rule, None)?);
        watch.wait_for(move || open(&data, "", options, &settings))
    })
}

#[pyfunction]
pub(crate) fn read(
    py: Python,
    path: PathBuf,
    rule: Option<&str>,
    member: Option<String>,
    partial: bool,
    settings: Settings,
) -> PyResult<Reading> {
    detached(py, |watch| {
        let (mut options, topology) = settings.options(rule, Some(&path))?;
        options.member = member;
        options.partial = partial;
        watch
            .wait_for(move || open(&bytes_of(&path)?, &format!("{}: ", path.display()), (options, topology), &settings))
    })
}

pub(crate) fn bytes_of(path: &Path) -> Result<Vec<u8>> {
    let bytes = File::open(path).and_then(rle::take_bytes);
    bytes.map_err(|error| Failure::of_file(format_args!("cannot read {}", path.display()), &error))
}

/// `source` starts each message.
fn open(
    bytes: &[u8],
    source: &str,
    (options, topology): (OpenOptions, Option<Topology>),
    settings: &Settings,
) -> Result<Reading> {
    let (mut document, _) = Document::open(bytes, &options, settings.memory(), settings.memory()).map_err(|error| {
        let advice = match &error {
            error if error.is_cut_short() => "; read(path, partial=True) opens what is there",
            error if error.has_several_patterns() => "; choose one with read(path, member=NAME)",
            _ => "",
        };
        format!("{source}{error}{advice}")
    })?;
    document.topology = topology.unwrap_or(document.topology);
    let warnings = document.warnings.iter().map(|warning| format!("{source}{warning}")).collect();
    Ok((lay_out(document, settings)?, warnings))
}
