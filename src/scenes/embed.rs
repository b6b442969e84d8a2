//! The scene that an embed link opens: one pattern and its transport, for a frame in somebody else's page.
//!
//! Only Play saves its board, and no Action here changes a record, so nothing is stored.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Frame, Layout, Margin, Panel};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use vivarium_core::formats::share;
use vivarium_session::jobs::{Contents, OpenFile, Opened};

use super::parts::{UiState, board_view, status, transport, whole_window};
use super::{ShowScene, boards::SceneBoards, prelude::*};
use crate::editing::BoardMetadata;
use crate::{platform, simulation::Board};

/// A narrower frame has no room for the speed's buttons, and then none for the generation.
const WIDTH_FOR_SPEED: f32 = 470.0;
const WIDTH_FOR_GENERATION: f32 = 350.0;

/// Makes the game show the pattern of this code, and nothing else.
pub(crate) fn start(app: &mut App, code: String) {
    app.insert_state(Scene::Embed).insert_resource(SceneBoards::starting_in(Scene::Embed));
    app.insert_resource(Board::new(Grid::new(Size::clamped(20, 15), Edges::Finite)));
    app.add_systems(Startup, read_pattern.with_input(code));
    app.add_systems(EguiPrimaryContextPass, show_scene.in_set(ShowScene));
}

fn read_pattern(InMut(code): InMut<String>, mut editor: Editor) {
    editor.tools.tool = Tool::Pan;
    let Some(file) = share::decode(code) else { return editor.notice.warn(tr!("scene-link-damaged").into()) };
    let job = OpenFile {
        file: file.as_slice().into(),
        member: None,
        rules: default(),
        reading: default(),
        place: None,
        edges: default(),
        size: editor.board.status().size,
        longest_side: platform::LONGEST_SIDE,
    };
    editor.start_job(tr!("files-opening-board"), Ok(job), open_pattern);
}

fn open_pattern(In(opened): In<Result<Opened, SessionError>>, mut editor: Editor) {
    match opened {
        Ok(Opened { contents: Contents::Board(project), notes, live, warnings, .. }) => {
            let metadata = BoardMetadata { notes: notes.into(), ..default() };
            if editor.open((*project).into(), metadata, live).is_ok() && !editor.settings.reduced_motion {
                editor.board.run();
            }
            warnings.into_iter().take(1).for_each(|warning| editor.notice.warn(warning));
        }
        // A pattern becomes a stamp only when that is asked for.
        Ok(_) => {}
        Err(error) => editor.notice.warn(tr!("scene-link-refused", cause = error.to_string())),
    }
}

pub(super) fn act_on_board(In(action): In<BoardAction>, mut editor: Editor) -> Result<(), Busy> {
    editor.apply(&action)
}

fn show_scene(mut contexts: EguiContexts, shown: UiState, mut writer: MessageWriter<Action>) -> Result {
    let (ctx, mut actions) = (contexts.ctx_mut()?, Vec::new());
    let mut ui = whole_window(ctx);
    let frame = Frame::new().fill(shown.palette().panel).inner_margin(Margin::symmetric(6, 5));
    Panel::bottom("transport").resizable(false).frame(frame).show(&mut ui, |ui| {
        ui.horizontal(|ui| show_transport(ui, &shown, &mut actions));
    });
    board_view::show(&mut ui, &shown, &mut actions, |_| {});
    writer.write_batch(actions);
    Ok(())
}

fn show_transport(ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
    let (status, width) = (shown.board.status(), ui.available_width());
    let (label, icon) = transport::run_or_pause(shown);
    ui.spacing_mut().item_spacing.x = 4.0;
    let mut buttons = vec![
        ActionButton::new(BoardAction::RecallInitial).icon(icons::ARROW_COUNTER_CLOCKWISE).enabled(status.can_recall),
        ActionButton::new(BoardAction::StepBack).icon(icons::CARET_LEFT).enabled(transport::can_go_back(shown)),
        ActionButton::new(BoardAction::RunOrPause).label(label).width(92.0).primary(icon, shown.palette()),
        ActionButton::new(BoardAction::Step).icon(icons::CARET_RIGHT),
        ActionButton::new(ViewAction::Fit).icon(icons::CORNERS_OUT),
    ];
    if width >= WIDTH_FOR_SPEED {
        buttons.push(ActionButton::new(BoardAction::Slower).icon(icons::MINUS));
        buttons.push(ActionButton::new(BoardAction::Faster).icon(icons::PLUS));
    }
    for button in buttons {
        button.show(ui, actions);
    }
    if width >= WIDTH_FOR_GENERATION {
        let [(name, generation), _] = status::counts(shown);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(egui::Label::new(text::named(ui, name, &generation)).truncate());
        });
    }
}
