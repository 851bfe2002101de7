//! Finds the lines that say something.

use crate::error::InputError;
use crate::memory;
use crate::square::MAX_SQUARES;
use crate::text::error::{Cause, Fault};
use crate::text::marks::Marks;
use crate::text::signs::{self, BARS};
use alloc::vec::Vec;
use core::ops::RangeInclusive;

const BOX_DRAWING: RangeInclusive<char> = '\u{2500}'..='\u{257f}';

/// All but the blank lines and the code fences. A line of tabs stays for now, because that is how
/// a spreadsheet writes a row of blanks.
pub(super) fn filled(text: &str) -> Result<Vec<&str>, Fault<'_>> {
    let says_something =
        |line: &&str| if is_white(line) { line.contains('\t') } else { !is_fence(line) };
    let lines = signs::lines(text).filter(says_something);
    // Only a text this long could have too many lines, and it is refused before they are listed.
    let height = if text.len() > MAX_SQUARES { lines.clone().count() } else { 0 };
    if height > MAX_SQUARES {
        return Err(Cause::Input(InputError::TooLarge { width: 1, height }).at(text));
    }
    Ok(memory::collected(lines)?)
}

pub(super) fn is_white(line: &str) -> bool {
    line.trim_start().is_empty()
}

pub(super) fn is_level(c: char) -> bool {
    "-=─━═┄┅┈┉╌╍".contains(c)
}

pub(super) fn is_joint(c: char) -> bool {
    !is_level(c) && (c == '+' || c == ':' || BOX_DRAWING.contains(&c))
}

/// A line such as `-----`, `+--+--+` or `├─┼─┤`.
pub(super) fn is_rule(line: &str, marks: &Marks) -> bool {
    let mut has_stroke = false;
    for run in line.split(|c: char| c.is_whitespace() || BARS.contains(&c)) {
        if !run.chars().all(|c| is_level(c) || is_joint(c)) {
            return false;
        }
        // One or two dashes on their own are a mark.
        let strokes = run.matches(is_level).count();
        let is_stroke = strokes >= 3 || run.contains(is_joint);
        if strokes > 0 && (!is_stroke || marks.declared(run).is_some()) {
            return false;
        }
        has_stroke |= strokes > 0;
    }
    has_stroke
}

/// The line above or below a block of Markdown code.
fn is_fence(line: &str) -> bool {
    let language = line.trim().strip_prefix("```");
    language.is_some_and(|name| name.bytes().all(|byte| byte.is_ascii_alphabetic()))
}
