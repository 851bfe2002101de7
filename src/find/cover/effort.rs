//! How hard one attempt tries, and how much it leaves to chance.

use crate::graph::Graph;

/// How far a slide may go in a tour that must look random. Longer ones add time and little variety.
const RANDOM_REACH: usize = 16;

/// Each random choice varies the tour, and tends to leave a square short of a link. A sweep makes
/// them at about this many squares, or at one in `RAREST_RANDOM_CHOICE` if that is more.
const RANDOM_CHOICES: usize = 2048;
const RAREST_RANDOM_CHOICE: usize = 64;

/// Where the seed has a say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Randomness {
    /// Here and there, which is enough to vary the tour.
    Sparse,
    /// At every square, so that the tour shows no pattern. That is slower on a large board.
    Everywhere,
}

/// How one attempt goes about it.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// Attempts so far. Each lets slides go twice as far, doubles the bands, and has twice the
    /// patience.
    pub round: u32,
    pub randomness: Randomness,
}

impl Effort {
    /// The rounds of merging without progress after which it gives up. A larger board gets more,
    /// since there a round costs less beside the complete search that would come next.
    pub(super) fn patience(self, graph: &Graph) -> usize {
        doubled(graph.len().ilog2() as usize, self.round)
    }

    /// Short slides nearly always suffice, and spare a slider its long lists of moves.
    pub(super) fn reach(self) -> usize {
        match self.randomness {
            Randomness::Sparse => doubled(1, self.round),
            Randomness::Everywhere => doubled(RANDOM_REACH, self.round),
        }
    }

    /// How many indices the sweep takes as one band, which it links to no other. Without bands, it
    /// would push every shortage to the last rows, and the chains that mend them would jam there.
    pub(super) fn band(self, graph: &Graph) -> usize {
        match self.randomness {
            Randomness::Sparse => doubled(graph.band(), self.round).min(graph.area()),
            Randomness::Everywhere => graph.area(),
        }
    }

    /// The sweep makes one choice in this many at random.
    pub(super) fn one_random_in(self, graph: &Graph) -> usize {
        match self.randomness {
            Randomness::Sparse => (graph.area() / RANDOM_CHOICES).clamp(1, RAREST_RANDOM_CHOICE),
            Randomness::Everywhere => 1,
        }
    }
}

fn doubled(value: usize, times: u32) -> usize {
    value.saturating_mul(2usize.saturating_pow(times))
}
