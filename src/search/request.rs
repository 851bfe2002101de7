//! Turns what a caller gave into a checked [`Problem`].

use crate::board::Rows;
use crate::error::InputError;
use crate::graph::Graph;
use crate::memory::{self, TryPush};
use crate::piece::Piece;
use crate::problem::{Constraints, Given, Problem};
use crate::square::{Cell, Square};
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
}

impl Default for Request {
    fn default() -> Self {
        Self { start: None, end: None, closed: false, first_number: 1, seed: 0 }
    }
}

/// What the grid and the piece say.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub graph: Graph,
    /// Each number on the grid with its square's index, in order.
    numbers: Arc<Vec<(i32, usize)>>,
}

impl Layout {
    pub fn read<G: Rows + ?Sized>(grid: &G, piece: &impl Piece) -> Result<Self, InputError> {
        let graph = Graph::new(grid, piece)?;
        if graph.len() == 0 {
            return Err(InputError::NoSquares);
        }
        let mut numbers = Vec::new();
        if G::tally(grid).blanks < graph.len() {
            for (index, square) in graph.size().squares().enumerate() {
                if let Cell::Number(number) = G::value(grid, square).to_cell(square)? {
                    numbers.try_push((number, index))?;
                }
            }
        }
        numbers.sort_unstable();
        Ok(Self { graph, numbers: Arc::new(numbers) })
    }

    pub fn squares(&self) -> usize {
        self.graph.len()
    }

    pub fn problem(&self, request: &Request) -> Result<Problem, InputError> {
        let (first, squares) = (request.first_number, self.squares());
        let last = first
            .checked_add(squares as i32 - 1)
            .ok_or(InputError::FirstNumberTooLarge { first, squares })?;
        let square_at = |index| self.graph.size().square(index);
        let mut numbers = memory::copied(&self.numbers)?;
        for (square, second) in [(request.start, first), (request.end, last)] {
            let Some(square) = square else { continue };
            let index = self.graph.index_of(square)?;
            if let Some(&(first, _)) =
                self.numbers.iter().find(|given| given.1 == index && given.0 != second)
            {
                return Err(InputError::ConflictingNumbers { square, first, second });
            } else if let Err(place) = numbers.binary_search(&(second, index)) {
                numbers.try_push((second, index))?;
                numbers[place..].rotate_right(1);
            }
        }
        if let Some(&[(number, one), (_, other)]) =
            numbers.windows(2).find(|pair| pair[0].0 == pair[1].0)
        {
            return Err(InputError::RepeatedNumber {
                number,
                first: square_at(one),
                second: square_at(other),
            });
        }
        if let Some(&(number, index)) =
            numbers.iter().find(|given| !(first..=last).contains(&given.0))
        {
            return Err(InputError::NumberOutOfRange {
                number,
                square: square_at(index),
                first,
                last,
            });
        }
        let given = |&(number, index): &(i32, usize)| Given {
            rank: number.abs_diff(first) as usize,
            index,
        };
        let givens = memory::collected(numbers.iter().map(given))?;
        Ok(Problem {
            constraints: Constraints { closed: request.closed, givens },
            first_number: first,
            seed: request.seed,
            ..Problem::new(self.graph.clone())
        })
    }
}
