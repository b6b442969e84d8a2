//! The form for the browser build's address, which links that are made on the desktop need.

use crate::{platform, scenes::prelude::*};

#[derive(Default)]
pub(crate) struct SiteForm(Field);

impl SiteForm {
    /// Shows the field, except in a browser, which knows its own address.
    pub fn show(&mut self, ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
        if platform::site_address().is_some() {
            return;
        }
        let label = tr!("part-site");
        if self.0.long().show(ui, label, &shown.settings.site, ui.available_width()).changed() {
            actions.push(SettingsAction::SetSite(self.0.text.clone()).into());
        }
        ui.label(text::quiet(tr!("part-site-note")));
    }
}
