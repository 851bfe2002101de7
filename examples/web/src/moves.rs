//! A player's move, and its line of text.

use crate::error::Error;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;
use gridtour::Square;

/// Saved games hold these as text, so a variant may be added but never changed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Place(Square, i32),
    Erase(Square),
    Link(Square, Square),
    Unlink(Square, Square),
    Restart,
}

impl Move {
    pub fn squares(self) -> Vec<Square> {
        match self {
            Self::Place(square, _) | Self::Erase(square) => [square].into(),
            Self::Link(from, to) | Self::Unlink(from, to) => [from, to].into(),
            Self::Restart => Vec::new(),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place((row, col), number) => write!(f, "place {row} {col} {number}"),
            Self::Erase((row, col)) => write!(f, "erase {row} {col}"),
            Self::Link((row, col), to) => write!(f, "link {row} {col} {} {}", to.0, to.1),
            Self::Unlink((row, col), to) => write!(f, "unlink {row} {col} {} {}", to.0, to.1),
            Self::Restart => f.write_str("restart"),
        }
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let unknown = || Error::unknown("a move", text);
        let mut words = text.split(' ');
        let verb = words.next().unwrap_or_default();
        let numbers: Result<Vec<usize>, _> = words.map(str::parse).collect();
        Ok(match (verb, &numbers.map_err(|_| unknown())?[..]) {
            ("place", &[row, col, number]) => {
                Self::Place((row, col), number.try_into().map_err(|_| unknown())?)
            }
            ("erase", &[row, col]) => Self::Erase((row, col)),
            ("link", &[row, col, to_row, to_col]) => Self::Link((row, col), (to_row, to_col)),
            ("unlink", &[row, col, to_row, to_col]) => Self::Unlink((row, col), (to_row, to_col)),
            ("restart", []) => Self::Restart,
            _ => return Err(unknown()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Move;

    #[test]
    fn each_move_keeps_its_text() {
        let moves = [
            ("place 1 2 30", Move::Place((1, 2), 30)),
            ("erase 1 2", Move::Erase((1, 2))),
            ("link 1 2 3 4", Move::Link((1, 2), (3, 4))),
            ("unlink 1 2 3 4", Move::Unlink((1, 2), (3, 4))),
            ("restart", Move::Restart),
        ];
        for (text, played) in moves {
            assert_eq!((text.parse(), played.to_string()), (Ok(played), text.into()));
        }
    }

    #[test]
    fn other_text_is_no_move() {
        for text in ["", "place 1 2", "erase 1 2 3", "erase -1 2", "place 1 2 4000000000", "undo"] {
            assert!(text.parse::<Move>().is_err(), "{text}");
        }
    }
}
