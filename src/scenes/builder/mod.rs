//! Create Your World: a small grid to design on, and the designs that have been kept.

mod designs_tab;
mod panel;

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;
use vivarium_analysis::NamedWorld;
use vivarium_session::records::{Design, Designs};

use super::parts::{Control, MakingBars, PanelHead, PanelSize, Screen, centre_row, status, transport};
use super::{ShowScene, prelude::*};
use crate::{editing::EditConstraints, platform, saved};

pub(super) use panel::{SIMPLE_STAMPS, stamps};

pub(super) fn plugin(app: &mut App) {
    saved::register::<Designs>(app);
    app.init_resource::<KeptWorlds>().init_resource::<Drawing>();
    app.add_systems(Update, list_kept_worlds.run_if(resource_changed::<Saved<Designs>>));
    app.add_systems(EguiPrimaryContextPass, show_scene.in_set(ShowScene).run_if(in_state(Scene::Builder)));
}

/// The kept designs as named worlds, newest first.
#[derive(Resource, Default, Deref)]
pub(super) struct KeptWorlds(Vec<Arc<NamedWorld>>);

fn list_kept_worlds(saved: Res<Saved<Designs>>, mut kept: ResMut<KeptWorlds>) {
    kept.0 = saved.designs.iter().rev().map(|design| Arc::new(design.as_world())).collect();
}

/// The start of the grid as it was last saved, or `None` before the first visit.
#[derive(Resource, Default)]
pub(super) struct Drawing(Option<Grid>);

#[derive(SystemParam)]
pub(super) struct Builder<'w> {
    editor: Editor<'w>,
    saved: ResMut<'w, Saved<Designs>>,
    drawing: ResMut<'w, Drawing>,
}

pub(super) fn enter(Builder { mut editor, saved, mut drawing }: Builder) -> Result<(), Busy> {
    if drawing.0.is_none() {
        if let Some(stored) = &saved.drawing {
            editor.set_up(stored.grid.clone(), Automaton::LIFE, EditConstraints::magnified())?;
        }
        drawing.0 = Some(editor.board.cells()?.start().grid().clone());
    }
    Ok(())
}

pub(super) fn act_on_board(In(action): In<BoardAction>, mut builder: Builder) -> Result<(), Busy> {
    if let BoardAction::LoadRandomWorld { .. } = action {
        builder.editor.then_in(Scene::Play, action);
    } else {
        builder.editor.apply(&action)?;
        builder.save_drawing(builder.editor.history.metadata.after(&action).is_some());
    }
    Ok(())
}

pub(super) fn act(In(action): In<BuilderAction>, mut builder: Builder) -> Result<(), Busy> {
    let Builder { editor, saved, .. } = &mut builder;
    let now = platform::milliseconds_since_1970();
    match action {
        BuilderAction::LoadThisWorld => {
            editor.board.pause();
            let design = Stamp::of_grid(editor.board.cells()?.now().grid());
            editor.then_in(Scene::Play, BoardAction::PlaceDesign(design));
        }
        BuilderAction::KeepDesign { name, as_shown } => {
            let news = match editor.board.settle()?.generation {
                0 => tr!("builder-kept", name),
                generation if as_shown => tr!("builder-kept-as-shown", name, generation = text::figure(generation)),
                _ => tr!("builder-kept-as-drawn", name),
            };
            let cells = editor.board.cells()?;
            let design = Design { name, grid: if as_shown { cells.now() } else { cells.start() }.grid().clone() };
            editor.notice.inform(news);
            saved.change(move |designs| designs.keep(design.clone(), now));
        }
        BuilderAction::EditDesign(name) => {
            saved.find(&name).map_or(Ok(()), |design| editor.put_cells(design.grid.clone()))?;
            builder.save_drawing(true);
        }
        BuilderAction::RenameDesign { from, to } => saved.change(move |designs| designs.rename(&from, &to)),
        BuilderAction::DeleteDesign(name) => saved.change(move |designs| designs.delete(&name, now)),
    }
    Ok(())
}

impl Builder<'_> {
    /// Saves the drawing. If it has been replaced as a whole, the old one goes to the bin.
    fn save_drawing(&mut self, is_replaced: bool) {
        let start = self.editor.board.peek().map(|cells| cells.start().grid());
        if let Some(after) = start.filter(|&start| self.drawing.0.as_ref().is_some_and(|it| it != start)).cloned() {
            let before = self.drawing.0.replace(after.clone());
            let now = platform::milliseconds_since_1970();
            self.saved.change_soon(move |designs| {
                before.iter().filter(|_| is_replaced).for_each(|before| designs.bin_drawing(before, now));
                designs.draw(before.as_ref(), after.clone());
            });
        }
    }
}

fn show_scene(
    mut screen: Screen,
    (kept, designs): (Res<KeptWorlds>, Res<Saved<Designs>>),
    mut panel: Local<panel::SidePanel>,
) -> Result {
    screen.lay_out(|layout, shown| {
        let (counts, can_load) = (status::counts(shown), shown.board.status().population > 0);
        let side_panel = |ui: &mut Ui, head: PanelHead, actions: &mut Vec<Action>| {
            panel.show(ui, head, shown, (&kept, designs.bin.iter().next()), actions)
        };
        if layout.shape.is_phone() {
            let load = Control::filled(BuilderAction::LoadThisWorld, icons::ARROW_RIGHT, tr!("builder-load"));
            let main = Some(load.label(tr!("builder-load")).enabled(can_load));
            let bars = MakingBars { can_step: true, clear: transport::clear_control(), main };
            layout.phone_bars(shown, bars, |ui| status::show_line(ui, shown, &counts), side_panel);
        } else {
            layout.bottom_bar(|ui, actions| {
                buttons(ui, shown, can_load, actions);
                status::show_rows(ui, shown, &[&[&counts]]);
            });
            layout.tools(shown);
            layout.panel(PanelSize::Small, side_panel);
        }
        layout.rule_card(shown, shown.board.rule(), false, false);
        layout.board(shown, |_| {});
    })
}

fn buttons(ui: &mut Ui, shown: &UiState, can_load: bool, actions: &mut Vec<Action>) {
    ui.horizontal(|ui| {
        centre_row(ui, 512.0);
        transport::stepping(ui, shown, [72.0; 2], actions);
        ui.add_space(14.0);
        ActionButton::new(BoardAction::ClearWorld).width(108.0).show(ui, actions);
        let load =
            ActionButton::new(BuilderAction::LoadThisWorld).label(tr!("builder-load")).primary("", shown.palette());
        let load = load.width(150.0).enabled(can_load).show(ui, actions);
        load.on_hover_text(tr!("builder-load-tip")).on_disabled_hover_text(tr!("builder-load-empty-tip"));
    });
}
