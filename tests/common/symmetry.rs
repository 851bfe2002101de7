//! Random questions that have a symmetry.

use super::case::Case;
use super::random::{rays, topologies, with_givens};
use super::turns::{IDENTITY, SYMMETRIES, group, turn, turned};
use gridtour::{Cell, Square, Symmetry, Topology};
use proptest::prelude::*;
use proptest::sample::Index;
use std::collections::BTreeSet;

impl Case {
    /// With the images of its holes, walls, links and moves under some symmetries. Each of those
    /// either keeps the piece's moves, or `reverses` them.
    fn with_images(mut self, symmetries: &[Symmetry], reverses: bool) -> Self {
        for turn in symmetries.iter().copied().map(turn).cycle().take(4 * symmetries.len()) {
            for row in 0..self.cells.len() {
                for col in 0..self.cells[0].len() {
                    let image = self.image(turn, (row, col));
                    if self.cells[row][col] == Cell::Hole {
                        self.cells[image.0][image.1] = Cell::Hole;
                    }
                }
            }
            let both = |pairs: &[_]| {
                &self.images(turn, pairs.to_vec()) | &self.images(IDENTITY, pairs.to_vec())
            };
            (self.walls, self.links) =
                (Vec::from_iter(both(&self.walls)), Vec::from_iter(both(&self.links)));
            let sign = if reverses { -1 } else { 1 };
            let images = self
                .rays
                .iter()
                .map(|&((down, right), reach)| (turned(turn, (sign * down, sign * right)), reach));
            self.rays =
                images.chain(self.rays.clone()).collect::<BTreeSet<_>>().into_iter().collect();
        }
        self
    }
}

/// A board of up to `side` by `side` squares, with rules and a piece that have some symmetries. The
/// question asks for as many of them as it `asks`.
fn bare_cases(side: usize, asks: usize) -> impl Strategy<Value = (Case, Vec<Symmetry>)> {
    let symmetries = prop::collection::vec(prop::sample::select(&SYMMETRIES[..]), 1..=2);
    let squares = |most| prop::collection::vec((0..side, 0..side), 0..=most);
    let topology = prop_oneof![2 => Just(Topology::Flat), 1 => topologies()];
    let board = (1..=side, 2..=side, squares(3), squares(1), topology);
    (symmetries, board, rays(), any::<(bool, bool)>()).prop_filter_map(
        "all holes",
        move |(symmetries, (width, height, holes, walls, topology), rays, (reverses, closed))| {
            let transposes = symmetries.iter().any(|&symmetry| turn(symmetry)[0].1 != 0);
            let width = if transposes { height } else { width };
            let topology = if transposes && topology == Topology::Cylinder {
                Topology::Flat
            } else {
                topology
            };
            let mut cells = vec![vec![Cell::Blank; width]; height];
            for (row, col) in holes.into_iter().filter(|&(row, col)| row < height && col < width) {
                cells[row][col] = Cell::Hole;
            }
            let walls = walls.into_iter().filter(|&(row, col)| row + 1 < height && col < width);
            let walls = walls.map(|(row, col)| ((row, col), (row + 1, col))).collect();
            let asked = symmetries.iter().copied().take(asks).collect();
            let case =
                Case { cells, rays, topology, walls, closed, symmetries: asked, ..Case::default() };
            let case = case.with_images(&symmetries, reverses);
            (!case.squares().is_empty()).then_some((case, symmetries))
        },
    )
}

/// The same with perhaps some ends, links, numbers or waypoints, which are mostly from a tour.
pub fn symmetric_cases(side: usize, asks: usize) -> impl Strategy<Value = Case> {
    let ranks = |most| prop::option::weighted(0.2, prop::collection::vec(any::<Index>(), 1..=most));
    let end = || prop::option::weighted(0.2, prop::option::weighted(0.2, any::<Index>()));
    let clues = (
        ranks(2),
        ranks(3),
        prop::option::weighted(0.1, 2..5usize),
        prop::option::weighted(0.1, any::<Index>()),
    );
    (bare_cases(side, asks), any::<Index>(), end(), end(), clues).prop_map(
        |((mut case, symmetries), pick, start, end, (links, numbers, opening, waypoint))| {
            let tours = case.tours(10_000).unwrap_or_default();
            let tour = if tours.is_empty() { case.squares() } else { pick.get(&tours).clone() };
            let end_at = |rank| {
                let tour = &tour;
                move |moved: Option<Index>| moved.map_or(tour[rank], |at| *at.get(tour))
            };
            (case.start, case.end) = (start.map(end_at(0)), end.map(end_at(tour.len() - 1)));
            if let Some(ranks) = links.filter(|_| tour.len() > 1) {
                let ranks = ranks.iter().map(|rank| rank.index(tour.len() - 1));
                let links = Case {
                    links: ranks.map(|rank| (tour[rank], tour[rank + 1])).collect(),
                    ..case.clone()
                };
                case.links = links.with_images(&symmetries, false).links;
            }
            if let Some(ranks) = numbers {
                return with_givens(case, &tour, &ranks, None);
            } else if let Some(len) = opening {
                (case.start, case.end) = (None, None);
                for (&(row, col), number) in tour.iter().take(len).zip(1..) {
                    case.cells[row][col] = Cell::Number(number);
                }
            } else if let Some(inner) = waypoint.filter(|_| tour.len() > 1) {
                let chosen = [tour[0], *inner.get(&tour), tour[tour.len() - 1]];
                let turns = group(&symmetries.iter().copied().map(turn).collect::<Vec<_>>());
                let is_chosen =
                    |at: &Square| turns.iter().any(|&turn| chosen.contains(&case.image(turn, *at)));
                case.waypoints = tour.iter().copied().filter(is_chosen).collect();
            }
            case
        },
    )
}
