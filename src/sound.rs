//! Synthesises the game's sounds, and plays them at the player's volume.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;

use crate::platform::{self, SAMPLE_RATE};
use crate::{model::Sound, saved::Saved, settings::Settings};

/// The amplitude of one note at full volume. Several together still do not clip.
const LOUDEST: f32 = 0.3;
/// A note rises over this many seconds, so that it does not click.
const ATTACK: f32 = 0.004;
/// A drag draws cells far faster than they could be heard as notes.
const BETWEEN_STROKES: Duration = Duration::from_millis(70);
const MIDDLE_C: f32 = 261.63;
/// A pentatonic scale up and down again, in semitones. Its notes sound well in any order.
const SCALE: [i8; 10] = [12, 14, 16, 19, 21, 24, 21, 19, 16, 14];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_systems(PostUpdate, play_sounds);
}

/// A bell-like note. Its times are in seconds.
struct Note {
    semitones: i8,
    start: f32,
    length: f32,
    loudness: f32,
}

fn play_sounds(
    mut sounds: MessageReader<Sound>,
    (settings, time): (Res<Saved<Settings>>, Res<Time<Real>>),
    mut next_stroke: Local<Duration>,
) {
    for &sound in sounds.read().filter(|_| !settings.is_muted && settings.volume > 0) {
        if matches!(sound, Sound::Draw(_) | Sound::Erase) {
            if time.elapsed() < *next_stroke {
                continue;
            }
            *next_stroke = time.elapsed() + BETWEEN_STROKES;
        }
        // Squared, since loudness is not heard in proportion to amplitude.
        let volume = (settings.volume.min(Settings::FULL_VOLUME) as f32 / Settings::FULL_VOLUME as f32).powi(2);
        platform::play(synthesise(&notes_of(sound), volume));
    }
}

fn notes_of(sound: Sound) -> Vec<Note> {
    let run = |pitches: &[i8], gap: f32, length: f32, loudness: f32| {
        let starts = (0_u8..).map(|index| f32::from(index) * gap);
        pitches.iter().zip(starts).map(|(&semitones, start)| Note { semitones, start, length, loudness }).collect()
    };
    match sound {
        Sound::Draw(column) => run(&[SCALE[column.rem_euclid(SCALE.len() as i64) as usize]], 0.0, 0.12, 0.45),
        Sound::Erase => run(&[0], 0.0, 0.07, 0.5),
        Sound::Stamp => run(&[7, 12], 0.045, 0.14, 0.6),
        Sound::Right => run(&[12, 16, 19], 0.08, 0.45, 0.9),
        Sound::Wrong => run(&[4, 0], 0.13, 0.3, 0.7),
        Sound::Fanfare => run(&[7, 12, 16, 19, 16, 19, 24], 0.1, 0.7, 0.9),
        Sound::Find => run(&[19, 26, 31], 0.06, 0.5, 0.6),
    }
}

fn synthesise(notes: &[Note], volume: f32) -> Vec<f32> {
    let rate = SAMPLE_RATE.get() as f32;
    let seconds = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
    let mut samples = vec![0.0; (seconds * rate).ceil() as usize];
    for note in notes {
        let frequency = MIDDLE_C * (f32::from(note.semitones) / 12.0).exp2();
        let span = samples.iter_mut().skip((note.start * rate) as usize).take((note.length * rate) as usize);
        for (index, sample) in span.enumerate() {
            let time = index as f32 / rate;
            let (phase, left) = (TAU * frequency * time, 1.0 - time / note.length);
            let tone = 0.8 * phase.sin() + 0.2 * left * (2.0 * phase).sin();
            *sample += LOUDEST * volume * note.loudness * (time / ATTACK).min(1.0) * left.powi(3) * tone;
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_full_volume_no_sound_clips_clicks_or_lasts_long() {
        use Sound::*;
        for sound in [Draw(-7), Draw(5), Erase, Stamp, Right, Wrong, Fanfare, Find] {
            let samples = synthesise(&notes_of(sound), 1.0);
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..0.7).contains(&peak), "{sound:?}: {peak}");
            assert!(samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3, "{sound:?}");
            assert!(samples.len() < 2 * SAMPLE_RATE.get() as usize, "{sound:?}");
        }
    }
}
