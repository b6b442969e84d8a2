//! Opening named worlds and files.

use std::{error::Error, path::Path};

use bevy_egui::egui;
use vivarium_core::{
    Cell,
    play::{NamedWorld, Timeline, World},
    rle::{self, ReadOptions},
};

use super::{Editor, History};
use crate::{platform, simulation::Speed};

impl Editor<'_> {
    pub(super) fn open_world(&mut self, named: &NamedWorld) -> Option<()> {
        self.replace(|_| Some(Timeline::new(named.world())))?;
        let size = self.board.status().size;
        let corner = |reach: i64| Cell::new(size.centre().x + reach, size.centre().y + reach);
        let close_up = named.close_up.map(|cells| i64::from(cells / 2)).map(|half| (corner(-half), corner(half)));
        self.view.show(size, close_up);
        self.pace.set_speed(Speed::of(named.speed));
        self.tools.cursor = None;
        Some(())
    }

    /// A file that cannot be opened leaves the board as it was.
    pub(super) fn open_file(&mut self, path: &Path) -> Option<()> {
        self.board.edit(|_| ())?;
        let file_name = platform::file_name(path);
        let opened = match Opened::read(path) {
            Ok(opened) => opened,
            Err(error) => {
                self.notice.warn(format!("Could not open {file_name}: {error}"));
                return Some(());
            }
        };
        let live_cells = if opened.names_its_grid { None } else { opened.world.live_bounds() };
        self.view.frame(opened.world.grid.size(), live_cells);
        self.replace(|_| Some(Timeline::new(opened.world)))?;
        // A file given at launch replaces a board that nobody has seen.
        if self.view.area().rect == egui::Rect::ZERO {
            *self.history = History::default();
        }
        self.tools.cursor = None;
        let title = format!("Opened {}", opened.name.as_deref().unwrap_or(&file_name));
        match opened.warnings.as_slice() {
            [] => self.notice.inform(title),
            warnings => self.notice.warn(format!("{title}, but {}.", warnings.join("; and "))),
        }
        Some(())
    }
}

struct Opened {
    world: World,
    name: Option<String>,
    names_its_grid: bool,
    warnings: Vec<String>,
}

impl Opened {
    fn read(path: &Path) -> Result<Self, Box<dyn Error>> {
        let pattern = rle::read(&platform::read_file(path)?, &ReadOptions::default())?;
        let (world, cropped) = World::from_pattern(&pattern)?;
        let mut warnings = pattern.warnings().to_vec();
        if cropped > 0 {
            warnings.push(format!("its grid leaves out {cropped} of the live cells"));
        }
        let name = pattern.notes().name.as_ref().map(|name| name.chars().take(80).collect());
        Ok(Self { world, name, names_its_grid: pattern.grid().is_some(), warnings })
    }
}
