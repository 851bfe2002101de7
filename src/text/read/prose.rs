//! Tells a title from a row. In doubt a line is a row, so that a typo in it is reported and not
//! dropped.

use super::labels::is_heading;
use super::layout::{Separator, is_several};
use super::sample::{Sample, words};
use crate::square::Cell;
use crate::text::error::Cause;
use crate::text::signs::{CLOSING, OPENING, is_separator, tokens};

impl Sample<'_, '_> {
    pub fn is_prose(&self, line: &str) -> bool {
        words(line, self.marks).next().is_some()
            && !has_short_fields(line)
            && !is_heading(line, self.marks)
            && !self.could_be_row(line)
    }

    /// Whether a line is a program's own, such as `H,CA,13,13`: two names, and then numbers.
    pub fn is_a_header(&self, line: &str) -> bool {
        let is_name = |token: &&str| {
            token.starts_with(char::is_alphabetic)
                && matches!(self.marks.read(token), Err(Cause::UnknownMark(_)))
                && !tokens(self.row).any(|mark| mark == *token)
        };
        let mut names = tokens(line).take(2).filter(is_name);
        names.next().zip(names.next()).is_some_and(|(one, other)| one != other)
            && tokens(line).last().is_some_and(|token| token.parse::<usize>().is_ok())
            && has_short_fields(line)
    }

    fn could_be_row(&self, line: &str) -> bool {
        // A title may stand in brackets too, but not in the board's own kind.
        let is_in_list = (OPENING.into_iter().zip(CLOSING)).any(|(opening, closing)| {
            line.trim_start().starts_with(opening) && self.row.contains([opening, closing])
        });
        let is_item = self.width.is_none() && line.trim_end().ends_with(',');
        if line == self.row || is_in_list || is_item || self.holds_a_row(line) {
            return true;
        }
        // A line such as `Start: 0 0` names its numbers.
        let first = self.layout.fields(line).next().unwrap_or_default();
        if line.contains(':') && !self.row.contains(':') && !self.is_cell(first) {
            return false;
        }
        let cells = tokens(past_heading(line)).filter(|token| self.is_cell(token)).count();
        2 * cells > tokens(line).count() || self.is_as_wide(line) && self.has_a_row_s_fields(line)
    }

    /// Whether a whole row of cells stands among the words.
    fn holds_a_row(&self, line: &str) -> bool {
        let enough = self.width.unwrap_or(usize::MAX).max(2);
        let mut run = 0;
        self.layout.fields(past_heading(line)).any(|field| {
            run = if self.is_cell(field) { run + 1 } else { 0 };
            run >= enough
        })
    }

    /// For a line as wide as a row: whether it is more like cells and undeclared marks than words.
    fn has_a_row_s_fields(&self, line: &str) -> bool {
        let fields = self.layout.fields(past_heading(line)).filter(|field| !field.is_empty());
        let (mut all, mut numbers, mut marks, mut ambiguous) = (0, 0, 0, 0);
        for field in fields.clone() {
            all += 1;
            match self.marks.read(field) {
                Ok(Cell::Number(_)) => numbers += 1,
                Ok(_) => marks += 1,
                Err(Cause::UnknownMark(_)) => {}
                Err(_) => ambiguous += 1,
            }
        }
        let known = numbers + marks + ambiguous;
        let mut words = words(line, self.marks);
        let first_word = words.next();
        let repeats_a_word = fields.filter(|&field| Some(field) == first_word).nth(1).is_some();
        match self.layout.separator {
            Separator::Spaces => {}
            Separator::Characters => return marks > 0,
            // Names beside an empty corner are labels, and the rows have labels too.
            _ => {
                return known > 0
                    || repeats_a_word
                    || all > 1 && self.layout.fields(line).next() == Some("");
            }
        }
        // A sentence may have as many words as a row has cells, and a number among them.
        let is_one_typo = words.next().is_none() && (known > 0 || self.width == Some(1));
        marks > 0 || 2 * numbers >= all || is_one_typo || repeats_a_word
    }
}

/// A Markdown heading begins as a row with a hole would.
fn past_heading(line: &str) -> &str {
    let rest = line.trim_start().strip_prefix('#').unwrap_or_default();
    let is_heading = rest.starts_with(char::is_whitespace) && !rest.starts_with('\t');
    if is_heading && rest.trim_start().starts_with(char::is_alphabetic) { rest } else { line }
}

/// Whether a line is several short fields, such as `H,CA,13,13`. That is written for a program and
/// not for a reader, so it may change what the rows mean.
fn has_short_fields(line: &str) -> bool {
    let is_sign = |c: char| is_separator(c) && (c == '\t' || !c.is_whitespace());
    // Between spaces, a word of three letters is already part of a sentence.
    let has_signs = line.trim().contains(is_sign);
    let longest = if has_signs { 4 } else { 2 };
    let fields = line.split(|c: char| if has_signs { is_sign(c) } else { c.is_whitespace() });
    let mut fields = fields.map(str::trim).filter(|field| !field.is_empty());
    fields.clone().nth(2).is_some()
        && fields.all(|field| {
            field.matches(char::is_alphabetic).count() <= longest && !is_several(field)
        })
}
