//! Generates a puzzle, or solves one and says whether its solution is unique.

mod common;

use clap::{Parser, Subcommand};
use common::{Outcome, Picture, Source};
use gridtour::{CustomPiece, DynBoard, InputError, Search, Tour, TourError};
use std::io::{self, Write};
use std::process::ExitCode;

/// Generates and solves Hidato (king), Numbrix and Zip (wazir), loops (--closed) and their kin
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
    #[arg(long, global = true, default_value = "king", value_parser = common::piece, help = common::PIECE)]
    piece: CustomPiece,
    /// The last square must have a move to the first
    #[arg(long, global = true)]
    closed: bool,
}

#[derive(Subcommand)]
enum Task {
    /// Print a puzzle with one solution and no given to spare; this is the default
    Generate {
        #[arg(default_value = SIZE, value_parser = common::board, help = common::SIZE)]
        size: DynBoard,
        /// Another seed gives another puzzle
        #[arg(long, default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        picture: Picture,
    },
    /// Say whether a puzzle has no solution, one or several; exit with 1 if none
    Solve {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        picture: Picture,
    },
}

const SIZE: &str = "9x9";

/// Up to two solutions. A loop with no numbers is one solution wherever it is entered.
fn solutions(search: &Search, closed: bool) -> Outcome<Vec<Tour>> {
    let all = match search.cycles() {
        Ok(cycles) if closed => cycles,
        Ok(_) | Err(InputError::NumberedCycle { .. }) => search.tours()?,
        Err(error) => return Err(error.into()),
    };
    Ok(all.take(2).collect::<Result<_, _>>()?)
}

fn run(Arguments { task, piece, closed }: Arguments) -> Outcome {
    let ask = |board: &DynBoard| {
        let search = Search::new(board, &piece);
        if closed { search.closed() } else { search }
    };
    let answer = match task {
        None => ask(&common::board(SIZE)?).puzzle()?.to_string(),
        Some(Task::Generate { size, seed, picture }) => {
            let puzzle = ask(&size).seed(seed).puzzle()?;
            picture.draw(&puzzle, (puzzle.width(), puzzle.height()), &piece, false)?;
            puzzle.to_string()
        }
        Some(Task::Solve { source, picture }) => {
            let search = ask(&source.board()?);
            let solutions = solutions(&search, closed)?;
            if let Some(first) = solutions.first() {
                picture.draw(first, (first.width(), first.height()), &piece, closed)?;
            }
            match &solutions[..] {
                [] => match search.find() {
                    Err(TourError::Impossible(reason)) => Err(format!("no solution: {reason}"))?,
                    other => other?.to_string(),
                },
                [only] => format!("one solution:\n{only}"),
                [one, other, ..] => format!("several solutions, such as:\n{one}\n\nand:\n{other}"),
            }
        }
    };
    Ok(writeln!(io::stdout(), "{answer}")?)
}

fn main() -> ExitCode {
    common::exit(run(Arguments::parse()))
}
