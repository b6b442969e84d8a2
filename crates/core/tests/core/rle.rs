use rand::RngExt;
use vivarium_core::rle::{self, ReadError, ReadOptions, WriteOptions};
use vivarium_core::{Cell, Edges, Pattern, Rule};

use crate::plain::{any_grid, any_rule, rng, size};

const GLIDER: [Cell; 5] = [Cell::new(1, 0), Cell::new(2, 1), Cell::new(0, 2), Cell::new(1, 2), Cell::new(2, 2)];

fn read(bytes: impl AsRef<[u8]>) -> Result<Pattern, ReadError> {
    rle::read(bytes.as_ref(), &ReadOptions::default())
}

fn written(pattern: &Pattern, plain: bool) -> String {
    let (mut options, mut bytes) = (WriteOptions::default(), Vec::new());
    options.plain = plain;
    rle::write(pattern, &options, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[track_caller]
fn check_glider(bytes: impl AsRef<[u8]>) -> Pattern {
    let shown = String::from_utf8_lossy(bytes.as_ref()).into_owned();
    let pattern = read(bytes).unwrap_or_else(|error| panic!("{shown:?}: {error}"));
    assert_eq!((pattern.live_cells().collect(), pattern.rule()), (GLIDER.to_vec(), Rule::LIFE), "{shown:?}");
    pattern
}

#[test]
fn spacing_case_and_wrapping_do_not_change_the_cells() {
    for text in [
        "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
        "#N Glider\r\nx=3,y=3,rule=23/3\r\nbo$2b\r\no$3o!",
        "#C one\rX = 3 , Y = 3 , RULE = b3 / s23\rBO$2BO$3O!",
        "\n\t x = 3, y = 3\n\n  b o $ 2\n b o $ 3 o !",
        "x = 3, y = 3, rule = Conway's Life bo$2bo$3o!",
        "x = 3, y = 3, rule = B3/S23 bo$\n2bo$3o!",
        "x = 3, y = 3 bo$2bo$3o!",
        "x\u{a0}=\u{a0}3, y = 3,\u{a0}rule = B3/S23\u{a0}\nbo$2bo\u{200b}$3o!",
        "bo$2bo$3o",
        ".A$2.A$3A!",
        ".A\n$2.A$\n3A!",
        ".O$2.O$3O!",
        "LWSS\nBO$2BO$3O!",
        "US$5\nbo$2bo$3o!",
        "P30!\nx = 3, y = 3\nbo$2bo$3o!",
        "#C no header\nbo\n$2bo$\n3o!",
        "x = 3, y = 3\nbo$2bo$3o2!",
        "x = 3, y = 3\nbo$\n#C between rows\n2bo$3o! and then\nx = 1, y = 1\no!",
        "Look, a glider!\nbob\nx = 3, y = 3\nbo$2bo$3o!",
        "Try this: x = 3, y = 3\nbo$2bo$3o!",
        "[CODE]x = 3, y = 3\nbo$2bo$3o[/CODE]",
        "```rle\nx = 3, y = 3\nbo$2bo$3o\n```",
        "> x = 3, y = 3\n> bo$2bo$\n> 3o!",
        "x = 3, y = 3\nbx$2by$3z!",
        "x = -4, y = 9, width = 3, height = 3\nbo$2bo$3o!",
        "x = 3, y = 3, z = 1, rule = B3/S23, color = 255 0 0 bo$2bo$3o!",
        "x = 3, y = 3, rule = B3/S23:T0,0, fps = 9\nbo$2bo$3o!",
        "#CXRLE Pos=1,2,3 Gen=-40\nx = 3, y = 3\nbo$2bo$3o!",
        "#I drew this\n#R -1 -1\nx = 3, y = 3\nbo$2bo$3o!",
        "x = 3, y = 3, rule = LifeHistory\n.AB$DBC$2AE!",
    ] {
        check_glider(text);
    }
}

#[test]
fn encodings_do_not_change_the_cells_or_the_author() {
    let text = "#O Zoë\nx = 3, y = 3\nbo$2bo$3o!";
    let marked = format!("\u{feff}{text}");
    let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
        assert_eq!(check_glider(bytes).notes().author.as_deref(), Some("Zoë"));
    }
    for bytes in [&little[2..], &big[2..]] {
        assert!(read(bytes).unwrap_err().to_string().contains("UTF-16 with no byte-order mark"));
    }
}

#[test]
fn bytes_that_are_not_utf8_never_become_control_characters_or_cells() {
    let pattern = check_glider(b"#N \x93Glider\x94\nx = 3, y = 3\nbo$2bo$3o!");
    assert_eq!(pattern.notes().name.as_deref(), Some("\u{fffd}Glider\u{fffd}"));
    assert!(pattern.warnings()[0].contains("not UTF-8"));
    let refusal = read(b"x = 3, y = 3\nbo$\xa02bo$3o!").unwrap_err().to_string();
    assert!(refusal.starts_with("line 2, column 4: the text here is not UTF-8"), "{refusal}");
}

#[test]
fn the_rule_grid_and_generation_are_found_wherever_they_are_given() {
    for (text, rule) in [
        ("x = 1, y = 1, rule = B234\no!", "B234/S"),
        ("x = 1, y = 1, z = 1, rule = B36/S23\no!", "B36/S23"),
        ("rule = B36/S23, x = 1, y = 1\no!", "B36/S23"),
        ("Rule: HighLife\no$o!", "B36/S23"),
        ("#R 23/36\nx = 1, y = 1\no!", "B36/S23"),
        ("bob\n#r 23/36\nx = 1, y = 1\no!", "B36/S23"),
    ] {
        assert_eq!(read(text).unwrap().rule().to_string(), rule, "{text:?}");
    }
    assert_eq!(read("x = 1, y = 1, rule = B3/S23:P0,0\no!").unwrap().grid(), None);
    assert_eq!(read("x = 1, y = 1, rule = B3/S23:P9,7, z = 1\no!").unwrap().grid(), Some((size(9, 7), Edges::Finite)));
    for (written, generation) in [("-5", 0), ("1,250,000", 1_250_000), ("7 Pos=1,1", 7)] {
        assert_eq!(read(format!("#CXRLE Gen={written}\no!")).unwrap().generation(), generation);
    }
}

#[test]
fn a_file_cut_anywhere_above_its_last_row_is_refused_unless_a_part_is_asked_for() {
    let (whole, mut partial) = ("x = 14, y = 4\n12bo$2bo$\n3o$14o!", ReadOptions::default());
    partial.partial = true;
    for end in whole.find('\n').unwrap()..=whole.rfind('$').unwrap() + 3 {
        let error = read(&whole[..end]).unwrap_err();
        assert!(error.is_cut_short() && error.to_string().contains("cut short"), "{end}: {error}");
        let part = rle::read(&whole.as_bytes()[..end], &partial).unwrap();
        assert!(part.warnings()[0].contains("cut short"));
        assert!(part.live_cells().eq(read(whole).unwrap().live_cells().take(part.population() as usize)));
    }
    assert_eq!(rle::read(b"x = 3, y = 3\nbo$2bo$3", &partial).unwrap().population(), 2);
    assert!(read("```\nx = 3, y = 3\nbo$2bo\n```").unwrap_err().is_cut_short());
    assert!(read("x = 3, y = 3\nbo$2bo$2o").unwrap().warnings()[0].contains("no !"));
    assert!(check_glider("x = 3, y = 3\nbo$2bo$3o").warnings().is_empty());
}

#[test]
fn notes_above_among_and_after_the_cells_are_kept_and_written() {
    let text = "[code]My ship\n#C Above\nx = 3, y = 3\nbo$\n#C Among\n2bo$3o! Beside\n#N Late\n#C [[ ZOOM 4 ]]\n#r 23/36\n[/code]";
    let pattern = check_glider(text);
    assert_eq!(pattern.notes().comments, ["My ship", "Above", "Among", "Beside", "[[ ZOOM 4 ]]", "r 23/36"]);
    assert_eq!(pattern.notes().name.as_deref(), Some("Late"));
    assert_eq!(check_glider(written(&pattern, false)).notes(), pattern.notes());

    let first = check_glider("x = 3, y = 3\nbo$2bo$3o!\nAnd then:\n#N Block\nx = 2, y = 2\n2o$2o!\n#C Still");
    assert_eq!((&first.notes().name, &*first.notes().comments), (&None, &["And then:".to_owned()][..]));
    assert!(first.warnings()[0].contains("another pattern"));
}

#[test]
fn oddities_are_kept_with_a_warning() {
    assert!(check_glider("x = 2, y = 2\nbo$2bo$3o!").warnings()[0].contains("need 3x3"));
    assert!(check_glider("x = 3, y = 3, rule = LifeHistory\nDA$2.A$3A!").warnings()[0].contains("marks"));
    assert_eq!(read("#r 23/36\nx = 1, y = 1\no!").unwrap().rule().to_string(), "B36/S23");
}

#[test]
fn a_refusal_names_the_cause_and_the_place() {
    for (text, expected) in [
        (" \n", "the file is empty"),
        ("WOW!\n$5\n100!", "not a pattern file"),
        ("Hello there!", "not a pattern file"),
        ("!Name: Block\nOO\nOO\n", "plaintext"),
        ("[M2] (golly)\n$$*$", "macrocell"),
        ("#C é\r\nx = 3, y = 3\r\nbo$ 2bé$3o!", "line 3, column 7: unexpected symbol 'é'"),
        ("bo$2b?$3o!", "line 1, column 6: unexpected symbol '?'"),
        ("x = 3, y = 3\rbo$00o!", "line 2, column 4: a run of 0"),
        ("x = 3, y = 3\nbo$2", "line 2, column 4: the file ends in the middle of a run"),
        ("x = 3, y = -3\no!", "line 1, column 12: the header"),
        ("x = 3\no!", "x or y is missing"),
        ("x 3, y = 3, rule = B36/S23\nbo$2bo$3o!", "line 1, column 1: the header"),
        ("x = 3, y = 3, rul = B36/S23\nbo$2bo$3o!", "its rule has another key"),
        ("12bo3bq\n2o$2o!", "line 1, column 7: unexpected symbol 'q'"),
        ("#I :block 10 0\nx = 1, y = 1\no!", "line 1, column 1: #I"),
        ("#C Only an include\n#I gun.life", "line 2, column 1: #I"),
        ("x = 3, y = 3\n123456789012345678901234567890o!", "line 2, column 1: the pattern is too large"),
        ("x = 3, y = 3\n2000000000o!", "2^30 live cells"),
        ("x = 3, y = 3\n2000000000$2000000000$o!", "2^31 cells a side"),
        ("x = 3, y = 3, rule = B03/S23\no!", "line 1, column 22: the rule B03/S23"),
        ("x = 3, y = 3, rule = B3/S23:K8*,8\no!", "Klein bottle"),
        ("x = 3, y = 3, rule = B3/S23:T8+1,8\no!", "shifted"),
        ("x = 3, y = 3, rule = B3/S23:T0,8\no!", "tube"),
        ("x = 3, y = 3, rule = LifeHistory\nFA$2.A$3A!", "state 6"),
        ("x = 3, y = 3, rule = B3/S23:P32769,8\no!", "limit is 32,768"),
        ("#CXRLE Gen=soon\nx = 1, y = 1\no!", "line 1, column 1: #CXRLE has a Gen"),
    ] {
        let message = read(text).unwrap_err().to_string();
        assert!(message.contains(expected), "{text:?}: {message}");
    }
}

#[test]
fn a_short_text_of_long_runs_keeps_every_cell() {
    let pattern = read("b9000000o$3o$9000000bo!").unwrap();
    assert_eq!((pattern.population(), pattern.extent()), (9_000_004, (9_000_001, 3)));
}

#[test]
fn strict_reading_takes_only_the_classic_subset() {
    let mut options = ReadOptions::default();
    options.strict = true;
    let strictly = |text: &str| rle::read(text.as_bytes(), &options);
    assert_eq!(
        strictly("#CXRLE Pos=1,1 Gen=5\n#N A\nx = 3, y = 3, rule = 23/3\nbo$2bo$3o!"),
        read("x=3,y=3\nbo$2bo$3o!")
    );
    for (text, expected) in [
        ("bo$2bo$3o!", "header"),
        ("x = 3, y = 3, rule = B36/S23\no!", "any rule but"),
        ("x = 3, y = 3, rule = B3/S23:T9,9\no!", "bounded grid"),
        ("x = 3, y = 3\nx!", "unexpected symbol"),
        ("x = 3, y = 3\n4o!", "outside the declared size"),
        ("x = 3, y = 3\n3$o!", "outside the declared size"),
        ("x = 3, y = 3, z = 1\no!", "any header key"),
        ("x = 513, y = 3\no!", "512x512"),
        ("x = 3, y = 513\no!", "512x512"),
        ("x = 3, y = 3, rule = Life\no!", "any rule but"),
        ("x = 3, y = 3, rule = LifeHistory\nA!", "any rule but"),
        ("x = 3, y = 3\n.O!", "unexpected symbol"),
        ("x = 3, y = 3\no$\n> o!", "unexpected symbol"),
        ("x = 3, y = 3\no[/code]", "unexpected symbol"),
        ("x = 3, y = 3\n0o!", "a run of 0"),
        ("x = -3, y = 3\no!", "negative"),
        (&format!("x = 3, y = 3\no!{}", " ".repeat(1 << 20)), "1 MiB"),
    ] {
        assert!(strictly(text).unwrap_err().to_string().contains(expected), "{expected}");
    }
}

#[test]
fn a_chosen_rule_overrides_one_that_is_not_supported() {
    let mut options = ReadOptions::default();
    options.rule = Some(Rule::LIFE);
    let pattern = rle::read(b"x = 1, y = 1, rule = B2-a/S12:T9\no!", &options).unwrap();
    assert_eq!((pattern.rule(), pattern.grid()), (Rule::LIFE, Some((size(9, 9), Edges::Wrapped))));
}

#[test]
fn patterns_are_placed_as_golly_places_them() {
    for (text, first_cell, cropped) in [
        ("x = 3, y = 1\n3o!", Cell::new(4, 3), 0),
        ("x = 0, y = 0\n3o!", Cell::new(0, 0), 0),
        ("x = 12, y = 1\n12o!", Cell::new(0, 0), 2),
        ("#CXRLE Pos=-6,-2\nx = 3, y = 1\n3o!", Cell::new(0, 1), 1),
    ] {
        let (grid, lost) = read(text).unwrap().place(size(10, 7), Edges::Finite);
        assert_eq!((grid.live_cells().next(), lost), (Some(first_cell), cropped), "{text:?}");
    }
}

#[test]
fn a_board_is_written_in_gollys_notation() {
    let (grid, _) = read("x = 3, y = 3\nbo$2bo$3o!").unwrap().place(size(10, 7), Edges::Finite);
    let pattern = Pattern::from_grid(&grid, Rule::LIFE, 12);
    assert_eq!(
        written(&pattern, false),
        "#CXRLE Pos=-5,-3 Gen=12\nx = 10, y = 7, rule = B3/S23:P10,7\n2$5bo$6bo$4b3o!\n"
    );
    assert_eq!(written(&pattern, true), "x = 10, y = 7, rule = B3/S23\n2$5bo$6bo$4b3o!\n");
}

#[test]
fn whatever_is_written_reads_back_the_same() {
    let mut rng = rng(7);
    for _ in 0..300 {
        let grid = any_grid(&mut rng, 300, 20);
        let mut pattern = Pattern::from_grid(&grid, any_rule(&mut rng), rng.random_range(0..3) << 70);
        pattern.notes_mut().name = Some("x = 1, y = 1".into());
        pattern.notes_mut().comments = vec!["  indented".into(), String::new(), "XRLE Gen=4".into()];
        let text = written(&pattern, false);
        assert!(text.lines().all(|line| line.len() <= 70));
        assert_eq!(read(&text).unwrap(), pattern);
        assert!(pattern.place(grid.size(), grid.edges()) == (grid, 0));
    }
}

#[test]
fn a_line_break_in_a_name_cannot_start_a_pattern() {
    let mut pattern = read("bo$2bo$3o!").unwrap();
    pattern.notes_mut().name = Some("a\nx = 1, y = 1\ro!".into());
    pattern.notes_mut().comments.push("b\rx = 1, y = 1\no!".into());
    check_glider(written(&pattern, false));
}

#[test]
fn mangled_files_are_read_or_refused_without_a_panic() {
    let original = "#CXRLE Pos=-1,-1 Gen=3\n#N é\n#r 23/3\nx = 70, y = 3, rule = B3/S23:T80,9\nbo$2b65o$3o!".as_bytes();
    let (mut rng, mut accepted) = (rng(8), 0);
    for _ in 0..20_000 {
        let mut bytes = original.to_vec();
        for _ in 0..rng.random_range(1..5) {
            let (at, donor) = (rng.random_range(0..bytes.len()), original[rng.random_range(0..original.len())]);
            match rng.random_range(0..3) {
                0 => bytes[at] = rng.random(),
                1 => bytes.insert(at, donor),
                _ => drop(bytes.remove(at)),
            }
        }
        if let Ok(pattern) = read(&bytes) {
            let (grid, cropped) = pattern.place(size(80, 9), Edges::Wrapped);
            assert_eq!(grid.live_cells().count() as u128 + cropped, pattern.population());
            assert_eq!(read(written(&pattern, false)).unwrap().population(), pattern.population());
            accepted += 1;
        }
    }
    assert!((1000..19_000).contains(&accepted), "{accepted}");
}
