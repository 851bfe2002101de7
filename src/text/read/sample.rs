//! One line that is surely a row, against which the lines round the board are judged.

use super::labels::is_heading;
use super::layout::{Layout, Separator, TAB};
use super::lines::{is_rule, is_white};
use super::maps;
use crate::text::error::Cause;
use crate::text::marks::Marks;
use crate::text::signs::{CLOSING, OPENING, is_separator, tokens};

pub(super) struct Sample<'a, 'm> {
    pub row: &'a str,
    pub marks: &'m Marks,
    pub layout: Layout,
    /// The fields in a row. Lists break across lines anywhere, so they have no such number.
    pub width: Option<usize>,
}

impl<'a, 'm> Sample<'a, 'm> {
    pub fn of(lines: &[&'a str], marks: &'m Marks) -> Self {
        let row = likeliest_row(lines, marks).unwrap_or_default();
        let layout = Layout::of(core::iter::once(row), marks);
        let has_brackets = row.contains(OPENING) || row.contains(CLOSING);
        let is_list = has_brackets && layout.separator != Separator::Brackets;
        Self { row, marks, layout, width: (!is_list).then(|| layout.width(row)) }
    }

    /// Whether a line has as many fields as a row.
    pub fn is_as_wide(&self, line: &str) -> bool {
        self.width == Some(self.layout.width(line))
    }

    /// Whether a line is only white space or a rule. Tabs alone may be a row of blanks, and `---`
    /// may be a row of a map.
    pub fn is_decoration(&self, line: &str) -> bool {
        let could_be_row = || match self.layout.separator {
            Separator::Characters => maps::is_all_marks(line.trim(), self.marks),
            separator => separator == TAB && is_white(line),
        };
        (is_white(line) || is_rule(line, self.marks)) && !(could_be_row() && self.is_as_wide(line))
    }

    pub fn is_cell(&self, field: &str) -> bool {
        self.marks.read(field).is_ok()
    }
}

/// The last line that has no words and is no heading. Failing that, the rows have words in them, or look like rules.
fn likeliest_row<'a>(lines: &[&'a str], marks: &Marks) -> Option<&'a str> {
    let mut filled = lines.iter().copied().rev().filter(|line| !is_white(line));
    let mut rows = filled.clone().filter(|line| !is_rule(line, marks));
    let mut plain =
        rows.clone().filter(|line| words(line, marks).next().is_none() && !is_heading(line, marks));
    match (plain.next(), plain.next()) {
        (Some(only), None) if could_be_a_size(only) => rows.next(),
        (Some(row), _) => Some(row),
        _ if marks.names("-") => filled.find(|line| is_rule(line, marks)).or_else(|| rows.next()),
        _ => rows.next(),
    }
}

fn could_be_a_size(line: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || is_separator(c) || "xX×".contains(c);
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
    line.chars().all(is_part) && numbers.count() <= 2
}

/// The tokens that have two different letters together, and are no marks.
pub(super) fn words<'a>(line: &'a str, marks: &Marks) -> impl Iterator<Item = &'a str> {
    tokens(line).filter(|token| {
        let mut pairs = token.chars().zip(token.chars().skip(1));
        pairs.any(|(one, next)| one != next && one.is_alphabetic() && next.is_alphabetic())
            && matches!(marks.read(token), Err(Cause::UnknownMark(_)))
            && !maps::is_all_marks(token, marks)
    })
}
