//! Notices a line that may be a rule, though it is none that can be read: `wals: 0,1-0,2`. Passing
//! over it as a title or a footer would give another board.

use super::size_line::SizeLine;
use crate::board::DynBoard;
use crate::square::{Cell, Square};
use crate::text::error::{Cause, Fault, excerpt};
use crate::text::rules::named;
use crate::text::signs::{self, digit_runs, number_pairs};
use alloc::string::String;

/// Refuses a title or a footer that says something of the `board` which the board lacks.
pub(super) fn check<'a>(line: &'a str, board: &DynBoard) -> Result<(), Fault<'a>> {
    let size = SizeLine::in_title(line);
    if let Some(size) = size {
        size.check(board)?;
    }
    let lower_case = line.to_ascii_lowercase();
    let mut squares = squares(line, board.width().max(board.height()));
    let is_harmless = match (squares.next(), squares.next()) {
        (None, _) => true,
        // A solver's heading says where its tour began: `Board (5 x 5), Start: (0, 0)`.
        (Some(start), None) if lower_case.contains("start") => {
            size.is_some()
                || line.contains(['(', '['])
                    && matches!(board.get(start), Some(Cell::Number(0 | 1)))
        }
        (Some(square), None) => {
            lower_case.contains("size") && size.is_some_and(|size| size.agrees(square.0, square.1))
        }
        _ => false,
    };
    if is_harmless && !is_misspelt(line) { Ok(()) } else { Err(refusal(line)) }
}

/// The likelier cause of a fault in `text`, if a line of it has the very form of a rule.
pub(super) fn find(text: &str) -> Option<Fault<'_>> {
    let has_a_pair = |line: &str| {
        let joints = number_pairs(line).map(|[_, _, between, ..]| between);
        joints.clone().zip(joints.skip(1)).any(|joints| joints == (",", "-"))
    };
    let is_one_square = |rest: &str| {
        !rest.contains('[') && digit_runs(rest).count() == 2 && squares(rest, 0).next().is_some()
    };
    let is_a_rule = |line: &&str| {
        let is_named = named(line).is_some_and(|(word, has_colon, rest)| {
            word.len() > 2 && has_colon && is_one_square(rest)
        });
        is_named || is_misspelt(line) || line.contains(char::is_alphabetic) && has_a_pair(line)
    };
    signs::lines(text).find(is_a_rule).map(refusal)
}

fn refusal(line: &str) -> Fault<'_> {
    Cause::UnknownRule(excerpt(line.trim())).at(line.trim())
}

/// The squares such as `2,3` among the words of a line, on a board with this longest `side`.
pub(super) fn squares(line: &str, side: usize) -> impl Iterator<Item = Square> {
    number_pairs(line).filter_map(move |[before, row, between, col, after]| {
        let square = row.parse().ok().zip(col.parse().ok()).filter(|_| between.trim() == ",")?;
        // `Day 3, 12 squares`, `4x4, 3` and `1,728` hold none.
        let is_prose = between != "," && after.trim_start().starts_with(char::is_alphabetic);
        let is_grouped = col.len() > 2 && (square.1 > side || col.starts_with('0'));
        (!is_prose && !is_grouped && !before.ends_with(['x', 'X', '×'])).then_some(square)
    })
}

/// Whether a line has nearly the name of a rule, or of the holes, and then its numbers or its word.
pub(super) fn is_misspelt(line: &str) -> bool {
    const LONGEST_TOPOLOGY: usize = "topologycylinder".len() + 1;
    let letters = line.chars().filter(char::is_ascii_alphabetic).take(LONGEST_TOPOLOGY + 1);
    let letters: String = letters.map(|letter| letter.to_ascii_lowercase()).collect();
    let value = line
        .rsplit_once([':', '='])
        .map(|(_, value)| value.trim_matches(|c: char| !c.is_alphanumeric()));
    let is_joined = |name| value.is_some_and(|value| value.eq_ignore_ascii_case(name));
    let has_numbers = named(line).is_some_and(|(word, has_colon, rest)| {
        let is_like = |name| is_near(&word.to_ascii_lowercase(), name);
        has_colon
            && digit_runs(rest).nth(1).is_some()
            && ["walls", "links", "waypoints", "holes"].into_iter().any(is_like)
    });
    has_numbers
        || ["torus", "cylinder"].into_iter().any(is_joined)
        || ["topology", "topologytorus", "topologycylinder"]
            .iter()
            .any(|name| is_near(&letters, name))
}

/// Whether two words differ in one letter at most, which may be added, dropped or changed.
fn is_near(word: &str, name: &str) -> bool {
    let same = |(one, other): &(u8, u8)| one == other;
    let front = word.bytes().zip(name.bytes()).take_while(same).count();
    let back = word.bytes().rev().zip(name.bytes().rev()).take_while(same).count();
    word.len().abs_diff(name.len()) <= 1 && front + back + 1 >= word.len().max(name.len())
}
