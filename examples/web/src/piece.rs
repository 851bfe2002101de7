//! The pieces that the page offers.

use crate::error::Error;
use alloc::vec::Vec;
use core::str::FromStr;
use gridtour::{CustomPiece, DynBoard, Square};

pub struct NamedPiece {
    /// Every piece has the one type, so the module holds one copy of each generic function.
    pub moves: CustomPiece,
    /// Whether its board is drawn as hexagons.
    pub is_hex: bool,
}

impl NamedPiece {
    /// Whether a wall between two squares would stop one of its steps, on a board with no walls.
    pub fn is_bound_by(&self, (one, other): (Square, Square), open: &DynBoard) -> bool {
        let steps = self.moves.clone().with_reach(1);
        let has_step = |from, to| open.moves(from, &steps).any(|reached| reached == to);
        has_step(one, other) || has_step(other, one)
    }

    /// Takes away the walls that mean nothing to it, since its line would seem to cross them.
    /// Gives their number.
    pub fn drop_idle_walls(&self, board: &mut DynBoard) -> Result<usize, Error> {
        let mut walls: Vec<_> = board.walls().collect();
        for &(one, other) in &walls {
            board.remove_wall(one, other);
        }
        let all = walls.len();
        walls.retain(|&wall| self.is_bound_by(wall, board));
        walls.iter().try_for_each(|&(one, other)| board.add_wall(one, other))?;
        Ok(all - walls.len())
    }
}

impl FromStr for NamedPiece {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let moves = match name {
            "silver" => CustomPiece::new([(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 1)]),
            _ => name.parse().map_err(|_| Error::unknown("a piece", name))?,
        };
        Ok(Self { moves, is_hex: name == "hex" })
    }
}
