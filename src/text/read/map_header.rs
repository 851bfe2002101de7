//! The four lines above a map of the Moving AI benchmarks. All that follows them is the board.
//!
//! ```text
//! type octile
//! height 2
//! width 4
//! map
//! ```

use super::body::Body;
use super::layout::{Layout, Separator, is_several};
use super::shape::Shape;
use super::{cells, clues};
use crate::board::DynBoard;
use crate::text::error::{Cause, Fault};
use crate::text::marks::Marks;
use crate::text::signs::tokens;

pub(super) struct MapHeader<'a> {
    /// Each side, with its line.
    width: (usize, &'a str),
    height: (usize, &'a str),
}

/// What follows a name on a line that has nothing else.
fn value<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let mut words = tokens(line);
    words.next().filter(|word| word.eq_ignore_ascii_case(name))?;
    let value = words.next().unwrap_or_default();
    words.next().is_none().then_some(value)
}

impl<'a> MapHeader<'a> {
    /// The header and the rows, if the lines begin with one.
    pub fn split<'l>(lines: &'l [&'a str]) -> Option<(Self, &'l [&'a str])> {
        let (&[kind, one, other, map], rows) = lines.split_first_chunk()?;
        value(kind, "type").zip(value(map, "map").filter(|rest| rest.is_empty()))?;
        let side = |name| {
            [one, other].into_iter().find_map(|line| Some((value(line, name)?.parse().ok()?, line)))
        };
        Some((Self { width: side("width")?, height: side("height")? }, rows))
    }

    pub fn read(
        &self,
        text: &'a str,
        rows: &[&'a str],
        marks: &Marks,
    ) -> Result<DynBoard, Fault<'a>> {
        let mut layout = Layout::of(rows, marks);
        // Rows of letters that have not been declared are a map too, and the error names one.
        if layout.separator == Separator::Spaces && !rows.first().is_some_and(|row| is_several(row))
        {
            layout.separator = Separator::Characters;
        }
        let body = Body { text, rows, layout, marks, usual_gap: usize::MAX };
        cells::check(&body, false)?;
        let (width, height) = (rows.first().map_or(0, |row| layout.width(row)), rows.len());
        if let Some((_, (_, line))) = [(width, self.width), (height, self.height)]
            .into_iter()
            .find(|(found, side)| *found != side.0)
        {
            return Err(Cause::WrongMapSize { width, height }.at(line.trim()));
        }
        let shape =
            Shape { lines: 0..height, columns: 0..width, lines_per_row: 1, ..Shape::default() };
        let mut board =
            cells::read(&body, &shape).map_err(|error| Cause::Input(error).at(self.width.1))?;
        if marks.has_clues() {
            clues::apply(&mut board, &body, &shape)?;
        }
        Ok(board)
    }
}
