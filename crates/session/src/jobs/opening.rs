//! Makes a board or a stamp of a pattern file, and says what the file holds.

use serde::{Deserialize, Serialize};
use vivarium_core::formats::rle::ReadError;
use vivarium_core::formats::{Moment, OpenOptions, StoredCells, Thumbnail, gzip};
use vivarium_core::universe::{GridUniverse, Universe};
use vivarium_core::{
    Automaton, Blob, Cell, Document, Edges, Notes, Project, Rect, Region, RuleFinder, Size, Stamp, Topology,
};

use super::{Crop, GoOn, Job, Place, check_progress, cropping::THUMBNAIL_SIDE, placing::Places};
use crate::{SessionError, labels::move_labels};

/// How the player wants a file read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub strict: bool,
    pub as_life: bool,
    pub partial: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Opened {
    pub notes: Notes,
    pub warnings: Vec<String>,
    pub rule: Automaton,
    pub generation: u128,
    pub population: u128,
    /// The width and height of the file's own grid, or else as the file declares them, or else of the live cells.
    pub extent: [u128; 2],
    /// The size and edges of the grid that the pattern would go on.
    pub grid: Option<Size>,
    pub edges: Edges,
    pub thumbnail: Thumbnail,
    /// What the file's own grid would lose, if it is too small for the cells.
    pub overflow: Option<Crop>,
    /// The places where the pattern cannot go, each with the reason.
    pub obstacles: Vec<(Place, SessionError)>,
    pub place: Place,
    pub contents: Contents,
    /// The rectangle around the live cells, if they are going on the plane.
    pub live: Option<Region>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Contents {
    Board(Box<Project>),
    Stamp(Stamp),
}

/// Where to look for the rule file of a pattern that does not carry its own.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct RuleSources {
    /// Folders, which are searched first. They are not sent to a Web Worker, but a browser has none.
    #[serde(skip)]
    pub folders: RuleFinder,
    /// Each place's name for messages, and its rule files with their rules' names.
    pub given: Vec<(String, Vec<(String, Blob)>)>,
}

impl RuleSources {
    pub fn finder(&self) -> RuleFinder {
        let mut finder = self.folders.clone();
        for (place, files) in self.given.clone() {
            finder.add(&place, move |wanted| {
                let is_wanted = |name: &str| wanted.eq_ignore_ascii_case(&format!("{name}.rule"));
                Ok(files.iter().find(|(name, _)| is_wanted(name)).map(|(_, file)| file.to_vec()))
            });
        }
        finder
    }
}

/// Reads a pattern file for the preview, and for the place that it is to go.
#[derive(Clone, Serialize, Deserialize)]
pub struct OpenFile {
    pub file: Blob,
    /// The pattern to take, if the file is a zip that has several.
    pub member: Option<String>,
    pub rules: RuleSources,
    pub reading: Reading,
    /// Where the pattern is to go. With `None`, it goes wherever suits the file.
    pub place: Option<Place>,
    /// The edges to use if the file names none.
    pub edges: Edges,
    /// The current board's size. It is the smallest grid for a file that names none, and the one a plane goes back to.
    pub size: Size,
    /// The longest side that a grid may have.
    pub longest_side: u32,
}

impl Job for OpenFile {
    type Output = Opened;

    fn run(self, memory: u64, go_on: GoOn<'_>) -> Result<Self::Output, SessionError> {
        let file = gzip::unpack(&self.file)?;
        check_progress(go_on, 0.1)?;
        let (mut document, saved) = read_file(&file, &self.options(), memory, self.longest_side)?;
        check_progress(go_on, 0.6)?;

        let places = Places::of(&mut document, self.size, self.longest_side);
        let overflow = places.crop(&mut document);
        // A project is a whole board, and never becomes another kind unasked.
        let is_saved_plane = saved.as_ref().is_some_and(|project| !project.topology.is_bounded());
        let place = self.place.unwrap_or(if is_saved_plane { Place::Plane } else { places.usual() });
        let (rule, generation) = (document.automaton(), document.generation());
        let mut notes = document.notes.clone();
        let mut warnings = std::mem::take(&mut document.warnings);
        let edges = document.topology.edges().unwrap_or(self.edges);
        // A project's labels are at the board's own positions, and those of a pattern file count from its corner.
        let margin = margin_of(&document).filter(|_| saved.is_none());
        let mut place_labels = |live: Option<Region>| {
            if let (Some(margin), Some(live)) = (margin, live) {
                move_labels(&mut notes, live.first - margin);
            }
        };
        let (contents, thumbnail) = match place {
            Place::Plane => {
                place_labels(places.live_region());
                places.check_plane(&mut warnings)?;
                let thumbnail = Thumbnail::of(&mut document, THUMBNAIL_SIDE);
                let project = match saved {
                    Some(project) if is_saved_plane => check_start(&project, memory).map(|()| project)?,
                    _ => self.on_plane(document, &file, memory)?,
                };
                (Contents::Board(project.into()), thumbnail)
            }
            Place::Grid | Place::CroppedGrid => {
                let own_topology = document.topology;
                let grid = places.on_grid(document, edges, place == Place::CroppedGrid)?;
                let topology =
                    if own_topology.is_bounded() { own_topology.resized(grid.size()) } else { grid.topology() };
                let project = match saved {
                    Some(project) if !is_saved_plane => project,
                    _ => Project::new(topology, rule.clone(), None, Moment { generation, cells: grid.clone().into() }),
                };
                place_labels(grid.live_bounds());
                let shown: Box<dyn Universe> = Box::new(GridUniverse::new(grid, rule.clone()));
                (Contents::Board(project.into()), Thumbnail::of(&mut shown.into(), THUMBNAIL_SIDE))
            }
            Place::Stamp => {
                (Contents::Stamp(places.as_stamp(&document)?), Thumbnail::of(&mut document, THUMBNAIL_SIDE))
            }
        };
        check_progress(go_on, 0.9)?;
        Ok(Opened {
            notes,
            warnings,
            rule,
            generation,
            population: places.population,
            extent: places.extent,
            grid: places.grid_size(),
            edges,
            thumbnail,
            overflow,
            obstacles: places.obstacles(),
            place,
            contents,
            live: places.live_region().filter(|_| place == Place::Plane),
        })
    }
}

impl OpenFile {
    fn options(&self) -> OpenOptions {
        let mut options = OpenOptions::default();
        options.automaton = self.reading.as_life.then_some(Automaton::LIFE);
        options.strict = self.reading.strict;
        options.partial = self.reading.partial;
        options.member = self.member.clone();
        options.rules = self.rules.finder();
        options
    }

    /// Puts the cells on the plane, or on the file's own tube or strip if it names one. `unpacked` is the file without gzip.
    fn on_plane(&self, mut document: Document, unpacked: &[u8], memory: u64) -> Result<Project, SessionError> {
        let rule = document.automaton();
        let generation = document.generation();
        let own = document.topology;
        let is_plane = own.is_simple() || own.is_bounded();
        let topology = if is_plane { Topology::PLANE } else { own };
        // The file itself may be kept for its cells, unless it is a zip, which would not say which member to read.
        let cells = if is_plane && self.member.is_none() {
            let file = || if *unpacked == *self.file { self.file.clone() } else { Blob::from(unpacked) };
            document.into_stored(file, memory)?
        } else {
            document.topology = topology;
            StoredCells::of(document.universe(memory)?)?
        };
        Ok(Project { size: self.size, ..Project::new(topology, rule, None, Moment { generation, cells }) })
    }
}

/// Refuses a start that is damaged or does not fit the memory now, rather than when it is recalled.
pub(super) fn check_start(project: &Project, memory: u64) -> Result<(), ReadError> {
    project.initial.iter().try_for_each(|start| project.load(start, memory).map(drop))
}

/// Returns the step from the corner that a file's labels count from to the corner of its live cells.
fn margin_of(document: &Document) -> Option<Cell> {
    let corner = match document.topology.size().filter(|_| document.declared_extent().is_none()) {
        // A macrocell file has its grid around the origin, and declares no box.
        Some(size) if !document.present_topology().is_bounded() => Rect::around(Default::default(), size).first,
        _ => document.frame()?.first,
    };
    (document.bounds()?.first - corner).to_cell()
}

/// Reads a file. The memory limit is for the plane, so extra is allowed for a grid, at up to four bits a cell.
pub(super) fn read_file(
    bytes: &[u8],
    options: &OpenOptions,
    memory: u64,
    longest_side: u32,
) -> Result<(Document, Option<Project>), ReadError> {
    Document::open(bytes, options, memory.saturating_add(u64::from(longest_side).pow(2) / 2), memory)
}
