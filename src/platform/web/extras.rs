//! The translations and fonts, which a browser fetches from the site only when they are needed.

use std::io;

use vivarium_i18n::Language;

use super::page::{self, bytes_in};
use super::when_done;
use crate::platform::fonts::typefaces_for;
use crate::platform::{Font, Pending};

/// Loads the text of a language's Fluent files. The one that the game starts in is there at once.
pub(crate) fn translation(language: Language) -> Pending<io::Result<String>> {
    match page::first_translation(language.code()) {
        Some(source) => Pending::ready(Ok(source)),
        None => when_done(async move {
            let source = page::fetch_translation(language.code()).await.map_err(page::io_error)?;
            Ok(source.as_string().unwrap_or_default())
        }),
    }
}

/// Fetches a font that has any of some letters, if the site has one.
pub(crate) fn find_font(letters: Vec<char>) -> Pending<io::Result<Option<Font<'static>>>> {
    when_done(async move {
        let mut outcome = Ok(None);
        for name in typefaces_for(&letters) {
            match bytes_in(page::fetch_font(name).await) {
                Ok(file) if (Font { file: &file, index: 0 }).has_any(&letters) => {
                    return Ok(Some(Font::kept(file.to_vec(), 0)));
                }
                Ok(_) => {}
                Err(error) => outcome = Err(error),
            }
        }
        outcome
    })
}
