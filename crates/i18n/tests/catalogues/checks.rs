//! Compares the code with the English, and the English with each translation.

use std::collections::BTreeSet;

use crate::calls::{Call, calls_in};
use crate::messages::Messages;
use crate::{File, Project};

/// Only a translation has these, since English numbers are built in.
const NUMBER_IDS: [&str; 3] = ["number-group-separator", "number-decimal-separator", "number-fewest-grouped-digits"];

pub fn faults_in(project: &Project) -> Vec<String> {
    let mut faults = Vec::new();
    let english = Messages::read(project.crates.iter().flat_map(|it| &it.english), &mut faults);
    for one in &project.crates {
        check_code(&Messages::read(&one.english, &mut Vec::new()), &one.sources, &project.pages, &mut faults);
    }
    for (language, files) in &project.translations {
        // Content has its English in data files, so it is checked here only for its syntax and for repeated ids.
        Messages::read(files, &mut faults);
        let is_content = |file: &File| file.path.rsplit(['/', '\\']).next().is_some_and(|it| it.starts_with("content"));
        let translation = Messages::read(files.iter().filter(|file| !is_content(file)), &mut Vec::new());
        faults.extend(translation_faults(&english, &translation).iter().map(|fault| format!("{language}: {fault}")));
    }
    faults
}

fn check_code(english: &Messages, sources: &[File], pages: &[File], faults: &mut Vec<String>) {
    let words =
        pages.iter().flat_map(|page| page.text.split(|letter: char| !letter.is_alphanumeric() && letter != '-'));
    let mut used = BTreeSet::from_iter(words.filter(|word| word.starts_with("page-")));
    for File { path, text } in sources {
        for Call { id, arguments } in calls_in(text) {
            match english.all_uses(id).map(|uses| uses.variables) {
                None => faults.push(format!("{path}: {id} is not in this crate's English")),
                Some(wanted) if wanted != arguments => {
                    faults.push(format!("{path}: {id} is given {arguments:?}, but uses {wanted:?}"));
                }
                Some(_) => {}
            }
            used.insert(id);
        }
    }
    let referred = Vec::from_iter(used.iter().filter_map(|id| english.all_uses(id)).flat_map(|uses| uses.references));
    used.extend(referred);
    for (id, uses) in &english.0 {
        if NUMBER_IDS.contains(id) {
            faults.push(format!("en: {id} belongs only in translations"));
        } else if !used.contains(id) {
            faults.push(format!("en: {id} is unused"));
        }
        let missing = uses.references.iter().filter(|other| !english.0.contains_key(*other));
        faults.extend(missing.map(|other| format!("en: {id} refers to {other}, which is not in this crate's English")));
    }
}

fn translation_faults(english: &Messages, translation: &Messages) -> Vec<String> {
    let extra = translation.0.keys().filter(|id| !english.0.contains_key(*id) && !NUMBER_IDS.contains(id));
    let mut faults = Vec::from_iter(extra.map(|id| format!("{id} is not in the English")));
    for id in english.0.keys() {
        let Some((own, wanted)) = translation.all_uses(id).zip(english.all_uses(id)) else {
            faults.push(format!("{id} is missing"));
            continue;
        };
        let (added, dropped) = (&own.variables - &wanted.variables, &wanted.variables - &own.variables);
        faults.extend(added.iter().map(|name| format!("{id} uses ${name}, which the English does not")));
        faults.extend(dropped.iter().map(|name| format!("{id} drops ${name}")));
        let references = own.references.difference(&wanted.references);
        faults.extend(references.map(|other| format!("{id} refers to {other}, which the English does not")));
        if own.selectors != wanted.selectors {
            faults.push(format!("{id} chooses by {:?}, but the English by {:?}", own.selectors, wanted.selectors));
        }
    }
    faults
}
