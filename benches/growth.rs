//! How the time of `find` grows with the board.
//!
//! Each run has a process of its own. In one process the allocator hands a small board the pages of
//! the last run, and gets a large board new ones, so only that would pay for its memory.

mod common;

use common::{is_a_smoke_test, with_holes};
use gridtour::{Knight, Search, validate_path};
use std::env;
use std::process::Command;
use std::time::Instant;

/// It holds the side and the percentage of holes, in a process that is to make one run.
const JOB: &str = "GRIDTOUR_GROWTH_JOB";

fn run_here(side: usize, percent: usize) {
    let board = with_holes(side, percent);
    let began = Instant::now();
    let tour = Search::new(&board, Knight).closed().find().unwrap();
    println!("{}", began.elapsed().as_secs_f64());
    assert!(validate_path(&tour, tour.start(), Knight).unwrap().is_closed());
}

fn seconds(side: usize, percent: usize) -> f64 {
    let mut command = Command::new(env::current_exe().unwrap());
    let output = command.env(JOB, format!("{side} {percent}")).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().parse().unwrap()
}

fn main() {
    if let Ok(job) = env::var(JOB) {
        let (side, percent) = job.split_once(' ').unwrap();
        return run_here(side.parse().unwrap(), percent.parse().unwrap());
    }
    let (sides, runs): (&[usize], _) =
        if is_a_smoke_test() { (&[100, 316], 1) } else { (&[316, 1000, 3162, 10_000], 7) };
    for percent in [0, 2] {
        let fastest = |&side| (0..runs).map(|_| seconds(side, percent)).fold(f64::MAX, f64::min);
        let times: Vec<_> = sides.iter().map(fastest).collect();
        for (sides, times) in sides.windows(2).zip(times.windows(2)) {
            let (growth, millis) = (times[1] / times[0], times[1] * 1e3);
            println!(
                "{percent}% holes, sides {sides:?}: {growth:.1} times as long, {millis:.1} ms"
            );
        }
    }
}
