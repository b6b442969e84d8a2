//! One walk through the whole game, by keys alone and by pad alone. Every kind of Action must have an effect in it.

use std::collections::BTreeSet;

use bevy::input::{gamepad::GamepadButton as Pad, keyboard::Key};
use vivarium::probe;
use vivarium_core::Rule;
use vivarium_learn::{Pack, ProblemSet, difference, next_generation};

use crate::player::{Hands, Player, cells, cells_of, character};
use crate::{challenges::SMALL_PACK, rules::FADE};

/// The Actions that need no key or button, each with the reason.
const EXCUSED: [(&str, &str); 16] = [
    ("RestoreBackup", "follows OpenFile"),
    ("Press", "the pointer's ApplyTool"),
    ("DragTo", "the pointer's DragToCursor"),
    ("ZoomAt", "the pointer's ZoomIn and ZoomOut"),
    ("CancelStroke", "mends a pinch"),
    ("Pan", "the pointer's and the stick's Look"),
    ("Release", "the pointer's second ApplyTool"),
    ("OpenLink", "comes from the address bar or the command line, or follows OpenText"),
    ("OpenPattern", "follows OpenLink"),
    ("OpenLinkedPack", "follows OpenLink"),
    ("SwitchProfile", "ends the game, so the tests of profiles show it"),
    ("AddResults", "follows Paste"),
    ("FindChallenge", "follows OpenLink"),
    ("Browse", "follows ChooseFolder in a browser"),
    ("Enter", "follows GoTo"),
    ("PlaceDesign", "follows LoadThisWorld"),
];

#[test]
fn everything_can_be_done_by_keys_alone() {
    tour(false);
}

#[test]
fn everything_can_be_done_by_pad_alone() {
    tour(true);
}

fn tour(has_pad: bool) {
    let mut hands = Hands::new(Player::new(), has_pad);
    for part in [
        drawing,
        time,
        plane,
        board_and_view,
        selection,
        study,
        hunt,
        stamping,
        tweaking,
        rules,
        tabs,
        files,
        my_boards,
        builder,
        quiz,
        class,
        challenges,
        packs,
        editor,
        profiles,
        rebinding,
        closing,
    ] {
        part(&mut hands);
        hands.note_effects();
    }
    // Each device has its own way to do what these do, and the other tour shows their effects.
    let of_other_device: &[&str] = if has_pad { &["Confirm", "HideCursor"] } else { &["Proceed"] };
    let is_excused = |kind| of_other_device.contains(&kind) || EXCUSED.iter().any(|&(excused, _)| excused == kind);
    let mut missed = probe::every_action();
    missed.retain(|&kind| !hands.effective_actions.contains(kind) && !is_excused(kind));
    assert!(missed.is_empty(), "give these a widget or a binding, and have the tour show their effect: {missed:?}");
}

fn drawing(hands: &mut Hands) {
    hands.choose(&["Kind of world", "Spaceships", "Open Glider", "Clear World", "Stamp Glider"]);
    let mut gliders = BTreeSet::new();
    for change in ["Rotate stamp", "Flip left to right", "Flip top to bottom", "Rotate stamp"] {
        hands.choose(&[change]);
        hands.apply_at((3, 3));
        assert!(hands.population() == 5 && gliders.insert(hands.cells()), "{change} gave no new glider");
        hands.choose(&["Undo"]);
        assert_eq!(hands.population(), 0);
    }
    hands.choose(&["Redo"]);
    assert_eq!(hands.population(), 5);
    hands.choose(&["Clear World", "Toggle"]);
    hands.leave_panels();
    hands.hit(character('t'), Pad::North);
    assert!(hands.is_chosen("Paint"));
    if hands.has_pad { hands.pad_button(Pad::South, true) } else { hands.key(Key::Space, true) }.frames(1);
    if hands.has_pad {
        hands.press_pad(Pad::DPadRight)
    } else {
        hands.key(Key::ArrowRight, true).react()
    }
    if hands.has_pad { hands.pad_button(Pad::South, false) } else { hands.key(Key::Space, false) }.frames(1);
    hands.fill("Column", "6");
    hands.choose(&["Apply tool at cursor"]);
    assert_eq!(hands.cells(), cells(&[(3, 3), (4, 3), (5, 3)]));
}

fn time(hands: &mut Hands) {
    hands.choose(&["Step >", "Step >", "< Step"]);
    assert_eq!(hands.cells(), cells(&[(4, 2), (4, 3), (4, 4)]));
    hands.choose(&["Faster", "Slower", "Run"]);
    hands.frames(30);
    hands.choose(&["Pause"]);
    assert!(hands.generation() > 2);
    hands.choose(&["Recall Initial"]);
    assert_eq!(hands.generation(), 0);
}

fn plane(hands: &mut Hands) {
    hands.choose(&["Board", "Unbounded"]);
    hands.fill("Limit in MiB", "64");
    hands.fill("Go to generation", "2^40");
    hands.wait_for_worker();
    assert_eq!((hands.generation(), hands.population()), (1 << 40, 3));
    hands.choose(&["Fill from seed"]);
    hands.fill("Name or notation", "b2/s");
    hands.wait_for_worker();
    hands.fill("Go to generation", "2^50");
    hands.choose(&["Cancel", "Undo", "Undo", "Recall Initial", "View", "Follow", "Board", "Wrapped"]);
    assert_eq!(hands.cells().len(), 3);
}

fn board_and_view(hands: &mut Hands) {
    [(0, 0), (20, 0)].into_iter().for_each(|cell| hands.apply_at(cell));
    for answer in ["Close", "Crop to 12x24"] {
        hands.fill("Width", "12");
        if hands.has_pad {
            hands.choose(&["Resize"]);
        }
        hands.choose(&[answer]);
    }
    hands.choose_and_wait(&["Random", "Pause", "Clear World"]);
    hands.fill("Height", "10");
    hands.choose(&["Resize", "Finite"]);
    hands.fill("Name or notation", "b36/s23");
    hands.reach("Percent Initially Alive");
    (0..100).for_each(|_| hands.hit(Key::ArrowRight, Pad::DPadRight));
    hands.choose(&["Fill from seed"]);
    assert!(hands.population() == 120 && hands.sees("Rule B36/S23") && hands.sees("Edges Finite"));

    hands.choose(&["View", "Zoom in", "Fit live cells", "Zoom out", "Fit the board"]);
    hands.reach("Cell size");
    let scale = hands.drawn().scale();
    hands.hit(Key::ArrowLeft, Pad::DPadLeft);
    assert!(hands.drawn().scale() < scale);
    hands.reach("Volume");
    hands.hit(Key::ArrowLeft, Pad::DPadLeft);
    hands.choose(&["Mute the sounds", "Help", "Keep the rules beside the board", "Close", "Hide the rule card"]);
    hands.choose(&["Study", "See your collection", "Close", "View"]);
    hands.choose(&["Grid lines", "Colour by age", "Light", "Reduced motion", "Panel"]);
    assert!(hands.lacks("Grid lines"));
    hands.accept();
    assert!(hands.is_chosen("Light") && hands.is_chosen("Reduced motion"));
}

fn selection(hands: &mut Hands) {
    hands.choose(&["Board"]);
    hands.fill("Name or notation", "b3/s23");
    hands.choose(&["Clear World", "More tools", "Mirror left to right", "More tools", "Line"]);
    [(1, 1), (1, 3)].into_iter().for_each(|cell| hands.apply_at(cell));
    hands.choose(&["Select"]);
    [(0, 0), (2, 4), (1, 2), (3, 2)].into_iter().for_each(|cell| hands.apply_at(cell));
    assert_eq!(hands.cells(), cells(&[(3, 1), (3, 2), (3, 3), (10, 1), (10, 2), (10, 3)]));
    hands.choose_and_wait(&["Copy", "Cut", "Select all", "Clear inside", "Deselect", "Paste"]);
    hands.apply_at((5, 5));
    assert_eq!(hands.cells(), cells(&[(5, 5), (5, 6), (5, 7)]));
}

fn study(hands: &mut Hands) {
    hands.choose_and_wait(&["Study", "Identify the board", "Take a census", "1 blinker", "Close the census"]);
    assert!(hands.sees("Oscillator, period 2"));
    hands.choose(&["Coming changes", "Pause when it dies, stops or repeats", "Point at a cell"]);
    hands.apply_at((4, 6));
    assert!(hands.sees("It will be born"));

    probe::hold_jobs(true);
    hands.choose(&["Identify the board"]);
    assert!(hands.has_focus("Stop looking"));
    hands.accept();
    probe::hold_jobs(false);
    assert!(hands.has_focus("Identify the board") && hands.lacks("Oscillator, period 2"));
}

/// This leaves the board as it found it.
fn hunt(hands: &mut Hands) {
    let before = hands.cells();
    hands.choose(&["Hunt for rare objects", "Options", "C2_4", "Finds", "Start hunting"]);
    hands.wait_until(|player| player.sees("Find: block"));
    hands.choose(&["Stop hunting"]);
    hands.choose_and_wait(&["Find: block"]);
    hands.wait_for_worker();
    assert!(hands.sees("The block is outlined"));
    hands.choose_and_wait(&["Close the census", "Undo"]);
    assert_eq!(hands.cells(), before);
}

/// Runs a command that has no button in sight. A pad types one word, and then picks from the list.
fn command(hands: &mut Hands, name: &str) {
    hands.choose(&["Search commands"]);
    hands.fill("Command, world or rule", if hands.has_pad { name.split(' ').next().unwrap() } else { name });
    if hands.has_pad {
        hands.choose(&[&format!("Command: {name}")]);
    }
    hands.wait_for_jobs();
}

/// These four leave the board as they found it.
fn stamping(hands: &mut Hands) {
    hands.choose_and_wait(&["Stamp", "Next phase", "Paste mode: Or", "Xor: flip the cells"]);
    command(hands, "Next paste mode");
    assert!(hands.sees("Phase 1") && hands.sees("Paste mode: And"));
    hands.choose_and_wait(&["Select", "Select all", "More for the selection", "Invert selection"]);
    assert_eq!(hands.population(), 117);
    hands.choose_and_wait(&["Undo", "Deselect", "More tools", "Label"]);
    hands.apply_at((2, 2));
    hands.choose(&["Close"]);
    hands.apply_at((2, 2));
    hands.fill("Its words", "ab");
    assert!(hands.texts().any(|text| text.eq_ignore_ascii_case("ab")));
    hands.choose(&["Undo", "Toggle"]);
}

fn tweaking(hands: &mut Hands) {
    hands.choose(&["Board", "Pin the start", "Bookmark", "Tweak the start"]);
    hands.wait_for_worker();
    assert!(hands.sees("Generation 30 is outlined: 3 cells"));
    hands.choose_and_wait(&["Done", "Recall Initial", "Pin the start"]);
    hands.fill("Author", "a");
    hands.fill("Notes", "b");
    hands.hit(Key::Escape, Pad::DPadUp);
}

fn rules(hands: &mut Hands) {
    hands.choose_and_wait(&["View", "Envelope and marks"]);
    let second = hands.controls().into_iter().find(|(label, _)| label.starts_with("State 2")).unwrap().0;
    hands.choose(&[&second]);
    hands.leave_panels();
    hands.hit(character('e'), Pad::RightThumb);
    assert!(!hands.is_chosen(&second));
    command(hands, "Previous state");
    assert!(hands.is_chosen(&second));
    hands.choose_and_wait(&["Envelope and marks", "Board", "Rule gallery", "Surprise me", "Start empty", "Undo"]);
    probe::put_on_clipboard(&mut hands.app, FADE);
    hands.choose_and_wait(&["Files", "Open clipboard", "All rules", "Rule: Life", "All rules", "Rule file: Fade"]);
    hands.choose(&["Remove the file", "Close"]);
    assert_eq!(hands.population(), 3);
}

fn tabs(hands: &mut Hands) {
    probe::put_on_clipboard(&mut hands.app, "x = 1, y = 1\no!\n\nx = 2, y = 1\n2o!");
    hands.choose_and_wait(&["Files", "Open clipboard", "Preview Pattern 2", "Open in a new tab", "On the plane"]);
    assert_eq!(hands.population(), 2);
    hands.choose_and_wait(&["Files", "Back to the pasted text", "Close", "New tab", "Tab 1: Untitled"]);
    command(hands, "Previous tab");
    hands.choose_and_wait(&["Close tab", "Close tab"]);
    assert_eq!(hands.population(), 3);
}

fn files(hands: &mut Hands) {
    hands.choose(&["Files", "Save or share"]);
    hands.fill("Board name", "Mine");
    hands.fill("Address of a Vivarium site, for links", "a.org");
    hands.choose_and_wait(&[
        "Save file",
        "Files",
        "Save or share",
        "Copy link",
        "Files",
        "Save or share",
        "Copy as forum post",
        "Files",
        "Save or share",
        "Copy for a web page",
        "Files",
        "Save or share",
        "Copy as RLE",
    ]);
    assert!(hands.folder.path().join("mine.json").exists() && hands.copied.contains("#N Mine"));
    hands.choose_and_wait(&["Files", "Choose a folder", "Close", "Files", "Choose a file"]);
    hands.fill("Or type its path", "nowhere");
    hands.choose_and_wait(&["OK", "Files", "Open clipboard", "Strict: classic RLE only", "Strict: classic RLE only"]);
    hands.choose_and_wait(&["On the plane"]);
    hands.wait_until_saved();
    hands.choose_and_wait(&["Files", "My boards", "Board 1: Mine"]);
    assert_eq!((hands.figure("Grid"), hands.population()), ("12x10".into(), 3));
}

fn my_boards(hands: &mut Hands) {
    hands.wait_until_saved();
    hands.choose_and_wait(&["Files", "My boards", "More for board 1", "Duplicate", "More for board 1", "Rename"]);
    hands.fill("New name", "7");
    hands.choose_and_wait(&["More for board 1", "Delete", "Bin", "Bring back: 7"]);
    hands.choose_and_wait(&["Boards", "More for board 1", "Delete", "Bin", "More for 7", "Delete for good: 7"]);
    hands.choose_and_wait(&["Backup", "Back up everything"]);
    assert!(hands.folder.path().join("backup.vivarium").exists());
}

fn closing(hands: &mut Hands) {
    hands.choose(&["Close", "Play"]);
    hands.leave_room(Some(0));
    hands.choose(&["View", "Grid lines"]);
    for answer in ["Keep playing", "Close and lose it"] {
        hands.ask_to_close();
        hands.wait_until(|player| player.sees("Some work is not saved"));
        hands.react();
        hands.choose(&[answer]);
        hands.note_effects();
    }
    hands.wait_until(Player::has_quit);
}

fn builder(hands: &mut Hands) {
    hands.choose(&["Create Your World"]);
    [(9, 7), (10, 7)].into_iter().for_each(|cell| hands.apply_at(cell));
    hands.choose(&["Keep"]);
    hands.fill("Name", "Two");
    hands.choose(&["Dismiss", "Rename Two"]);
    hands.fill("New name", "Pair");
    hands.choose(&["Delete Pair", "Bring back the old Pair", "Clear World", "Pair", "Load this World"]);
    assert!(hands.sees("Recall Initial") && hands.population() == 2);
    hands.choose(&["Create Your World", "Random", "Load Random World"]);
    assert!(hands.sees("Random world: 35% alive"));
}

fn mark_the_answer(hands: &mut Hands) {
    let changes = difference(&hands.grid(), &next_generation(&hands.grid(), Rule::LIFE));
    cells_of(&changes).into_iter().for_each(|cell| hands.apply_at(cell));
}

fn quiz(hands: &mut Hands) {
    hands.choose(&["Master the Rules", "Harder", "Hint"]);
    mark_the_answer(hands);
    hands.hit(character('c'), Pad::West);
    assert!(hands.sees("Right!"));
    hands.choose(&["Next Problem"]);
    assert!(hands.sees("Level 2") && hands.can_use("Check Answer"));
    hands.choose(&["Choose the rule", "Seeds", "Choose the rule", "Life"]);
}

fn class(hands: &mut Hands) {
    hands.choose(&["For a class", "Teacher's desk", "Print worksheet", "Projector", "Close", "Close"]);
    hands.fill("Set code", &ProblemSet::new(5, 1).unwrap().to_string());
    hands.choose(&["For a class", "Leave the set"]);
    hands.choose(&[&format!("Back to set {}", ProblemSet::new(5, 1).unwrap())]);
    hands.choose(&["Check Answer", "See result", "Try the missed ones again"]);
    hands.choose(&["See result", "Do it again", "See result", "Problem 1, not answered"]);
    mark_the_answer(hands);
    hands.choose(&["Check Answer", "See result"]);
    hands.fill("Your name", "A");
    hands.choose(&["Copy result", "Print result"]);
    assert!(hands.sees("Score: 1 of 1"));
    hands.choose(&["For a class", "Reset progress", "Undo reset"]);
    assert!(hands.sees("Score: 1 of 1"));
    hands.choose(&["Back to practice", "For a class", "Teacher's desk", "Results"]);
    hands.choose_and_wait(&["Paste results", "Save as CSV"]);
    let remove = hands.controls().into_iter().find(|(label, _)| label.eq_ignore_ascii_case("Remove A")).unwrap().0;
    hands.choose_and_wait(&[&remove, "Paste results", "Move to the bin", "Close"]);
}

fn challenges(hands: &mut Hands) {
    hands.choose(&["Challenges", "Chapter map", "Daily puzzle", "Chapter map", "The secret birth, not solved"]);
    hands.choose(&["Born with 6", "Chapter map", "Light the lamp, not solved", "A off: Lamp off"]);
    hands.choose(&["Chapter map", "How many neighbours?, not solved", "2"]);
    assert!(hands.sees("Solved!"));
    hands.choose(&["Chapter map", "Measuring a period, not solved"]);
    hands.fill("Your answer", "3");
    hands.wait_until(|player| player.sees("Solved!"));

    let (_, blinker) = Pack::built_in().challenges().find(|(_, it)| it.id == "blinker").unwrap();
    let mut row = cells_of(&blinker.clicked_in(&blinker.solution)).into_iter();
    hands.choose(&["Chapter map", "The blinker, not solved"]);
    hands.apply_at(row.next().unwrap());
    hands.choose(&["Check Answer"]);
    hands.wait_until(|player| player.sees("Try again"));
    hands.choose(&["Try again"]);
    row.for_each(|cell| hands.apply_at(cell));
    hands.choose(&["Check Answer"]);
    hands.wait_until(|player| player.sees("Solved!"));
    hands.choose(&["Start over", "Show my solution"]);
    assert_eq!(hands.population(), 3);
}

/// The game's keypad spells a path in small letters.
fn packs(hands: &mut Hands) {
    let folder = tempfile::Builder::new()
        .prefix(&format!("pack{}{}", std::process::id(), hands.has_pad))
        .rand_bytes(0)
        .tempdir_in(".");
    let path = std::path::Path::new(".").join(folder.as_ref().unwrap().path().file_name().unwrap()).join("a.ron");
    std::fs::write(&path, SMALL_PACK).unwrap();
    hands.choose(&["Chapter map"]);
    hands.fill("Or type its path", &path.to_string_lossy().replace('\\', "/"));
    assert!(hands.sees("Fill the square"));
    hands.choose(&["Chapter map", "Remove this pack"]);
    assert!(hands.lacks("Fill the square"));
}

fn editor(hands: &mut Hands) {
    hands.choose(&["Create Your World", "Design", "Make a challenge"]);
    [(4, 4), (5, 4), (6, 4)].into_iter().for_each(|cell| hands.apply_at(cell));
    hands.choose(&["Layer: Open cells", "Task", "Choose the task", "Find the period", "Solve it"]);
    hands.fill("Your answer", "2");
    hands.wait_until(|player| player.sees("Solved!"));
    hands.choose(&["Back to the editor"]);
    hands.choose(&["Pack", "Copy this challenge", "Remove this challenge", "Play it", "Chapter map"]);
    hands.choose(&["Hand in: My challenges"]);
    hands.fill("Your name", "b");
    hands.choose(&["For teachers: My challenges"]);
    hands.choose(&["Edit: My challenges", "Add a challenge", "Find the period, ready", "New pack", "Delete this pack"]);
    assert!(hands.sees("Find the period, ready"));
}

fn profiles(hands: &mut Hands) {
    command(hands, "Profiles");
    hands.fill("New player", "7");
    hands.choose(&["More for 7", "Rename"]);
    hands.fill("Player's name", "8");
    hands.choose(&["More for 8", "Delete", "Bring back: 8", "Close"]);
    hands.choose(&["Help", "Language", "Larger text", "Smaller text", "Deutsch", "English", "Close", "Challenges"]);
}

/// Also reaches the Actions that this device has no key or button for at first.
fn rebinding(hands: &mut Hands) {
    let (noun, none) = if hands.has_pad { ("Button", "No button") } else { ("Key", "No key") };
    let unbound: &[&str] =
        if hands.has_pad { &["Confirm", "Hide cursor", "Pan left"] } else { &["Check or go on", "Back"] };
    for name in unbound {
        hands.choose(&["Help", "Controls", &format!("{noun} for {name}: {none}")]);
        hands.hit(character('h'), Pad::North);
        hands.choose(&["Use it here instead", "Close"]);
        hands.leave_panels();
        hands.hit(character('h'), Pad::North);
    }
    hands.leave_panels();
    if hands.has_pad {
        hands.press_pad(Pad::East)
    } else {
        hands.chord(&[Key::Shift], Key::ArrowLeft)
    }
    hands.hit(Key::Escape, Pad::East);

    hands.choose(&[
        "Help",
        "Controls",
        "Golly's keys",
        "Reset",
        &format!("{noun} for Run: {}", if hands.has_pad { "Start" } else { "P" }),
    ]);
    hands.hit(Key::Tab, Pad::Select);
    hands.choose(&["Cancel"]);
    assert!(hands.is_chosen("Golly's keys") && !hands.can_use("Reset"));
}
