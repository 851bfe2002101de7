//! Checks a path, whose moves are all legal, against the links and the waypoints of its board.

use super::summary::PathSummary;
use crate::board::Rules;
use crate::error::PathError;
use crate::square::Square;

/// `rank` says how many squares come before one, and gives `None` for a hole.
pub(super) fn check(
    rules: &Rules,
    rank: impl Fn(Square) -> Option<usize>,
    path: PathSummary,
) -> Result<(), PathError> {
    // The lattice has seen to the edges and the walls.
    let Rules { topology: _, walls: _, links, waypoints } = rules;
    let last = path.square_count - 1;
    for link in links.iter() {
        let apart = rank(link.0).zip(rank(link.1)).map(|(one, other)| one.abs_diff(other));
        let is_the_closing_move = path.closed && apart == Some(last);
        if apart != Some(1) && !is_the_closing_move {
            return Err(PathError::BrokenLink { link });
        }
    }
    let (of, mut before) = (waypoints.len(), None);
    for (&square, nth) in waypoints.iter().zip(1..) {
        let here = rank(square);
        let is_in_turn = match nth {
            1 => here == Some(0),
            _ if nth == of => here == Some(last),
            _ => here > before,
        };
        if !is_in_turn {
            return Err(PathError::MissedWaypoint { square, nth, of });
        }
        before = here;
    }
    Ok(())
}
