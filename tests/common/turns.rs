//! Turns and mirrors for the oracle.

use super::case::Case;
use gridtour::{Offset, Square, Symmetry, Topology};
use std::collections::BTreeSet;

/// Where a step down goes, and a step to the right.
pub type Turn = [Offset; 2];

/// A tour's moves, each with its lesser square first.
pub type Moves = BTreeSet<(Square, Square)>;

pub const IDENTITY: Turn = [(1, 0), (0, 1)];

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

pub fn turned([down, right]: Turn, (rows, cols): Offset) -> Offset {
    (rows * down.0 + cols * right.0, rows * down.1 + cols * right.1)
}

fn after(first: Turn, second: Turn) -> Turn {
    first.map(|step| turned(second, step))
}

/// All that some turns make, one after another.
pub fn group(turns: &[Turn]) -> BTreeSet<Turn> {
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

    pub fn images(&self, turn: Turn, pairs: impl IntoIterator<Item = (Square, Square)>) -> Moves {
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

    /// The classes of its `tours`. `None` if some turn keeps the piece's moves on this board only
    /// by chance, and so may count as a symmetry or not.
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

    /// Whether a turn keeps the piece, the waypoints and the numbers, or takes them all
    /// `backwards`.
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
}
