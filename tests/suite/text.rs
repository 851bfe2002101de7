//! Boards as people write them.

use crate::common::{board, config, validate};
use gridtour::Cell::{Blank, Hole, Number};
use gridtour::{Board, DynBoard, Knight, Marks, parse_moves};
use proptest::prelude::*;

fn sample() -> DynBoard {
    DynBoard::from_grid(&[[Number(1), Number(2), Blank], [Hole, Blank, Number(5)]]).unwrap()
}

const FORMS: [&str; 22] = [
    "1 2 .\n# . 5",
    "  1   2 .  \n\t# .\t5",
    "\t1 2 .\n\t# . 5",
    "1,2,\n#,,5",
    "1, 2, .\n#, ., 5",
    "1;2;\n#;;5",
    "1\t2\t\n#\t\t5",
    "\"1\",\"2\",\"\"\n\"#\",\"\",\"5\"",
    "1 | 2 | .\n---- ---- ----\n# | . | 5",
    "1 | 2 |\n# |   | 5",
    "+---+---+---+\n| 1 | 2 |   |\n+---+---+---+\n| # |   | 5 |\n+---+---+---+",
    "| 1 | 2 | . |\n|---|:---:|---:|\n| # | . | 5 |",
    "1 2 _\n* ? 5",
    "01 02 __\n # __ 05",
    "01 02 .\n# . 05",
    "[[1, 2, .], [#, ., 5]]",
    "[[1,2,.],[#,.,5]]",
    "[\n    [\n        1,\n        2,\n        \".\",\n    ],\n    ['#', '.', 5],\n]",
    "[[1 2 .]\n [# . 5]]",
    "1.0,2.,\n#,,0.5E+01",
    "```text\n1 2 .\n# . 5\n```",
    "[1, 2, .]\n[#, ., 5]",
];

#[test]
fn every_form_is_the_same_board() {
    for form in FORMS {
        for title in
            ["", "Board (2 x 3):\n", "My first puzzle\n\n", "# Hard puzzle 7\n", "Hidato\n"]
        {
            let text = format!("{title}{form}");
            let saved = [
                text.clone(),
                format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")),
                format!("\n\n{}\n\n", text.replace('\n', "\n\n")),
                text.replace(' ', "\u{a0}"),
                text.replace('\n', "\r"),
            ];
            for text in saved {
                assert_eq!(text.parse(), Ok(sample()), "{text:?}");
            }
        }
    }
}

/// Users store this text, so these cases stay as they are in every release.
#[test]
fn stored_text_opens() {
    assert_eq!(sample().to_string(), "1 2 .\n# . 5");
    let stored = "-10   0   #\n  . 100   7";
    let cells = [[Number(-10), Number(0), Hole], [Blank, Number(100), Number(7)]];
    assert_eq!(stored.parse(), Ok(Board::<3, 2>::from_grid(&cells).unwrap()));
    assert_eq!(DynBoard::from_grid(&cells).unwrap().to_string(), stored);
}

#[test]
fn a_whole_number_may_have_a_point_or_an_exponent() {
    let board: DynBoard =
        "16. -3.0 +0.16E+02 1.0e1 70e-1 5.000000000000000000e+00".parse().unwrap();
    assert_eq!(board, DynBoard::from_grid(&[[16, -3, 16, 10, 7, 5]]).unwrap());
}

#[test]
fn what_is_ambiguous_or_wrong_is_refused_with_its_place() {
    let cases = [
        ("1 2 -\n# . 5", 1, 5, "Marks::blank"),
        ("1 2 .\n-- . 5", 2, 1, "Marks::blank"),
        ("- - -\n1 2 3", 1, 1, "Marks::blank"),
        ("x x x\n1 2 3", 1, 1, "Marks::hole"),
        ("1,2,3\r\n4,x,6", 2, 3, "Marks::hole"),
        ("Hidato\n3 3\n1,2,3\n4,5,6", 2, 1, "size line"),
        ("7 7\n[[1, 2], [3, 4]]", 1, 1, "size line"),
        ("1 2 3\n4 5", 2, 1, "2 cells, but the first has 3"),
        ("1 2 three\n4 5 6", 1, 5, "\"three\" is not a number"),
        ("one 2 3\n4 5 6", 1, 1, "\"one\" is not a number"),
        ("l 2 3\n4 5 6", 1, 1, "\"l\" is not a number"),
        ("1 2 3 oops\n4 5 6", 1, 7, "\"oops\" is not a number"),
        ("1 2.5\n3 4", 1, 3, "not a number"),
        ("1\u{a0}2147483648", 1, 3, "does not fit"),
        ("| 1 | 2\n| 3 | 4", 1, 1, "frame"),
        ("1 1.000", 1, 3, "not a number"),
        ("1 1.2E+05", 1, 3, "not a number"),
        ("1 1e-400", 1, 3, "not a number"),
        ("1 2.00000000000000000001", 1, 3, "not a number"),
        ("1 inf", 1, 3, "not a number"),
        ("1 99999999999999999999999", 1, 3, "does not fit"),
        ("My board,,\n,,\n1,2,3", 2, 1, "under a title"),
        ("[[[1]]]", 1, 3, "nested deeper"),
        ("[[1, 2], [3, 4]", 1, 1, "never closed"),
        ("[[1,, 2]]", 1, 5, "out of place"),
        ("[[1]] [[2]]", 1, 7, "out of place"),
        (" \n", 1, 1, "no squares"),
    ];
    for (text, line, column, cause) in cases {
        let error = text.parse::<DynBoard>().unwrap_err();
        assert_eq!((error.line(), error.column()), (line, column), "{text:?}: {error}");
        assert!(error.to_string().contains(cause), "{text:?}: {error}");
    }
    assert!("1 2 3".parse::<Board<1, 3>>().unwrap_err().to_string().contains("3 wide and 1 high"));
}

#[test]
fn an_error_has_a_kind() {
    use gridtour::ParseErrorKind as Kind;
    let cases = [
        (" ", Kind::Empty),
        ("1 2 3", Kind::Size),
        ("1 a\n3 4", Kind::UnknownMark),
        ("1 x\n3 4", Kind::AmbiguousMark),
        ("1 2\n3 4000000000", Kind::NumberTooLarge),
        ("1 2 3\n4", Kind::Ragged),
        ("| 1 | 2\n| 3 | 4", Kind::AmbiguousLayout),
        ("[[1, 2], [3, 4]", Kind::Brackets),
    ];
    for (text, kind) in cases {
        assert_eq!(text.parse::<Board<2, 2>>().unwrap_err().kind(), kind, "{text:?}");
    }
    let kinds = ["1a", "z9"].map(|text| parse_moves(text, 8, 8).unwrap_err().kind());
    assert_eq!(kinds, [Kind::NotASquare, Kind::OffBoard]);
}

#[test]
fn declared_marks_are_read_exactly() {
    let read = |marks: Marks, text| marks.parse(text).unwrap();
    assert_eq!(read(Marks::new().blank("0").hole("."), "1 2 0.0\n. 00 5"), sample());
    assert_eq!(read(Marks::new().blank("-").hole("x"), "1 2 -\nx - 5"), sample());
    assert_eq!(read(Marks::new().blank("0").hole("-1"), "[[1,2,0],[-1,0,5]]"), sample());
    assert_eq!(read(Marks::new().hole("---"), "--- ---\n1 2"), board("# # / 1 2"));
    assert_eq!(read(Marks::new().hole("wall"), "wall wall\n1 2"), board("# # / 1 2"));
    let fault = validate(&board("1 0 / 0 2"), (0, 0), Knight).unwrap_err();
    assert!(fault.to_string().contains("may be a mark"));
}

#[test]
fn a_bad_token_is_shortened_and_escaped() {
    let text = format!("1 2\n3 \u{1b}[2J{}", "z".repeat(100_000));
    let message = text.parse::<DynBoard>().unwrap_err().to_string();
    assert!(message.len() < 200 && message.contains(r"\u{1b}") && !message.contains('\u{1b}'));
    assert!("[".repeat(1 << 20).parse::<DynBoard>().unwrap_err().to_string().contains("nested"));
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn printing_then_parsing_gives_the_same_board(
        cells in (1..5usize).prop_flat_map(|width| {
            let cell = prop_oneof![Just(Blank), Just(Hole), (-2..9).prop_map(Number), any::<i32>().prop_map(Number)];
            prop::collection::vec(prop::collection::vec(cell, width), 1..5)
        }),
    ) {
        let board = DynBoard::from_grid(&cells).unwrap();
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }

    #[test]
    fn any_text_gives_a_board_or_a_place_within_it(
        text in prop_oneof![".{0,30}", "([0-9.#,;|\\[\\]\"'+ \t\n\r\u{a0}\u{feff}é-]|---|ab){0,24}"],
    ) {
        let errors = [text.parse::<DynBoard>().err(), parse_moves(&text, 8, 8).err()];
        for error in errors.into_iter().flatten() {
            let lines = text.replace("\r\n", "\n");
            let breaks = ['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
            let line = lines.split(breaks).nth(error.line() - 1).unwrap();
            prop_assert!(error.column() <= line.chars().count() + 1);
        }
    }
}
