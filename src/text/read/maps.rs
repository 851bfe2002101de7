//! Text with a character for each square, such as `.#.`.

use crate::text::error::{Cause, Fault};
use crate::text::marks::Marks;
use crate::text::signs::indent;

/// Whether these rows are a map, and not a single column. Numbers need separators, so a map has no
/// digit but those that are declared. A stray letter does not stop it being one, since the error
/// can then name that letter.
pub(super) fn is_map<'a>(mut rows: impl Iterator<Item = &'a str> + Clone, marks: &Marks) -> bool {
    let has_number = |row: &str| {
        let mut digits = row.matches(|c: char| c.is_ascii_digit());
        digits.any(|digit| marks.declared(digit).is_none())
    };
    let is_long = |row: &str| characters(row).nth(1).is_some();
    let is_one_mark = |row: &str| is_long(row) && marks.names(row);
    let is_drawn = |row: &str| {
        let has_mark = || characters(row).any(|mark| marks.read(mark).is_ok());
        let is_unknown = || matches!(marks.read(row), Err(Cause::UnknownMark(_)));
        is_long(row)
            && row != "__"
            && !row.contains(char::is_whitespace)
            && (is_all_marks(row, marks) || has_mark() && is_unknown())
    };
    !rows.clone().any(|row| has_number(row) || is_one_mark(row.trim()))
        && rows.any(|row| is_drawn(row.trim()))
}

/// Whether each character is a mark, if perhaps an ambiguous one.
pub(super) fn is_all_marks(text: &str, marks: &Marks) -> bool {
    characters(text).all(|mark| !matches!(marks.read(mark), Err(Cause::UnknownMark(_))))
}

/// Refuses a space that stands where a square would: it is a floor in one game and nothing in the
/// next.
pub(super) fn check_spaces<'a>(
    rows: impl Iterator<Item = &'a str> + Clone,
) -> Result<(), Fault<'a>> {
    let margin = rows.clone().map(indent).min().unwrap_or(0);
    for row in rows {
        let mut squares = characters(row.trim_end()).skip(margin);
        if let Some(space) = squares.find(|square| square.trim().is_empty()) {
            return Err(Cause::SpaceInMap.at(space));
        }
    }
    Ok(())
}

fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.matches(|_| true)
}
