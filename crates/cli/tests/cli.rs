//! The program, run as a user runs it.

#![allow(clippy::unwrap_used)]

mod folder;

#[cfg(unix)]
use std::process::Command;
use std::{fs, io::Write};

use serde_json::{Value, json};

use folder::{Folder, GLIDER};

#[test]
fn a_file_with_no_edges_runs_unbounded() {
    let folder = Folder::new();
    folder.write("r.rle", "b2o$2o$bo!");
    let expected =
        json!({"generation": "1103", "population": "116", "rule": "B3/S23", "boundary": "unbounded", "size": null});
    assert_eq!(folder.json("run r.rle --generations 1103"), expected);
    assert_eq!(folder.stdout("run r.rle"), "Generation 0: population 5 (B3/S23, unbounded)\n");
}

#[test]
fn the_start_that_a_project_keeps_counts_towards_the_memory_limit() {
    let (folder, run) = (Folder::new(), "run glider.rle --boundary wrapped --size 4096x4096 --generations 1");
    folder.stdout(&format!("{run} --memory 2 --output out.rle"));
    assert!(folder.stderr(&format!("{run} --memory 2 --output out.json"), 1).contains("needs 4 MiB"));
    folder.stdout(&format!("{run} --memory 4 --output out.json"));
}

#[test]
fn a_long_jump_carries_on_through_every_format() {
    let folder = Folder::new();
    folder.stdout("run glider.rle --generations 2^40 --memory 1 --output 1.mc");
    folder.stdout("run 1.mc --generations 2^40 --output 2.mc.gz");
    let warning = folder.stderr("run 2.mc.gz --generations 2^41 --output 3.rle.gz", 0);
    assert!(warning.contains("pass 32 bits; a .mc file avoids that"), "{warning}");
    assert!(folder.read("1.mc").starts_with("[M2]") && fs::read(folder.0.path().join("2.mc.gz")).unwrap()[0] == 0x1f);
    let (generation, place) = (1u64 << 42, 1u64 << 40);
    let expected =
        format!("#CXRLE Pos={place},{place} Gen={generation}\n#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
    assert_eq!(folder.run("run 3.rle.gz --output -").stdout, expected.as_bytes());
    assert_eq!(folder.json("run glider.rle --generations 2^100")["generation"], (1u128 << 100).to_string());
}

#[test]
fn a_macrocell_file_keeps_a_grid_and_its_edges() {
    let folder = Folder::new();
    folder.stdout("random --size 97x41 --percent 35 --seed 9 --output soup.rle");
    folder.stdout("run soup.rle --generations 30 --output half.mc");
    assert_eq!(folder.run("run soup.rle --plain --output half.mc").status.code(), Some(2));
    let whole = folder.stdout("run soup.rle --generations 60 --output -");
    assert_eq!(folder.stdout("run half.mc --generations 30 --output -"), whole);
}

#[test]
fn a_project_carries_on_and_keeps_its_initial_board() {
    let folder = Folder::new();
    folder.stdout("random --size 201x131 --percent 45 --seed 9 --output soup.rle");
    for (start, encoding) in [("soup.rle", "bits"), ("glider.rle", "rle")] {
        folder.stdout(&format!("run {start} --output 0.json"));
        folder.stdout(&format!("run {start} --generations 30 --output 30.json.gz"));
        folder.stdout("run 30.json.gz --generations 30 --output 60.json");
        assert_eq!(fs::read(folder.0.path().join("30.json.gz")).unwrap()[..2], [0x1f, 0x8b]);
        let whole = folder.stdout(&format!("run {start} --generations 60 --output -"));
        assert_eq!(folder.stdout("run 60.json --output -"), whole);
        let (first, last) = (folder.project("0.json"), folder.project("60.json"));
        assert!(first["initial"].is_null() && !first["board"]["cells"][encoding].is_null());
        assert_eq!(last["initial"], first["board"]);
    }
}

#[test]
fn a_project_starts_afresh_under_another_rule_or_grid() {
    let folder = Folder::new();
    folder.stdout("run glider.rle --boundary wrapped --size 9x9 --generations 4 --output 4.json");
    for (options, start) in [
        ("--rule Life --boundary wrapped --size 9x9", json!("0")),
        ("--rule HighLife", json!(null)),
        ("--size 9x10", json!(null)),
        ("--boundary finite", json!(null)),
        ("--boundary unbounded", json!(null)),
        ("--rule HighLife --generations 1", json!("4")),
        ("--boundary unbounded --generations 1", json!("4")),
    ] {
        folder.stdout(&format!("run 4.json {options} --output next.json"));
        assert_eq!(folder.project("next.json")["initial"]["generation"], start, "{options}");
        assert_eq!(folder.json("run next.json")["population"], "5", "{options}");
    }
}

#[test]
fn every_format_loses_its_edges_when_asked_to() {
    let folder = Folder::new();
    folder.write("cramped.rle", "x = 3, y = 1, rule = B3/S23:P3,1\n3o!");
    for file in ["cramped.rle", "cramped.mc", "cramped.json"] {
        folder.stdout(&format!("run cramped.rle --output {file}"));
        assert_eq!(folder.json(&format!("identify {file}"))["kind"], "dies", "{file}");
        assert_eq!(folder.json(&format!("identify {file} --unbounded"))["kind"], "oscillator", "{file}");
        let filmed = folder.json(&format!("run {file} --boundary unbounded --generations 4 --output a.gif"));
        assert_eq!(filmed["population"], "3", "{file}");
    }
}

#[test]
fn a_chosen_rule_opens_a_mistaken_topology_with_a_warning() {
    let folder = Folder::new();
    folder.write("klein.rle", "x = 3, y = 1, rule = B3/S23:K9*,9*\n3o!");
    for (args, code, start) in [("run klein.rle", 1, "error"), ("run klein.rle --rule Life", 0, "warning")] {
        let output = folder.run(args);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(code) && message.starts_with(start) && message.contains("Klein bottle"));
        assert_eq!(String::from_utf8(output.stdout).unwrap().contains("population 3 (B3/S23, unbounded)"), code == 0);
    }
}

/// Past its limit on a file's size, a process is killed. If it ignores that, its write fails as on a full disk.
#[cfg(unix)]
#[test]
fn a_kill_in_mid_write_or_a_full_disk_leaves_the_output_as_it_was() {
    for out in ["out.rle", "out.json", "out.mc.gz", "out.png"] {
        for (trap, code) in [("trap '' XFSZ", Some(1)), (":", None)] {
            let folder = Folder::new();
            folder.write(out, "precious");
            let script = format!("{trap}; ulimit -c 0; ulimit -f 8; exec \"$0\" \"$@\"");
            let mut shell = Command::new("sh");
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_vivarium-cli")]).current_dir(&folder.0);
            let output =
                shell.args("random --size 500x500 --percent 50 --seed 1 --output".split(' ')).arg(out).output();
            let (output, files) = (output.unwrap(), fs::read_dir(&folder.0).unwrap().count());
            assert_eq!((output.status.code(), folder.read(out).as_str()), (code, "precious"), "{out}: {output:?}");
            if code.is_some() {
                assert!(String::from_utf8(output.stderr).unwrap().contains(&format!("cannot write {out}")));
            }
            assert_eq!(files, if code.is_some() { 2 } else { 3 }, "only a kill leaves its draft");
        }
    }
}

#[cfg(unix)]
#[test]
fn an_unwritable_folder_leaves_the_output_as_it_was() {
    use std::os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    };
    let (folder, set_mode) =
        (Folder::new(), |path: &_, mode| fs::set_permissions(path, PermissionsExt::from_mode(mode)));
    folder.write("out.json", "precious");
    let mut command = folder.command("random --size 9x9 --percent 50 --seed 1 --output out.json");
    // Root may write anywhere, so it runs a copy of the program as nobody.
    if fs::metadata(&folder.0).unwrap().uid() == 0 {
        let (program, args) =
            (folder.0.path().join("program"), Vec::from_iter(command.get_args().map(Box::<std::ffi::OsStr>::from)));
        assert!(Command::new("cp").arg(command.get_program()).arg(&program).status().unwrap().success());
        command = Command::new(program);
        command.args(args).current_dir(&folder.0).uid(65_534);
    }
    set_mode(folder.0.path(), 0o555).unwrap();
    let output = command.output().unwrap();
    set_mode(folder.0.path(), 0o755).unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("cannot write out.json: Permission denied"));
    assert_eq!((output.status.code(), folder.read("out.json").as_str()), (Some(1), "precious"));
}

#[test]
fn edges_size_and_rule_come_from_the_options_or_else_the_file() {
    let folder = Folder::new();
    folder.write("torus.rle", "x = 3, y = 3, rule = B36/S23:T10,8\nbo$2bo$3o!");
    for (args, boundary, size, rule, population) in [
        ("torus.rle", "wrapped", json!([10, 8]), "B36/S23", "5"),
        ("torus.rle --boundary finite --rule life", "finite", json!([10, 8]), "B3/S23", "4"),
        ("torus.rle --size 20x30", "wrapped", json!([20, 30]), "B36/S23", "5"),
        ("torus.rle --boundary unbounded", "unbounded", json!(null), "B36/S23", "5"),
        ("glider.rle --boundary wrapped", "wrapped", json!([3, 3]), "B3/S23", "0"),
    ] {
        let expected =
            json!({"generation": "64", "population": population, "rule": rule, "boundary": boundary, "size": size});
        assert_eq!(folder.json(&format!("run {args} --generations 2^6")), expected, "{args}");
    }
}

#[test]
fn a_written_board_carries_on_from_where_it_stopped() {
    let folder = Folder::new();
    folder.stdout("random --size 97x41 --percent 35 --seed 9 --boundary finite --output soup.rle");
    folder.stdout("run soup.rle --generations 30 --output half.rle");
    folder.stdout("run half.rle --generations 30 --threads 1 --output half.rle");
    let whole = folder.stdout("run soup.rle --generations 60 --output -");
    assert_eq!(folder.read("half.rle"), whole);
    assert!(whole.contains("Gen=60") && whole.contains("x = 97, y = 41, rule = B3/S23:P97,41"));
}

#[test]
fn plain_output_has_no_edges_or_generation() {
    let text = Folder::new().stdout("run glider.rle --boundary wrapped --size 6x6 --generations 4 --plain --output -");
    assert_eq!(text, "#N Glider\nx = 6, y = 6, rule = B3/S23\n3$4bo$5bo$3b3o!\n");
}

#[test]
fn a_seed_gives_one_board_and_another_seed_another() {
    let soup = |seed: u8| Folder::new().stdout(&format!("random --size 30x9 --percent 50 --seed {seed} --output -"));
    let cells = |text: String| text.split_once(":T30,9\n").unwrap().1.to_owned();
    assert_eq!(soup(1), soup(1));
    assert_ne!(cells(soup(1)), cells(soup(2)));
}

#[test]
fn a_dash_reads_standard_input() {
    let folder = Folder::new();
    let mut child = folder.command("run -").spawn().unwrap();
    child.stdin.take().unwrap().write_all(GLIDER.as_bytes()).unwrap();
    assert!(String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap().contains("population 5"));
}

#[test]
fn cells_outside_a_grid_are_refused_with_choices_that_each_work() {
    let folder = Folder::new();
    folder.write("row.rle", "x = 5, y = 1, rule = B3/S23:T3,3\n5o!");
    let refusal = folder.stderr("run row.rle --output out.rle", 1);
    for words in ["is 5x1", "the 3x3 grid", "--boundary unbounded", "--size, such as 13x3", "--crop"] {
        assert!(refusal.contains(words), "{refusal}");
    }
    assert!(!folder.0.path().join("out.rle").exists());
    for option in ["--boundary unbounded", "--size 13x3"] {
        assert_eq!(folder.json(&format!("run row.rle {option}"))["population"], "5");
    }
    assert!(folder.stderr("run row.rle --crop --output out.rle", 0).contains("loses 2 of the live cells"));
    assert_eq!(folder.json("run out.rle")["population"], "3");

    folder.stdout("run row.rle --size 9x9 --output row.json");
    for args in
        ["run row.json --size 4x4", "run glider.rle --boundary finite --size 2x3", "identify row.rle", "census row.rle"]
    {
        let refusal = folder.stderr(args, 1);
        assert!(refusal.contains("--crop") && refusal.contains("--size") == args.starts_with("run"), "{refusal}");
        assert!(folder.stderr(&format!("{args} --crop"), 0).contains("cropped"), "{args}");
    }
}

#[test]
fn a_file_that_is_cut_short_opens_only_when_a_part_is_asked_for() {
    let folder = Folder::new();
    folder.write("cut.rle", "x = 3, y = 3\nbo$2bo");
    assert!(folder.stderr("run cut.rle", 1).contains("2 of its 3 rows, so it may have been cut short; --partial"));
    assert!(folder.stderr("run cut.rle --partial --output part.rle", 0).starts_with("warning"));
    assert_eq!(folder.json("run part.rle")["population"], "2");
}

#[test]
fn a_torus_runs_the_same_from_a_picture_or_a_list_and_saving_says_that_other_programs_may_not() {
    let folder = Folder::new();
    folder.stdout("random --size 20x15 --percent 35 --seed 9 --output soup.rle");
    for file in ["soup.cells", "soup.lif"] {
        let warning = folder.stderr(&format!("run soup.rle --rule HighLife --output {file}"), 0);
        assert!(warning.contains("not as B36/S23 on its grid; a .rle file avoids that"), "{warning}");
        let expected = folder.stdout("run soup.rle --rule HighLife --generations 50 --output -");
        assert_eq!(folder.stdout(&format!("run {file} --generations 50 --output -")), expected);
    }
}

#[test]
fn a_project_of_the_plane_keeps_the_size_that_it_would_go_back_to() {
    let folder = Folder::new();
    folder.stdout("run glider.rle --boundary finite --size 21x13 --output grid.json");
    folder.stdout("run grid.json --boundary unbounded --output plane.json");
    folder.stdout("run plane.json --generations 4 --output later.json");
    assert_eq!(folder.project("later.json")["size"], json!([21, 13]));
}

#[test]
fn a_failure_names_its_cause_and_leaves_the_output_alone() {
    let folder = Folder::new();
    folder.write("bad.rle", "x = 3, y = 3\nbo$2b?$3o!");
    folder.write("wide.rle", "2o40000b2o$2o40000b2o!");
    folder.write("bad.mc", "[M2]\n*$\n4 2 0 0 0");
    folder.write("good.mc", "[M2]\n**.*$..**$*$.**$");
    folder.write("out.rle", "precious");
    for (args, code, cause) in [
        ("run bad.rle", 1, "bad.rle: line 2, column 6"),
        ("run missing.rle", 1, "cannot read missing.rle"),
        ("run glider.rle --rule /02/3", 1, "B0"),
        ("run wide.rle --strict", 1, "strict"),
        ("run bad.mc", 1, "bad.mc: line 3, column 1: node 2"),
        ("run good.mc --strict", 1, "strict"),
        ("run good.mc --boundary finite", 1, "give a --size"),
        ("run good.mc --rule Seeds --generations 2^30 --memory 1", 1, "memory limit; the last good generation is"),
        ("run glider.rle --generations 2^125", 1, "2^120 cells from the origin"),
        ("run glider.rle --generations 2^127", 1, "limit is 2^127"),
        ("run glider.rle --generations 2^100", 1, "try a .mc file"),
        ("run glider.rle --boundary wrapped --size 40000x5", 1, "32,768 cells a side"),
        ("run glider.rle --boundary wrapped --size 8192x8192 --memory 4", 1, "memory limit"),
        ("run glider.rle --boundary wrapped --size 8192x8192 --rule B2-a/S12 --memory 16", 1, "needs 34 MiB"),
        ("run glider.rle --boundary wrapped --generations 2^100", 1, "limit is 2^64"),
        ("run glider.rle --generations many", 2, "such as 1103 or 2^30"),
        ("run glider.rle --size 9x9", 2, "--size needs edges"),
        ("run glider.rle --threads 0", 2, "--threads"),
        ("random --size 9x9 --percent 101 --seed 1", 2, "0 to 100"),
        ("random --size 0x9 --percent 1 --seed 1", 2, "at least 1"),
    ] {
        let output = folder.run(&format!("{args} --output out.rle"));
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(code) && message.contains(cause), "{args}: {message}");
        assert_eq!((folder.read("out.rle").as_str(), output.stdout.len()), ("precious", 0), "{args}");
    }
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 6, "no draft is left behind");
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_the_run() {
    let folder = Folder::new();
    fs::create_dir(folder.0.path().join("folder.rle")).unwrap();
    for (out, cause) in [
        ("out.xyz", "must be .rle or .mc"),
        ("nowhere/out.rle", "cannot write nowhere/out.rle"),
        ("folder.rle", "cannot write folder.rle: it is not a regular file"),
    ] {
        let output = folder.run(&format!("run glider.rle --boundary wrapped --generations 2^60 --output {out}"));
        assert!(output.status.code() == Some(1) && String::from_utf8(output.stderr).unwrap().contains(cause), "{out}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new();
    let mut child = folder.command("random --size 2000x2000 --percent 50 --seed 1 --output -").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn challenges_checks_the_built_in_pack_or_a_teachers() {
    let folder = Folder::new();
    let built_in = folder.json("challenges");
    assert_eq!(
        built_in[4],
        json!({"id": "neighbours", "chapter": "The four rules", "title": "How many neighbours?", "verified": true})
    );

    let example =
        include_str!("../../../docs/challenge-packs.md").split("```").nth(1).unwrap().trim_start_matches("ron");
    folder.write("pack.ron", example);
    assert!(folder.stdout("challenges pack.ron").starts_with("ok"));
    folder.write("pack.ron", &example.replace("Cells([(3, 1)])", "Cells([(4, 1)])"));
    let output = folder.run("challenges pack.ron --json");
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()[0]["verified"], false);
    assert!(
        output.status.code() == Some(1) && String::from_utf8(output.stderr).unwrap().contains("its solution fails")
    );
    folder.write("pack.ron", "(\nversion: one)");
    assert!(String::from_utf8(folder.run("challenges pack.ron").stderr).unwrap().contains("pack.ron: line 2: "));
}

#[test]
fn a_worksheet_is_one_page_and_its_json_gives_the_same_problems() {
    let folder = Folder::new();
    assert_eq!(folder.stdout("worksheet --seed 4821 --count 10 --output sheet.html"), "Set code: A4821-10D\n");
    let (page, problems) = (folder.read("sheet.html"), folder.json("worksheet --seed 4821 --count 10"));
    assert_eq!(folder.stdout("worksheet --seed 4821 --count 10"), page);
    assert_eq!((&problems[0]["boundary"], &problems[9]["boundary"]), (&json!("finite"), &json!("wrapped")));
    for rows in problems.as_array().unwrap().iter().flat_map(|problem| [&problem["board"], &problem["next"]]) {
        let rows: Vec<String> = serde_json::from_value(rows.clone()).unwrap();
        assert!(page.contains(&format!("<title>{}</title>", rows.join(" "))));
    }
    assert_eq!(folder.run("worksheet --seed 1 --count 0").status.code(), Some(2));
}

#[test]
fn the_output_format_follows_the_extension_and_the_input_format_the_contents() {
    let folder = Folder::new();
    folder.write("code.rle", "xq4_456\n");
    folder.stdout("run code.rle --output out.cells");
    assert_eq!(folder.read("out.cells"), "!Name: xq4_456\n.O.\n..O\nOOO\n");
    folder.stdout("run out.cells --generations 4 --output out.LIF.gz");
    folder.stdout("run out.LIF.gz --output out.lif");
    assert_eq!(folder.read("out.lif"), "#Life 1.06\n#N xq4_456\n2 1\n3 2\n1 3\n2 3\n3 3\n");

    folder.write("wide.lif", "0 0\n90000 90000");
    let refused = folder.run("run wide.lif --output out.cells");
    assert!(
        String::from_utf8_lossy(&refused.stderr).contains("try a .mc file") && folder.read("out.cells").contains("OOO")
    );
}

#[test]
fn an_image_follows_its_extension_and_its_options() {
    let folder = Folder::new();
    let bytes = |name: &str| fs::read(folder.0.path().join(name)).unwrap();
    folder.stdout("run glider.rle --cell-size 30 --max-side 100 --output a.png");
    assert_eq!((&bytes("a.png")[1..4], &bytes("a.png")[16..24]), (&b"PNG"[..], &[0, 0, 0, 100, 0, 0, 0, 100][..]));
    assert!(folder.stdout("run glider.rle --generations 8 --output a.gif").starts_with("Generation 8: population 5"));
    assert_eq!(bytes("a.gif")[..10], *b"GIF89a\x38\0\x38\0");
    let refused = folder.run("run glider.rle --generations 2^30 --output a.gif");
    assert!(
        String::from_utf8_lossy(&refused.stderr).contains("at most 2,000 generations") && !bytes("a.gif").is_empty()
    );
}

#[test]
fn it_gives_its_version_and_completions_for_a_shell() {
    let said = |args| String::from_utf8(Folder::new().run(args).stdout).unwrap();
    assert_eq!(said("--version"), format!("vivarium-cli {}\n", env!("CARGO_PKG_VERSION")));
    assert!(["census", "--generations", "complete -F"].iter().all(|word| said("completions bash").contains(word)));
}
