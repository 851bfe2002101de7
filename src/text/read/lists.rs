//! Finds the rows of text in brackets: a list of rows, one list a line, or one list that is laid
//! out in rows.

use super::lines::is_white;
use crate::memory::{self, TryPush};
use crate::text::error::{Cause, Fault, excerpt};
use crate::text::signs::{self, CLOSING, LINE_BREAKS, OPENING, offset};
use alloc::vec::Vec;

/// How many brackets stand round each row: 2 in a list of rows, and else 1.
fn row_depth(lines: &[&str]) -> usize {
    let tokens = lines.iter().flat_map(|line| tokens(line));
    tokens.take(2).filter(|token| token.starts_with(OPENING)).count()
}

/// The rows, and whether one pair of brackets holds them all. The `lines` are slices of `text`.
pub(super) fn rows<'a>(
    text: &'a str,
    lines: &[&'a str],
) -> Result<(Vec<&'a str>, bool), Fault<'a>> {
    let depth = row_depth(lines);
    let lists = innermost(text, lines, depth)?;
    if depth == 2 {
        return Ok((lists, true));
    }
    let [list] = lists[..] else { return Ok((lists, false)) };
    // MATLAB ends a row with a semicolon or with its line, and a flat array is laid out in lines.
    let rows = list.split(|c| c == ';' || LINE_BREAKS.contains(&c)).filter(|row| !is_white(row));
    let rows = memory::collected(rows)?;
    if rows.len() > 1
        && !list.contains(';')
        && rows.iter().all(|row| signs::tokens(row).count() == 1)
    {
        return Err(Cause::RowOrColumn.at(rows[0].trim_start()));
    }
    Ok((rows, true))
}

/// What each innermost list holds, between its brackets.
fn innermost<'a>(
    text: &'a str,
    lines: &[&'a str],
    row_depth: usize,
) -> Result<Vec<&'a str>, Fault<'a>> {
    let mut rows = Vec::new();
    // The brackets that are open.
    let (mut open, mut depth) = ([text; 2], 0);
    let mut previous = "";
    for token in lines.iter().flat_map(|line| tokens(line)) {
        let is_finished = depth == 0 && row_depth == 2 && !previous.is_empty();
        if token.starts_with(OPENING) {
            if is_finished {
                return Err(Cause::SecondList.at(token));
            } else if depth == row_depth {
                return Err(Cause::TooDeep.at(token));
            }
            open[depth] = token;
            depth += 1;
        } else if depth > 0 && closes(open[depth - 1], token) {
            depth -= 1;
            if depth + 1 == row_depth {
                let row = &text[offset(text, open[depth]) + 1..offset(text, token)];
                rows.try_push(row)?;
            }
        } else {
            let is_in_place = match token {
                "," => previous != "," && !previous.starts_with(OPENING),
                ";" => is_finished || row_depth == 1,
                _ => depth == row_depth && !token.starts_with(CLOSING),
            };
            if !is_in_place {
                return Err(Cause::Misplaced(excerpt(token)).at(token));
            }
        }
        previous = token;
    }
    open[..depth].last().map_or(Ok(rows), |bracket| Err(Cause::Unclosed.at(bracket)))
}

fn closes(bracket: &str, token: &str) -> bool {
    let mut pairs = OPENING.into_iter().zip(CLOSING);
    pairs.any(|(opening, closing)| bracket.starts_with(opening) && token.starts_with(closing))
}

/// Brackets and commas one at a time, and the runs of other characters between them.
fn tokens(mut line: &str) -> impl Iterator<Item = &str> {
    let ends_run =
        |c: char| c.is_whitespace() || c == ',' || OPENING.contains(&c) || CLOSING.contains(&c);
    core::iter::from_fn(move || {
        line = line.trim_start();
        let token;
        (token, line) = line.split_at_checked(line.find(ends_run).unwrap_or(line.len()).max(1))?;
        Some(token)
    })
}
