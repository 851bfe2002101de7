//! A question about symmetric tours, as a plain question about the quotient graph.
//!
//! An *orbit* is a square with its images. The quotient has one square of each orbit, and a move
//! wherever the board has one between two orbits. A symmetric tour is made of copies of one tour of
//! the quotient, which are its *lift*. The symmetries can act on it in two ways:
//!
//! ```text
//! a  b  c  a' b' c'     as shifts: the quotient's tour is a cycle, and has to come back to an
//!                       image of its start, so an odd number of its moves are *twisted*
//! a  b  c  c' b' a'     as reversals: the quotient's tour is a path, and ends where the whole one
//!                       turns back, on a square that stays in place or has a move to its image
//! ```
//!
//! An open tour can only be reversed, and its other end is free. One move of the quotient may stand
//! for several of the board, so a tour may have several lifts, or none. [`weights`] counts them,
//! and [`lift`] makes them.

mod lift;
mod orbits;
mod weights;

use super::{Constraints, Given, Problem};
use crate::memory::{self, TryPush};
use crate::pair_set::PairSet;
use crate::run::{Budget, Limit, Receipt};
use crate::symmetry::{Symmetries, Symmetry, Transform};
use alloc::sync::Arc;
use alloc::vec::Vec;
use orbits::Orbits;
pub(crate) use weights::Weights;

/// What a move of the quotient takes, while it is listed and after.
const BYTES_A_MOVE: u64 = 16;

/// How the symmetries act on a tour.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Action {
    Shifts,
    /// The transforms that may turn the tour back at each end of the path. A free end has none.
    Reversals([Vec<Transform>; 2]),
}

impl Action {
    /// Each symmetric tour has exactly one of these. Two reversals make a shift between them, and
    /// together they must make every symmetry.
    pub fn all(symmetries: Symmetries, closed: bool) -> Vec<Self> {
        use Symmetry::{AntiDiagonal, Diagonal, LeftRight, UpDown};
        let between =
            |one: &[Transform], other: &[Transform]| Self::Reversals([one.into(), other.into()]);
        let others: Vec<_> = symmetries.iter().skip(1).collect();
        match (&others[..], closed) {
            (&[only], false) => alloc::vec![between(&[], &[only])],
            (_, false) => Vec::new(),
            (&[only], true) => alloc::vec![Self::Shifts, between(&[only], &[only])],
            ([_, _, _], true) if symmetries.has(Transform::QUARTER_TURN) => {
                alloc::vec![Self::Shifts]
            }
            (&[a, b, c], true) => {
                [(a, b), (a, c), (b, c)].map(|(one, other)| between(&[one], &[other])).into()
            }
            (_, true) => {
                let mirrors = [[LeftRight, UpDown], [Diagonal, AntiDiagonal]];
                alloc::vec![Self::Reversals(mirrors.map(|kind| kind.map(Transform::of).into()))]
            }
        }
    }
}

/// The symmetric tours that have one [`Action`].
pub(crate) struct Quotient {
    pub problem: Problem,
    orbits: Orbits,
    _receipt: Receipt,
}

impl Quotient {
    /// `None` if it is plain that there is no such tour.
    ///
    /// The `whole` question has passed the proofs from arithmetic, has at least three orbits, and
    /// has no inner clues. If the action reverses a one-way piece's tour, each move must be one
    /// that can be undone.
    pub fn new(
        whole: &Problem,
        action: Action,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Limit> {
        let Some(orbits) = Orbits::new(whole, action)? else { return Ok(None) };
        let Some(givens) = orbits.given_ends(budget)? else { return Ok(None) };
        let moves = whole.graph.most_moves_in_all() / whole.symmetries.order() as u64;
        let receipt = budget.pay(moves.saturating_mul(BYTES_A_MOVE))?;
        let (moves, weights) = list_moves(&orbits, budget)?;
        if !weights.allow_a_tour(givens) {
            return Ok(None);
        }

        let graph = whole.graph.with_listed_moves(&|index| orbits.first(index) == index, &moves)?;
        let ends = givens.into_iter().zip([0, graph.len() - 1]);
        let givens = ends.filter_map(|(index, rank)| Some(Given { rank, index: index? })).collect();
        let links =
            orbits.links.iter().map(|(one, other)| (orbits.first(one), orbits.first(other)));
        let links = PairSet::new(&mut links.filter(|(one, other)| one != other))?;
        let closed = orbits.action == Action::Shifts;
        let constraints = Constraints { closed, givens, links, ..Constraints::default() };
        let mut problem =
            Problem { constraints, reversible: !orbits.is_one_way(), ..Problem::new(graph) };
        // A ring would put the ends on colours of its own choice, as if they could change places.
        let may_choose = closed || weights.ends_are_alike() || !problem.givens().is_empty();
        let colours = problem.graph.colours();
        problem.colours = colours.filter(|colours| may_choose || colours.light != colours.dark);
        problem.weights = Some(Arc::new(weights));
        let problem = if closed { problem.with_any_start() } else { problem };
        Ok(Some(Self { problem, orbits, _receipt: receipt }))
    }
}

/// The moves of the quotient in order, and what each stands for.
fn list_moves(orbits: &Orbits, budget: &mut Budget) -> Result<(Vec<(u32, u32)>, Weights), Limit> {
    let graph = &orbits.whole.graph;
    let (mut moves, mut weights) = (Vec::new(), Weights::new(orbits, budget)?);
    for from in graph.indices().filter(|&index| orbits.first(index) == index) {
        budget.survey(graph.most_moves().saturating_mul(orbits.test_cost()))?;
        let onward = graph.moves(from, budget)?.iter().filter(|&&to| orbits.may_move(from, to));
        let onward = onward.map(|&to| (orbits.first(to) as u32, u32::from(orbits.is_twisted(to))));
        let mut onward = memory::collected(onward.filter(|&(to, _)| to as usize != from))?;
        onward.sort_unstable();
        for ways in onward.chunk_by(|one, other| one.0 == other.0) {
            let twisted = ways.iter().filter(|way| way.1 == 1).count();
            let pair = (from as u32, ways[0].0);
            moves.try_push(pair)?;
            weights.add_move(pair, [ways.len() - twisted, twisted])?;
        }
    }
    Ok((moves, weights))
}
