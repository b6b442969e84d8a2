//! The pages of the Files dialog, and the things that they act on.

use vivarium_session::{jobs::Export, storage::Key};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Page {
    Open,
    Boards,
    Bin,
    Backup,
    Save,
}

/// What can be written to a file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Output {
    Board(Export),
    Graph,
}

/// Which moment of a run is shared.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum SharedMoment {
    #[default]
    Start,
    Now,
}

/// An item in the bin. Everything except a board is identified by the time that it was deleted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Binned {
    Board(Key),
    Design(u64),
    Pack(u64),
    Progress(u64),
    Controls(u64),
    RuleFile(u64),
    Draft(u64),
    Results(u64),
}
