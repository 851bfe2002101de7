//! One line that is surely a row, against which the lines round the board are judged. What they
//! need of it is worked out once, since it may be long and they may be many.

use super::labels::is_heading;
use super::layout::{Layout, Separator, TAB};
use super::lines::{is_rule, is_white};
use super::maps;
use crate::text::marks::Marks;
use crate::text::signs::{CLOSING, OPENING, digit_runs, indent, is_separator, tokens};

pub(super) struct Sample<'a, 'm> {
    pub row: &'a str,
    pub marks: &'m Marks,
    pub layout: Layout,
    /// The fields in a row. Lists break across lines anywhere, so they have no such number.
    pub width: Option<usize>,
    /// The opening bracket of each kind that the row has.
    pub brackets: [Option<char>; OPENING.len()],
    pub has_colon: bool,
    /// The characters up to the end of its first field.
    pub first_end: usize,
}

impl<'a, 'm> Sample<'a, 'm> {
    pub fn of(lines: &[&'a str], marks: &'m Marks) -> Self {
        let row = likeliest_row(lines, marks).unwrap_or_default();
        let layout = Layout::of(&[row], marks);
        let brackets = core::array::from_fn(|kind| {
            row.contains([OPENING[kind], CLOSING[kind]]).then_some(OPENING[kind])
        });
        let is_list =
            brackets.iter().any(Option::is_some) && layout.separator != Separator::Brackets;
        Self {
            row,
            marks,
            layout,
            width: (!is_list).then(|| layout.width(row)),
            brackets,
            has_colon: row.contains(':'),
            first_end: indent(row) + tokens(row).next().map_or(0, str::len),
        }
    }

    /// Whether `line` is the sample itself.
    pub fn is(&self, line: &str) -> bool {
        core::ptr::eq(line, self.row)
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
}

/// The last line that has no words and is no heading. If there is none, or none but a size line,
/// the rows are all tabs, all look like rules, or all have words in them.
fn likeliest_row<'a>(lines: &[&'a str], marks: &Marks) -> Option<&'a str> {
    let upwards = || lines.iter().copied().rev();
    let rows = || upwards().filter(|line| !is_white(line) && !is_rule(line, marks));
    let mut plain =
        rows().filter(|line| words(line, marks).next().is_none() && !is_heading(line, marks));
    let is_drawn = |line: &&str| marks.names("-") && is_rule(line, marks);
    (plain.next().filter(|line| !could_be_a_size(line) || plain.next().is_some()))
        .or_else(|| upwards().filter(|line| is_white(line)).nth(1))
        .or_else(|| upwards().find(is_drawn))
        .or_else(|| rows().next())
}

pub(super) fn could_be_a_size(line: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || is_separator(c) || "xX×".contains(c);
    line.chars().all(is_part) && matches!(digit_runs(line).count(), 1 | 2)
}

/// The tokens that have two different letters together, and are no marks.
pub(super) fn words<'a>(line: &'a str, marks: &Marks) -> impl Iterator<Item = &'a str> {
    // Most lines have no letter at all, and that is far quicker to see.
    let may_have_letters =
        line.bytes().fold(false, |seen, byte| seen | (byte >= b'A' && byte != b'|'));
    tokens(if may_have_letters { line } else { "" }).filter(|token| {
        let mut pairs = token.chars().zip(token.chars().skip(1));
        pairs.any(|(one, next)| one != next && one.is_alphabetic() && next.is_alphabetic())
            && marks.is_unknown(token)
            && !maps::is_all_marks(token, marks)
    })
}
