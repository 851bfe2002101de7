//! Supplies the solutions on which a design is attempted: the designer's own, a fresh one, or one
//! that is much like another.

use super::own_solution;
use crate::board::Tour;
use crate::error::InputError;
use crate::memory;
use crate::pair_set::PairSet;
use crate::problem::{Given, Problem};
use crate::puzzle::{Clues, Demands, Recipe, Solution, Unmet, holes};
use crate::run::{Budget, Halt, Limit, Random, TourError, or_proof, unless_refuted};
use crate::search::{mixing, plan};

/// A change to a solution reaches this far from its centre, and a short move further.
const CHANGE_RADIUS: u32 = 2;

pub(super) struct Solutions<'a> {
    pub demands: &'a Demands,
    /// The question, once it is prepared.
    pub shape: Problem,
    own: Option<Solution>,
}

impl<'a> Solutions<'a> {
    /// Refuses a design that plainly cannot be met.
    pub fn new(
        shape: Problem,
        own: Option<&Tour>,
        demands: &'a Demands,
        budget: &mut Budget,
    ) -> Result<Self, TourError> {
        let refusal = |unmet: Unmet| unmet.into_error(demands.recipe.grade, 0);
        let cuts_holes = demands.recipe.clues == Clues::Holes;
        let ends =
            own.map_or([shape.start(), shape.end()], |line| [line.start, line.end].map(Some));
        let own = own.map(|line| own_solution::adopt(&shape, line, cuts_holes, budget));
        let own = or_proof(own.transpose())?.map_err(refusal)?;
        if is_solved(&shape, demands.written.len()) {
            // Its numbers or links may be wrong, which comes first.
            mixing::find(&shape, budget)?;
            return Err(InputError::AlreadySolved.into());
        }
        or_proof(demands.check(&shape, ends))?.map_err(refusal)?;
        Ok(Self { demands, shape, own })
    }

    /// Whether [`like`](Self::like) is worth asking.
    pub fn can_be_improved(&self) -> bool {
        self.demands.is_strict() && self.own.is_none() && self.demands.recipe.clues != Clues::Holes
    }

    /// `None` if this try gave none. Only the first try can prove that the board has no tour.
    pub fn fresh(
        &self,
        is_first: bool,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Solution>, Halt> {
        if self.own.is_some() {
            return Ok(self.own.clone());
        }
        if self.demands.recipe.clues == Clues::Holes {
            let line = holes::long_line(&self.shape, self.demands.recipe, random, budget)?;
            let Some(line) = line else { return Ok(None) };
            let shape = holes::along(&self.shape, &line, budget)?;
            return Ok(Some(Solution { tour: shape.tour(line.into_iter(), budget)?, shape }));
        }
        let mut problem = Problem { seed: random.word(), ..self.shape.clone() };
        let tour = if is_first {
            Some(mixing::find(&problem, budget)?.tour)
        } else {
            unless_refuted(self.find_with_good_ends(&mut problem, random, budget))?
        };
        Ok(tour.map(|tour| Solution { shape: self.shape.clone(), tour }))
    }

    /// The only squares that the ends may have, if there are such.
    fn squares_for_ends(&self) -> Option<&[usize]> {
        self.demands.clue_squares.as_deref().filter(|_| self.demands.shows_the_ends())
    }

    /// Narrows the question to the tours whose ends the clues can use, and finds one.
    fn find_with_good_ends(
        &self,
        problem: &mut Problem,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Tour, Halt> {
        for rank in [0, problem.len() - 1] {
            let mut squares = memory::copied(self.squares_for_ends().unwrap_or_default())?;
            squares.retain(|&index| problem.givens().iter().all(|given| given.index != index));
            if problem.given_at(rank).is_none() && !squares.is_empty() {
                let index = squares[random.below(squares.len())];
                memory::insert_sorted(&mut problem.constraints.givens, Given { rank, index })?;
                plan::prepare(problem, false, budget)?;
            }
        }
        // If the ends are the only clues of a symmetric board, the image of a solution is another,
        // unless it is the same.
        let Recipe { symmetries, most_clues, .. } = self.demands.recipe;
        if self.demands.shows_the_ends()
            && most_clues == 2
            && problem.reversible
            && symmetries.names().all(|name| problem.check_symmetry(name).is_ok())
        {
            problem.set_symmetries(symmetries);
        }
        Ok(mixing::find(problem, budget)?.tour)
    }

    /// A solution that differs from this one round a random square, if it differs at all. `None` if
    /// the question's tours cannot be mixed.
    pub fn like(
        &self,
        Solution { shape, tour }: &Solution,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Solution>, Limit> {
        let (graph, mut moves) = (&shape.graph, shape.moves_of(tour, budget)?);
        let Some((centre, _)) = random.pick(&moves) else { return Ok(None) };
        let gap = graph.gaps_to(centre as usize);
        let is_near = |index: u32| gap(index as usize) <= CHANGE_RADIUS + graph.short_gap();
        moves.retain(|&(from, to)| !(is_near(from) && is_near(to)));
        let moves = moves.into_iter().map(|(from, to)| (from as usize, to as usize));
        let mut problem = shape.clone();
        problem.constraints.links =
            PairSet::new(&mut moves.chain(shape.links().iter()))?.both_ways()?;
        if self.squares_for_ends().is_some() {
            for (rank, index) in [(0, tour.start), (shape.len() - 1, tour.end)] {
                memory::insert_sorted(&mut problem.constraints.givens, Given { rank, index })?;
            }
        }
        let mixed = plan::mix(&problem, tour, true, random, budget)?;
        Ok(mixed.map(|tour| Solution { shape: shape.clone(), tour }))
    }
}

/// Whether a board shows all of a tour: as so many `numbers`, or as a line alone.
fn is_solved(problem: &Problem, numbers: usize) -> bool {
    let moves = problem.len() - usize::from(!problem.is_closed());
    let is_drawn = !problem.links().is_empty() && problem.links().pairs().count() >= moves;
    numbers == problem.len() || (numbers == 0 && is_drawn)
}
