//! Counts tours exactly, with a progress bar.

mod common;

use clap::Parser;
use common::Outcome;
use gridtour::{CustomPiece, DynBoard, Search, Square, Symmetry};
use indicatif::{HumanBytes, HumanCount, ProgressBar, ProgressStyle};
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;

/// Counts tours exactly; build with `--features parallel` to use every core
#[derive(Parser)]
struct Arguments {
    #[arg(default_value = "knight", help = common::PIECE)]
    piece: CustomPiece,
    #[arg(default_value = "6x6", value_parser = common::board, help = common::SIZE)]
    size: DynBoard,
    /// Count closed tours, with no start and no direction
    #[arg(long, conflicts_with_all = ["start", "end"])]
    cycles: bool,
    /// The first square, as ROW,COL
    #[arg(long, value_parser = common::square)]
    start: Option<Square>,
    /// The last square, as ROW,COL
    #[arg(long, value_parser = common::square)]
    end: Option<Square>,
    /// Count tours that differ only by a turn, a mirror or their direction as one
    #[arg(long, conflicts_with = "part")]
    classes: bool,
    /// Count only the tours that have this symmetry; it may be given more than once
    #[arg(long, value_parser = common::symmetry())]
    symmetric: Vec<Symmetry>,
    /// Print the count at each height up to the board's, as the lines of an OEIS b-file
    #[arg(long, conflicts_with_all = ["start", "end", "part", "classes", "symmetric"])]
    by_height: bool,
    /// Count only one of so many shares, from 0/16 to 15/16, which add up to the whole
    #[arg(long, value_name = "INDEX/PARTS", value_parser = common::part)]
    part: Option<(usize, usize)>,
    /// The most memory for the tables, in GiB
    #[arg(long, value_name = "GIB", default_value_t = 2.0)]
    memory: f64,
}

fn run(arguments: Arguments) -> Outcome {
    let Arguments { piece, size, cycles, start, end, classes, symmetric, by_height, part, memory } =
        arguments;
    let style = ProgressStyle::with_template("{elapsed_precise} {wide_bar} {pos}/{len} {msg}")?;
    let bar = ProgressBar::new((size.width() * size.height()) as u64).with_style(style);
    let shown = bar.clone();
    let mut search = Search::new(&size, piece)
        .max_memory((memory * f64::from(1 << 30)) as usize)
        .watch(move |progress| {
            let (states, bytes) = (progress.states as u64, progress.bytes as u64);
            shown.set_length(progress.total as u64);
            shown.set_position(progress.swept as u64);
            shown.set_message(format!("{} states, {}", HumanCount(states), HumanBytes(bytes)));
            ControlFlow::Continue(())
        });
    search = start.into_iter().fold(search, Search::start);
    search = end.into_iter().fold(search, Search::end);
    search = symmetric.iter().copied().fold(search, Search::symmetric);
    search = part.into_iter().fold(search, |search, (index, of)| search.part(index, of));

    if by_height {
        let counts =
            if cycles { search.cycle_counts_by_height() } else { search.counts_by_height() };
        for (height, count) in (1..).zip(counts?) {
            let count = count?;
            bar.suspend(|| writeln!(io::stdout(), "{height} {count}"))?;
        }
        bar.finish_and_clear();
        return Ok(());
    }
    let count = match (cycles, classes) {
        (false, false) => search.count(),
        (false, true) => search.count_classes(),
        (true, false) => search.count_cycles(),
        (true, true) => search.count_cycle_classes(),
    };
    bar.finish_and_clear();
    let convention = if cycles {
        "closed tours, with no start and no direction".into()
    } else {
        let name = |end: Option<Square>| end.map_or("any square".into(), |end| format!("{end:?}"));
        let direction = if classes { "undirected" } else { "directed" };
        format!("{direction} tours from {} to {}, open or closed", name(start), name(end))
    };
    let share = part.map(|(index, of)| format!(", in part {index}/{of}")).unwrap_or_default();
    let kept = symmetric.iter().map(|symmetry| format!(", with the {symmetry}"));
    let kept = kept.collect::<Vec<_>>().concat();
    let images =
        if classes { "turns and mirrors count as one" } else { "reflections count separately" };
    // One write, so that the lines of parts that run at once do not mingle.
    let line = format!("{} {convention}{kept}{share}; {images}\n", count?);
    Ok(io::stdout().write_all(line.as_bytes())?)
}

fn main() -> ExitCode {
    common::exit(run(Arguments::parse()))
}
