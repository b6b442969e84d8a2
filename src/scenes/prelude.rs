//! The names that most scenes use: the game's prelude, the widgets, and the state that panels show.

pub(super) use super::parts::{UiState, instructions::Instructions};
pub(super) use crate::ui::widgets::{ActionButton, callout, checkbox, control_height, section, share_of_row};
pub(super) use crate::ui::{
    Field, Palette, dialog, dialog::FixedDialog, focus, icons, speech, text, thumbnail, widgets,
};
pub(super) use crate::{controls::label_of, editing::Editor, prelude::*, saved::Saved};
