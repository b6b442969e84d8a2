//! The library of named patterns.

use pyo3::prelude::*;
use vivarium_core::{Document, Topology, rle::ReadOptions};

use crate::editing::{Painter, lay_out};
use crate::{board::Board, call::detached, settings::Settings};

/// Returns each pattern's name, other names, category and description.
#[pyfunction]
pub(crate) fn library() -> Vec<(&'static str, Vec<String>, &'static str, &'static str)> {
    let worlds = vivarium_analysis::library().iter();
    worlds.map(|world| (&*world.name, world.also.clone(), &*world.category, &*world.description)).collect()
}

/// Returns the pattern with this name, on its own grid or else at the origin of the plane.
#[pyfunction]
pub(crate) fn named(py: Python, name: &str, edges: bool, settings: Settings) -> PyResult<Board> {
    detached(py, |_| {
        let world = vivarium_analysis::find_world(name).map_err(|error| error.advise("vivarium.library()"))?;
        if let Some(rle) = world.rle.as_ref().filter(|_| edges) {
            let mut document = Document::read(rle.as_bytes(), &ReadOptions::default(), settings.memory())?;
            document.notes = world.notes();
            return lay_out(document, &settings);
        }
        let mut painter = Painter::new(Topology::PLANE, world.rule.clone(), &settings)?;
        world.stamp().states().try_for_each(|(cell, state)| painter.paint(cell.into(), state))?;
        painter.finish(0, world.notes())
    })
}
