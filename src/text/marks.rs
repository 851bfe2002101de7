//! What one field of text stands for.

use super::error::{Cause, excerpt};
use crate::square::Cell;
use alloc::string::String;
use alloc::vec::Vec;

/// Reads board text that has its own marks for blanks and holes.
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
    declared: Vec<(String, Cell)>,
}

impl Marks {
    /// The usual marks, as `FromStr` reads them: `.`, a run of `_` or of `?`, or nothing for a
    /// blank, and `#` or `*` for a hole.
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

    pub(super) fn declares_nothing(&self) -> bool {
        self.declared.is_empty()
    }

    /// Whether `token` is a declared mark, spelt just so.
    pub(super) fn names(&self, token: &str) -> bool {
        self.declared.iter().any(|(mark, _)| mark == token)
    }

    pub(super) fn declared(&self, token: &str) -> Option<Cell> {
        let same_number =
            |mark: &str| whole(mark).is_some_and(|number| whole(token) == Some(number));
        self.declared
            .iter()
            .rfind(|(mark, _)| mark == token || same_number(mark))
            .map(|&(_, cell)| cell)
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

/// Reads the digits themselves. A float would round a fraction away, and its parser would add ten
/// kilobytes of tables to a WebAssembly module.
fn decimal(token: &str) -> Option<i64> {
    let (mantissa, exponent) = token.split_once(['e', 'E']).unwrap_or((token, "0"));
    let unsigned = mantissa.strip_prefix(['-', '+']).unwrap_or(mantissa);
    let (units, decimals) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let (digits, count) = (units.bytes().chain(decimals.bytes()), units.len() + decimals.len());
    // The exponent moves the point, and leaves this many digits before it.
    let point = units.len().saturating_add_signed(exponent.parse::<i32>().ok()? as isize);
    let is_whole = digits.clone().skip(point).all(|digit| digit == b'0');
    if count == 0 || !is_whole || !digits.clone().all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    let append =
        |size: i64, digit: u8| size.saturating_mul(10).saturating_add((digit - b'0').into());
    let zeros = point.saturating_sub(count) as u32;
    let size = digits.take(point).fold(0, append).saturating_mul(10i64.saturating_pow(zeros));

    // `1.000` may mean a thousand, and `1.2E+05` may have been rounded.
    let is_grouped = decimals.len() == 3 && mantissa == token;
    let is_rounded = count <= size.max(1).ilog10() as usize;
    (!is_grouped && !is_rounded).then_some(if token.starts_with('-') { -size } else { size })
}
