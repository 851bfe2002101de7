//! What the examples share: their arguments, and reading a file.

#![allow(dead_code, reason = "each example uses a part")]

use gridtour::{
    Bishop, CustomPiece, DynBoard, King, Knight, Marks, PathSummary, Queen, Rook, Square, Wazir,
};
use std::error::Error;
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::ExitCode;

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

pub const PIECE: &str = "knight, king, wazir, rook, bishop, queen, camel, zebra, giraffe, \
                         antelope, or a leaper such as 2,3; join several with +";
pub const SIZE: &str = "WIDTHxHEIGHT, or one number for a square board";
pub const SQUARE: &str = "ROW,COL, counted from 0 at the top left";

pub fn piece(names: &str) -> Result<CustomPiece, String> {
    names.to_lowercase().split('+').try_fold(CustomPiece::default(), |piece, name| {
        Ok(match name {
            "knight" => piece.or(Knight),
            "king" => piece.or(King),
            "wazir" => piece.or(Wazir),
            "rook" => piece.or(Rook),
            "bishop" => piece.or(Bishop),
            "queen" => piece.or(Queen),
            "camel" => piece.or(CustomPiece::leaper(1, 3)),
            "zebra" => piece.or(CustomPiece::leaper(2, 3)),
            "giraffe" => piece.or(CustomPiece::leaper(1, 4)),
            "antelope" => piece.or(CustomPiece::leaper(3, 4)),
            _ => {
                let (a, b) = pair(name, ',').ok_or(format!("expected {PIECE}"))?;
                piece.or(CustomPiece::leaper(a, b))
            }
        })
    })
}

pub fn board(size: &str) -> Result<DynBoard, String> {
    let square = size.parse().ok().map(|side| (side, side));
    let (width, height) =
        square.or(pair(&size.to_lowercase(), 'x')).ok_or(format!("expected {SIZE}"))?;
    DynBoard::new(width, height).map_err(|error| error.to_string())
}

pub fn square(text: &str) -> Result<Square, String> {
    pair(text, ',').ok_or(format!("expected {SQUARE}"))
}

fn pair<T: std::str::FromStr>(text: &str, separator: char) -> Option<(T, T)> {
    let (one, other) = text.split_once(separator)?;
    one.trim().parse().ok().zip(other.trim().parse().ok())
}

/// A file of board text, with the marks that it uses.
#[derive(clap::Args)]
pub struct Source {
    /// The file to read; standard input if there is none
    file: Option<PathBuf>,
    /// A mark that stands for a blank square, such as 0 or -
    #[arg(long, value_name = "MARK", allow_hyphen_values = true)]
    blank: Vec<String>,
    /// A mark that stands for a hole, such as x or -1
    #[arg(long, value_name = "MARK", allow_hyphen_values = true)]
    hole: Vec<String>,
}

impl Source {
    pub fn text(&self) -> Outcome<String> {
        let mut bytes = Vec::new();
        match &self.file {
            Some(file) => {
                bytes =
                    std::fs::read(file).map_err(|error| format!("{}: {error}", file.display()))?;
            }
            None => drop(io::stdin().read_to_end(&mut bytes)?),
        }
        Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
    }

    pub fn board(&self) -> Outcome<DynBoard> {
        let marks = self.blank.iter().fold(Marks::new(), |marks, mark| marks.blank(mark));
        let marks = self.hole.iter().fold(marks, |marks, mark| marks.hole(mark));
        Ok(marks.parse(&self.text()?)?)
    }
}

pub fn describe(start: Square, summary: PathSummary) -> String {
    let kind = if summary.is_closed() { "closed" } else { "open" };
    let (squares, end) = (summary.square_count(), summary.end());
    format!("valid {kind} tour of {squares} squares, from {start:?} to {end:?}")
}

/// Reports a failure in words, where returning it from `main` would print its `Debug` form.
pub fn exit(outcome: Outcome) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if error
        .downcast_ref()
        .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    // The library's way to declare a mark is a pair of options here.
    let message = error.to_string();
    let hint = if message.contains("`Marks") { " (here: --blank MARK or --hole MARK)" } else { "" };
    eprintln!("error: {message}{hint}");
    ExitCode::FAILURE
}
