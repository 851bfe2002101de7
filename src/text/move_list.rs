//! Reads a list of moves: squares, perhaps with their numbers, among any punctuation.

use super::algebraic::{is_figurine, read_square, without_capture};
use super::error::{Cause, Fault, ParseError, excerpt};
use super::signs::{CLOSING, OPENING, is_separator, offset, unmarked};
use crate::board::Size;
use crate::memory::TryPush;
use crate::square::Square;
use alloc::vec::Vec;

/// What dashes and arrows are made of. None points backwards.
const JOINERS: [char; 9] = ['-', '–', '—', '=', '>', '→', '⇒', '⟶', '➔'];

/// The words that may come before a square.
const WORDS: [&str; 8] = ["knight", "king", "queen", "rook", "bishop", "wazir", "from", "to"];

/// Reads squares such as `a1 b3 c1`, in either case. They may have quotes, brackets, commas, dashes
/// or arrows round them, a piece (`Nb3`, `Nxb3` or `Knight to b3`), and numbers (`1.` or `Move
/// 1:`). A move may name both its ends, as `a1-b3` or `a1b3`.
///
/// They come back as written, so a closed list may end with its first square.
/// [`DynBoard::from_squares`](crate::DynBoard::from_squares) takes it either way.
///
/// ```
/// use gridtour::{DynBoard, Wazir, parse_moves, validate_path};
///
/// let squares = parse_moves("a1-b1-c1-c2-b2-a2-a1", 3, 2)?;
/// let board = DynBoard::from_squares(3, 2, squares.iter().copied())?;
/// assert!(validate_path(&board, squares[0], Wazir)?.is_closed());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// A name is not a square or is off a board of this size, or the moves are numbered out of order.
pub fn parse_moves(text: &str, width: usize, height: usize) -> Result<Vec<Square>, ParseError> {
    let text = unmarked(text);
    let size = Size::new(width, height).map_err(|error| Cause::Input(error).at(text));
    size.and_then(|size| squares(text, size)).map_err(|fault| fault.within(text))
}

fn squares(text: &str, size: Size) -> Result<Vec<Square>, Fault<'_>> {
    let mut squares = Vec::new();
    let mut last_number: Option<usize> = None;
    let mut names = text.split(is_punctuation).filter(|name| !name.is_empty()).peekable();
    while let Some(name) = names.next() {
        let (before, rest) = text.split_at(offset(text, name));
        let after = &rest[name.len()..];
        let next = names.peek().copied();
        let is_a_word = ["move", "step"].iter().any(|word| word.eq_ignore_ascii_case(name));
        let is_a_piece = WORDS.iter().any(|word| word.eq_ignore_ascii_case(name))
            || name.chars().all(is_figurine);
        if next.is_some_and(|next| if number(next).is_some() { is_a_word } else { is_a_piece }) {
            continue;
        }

        if let Some(this) = number(name) {
            if next.and_then(number).is_some() {
                return Err(Cause::Coordinates.at(name));
            }
            // A number with no stop may be a square that has lost its letter.
            let is_numbered = last_number.is_some() || squares.is_empty();
            if next.is_none() || !is_numbered && !after.starts_with(['.', ':', ')']) {
                return Err(Cause::NotASquare(excerpt(name)).at(name));
            }
            if last_number.is_some_and(|last| this.checked_sub(1) != Some(last)) {
                return Err(Cause::OutOfOrder.at(name));
            }
            last_number = Some(this);
            continue;
        }

        // In `a1-b3 b3-c1` and `a1b3 b3c1`, each move begins by naming where the last one ended.
        let (from, to) = split_move(name);
        let goes_on = to.is_some()
            || has_joiner(after.chars())
            || next.is_some_and(|next| next.eq_ignore_ascii_case("to"));
        let mut begins_a_move = goes_on && !has_joiner(before.chars().rev());
        for name in [from].into_iter().chain(to) {
            let square = read_square(name, size).map_err(|cause| cause.at(name))?;
            if !(core::mem::take(&mut begins_a_move) && squares.last() == Some(&square)) {
                squares.try_push(square)?;
            }
        }
    }
    Ok(squares)
}

/// The two squares of `a1b3` or `a1xb3`, or else the whole name.
fn split_move(name: &str) -> (&str, Option<&str>) {
    let is_digit = |c: char| c.is_ascii_digit();
    let to = name.trim_start_matches(|c| !is_digit(c)).trim_start_matches(is_digit);
    if to.ends_with(is_digit) {
        (&name[..name.len() - to.len()], Some(without_capture(to)))
    } else {
        (name, None)
    }
}

fn is_punctuation(c: char) -> bool {
    let is_bracket = OPENING.contains(&c) || CLOSING.contains(&c);
    is_separator(c) || is_bracket || JOINERS.contains(&c) || ".:+#!?\\\"'“”‘’".contains(c)
}

fn number(name: &str) -> Option<usize> {
    name.parse().ok()
}

/// Whether a dash or an arrow comes before the next name.
fn has_joiner(text: impl Iterator<Item = char>) -> bool {
    text.take_while(|&c| is_punctuation(c)).any(|c| JOINERS.contains(&c))
}
