//! Blocks and bands on their own. In a whole search, a slower method would hide a failure here.

use super::attempt;
use super::bands;
use crate::board::Tour;
use crate::graph::Graph;
use crate::lattice::Lattice;
use crate::problem::{Given, Problem, Ring};
use crate::run::{Budget, Limits, Random};
use crate::{CustomPiece, DynBoard, King, Knight, Piece, Square, Wazir, validate_path};

/// Two squares of the colours that a knight's tour could end on.
fn two_ends(board: &DynBoard, random: &mut Random) -> [Square; 2] {
    let (width, height) = (board.width(), board.height());
    let mut even = |side: usize| random.below(side / 2) * 2;
    let start = (even(height), even(width));
    let odd_area = width * height % 2;
    [start, (even(height) + 1, even(width) + odd_area)]
}

fn question(board: &DynBoard, piece: &dyn Piece, ends: [Option<Square>; 2]) -> (Problem, Budget) {
    let mut problem = Problem::new(Graph::new(Lattice::new(board, &piece).unwrap()));
    let mut budget = Budget::new(&Limits::default(), problem.len()).unwrap();
    problem.examine(&mut budget).unwrap();
    let given =
        |(rank, end): (_, Option<_>)| Some(Given { rank, index: problem.graph.size().index(end?) });
    let givens = [0, problem.len() - 1].into_iter().zip(ends).filter_map(given).collect();
    (problem.with_givens(givens), budget)
}

fn assert_valid(tour: &Tour, piece: &dyn Piece, ends: [Option<Square>; 2]) {
    let path = validate_path(tour, ends[0].unwrap_or(tour.start()), piece).unwrap();
    assert_eq!(path.end(), ends[1].unwrap_or(tour.end()));
}

fn assert_tours(
    board: &DynBoard,
    piece: &dyn Piece,
    ends: [Option<Square>; 2],
    random: &mut Random,
) {
    let (problem, budget) = &mut question(board, piece, ends);
    let ring = Ring::new(problem).unwrap().unwrap();
    assert_valid(&attempt(&ring, random, budget).unwrap().unwrap(), piece, ends);
}

#[test]
fn blocks_alone_join_two_ends() {
    let random = &mut Random::new(0);
    for (width, height) in [(130, 110), (121, 125), (8, 5000), (6001, 7)] {
        for piece in [&Knight as &dyn Piece, &King, &Wazir].repeat(8) {
            let board = DynBoard::new(width, height).unwrap();
            assert_tours(&board, piece, two_ends(&board, random).map(Some), random);
        }
    }
}

#[test]
fn blocks_never_turn_a_one_way_tour_round() {
    let random = &mut Random::new(0);
    for (width, height) in [(130, 110), (121, 125)] {
        for lost in Knight.offsets() {
            let piece = CustomPiece::new(Knight.offsets().iter().copied().filter(|to| to != lost));
            let board = DynBoard::new(width, height).unwrap();
            let [start, end] = two_ends(&board, random).map(Some);
            for ends in [[None, None], [start, None], [None, end], [start, end]] {
                assert_tours(&board, &piece, ends, random);
            }
        }
    }
}

#[test]
fn bands_keep_the_moves_and_the_ends() {
    let (random, mut tours) = (&mut Random::new(0), 0);
    for _ in 0..300 {
        let moves = random.pick(&[King.offsets(), King.offsets(), Knight.offsets()]).unwrap();
        let piece = CustomPiece::new(moves.iter().copied().filter(|_| random.below(4) > 0));
        let [width, height] = [(); 2].map(|()| 1 + random.below(24));
        let ends = [0, height - 1].map(|row| {
            let square = (row, random.below(width));
            (height > 1 && random.below(3) == 0).then_some(square)
        });
        let (problem, budget) = &mut question(&DynBoard::new(width, height).unwrap(), &piece, ends);
        if let Some(tour) = bands::attempt(problem, budget).unwrap() {
            assert_valid(&tour, &piece, ends);
            tours += 1;
        }
    }
    assert!(tours >= 100, "{tours}");
}
