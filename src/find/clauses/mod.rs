//! Tours that must pass through given numbers.
//!
//! [`candidates`] lists the squares in reach of each number, [`encode`] states the tour as clauses
//! over them, [`rules`] and [`pairs`] may add more, and [`sat`](crate::sat) solves those, learning
//! from each conflict. That is complete, and quick when givens are close together.

mod candidates;
mod encode;
mod pairs;
mod rules;

use crate::board::Tour;
use crate::find::Method;
use crate::problem::{Given, Problem};
use crate::run::{Budget, Halt, Limit, Outcome, Random, unless_refuted};
use crate::sat::Sat;
use crate::shared::candidates::Candidates;

/// With more candidates than this for each square, the clauses take too long to build and to solve.
/// A small board is allowed `FEW_CANDIDATES` all the same, which build in milliseconds.
const CANDIDATES_A_SQUARE: usize = 64;
const FEW_CANDIDATES: usize = 1 << 18;
const KING_MOVES: usize = 8;

/// With more, a literal or a group's bounds might not fit 32 bits.
const MOST_CANDIDATES: usize = u32::MAX as usize / 4;

/// A number starts with this much activity, shared among its candidates, where a conflict gives 1.
/// The seed adds up to half as much again, in `NOISE_LEVELS` steps of 1 in `NOISE_SCALE`.
const FIRST_ACTIVITY: f32 = 0.1;
const NOISE_LEVELS: usize = 1 << 10;
const NOISE_SCALE: f32 = 2e4;

/// The complete search for a question with givens.
pub(crate) struct Clauses {
    problem: Problem,
    /// Each is the variable with its number.
    candidates: Candidates,
    sat: Sat,
}

impl Clauses {
    /// `None` if the givens are so far apart that the candidates would outgrow the board.
    pub fn new(
        problem: &Problem,
        guide: Option<&Tour>,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Halt> {
        let for_a_king = CANDIDATES_A_SQUARE.saturating_mul(problem.len());
        // A clause is as long as a square has moves, so a piece with more gets fewer candidates.
        let longer = problem.graph.most_moves().div_ceil(KING_MOVES).max(1);
        let most = (for_a_king.clamp(FEW_CANDIDATES, MOST_CANDIDATES) / longer).max(problem.len());
        let Some(candidates) = candidates::list(problem, None, most, budget)? else {
            return Ok(None);
        };
        let mut sat = encode::sat(problem, &candidates, budget)?;
        // The numbers with the fewest candidates come first, give or take the seed.
        let mut random = Random::new(problem.seed);
        for span in (0..problem.len()).map(|rank| candidates.of(rank)) {
            budget.pass(span.len())?;
            for variable in span.clone() {
                let noise = random.below(NOISE_LEVELS) as f32 / NOISE_SCALE;
                sat.activity.bump(variable, (FIRST_ACTIVITY + noise) / span.len() as f32);
            }
        }
        if let Some(tour) = guide {
            follow(tour, &candidates, &mut sat);
        }
        Ok(Some(Self { problem: problem.clone(), candidates, sat }))
    }
}

impl Method for Clauses {
    fn run(&mut self, budget: &mut Budget, until: u64) -> Result<Outcome, Halt> {
        self.sat.next(None, budget, until)?.then(|| {
            let chosen = |rank| self.candidates.of(rank).find(|&variable| self.sat.holds(variable));
            let path = (0..self.problem.len()).filter_map(chosen);
            let path = path.map(|variable| self.candidates.node(variable) as u32);
            budget.pass(self.candidates.len())?;
            self.problem.tour(path, budget)
        })
    }

    fn is_a_listing(&self) -> bool {
        true
    }
}

/// Whether some tour, perhaps much like `tour`, does without the placement `avoided`.
pub(crate) fn has_tour_without(
    problem: &Problem,
    avoided: Given,
    tour: &Tour,
    budget: &mut Budget,
) -> Result<bool, Limit> {
    let listed = candidates::list(problem, Some(avoided), MOST_CANDIDATES, budget);
    let Some(listed) = unless_refuted(listed)? else { return Ok(false) };
    let candidates = listed.ok_or(Limit::Memory)?;
    let mut sat = encode::sat(problem, &candidates, budget)?;
    follow(tour, &candidates, &mut sat);
    Ok(matches!(sat.next(None, budget, u64::MAX)?, Outcome::Found(())))
}

/// Makes the search begin with `tour`, or as near to it as it can.
fn follow(tour: &Tour, candidates: &Candidates, sat: &mut Sat) {
    for variable in 0..candidates.len() {
        sat.prefer(variable, tour.rank(candidates.node(variable)) == candidates.rank(variable));
    }
}
