//! What people put round a board and between its squares. In each text, `/` ends a line.

mod brackets;
mod empties;
mod frames;
mod hexagons;
mod labels;
mod maps;
mod margins;
mod marks;
mod mixes;
mod several;
mod sizes;
mod writer;

use crate::common::board;
use gridtour::{DynBoard, Marks, ParseError};

/// Reads a text as it is typed, and checks that other ways of saving it change nothing.
#[track_caller]
fn read(marks: &Marks, text: &str) -> Result<DynBoard, ParseError> {
    let result = marks.parse(&text.replace('/', "\n"));
    for (head, end) in [("", "\r"), ("", "\u{b}"), ("", "\u{2028}"), ("\u{feff}", "\r\n")] {
        let saved = format!("{head}{}{end}", text.replace('/', end));
        assert_eq!(marks.parse(&saved), result, "{saved:?}");
    }
    result
}

#[track_caller]
fn all_read_as(expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(read(&Marks::new(), text), Ok(board(expected)), "{text:?}");
    }
}

/// Each case is a text, and the line and the column of its fault.
#[track_caller]
fn all_refused(cause: &str, cases: &[(&str, usize, usize)]) {
    for &(text, line, column) in cases {
        let error = read(&Marks::new(), text).expect_err(text);
        assert!(error.to_string().contains(cause), "{text:?}: {error}");
        assert_eq!((error.line(), error.column()), (line, column), "{text:?}: {error}");
    }
}
