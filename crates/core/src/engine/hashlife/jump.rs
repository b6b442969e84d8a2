//! HashLife's recursion, which computes the future of a node's centre from the centres of smaller nodes.
//!
//! Nearly all of its time is spent waiting for memory. So it takes nodes of one level in batches, which go through
//! each stage together, and their waits overlap.

use std::ops::Range;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::entry::{self, FULL, Key, PARTIAL, STARTED, UNKNOWN, join};
use super::intern::{Interner, Lookup, Table};
use super::{Id, kernel::Centres, prefetch::prefetch};
use crate::engine::{Leaf, SquareLogic};

/// The level of a node whose children are leaves.
const BLOCK_LEVEL: u32 = Leaf::LEVEL + 1;

/// The work of one node, in approximate nanoseconds.
const NODE_WORK: u64 = 200;
/// The work of one block besides its logic.
const BLOCK_WORK: u64 = 50;
const WORK_BETWEEN_POLLS: u64 = 20_000;

/// One thread's part in a step. Its methods return `None` when it is told to stop or the store is full.
pub(super) struct Worker<'a> {
    pub interner: Interner<'a>,
    pub logic: &'a SquareLogic<'a>,
    /// In the step, cells may move `2^exponent` bits.
    pub exponent: u32,
    pub most_in_batch: usize,
    /// Whether to take nodes from the last to the first, so as to start far from another thread.
    pub backwards: bool,
    /// Receives the work done so far, and returns whether to stop.
    pub stop: &'a mut dyn FnMut(u64) -> bool,
    pub scratch: Scratch,
}

#[derive(Default)]
pub(super) struct Scratch {
    /// The entries being worked on, at every level. After a halt, their results make the next try cheap.
    pub stack: Vec<Id>,
    /// The node lookups, of which the first `asked` are pending.
    nodes: Vec<Lookup<2>>,
    asked: usize,
    leaves: Vec<Lookup<4>>,
    pub work: u64,
    /// The part of the work that a longer step would not repeat.
    pub overhead: u64,
    last_poll: u64,
    pub was_stopped: bool,
}

impl Worker<'_> {
    pub fn result(&mut self, node: Id, level: u32) -> Option<Id> {
        self.scratch.nodes.resize(9 * self.most_in_batch, Lookup::NONE);
        self.scratch.stack.push(node);
        self.resolve(0, level)?;
        Some(self.known(node, level))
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

    /// Marks a node as started, unless another thread has just started or finished it.
    #[inline(always)]
    fn claim(&self, node: Id, level: u32) -> bool {
        if !self.interner.table.is_shared {
            self.record(node, level, STARTED);
            return true;
        }
        let is_full = self.is_full_step(level);
        let word = &self.interner.table.entries[node as usize][if is_full { FULL } else { PARTIAL }];
        let old = word.load(Relaxed);
        let high = if is_full { (old >> 32) as u32 } else { self.exponent };
        (old as Id == UNKNOWN || (old >> 32) as u32 != high)
            && word.compare_exchange(old, join(STARTED, high), Relaxed, Relaxed).is_ok()
    }

    /// Makes sure that the nodes on the stack from `first` on have results.
    #[inline(always)]
    fn resolve(&mut self, first: usize, level: u32) -> Option<()> {
        let (end, mut missing) = (self.scratch.stack.len(), 0);
        if let table @ Table { hits: [_, ..], .. } = self.interner.table {
            self.scratch.stack[first..]
                .iter()
                .for_each(|&node| table.note_use(node, self.known(node, level) < STARTED));
        }
        self.scratch.stack.extend_from_within(first..);
        for index in end..self.scratch.stack.len() {
            let node = self.scratch.stack[index];
            self.scratch.stack[end + missing] = node;
            missing += usize::from(self.known(node, level) >= STARTED);
        }
        if missing > 0 {
            self.scratch.stack.truncate(end + missing);
            self.resolve_missing(end, level)?;
        }
        self.scratch.stack.truncate(end);
        Some(())
    }

    /// Computes the missing results. Nodes that another thread has started come last, and are helped, not waited for.
    fn resolve_missing(&mut self, first: usize, level: u32) -> Option<()> {
        let end = self.scratch.stack.len();
        for is_joining in [false, true] {
            let mut has_left_some = false;
            for index in first..end {
                let node = self.scratch.stack[if self.backwards { first + end - 1 - index } else { index }];
                let is_mine = match self.known(node, level) {
                    ..STARTED => continue,
                    _ if is_joining => !self.scratch.stack[end..].contains(&node),
                    state => state == UNKNOWN && self.claim(node, level),
                };
                has_left_some |= !is_mine;
                if is_mine {
                    for child in self.interner.children(node) {
                        prefetch(self.interner.table.entries, child as usize);
                    }
                    self.scratch.stack.push(node);
                    if self.scratch.stack.len() - end == self.most_in_batch {
                        self.compute(end, level)?;
                    }
                }
            }
            if self.scratch.stack.len() > end {
                self.compute(end, level)?;
            }
            if !has_left_some {
                break;
            }
        }
        Some(())
    }

    /// Works out the results of the nodes on the stack from `first` on, and takes them off.
    fn compute(&mut self, first: usize, level: u32) -> Option<()> {
        let batch = first..self.scratch.stack.len();
        if level == BLOCK_LEVEL {
            for index in batch.clone() {
                self.ask_for_centre(self.interner.children(self.scratch.stack[index]));
            }
            self.step_blocks(1 << self.exponent.min(3) >> self.logic.reach())?;
        } else {
            self.push_halfway(batch.clone(), level)?;
            self.push_results(batch.clone(), level)?;
        }
        let results = self.scratch.stack.len() - batch.len();
        for (&node, &result) in self.scratch.stack[batch.clone()].iter().zip(&self.scratch.stack[results..]) {
            self.record(node, level, result);
        }
        self.scratch.stack.truncate(first);

        // Only finished work is counted, so that every try makes progress.
        let each = if level == BLOCK_LEVEL { BLOCK_WORK + self.logic.block_cost() } else { NODE_WORK };
        let work = batch.len() as u64 * each;
        self.scratch.work += work;
        self.scratch.overhead += if self.is_full_step(level) { 0 } else { work };
        if self.scratch.work - self.scratch.last_poll > WORK_BETWEEN_POLLS { self.poll() } else { Some(()) }
    }

    /// Pushes each node's nine overlapping squares, with their results, for a full step. A shorter one spends no
    /// generations here, so it pushes their centres.
    #[inline(always)]
    fn push_halfway(&mut self, batch: Range<usize>, level: u32) -> Option<()> {
        for index in batch.clone() {
            let [nw, ne, sw, se] = self.interner.children(self.scratch.stack[index]);
            let table = &self.interner.table;
            let (a, b, c, d): (Key, Key, Key, Key) =
                (table.words(nw), table.words(ne), table.words(sw), table.words(se));
            let (top, bottom) = (between(a, b), between(c, d));
            let (left, middle, right) = ([a[1], c[0]], [top[1], bottom[0]], [b[1], d[0]]);
            if self.is_full_step(level) {
                let at = self.scratch.stack.len();
                self.scratch.stack.extend([nw, 0, ne, 0, 0, 0, sw, 0, se]);
                self.ask([(top, at + 1), (left, at + 3), (middle, at + 4), (right, at + 5), (bottom, at + 7)]);
            } else {
                self.ask_for_centres([a, top, b, left, middle, right, c, bottom, d], level - 1);
            }
        }
        if self.is_full_step(level) {
            self.find_nodes()?;
            self.resolve(batch.end, level - 1)
        } else if level - 1 == BLOCK_LEVEL {
            self.step_blocks(0)
        } else {
            self.find_nodes()
        }
    }

    #[inline(always)]
    fn push_results(&mut self, batch: Range<usize>, level: u32) -> Option<()> {
        let quarters = self.scratch.stack.len();
        for start in (batch.end..quarters).step_by(9) {
            let mut nine = *self.scratch.stack[start..].first_chunk::<9>()?;
            if self.is_full_step(level) {
                nine.iter_mut().for_each(|id| *id = self.known(*id, level - 1));
            }
            let (quarter, at) =
                (|i: usize| entry::key([nine[i], nine[i + 1], nine[i + 3], nine[i + 4]]), self.scratch.stack.len());
            self.scratch.stack.extend([0; 4]);
            self.ask([(quarter(0), at), (quarter(1), at + 1), (quarter(3), at + 2), (quarter(4), at + 3)]);
        }
        self.find_nodes()?;
        self.resolve(quarters, level - 1)?;

        for start in (quarters..self.scratch.stack.len()).step_by(4) {
            let mut four = *self.scratch.stack[start..].first_chunk::<4>()?;
            four.iter_mut().for_each(|id| *id = self.known(*id, level - 1));
            self.ask([(entry::key(four), self.scratch.stack.len())]);
            self.scratch.stack.push(0);
        }
        self.find_nodes()
    }

    /// Queues lookups for nodes. Each node's id will go in the given place on the stack.
    #[inline(always)]
    fn ask<const N: usize>(&mut self, nodes: [(Key, usize); N]) {
        // Empty nodes are left out without a branch, since they are many and come in no order.
        let (table, mut count) = (self.interner.table, self.scratch.asked);
        for (key, place) in nodes {
            self.scratch.nodes[count] = table.begin(key, place);
            count += usize::from(key[0] | key[1] != 0);
        }
        self.scratch.asked = count;
    }

    #[inline(always)]
    fn find_nodes(&mut self) -> Option<()> {
        self.interner.finish(&self.scratch.nodes[..std::mem::take(&mut self.scratch.asked)], &mut self.scratch.stack)
    }

    #[inline(never)]
    fn ask_for_centres(&mut self, keys: [Key; 9], level: u32) {
        for key in keys {
            if level == BLOCK_LEVEL {
                self.ask_for_centre(entry::children(key));
            } else {
                let [a, b, c, d] = entry::children(key).map(|child| self.interner.table.words::<2>(child));
                self.ask([([between(a, b)[1], between(c, d)[0]], self.scratch.stack.len())]);
                self.scratch.stack.push(0);
            }
        }
    }

    /// Until the blocks are stepped, a lookup holds the ids of its four leaves.
    #[inline(always)]
    fn ask_for_centre(&mut self, leaves: [Id; 4]) {
        if leaves != [0; 4] {
            self.scratch.leaves.push(Lookup { words: leaves.map(u64::from), hash: 0, place: self.scratch.stack.len() });
        }
        self.scratch.stack.push(0);
    }

    fn step_blocks(&mut self, generations: u32) -> Option<()> {
        self.logic.run(Centres { table: &self.interner.table, generations, blocks: &mut self.scratch.leaves });
        for lookup in &mut self.scratch.leaves {
            *lookup = self.interner.table.begin(lookup.words, lookup.place);
        }
        self.interner.finish(&self.scratch.leaves, &mut self.scratch.stack)?;
        self.scratch.leaves.clear();
        Some(())
    }

    #[cold]
    fn poll(&mut self) -> Option<()> {
        self.scratch.last_poll = self.scratch.work;
        self.scratch.was_stopped = (self.stop)(self.scratch.work);
        (!self.scratch.was_stopped).then_some(())
    }
}

/// Returns the node made of the right half of one node and the left half of the next.
#[inline(always)]
fn between(left: Key, right: Key) -> Key {
    [left[0] >> 32 | right[0] << 32, left[1] >> 32 | right[1] << 32]
}
