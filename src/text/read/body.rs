//! The rows of a board, and what the gaps between them mean.
//!
//! Gaps that are all alike, as in a grid or a double-spaced file, mean nothing. Wider ones cut the
//! rows into *bands*, and each band may be a board of its own.

use super::layout::Layout;
use crate::board::DynBoard;
use crate::text::error::{Cause, Fault};
use crate::text::marks::Marks;
use crate::text::signs::{line_ends, offset, tokens};

pub(super) struct Body<'a, 'r> {
    pub text: &'a str,
    /// Slices of the text, in order.
    pub rows: &'r [&'a str],
    pub layout: Layout,
    pub marks: &'r Marks,
    /// A gap with more line ends than this begins a band.
    pub usual_gap: usize,
}

impl<'a> Body<'a, '_> {
    /// The line ends in the narrowest gap.
    pub fn narrowest_gap(&self) -> usize {
        (1..self.rows.len()).map(|row| line_ends(self.above(row))).min().unwrap_or(0).max(1)
    }

    /// The text between a row and the one before it. Past the last row, it is the rest.
    pub fn above(&self, row: usize) -> &'a str {
        let place = |row: &str| offset(self.text, row);
        let before = row.checked_sub(1).map(|before| self.rows[before]);
        let start = before.map_or(0, |before| place(before) + before.len());
        &self.text[start..self.rows.get(row).map_or(self.text.len(), |row| place(row))]
    }

    /// The first row of each band but the first.
    pub fn starts(&self) -> impl Iterator<Item = usize> + Clone {
        (1..self.rows.len()).filter(|&row| line_ends(self.above(row)) > self.usual_gap)
    }

    /// Refuses a band that differs in width from the first.
    pub fn check_widths(&self) -> Result<(), Fault<'a>> {
        let Some(top) = self.rows.first() else { return Ok(()) };
        let layout = self.layout;
        let width = self.layout.width(top);
        let differs = |row: usize| self.rows.get(row).is_some_and(|row| layout.width(row) != width);
        // One such row on its own is a slip.
        match self.starts().find(|&row| differs(row) && differs(row + 1)) {
            Some(second) if !(1..second).any(differs) => {
                Err(Cause::SecondBoard.at(self.rows[second]))
            }
            _ => Ok(()),
        }
    }

    /// Refuses bands that could be several boards. They cannot if the numbers need all the rows.
    pub fn check(&self, board: &DynBoard) -> Result<(), Fault<'a>> {
        // A table has a rule under its first row.
        let starts = self.starts().filter(|&row| row > 1);
        let Some(second) = starts.clone().next() else { return Ok(()) };
        let (mut tallest, mut top) = (0, 0);
        for end in starts.chain([self.rows.len()]) {
            tallest = tallest.max(end - top);
            top = end;
        }
        let highest = board.numbered().fold(0, |highest, (number, _)| highest.max(number)) as usize;
        if (tallest * board.width() + 1..=board.size().area()).contains(&highest) {
            return Ok(());
        }
        Err(Cause::SecondBoard.at(self.rows[second]))
    }
}

/// Refuses two boards with an empty row between them, which is all the gap that a spreadsheet has.
/// It is told from a row of blanks by the same lowest number on both sides.
pub(super) fn check_empty_row<'a>(rows: &[&'a str], board: &DynBoard) -> Result<(), Fault<'a>> {
    let is_empty = |row: &usize| tokens(rows[*row]).next().is_none();
    // A puzzle has empty rows of its own, but the solution below it has none.
    let Some(gap) = (2..rows.len().saturating_sub(2)).rfind(is_empty) else { return Ok(()) };
    let side = |is_above| board.numbered().filter(move |(_, (row, _))| (*row < gap) == is_above);
    let [above, below] = [true, false].map(|is_above| Some(side(is_above).min()?.0));
    if above.is_some() && above == below {
        return Err(Cause::SecondBoard.at(rows[gap + 1]));
    }
    Ok(())
}
