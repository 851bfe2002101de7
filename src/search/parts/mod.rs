//! Narrows a question to one of its parts.
//!
//! Every tour either makes a certain move or does not. So a question splits into two that share no
//! tour: one with a link, and one with a ban. Each gets some of the parts, and is split again until
//! it has only one. A part is thus a question like any other, and every method does only its work.
//!
//! The split is right whichever move is chosen, and a [`sample`] of the tours shows one that makes
//! it even. The sample depends on nothing but the question, so every machine splits alike.

mod sample;

use crate::error::InputError;
use crate::memory::NoMemory;
use crate::pair_set::PairSet;
use crate::problem::{Given, Problem};
use crate::run::{Budget, Halt, Reason};
use sample::{Sample, Split};

/// One of so many parts, counted from 0.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub index: usize,
    pub of: usize,
}

impl Part {
    pub const WHOLE: Self = Self { index: 0, of: 1 };

    pub fn is_whole(self) -> bool {
        self.of == 1
    }

    pub fn check(self) -> Result<(), InputError> {
        let Self { index, of } = self;
        if index < of { Ok(()) } else { Err(InputError::NoSuchPart { index, of }) }
    }

    /// Its share of the squares, which are dealt out in turn.
    pub fn squares(self, problem: &Problem) -> impl Iterator<Item = usize> {
        problem.graph.indices().skip(self.index).step_by(self.of)
    }

    /// Starts a closed question that has no givens on the first of those squares.
    pub fn fix_start(self, problem: &mut Problem) {
        let start = self.squares(problem).next().map(|index| Given { rank: 0, index });
        problem.constraints.givens.extend(start);
    }
}

/// The tours may all go round one cycle, which no move can split. So this gives the part of the
/// squares that they are to start on.
pub(super) fn narrow(
    problem: &mut Problem,
    mut part: Part,
    budget: &mut Budget,
) -> Result<Part, Halt> {
    let has_any_start = problem.has_any_start();
    let empty = Reason::EmptyPart { index: part.index, of: part.of };
    let mut sample = Sample::new(problem, part.of);
    while part.of > 1 {
        let mut asked = if has_any_start { problem.with_any_start() } else { problem.clone() };
        asked.seed = 0;
        sample.fill(&asked, budget)?;
        let Some(Split { from, to, linked }) = sample.best_split(&asked, part.of, budget)? else {
            return match part.index {
                index if has_any_start && index < problem.len() => Ok(part),
                0 => Ok(Part::WHOLE),
                _ => Err(empty.into()),
            };
        };
        let is_linked = part.index < linked;
        sample.tours.retain(|(tour, _)| sample::makes(&asked, tour, from, to) == is_linked);
        if is_linked {
            require(problem, from, to)?;
            part.of = linked;
        } else {
            forbid(problem, from, to)?;
            part = Part { index: part.index - linked, of: part.of - linked };
        }
    }
    Ok(part)
}

fn require(problem: &mut Problem, from: usize, to: usize) -> Result<(), NoMemory> {
    let links = PairSet::new(&mut problem.links().iter().chain([(from, to), (to, from)]))?;
    problem.constraints.links = links;
    // The tours of a one-way piece that make the move backwards belong to the other side.
    if problem.reversible { Ok(()) } else { forbid(problem, to, from) }
}

fn forbid(problem: &mut Problem, from: usize, to: usize) -> Result<(), NoMemory> {
    problem.graph.ban([(from, to)].into_iter().chain(problem.reversible.then_some((to, from))))
}
