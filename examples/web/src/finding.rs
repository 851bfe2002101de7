//! A sentence from gridtour, with the squares that it speaks of.

use crate::scene::{numbers, squares};
use crate::wording::beside_controls;
use alloc::string::{String, ToString};
use alloc::{vec, vec::Vec};
use gridtour::{Conflict, DynBoard, PathError, Reason, Square};
use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct Finding {
    pub message: String,
    pub squares: Vec<Square>,
    /// The dark squares, if it counts colours.
    pub dark: Option<Vec<Square>>,
}

impl Finding {
    /// Why `board` has no tour.
    pub fn of_reason(reason: &Reason, board: &DynBoard) -> Self {
        if let Reason::AfterOpening { reason: inner, .. } = reason {
            return Self { message: beside_controls(reason), ..Self::of_reason(inner, board) };
        }
        let colouring = match *reason {
            Reason::ColourCount { colouring, .. }
            | Reason::WrongColour { colouring, .. }
            | Reason::ShiftColour { colouring, .. } => Some(colouring),
            Reason::TooFewMoves { colouring, .. }
            | Reason::Bottleneck { colouring, .. }
            | Reason::Separated { colouring, .. } => colouring,
            _ => None,
        };
        let dark =
            colouring.map(|by| squares(board).filter(|&square| by.is_dark(square)).collect());
        let squares = match *reason {
            Reason::ColourCount { light, dark, colouring, .. } => {
                let is_commoner = |&square: &Square| colouring.is_dark(square) == (dark > light);
                squares(board).filter(is_commoner).collect()
            }
            Reason::WrongColour { square, clash: Some((other, _)), .. }
            | Reason::WaypointClash { square, clash: (other, _), .. }
            | Reason::CutOff { square, from: other, .. }
            | Reason::EndsNotSwapped { square, image: other, .. }
            | Reason::ShiftColour { square, image: other, .. }
            | Reason::TooFar { from: square, to: other, .. }
            | Reason::LinkedEnds { start: square, end: other, .. }
            | Reason::UnplayableLink { link: (square, other), .. } => vec![square, other],
            Reason::WrongColour { square, .. }
            | Reason::Bottleneck { square, .. }
            | Reason::SameEnds { square, .. }
            | Reason::NoWayBack { square: Some(square), .. }
            | Reason::NoMiddle { fixed: Some(square), .. }
            | Reason::TooManyLinks { square, .. }
            | Reason::WaypointOnHole { square, .. } => vec![square],
            Reason::TooFewMoves { ref squares, .. }
            | Reason::Separated { ref squares, .. }
            | Reason::FixedSquares { ref squares, .. }
            | Reason::LinkedLoop { ref squares, .. } => squares.clone(),
            Reason::Crossing { earlier, later, .. } => vec![earlier.0, earlier.1, later.0, later.1],
            Reason::DeadEnds { ref rooms, .. } => {
                rooms.iter().flat_map(|&(inside, door)| [inside, door]).collect()
            }
            // A complete search blames no square.
            _ => Vec::new(),
        };
        Self { message: beside_controls(reason), squares, dark }
    }

    /// Why a numbered board is not a tour.
    pub fn of_fault(fault: &PathError, board: &DynBoard) -> Self {
        let squares = match *fault {
            PathError::Blank { square, .. }
            | PathError::WrongStart { lowest: square, .. }
            | PathError::MissedWaypoint { square, .. } => vec![square],
            PathError::Duplicate { first: one, second: other, .. }
            | PathError::IllegalMove { from: one, to: other, .. }
            | PathError::Wall { from: one, to: other, .. }
            | PathError::BrokenLink { link: (one, other), .. } => vec![one, other],
            // The number is nowhere, so mark where the path breaks off.
            PathError::Missing { number, .. } => {
                let before = numbers(board).filter(|&(held, _)| i128::from(held) + 1 == number);
                before.map(|(_, square)| square).collect()
            }
            _ => Vec::new(),
        };
        Self { message: beside_controls(fault), squares, dark: None }
    }

    pub fn of_conflict(conflict: &Conflict) -> Self {
        Self { message: conflict.to_string(), squares: conflict.squares().to_vec(), dark: None }
    }
}

#[cfg(test)]
mod tests {
    use super::Finding;
    use gridtour::{DynBoard, Search, Square, TourError, Wazir};

    fn marked(text: &str) -> Vec<Square> {
        let board: DynBoard = text.parse().unwrap();
        match Search::new(&board, Wazir).find() {
            Err(TourError::Impossible(reason)) => Finding::of_reason(&reason, &board).squares,
            found => panic!("{found:?}"),
        }
    }

    #[test]
    fn uneven_colours_mark_the_commoner() {
        assert_eq!(marked("# . #\n. . ."), [(0, 1), (1, 0), (1, 2)]);
        assert_eq!(marked(". . .\n# . #"), [(0, 0), (0, 2), (1, 1)]);
    }

    #[test]
    fn a_board_in_two_parts_has_a_mark_in_each() {
        let sides: Vec<_> = marked(". . # . .\n. . # . .").iter().map(|at| at.1 > 2).collect();
        assert!(sides.contains(&true) && sides.contains(&false));
    }
}
