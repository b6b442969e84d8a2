//! The system's language, and the translations, which the desktop game has built in.

use std::io;

use vivarium_i18n::Language;

use crate::platform::Pending;

/// Joins every file in a language's folder.
macro_rules! files_in {
    ($code:literal) => {
        files_in!(
            $code: "platform", "controls", "play", "study", "files", "help", "parts", "learning", "teaching", "page",
            "core", "analysis", "session", "challenges", "quiz", "content-library", "content-challenges"
        )
    };
    ($code:literal: $($name:literal),*) => {
        concat!($(include_str!(concat!("../../../locales/", $code, "/", $name, ".ftl")), "\n"),*)
    };
}

pub(in crate::platform) fn system_language() -> Language {
    Language::preferred(sys_locale::get_locales())
}

/// Loads the text of a language's Fluent files.
pub(crate) fn translation(language: Language) -> Pending<io::Result<String>> {
    let source = match language {
        Language::English => "",
        Language::German => files_in!("de"),
        Language::Spanish => files_in!("es"),
        Language::French => files_in!("fr"),
        Language::Portuguese => files_in!("pt"),
    };
    Pending::ready(Ok(source.into()))
}

/// Tells the page which language the game is in, where there is a page.
pub(crate) fn show_language(_language: Language) {}
