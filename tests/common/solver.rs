//! An oracle for puzzles of full size: plain backtracking, which gives up on a line once a square
//! or a clue is out of its reach.

use super::case::Case;
use gridtour::Square;
use std::collections::VecDeque;

/// Up to two solutions of an open question, for a piece that can undo its moves.
pub fn two_solutions(case: &Case) -> Vec<Vec<Square>> {
    assert!(case.is_reversible() && !case.closed && case.links.is_empty());
    let squares = case.squares();
    let index = |square: &Square| squares.binary_search(square).unwrap();
    let moves = squares.iter().map(|&from| case.moves(from).iter().map(index).collect()).collect();
    let givens = case.givens().iter().map(|(at, number)| (index(at), *number as usize)).collect();
    let waypoints = case.waypoints.iter().map(index).collect();
    let is_free = vec![true; squares.len()];
    let mut solver = Solver { moves, givens, waypoints, is_free, line: vec![], found: vec![] };
    (0..squares.len()).for_each(|start| solver.visit(start));
    solver.found.iter().map(|line| line.iter().map(|&at| squares[at]).collect()).collect()
}

struct Solver {
    moves: Vec<Vec<usize>>,
    /// Each square with its number.
    givens: Vec<(usize, usize)>,
    waypoints: Vec<usize>,
    is_free: Vec<bool>,
    line: Vec<usize>,
    found: Vec<Vec<usize>>,
}

impl Solver {
    fn visit(&mut self, at: usize) {
        let number = self.line.len() + 1;
        let next_waypoint = self.waypoints.iter().find(|&&waypoint| self.is_free[waypoint]);
        if self.found.len() == 2
            || !self.is_free[at]
            || self.givens.iter().any(|given| (given.0 == at) != (given.1 == number))
            || (self.waypoints.contains(&at) && next_waypoint != Some(&at))
        {
            return;
        }
        self.line.push(at);
        self.is_free[at] = false;
        if number == self.moves.len() {
            self.found.push(self.line.clone());
        } else if self.all_is_in_reach(at) && self.has_few_dead_ends(at) {
            self.moves[at].clone().into_iter().for_each(|to| self.visit(to));
        }
        self.is_free[at] = true;
        self.line.pop();
    }

    /// Whether each free square can be reached, and each given one in time.
    fn all_is_in_reach(&self, head: usize) -> bool {
        let mut soonest = vec![usize::MAX; self.moves.len()];
        let mut waiting = VecDeque::from([(head, self.line.len())]);
        while let Some((from, number)) = waiting.pop_front() {
            for &to in self.moves[from].iter().filter(|&&to| self.is_free[to]) {
                let given = self.givens.iter().find(|given| given.0 == to).map(|given| given.1);
                if soonest[to] == usize::MAX && given.is_none_or(|given| given > number) {
                    soonest[to] = number + 1;
                    waiting.push_back((to, number + 1));
                }
            }
        }
        (0..soonest.len()).all(|at| !self.is_free[at] || soonest[at] < usize::MAX)
    }

    /// Only the end may have a single way in.
    fn has_few_dead_ends(&self, head: usize) -> bool {
        let ways = |at: usize| self.moves[at].iter().filter(|&&to| self.is_free[to] || to == head);
        let end = self.givens.iter().find(|given| given.1 == self.moves.len()).map(|given| given.0);
        let free = (0..self.moves.len()).filter(|&at| self.is_free[at]);
        free.filter(|&at| ways(at).count() < 2 || end == Some(at)).count() < 2
    }
}
