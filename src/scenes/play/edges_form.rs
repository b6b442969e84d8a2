//! The buttons that choose the board's edges, and the other shapes that it can have.

use vivarium_core::{Join, text::capitalised};
use vivarium_session::runner::Status;

use crate::scenes::{parts::status::edges_name, prelude::*};

pub(super) fn show(ui: &mut Ui, status: Status, actions: &mut Vec<Action>) {
    section(ui, tr!("play-edges"));
    let button = |topology: Topology, label: &str| {
        ActionButton::new(BoardAction::SetTopology(topology))
            .label(label)
            .selected(topology.kind() == status.topology.kind())
    };
    let usual = [Some(Edges::Wrapped), Some(Edges::Finite), None];
    let usual = usual.map(|edges| button(edges.map(|edges| (status.size, edges)).into(), edges_name(edges)));
    widgets::button_row(ui, usual, actions);
    ui.horizontal(|ui| {
        let more = ActionButton::local(tr!("play-other-shapes")).with_caret(tr!("play-other-shapes-short"));
        widgets::menu(&more.selected(!status.topology.is_simple()).show_local(ui), |ui| {
            let items = other_shapes(status.size).map(|topology| button(topology, &capitalised(topology.kind())));
            widgets::menu_items(ui, items, actions);
        });
        ui.add(egui::Label::new(text::quiet(meaning_of(status.topology))).wrap());
    });
}

fn other_shapes(size: Size) -> impl Iterator<Item = Topology> {
    let (width, height) = (size.width(), size.height());
    let notations = [
        format!("K{width}*,{height}"),
        format!("C{width},{height}"),
        format!("S{}", width.max(height)),
        format!("T{width}+{},{height}", width.div_ceil(4)),
        format!("T0,{height}"),
        format!("P0,{height}"),
    ];
    notations.into_iter().filter_map(|notation| notation.parse().ok())
}

fn meaning_of(topology: Topology) -> &'static str {
    match (topology.join(), topology.is_bounded()) {
        _ if topology == Topology::PLANE => tr!("play-edges-plane"),
        (Join::Finite, true) => tr!("play-edges-finite"),
        (Join::Finite, false) => tr!("play-edges-strip"),
        (Join::Wrapped, true) => tr!("play-edges-wrapped"),
        (Join::Wrapped, false) => tr!("play-edges-tube"),
        _ => tr!("play-edges-joined"),
    }
}
