//! Settles which fields are squares and which lines are rows, where the text leaves that open.

use super::bands::Bands;
use super::layout::{BAR, Layout};
use super::size_line::SizeLine;
use crate::text::error::{Cause, Fault};
use core::ops::Range;

/// One way to read the rows.
pub(super) struct Shape {
    /// The fields of each line that are squares.
    pub columns: Range<usize>,
    pub lines_per_row: usize,
}

/// A column that is empty all the way down either edge may be only a spare separator on every line,
/// and lines that could be `tall` rows may be rows themselves. A size line tells, and so does the
/// number of columns that are `labelled`.
pub(super) fn settle<'a>(
    rows: &[&'a str],
    layout: Layout,
    bands: &Bands,
    tall: Option<usize>,
    size: Option<SizeLine<'a>>,
    labelled: Option<usize>,
) -> Result<Shape, Fault<'a>> {
    let Some(&top) = rows.first() else { return Ok(Shape { columns: 0..0, lines_per_row: 1 }) };
    let width = layout.width(top);
    let [left, right] = layout.empty_edges(rows.iter().copied()).map(usize::from);
    let readings = [0..width, 0..width - right, left..width, left..width - right];
    let readings =
        readings.iter().filter(|columns| labelled.is_none_or(|count| columns.len() == count));
    let Some(likeliest) = readings.clone().next() else { return Err(Cause::Labels.at(top)) };
    let Some(size) = size else {
        let has_half_a_frame = layout.separator == BAR && !layout.is_framed && left + right > 0;
        if has_half_a_frame && labelled.is_none() {
            return Err(Cause::HalfFrame.at(top));
        } else if tall == Some(rows.len()) {
            return Err(Cause::TallOrSeveral.at(top));
        }
        return Ok(Shape { columns: likeliest.clone(), lines_per_row: tall.unwrap_or(1) });
    };

    let agreed = |height| readings.clone().find(|columns| size.agrees(columns.len(), height));
    for lines_per_row in tall.into_iter().chain([1]) {
        if let Some(columns) = agreed(rows.len() / lines_per_row) {
            return Ok(Shape { columns: columns.clone(), lines_per_row });
        }
    }
    match bands.starts().next().filter(|&second| tall.is_none() && agreed(second).is_some()) {
        Some(second) => Err(Cause::SecondBoard.at(rows[second])),
        None => Err(size.mismatch(likeliest.len(), rows.len() / tall.unwrap_or(1))),
    }
}
