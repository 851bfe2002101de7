//! The caller's choice of method.

/// How a [`Search`](crate::Search) goes about its work.
///
/// ```
/// use gridtour::{Board, Knight, Search, Strategy};
///
/// let search = Search::new(&Board::<5, 5>::new(), Knight).start((0, 0));
/// assert_eq!(search.clone().strategy(Strategy::Plain).find()?.steps(), 288);
/// assert_eq!(search.strategy(Strategy::Warnsdorff).find()?.steps(), 25);
/// # Ok::<(), gridtour::TourError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Whichever methods suit the question. The only strategy that follows the seed.
    #[default]
    Auto,
    /// Backtracking that tries first the move with the fewest onward moves. Ties go by the
    /// piece's own order.
    Warnsdorff,
    /// Backtracking in the piece's own order, with no pruning and no short cut.
    Plain,
}
