//! A switch for each count of neighbours, by which a birth/survival rule is chosen or guessed.

use vivarium_core::Rule;

use crate::{scenes::prelude::*, ui::repeatable};

/// Shows the switches, and returns the rule that one has just made. Nothing is ever born with no neighbours.
pub(crate) fn show(ui: &mut Ui, rule: Rule) -> Option<Rule> {
    let mut pressed = None;
    for (alive, kind) in [(false, "birth"), (true, "survival")] {
        ui.label(text::quiet(tr!("part-switches", kind)));
        widgets::digit_row(ui, |ui, count, width| {
            let switch = ActionButton::local(tr!("part-switch", kind, count)).face(count.to_string()).width(width);
            let switch = switch.selected(rule.next(alive, count)).enabled(alive || count > 0).show_local(ui);
            repeatable::allow(&switch);
            pressed = pressed.or(switch.clicked().then_some((alive, count)));
        });
    }
    let pressed = pressed?;
    let digits = |alive| -> String {
        let counts = (0..=8).filter(|&count| rule.next(alive, count) != ((alive, count) == pressed));
        counts.map(|count| count.to_string()).collect()
    };
    format!("B{}/S{}", digits(false), digits(true)).parse().ok()
}
