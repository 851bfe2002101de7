//! The hint for a board, and the hint for one of its squares.

use super::explain;
use super::fact::Fact;
use super::ladder::Ladder;
use super::player::{LONG, Player};
use super::prover::{Goal, Proved};
use super::verdict::GRADES;
use crate::grade::Grade;
use crate::hint::{Action, Claim, Hint, MOST_STEPS, Rule, Step};
use crate::problem::Given;
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

impl Player<'_> {
    /// The action with the shortest proof, among those of the lowest grade. `written` is the
    /// numbers that the board shows.
    pub fn hint(mut self, written: &[Given], budget: &mut Budget) -> Result<Option<Hint>, Limit> {
        if let Some(&end) = self.unwritten_ends(written).first() {
            return Ok(Some(self.hint_for_an_end(end)));
        }
        let proved = self.prove(Goal::Action, Grade::Expert, LONG, &[], budget)?;
        Ok(proved.and_then(|proved| self.tell(proved, None)))
    }

    /// The hint for the square at `index`.
    ///
    /// It plays the puzzle as far as that square, in an order that depends on the board alone,
    /// so a hint trusts only actions whose own hints do not trust it in turn.
    pub fn hint_at(
        mut self,
        index: usize,
        written: &[Given],
        budget: &mut Budget,
    ) -> Result<Option<Hint>, Limit> {
        self.wipe()?;
        let map = self.solver.sheet.map;
        let (node, ends) = (map.node(index), self.unwritten_ends(written));
        if let Some(&end) = ends.iter().find(|end| end.index == index) {
            return Ok(Some(self.hint_for_an_end(end)));
        } else if self.solver.is_done(node) {
            return Ok(None);
        }
        let (mut grade, mut played) = (Grade::Easy, None);
        for next in GRADES {
            if played.is_none() {
                (grade, played) = (next, self.play(next, LONG, Some(node), budget)?);
            }
        }
        let Some(played) = played else { return Ok(None) };
        let (earlier, goal) = (core::mem::take(&mut self.taken), Goal::At(node));

        // An end that the board does not show takes a step too.
        let longest = if ends.is_empty() { MOST_STEPS } else { LONG };
        let mut found = self.prove(goal, grade, longest, &[], budget)?;
        if found.is_none() {
            found = self.prove(goal, grade, MOST_STEPS, &earlier, budget)?;
        }
        // The proof from play does not say which actions it rests on, so it must trust them all.
        let trusted = if found.is_some() { &[] } else { &earlier[..] };
        let mut proved = Proved { grade, ..found.unwrap_or(played) };
        let end = |end: &Given| Fact::Placed(end.rank as u32, map.node(end.index) as u32);
        let trusted = ends.iter().map(end).chain(trusted.iter().copied());
        trust(
            &mut proved.steps,
            trusted.filter_map(|fact| explain::claim(fact, &self.solver.sheet)),
        );
        Ok(self.tell(proved, Some(node)))
    }

    /// The start and the end, if the question or the waypoints fix them and the board should show
    /// them, but does not.
    fn unwritten_ends(&self, written: &[Given]) -> Vec<Given> {
        let givens = self.solver.sheet.map.problem.givens();
        let mut ends: Vec<_> = givens.first().into_iter().chain(givens.last()).copied().collect();
        ends.dedup();
        ends.retain(|end| {
            self.solver.ladder != Ladder::Line && written.binary_search(end).is_err()
        });
        ends
    }

    fn hint_for_an_end(&self, end: Given) -> Hint {
        let (square, number) = self.solver.sheet.map.problem.named(&end);
        let mut step = Step::new(if end.rank == 0 { Rule::Start } else { Rule::End });
        step.claims.push(Claim::Holds { square, number });
        Hint::new(Action::Place { square, number }, Grade::Easy, [step].into())
    }

    /// A link is drawn from the node that was `asked` about, or else from the one that the last
    /// step is about.
    fn tell(&self, Proved { action, grade, steps }: Proved, asked: Option<usize>) -> Option<Hint> {
        let map = self.solver.sheet.map;
        let action = match action {
            Fact::Placed(rank, node) => Action::Place {
                square: map.square(node as usize),
                number: map.problem.number(rank as usize),
            },
            Fact::Drawn(way) => {
                let [one, other] = map.ends(way as usize).map(|node| map.square(node));
                let subject = steps.last().filter(|step| step.rule == Rule::TwoWays);
                let first =
                    asked.map(|node| map.square(node)).or(subject.map(|step| step.squares[0]));
                let (from, to) = if first == Some(other) { (other, one) } else { (one, other) };
                Action::Link { from, to }
            }
            _ => return None,
        };
        Some(Hint::new(action, grade, steps))
    }
}

/// Begins the steps with more earlier actions.
fn trust(steps: &mut Vec<Step>, claims: impl Iterator<Item = Claim>) {
    let mut earlier = Step { claims: claims.collect(), ..Step::new(Rule::Earlier) };
    if steps[0].rule == Rule::Earlier {
        earlier.claims.extend(steps.remove(0).claims);
    }
    if !earlier.claims.is_empty() {
        steps.insert(0, earlier);
    }
}
