//! gridtour's side of the scripts in this folder.
//!
//! Each line of input is `TASK PIECE SEED BOARD`, with `/` between the board's rows. Each line of
//! output is the median time in seconds, and then the answer. The task `row` takes a row of
//! `tests/data/hard.tsv` in place of the board.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/questions.rs"]
mod questions;

use gridtour::{CustomPiece, DynBoard, Search, Tour, TourError, Uniqueness, validate_path};
use questions::hard::Question;
use std::time::Instant;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Runs `job` five times, or fewer once that has taken a second.
fn median<T>(mut job: impl FnMut() -> T) -> (f64, T) {
    let mut times = Vec::new();
    loop {
        let began = Instant::now();
        let answer = job();
        times.push(began.elapsed().as_secs_f64());
        if times.len() == 5 || times.iter().sum::<f64>() > 1.0 {
            times.sort_by(f64::total_cmp);
            return (times[times.len() / 2], answer);
        }
    }
}

fn settle(question: &Question, seed: u64) -> (f64, String) {
    let search = question.case.search().seed(seed);
    let (time, found) = median(|| search.find());
    assert!(question.is_settled_by(&found));
    (time, if question.has_tour { "yes" } else { "no" }.into())
}

fn answer(line: &str) -> Outcome<(f64, String)> {
    let [task, piece, seed, board] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else {
        return Err("expected TASK PIECE SEED BOARD".into());
    };
    let seed = seed.parse()?;
    if task == "row" {
        return Ok(settle(&Question::parse(board), seed));
    }
    let piece: CustomPiece = piece.parse()?;
    let board: DynBoard = board.replace('/', "\n").parse()?;
    let search = || Search::new(&board, &piece).seed(seed);
    let one_line = |board: DynBoard| board.to_string().replace('\n', "/");
    Ok(match task {
        "open" | "closed" => {
            match median(|| if task == "closed" { search().closed() } else { search() }.find()) {
                (time, Err(TourError::Impossible(_))) => (time, "no".into()),
                (time, tour) => {
                    let tour = tour?;
                    validate_path(&tour, tour.start(), &piece)?;
                    (time, "yes".into())
                }
            }
        }
        "unique" | "unique-cycle" => {
            let search = || if task == "unique" { search() } else { search().closed() };
            match median(|| search().uniqueness()) {
                (time, Err(TourError::Impossible(_))) => (time, "0".into()),
                (time, answer) => {
                    (time, if let Uniqueness::Unique(_) = answer? { "1" } else { "2" }.into())
                }
            }
        }
        "cycles" => {
            let (time, count) = median(|| search().count_cycles());
            (time, count?.to_string())
        }
        "sample" => {
            const DRAWS: usize = 1000;
            let mut samples = search().closed().samples()?;
            // The first makes the tables.
            samples.next().transpose()?;
            let (time, closed) =
                median(|| samples.by_ref().take(DRAWS).flatten().filter(Tour::is_closed).count());
            assert_eq!(closed, DRAWS);
            (time / DRAWS as f64, "yes".into())
        }
        "generate" => {
            let (time, puzzle) = median(|| search().puzzle());
            (time, one_line(puzzle?))
        }
        percent => (0.0, one_line(common::thinned(&piece, board.width(), percent.parse()?, seed))),
    })
}

fn main() -> Outcome {
    for line in std::io::stdin().lines() {
        let (time, answer) = answer(&line?)?;
        println!("{time} {answer}");
    }
    Ok(())
}
