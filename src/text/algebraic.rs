//! Squares as chess players write them: `a1` is the bottom left, and `aa` follows `z`.

use super::error::{Cause, excerpt};
use crate::board::Size;
use crate::error::InputError;
use crate::memory::NoMemory;
use crate::square::Square;
use alloc::string::{String, ToString};

/// The square that a name such as `b3` or `Nb3` stands for.
pub(super) fn read_square(name: &str, Size { width, height }: Size) -> Result<Square, Cause> {
    let square = without_piece(name);
    let (file, rank) = square.split_at(square.bytes().take_while(u8::is_ascii_alphabetic).count());
    if file.is_empty() || rank.is_empty() || !rank.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Cause::NotASquare(excerpt(name)));
    }
    let file = file_number(file);
    match rank.parse() {
        Ok(rank) if (1..=height).contains(&rank) && file <= width => Ok((height - rank, file - 1)),
        _ => Err(Cause::OffBoard { name: excerpt(name), width, height }),
    }
}

/// A piece's letter is a capital before a small letter, and an `x` after it is a capture.
/// Problemists write `S` for the knight.
fn without_piece(name: &str) -> &str {
    let lettered = name.strip_prefix(['K', 'Q', 'R', 'B', 'N', 'S']);
    let lettered = lettered.filter(|rest| rest.starts_with(|c: char| c.is_ascii_lowercase()));
    lettered.or_else(|| name.strip_prefix(is_figurine)).map_or(name, without_capture)
}

pub(super) fn is_figurine(c: char) -> bool {
    ('♔'..='♟').contains(&c)
}

/// `x` is also a file, if no other letter follows it.
pub(super) fn without_capture(square: &str) -> &str {
    let rest = square.strip_prefix(['x', '×']);
    rest.filter(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic())).unwrap_or(square)
}

/// The number of a file that is named in ASCII letters: `a` is 1, and `aa` is 27.
pub(super) fn file_number(letters: &str) -> usize {
    letters.bytes().fold(0, |file: usize, letter| {
        file.saturating_mul(26).saturating_add(usize::from(letter.to_ascii_lowercase() - b'a') + 1)
    })
}

/// Writes squares as `a1 b3 c1`, which [`parse_moves`](crate::parse_moves) reads.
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
