//! `find` under `Auto` against theorems and published results. Each search has a step limit in
//! proportion to its board, so that a slow method fails with no clock.

use crate::common::{blank, records, validate};
use gridtour::{
    Cell, CustomPiece, DynBoard, King, Knight, Piece, Queen, Reason, Rook, Search, Square,
    Topology, Tour, TourError, Wazir,
};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use std::collections::HashSet;

#[derive(Clone, Copy, Debug, Default)]
struct Ask {
    start: Option<Square>,
    end: Option<Square>,
    closed: bool,
    seed: u64,
}

const OPEN: Ask = Ask { start: None, end: None, closed: false, seed: 0 };
const CLOSED: Ask = Ask { closed: true, ..OPEN };

fn from(start: Square) -> Ask {
    Ask { start: Some(start), ..OPEN }
}

/// A tour that has been checked against the question, or a proof.
fn find(board: &DynBoard, piece: impl Piece, ask: Ask) -> Result<Tour, Reason> {
    let (width, height) = (board.width(), board.height());
    let steps = (2_000_000 + 100 * width * height) as u64;
    let mut search = Search::new(board, &piece).seed(ask.seed).max_steps(steps);
    search = ask.start.into_iter().fold(search, Search::start);
    search = ask.end.into_iter().fold(search, Search::end);
    let tour = match if ask.closed { search.closed() } else { search }.find() {
        Ok(tour) => tour,
        Err(TourError::Impossible(reason)) => return Err(reason),
        Err(error) => panic!("{width}x{height}, {ask:?}: {error}"),
    };
    let summary = validate(&tour, ask.start.unwrap_or(tour.start()), piece).unwrap();
    assert_eq!(summary.end(), ask.end.unwrap_or(tour.end()));
    assert!(summary.is_closed() == tour.is_closed() && (tour.is_closed() || !ask.closed));
    assert!(tour.squares().all(|square| board.get(square) == Some(Cell::Blank)));
    Ok(tour)
}

fn random(seed: u64) -> impl FnMut(usize) -> usize {
    let mut source = SplitMix64::seed_from_u64(seed);
    move |bound| (source.next_u64() % bound as u64) as usize
}

#[test]
fn every_start_has_a_tour_on_6x6_and_8x8() {
    for side in [6, 8] {
        for index in 0..side * side {
            assert!(find(&blank(side, side), Knight, from((index / side, index % side))).is_ok());
        }
    }
}

#[test]
fn published_existence_results_hold() {
    for record in records(include_str!("../data/existence.tsv")) {
        let [a, b, rows, cols] = [0, 1, 2, 3].map(|nth| record[nth].parse::<u16>().unwrap());
        let ask = Ask { closed: record[4] == "closed", ..OPEN };
        for (width, height) in [(cols, rows), (rows, cols)] {
            let found = find(&blank(width.into(), height.into()), CustomPiece::leaper(a, b), ask);
            assert_eq!(found.is_ok(), record[5] == "yes", "{record:?}");
        }
    }
}

/// Schwenk for closed tours; Cull and De Curtins, and Chia and Ong, for open ones.
#[test]
fn the_knight_follows_the_theorems_up_to_40x40() {
    for (width, height) in (1..=40).flat_map(|width| (1..=40).map(move |height| (width, height))) {
        let sides @ (m, n) = (usize::min(width, height), usize::max(width, height));
        let no_closed = m * n % 2 == 1 || matches!(sides, (1 | 2 | 4, _) | (3, 4 | 6 | 8));
        let no_open = matches!(sides, (1, 2..) | (2, _) | (3, 3 | 5 | 6) | (4, 4));
        let none = [CLOSED, OPEN].map(|ask| find(&blank(width, height), Knight, ask).is_err());
        assert_eq!(none, [no_closed, no_open], "{width}x{height}");
    }
}

/// Conrad, Hindrichs, Morsy and Wegener.
#[test]
fn two_ends_have_a_tour_whenever_their_colours_allow() {
    let mut below = random(1);
    for side in (6..=64).flat_map(|side| [side; 12]) {
        let ends = [(); 2].map(|()| (below(side), below(side)));
        let [one, other] = ends.map(|(row, col)| (row + col) % 2);
        let allowed = if side % 2 == 0 { one != other } else { one + other == 0 };
        let found = find(&blank(side, side), Knight, Ask { end: Some(ends[1]), ..from(ends[0]) });
        assert_eq!(found.is_ok(), allowed && ends[0] != ends[1], "{side}: {ends:?}");
    }
}

/// Willcocks's conjecture, proved by Beluhov.
#[test]
fn a_free_leaper_closes_the_square_of_twice_its_span() {
    for (p, q) in (2..25u16).flat_map(|p| (1..p.min(26 - p)).map(move |q| (p, q))) {
        if (2..=p + q).all(|divisor| (p - q) % divisor != 0 || (p + q) % divisor != 0) {
            let side = usize::from(2 * (p + q));
            assert!(find(&blank(side, side), CustomPiece::leaper(p, q), CLOSED).is_ok());
        }
    }
}

#[test]
fn narrow_boards_get_a_tour_or_a_proof() {
    for height in 3..=5 {
        assert!(find(&blank(1000, height), Knight, OPEN).is_ok());
        assert!(find(&blank(height, 1000), Knight, from((0, 0))).is_ok());
    }
    assert!(matches!(find(&blank(1000, 4), Knight, CLOSED), Err(Reason::Separated { .. })));
    assert!(find(&blank(1000, 4), Knight, from((1, 500))).is_err());
    assert!(matches!(find(&blank(7, 7), Knight, from((0, 1))), Err(Reason::WrongColour { .. })));
}

#[test]
fn the_zebra_on_13x13_and_the_giraffe_on_11x11_have_no_tour() {
    for (side, a, b) in [(13, 2, 3), (11, 1, 4)] {
        let found = find(&blank(side, side), CustomPiece::leaper(a, b), OPEN);
        assert!(matches!(found, Err(Reason::Separated { .. })));
    }
}

#[test]
fn a_search_settles_what_no_single_proof_does() {
    let found = find(&blank(8, 8), CustomPiece::leaper(1, 4), OPEN);
    assert!(matches!(found, Err(Reason::Exhausted { .. })));
}

#[test]
fn large_rectangles_take_any_start_or_end() {
    let (zebra, mut below) = (CustomPiece::leaper(2, 3), random(2));
    let pieces: [&dyn Piece; 6] = [&Knight, &King, &Wazir, &Rook, &Queen, &zebra];
    for piece in pieces.into_iter().cycle().take(48) {
        let (width, height) = (100 + below(100), 100 + below(100));
        let square = (below(height / 2) * 2, below(width / 2) * 2);
        let closed = Ask { closed: width * height % 2 == 0, ..from(square) };
        for ask in [closed, Ask { end: Some(square), ..OPEN }] {
            assert!(find(&blank(width, height), piece, ask).is_ok());
        }
    }
}

#[test]
fn large_rectangles_take_both_ends() {
    let (zebra, mut below) = (CustomPiece::leaper(2, 3), random(4));
    let pieces: [&dyn Piece; 5] = [&Knight, &King, &Wazir, &Queen, &zebra];
    for (nth, piece) in pieces.into_iter().cycle().take(60).enumerate() {
        let (width, height) = (200 + below(100), 200 + below(100));
        // Ends that share a block or lie in its neighbours, and ends that lie anywhere.
        let span = if nth % 3 == 0 { 20 } else { 99 };
        let start = (below(span) * 2, below(span) * 2);
        let end = (below(span) * 2 + 1, below(span) * 2 + width * height % 2);
        let ask = Ask { end: Some(end), ..from(start) };
        assert!(find(&blank(width, height), piece, ask).is_ok());
    }
}

#[test]
fn large_boards_may_have_holes() {
    let mut below = random(3);
    for (width, height, holes) in [(60, 50, 60), (300, 200, 1200), (200, 300, 3000)] {
        let mut board = blank(width, height);
        for colour in (0..holes).map(|hole| hole % 2) {
            let mut squares =
                std::iter::repeat_with(|| (4 + below(height - 8), 4 + below(width - 8)));
            let fits =
                |&at: &Square| (at.0 + at.1) % 2 == colour && board.get(at) == Some(Cell::Blank);
            let hole = squares.find(fits).unwrap();
            board.set(hole, Cell::Hole).unwrap();
        }
        for piece in [&Knight as &dyn Piece, &King, &Queen] {
            for ask in [CLOSED, from((0, 1))] {
                assert_eq!(
                    find(&board, piece, ask).unwrap().squares().len(),
                    width * height - holes
                );
            }
        }
    }
}

#[test]
fn a_few_holes_or_walls_cost_few_steps_whatever_the_ends() {
    let mut below = random(5);
    for (nth, piece) in
        [&Knight as &dyn Piece, &King, &Wazir, &Queen].repeat(4).into_iter().enumerate()
    {
        let (width, height) = (150 + below(50) * 2, 150 + below(100));
        let mut board = blank(width, height);
        for (row, col) in (0..300).map(|nth| (5 + nth / 20 * 9 + below(4), 5 + nth % 20 * 7)) {
            board.set((row, col), Cell::Hole).unwrap();
            board.set((row, col + 1), Cell::Hole).unwrap();
            board.add_wall((row, col + 3), (row + 1, col + 3)).unwrap();
        }
        let ends = Ask { end: Some((height - 2, 1 + height % 2)), ..from((2, 2)) };
        let tour = find(&board, piece, [OPEN, CLOSED, from((1, 80)), ends][nth / 4]).unwrap();
        assert!(tour.steps() < 5 * (width * height) as u64, "{nth}: {}", tour.steps());
    }
}

#[test]
fn an_odd_torus_or_cylinder_is_closed_across_its_seam() {
    for topology in [Topology::Torus, Topology::Cylinder] {
        let mut board = blank(201, 151);
        board.set_topology(topology);
        for piece in [&Knight as &dyn Piece, &Wazir] {
            let end = Ask { end: Some((70, 71)), ..CLOSED };
            for ask in [CLOSED, OPEN, from((150, 1)), end] {
                assert!(find(&board, piece, ask).unwrap().steps() < 2 * 201 * 151, "{ask:?}");
            }
        }
    }
}

#[test]
fn seeds_give_tours_that_share_few_moves() {
    for side in [8, 30, 200] {
        let tour = |seed| find(&blank(side, side), Knight, Ask { seed, ..from((0, 0)) }).unwrap();
        let moves = |seed| -> HashSet<_> {
            let path: Vec<_> = tour(seed).squares().collect();
            path.windows(2).map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1]))).collect()
        };
        assert_eq!(tour(1), tour(1));
        for seed in 1..8 {
            assert!(moves(0).intersection(&moves(seed)).count() < side * side * 3 / 4);
        }
    }
}
