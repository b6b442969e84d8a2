//! Plurals, numbers and the choice of a language.

use vivarium_i18n::{Catalogue, Language, Translation, decimal, grouped, in_english, tr, translated, ungrouped};

static MESSAGES: Catalogue = Catalogue::new(
    "
-game = Vivarium
title = About { -game }
only-english = Hello
cells = { $count ->
    [one] { $count } cell in { $place }
   *[other] { $count } cells in { $place }
}",
);

const FRENCH: &str = r#"
number-group-separator = { "\u00A0" }
number-decimal-separator = ,
number-fewest-grouped-digits = 5
lesson-block = Le bloc
cells = { $count ->
    [one] { $count } cellule
   *[other] { $count } cellules
}"#;

#[test]
fn english_has_its_plurals_and_numbers_however_large() {
    let place = "{a} box";
    assert_eq!(
        [tr!("cells", count = 0, place), tr!("cells", count = 1, place)],
        ["0 cells in {a} box", "1 cell in {a} box"]
    );
    assert_eq!(tr!("cells", count = -1200, place = 'x'), "-1,200 cells in x");
    assert_eq!(tr!("cells", count = (1_u64 << 53) + 1, place = 'x'), "9,007,199,254,740,993 cells in x");
    let plain = [1, 1200, u64::MAX].map(|count| tr!("cells", count = ungrouped(count), place = 'x'));
    assert_eq!(plain, ["1 cell in x", "1200 cells in x", "18446744073709551615 cells in x"]);
    assert_eq!(tr!("title"), "About Vivarium");
}

#[test]
fn a_translation_has_its_own_and_falls_back_on_english_on_its_own_thread_alone() {
    Translation::set(Some(Translation::parse(Language::French, FRENCH.into())));
    assert_eq!([tr!("cells", count = 0), tr!("cells", count = 12_000)], ["0 cellule", "12\u{a0}000 cellules"]);
    assert_eq!([grouped(1200_u32), decimal(0.25)], ["1200", "0,25"]);
    assert_eq!([tr!("only-english"), translated("lesson-block", "The block")], ["Hello", "Le bloc"]);
    assert_eq!(in_english(|| grouped(1200_u32)), "1,200");
    assert_eq!(
        (Language::current(), std::thread::spawn(Language::current).join().unwrap()),
        (Language::French, Language::English)
    );
}

#[test]
fn the_first_preference_that_is_spoken_is_chosen() {
    assert_eq!(Language::preferred(["ca-ES", "es-419", "en"]), Language::Spanish);
    assert_eq!(Language::preferred(["de_AT.UTF-8"]), Language::German);
    assert_eq!(Language::preferred(["C", "ptx", ""]), Language::English);
}
