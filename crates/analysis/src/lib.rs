//! Finds out what a pattern is and which objects are on a board, searches soups, and holds a library of patterns and
//! rules.
//!
//! Everything here works on a [`Universe`](vivarium_core::Universe) of any shape, within [`Limits`] of work and memory.
//! `docs/analysis.md` says what each answer rests on.
//!
//! ```
//! use vivarium_analysis::{Limits, identify};
//! use vivarium_core::{Document, Engine, Format, rle::ReadOptions};
//!
//! let memory = 64 << 20;
//! let mut document = Document::read(b"x = 3, y = 3\nbo$2bo$3o!", &ReadOptions::default(), memory)?;
//! let board = document.universe(memory)?;
//! board.advance(&mut Engine::new(0), 1000)?;
//! let identity = identify(board, &Limits::default(), &mut |_| true);
//! assert_eq!((identity.name.as_deref(), identity.apgcode.as_deref()), (Some("glider"), Some("xq4_153")));
//! document.write(Format::Rle, memory, &mut std::io::stdout())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod apgcode;
mod census;
mod cycle;
mod fate;
mod flight;
mod growth;
mod identify;
mod identity;
mod json;
mod library;
mod limits;
mod motion;
mod names;
mod noun;
mod orbit;
mod outcome;
mod read;
mod shape;
mod soup;
mod space;
mod statistics;
mod surprise;
mod titles;
mod track;

pub use apgcode::stamp_of;
pub use census::{Census, Row, census};
pub use cycle::{Cycle, find_cycle};
use cycle::{CycleFinder, Repeat};
pub use fate::{Ending, Fate, Forecast, forecast};
pub use flight::{FlightPath, Spacing, lane_and_timing};
pub use growth::{Growth, GrowthRate, GrowthType, Offspring};
pub use identify::identify;
pub use identity::{Identity, Kind};
pub use library::{
    Claim, GalleryRule, NamedWorld, ThumbnailAnimation, UnknownWorld, find_world, gallery_rule, library, named_world,
    rule_gallery,
};
use limits::Meter;
pub use limits::{Limit, Limits, Result};
pub use motion::{Motion, ObjectKind};
pub use names::{KnownObject, common_objects, known_object, known_objects};
use orbit::Orbit;
pub use outcome::{Outcome, outcome};
pub use soup::{Find, GrowingSoup, LongLife, SearchError, SearchReport, Soup, SoupRange, SoupSearch, SoupSymmetry};
use space::Space;
pub use statistics::{CellPeriods, Statistics};
pub use surprise::surprising_rule;
pub use titles::translatable;

static MESSAGES: vivarium_i18n::Catalogue = vivarium_i18n::Catalogue::new(include_str!("../messages.ftl"));
