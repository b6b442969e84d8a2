//! Which scene is in front, what is over it, and the order of a frame's work.

use bevy::prelude::*;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Scene {
    #[default]
    Play,
    Builder,
    Quiz,
    Challenges,
}

impl Scene {
    pub const ALL: [Self; 4] = [Self::Play, Self::Builder, Self::Quiz, Self::Challenges];
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Overlay {
    #[default]
    None,
    Help,
    Commands,
    Rules,
    Hunt,
    Collection,
    Map,
}

/// The pages of the Rules dialog.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum RulePage {
    #[default]
    Gallery,
    Editor,
}

/// A frame's work, in order. `FixedUpdate` runs between `Act` and `Dispatch`, and egui after `Draw`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    /// Turn input from devices into Actions.
    ReadInput,
    /// Take in what the worker has sent.
    Collect,
    /// Actions change the board, the view and the settings.
    Act,
    /// Report on the board, or lend it to the worker.
    Dispatch,
    /// Hand the newest picture to the GPU.
    Draw,
}
