//! The device's list of profiles.

use vivarium_i18n::Language;
use vivarium_session::records::{Profile, Profiles, Record, SharedRecord};

const THEN: u64 = 1_798_000_000_000;
const DAY: u64 = 24 * 60 * 60 * 1000;
const ZOE: u64 = 3_141_592_653;
const DELETED: u64 = 271_828;

fn sample() -> Profiles {
    Profiles::load(include_bytes!("../../../../tests/samples/profiles-1.json")).unwrap()
}

fn names(profiles: &Profiles) -> Vec<&str> {
    profiles.listed().iter().map(|profile| &*profile.name).collect()
}

#[test]
fn version_1_opens_whole() {
    let profiles = sample();
    assert_eq!(Profiles::load(&profiles.to_bytes().unwrap()).unwrap(), profiles);
    assert_eq!((names(&profiles), profiles.id_to_open()), (vec!["", "Zoë"], ZOE));
    assert_eq!(profiles.get(ZOE).unwrap().language, Some(Language::French));
    assert_eq!(profiles.switch_to(ZOE, THEN).unwrap().open.as_deref(), Some("#v=1&set=A4821-10D"));
    let deleted = profiles.deleted(THEN + DAY).map(|(profile, days)| (profile.id, &*profile.name, days));
    assert_eq!(Vec::from_iter(deleted), [(DELETED, "Pupil 7", 29)]);
}

#[test]
fn a_switch_holds_only_for_its_profile_and_for_a_short_time() {
    let profiles = sample();
    assert!(profiles.switch_to(ZOE, THEN + 20_000).is_some());
    assert!(profiles.switch_to(Profile::FIRST, THEN).is_none() && profiles.switch_to(ZOE, THEN + DAY).is_none());
}

#[test]
fn a_launch_always_has_a_listed_profile_to_open() {
    let mut profiles = sample();
    profiles.delete(ZOE, THEN);
    profiles.delete(Profile::FIRST, THEN);
    assert_eq!((names(&profiles), profiles.id_to_open()), (vec![""], Profile::FIRST));
    profiles.bring_back(DELETED);
    profiles.delete(Profile::FIRST, THEN);
    assert_eq!((names(&profiles), profiles.id_to_open()), (vec!["Pupil 7"], DELETED));
}

#[test]
fn an_expired_profile_is_not_forgotten_before_its_data_is_erased() {
    let (mut profiles, later) = (sample(), THEN + 30 * DAY);
    profiles.drop_expired_items(later);
    assert_eq!(Vec::from_iter(profiles.deleted(later).map(|(profile, days)| (profile.id, days))), [(DELETED, 0)]);
}

#[test]
fn merging_never_leaves_a_profile_both_listed_and_deleted() {
    let mut own = sample();
    own.bring_back(DELETED);
    own.delete(ZOE, THEN);
    let mut other = sample();
    other.rename(Profile::FIRST, "Pupil 1");
    other.add(Profile { id: 8, name: "Pupil 8".into(), language: None });
    for _ in 0..2 {
        own.merge(&other, THEN);
        assert_eq!(names(&own), ["Pupil 1", "Pupil 7", "Pupil 8"]);
        assert_eq!(Vec::from_iter(own.deleted(THEN).map(|(profile, _)| profile.id)), [ZOE]);
    }
}
