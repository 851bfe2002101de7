//! Draws a board's links, walls and waypoints.

use super::colours::Colours;
use super::layout::{HALF_SIDE, Layout, UNIT, across};
use crate::board::DynBoard;
use crate::square::Square;
use core::fmt::{self, Formatter};

/// Writes the line between two squares, as the data of a path.
pub(super) fn join(layout: Layout, from: Square, to: Square, f: &mut Formatter<'_>) -> fmt::Result {
    let mut pieces = layout.pieces(from, to).into_iter();
    pieces.try_for_each(|[(x1, y1), (x2, y2)]| write!(f, "M{x1} {y1}L{x2} {y2}"))
}

/// A broad band, for the tour's line to run along.
pub(super) fn links(
    board: &DynBoard,
    layout: Layout,
    colours: Colours,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    if board.links().len() == 0 {
        return Ok(());
    }
    write!(f, r#"<path stroke="{}" stroke-width="16" stroke-linecap="round" d=""#, colours.link)?;
    board.links().try_for_each(|(one, other)| join(layout, one, other, f))?;
    writeln!(f, "\"/>")
}

/// A wall between cells that share a side is a bar along it. Any other is a dotted line between its
/// cells, struck through by a short bar.
pub(super) fn walls(
    board: &DynBoard,
    layout: Layout,
    colours: Colours,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    if board.walls().len() == 0 {
        return Ok(());
    }
    let share_a_side = |(one, other): (Square, Square)| {
        let (down, right) = layout.offset(one, other);
        down.abs() + right.abs() == 1 || (layout.hex && down.abs() == 1 && down == -right)
    };
    writeln!(f, r#"<g stroke="{}" stroke-linecap="round">"#, colours.ink)?;
    write!(f, r#"<path stroke-width="2" stroke-dasharray="1 5" d=""#)?;
    for (one, other) in board.walls().filter(|&wall| !share_a_side(wall)) {
        join(layout, one, other, f)?;
    }
    write!(f, "\"/>\n<path stroke-width=\"7\" d=\"")?;
    for wall @ (one, other) in board.walls() {
        let half = match (share_a_side(wall), layout.hex) {
            (true, true) => HALF_SIDE,
            (true, false) => UNIT / 2,
            (false, _) => UNIT / 8,
        };
        bar(layout, one, other, half, f)?;
        if share_a_side(wall) && layout.pieces(one, other).len() > 1 {
            bar(layout, other, one, half, f)?;
        }
    }
    writeln!(f, "\"/>\n</g>")
}

/// Writes a bar across the line between two squares: at its middle, or where it meets an edge.
fn bar(layout: Layout, from: Square, to: Square, half: i64, f: &mut Formatter<'_>) -> fmt::Result {
    let pieces = layout.pieces(from, to);
    let [(x1, y1), (x2, y2)] = pieces[0];
    let (x, y) = if pieces.len() == 1 { (x1.midpoint(x2), y1.midpoint(y2)) } else { (x2, y2) };
    let (dx, dy) = across(pieces[0], half);
    write!(f, "M{} {}L{} {}", x - dx, y - dy, x + dx, y + dy)
}

/// A disc with the waypoint's place in the order. Where a cell shows a number, the disc is small
/// and stands aside.
pub(super) fn waypoints(
    waypoints: &[Square],
    layout: Layout,
    colours: Colours,
    shows_a_number: impl Fn(Square) -> bool,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let Some(digits) = waypoints.len().checked_ilog10().map(|log| i64::from(log) + 1) else {
        return Ok(());
    };
    writeln!(f, r#"<g font-family="sans-serif" font-weight="bold" text-anchor="middle">"#)?;
    for (&square, nth) in waypoints.iter().zip(1..) {
        let (aside, radius) = if shows_a_number(square) { (13, 8) } else { (0, 16) };
        let (x, y) = layout.centre(square);
        let (x, y, font) = (x - aside, y - aside, (radius * 5 / 2 / digits).min(radius + 1));
        let [fill, outline] = colours.disc(match nth {
            1 => colours.start,
            _ if nth == waypoints.len() => colours.end,
            _ => colours.ink,
        });
        writeln!(
            f,
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{outline}" stroke-width="2"/>"#
        )?;
        let y = y + font * 3 / 8;
        writeln!(f, r#"<text x="{x}" y="{y}" font-size="{font}" fill="{outline}">{nth}</text>"#)?;
    }
    writeln!(f, "</g>")
}
