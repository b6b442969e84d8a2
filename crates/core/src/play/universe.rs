//! A board of either kind, with its way back.

use serde::{Deserialize, Serialize};

use super::{Change, Story, Timeline, World};
use crate::grid::Slab;

#[derive(Clone, Serialize, Deserialize)]
pub enum Universe {
    Grid(Timeline),
    Plane(Story),
}

impl From<World> for Universe {
    fn from(start: World) -> Self {
        Self::Grid(Timeline::new(start))
    }
}

impl Universe {
    pub fn timeline(&self) -> Option<&Timeline> {
        if let Self::Grid(timeline) = self { Some(timeline) } else { None }
    }

    pub fn generation(&self) -> u128 {
        match self {
            Self::Grid(timeline) => timeline.now().generation,
            Self::Plane(story) => story.generation(),
        }
    }

    pub fn first_generation(&self) -> u128 {
        match self {
            Self::Grid(timeline) => timeline.start().generation,
            Self::Plane(story) => story.first_generation(),
        }
    }

    /// An empty board that can still recall this one's start.
    pub fn cleared(&self) -> Self {
        match self {
            Self::Grid(timeline) => Self::Grid(timeline.cleared()),
            Self::Plane(story) => {
                let mut story = story.recalled();
                story.edit(Change::Clear);
                Self::Plane(story)
            }
        }
    }

    pub fn recalled(&self) -> Self {
        match self {
            Self::Grid(timeline) => Self::Grid(timeline.recalled()),
            Self::Plane(story) => Self::Plane(story.recalled()),
        }
    }

    pub(super) fn slabs_mut(&mut self) -> Vec<&mut Slab> {
        match self {
            Self::Grid(timeline) => timeline.grids_mut().flat_map(|grid| grid.slabs_mut()).collect(),
            Self::Plane(story) => story.slabs_mut().collect(),
        }
    }
}
