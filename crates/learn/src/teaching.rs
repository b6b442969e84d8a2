//! Notes for a teacher on each built-in chapter.

use vivarium_i18n::{Message, message};

use crate::{Chapter, Pack};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChapterNotes {
    pub title: String,
    pub aim: &'static str,
    pub ages: &'static str,
    /// The timed steps of one lesson.
    pub outline: Vec<&'static str>,
    /// The usual mistakes, each with what to do about it.
    pub mistakes: Vec<&'static str>,
}

/// Returns the notes on each chapter of the built-in pack, in order.
pub fn teaching_notes() -> Vec<ChapterNotes> {
    let texts = |messages: &[Message]| messages.iter().map(|message| message.text()).collect();
    let written = |(chapter, notes): (&Chapter, &Notes)| ChapterNotes {
        title: chapter.title.clone(),
        aim: notes.aim.text(),
        ages: notes.ages.text(),
        outline: texts(notes.outline),
        mistakes: texts(notes.mistakes),
    };
    Pack::built_in().chapters.iter().zip(&NOTES).map(written).collect()
}

struct Notes {
    aim: Message,
    ages: Message,
    outline: &'static [Message],
    mistakes: &'static [Message],
}

static NOTES: [Notes; 12] = [
    Notes {
        aim: message!("teach-shots-aim"),
        ages: message!("teach-ages-6"),
        outline: &[message!("teach-shots-step-1"), message!("teach-shots-step-2"), message!("teach-shots-step-3")],
        mistakes: &[message!("teach-shots-mistake-1"), message!("teach-shots-mistake-2")],
    },
    Notes {
        aim: message!("teach-rules-aim"),
        ages: message!("teach-ages-8"),
        outline: &[
            message!("teach-rules-step-1"),
            message!("teach-rules-step-2"),
            message!("teach-rules-step-3"),
            message!("teach-rules-step-4"),
        ],
        mistakes: &[
            message!("teach-rules-mistake-1"),
            message!("teach-rules-mistake-2"),
            message!("teach-rules-mistake-3"),
        ],
    },
    Notes {
        aim: message!("teach-still-aim"),
        ages: message!("teach-ages-8"),
        outline: &[message!("teach-still-step-1"), message!("teach-still-step-2"), message!("teach-still-step-3")],
        mistakes: &[message!("teach-still-mistake-1"), message!("teach-still-mistake-2")],
    },
    Notes {
        aim: message!("teach-oscillators-aim"),
        ages: message!("teach-ages-9"),
        outline: &[
            message!("teach-oscillators-step-1"),
            message!("teach-oscillators-step-2"),
            message!("teach-oscillators-step-3"),
            message!("teach-oscillators-step-4"),
        ],
        mistakes: &[message!("teach-oscillators-mistake-1"), message!("teach-oscillators-mistake-2")],
    },
    Notes {
        aim: message!("teach-fates-aim"),
        ages: message!("teach-ages-9"),
        outline: &[message!("teach-fates-step-1"), message!("teach-fates-step-2"), message!("teach-fates-step-3")],
        mistakes: &[message!("teach-fates-mistake-1"), message!("teach-fates-mistake-2")],
    },
    Notes {
        aim: message!("teach-ships-aim"),
        ages: message!("teach-ages-9"),
        outline: &[message!("teach-ships-step-1"), message!("teach-ships-step-2"), message!("teach-ships-step-3")],
        mistakes: &[message!("teach-ships-mistake-1"), message!("teach-ships-mistake-2")],
    },
    Notes {
        aim: message!("teach-edges-aim"),
        ages: message!("teach-ages-10"),
        outline: &[message!("teach-edges-step-1"), message!("teach-edges-step-2"), message!("teach-edges-step-3")],
        mistakes: &[
            message!("teach-edges-mistake-1"),
            message!("teach-edges-mistake-2"),
            message!("teach-edges-mistake-3"),
        ],
    },
    Notes {
        aim: message!("teach-backward-aim"),
        ages: message!("teach-ages-11"),
        outline: &[
            message!("teach-backward-step-1"),
            message!("teach-backward-step-2"),
            message!("teach-backward-step-3"),
        ],
        mistakes: &[message!("teach-backward-mistake-1"), message!("teach-backward-mistake-2")],
    },
    Notes {
        aim: message!("teach-craft-aim"),
        ages: message!("teach-ages-11"),
        outline: &[message!("teach-craft-step-1"), message!("teach-craft-step-2"), message!("teach-craft-step-3")],
        mistakes: &[message!("teach-craft-mistake-1"), message!("teach-craft-mistake-2")],
    },
    Notes {
        aim: message!("teach-worlds-aim"),
        ages: message!("teach-ages-11"),
        outline: &[message!("teach-worlds-step-1"), message!("teach-worlds-step-2"), message!("teach-worlds-step-3")],
        mistakes: &[message!("teach-worlds-mistake-1"), message!("teach-worlds-mistake-2")],
    },
    Notes {
        aim: message!("teach-wires-aim"),
        ages: message!("teach-ages-12"),
        outline: &[message!("teach-wires-step-1"), message!("teach-wires-step-2"), message!("teach-wires-step-3")],
        mistakes: &[message!("teach-wires-mistake-1"), message!("teach-wires-mistake-2")],
    },
    Notes {
        aim: message!("teach-computes-aim"),
        ages: message!("teach-ages-13"),
        outline: &[
            message!("teach-computes-step-1"),
            message!("teach-computes-step-2"),
            message!("teach-computes-step-3"),
        ],
        mistakes: &[message!("teach-computes-mistake-1"), message!("teach-computes-mistake-2")],
    },
];
