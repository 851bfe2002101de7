//! Blocks on their own.

use super::attempt;
use crate::graph::Graph;
use crate::problem::{Given, Problem, Ring};
use crate::run::{Budget, Limits, Random};
use crate::{DynBoard, King, Knight, Piece, Wazir, validate_path};

/// In a whole search, a slower method would hide a failure here.
#[test]
fn blocks_alone_join_two_ends() {
    let random = &mut Random::new(0);
    for (width, height) in [(130, 110), (121, 125), (8, 5000), (6001, 7)] {
        for piece in [&Knight as &dyn Piece, &King, &Wazir].repeat(8) {
            let board = DynBoard::new(width, height).unwrap();
            let mut problem = Problem::new(Graph::new(&board, &piece).unwrap());
            let budget = &mut Budget::new(&Limits::default(), problem.len()).unwrap();
            problem.examine(budget).unwrap();
            let mut even = |side: usize| random.below(side / 2) * 2;
            let start = (even(height), even(width));
            let end = (even(height) + 1, even(width) + problem.len() % 2);
            let givens = [(0, start), (problem.len() - 1, end)]
                .map(|(rank, square)| Given { rank, index: problem.graph.size().index(square) });
            let ring = Ring::new(&problem.with_givens(givens.into()), budget).unwrap().unwrap();
            let tour = attempt(&ring, random, budget).unwrap().unwrap();
            assert_eq!(validate_path(&tour, start, piece).unwrap().end(), end);
        }
    }
}
