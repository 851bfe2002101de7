//! Validates a board that a visitor has pasted.

use crate::error::{Error, limit_text};
use crate::finding::Finding;
use crate::piece::NamedPiece;
use crate::scene::{numbers, squares};
use crate::shape::Shape;
use crate::verdict::{Outcome, Verdict};
use gridtour::{Marks, Topology, validate_path};

/// Room for a tour of 1000x1000.
const MOST_BYTES: usize = 8 << 20;

/// `blanks` and `holes` are further marks for each, such as `0` or `x`, with spaces between them.
/// `""` is the empty field.
pub fn check(
    text: &str,
    piece: &NamedPiece,
    shape: Shape,
    blanks: &str,
    holes: &str,
) -> Result<Verdict, Error> {
    limit_text(text, MOST_BYTES)?;
    let marks = if piece.is_hex { Marks::new().hex() } else { Marks::new() };
    let marks = blanks.split_whitespace().fold(marks, Marks::blank);
    let holes = holes.split_whitespace().map(|mark| mark.trim_matches('"'));
    let mut board = holes.fold(marks, Marks::hole).parse(text).map_err(Error::Pasted)?;
    match (shape, board.topology()) {
        (Shape::Rectangle(chosen), Topology::Flat) => board.set_topology(chosen),
        (Shape::Rectangle(Topology::Flat), _) | (Shape::Hexagon, Topology::Flat) => {}
        (Shape::Rectangle(chosen), written) if chosen == written => {}
        _ => return Err(Error::TwoShapes),
    }

    let lowest = numbers(&board).min().map(|(_, square)| square);
    let start = lowest.or_else(|| squares(&board).next()).unwrap_or_default();
    let outcome = match validate_path(&board, start, &piece.moves) {
        Ok(path) => Outcome::Tour {
            squares: path.square_count(),
            ends: (start, path.end()),
            closed: path.is_closed(),
            only: false,
        },
        Err(fault) => Outcome::Refuted { why: Finding::of_fault(&fault, &board) },
    };
    piece.drop_idle_walls(&mut board)?;
    Ok(Verdict::new(&board, outcome))
}

#[cfg(test)]
mod tests {
    use super::MOST_BYTES;
    use crate::error::Error;
    use crate::verdict::{Outcome, Verdict};

    fn check(text: &str, piece: &str, shape: &str, holes: &str) -> Result<Verdict, Error> {
        super::check(text, &piece.parse()?, shape.parse()?, "", holes)
    }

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
            match check(text, "wazir", "rectangle", "").unwrap().outcome {
                Outcome::Refuted { why } => assert_eq!(why.squares, squares, "{text}"),
                tour => panic!("{text}: {tour:?}"),
            }
        }
    }

    #[test]
    fn staggered_hexagons_and_empty_holes_are_read() {
        for (text, piece, holes) in
            [(" 1 2\n6 7 3\n 5 4", "hex", ""), ("1,2,\n,3,4", "wazir", "\"\"")]
        {
            let verdict = check(text, piece, "rectangle", holes).unwrap();
            assert!(matches!(verdict.outcome, Outcome::Tour { .. }), "{text}");
        }
    }

    #[test]
    fn a_shape_is_chosen_or_written_but_not_both_ways() {
        let is_a_tour = |rule: &str, shape| {
            let verdict = check(&format!("1 3 2\n{rule}"), "wazir", shape, "")?;
            Ok(matches!(verdict.outcome, Outcome::Tour { .. }))
        };
        assert_eq!([is_a_tour("", "rectangle"), is_a_tour("", "cylinder")], [Ok(false), Ok(true)]);
        assert_eq!(is_a_tour("topology: torus", "rectangle"), Ok(true));
        assert_eq!(is_a_tour("topology: torus", "cylinder"), Err(Error::TwoShapes));
    }

    #[test]
    fn no_message_names_what_a_visitor_cannot_see() {
        let texts = [
            "1 S",
            "1 x",
            "1 .\n_ 2",
            "a q\n1 2\n3 4",
            "1 3000000000",
            "1 2\n3",
            "3x3\n1 2\n3 4",
            " 1 2\n6 7 3\n 5 4",
            "1 2\n 3 4\n5 6",
            "0 0\n1 2",
            "1 2\nwals: 0,0-0,1",
            "+---+---+\n| 1 | 2 |\n+---+===+\n| 4 | 3 |\n+---+---+",
            "1,,2\n5,4,3",
            "1 2\n4 3\nlinks: 0,0-1,1",
        ];
        for text in texts {
            let messages = match check(text, "wazir", "rectangle", "") {
                Ok(Verdict { outcome: Outcome::Refuted { why }, .. }) => vec![why.message],
                Err(Error::Pasted(error)) => {
                    vec![Error::Parse(error.clone()).to_string(), Error::Pasted(error).to_string()]
                }
                _ => panic!("{text}"),
            };
            let is_code = |message: &String| {
                ["`", "Marks", "i32", "()"].iter().any(|code| message.contains(code))
            };
            assert!(!messages.iter().any(is_code), "{messages:?}");
        }
    }

    #[test]
    fn text_past_the_limit_is_refused() {
        let refusal = check(&"1".repeat(MOST_BYTES + 1), "king", "rectangle", "");
        assert!(matches!(refusal, Err(Error::TooLong { .. })));
    }
}
