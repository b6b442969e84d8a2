//! How the stable types cross a [`Link`](super::Link), kept here so that serde is not part of their API.

use serde::{Deserialize, Serialize};

use crate::{Cell, Edges};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Cell")]
pub(super) struct CellFields {
    x: i64,
    y: i64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Edges")]
pub(super) enum EdgesKind {
    Wrapped,
    Finite,
}

/// As it is written for people.
pub(super) mod text {
    use std::{fmt::Display, str::FromStr};

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}

/// A grid without its cells, which the link carries apart.
pub(super) mod outline {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{EdgesKind, text};
    use crate::{Edges, Grid, Size};

    #[derive(Serialize, Deserialize)]
    struct Outline(#[serde(with = "text")] Size, #[serde(with = "EdgesKind")] Edges);

    pub fn serialize<S: Serializer>(grid: &Grid, to: S) -> Result<S::Ok, S::Error> {
        Outline(grid.size(), grid.edges()).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Grid, D::Error> {
        Outline::deserialize(from).map(|Outline(size, edges)| Grid::new(size, edges))
    }
}
