//! Chooses the rule for practice or for a set, by its name or by its counts.

use vivarium_analysis::gallery_rule;
use vivarium_core::Rule;

use crate::scenes::{parts::rule_switches, prelude::*};

/// Returns a rule's name and its notation, such as "HighLife (B36/S23)", or its notation alone.
pub(crate) fn name_of(rule: Rule) -> String {
    gallery_rule(&rule.into()).map_or(rule.to_string(), |known| format!("{} ({rule})", known.title()))
}

/// Shows the choice, and returns the rule that has just been chosen.
pub(crate) fn show(ui: &mut Ui, current: Rule) -> Option<Rule> {
    let (id, mut chosen) = (ui.id().with("own rule"), None);
    let mut has_switches = ui.data(|data| data.get_temp(id)).unwrap_or(false) || current.name().is_none();
    let button = ActionButton::local(tr!("part-choose-rule")).with_caret(name_of(current));
    widgets::menu(&button.width(ui.available_width()).show_local(ui), |ui| {
        let suitable = Rule::NAMED.iter().filter(|(_, rule)| !rule.next(false, 1));
        let named =
            suitable.map(|&(name, rule)| (gallery_rule(&rule.into()).map_or(name, |known| known.title()), Some(rule)));
        for (name, rule) in named.chain([(tr!("part-own-rule"), None)]) {
            if widgets::menu_choice(ui, name, rule == Some(current)) {
                chosen = rule;
                has_switches = rule.is_none();
            }
        }
    });
    ui.data_mut(|data| data.insert_temp(id, has_switches));
    chosen.or_else(|| has_switches.then(|| rule_switches::show(ui, current)).flatten())
}
