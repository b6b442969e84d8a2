//! Opening named worlds and files.

use std::{error::Error, path::Path};

use bevy_egui::egui;
use vivarium_core::{
    Cell,
    play::{NamedWorld, Opened},
};

use super::{Editor, History};
use crate::{platform, simulation::Speed};

impl Editor<'_> {
    pub(super) fn open_world(&mut self, named: &NamedWorld) -> Option<()> {
        self.replace(|_| Some(named.universe()))?;
        let status = self.board.status();
        let corner = |reach: i64| Cell::new(status.centre().x + reach, status.centre().y + reach);
        let close_up = named.close_up.map(|cells| i64::from(cells / 2)).map(|half| (corner(-half), corner(half)));
        self.view.show(status.grid(), close_up);
        self.pace.set_speed(Speed::of(named.speed));
        self.tools.cursor = None;
        Some(())
    }

    /// A file that cannot be opened leaves the board as it was.
    pub(super) fn open_file(&mut self, path: &Path) -> Option<()> {
        self.board.edit(|_| ())?;
        let (file_name, size, memory) =
            (platform::file_name(path), self.board.status().size, self.settings.memory_bytes());
        let read = || -> Result<_, Box<dyn Error>> {
            Opened::read(&platform::read_file(path)?, size, platform::LONGEST_SIDE, memory)
        };
        let opened = match read() {
            Ok(opened) => opened,
            Err(error) => {
                self.notice.warn(format!("Could not open {file_name}: {error}"));
                return Some(());
            }
        };
        self.replace(|_| Some(opened.universe))?;
        self.view.frame(self.board.status().grid(), opened.live_bounds);
        // A file given at launch replaces a board that nobody has seen.
        if self.view.area().rect == egui::Rect::ZERO {
            *self.history = History::default();
        }
        self.tools.cursor = None;
        let title = format!("Opened {}", opened.name.map_or(file_name, |name| name.chars().take(80).collect()));
        match opened.warnings.as_slice() {
            [] => self.notice.inform(title),
            warnings => self.notice.warn(format!("{title}, but {}.", warnings.join("; and "))),
        }
        Some(())
    }
}
