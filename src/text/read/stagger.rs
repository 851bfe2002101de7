//! Rows of hexagons, each drawn half a cell to one side of the row above.
//!
//! ```text
//!  1 2        # 1 2
//! 6 7 3   is  6 7 3
//!  5 4        5 4 #
//! ```

use super::body::Body;
use super::layout::{Layout, Separator, TAB};
use crate::memory::{self, TryPush};
use crate::text::error::{Cause, Fault};
use crate::text::signs::{LINE_BREAKS, indent, offset};
use alloc::vec::Vec;

/// Fields of two widths are out of line by up to this many half cells, and that is no stagger.
const SLACK: f64 = 0.25;

/// Where each field of a row begins and ends, in characters from the start of its line.
fn spans<'a>(text: &'a str, row: &'a str, layout: Layout) -> impl Iterator<Item = (f64, f64)> {
    let line = text[..offset(text, row)].trim_end_matches(|c| !LINE_BREAKS.contains(&c)).len();
    layout.fields(row).scan((line, 0), move |(byte, column), field| {
        let start = *column + text[*byte..offset(text, field)].chars().count();
        (*byte, *column) = (offset(text, field) + field.len(), start + field.chars().count());
        Some((start as f64, *column as f64))
    })
}

fn middle((start, end): (f64, f64)) -> f64 {
    f64::midpoint(start, end)
}

/// Whether every row's first field begins in one column, or ends in one.
fn are_in_line(text: &str, rows: &[&str], layout: Layout) -> bool {
    let mut firsts = rows.iter().filter_map(|row| spans(text, row, layout).next());
    let Some(top) = firsts.next() else { return true };
    let is_near = |one: f64, other: f64| (one - other).abs() < 1.0;
    let (starts, ends) = firsts.fold((true, true), |(starts, ends), first| {
        (starts && is_near(first.0, top.0), ends && is_near(first.1, top.1))
    });
    starts || ends
}

/// How many half cells each row begins to the right of the row above.
fn shifts<'a>(text: &'a str, rows: &[&'a str], layout: Layout) -> impl Iterator<Item = f64> {
    let first = move |row| spans(text, row, layout).next().map_or(0.0, middle);
    let (mut length, mut cells) = (0.0, 0);
    for row in rows {
        let (last, span) = spans(text, row, layout).enumerate().last().unwrap_or_default();
        (length, cells) = (length + middle(span) - first(row), cells + last);
    }
    let half = if cells == 0 { 1.0 } else { length / (2 * cells) as f64 };
    rows.windows(2).map(move |pair| (first(pair[1]) - first(pair[0])) / half)
}

/// Refuses rows of one length that are staggered. A second row that is only indented is let pass,
/// since a first line often loses its indent.
pub(super) fn refuse<'a>(&Body { text, rows, layout, .. }: &Body<'a, '_>) -> Result<(), Fault<'a>> {
    let is_out_of_line = |pair: &[&str]| {
        !are_in_line(text, pair, layout) && !pair.iter().any(|row| row.contains('\t'))
    };
    let is_half = |shift: f64| (SLACK..2.0 - SLACK).contains(&shift.abs());
    if layout.separator == Separator::Spaces
        && (rows.len() > 2 || rows.len() == 2 && indent(rows[0]) > indent(rows[1]))
        && layout.width(rows[0]) > 1
        && rows.windows(2).all(is_out_of_line)
        && shifts(text, rows, layout).all(is_half)
    {
        return Err(Cause::Staggered.at(rows[1].trim_start()));
    }
    Ok(())
}

/// The column at which each row begins, unless the rows are a plain rectangle as `Display` writes.
pub(super) fn read<'a>(body: &Body<'a, '_>) -> Result<Option<Vec<usize>>, Fault<'a>> {
    let &Body { text, rows, layout, .. } = body;
    let is_even = rows.windows(2).all(|pair| layout.width(pair[0]) == layout.width(pair[1]));
    let below_the_first = &rows[usize::from(rows.len() > 2)..];
    let is_plain = match layout.separator {
        Separator::Spaces => is_even && are_in_line(text, below_the_first, layout),
        Separator::List | Separator::Characters | TAB => true,
        // A first field may be empty, and then only the indent shows where its row begins.
        _ => is_even && below_the_first.windows(2).all(|pair| indent(pair[0]) == indent(pair[1])),
    };
    if is_plain {
        return Ok(None);
    }
    check_spaces(text, rows, layout)?;
    let (mut columns, mut column) = (alloc::vec![0], 0);
    for (shift, row) in shifts(text, rows, layout).zip(&rows[1..]) {
        let past_a_cell = (shift % 2.0 + 2.0) % 2.0;
        if !(past_a_cell > SLACK && past_a_cell < 2.0 - SLACK) {
            return Err(Cause::NotStaggered.at(row.trim_start()));
        }
        // On the board, a row already lies half a cell to the right of the row above.
        column += (shift / 2.0) as isize - isize::from(shift < 0.0);
        columns.try_push(column)?;
    }
    let leftmost = columns.iter().copied().min().unwrap_or(0);
    Ok(Some(memory::collected(columns.iter().map(|column| column.abs_diff(leftmost)))?))
}

/// Refuses a space between two fields that has room for another.
fn check_spaces<'a>(text: &'a str, rows: &[&'a str], layout: Layout) -> Result<(), Fault<'a>> {
    let neighbours = || {
        rows.iter().flat_map(|row| {
            let later = spans(text, row, layout).zip(layout.fields(row)).skip(1);
            let pairs = spans(text, row, layout).zip(later);
            pairs.map(|(one, (next, field))| (next.0 - one.1, middle(next) - middle(one), field))
        })
    };
    let (space, cell) = neighbours()
        .fold((f64::MAX, f64::MAX), |least, pair| (least.0.min(pair.0), least.1.min(pair.1)));
    neighbours()
        .find(|pair| pair.0 >= space + cell)
        .map_or(Ok(()), |pair| Err(Cause::SpaceInMap.at(pair.2)))
}
