//! Draws the line of a route, and marks the squares that it misses.

use super::cells::outline;
use super::colours::{Colours, GRID, MISSED};
use super::layout::{Layout, Point, UNIT, across};
use crate::board::DynBoard;
use crate::memory::{self, NoMemory};
use crate::square::Cell;
use alloc::vec::Vec;
use core::fmt::{self, Formatter};

/// The most that lies between two lines that make one move, and between the outermost of them.
const GAP: i64 = UNIT / 4;
const WIDEST: i64 = UNIT * 2 / 3;

/// The moves of a route, with the closing one last if it has that.
#[derive(Clone, Debug)]
pub(super) struct Line {
    moves: Vec<Move>,
    pub is_closed: bool,
}

#[derive(Clone, Copy, Debug)]
struct Move {
    ends: (u32, u32),
    /// How far it is drawn to its right, so that it lies beside the others between its squares.
    aside: i8,
}

impl Line {
    /// The `visits` are indices.
    pub fn new(visits: &[u32], is_closed: bool) -> Result<Self, NoMemory> {
        let next = visits.iter().skip(1).chain(visits.first().filter(|_| is_closed));
        let pairs = visits.iter().copied().zip(next.copied());
        let mut sorted = memory::collected(pairs.clone())?;
        sorted.sort_unstable();
        let run = |pair| {
            sorted.partition_point(|&other| other < pair)
                ..sorted.partition_point(|&other| other <= pair)
        };
        let mut drawn: Vec<u32> = memory::zeroed(sorted.len())?;
        let moves = pairs.map(|ends @ (from, to)| {
            // Those that come the other way lie to the left.
            let (same, opposite) = (run(ends), run((to, from)).len() as i64);
            let (lane, last_lane) =
                (opposite + i64::from(drawn[same.start]), opposite + same.len() as i64 - 1);
            drawn[same.start] += 1;
            let width = WIDEST.min(GAP * last_lane);
            Move { ends, aside: (width * lane / last_lane.max(1) - width / 2) as i8 }
        });
        Ok(Self { moves: memory::collected(moves)?, is_closed })
    }

    pub fn draw(
        &self,
        layout: Layout,
        colours: Colours,
        stroke: i64,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        let (open, closing) = self.moves.split_at(self.moves.len() - usize::from(self.is_closed));
        let Colours { path, end, .. } = colours;
        write!(f, r#"<path stroke="{path}" d=""#)?;
        join(open, layout, f)?;
        write!(f, "\"/>\n<path stroke=\"{end}\" stroke-dasharray=\"{}\" d=\"", 2 * stroke)?;
        join(closing, layout, f)?;
        writeln!(f, "\"/>")
    }
}

/// Writes some consecutive moves, as the data of a path.
fn join(moves: &[Move], layout: Layout, f: &mut Formatter<'_>) -> fmt::Result {
    let mut pen: Option<Point> = None;
    for &Move { ends: (from, to), aside } in moves {
        let pieces =
            layout.pieces(layout.size.square(from as usize), layout.size.square(to as usize));
        for (nth, piece @ [(x1, y1), (x2, y2)]) in pieces.into_iter().enumerate() {
            let (dx, dy) = across(piece, aside.into());
            let (begin, end) = ((x1 + dx, y1 + dy), (x2 + dx, y2 + dy));
            if nth > 0 || pen != Some(begin) {
                let verb = if nth > 0 || pen.is_none() { 'M' } else { 'L' };
                write!(f, "{verb}{} {}", begin.0, begin.1)?;
            }
            write!(f, "L{} {}", end.0, end.1)?;
            pen = Some(end);
        }
    }
    Ok(())
}

pub(super) fn mark_missed(
    board: &DynBoard,
    layout: Layout,
    colours: Colours,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let mut missed = layout.size.squares().filter(|&square| board.get(square) == Some(Cell::Blank));
    if colours.is_print {
        write!(f, r#"<path stroke="{GRID}" stroke-width="10" stroke-linecap="round" d=""#)?;
        missed
            .map(|square| layout.centre(square))
            .try_for_each(|(x, y)| write!(f, "M{x} {y}h0"))?;
    } else {
        write!(f, r#"<path fill="{MISSED}" d=""#)?;
        missed.try_for_each(|square| outline(layout, square, f))?;
    }
    writeln!(f, "\"/>")
}
