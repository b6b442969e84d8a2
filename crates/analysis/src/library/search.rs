//! Matches named worlds and gallery rules against a search query, in English and in this thread's language.

use vivarium_i18n::{Translation, in_english, tr};

use super::{GalleryRule, NamedWorld};

impl NamedWorld {
    /// Returns whether every word of `query` occurs in the world's details, ignoring case, accents and punctuation.
    pub fn matches(&self, query: &str) -> bool {
        has_every_word(query, || {
            let own = [self.title(), self.category_title(), self.blurb()].into_iter().chain(self.found_by());
            let periods = self.claims.iter().filter_map(|claim| claim.period()).map(|period| format!("p{period}"));
            let derived = [self.facts(), self.rule.to_string(), self.rule_name()];
            own.map(String::from).chain(self.also.clone()).chain(derived).chain(periods).collect()
        })
    }
}

impl GalleryRule {
    /// Returns whether every word of `query` occurs in the rule's details, ignoring case, accents and punctuation.
    pub fn matches(&self, query: &str) -> bool {
        has_every_word(query, || {
            let own = [self.title(), self.family_title(), self.blurb()].map(String::from);
            own.into_iter().chain(self.also.clone()).chain([self.rule.to_string()]).collect()
        })
    }
}

fn has_every_word(query: &str, texts: impl Fn() -> Vec<String>) -> bool {
    let wanted = with_periods_joined(words(query).collect());
    if wanted.is_empty() {
        return true;
    }
    let mut texts_in_both = in_english(&texts);
    texts_in_both.extend(Translation::current().into_iter().flat_map(|_| texts()));
    // Hyphens are typed, left out or typed as spaces, so both readings are kept.
    let known: Vec<_> = texts_in_both.iter().flat_map(|text| words(text).chain(text.split(' ').map(plain))).collect();
    wanted.iter().all(|word| known.iter().any(|known| is_found_in(word, known)))
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| c.is_whitespace() || "-–—".contains(c)).map(plain).filter(|word| !word.is_empty())
}

/// Returns only the letters and digits, in lower case and without accents.
fn plain(word: &str) -> String {
    let bare = |letter| match letter {
        'à'..='å' | 'ā' | 'ă' | 'ą' => 'a',
        'ç' | 'ć' | 'č' => 'c',
        'è'..='ë' | 'ē' | 'ę' | 'ě' => 'e',
        'ì'..='ï' | 'ī' => 'i',
        'ł' => 'l',
        'ñ' | 'ń' | 'ň' => 'n',
        'ò'..='ö' | 'ø' | 'ō' | 'ő' => 'o',
        'ř' => 'r',
        'ś' | 'ş' | 'š' => 's',
        'ù'..='ü' | 'ū' | 'ů' | 'ű' => 'u',
        'ý' | 'ÿ' => 'y',
        'ź' | 'ż' | 'ž' => 'z',
        _ => letter,
    };
    let word = word.to_lowercase().replace('ß', "ss").replace('œ', "oe").replace('æ', "ae");
    word.chars().filter(|c| c.is_alphanumeric()).map(bare).collect()
}

/// Turns "period 3" into "p3", so that it does not match some other period and an unrelated 3.
fn with_periods_joined(mut words: Vec<String>) -> Vec<String> {
    let names = ["period", "p", &plain(tr!("library-period-word"))];
    words.dedup_by(|number, before| {
        let joins = names.contains(&before.as_str()) && number.bytes().all(|it| it.is_ascii_digit());
        if joins {
            *before = format!("p{number}");
        }
        joins
    });
    words
}

/// Letters may be any part of a word, but numbers must be whole: "p3" is not in "p30", nor "c/5" in "2c/5".
fn is_found_in(word: &str, known: &str) -> bool {
    let digit = |c: char| c.is_ascii_digit();
    if word.contains(digit) {
        known.strip_prefix(word).is_some_and(|rest| !(word.ends_with(digit) && rest.starts_with(digit)))
    } else {
        known.contains(word)
    }
}
