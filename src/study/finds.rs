//! Adds what grows on the player's board to the collection, and keeps the new kinds to be pointed out.

use std::time::Duration;

use vivarium_analysis::{Census, Fate, Motion, Row};
use vivarium_session::{records::Collection, runner::Status};

use crate::{editing::Editor, prelude::*, saved::Saved, simulation::Speed};

/// The most live cells of which a census is taken unasked.
const MOST_COLLECTED: u128 = 200_000;
/// A run is looked at as it goes only within these limits, where that does not slow it and a find can be seen.
const MOST_CELLS_IN_RUN: u64 = 256 * 256;
const MOST_LIVE_IN_RUN: u128 = 5000;
const FASTEST_RUN: u32 = 60;
const BETWEEN_LOOKS: Duration = Duration::from_millis(700);

/// An object of a kind that the player had not found before.
pub(crate) struct Find {
    pub name: String,
    pub found_at: Duration,
    place: Region,
    generation: u128,
    /// How it moves, if it is a spaceship.
    motion: Option<Motion>,
}

impl Find {
    pub const SHOWN_FOR: Duration = Duration::from_secs(4);

    /// Returns where it is now, if nothing has hit it.
    pub fn place(&self, board: Status) -> Region {
        let Some(Motion { period, dx, dy }) = self.motion else { return self.place };
        let flown = i64::from(board.generation.saturating_sub(self.generation).min(u16::MAX.into()) as u16);
        let [x, y] = [dx, dy].map(|step| step.saturating_mul(flown) / period as i64);
        let corner = self.place.first + Cell::new(x, y);
        self.place.moved(board.topology.resolve(corner).unwrap_or(corner) - self.place.first)
    }
}

#[derive(Default)]
pub(crate) struct Finds {
    /// The finds that are being pointed out, oldest first.
    pub recent: Vec<Find>,
    /// The slot of the board that they are on.
    slot: u32,
    looked_at: Duration,
}

impl Finds {
    /// Returns whether a census might find something new. `counted_at` is the generation of the last.
    pub(super) fn wants_census(
        &self,
        editor: &Editor,
        fate: Option<Fate>,
        counted_at: Option<u128>,
        now: Duration,
    ) -> bool {
        let status = editor.board.status();
        let is_watchable = matches!(editor.pace.speed(), Speed::Rate(..=FASTEST_RUN))
            && status.population <= MOST_LIVE_IN_RUN
            && status.topology.size().is_none_or(|size| size.area() <= MOST_CELLS_IN_RUN);
        // After its fate a board has nothing new to show.
        let has_news = match fate {
            Some(fate) => counted_at.is_none_or(|generation| generation < fate.from.max(1)),
            None => !editor.board.is_running() || is_watchable && now - self.looked_at >= BETWEEN_LOOKS,
        };
        has_news && has_grown(editor, status.generation) && status.population <= MOST_COLLECTED
    }

    /// Call once a frame.
    pub(super) fn expire(&mut self, editor: &Editor, now: Duration) {
        let is_same_board = std::mem::replace(&mut self.slot, editor.history.metadata.slot) == self.slot;
        self.recent.retain(|find| is_same_board && now - find.found_at < Find::SHOWN_FOR);
    }

    pub(super) fn note(
        &mut self,
        (census, generation): (&Census, u128),
        editor: &mut Editor,
        collection: &mut Saved<Collection>,
        now: Duration,
    ) {
        self.looked_at = now;
        let given = &editor.history.metadata.extras.given_objects;
        let is_new = |row: &&Row| {
            !collection.has(&row.apgcode) && row.count > given.iter().filter(|&it| *it == row.apgcode).count() as u64
        };
        let rows = Vec::from_iter(census.rows.iter().filter(is_new));
        if rows.is_empty() || !census.is_life || !has_grown(editor, generation) {
            return;
        }
        for row in &rows {
            let Some(&place) = row.places.last() else { continue };
            let motion = census.flights.iter().find(|flight| flight.place == place).map(|flight| flight.motion);
            let name = row.title().map_or_else(|| tr!("study-rare-find", kind = row.kind.keyword()), String::from);
            self.recent.push(Find { name, found_at: now, place, generation, motion });
        }
        let apgcodes = Vec::from_iter(rows.into_iter().map(|row| row.apgcode.clone()));
        collection.change(move |collection| collection.extend(&apgcodes));
        editor.sounds.write(Sound::Find);
    }
}

/// Returns whether a generation has grown from cells that the player put there.
fn has_grown(editor: &Editor, generation: u128) -> bool {
    let metadata = &editor.history.metadata;
    metadata.is_homegrown && !metadata.is_untouched_opening() && generation > editor.board.status().first_generation
}
