//! Shows the notice over the board.

use bevy_egui::egui::{Align2, vec2};

use crate::scenes::prelude::*;

pub(super) fn show(
    notice: &Notice,
    ctx: &egui::Context,
    over: egui::Rect,
    palette: &Palette,
    actions: &mut Vec<Action>,
) {
    let Some((text, kind)) = notice.showing() else { return };
    let (icon, colour) = match kind {
        NoticeKind::Information => (icons::INFO, palette.accent),
        NoticeKind::Warning | NoticeKind::LackOfSpace => (icons::WARNING, palette.warning),
    };
    let area = egui::Area::new(egui::Id::new(("notice", text))).pivot(Align2::CENTER_TOP).sense(egui::Sense::CLICK);
    speech::say(ctx, "notice", text);
    area.fixed_pos(over.center_top() + vec2(0.0, 10.0)).show(ctx, |ui| {
        egui::Frame::popup(ui.style()).stroke((1.0, colour)).show(ui, |ui| {
            let width = (over.width() - 78.0 - ui.spacing().interact_size.x).clamp(120.0, 440.0);
            let words = ui.painter().layout(text.into(), egui::FontId::proportional(14.0), palette.text, width);
            ui.spacing_mut().interact_size.y = ui.spacing().interact_size.y.max(words.size().y);
            ui.horizontal(|ui| {
                ui.label(RichText::new(icon).size(20.0).color(colour));
                ui.label(words);
                ui.spacing_mut().interact_size.y = 0.0;
                ActionButton::new(WindowAction::DismissNotice)
                    .label(tr!("part-dismiss"))
                    .icon(icons::X)
                    .show(ui, actions);
            });
            if kind == NoticeKind::LackOfSpace {
                ui.spacing_mut().interact_size.y = 0.0;
                ActionButton::new(FileAction::ShowFiles(Page::Backup)).label(tr!("part-see-space")).show(ui, actions);
            }
        });
    });
}
