//! Runs a batch of soups on one thread, and makes a report of them.

use std::{cmp::Reverse, ops::Range};

use vivarium_core::{Cell, Engine};

use super::ash::{Catalogue, KindId};
use super::report::{GrowingSoup, LongLife, MOST_SAMPLES, SearchReport};
use super::settler::{Settler, Unsettled};
use super::{SearchError, SoupRange, SoupSearch, SoupSymmetry};
use crate::identify::{Finding, follow_on_plane};
use crate::shape::starting_sites;
use crate::{Growth, Kind, Limit, Limits, Meter, Result};

/// The limits for a soup that does not settle on the soup board, and for one that explodes there or only tries the rule.
const ON_PLANE: Limits = Limits { generations: 400_000, work: 600_000_000, memory: 256 << 20 };
const ON_TRIAL: Limits = Limits { work: 60_000_000, ..ON_PLANE };
/// A rule is accepted once this many trial soups have settled, unless this many have failed to by then.
const SETTLED_TO_ACCEPT: u32 = 9;
const UNSETTLED_TO_REFUSE: u32 = 4;
/// The most soups in one report that had to be run on the plane.
const MOST_ON_PLANE: u64 = 8;

pub(super) struct Searcher<'a> {
    search: &'a SoupSearch,
    settler: Option<Settler<'a>>,
    catalogue: Catalogue<'a>,
    objects: Vec<KindId>,
}

enum End {
    /// It has settled by this generation, and [`Settler::lifespan`] can say when.
    SettledBy(u64),
    SettledAt(u64),
    Grows(Growth),
    Unresolved,
}

/// The copies of one kind of object in a batch. Counting by number is quicker than adding each one to a report.
#[derive(Clone, Default)]
struct Tally {
    count: u64,
    /// The numbers of the first soups that left one.
    samples: Vec<u64>,
}

impl Tally {
    fn add(&mut self, soup: u64) {
        self.count += 1;
        if self.samples.len() < MOST_SAMPLES && self.samples.last() != Some(&soup) {
            self.samples.push(soup);
        }
    }
}

/// A soup that settled on the soup board. Finding its exact lifespan means running it again.
struct SettledSoup {
    number: u64,
    settled_by: u64,
}

impl<'a> Searcher<'a> {
    pub fn new(search: &'a SoupSearch, engine: &Engine) -> Self {
        let settler = Settler::new(engine, &search.rule);
        let catalogue = Catalogue::new(&search.rule);
        Self { search, settler, catalogue, objects: Vec::new() }
    }

    /// Tries the rule on soups that are the same for every search, so that all parts of one get the same verdict.
    pub fn check_rule(&mut self, go_on: &mut dyn FnMut() -> bool) -> Result<(), SearchError> {
        let (mut settled, mut unsettled) = (0, 0);
        while settled < SETTLED_TO_ACCEPT && unsettled < UNSETTLED_TO_REFUSE {
            match self.run(&SoupSymmetry::C1.cells(&format!("trial{}", settled + unsettled)), &ON_TRIAL, go_on) {
                Ok(End::SettledBy(_) | End::SettledAt(_)) => settled += 1,
                Ok(_) => unsettled += 1,
                Err(_) => return Ok(()),
            }
        }
        if settled == SETTLED_TO_ACCEPT { Ok(()) } else { Err(SearchError::Unsettled(self.search.rule.to_string())) }
    }

    /// Runs soups from the start of a range, and takes them out of it. It returns early if `go_on` returns false, or so that
    /// slow soups do not hold up their report. Lifespans under `least_lifespan` may be left out of the longest.
    pub fn search(
        &mut self,
        numbers: &mut Range<u64>,
        least_lifespan: u64,
        go_on: &mut dyn FnMut() -> bool,
    ) -> SearchReport {
        let (search, first) = (self.search, numbers.start);
        let mut report = SearchReport::new(search);
        let mut tallies = Vec::new();
        let mut settled = Vec::new();
        let mut on_plane = 0;
        while !numbers.is_empty() && on_plane < MOST_ON_PLANE && go_on() {
            let (number, id) = (numbers.start, search.id(numbers.start));
            let Ok(end) = self.run(&search.symmetry.cells(&id), &ON_PLANE, go_on) else { break };
            on_plane += u64::from(!matches!(end, End::SettledBy(_)));
            match end {
                End::SettledBy(settled_by) => settled.push(SettledSoup { number, settled_by }),
                End::SettledAt(lifespan) => report.note_life(LongLife { soup: id, lifespan }),
                End::Grows(growth) => report.growing.push(GrowingSoup::new(id, &growth)),
                End::Unresolved => report.unresolved.push(id),
            }
            tallies.resize(self.catalogue.kinds.len(), Tally::default());
            self.objects.iter().for_each(|&kind| tallies[kind as usize].add(number));
            numbers.start += 1;
        }
        for ((apgcode, name), tally) in self.catalogue.kinds.iter().zip(tallies).filter(|(_, tally)| tally.count > 0) {
            let samples = tally.samples.into_iter().map(|number| search.id(number));
            report.note_objects(apgcode, name.as_deref(), tally.count, samples);
        }
        report.ranges.push(SoupRange { seed: search.seed.clone(), first, soups: numbers.start - first });
        self.note_long_lives(settled, least_lifespan, &mut report);
        report
    }

    /// Adds the exact lifespans of those soups that may be among the longest-lived.
    fn note_long_lives(&mut self, mut soups: Vec<SettledSoup>, least_lifespan: u64, report: &mut SearchReport) {
        let Self { search, settler: Some(settler), catalogue, objects } = self else { return };
        soups.sort_by_key(|soup| Reverse(soup.settled_by));
        for SettledSoup { number, settled_by } in soups {
            if settled_by < least_lifespan.max(report.least_long_life()) {
                break;
            }
            let soup = search.id(number);
            let cells = search.symmetry.cells(&soup);
            if settler.settle(&cells, catalogue, objects).is_ok() {
                report.note_life(LongLife { soup, lifespan: settler.lifespan(&cells, catalogue) });
            }
        }
    }

    /// Runs a soup, and leaves its objects in the list. It fails only if it is cancelled.
    fn run(&mut self, soup: &[Cell], limits: &Limits, go_on: &mut dyn FnMut() -> bool) -> Result<End> {
        self.objects.clear();
        let settled = self.settler.as_mut().map(|it| it.settle(soup, &mut self.catalogue, &mut self.objects));
        let limits = match settled {
            Some(Ok(generation)) => return Ok(End::SettledBy(generation)),
            Some(Err(Unsettled::Explodes)) => &ON_TRIAL,
            Some(Err(Unsettled::Other)) | None => limits,
        };
        self.objects.clear();
        let rule = &self.search.rule;
        Ok(match follow_on_plane(&starting_sites(soup, rule), rule, &mut Meter::new(limits, &mut |_| go_on())) {
            Err(Limit::Cancelled) => return Err(Limit::Cancelled),
            Ok(Finding::Other(Kind::Dies { lifespan })) => End::SettledAt(lifespan),
            Ok(Finding::Other(Kind::Grows(growth))) => End::Grows(growth),
            Ok(Finding::Settles { lifespan, census: Some(census) }) => match self.catalogue.objects_of(&census) {
                Some(objects) => {
                    self.objects = objects;
                    End::SettledAt(lifespan)
                }
                None => End::Unresolved,
            },
            Ok(_) | Err(_) => End::Unresolved,
        })
    }
}
