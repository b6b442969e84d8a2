//! Challenges: guided lessons, graded by what the answer does.

mod attempt;
mod lesson;
mod list;
mod screen;

use std::{path::Path, sync::Arc};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use vivarium_core::learn::{Pack, Packs, Progress};

use super::{Scene, ShowScene, link::Link};
use crate::{Stage, action::Action, editing::Editor, platform, saved::Saved, simulation::Board};
use attempt::Attempt;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Course>();
    app.add_systems(Update, forget_attempt_on_reset);
    app.add_systems(Update, end_watching.in_set(Stage::Draw).run_if(in_state(Scene::Challenges)));
    app.add_systems(EguiPrimaryContextPass, screen::show_scene.in_set(ShowScene).run_if(in_state(Scene::Challenges)));
}

#[derive(Resource, Default)]
pub(super) struct Course {
    /// The built-in pack, then those that have been opened. Empty before the first visit.
    packs: Vec<Arc<Pack>>,
    attempt: Option<Attempt>,
    /// Counts the challenges opened, so that the panel knows a new one.
    serial: u64,
}

/// The next pupil starts from their own first challenge, not from the last pupil's.
fn forget_attempt_on_reset(mut actions: MessageReader<Action>, mut course: ResMut<Course>) {
    if actions.read().any(|action| matches!(action, Action::ResetProgress | Action::RestoreProgress)) {
        course.attempt = None;
    }
}

fn end_watching(board: Res<Board>, mut course: ResMut<Course>) {
    if let Some(attempt) = course.attempt.as_mut().filter(|_| !board.is_running()) {
        attempt.is_watching = false;
    }
}

pub(super) fn act(
    In(action): In<Action>,
    mut editor: Editor,
    mut course: ResMut<Course>,
    mut progress: ResMut<Saved<Progress>>,
    mut stored: ResMut<Saved<Packs>>,
) -> Option<()> {
    // With the board in hand, nothing below has to wait.
    editor.board.timeline()?;
    match action {
        Action::Enter if course.attempt.is_none() => {
            course.load_packs(&stored, &mut editor);
            course.open_first_unsolved(0, &progress, &mut editor)?;
        }
        Action::OpenChallenge { pack, index } => course.open(pack, index, &mut editor)?,
        Action::FindChallenge { pack, id } => course.find(&pack, &id, &mut editor)?,
        Action::Next => {
            if let Some(attempt) = &course.attempt {
                let pack = course.packs.iter().position(|pack| Arc::ptr_eq(pack, &attempt.pack)).unwrap_or(0);
                match attempt.following() {
                    Some(index) => course.open(pack, index, &mut editor)?,
                    None => course.open_first_unsolved(pack, &progress, &mut editor)?,
                }
            }
        }
        Action::OpenPack(path) => match read_pack(&path) {
            Ok(pack) => {
                stored.change(|stored| stored.packs.insert(pack.id.clone(), pack.text.clone()));
                course.packs.retain(|old| old.id != pack.id);
                course.packs.push(Arc::new(pack));
                let newest = course.packs.len() - 1;
                course.open_first_unsolved(newest, &progress, &mut editor)?;
            }
            Err(cause) => editor.notice.warn(format!("Could not open {}: {cause}", platform::file_name(&path))),
        },
        Action::ForgetPack(index) if (1..course.packs.len()).contains(&index) => {
            let pack = course.packs.remove(index);
            stored.change(|stored| stored.packs.remove(&pack.id));
            course.open_first_unsolved(0, &progress, &mut editor)?;
        }
        _ => match &mut course.attempt {
            Some(attempt) => attempt.act(&action, &mut editor, &mut progress)?,
            None => editor.apply(&action)?,
        },
    }
    Some(())
}

impl Course {
    pub fn link(&self) -> Option<Link> {
        let attempt = self.attempt.as_ref()?;
        Some(Link::Challenge { pack: attempt.pack.id.clone(), id: attempt.challenge().id.clone() })
    }

    fn find(&mut self, pack_id: &str, id: &str, editor: &mut Editor) -> Option<()> {
        let Some(pack) = self.packs.iter().position(|pack| pack.id == pack_id) else {
            editor.notice.warn(format!("The link is to the pack \"{pack_id}\". Open that pack's file first."));
            return Some(());
        };
        let found = self.packs[pack].challenges().position(|(_, challenge)| challenge.id == id);
        match found {
            Some(index) => self.open(pack, index, editor)?,
            None => editor.notice.warn(format!("Could not follow the link: there is no challenge called \"{id}\".")),
        }
        Some(())
    }

    fn load_packs(&mut self, stored: &Packs, editor: &mut Editor) {
        self.packs = vec![Pack::built_in().clone()];
        for (id, text) in &stored.packs {
            match Pack::read(text.as_bytes()) {
                Ok(pack) => self.packs.push(Arc::new(pack)),
                Err(error) => editor.notice.alert(format!("The saved pack \"{id}\" could not be opened: {error}")),
            }
        }
    }

    fn open_first_unsolved(&mut self, pack: usize, progress: &Progress, editor: &mut Editor) -> Option<()> {
        let is_unsolved = |(_, challenge)| progress.solution(&self.packs[pack], challenge).is_none();
        let index = self.packs[pack].challenges().position(is_unsolved).unwrap_or(0);
        self.open(pack, index, editor)
    }

    fn open(&mut self, pack: usize, index: usize, editor: &mut Editor) -> Option<()> {
        if let Some(mut attempt) = self.packs.get(pack).and_then(|pack| Attempt::new(pack, index)) {
            attempt.begin(editor)?;
            (self.attempt, self.serial) = (Some(attempt), self.serial + 1);
        }
        Some(())
    }
}

/// Only a pack whose every challenge can be solved.
fn read_pack(path: &Path) -> Result<Pack, Box<dyn std::error::Error>> {
    let pack = Pack::read(&platform::read_file(path)?)?;
    if pack.id == Pack::built_in().id {
        return Err(format!("the id \"{}\" belongs to the built-in pack, so give this one another", pack.id).into());
    }
    pack.challenges().try_for_each(|(_, challenge)| challenge.verify())?;
    Ok(pack)
}
