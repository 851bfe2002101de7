//! Opens a picture, and draws the cells and their frame.

use super::colours::{Colours, DARK, GRID, HOLE, LIGHT, MIDDLE, WHITE};
use super::layout::{HALF_SIDE, Layout, Point, UNIT};
use crate::board::{DynBoard, Topology};
use crate::square::{Cell, Square};
use core::fmt::{self, Formatter};

/// The longest side of the picture, in pixels.
const MOST_PIXELS: i64 = 1200;

/// Room for what is drawn on the very edge: a hexagon's outline, a wall across a joined edge, or a
/// frame that must print evenly.
const MARGIN: i64 = 8;

fn is_hole(board: &DynBoard, square: Square) -> bool {
    board.get(square) == Some(Cell::Hole)
}

/// The cells that are drawn. On a flat board of hexagons a hole is left out, to give it its shape.
fn shown(board: &DynBoard, layout: Layout) -> impl Iterator<Item = Square> {
    let hides_holes = layout.hex && layout.topology == Topology::Flat;
    layout.size.squares().filter(move |&square| !(hides_holes && is_hole(board, square)))
}

/// The top left corner of the picture, and its width and height.
fn view(board: &DynBoard, layout: Layout, is_print: bool) -> [Point; 2] {
    let mut centres = shown(board, layout).map(|square| layout.centre(square));
    let first = centres.next().unwrap_or(layout.centre((0, 0)));
    let (mut low, mut high) = (first, first);
    for (x, y) in centres {
        (low, high) = ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)));
    }
    let (across, down) = match (layout.hex, layout.topology) {
        (false, Topology::Flat) if !is_print => (UNIT / 2, UNIT / 2),
        (false, _) => (UNIT / 2 + MARGIN, UNIT / 2 + MARGIN),
        (true, Topology::Flat) => (UNIT / 2 + MARGIN, 2 * HALF_SIDE + MARGIN),
        // The joined edges make a slanting frame, whose corners stand out.
        (true, _) => (UNIT * 3 / 4 + MARGIN, 2 * HALF_SIDE + MARGIN),
    };
    [(low.0 - across, low.1 - down), (high.0 - low.0 + 2 * across, high.1 - low.1 + 2 * down)]
}

pub(super) fn draw(
    board: &DynBoard,
    layout: Layout,
    colours: Colours,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let [(left, top), (width, height)] = view(board, layout, colours.is_print);
    let shrink = (width.max(height) as f64 / MOST_PIXELS as f64).max(1.0);
    let [across, down] = [width, height].map(|side| ((side as f64 / shrink) as usize).max(1));
    writeln!(
        f,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="{left} {top} {width} {height}" role="img">"#
    )?;
    writeln!(f, "<title>A board {} wide and {} high</title>", board.width(), board.height())?;
    match (colours.is_print, layout.hex) {
        (true, _) => unshaded(board, layout, f)?,
        (false, true) => hexagons(board, layout, f)?,
        (false, false) => squares(board, layout, f)?,
    }
    frame(layout, colours, f)
}

/// Writes the outline of a cell, as the data of a path.
pub(super) fn outline(layout: Layout, square: Square, f: &mut Formatter<'_>) -> fmt::Result {
    let ((x, y), half, side) = (layout.centre(square), UNIT / 2, 2 * HALF_SIDE);
    if !layout.hex {
        return write!(f, "M{} {}h{UNIT}v{UNIT}h-{UNIT}z", x - half, y - half);
    }
    write!(f, "M{x} {}l{half} {HALF_SIDE}v{side}l-{half} {HALF_SIDE}", y - side)?;
    write!(f, "l-{half}-{HALF_SIDE}v-{side}z")
}

/// Each cell is an outline, and a hole is crossed out.
fn unshaded(board: &DynBoard, layout: Layout, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, r#"<path fill="{WHITE}" stroke="{GRID}" d=""#)?;
    shown(board, layout).try_for_each(|square| outline(layout, square, f))?;
    writeln!(f, "\"/>")?;
    write!(f, r#"<path fill="none" stroke="{}" stroke-width="2" d=""#, Colours::PRINT.ink)?;
    for square in shown(board, layout).filter(|&square| is_hole(board, square)) {
        let ((x, y), across) = (layout.centre(square), UNIT / 2);
        let down = if layout.hex { HALF_SIDE } else { across };
        outline(layout, square, f)?;
        for down in [down, -down] {
            write!(f, "M{} {}L{} {}", x - across, y - down, x + across, y + down)?;
        }
    }
    writeln!(f, "\"/>")
}

fn squares(board: &DynBoard, layout: Layout, f: &mut Formatter<'_>) -> fmt::Result {
    let (width, height) = (board.width() as i64 * UNIT, board.height() as i64 * UNIT);
    writeln!(f, r#"<rect width="{width}" height="{height}" fill="{LIGHT}"/>"#)?;
    // Each row is one thick dashed line, whose dashes are the dark squares.
    write!(f, r#"<path stroke="{DARK}" stroke-width="{UNIT}" stroke-dasharray="{UNIT}" d=""#)?;
    for row in 0..board.height() as i64 {
        write!(f, "M{} {}H{width}", UNIT * (1 - row % 2), UNIT * row + UNIT / 2)?;
    }
    write!(f, "\"/>\n<path fill=\"{HOLE}\" d=\"")?;
    for square in layout.size.squares().filter(|&square| is_hole(board, square)) {
        outline(layout, square, f)?;
    }
    writeln!(f, "\"/>")
}

fn hexagons(board: &DynBoard, layout: Layout, f: &mut Formatter<'_>) -> fmt::Result {
    let fill_of = |square @ (row, col): Square| {
        if is_hole(board, square) { HOLE } else { [LIGHT, MIDDLE, DARK][(row + 2 * col) % 3] }
    };
    for fill in [LIGHT, MIDDLE, DARK, HOLE] {
        write!(f, r#"<path fill="{fill}" stroke="{}" d=""#, Colours::SCREEN.frame)?;
        for square in shown(board, layout).filter(|&square| fill_of(square) == fill) {
            outline(layout, square, f)?;
        }
        writeln!(f, "\"/>")?;
    }
    Ok(())
}

/// An edge that is joined to another is dashed. Hexagons have their own outline for the others.
fn frame(layout: Layout, colours: Colours, f: &mut Formatter<'_>) -> fmt::Result {
    let (rows, cols) = (layout.size.height as f64 - 0.5, layout.size.width as f64 - 0.5);
    let corners = [(-0.5, -0.5), (-0.5, cols), (rows, -0.5), (rows, cols)];
    let [top_left, top_right, low_left, low_right] =
        corners.map(|(row, col)| layout.point(row, col));
    let opposite_edges = [
        (layout.topology.wraps_rows(), [[top_left, top_right], [low_left, low_right]]),
        (layout.topology.wraps_cols(), [[top_left, low_left], [top_right, low_right]]),
    ];
    for (joined, edges) in opposite_edges.into_iter().filter(|edges| edges.0 || !layout.hex) {
        let style = if joined {
            r#"stroke-width="2" stroke-dasharray="6""#
        } else {
            r#"stroke-width="4" stroke-linecap="square""#
        };
        write!(f, r#"<path stroke="{}" {style} d=""#, colours.frame)?;
        for [(x1, y1), (x2, y2)] in edges {
            write!(f, "M{x1} {y1}L{x2} {y2}")?;
        }
        writeln!(f, "\"/>")?;
    }
    Ok(())
}
