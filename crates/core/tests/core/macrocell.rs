use std::fmt::Write;

use rand::RngExt;
use vivarium_core::{
    Cell, Edges, Engine, Rule, gzip,
    plane::{
        Plane, Point,
        macrocell::{self, Header},
    },
    rle::{self, ReadError, ReadOptions},
};

use crate::{
    plain::{Cells, any_grid, any_rule, rng, size},
    plane::{AMPLE, GLIDER, GUN, cells_of, plane_of},
};

fn read(bytes: impl AsRef<[u8]>) -> Result<(Plane, Header), ReadError> {
    macrocell::read(bytes.as_ref(), &ReadOptions::default(), AMPLE)
}

fn written(plane: &mut Plane, header: &Header) -> Vec<u8> {
    let mut bytes = Vec::new();
    macrocell::write(plane, header, &mut bytes).unwrap();
    bytes
}

fn gzipped(contents: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    gzip::pack(&mut bytes, |out| out.write_all(contents)).unwrap();
    bytes
}

#[test]
fn the_root_is_centred_as_golly_has_it() {
    for (body, left, top) in [
        (".*$..*$***$", -4, -3),
        (".*$..*$***$\n4 0 0 0 1", 0, 1),
        (".*$..*$***$\r\n 4  1 0 0 0 \r\n\r\n5 0 2 0 0\r\n6 0 0 3 0", -16, 1),
        ("#R LifeHistory\n1 2 1 0 4\n1 0 0 3 0\n1 1 5 0 0\n1 1 0 0 0\n2 1 2 3 4\n3 0 0 0 5", 0, 1),
    ] {
        let glider = cells_of(&mut plane_of(GLIDER));
        let expected: Cells = glider.iter().map(|cell| Cell::new(left + cell.x, top + cell.y)).collect();
        assert_eq!(cells_of(&mut read(format!("\u{feff}[M2] (test)\n{body}")).unwrap().0), expected, "{body}");
    }
}

#[test]
fn cells_rule_generation_grid_and_notes_survive_a_round_trip() {
    let mut rng = rng(14);
    for case in 0..40 {
        let mut plane =
            Plane::from_grid(&any_grid(&mut rng, 1 + 8 * case, 1 + 8 * case), any_rule(&mut rng), AMPLE).unwrap();
        plane.set_generation(rng.random::<u128>() >> 1);
        if case == 1 {
            plane.clear();
        }
        let mut header = Header { grid: (case % 3 == 0).then(|| (size(400, 330), Edges::Finite)), ..Header::default() };
        (header.notes.name, header.notes.comments) = (Some("Soup".into()), vec!["4 0 0 0 9".into()]);
        let bytes = written(&mut plane, &header);
        let (mut again, header_again) = read(if case % 2 == 0 { gzipped(&bytes) } else { bytes }).unwrap();
        assert_eq!((again.rule(), again.generation(), header_again), (plane.rule(), plane.generation(), header));
        assert!(cells_of(&mut again) == cells_of(&mut plane), "case {case}");
    }
}

#[test]
fn a_huge_pattern_is_never_expanded() {
    let (mut gun, engine) = (plane_of(GUN), Engine::new(1));
    gun.advance_to(&engine, 30 << 60).unwrap();
    let mut again = read(written(&mut gun, &Header::default())).unwrap().0;
    again.advance_to(&engine, 30 << 61).unwrap();
    assert_eq!(again.population(), (36 + (5 << 61)).into());

    let mut blocks = "[M2]\n**$**$\n".to_owned();
    (4..=103).for_each(|level| writeln!(blocks, "{level} {0} {0} {0} {0}", level - 3).unwrap());
    let mut blocks = read(blocks).unwrap().0;
    blocks.set([Point::new(4, 4)], true).unwrap();
    assert_eq!(blocks.population().to_string(), "6427752177035961102167848369364650410088811975131171341205505");
    blocks.advance_to(&engine, 1 << 50).unwrap();
    assert_eq!(blocks.population().to_f64(), 2f64.powi(202));
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_place() {
    for (body, cause) in [
        ("*$\n4 0 2 0 0", "line 3, column 1: node 2 is used before"),
        ("*$\n5 1 0 0 0", "node 1 has level 3, but should have 4"),
        ("*$\n4 1 0 0", "five whole numbers"),
        ("*$\n4 1 0 0 -1", "five whole numbers"),
        ("0 0 0 0 0", "five whole numbers"),
        ("*$\n4 1 0 0 0\n**$", "cut short"),
        ("........*$", "line 2, column 9: a leaf has a cell outside"),
        ("$$$$$$$$*", "outside its 8x8"),
        (".o$", "unexpected symbol 'o'"),
        ("122 0 0 0 0", "2^120"),
        ("1 0 2 0 0", "state 2"),
        ("#G soon", "#G is not"),
        ("#R WireWorld", "WireWorld"),
        ("#R B3/S23:K9,9", "Klein"),
    ] {
        let message = read(format!("[M2]\n{body}")).err().unwrap().to_string();
        assert!(message.contains(cause), "{body}: {message}");
    }
    let mut options = ReadOptions::default();
    options.rule = Some(Rule::LIFE);
    assert!(macrocell::read(b"[M2]\n#R WireWorld\n*$", &options, AMPLE).is_ok());
    assert!(read(GLIDER).err().unwrap().to_string().contains("starts with [M2]"));
}

#[test]
fn a_file_past_the_memory_limit_is_refused() {
    let soup = vivarium_core::Grid::random(size(1500, 1500), Edges::Finite, 50.0, 1);
    let bytes = written(&mut Plane::from_grid(&soup, Rule::LIFE, AMPLE).unwrap(), &Header::default());
    assert!(macrocell::read(&bytes, &ReadOptions::default(), 0).err().unwrap().to_string().contains("memory limit"));
}

#[test]
fn gzipped_rle_is_read_unless_it_is_cut_short() {
    let (bytes, options) = (gzipped(GUN.as_bytes()), ReadOptions::default());
    assert_eq!(rle::read(&bytes, &options).unwrap().population(), 36);
    assert!(rle::read(&bytes[..bytes.len() - 1], &options).unwrap_err().to_string().contains("gzip"));
}

#[test]
fn a_damaged_file_never_panics() {
    let (mut rng, good, engine) = (rng(15), written(&mut plane_of(GUN), &Header::default()), Engine::new(1));
    let readable = (0..3000).filter(|_| {
        let mut bytes = good.clone();
        for _ in 0..rng.random_range(1..3) {
            bytes[rng.random_range(0..good.len())] = b"0123456789 \n.*$#\xff"[rng.random_range(0..17)];
        }
        read(bytes).is_ok_and(|(mut plane, _)| plane.advance_to(&engine, 9).is_ok())
    });
    assert!((100..2900).contains(&readable.count()));
}
