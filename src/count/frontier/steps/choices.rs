//! The ways to give the swept square the links that it lacks.

use super::{HAS_MOVE_IN, HAS_MOVE_OUT, Steps, TERMINAL_BITS};
use crate::count::frontier::step::Choice;
use crate::problem::Network;
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

/// What the swept square can link to: the low bit of a digit, and what the link does there.
#[derive(Clone, Copy)]
struct Target {
    bit: u64,
    delta: u64,
    blocked_by: u64,
    is_twisted: bool,
}

impl Steps<'_> {
    pub(super) fn choices(&self, budget: &mut Budget) -> Result<Vec<Choice>, Limit> {
        let mut choices = if self.ring.is_one_way() {
            self.one_way_choices(budget)?
        } else {
            self.two_way_choices(budget)?
        };
        // A square that is full takes no link.
        let base = self.full() * self.bit(0);
        choices.insert(0, Choice { base, delta: 0, blocked_by: 0, joined: [0; 2] });
        let required = self.required();
        choices.retain(|choice| (choice.joined[0] | choice.joined[1]) & required == required);
        Ok(choices)
    }

    /// The low bits of the later squares that the board links to the swept one.
    fn required(&self) -> u64 {
        let square = self.square(0);
        let partners = self.ring.problem.links().partners(square);
        let partners = partners.filter(|&to| self.ring.is_required(square, to));
        partners.filter_map(|to| self.bit_ahead(to)).sum()
    }

    /// Each way to link the swept square to a later one, or to a terminal that accepts it, the
    /// highest first. In a quotient there may be several to one. For a one-way piece they are its
    /// moves `in`, or else its moves out.
    fn targets(&self, is_in: bool, budget: &mut Budget) -> Result<Vec<Target>, Limit> {
        let (square, weights) = (self.square(0), self.ring.problem.weights.as_deref());
        let (graph, sides, gain) = match self.ring.backwards() {
            None => (self.ring.graph(), 0..2, None),
            Some(backwards) if is_in => (backwards, 0..1, Some(HAS_MOVE_OUT)),
            Some(_) => (self.ring.graph(), 1..2, Some(HAS_MOVE_IN)),
        };
        let mut targets = Vec::new();
        let mut add = |bit: u64, ways: [usize; 2]| {
            let (delta, blocked_by) = gain.map_or((bit, 2 * bit), |gain| (gain * bit, gain * bit));
            for (is_twisted, ways) in [false, true].into_iter().zip(ways) {
                targets.extend(core::iter::repeat_n(
                    Target { bit, delta, blocked_by, is_twisted },
                    ways,
                ));
            }
        };
        let moves = graph.moves(square, budget)?;
        let bits: u64 = moves.iter().filter_map(|&to| self.bit_ahead(to)).sum();
        for nth in (1..self.cursor.front.len()).filter(|&nth| bits & self.bit(nth) != 0) {
            let (from, to) =
                if is_in { (self.square(nth), square) } else { (square, self.square(nth)) };
            add(self.bit(nth), weights.map_or([1, 0], |weights| weights.of_a_move(from, to)));
        }
        for side in sides.filter(|&side| self.ring.accepts(side, square)) {
            add(
                TERMINAL_BITS[side],
                [weights.map_or(1, |weights| weights.of_an_end(side, square)), 0],
            );
        }
        Ok(targets)
    }

    /// A square that has two links takes no more, one that has one takes one, and so on.
    fn two_way_choices(&self, budget: &mut Budget) -> Result<Vec<Choice>, Limit> {
        let (targets, mut choices) = (self.targets(false, budget)?, Vec::new());
        for (nth, &one) in targets.iter().enumerate() {
            choices.extend(self.one_link(1, one));
            choices.extend(targets[nth + 1..].iter().flat_map(|&other| self.two_links(one, other)));
        }
        Ok(choices)
    }

    /// A square takes whichever it lacks of a move in and a move out.
    fn one_way_choices(&self, budget: &mut Budget) -> Result<Vec<Choice>, Limit> {
        let (sources, onward) = (self.targets(true, budget)?, self.targets(false, budget)?);
        let mut choices: Vec<_> =
            onward.iter().flat_map(|&to| self.one_link(HAS_MOVE_IN, to)).collect();
        for from in sources {
            choices.extend(self.one_link(HAS_MOVE_OUT, from));
            choices.extend(onward.iter().flat_map(|&to| self.two_links(from, to)));
        }
        Ok(choices)
    }

    /// For a swept square that has this `digit`.
    fn one_link(&self, digit: u64, target: Target) -> impl Iterator<Item = Choice> + use<> {
        let Target { bit, delta, blocked_by, is_twisted } = target;
        let choice =
            Choice { base: digit * self.bit(0), delta, blocked_by, joined: [self.bit(0), bit] };
        self.twisted_if(is_twisted, choice)
    }

    /// None if both lead to one square.
    fn two_links(&self, one: Target, other: Target) -> impl Iterator<Item = Choice> + use<> {
        let (delta, blocked_by) = (one.delta + other.delta, one.blocked_by | other.blocked_by);
        let joined = [one.bit.max(other.bit), one.bit.min(other.bit)];
        let choice = Choice { base: 0, delta, blocked_by, joined };
        self.twisted_if(one.is_twisted != other.is_twisted, choice)
            .filter(move |_| one.bit != other.bit)
    }

    /// A choice that twists is two: one from an even number of twists, and one from an odd number.
    fn twisted_if(&self, is_twisted: bool, choice: Choice) -> impl Iterator<Item = Choice> + use<> {
        let between = |from: u64, to: u64| Choice {
            delta: choice.delta + to - from,
            blocked_by: choice.blocked_by | to,
            ..choice
        };
        let choices = match self.twists().filter(|_| is_twisted) {
            Some([even, odd]) => [Some(between(even, odd)), Some(between(odd, even))],
            None => [Some(choice), None],
        };
        choices.into_iter().flatten()
    }
}
