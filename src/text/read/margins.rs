//! Takes the titles from above a board and the footers from below it.

use super::lines::is_white;
use super::prose::Sample;
use crate::text::error::{Cause, Fault, excerpt};
use crate::text::marks::Marks;
use crate::text::signs::tokens;
use alloc::vec::Vec;

/// Leaves only the lines of the board.
pub(super) fn trim<'a>(lines: &mut Vec<&'a str>, marks: &Marks) -> Result<(), Fault<'a>> {
    let sample = Sample::of(lines, marks);
    lines.retain(|line| !is_white(line) || sample.is_blank_row(line));

    let top = depth(lines.iter().copied(), &sample)?;
    lines.drain(..top);
    if let [first, _, ..] = lines[..]
        && tokens(first).count() <= 2
        && tokens(first).all(|token| token.parse::<u32>().is_ok())
        && tokens(first).next().is_some()
        && tokens(first).count() < sample.width.unwrap_or(usize::MAX)
        && !sample.is_as_wide(first)
    {
        return Err(Cause::SizeLine(excerpt(first.trim())).at(first.trim()));
    }
    let bottom = depth(lines.iter().copied().rev(), &sample)?;
    lines.truncate(lines.len() - bottom);
    Ok(())
}

/// How many of `lines` come before the board, reading inwards from one end of the text.
fn depth<'a>(lines: impl Iterator<Item = &'a str>, sample: &Sample) -> Result<usize, Fault<'a>> {
    let (mut depth, mut is_padded, mut gap) = (0, false, None);
    for (nth, line) in lines.enumerate() {
        if tokens(line).next().is_none() {
            gap = gap.or(Some(line));
        } else if sample.is_prose(line) {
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
