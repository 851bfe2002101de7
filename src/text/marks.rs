//! What one field of text stands for.

use super::error::{Cause, excerpt};
use crate::square::Cell;
use alloc::string::String;
use alloc::vec::Vec;
use core::num::IntErrorKind;

/// Reads board text that has its own marks for blanks and holes.
///
/// A declared mark overrides the usual meaning of that mark alone. A number also stands for its
/// zero-padded forms, and the last declaration of a mark wins.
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
    declared: Vec<(String, Cell)>,
}

impl Marks {
    /// The usual marks, as `FromStr` reads them: `.`, `_`, `__`, `?` or nothing for a blank, and
    /// `#` or `*` for a hole.
    pub fn new() -> Self {
        Self::default()
    }

    /// Declares a mark for a blank.
    pub fn blank(mut self, mark: &str) -> Self {
        self.declared.push((mark.trim().into(), Cell::Blank));
        self
    }

    /// Declares a mark for a hole.
    pub fn hole(mut self, mark: &str) -> Self {
        self.declared.push((mark.trim().into(), Cell::Hole));
        self
    }

    pub(super) fn declared(&self, token: &str) -> Option<Cell> {
        let same_number =
            |mark: &str| mark.parse::<i64>().is_ok_and(|number| token.parse() == Ok(number));
        self.declared
            .iter()
            .rfind(|(mark, _)| mark == token || same_number(mark))
            .map(|&(_, cell)| cell)
    }

    pub(super) fn read(&self, field: &str) -> Result<Cell, Cause> {
        let unquoted = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
        let token = unquoted('"').or_else(|| unquoted('\'')).map_or(field, str::trim);
        if let Some(cell) = self.declared(token) {
            return Ok(cell);
        }
        match token {
            "" | "." | "_" | "__" | "?" => Ok(Cell::Blank),
            "#" | "*" => Ok(Cell::Hole),
            "-" | "--" | "x" | "X" | "null" | "None" => Err(Cause::AmbiguousMark(excerpt(token))),
            _ => token.parse().map(Cell::Number).map_err(|error| match error.kind() {
                IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => {
                    Cause::HugeNumber(excerpt(token))
                }
                _ => Cause::UnknownMark(excerpt(token)),
            }),
        }
    }
}
