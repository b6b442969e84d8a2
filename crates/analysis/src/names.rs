//! Names for shapes, from `assets/objects.ron` and from the library of worlds.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;
use vivarium_core::{Automaton, Stamp};

use crate::apgcode::{stamp_of, strips_of};
use crate::{ObjectKind, library, shape::Site};

const COMMON_OBJECTS: usize = 40;

/// A named object of Conway's rule.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "(String, String, String)")]
pub struct KnownObject {
    /// The object's apgcode.
    pub apgcode: String,
    /// The object's name in English, as it is written in the middle of a sentence.
    pub name: String,
    /// The plural of the name.
    pub plural: String,
    /// The name with its article.
    pub(crate) indefinite: String,
}

impl From<(String, String, String)> for KnownObject {
    fn from((apgcode, name, plural): (String, String, String)) -> Self {
        // The one name that begins with a "u" is "unix", which takes "a".
        let has_vowel = name.starts_with(|letter| "aeioAEIO".contains(letter));
        Self { indefinite: format!("{} {name}", if has_vowel { "an" } else { "a" }), apgcode, name, plural }
    }
}

impl KnownObject {
    /// Returns whether the object is a still life, an oscillator or a spaceship.
    pub fn kind(&self) -> ObjectKind {
        ObjectKind::of_apgcode(&self.apgcode).expect("the tests run every embedded apgcode")
    }

    /// Returns the object's cells as a stamp.
    pub fn stamp(&self) -> Stamp {
        stamp_of(&self.apgcode).expect("the tests run every embedded apgcode")
    }
}

/// Returns every object that has a name, beginning with the [common](common_objects) ones.
pub fn known_objects() -> &'static [KnownObject] {
    static OBJECTS: LazyLock<Vec<KnownObject>> =
        LazyLock::new(|| ron::from_str(vivarium_assets::OBJECTS).expect("the tests read this same embedded text"));
    &OBJECTS
}

/// Returns the objects that soups most often leave, commonest first.
pub fn common_objects() -> &'static [KnownObject] {
    &known_objects()[..COMMON_OBJECTS]
}

/// Returns the named object with this apgcode, if there is one.
pub fn known_object(apgcode: &str) -> Option<&'static KnownObject> {
    known_objects().iter().find(|object| object.apgcode == apgcode)
}

/// Returns the name of the first library world with this rule whose cells have this [encoding](strips_of).
pub(crate) fn in_library(strips: &str, rule: &Automaton) -> Option<&'static str> {
    static NAMES: LazyLock<HashMap<(String, Automaton), &str>> = LazyLock::new(|| {
        let entries = library().iter().rev().filter_map(|world| {
            let site = Site::maker(&world.rule, 0);
            let cells: Vec<_> = world.cells.live_cells().map(|cell| site(cell, world.cells.state(cell))).collect();
            Some(((strips_of(&cells, &world.rule)?, world.rule.clone()), world.name.as_str()))
        });
        entries.collect()
    });
    NAMES.get(&(strips.into(), rule.clone())).copied()
}
