//! Draws a grid. Every colour is painted, so the picture reads the same on light and dark pages.

use super::display::widest;
use crate::board::{DynBoard, Grid};
use crate::error::InputError;
use crate::memory;
use crate::square::{Cell, Square};
use alloc::vec::Vec;
use core::fmt::{self, Formatter};

/// The side of a square in the picture's own units, and the longest side of the picture in pixels.
const UNIT: u64 = 48;
const MOST_PIXELS: u64 = 1200;

const LIGHT: &str = "#f3ead8";
const DARK: &str = "#d3bd98";
const HOLE: &str = "#4b4f58";
const FRAME: &str = "#8a7a5e";
const PATH: &str = "#27588f";
const START: &str = "#17763f";
const END: &str = "#b8352b";

/// A picture of a grid, which `Display` writes as SVG.
///
/// A line joins consecutive numbers. The lowest is marked by a green disc and the highest by a red
/// square. The picture does not know the piece, so it checks nothing.
///
/// ```
/// use gridtour::{Board, Knight, Search, Svg};
///
/// let tour = Search::new(&Board::<6, 5>::new(), Knight).closed().find()?;
/// let picture = Svg::new(&tour)?.closed().to_string();
/// assert!(picture.starts_with("<svg"));
/// # Ok::<(), gridtour::TourError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Svg {
    board: DynBoard,
    /// Each number with its square's index, in order.
    path: Vec<(i32, u32)>,
    closed: bool,
    numbers: bool,
}

impl Svg {
    /// A picture with the numbers shown. It takes 13 bytes a square, and time to sort the numbers.
    ///
    /// # Errors
    /// The grid is empty, ragged or too large, or has a number that does not fit an `i32`.
    pub fn new(grid: &(impl Grid + ?Sized)) -> Result<Self, InputError> {
        let board = DynBoard::from_grid(grid)?;
        let numbered =
            board.size().squares().zip(0..).filter_map(|(square, index)| match board.get(square) {
                Some(Cell::Number(number)) => Some((number, index)),
                _ => None,
            });
        let mut path = memory::collected(numbered)?;
        path.sort_unstable();
        Ok(Self { board, path, closed: false, numbers: true })
    }

    /// Also draws the move from the highest number back to the lowest, dashed.
    pub fn closed(mut self) -> Self {
        self.closed = true;
        self
    }

    /// Shows or hides the numbers. Past about 30 squares a side they are too small to read.
    pub fn numbers(mut self, shown: bool) -> Self {
        self.numbers = shown;
        self
    }

    fn centre(&self, index: u32) -> (u64, u64) {
        let (x, y) = corner(self.board.size().square(index as usize));
        (x + UNIT / 2, y + UNIT / 2)
    }

    fn draw_board(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let size = self.board.size();
        let (width, height) = corner((size.height, size.width));
        let shrink = (width.max(height) as f64 / MOST_PIXELS as f64).max(1.0);
        let [across, down] = [width, height].map(|side| ((side as f64 / shrink) as usize).max(1));
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="0 0 {width} {height}" role="img">"#
        )?;
        writeln!(f, "<title>A board {} wide and {} high</title>", size.width, size.height)?;
        writeln!(f, r#"<rect width="{width}" height="{height}" fill="{LIGHT}"/>"#)?;
        // Each row is one thick dashed line, whose dashes are the dark squares.
        write!(f, r#"<path stroke="{DARK}" stroke-width="{UNIT}" stroke-dasharray="{UNIT}" d=""#)?;
        for row in 0..size.height as u64 {
            write!(f, "M{} {}H{width}", UNIT * (1 - row % 2), UNIT * row + UNIT / 2)?;
        }
        write!(f, "\"/>\n<path fill=\"{HOLE}\" d=\"")?;
        for (x, y) in
            size.squares().filter(|&square| self.board.get(square) == Some(Cell::Hole)).map(corner)
        {
            write!(f, "M{x} {y}h{UNIT}v{UNIT}h-{UNIT}z")?;
        }
        writeln!(f, "\"/>")?;
        writeln!(
            f,
            r#"<rect width="{width}" height="{height}" fill="none" stroke="{FRAME}" stroke-width="4"/>"#
        )
    }

    fn draw_path(&self, f: &mut Formatter<'_>, stroke: u64) -> fmt::Result {
        writeln!(
            f,
            r#"<g fill="none" stroke-width="{stroke}" stroke-linecap="round" stroke-linejoin="round">"#
        )?;
        write!(f, r#"<path stroke="{PATH}" d=""#)?;
        let mut expected = None;
        for &(number, index) in &self.path {
            let (x, y) = self.centre(index);
            write!(f, "{}{x} {y}", if expected == Some(number) { 'L' } else { 'M' })?;
            expected = number.checked_add(1);
        }
        writeln!(f, "\"/>")?;
        if self.closed
            && let [(_, first), .., (_, last)] = self.path[..]
        {
            let ((x1, y1), (x2, y2)) = (self.centre(last), self.centre(first));
            writeln!(
                f,
                r#"<path stroke="{END}" stroke-dasharray="{}" d="M{x1} {y1}L{x2} {y2}"/>"#,
                2 * stroke
            )?;
        }
        writeln!(f, "</g>")
    }

    fn draw_ends(&self, f: &mut Formatter<'_>, radius: u64) -> fmt::Result {
        let outline = r##"stroke="#fff" stroke-width="2""##;
        if let [_, .., (_, last)] = self.path[..] {
            let (x, y) = self.centre(last);
            let side = 2 * radius;
            writeln!(
                f,
                r#"<rect transform="translate({x} {y})" x="-{radius}" y="-{radius}" width="{side}" height="{side}" rx="4" fill="{END}" {outline}/>"#
            )?;
        }
        self.path.first().map_or(Ok(()), |&(_, first)| {
            let (x, y) = self.centre(first);
            writeln!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{START}" {outline}/>"#)
        })
    }

    fn draw_discs(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, r##"<g fill="#fff" stroke="{PATH}" stroke-width="1.5">"##)?;
        for &(_, index) in &self.path {
            let (x, y) = self.centre(index);
            writeln!(f, r#"<circle cx="{x}" cy="{y}" r="13"/>"#)?;
        }
        writeln!(f, "</g>")
    }

    fn draw_numbers(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let font = (36 / widest(&self.board, self.board.size()) as u64).min(14);
        writeln!(
            f,
            r##"<g font-family="sans-serif" font-size="{font}" text-anchor="middle" fill="#1b2733">"##
        )?;
        for (nth, &(number, index)) in self.path.iter().enumerate() {
            let (x, y) = self.centre(index);
            let on_an_end =
                if nth == 0 || nth + 1 == self.path.len() { r##" fill="#fff""## } else { "" };
            writeln!(f, r#"<text x="{x}" y="{}"{on_an_end}>{number}</text>"#, y + font * 3 / 8)?;
        }
        writeln!(f, "</g>")
    }
}

/// In 64 bits, because a long board passes 32.
fn corner((row, col): Square) -> (u64, u64) {
    (col as u64 * UNIT, row as u64 * UNIT)
}

impl fmt::Display for Svg {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // On a large board, lines and marks grow so that they survive being scaled down.
        let side = self.board.width().max(self.board.height()) as u64;
        self.draw_board(f)?;
        self.draw_path(f, (3 + side / 25).min(8))?;
        if self.numbers {
            self.draw_discs(f)?;
            self.draw_ends(f, 16)?;
            self.draw_numbers(f)?;
        } else {
            self.draw_ends(f, (9 + side / 4).min(UNIT))?;
        }
        writeln!(f, "</svg>")
    }
}
