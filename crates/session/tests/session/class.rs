//! Results for packs, and the teacher's record of a class.

use vivarium_learn::{Answer, Challenge, ClassTable, Mark, Pack, Report, daily_pack};
use vivarium_session::records::{ClassResults, Progress, Record, SharedRecord};

/// A Count, whose answer is 2.
fn count() -> &'static Challenge {
    Pack::built_in().challenge("neighbours").unwrap()
}

fn pupil(name: &str, id: u64) -> Progress {
    let mut progress = Progress::default();
    progress.name = name.into();
    progress.identify(id);
    progress
}

/// Gives answers to the Count as the game does.
fn answering(mut progress: Progress, numbers: &[i64]) -> Progress {
    for answer in numbers.iter().map(|&number| Answer::Number(number)) {
        progress.note_try(Pack::built_in(), count(), answer.clone());
        if count().grade(&answer).passed {
            progress.solve(Pack::built_in(), count(), answer);
        }
    }
    progress
}

fn report(progress: &Progress) -> Report {
    progress.report(Pack::built_in())
}

fn shown(progress: &Progress) -> (Mark, String) {
    let index = Pack::built_in().challenges().position(|(_, it)| it.id == count().id).unwrap();
    let answer = ClassTable::all(&[report(progress)], &[Pack::built_in()])[0].rows[0].answers[index].clone();
    (answer.mark, answer.words.unwrap_or_default())
}

#[test]
fn a_challenge_is_marked_by_its_first_answer_whatever_follows_its_solution() {
    let cases: [(&[i64], _, _); 4] = [
        (&[], Mark::Unanswered, ""),
        (&[2, 5, 2], Mark::Right, "2"),
        (&[3, 5], Mark::Wrong, "3"),
        (&[3, 2, 5], Mark::RightLater, "3"),
    ];
    for (numbers, mark, words) in cases {
        let progress = answering(pupil("A", 1), numbers);
        assert_eq!(shown(&Progress::load(&progress.to_bytes().unwrap()).unwrap()), (mark, words.into()));
    }
    let older = Progress::load(include_bytes!("../../../../tests/samples/progress-2.json")).unwrap();
    assert_eq!(shown(&answering(older, &[5])).0, Mark::Right);
}

#[test]
fn tries_and_the_name_go_through_a_reset_and_a_merge() {
    let (mut progress, daily) = (pupil("Ana", 1), daily_pack("2027-01-01".parse().unwrap()));
    progress.note_try(&daily, &daily.chapters[0].challenges[0], Answer::Cells(vec![]));
    assert!(progress.is_empty());
    let begun = answering(progress, &[3]);
    let (mut progress, further) = (begun.clone(), answering(begun.clone(), &[4, 2]));
    progress.reset(1);
    assert_eq!((&*progress.name, shown(&progress).0), ("", Mark::Unanswered));
    assert_eq!(progress.bin.iter().next().unwrap().item.summary(), "0 challenges solved and 0 sets begun, by Ana");
    progress.bring_back(1, 2);
    assert_eq!(progress, begun);
    for mut ours in [begun.clone(), pupil("", 9), further.clone()] {
        [&further, &begun].into_iter().for_each(|theirs| ours.merge(theirs, 3));
        assert_eq!(ours, further);
    }
    let mut other = answering(pupil("Ben", 2), &[5]);
    other.merge(&further, 3);
    assert_eq!((&*other.name, shown(&other)), ("Ben", (Mark::RightLater, "5".into())));
}

#[test]
fn removing_a_row_bins_the_codes_that_it_replaced_and_leaves_a_namesake() {
    let [early, late, namesake] =
        [(1, &[3][..]), (1, &[3, 2]), (2, &[3, 2])].map(|(id, numbers)| report(&answering(pupil("Sam", id), numbers)));
    let mut class = ClassResults::default();
    class.add(&[late.clone(), early.clone(), namesake.clone(), late.clone()]);
    assert_eq!(class.reports(), [early.clone(), namesake.clone(), late.clone()]);
    class.remove("not a code", 1);
    class.remove(&late.code(), 2);
    assert_eq!((class.reports(), class.bin.iter().count()), (std::slice::from_ref(&namesake), 1));
    class.bring_back(2);
    assert_eq!((class.reports(), class.bin.is_empty()), (&[namesake, early, late][..], true));
}

#[test]
fn version_1_class_results_open_whole_and_merge_without_loss() {
    let sample = ClassResults::load(include_bytes!("../../../../tests/samples/class-1.json")).unwrap();
    assert_eq!(ClassResults::load(&sample.to_bytes().unwrap()).unwrap(), sample);
    let names = |class: &ClassResults| Vec::from_iter(class.reports().iter().map(|it| it.name().to_owned()));
    let mut class = ClassResults::default();
    class.add(&[report(&pupil("Own", 1))]);
    (0..2).for_each(|_| class.merge(&sample, 0));
    class.bring_back(1_798_000_000_000);
    assert_eq!(names(&class), ["Zoë", "Pupil 7", "", "Own", "Nguyễn 李明"]);
    class.clear(class.reports()[1].subject(), 5);
    assert_eq!(names(&class), ["Zoë", "Own", "Nguyễn 李明"]);
    class.drop_expired_items(u64::MAX);
    assert!(class.bin.is_empty());
}
