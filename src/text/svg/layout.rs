//! Where things lie in a picture: the cells, and the pieces of a line that goes round an edge.

use crate::board::{Size, Topology};
use crate::square::{Offset, Square};
use alloc::vec::Vec;

/// The distance between neighbours in a row, in the picture's own units.
pub(super) const UNIT: i64 = 48;

/// Half the side of a hexagon that is `UNIT` wide. It is four of these high, and rows are three
/// apart.
pub(super) const HALF_SIDE: i64 = 14;

/// `x` and `y`. In 64 bits, because a long board passes 32.
pub(super) type Point = (i64, i64);

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub size: Size,
    pub topology: Topology,
    pub hex: bool,
}

/// A step of this length at a right angle to a line, and to its right.
pub(super) fn across([(x1, y1), (x2, y2)]: [Point; 2], by: i64) -> Point {
    let length = (i128::from(x2 - x1).pow(2) + i128::from(y2 - y1).pow(2)).isqrt().max(1) as i64;
    ((y1 - y2) * by / length, (x2 - x1) * by / length)
}

impl Layout {
    /// Any place, in rows and columns from the centre of the first square.
    pub fn point(self, row: f64, col: f64) -> Point {
        let (shear, pitch) = if self.hex { (0.5, 3 * HALF_SIDE) } else { (0.0, UNIT) };
        let (x, y) = ((col + shear * row) * UNIT as f64, row * pitch as f64);
        (UNIT / 2 + x as i64, UNIT / 2 + y as i64)
    }

    pub fn centre(self, (row, col): Square) -> Point {
        self.point(row as f64, col as f64)
    }

    /// The way from one square to another. It crosses a joined edge only if that is shorter.
    pub fn offset(self, from: Square, to: Square) -> Offset {
        let direct = (to.0 as i32 - from.0 as i32, to.1 as i32 - from.1 as i32);
        let round = self.topology.shortest(self.size, direct);
        let shorter =
            |direct: i32, round: i32| if round.abs() < direct.abs() { round } else { direct };
        (shorter(direct.0, round.0), shorter(direct.1, round.1))
    }

    /// The line between two squares, cut where it leaves by one edge and comes back by the other.
    pub fn pieces(self, from: Square, to: Square) -> Vec<[Point; 2]> {
        let (down, right) = self.offset(from, to);
        let (mut at, by) = ([from.0 as f64, from.1 as f64], [down, right].map(f64::from));
        let lengths = [self.size.height as f64, self.size.width as f64];
        // Each edge that is crossed: how far along the line, and on which axis.
        let mut crossings = Vec::new();
        for axis in 0..2 {
            if !(0.0..lengths[axis]).contains(&(at[axis] + by[axis])) {
                let edge = if by[axis] < 0.0 { -0.5 } else { lengths[axis] - 0.5 };
                crossings.push(((edge - at[axis]) / by[axis], axis));
            }
        }
        if let [first, second] = crossings[..]
            && second.0 < first.0
        {
            crossings.reverse();
        }
        let along =
            |at: [f64; 2], share: f64| self.point(at[0] + share * by[0], at[1] + share * by[1]);
        let (mut pieces, mut done) = (Vec::new(), 0.0);
        for (share, axis) in crossings {
            // Through a corner, both edges are crossed at once.
            if share > done {
                pieces.push([along(at, done), along(at, share)]);
            }
            at[axis] -= lengths[axis].copysign(by[axis]);
            done = share;
        }
        pieces.push([along(at, done), self.centre(to)]);
        pieces
    }
}
