//! Lists of moves as people write them.

use crate::common::{board, config};
use gridtour::{DynBoard, InputError, format_moves, parse_moves};
use proptest::prelude::*;

#[test]
fn move_lists_are_read_in_every_form() {
    let squares = vec![(2, 0), (0, 1), (2, 2)];
    for text in ["a1 b3 c1", "A1, B3, C1", "a1-b3-c1", "a1 -> b3->c1\r\n", "\u{feff}a1\nb3\tc1"] {
        assert_eq!(parse_moves(text, 4, 3), Ok(squares.clone()));
    }
    for (text, column) in [
        ("a1 e1", 4),
        ("a1 a4", 4),
        ("a0", 1),
        ("a1 1a", 4),
        ("a1b", 1),
        ("a1b4", 3),
        ("a1 knight", 4),
    ] {
        assert_eq!(parse_moves(text, 4, 3).unwrap_err().column(), column, "{text}");
    }
    assert_eq!(parse_moves("z1 aa1 ba1", 60, 1), Ok(vec![(0, 25), (0, 26), (0, 52)]));
    assert!(matches!(format_moves([(3, 0)], 4, 3), Err(InputError::OffBoard { .. })));
}

#[test]
fn a_list_of_squares_makes_a_board() {
    let made = |text| DynBoard::from_squares(2, 2, parse_moves(text, 2, 2).unwrap());
    assert_eq!(made("a1 b1 b2 a2"), Ok(board("4 3 / 1 2")));
    assert_eq!(made("a1 b1 b2 a2 a1"), Ok(board("4 3 / 1 2")));
    for text in ["a1 b1 a1 b2", "a1 b1 b2 b1", "a1 a1"] {
        assert!(matches!(made(text), Err(InputError::ConflictingNumbers { .. })), "{text}");
    }
}

#[test]
fn quotes_numbers_pieces_and_arrows_are_passed_over() {
    for text in [
        "{\"a1\", \"b3\", \\\n\"c1\"}",
        "['a1', 'b3', 'c1']",
        "(a1; b3; c1).",
        "1. a1 2. b3 3. c1",
        "1.Na1 Nb3 2.Nc1",
        "0) a1\n1) b3\n2) c1",
        "Move 1: a1\r\nMove 2: b3\r\nMove 3: c1\r\n",
        "1,A1\n2,B3\n3,C1",
        "a1 1. ♘b3 2. Sc1",
        "a1 – b3 — c1",
        "a1 → b3 => c1",
        "1. Na1-b3 2. Nb3-c1",
        "a1 --> b3, b3 --> c1",
        "1. Knight a1 2. Knight b3 3. knight to c1",
        "♞ a1 to b3, ♞ from b3 to c1",
        "Na1 Nxb3+ ♘xc1#",
        "a1b3 b3c1",
        "1. Na1xb3! 2. B3C1",
    ] {
        for width in [3, 400] {
            assert_eq!(parse_moves(text, width, 3), Ok(vec![(2, 0), (0, 1), (2, 2)]), "{text}");
        }
    }
    assert_eq!(parse_moves("nb1 NB1 Aa1", 400, 1), Ok(vec![(0, 365), (0, 365), (0, 26)]));
    assert_eq!(parse_moves("Nx1 xb1 a1x1", 700, 1), Ok(vec![(0, 23), (0, 625), (0, 0), (0, 23)]));
    assert_eq!(parse_moves("a1-a1-b1", 2, 1), Ok(vec![(0, 0), (0, 0), (0, 1)]));
}

#[test]
fn a_list_that_could_mean_other_squares_is_refused() {
    for (text, column, cause) in [
        ("(0,0) (1,2)", 2, "from_squares"),
        ("[[0, 0], [1, 2]]", 3, "from_squares"),
        ("Move 1: (0, 0) -> (1, 2)", 6, "from_squares"),
        ("1. a1 3. c1 2. b3", 7, "in order"),
        ("1. a1 2. b3 1. c1", 13, "in order"),
        ("a1 3 c1", 4, "not a square"),
        ("1. a1 2.", 7, "not a square"),
        ("c1 <- b3", 4, "not a square"),
    ] {
        let error = parse_moves(text, 8, 8).unwrap_err();
        assert!(error.column() == column && error.to_string().contains(cause), "{text}: {error}");
    }
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn move_lists_survive_a_round_trip(squares in prop::collection::vec((0..12usize, 0..800usize), 0..9)) {
        let text = format_moves(squares.iter().copied(), 800, 12).unwrap();
        prop_assert_eq!(parse_moves(&text, 800, 12), Ok(squares));
    }
}
