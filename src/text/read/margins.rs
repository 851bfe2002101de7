//! Takes the titles and the size line from above a board, and the footers from below it.

use super::header;
use super::labels::is_heading;
use super::prose::is_prose;
use super::sample::Sample;
use super::size_line::SizeLine;
use crate::memory::TryPush;
use crate::text::error::{Cause, Fault};
use crate::text::marks::Marks;
use crate::text::signs::{indent, tokens};
use alloc::vec::Vec;

/// What stood round the board.
pub(super) struct Margins<'a> {
    pub size: Option<SizeLine<'a>>,
    /// The titles and the footers.
    pub prose: Vec<&'a str>,
    /// The first row of another board, which has a title, a size line or labels of its own.
    pub second_board: Option<&'a str>,
}

/// Leaves only the lines of the first board.
pub(super) fn trim<'a>(
    lines: &mut Vec<&'a str>,
    marks: &Marks,
    is_as_displayed: bool,
) -> Result<Margins<'a>, Fault<'a>> {
    let sample = Sample::of(lines, marks);
    lines.retain(|line| !sample.is_decoration(line));

    let mut dropped = Vec::new();
    let mut drop_lines = |lines: &mut Vec<&'a str>, range| {
        lines.drain(range).try_for_each(|line| dropped.try_push(line))
    };
    drop_lines(lines, lines.len() - prose(lines.iter().rev(), &sample)?..lines.len())?;
    drop_lines(lines, 0..prose(lines.iter(), &sample)?)?;
    let size = take_size(lines, &sample, is_as_displayed)?;
    drop_lines(lines, 0..prose(lines.iter(), &sample)?)?;

    if let [first, _, ..] = lines[..] {
        header::check(first, &sample)?;
    }

    let is_margin = |line: &&str| {
        let is_a_size = size.is_some() && SizeLine::of(line, &sample).is_some();
        is_a_size || is_prose(line, &sample) || is_heading(line, marks)
    };
    let end = (1..lines.len()).find(|&nth| is_margin(&lines[nth])).unwrap_or(lines.len());
    let second_board = lines[end..].iter().copied().find(|line| !is_margin(line));
    if second_board.is_some() {
        lines.truncate(end + usize::from(is_heading(lines[end], marks)));
    }
    let size = size.or_else(|| dropped.iter().copied().find_map(SizeLine::in_title));
    Ok(Margins { size, prose: dropped, second_board })
}

/// How many of `lines` come before the board, reading inwards from one end of the text.
fn prose<'a: 'l, 'l>(
    lines: impl Iterator<Item = &'l &'a str>,
    sample: &Sample,
) -> Result<usize, Fault<'a>> {
    let (mut depth, mut is_padded, mut gap) = (0, false, None);
    for (nth, &line) in lines.enumerate() {
        if tokens(line).next().is_none() {
            gap = gap.or(Some(line));
            if sample.is(line) {
                break;
            }
        } else if is_prose(line, sample) {
            // A spreadsheet pads a title, and the empty row under it, to the width of the board.
            let is_hint = line.trim_start_matches('"').starts_with("sep=");
            is_padded = sample.is_as_wide(line) && line.ends_with([',', ';', '\t']) && !is_hint;
            (depth, gap) = (nth + 1, None);
        } else {
            break;
        }
    }
    match gap {
        Some(line) if is_padded => Err(Cause::GapBesideTitle.at(line)),
        _ => Ok(depth),
    }
}

/// Takes a size from the first line, or from the first two.
fn take_size<'a>(
    lines: &mut Vec<&'a str>,
    sample: &Sample,
    is_as_displayed: bool,
) -> Result<Option<SizeLine<'a>>, Fault<'a>> {
    let [first, second, ..] = lines[..] else { return Ok(None) };
    // The first row of a hexagon is shorter than the next, and so stands further in.
    if sample.marks.is_hex && indent(first) > indent(second) {
        return Ok(None);
    }
    let (size, taken) = match SizeLine::of(first, sample) {
        Some(size) => match SizeLine::of(second, sample).and_then(|next| size.and(next)) {
            Some(both) => (Some(both), 2),
            None => (Some(size), 1),
        },
        None if sample.is_as_wide(first) && !is_as_displayed => {
            (SizeLine::disguised(first, &lines[1..], sample)?, 1)
        }
        None => (None, 0),
    };
    if size.is_some() {
        lines.drain(..taken);
    }
    Ok(size)
}
