//! Carries messages to and from a worker that has a memory of its own.
//!
//! Both ends remember the slabs of the runner that last crossed, so only those that have changed since are copied,
//! and the rest stay shared with the undo steps. They go in parcels small enough to handle within a frame.
//! Both ends come from one build, so the bytes are not a stored format.

use std::{
    collections::{HashMap, VecDeque},
    marker::PhantomData,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Reply, Request, Runner};
use crate::grid::Slab;

const PARCEL_BYTES: usize = 4 << 20;

#[derive(Debug, thiserror::Error)]
pub enum LinkError {
    #[error("a message for the worker could not be packed or unpacked: {0}")]
    Encoding(#[from] postcard::Error),
    #[error("a message for the worker names cells that were never sent")]
    MissingSlab,
}

pub trait Cargo: Serialize + DeserializeOwned {
    fn runner(&mut self) -> Option<&mut Runner>;
}

impl Cargo for Request {
    fn runner(&mut self) -> Option<&mut Runner> {
        if let Self::Lend(runner, _) = self { Some(runner) } else { None }
    }
}

impl Cargo for Reply {
    fn runner(&mut self) -> Option<&mut Runner> {
        if let Self::Returned(runner) = self { Some(runner) } else { None }
    }
}

#[derive(Serialize, Deserialize)]
enum Item<'a, M> {
    Slab(#[serde(with = "serde_bytes")] &'a [u8]),
    /// With the place among the known slabs of each that its runner holds.
    Message(M, Vec<usize>),
}

enum Waiting<M> {
    Slab(Slab),
    Message(M, Vec<usize>),
}

/// One end. It sends `Out` and receives `In`.
pub struct Link<Out, In> {
    /// In the same order at both ends.
    known: Vec<Slab>,
    waiting: VecDeque<Waiting<Out>>,
    incoming: PhantomData<In>,
}

impl<Out, In> Default for Link<Out, In> {
    fn default() -> Self {
        Self { known: Vec::new(), waiting: VecDeque::new(), incoming: PhantomData }
    }
}

impl<Out: Cargo, In: Cargo> Link<Out, In> {
    pub fn send(&mut self, mut message: Out) {
        let mut places = Vec::new();
        if let Some(runner) = message.runner() {
            let mut place_of: HashMap<_, _> = self.known.iter().map(Slab::identity).zip(0..).collect();
            places.extend(runner.slabs_mut().map(|slab| {
                *place_of.entry(slab.identity()).or_insert_with(|| {
                    self.waiting.push_back(Waiting::Slab(slab.clone()));
                    self.known.push(slab.clone());
                    self.known.len() - 1
                })
            }));
            self.remember(runner);
        }
        self.waiting.push_back(Waiting::Message(message, places));
    }

    /// The next part of what has been sent, to be given to the other end's [`Link::open`].
    pub fn next_parcel(&mut self) -> Result<Option<Vec<u8>>, LinkError> {
        let mut parcel = Vec::new();
        while parcel.len() < PARCEL_BYTES
            && let Some(next) = self.waiting.pop_front()
        {
            parcel = match next {
                Waiting::Slab(slab) => {
                    postcard::to_extend(&Item::<Out>::Slab(bytemuck::cast_slice(slab.words())), parcel)?
                }
                Waiting::Message(message, places) => postcard::to_extend(&Item::Message(message, places), parcel)?,
            };
        }
        Ok(Some(parcel).filter(|parcel| !parcel.is_empty()))
    }

    /// The messages that this parcel completes.
    pub fn open(&mut self, mut parcel: &[u8]) -> Result<Vec<In>, LinkError> {
        let mut messages = Vec::new();
        while !parcel.is_empty() {
            let item;
            (item, parcel) = postcard::take_from_bytes::<Item<'_, In>>(parcel)?;
            match item {
                Item::Slab(bytes) => self.known.push(Slab::from_bytes(bytes)),
                Item::Message(mut message, places) => {
                    if let Some(runner) = message.runner() {
                        for (slab, place) in runner.slabs_mut().zip(places) {
                            *slab = self.known.get(place).ok_or(LinkError::MissingSlab)?.clone();
                        }
                        self.remember(runner);
                    }
                    messages.push(message);
                }
            }
        }
        Ok(messages)
    }

    fn remember(&mut self, runner: &mut Runner) {
        self.known = runner.slabs_mut().map(|slab| slab.clone()).collect();
    }
}
