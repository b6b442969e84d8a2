//! The editor's drafts are stored whole, and nothing that is deleted or merged is lost.

use rand::RngExt;
use vivarium_learn::{PackDraft, Status, Subject, TaskKind};
use vivarium_session::SessionError;
use vivarium_session::records::{Drafts, Record, SharedRecord};

use crate::plain::rng;

const SAMPLE: &str = include_str!("../../../../tests/samples/drafts-1.json");

#[test]
fn version_1_drafts_open_whole() {
    let mut drafts = Drafts::load(SAMPLE.as_bytes()).unwrap();
    assert_eq!(Drafts::load(&drafts.to_bytes().unwrap()).unwrap(), drafts);
    assert_eq!(drafts.open, Some(("year-7".into(), "lamp".into())));
    let draft = drafts.get_mut("year-7").unwrap();
    let pack = draft.to_pack().unwrap();
    assert_eq!((&*pack.title, &*pack.challenge("lamp").unwrap().outputs()[0].name), ("Zoë's pack", "Lamp"));
    assert_eq!(Subject::of_draft(draft), Subject::of_pack(&pack));
    assert_eq!(pack.challenge("hit").unwrap().goal, "Hit the target within 3 generations.");
    draft.challenge_mut("hit").unwrap().set_task(TaskKind::Count);
    assert_eq!(draft.status("hit"), Status::Ready);

    drafts.bring_back(1_798_000_000_000, 0);
    assert_eq!(drafts.get("year-7-spare").unwrap().status("spare"), Status::Unsolved);
    assert!(matches!(Drafts::load(SAMPLE.replace("WireWorld", "Ogre").as_bytes()), Err(SessionError::DamagedText(_))));
}

#[test]
fn a_removed_challenge_comes_back_beside_its_pack_and_a_replaced_pack_swaps() {
    let (mut drafts, mut pack) = (Drafts::default(), PackDraft::new(1));
    let (id, first) = (pack.id.clone(), pack.chapters[0].challenges[0].id.clone());
    pack.add_challenge(&first, "second".into());
    (0..2).for_each(|_| drafts.add(pack.clone(), 1));
    drafts.open = Some((id.clone(), "second".into()));
    ["second", &first].into_iter().for_each(|challenge| drafts.remove_challenge(&id, challenge, 2));
    assert_eq!((drafts.bin.iter().count(), &drafts.open), (1, &None));
    drafts.bring_back(2, 3);
    let ids = |it: &PackDraft| Vec::from_iter(it.challenges().map(|challenge| challenge.id.clone()));
    assert_eq!(Vec::from_iter(drafts.packs.iter().map(ids)), [[first], ["second".into()]]);

    drafts.add(pack.clone(), 4);
    assert_eq!(drafts.get(&id), Some(&pack));
    drafts.bring_back(4, 5);
    assert!(drafts.get(&id) == Some(&PackDraft::new(1)) && drafts.bin.has(&pack));
}

#[test]
fn merged_drafts_have_every_pack_of_both_and_merging_again_changes_nothing() {
    let mut rng = rng(2);
    let mut any = || {
        let mut drafts = Drafts::default();
        for now in 0..6 {
            let title = rng.random_range(0..3).to_string();
            let pack = PackDraft { title, ..PackDraft::new(rng.random_range(0..3)) };
            if rng.random_range(0..4) == 0 { drafts.delete(&pack.id, now) } else { drafts.add(pack, now) }
        }
        drafts
    };
    for _ in 0..100 {
        let (ours, theirs) = (any(), any());
        let mut merged = ours.clone();
        merged.merge(&theirs, 9);
        assert!(merged.packs.starts_with(&ours.packs));
        assert!(theirs.packs.iter().all(|pack| merged.get(&pack.id).unwrap() == pack || merged.bin.has(pack)));
        assert!(ours.bin.iter().chain(theirs.bin.iter()).all(|deleted| merged.bin.has(&deleted.item)));
        let once = merged.clone();
        merged.merge(&theirs, 10);
        assert_eq!(merged, once);
    }
}
