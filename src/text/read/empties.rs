//! What the empty fields round the edge of a board mean, and the empty lines in a single column.
//! They may be blanks, or only what a program left after each row, or a spreadsheet after the last.

use super::body::Body;
use super::layout::{BAR, Layout, Separator};
use super::lines::is_white;
use super::size_line::SizeLine;
use crate::memory;
use crate::square::Cell;
use crate::text::error::{Cause, Fault};
use crate::text::marks::{Marks, Meaning, unquoted};
use crate::text::signs::{LINE_BREAKS, line_ends};
use alloc::vec::Vec;
use core::ops::Range;

/// The rows or the columns of a text: how many there are, and those from the first to the last
/// that is not empty.
pub(super) struct Extent {
    pub len: usize,
    pub filled: Range<usize>,
}

impl Extent {
    pub fn full(len: usize) -> Self {
        Self { len, filled: 0..len }
    }

    /// Of the rows, and of the columns. A row with bars or brackets is always meant.
    pub fn both(rows: &[&str], layout: Layout) -> [Self; 2] {
        let (height, width) = (rows.len(), layout.width(rows[0]));
        let has_an_empty_corner = || {
            layout.fields(rows[0]).next() == Some("")
                || layout.fields(rows[height - 1]).last() == Some("")
        };
        if !matches!(layout.separator, Separator::Sign(_))
            || layout.is_framed
            || !has_an_empty_corner()
        {
            return [Self::full(height), Self::full(width)];
        }
        let (mut first, mut end) = ([height, width], [0, 0]);
        for (row, line) in rows.iter().enumerate() {
            for (col, _) in layout.fields(line).enumerate().filter(|(_, field)| !field.is_empty()) {
                (first, end) =
                    ([first[0].min(row), first[1].min(col)], [row + 1, end[1].max(col + 1)]);
            }
        }
        let [down, across] = [0, 1].map(|axis| first[axis].min(end[axis])..end[axis]);
        let down = if layout.separator == BAR { 0..height } else { down };
        [Self { len: height, filled: down }, Self { len: width, filled: across }]
    }

    /// Counts them as filled up to the one at `index`, if there is one there.
    pub fn including(self, index: usize) -> Self {
        let end = if index < self.len { self.filled.end.max(index + 1) } else { self.filled.end };
        Self { filled: self.filled.start..end, ..self }
    }

    /// So many of them, if the rest are empty. Those at the end go first.
    pub fn cut_to(&self, len: usize) -> Option<Range<usize>> {
        let end = len.max(self.filled.end);
        (end <= self.len && end - len <= self.filled.start).then(|| end - len..end)
    }
}

/// What some fields hold.
#[derive(Default)]
struct Contents {
    all: usize,
    empty: usize,
    marked_blanks: usize,
    highest: usize,
}

impl Contents {
    fn of<'a>(fields: impl Iterator<Item = &'a str>, marks: &Marks) -> Self {
        let mut contents = Self::default();
        for field in fields {
            contents.all += 1;
            let is_an_end =
                matches!(marks.meaning(unquoted(field)), Some(Meaning::Start | Meaning::End));
            match marks.read(field) {
                _ if field.is_empty() => contents.empty += 1,
                _ if is_an_end => {}
                Ok(Cell::Blank) => contents.marked_blanks += 1,
                Ok(Cell::Number(number)) => {
                    contents.highest = contents.highest.max(number.max(0) as usize);
                }
                _ => {}
            }
        }
        contents
    }

    /// Whether the highest number fits so many squares, and would not without the `spare` ones.
    fn needs(&self, squares: usize, spare: usize) -> bool {
        (squares - spare + 1..=squares).contains(&self.highest)
    }
}

/// The rows and the columns that are squares, where no size line says.
pub(super) fn at_the_edges<'a>(
    body: &Body<'a, '_>,
    [down, across]: [Extent; 2],
) -> Result<[Range<usize>; 2], Fault<'a>> {
    let &Body { rows, layout, marks, .. } = body;
    let all = [0..down.len, 0..across.len];
    let filled = [down.filled.clone(), across.filled.clone()];
    if filled == all {
        return Ok(all);
    }
    let columns =
        |row: &&'a str| layout.fields(row).take(across.filled.end).skip(across.filled.start);
    let inside = Contents::of(rows[down.filled.clone()].iter().flat_map(columns), marks);
    let area = down.len * across.len;
    let has_spare_column = across.filled.end < across.len && !inside.needs(area, down.len);
    let has_spare_row = down.filled.end < down.len && !inside.needs(area, across.len);
    // If no field inside is empty, the source writes its blanks in another way or has none. But a
    // few entries in one corner may be the clues of a larger board.
    let is_a_corner = [&down, &across].iter().any(|axis| 2 * axis.filled.len() < axis.len)
        && inside.marked_blanks < 2;
    let is_padded = inside.empty == 0 && !is_a_corner && !inside.needs(area, area - inside.all);
    // Few programs begin each line with a separator, so to drop that takes a blank that is marked.
    let begins_empty = down.filled.start > 0 || across.filled.start > 0;
    let may_be_inset =
        is_padded && across.filled.start > 0 && filled.iter().all(|range| range.len() > 1);

    if is_padded && (inside.marked_blanks > 0 || !begins_empty) {
        Ok(filled)
    } else if marks.read("") == Ok(Cell::Hole) {
        Ok(all)
    } else if has_spare_column || may_be_inset {
        Err(Cause::SpareColumn.at(rows[0]))
    } else if has_spare_row {
        Err(Cause::SpareRow.at(rows[down.len - 1]))
    } else {
        Ok(all)
    }
}

/// The rows of a single column with the empty lines among them, if those are rows too.
pub(super) fn in_a_column<'a>(
    body @ &Body { rows, marks, .. }: &Body<'a, '_>,
    size: Option<SizeLine>,
) -> Result<Option<Vec<&'a str>>, Fault<'a>> {
    let empty_above = |row: usize| {
        let gap = body.above(row);
        let count = if row > 0 && is_white(gap) { line_ends(gap).saturating_sub(1) } else { 0 };
        core::iter::repeat_n(&gap[..0], count)
    };
    let Some(first) = (0..rows.len()).find(|&row| empty_above(row).len() > 0) else {
        return Ok(None);
    };
    if size.is_some_and(|size| size.agrees(1, rows.len())) {
        return Ok(None);
    }
    let lines = (0..rows.len()).flat_map(|row| empty_above(row).chain([rows[row]]));
    let column = Contents::of(lines.clone().map(str::trim), marks);
    if size.is_none() && !column.needs(column.all, column.empty) && marks.declared("").is_none() {
        let gap = body.above(first).trim_start_matches(|c| !LINE_BREAKS.contains(&c));
        let line = gap.strip_prefix("\r\n").or(gap.strip_prefix(LINE_BREAKS));
        return Err(Cause::EmptyLine.at(line.unwrap_or(gap)));
    }
    Ok(Some(memory::collected(lines)?))
}
