//! Grades a guess at a hidden rule, and suggests an experiment that would correct it.

use vivarium_core::{Rule, RuleError};
use vivarium_i18n::tr;

use super::Verdict;
use super::grade::{fail, pass};

pub(super) fn grade_guess(hidden: Rule, guess: &str) -> Verdict {
    let guess = match guess.parse::<Rule>() {
        Ok(guess) => guess,
        Err(RuleError::BirthFromNothing(_)) => {
            return fail(0, tr!("verdict-guess-from-nothing"));
        }
        Err(_) => return fail(0, tr!("verdict-guess-not-a-rule")),
    };
    let first_wrong = |alive| (0..=8).find(|&count| hidden.next(alive, count) != guess.next(alive, count));
    let words = match (first_wrong(false), first_wrong(true)) {
        (None, None) => {
            let rule = hidden.to_string();
            let named = hidden.name().map(|name| tr!("verdict-guess-right-named", rule, name));
            let found = named.unwrap_or_else(|| tr!("verdict-guess-right", rule));
            return pass(0, format!("{found} {}", tr!("verdict-guess-notation")));
        }
        (Some(count), None) => tr!("verdict-guess-births", experiment = experiment(false, count)),
        (None, Some(count)) => tr!("verdict-guess-survivals", experiment = experiment(true, count)),
        (Some(count), Some(_)) => tr!("verdict-guess-both", experiment = experiment(false, count)),
    };
    fail(0, words)
}

/// Names three counts to try, since naming only the wrong one would give the answer away.
fn experiment(alive: bool, count: u32) -> String {
    let (cell, least) =
        if alive { ("live", count / 3 * 3) } else { ("dead", (count.saturating_sub(1) / 3 * 3 + 1).min(6)) };
    tr!("verdict-guess-experiment", cell, least, middle = least + 1, most = least + 2)
}
