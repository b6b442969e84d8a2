//! The objects that the player has found.

use vivarium_session::records::{Collection, Record};

#[test]
fn a_collection_keeps_each_find_once_however_many_and_however_large() {
    let found: Vec<_> = (0..2000).map(|number| format!("xs9_{number}")).collect();
    let mut full = Collection::load(format!(r#"{{"version": 1, "found": {found:?}}}"#).as_bytes()).unwrap();
    let long = format!("xs240_{}", "25a".repeat(80));
    full.extend(&["xs9_7".into(), long.clone(), "xs4_33".into(), "xs4_33".into()]);
    assert_eq!(full.apgcodes().len(), 2002);
    assert!(full.has(&long) && full.has("xs4_33") && !full.has("xp2_7"));
}
