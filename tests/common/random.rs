//! Random questions.

use super::case::Case;
use gridtour::{Cell, Offset, Square};
use proptest::prelude::*;
use proptest::sample::Index;
use std::collections::BTreeSet;

/// The eight reflections of an offset.
pub fn reflections(a: i32, b: i32, reach: usize) -> Vec<(Offset, usize)> {
    let signed =
        |(down, right): Offset| [(down, right), (-down, right), (down, -right), (-down, -right)];
    [(a, b), (b, a)].into_iter().flat_map(signed).map(|offset| (offset, reach)).collect()
}

/// Leapers, sliders and their compounds; pieces that can only reverse; and one-way pieces.
pub fn rays() -> impl Strategy<Value = Vec<(Offset, usize)>> {
    let reach = || prop_oneof![6 => Just(1), 1 => Just(2), 1 => Just(usize::MAX)];
    let any = move |count| prop::collection::vec(((-2..=2, -2..=2), reach()), count);
    let reversed = |&((down, right), reach): &(Offset, usize)| {
        [((down, right), reach), ((-down, -right), reach)]
    };
    prop_oneof![
        2 => Just(reflections(0, 1, 1)),
        2 => Just(reflections(1, 2, 1)),
        1 => Just([reflections(0, 1, 1), reflections(1, 1, 1)].concat()),
        2 => any(1..3).prop_map(|rays| rays.iter().flat_map(|&((a, b), reach)| reflections(a, b, reach)).collect()),
        4 => any(2..6).prop_map(move |rays| rays.iter().flat_map(reversed).collect()),
        3 => any(3..12),
        1 => any(1..3).prop_map(|rays| [rays, reflections(0, 1, 1)].concat()),
    ]
}

/// A board of up to `area` squares with some holes, a piece, and perhaps ends.
pub fn cases(area: usize) -> impl Strategy<Value = Case> {
    let size = (1..=6usize).prop_flat_map(move |width| (Just(width), 1..=(area / width).min(8)));
    let cells = (size, prop_oneof![Just(0.0), Just(0.1), Just(0.25)]).prop_flat_map(
        |((width, height), holes)| {
            let cell = prop::bool::weighted(holes)
                .prop_map(|hole| if hole { Cell::Hole } else { Cell::Blank });
            prop::collection::vec(prop::collection::vec(cell, width), height)
        },
    );
    let end = || prop::option::weighted(0.35, any::<Index>());
    (cells, rays(), end(), end(), prop::bool::weighted(0.35)).prop_filter_map(
        "all holes",
        |(cells, rays, start, end, closed)| {
            let case = Case { cells, rays, listed: None, start: None, end: None, closed };
            let squares = Some(case.squares()).filter(|squares| !squares.is_empty())?;
            let [start, end] = [start, end].map(|index| index.map(|index| *index.get(&squares)));
            Some(Case { start, end, ..case })
        },
    )
}

/// Questions whose moves no piece has: those of [`cases`], with wrapped edges, walls and a tunnel.
/// Geometry that an engine took from anywhere but the graph would be wrong for them.
pub fn listed_cases(area: usize) -> impl Strategy<Value = Case> {
    let walls = prop::collection::vec(any::<Index>(), 0..4);
    let tunnel = prop::option::weighted(0.3, any::<[Index; 2]>());
    let one_way = prop::bool::weighted(0.2);
    (cases(area), any::<[bool; 2]>(), walls, tunnel, one_way, any::<u64>()).prop_map(
        |(case, wraps, walls, tunnel, one_way, seed)| {
            let squares = case.squares();
            let mut listed = wrapped_moves(&case, wraps);
            if let Some([one, other]) = tunnel.map(|pair| pair.map(|end| *end.get(&squares))) {
                listed.extend([(one, other), (other, one)]);
            }
            listed.retain(|(from, to)| from != to && squares.contains(to));
            let mut listed = Vec::from_iter(listed);
            for nth in walls {
                let Some(&(from, to)) = listed.get(nth.index(listed.len().max(1))) else { break };
                listed.retain(|&other| other != (from, to) && (one_way || other != (to, from)));
            }
            listed.sort_by_key(|&(_, (row, col))| ((8 * row + col + 1) as u64).wrapping_mul(seed));
            Case { listed: Some(listed), ..case }
        },
    )
}

/// The piece's moves, and its leaps across the edges that wrap. Some may land off the board.
fn wrapped_moves(case: &Case, wraps: [bool; 2]) -> BTreeSet<(Square, Square)> {
    let sides = [case.cells.len(), case.cells[0].len()];
    let step = |axis: usize, at: usize, by: i32| {
        let to = at as i32 + by;
        (if wraps[axis] { to.rem_euclid(sides[axis] as i32) } else { to }) as usize
    };
    let mut moves = BTreeSet::new();
    for from in case.squares() {
        let leaps = case.rays.iter().map(|&(by, _)| (step(0, from.0, by.0), step(1, from.1, by.1)));
        moves.extend(leaps.chain(case.moves(from)).map(|to| (from, to)));
    }
    moves
}

/// Writes some numbers of one of the tours on the board, and perhaps misplaces one.
pub fn with_givens(mut case: Case, tour: &[Square], ranks: &[Index], moved: Option<Index>) -> Case {
    let mut tour = tour.to_vec();
    if let Some(moved) = moved {
        let (one, other) = (ranks[0].index(tour.len()), moved.index(tour.len()));
        tour.swap(one, other);
    }
    (case.start, case.end) = (case.start.and(Some(tour[0])), case.end.and(tour.last().copied()));
    for rank in ranks.iter().map(|rank| rank.index(tour.len())) {
        case.cells[tour[rank].0][tour[rank].1] = Cell::Number(rank as i32 + 1);
    }
    case
}
