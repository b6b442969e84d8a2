//! What the engine has learned about the parts of a grid that have settled.

use std::{ops::Range, sync::Arc};

use crate::Rule;

/// Forgotten at any edit, and no part of a grid's value.
#[derive(Clone, Debug, Default)]
pub(crate) struct Memo(pub Option<Calm>);

impl PartialEq for Memo {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Memo {}

/// Every cell further than `spread` from the restless boxes is as it was [`Calm::PERIOD`] generations ago.
#[derive(Clone, Debug)]
pub(crate) struct Calm {
    pub rule: Rule,
    pub restless: Arc<[Area]>,
    pub spread: u64,
}

impl Calm {
    /// A multiple of the periods of nearly all ash.
    pub const PERIOD: u64 = 12;
}

#[derive(Clone, Debug)]
pub(crate) struct Area {
    pub columns: Range<i64>,
    pub rows: Range<i64>,
}
