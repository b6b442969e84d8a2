//! Finds a world by a name as someone has typed it.

use super::{NamedWorld, library};

const MOST_SUGGESTIONS: usize = 4;
/// A name is suggested if it is less than one typo in this many letters from what was typed.
const LETTERS_A_TYPO: usize = 3;

/// A name that no world has.
#[derive(Debug, thiserror::Error)]
#[error("no pattern is called \"{name}\"")]
pub struct UnknownWorld {
    /// The name as it was typed.
    pub name: String,
    /// The names that it is nearest to, if any are near.
    pub suggestions: Vec<&'static str>,
}

impl UnknownWorld {
    /// Returns the message with its suggestions, or else with the `listing` that gives every name.
    pub fn advise(&self, listing: &str) -> String {
        match Vec::from_iter(self.suggestions.iter().map(|name| format!("\"{name}\""))).join(" or ") {
            none if none.is_empty() => format!("{self}; {listing} lists them all"),
            names => format!("{self}; did you mean {names}?"),
        }
    }
}

/// Returns the world that has this as one of its names, whatever the case, spaces and punctuation.
pub fn find_world(name: &str) -> Result<&'static NamedWorld, UnknownWorld> {
    let wanted = letters(name);
    let is_wanted = |name: &String| letters(name) == wanted;
    let by_other_name = || library().iter().find(|world| world.also.iter().any(is_wanted));
    if let Some(world) = library().iter().find(|world| is_wanted(&world.name)).or_else(by_other_name) {
        return Ok(world);
    }
    let typos = library().iter().map(|world| (typos_within(&wanted, &letters(&world.name)), world.name.as_str()));
    let mut near: Vec<_> = typos.filter(|&(typos, _)| typos * LETTERS_A_TYPO < wanted.len()).collect();
    near.sort_by_key(|&(typos, _)| typos);
    Err(UnknownWorld {
        name: name.into(),
        suggestions: near.iter().take(MOST_SUGGESTIONS).map(|&(_, name)| name).collect(),
    })
}

fn letters(name: &str) -> Vec<char> {
    name.to_lowercase().replace('&', "and").chars().filter(|letter| letter.is_alphanumeric()).collect()
}

/// Returns the fewest letters to add, drop or change for `typed` to be some stretch of `name`.
fn typos_within(typed: &[char], name: &[char]) -> usize {
    let mut ending_at = vec![0; name.len() + 1];
    for letter in typed {
        let mut diagonal = ending_at[0];
        ending_at[0] += 1;
        for (at, other) in name.iter().enumerate() {
            let best = (diagonal + usize::from(letter != other)).min(ending_at[at].min(ending_at[at + 1]) + 1);
            diagonal = std::mem::replace(&mut ending_at[at + 1], best);
        }
    }
    ending_at.into_iter().min().unwrap_or(0)
}
