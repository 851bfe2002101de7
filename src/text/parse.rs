//! Reads a board in two passes: the first checks and measures it, and only the second allocates.

use super::error::{Cause, Fault, ParseError};
use super::marks::Marks;
use super::table::Table;
use super::{Part, lists, rules, title, unmarked};
use crate::board::{Board, DynBoard, Size};
use crate::error::InputError;
use core::str::FromStr;

impl Marks {
    /// Reads a board in any form that [`DynBoard`'s `FromStr`](DynBoard#impl-FromStr-for-DynBoard)
    /// takes, in linear time.
    ///
    /// # Errors
    /// The text is not a board, or could be read in two ways.
    pub fn parse(&self, text: &str) -> Result<DynBoard, ParseError> {
        let text = unmarked(text);
        let cells = rules::without(text, self)
            .map_err(|_| Cause::Input(InputError::OutOfMemory).at(text).within(text))?;
        let mut board = self.board(&cells).map_err(|fault| fault.within(&cells))?;
        if cells.len() < text.len() {
            rules::read(text, self, &mut board).map_err(|fault| fault.within(text))?;
        }
        Ok(board)
    }

    fn board<'a>(&self, text: &'a str) -> Result<DynBoard, Fault<'a>> {
        let body = title::strip(text, self)?;
        let table = (!lists::opens(body)).then(|| Table::new(body, self)).transpose()?;
        let scan = |take: &mut dyn FnMut(Part<'a>) -> Result<(), Fault<'a>>| match &table {
            Some(table) => table.scan(take),
            None => lists::scan(body, take),
        };
        let refused = |error: InputError, place| Cause::Input(error).at(place);

        let (mut width, mut row, mut col) = (0, 0, 0);
        scan(&mut |part| {
            match part {
                Part::Field(field) => {
                    self.read(field).map_err(|cause| cause.at(field))?;
                    col += 1;
                    Size::new(width.max(col), row + 1).map_err(|error| refused(error, field))?;
                }
                Part::EndOfRow(place) if row > 0 && col != width => {
                    return Err(Cause::Ragged { expected: width, found: col }.at(place));
                }
                Part::EndOfRow(_) => (width, row, col) = (col, row + 1, 0),
            }
            Ok(())
        })?;

        let mut board = DynBoard::new(width, row).map_err(|error| refused(error, body))?;
        let mut squares = board.size().squares();
        scan(&mut |part| {
            if let Part::Field(field) = part
                && let (Some(square), Ok(cell)) = (squares.next(), self.read(field))
            {
                board.set(square, cell).map_err(|error| refused(error, field))?;
            }
            Ok(())
        })?;
        Ok(board)
    }
}

/// Reads one row a line, with fields between spaces, commas, semicolons, tabs or bars; or nested
/// lists. A title line, rule lines, code fences and blank lines are passed over. See [`Marks`] for
/// the fields. Lines that begin `topology:`, `walls:`, `links:` or `waypoints:` give the rules.
///
/// ```
/// use gridtour::DynBoard;
///
/// let board: DynBoard = "1 2 .\n# . 5".parse()?;
/// assert_eq!(board, "1,2,\r\n#,,5\r\n".parse()?);
/// assert_eq!(board, "[[1, 2, .], [#, ., 5]]".parse()?);
/// assert_eq!(board, "My board:\n| 1 | 2 |   |\n|---|---|---|\n| * | ? | 5 |".parse()?);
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
