//! Counts tours exactly, with a progress bar.

mod common;

use clap::Parser;
use common::Outcome;
use gridtour::{CustomPiece, DynBoard, Search, Square};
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
    /// Print the count at each height up to the board's, as the lines of an OEIS b-file
    #[arg(long, conflicts_with_all = ["start", "end", "part"])]
    by_height: bool,
    /// Count only one of so many shares, from 0/16 to 15/16, which add up to the whole
    #[arg(long, value_name = "INDEX/PARTS", value_parser = common::part)]
    part: Option<(usize, usize)>,
    /// The most memory for the tables, in GiB
    #[arg(long, value_name = "GIB", default_value_t = 2.0)]
    memory: f64,
}

fn run(
    Arguments { piece, size, cycles, start, end, by_height, part, memory }: Arguments,
) -> Outcome {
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
    let count = if cycles { search.count_cycles() } else { search.count() };
    bar.finish_and_clear();
    let convention = if cycles {
        "closed tours, with no start and no direction".into()
    } else {
        let name = |end: Option<Square>| end.map_or("any square".into(), |end| format!("{end:?}"));
        format!("directed tours from {} to {}, open or closed", name(start), name(end))
    };
    let share = part.map(|(index, of)| format!(", in part {index}/{of}")).unwrap_or_default();
    // One write, so that the lines of parts that run at once do not mingle.
    let line = format!("{} {convention}{share}; reflections count separately\n", count?);
    Ok(io::stdout().write_all(line.as_bytes())?)
}

fn main() -> ExitCode {
    common::exit(run(Arguments::parse()))
}
