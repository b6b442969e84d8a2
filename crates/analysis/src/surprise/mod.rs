//! Finds a random rule that is worth watching.

mod candidates;
mod trial;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use vivarium_core::{Automaton, Engine, Rule};

use crate::gallery_rule;
use candidates::Family;

/// The rules that are tried from one family before another is drawn. Good rules are far commoner in some families, and
/// those would always win if one were drawn for every try.
const TRIES_A_FAMILY: u32 = 1000;
/// The search has no known end, so its progress is shown as half done after this many tries.
const USUAL_TRIES: f32 = 100.0;
const PERCENTS: [f64; 3] = [20.0, 35.0, 50.0];

/// Returns a rule under which a random fill neither dies, nor freezes, nor fills the board with noise, and the
/// percentage of live cells for that fill. The rule is not in the [gallery](crate::rule_gallery).
///
/// The same seed always gives the same rule. Before each rule is tried, `go_on` gets a fraction that shows progress. It
/// returns `false` to stop the search, and only then is there no result.
pub fn surprising_rule(seed: u64, go_on: &mut dyn FnMut(f32) -> bool) -> Option<(Automaton, f64)> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut engine = Engine::new(1);
    let mut tries = 0.0;
    loop {
        let family = Family::random(&mut rng);
        for _ in 0..TRIES_A_FAMILY {
            go_on(tries / (tries + USUAL_TRIES)).then_some(())?;
            tries += 1.0;
            let percent = PERCENTS[rng.random_range(0..PERCENTS.len() as u32) as usize];
            let rule = family.random_rule(&mut rng).parse().ok().filter(is_new);
            if let Some(rule) = rule.filter(|rule| trial::stays_lively(rule, percent, rng.random(), &mut engine)) {
                return Some((rule, percent));
            }
        }
    }
}

/// Returns whether a rule is unfamiliar. Seven or eight neighbours are so rare that Life looks the same whatever they do.
fn is_new(rule: &Automaton) -> bool {
    let agrees = |rule: Rule, alive| (0..7).all(|count| rule.next(alive, count) == Rule::LIFE.next(alive, count));
    gallery_rule(rule).is_none() && !rule.life_like().is_some_and(|rule| agrees(rule, false) && agrees(rule, true))
}
