//! What the engine has learned about the parts of a grid that have settled.

use std::sync::Arc;

use crate::{Region, Rule};

/// Every cell further than `spread` from the `active` boxes is as it was [`SettledRegions::PERIOD`] generations ago.
#[derive(Clone, Debug)]
pub(crate) struct SettledRegions {
    pub rule: Rule,
    pub active: Arc<[Region]>,
    pub spread: u64,
}

impl SettledRegions {
    /// A multiple of the periods of nearly all ash.
    pub const PERIOD: u64 = 12;
}
