//! Which walls touch, where a wall is drawn along the side that two cells share.

use super::Graph;

impl Graph {
    /// The other sides that meet this one at a corner. A side is the two squares that share it, the
    /// lower first. There are none if the squares share no side, or only across a joined edge.
    pub fn sides_touching(
        &self,
        (low, high): (usize, usize),
    ) -> impl Iterator<Item = (usize, usize)> {
        let (size, one, other) = (self.size(), self.square(low), self.square(high));
        let shifts: &[(isize, isize)] = match (other.0 - one.0, other.1.wrapping_sub(one.1)) {
            (0, 1) => &[(-1, 0), (1, 0)],
            (1, 0) => &[(0, -1), (0, 1)],
            _ => &[],
        };
        // The two squares beside these make a block of four with them, round one of the corners.
        let beside = shifts.iter().filter_map(move |&(down, right)| {
            let [one, other] = [one, other]
                .map(|(row, col)| (row.wrapping_add_signed(down), col.wrapping_add_signed(right)));
            size.contains(one).then(|| (size.index(one), size.index(other)))
        });
        let sides = beside.flat_map(move |(one, other)| [(one, other), (low, one), (high, other)]);
        sides.map(|(one, other)| (one.min(other), one.max(other)))
    }
}
