//! Reads a piece from terms joined by `+`, such as `knight+2,3*+move(0,1)`.

use super::error::{Cause, ParseError, excerpt};
use super::signs::unmarked;
use crate::display::piece::{NO_MOVES, named_pieces};
use crate::piece::CustomPiece;
use core::str::FromStr;

/// Reads terms joined by `+`, in any case and with any white space between their parts.
///
/// | term | means |
/// | --- | --- |
/// | `knight`, `king`, `wazir`, `hex`, `rook`, `bishop`, `queen` | that piece |
/// | `2,3` | that [leaper](CustomPiece::leaper), which is also `zebra`; so too `camel`, `giraffe` and `antelope` |
/// | `move(-1,0)` | one offset, down and then right, with no reflection |
/// | `knight*3`, `knight*` | a term whose moves repeat up to 3 times, or to the edge |
/// | `none` | no moves |
///
/// ```
/// use gridtour::{CustomPiece, Rook};
///
/// let empress: CustomPiece = "1,2 + Rook".parse()?;
/// assert_eq!(empress, CustomPiece::leaper(1, 2).or(Rook));
/// assert_eq!(empress.to_string(), "knight+rook");
/// # Ok::<(), gridtour::ParseError>(())
/// ```
impl FromStr for CustomPiece {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = unmarked(text);
        text.split('+').map(str::trim).try_fold(Self::default(), |piece, written| {
            let refusal = || Cause::NotAPiece(excerpt(written)).at(written).within(text);
            Ok(piece.or(term(&written.to_ascii_lowercase()).ok_or_else(refusal)?))
        })
    }
}

fn term(written: &str) -> Option<CustomPiece> {
    let Some((name, reach)) = written.split_once('*') else { return moves(written) };
    let reach = if reach.is_empty() { usize::MAX } else { reach.trim().parse().ok()? };
    Some(moves(name.trim())?.with_reach(reach))
}

fn moves(written: &str) -> Option<CustomPiece> {
    if let Some(offset) = written.strip_prefix("move") {
        let offset = offset.trim().strip_prefix('(')?.strip_suffix(')')?;
        Some(CustomPiece::new([pair(offset)?]))
    } else if let Some((a, b)) = pair(written) {
        Some(CustomPiece::leaper(a, b))
    } else if written == NO_MOVES {
        Some(CustomPiece::default())
    } else {
        named_pieces().find_map(|(name, piece)| (name == written).then_some(piece))
    }
}

fn pair<T: FromStr>(written: &str) -> Option<(T, T)> {
    let (one, other) = written.split_once(',')?;
    one.trim().parse().ok().zip(other.trim().parse().ok())
}
