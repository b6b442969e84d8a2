//! The texts that are kept in data files: each translation has every one, and no other.

use std::{collections::BTreeSet, fs};

use vivarium_i18n::Language;

#[test]
fn every_challenge_world_and_rule_is_translated() {
    let library = BTreeSet::from_iter(vivarium_analysis::translatable().into_iter().map(|(id, _)| id));
    let challenges = BTreeSet::from_iter(vivarium_learn::translatable().into_iter().map(|(id, _)| id));
    for language in Language::ALL.into_iter().filter(|&language| language != Language::English) {
        for (name, wanted) in [("library", &library), ("challenges", &challenges)] {
            let path = format!("../../locales/{}/content-{name}.ftl", language.code());
            let text = fs::read_to_string(&path).unwrap();
            let messages = text.lines().filter(|line| line.starts_with(char::is_alphabetic));
            let found = BTreeSet::from_iter(messages.filter_map(|line| Some(line.split_once(" =")?.0.to_owned())));
            let (missing, unused) = (wanted - &found, &found - wanted);
            assert!(missing.is_empty() && unused.is_empty(), "{path} lacks {missing:?}, and has no use for {unused:?}");
        }
    }
}
