//! The dialog that appears when the window is closed with unsaved work.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::prelude::*;
use crate::files::Closing;

const WIDTH: f32 = 360.0;

pub(super) fn ask_before_closing(
    mut contexts: EguiContexts,
    (closing, shown): (Res<Closing>, UiState),
    mut writer: MessageWriter<Action>,
) -> Result {
    let (title, words) = match &*closing {
        Closing::StillSaving => (tr!("closing-saving"), tr!("closing-saving-note").to_owned()),
        Closing::Refused(sentence) => (tr!("closing-unsaved"), sentence.clone()),
        Closing::No | Closing::Begun(_) | Closing::GivenUp => return Ok(()),
    };
    let (ctx, mut actions) = (contexts.ctx_mut()?, Vec::new());
    speech::say(ctx, "closing", format!("{title}. {words}"));
    let is_dismissed = dialog::show(ctx, "closing", |ui| {
        let width = dialog::room(ctx).x.min(WIDTH);
        ui.set_width(width);
        ui.label(RichText::new(title).heading());
        ui.label(words);
        ui.add_space(4.0);
        let stay = ActionButton::new(WindowAction::KeepPlaying)
            .label(tr!("closing-keep-playing"))
            .primary("", shown.palette());
        let back_up = ActionButton::new(FileAction::ShowFiles(Page::Backup)).label(tr!("closing-back-up"));
        let close = ActionButton::new(WindowAction::CloseAnyway).label(tr!("closing-anyway"));
        for button in
            [Some(stay), (*closing != Closing::StillSaving).then_some(back_up), Some(close)].into_iter().flatten()
        {
            button.width(width).show(ui, &mut actions);
        }
    });
    writer.write_batch(actions.into_iter().chain(is_dismissed.then_some(WindowAction::KeepPlaying.into())));
    Ok(())
}
