//! A piece as text: terms joined by `+`, such as `knight+2,3*+move(0,1)`.

use super::error::{Cause, ParseError, excerpt};
use super::signs::unmarked;
use crate::piece::{Bishop, CustomPiece, Hex, King, Knight, Piece, Queen, Rook, Wazir};
use crate::square::Offset;
use alloc::format;
use alloc::string::String;
use core::fmt;
use core::str::FromStr;

const SUPPLIED: [(&str, &dyn Piece); 7] = [
    ("knight", &Knight),
    ("king", &King),
    ("wazir", &Wazir),
    ("hex", &Hex),
    ("rook", &Rook),
    ("bishop", &Bishop),
    ("queen", &Queen),
];
const LEAPERS: [(&str, u16, u16); 4] =
    [("camel", 1, 3), ("zebra", 2, 3), ("giraffe", 1, 4), ("antelope", 3, 4)];
const NO_MOVES: &str = "none";

fn named_pieces() -> impl Iterator<Item = (&'static str, CustomPiece)> {
    let supplied =
        SUPPLIED.into_iter().map(|(name, piece)| (name, CustomPiece::default().or(piece)));
    supplied.chain(LEAPERS.into_iter().map(|(name, a, b)| (name, CustomPiece::leaper(a, b))))
}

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

/// Writes text that `parse` reads back as an equal piece, with its moves in the same order.
impl fmt::Display for CustomPiece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut rest, mut joint) = (self.offsets(), "");
        if rest.is_empty() {
            return f.write_str(NO_MOVES);
        }
        while !rest.is_empty() {
            let (term, len) = first_term(self, rest);
            write!(f, "{joint}{term}")?;
            (rest, joint) = (&rest[len..], "+");
        }
        Ok(())
    }
}

/// A term for the first of the piece's `offsets`, and how many of them it stands for.
fn first_term(piece: &CustomPiece, offsets: &[Offset]) -> (String, usize) {
    let (first @ (down, right), reach) = (offsets[0], piece.reach(offsets[0]));
    let fits = |(_, moves): &(String, CustomPiece)| {
        offsets.starts_with(moves.offsets())
            && moves.offsets().iter().all(|&offset| piece.reach(offset) == reach)
    };
    let [b, a] = [down, right].map(|side| u16::try_from(side.unsigned_abs()).ok());
    let leaper = a.zip(b).map(|(a, b)| (format!("{a},{b}"), CustomPiece::leaper(a, b)));
    let candidates = named_pieces().map(|(name, moves)| (name.into(), moves)).chain(leaper);
    // A name that has the right reach of its own needs no `*`.
    let best = candidates.filter(fits).min_by_key(|(_, moves)| moves.reach(first) != reach);
    let (name, moves) =
        best.unwrap_or_else(|| (format!("move({down},{right})"), CustomPiece::new([first])));
    let term = match reach {
        _ if reach == moves.reach(first) => name,
        usize::MAX => format!("{name}*"),
        _ => format!("{name}*{reach}"),
    };
    (term, moves.offsets().len())
}
