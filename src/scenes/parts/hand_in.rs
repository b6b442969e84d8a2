//! Shows a pupil's result as a code, a link and a QR code, for the teacher.

use vivarium_learn::Report;

use crate::files::link::{self, Link};
use crate::{scenes::prelude::*, ui::qr};

const LARGEST_QR_CODE: f32 = 200.0;

pub(crate) fn show(ui: &mut Ui, shown: &UiState, report: &Report, actions: &mut Vec<Action>) {
    let (code, site) = (report.code(), shown.settings.site_address());
    let address = link::address(site.as_deref(), Link::Result(code.clone()));
    ui.label(text::quiet(tr!("part-hand-in")));
    ui.label(text::strong(&code).color(shown.palette().accent));
    let buttons = [
        ActionButton::new(SystemAction::CopyText(code, tr!("part-copied-code"))).label(tr!("part-copy-code")),
        ActionButton::new(SystemAction::CopyText(address.clone(), tr!("part-copied-link")))
            .label(tr!("part-copy-link")),
    ];
    widgets::button_row(ui, buttons, actions);
    // With no site, a scanner that copies text is better served by the code alone.
    let scanned = if site.is_some() { address } else { report.code() };
    ui.vertical_centered(|ui| qr::show(ui, &scanned, ui.available_width().min(LARGEST_QR_CODE)));
}
