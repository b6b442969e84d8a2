//! Answers and the library in another language, and the reports that must not depend on it.

use std::collections::BTreeSet;

use vivarium_analysis::{
    Limits, NamedWorld, SearchReport, SoupSearch, SoupSymmetry, census, known_object, library, named_world, outcome,
    rule_gallery, translatable,
};
use vivarium_core::{Rule, Topology, universe};
use vivarium_i18n::{Language, Translation, in_english};

use crate::boards::{Board, MEMORY, plane_with};
use crate::capitals::{assert_translated, write_in_capitals};
use crate::identify::{GLIDER, at, identity};

fn translate_everything() {
    let content = String::from_iter(translatable().iter().map(|(id, english)| format!("{id} = {english}\n")));
    write_in_capitals(&[include_str!("../../../core/messages.ftl"), include_str!("../../messages.ftl"), &content]);
}

fn board_of(name: &str) -> Board {
    let world = named_world(name).unwrap();
    universe::from_grid(&world.cells, Topology::PLANE, world.rule.clone(), MEMORY).unwrap()
}

#[test]
fn what_a_pattern_is_comes_out_translated_whole_but_its_json_does_not() {
    translate_everything();
    for name in ["Block", "Glider", "Pulsar", "Diehard", "Century", "Gosper glider gun", "Blinker puffer", "Frog"] {
        let found = identity(board_of(name));
        assert_translated(&found.to_string(), &[]);
        for (name, value) in found.statistics.iter().flat_map(|statistics| statistics.table()) {
            assert_translated(name, &[]);
            assert!(!value.contains(['.', 'm']), "{value}");
        }
        assert_translated(&outcome(&mut *board_of(name), &Limits::default(), &mut |_| true).summary, &[]);
        assert_eq!(found.to_json(), in_english(|| identity(board_of(name)).to_json()));
    }
    let cells = [at(GLIDER, 0, 0), at(GLIDER, 20, 0), at("o!", -9, 0)].concat();
    let counted = census(&mut *plane_with(&cells, Rule::LIFE), &Limits::default(), &mut |_| true);
    assert_eq!(counted.summary(), "2 GLIDERS, 1 CELL STILL CHANGING");
    assert_eq!((counted.rows[0].name.as_deref(), counted.rows[0].title()), (Some("glider"), Some("GLIDER")));
}

#[test]
fn a_report_is_the_same_in_any_language_and_is_translated_when_it_is_shown() {
    translate_everything();
    let search = SoupSearch::new("a", SoupSymmetry::C1, Rule::LIFE.into()).unwrap();
    let run = || {
        let mut report = SearchReport::new(&search);
        search.run(99_555..99_558, 1, &mut report, &mut |_| true).unwrap();
        report
    };
    let report = run();
    assert_eq!(report.to_json(), in_english(|| run().to_json()));
    assert_eq!(report.growing()[0].title(), "PUFFER, c/12 DIAGONAL, PERIOD 288");
    report.finds().iter().for_each(|find| assert_translated(&find.title(), &[]));
}

#[test]
fn each_text_of_the_library_has_its_own_id_and_is_shown_by_it() {
    let texts = translatable();
    assert_eq!(BTreeSet::from_iter(texts.iter().map(|(id, _)| id)).len(), texts.len());
    for (id, english) in [
        ("world-koks-galaxy", "Kok's galaxy"),
        ("category-still-lifes", "Still lifes"),
        ("gallery-day-and-night", "Day & Night"),
        ("gallery-wireworld-state-3", "wire"),
        ("object-eater-indefinite", "an eater"),
    ] {
        assert!(texts.contains(&(id.into(), english)), "{id}");
    }
    translate_everything();
    for world in library() {
        assert_translated(&[world.title(), world.category_title(), world.blurb()].join(" "), &[]);
        assert!(!world.found_by().unwrap_or_default().contains(" and "), "{}", world.name);
        assert_translated(&world.behaviour().unwrap_or_default(), &[]);
    }
    for rule in rule_gallery() {
        assert_translated(&[rule.title(), rule.family_title(), rule.blurb()].join(" "), &[]);
    }
    let loaf = known_object("xs7_2596").unwrap();
    assert_eq!([loaf.title(), loaf.plural_title(), loaf.indefinite_title()], ["LOAF", "LOAVES", "A LOAF"]);
}

#[test]
fn a_search_knows_both_languages_and_ignores_accents() {
    let german =
        "world-pulsar = Großer Stern\ncategory-oscillators = Schwinger für Anfänger\nlibrary-period-word = Periode";
    Translation::set(Some(Translation::parse(Language::German, german.into())));
    let found = |query| Vec::from_iter(library().iter().filter(|it| it.matches(query)).map(|it| it.name.as_str()));
    for query in ["großer stern", "GROSSER anfanger", "stern Periode 3", "stern oscillators", "stern period 3"] {
        assert_eq!(found(query), ["Pulsar"], "{query}");
    }
    assert_eq!(found("stern Periode 48"), [""; 0]);
    let pulsar: &NamedWorld = named_world("Pulsar").unwrap();
    assert!(!in_english(|| pulsar.matches("stern")));
}
