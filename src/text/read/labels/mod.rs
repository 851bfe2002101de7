//! Takes the labels from round a board.
//!
//! Labels with letters are plain in themselves. Bare numbers are labels only if both the rows and
//! the columns have some. A heading says how wide the board is, and so which sides are labels:
//!
//! ```text
//!   a b        a b
//! 2 1 .        1 4
//! 1 . 3        2 3
//! ```

mod heading;
mod sequence;
mod sides;
mod suspects;

pub(super) use heading::is_heading;
pub(super) use suspects::{has_an_index, is_among_names};

use super::layout::{Layout, Separator, is_several};
use crate::memory;
use crate::text::error::{Cause, Fault};
use crate::text::marks::Marks;
use crate::text::signs::{BARS, tokens};
use alloc::vec::Vec;
use heading::Heading;
use sequence::Sequence;
use sides::{Ends, Sides};

/// What the labels say of the board's size.
#[derive(Clone, Copy, Default)]
pub(super) struct Labelled {
    pub columns: Option<usize>,
    pub has_rows: bool,
}

/// Leaves only the squares of each row.
pub(super) fn strip<'a>(rows: &mut Vec<&'a str>, marks: &Marks) -> Result<Labelled, Fault<'a>> {
    let ([first, second, ..], [.., before_last, last]) = (&rows[..], &rows[..]) else {
        return Ok(Labelled::default());
    };
    let (top, bottom) = (Heading::of(first, second, marks), Heading::of(last, before_last, marks));
    // A line of numbers that looks like a heading may be a row after all.
    for (top, bottom) in [(top, bottom), (top, None), (None, bottom)] {
        let body = usize::from(top.is_some())..rows.len() - usize::from(bottom.is_some());
        let Some(heading) = together(top, bottom) else { continue };
        let sides = Sides::of(&rows[body.clone()], marks);
        if let Some(ends) = labelled_ends(&rows[body.clone()], heading, &sides, marks) {
            rows.truncate(body.end);
            rows.drain(..body.start);
            return Ok(strip_sides(rows, &sides, ends, Some(heading.labels.count)));
        }
    }

    // pandas counts its columns from 0, whatever names its rows have.
    let count = tokens(first).count();
    let is_short = Layout::of(&[*second], marks).separator == Separator::Spaces
        && tokens(second).count() == count + 1;
    if is_short && top.is_some_and(|top| top.labels.lowest == 0 && count > 1) {
        return Err(Cause::Labels.at(first.trim_start()));
    }
    if let Some(line) = [first, last].into_iter().find(|line| is_heading(line, marks)) {
        return Err(Cause::Labels.at(line.trim_start()));
    }
    let sides = Sides::of(rows, marks);
    let is_plain =
        |side: Option<Sequence>| side.is_some_and(|side| side.is_plain && side.count > 1);
    let ends = Ends { left: is_plain(sides.left), right: is_plain(sides.right) };
    Ok(strip_sides(rows, &sides, ends, None))
}

fn strip_sides(rows: &mut [&str], sides: &Sides, ends: Ends, columns: Option<usize>) -> Labelled {
    for row in rows {
        *row = sides.strip(row, ends);
    }
    Labelled { columns, has_rows: ends.left || ends.right }
}

/// One heading that stands for both, if they agree.
fn together(top: Option<Heading>, bottom: Option<Heading>) -> Option<Heading> {
    let (Some(top), Some(bottom)) = (top, bottom) else { return top.or(bottom) };
    let is_plain = top.labels.is_plain && bottom.labels.is_plain;
    let labels = Sequence { is_plain, ..top.labels };
    let has_corner = top.has_corner || bottom.has_corner;
    (top.labels.count == bottom.labels.count).then_some(Heading { labels, has_corner })
}

/// The ends whose labels must go for the rows to fit the heading, if there is just one such choice.
fn labelled_ends(rows: &[&str], heading: Heading, sides: &Sides, marks: &Marks) -> Option<Ends> {
    let Sequence { count, is_plain, .. } = heading.labels;
    let allows = |side: Option<Sequence>, goes: bool| match side {
        Some(side) if goes => is_plain || side.is_plain || side.overlaps(heading.labels),
        Some(side) => !side.is_plain,
        None => !goes,
    };
    let fits = |ends: &Ends| {
        let is_enough = ends.left || count > 1 && (ends.right || is_plain);
        is_enough
            && allows(sides.left, ends.left)
            && allows(sides.right, ends.right)
            && memory::collected(rows.iter().map(|row| sides.strip(row, *ends)))
                .is_ok_and(|rows| are_as_wide(&rows, count, marks))
    };
    let choices = [(true, false), (true, true), (false, false), (false, true)];
    let mut choices = choices.map(|(left, right)| Ends { left, right }).into_iter().filter(fits);
    let choice = choices.next()?;
    (choice.left && heading.has_corner || choices.next().is_none()).then_some(choice)
}

/// Whether the rows have `count` squares, perhaps with a spare separator after them.
fn are_as_wide(rows: &[&str], count: usize, marks: &Marks) -> bool {
    // If both entries of `| 0| 1|` are taken for labels, half a frame is all that is left.
    let is_a_row = |row: &&&str| row.trim().strip_prefix(BARS) != Some("");
    let Some(top) = rows.first().filter(is_a_row) else { return false };
    let layout = Layout::of(rows, marks);
    let has_spare = rows.iter().all(|row| layout.fields(row).last() == Some(""));
    let width = layout.width(top);
    (width == count || has_spare && width == count + 1) && !layout.fields(top).any(is_several)
}
