//! Grades a guess at a hidden rule, and suggests an experiment that would correct it.

use vivarium_core::{Rule, RuleError};

use super::Verdict;
use super::grade::{fail, pass};

pub(super) fn grade_guess(hidden: Rule, guess: &str) -> Verdict {
    let guess = match guess.parse::<Rule>() {
        Ok(guess) => guess,
        Err(RuleError::BirthFromNothing(_)) => {
            return fail(0, "An empty board stays empty here, so no cell is born with 0 neighbours.");
        }
        Err(_) => return fail(0, "That is not a rule of births and survivals, such as B3/S23."),
    };
    let first_wrong = |alive| (0..=8).find(|&count| hidden.next(alive, count) != guess.next(alive, count));
    let words = match (first_wrong(false), first_wrong(true)) {
        (None, None) => {
            let name = hidden.name().map(|name| format!(" Its name is {name}.")).unwrap_or_default();
            return pass(0, format!("You found it: the rule is {hidden}.{name}"));
        }
        (Some(count), None) => format!("The survivals are right, but the births are not. {}", experiment(false, count)),
        (None, Some(count)) => format!("The births are right, but the survivals are not. {}", experiment(true, count)),
        (Some(count), Some(_)) => format!("The births and the survivals are both wrong. {}", experiment(false, count)),
    };
    fail(0, words)
}

/// Names three counts to try, since naming only the wrong one would give the answer away.
fn experiment(alive: bool, count: u32) -> String {
    let (cell, least) =
        if alive { ("live", count / 3 * 3) } else { ("dead", (count.saturating_sub(1) / 3 * 3 + 1).min(6)) };
    format!("Give a {cell} cell {least}, {} or {} neighbours, and see what it does.", least + 1, least + 2)
}
