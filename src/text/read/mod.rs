//! Reads a board in stages, each of which takes linear time.
//!
//! | stage | job |
//! | --- | --- |
//! | `code` | blank out the source code round a list |
//! | `lines` | drop the blank lines |
//! | `map_header` | under the header of a benchmark's map, go straight to the `cells` |
//! | `margins` | take off rule lines, titles, footers and a size line |
//! | `labels` | take off the labels of the rows and the columns |
//! | `layout` | choose how a row divides into fields |
//! | `drawn_walls`, `stagger` | refuse walls in the frame; read or refuse rows of hexagons |
//! | `cells::check` | refuse a bad field or a ragged row, before any board is allocated |
//! | `shape` | settle tall rows, and the `empties` at the edges |
//! | `cells::read` | make the board |
//! | `body`, `labels` | refuse a board that its numbers show to be two, or to hold an index |
//! | `clues` | number the marked ends, or make the numbers waypoints |
//! | `strays` | refuse a title or a footer that may be a rule, or gives another size |
//!
//! Each line stays a slice of the text, so that a fault always has a place.

mod body;
mod cells;
mod clues;
mod code;
mod drawn_walls;
mod empties;
mod header;
mod labels;
mod layout;
mod lines;
mod lists;
mod map_header;
mod maps;
mod margins;
mod prose;
mod rivals;
mod sample;
mod shape;
mod size_line;
mod stagger;
mod strays;
mod tall;

use super::error::{Cause, Fault, ParseError};
use super::marks::Marks;
use super::rules;
use super::signs::unmarked;
use crate::board::{Board, DynBoard};
use crate::error::InputError;
use crate::memory::NoMemory;
use crate::square::Square;
use body::Body;
use core::str::FromStr;
use layout::{Layout, Separator};
use map_header::MapHeader;
use margins::Margins;
use shape::Shape;

impl Marks {
    /// Reads a board in any form that [`DynBoard`'s `FromStr`](DynBoard#impl-FromStr-for-DynBoard)
    /// takes, in linear time.
    ///
    /// # Errors
    /// The text is not a board, or could be read in two ways.
    pub fn parse(&self, text: &str) -> Result<DynBoard, ParseError> {
        let text = unmarked(text);
        let no_memory = |error: NoMemory| Fault::from(error).within(text);
        let unruled = rules::without(text, self).map_err(no_memory)?;
        let has_rules = unruled.len() < text.len();
        let cells = code::without(&unruled, self).map_err(no_memory)?;
        let board = self.board(&cells, if has_rules { rules::furthest(text, self) } else { None });
        let mut board = board.map_err(|fault| match strays::find(&unruled) {
            Some(stray) => stray.within(&unruled),
            None => fault.within(&cells),
        })?;
        if has_rules {
            rules::read(text, self, &mut board).map_err(|fault| fault.within(text))?;
        }
        Ok(board)
    }

    fn board<'a>(&self, text: &'a str, furthest: Option<Square>) -> Result<DynBoard, Fault<'a>> {
        let is_as_displayed = could_have_written(text, self);
        let mut rows = lines::filled(text)?;
        if let Some((header, rows)) = MapHeader::split(&rows) {
            return header.read(text, rows, self);
        }
        let Margins { size, prose, second_board } =
            margins::trim(&mut rows, self, is_as_displayed)?;
        let labelled = labels::strip(&mut rows, self)?;

        let layout = Layout::of(&rows, self);
        let mut is_one_list = false;
        match layout.separator {
            Separator::List => (rows, is_one_list) = lists::rows(text, &rows)?,
            Separator::Characters => maps::check_spaces(rows.iter().map(|row| layout.inside(row)))?,
            _ => {}
        }
        let mut body = Body { text, rows: &rows, layout, marks: self, usual_gap: usize::MAX };
        let is_a_column =
            layout.separator == Separator::Spaces && rows.iter().all(|row| layout.width(row) == 1);
        let column = if is_a_column { empties::in_a_column(&body, size)? } else { None };
        if let Some(column) = &column {
            (body.rows, body.layout.separator) = (column, Separator::Sign(&[]));
        } else if !is_one_list {
            body.usual_gap = body.narrowest_gap();
        }
        drawn_walls::check(&body)?;
        let indents = if self.is_hex && !labelled.has_rows { stagger::read(&body)? } else { None };
        if indents.is_none() {
            body.check_widths()?;
        }
        cells::check(&body, indents.is_some())?;
        if let Some(row) = second_board {
            return Err(Cause::SecondBoard.at(row));
        }

        let top = body.rows.first().copied().unwrap_or(text);
        let refused = |error: InputError| Cause::Input(error).at(top);
        let shape = if let Some(indents) = indents {
            Shape::staggered(&body, indents)
        } else {
            stagger::refuse(&body)?;
            shape::settle(&body, size, labelled, furthest)?
        };
        let mut board = cells::read(&body, &shape).map_err(refused)?;

        if let Some(size) = size {
            size.check(&board)?;
        }
        // A size, tall rows or an outer bracket has already accounted for every line.
        if size.is_none() && shape.lines_per_row == 1 && !is_one_list {
            body.check(&board)?;
            body::check_empty_row(&body.rows[shape.lines.clone()], &board)?;
            if !is_as_displayed && labelled.columns.is_none() && labels::has_an_index(&board) {
                return Err(Cause::Index.at(top));
            }
        }
        if self.has_clues() {
            clues::apply(&mut board, &body, &shape)?;
        }
        prose.into_iter().try_for_each(|line| strays::check(line, &board))?;
        Ok(board)
    }
}

/// Reads one row a line, with fields between spaces, commas, semicolons, tabs or bars, or each in
/// brackets; a map such as `.#.`; or lists, as source code has them.
///
/// Titles, footers, frames and labels are passed over, and a size is checked. Text that could be
/// another board is an error. See [`Marks`] for the fields. Lines that begin `topology:`, `walls:`,
/// `links:` or `waypoints:` give the rules.
///
/// ```
/// use gridtour::DynBoard;
///
/// let board: DynBoard = "1 2 .\n# . 5".parse()?;
/// assert_eq!(board, "1,2,\r\n#,,5\r\n".parse()?);
/// assert_eq!(board, "[[1, 2, .], [#, ., 5]]".parse()?);
/// assert_eq!(board, "My board:\n| 1 | 2 |   |\n|---|---|---|\n| * | ? | 5 |".parse()?);
/// assert_eq!(board, "3x2\n  a b c\n2 1 2 .\n1 # . 5\nSolved in 2 minutes".parse()?);
///
/// let zip: DynBoard = ". . .\n. . .\nwalls: 0,0-0,1\nwaypoints: 0,0 1,2".parse()?;
/// assert!(zip.walls().eq([((0, 0), (0, 1))]) && zip.waypoints() == [(0, 0), (1, 2)]);
/// # Ok::<(), gridtour::ParseError>(())
/// ```
impl FromStr for DynBoard {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Marks::new().parse(text)
    }
}

/// Reads the same forms as [`DynBoard`], and refuses a board of another size or with rules.
impl<const W: usize, const H: usize> FromStr for Board<W, H> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::from_grid(&text.parse::<DynBoard>()?)
            .map_err(|error| Cause::Input(error).at(text).within(text))
    }
}

/// Whether `text` has only the characters that `Display` writes rows with, and no mark in a sense
/// of its own. If so it could be ours, and that reading wins over any other.
fn could_have_written(text: &str, marks: &Marks) -> bool {
    let is_ours =
        |token| marks.declared(token).is_none_or(|cell| Marks::new().read(token) == Ok(cell));
    text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() && c != '\t' || "-.#".contains(c))
        && (marks.declared.is_empty() || text.split_whitespace().all(is_ours))
}
