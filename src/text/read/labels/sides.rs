//! The labels of the rows, at either end of each line.

use super::sequence::Sequence;
use crate::text::marks::Marks;
use crate::text::signs::{BARS, CLOSING, OPENING, is_separator};

/// Something that is true of the left end of the rows, of the right, of both or of neither.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    pub left: bool,
    pub right: bool,
}

/// What stands at the ends of the rows, and could be their labels.
pub(super) struct Sides {
    pub left: Option<Sequence>,
    pub right: Option<Sequence>,
    /// Where every row has a bar. The bar beside a label is then the other half of that frame.
    frame: Ends,
}

impl Sides {
    pub fn of(rows: &[&str], marks: &Marks) -> Self {
        let frame = Ends {
            left: rows.iter().all(|row| row.trim_start().starts_with(BARS)),
            right: rows.iter().all(|row| row.trim_end().ends_with(BARS)),
        };
        let sequence = |split: fn(&str, Ends) -> (&str, &str)| {
            // Only one line of a tall row has its label.
            let labels = rows.iter().map(|row| (split(row, frame).0, row));
            let labels = labels.filter(|(label, row)| !label.is_empty() || !row.contains(BARS));
            Sequence::of(&mut labels.map(|(label, _)| label), marks)
        };
        // Where just one end has a frame, a label stands outside the other end's.
        let left = sequence(split_left).filter(|_| frame.right || !frame.left);
        let right = sequence(split_right).filter(|_| frame.left || !frame.right);
        Self { left, right, frame }
    }

    /// A row without its labels at these ends.
    pub fn strip<'a>(&self, row: &'a str, ends: Ends) -> &'a str {
        let row = if ends.left { split_left(row, self.frame).1 } else { row };
        if ends.right { split_right(row, self.frame).1 } else { row }
    }
}

/// Whether `c` parts a label from its row, and goes with it.
fn goes_with_label(c: char, is_framed: bool) -> bool {
    matches!(c, ',' | ';' | '\t') || BARS.contains(&c) && !is_framed
}

fn is_space(c: char) -> bool {
    c.is_whitespace() && c != '\t'
}

/// The first label, and the rest of the row.
fn split_left(row: &str, frame: Ends) -> (&str, &str) {
    // A tab before the label either indents the row, or ends an empty field.
    let is_indented = row.trim().contains(is_space);
    let mut row = if is_indented { row.trim_start() } else { row.trim_start_matches(is_space) };
    if frame.left {
        row = row.trim_start().strip_prefix(BARS).unwrap_or(row).trim_start();
    }
    // `Row 1:` and R's `[1,]` have separators inside them.
    let last = if row.starts_with('[') { row.find(']') } else { row.find(':') };
    let end =
        last.map(|last| last + 1).or_else(|| row.find(|c| is_separator(c) || OPENING.contains(&c)));
    let (label, rest) = row.split_at(end.unwrap_or(row.len()));
    let past = rest.trim_start_matches(is_space).strip_prefix(|c| goes_with_label(c, frame.right));
    (label, past.unwrap_or(rest))
}

/// The last label, and the rest of the row.
fn split_right(row: &str, frame: Ends) -> (&str, &str) {
    let mut row = row.trim_end();
    if frame.right {
        row = row.strip_suffix(BARS).unwrap_or(row).trim_end();
    }
    let rest = row.trim_end_matches(|c| !is_separator(c) && !CLOSING.contains(&c));
    let past = rest.trim_end_matches(is_space).strip_suffix(|c| goes_with_label(c, frame.left));
    (&row[rest.len()..], past.unwrap_or(rest))
}
