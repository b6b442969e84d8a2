//! The board that a first launch shows: a small torus that stays alive for ever, unless it is disturbed.

use bevy::prelude::*;
use vivarium_analysis::named_world;
use vivarium_core::{Engine, Rule};

use super::{BoardMetadata, History};
use crate::{prelude::*, simulation::Board};

const SIZE: [u64; 2] = [60, 44];
/// The board is run this long beforehand, so that the gun's stream has reached the eater. The two are then one object.
const PERIOD: u64 = 120;
/// Each world, with its top-left cell and its apgcode. The middle of the board is
/// in the galaxy, so that a gamepad's first press sets something off.
const PIECES: [(&str, [i64; 2], &str); 8] = [
    ("Gosper glider gun", [13, 2], "xp30_ylca23zwcczyd153zggxggw84sz025952zy0333zw136e631zzy066"),
    ("Eater", [52, 27], "xs7_178c"),
    ("Pulsar", [4, 16], "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401"),
    ("Kok's galaxy", [25, 20], "xp8_4b23021eaz57840c4d2"),
    ("Figure eight", [51, 11], "xp8_gk2gb3z11"),
    ("Lightweight spaceship", [8, 37], "xq4_6frc"),
    ("Middleweight spaceship", [26, 36], "xq4_27dee6"),
    ("Heavyweight spaceship", [45, 36], "xq4_27deee6"),
];

/// The blocks and gliders that the gun falls into when it is disturbed.
const GUN_PARTS: [&str; 5] = ["xs4_33", "xs4_33", "xq4_153", "xq4_153", "xq4_153"];

pub(super) fn plugin(app: &mut App) {
    let mut grid = Grid::new(Size::clamped(SIZE[0], SIZE[1]), Edges::Wrapped);
    let mut history = History::default();
    history.metadata = BoardMetadata { is_opening: true, ..BoardMetadata::homegrown() };
    for (name, [x, y], apgcode) in PIECES {
        let stamp = named_world(name).map(|world| world.stamp());
        stamp.iter().flat_map(Stamp::cells).for_each(|&cell| grid.set(cell + Cell::new(x, y), true));
        history.metadata.extras.given_objects.push(apgcode.into());
    }
    history.metadata.extras.given_objects.extend(GUN_PARTS.map(Into::into));
    Engine::new(1).advance(&mut grid, Rule::LIFE, PERIOD);
    app.insert_resource(Board::new(grid)).insert_resource(history);
}
