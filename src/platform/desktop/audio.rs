//! Plays sounds on a thread of their own, since opening the speakers can take longer than a frame.

use std::sync::LazyLock;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::{num::NonZero, time::Duration};

use rodio::{DeviceSinkBuilder, buffer::SamplesBuffer};

use crate::platform::SAMPLE_RATE;

/// An open stream keeps the computer awake, so it is closed after this much silence.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);
/// With no speakers, the system's library complains at each try.
const BETWEEN_TRIES: Duration = Duration::from_secs(300);

pub(in crate::platform) fn play(samples: Vec<f32>) {
    static SPEAKERS: LazyLock<Sender<Vec<f32>>> = LazyLock::new(|| {
        let (sender, sounds) = channel();
        std::thread::spawn(move || play_all(&sounds));
        sender
    });
    // Nothing depends on a sound, so one that cannot be played is dropped.
    let _ = SPEAKERS.send(samples);
}

fn play_all(sounds: &Receiver<Vec<f32>>) {
    for first in sounds {
        let Ok(mut sink) = DeviceSinkBuilder::open_default_sink() else {
            std::thread::sleep(BETWEEN_TRIES);
            sounds.try_iter().for_each(drop);
            continue;
        };
        sink.log_on_drop(false);
        for samples in std::iter::once(first).chain(until_silence(sounds)) {
            sink.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, SAMPLE_RATE, samples));
        }
    }
}

fn until_silence(sounds: &Receiver<Vec<f32>>) -> impl Iterator<Item = Vec<f32>> {
    std::iter::from_fn(|| sounds.recv_timeout(LONGEST_SILENCE).ok())
}
