//! Finds a tour, validates it and prints it.

mod common;

use clap::Parser;
use common::{Outcome, Picture};
use gridtour::{CustomPiece, DynBoard, Search, Square, Symmetry, format_moves, validate_path};
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::time::Duration;

/// Finds a tour, validates it and prints it, or says why there is none
#[derive(Parser)]
struct Arguments {
    #[arg(default_value = "knight", help = common::PIECE)]
    piece: CustomPiece,
    #[arg(default_value = "8x8", value_parser = common::board, help = common::SIZE)]
    size: DynBoard,
    #[arg(value_parser = common::square, help = common::SQUARE)]
    start: Option<Square>,
    /// The last square, as ROW,COL
    #[arg(long, value_parser = common::square)]
    end: Option<Square>,
    /// Require a move from the last square to the first
    #[arg(long)]
    closed: bool,
    /// Require this symmetry; it may be given more than once
    #[arg(long, value_parser = common::symmetry())]
    symmetric: Vec<Symmetry>,
    /// Take out the repeated blocks of a large tour
    #[arg(long)]
    mixed: bool,
    /// Another seed gives another tour
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Give up after this many seconds
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<u64>,
    /// Print a list of moves, such as a1 b3 c1, in place of the board
    #[arg(long)]
    moves: bool,
    #[command(flatten)]
    picture: Picture,
}

fn run(arguments: Arguments) -> Outcome {
    let Arguments {
        piece,
        size,
        start,
        end,
        closed,
        symmetric,
        mixed,
        seed,
        timeout,
        moves,
        picture,
    } = arguments;
    let mut search = Search::new(&size, &piece).seed(seed);
    search = start.into_iter().fold(search, Search::start);
    search = end.into_iter().fold(search, Search::end);
    search = symmetric.into_iter().fold(search, Search::symmetric);
    search = timeout.map(Duration::from_secs).into_iter().fold(search, Search::timeout);
    search = if mixed { search.mixed() } else { search };
    let tour = if closed { search.closed() } else { search }.find()?;
    let summary = validate_path(&tour, tour.start(), &piece)?;

    let draws_the_closing_move = summary.is_closed() && (closed || size.waypoints().is_empty());
    picture.draw(&tour, (tour.width(), tour.height()), &piece, draws_the_closing_move)?;
    let mut out = BufWriter::new(io::stdout().lock());
    if moves {
        writeln!(out, "{}", format_moves(tour.squares(), tour.width(), tour.height())?)?;
    } else {
        writeln!(out, "{tour}")?;
    }
    out.flush()?;
    // On the error stream, so that the output can be saved and read back.
    eprintln!("{}", common::describe(tour.start(), summary));
    Ok(())
}

fn main() -> ExitCode {
    common::exit(run(Arguments::parse()))
}
