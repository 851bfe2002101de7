//! Writes a piece as terms joined by `+`, such as `knight+2,3*+move(0,1)`.

use crate::piece::{Bishop, CustomPiece, Hex, King, Knight, Piece, Queen, Rook, Wazir};
use crate::square::Offset;
use alloc::format;
use alloc::string::String;
use core::fmt;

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
pub(crate) const NO_MOVES: &str = "none";

pub(crate) fn named_pieces() -> impl Iterator<Item = (&'static str, CustomPiece)> {
    let supplied =
        SUPPLIED.into_iter().map(|(name, piece)| (name, CustomPiece::default().or(piece)));
    supplied.chain(LEAPERS.into_iter().map(|(name, a, b)| (name, CustomPiece::leaper(a, b))))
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
