//! Takes each Action to the part of the game that owns it.

use std::path::Path;

use bevy::{prelude::*, window::RequestRedraw};
use vivarium_session::{jobs::SelectionEdit, storage::backup};

use super::boards::{self, SceneBoards};
use super::{address, builder, challenges, class, editor, embed, parts::PanelState, play, prelude::*, quiz};
use crate::editing::{self, ActionQueue, BoardJob, History, Tools};
use crate::files::{self, Closing, FileParams};
use crate::input::{self, Rebinding};
use crate::{profiles, settings, simulation::Board};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SceneBoards>()
        .add_systems(PreUpdate, (close_overlay, apply_actions).chain().in_set(Stage::Act));
}

/// Closes a dialog when the player has chosen a board, or something else is to be shown.
fn close_overlay(
    mut actions: MessageReader<Action>,
    overlay: Res<State<Overlay>>,
    mut next: ResMut<NextState<Overlay>>,
) {
    use FileAction::{Browse, OpenFile, OpenText};
    let takes_over = |action: &&Action| {
        action.leads_to_board()
            || matches!(
                action,
                Action::Board(BoardAction::SetRule(_)) | Action::File(OpenFile(_) | OpenText(_) | Browse(..))
            )
    };
    if actions.read().filter(takes_over).count() > 0 && !matches!(overlay.get(), Overlay::None | Overlay::Help) {
        next.set(Overlay::None);
    }
}

/// Queues the Actions that wait their turn, and returns the rest.
fn take_actions(
    mut actions: MessageReader<Action>,
    mut queue: ResMut<ActionQueue>,
    boards: Res<SceneBoards>,
) -> Vec<Action> {
    let allowed = actions.read().filter(|action| boards.in_front() != Scene::Embed || action.suits_embed());
    let (waiting, at_once): (Vec<_>, _) = allowed.cloned().partition(Action::waits_its_turn);
    queue.extend(waiting);
    at_once
}

/// Applies the Actions in order. One that finds the board busy keeps waiting, and so do all behind it.
fn apply_actions(world: &mut World) -> Result {
    let at_once = world.run_system_cached(take_actions)?;
    let has_work = !world.resource::<ActionQueue>().is_empty();
    for action in at_once {
        apply(action, world)?.ok();
    }
    while editing::finish_job(world)?
        && let Some(action) = world.resource_mut::<ActionQueue>().pop_front()
    {
        if let Some(meaning) = meaning_of(&action, world) {
            meaning.into_iter().rev().for_each(|action| world.resource_mut::<ActionQueue>().push_front(action));
        } else if apply(action.clone(), world)?.is_err() {
            world.resource_mut::<ActionQueue>().push_front(action);
            break;
        }
    }
    if has_work || world.resource::<BoardJob>().is_busy() {
        world.write_message(RequestRedraw);
    }
    Ok(())
}

/// Applies one Action. One for a scene that is not in front is dropped, as it was sent while the player was leaving.
fn apply(action: Action, world: &mut World) -> Result<Result<(), Busy>> {
    fn run<A: 'static, Out: 'static, Marker>(
        world: &mut World,
        system: impl IntoSystem<In<A>, Out, Marker> + 'static,
        action: A,
    ) -> Result<Out> {
        Ok(world.run_system_cached_with(system, action).map_err(|error| error.to_string())?)
    }
    use Scene::*;
    Ok(match (action, world.resource::<SceneBoards>().in_front()) {
        (Action::View(action), _) => Ok(run(world, editing::move_view, action)?),
        (Action::Window(action), _) => Ok(run(world, open_or_close, action)?),
        (Action::Settings(action), _) => Ok(run(world, settings::change_settings, action)?),
        (Action::Rebind(action), _) => Ok(run(world, input::rebind, action)?),
        (Action::System(action), _) => Ok(run(world, files::use_system, action)?),
        (Action::Class(action), _) => Ok(run(world, class::act, action)?),
        (Action::Profile(action), _) => Ok(run(world, profiles::act, action)?),
        (Action::Storage(action), scene) if action.is_about_boards() && scene != Play => Ok(()),
        (Action::Storage(action), _) => run(world, files::manage_storage, action)?,

        (Action::Scene(SceneAction::GoTo(scene)), _) => run(world, boards::go_to, scene)?,
        (Action::Scene(SceneAction::OpenLink(link)), _) => Ok(run(world, address::follow, link)?),
        (Action::Scene(SceneAction::Enter), Play | Embed) => Ok(()),
        (Action::Scene(SceneAction::Enter), Builder) => world.run_system_cached(builder::enter)?,
        (Action::Scene(SceneAction::Enter), Editor) => Ok(world.run_system_cached(editor::enter)?),
        (Action::Scene(SceneAction::Enter), Quiz) => world.run_system_cached(quiz::enter)?,
        (Action::Scene(SceneAction::Enter), Challenges) => world.run_system_cached(challenges::enter)?,
        // These are always translated into other Actions first.
        (Action::Scene(SceneAction::Confirm | SceneAction::Back), _) => Ok(()),

        (Action::Board(action), Play) => run(world, play::act_on_board, action)?,
        (Action::Board(action), Embed) => run(world, embed::act_on_board, action)?,
        (Action::Board(action), Builder) => run(world, builder::act_on_board, action)?,
        (Action::Board(action), Editor) => run(world, editor::act_on_board, action)?,
        (Action::Draft(action), Editor) => Ok(run(world, editor::act, action)?),
        (Action::Board(action), Quiz) => run(world, quiz::act_on_board, action)?,
        (Action::Board(action), Challenges) => run(world, challenges::act_on_board, action)?,
        (Action::File(action), Play) => run(world, play::act_on_files, action)?,
        (Action::Tab(action), Play) => run(world, play::act_on_tabs, action)?,
        (Action::Rule(action), Play) => Ok(run(world, play::act_on_rules, action)?),
        (Action::Study(action), Play) => Ok(run(world, play::act_on_study, action)?),
        (Action::Hunt(action), Play) => run(world, play::act_on_hunt, action)?,
        (Action::Builder(action), Builder) => run(world, builder::act, action)?,
        (Action::Lesson(action), Quiz) => run(world, quiz::act_in_lesson, action)?,
        (Action::Quiz(action), Quiz) => run(world, quiz::act, action)?,
        (Action::Lesson(action), Challenges) => run(world, challenges::act_in_lesson, action)?,
        (Action::Challenge(action), Challenges) => run(world, challenges::act, action)?,
        (Action::File(_) | Action::Tab(_) | Action::Rule(_) | Action::Study(_) | Action::Builder(_), _) => Ok(()),
        (Action::Hunt(_) | Action::Lesson(_) | Action::Quiz(_) | Action::Challenge(_) | Action::Draft(_), _) => Ok(()),
    })
}

fn open_or_close(
    In(action): In<WindowAction>,
    (mut editor, mut files, mut panel): (Editor, FileParams, ResMut<PanelState>),
    (overlay, mut next, mut rebinding): (Res<State<Overlay>>, ResMut<NextState<Overlay>>, ResMut<Rebinding>),
) {
    match action {
        WindowAction::Cancel => {
            editor.cancel();
            files.cancel();
        }
        WindowAction::TogglePanel => panel.toggle(),
        WindowAction::ToggleRuleCard => editor.then(SettingsAction::KeepRuleCard(panel.toggle_card())),
        WindowAction::ToggleHelp => {
            let coming = if let NextState::Pending(overlay) = *next { overlay } else { *overlay.get() };
            next.set(if coming == Overlay::Help { Overlay::None } else { Overlay::Help });
            *rebinding = Rebinding::default();
        }
        WindowAction::ShowCollection => next.set(Overlay::Collection),
        WindowAction::ShowProfiles => next.set(Overlay::Profiles),
        WindowAction::SearchCommands => next.set(Overlay::Commands),
        WindowAction::CloseOverlay => next.set(Overlay::None),
        WindowAction::DismissNotice => editor.notice.dismiss(),
        WindowAction::KeepPlaying => *files.closing = Closing::No,
        WindowAction::CloseAnyway => *files.closing = Closing::GivenUp,
    }
}

/// Returns the Actions that one stands for, where that depends on the moment.
fn meaning_of(action: &Action, world: &World) -> Option<Vec<Action>> {
    use {BoardAction::*, ChallengeAction::*, FileAction::*, SceneAction::*};
    let (tools, notice) = (world.resource::<Tools>(), world.resource::<Notice>());
    let scene = world.resource::<SceneBoards>().in_front();
    let has_selection = world.resource::<History>().metadata.selection.is_some();
    let is_selecting = has_selection && tools.tool == Tool::Select;
    let has_states = world.resource::<Board>().rule().states() > 2;
    Some(vec![match action {
        Action::Scene(Confirm) if tools.cursor_shown => ApplyTool.into(),
        Action::Scene(Confirm) if !scene.is_lesson() => RunOrPause.into(),
        Action::Scene(Confirm) => LessonAction::Proceed.into(),
        Action::Scene(Back) if notice.is_showing() => WindowAction::DismissNotice.into(),
        Action::Scene(Back) if tools.cursor_shown => HideCursor.into(),
        Action::Scene(Back) | Action::Board(HideCursor) if has_selection && !tools.cursor_shown => Deselect.into(),
        Action::Scene(Back) => GoTo(Scene::Play).into(),
        Action::Board(TurnStamp(turn)) if is_selecting => EditSelection(SelectionEdit::Turn(*turn)).into(),
        // A pad has no button to spare, and this one has no other use while drawing.
        Action::Board(TurnStamp(Turn::Clockwise))
            if tools.tool != Tool::Stamp && has_states && scene == Scene::Play =>
        {
            NextState(1).into()
        }
        Action::File(OpenFile(path)) if has_extension(path, backup::EXTENSION) => {
            StorageAction::RestoreBackup(path.clone()).into()
        }
        Action::File(OpenFile(path)) if has_extension(path, "ron") => {
            return Some(vec![GoTo(Scene::Challenges).into(), OpenPack(path.clone()).into()]);
        }
        Action::File(OpenText(text)) if let Some(adding) = class::add_pasted_results(text, world) => adding.into(),
        _ => {
            return scene_for(action).filter(|&needed| needed != scene).map(|it| vec![GoTo(it).into(), action.clone()]);
        }
    }])
}

/// Returns the scene that an Action belongs to, if it can be sent from any other.
fn scene_for(action: &Action) -> Option<Scene> {
    use {ChallengeAction::*, FileAction::*};
    match action {
        Action::File(OpenFile(_) | OpenText(_) | ShowFiles(_) | Browse(..)) => Some(Scene::Play),
        Action::Draft(DraftAction::OpenDraft(_)) => Some(Scene::Editor),
        Action::Quiz(QuizAction::StartSet(_)) => Some(Scene::Quiz),
        Action::Challenge(OpenDaily | PlayPack(_) | TryDraft { .. }) => Some(Scene::Challenges),
        _ => None,
    }
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}
