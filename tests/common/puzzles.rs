//! Random puzzles, many of which have one solution, and what the oracle says of them.

use super::case::Case;
use super::random::{boards, with_givens};
use super::turns::{IDENTITY, turn};
use gridtour::{Cell, DynBoard, Puzzle, Square, Symmetry, Wazir};
use proptest::prelude::*;
use proptest::sample::Index;
use std::collections::BTreeSet;

/// Any question, with some numbers or links of one of its tours, and now and then a slip.
pub fn puzzles(area: usize) -> impl Strategy<Value = Case> {
    let ranks = || prop::collection::vec(any::<Index>(), 1..7);
    let numbers =
        prop::option::weighted(0.55, (ranks(), prop::option::weighted(0.15, any::<Index>())));
    let links = prop::option::weighted(0.3, ranks());
    (boards(area), any::<Index>(), numbers, links).prop_map(|(mut case, pick, numbers, links)| {
        let tours = case.tours(20_000).unwrap_or_default();
        let Some(tour) = tours.get(pick.index(tours.len().max(1))) else { return case };
        for rank in links.iter().flatten().map(|rank| rank.index(tour.len())) {
            case.links.extend(tour.get(rank + 1).map(|&next| (tour[rank], next)));
        }
        match numbers {
            Some((ranks, moved)) => with_givens(case, tour, &ranks, moved),
            None => case,
        }
    })
}

/// The solutions of a puzzle. A loop with no numbers is one, wherever it is entered.
pub fn solutions(case: &Case) -> Option<Vec<Vec<Square>>> {
    if case.closed && case.givens().is_empty() && case.squares().len() > 2 {
        return case.cycles(50_000);
    }
    let mut tours = case.tours(50_000)?;
    if case.closed && case.givens().is_empty() {
        tours.truncate(1);
    }
    Some(tours)
}

/// Whether the one rule of `Easy`, as the manual words it, fills the board.
pub fn is_easy(case: &Case) -> bool {
    let (squares, mut placed) = (case.squares(), case.givens());
    let last = squares.len() as i32;
    loop {
        let at = |number: i32| {
            let number = if case.closed { (number - 1).rem_euclid(last) + 1 } else { number };
            placed.iter().find(|given| given.1 == number).map(|given| given.0)
        };
        let only_square = |number| {
            let mut fitting = squares.iter().filter(|&&square| {
                placed.iter().all(|given| given.0 != square)
                    && at(number - 1).is_none_or(|before| case.moves(before).contains(&square))
                    && at(number + 1).is_none_or(|after| case.moves(square).contains(&after))
            });
            fitting.next().filter(|_| fitting.next().is_none()).map(|&square| (square, number))
        };
        let missing: Vec<_> = (1..=last).filter(|&number| at(number).is_none()).collect();
        match missing.iter().copied().find_map(only_square) {
            Some(next) => placed.push(next),
            None => return missing.is_empty(),
        }
    }
}

pub fn has_numbers(case: &Case) -> bool {
    case.cells.iter().flatten().any(|cell| matches!(cell, Cell::Number(_)))
}

/// Whether at least four in five walls share a corner with another. They lie along cells' sides.
pub fn has_few_lone_walls(board: &DynBoard) -> bool {
    let corners = |(low, high): (Square, Square)| [high, (low.0 + 1, low.1 + 1)];
    let all: Vec<_> = board.walls().flat_map(corners).collect();
    let is_shared = |corner| all.iter().filter(|&&other| other == corner).count() > 1;
    let touching = board.walls().filter(|&wall| corners(wall).into_iter().any(is_shared));
    5 * touching.count() >= 4 * board.walls().len()
}

/// The squares that have a number, in the order of the solution.
pub fn numbered(puzzle: &Puzzle) -> Vec<Square> {
    puzzle.solution().squares().filter(|&at| puzzle.board().get(at) != Some(Cell::Blank)).collect()
}

/// The squares that have a number or a waypoint.
pub fn clues(puzzle: &Puzzle) -> BTreeSet<Square> {
    numbered(puzzle).into_iter().chain(puzzle.board().waypoints().iter().copied()).collect()
}

/// Whether the pattern of the clues, and that of the walls, has a symmetry.
pub fn clues_have(symmetry: Symmetry, puzzle: &Puzzle) -> bool {
    let (case, turn, clues) = (Case::of(puzzle.board(), &Wazir), turn(symmetry), clues(puzzle));
    clues.iter().all(|&square| clues.contains(&case.image(turn, square)))
        && case.images(turn, case.walls.clone()) == case.images(IDENTITY, case.walls.clone())
}
