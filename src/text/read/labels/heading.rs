//! A line of labels for the columns, above the rows or below them.

use super::sequence::{Sequence, position};
use crate::text::marks::{Marks, unquoted};
use crate::text::read::layout::{Layout, Separator};
use crate::text::signs::{indent, is_separator};

#[derive(Clone, Copy)]
pub(super) struct Heading {
    pub labels: Sequence,
    /// Whether it leaves room for the labels of the rows, on the left.
    pub has_corner: bool,
}

impl Heading {
    /// Reads `line`, which is next to `row`.
    pub fn of(line: &str, row: &str, marks: &Marks) -> Option<Self> {
        let (labels, has_name) = labels(line, marks)?;
        let layout = Layout::of(&[line], marks);
        let begins_empty =
            layout.fields(line).next().is_some_and(|field| unquoted(field).is_empty());
        let has_corner = has_name || begins_empty || indent(line) > indent(row);
        // `1,2,` is a row with a blank, but `1 2` above longer rows cannot be a row.
        let stands_out = labels.is_plain || has_corner || layout.separator == Separator::Spaces;
        // One label with no corner could as well be a slip.
        (stands_out && (labels.count > 1 || begins_empty)).then_some(Self { labels, has_corner })
    }
}

/// Whether a line can be nothing but labels.
pub(in crate::text::read) fn is_heading(line: &str, marks: &Marks) -> bool {
    labels(line, marks).is_some_and(|(labels, _)| labels.is_plain && labels.count > 1)
}

/// The labels on a line, and whether a name such as `index` stands before them.
fn labels(line: &str, marks: &Marks) -> Option<(Sequence, bool)> {
    // R has commas inside the labels of a matrix.
    let is_matrix = line.trim_start().starts_with("[,");
    let tokens = line.split(|c: char| if is_matrix { c.is_whitespace() } else { is_separator(c) });
    let mut tokens = tokens.filter(|token| !unquoted(token).is_empty());
    if let Some(labels) = Sequence::of(&mut tokens.clone(), marks) {
        return Some((labels, false));
    }
    let name = tokens.next().filter(|name| !marks.is_cell(name))?;
    let labels = Sequence::of(&mut tokens, marks)?;
    // `C 1 2` is a row with its label.
    (labels.is_plain || position(name).is_none()).then_some((labels, true))
}
