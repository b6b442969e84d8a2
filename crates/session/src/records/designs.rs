//! What the player has made in Create Your World, as it is stored.

use serde::{Deserialize, Serialize};
use vivarium_analysis::NamedWorld;
use vivarium_core::{Automaton, Cell, Edges, Grid, Size, Stamp};
use vivarium_i18n::tr;
use vivarium_learn::picture_rows;

use super::{Bin, Record, SharedRecord};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Designs {
    /// The designs that have been kept, oldest first.
    pub designs: Vec<Design>,
    /// What is on the builder's grid.
    #[serde(default)]
    pub drawing: Option<Design>,
    #[serde(default)]
    pub bin: Bin<Design>,
}

impl Record for Designs {
    const NAME: &str = "designs";
    const VERSION: u64 = 2;
}

impl Designs {
    pub fn find(&self, name: &str) -> Option<&Design> {
        self.designs.iter().find(|design| design.name == name)
    }

    /// Keeps a design. Any other design of the same name goes to the bin.
    pub fn keep(&mut self, design: Design, now: u64) {
        if !self.designs.contains(&design) {
            self.delete(&design.name, now);
            self.designs.push(design);
        }
    }

    pub fn delete(&mut self, name: &str, now: u64) {
        self.designs.extract_if(.., |design| design.name == name).for_each(|design| self.bin.put(design, now));
    }

    pub fn bring_back(&mut self, deleted_at: u64, now: u64) {
        if let Some(design) = self.bin.take(deleted_at) {
            self.keep(design, now);
        }
    }

    /// Renames a design, unless the new name is taken.
    pub fn rename(&mut self, from: &str, to: &str) {
        if self.find(to).is_none() {
            self.designs.iter_mut().filter(|design| design.name == from).for_each(|design| design.name = to.into());
        }
    }

    /// Changes the drawing from `before` to `after`. Any other stored one is another copy's, and becomes a design.
    pub fn draw(&mut self, before: Option<&Grid>, after: Grid) {
        let stored = self.drawing.replace(Design { name: "Drawing".into(), grid: after });
        self.keep_drawing(stored.as_ref().filter(|stored| Some(&stored.grid) != before));
    }

    /// Puts a drawing that is being cleared or replaced in the bin, unless it is empty, kept or already there.
    pub fn bin_drawing(&mut self, grid: &Grid, now: u64) {
        let is_known = self.designs.iter().chain(self.bin.iter().map(|it| &it.item)).any(|design| design.grid == *grid);
        if grid.population() > 0 && !is_known {
            self.bin.put(Design { name: "Drawing".into(), grid: grid.clone() }, now);
        }
    }

    fn keep_drawing(&mut self, drawing: Option<&Design>) {
        if let Some(drawing) = drawing.filter(|it| it.grid.population() > 0 && Some(*it) != self.drawing.as_ref()) {
            self.add_beside(drawing);
        }
    }

    /// Adds a design, with a number after its name if another design has that name.
    fn add_beside(&mut self, Design { name, grid }: &Design) {
        let mut names = std::iter::once(name.clone()).chain((2..).map(|number| format!("{name} ({number})")));
        let name = names.find(|name| self.find(name).is_none_or(|taken| taken.grid == *grid));
        let new = name.filter(|name| self.find(name).is_none()).map(|name| Design { name, grid: grid.clone() });
        self.designs.extend(new);
    }
}

impl SharedRecord for Designs {
    fn merge(&mut self, other: &Self, _now: u64) {
        other.designs.iter().for_each(|design| self.add_beside(design));
        match &self.drawing {
            Some(own) if own.grid.population() > 0 => self.keep_drawing(other.drawing.as_ref()),
            _ => self.drawing = other.drawing.clone().or(self.drawing.take()),
        }
        self.bin.merge(&other.bin);
    }

    fn drop_expired_items(&mut self, now: u64) {
        self.bin.drop_expired_items(now);
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "DesignText", into = "DesignText")]
pub struct Design {
    pub name: String,
    /// The builder's whole grid.
    pub grid: Grid,
}

#[derive(Serialize, Deserialize)]
struct DesignText {
    name: String,
    rows: Vec<String>,
}

impl From<Design> for DesignText {
    fn from(design: Design) -> Self {
        Self { name: design.name, rows: picture_rows(&design.grid) }
    }
}

impl TryFrom<DesignText> for Design {
    type Error = String;

    fn try_from(DesignText { name, rows }: DesignText) -> Result<Self, String> {
        let width = rows.first().map_or(0, String::len);
        let fits = (1..=Self::LONGEST_SIDE as usize).contains(&width) && rows.len() <= Self::LONGEST_SIDE as usize;
        if !fits || !rows.iter().all(|row| row.len() == width && row.bytes().all(|cell| b".O".contains(&cell))) {
            return Err(tr!("session-damaged-design", name));
        }
        let mut grid = Grid::new(Size::clamped(width as u64, rows.len() as u64), Edges::Finite);
        for (row, y) in rows.iter().zip(0..) {
            row.bytes().zip(0..).for_each(|(cell, x)| grid.set(Cell::new(x, y), cell == b'O'));
        }
        Ok(Self { name, grid })
    }
}

impl Design {
    pub const LONGEST_SIDE: u32 = 64;

    /// Returns the design as a named world, on a torus with room around it.
    pub fn as_world(&self) -> NamedWorld {
        let stamp = Stamp::of_grid(&self.grid);
        let side = |cells: u32, least: u32| u64::from((cells + 24).max(least));
        let size = Size::clamped(side(stamp.size().width(), 40), side(stamp.size().height(), 30));
        NamedWorld {
            category: tr!("session-designs-category").into(),
            description: tr!(
                "session-design-description",
                count = self.grid.population(),
                size = stamp.size().to_string()
            ),
            ..NamedWorld::new(self.name.clone(), Automaton::LIFE, stamp.centred_on(size, Edges::Wrapped))
        }
    }
}
