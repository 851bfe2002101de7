//! One run of the solver up the ladder, from which both the grade and the hint are read.

use super::explain;
use super::fact::Fact;
use super::hint::Hint;
use super::ladder::Ladder;
use super::map::Map;
use super::pieces;
use super::solver::{Clue, Solver};
use super::trial;
use crate::conflicts;
use crate::grade::Grade;
use crate::memory::{self, NoMemory};
use crate::problem::Given;
use crate::run::{Budget, Halt, unless_refuted};

const GRADES: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];

pub(crate) struct Verdict<'a> {
    /// Under `Guesswork`, there may be no solution at all.
    pub grade: Grade,
    solver: Solver<'a>,
    /// The length of the log when each grade's rules were let in.
    let_in: [usize; GRADES.len()],
}

impl<'a> Verdict<'a> {
    pub fn of(map: &'a Map<'a>, ladder: Ladder, budget: &mut Budget) -> Result<Self, Halt> {
        let mut solver = Solver::new(map, ladder, budget)?;
        for (rank, &index) in map.problem.waypoints().in_order().iter().enumerate() {
            solver.add(&[Clue { given: Given { rank, index }, is_waypoint: true }])?;
        }
        let let_in = [usize::MAX; GRADES.len()];
        let mut verdict = Self { grade: Grade::Guesswork, solver, let_in };
        for (nth, grade) in GRADES.into_iter().enumerate() {
            verdict.let_in[nth] = verdict.solver.sheet.log.len();
            let run = trial::run(&mut verdict.solver, grade, u64::MAX, budget);
            unless_refuted(run)?.ok_or_else(|| budget.exhausted())?;
            if verdict.solver.is_finished() {
                return match verdict.solutions()? {
                    0 => Err(budget.exhausted()),
                    1 => Ok(Self { grade, ..verdict }),
                    _ => Ok(verdict),
                };
            }
        }
        Ok(verdict)
    }

    /// How many solutions a finished sheet stands for. The rules need not have used all that the
    /// question says, so each is checked against it.
    fn solutions(&self) -> Result<usize, NoMemory> {
        let (sheet, map) = (&self.solver.sheet, self.solver.sheet.map);
        let problem = map.problem;
        if self.solver.ladder != Ladder::Line {
            let order = (0..map.len()).filter_map(|rank| sheet.node_of(rank));
            return Ok(usize::from(is_a_solution(map, order)?));
        }
        let mut order = memory::collected(pieces::along(sheet, map.outside().unwrap_or(0)))?;
        order.retain(|&node| !map.is_outside(node));
        let mut solutions = 0;
        for _direction in 0..2 {
            if map.outside().is_none()
                && let Some(given) = problem.givens().first()
                && let Some(nth) = order.iter().position(|&node| map.index(node) == given.index)
            {
                order.rotate_left((nth + map.len() - given.rank) % map.len());
            }
            solutions += usize::from(is_a_solution(map, order.iter().copied())?);
            order.reverse();
        }
        // A loop with no numbers is the same loop from anywhere and, as in a count, either way.
        let has_no_direction = problem.has_any_start() && problem.reversible;
        Ok(if has_no_direction { solutions.min(1) } else { solutions })
    }

    /// The first action that the rules took, once the board shows every given. `written` is those
    /// that it does show.
    pub fn hint(mut self, written: &[Given]) -> Option<Hint> {
        let (sheet, is_a_line) = (&mut self.solver.sheet, self.solver.ladder == Ladder::Line);
        let problem = sheet.map.problem;
        let mut ends = problem.givens().first().into_iter().chain(problem.givens().last());
        if !is_a_line && let Some(&end) = ends.find(|end| written.binary_search(end).is_err()) {
            return Some(explain::end(problem, end));
        }
        let is_an_action = |&nth: &usize| match sheet.log[nth].0 {
            Fact::Placed(..) => true,
            Fact::Drawn(way) => is_a_line && !sheet.map.is_outside(sheet.map.ends(way as usize)[1]),
            _ => false,
        };
        let nth = (self.let_in[0]..sheet.log.len()).find(is_an_action)?;
        let grade = GRADES[self.let_in.partition_point(|&facts| facts <= nth) - 1];
        explain::hint(sheet, nth, grade)
    }
}

fn is_a_solution(map: &Map, order: impl Iterator<Item = usize>) -> Result<bool, NoMemory> {
    let numbered = |(rank, node)| (map.problem.number(rank), map.index(node) as u32);
    let numbers = memory::collected(order.enumerate().map(numbered))?;
    Ok(conflicts::all(map.problem, &numbers)?.is_empty())
}
