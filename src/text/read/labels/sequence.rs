//! Labels that count: `a b c`, `3 2 1`, `V1 V2 V3` or `[,1] [,2]`.

use crate::text::algebraic::file_number;
use crate::text::marks::{Marks, unquoted};

#[derive(Clone, Copy)]
pub(super) struct Sequence {
    pub count: usize,
    /// 0 or 1.
    pub lowest: usize,
    /// Whether the labels could not be cells, as bare numbers could.
    pub is_plain: bool,
}

impl Sequence {
    /// The labels must count up from `a`, 0 or 1, or down to it.
    pub fn of(labels: &mut dyn Iterator<Item = &str>, marks: &Marks) -> Option<Self> {
        let first = labels.next()?;
        let (stem, start) = position(first)?;
        let (mut last, mut count) = (start, 1);
        for label in labels {
            let (its_stem, next) = position(label)?;
            if its_stem != stem || next.abs_diff(last) != 1 || next.abs_diff(start) != count {
                return None;
            }
            (last, count) = (next, count + 1);
        }
        let lowest = start.min(last);
        (lowest <= 1).then(|| Self { count, lowest, is_plain: !marks.is_cell(first) })
    }

    /// Whether both have some number, which no two cells do.
    pub fn overlaps(self, other: Self) -> bool {
        self.lowest < other.lowest + other.count && other.lowest < self.lowest + self.count
    }
}

/// The word before a label's number, and that number. Letters alone have no word, and count from 1.
pub(super) fn position(label: &str) -> Option<(Option<&str>, usize)> {
    let between = |before, after| label.strip_prefix(before)?.strip_suffix(after);
    let name = between("[,", "]").or_else(|| between("[", ",]")).unwrap_or(unquoted(label));
    let name = name.trim_end_matches([':', '.']);
    let (stem, digits) = name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    if digits.is_empty() {
        let is_letters =
            (1..=3).contains(&name.len()) && name.bytes().all(|c| c.is_ascii_alphabetic());
        return is_letters.then(|| (None, file_number(name)));
    }
    let is_word = stem.is_empty() || stem.starts_with(char::is_alphabetic);
    is_word.then_some((Some(stem), digits.parse().ok()?))
}
