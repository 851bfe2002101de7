//! Blanks out the source code round a list of rows, so that all else keeps its line and its column.
//!
//! ```text
//! level = array([[1, 2],  # easy                   [[1, 2],
//!                [4, 3]], dtype=int)    becomes     [4, 3]]
//! ```

use super::lines::{is_rule, is_white};
use super::sample::{could_be_a_size, words};
use super::strays;
use crate::memory::NoMemory;
use crate::text::marks::Marks;
use crate::text::signs::{
    self, CLOSING, LINE_BREAKS, OPENING, digit_runs, is_separator, offset, tokens,
};
use alloc::borrow::Cow;
use alloc::string::String;

/// What a program may put between a list's brackets and those of its rows.
const BEFORE_A_ROW: [&str; 2] = ["vec!", "&"];

/// A pair of numbers after one of these words is about the board, and is no row of it.
const CAPTIONS: [&str; 4] = ["start", "end", "size", "shape"];

/// The text as it is, if it has no list.
pub(super) fn without<'a>(text: &'a str, marks: &Marks) -> Result<Cow<'a, str>, NoMemory> {
    let Some((prefix, list)) = find_list(text, marks) else { return Ok(Cow::Borrowed(text)) };
    let mut kept = String::new();
    kept.try_reserve_exact(text.len())?;
    kept.push_str(&text[..offset(text, prefix)]);
    blank_out(prefix, &mut kept);
    // The brackets that are open in the list, and those that the code before it left open.
    let mut depth = 0;
    let mut calls = prefix.matches(OPENING).count().saturating_sub(prefix.matches(CLOSING).count());
    for line in list.split_inclusive(LINE_BREAKS) {
        // A comment on a line of its own below the list is a footer, and is checked as one.
        let comment =
            comment_on(line, marks).filter(|&start| depth > 0 || !is_white(&line[..start]));
        let (mut rest, comment) = line.split_at(comment.unwrap_or(line.len()));
        while let Some(c) = rest.chars().next() {
            let code = if depth == 0 && calls > 0 && !OPENING.contains(&c) {
                end_of_call(rest).inspect(|_| calls -= 1)
            } else {
                BEFORE_A_ROW
                    .into_iter()
                    .find(|code| rest.strip_prefix(code).is_some_and(|row| row.starts_with('[')))
            };
            if let Some(code) = code {
                blank_out(code, &mut kept);
            } else {
                depth += isize::from(OPENING.contains(&c)) - isize::from(CLOSING.contains(&c));
                kept.push(c);
            }
            rest = &rest[code.map_or(c.len_utf8(), str::len)..];
        }
        blank_out(comment, &mut kept);
    }
    Ok(Cow::Owned(kept))
}

fn blank_out(code: &str, kept: &mut String) {
    kept.extend(code.chars().map(|c| if LINE_BREAKS.contains(&c) { c } else { ' ' }));
}

/// The code before the first list on its line, and the text from that list on. Only titles and
/// a size may stand above it.
fn find_list<'a>(text: &'a str, marks: &Marks) -> Option<(&'a str, &'a str)> {
    let lines = signs::lines(text).filter(|line| !line.trim().is_empty());
    for line in lines {
        let assigned = line.split_once('=').map(|(_, value)| value);
        let value = assigned.filter(|value| value.contains(OPENING)).unwrap_or(line);
        // A bracket straight after a name is a call's, or a type's.
        let opens_list = |&(at, _): &(usize, &str)| {
            let first = value[at + 1..]
                .trim_start()
                .split(|c| is_separator(c) || OPENING.contains(&c))
                .next();
            let is_a_word = |first| first != "vec!" && words(first, marks).next().is_some();
            !value[..at].ends_with(char::is_alphanumeric) && !first.is_some_and(is_a_word)
        };
        if let Some((at, _)) = value.match_indices(OPENING).find(opens_list) {
            let (prefix, list) = text[offset(text, line)..].split_at(offset(line, value) + at);
            if prefix.trim().is_empty() || leads_to_rows(prefix, list) {
                return Some((prefix, list));
            }
        }
        if !line.contains(char::is_alphabetic) && !could_be_a_size(line) && !is_rule(line, marks) {
            break;
        }
    }
    None
}

/// Whether the `list` after some words is the board, and not in a title such as `Start (0, 0)`.
fn leads_to_rows(prefix: &str, list: &str) -> bool {
    let (line, below) = list.split_once(LINE_BREAKS).unwrap_or((list, ""));
    let (bracket, inside) = line.split_at(1);
    let is_a_value = prefix.trim_end().ends_with(['=', ':', '(', '!', '&']);
    let first_row = inside.split_once(CLOSING).map(|(row, _)| row);
    let has_rows = inside.starts_with(OPENING)
        || is_a_value && first_row.is_none_or(|row| row.contains(OPENING) || row.contains(';'));

    let next = below.trim_start().split(LINE_BREAKS).next().unwrap_or_default();
    let is_like_the_next = next.strip_prefix(bracket).is_some_and(|row| !row.starts_with(OPENING))
        && (is_a_value || line.contains(',') && tokens(line).count() == tokens(next).count());
    let is_a_caption = digit_runs(line).count() == 2
        && CAPTIONS.iter().any(|word| prefix.to_ascii_lowercase().contains(word));
    let is_a_row = (is_like_the_next || is_a_value && next.is_empty()) && !is_a_caption;
    let is_only_a_name =
        prefix.contains(char::is_alphabetic) && strays::squares(prefix, 0).next().is_none();
    (has_rows || is_a_row) && is_only_a_name && !strays::is_misspelt(&[prefix, line].concat())
}

/// The text up to the bracket that ends a call, if it says nothing more of the rows.
fn end_of_call(rest: &str) -> Option<&str> {
    let padding = |c: char| c.is_whitespace() || c == ',';
    let argument =
        rest.strip_prefix(',').map(str::trim_start).and_then(|rest| rest.strip_prefix("dtype="));
    let past = match argument {
        Some(name) => name.trim_start_matches(|c: char| c.is_alphanumeric() || c == '.'),
        None => rest.strip_prefix(padding).unwrap_or(rest),
    };
    past.strip_prefix(CLOSING).map(|after| &rest[..rest.len() - after.len()])
}

/// Where a comment begins. `#` is also a hole, so it must be followed by words. One that may be a
/// rule, or holds a bracket, stays, and is refused.
fn comment_on(line: &str, marks: &Marks) -> Option<usize> {
    let first_word = offset(
        line,
        words(line, marks).find(|word| !word.contains("vec!") && !word.contains("dtype="))?,
    );
    let is_sign = |c| "#/%".contains(c);
    let word_end =
        line[first_word..].find(char::is_alphabetic).map_or(first_word, |len| first_word + len);
    let start =
        line[..word_end].rfind(is_sign).map(|sign| line[..sign].trim_end_matches(is_sign).len())?;
    let comment = line[start..].trim_start_matches(is_sign);
    let says_more = comment.contains(CLOSING)
        || comment.starts_with(',')
        || strays::is_misspelt(comment)
        || strays::squares(comment, 0).next().is_some();
    (!says_more).then_some(start)
}
