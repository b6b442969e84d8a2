//! The challenge editor. The stored draft is the truth, and the board shows one of its layers.

mod board_tab;
mod changes;
mod pack_tab;
mod screen;
mod task_tab;
mod words_tab;

use std::collections::HashMap;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;
use vivarium_learn::{ChallengeDraft, DraftLayer, Pack, PackDraft, Status};
use vivarium_session::records::{Drafts, Packs};

use super::{ShowScene, boards::SceneBoards, challenges::Course, prelude::*};
use crate::{editing::EditConstraints, language::CurrentLanguage, platform};

/// Checking a challenge runs its board, so a large pack is checked over several frames.
const CHECKS_A_FRAME: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let is_in_front = |boards: Res<SceneBoards>| boards.in_front() == Scene::Editor;
    app.init_resource::<Selection>().add_systems(Update, follow_draft.before(Stage::Dispatch).run_if(is_in_front));
    app.add_systems(EguiPrimaryContextPass, screen::show_scene.in_set(ShowScene).run_if(in_state(Scene::Editor)));
}

/// What this copy of the game is editing.
#[derive(Resource)]
pub(super) struct Selection {
    pack: String,
    challenge: String,
    layer: DraftLayer,
    laid: Option<Laid>,
    /// Each challenge as it was when it was last checked, and what was found, by its id.
    checked: HashMap<String, (ChallengeDraft, Status)>,
}

/// What the board was last known to show.
struct Laid {
    pack: String,
    draft: ChallengeDraft,
    layer: DraftLayer,
    /// The board's revision at that time.
    revision: u64,
}

impl Default for Selection {
    fn default() -> Self {
        let (pack, challenge, laid, checked) = default();
        Self { pack, challenge, layer: DraftLayer::Board, laid, checked }
    }
}

impl Selection {
    fn within<'a>(&self, drafts: &'a Drafts) -> Option<(&'a PackDraft, &'a ChallengeDraft)> {
        let pack = drafts.get(&self.pack)?;
        Some((pack, pack.challenge(&self.challenge)?))
    }

    fn status(&self, id: &str) -> Option<&Status> {
        self.checked.get(id).map(|(_, status)| status)
    }
}

#[derive(SystemParam)]
pub(super) struct Author<'w> {
    editor: Editor<'w>,
    selection: ResMut<'w, Selection>,
    drafts: ResMut<'w, Saved<Drafts>>,
}

impl Author<'_> {
    fn select(&mut self, pack: String, challenge: String) {
        let place = (pack.clone(), challenge.clone());
        self.drafts.change(move |drafts| drafts.open = Some(place.clone()));
        if self.selection.pack != pack {
            self.selection.checked.clear();
        }
        self.selection.pack = pack;
        self.selection.challenge = challenge;
        self.selection.layer = DraftLayer::Board;
    }

    fn add_pack(&mut self, pack: PackDraft) {
        let (id, now) = (pack.id.clone(), platform::milliseconds_since_1970());
        self.drafts.change(move |drafts| drafts.add(pack.clone(), now));
        self.select_pack(&id);
    }

    fn select_pack(&mut self, id: &str) {
        if let Some(first) = self.drafts.get(id).and_then(|pack| pack.challenges().next()) {
            self.select(id.into(), first.id.clone());
        }
    }

    /// Makes sure that something is being edited: what was before, or else the newest pack, or else a new one.
    fn settle_selection(&mut self) {
        if self.selection.within(&self.drafts).is_some() {
            return;
        }
        let stored = self.drafts.open.clone().filter(|_| self.selection.pack.is_empty());
        let stored = stored.filter(|(pack, id)| self.drafts.get(pack).is_some_and(|pack| pack.challenge(id).is_some()));
        let pack = self.drafts.get(&self.selection.pack).or(self.drafts.packs.last()).map(|pack| pack.id.clone());
        match (stored, pack) {
            (Some((pack, challenge)), _) => self.select(pack, challenge),
            (None, Some(pack)) => self.select_pack(&pack),
            (None, None) => self.add_pack(PackDraft::new(platform::entropy())),
        }
    }

    /// Changes the pack. `change` is also given the id of the challenge that is being edited.
    fn change(&mut self, change: impl Fn(&mut PackDraft, &str) + Send + Sync + 'static) {
        let (pack, challenge) = (self.selection.pack.clone(), self.selection.challenge.clone());
        self.drafts.change_soon(move |drafts| drafts.get_mut(&pack).into_iter().for_each(|it| change(it, &challenge)));
    }

    fn change_challenge(&mut self, change: impl Fn(&mut ChallengeDraft) + Send + Sync + 'static) {
        self.change(move |pack, id| pack.challenge_mut(id).into_iter().for_each(&change));
    }

    /// Puts the chosen layer on the board, unless it is there.
    fn lay_board(&mut self) -> Result<(), Busy> {
        let Self { editor, selection, drafts } = self;
        let Some((pack, draft)) = selection.within(drafts) else { return Ok(()) };
        let layer = Some(selection.layer).filter(|it| draft.layers().contains(it)).unwrap_or(DraftLayer::Board);
        let is_same_layer = |laid: &&Laid| laid.pack == pack.id && laid.draft.id == draft.id && laid.layer == layer;
        let laid = selection.laid.as_ref().filter(is_same_layer);
        let is_unchanged = |laid: &Laid| laid.revision == editor.board.status().revision && laid.draft == *draft;
        if editor.board.is_lent() || laid.is_some_and(is_unchanged) {
            return Ok(());
        }
        let cells = draft.layer(layer);
        let backdrop = draft.is_mask(layer).then(|| draft.layer(DraftLayer::Board));
        // Setting the board up again would lose its undo steps.
        let is_there = laid.is_some()
            && editor.board.peek().is_some_and(|history| has_same_cells(history.start().grid(), &cells))
            && (editor.board.rule(), &editor.constraints.backdrop) == (draft.rule(), &backdrop);
        if !is_there {
            if selection.laid.is_none() || editor.board.status().topology != cells.topology() {
                editor.view.show_with_ring(cells.size(), i64::from(cells.edges() == Edges::Wrapped));
            }
            editor.set_up(cells, draft.rule().clone(), EditConstraints { backdrop, ..EditConstraints::magnified() })?;
        }
        let revision = editor.board.status().revision;
        selection.laid = Some(Laid { pack: pack.id.clone(), draft: draft.clone(), layer, revision });
        selection.layer = layer;
        Ok(())
    }

    /// Checks a few of the challenges that have changed, and returns whether it did.
    fn check_changed(&mut self) -> bool {
        let Some((pack, current)) = self.selection.within(&self.drafts) else { return false };
        let is_stale = |it: &&ChallengeDraft| self.selection.checked.get(&it.id).is_none_or(|(old, _)| old != *it);
        let others = pack.challenges().filter(|it| it.id != current.id);
        let stale = Vec::from_iter([current].into_iter().chain(others).filter(is_stale).take(CHECKS_A_FRAME));
        self.selection.checked.extend(stale.iter().map(|&it| (it.id.clone(), (it.clone(), pack.status(&it.id)))));
        !stale.is_empty()
    }

    fn resize(&mut self, size: Size, clears: bool) {
        let Some((_, draft)) = self.selection.within(&self.drafts) else { return };
        let (mut resized, empty) = (draft.clone(), Grid::new(size, draft.edges()));
        resized.resize(size);
        let count = |draft: &ChallengeDraft| draft.layer(DraftLayer::Board).live_cells().count();
        if count(&resized) < count(draft) && !clears {
            return self.editor.notice.warn(tr!("editor-would-not-fit").into());
        }
        self.change_challenge(move |draft| {
            draft.resize(size);
            if clears {
                draft.set_layer(DraftLayer::Board, &empty);
            }
        });
    }
}

fn has_same_cells(a: &Grid, b: &Grid) -> bool {
    a.topology() == b.topology() && Region::of(a.size()).cells().all(|cell| a.state(cell) == b.state(cell))
}

fn follow_draft(mut author: Author, language: Res<CurrentLanguage>, mut redraw: Redraw) {
    if language.is_changed() {
        author.selection.checked.clear();
    }
    author.settle_selection();
    redraw.request_if(author.lay_board().is_err() | author.check_changed());
}

pub(super) fn enter(mut author: Author, mut course: ResMut<Course>) {
    course.end_trial();
    author.settle_selection();
}

pub(super) fn act_on_board(In(action): In<BoardAction>, mut author: Author) -> Result<(), Busy> {
    let before = author.editor.board.cells()?.start().grid().clone();
    let (editor, layer) = (&mut author.editor, author.selection.layer);
    let is_at_start = editor.board.status().generation == 0;
    match action {
        BoardAction::Resize { size, clear } => author.resize(size, clear),
        BoardAction::ClearWorld => editor.put_cells(Grid::new(before.size(), before.edges()))?,
        BoardAction::RecallInitial if is_at_start => {}
        _ if action.moves_time() && editor.constraints.backdrop.is_some() => {}
        // It is always the start that is drawn on.
        BoardAction::Press { .. } | BoardAction::ApplyTool if !is_at_start || editor.board.is_running() => {
            editor.set_start(before.clone())?;
            editor.end_stroke();
        }
        _ if action.goes_on_with_stroke() && !is_at_start => {}
        _ => editor.apply(&action)?,
    }
    let after = author.editor.board.peek().map(|history| history.start().grid().clone());
    if let Some(after) = after.filter(|after| *after != before) {
        author.change_challenge(move |draft| draft.set_layer(layer, &after));
    }
    Ok(())
}

pub(super) fn act(In(action): In<DraftAction>, mut author: Author, stored: Res<Saved<Packs>>) {
    let (pack, id) = (author.selection.pack.clone(), author.selection.challenge.clone());
    let (seed, now) = (platform::entropy(), platform::milliseconds_since_1970());
    match action {
        DraftAction::NewDraft => author.add_pack(PackDraft::new(seed)),
        DraftAction::OpenDraft(id) if author.drafts.get(&id).is_some() => author.select_pack(&id),
        DraftAction::OpenDraft(id) => match stored.packs.get(&id).map(|text| Pack::read(text.as_bytes())) {
            Some(Ok(pack)) => author.add_pack(PackDraft::of(&pack, seed)),
            Some(Err(error)) => author.editor.notice.warn(tr!("editor-pack-refused", cause = error.to_string())),
            None => author.add_pack(PackDraft::of(Pack::built_in(), seed)),
        },
        DraftAction::DeleteDraft => {
            author.drafts.change(move |drafts| drafts.delete(&pack, now));
            author.editor.notice.inform(tr!("editor-pack-binned").into());
        }
        DraftAction::EditChallenge(id) => author.select(pack, id),
        DraftAction::AddChallenge { is_copy } => {
            let Some(new) = author.drafts.get(&pack).map(|pack| pack.fresh_id(seed)) else { return };
            let added = new.clone();
            author.change(move |pack, id| match is_copy {
                true => pack.duplicate(id, added.clone()),
                false => pack.add_challenge(id, added.clone()),
            });
            author.select(pack, new);
        }
        DraftAction::RemoveChallenge => {
            author.drafts.change(move |drafts| drafts.remove_challenge(&pack, &id, now));
            author.editor.notice.inform(tr!("editor-challenge-binned").into());
        }
        DraftAction::ShowLayer(layer) => author.selection.layer = layer,
        DraftAction::ChangeDraft(change) => author.change(move |pack, id| changes::apply(&change, pack, id)),
    }
}
