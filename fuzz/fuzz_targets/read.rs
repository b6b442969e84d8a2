//! Any bytes, as a file, a post, a link's code, a rule and a rule file. Nothing may panic, and whatever is written must open
//! again the same.

#![no_main]

use libfuzzer_sys::fuzz_target;
use vivarium_core::formats::{self, Document, Format, Moment, Project, share};
use vivarium_core::{Automaton, Cell, Count, Edges, Engine, Grid, Rule, Size, Topology, rle::ReadOptions, universe};
use vivarium_session::jobs::{Contents, Job, OpenFile, Place, Reading};

const MEMORY: u64 = 16 << 20;
/// Larger boards are only read, since a few bytes can stand for minutes of writing.
const MOST_CELLS: u128 = 20_000;
const LONGEST_SIDE: u32 = 1024;

fuzz_target!(|bytes: &[u8]| {
    if let Some(file) = str::from_utf8(bytes).ok().and_then(share::decode) {
        read(&file);
    }
    read(bytes);
    let text = String::from_utf8_lossy(bytes);
    formats::patterns_in(&text).into_iter().take(2).for_each(|pattern| read(pattern.as_bytes()));
    formats::rule_files_in(&text);
    let (rule, topology) = text.split_once(':').map_or((&*text, None), |(rule, it)| (rule, it.parse().ok()));
    if let Ok(rule) = rule.parse::<Automaton>() {
        assert_eq!(rule.to_string().parse().as_ref(), Ok(&rule));
        run(rule, topology);
    }
    if let Ok(rule) = Automaton::from_rule_file(bytes) {
        run(rule, None);
    }
});

fn run(rule: Automaton, topology: Option<Topology>) {
    for state in (0..rule.states()).map(|state| state as u8).take(4) {
        _ = (rule.state_label(state), rule.icon(state));
        rule.explain(Cell::default(), 0, |cell| if cell.x == 0 { state } else { (cell.y & 1) as u8 });
    }
    let topology = topology.filter(|it| it.sides().into_iter().flatten().all(|side| side <= 64));
    let soup = Grid::random(Size::clamped(9, 9), Edges::Wrapped, 50.0, 1).with_random_states(&rule, 1);
    if let Ok(mut board) = universe::from_grid(&soup, topology.unwrap_or(Topology::PLANE), rule, MEMORY) {
        _ = board.advance(&mut Engine::new(1), 2);
    }
}

fn read(file: &[u8]) {
    for (strict, as_life) in [(false, false), (false, true), (true, false), (true, true)] {
        let mut options = ReadOptions::default();
        options.strict = strict;
        options.rule = as_life.then_some(Rule::LIFE);
        options.partial = as_life;
        let document = || Document::read(file, &options, MEMORY);
        if document().is_ok_and(|mut document| document.population() > MOST_CELLS.into()) {
            return;
        }
        // One of each choice for each input keeps it quick, and mutation soon tries the others.
        let place = [Place::Plane, Place::Grid, Place::CroppedGrid, Place::Stamp].get(file.len() % 5).copied();
        let (edges, size, longest_side) = (Edges::Wrapped, Size::clamped(9, 9), LONGEST_SIDE);
        let reading = Reading { strict, as_life, partial: as_life };
        let (member, rules) = Default::default();
        let job = OpenFile { file: file.into(), member, rules, reading, place, edges, size, longest_side };
        let opened = job.run(MEMORY, &mut |_| true);
        let (Ok(mut document), Ok(opened)) = (document(), opened) else { continue };
        opened.notes.labels();
        assert_eq!(Count::from(opened.population), document.population());
        if let Contents::Board(project) = opened.contents {
            assert!(project.start().generation <= project.now.generation);
        }
        if opened.extent.iter().all(|&side| side <= LONGEST_SIDE.into()) && as_life == file.len().is_multiple_of(3) {
            write_again(document, file.len() / 5);
        }
    }
}

fn write_again(mut document: Document, choice: usize) {
    let formats = [Format::Rle, Format::PlainRle, Format::Macrocell, Format::Plaintext, Format::Life106];
    let (rule, topology) = (document.automaton(), document.topology);
    if topology.is_bounded() && document.crop(MEMORY).is_err() {
        return;
    }
    let (population, mut file) = (document.population(), Vec::new());
    let written = match formats.get(choice % 6) {
        Some(&format) => document.write(format, MEMORY, &mut file),
        None => document
            .crop(MEMORY)
            .map_err(std::io::Error::other)
            .and_then(Moment::of)
            .and_then(|now| Project::new(topology, rule.clone(), None, now).write(MEMORY, &mut file)),
    };
    let lacks_its_rule = rule.rule_file().is_some() && formats.get(choice % 6).is_some_and(|&it| it != Format::Rle);
    if written.is_ok() && !lacks_its_rule {
        let mut again = Document::read(&file, &ReadOptions::default(), MEMORY).expect("what was written opens");
        assert_eq!((again.population(), again.automaton()), (population, rule));
    }
}
