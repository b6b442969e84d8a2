//! HashLife's recursion: a node's centre, some generations on, from the centres of smaller nodes.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::{
    Id,
    entry::{self, FULL, Key, PARTIAL, STARTED, UNKNOWN, join},
    intern::Interner,
    kernel::{Centre, prefetch},
};
use crate::{engine::Logic, grid::bits::ones, plane::leaf::Leaf};

/// The level of a node whose children are leaves.
const BLOCK_LEVEL: u32 = Leaf::LEVEL + 1;
/// Threads keep out of each other's way in nodes from this level up. Smaller ones are done too soon to matter.
const LEAST_SHARED_LEVEL: u32 = 8;

/// Work is counted in rough nanoseconds.
const NODE_WORK: u64 = 150;
const WORK_BETWEEN_POLLS: u64 = 100_000;

/// One thread's part in a step. Its methods give `None` when it is told to stop or the store is full.
pub(super) struct Worker<'a> {
    pub interner: Interner<'a>,
    pub logic: &'a Logic,
    /// The step is `2^exponent` generations.
    pub exponent: u32,
    /// Whether to take siblings from the last to the first, so as to start far from another thread.
    pub backwards: bool,
    /// Is told the work so far, and says whether to stop.
    pub stop: &'a mut dyn FnMut(u64) -> bool,
    pub tally: Tally,
}

#[derive(Default)]
pub(super) struct Tally {
    pub work: u64,
    /// The part of the work that a longer step would not repeat.
    pub overhead: u64,
    pub last_poll: u64,
    pub was_stopped: bool,
    /// The nodes that were in hand when it stopped. Their results make the next try cheap.
    pub unfinished: Vec<Id>,
}

impl Worker<'_> {
    /// The results of some nodes of one level.
    #[inline(always)]
    pub fn results<const N: usize>(&mut self, nodes: [Id; N], level: u32) -> Option<[Id; N]> {
        let (mut results, mut missing) = ([0; N], 0);
        for index in 0..N {
            results[index] = self.known(nodes[index], level);
            missing |= u64::from(results[index] >= STARTED) << index;
        }
        if missing != 0 && self.fill_in(&nodes, level, missing, &mut results).is_none() {
            self.tally.unfinished.extend(nodes);
            return None;
        }
        Some(results)
    }

    #[inline(always)]
    fn is_full_step(&self, level: u32) -> bool {
        level <= self.exponent + 2
    }

    #[inline(always)]
    fn known(&self, node: Id, level: u32) -> Id {
        let entry = &self.interner.table.entries[node as usize];
        if self.is_full_step(level) {
            return entry[FULL].load(Acquire) as Id;
        }
        let word = entry[PARTIAL].load(Acquire);
        if node == 0 || word >> 32 == u64::from(self.exponent) { word as Id } else { UNKNOWN }
    }

    #[inline(always)]
    fn record(&self, node: Id, level: u32, result: Id) {
        let entry = &self.interner.table.entries[node as usize];
        if self.is_full_step(level) {
            entry[FULL].store(join(result, (entry[FULL].load(Relaxed) >> 32) as u32), Release);
        } else {
            entry[PARTIAL].store(join(result, self.exponent), Release);
        }
    }

    #[inline(always)]
    fn fill_in(&mut self, nodes: &[Id], level: u32, mut missing: u64, results: &mut [Id]) -> Option<()> {
        for index in ones(missing) {
            for child in self.interner.children(nodes[index]) {
                prefetch(self.interner.table.entries, child as usize);
            }
        }
        if level == BLOCK_LEVEL {
            return self.fill_in_blocks(nodes, missing, results);
        }
        // Nodes that another thread has started are left to the end, and then joined rather than waited for.
        let takes_turns = self.interner.table.is_shared && level >= LEAST_SHARED_LEVEL;
        let mut untried = if takes_turns { missing } else { 0 };
        while missing != 0 {
            let choice = if untried == 0 { missing } else { untried };
            let index = if self.backwards { choice.ilog2() } else { choice.trailing_zeros() } as usize;
            let (node, may_wait) = (nodes[index], untried != 0);
            untried &= !(1 << index);
            results[index] = match self.known(node, level) {
                STARTED if may_wait => continue,
                STARTED | UNKNOWN => {
                    if takes_turns {
                        self.record(node, level, STARTED);
                    }
                    self.compute(node, level)?
                }
                result => result,
            };
            missing &= !(1 << index);
        }
        Some(())
    }

    fn fill_in_blocks(&mut self, nodes: &[Id], missing: u64, results: &mut [Id]) -> Option<()> {
        let mut centres = [([0; 4], 0); 9];
        for index in ones(missing) {
            let (centre, hash) = &mut centres[index];
            self.step_block(self.interner.children(nodes[index]), 1 << self.exponent.min(3), centre);
            *hash = entry::hash(*centre);
            prefetch(self.interner.table.slots, self.interner.table.filing.home(*hash));
        }
        for index in ones(missing) {
            results[index] = self.interner.intern(centres[index].0, centres[index].1)?;
            self.record(nodes[index], BLOCK_LEVEL, results[index]);
        }
        Some(())
    }

    #[inline(always)]
    fn step_block(&mut self, [nw, ne, sw, se]: [Id; 4], generations: u32, centre: &mut [u64; 4]) {
        let table = &self.interner.table;
        let block = &[table.words(nw), table.words(sw), table.words(ne), table.words(se)];
        self.logic.run(Centre { block, generations, centre });
        self.tally.work += NODE_WORK / 2;
    }

    fn compute(&mut self, node: Id, level: u32) -> Option<Id> {
        self.tally.work += NODE_WORK;
        if self.tally.work - self.tally.last_poll > WORK_BETWEEN_POLLS {
            self.poll()?;
        }
        let [nw, ne, sw, se] = self.interner.children(node);
        let table = &self.interner.table;
        let (a, b, c, d): (Key, Key, Key, Key) = (table.words(nw), table.words(ne), table.words(sw), table.words(se));
        let (top, bottom) = (between(a, b), between(c, d));
        let (left, middle, right) = ([a[1], c[0]], [top[1], bottom[0]], [b[1], d[0]]);

        // Nine overlapping squares go half the way in a full step, and stay as they are in a shorter one.
        let (nine, halfway) = if self.is_full_step(level) {
            let [n, w, m, e, s] = self.interner.nodes([top, left, middle, right, bottom])?;
            let nine = [nw, n, ne, w, m, e, sw, s, se];
            (nine, self.results(nine, level - 1)?)
        } else {
            ([0; 9], self.centres([a, top, b, left, middle, right, c, bottom, d], level - 1)?)
        };
        let result = self.finish(halfway, level - 1);
        match result {
            Some(result) => self.record(node, level, result),
            None => self.tally.unfinished.extend(nine),
        }
        result
    }

    #[inline(always)]
    fn finish(&mut self, nine: [Id; 9], level: u32) -> Option<Id> {
        let quarter = |at: usize| entry::key([nine[at], nine[at + 1], nine[at + 3], nine[at + 4]]);
        let four = self.interner.nodes([quarter(0), quarter(1), quarter(3), quarter(4)])?;
        let results = self.results(four, level)?;
        let result = self.interner.node(results);
        if result.is_none() {
            self.tally.unfinished.extend(four);
        }
        result
    }

    #[inline(never)]
    fn centres(&mut self, mut keys: [Key; 9], level: u32) -> Option<[Id; 9]> {
        self.tally.work += NODE_WORK;
        self.tally.overhead += 2 * NODE_WORK;
        if level == BLOCK_LEVEL {
            let mut ids = [0; 9];
            for (id, key) in ids.iter_mut().zip(keys).filter(|(_, key)| *key != [0; 2]) {
                let mut centre = [0; 4];
                self.step_block(entry::children(key), 0, &mut centre);
                *id = self.interner.leaf(Leaf::from_words(centre))?;
            }
            return Some(ids);
        }
        for key in &mut keys {
            let [a, b, c, d] = entry::children(*key).map(|child| self.interner.table.words::<2>(child));
            *key = [between(a, b)[1], between(c, d)[0]];
        }
        self.interner.nodes(keys)
    }

    #[cold]
    fn poll(&mut self) -> Option<()> {
        self.tally.last_poll = self.tally.work;
        self.tally.was_stopped = (self.stop)(self.tally.work);
        (!self.tally.was_stopped).then_some(())
    }
}

/// The node made of the right half of one node and the left half of the next.
#[inline(always)]
fn between(left: Key, right: Key) -> Key {
    [left[0] >> 32 | right[0] << 32, left[1] >> 32 | right[1] << 32]
}
