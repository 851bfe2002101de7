//! Turns what a caller gave into a checked [`Problem`].

use crate::board::{Rows, Rules};
use crate::error::InputError;
use crate::graph::Graph;
use crate::lattice::Lattice;
use crate::memory::{self, TryPush};
use crate::pair_set::PairSet;
use crate::piece::Piece;
use crate::problem::{Constraints, Given, Problem, Waypoints};
use crate::square::{Cell, Offset, Square};
use crate::symmetry::Symmetries;
use alloc::sync::Arc;
use alloc::vec::Vec;

/// What the setters say about the tour.
#[derive(Clone, Copy, Debug)]
pub(super) struct Request {
    pub start: Option<Square>,
    pub end: Option<Square>,
    pub closed: bool,
    pub first_number: i32,
    pub seed: u64,
    pub symmetries: Symmetries,
}

/// What the grid and the piece say.
#[derive(Clone)]
pub(super) struct Setup {
    pub graph: Graph,
    /// Each offset with its reach, for a puzzle to keep. The graph has only those that fit.
    pub moves: Arc<Vec<(Offset, usize)>>,
    /// Each number on the grid with its square's index, in order.
    pub numbers: Arc<Vec<(i32, u32)>>,
    pub links: PairSet,
    pub waypoints: Waypoints,
}

impl Setup {
    pub fn read<G: Rows + ?Sized>(grid: &G, piece: &impl Piece) -> Result<Self, InputError> {
        let graph = Graph::new(Lattice::new(grid, piece)?);
        if graph.len() == 0 {
            return Err(InputError::NoSquares);
        }
        let mut numbers = Vec::new();
        if G::tally(grid).blanks < graph.len() {
            for (index, square) in graph.size().squares().enumerate() {
                if let Cell::Number(number) = G::value(grid, square).to_cell(square)? {
                    numbers.try_push((number, index as u32))?;
                }
            }
        }
        numbers.sort_unstable();
        // The edges and the walls are in the graph.
        let Rules { topology: _, walls: _, links, waypoints } = &**G::rules(grid);
        let index = |square| graph.size().index(square);
        let links = &mut links.iter().map(|(one, other)| (index(one), index(other)));
        let links = PairSet::new(links)?.both_ways()?;
        let waypoints = Waypoints::new(waypoints.iter().copied().map(index))?;
        let moves = memory::collected(piece.offsets().iter().map(|&by| (by, piece.reach(by))))?;
        Ok(Self { graph, moves: Arc::new(moves), numbers: Arc::new(numbers), links, waypoints })
    }

    /// Its givens are the ends that are asked for, and `held`, which is some of the numbers.
    pub fn problem(&self, request: &Request, held: &[(i32, u32)]) -> Result<Problem, InputError> {
        let (first, squares) = (request.first_number, self.graph.len());
        let last = first
            .checked_add(squares as i32 - 1)
            .ok_or(InputError::FirstNumberTooLarge { first, squares })?;
        let mut numbers = memory::copied(held)?;
        for (end, number) in [(request.start, first), (request.end, last)] {
            let Some(square) = end else { continue };
            let index = self.graph.index_of(square)? as u32;
            if let Some(&(first, _)) = held.iter().find(|at| at.1 == index && at.0 != number) {
                return Err(InputError::ConflictingNumbers { square, first, second: number });
            }
            memory::insert_sorted(&mut numbers, (number, index))?;
        }
        self.check(&numbers, first, last)?;
        let givens = memory::collected(numbers.iter().map(|&held| Given::numbered(held, first)))?;
        let (links, waypoints) = (self.links.clone(), self.waypoints.clone());
        let mut problem = Problem {
            constraints: Constraints { closed: request.closed, givens, links, waypoints },
            first_number: first,
            seed: request.seed,
            ..Problem::new(self.graph.clone())
        };
        request.symmetries.names().try_for_each(|name| problem.check_symmetry(name))?;
        problem.set_symmetries(request.symmetries);
        Ok(problem)
    }

    /// Checks that each number stands once, and is one of the tour's.
    fn check(&self, numbers: &[(i32, u32)], first: i32, last: i32) -> Result<(), InputError> {
        let square = |index: u32| self.graph.square(index as usize);
        let repeated = numbers.windows(2).find(|pair| pair[0].0 == pair[1].0);
        if let Some(&[(number, one), (_, other)]) = repeated {
            let (first, second) = (square(one), square(other));
            return Err(InputError::RepeatedNumber { number, first, second });
        }
        numbers.iter().find(|held| !(first..=last).contains(&held.0)).map_or(
            Ok(()),
            |&(number, at)| {
                Err(InputError::NumberOutOfRange { number, square: square(at), first, last })
            },
        )
    }
}
