//! Files, projects and links that hold many states, rule files and every topology.

use std::io::Cursor;

use rawzip::{CompressionMethod, ZipArchiveWriter};
use vivarium_core::formats::{Document, Format, FormatLimit, ImageStyle, Moment, OpenOptions, Project, share};
use vivarium_core::{Automaton, Cell, RuleFinder, Topology};

use crate::boards::{Board, MEMORY, file_in, run_to, written};
use crate::plain::rng;
use crate::states::*;

fn facts(board: &Board) -> (Automaton, Topology, u128, States) {
    (board.automaton(), board.topology(), board.generation(), states_in(board))
}

fn project_of(board: &mut Board) -> Project {
    Project::new(board.topology(), board.automaton(), None, Moment::of(&mut **board).unwrap())
}

#[test]
fn any_board_comes_back_from_rle_macrocell_a_project_and_a_link() {
    let (mut rng, topologies) = (rng(1), TOPOLOGIES.map(|it| it.parse().unwrap()).into_iter().cycle());
    for (automaton, topology) in automata().zip(topologies).chain(automata().map(|it| (it, Topology::PLANE))) {
        if topology.sides().into_iter().flatten().any(|side| side < 2 * automaton.range()) {
            continue;
        }
        let mut board = board_with(&any_states(&mut rng, &automaton, topology), &automaton, topology);
        board.set_generation(3);
        let project = project_of(&mut board);
        let in_format = |format| file_in(format, project.document(MEMORY).unwrap());
        // Only macrocell has no room for the rule's file.
        for (file, rules) in [
            (in_format(Format::Rle), RuleFinder::default()),
            (written(&project).into_bytes(), RuleFinder::default()),
            (in_format(Format::Macrocell), finder()),
        ] {
            assert!(facts(&open(file, rules).unwrap()) == facts(&board), "{automaton} on {topology}");
        }
        // A link leaves out the file's description, so the rules are compared by what they do.
        let link = share::decode(&share::encode(&project, MEMORY).unwrap()).unwrap();
        let mut linked = open(link, RuleFinder::default()).unwrap();
        [&mut board, &mut linked].into_iter().for_each(|board| run_to(board, 5));
        assert!((linked.topology(), states_in(&linked)) == (topology, states_in(&board)), "{automaton} on {topology}");
    }
}

#[test]
fn only_a_project_holds_a_grid_that_golly_would_enlarge() {
    let (automaton, topology) = ("R5,C0,M1,S34..58,B34..45,NM".parse().unwrap(), "T9,12".parse().unwrap());
    let mut board = board_with(&any_states(&mut rng(2), &automaton, topology), &automaton, topology);
    let project = project_of(&mut board);
    let write = |format| project.document(MEMORY).unwrap().write(format, MEMORY, &mut Vec::new());
    for result in [write(Format::Rle), write(Format::Macrocell), share::encode(&project, MEMORY).map(drop)] {
        assert_eq!(result.unwrap_err().downcast::<FormatLimit>().unwrap(), FormatLimit::ShortSide(10));
    }
    assert!(facts(&open(written(&project), finder()).unwrap()) == facts(&board));
    let enlarged = open(format!("x = 1, y = 1, rule = {automaton}:T9,12\no!"), finder()).unwrap();
    assert_eq!(enlarged.topology(), "T10,12".parse().unwrap());
}

#[test]
fn the_frozen_project_of_version_2_opens_whole() {
    let file = include_bytes!("../../../../tests/samples/project-2.json");
    let project = Document::open(file, &OpenOptions::default(), MEMORY, MEMORY).unwrap().1.unwrap();
    let [start, now] = [project.start(), &project.now].map(|moment| project.load(moment, MEMORY).unwrap());
    let (automaton, topology) = (project.automaton.clone(), "K6*,5".parse().unwrap());
    let expected =
        States::from([(Cell::new(2, 2), 1), (Cell::new(3, 2), 1), (Cell::new(4, 2), 3), (Cell::new(2, 3), 2)]);
    assert_eq!((automaton.to_string().as_str(), automaton.state_name(1)), ("Tide", Some("ebb")));
    assert_eq!(facts(&start), (automaton.clone(), topology, 0, expected.clone()));
    assert_eq!(facts(&now), (automaton.clone(), topology, 2, step(&expected, &automaton, topology, 0..2)));
}

#[test]
fn a_format_that_would_lose_states_or_the_parity_of_b0_is_refused() {
    for (file, limit) in [
        ("x = 2, y = 1, rule = /2/3\nAB!", FormatLimit::States(3)),
        ("#CXRLE Gen=1\nx = 2, y = 1, rule = B026/S1\n2o!", FormatLimit::Parity),
    ] {
        for format in [Format::Plaintext, Format::Life106] {
            let error = Document::from(open(file, finder()).unwrap()).write(format, MEMORY, &mut Vec::new());
            assert_eq!(error.unwrap_err().to_string(), limit.to_string());
        }
    }
}

#[test]
fn rle_and_mcell_spell_high_states_with_a_prefix_and_a_state_past_the_last_is_refused() {
    let expected = States::from([(0, 1), (2, 24), (3, 25), (4, 25), (5, 255)].map(|(x, it)| (Cell::new(x, 0), it)));
    for file in
        ["x = 6, y = 1, rule = /2/256\nA.X2pAyO!", "#MCell 4.20\n#GAME Generations\n#RULE /2/256\n#L A.X2aA\n#L jO"]
    {
        assert_eq!(in_corner(&states_in(&open(file, finder()).unwrap())), expected);
    }
    let error = open("x = 2, y = 1, rule = /2/3\nAC!", finder()).err().unwrap();
    assert!(error.contains("line 2") && error.contains("state 3"), "{error}");
}

#[test]
fn many_states_need_no_header_once_their_rule_is_known() {
    let mut options = OpenOptions::default();
    options.automaton = Some(automaton("/2/256"));
    for cells in
        [".AB$DBC$2AE!", "2A.\n3.A$\n#C Between\n.AB$C!", "A$\n2B$\nA!", "3A2C!", "pA$2.yO!", ".B$B!", "A $ C!"]
    {
        let expected = facts(&open(format!("x = 0, y = 0, rule = /2/256\n{cells}"), finder()).unwrap());
        for text in [cells.to_owned(), format!("A GUN\nTry it!\n[code]\n{cells}\n[/code]")] {
            let chosen = Document::open(text.as_bytes(), &options, MEMORY, MEMORY).unwrap().0;
            assert!(facts(&chosen.into_universe(MEMORY).unwrap()) == expected, "{text}");
            assert!(facts(&open(format!("#r /2/256\n{text}"), finder()).unwrap()) == expected, "{text}");
        }
        for text in [format!("#N Wire\n{cells}"), format!("#N Wire\nx = 0, y = 0\n{cells}")] {
            let error = open(&text, finder()).err().unwrap();
            assert!(error.starts_with("line 2, column 1: the cells have more than two states"), "{text}: {error}");
        }
    }
}

pub fn zip_of(members: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for &(name, text) in members {
        let (mut entry, config) = zip.new_file(name).compression_method(CompressionMethod::STORE).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        std::io::Write::write_all(&mut writer, text.as_bytes()).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    zip.finish().unwrap()
}

#[test]
fn a_zip_gives_its_one_pattern_with_its_rule_and_otherwise_names_the_choices() {
    let (pattern, rule) = ("x = 1, y = 1, rule = Tide\nC!", include_str!("../rules/Tide.rule"));
    let members = [("a/one.rle", pattern), ("a/Tide.rule", rule), ("__MACOSX/a/._one.rle", "\0"), ("two.rle", "o!")];
    let board = open(zip_of(&members[..3]), RuleFinder::default()).unwrap();
    assert_eq!((board.automaton(), Vec::from_iter(states_in(&board).into_values())), (automaton("Tide"), vec![3]));
    let cause = |zip: &[u8]| open(zip, RuleFinder::default()).err().unwrap();
    assert!(cause(&zip_of(&members)).contains("\"a/one.rle\", \"two.rle\""));
    assert!(cause(&zip_of(&members)[..200]).contains("damaged"));
}

#[test]
fn a_png_has_the_rules_colours() {
    let (mut board, mut file) = (open("x = 4, y = 1, rule = Tide:P4,1\nAB.C!", finder()).unwrap(), Vec::new());
    ImageStyle { cell_size: 1, ..ImageStyle::default() }.write_png(&mut *board, &mut file).unwrap();
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut pixels = [0; 12];
    decoder.read_info().unwrap().next_frame(&mut pixels).unwrap();
    assert_eq!(pixels, [200, 0, 0, 0, 200, 0, 1, 2, 3, 0, 0, 200]);
}
