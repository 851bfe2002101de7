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
/// and lines that could be `tall` rows may be rows themselves. A size line tells.
pub(super) fn settle<'a>(
    rows: &[&'a str],
    layout: Layout,
    bands: &Bands,
    tall: Option<usize>,
    size: Option<SizeLine<'a>>,
) -> Result<Shape, Fault<'a>> {
    let Some(&top) = rows.first() else { return Ok(Shape { columns: 0..0, lines_per_row: 1 }) };
    let width = layout.width(top);
    let [left, right] = layout.empty_edges(rows.iter().copied()).map(usize::from);
    let Some(size) = size else {
        if layout.separator == BAR && !layout.is_framed && left + right > 0 {
            return Err(Cause::HalfFrame.at(top));
        } else if tall == Some(rows.len()) {
            return Err(Cause::TallOrSeveral.at(top));
        }
        return Ok(Shape { columns: 0..width, lines_per_row: tall.unwrap_or(1) });
    };

    let readings = [0..width, 0..width - right, left..width, left..width - right];
    let agreed = |height| readings.iter().find(|columns| size.agrees(columns.len(), height));
    for lines_per_row in tall.into_iter().chain([1]) {
        if let Some(columns) = agreed(rows.len() / lines_per_row) {
            return Ok(Shape { columns: columns.clone(), lines_per_row });
        }
    }
    match bands.starts().next().filter(|&second| tall.is_none() && agreed(second).is_some()) {
        Some(second) => Err(Cause::SecondBoard.at(rows[second])),
        None => Err(size.mismatch(width, rows.len() / tall.unwrap_or(1))),
    }
}
