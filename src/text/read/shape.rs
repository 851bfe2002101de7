//! Settles which fields are squares, where the rows alone leave that open.

use super::bands::Bands;
use super::layout::{BAR, Layout};
use super::size_line::SizeLine;
use crate::text::error::{Cause, Fault};
use core::ops::Range;

/// The columns that hold squares. One that is empty all the way down at either edge may be only a
/// spare separator on every line, and a size line tells.
pub(super) fn columns<'a>(
    rows: &[&'a str],
    layout: Layout,
    bands: &Bands<'a, '_>,
    size: Option<SizeLine<'a>>,
) -> Result<Range<usize>, Fault<'a>> {
    let Some(&top) = rows.first() else { return Ok(0..0) };
    let (width, height) = (layout.width(top), rows.len());
    let [left, right] = layout.empty_edges(rows.iter().copied()).map(usize::from);
    let Some(size) = size else {
        if layout.separator == BAR && !layout.is_framed && left + right > 0 {
            return Err(Cause::HalfFrame.at(top));
        }
        return Ok(0..width);
    };
    let readings = [0..width, 0..width - right, left..width, left..width - right];
    let agreed = |height| readings.iter().find(|columns| size.agrees(columns.len(), height));
    match (agreed(height), bands.starts().next()) {
        (Some(columns), _) => Ok(columns.clone()),
        (None, Some(second)) if agreed(second).is_some() => {
            Err(Cause::SecondBoard.at(rows[second]))
        }
        _ => Err(size.mismatch(width, height)),
    }
}
