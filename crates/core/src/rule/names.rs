//! The names of a rule's states.

use vivarium_i18n::{Message, message, tr, translated};

use super::constructor::{Arrow, CONFLUENT, SIDES};
use super::{Automaton, Family, marks::Marks};

/// The most characters that a label takes from a rule file.
const LONGEST_LABEL: usize = 60;

/// History has the first seven of these.
const SUPER: [Message; 26] = [
    message!("state-dead"),
    message!("state-alive"),
    message!("state-once-alive"),
    message!("state-marked-and-alive"),
    message!("state-marked"),
    message!("state-alive-from-the-start"),
    message!("state-wall"),
    message!("state-trail-stopper-alive"),
    message!("state-trail-stopper"),
    message!("state-alive-with-second-trail"),
    message!("state-second-trail"),
    message!("state-alive-with-third-trail"),
    message!("state-third-trail"),
    message!("state-alive-in-colour-1"),
    message!("state-fading-label"),
    message!("state-alive-in-colour-2"),
    message!("state-label-that-fades-when-touched"),
    message!("state-alive-in-colour-3"),
    message!("state-changing-label-1"),
    message!("state-alive-in-colour-4"),
    message!("state-changing-label-2"),
    message!("state-alive-in-colour-5"),
    message!("state-changing-label-3"),
    message!("state-alive-in-colour-6"),
    message!("state-label-that-shows-when-touched"),
    message!("state-alive-in-colour-7"),
];
const INVESTIGATOR: [Message; 21] = [
    message!("state-dead"),
    message!("state-alive"),
    message!("state-deadly-alive"),
    message!("state-deadly-dead"),
    message!("state-always-alive"),
    message!("state-always-dead"),
    message!("state-deadly-and-blinking-alive"),
    message!("state-deadly-and-blinking-dead"),
    message!("state-fertile-alive"),
    message!("state-fertile-dead"),
    message!("state-blinking-alive"),
    message!("state-blinking-dead"),
    message!("state-fertile-and-blinking-alive"),
    message!("state-fertile-and-blinking-dead"),
    message!("state-deadly-and-fertile"),
    message!("state-birth-helper"),
    message!("state-deadly-birth-helper"),
    message!("state-counted-for-births"),
    message!("state-counted-for-survival"),
    message!("state-blinking-counted-for-births"),
    message!("state-blinking-counted-for-survival"),
];
const CONFLUENTS: [Message; 7] = [
    message!("state-confluent"),
    message!("state-confluent-charged"),
    message!("state-confluent-firing"),
    message!("state-confluent-charged-and-firing"),
    message!("state-crossing-firing-sideways"),
    message!("state-crossing-firing-up-or-down"),
    message!("state-crossing-firing-both-ways"),
];

impl Automaton {
    /// Returns the name of a state, if it has one. It is translated unless it is from someone's own rule file.
    pub fn state_name(&self, state: u8) -> Option<&str> {
        let names = match self.family()? {
            Family::Marked(Marks::Investigator, ..) => &INVESTIGATOR,
            Family::Marked(marks, ..) => &SUPER[..marks.states() as usize],
            _ => {
                let name = self.name_in_file(state)?;
                return Some(self.state_name_id(state).map_or(name, |id| translated(&id, name)));
            }
        };
        names.get(usize::from(state)).map(|name| name.text())
    }

    /// Returns the id by which translations give the name that a built-in rule file has for a state.
    pub fn state_name_id(&self, state: u8) -> Option<String> {
        let is_named = self.file()?.is_built_in && self.name_in_file(state).is_some();
        is_named.then(|| format!("gallery-{self}-state-{state}").to_ascii_lowercase())
    }

    /// Returns a short name for any state, as it stands in the middle of a sentence. It is never empty.
    ///
    /// ```
    /// use vivarium_core::Automaton;
    ///
    /// assert_eq!("/2/3".parse::<Automaton>()?.state_label(2), "dying 1");
    /// assert_eq!("JvN29".parse::<Automaton>()?.state_label(13), "ordinary wire east, excited");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn state_label(&self, state: u8) -> String {
        match (self.state_name(state), state) {
            (Some(name), _) if self.rule_file().is_some() => {
                name.chars().take(LONGEST_LABEL).flat_map(char::to_lowercase).collect()
            }
            (Some(name), _) => name.into(),
            _ if state > self.last_state() => tr!("state-numbered", state),
            (_, 0) => if self.is_like_life() { tr!("state-dead") } else { tr!("state-empty") }.into(),
            (_, 1) if self.is_like_life() => tr!("state-alive").into(),
            _ if self.is_like_life() => tr!("state-dying", stage = state - 1),
            _ if matches!(self.family(), Some(Family::Constructor(_))) => constructor_label(state),
            _ => tr!("state-numbered", state),
        }
    }

    /// Returns whether state 1 is called alive, so that cells can be said to be born and to die.
    pub(super) fn has_life(&self) -> bool {
        self.name_in_file(1).map_or(self.is_like_life(), |name| name.eq_ignore_ascii_case("alive"))
    }

    fn is_like_life(&self) -> bool {
        self.has_one_active_state() || self.states() == 2
    }

    fn name_in_file(&self, state: u8) -> Option<&str> {
        self.file()?.names.get(usize::from(state))?.as_deref()
    }
}

fn constructor_label(state: u8) -> String {
    match (Arrow::of(state), state.checked_sub(CONFLUENT)) {
        (Some(Arrow { direction, is_excited, is_special }), _) => {
            let kind = if is_special { "special" } else { "ordinary" };
            let direction = SIDES[usize::from(direction)].0;
            if is_excited { tr!("state-excited-wire", kind, direction) } else { tr!("state-wire", kind, direction) }
        }
        (None, Some(index)) => CONFLUENTS[usize::from(index)].to_string(),
        // In binary, the state is the signals that it has had so far.
        (None, None) => tr!("state-construction", code = format!("{state:b}")),
    }
}

/// Reads `@NAMES`, in which a line is a state and its name.
pub(super) fn read_names<'a>(lines: impl Iterator<Item = &'a str>, states: u32) -> Vec<Option<String>> {
    let mut names = vec![None; states as usize];
    for (state, name) in lines.filter_map(|line| line.split_once(char::is_whitespace)) {
        if let Some(slot) = state.parse().ok().and_then(|state: usize| names.get_mut(state)) {
            *slot = Some(name.trim().into());
        }
    }
    names
}
