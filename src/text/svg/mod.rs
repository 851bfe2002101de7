//! Draws a grid. Every colour is painted, so the picture reads the same on light and dark pages.

mod cells;
mod colours;
mod layout;
mod numbers;
mod route;
mod rules;

use crate::board::{DynBoard, Grid, Rows, Topology};
use crate::error::InputError;
use crate::memory;
use crate::square::{Cell, Square};
use alloc::vec::Vec;
use colours::Colours;
use core::fmt::{self, Formatter};
use layout::{Layout, Point};

/// A picture of a grid, which `Display` writes as SVG.
///
/// A line joins consecutive numbers. The first is marked by a green disc and the last by a red
/// square. On a board with blanks, those are 1 and the number of squares, unless its numbers show
/// that it counts from elsewhere. The board's walls, links and waypoints are drawn too.
///
/// A [`Route`](crate::Route) has its missed squares shaded, and a move that it repeats is drawn
/// beside the others. Each square shows the number of its first visit.
///
/// The picture does not know the piece, so it checks nothing, and a move crosses a joined edge
/// wherever that is the shorter way.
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
    /// The indices of the tour's first square and its last, if the board shows them.
    ends: [Option<u32>; 2],
    /// A route has more moves than its numbers show.
    route: Option<route::Line>,
    closed: bool,
    hex: bool,
    numbers: bool,
    colours: Colours,
    /// The puzzle that the board is a solution of.
    clues: Option<DynBoard>,
}

impl Svg {
    /// A picture with the numbers shown. It takes 13 bytes a square, and time to sort the numbers.
    ///
    /// # Errors
    /// The grid is empty, ragged or too large, or has a number that does not fit an `i32`.
    pub fn new(grid: &(impl Grid + ?Sized)) -> Result<Self, InputError> {
        let board = DynBoard::from_grid(grid)?;
        let indexed = |(number, square)| (number, board.size().index(square) as u32);
        let mut path = memory::collected(board.numbered().map(indexed))?;
        path.sort_unstable();
        let visits = Rows::visits(grid);
        let ends = match visits {
            Some((visits, _)) => [visits.first().copied(), visits[1..].last().copied()],
            None => ends(&path, path.len() + Rows::tally(&board).blanks),
        };
        let route = visits.map(|(visits, closed)| route::Line::new(visits, closed)).transpose()?;
        Ok(Self {
            board,
            path,
            ends,
            route,
            closed: false,
            hex: false,
            numbers: true,
            colours: Colours::SCREEN,
            clues: None,
        })
    }

    /// Also draws the move from the last number back to the first, dashed. A closed route has it
    /// already.
    pub fn closed(mut self) -> Self {
        self.closed = true;
        self
    }

    /// Shows or hides the numbers. Past about 30 squares a side they are too small to read.
    pub fn numbers(mut self, shown: bool) -> Self {
        self.numbers = shown;
        self
    }

    /// Draws the line without the numbers, as `numbers(false)` does. Waypoints keep their labels.
    pub fn plain(self) -> Self {
        self.numbers(false)
    }

    /// Draws the cells as hexagons, as [`Hex`](crate::Hex) moves among them. On a flat board, holes
    /// are then left out.
    ///
    /// ```
    /// use gridtour::{DynBoard, Hex, Search, Svg};
    ///
    /// let tour = Search::new(&DynBoard::hexagon(4)?, Hex).find()?;
    /// assert!(!Svg::new(&tour)?.hex().plain().to_string().contains("<text"));
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    pub fn hex(mut self) -> Self {
        self.hex = true;
        self
    }

    /// Draws for paper: in black, white and grey, with no shading.
    ///
    /// Clues are bold and black, and other numbers are light and grey. On a board with blanks every
    /// number is a clue, and no line joins them. A hole is crossed out, and a square that a route
    /// misses has a dot.
    ///
    /// ```
    /// use gridtour::{DynBoard, King, Recipe, Search, Svg};
    ///
    /// let hidato = Search::new(&DynBoard::new(6, 6)?, King).generate(Recipe::numbers())?;
    /// let front = Svg::new(hidato.board())?.print().to_string();
    /// let back = Svg::new(hidato.solution())?.clues(hidato.board()).print().to_string();
    /// assert_eq!(front.matches("bold").count(), back.matches("bold").count());
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    pub fn print(mut self) -> Self {
        self.colours = Colours::PRINT;
        self
    }

    /// Draws as clues, in bold, just the numbers on squares where `puzzle` has one. That is for a
    /// solution, or a game in play. [`print`](Self::print) has an example.
    pub fn clues(mut self, puzzle: &DynBoard) -> Self {
        self.clues = Some(puzzle.clone());
        self
    }

    fn layout(&self) -> Layout {
        Layout { size: self.board.size(), topology: self.board.topology(), hex: self.hex }
    }

    fn square(&self, index: u32) -> Square {
        self.board.size().square(index as usize)
    }

    fn centre(&self, index: u32) -> Point {
        self.layout().centre(self.square(index))
    }

    fn draw_path(&self, f: &mut Formatter<'_>, stroke: i64) -> fmt::Result {
        writeln!(
            f,
            r#"<g fill="none" stroke-width="{stroke}" stroke-linecap="round" stroke-linejoin="round">"#
        )?;
        if let Some(route) = &self.route {
            route.draw(self.layout(), self.colours, stroke, f)?;
        } else if !self.colours.is_print
            || self.path.iter().any(|&(_, index)| !self.is_a_clue(index))
        {
            self.join_numbers(f)?;
        }
        let is_drawn = self.route.as_ref().is_some_and(|route| route.is_closed);
        if self.closed
            && !is_drawn
            && let [Some(first), Some(last)] = self.ends
        {
            write!(
                f,
                r#"<path stroke="{}" stroke-dasharray="{}" d=""#,
                self.colours.end,
                2 * stroke
            )?;
            rules::join(self.layout(), self.square(last), self.square(first), f)?;
            writeln!(f, "\"/>")?;
        }
        writeln!(f, "</g>")
    }

    fn join_numbers(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, r#"<path stroke="{}" d=""#, self.colours.path)?;
        let mut previous: Option<(i32, u32)> = None;
        for &(number, index) in &self.path {
            let (x, y) = self.centre(index);
            match previous.filter(|previous| previous.0.checked_add(1) == Some(number)) {
                None => write!(f, "M{x} {y}")?,
                Some(_) if self.board.topology() == Topology::Flat => write!(f, "L{x} {y}")?,
                Some((_, from)) => {
                    rules::join(self.layout(), self.square(from), self.square(index), f)?;
                }
            }
            previous = Some((number, index));
        }
        writeln!(f, "\"/>")
    }
}

/// Which of the sorted numbers are the ends of a tour of so many `squares`.
fn ends(path: &[(i32, u32)], squares: usize) -> [Option<u32>; 2] {
    let (Some(&(lowest, first)), Some(&(highest, last))) = (path.first(), path.last()) else {
        return [None; 2];
    };
    let (lowest, highest, moves) = (i64::from(lowest), i64::from(highest), squares as i64 - 1);
    if path.len() == squares || highest - lowest == moves {
        return [Some(first), (path.len() > 1).then_some(last)];
    }
    // Nearly every board counts from 1 or, if it has a 0, from that. Others do not say from where.
    let origin = i64::from(lowest != 0);
    let fits = lowest >= origin && highest <= origin + moves;
    [
        (fits && lowest == origin).then_some(first),
        (fits && highest == origin + moves).then_some(last),
    ]
}

impl fmt::Display for Svg {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // On a large board, the line grows so that it survives being scaled down.
        let side = self.board.width().max(self.board.height()) as i64;
        let (board, layout, colours) = (&self.board, self.layout(), self.colours);
        cells::draw(board, layout, colours, f)?;
        if self.route.is_some() {
            route::mark_missed(board, layout, colours, f)?;
        }
        rules::links(board, layout, colours, f)?;
        rules::walls(board, layout, colours, f)?;
        // A line with no numbers on it must not pass for one between the cells.
        let thinnest = if self.colours.is_print && !self.numbers { 7 } else { 3 };
        self.draw_path(f, (thinnest + side / 25).min(8))?;
        self.draw_numbers(f)?;
        let shows_a_number =
            |square| self.numbers && matches!(board.get(square), Some(Cell::Number(_)));
        rules::waypoints(board.waypoints(), layout, colours, shows_a_number, f)?;
        writeln!(f, "</svg>")
    }
}
