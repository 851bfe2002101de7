//! The lattice's short cuts against the oracle's walk, on boards long enough to need them.

use super::Graph;
use crate::lattice::Lattice;
use crate::oracle::case::Case;
use crate::oracle::random::{rays, topologies};
use crate::oracle::{blank, config};
use crate::run::{Budget, Limits};
use crate::{Cell, CustomPiece, Queen, Topology};
use proptest::prelude::*;
use proptest::sample::Index;

fn budget() -> Budget {
    Budget::new(&Limits::default(), 0).unwrap()
}

#[test]
fn the_cost_of_testing_a_slide_does_not_grow_with_the_board() {
    let cost = |(width, height), topology| {
        let mut board = blank(width, height);
        board.set_topology(topology);
        board.set((height - 1, width - 1), Cell::Hole).unwrap();
        let piece = CustomPiece::leaper(1, 2).with_reach(usize::MAX).or(Queen);
        let mut graph = Graph::new(Lattice::new(&board, &piece).unwrap());
        graph.prepare_tests(&mut budget()).unwrap();
        graph.test_cost
    };
    for topology in [Topology::Flat, Topology::Cylinder, Topology::Torus] {
        assert_eq!(cost((100, 1), topology), cost((100_000, 1), topology));
        assert_eq!(cost((100, 100), topology), cost((1000, 1000), topology));
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn listing_and_testing_moves_agree_with_a_walk(
        (width, height) in prop_oneof![(34..90usize, 1..3usize), (1..3usize, 34..90usize), (34..40usize, 34..40usize)],
        holes in prop::collection::vec(any::<Index>(), 0..12),
        rays in rays(),
        slides in prop::collection::vec((-3..=3, -3..=3), 0..6),
        topology in topologies(),
        walls in prop::collection::vec((any::<Index>(), -1..=1isize, -1..=1isize), 0..3),
        sources in any::<[Index; 4]>(),
    ) {
        let mut cells = vec![vec![Cell::Blank; width]; height];
        for hole in holes.iter().map(|hole| hole.index(width * height)) {
            cells[hole / width][hole % width] = Cell::Hole;
        }
        let rays = rays.into_iter().chain(slides.into_iter().map(|by| (by, usize::MAX))).collect();
        let wall = |(index, down, right): (Index, isize, isize)| {
            let (row, col) = (index.index(height), index.index(width * height) % width);
            let beside = |at: usize, by, side: usize| (at + side).wrapping_add_signed(by) % side;
            ((row, col), (beside(row, down, height), beside(col, right, width)))
        };
        let walls = walls.into_iter().map(wall).filter(|(one, other)| one != other).collect();
        let case = Case { cells, rays, topology, walls, ..Case::default() };
        let board = case.board();
        let mut graph = Graph::new(Lattice::new(&board, &case.piece()).unwrap());
        graph.prepare_tests(&mut budget()).unwrap();
        let squares = case.squares();
        for from in sources.map(|source| *source.get(&squares)) {
            let index = graph.index_of(from).unwrap();
            let listed: Vec<_> = graph.moves(index, &mut budget()).unwrap().iter().map(|&to| graph.square(to)).collect();
            prop_assert!(crate::moves(&board, from, case.piece()).eq(listed));
            let tested = graph.indices().filter(|&to| graph.is_move(index, to));
            prop_assert!(tested.map(|to| graph.square(to)).eq(case.moves(from)));
        }
        if squares.len() < 200 {
            prop_assert_eq!(graph.is_reversible(&mut budget()).unwrap(), case.is_reversible());
        }
    }
}
