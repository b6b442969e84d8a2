//! The names that most modules use: Actions, the data that they carry, and the basic types of boards and of egui.

pub(crate) use bevy_egui::egui::{self, RichText, Ui};
pub(crate) use vivarium_core::{Automaton, Cell, Edges, Grid, Lattice, Region, Size, Stamp, Topology, Turn};
pub(crate) use vivarium_i18n::{message, tr};
pub(crate) use vivarium_session::{Busy, SessionError};

pub(crate) use crate::{action::*, model::*};
