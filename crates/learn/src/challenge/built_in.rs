//! The game's own pack, in each language.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use vivarium_i18n::{Translation, translated};

use super::{Pack, Task};

static ENGLISH: LazyLock<Arc<Pack>> = LazyLock::new(|| {
    Arc::new(Pack::read(vivarium_assets::CHALLENGES.as_bytes()).expect("the tests read this same embedded text"))
});

impl Pack {
    /// Returns the game's own pack, in this thread's language. Its ids and its `text` are the same in all of them.
    pub fn built_in() -> &'static Arc<Self> {
        static TRANSLATED: Mutex<Vec<(&Translation, &Arc<Pack>)>> = Mutex::new(Vec::new());
        let Some(translation) = Translation::current() else { return &ENGLISH };
        let mut known = TRANSLATED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, pack)) = known.iter().find(|(other, _)| std::ptr::eq(*other, translation)) {
            return pack;
        }
        let pack = &*Box::leak(Box::new(Arc::new(reworded(|id, english| translated(&id, english).into()))));
        known.push((translation, pack));
        pack
    }
}

/// Lists the id and the English of every text in the built-in pack.
pub fn translatable() -> Vec<(String, String)> {
    let mut texts: Vec<(String, String)> = Vec::new();
    reworded(|id, english| {
        if texts.iter().all(|(known, _)| *known != id) {
            texts.push((id, english.into()));
        }
        english.into()
    });
    texts
}

/// Returns a copy of the English pack with each text replaced, given its message's id.
fn reworded(mut reword: impl FnMut(String, &str) -> String) -> Pack {
    let mut pack = Pack::clone(&ENGLISH);
    let mut replace = |id: String, text: &mut String| {
        if !text.is_empty() {
            *text = reword(id, text);
        }
    };
    for chapter in &mut pack.chapters {
        let first = &chapter.challenges[0].id;
        replace(format!("chapter-{first}-title"), &mut chapter.title);
        replace(format!("chapter-{first}-summary"), &mut chapter.summary);
        for challenge in &mut chapter.challenges {
            let id = |field: &str| format!("challenge-{}-{field}", challenge.id);
            replace(id("title"), &mut challenge.title);
            replace(id("lesson"), &mut challenge.lesson);
            replace(id("goal"), &mut challenge.goal);
            challenge.hints.iter_mut().zip(1..).for_each(|(hint, number)| replace(id(&format!("hint-{number}")), hint));
            challenge.part.iter_mut().for_each(|part| replace(id("part"), part));
            if let Task::Circuit { inputs, outputs, .. } = &mut challenge.task {
                let names = inputs.iter_mut().map(|it| &mut it.name).chain(outputs.iter_mut().map(|it| &mut it.name));
                for name in names.filter(|name| name.len() > 1) {
                    replace(format!("challenge-port-{}", name.to_lowercase().replace(' ', "-")), name);
                }
            }
        }
    }
    pack
}
