//! What one field of text stands for.

use super::error::{Cause, excerpt};
use crate::square::Cell;
use alloc::string::String;
use alloc::vec::Vec;

/// Reads board text that has its own marks for blanks, holes and ends, or its own conventions.
///
/// A declared mark overrides the usual meaning of that mark alone. A number also stands for its
/// other forms, such as `00` and `0.0`, and the last declaration of a mark wins.
///
/// ```
/// use gridtour::Marks;
///
/// let board = Marks::new().blank("0").hole(".").parse("1 0 .\n0 0 5")?;
/// assert_eq!(board.to_string(), "1 . #\n. . 5");
/// # Ok::<(), gridtour::ParseError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Marks {
    pub(super) declared: Vec<(String, Meaning)>,
    pub(super) has_waypoints: bool,
    pub(super) is_hex: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Blank,
    Hole,
    Start,
    End,
}

impl Marks {
    /// The usual marks, as `FromStr` reads them: `.`, a run of `_` or of `?`, or nothing for a
    /// blank, and `#` or `*` for a hole.
    pub fn new() -> Self {
        Self::default()
    }

    /// Declares a mark for a blank.
    pub fn blank(self, mark: &str) -> Self {
        self.with(mark, Meaning::Blank)
    }

    /// Declares a mark for a hole. `hole("")` makes one of each empty field.
    pub fn hole(self, mark: &str) -> Self {
        self.with(mark, Meaning::Hole)
    }

    /// Declares a mark for the first square, which is given the number 1.
    ///
    /// ```
    /// let board = gridtour::Marks::new().start("S").end("E").parse("S.#\n..E")?;
    /// assert_eq!(board.to_string(), "1 . #\n. . 5");
    /// # Ok::<(), gridtour::ParseError>(())
    /// ```
    pub fn start(self, mark: &str) -> Self {
        self.with(mark, Meaning::Start)
    }

    /// Declares a mark for the last square, which is given the number of squares.
    pub fn end(self, mark: &str) -> Self {
        self.with(mark, Meaning::End)
    }

    /// Reads the numbers as waypoints, as a Zip is printed. They must count up with none missing.
    /// A marked start comes before them, and a marked end after.
    ///
    /// ```
    /// let zip = gridtour::Marks::new().waypoints().parse("1 . 2\n3 . .")?;
    /// assert_eq!(zip.to_string(), ". . .\n. . .\nwaypoints: 0,0 0,2 1,0");
    /// # Ok::<(), gridtour::ParseError>(())
    /// ```
    pub fn waypoints(mut self) -> Self {
        self.has_waypoints = true;
        self
    }

    /// Reads rows that are staggered by half a cell as a board for [`Hex`](crate::Hex), with holes
    /// round them. Rows that stand in plain columns are read as they are.
    ///
    /// ```
    /// let hexagon = gridtour::Marks::new().hex().parse(" 1 2\n6 7 3\n 5 4")?;
    /// assert_eq!(hexagon.to_string(), "# 1 2\n6 7 3\n5 4 #");
    /// # Ok::<(), gridtour::ParseError>(())
    /// ```
    pub fn hex(mut self) -> Self {
        self.is_hex = true;
        self
    }

    fn with(mut self, mark: &str, meaning: Meaning) -> Self {
        self.declared.push((mark.trim().into(), meaning));
        self
    }

    /// Whether a field may stand for an end or a waypoint.
    pub(super) fn has_clues(&self) -> bool {
        let is_an_end = |(_, meaning): &(_, _)| matches!(meaning, Meaning::Start | Meaning::End);
        self.has_waypoints || self.declared.iter().any(is_an_end)
    }

    /// Whether `token` is a declared mark, spelt just so.
    pub(super) fn names(&self, token: &str) -> bool {
        self.declared.iter().any(|(mark, _)| mark == token)
    }

    pub(super) fn meaning(&self, token: &str) -> Option<Meaning> {
        let same_number =
            |mark: &str| whole(mark).is_some_and(|number| whole(token) == Some(number));
        let declared = self.declared.iter().rfind(|(mark, _)| mark == token || same_number(mark));
        declared.map(|&(_, meaning)| meaning)
    }

    /// An end is a blank until the squares have been counted.
    pub(super) fn declared(&self, token: &str) -> Option<Cell> {
        self.meaning(token)
            .map(|meaning| if meaning == Meaning::Hole { Cell::Hole } else { Cell::Blank })
    }

    /// Whether a field is no number and no mark, not even an ambiguous one.
    #[inline(never)]
    pub(super) fn is_unknown(&self, field: &str) -> bool {
        matches!(self.read(field), Err(Cause::UnknownMark(_)))
    }

    #[inline(never)]
    pub(super) fn is_cell(&self, field: &str) -> bool {
        self.read(field).is_ok()
    }

    pub(super) fn read(&self, field: &str) -> Result<Cell, Cause> {
        let token = unquoted(field);
        if let Some(cell) = self.declared(token) {
            return Ok(cell);
        }
        let is_a_run_of = |mark| token.bytes().all(|byte| byte == mark);
        match token {
            "" | "." | "_" | "__" | "?" | "??" => Ok(Cell::Blank),
            "#" | "*" => Ok(Cell::Hole),
            _ if is_a_run_of(b'_') || is_a_run_of(b'?') => self.read(&token[..1]),
            _ => match whole(token).map(i32::try_from) {
                Some(Ok(number)) => Ok(Cell::Number(number)),
                Some(Err(_)) => Err(Cause::HugeNumber(excerpt(token))),
                None if is_ambiguous(token) => Err(Cause::AmbiguousMark(excerpt(token))),
                None => Err(Cause::UnknownMark(excerpt(token))),
            },
        }
    }
}

pub(super) fn unquoted(field: &str) -> &str {
    let inside = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).map_or(field, str::trim)
}

/// A mark that is a blank in some sources and a hole in others, as a missing value is.
fn is_ambiguous(token: &str) -> bool {
    let marks = ["-", "--", "x", "xx", "na", "n/a", "#n/a", "<na>", "nan", "nil", "none", "null"];
    marks.iter().any(|mark| mark.eq_ignore_ascii_case(token))
}

/// A whole number, perhaps as a spreadsheet or an array library prints it: `16.0` or `1.6E+01`.
/// One that is too large for the type comes back as the largest.
fn whole(token: &str) -> Option<i64> {
    token.parse().ok().or_else(|| decimal(token))
}

fn decimal(token: &str) -> Option<i64> {
    let number: f64 = token.parse().ok()?;
    let mantissa = token.split(['e', 'E']).next()?;
    let digits = mantissa.trim_matches(['-', '+', '0', '.']).bytes().filter(u8::is_ascii_digit);
    // A float rounds a tiny fraction away, so a whole number must account for every digit.
    let places = (number as i64).unsigned_abs().checked_ilog10().map_or(0, |log| log as usize + 1);
    let is_whole = digits.count() <= places || number.abs() >= i64::MAX as f64;
    // `1.000` may mean a thousand, and `1.2E+05` may have been rounded.
    let is_grouped =
        token.split_once('.').is_some_and(|(_, rest)| rest.len() == 3) && mantissa == token;
    let is_rounded = mantissa.bytes().filter(u8::is_ascii_digit).count() < places.max(1);
    (is_whole && !is_grouped && !is_rounded).then_some(number as i64)
}
