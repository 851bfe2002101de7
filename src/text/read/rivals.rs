//! Notices two marks where one would do. A source with both `.` and `_` most likely means one of
//! them for a hole.

use crate::square::Cell;
use crate::text::error::{Cause, Fault, excerpt};
use crate::text::marks::{Marks, unquoted};

/// The marks in a text that stand for one kind of cell.
#[derive(Default)]
struct Spellings<'a> {
    is_used: bool,
    /// The first undeclared mark, and the first after it that differs.
    first: Option<&'a str>,
    rival: Option<&'a str>,
}

#[derive(Default)]
pub(super) struct Rivals<'a> {
    blanks: Spellings<'a>,
    holes: Spellings<'a>,
}

impl<'a> Rivals<'a> {
    pub fn see(&mut self, field: &'a str, cell: Cell, marks: &Marks) {
        let spellings = match cell {
            Cell::Blank => &mut self.blanks,
            Cell::Hole => &mut self.holes,
            Cell::Number(_) => return,
        };
        spellings.is_used = true;
        let mark = unquoted(field);
        // `_` and `__` are one mark, in columns of two widths.
        let is_new =
            spellings.first.is_none_or(|first| first.bytes().next() != mark.bytes().next());
        if is_new && spellings.rival.is_none() && !mark.is_empty() && marks.declared(mark).is_none()
        {
            let place =
                if spellings.first.is_none() { &mut spellings.first } else { &mut spellings.rival };
            *place = Some(mark);
        }
    }

    /// Two marks for one kind of cell are harmless if the other kind has a mark of its own. That
    /// does not clear `.`, which is a hole in too many sources.
    pub fn check(&self) -> Result<(), Fault<'a>> {
        let has_dot = |&(first, rival): &(&str, &str)| first == "." || rival == ".";
        let [blanks, holes] = [&self.blanks, &self.holes].map(|marks| marks.first.zip(marks.rival));
        let blanks = blanks.filter(|pair| !self.holes.is_used || has_dot(pair));
        match blanks.or(holes.filter(|_| !self.blanks.is_used)) {
            Some((first, rival)) => Err(Cause::TwoMarks(excerpt(first), excerpt(rival)).at(rival)),
            None => Ok(()),
        }
    }
}
