//! The Files dialog, and the preview that takes its place.

mod backup_page;
mod bin_page;
mod boards_page;
mod browser;
mod erasing;
mod open_page;
mod preview;
mod save_page;
mod share_form;

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use crate::scenes::{parts::page, prelude::*};
use crate::{files::Files, platform::Storage, study::Study};

const LARGEST: egui::Vec2 = egui::vec2(480.0, 600.0);

#[derive(Default)]
pub(super) struct Forms {
    open: open_page::OpenForm,
    boards: boards_page::BoardsForm,
    save: save_page::SaveForm,
    browser: browser::BrowserForm,
    erasing: erasing::Erasing,
    /// The page that was last shown.
    page: Option<Page>,
}

pub(super) fn show_files(
    mut contexts: EguiContexts,
    shown: UiState,
    (mut files, bins, storage, study): (ResMut<Files>, bin_page::Bins, Res<Storage>, Res<Study>),
    mut forms: Local<Forms>,
    mut writer: MessageWriter<Action>,
) -> Result {
    let (ctx, mut actions) = (contexts.ctx_mut()?, Vec::new());
    if forms.page != files.page {
        forms.page = files.page;
        forms.erasing = default();
    }
    if files.import.is_some() || files.page != Some(Page::Open) {
        forms.open.put_away(files.import.as_ref().is_some_and(|import| matches!(import.outcome, Some(Ok(_)))));
    }
    if let Files { browser: Some(browser), import: None, .. } = &mut *files {
        browser.wanted = forms.browser.show(ctx, browser, &shown, &mut actions);
    }
    let is_dismissed = match (&files.import, files.page) {
        (Some(import), _) => preview::show(ctx, import, &shown, &mut actions),
        (None, Some(current)) => dialog::show(ctx, "files", |ui| {
            let frame = FixedDialog::new("files", tr!("files-title"), LARGEST).closed_by(FileAction::CloseFiles);
            frame.fill(ui, &mut actions, |ui, actions| {
                let tab = if matches!(current, Page::Bin | Page::Backup) { Page::Boards } else { current };
                let mut chosen = tab;
                let pages = [
                    (tr!("files-tab-open"), Page::Open),
                    (tr!("files-tab-boards"), Page::Boards),
                    (tr!("files-tab-save"), Page::Save),
                ];
                widgets::tabs(ui, &mut chosen, &pages);
                actions.extend((chosen != tab).then_some(FileAction::ShowFiles(chosen).into()));
                if tab == Page::Boards {
                    parts_of_my_boards(ui, current, actions);
                }
                if let Some(error) = &files.error {
                    let words = format!("{}.", text::capitalised(&error.text));
                    speech::say(ctx, "files", &words);
                    widgets::callout(ui, icons::WARNING, shown.palette().warning, |ui| {
                        ui.label(words);
                        forms.save.offer(ui, error.alternative);
                    });
                }
                page(ui, current as usize, |ui| match current {
                    Page::Open => forms.open.show(ui, &shown, files.last_browsed.as_ref(), actions),
                    Page::Boards => forms.boards.show(ui, &shown, actions),
                    Page::Bin => bin_page::show(ui, &bins, &shown, &mut forms.erasing, actions),
                    Page::Backup => backup_page::show(ui, &shown, &storage, &mut forms.erasing, actions),
                    Page::Save => forms.save.show(ui, &shown, &storage, &study, actions),
                });
            });
        }),
        (None, None) => false,
    };
    if is_dismissed && actions.is_empty() {
        actions.push(FileAction::CloseFiles.into());
    }
    writer.write_batch(actions);
    Ok(())
}

fn parts_of_my_boards(ui: &mut egui::Ui, current: Page, actions: &mut Vec<Action>) {
    let third = widgets::share_of_row(ui, 3);
    ui.horizontal(|ui| {
        for (label, page) in [
            (tr!("files-part-boards"), Page::Boards),
            (tr!("files-part-bin"), Page::Bin),
            (tr!("files-part-backup"), Page::Backup),
        ] {
            let button = widgets::ActionButton::new(FileAction::ShowFiles(page)).label(label);
            button.selected(page == current).width(third).show(ui, actions);
        }
    });
}
