//! Makes the symmetric tours that a tour of the quotient stands for.

use super::{Action, Quotient};
use crate::board::Tour;
use crate::memory::{self, NoMemory};
use crate::run::{Budget, Limit, Random};
use crate::symmetry::Transform;
use alloc::vec::Vec;
use num_bigint::BigUint;

/// Picks one of so many options, of which there are at least two.
pub(crate) type Choose<'a> = &'a mut dyn FnMut(usize) -> usize;

impl Quotient {
    /// How many of the quotient's tours have the same lifts: itself, and perhaps itself turned
    /// round.
    pub fn directions(&self) -> usize {
        let problem = &self.problem;
        let has_free_ends = problem.givens().is_empty() && problem.ends_are_alike();
        1 + usize::from(problem.reversible && (problem.is_closed() || has_free_ends))
    }

    /// Whether a `path` is the one that stands for its [`directions`](Self::directions).
    pub fn is_forwards(&self, path: &[u32]) -> bool {
        self.directions() == 1 || path[usize::from(self.problem.is_closed())] < path[path.len() - 1]
    }

    /// The ways that the whole question lets a lift be gone through.
    fn directions_of_a_lift(&self) -> usize {
        let whole = &self.orbits.whole;
        let is_free = whole.givens().len() <= usize::from(whole.is_closed());
        1 + usize::from(is_free && !self.orbits.is_one_way())
    }

    /// How many tours of the whole question each lift stands for.
    pub fn tours_per_lift(&self) -> usize {
        let whole = &self.orbits.whole;
        self.directions_of_a_lift() * if whole.has_any_start() { whole.len() } else { 1 }
    }

    pub fn has_a_lift(&self, path: &[u32]) -> bool {
        self.problem.weights.as_ref().is_some_and(|weights| weights.lifts(path) != BigUint::ZERO)
    }

    /// One of the lifts of a `tour` that has any, each with the same chance.
    pub fn random_lift(
        &self,
        tour: &Tour,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Vec<u32>, Limit> {
        let path = self.problem.path(tour, budget)?;
        loop {
            if let Some(lift) = self.lift(&path, &mut |options| random.below(options), budget)? {
                return Ok(lift);
            }
        }
    }

    /// The squares of the lift that the choices lead to, unless they leave a cycle untwisted. The
    /// number of options at each choice depends only on the `path`.
    pub fn lift(
        &self,
        path: &[u32],
        choose: Choose,
        budget: &mut Budget,
    ) -> Result<Option<Vec<u32>>, Limit> {
        let orbits = &self.orbits;
        let closing = path.first().filter(|_| orbits.action == Action::Shifts);
        let mut segment = memory::with_capacity(path.len() + 1)?;
        let mut at = path[0] as usize;
        segment.push(at);
        for &orbit in path[1..].iter().chain(closing) {
            budget.pass(orbits.test_cost())?;
            let images = orbits.whole.graph.orbit(orbits.whole.symmetries, orbit as usize);
            at = one_of(images.filter(|&to| orbits.may_move(at, to)), choose).unwrap_or(at);
            segment.push(at);
        }
        let steps = match closing {
            Some(_) if !orbits.is_twisted(at) => return Ok(None),
            Some(_) => [orbits.shift_to(at); 2],
            None => [(1, at), (0, segment[0])].map(|(side, end)| {
                one_of(orbits.reversals(side, end), choose).unwrap_or(Transform::IDENTITY)
            }),
        };
        Ok(Some(self.copies(segment, steps)?))
    }

    /// Joins the images of a `segment` end to end. The two `steps` lead by turns from each to the
    /// next.
    fn copies(&self, mut segment: Vec<usize>, steps: [Transform; 2]) -> Result<Vec<u32>, NoMemory> {
        let (orbits, copies) = (&self.orbits, self.orbits.whole.symmetries.order());
        let mut lift = memory::with_capacity(copies * segment.len())?;
        let mut transform = Transform::IDENTITY;
        for step in steps.into_iter().cycle().take(copies) {
            lift.extend(segment.iter().map(|&index| orbits.image(transform, index) as u32));
            transform = step.then(transform);
            if orbits.action != Action::Shifts {
                segment.reverse();
            }
        }
        // Two copies may have the square at which they meet in common.
        lift.dedup();
        lift.truncate(orbits.whole.len());
        Ok(lift)
    }

    /// One of the [`tours_per_lift`](Self::tours_per_lift) tours along a `lift`.
    pub fn tour(&self, lift: &[u32], which: usize, budget: &mut Budget) -> Result<Tour, Limit> {
        let (whole, directions) = (&self.orbits.whole, self.directions_of_a_lift());
        let enter = |path: &mut [u32]| match whole.givens().first() {
            None => path.rotate_left(which / directions),
            Some(given) if whole.is_closed() => {
                let place = path.iter().position(|&index| index as usize == given.index);
                path.rotate_left((place.unwrap_or(0) + path.len() - given.rank) % path.len());
            }
            Some(_) => {}
        };
        let mut path = memory::copied(lift)?;
        enter(&mut path);
        let keeps_givens =
            whole.givens().iter().all(|given| path[given.rank] as usize == given.index);
        if which % directions == 1 || !keeps_givens {
            path.copy_from_slice(lift);
            path.reverse();
            enter(&mut path);
        }
        whole.tour(path.into_iter(), budget)
    }
}

fn one_of<T>(options: impl Iterator<Item = T>, choose: Choose) -> Option<T> {
    let mut options = options.fuse();
    let mut options: [_; 8] = core::array::from_fn(|_| options.next());
    let len = options.iter().flatten().count();
    options[if len > 1 { choose(len) } else { 0 }].take()
}
