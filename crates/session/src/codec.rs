//! Encodes messages as parcels of bytes for a worker that has its own memory, and decodes them.
//!
//! Both ends remember the blobs of the last message that had any. Only those that have changed since are copied, and the
//! rest stay shared with the undo steps. So the two ends must take turns to send messages that have blobs.
//! Both ends come from one build, so the bytes are not a stored format.

use std::collections::{HashMap, VecDeque};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use vivarium_core::Blob;
use vivarium_i18n::tr;

/// A parcel of this size can be handled within a frame.
const PARCEL_BYTES: usize = 4 << 20;

#[derive(Debug, thiserror::Error)]
pub enum CodecError {
    #[error("{}", tr!("session-message-damaged", details = .0.to_string()))]
    Encoding(#[from] postcard::Error),
    #[error("{}", tr!("session-message-incomplete"))]
    MissingBlob,
}

#[derive(Serialize, Deserialize)]
enum Item {
    Blob(Blob),
    /// A message, with the index of each of its blobs among the known ones.
    Message(#[serde(with = "serde_bytes")] Vec<u8>, Vec<usize>),
}

/// One end of the connection to a worker.
#[derive(Default)]
pub struct WorkerCodec {
    /// The blobs that both ends have, in the same order at both.
    known: Vec<Blob>,
    waiting: VecDeque<Item>,
}

impl WorkerCodec {
    pub fn send(&mut self, message: &impl Serialize) -> Result<(), CodecError> {
        let (bytes, blobs) = Blob::detach(|| postcard::to_allocvec(message));
        let (bytes, mut count) = (bytes?, self.known.len());
        let mut place_of: HashMap<_, _> = self.known.iter().map(Blob::address).zip(0..).collect();
        let places = blobs.iter().map(|blob| {
            *place_of.entry(blob.address()).or_insert_with(|| {
                self.waiting.push_back(Item::Blob(blob.clone()));
                count += 1;
                count - 1
            })
        });
        let message = Item::Message(bytes, places.collect());
        self.waiting.push_back(message);
        self.remember(blobs);
        Ok(())
    }

    /// Returns the next part of what has been sent, to be given to the other end's [`WorkerCodec::open`].
    pub fn next_parcel(&mut self) -> Result<Option<Vec<u8>>, CodecError> {
        let mut parcel = Vec::new();
        while parcel.len() < PARCEL_BYTES
            && let Some(item) = self.waiting.pop_front()
        {
            parcel = postcard::to_extend(&item, parcel)?;
        }
        Ok(Some(parcel).filter(|parcel| !parcel.is_empty()))
    }

    /// Returns the messages that this parcel completes.
    pub fn open<T: DeserializeOwned>(&mut self, mut parcel: &[u8]) -> Result<Vec<T>, CodecError> {
        let mut messages = Vec::new();
        while !parcel.is_empty() {
            let item;
            (item, parcel) = postcard::take_from_bytes(parcel)?;
            match item {
                Item::Blob(blob) => self.known.push(blob),
                Item::Message(bytes, places) => {
                    let blobs = places.iter().map(|&place| self.known.get(place).cloned());
                    let blobs: Vec<_> = blobs.collect::<Option<_>>().ok_or(CodecError::MissingBlob)?;
                    messages.push(Blob::attach(blobs.clone(), || postcard::from_bytes(&bytes))?);
                    self.remember(blobs);
                }
            }
        }
        Ok(messages)
    }

    fn remember(&mut self, blobs: Vec<Blob>) {
        if !blobs.is_empty() {
            self.known = blobs;
        }
    }
}

/// Returns the blobs that a value holds, with a repeat for each further use of one.
pub(crate) fn blobs_of(value: &impl Serialize) -> Vec<Blob> {
    Blob::detach(|| postcard::serialize_with_flavor(value, postcard::ser_flavors::Size::default())).1
}
