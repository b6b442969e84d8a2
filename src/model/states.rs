//! Which scene is in front, what is over it, and the order of a frame's work.

use bevy::prelude::*;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Scene {
    #[default]
    Play,
    Builder,
    /// The challenge editor, which is reached from the builder.
    Editor,
    Quiz,
    Challenges,
    /// One pattern in somebody else's page. The game starts in it and never leaves it.
    Embed,
}

impl Scene {
    /// The scenes that the player can go to.
    pub const ALL: [Self; 5] = [Self::Play, Self::Builder, Self::Editor, Self::Quiz, Self::Challenges];
    /// The scenes that the top bar offers.
    pub const TABS: [Self; 4] = [Self::Play, Self::Builder, Self::Quiz, Self::Challenges];

    /// Returns the scene whose tab is chosen while this one is in front.
    pub fn tab(self) -> Self {
        if self == Self::Editor { Self::Builder } else { self }
    }

    pub fn is_lesson(self) -> bool {
        matches!(self, Self::Quiz | Self::Challenges)
    }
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
    Desk,
    Projector,
    Profiles,
}

/// The pages of the Rules dialog.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum RulePage {
    #[default]
    Gallery,
    Editor,
}

/// The pages of the teacher's desk.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum DeskPage {
    #[default]
    Set,
    Results,
    Notes,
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
