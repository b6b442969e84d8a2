//! Plain data that Actions carry and that every layer shares. It imports nothing else of the game.

mod board_area;
mod choices;
mod devices;
mod files;
mod lattice;
mod notice;
mod redraw;
mod sound;
mod states;
mod teaching;
mod tools;
mod trigger;

pub(crate) use board_area::BoardArea;
pub(crate) use choices::{Layer, Preset, Theme};
pub(crate) use devices::{Device, Devices, FieldKind, KeypadAnswer, KeypadRequest};
pub(crate) use files::{Binned, Output, Page, SharedMoment};
pub(crate) use lattice::CellShapes;
pub(crate) use notice::{Notice, NoticeKind};
pub(crate) use redraw::{IsReady, Redraw, ShowsProgress};
pub(crate) use sound::Sound;
pub(crate) use states::{DeskPage, Overlay, RulePage, Scene, Stage};
pub(crate) use teaching::{DraftChange, DraftSwitch, DraftText, Handout};
pub(crate) use tools::{Mirror, Tool};
pub(crate) use trigger::{Trigger, TriggerKind};
pub(crate) use vivarium_session::storage::Tracking;

/// Tells a page which presses lead to a copy, since a browser may allow one only during the press.
pub(crate) const COPYING_CLASS: &str = "copies";
