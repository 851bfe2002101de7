//! Text with a character for each square, such as `.#.`.

use crate::text::error::{Cause, Fault};
use crate::text::marks::Marks;
use crate::text::signs::indent;

/// Whether these rows are a map, and not a single column. Numbers need separators, so a map has no
/// digit but those that are declared. A stray letter does not stop it being one, since the error
/// can then name that letter.
pub(super) fn is_map(rows: &mut dyn Iterator<Item = &str>, marks: &Marks) -> bool {
    let mut is_drawn = false;
    for row in rows.map(str::trim) {
        let is_a_number =
            |mark: &str| mark.as_bytes()[0].is_ascii_digit() && marks.declared(mark).is_none();
        let is_long = characters(row).nth(1).is_some();
        if characters(row).any(is_a_number) || (is_long && marks.names(row)) {
            return false;
        }
        let has_a_stray_letter =
            || characters(row).any(|mark| marks.is_cell(mark)) && marks.is_unknown(row);
        is_drawn = is_drawn
            || is_long
                && row != "__"
                && !row.contains(char::is_whitespace)
                && (is_all_marks(row, marks) || has_a_stray_letter());
    }
    is_drawn
}

/// Whether each character is a mark, if perhaps an ambiguous one.
pub(super) fn is_all_marks(text: &str, marks: &Marks) -> bool {
    characters(text).all(|mark| !marks.is_unknown(mark))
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
