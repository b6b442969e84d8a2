//! The names and descriptions of worlds, rules and objects, in this thread's language.
//!
//! Their English is in the data files, and identifies them. A translation gives each by an id made of the English name.

use vivarium_i18n::{Translation, in_english, translated};

use crate::{GalleryRule, Identity, KnownObject, NamedWorld, Row, known_objects, library, rule_gallery};

/// Some English, and the parts of its id.
#[derive(Clone, Copy)]
struct Text<'a> {
    prefix: &'static str,
    name: &'a str,
    suffix: &'static str,
    english: &'a str,
}

impl<'a> Text<'a> {
    fn name(prefix: &'static str, name: &'a str) -> Self {
        Self { prefix, name, suffix: "", english: name }
    }

    /// Returns another text about the thing with this name.
    fn part(self, suffix: &'static str, english: &'a str) -> Self {
        Self { suffix, english, ..self }
    }

    /// Makes an id such as `world-koks-galaxy-description`.
    fn id(self) -> String {
        let name = self.name.replace('\'', "").replace('&', "and").to_ascii_lowercase();
        let words = name.split(|letter: char| !letter.is_ascii_alphanumeric()).chain([self.suffix]);
        words.filter(|word| !word.is_empty()).fold(self.prefix.into(), |id, word| id + "-" + word)
    }

    fn local(self) -> &'a str {
        if Translation::current().is_some() { translated(&self.id(), self.english) } else { self.english }
    }
}

impl NamedWorld {
    /// Returns its name for the player.
    pub fn title(&self) -> &str {
        self.local(self.texts()[0])
    }

    /// Returns its category for the player.
    pub fn category_title(&self) -> &str {
        self.local(self.texts()[1])
    }

    /// Returns its description for the player.
    pub fn blurb(&self) -> &str {
        self.local(self.texts()[2])
    }

    /// Returns who found it and when, for the player.
    pub fn found_by(&self) -> Option<&str> {
        self.discovery_text().map(|text| self.local(text)).or(self.discovery.as_deref())
    }

    /// A player's own design is not translated, even if it has the name of one of the library's worlds.
    fn local<'a>(&self, text: Text<'a>) -> &'a str {
        if self.rle.is_some() { text.local() } else { text.english }
    }

    fn texts(&self) -> [Text<'_>; 3] {
        let name = Text::name("world", &self.name);
        [name, Text::name("category", &self.category), name.part("description", &self.description)]
    }

    /// Returns `None` if the discovery is only a name and a year.
    fn discovery_text(&self) -> Option<Text<'_>> {
        let discovery = self.discovery.as_ref().filter(|it| it.split(' ').any(|word| matches!(word, "and" | "the")))?;
        Some(Text::name("world", &self.name).part("found-by", discovery))
    }
}

impl GalleryRule {
    /// Returns its name for the player.
    pub fn title(&self) -> &str {
        self.texts()[0].local()
    }

    /// Returns its family for the player.
    pub fn family_title(&self) -> &str {
        self.texts()[1].local()
    }

    /// Returns its description for the player.
    pub fn blurb(&self) -> &str {
        self.texts()[2].local()
    }

    fn texts(&self) -> [Text<'_>; 3] {
        let name = Text::name("gallery", &self.name);
        [name, Text::name("gallery-family", &self.family), name.part("description", &self.description)]
    }
}

impl KnownObject {
    /// Returns its name for the player, as it is written in the middle of a sentence.
    pub fn title(&self) -> &str {
        self.texts()[0].local()
    }

    /// Returns the plural of its title.
    pub fn plural_title(&self) -> &str {
        self.texts()[1].local()
    }

    /// Returns its title with the indefinite article, such as "an eater".
    pub fn indefinite_title(&self) -> &str {
        self.texts()[2].local()
    }

    fn texts(&self) -> [Text<'_>; 3] {
        let name = Text::name("object", &self.name);
        [name, name.part("plural", &self.plural), name.part("indefinite", &self.indefinite)]
    }
}

impl Row {
    /// Returns the object's name for the player, if it has one.
    pub fn title(&self) -> Option<&str> {
        self.name.as_deref().map(title_of)
    }
}

impl Identity {
    /// Returns the pattern's name for the player, if it is well known.
    pub fn title(&self) -> Option<&str> {
        self.name.as_deref().map(title_of)
    }
}

/// Translates the English name of a known object, or else of one of the library's worlds.
pub(crate) fn title_of(name: &str) -> &str {
    Text { english: Text::name("world", name).local(), ..Text::name("object", name) }.local()
}

/// Returns the id and the English of each text about the worlds, rules and objects that a translation should have.
pub fn translatable() -> Vec<(String, &'static str)> {
    let worlds = library().iter().flat_map(|world| world.texts().into_iter().chain(world.discovery_text()));
    let rules = rule_gallery().iter().flat_map(GalleryRule::texts);
    let objects = known_objects().iter().flat_map(KnownObject::texts);
    let states = rule_gallery().iter().flat_map(|GalleryRule { rule, .. }| {
        (0..=u8::MAX).filter_map(|state| rule.state_name_id(state).zip(in_english(|| rule.state_name(state))))
    });
    let mut texts = Vec::new();
    for text in worlds.chain(rules).chain(objects).map(|text| (text.id(), text.english)).chain(states) {
        // Categories and families are shared.
        if !texts.contains(&text) {
            texts.push(text);
        }
    }
    texts
}
