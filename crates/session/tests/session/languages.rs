//! Jobs in another language, whose stored results must not depend on it.

use vivarium_core::{Format, Rule};
use vivarium_i18n::in_english;
use vivarium_session::jobs::{Export, ExportBoard, MakePost};
use vivarium_session::records::{Design, Designs, Record};
use vivarium_session::storage::{Catalogue, CatalogueChange, Entry, Key, SavedBoard};
use vivarium_session::{SessionError, text::size_in_bytes};

use crate::boards::{MEMORY, cells, on_plane};
use crate::capitals::{assert_translated, write_in_capitals};
use crate::support::{open, opening, run};

fn translate_everything() {
    write_in_capitals(&[
        include_str!("../../../core/messages.ftl"),
        include_str!("../../../analysis/messages.ftl"),
        include_str!("../../messages.ftl"),
        "world-glider = Gleiter\nobject-block = Klotz",
    ]);
}

#[test]
fn refusals_and_captions_are_translated() {
    translate_everything();
    let unreadable = SessionError::UnreadableRecord(Designs::NAME.into(), SessionError::Newer(1200).into());
    assert_translated(&unreadable.to_string(), &[]);
    assert_translated(&open(opening("x = 1, y = 1\n0o!", None)).err().unwrap().to_string(), &[]);
    assert_eq!(SessionError::GridTooLarge(4096).to_string(), "A GRID'S LIMIT HERE IS 4.096 CELLS A SIDE");
    assert_eq!([size_in_bytes(3 << 29), size_in_bytes(1000 << 10)], ["1,5 GIB", "1.000 KIB"]);
}

#[test]
fn a_design_keeps_its_name_even_if_the_library_has_it_too() {
    translate_everything();
    let grid = vivarium_analysis::named_world("Glider").unwrap().grid();
    let world = Design { name: "Glider".into(), grid }.as_world();
    assert_eq!([world.title(), world.category_title()], ["Glider", "YOUR DESIGNS"]);
}

#[test]
fn saves_exports_and_posts_are_the_same_in_any_language() {
    translate_everything();
    let project = on_plane(&cells(&[(0, 0), (1, 0), (0, 1)]), Rule::LIFE, 1_234_567);
    let stored = || {
        let (file, card) = SavedBoard::from(project.clone()).pack(MEMORY).unwrap();
        let key = Key { saved_at: 1000, id: 1, follows: 0 };
        let mut catalogue = Catalogue::from_iter([Entry { key, bytes: 1, summary: Some(card.clone()) }]);
        let (copy, _) = catalogue.change(CatalogueChange::Duplicate { key, id: 2 }, 2000).written.unwrap();
        let exports = [Export::Project, Export::Pattern(Format::Rle)]
            .map(|export| run(ExportBoard { project: project.clone(), export }).unwrap().to_vec());
        let post = run(MakePost { project: project.clone() }).unwrap();
        (file.to_vec(), card.to_bytes().unwrap(), copy, exports, post.text, post.link)
    };
    assert_eq!(stored(), in_english(stored));
}
