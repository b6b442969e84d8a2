//! Counts the objects on a board.

mod parts;
mod survey;
mod trial;

use std::{cmp::Reverse, collections::HashMap};

use serde::{Deserialize, Serialize};
use vivarium_core::text::grouped;
use vivarium_core::{Automaton, Point, Rect, Region, Universe};
use vivarium_i18n::tr;

use crate::{FlightPath, Limit, Limits, ObjectKind, known_object, limits::Meter, noun::Noun, read, space::Space};

pub(super) use survey::{Object, Survey};
pub(super) use trial::{ObjectPhase, Trial};

/// An object with no name and a longer apgcode than this is described instead.
const LONGEST_LABEL: usize = 24;
const ROWS_IN_BRIEF: usize = 10;

/// The objects on a board. Its `Display` is its [summary](Census::summary).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, derive_more::Display)]
#[display("{}", self.summary())]
pub struct Census {
    /// One row for each object, sorted commonest first, then by kind (spaceships first), then by name.
    pub rows: Vec<Row>,
    /// The path of each spaceship, except those too far out for 64-bit coordinates.
    pub flights: Vec<FlightPath>,
    /// The number of live cells that are not, or not yet, part of anything that repeats.
    pub changing: u64,
    /// The number of live cells that repeat but have no apgcode, as their object needs the edges or is too large.
    pub unlisted: u64,
    /// The limit that stopped the census, if one did. Nothing is counted in that case.
    pub stopped: Option<Limit>,
    /// Whether the rule was Conway's.
    pub is_life: bool,
}

/// All the copies of one object in a census.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// The object's apgcode.
    pub apgcode: String,
    /// The object's name in English, if it has one.
    pub name: Option<String>,
    /// Whether the object is a still life, an oscillator or a spaceship.
    pub kind: ObjectKind,
    /// The number of copies on the board.
    pub count: u64,
    /// The rectangle around each copy, except those too far out for 64-bit coordinates. On a torus, a rectangle starts
    /// on the grid and may run over an edge.
    pub places: Vec<Region>,
    /// The count and the name, such as "4 beehives" or "2 × xs15_4a9raic".
    pub label: String,
}

/// Finds the still lifes, oscillators and spaceships on a board.
///
/// Every few milliseconds, `go_on` gets the fraction of the limits used so far. It returns `false` to stop the census.
pub fn census(board: &mut dyn Universe, limits: &Limits, go_on: &mut dyn FnMut(f32) -> bool) -> Census {
    let mut plain = read::without_marks(board, limits.memory);
    let board = plain.as_deref_mut().unwrap_or(board);
    let (rule, meter) = (&board.automaton(), &mut Meter::new(limits, go_on));
    let space = Space { rule, topology: board.topology() };
    let taken = read::cells_of(board, meter)
        .and_then(|(cells, origin)| Ok(Census::of(&Survey::take(&cells, space, meter)?, space, origin)));
    taken.unwrap_or_else(|limit| Census {
        stopped: Some(limit),
        is_life: *rule == Automaton::LIFE,
        ..Census::default()
    })
}

impl Census {
    pub(super) fn of(survey: &Survey, space: Space, origin: Point) -> Self {
        let mut census =
            Self { changing: survey.changing(), is_life: *space.rule == Automaton::LIFE, ..Self::default() };
        let mut rows = HashMap::new();
        for object in survey.objects() {
            let place = object.phase.as_ref().and_then(|phase| {
                let corner = space.wrap(phase.area.first + object.anchor);
                Rect::from(phase.area.moved(corner - phase.area.first)).moved(origin).to_region()
            });
            census.flights.extend(object.phase.as_deref().zip(place).and_then(|(phase, at)| FlightPath::of(phase, at)));
            let Some((phase, apgcode)) = object.phase.as_ref().and_then(|it| Some((it, it.orbit.apgcode.as_ref()?)))
            else {
                census.unlisted += object.population;
                continue;
            };
            let row = rows.entry(apgcode).or_insert_with(|| Row {
                apgcode: apgcode.clone(),
                name: phase.orbit.name.map(String::from),
                kind: phase.orbit.motion.kind(),
                count: 0,
                places: Vec::new(),
                label: String::new(),
            });
            row.count += 1;
            row.places.extend(place);
        }
        census.rows = rows.into_values().map(|row| row.labelled(census.is_life)).collect();
        census.rows.sort_by_cached_key(|row| {
            (Reverse(row.count), row.kind, row.name.is_none(), row.name.as_ref().unwrap_or(&row.apgcode).to_lowercase())
        });
        census
    }

    /// Returns a row for each object that an earlier census had fewer of, with how many more there are.
    ///
    /// One that it did not have at all is left out, since it may be a wick that has grown longer.
    pub(crate) fn gain_over(&self, earlier: &Self) -> Vec<Row> {
        let gain = |row: &Row| {
            let before = earlier.rows.iter().find(|it| it.apgcode == row.apgcode)?.count;
            let gained = Row { count: row.count.checked_sub(before)?, places: Vec::new(), ..row.clone() };
            (gained.count > 0).then(|| gained.labelled(self.is_life))
        };
        let mut rows = Vec::from_iter(self.rows.iter().filter_map(gain));
        rows.sort_by_key(|row| Reverse(row.count));
        rows
    }

    /// Returns the census as one line, such as "8 blocks, 6 gliders, 1 loaf, 12 cells still changing".
    pub fn summary(&self) -> String {
        self.summary_within(self.rows.len())
    }

    /// Returns the summary, with the rarer objects of a long list counted together.
    pub fn brief(&self) -> String {
        self.summary_within(ROWS_IN_BRIEF)
    }

    /// Returns a phrase for each thing that the rows leave out, such as "12 cells still changing".
    pub fn remarks(&self) -> Vec<String> {
        let remarks = [
            (self.unlisted > 0).then(|| tr!("census-unlisted", count = self.unlisted)),
            (self.changing > 0).then(|| tr!("census-changing", count = self.changing)),
            self.stopped.map(|limit| tr!("census-stopped", cause = limit.to_string())),
        ];
        let remarks: Vec<_> = remarks.into_iter().flatten().collect();
        if remarks.is_empty() && self.rows.is_empty() { vec![tr!("census-empty").into()] } else { remarks }
    }

    fn summary_within(&self, most_rows: usize) -> String {
        let (shown, rest) = self.rows.split_at(most_rows.min(self.rows.len()));
        let rest = (!rest.is_empty())
            .then(|| tr!("noun-other-objects", count = rest.iter().map(|row| row.count).sum::<u64>()));
        shown.iter().map(|row| row.label.clone()).chain(rest).chain(self.remarks()).collect::<Vec<_>>().join(", ")
    }
}

impl Row {
    /// Returns what several of the object are called, such as "beehives".
    pub(crate) fn plural(&self) -> String {
        let known = known_object(&self.apgcode).filter(|known| self.name.as_ref() == Some(&known.name));
        known.map_or_else(|| Noun::unnamed(&self.apgcode), Noun::Known).plural()
    }

    pub(crate) fn labelled(self, is_life: bool) -> Self {
        let (apgcode, count) = (&self.apgcode, self.count);
        let label = match (known_object(apgcode).filter(|_| is_life), self.title()) {
            (Some(known), _) => Noun::Known(known).counted(count),
            (None, None) if apgcode.len() > LONGEST_LABEL => Noun::unnamed(apgcode).counted(count),
            (None, name) => format!("{} × {}", grouped(count), name.unwrap_or(apgcode)),
        };
        Self { label, ..self }
    }
}
