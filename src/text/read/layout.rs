//! How the rows of one text divide into fields.

use super::lines::is_white;
use super::maps;
use crate::text::marks::Marks;
use crate::text::signs::{BARS, CLOSING, OPENING, first_run, is_separator};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    /// Any amount of white space, so that no field is empty.
    Spaces,
    /// One of these characters between each field and the next.
    Sign(&'static [char]),
    /// A bracket round each field: `[ 1][  ]`.
    Brackets,
    /// Nothing: each character is a field, as in `.#.`.
    Characters,
    /// The commas or spaces inside a list.
    List,
}

impl Separator {
    /// The first field of `row`, trimmed, and the text that is left if more may follow.
    #[inline(never)]
    fn split_first(self, row: &str) -> Option<(&str, Option<&str>)> {
        match self {
            Self::Spaces => {
                first_run(row, char::is_whitespace).map(|(run, rest)| (run, Some(rest)))
            }
            Self::List => first_run(row, |c| c.is_whitespace() || c == ',')
                .map(|(run, rest)| (run, Some(rest))),
            Self::Sign(signs) => Some(split(row, signs)),
            Self::Characters => {
                let row = row.trim_start();
                let (field, rest) = row.split_at(row.chars().next()?.len_utf8());
                Some((field, Some(rest)))
            }
            Self::Brackets => {
                let row = row.trim_start_matches(is_separator);
                row.strip_prefix(OPENING).map(|inside| split(inside, &CLOSING))
            }
        }
    }
}

fn split<'a>(row: &'a str, signs: &[char]) -> (&'a str, Option<&'a str>) {
    row.split_once(signs).map_or((row.trim(), None), |(field, rest)| (field.trim(), Some(rest)))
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
    pub fn of(rows: &[&str], marks: &Marks) -> Self {
        let filled = rows.iter().filter(|row| !is_white(row));
        let is_framed = filled.clone().next().is_some()
            && filled.clone().all(|row| inside_frame(row).is_some());
        let insides = filled.map(|row| Self { separator: BAR, is_framed }.inside(row));
        // A frame may go round the whole board, or round each square of a single column.
        let is_column = is_framed && insides.clone().all(|field| marks.is_cell(field.trim()));
        Self { separator: if is_column { BAR } else { separator(insides, marks) }, is_framed }
    }

    /// A row without its frame.
    pub fn inside(self, row: &str) -> &str {
        if self.is_framed { inside_frame(row).unwrap_or(row) } else { row }
    }

    /// The fields of a row, trimmed.
    pub fn fields(self, row: &str) -> impl Iterator<Item = &str> + Clone {
        let mut rest = Some(self.inside(row));
        core::iter::from_fn(move || {
            let field;
            (field, rest) = self.separator.split_first(rest?)?;
            Some(field)
        })
    }

    pub fn width(self, row: &str) -> usize {
        self.fields(row).count()
    }
}

fn inside_frame(row: &str) -> Option<&str> {
    row.trim().strip_prefix(BARS)?.strip_suffix(BARS)
}

fn separator<'a>(mut rows: impl Iterator<Item = &'a str> + Clone, marks: &Marks) -> Separator {
    let first = rows.clone().next().unwrap_or_default();
    if first.trim_start().starts_with(OPENING) {
        // `[1], [2]` is a column, as a program would print it.
        let is_one_list = first.contains(',') && rows.clone().nth(1).is_none();
        let has_brackets = !is_one_list && rows.all(has_a_bracket_for_each_square);
        return if has_brackets { Separator::Brackets } else { Separator::List };
    }
    let last = rows.clone().last().unwrap_or_default();
    let signs: [&[char]; 3] = [&BARS, &[';'], &[',']];
    if let Some(signs) = signs.into_iter().find(|&signs| last.contains(signs)) {
        return Separator::Sign(signs);
    }
    if maps::is_map(&mut rows.clone(), marks) {
        return Separator::Characters;
    }
    // Tabs that merely indent or align leave several cells in one field.
    let tabs_separate = |row: &str| row.contains('\t') && !row.split('\t').any(is_several);
    if rows.all(tabs_separate) { TAB } else { Separator::Spaces }
}

fn has_a_bracket_for_each_square(row: &str) -> bool {
    let is_one_field =
        |text: &str| !text.trim().contains(|c| is_separator(c) || OPENING.contains(&c));
    row.trim_end_matches(is_separator).split_inclusive(CLOSING).all(|group| {
        let group = group.trim_start_matches(is_separator);
        let inside = group.strip_prefix(OPENING).and_then(|rest| rest.strip_suffix(CLOSING));
        inside.is_some_and(is_one_field)
    })
}

/// Whether a field has white space inside it.
pub(super) fn is_several(field: &str) -> bool {
    field.trim().contains(char::is_whitespace)
}
