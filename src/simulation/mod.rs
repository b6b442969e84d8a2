//! The board, and the fixed-timestep system that runs it.

mod board;
mod speed;
mod view;

use std::time::Duration;

use bevy::{prelude::*, window::WindowOccluded};

use crate::{model::ShowsProgress, prelude::*};

pub(crate) use board::Board;
pub(crate) use speed::{Pace, Speed};
pub(crate) use view::View;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(speed::TICKS_A_SECOND.into()));
    app.init_resource::<Pace>().init_resource::<View>();
    app.add_systems(PreUpdate, (collect_from_worker, forgive_time_hidden).in_set(Stage::Collect));
    app.add_systems(FixedUpdate, step_board);
    app.add_systems(Update, (measure_pace, stay_awake).in_set(Stage::Draw));
}

fn collect_from_worker(mut board: ResMut<Board>, mut notice: ResMut<Notice>) {
    board.collect();
    if let Some(error) = board.take_error() {
        notice.warn(tr!("ui-run-stopped", cause = error.to_string()));
    }
}

/// A hidden window gets no frames. The time that it was away must not be made up for.
fn forgive_time_hidden(mut occlusions: MessageReader<WindowOccluded>, mut pace: ResMut<Pace>) {
    if occlusions.read().count() > 0 {
        pace.measure(None, Duration::ZERO);
    }
}

fn step_board(mut board: ResMut<Board>, mut pace: ResMut<Pace>, time: Res<Time>) {
    if board.is_paced() {
        let owed = pace.generations_owed(time.delta());
        board.run_on(owed, pace.speed());
    }
}

fn measure_pace(board: Res<Board>, mut pace: ResMut<Pace>, time: Res<Time<Real>>, mut revision: Local<u64>) {
    let suited = pace.speed().suited(board.status().topology);
    // An edit starts the generations again, and so the measurement too.
    if std::mem::replace(&mut *revision, board.status().revision) != *revision || suited != pace.speed() {
        pace.set_speed(suited);
    }
    pace.measure(board.is_paced().then(|| board.status().generation), time.elapsed());
}

fn stay_awake(board: Res<Board>, mut shows_progress: ResMut<ShowsProgress>, mut redraw: Redraw) {
    shows_progress.0 = board.jump().is_some();
    redraw.request_if(!shows_progress.0 && (board.is_running() || board.is_lent()));
}
