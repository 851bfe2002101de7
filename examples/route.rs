//! Finds the longest path on a map, or the shortest walk over it, and draws it.

mod common;

use clap::Parser;
use common::{Outcome, Picture, Source};
use gridtour::{Cell, CustomPiece, DynBoard, Search, Square};
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::time::Duration;

/// Finds the longest path on a map, or the shortest walk over all of it
#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    source: Source,
    #[arg(long, default_value = "wazir", help = common::PIECE)]
    piece: CustomPiece,
    /// Visit every square that can be reached, some more than once
    #[arg(long)]
    walk: bool,
    /// The first square, as ROW,COL
    #[arg(long, value_parser = common::square, conflicts_with = "start_mark")]
    start: Option<Square>,
    /// The last square, as ROW,COL
    #[arg(long, value_parser = common::square, conflicts_with = "end_mark")]
    end: Option<Square>,
    /// Require a move from the last square to the first
    #[arg(long)]
    closed: bool,
    /// Go on until the route is proved best, or for this many seconds
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<u64>,
    #[command(flatten)]
    picture: Picture,
}

/// The marked start and end, which were read as the first number and the last. A route takes no
/// numbers, so they are cleared.
fn take_ends(map: &mut DynBoard, are_marked: [bool; 2]) -> Outcome<[Option<Square>; 2]> {
    let width = map.width();
    let squares = (0..width * map.height()).map(|index| (index / width, index % width));
    let last = squares.clone().filter(|&square| map.get(square) != Some(Cell::Hole)).count();
    let ends = [(are_marked[0], 1), (are_marked[1], last as i32)].map(|(is_marked, number)| {
        squares.clone().find(|&square| is_marked && map.get(square) == Some(Cell::Number(number)))
    });
    ends.into_iter().flatten().try_for_each(|end| map.set(end, Cell::Blank))?;
    Ok(ends)
}

fn run(arguments: Arguments) -> Outcome {
    let Arguments { source, piece, walk, start, end, closed, timeout, picture } = arguments;
    let mut map = source.board()?;
    let [marked_start, marked_end] = take_ends(&mut map, source.marks_ends())?;
    let mut search = Search::new(&map, &piece);
    search = start.or(marked_start).into_iter().fold(search, Search::start);
    search = end.or(marked_end).into_iter().fold(search, Search::end);
    search = timeout.map(Duration::from_secs).into_iter().fold(search, Search::timeout);
    search = if closed { search.closed() } else { search };
    let route = if walk { search.walk() } else { search.longest() }?;

    picture.draw(&route, (map.width(), map.height()), &piece, closed)?;
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "{route}")?;
    out.flush()?;
    let (visits, missed, bound) = (route.squares().len(), route.missed().count(), route.bound());
    let verdict = match (route.is_best(), walk) {
        (true, _) => "proved best".into(),
        (false, true) => format!("no walk has fewer than {bound}"),
        (false, false) => format!("no path has more than {bound}"),
    };
    // On the error stream, so that the output can be saved.
    eprintln!("visits: {visits}; squares missed: {missed}; {verdict}");
    Ok(())
}

fn main() -> ExitCode {
    common::exit(run(Arguments::parse()))
}
