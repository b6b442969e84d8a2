//! Other families of rules, rule files and topologies, as a user runs them.

#![allow(clippy::unwrap_used)]

mod folder;

use serde_json::json;

use folder::Folder;

/// A rule in which a lone cell in state 1 goes to another state.
fn fade(to: u8) -> String {
    format!("@RULE Fade\n@TABLE\nn_states:9\nneighborhood:oneDimensional\nsymmetries:none\n1,0,0,{to}\n")
}

const FADING: &str = "x = 1, y = 1, rule = Fade\nA!\n";

#[test]
fn a_rule_file_is_found_in_the_nearest_place_and_a_missing_one_names_them_all() {
    let folder = Folder::new();
    folder.write("in/cell.rle", FADING);
    folder.write("given/other.txt", "");
    let (run, expected) =
        ("run in/cell.rle --rules given -g 1 -o -", ["Fade.rule", "beside the pattern", "in given", "in data"]);
    let error = folder.stderr(run, 1);
    assert!(expected.iter().all(|place| error.contains(place)), "{error}");
    for (name, text, cell) in [
        ("data/rules/Fade.rule", fade(2), "B"),
        ("given/Fade.rule", fade(3), "C"),
        ("in/Fade.rule", fade(4), "D"),
        ("in/cell.rle", FADING.to_owned() + &fade(5), "E"),
    ] {
        folder.write(name, &text);
        assert!(folder.stdout(run).contains(&format!("rule = Fade\n{cell}!\n@RULE Fade")), "{name}");
    }
    assert!(folder.stderr("run glider.rle --rules absent", 1).contains("not a folder"));
}

#[test]
fn a_project_and_an_rle_file_carry_their_rule_and_macrocell_says_that_it_does_not() {
    let folder = Folder::new();
    folder.write("in/cell.rle", FADING);
    folder.write("in/Fade.rule", &fade(7));
    for name in ["out.json", "out.rle"] {
        folder.stdout(&format!("run in/cell.rle -o {name}"));
        assert!(folder.stdout(&format!("run {name} -g 1 -o -")).contains("\nG!"), "{name}");
    }
    assert_eq!(folder.project("out.json")["version"], 2);
    assert!(folder.stderr("run in/cell.rle -o out.mc", 0).contains("only where Fade.rule can be found"));
    let refusal = folder.stderr("run in/cell.rle -o out.cells", 1);
    assert!(refusal.contains("only two states") && refusal.contains(".rle"), "{refusal}");
}

#[test]
fn history_keeps_its_marks_unless_plain_life_is_asked_for() {
    let folder = Folder::new();
    folder.write("marked.rle", "x = 5, y = 1, rule = LifeHistory\nACA.D!");
    assert_eq!(folder.stdout("run marked.rle -g 1"), "Generation 1: population 3 (LifeHistory, unbounded)\n");
    assert!(folder.stdout("run marked.rle -g 1 -o -").ends_with("rule = LifeHistory\n.A$BCB.D$.A!\n"));
    assert!(
        folder.stderr("run marked.rle --rule B3/S23 -o plain.rle", 0).contains("its marks and history are left out")
    );
    assert!(folder.read("plain.rle").ends_with("rule = B3/S23\n3o!\n"));
}

#[test]
fn a_rule_is_printed_as_golly_spells_it_and_its_suffix_chooses_the_board() {
    let expected = json!({
        "generation": "0", "population": "5", "rule": "345/2/4", "boundary": "klein_bottle", "size": [8, 6], "topology": "K8*,6"
    });
    assert_eq!(Folder::new().json("run glider.rle --rule b2/s345/c4:k8*,6"), expected);
}

#[test]
fn a_soup_under_any_family_can_be_run_in_parts_identified_and_counted() {
    let folder = Folder::new();
    for rule in
        ["B2-a/S12", "B026/S1", "/2/3:S12", "LifeSuper:T0,12", "R2,C3,S6-9,B7-8:C14,12", "Nobili32", "WireWorld"]
    {
        folder.stdout(&format!("random --size 12x12 --percent 40 --seed 3 --rule {rule} -o soup.rle"));
        folder.stdout("run soup.rle -g 3 -o part.json");
        assert_eq!(folder.stdout("run part.json -g 4 -o -"), folder.stdout("run soup.rle -g 7 -o -"), "{rule}");
        assert!(folder.json("identify soup.rle --look-ahead 50")["kind"].is_string(), "{rule}");
        let (counted, population) = (folder.json("census soup.rle"), folder.json("run soup.rle")["population"].clone());
        assert!(counted["changing"].as_u64() <= population.as_str().unwrap().parse().ok(), "{rule}");
    }
    let wires = folder.stdout("run soup.rle -o -");
    assert!(["A", "B", "C"].iter().all(|state| wires.rsplit_once("WireWorld").unwrap().1.contains(state)), "{wires}");
}

#[test]
fn a_rule_that_is_named_like_a_windows_device_is_not_read_from_one() {
    let folder = Folder::new();
    for name in ["CON", "nul", "Com1"] {
        let error = folder.stderr(&format!("run glider.rle --rule {name}"), 1);
        assert!(error.contains(&format!("there is no {name}.rule")), "{error}");
    }
}
