//! The tab for keeping, opening, renaming and deleting designs.

use bevy_egui::egui::{Sense, vec2};
use vivarium_analysis::NamedWorld;
use vivarium_session::records::{Deleted, Design};

use super::KeptWorlds;
use crate::scenes::prelude::*;

const BUTTON_WIDTH: f32 = 104.0;

#[derive(Default)]
pub(super) struct DesignsTab {
    name: Field,
    /// Whether to keep the generation on screen, rather than the drawing that led to it.
    as_shown: bool,
    /// The design being renamed, and its new name.
    renaming: Option<(String, Field)>,
}

impl DesignsTab {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shown: &UiState,
        kept: &KeptWorlds,
        discarded: Option<&Deleted<Design>>,
        actions: &mut Vec<Action>,
    ) {
        section(ui, tr!("builder-keep-title"));
        let is_taken = |name: &str| kept.iter().any(|world| world.name == name);
        let status = shown.board.status();
        self.as_shown &= status.generation > 0;
        // An empty drawing cannot be kept.
        let has_cells = status.population > 0
            || !self.as_shown && shown.board.peek().is_some_and(|history| history.start().grid().population() > 0);
        let label = if is_taken(self.name.text.trim()) { tr!("builder-replace") } else { tr!("builder-keep") };
        if let Some(name) = name_form(ui, &mut self.name, (tr!("builder-name"), ""), label, |_| has_cells) {
            actions.push(BuilderAction::KeepDesign { name, as_shown: self.as_shown }.into());
        }
        if status.generation > 0 {
            let half = widgets::share_of_row(ui, 2);
            ui.horizontal(|ui| {
                for (label, as_shown) in [(tr!("builder-as-drawn"), false), (tr!("builder-as-shown"), true)] {
                    let choice = ActionButton::local(label).selected(self.as_shown == as_shown).width(half);
                    if choice.show(ui, actions).clicked() {
                        self.as_shown = as_shown;
                    }
                }
            });
        }
        if !has_cells {
            ui.label(text::quiet(tr!("builder-empty")));
        }

        if let Some(Deleted { deleted_at, item }) = discarded {
            let bring_back = ui.add(egui::Button::new(tr!("builder-bring-back", name = item.name)).truncate());
            widgets::send_on_click(bring_back, StorageAction::BringBack(Binned::Design(*deleted_at)), actions);
            ActionButton::new(FileAction::ShowFiles(Page::Bin)).label(tr!("builder-open-bin")).show(ui, actions);
        }
        if !kept.is_empty() {
            section(ui, tr!("builder-designs"));
        }
        for world in kept.iter() {
            self.row(ui, world, shown, actions);
            if let Some((from, field)) = self.renaming.as_mut().filter(|(name, _)| *name == world.name) {
                let is_free = |name: &str| name == from || !is_taken(name);
                if let Some(to) = name_form(ui, field, (tr!("builder-new-name"), from), tr!("builder-rename"), is_free)
                {
                    actions.push(BuilderAction::RenameDesign { from: from.clone(), to }.into());
                    self.renaming = None;
                } else if !is_free(field.text.trim()) {
                    field.refuse(ui, tr!("builder-name-taken"));
                }
            }
        }
    }

    fn row(&mut self, ui: &mut Ui, world: &NamedWorld, shown: &UiState, actions: &mut Vec<Action>) {
        let name = &world.name;
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(40.0, control_height(ui)), Sense::hover());
            if ui.is_rect_visible(rect) {
                thumbnail::paint(&ui.painter_at(rect), rect, &world.stamp(), shown.palette());
            }
            let width = ui.available_width() - 2.0 * (control_height(ui) + ui.spacing().item_spacing.x);
            let open =
                ui.add_sized([width, control_height(ui)], egui::Button::new((name, egui::Atom::grow())).truncate());
            widgets::send_on_click(
                open.on_hover_text(tr!("builder-edit-tip")),
                BuilderAction::EditDesign(name.clone()),
                actions,
            );

            let rename = ActionButton::local(tr!("builder-rename-named", name)).icon(icons::PENCIL_SIMPLE);
            if rename.show(ui, actions).on_hover_text(tr!("builder-rename")).clicked() {
                let was_open = self.renaming.take().is_some_and(|(open, _)| open == *name);
                self.renaming = (!was_open).then(|| (name.clone(), Field::focused()));
            }
            let delete =
                ActionButton::new(BuilderAction::DeleteDesign(name.clone())).label(tr!("builder-delete-named", name));
            delete.icon(icons::TRASH).show(ui, actions).on_hover_text(tr!("builder-delete"));
        });
    }
}

/// Shows a field and its button. Returns the name once it is submitted, if it is not blank and is allowed.
fn name_form(
    ui: &mut Ui,
    field: &mut Field,
    (label, initial): (&'static str, &str),
    verb: &str,
    is_allowed: impl Fn(&str) -> bool,
) -> Option<String> {
    let is_ready = |field: &Field| field.has_text() && is_allowed(field.text.trim());
    field
        .words()
        .show_with_button(ui, (label, initial), (verb, BUTTON_WIDTH), is_ready)
        .then(|| field.text.trim().into())
}
