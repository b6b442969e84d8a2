//! The Hunt dialog, and the strip that shows a hunt while the dialog is closed.

mod finds;
mod opening;
mod pages;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use vivarium_analysis::{ThumbnailAnimation, gallery_rule};

use crate::scenes::{parts::page, prelude::*};
use crate::{files::FileParams, study::Hunt, ui::FrameClock};

const LARGEST: egui::Vec2 = egui::vec2(820.0, 660.0);

#[derive(Clone, Copy, Default, PartialEq)]
enum HuntPage {
    #[default]
    Finds,
    Soups,
    Options,
}

#[derive(Resource, Default)]
pub(crate) struct HuntDialog {
    page: HuntPage,
    finds: finds::Finds,
    example: Option<ThumbnailAnimation>,
    clock: FrameClock,
}

pub(crate) fn act_on_hunt(
    In(action): In<HuntAction>,
    (mut editor, mut files): (Editor, FileParams),
    (mut hunt, mut dialog, mut next): (ResMut<Hunt>, ResMut<HuntDialog>, ResMut<NextState<Overlay>>),
) -> Result<(), Busy> {
    match action {
        HuntAction::ShowHunt => {
            *dialog = HuntDialog::default();
            next.set(Overlay::Hunt);
        }
        HuntAction::StartHunt => hunt.start(),
        HuntAction::StopHunt => hunt.stop(),
        HuntAction::SetSoupSymmetry(symmetry) => hunt.set_symmetry(symmetry),
        HuntAction::OpenSoup(soup, apgcode) => {
            files.save_work(&mut editor)?;
            opening::open_soup(soup, apgcode, &mut editor);
        }
    }
    Ok(())
}

pub(super) fn show_hunt(
    mut contexts: EguiContexts,
    (shown, hunt): (UiState, Res<Hunt>),
    mut dialog: ResMut<HuntDialog>,
    mut writer: MessageWriter<Action>,
) -> Result {
    let (ctx, mut actions, dialog) = (contexts.ctx_mut()?, Vec::new(), &mut *dialog);
    let moves = dialog.clock.tick(ctx, shown.settings.reduced_motion);
    let frame = FixedDialog::new("hunt", tr!("hunt-title"), LARGEST);
    frame.show(ctx, &mut actions, |ui, actions| {
        ui.horizontal(|ui| {
            let button = match hunt.is_running() {
                true => ActionButton::new(HuntAction::StopHunt)
                    .label(tr!("hunt-stop"))
                    .primary(icons::PAUSE, shown.palette()),
                false => ActionButton::new(HuntAction::StartHunt)
                    .label(tr!("hunt-start"))
                    .primary(icons::PLAY, shown.palette()),
            };
            button.width(150.0).show(ui, actions);
            ui.add(egui::Label::new(RichText::new(tally(&hunt)).size(text::FIGURE_SIZE)).wrap());
        });
        if let Some(error) = &hunt.error {
            widgets::error(ui, error);
        }
        let tabs = [
            (tr!("hunt-finds"), HuntPage::Finds),
            (tr!("hunt-soups"), HuntPage::Soups),
            (tr!("hunt-options"), HuntPage::Options),
        ];
        widgets::tabs(ui, &mut dialog.page, &tabs);
        page(ui, ("hunt", dialog.page as usize), |ui| match (dialog.page, &hunt.report) {
            (HuntPage::Options, _) => pages::options(ui, &hunt, actions),
            (_, None) => {
                let make = || ThumbnailAnimation::of_small_soup(hunt.rule.clone(), Size::clamped(96, 44));
                let example = dialog.example.get_or_insert_with(make);
                pages::invitation(ui, &shown, example, moves);
            }
            (HuntPage::Finds, Some(report)) => dialog.finds.show(ui, &shown, report, moves, actions),
            (HuntPage::Soups, Some(report)) => pages::soups(ui, report, actions),
        });
    });
    writer.write_batch(actions);
    Ok(())
}

pub(super) fn strip(ui: &mut Ui, hunt: &Hunt, actions: &mut Vec<Action>) {
    ui.horizontal(|ui| {
        let show = ActionButton::new(HuntAction::ShowHunt).label(tr!("hunt-see-finds"));
        show.face(format!("{}  {}", icons::BINOCULARS, tr!("hunt-finds"))).show(ui, actions);
        ActionButton::new(HuntAction::StopHunt)
            .label(tr!("hunt-strip-stop"))
            .face(tr!("hunt-strip-stop-short"))
            .width(56.0)
            .show(ui, actions);
        ui.add(egui::Label::new(RichText::new(tally(hunt)).size(text::FIGURE_SIZE)).truncate());
    });
}

fn tally(hunt: &Hunt) -> String {
    let name = hunt.rule.name().map(|name| gallery_rule(&hunt.rule).map_or(name, |known| known.title()));
    let rule = name.map_or_else(|| text::cut_short(&hunt.rule.to_string(), 24), String::from);
    let (soups, kinds) = hunt.report.as_ref().map_or((0, 0), |report| (report.soups(), report.finds().len() as u64));
    tr!("hunt-tally", kinds, soups, rule)
}
