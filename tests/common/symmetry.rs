//! Turns and mirrors for the oracle, and random questions that have them.

use super::case::Case;
use super::random::{rays, topologies, with_givens};
use gridtour::{Cell, Offset, Square, Symmetry, Topology};
use proptest::prelude::*;
use proptest::sample::Index;
use std::collections::BTreeSet;

/// Where a step down goes, and a step to the right.
pub type Turn = [Offset; 2];

/// A tour's moves, each with its lesser square first.
type Moves = BTreeSet<(Square, Square)>;

const IDENTITY: Turn = [(1, 0), (0, 1)];

pub const SYMMETRIES: [Symmetry; 6] = [
    Symmetry::HalfTurn,
    Symmetry::QuarterTurn,
    Symmetry::LeftRight,
    Symmetry::UpDown,
    Symmetry::Diagonal,
    Symmetry::AntiDiagonal,
];

pub fn turn(symmetry: Symmetry) -> Turn {
    let turns = [
        [(-1, 0), (0, -1)],
        [(0, -1), (1, 0)],
        [(1, 0), (0, -1)],
        [(-1, 0), (0, 1)],
        [(0, 1), (1, 0)],
        [(0, -1), (-1, 0)],
    ];
    turns[SYMMETRIES.iter().position(|&other| other == symmetry).unwrap()]
}

fn turned([down, right]: Turn, (rows, cols): Offset) -> Offset {
    (rows * down.0 + cols * right.0, rows * down.1 + cols * right.1)
}

fn after(first: Turn, second: Turn) -> Turn {
    first.map(|step| turned(second, step))
}

/// All that some turns make, one after another.
fn group(turns: &[Turn]) -> BTreeSet<Turn> {
    (0..8).fold(BTreeSet::from([IDENTITY]), |group, _| {
        let longer = group.iter().flat_map(|&one| turns.iter().map(move |&next| after(one, next)));
        longer.chain(group.iter().copied()).collect()
    })
}

impl Case {
    pub fn image(&self, turn: Turn, (row, col): Square) -> Square {
        // In half squares from the centre.
        let (height, width) = (self.cells.len() as i32 - 1, self.cells[0].len() as i32 - 1);
        let (down, right) = turned(turn, (2 * row as i32 - height, 2 * col as i32 - width));
        (down.midpoint(height) as usize, right.midpoint(width) as usize)
    }

    pub fn turns_asked_for(&self) -> BTreeSet<Turn> {
        group(&self.symmetries.iter().copied().map(turn).collect::<Vec<_>>())
    }

    fn images(&self, turn: Turn, pairs: impl IntoIterator<Item = (Square, Square)>) -> Moves {
        let images =
            pairs.into_iter().map(|(one, other)| [one, other].map(|at| self.image(turn, at)));
        images.map(|[one, other]| (one.min(other), one.max(other))).collect()
    }

    fn moves_of(&self, turn: Turn, path: &[Square]) -> Moves {
        let next = path[1..].iter().chain(path.first().filter(|_| self.closed));
        self.images(turn, path.iter().copied().zip(next.copied()))
    }

    pub fn keeps_symmetries(&self, path: &[Square]) -> bool {
        let keeps =
            |&symmetry| self.moves_of(turn(symmetry), path) == self.moves_of(IDENTITY, path);
        self.symmetries.iter().all(keeps)
    }

    /// The classes of its `tours`. `None` if some turn keeps the piece's moves on this board only by
    /// chance, and so may count as a symmetry or not.
    pub fn classes(&self, tours: &[Vec<Square>]) -> Option<usize> {
        let mut own = Vec::new();
        for turn in group(&[turn(Symmetry::QuarterTurn), turn(Symmetry::UpDown)]) {
            if self.board_has(turn)
                && (self.order_has(turn, false)? | self.order_has(turn, true)?)
            {
                own.push(turn);
            }
        }
        let least = |path: &Vec<_>| own.iter().map(|&turn| self.moves_of(turn, path)).min();
        Some(tours.iter().map(least).collect::<BTreeSet<_>>().len())
    }

    fn board_has(&self, turn: Turn) -> bool {
        let is_square = self.cells.len() == self.cells[0].len();
        let keeps = |pairs: &[_]| {
            self.images(turn, pairs.to_vec()) == self.images(IDENTITY, pairs.to_vec())
        };
        let (asked, squares) = (self.turns_asked_for(), self.squares());
        let commutes =
            |&one: &Turn| asked.iter().any(|&other| after(one, turn) == after(turn, other));
        (turn[0].1 == 0 || is_square && self.topology != Topology::Cylinder)
            && squares.iter().all(|&at| squares.contains(&self.image(turn, at)))
            && keeps(&self.walls)
            && keeps(&self.links)
            && asked.iter().all(commutes)
    }

    /// Whether a turn keeps the piece, the waypoints and the numbers, or takes them all `backwards`.
    fn order_has(&self, turn: Turn, backwards: bool) -> Option<bool> {
        let (sign, len) = (if backwards { -1 } else { 1 }, self.squares().len() as i32);
        let rays: BTreeSet<_> = self.rays.iter().collect();
        let by_rays = rays.iter().all(|&&((down, right), reach)| {
            rays.contains(&(turned(turn, (sign * down, sign * right)), reach))
        });
        let by_moves = self.squares().into_iter().all(|from| {
            self.moves(from).into_iter().all(|to| {
                let (from, to) = if backwards { (to, from) } else { (from, to) };
                self.moves(self.image(turn, from)).contains(&self.image(turn, to))
            })
        });
        let mut waypoints: Vec<_> = self.waypoints.iter().map(|&at| self.image(turn, at)).collect();
        if backwards {
            waypoints.reverse();
        }
        let givens = self.givens();
        let keeps_numbers = (0..if self.closed { len } else { 1 }).any(|shift| {
            givens.iter().all(|&(square, number)| {
                let rank = if backwards { len - number } else { number - 1 };
                givens.contains(&(self.image(turn, square), (rank + shift) % len + 1))
            })
        });
        (by_rays == by_moves).then_some(by_rays && keeps_numbers && waypoints == self.waypoints)
    }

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
