//! The events that have a sound. Each also shows on screen, so nothing depends on hearing.

use bevy::prelude::Message;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sound {
    /// A cell has been drawn in this column. Neighbouring columns are neighbouring notes.
    Draw(i64),
    Erase,
    Stamp,
    Right,
    Wrong,
    /// A chapter, a level or a set has been finished well.
    Fanfare,
    Find,
}
