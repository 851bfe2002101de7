//! Squares that are drawn several lines high, between rule lines.
//!
//! ```text
//! +---+---+
//! |   |   |
//! | 1 |   |
//! |   |   |
//! +---+---+
//! ```

use super::body::Body;
use super::lines::is_rule;
use crate::memory::{self, NoMemory};
use crate::text::signs;

/// The most lines that one row is ever drawn with, where no other row shows the pattern.
const TALLEST_ALONE: usize = 3;

/// The lines in each row, if the bands could be rows: all are as tall, each lies between two rules,
/// and no column of one holds two entries.
pub(super) fn lines_per_row(body: &Body) -> Result<Option<usize>, NoMemory> {
    let &Body { rows, layout, marks, .. } = body;
    let lines = body.starts().next().unwrap_or(rows.len());
    let rules = |row| signs::lines(body.above(row)).filter(|line| is_rule(line, marks)).count();
    if lines < 2 || rules(0) == 0 || rules(rows.len()) == 0 {
        return Ok(None);
    }
    let are_even = rows.len().is_multiple_of(lines)
        && body.starts().eq((lines..rows.len()).step_by(lines))
        && (1..rows.len()).all(|row| rules(row) == usize::from(row.is_multiple_of(lines)));
    // A band on its own is far more often a board in a frame.
    let has_entries = |row: &&&str| layout.fields(row).any(|field| !field.is_empty());
    let is_a_board = lines == rows.len()
        && (lines > TALLEST_ALONE || rows.iter().filter(has_entries).count() > 1);
    if !are_even || is_a_board {
        return Ok(None);
    }

    let mut is_taken = memory::filled(layout.width(rows[0]), false)?;
    for band in rows.chunks(lines) {
        is_taken.fill(false);
        for line in band {
            for (field, is_taken) in layout.fields(line).zip(&mut is_taken) {
                if !field.is_empty() && *is_taken {
                    return Ok(None);
                }
                *is_taken |= !field.is_empty();
            }
        }
    }
    Ok(Some(lines))
}
