//! The teacher's notes.

use vivarium_learn::{Pack, teaching_notes, teaching_page};

#[test]
fn each_chapter_has_a_lesson_of_45_minutes_that_names_only_its_own_challenges() {
    let (chapters, page) = (&Pack::built_in().chapters, teaching_page());
    assert_eq!(teaching_notes().len(), chapters.len());
    for (notes, chapter) in teaching_notes().iter().zip(chapters) {
        let minutes = notes.outline.iter().map(|step| step.split_once(" minutes: ").unwrap().0.parse::<u32>().unwrap());
        assert_eq!((minutes.sum::<u32>(), &notes.title), (45, &chapter.title));
        let text = [&notes.outline[..], &notes.mistakes].concat().join(" ");
        let named = Vec::from_iter(text.split(['“', '”']).skip(1).step_by(2));
        assert!(!named.is_empty() && notes.mistakes.len() >= 2 && page.contains(notes.aim));
        for title in named {
            assert!(chapter.challenges.iter().any(|it| it.title == title), "{title} is not in {}", chapter.title);
        }
    }
}
