//! Settles which fields are squares and which lines are rows, where the text leaves that open.

use super::body::Body;
use super::empties::{self, Extent};
use super::labels::Labelled;
use super::layout::BAR;
use super::size_line::SizeLine;
use super::tall;
use crate::square::Square;
use crate::text::error::{Cause, Fault};
use alloc::vec::Vec;
use core::ops::Range;

/// One way to read the rows.
#[derive(Default)]
pub(super) struct Shape {
    /// The lines, and the fields of each, that are squares.
    pub lines: Range<usize>,
    pub columns: Range<usize>,
    pub lines_per_row: usize,
    /// If the rows are staggered, the column at which each begins. The rest of the board is holes.
    pub indents: Vec<usize>,
}

impl Shape {
    pub fn staggered(&Body { rows, layout, .. }: &Body, indents: Vec<usize>) -> Self {
        let width = rows.iter().zip(&indents).map(|(row, indent)| indent + layout.width(row)).max();
        Self { lines: 0..rows.len(), columns: 0..width.unwrap_or(0), lines_per_row: 1, indents }
    }
}

/// The rows and the columns that are empty at an edge may be only spare separators, and lines that
/// could be tall rows may be rows themselves. A size line tells, and so do labels, and the
/// `furthest` row and column that a rule names.
pub(super) fn settle<'a>(
    body @ &Body { rows, layout, .. }: &Body<'a, '_>,
    size: Option<SizeLine<'a>>,
    labelled: Labelled,
    furthest: Option<Square>,
) -> Result<Shape, Fault<'a>> {
    let Some(&top) = rows.first() else {
        return Ok(Shape { lines_per_row: 1, ..Shape::default() });
    };
    let tall = tall::lines_per_row(body)?;
    let [mut down, mut across] = Extent::both(rows, layout);
    if let Some((row, col)) =
        furthest.filter(|_| size.is_none() && labelled.columns.is_none() && layout.separator != BAR)
    {
        (down, across) = (down.including(row), across.including(col));
    }
    if labelled.has_rows {
        down = Extent::full(down.len);
    }
    if let Some(count) = labelled.columns {
        let filled = across.cut_to(count).ok_or(Cause::Labels.at(top))?;
        across = Extent { len: filled.end, filled };
    }
    let Some(size) = size else {
        if layout.separator == BAR && across.filled.len() < across.len && labelled.columns.is_none()
        {
            return Err(Cause::HalfFrame.at(top));
        } else if tall == Some(rows.len()) {
            return Err(Cause::TallOrSeveral.at(top));
        }
        let [lines, columns] = empties::at_the_edges(body, [down, across])?;
        return Ok(Shape { lines, columns, lines_per_row: tall.unwrap_or(1), indents: Vec::new() });
    };

    let fitted = |down: &Extent, lines_per_row: usize| {
        let fits = |(width, height): (usize, usize)| {
            let columns = across.cut_to(width)?;
            let lines = down.cut_to(height.checked_mul(lines_per_row)?)?;
            let shape = Shape { lines, columns, lines_per_row, indents: Vec::new() };
            labelled.columns.is_none_or(|count| count == width).then_some(shape)
        };
        // One spare separator is far commoner than a spare row, and that than several separators.
        let likelihood = |shape: &Shape| (shape.columns.len() + 1 >= across.len, shape.lines.len());
        size.readings().into_iter().filter_map(fits).max_by_key(likelihood)
    };
    if let Some(shape) = tall.into_iter().chain([1]).find_map(|lines| fitted(&down, lines)) {
        return Ok(shape);
    }
    let is_whole = |&second: &usize| tall.is_none() && fitted(&Extent::full(second), 1).is_some();
    match body.starts().next().filter(is_whole) {
        Some(second) => Err(Cause::SecondBoard.at(rows[second])),
        None => Err(size.mismatch(across.len, rows.len() / tall.unwrap_or(1))),
    }
}
