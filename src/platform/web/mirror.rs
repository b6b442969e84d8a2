//! Copies the widgets' names and places into the page, where a screen reader can find them.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Node, NodeId, Role, Toggled, TreeUpdate};
use bevy_egui::{EguiContext, EguiOutput};
use serde::Serialize;

use super::page;
use crate::model::COPYING_CLASS;

#[derive(Serialize)]
struct Widget<'a> {
    /// The id as text, since JavaScript's numbers cannot hold 64 bits.
    id: String,
    role: &'static str,
    name: &'a str,
    value: Option<String>,
    /// Left, top, width and height, in CSS pixels.
    place: [i32; 4],
    disabled: bool,
    chosen: Option<bool>,
    focused: bool,
    copies: bool,
}

pub(super) fn mirror_widgets(egui: Single<(&mut EguiContext, &EguiOutput)>, mut last: Local<String>) -> Result {
    let (mut context, output) = egui.into_inner();
    if let Some(update) = &output.platform_output.accesskit_update {
        let json = serde_json::to_string(&widgets_of(update, context.get_mut().zoom_factor().into()))?;
        if json != *last {
            page::mirror_widgets(&json);
            *last = json;
        }
    }
    Ok(())
}

/// Returns the widgets that have a name, in reading order. `zoom` is the CSS pixels in one of egui's points.
fn widgets_of(update: &TreeUpdate, zoom: f64) -> Vec<Widget<'_>> {
    let nodes: HashMap<NodeId, &Node> = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut unvisited = Vec::from_iter(update.tree.as_ref().map(|tree| tree.root));
    let mut widgets = Vec::new();
    while let Some((id, node)) = unvisited.pop().and_then(|id| Some((id, *nodes.get(&id)?))) {
        unvisited.extend(node.children().iter().rev());
        let labelled = node.labelled_by().first().and_then(|label| nodes.get(label)?.value());
        let (name, value) = match node.role() {
            Role::Label | Role::Status => (node.value().or(node.label()), None),
            _ => (labelled.or(node.label()), node.value().map(Into::into)),
        };
        let Some(name) = name.filter(|_| node.role() != Role::TextRun) else { continue };
        let rect = node.bounds().unwrap_or_default();
        widgets.push(Widget {
            id: id.0.to_string(),
            role: aria_role(node.role()),
            name,
            value: value.or(node.numeric_value().map(|number| number.to_string())),
            place: [rect.x0, rect.y0, rect.width(), rect.height()].map(|points| (points * zoom).round() as i32),
            disabled: node.is_disabled(),
            chosen: node.toggled().map(|toggled| toggled == Toggled::True),
            focused: id == update.focus,
            copies: node.class_name() == Some(COPYING_CLASS),
        });
    }
    widgets
}

fn aria_role(role: Role) -> &'static str {
    match role {
        Role::Button | Role::Link => "button",
        Role::RadioButton => "radio",
        Role::CheckBox => "checkbox",
        Role::Slider => "slider",
        Role::SpinButton => "spinbutton",
        Role::TextInput => "textbox",
        Role::Status => "status",
        Role::Label => "paragraph",
        Role::Canvas => "group",
        _ => "img",
    }
}
