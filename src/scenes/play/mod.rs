//! The Play scene: the board, with bars and a panel round it.

mod aim;
mod board_tab;
mod cards;
mod edges_form;
mod files;
mod finds;
mod hunt;
mod labels;
mod notes_form;
mod overlays;
mod panel;
mod period_map;
mod rules;
mod seams;
mod selection_bar;
mod stamp_bar;
mod study;
mod tab_strip;
mod time_form;
mod view_tab;
mod why;
mod worlds_tab;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use vivarium_session::records::RuleFiles;

use super::parts::{MakingBars, PanelHead, PanelSize, Screen, state_palette, status, transport};
use super::{ShowScene, builder::KeptWorlds, prelude::*};
use crate::files::{FileParams, Tabs, rule_sources};
use crate::{
    platform::Storage,
    study::{Hunt, Study},
};
use panel::SidePanel;

pub(super) use hunt::act_on_hunt;
pub(super) use rules::act_on_rules;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SidePanel>().init_resource::<rules::RulesDialog>().init_resource::<hunt::HuntDialog>();
    app.add_systems(Update, aim::note_pointed_cell.in_set(Stage::Draw).run_if(in_state(Scene::Play)));
    let dialogs = (rules::show_rules.run_if(in_state(Overlay::Rules)), hunt::show_hunt.run_if(in_state(Overlay::Hunt)));
    let systems = (show_scene, dialogs.chain(), files::show_files).chain();
    app.add_systems(EguiPrimaryContextPass, systems.in_set(ShowScene).run_if(in_state(Scene::Play)));
}

pub(super) fn act_on_board(In(action): In<BoardAction>, mut editor: Editor, mut files: FileParams) -> Result<(), Busy> {
    if editor.history.metadata.after(&action).is_some() {
        files.save_work(&mut editor)?;
    }
    editor.apply(&action)
}

pub(super) fn act_on_files(
    In(action): In<FileAction>,
    mut editor: Editor,
    mut files: FileParams,
    study: Res<Study>,
) -> Result<(), Busy> {
    files.act(action, study.last_graphed(editor.board.status()), &mut editor)
}

pub(super) fn act_on_tabs(In(action): In<TabAction>, mut editor: Editor, mut files: FileParams) -> Result<(), Busy> {
    files.act_on_tabs(action, &mut editor)
}

pub(super) fn act_on_study(
    In(action): In<StudyAction>,
    mut editor: Editor,
    mut study: ResMut<Study>,
    mut panel: ResMut<SidePanel>,
) {
    if matches!(action, StudyAction::Identify | StudyAction::TakeCensus) {
        panel.turn_to_study();
    }
    study.act(&action, &mut editor);
}

fn show_scene(
    mut screen: Screen,
    (kept, study, hunt): (Res<KeptWorlds>, Res<Study>, Res<Hunt>),
    (tabs, rule_files, storage): (Res<Tabs>, Res<Saved<RuleFiles>>, Res<Storage>),
    (mut panel, mut labels): (ResMut<SidePanel>, Local<labels::Labels>),
) -> Result {
    let find_rule = |text: &str| rule_sources(None, &[], &rule_files, &storage).finder().find(text);
    screen.lay_out(|layout, shown| {
        let is_cramped = layout.is_panel_in_front();
        let mut is_studying = false;
        let percent = panel.board.percent;
        let side_panel = |ui: &mut Ui, head: PanelHead, actions: &mut Vec<Action>| {
            panel.show(ui, head, shown, (&kept, &study, &find_rule), actions);
            is_studying = panel.is_at_study();
        };
        if layout.shape.is_phone() {
            let bars = MakingBars { can_step: true, clear: transport::clear_control(), main: None };
            layout.phone_bars(shown, bars, |ui| status::show(ui, shown, is_cramped), side_panel);
        } else {
            layout.bottom_bar(|ui, actions| {
                transport::show(ui, shown, actions);
                status::show(ui, shown, false);
            });
            layout.tools(shown);
            layout.panel(PanelSize::Large, side_panel);
        }
        layout.rule_card(shown, shown.board.rule(), false, false);
        if tabs.count() > 1 {
            layout.strip("tabs", true, |ui, actions| tab_strip::show(ui, shown, &tabs, actions));
        }
        if let Some(rerun) = &**shown.tweak {
            layout.strip("tweak", false, |ui, actions| time_form::tweak_bar(ui, shown, rerun, actions));
        }
        if hunt.is_running() {
            layout.strip("hunt", false, |ui, actions| hunt::strip(ui, &hunt, actions));
        }
        if shown.board.rule().states() > 2 {
            layout.strip("states", false, |ui, actions| state_palette::show(ui, shown, actions));
        }
        layout.board(shown, |marks| {
            overlays::paint(marks, shown, &study);
            labels.paint(marks, shown);
        });
        let ctx = layout.ctx().clone();
        cards::show(&ctx, shown, &study);
        if !is_cramped {
            selection_bar::show(&ctx, shown, &study, percent, layout.actions());
            stamp_bar::show(&ctx, shown, &study, layout.actions());
        }
        labels.ask_for_text(&ctx, shown, layout.actions());
        layout.actions().extend((is_studying != study.is_shown).then_some(StudyAction::ShowStudy(is_studying).into()));
    })
}
