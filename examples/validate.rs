//! Checks a numbered board, or a list of moves, and explains a failure.

mod common;

use clap::Parser;
use common::{Outcome, Source};
use gridtour::{Cell, CustomPiece, DynBoard, Square, parse_moves, validate_path};
use std::io::{self, Write};
use std::process::ExitCode;

/// Checks that a numbered board is a tour; if not, says why and exits with 1
#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    source: Source,
    #[arg(long, default_value = "knight", help = common::PIECE)]
    piece: CustomPiece,
    /// The first square, as ROW,COL; by default the one with the lowest number
    #[arg(long, value_parser = common::square)]
    start: Option<Square>,
    /// Read a list of moves, such as a1 b3 c1, on this board
    #[arg(long, value_name = "SIZE", value_parser = common::board)]
    moves: Option<DynBoard>,
}

/// The square with the lowest number or, failing that, a blank one.
fn lowest(board: &DynBoard) -> Square {
    let squares = (0..board.height()).flat_map(|row| (0..board.width()).map(move |col| (row, col)));
    let order = |&square: &Square| match board.get(square) {
        Some(Cell::Number(number)) => (0, number),
        cell => (1, i32::from(cell == Some(Cell::Hole))),
    };
    squares.min_by_key(order).unwrap_or_default()
}

/// The board, with its holes and its rules, numbered by a list of moves.
fn numbered(mut board: DynBoard, squares: &[Square]) -> Outcome<DynBoard> {
    let numbers = DynBoard::from_squares(board.width(), board.height(), squares.iter().copied())?;
    for &square in squares {
        let (held, number) = (board.get(square), numbers.get(square));
        if held != Some(Cell::Blank) && held != number {
            Err(format!("the list visits {square:?}, which is a hole or has another number"))?;
        }
        board.set(square, number.unwrap_or_default())?;
    }
    Ok(board)
}

fn run(Arguments { source, piece, start, moves }: Arguments) -> Outcome {
    let mut comes_back = false;
    let board = if let Some(size) = moves {
        let squares = parse_moves(&source.text()?, size.width(), size.height())?;
        comes_back = squares.len() > 2 && squares.first() == squares.last();
        numbered(size, &squares)?
    } else {
        source.board()?
    };
    let start = start.unwrap_or_else(|| lowest(&board));
    let summary = validate_path(&board, start, piece)?;
    if comes_back && !summary.is_closed() {
        Err(format!("the piece cannot move from {:?} back to {start:?}", summary.end()))?;
    }
    Ok(writeln!(io::stdout(), "{}", common::describe(start, summary))?)
}

fn main() -> ExitCode {
    common::exit(run(Arguments::parse()))
}
