//! Gives a [`DynBoard`] its rules. Each edit is checked first, so a refused one changes nothing.

use super::boards::DynBoard;
use super::topology::Topology;
use crate::error::InputError;
use crate::square::Square;

impl DynBoard {
    /// Which edges are joined.
    #[must_use]
    pub fn topology(&self) -> Topology {
        self.rules.topology
    }

    /// Joins edges, or parts them. [`Topology`] has an example.
    pub fn set_topology(&mut self, topology: Topology) {
        self.rules.edit(|rules| rules.topology = topology);
    }

    /// Forbids the single step between two squares, in both directions, and stops a slide there.
    ///
    /// The squares need not touch. No other step is affected, so a king can go round a wall's end.
    /// The time is logarithmic in the walls, and adding one twice changes nothing.
    ///
    /// ```
    /// use gridtour::{DynBoard, Rook};
    ///
    /// let mut board = DynBoard::new(4, 1)?;
    /// board.add_wall((0, 1), (0, 2))?;
    /// assert!(board.moves((0, 0), Rook).eq([(0, 1)]));
    /// # Ok::<(), gridtour::InputError>(())
    /// ```
    ///
    /// # Errors
    /// A square is off the board, or the two are the same.
    pub fn add_wall(&mut self, one: Square, other: Square) -> Result<(), InputError> {
        self.check_pair(one, other)?;
        self.rules.edit(|rules| rules.walls.insert(one, other));
        Ok(())
    }

    /// Takes away the wall between two squares, and says whether there was one.
    pub fn remove_wall(&mut self, one: Square, other: Square) -> bool {
        self.check_pair(one, other).is_ok()
            && self.rules.edit(|rules| rules.walls.remove(one, other))
    }

    /// Each wall once, in reading order, with the earlier of its squares first.
    #[must_use]
    pub fn walls(&self) -> impl ExactSizeIterator<Item = (Square, Square)> + Clone {
        self.rules.walls.iter()
    }

    fn check_pair(&self, one: Square, other: Square) -> Result<(), InputError> {
        if self.size().check(one)? == self.size().check(other)? {
            return Err(InputError::SameSquare { square: one });
        }
        Ok(())
    }
}
