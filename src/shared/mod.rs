//! What several engines stand on.

pub(crate) mod candidates;
