//! The game in processes of its own: killed or failed at every write, and two at once.
//!
//! Each test starts itself again, with its part in an environment variable.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, io, rc::Rc, time::Duration};

use bevy::input::keyboard::Key;
use tempfile::TempDir;
use vivarium_fs::faults;
use vivarium_session::records::{Designs, Record};

use crate::builder::keep;
use crate::player::{NEXT_SEED, Player, cells};

const ROW: [(i64, i64); 3] = [(5, 5), (6, 5), (7, 5)];
const KILLED: i32 = 77;

fn child(test: &str, folder: &Path, part: impl ToString) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", &format!("processes::{test}"), "--nocapture"]).stdout(Stdio::piped());
    command.env("PLAYER_FOLDER", folder).env("PLAYER_PART", part.to_string());
    command
}

/// In a child, the player and their part.
fn own_part() -> Option<(Player, String)> {
    let (folder, part) = (PathBuf::from(env::var_os("PLAYER_FOLDER")?), env::var("PLAYER_PART").ok()?);
    // A player's folder is a temporary one, so a link takes the place of that.
    let mut own = TempDir::new_in(folder.parent()?).unwrap();
    own.disable_cleanup(true);
    fs::remove_dir(&own).and_then(|()| std::os::unix::fs::symlink(folder, &own)).unwrap();
    NEXT_SEED.set(part.bytes().fold(1, |seed: u64, byte| seed.wrapping_mul(257) + u64::from(byte)) << 8);
    Some((Player::launch_in(Rc::new(own), [1280, 720], 1.0, None), part))
}

/// What the player does, and how a later launch shows that it was kept.
type Step = (fn(&mut Player), fn(&mut Player) -> bool);

const SESSION: [Step; 7] = [
    (
        |player| {
            player.click("Clear World");
            // So that the later saves have this one to remove.
            player.wait_until_saved();
            player.drag_over(&[ROW[0], ROW[2]]);
        },
        |player| player.cells() == cells(&ROW),
    ),
    (
        |player| player.name_board("Mine"),
        |player| player.my_boards().iter().chain(&player.bin()).any(|it| it == "Mine"),
    ),
    (Player::solve_a_challenge, |player| {
        player.click("Close");
        player.finds_a_challenge_solved()
    }),
    (
        |player| {
            player.click("Create Your World");
            player.click_cell((1, 1));
            keep(player, "Speck");
        },
        |player| player.bin().contains(&"Speck".into()) || player.sees("Open Speck"),
    ),
    (|player| player.click("Delete Speck"), |player| player.bin().contains(&"Speck".into())),
    (
        |player| {
            player.open_my_boards("Boards");
            player.click_and_wait(&["More for board 1", "Duplicate", "More for board 1", "Delete"]);
        },
        |player| player.bin().iter().any(|name| name.ends_with("Mine")),
    ),
    (
        |player| player.click_and_wait(&["Backup", "Back up everything"]),
        |player| {
            let mut other = Player::launch(1280, 720, 1.0, Some(player.folder.path().join("backup.vivarium")));
            other.sees("Restored") && other.bin().contains(&"Speck".into())
        },
    ),
];

static STEPS_TO_FAULT: AtomicUsize = AtomicUsize::new(0);

/// A change is acknowledged once the game has finished saving, and has not said that anything failed.
fn play_session(mut player: Player, fault: usize, hook: faults::Hook) {
    STEPS_TO_FAULT.store(fault, Ordering::SeqCst);
    faults::inject(hook);
    for (index, (act, _)) in SESSION.iter().enumerate() {
        act(&mut player);
        // The game tries again by itself.
        player.wait_until_saved();
        player.wait_until(|player| player.lacks("not being saved"));
        if player.lacks("Could not") && player.lacks("Nothing was changed") {
            println!("acknowledged {index}");
        }
    }
    player.quit();
}

fn is_at_fault() -> bool {
    let is_there = STEPS_TO_FAULT.fetch_sub(1, Ordering::SeqCst) == 0;
    is_there.then(|| println!("fault")).is_some()
}

/// With a fault at the first step of the first write, then at the next, until a session gets through without one.
fn check_every_write(test: &str) {
    let outer = TempDir::new().unwrap();
    for fault in 0.. {
        let folder = Rc::new(TempDir::new_in(&outer).unwrap());
        let output = child(test, folder.path(), fault).output().unwrap();
        let said = String::from_utf8(output.stdout).unwrap();
        assert!(
            matches!(output.status.code(), Some(0 | KILLED)),
            "fault {fault}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        let mut player = Player::launch_in(folder, [1280, 720], 1.0, None);
        assert!(player.lacks("could not be opened"), "fault {fault}");
        let acknowledged =
            Vec::from_iter((0..SESSION.len()).filter(|index| said.contains(&format!("acknowledged {index}"))));
        for &index in &acknowledged {
            let is_deleted_since = index == 0 && player.population() != 3 && player.bin().contains(&"Mine".into());
            assert!(is_deleted_since || SESSION[index].1(&mut player), "fault {fault} lost step {index}");
        }
        if !said.contains("fault") {
            return assert!(fault >= 25 && acknowledged.len() == SESSION.len(), "{fault}: {said}");
        }
    }
}

#[test]
fn a_kill_at_any_write_loses_no_acknowledged_change() {
    match own_part() {
        Some((player, fault)) => play_session(player, fault.parse().unwrap(), |_, _| {
            if is_at_fault() { std::process::exit(KILLED) } else { Ok(()) }
        }),
        None => check_every_write("a_kill_at_any_write_loses_no_acknowledged_change"),
    }
}

#[test]
fn a_failure_of_any_write_loses_no_acknowledged_change() {
    match own_part() {
        Some((player, fault)) => play_session(player, fault.parse().unwrap(), |_, _| {
            if is_at_fault() { Err(io::Error::other("the disk failed")) } else { Ok(()) }
        }),
        None => check_every_write("a_failure_of_any_write_loses_no_acknowledged_change"),
    }
}

#[test]
fn two_processes_that_each_make_200_changes_at_once_lose_none() {
    if let Some((mut player, name)) = own_part() {
        // A slow disk, so that without the lock the two would be sure to overlap.
        faults::inject(|_, _| {
            std::thread::sleep(Duration::from_millis(5));
            Ok(())
        });
        player.click_each(&["Create Your World", "Keep"]);
        player.click_cell((1, 1));
        fs::write(player.folder.path().join(&name), "").unwrap();
        player.wait_until(|player| ["a", "b"].iter().all(|name| player.folder.path().join(name).exists()));
        for number in 0..200 {
            player.type_into("Name", &format!("{name}{number}"));
            player.press(Key::Enter);
        }
        return player.quit();
    }
    let outer = TempDir::new().unwrap();
    let folder = TempDir::new_in(&outer).unwrap();
    let start = |name| child("two_processes_that_each_make_200_changes_at_once_lose_none", folder.path(), name).spawn();
    assert!(["a", "b"].map(start).into_iter().all(|child| child.unwrap().wait_with_output().unwrap().status.success()));
    let designs = Designs::load(&fs::read(folder.path().join("designs.json")).unwrap()).unwrap();
    let names = ["a", "b"].into_iter().flat_map(|name| (0..200).map(move |number| format!("{name}{number}")));
    assert_eq!(Vec::from_iter(names.filter(|name| designs.find(name).is_none())), [""; 0]);
}
