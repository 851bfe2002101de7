//! Gives a [`DynBoard`] its rules. Each edit is checked first, so a refused one changes nothing.

use super::boards::DynBoard;
use super::topology::Topology;
use crate::error::InputError;
use crate::memory::TryPush;
use crate::square::Square;
use alloc::collections::BTreeSet;
use alloc::vec::Vec;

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

    /// Makes two squares consecutive in every tour, in either order.
    ///
    /// Under [`closed`](crate::Search::closed) and in a cycle, the closing move counts. A link adds
    /// no move, so one that the piece cannot play leaves the board without a tour. The time is
    /// logarithmic in the links, and adding one twice changes nothing.
    ///
    /// ```
    /// use gridtour::{DynBoard, Search, Wazir};
    ///
    /// let mut board = DynBoard::new(4, 3)?;
    /// assert_eq!(Search::new(&board, Wazir).count_cycles()?, 2);
    /// board.add_link((0, 1), (0, 2))?;
    /// assert_eq!(Search::new(&board, Wazir).count_cycles()?, 1);
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    ///
    /// # Errors
    /// A square is off the board, or the two are the same.
    pub fn add_link(&mut self, one: Square, other: Square) -> Result<(), InputError> {
        self.check_pair(one, other)?;
        self.rules.edit(|rules| rules.links.insert(one, other));
        Ok(())
    }

    /// Takes away the link between two squares, and says whether there was one.
    pub fn remove_link(&mut self, one: Square, other: Square) -> bool {
        self.check_pair(one, other).is_ok()
            && self.rules.edit(|rules| rules.links.remove(one, other))
    }

    /// Each link once, in reading order, with the earlier of its squares first.
    #[must_use]
    pub fn links(&self) -> impl ExactSizeIterator<Item = (Square, Square)> + Clone {
        self.rules.links.iter()
    }

    /// Makes every tour start on the first of `squares`, end on the last, and meet the others in
    /// order. They replace the waypoints that the board had, so an empty list takes those away.
    ///
    /// ```
    /// use gridtour::{DynBoard, Search, Wazir};
    ///
    /// let mut zip = DynBoard::new(3, 3)?;
    /// zip.set_waypoints([(0, 0), (0, 2), (2, 0), (2, 2)])?;
    /// assert_eq!(Search::new(&zip, Wazir).count()?, 1);
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    ///
    /// # Errors
    /// A square is off the board or comes twice, or there is only one.
    pub fn set_waypoints(
        &mut self,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<(), InputError> {
        let (mut waypoints, mut seen) = (Vec::new(), BTreeSet::new());
        for square in squares {
            if !seen.insert(self.size().check(square)?) {
                return Err(InputError::RepeatedWaypoint { square });
            }
            waypoints.try_push(square)?;
        }
        if let [square] = waypoints[..] {
            return Err(InputError::LoneWaypoint { square });
        }
        self.rules.edit(|rules| rules.waypoints = waypoints);
        Ok(())
    }

    /// The waypoints, in order.
    #[must_use]
    pub fn waypoints(&self) -> &[Square] {
        &self.rules.waypoints
    }

    fn check_pair(&self, one: Square, other: Square) -> Result<(), InputError> {
        if self.size().check(one)? == self.size().check(other)? {
            return Err(InputError::SameSquare { square: one });
        }
        Ok(())
    }
}
