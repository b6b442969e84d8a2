//! Challenges in a language other than English.

use vivarium_i18n::{Language, Translation};
use vivarium_learn::{Answer, Pack, PackDraft, daily_pack, translatable};

#[test]
fn the_built_in_pack_follows_the_threads_language() {
    let (english, texts) = (Pack::built_in(), translatable());
    for (id, text) in [("chapter-block-title", "Still lifes"), ("challenge-port-top-lamp", "Top lamp")] {
        assert!(texts.contains(&(id.into(), text.into())), "{id}");
    }
    let source = String::from_iter(texts.iter().map(|(id, text)| format!("{id} = ¡{text}\n")));
    Translation::set(Some(Translation::parse(Language::Spanish, source)));
    let pack = Pack::built_in();
    assert!(std::ptr::eq(pack, Pack::built_in()) && translatable() == texts);
    for ((_, old), (chapter, new)) in english.challenges().zip(pack.challenges()) {
        let ports = Vec::from_iter([new.inputs(), new.outputs()].concat().into_iter().map(|port| port.name));
        let words = [&chapter.title, &chapter.summary, &new.title, &new.lesson, &new.goal];
        let mut words = words.into_iter().chain(&new.hints).chain(&new.part).chain(&ports);
        assert!(words.all(|text| text.len() <= 1 || text.starts_with('¡')), "{}", new.id);
        assert_eq!((&new.id, &new.goal), (&old.id, &format!("¡{}", old.goal)));
    }
    Translation::set(None);
    assert!(std::ptr::eq(english, Pack::built_in()));
}

#[test]
fn a_language_changes_the_words_of_puzzles_and_drafts_and_nothing_else() {
    let date = "2026-12-28".parse().unwrap();
    let english = daily_pack(date);
    let source = "puzzle-vanish-title = \"Alles\" \\ weg\nverdict-locked = Gesperrt.\ndraft-vanish-goal = In { $by }.";
    Translation::set(Some(Translation::parse(Language::German, source.into())));
    let german = daily_pack(date);
    let [old, new] = [&english, &german].map(|pack| &pack.chapters[0].challenges[0]);
    assert_eq!((&*new.title, &*new.grade(&Answer::Cells(vec![(0, 0)])).words), ("\"Alles\" \\ weg", "Gesperrt."));
    assert_eq!((&old.id, &old.board, &old.task, &old.solution), (&new.id, &new.board, &new.task, &new.solution));
    assert_eq!(PackDraft::new(0).chapters[0].challenges[0].default_goal(), "In 20.");
}
