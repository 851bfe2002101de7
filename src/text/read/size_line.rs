//! A line above the board that gives its size: `7 7`, `7x7`, `7,7` or `9`. A title may
//! give one too.

use super::labels::is_heading;
use super::layout::Separator;
use super::maps;
use super::prose::is_prose;
use super::sample::Sample;
use crate::board::DynBoard;
use crate::text::error::{Cause, Fault, excerpt};
use crate::text::signs::{digit_runs, indent, number_pairs, offset, tokens};

#[derive(Clone, Copy)]
pub(super) struct SizeLine<'a> {
    line: &'a str,
    /// Sources differ on which side comes first. One number alone is both.
    sides: (usize, Option<usize>),
}

impl<'a> SizeLine<'a> {
    /// Reads a line of one or two numbers.
    fn parse(line: &'a str) -> Option<Self> {
        let is_padding = |c: char| c.is_whitespace() || c == ',' || c == ';';
        let numbers =
            line.trim_start_matches([' ', '\u{a0}']).trim_end_matches(is_padding).trim_matches('"');
        let is_digit = |c: char| c.is_ascii_digit();
        let (one, rest) = numbers.split_at(numbers.find(|c| !is_digit(c)).unwrap_or(numbers.len()));
        let (between, other) = rest.split_at(rest.find(is_digit).unwrap_or(rest.len()));
        let is_plain = matches!(
            between.trim_matches([' ', '\u{a0}', '"']),
            "" | "," | ";" | "\t" | "x" | "X" | "×"
        );
        let other = if rest.is_empty() { None } else { Some(other.parse().ok()?) };
        is_plain.then_some(Self { line: line.trim(), sides: (one.parse().ok()?, other) })
    }

    /// The last size among the words of a line: `4x4`, `4 by 4`, or `Size: 4`.
    pub fn in_title(line: &'a str) -> Option<Self> {
        let is_a_size = |[before, one, between, _, after]: &[&str; 5]| {
            let is_in_a_word =
                before.ends_with(char::is_alphanumeric) || after.starts_with(char::is_alphabetic);
            matches!(between.trim(), "x" | "X" | "×" | "by") && !is_in_a_word && *one != "0"
        };
        if let Some([_, one, _, other, _]) = number_pairs(line).filter(is_a_size).last() {
            return Some(Self {
                line: line.trim(),
                sides: (one.parse().ok()?, Some(other.parse().ok()?)),
            });
        }
        let (words, numbers) = line.split_at(offset(line, digit_runs(line).next()?));
        let words = words.trim_end_matches(|c: char| !c.is_alphabetic()).to_ascii_lowercase();
        let size = Self::parse(numbers).filter(|_| words.ends_with("size"))?;
        Some(Self { line: line.trim(), ..size })
    }

    /// Reads `line` as a size, if it cannot be one of the rows.
    pub fn of(line: &'a str, sample: &Sample) -> Option<Self> {
        let size = Self::parse(line)?;
        // A number that stands over the middle of the board is the tip of a shape.
        let is_tip = indent(line) > sample.first_end;
        let is_out_of_place = match sample.layout.separator {
            Separator::Characters => !maps::is_map(&mut core::iter::once(line), sample.marks),
            _ => sample.width == Some(1) && !sample.marks.is_cell(line.trim()),
        };
        ((is_out_of_place || !sample.is_as_wide(line)) && !is_tip).then_some(size)
    }

    /// Reads as a size a line that is as wide as the rows `below` it, such as `3 x 3`, or `3,3,`
    /// from a spreadsheet.
    pub fn disguised(
        line: &'a str,
        below: &[&str],
        sample: &Sample,
    ) -> Result<Option<Self>, Fault<'a>> {
        let (Some(size), Some(width)) = (Self::parse(line), sample.width) else { return Ok(None) };
        let rows = below.iter().skip_while(|line| is_prose(line, sample));
        let height = rows.clone().filter(|line| !is_heading(line, sample.marks)).count();
        let has_spare = sample.layout.fields(sample.row).last() == Some("");
        let spare_rows =
            below.iter().rev().take_while(|line| tokens(line).next().is_none()).count();
        let agrees =
            |height| size.agrees(width, height) || has_spare && size.agrees(width - 1, height);
        if !agrees(height) && !agrees(height.saturating_sub(spare_rows)) {
            return Ok(None);
        }
        // No row has a number twice.
        let is_a_row = sample.layout.fields(line).all(|field| sample.marks.is_cell(field));
        if !is_a_row || size.sides.1 == Some(size.sides.0) {
            return Ok(Some(size));
        }
        let [(one, other), _] = size.readings();
        // Far more boards begin `1,2` than are one row high.
        let mut numbers = rows.flat_map(|row| tokens(row)).filter_map(|token| token.parse().ok());
        if height == 1 || numbers.any(|number: usize| number > one.saturating_mul(other)) {
            return Ok(None);
        }
        Err(Cause::SizeOrRow.at(size.line))
    }

    /// The size that this line and the next give, if each has one side.
    pub fn and(self, next: Self) -> Option<Self> {
        let has_one_each = self.sides.1.is_none() && next.sides.1.is_none();
        has_one_each.then_some(Self { sides: (self.sides.0, Some(next.sides.0)), ..self })
    }

    /// The width and the height, in either order.
    pub fn readings(self) -> [(usize, usize); 2] {
        let (one, other) = (self.sides.0, self.sides.1.unwrap_or(self.sides.0));
        [(one, other), (other, one)]
    }

    pub fn agrees(self, width: usize, height: usize) -> bool {
        self.readings().contains(&(width, height))
    }

    pub fn check(self, board: &DynBoard) -> Result<(), Fault<'a>> {
        let (width, height) = (board.width(), board.height());
        if self.agrees(width, height) { Ok(()) } else { Err(self.mismatch(width, height)) }
    }

    pub fn mismatch(self, width: usize, height: usize) -> Fault<'a> {
        Cause::WrongSizeLine { line: excerpt(self.line), width, height }.at(self.line)
    }
}
