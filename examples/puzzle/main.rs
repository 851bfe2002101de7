//! Generates a puzzle or a booklet of them, solves one, grades one, or gives a hint.

mod booklet;
#[path = "../common/mod.rs"]
mod common;
mod kind;
mod outline;

use booklet::Booklet;
use clap::{Parser, Subcommand};
use common::{Outcome, Picture, Source};
use gridtour::{CustomPiece, DynBoard, Grade, Search, TourError, Uniqueness};
use kind::{Kind, Question};
use std::io::{self, Write};
use std::process::ExitCode;

/// Generates, solves and grades Hidato (king), Numbrix and Zip (wazir), loops (--closed) and their
/// kin
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
    #[arg(long, global = true, default_value = "king", help = common::PIECE)]
    piece: CustomPiece,
    /// The last square must have a move to the first
    #[arg(long, global = true)]
    closed: bool,
}

#[derive(Subcommand)]
enum Task {
    /// Print a puzzle with one solution: at a grade, or else with no given to spare; this is the
    /// default
    Generate {
        #[arg(default_value = SIZE, value_parser = common::board, help = common::SIZE)]
        size: DynBoard,
        /// Another seed gives another puzzle
        #[arg(long, default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        kind: Kind,
        #[command(flatten)]
        picture: Picture,
    },
    /// Write a booklet to print, as HTML on standard output: puzzles in order of rating, and their
    /// solutions at the back
    Booklet {
        #[arg(default_value = SIZE, value_parser = common::board, help = common::SIZE)]
        size: DynBoard,
        /// The seed of the first puzzle that is made; each later one has the next
        #[arg(long, default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        booklet: Booklet,
        #[command(flatten)]
        kind: Kind,
    },
    /// Say whether a puzzle has no solution, one or several; exit with 1 if none
    Solve {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        picture: Picture,
    },
    /// Say how hard a puzzle is for a person; exit with 1 if it has no solution
    Grade {
        #[command(flatten)]
        source: Source,
    },
    /// Give the next hint for a half-finished puzzle; exit with 1 if it has a slip
    Hint {
        #[command(flatten)]
        source: Source,
    },
}

const SIZE: &str = "9x9";

/// What a game would say: the slips if there are any, and else the next hint, a step on each line.
fn advice(search: &Search) -> Outcome<String> {
    let conflicts: Vec<_> = search.conflicts()?.iter().map(ToString::to_string).collect();
    if !conflicts.is_empty() {
        Err(conflicts.join("\n       "))?;
    }
    Ok(match search.hint()? {
        Some(hint) => {
            let steps: Vec<_> = hint.steps().iter().map(ToString::to_string).collect();
            format!("{}: {}", hint.grade, steps.join(";\n  "))
        }
        None if search.grade()? == Grade::Guesswork => "no hint is left, so you must guess".into(),
        None => "the puzzle is finished".into(),
    })
}

fn run(Arguments { task, piece, closed }: Arguments) -> Outcome {
    let question = Question { piece: piece.clone(), closed };
    let ask = |board: &DynBoard| question.on(board);
    let answer = match task {
        None => ask(&common::board(SIZE)?).puzzle()?.to_string(),
        Some(Task::Generate { size, seed, kind, picture }) => {
            let puzzle = if kind == Kind::default() {
                ask(&size).seed(seed).puzzle()?
            } else {
                kind.generate(&question, &size, seed)?.board().clone()
            };
            picture.draw(&puzzle, (puzzle.width(), puzzle.height()), &piece, false)?;
            puzzle.to_string()
        }
        Some(Task::Booklet { size, seed, booklet, kind }) => {
            booklet.html(&kind, &question, &size, seed)?
        }
        Some(Task::Solve { source, picture }) => {
            let (first, answer) = match ask(&source.board()?).uniqueness() {
                Ok(Uniqueness::Unique(only)) => (only.clone(), format!("one solution:\n{only}")),
                Ok(Uniqueness::Ambiguous(one, other)) => {
                    (one.clone(), format!("several solutions, such as:\n{one}\n\nand:\n{other}"))
                }
                Ok(unknown) => Err(format!("{unknown:?}"))?,
                Err(TourError::Impossible(reason)) => Err(format!("no solution: {reason}"))?,
                Err(error) => Err(error)?,
            };
            picture.draw(&first, (first.width(), first.height()), &piece, closed)?;
            answer
        }
        Some(Task::Grade { source }) => ask(&source.board()?).grade()?.to_string(),
        Some(Task::Hint { source }) => advice(&ask(&source.board()?))?,
    };
    Ok(writeln!(io::stdout(), "{answer}")?)
}

fn main() -> ExitCode {
    common::exit(run(Arguments::parse()))
}
