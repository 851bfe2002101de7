//! What a watcher is told.

/// How far a search has come, as given to [`Search::watch`](crate::Search::watch).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The steps taken so far.
    pub steps: u64,
    /// The squares that a count has swept, or that the making of a puzzle has settled in its
    /// furthest attempt. A count that lists its tours gives an estimate, and other searches give 0.
    pub swept: usize,
    /// The squares on the board, which is what `swept` comes to.
    pub total: usize,
    /// The states in a count's current table.
    pub states: usize,
    /// The bytes in a count's tables.
    pub bytes: usize,
    /// The visits of the best [`Route`](crate::Route) so far. It is 0 until there is one.
    pub best: usize,
    /// What [`Route::bound`](crate::Route::bound) would be now. It is 0 until there is one.
    pub bound: usize,
}
