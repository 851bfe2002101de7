//! Cuts holes until a start alone fixes the solution.
//!
//! It grows a line from the start by small random changes, and the squares that the line misses are
//! the holes. A change stands only if a player could still follow the line. That is so if, at each
//! square, there is one way on, or the next square would otherwise be left with a single way in:
//!
//! ```text
//! 1 - 2       From 1, the line could go down. But 2 has only two ways in, and must use both,
//! :   |       since the end is in a dead end elsewhere.
//! 4 - 3
//! ```
//!
//! That test takes one pass along the line, so most changes face it alone. The last few face the
//! rules themselves, which allow more, and cost hundreds of times as much.

use super::judging;
use super::line::Line;
use super::recipe::Recipe;
use crate::deduce::Ladder;
use crate::grade::Grade;
use crate::graph::{Adjacency, Side};
use crate::memory;
use crate::problem::{Given, Problem};
use crate::run::{Budget, Limit, Random, unless_refuted};
use alloc::vec::Vec;

/// Small changes seldom take a line out of one part of a map and into another. So several lines are
/// begun, with so many changes for each square, and the longest is grown on.
const BEGINNINGS: usize = 8;
const CHANGES_TO_BEGIN: usize = 64;
const CHANGES_TO_GROW: usize = 1 << 10;

/// The changes that face the rules end after so many for each square, or so many steps in all.
const CHANGES_BY_THE_RULES: usize = 64;
const STEPS_BY_THE_RULES: u64 = 1 << 22;

/// A long line from the shape's start, or from any square. `None` if it found none with a move.
pub(crate) fn long_line(
    shape: &Problem,
    recipe: Recipe,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Vec<u32>>, Limit> {
    let graph = &shape.graph;
    // A hole would stop a slide, so the line makes none. The rules must still see to them.
    let moves = Adjacency::new(&graph.shortened(1)?, graph.area(), &|index| index as u32, budget)?;
    let slides = graph.longest_reach() > 1;
    // The rules of the higher grades leave no more squares.
    let grade = recipe.grade.min(Grade::Medium);
    // Walls come in runs, so a way that must be barred is taken to cost two.
    let is_plain = |line: &Line, _: &mut Budget| {
        Ok(!slides && ways_to_bar(line, shape.reversible, grade) <= recipe.most_walls / 2)
    };
    let is_solved = |line: &Line, budget: &mut Budget| {
        let mut problem = along(shape, &line.squares, budget)?;
        problem.constraints.givens =
            alloc::vec![Given { rank: 0, index: line.squares[0] as usize }];
        Ok(unless_refuted(judging::finish(&problem, Ladder::Numbers, grade, budget))?.is_some())
    };

    let for_each_square = |changes: usize| changes.saturating_mul(shape.len());
    let (squares, mut longest) = (memory::collected(graph.indices())?, None::<Line>);
    for _ in 0..BEGINNINGS {
        let start = shape.start().or_else(|| random.pick(&squares)).unwrap_or_default();
        let Some(mut line) = Line::new(&moves, graph.area(), (start, shape.end()))? else {
            continue;
        };
        line.grow(for_each_square(CHANGES_TO_BEGIN), u64::MAX, &is_plain, random, budget)?;
        if longest.as_ref().is_none_or(|longest| longest.squares.len() < line.squares.len()) {
            longest = Some(line);
        }
    }
    let Some(mut line) = longest else { return Ok(None) };
    line.grow(for_each_square(CHANGES_TO_GROW), u64::MAX, &is_plain, random, budget)?;
    if slides || grade == Grade::Medium {
        let until = budget.steps() + STEPS_BY_THE_RULES;
        line.grow(for_each_square(CHANGES_BY_THE_RULES), until, &is_solved, random, budget)?;
    }
    Ok(Some(line.squares).filter(|squares| squares.len() > 1))
}

/// How many ways must be barred before the line passes the quick test. At `Easy`, a player must
/// never have a choice at all.
fn ways_to_bar(line: &Line, is_reversible: bool, grade: Grade) -> usize {
    // The moves from a square to those of rank `least` or more or, on the other side, from them.
    let moves = |rank: usize, side, least: usize| {
        if is_reversible && side == Side::Before {
            return 0;
        }
        let others = line.moves.of(line.squares[rank] as usize, side).iter();
        others.filter(|&&other| line.rank(other).is_some_and(|rank| rank >= least)).count()
    };
    let ways = |rank, least| moves(rank, Side::After, least) + moves(rank, Side::Before, least);
    let last = line.squares.len() - 1;
    let wrong_turns = (0..last).map(|rank| match moves(rank, Side::After, rank + 2) {
        1.. if grade > Grade::Easy && ways(rank + 1, rank + 3) == 0 => 0,
        wrong => wrong,
    });
    let into_the_end = if grade > Grade::Easy { ways(last, 0).saturating_sub(1) } else { 0 };
    wrong_turns.sum::<usize>() + into_the_end
}

/// The shape with a hole wherever the `line` does not go. It keeps a start and an end that it has.
pub(crate) fn along(shape: &Problem, line: &[u32], budget: &mut Budget) -> Result<Problem, Limit> {
    let mut holes = budget.table(shape.graph.area(), |_| true)?;
    for &index in line {
        holes[index as usize] = false;
    }
    let ends = [(0, shape.start()), (line.len() - 1, shape.end())].into_iter();
    let mut givens =
        memory::collected(ends.filter_map(|(rank, at)| Some(Given { rank, index: at? })))?;
    givens.dedup();
    let mut cut = Problem { graph: shape.graph.with_holes(holes)?, ..shape.with_givens(givens) };
    cut.examine(budget)?;
    Ok(cut)
}
