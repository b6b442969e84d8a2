//! Puts a soup on the board, and points out the object that it leaves.

use bevy::prelude::*;
use vivarium_analysis::{Soup, known_object};
use vivarium_core::Notes;
use vivarium_session::jobs::{OpenSoup, OpenedSoup};

use crate::{editing::BoardMetadata, scenes::prelude::*, study::Study};

/// The cells that are shown on each side of the object, and of a soup that is opened at its start.
const SURROUNDINGS: [i64; 2] = [16, 48];

pub(super) fn open_soup(soup: Soup, apgcode: Option<String>, editor: &mut Editor) {
    let job = OpenSoup { soup: soup.clone(), apgcode: apgcode.clone() };
    let show = move |In(opened): In<Result<OpenedSoup, SessionError>>, mut editor: Editor, mut study: ResMut<Study>| {
        let OpenedSoup { project, find } = match opened {
            Ok(opened) => opened,
            Err(error) => return editor.notice.warn(tr!("hunt-not-opened", cause = error.to_string())),
        };
        let mut notes = Notes::default();
        notes.name = Some(soup.to_string());
        // The board is available when a job's result arrives.
        _ = editor.open(project.into(), BoardMetadata { notes: notes.into(), ..default() }, None);
        editor.view.frame(None, Some(Region::default().grown(SURROUNDINGS[1])));
        if let Some(((generation, place), apgcode)) = find.zip(apgcode.clone()) {
            editor.jump_and_look(generation.into(), place.grown(SURROUNDINGS[0]));
            let known = known_object(&apgcode).filter(|_| soup.rule == Automaton::LIFE);
            let button = label_of(BoardAction::RecallInitial);
            editor.notice.inform(match known {
                Some(object) => tr!("hunt-outlined-named", name = object.title(), button),
                None => tr!("hunt-outlined", button),
            });
            study.point_out(apgcode);
        }
    };
    editor.start_job(tr!("hunt-running-soup"), Ok(job), show);
}
