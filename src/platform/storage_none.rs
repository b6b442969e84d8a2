//! Where there are no files: nothing is found, and saving says that it cannot.

use std::io;

use bevy::prelude::*;

#[derive(Resource, Clone)]
pub(crate) struct Storage;

impl Storage {
    pub fn for_user() -> Self {
        Self
    }

    pub fn read(&self, _name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    pub fn write(&self, _name: &str, _bytes: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn set_aside(&self, _name: &str) -> io::Result<String> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn present(&self, _name: &str, _html: &str) -> io::Result<String> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
