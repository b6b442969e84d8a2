//! Boards run within the memory that they ask for. It is a program of its own, so that its peak memory is theirs alone.

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used)]

use std::{env, fs, process::Command};

use vivarium_core::universe::{self, GridUniverse};
use vivarium_core::{Automaton, Edges, Engine, Grid, Size, Topology};

/// Names the rule that a child process is to run.
const RULE: &str = "VIVARIUM_TEST_RULE";
/// Room for the code that is paged in, the threads' stacks and the compiled rule.
const PROGRAM_BYTES: u64 = 4 << 20;
/// Otherwise glibc keeps freed memory for each thread, and the peak depends on which thread took which work.
const PLAIN_ALLOCATOR: [(&str, &str); 2] = [("MALLOC_ARENA_MAX", "1"), ("MALLOC_MMAP_THRESHOLD_", "65536")];

fn status_in_bytes(key: &str) -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(key)).unwrap();
    line.trim_end_matches("kB").trim().parse::<u64>().unwrap() << 10
}

fn run_within_estimate(rule: &str) {
    let (rule, size): (Automaton, _) = (rule.parse().unwrap(), Size::new(8192, 4096).unwrap());
    let topology = Topology::bounded(size, Edges::Wrapped);
    let (memory, before) = (GridUniverse::bytes_to_run(topology, &rule).unwrap(), status_in_bytes("VmRSS:"));
    let mut board = universe::from_grid(&Grid::random(size, Edges::Wrapped, 50.0, 1), topology, rule, memory).unwrap();
    board.set_memory(memory);
    // The second run starts with every layer in use.
    let mut engine = Engine::new(4);
    (0..2).for_each(|_| board.advance(&mut engine, 3).unwrap());
    let taken = status_in_bytes("VmHWM:") - before;
    assert!(taken <= memory / 4 * 5 + PROGRAM_BYTES, "{taken} bytes were taken, and {memory} asked for");
}

#[test]
fn a_grid_runs_within_its_estimate() {
    if let Ok(rule) = env::var(RULE) {
        return run_within_estimate(&rule);
    }
    for rule in [
        "B3/S23",
        "B2-a/S12",
        "345/2/4",
        "LifeHistory",
        "R5,C0,M1,S34..58,B34..45,NM",
        "R50,C4,M1,S1..5100,B1..5100,NM",
        "R300,C0,M1,S1..90300,B1..90300,NN",
    ] {
        // Freed memory stays with a process, so each rule gets a fresh one.
        let output = Command::new(env::current_exe().unwrap()).env(RULE, rule).envs(PLAIN_ALLOCATOR).output().unwrap();
        assert!(output.status.success(), "{rule}: {}", String::from_utf8_lossy(&output.stdout));
    }
}
