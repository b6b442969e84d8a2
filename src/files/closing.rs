//! Closes the window, or restarts the game in another profile. It waits for everything to be saved, and asks the player
//! if something cannot be.

use std::time::Duration;

use bevy::{prelude::*, window::WindowCloseRequested};
use vivarium_i18n::tr;

use super::{Autosave, Files, MyBoards};
use crate::model::{Redraw, Stage};
use crate::{platform, profiles::Switcher, saved::UnsavedRecords, simulation::Board};

/// Saving that is over sooner than this is not shown.
const PROGRESS_DELAY: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Closing>().add_systems(Update, close_once_saved.after(Stage::Dispatch));
}

#[derive(Resource, Default, PartialEq)]
pub(crate) enum Closing {
    #[default]
    No,
    /// Closing began at this time.
    Begun(Duration),
    StillSaving,
    /// Storage refused something. The sentence says what is not saved, and why.
    Refused(String),
    GivenUp,
}

impl Closing {
    pub(super) fn gives_up(&self) -> bool {
        *self == Self::GivenUp
    }
}

fn close_once_saved(
    mut requests: MessageReader<WindowCloseRequested>,
    (mut closing, mut autosave, mut board): (ResMut<Closing>, ResMut<Autosave>, ResMut<Board>),
    (records, boards, files, time): (Res<UnsavedRecords>, Res<MyBoards>, Res<Files>, Res<Time<Real>>),
    (mut switcher, mut exit, mut redraw): (Switcher, MessageWriter<AppExit>, Redraw),
) {
    if requests.read().count() > 0 && *closing == Closing::No {
        *closing = Closing::Begun(time.elapsed());
        board.cancel();
        autosave.try_again();
        // The board has yet to be seen as it now is.
        redraw.request();
        return;
    }
    if *closing == Closing::No {
        if switcher.is_switching() {
            switcher.stay();
        }
        return;
    }
    let is_settled = autosave.hurry()
        && records.values().all(Option::is_some)
        && !boards.is_changing()
        && files.deliveries.is_empty();
    let of_board = autosave.refusal().map(|refusal| ("board", refusal));
    let of_record = records.iter().find_map(|(name, refusal)| Some((*name, refusal.as_ref()?)));
    let mut leave = || {
        exit.write_batch(if switcher.is_switching() { platform::restart() } else { Some(AppExit::Success) });
    };
    match (&*closing, of_board.or(of_record)) {
        (Closing::GivenUp, _) => leave(),
        (_, None) if is_settled => leave(),
        (Closing::Refused(..), _) if is_settled => return,
        (_, Some((topic, refusal))) if is_settled => {
            *closing = Closing::Refused(tr!("saved-not-saved", topic, cause = refusal.cause));
        }
        (Closing::Begun(since), _) if time.elapsed() - *since > PROGRESS_DELAY => *closing = Closing::StillSaving,
        _ => {}
    }
    redraw.request();
}
