//! Random questions.

use super::case::Case;
use gridtour::{Cell, Offset, Square, Topology};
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
            let case = Case { cells, rays, closed, ..Case::default() };
            let squares = Some(case.squares()).filter(|squares| !squares.is_empty())?;
            let [start, end] = [start, end].map(|index| index.map(|index| *index.get(&squares)));
            Some(Case { start, end, ..case })
        },
    )
}

pub fn topologies() -> impl Strategy<Value = Topology> {
    prop::sample::select(&[Topology::Flat, Topology::Cylinder, Topology::Torus][..])
}

/// Up to `most` pairs of squares, as [`pair`] reads them.
fn pairs(most: usize) -> impl Strategy<Value = Vec<([Index; 2], bool)>> {
    prop::collection::vec((any::<[Index; 2]>(), prop::bool::weighted(0.85)), 0..=most)
}

/// Any square, holes included.
fn anywhere(case: &Case, index: Index) -> Square {
    let width = case.cells[0].len();
    let index = index.index(width * case.cells.len());
    (index / width, index % width)
}

/// Two different squares: the ends of a move if one is wanted, and else any.
fn pair(case: &Case, ([one, other], is_a_move): ([Index; 2], bool)) -> Option<(Square, Square)> {
    if !is_a_move {
        return Some((anywhere(case, one), anywhere(case, other)))
            .filter(|(one, other)| one != other);
    }
    let from = *one.get(&case.squares());
    let moves = Some(case.moves(from)).filter(|moves| !moves.is_empty())?;
    Some((from, *other.get(&moves)))
}

/// The questions of [`cases`], with joined edges and walls.
pub fn walled_cases(area: usize) -> impl Strategy<Value = Case> {
    (cases(area), topologies(), pairs(4)).prop_map(|(case, topology, walls)| {
        let case = Case { topology, ..case };
        Case { walls: walls.into_iter().filter_map(|wall| pair(&case, wall)).collect(), ..case }
    })
}

/// Any mix of rules. The links and the waypoints are mostly taken from a tour, so that many of the
/// questions have one.
pub fn ruled_cases(area: usize) -> impl Strategy<Value = Case> {
    let ranks = |most| prop::collection::vec(any::<Index>(), 0..most);
    let links = prop::option::weighted(0.6, (ranks(6), prop_oneof![4 => pairs(0), 1 => pairs(6)]));
    let waypoints =
        prop::option::weighted(0.4, (ranks(5), prop::option::weighted(0.3, any::<[Index; 2]>())));
    (walled_cases(area), any::<Index>(), links, waypoints).prop_map(
        |(case, pick, links, waypoints)| {
            let tours = case.tours(2000).unwrap_or_default();
            let tour = if tours.is_empty() { case.squares() } else { pick.get(&tours).clone() };
            let (ranks, strays) = links.unwrap_or_default();
            let kept = ranks.iter().map(|rank| rank.index(tour.len()));
            let kept = kept.map(|rank| (tour[rank], tour[(rank + 1) % tour.len()]));
            let links = kept.chain(strays.into_iter().filter_map(|stray| pair(&case, stray)));
            let links = links.filter(|(one, other)| one != other).collect();
            let waypoints = waypoints.map(|(ranks, moved)| along(&case, &tour, &ranks, moved));
            Case { links, waypoints: waypoints.unwrap_or_default(), ..case }
        },
    )
}

/// Boards with rules and without.
pub fn boards(area: usize) -> impl Strategy<Value = Case> {
    prop_oneof![1 => cases(area), 2 => ruled_cases(area)]
}

/// Waypoints along a tour, one of which may then be moved to any square.
fn along(case: &Case, tour: &[Square], ranks: &[Index], moved: Option<[Index; 2]>) -> Vec<Square> {
    let ranks = ranks.iter().map(|rank| rank.index(tour.len())).chain([0, tour.len() - 1]);
    let mut waypoints: Vec<_> = ranks.collect::<BTreeSet<_>>().iter().map(|&at| tour[at]).collect();
    if let Some([which, to]) = moved {
        let (which, to) = (which.index(waypoints.len()), anywhere(case, to));
        match waypoints.iter().position(|&at| at == to) {
            Some(other) => waypoints.swap(which, other),
            None => waypoints[which] = to,
        }
    }
    if waypoints.len() > 1 { waypoints } else { Vec::new() }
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
