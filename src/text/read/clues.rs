//! Numbers the marked ends of a board or, for a Zip, turns its numbers into waypoints.

use super::body::Body;
use super::cells;
use super::shape::Shape;
use crate::board::{DynBoard, Rows};
use crate::memory::{self, TryPush};
use crate::square::Cell;
use crate::text::error::{Cause, Fault};
use crate::text::marks::{Meaning, unquoted};
use alloc::vec::Vec;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Clue {
    Start,
    Waypoint(i32),
    End,
}

pub(super) fn apply<'a>(
    board: &mut DynBoard,
    body: &Body<'a, '_>,
    shape: &Shape,
) -> Result<(), Fault<'a>> {
    let marks = body.marks;
    let mut clues = Vec::new();
    let mut stored = Ok(());
    cells::each_field(body, shape, &mut |square, field| {
        let clue = match (marks.meaning(unquoted(field)), board.get(square)) {
            // A tall square has an empty field as well as its entry.
            _ if field.is_empty() => return,
            (Some(Meaning::Start), _) => Clue::Start,
            (Some(Meaning::End), _) => Clue::End,
            (_, Some(Cell::Number(number))) if marks.has_waypoints => Clue::Waypoint(number),
            _ => return,
        };
        stored = stored.and(clues.try_push((clue, square, field)));
    });
    stored?;
    memory::sort_by_key(&mut clues, |&(clue, ..)| match clue {
        Clue::Start => (0, 0),
        Clue::Waypoint(number) => (1, number.abs_diff(i32::MIN)),
        Clue::End => (2, 0),
    })?;
    let (size, mut previous) = (board.size(), None);
    let last = (size.area() - Rows::tally(board).holes) as i32;
    for &(clue, square, field) in &clues {
        let is_next = match (previous.replace(clue), clue) {
            (Some(Clue::Waypoint(before)), Clue::Waypoint(number)) => number.abs_diff(before) == 1,
            (Some(Clue::Start), Clue::Waypoint(number)) => (0..=2).contains(&number),
            (None, Clue::Waypoint(number)) => (0..=1).contains(&number),
            (before, _) if before == Some(clue) => return Err(Cause::SecondEnd.at(field)),
            _ => true,
        };
        if !is_next {
            return Err(Cause::WaypointOutOfOrder.at(field));
        }
        let number = Cell::Number(if clue == Clue::Start { 1 } else { last });
        board.set_at(size.index(square), if marks.has_waypoints { Cell::Blank } else { number });
    }
    match clues.last().filter(|_| marks.has_waypoints) {
        Some(&(_, _, field)) => {
            let set = board.set_waypoints(clues.iter().map(|&(_, square, _)| square));
            set.map_err(|error| Cause::Rule(error).at(field))
        }
        None => Ok(()),
    }
}
