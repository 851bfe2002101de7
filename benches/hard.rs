//! How the time to settle a hard board varies: over seeds for each sample, and over boards for each
//! family. Criterion reports only a mean, so this times itself.

mod common;
#[path = "common/questions.rs"]
mod questions;

use common::is_a_smoke_test;
use questions::hard::families::FAMILIES;
use questions::hard::{Question, samples};
use std::time::{Duration, Instant};

/// Some 10 s. A limit in steps stops the same boards on every machine.
const MOST_STEPS: u64 = 300_000_000;

/// `None` if it was not settled.
fn time(question: &Question, seed: u64) -> Option<Duration> {
    let search = question.case.search().seed(seed).max_steps(MOST_STEPS);
    let began = Instant::now();
    let (found, taken) = (search.find(), began.elapsed());
    question.is_settled_by(&found).then_some(taken)
}

fn report(name: &str, runs: impl ExactSizeIterator<Item = Option<Duration>>) {
    let count = runs.len();
    let mut times: Vec<_> = runs.flatten().collect();
    times.sort_unstable();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    let quick = times.partition_point(|&time| time <= Duration::from_secs(1));
    println!(
        "{name}: median {median:.2?}, slowest {slowest:.2?}; of {count}, {quick} within a second \
         and {} unsettled",
        count - times.len()
    );
}

fn main() {
    let (seeds, boards): (u32, u32) = if is_a_smoke_test() { (1, 5) } else { (20, 1000) };
    for question in samples() {
        report(&question.name, (0..seeds).map(|seed| time(&question, seed.into())));
    }
    for (name, family) in FAMILIES {
        report(name, (0..boards).map(|seed| time(&family(seed.into()), 0)));
    }
}
