//! Storage's refusal of the player's work, and how they are told.

use std::io::{self, ErrorKind};

use vivarium_i18n::tr;

use crate::model::Notice;

#[derive(Clone, PartialEq)]
pub(crate) struct Refusal {
    pub cause: String,
    pub is_full: bool,
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        let is_full = matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded);
        let cause =
            if is_full && error.raw_os_error().is_some() { tr!("saved-disk-full").into() } else { error.to_string() };
        Self { cause, is_full }
    }
}

impl Refusal {
    /// Raises an alert. `topic` is "board", or the name of a record.
    pub fn raise(&self, topic: &'static str, notice: &mut Notice) {
        notice.raise(topic, tr!("saved-not-saving", topic, cause = self.cause), self.is_full);
    }
}
