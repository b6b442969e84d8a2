//! Follows links, and keeps a page's address bar and loading screen in step with the game.

use std::fmt;

use bevy::{diagnostic::FrameCount, prelude::*};
use vivarium_core::formats::share;

use super::{challenges::Course, prelude::*, quiz::QuizState};
use crate::editing::{ActionQueue, BoardJob};
use crate::files::{Files, MyBoards, PendingImport, link::Link};
use crate::model::IsReady;
use crate::platform::{self, FRAMES_TO_SETTLE};

/// The loading screen stays for up to this many frames while the last board is brought back.
const LONGEST_LAUNCH: u32 = 60;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(CurrentLink { place: Link::Scene(Scene::Play), held: None });
    // While Actions wait, a link may have been followed only in part.
    let is_settled = |queue: Res<ActionQueue>| queue.is_empty();
    let systems = (note_where_we_are, show_address.run_if(is_settled.and_then(resource_changed::<CurrentLink>)));
    app.add_systems(Update, systems.chain().run_if(not(in_state(Scene::Embed))));
    app.add_systems(Last, end_loading_screen);
}

/// The link that comes back to what is on screen.
#[derive(Resource, PartialEq)]
pub(crate) struct CurrentLink {
    place: Link,
    held: Option<Held>,
}

/// The fragment of a link that has led nowhere yet. It stays in the address bar, so that a reload tries it again.
#[derive(PartialEq)]
enum Held {
    Previewed(String),
    Refused(String),
}

/// Writes nothing for Play, which is where the bare address leads.
impl fmt::Display for CurrentLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.held, &self.place) {
            (Some(Held::Previewed(fragment) | Held::Refused(fragment)), _) => f.write_str(fragment),
            (None, Link::Scene(Scene::Play)) => Ok(()),
            (None, place) => place.fmt(f),
        }
    }
}

pub(super) fn follow(In(address): In<String>, mut editor: Editor, mut here: ResMut<CurrentLink>) {
    // The address bar gives only the fragment. A pasted link has its site, and is still on the clipboard.
    let fragment = Some(address.clone()).filter(|address| address.starts_with('#'));
    here.held = None;
    match address.parse() {
        Ok(Link::Pattern(code) | Link::Embed(code)) => match share::decode(&code) {
            Some(file) => {
                here.held = fragment.map(Held::Previewed);
                editor.then_in(Scene::Play, FileAction::OpenPattern(file));
            }
            None => {
                here.held = fragment.map(Held::Refused);
                editor.notice.warn(tr!("scene-link-damaged").into());
            }
        },
        Ok(Link::Pack(code)) => editor.then_in(Scene::Challenges, ChallengeAction::OpenLinkedPack(code)),
        Ok(Link::Result(code)) => editor.then(super::class::add_results(&code)),
        Ok(Link::Scene(scene)) => editor.then(SceneAction::GoTo(scene)),
        Ok(Link::Challenge { pack, id }) => {
            editor.then_in(Scene::Challenges, ChallengeAction::FindChallenge { pack, id });
        }
        Ok(Link::Set(set)) => editor.then_in(Scene::Quiz, QuizAction::StartSet(set)),
        Err(error) => {
            here.held = fragment.map(Held::Refused);
            editor.notice.warn(tr!("scene-link-refused", cause = error.to_string()));
        }
    }
}

fn note_where_we_are(
    scene: Res<State<Scene>>,
    (course, session): (Res<Course>, Res<QuizState>),
    (files, notice, queue): (Res<Files>, Res<Notice>, Res<ActionQueue>),
    mut here: ResMut<CurrentLink>,
) {
    let within = match scene.get() {
        Scene::Challenges => course.link(),
        Scene::Quiz => session.set().map(Link::Set),
        Scene::Play | Scene::Builder | Scene::Editor | Scene::Embed => None,
    };
    let is_over = match here.held {
        Some(Held::Previewed(_)) => queue.is_empty() && !files.import.as_ref().is_some_and(PendingImport::is_from_link),
        Some(Held::Refused(_)) => !notice.is_showing(),
        None => false,
    };
    if is_over {
        here.held = None;
    }
    here.map_unchanged(|here| &mut here.place).set_if_neq(within.unwrap_or(Link::Scene(*scene.get())));
}

fn show_address(here: Res<CurrentLink>, scene: Res<State<Scene>>) {
    let fragment = here.to_string();
    // At first the address may hold a link that has yet to be read.
    if !here.is_added() || !fragment.is_empty() {
        platform::show_fragment(&fragment, &Link::Scene(*scene.get()).to_string());
    }
}

fn end_loading_screen(
    (frames, boards, job): (Res<FrameCount>, Res<MyBoards>, Res<BoardJob>),
    (mut ready_for, mut is_ready): (Local<u8>, ResMut<IsReady>),
    mut redraw: Redraw,
) {
    let is_loaded = !boards.is_busy() && !job.is_busy();
    *ready_for = ready_for.saturating_add((*ready_for > 0 || is_loaded || frames.0 > LONGEST_LAUNCH).into());
    // A frame early, so that there is a picture by the time that the screen goes.
    is_ready.0 = *ready_for >= FRAMES_TO_SETTLE - 1;
    match (*ready_for).cmp(&FRAMES_TO_SETTLE) {
        std::cmp::Ordering::Less => redraw.request(),
        std::cmp::Ordering::Equal => platform::show_game(),
        std::cmp::Ordering::Greater => {}
    }
}
