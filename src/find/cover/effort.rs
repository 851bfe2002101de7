//! How hard one attempt tries.

use crate::graph::Graph;

#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// Attempts so far. Each lets slides go twice as far, doubles the bands, and has twice the
    /// patience.
    pub round: u32,
}

impl Effort {
    /// The rounds of merging without progress after which it gives up. A larger board gets more,
    /// since there a round costs less beside the complete search that would come next.
    pub(super) fn patience(self, graph: &Graph) -> usize {
        self.doubled(graph.len().ilog2() as usize)
    }

    /// Short slides nearly always suffice, and spare a slider its long lists of moves.
    pub(super) fn reach(self) -> usize {
        self.doubled(1)
    }

    /// How many indices the sweep takes as one band, which it links to no other. Without bands, it
    /// would push every shortage to the last rows, and the chains that mend them would jam there.
    pub(super) fn band(self, graph: &Graph) -> usize {
        self.doubled(graph.band()).min(graph.area())
    }

    fn doubled(self, value: usize) -> usize {
        value.saturating_mul(2usize.saturating_pow(self.round))
    }
}
