//! How the rows of one text divide into fields.

use super::lines::is_white;
use crate::text::marks::Marks;
use crate::text::signs::{BARS, OPENING};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    /// Any amount of white space, so that no field is empty.
    Spaces,
    /// One of these characters between each field and the next.
    Sign(&'static [char]),
    /// The commas or spaces inside a list.
    List,
}

pub(super) const BAR: Separator = Separator::Sign(&BARS);
pub(super) const TAB: Separator = Separator::Sign(&['\t']);

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub separator: Separator,
    /// Whether every row has a bar at each end.
    pub is_framed: bool,
}

impl Layout {
    pub fn of<'a>(rows: impl Iterator<Item = &'a str> + Clone, marks: &Marks) -> Self {
        let rows = rows.filter(|row| !is_white(row));
        let is_framed = rows.clone().all(|row| inside_frame(row).is_some());
        if !is_framed {
            return Self { separator: separator(rows), is_framed };
        }
        // A frame may go round the whole board, or round each square of a single column.
        let inside = rows.filter_map(inside_frame);
        let is_column = inside.clone().all(|field| marks.read(field.trim()).is_ok());
        Self { separator: if is_column { BAR } else { separator(inside) }, is_framed }
    }

    /// The fields of a row, trimmed.
    pub fn fields(self, row: &str) -> impl Iterator<Item = &str> + Clone {
        let row = if self.is_framed { inside_frame(row).unwrap_or(row) } else { row };
        let ends_field = move |c: char| match self.separator {
            Separator::Spaces => c.is_whitespace(),
            Separator::Sign(signs) => signs.contains(&c),
            Separator::List => c.is_whitespace() || c == ',',
        };
        let keeps_empty = matches!(self.separator, Separator::Sign(_));
        row.split(ends_field).map(str::trim).filter(move |field| keeps_empty || !field.is_empty())
    }

    pub fn width(self, row: &str) -> usize {
        self.fields(row).count()
    }

    /// Whether every row begins with an empty field, and whether every row ends with one.
    pub fn empty_edges<'a>(self, mut rows: impl Iterator<Item = &'a str> + Clone) -> [bool; 2] {
        let left = rows.clone().all(|row| self.fields(row).next() == Some(""));
        [left, rows.all(|row| self.fields(row).last() == Some(""))]
    }
}

fn inside_frame(row: &str) -> Option<&str> {
    row.trim().strip_prefix(BARS)?.strip_suffix(BARS)
}

fn separator<'a>(mut rows: impl Iterator<Item = &'a str> + Clone) -> Separator {
    let first = rows.clone().next().unwrap_or_default();
    if first.trim_start().starts_with(OPENING) {
        return Separator::List;
    }
    let last = rows.clone().last().unwrap_or_default();
    let signs: [&[char]; 3] = [&BARS, &[';'], &[',']];
    if let Some(signs) = signs.into_iter().find(|&signs| last.contains(signs)) {
        return Separator::Sign(signs);
    }
    // Tabs that merely indent or align leave several cells in one field.
    let tabs_separate = |row: &str| row.contains('\t') && !row.split('\t').any(is_several);
    if rows.all(tabs_separate) { TAB } else { Separator::Spaces }
}

/// Whether a field has white space inside it.
pub(super) fn is_several(field: &str) -> bool {
    field.trim().contains(char::is_whitespace)
}
