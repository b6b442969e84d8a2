//! The named worlds that come with the game.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Deserializer, de::Error};

use super::{Stamp, Story, Universe, World};
use crate::{Edges, Pattern, Size, rle};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NamedWorld {
    pub name: String,
    pub category: String,
    pub description: String,
    /// Who found it and when, where that is on record.
    pub discovery: Option<String>,
    /// Its rule names a grid with room for its claims.
    #[serde(rename = "rle", deserialize_with = "from_rle")]
    pub pattern: Pattern,
    /// Whether it opens on the plane, rather than on that grid.
    #[serde(default)]
    pub unbounded: bool,
    /// The cells across to show at first, where the whole grid would be too far away.
    pub close_up: Option<u32>,
    /// Generations a second.
    pub speed: u32,
    /// What the description says, in a form that can be run.
    pub claims: Vec<Claim>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Claim {
    Cells {
        count: u64,
        width: u32,
        height: u32,
    },
    /// First repeats after `period` generations, moved by `dx` and `dy`.
    Repeats {
        period: u64,
        dx: i64,
        dy: i64,
    },
    Population {
        generation: u64,
        cells: u64,
    },
    /// Gains `cells` every `period` generations, and is itself intact ever after.
    Emits {
        period: u64,
        cells: u64,
    },
    DiesAt(u64),
    /// The first generation from which the population repeats.
    SettlesAt(u64),
}

impl NamedWorld {
    pub fn grid(&self) -> (Size, Edges) {
        self.pattern.grid().unwrap_or((self.stamp().size(), Edges::Wrapped))
    }

    pub fn world(&self) -> World {
        let (size, edges) = self.grid();
        World::new(self.pattern.place(size, edges).0, self.pattern.rule())
    }

    pub fn universe(&self) -> Universe {
        if self.unbounded { Universe::Plane(Story::of_world(self.world())) } else { self.world().into() }
    }

    pub fn stamp(&self) -> Stamp {
        Stamp::of(&self.pattern)
    }
}

impl PartialEq for NamedWorld {
    fn eq(&self, other: &Self) -> bool {
        (&self.category, &self.name) == (&other.category, &other.name)
    }
}

/// In the order shown.
pub fn library() -> &'static [Arc<NamedWorld>] {
    static LIBRARY: LazyLock<Vec<Arc<NamedWorld>>> = LazyLock::new(|| {
        let worlds: Vec<_> = ron::from_str(vivarium_assets::WORLDS).expect("the tests read this same embedded text");
        worlds.into_iter().map(Arc::new).collect()
    });
    &LIBRARY
}

pub fn named_world(name: &str) -> Option<&'static Arc<NamedWorld>> {
    library().iter().find(|world| world.name == name)
}

fn from_rle<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Pattern, D::Error> {
    rle::read(String::deserialize(deserializer)?.as_bytes(), &rle::ReadOptions::default()).map_err(D::Error::custom)
}
