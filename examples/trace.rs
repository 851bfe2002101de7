//! Prints every visit and backtrack of a search, then the board and its step count.

mod common;

use clap::{Parser, ValueEnum};
use common::Outcome;
use gridtour::{CustomPiece, DynBoard, Event, Search, Square, Strategy, TourError};
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

#[derive(Clone, Copy, ValueEnum)]
enum Order {
    /// The piece's own order, with no pruning
    Plain,
    /// Fewest onward moves first
    Warnsdorff,
    /// Fewest onward moves first, with pruning and proofs
    Auto,
}

/// Prints every visit and backtrack of a search, then the board and its step count
#[derive(Parser)]
struct Arguments {
    #[arg(default_value = "knight", help = common::PIECE)]
    piece: CustomPiece,
    #[arg(default_value = "5x5", value_parser = common::board, help = common::SIZE)]
    size: DynBoard,
    #[arg(default_value = "0,0", value_parser = common::square, help = common::SQUARE)]
    start: Square,
    /// The order in which to try moves
    #[arg(long, value_enum, default_value = "plain")]
    strategy: Order,
    /// Give up after this many visits
    #[arg(long, default_value_t = u64::MAX, hide_default_value = true)]
    max_steps: u64,
}

fn run(Arguments { piece, size, start, strategy, max_steps }: Arguments) -> Outcome {
    let strategy = match strategy {
        Order::Plain => Strategy::Plain,
        Order::Warnsdorff => Strategy::Warnsdorff,
        Order::Auto => Strategy::Auto,
    };
    let search = Search::new(&size, piece).start(start).strategy(strategy).max_steps(max_steps);
    let mut out = BufWriter::new(io::stdout().lock());
    let mut backtracks = 0u64;
    for event in search.events()? {
        match event {
            Event::Visit { square, number, .. } => writeln!(out, "visit {square:?} as {number}")?,
            Event::Backtrack { square, .. } => {
                backtracks += 1;
                writeln!(out, "backtrack from {square:?}")?;
            }
            Event::Found(tour) => {
                writeln!(out, "\n{tour}\n\n{} steps, {backtracks} backtracks", tour.steps())?;
            }
            Event::Impossible(reason) => Err(TourError::Impossible(reason))?,
            Event::Limit(limit) => Err(limit)?,
            _ => {}
        }
    }
    Ok(out.flush()?)
}

fn main() -> ExitCode {
    common::exit(run(Arguments::parse()))
}
