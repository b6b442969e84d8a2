//! Paints a link as a QR code.

use std::sync::Arc;

use bevy_egui::egui::{Color32, Id, Mesh, Rect, Sense, Vec2, WidgetInfo, WidgetType, emath::GuiRounding, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

use super::text;
use crate::prelude::*;

/// The white border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

/// Shows a code of at most this side. It is black on white in every theme, since not every scanner reads the reverse.
pub(crate) fn show(ui: &mut Ui, link: &str, side: f32) {
    let code = ui.data_mut(|data| {
        let (encoded, code) = data.get_temp_mut_or_default::<(String, Option<Arc<QrCode>>)>(Id::new("qr code"));
        if encoded != link {
            *encoded = link.into();
            *code = QrCode::encode_text(link, QrCodeEcc::Low).ok().map(Arc::new);
        }
        code.clone()
    });
    let modules = code.as_ref().map_or(1, |code| code.size() + 2 * QUIET_ZONE);
    // Whole pixels keep every module the same size.
    let module = (side * ui.pixels_per_point() / modules as f32).floor() / ui.pixels_per_point();
    let Some(code) = code.filter(|_| module > 0.0) else {
        ui.label(text::quiet(tr!("ui-qr-too-long")));
        return;
    };
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(module * modules as f32), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, tr!("ui-qr-code")));
    let (rect, mut mesh) = (rect.round_to_pixels(ui.pixels_per_point()), Mesh::default());
    mesh.add_colored_rect(rect, Color32::WHITE);
    for (x, y) in
        (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))).filter(|&(x, y)| code.get_module(x, y))
    {
        let corner = rect.min + vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * module;
        mesh.add_colored_rect(Rect::from_min_size(corner, Vec2::splat(module)), Color32::BLACK);
    }
    ui.painter().add(mesh);
}
