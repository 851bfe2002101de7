//! Validates a board that a visitor has pasted.

use crate::error::{Error, limit_text};
use crate::finding::Finding;
use crate::piece::NamedPiece;
use crate::scene::{numbers, squares};
use crate::verdict::Verdict;
use gridtour::{Marks, validate_path};

/// Room for a tour of 1000x1000.
const MOST_BYTES: usize = 8 << 20;

/// `blanks` and `holes` are further marks for each, such as `0` or `x`, with spaces between them.
/// `""` is the empty field.
pub fn check(text: &str, piece: &NamedPiece, blanks: &str, holes: &str) -> Result<Verdict, Error> {
    limit_text(text, MOST_BYTES)?;
    let marks = if piece.is_hex { Marks::new().hex() } else { Marks::new() };
    let marks = blanks.split_whitespace().fold(marks, Marks::blank);
    let holes = holes.split_whitespace().map(|mark| mark.trim_matches('"'));
    let board = holes.fold(marks, Marks::hole).parse(text)?;

    let lowest = numbers(&board).min().map(|(_, square)| square);
    let start = lowest.or_else(|| squares(&board).next()).unwrap_or_default();
    match validate_path(&board, start, &piece.moves) {
        Ok(path) => Verdict::tour(&board, piece, (start, path.end()), path.is_closed()),
        Err(fault) => Verdict::no_tour(&board, piece, Finding::of_fault(&fault, &board)),
    }
}

#[cfg(test)]
mod tests {
    use super::{MOST_BYTES, check};
    use crate::error::Error;
    use crate::verdict::Outcome;

    #[test]
    fn each_fault_marks_its_squares() {
        let faults: [(_, &[_]); 6] = [
            ("1 2\n. 3", &[(1, 0)]),
            ("1 2\n2 3", &[(0, 1), (1, 0)]),
            ("1 2\n5 4", &[(0, 1)]),
            ("1 2\n3 4", &[(0, 1), (1, 0)]),
            ("1 2\n4 3\nwalls: 0,1-1,1", &[(0, 1), (1, 1)]),
            ("1 2\n4 3\nwaypoints: 0,0 1,1", &[(1, 1)]),
        ];
        for (text, squares) in faults {
            match check(text, &"wazir".parse().unwrap(), "", "").unwrap().outcome {
                Outcome::Refuted { why } => assert_eq!(why.squares, squares, "{text}"),
                tour @ Outcome::Tour { .. } => panic!("{text}: {tour:?}"),
            }
        }
    }

    #[test]
    fn staggered_hexagons_and_empty_holes_are_read() {
        for (text, piece, holes) in
            [(" 1 2\n6 7 3\n 5 4", "hex", ""), ("1,2,\n,3,4", "wazir", "\"\"")]
        {
            let verdict = check(text, &piece.parse().unwrap(), "", holes).unwrap();
            assert!(matches!(verdict.outcome, Outcome::Tour { .. }), "{text}");
        }
    }

    #[test]
    fn text_past_the_limit_is_refused() {
        let refusal = check(&"1".repeat(MOST_BYTES + 1), &"king".parse().unwrap(), "", "");
        assert!(matches!(refusal, Err(Error::TooLong { .. })));
    }
}
