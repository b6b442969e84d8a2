//! Each scene has a board of its own. The one in front is in the resources; the others wait here, untouched.

use std::{collections::HashMap, mem::replace};

use bevy::prelude::*;

use super::prelude::*;
use crate::editing::{EditConstraints, ParkedBoard, Tools};
use crate::files::FileParams;

#[derive(Resource, Default)]
pub(super) struct SceneBoards {
    /// The scene in front. It changes ahead of the `Scene` state, which changes only between schedules.
    in_front: Scene,
    parked: HashMap<Scene, SceneBoard>,
}

impl SceneBoards {
    pub fn starting_in(in_front: Scene) -> Self {
        Self { in_front, ..default() }
    }

    pub fn in_front(&self) -> Scene {
        self.in_front
    }
}

struct SceneBoard {
    board: ParkedBoard,
    tools: Tools,
    constraints: EditConstraints,
}

impl Default for SceneBoard {
    fn default() -> Self {
        let board = ParkedBoard::new(Grid::new(Size::clamped(20, 15), Edges::Finite));
        Self { board, tools: default(), constraints: EditConstraints::magnified() }
    }
}

/// Switches scenes.
pub(super) fn go_to(
    In(scene): In<Scene>,
    mut editor: Editor,
    (mut boards, mut files): (ResMut<SceneBoards>, FileParams),
    mut next: ResMut<NextState<Scene>>,
) -> Result<(), Busy> {
    if scene == boards.in_front {
        return Ok(());
    }
    if boards.in_front == Scene::Play {
        files.save_board(&mut editor)?;
    }
    editor.board.fetch()?;
    let coming = boards.parked.remove(&scene).unwrap_or_default();
    let parked = SceneBoard {
        board: editor.swap(coming.board),
        tools: replace(&mut editor.tools, coming.tools),
        constraints: replace(&mut editor.constraints, coming.constraints),
    };
    let left = replace(&mut boards.in_front, scene);
    boards.parked.insert(left, parked);
    editor.then(SceneAction::Enter);
    next.set(scene);
    Ok(())
}
