//! What a matching needs to know of a ring, or of what is left of one.

use crate::run::{Budget, Limit};

/// An undirected graph in which each node needs up to two links.
pub(crate) trait Network {
    fn nodes(&self) -> usize;

    fn need(&self, node: usize) -> usize;

    /// The list is lent by the budget.
    fn adjacent_to<'b>(&self, node: usize, budget: &'b mut Budget) -> Result<&'b [usize], Limit>;

    /// Whether a link between two nodes must stay once it is made.
    fn is_required(&self, _: usize, _: usize) -> bool {
        false
    }

    /// How far apart two nodes seem. It only guides searches.
    fn distance(&self, _: usize, _: usize) -> u32 {
        0
    }
}
