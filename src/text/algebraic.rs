//! Lists of squares as chess players write them: `a1` is the bottom left, and `aa` follows `z`.

use super::error::{Cause, ParseError, excerpt};
use super::signs::unmarked;
use crate::board::Size;
use crate::error::InputError;
use crate::memory::{NoMemory, TryPush};
use crate::square::Square;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

/// Reads squares such as `a1 b3 c1`, in either case, between spaces, commas, `-` or `->`.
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
/// A name is not a square, or is off a board of this size.
pub fn parse_moves(text: &str, width: usize, height: usize) -> Result<Vec<Square>, ParseError> {
    let text = unmarked(text);
    let size =
        Size::new(width, height).map_err(|error| Cause::Input(error).at(text).within(text))?;
    let names = text
        .split("->")
        .flat_map(|part| part.split(|c: char| c.is_whitespace() || ",-".contains(c)));
    let mut squares = Vec::new();
    for name in names.filter(|name| !name.is_empty()) {
        read_square(name, size)
            .and_then(|square| squares.try_push(square).map_err(|error| Cause::Input(error.into())))
            .map_err(|cause| cause.at(name).within(text))?;
    }
    Ok(squares)
}

fn read_square(name: &str, Size { width, height }: Size) -> Result<Square, Cause> {
    let (file, rank) = name.split_at(name.bytes().take_while(u8::is_ascii_alphabetic).count());
    if file.is_empty() || rank.is_empty() || !rank.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Cause::NotASquare(excerpt(name)));
    }
    let file = file_number(file);
    match rank.parse() {
        Ok(rank) if (1..=height).contains(&rank) && file <= width => Ok((height - rank, file - 1)),
        _ => Err(Cause::OffBoard { name: excerpt(name), width, height }),
    }
}

/// The number of a file that is named in ASCII letters: `a` is 1, and `aa` is 27.
pub(super) fn file_number(letters: &str) -> usize {
    letters.bytes().fold(0, |file: usize, letter| {
        file.saturating_mul(26).saturating_add(usize::from(letter.to_ascii_lowercase() - b'a') + 1)
    })
}

/// Writes squares as `a1 b3 c1`, which [`parse_moves`] reads.
///
/// ```
/// assert_eq!(gridtour::format_moves([(2, 0), (0, 1), (0, 26)], 30, 3)?, "a1 b3 aa3");
/// # Ok::<(), gridtour::InputError>(())
/// ```
///
/// # Errors
/// A square is off a board of this size.
pub fn format_moves(
    squares: impl IntoIterator<Item = Square>,
    width: usize,
    height: usize,
) -> Result<String, InputError> {
    let size = Size::new(width, height)?;
    let mut text = String::new();
    for square in squares {
        let (row, col) = size.check(square)?;
        text.try_reserve(32).map_err(NoMemory::from)?;
        let begin = text.len();
        for file in core::iter::successors(Some(col), |file| (file / 26).checked_sub(1)) {
            text.insert(begin, char::from(b'a' + (file % 26) as u8));
        }
        text.extend([&(height - row).to_string(), " "]);
    }
    text.pop();
    Ok(text)
}
