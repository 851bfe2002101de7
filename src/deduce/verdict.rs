//! How high up the ladder a puzzle needs the rules to go.

use super::ladder::Ladder;
use super::map::Map;
use super::pieces;
use super::player::{LONG, Player};
use super::solver::Solver;
use super::trial;
use crate::conflicts;
use crate::grade::Grade;
use crate::memory::{self, NoMemory};
use crate::run::{Budget, Halt, Limit, unless_refuted};

pub(super) const GRADES: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];

/// What the rules make of a board when a proof may be of any length. That is quick to find, and no
/// hints can do better.
pub(crate) struct Verdict<'a> {
    /// The lowest grade that finishes the board, and so proves that it has just one solution.
    /// Without one, there may be no solution at all.
    pub least: Option<Grade>,
    /// It has taken no action yet.
    pub player: Player<'a>,
}

impl<'a> Verdict<'a> {
    pub fn of(map: &'a Map<'a>, ladder: Ladder, budget: &mut Budget) -> Result<Self, Halt> {
        let mut player = Player::new(Solver::with_waypoints(map, ladder, budget)?);
        let mut least = None;
        for grade in GRADES {
            let run = trial::run(&mut player.solver, grade, u64::MAX, budget);
            unless_refuted(run)?.ok_or_else(|| budget.exhausted())?;
            if player.solver.is_finished() {
                least = match solutions(&player.solver)? {
                    0 => return Err(budget.exhausted()),
                    1 => Some(grade),
                    _ => None,
                };
                break;
            }
        }
        Ok(Self { least, player })
    }

    /// The lowest grade whose hints finish the board.
    pub fn grade(mut self, budget: &mut Budget) -> Result<Grade, Limit> {
        let Some(least) = self.least else { return Ok(Grade::Guesswork) };
        if self.player.solver.ladder.takes_single_steps(least) {
            return Ok(least);
        }
        for grade in GRADES.into_iter().filter(|&grade| grade >= least) {
            self.player.play(grade, LONG, None, budget)?;
            if self.player.solver.is_finished() {
                return Ok(grade);
            }
        }
        Ok(Grade::Guesswork)
    }
}

/// How many solutions a finished sheet stands for. The rules need not have used all that the
/// question says, so each is checked against it.
fn solutions(solver: &Solver) -> Result<usize, NoMemory> {
    let (sheet, map) = (&solver.sheet, solver.sheet.map);
    let problem = map.problem;
    if solver.ladder != Ladder::Line {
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

fn is_a_solution(map: &Map, order: impl Iterator<Item = usize>) -> Result<bool, NoMemory> {
    let numbered = |(rank, node)| (map.problem.number(rank), map.index(node) as u32);
    let numbers = memory::collected(order.enumerate().map(numbered))?;
    Ok(conflicts::all(map.problem, &numbers)?.is_empty())
}
