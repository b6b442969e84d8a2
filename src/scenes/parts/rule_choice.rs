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
    let button =
        ActionButton::local(tr!("part-choose-rule")).face(format!("{} {}", name_of(current), icons::CARET_DOWN));
    widgets::menu(&button.width(ui.available_width()).show(ui, &mut Vec::new()), |ui| {
        let suitable = Rule::NAMED.iter().filter(|(_, rule)| !rule.next(false, 1));
        for (name, rule) in suitable
            .map(|&(name, rule)| (gallery_rule(&rule.into()).map_or(name, |known| known.title()), Some(rule)))
            .chain([(tr!("part-own-rule"), None)])
        {
            let choice = ActionButton::local(name).selected(rule == Some(current)).width(widgets::MENU_WIDTH);
            if choice.show(ui, &mut Vec::new()).clicked() {
                (chosen, has_switches) = (rule, rule.is_none());
                ui.close();
            }
        }
    });
    ui.data_mut(|data| data.insert_temp(id, has_switches));
    chosen.or_else(|| has_switches.then(|| rule_switches::show(ui, current)).flatten())
}
