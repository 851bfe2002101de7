//! Boards that defeat a plain search. Each has a step limit, so that a slow method fails with no
//! clock.

use crate::common::case::Case;
use crate::common::hard::families::{FAMILIES, GOLD, LAME_KNIGHT, NEVER_UP, SILVER, THREE_WAY};
use crate::common::hard::{Question, clues, samples};
use crate::common::{blank, board, evidence, validate};
use gridtour::{
    Cell, CustomPiece, DynBoard, King, Offset, Piece, Queen, Reason, Search, TourError, Wazir,
};

/// Whether it was settled within `steps`. A wrong answer or a false reason is a failure.
fn settles(question: &Question, seed: u64, steps: u64) -> bool {
    let found = question.case.search().seed(seed).max_steps(steps).find();
    if let Err(TourError::Impossible(reason @ (Reason::DeadEnds { .. } | Reason::CutOff { .. }))) =
        &found
    {
        assert_eq!(evidence::confirm(&question.case, reason), Ok(()), "{}", question.name);
    }
    question.is_settled_by(&found)
}

fn rectangle(offsets: &[Offset], width: usize, height: usize) -> Case {
    let rays = offsets.iter().map(|&offset| (offset, 1)).collect();
    Case { cells: vec![vec![Cell::Blank; width]; height], rays, ..Case::default() }
}

fn with_a_tour(case: Case) -> Question {
    Question { name: String::new(), case, has_tour: true }
}

#[test]
fn every_sample_is_settled() {
    for question in samples() {
        assert!(settles(&question, 0, 60_000_000), "{}", question.name);
    }
}

#[test]
fn no_seed_is_unlucky() {
    let ragged = samples().find(|question| question.name.starts_with("unlucky")).unwrap();
    for seed in 0..30 {
        assert!(settles(&ragged, seed, 5_000_000), "seed {seed}");
    }
}

#[test]
fn each_family_is_settled() {
    for (family, question) in FAMILIES {
        let unsettled = (0..50).filter(|&seed| !settles(&question(seed), 0, 15_000_000));
        assert!(unsettled.count() <= 1, "{family}");
    }
}

#[test]
fn an_opening_takes_about_the_steps_of_a_free_tour() {
    for question in (0..30).map(clues::opening) {
        let steps = 100 * question.case.squares().len() as u64;
        assert!(settles(&question, 0, steps), "{}", question.name);
    }
}

#[test]
fn crossing_legs_are_refuted_with_next_to_no_search() {
    for question in (0..200).map(clues::crossing_legs) {
        assert!(settles(&question, 0, 10_000), "{}", question.name);
    }
}

/// A leg must go round the end of another, which the corner does not allow.
#[test]
fn waypoints_that_share_no_face_are_refuted_by_learning() {
    let waypoints = vec![(1, 1), (7, 1), (3, 7), (0, 1)];
    let case = Case { waypoints, ..rectangle(Wazir.offsets(), 8, 8) };
    assert!(settles(&Question { has_tour: false, ..with_a_tour(case) }, 0, 5_000_000));
}

#[test]
fn the_tours_after_an_opening_are_counted_and_not_listed() {
    let (mut opened, mut holed) = (blank(8, 8), blank(8, 8));
    for col in 0..3 {
        opened.set((0, col), Cell::Number(col as i32 + 1)).unwrap();
        holed.set((0, col), if col < 2 { Cell::Hole } else { Cell::Blank }).unwrap();
    }
    let count = Search::new(&opened, Wazir).max_steps(1_000_000).count().unwrap();
    assert_eq!(count, 65_428_204);
    assert_eq!(Search::new(&holed, Wazir).start((0, 2)).count().unwrap(), count);
    // Every cycle passes the corner, so `1 2` only picks a way round each.
    let closed = Search::new(&opened, Wazir).closed().max_steps(1_000_000).count().unwrap();
    opened.set((0, 2), Cell::Blank).unwrap();
    let all = Search::new(&opened, Wazir).closed().max_steps(1_000_000).count().unwrap();
    assert!(all == 4_638_576 && closed < all, "{closed} of {all}");
}

#[test]
fn a_seed_gives_one_result() {
    for question in samples().filter(|question| question.case.squares().len() < 280) {
        let search = question.case.search().seed(7);
        assert_eq!(search.find(), search.find(), "{}", question.name);
    }
}

#[test]
fn long_leapers_that_barely_fit_have_no_tour() {
    for (a, b, width, height, closed) in
        [(2, 5, 17, 10, false), (1, 6, 12, 12, false), (1, 6, 18, 13, true)]
    {
        let search = Search::new(&blank(width, height), CustomPiece::leaper(a, b));
        let found = if closed { search.closed() } else { search }.max_steps(30_000_000).find();
        assert!(matches!(found, Err(TourError::Impossible(_))), "({a},{b}): {found:?}");
    }
}

#[test]
fn one_way_pieces_tour_large_rectangles() {
    let sideways =
        |offsets: &[Offset]| offsets.iter().map(|&(down, right)| (right, -down)).collect();
    for piece in [SILVER, GOLD, LAME_KNIGHT, NEVER_UP, THREE_WAY] {
        for (seed, offsets) in (0..).zip([piece.to_vec(), sideways(piece)]) {
            let question = with_a_tour(rectangle(&offsets, 120, 100));
            assert!(settles(&question, seed, 100 * 120 * 100), "{offsets:?}");
        }
    }
    for (piece, start, end) in [(SILVER, (99, 31), (0, 70)), (NEVER_UP, (0, 119), (99, 119))] {
        let case = Case { start: Some(start), end: Some(end), ..rectangle(piece, 120, 100) };
        assert!(settles(&with_a_tour(case), 0, 100 * 120 * 100), "{piece:?}");
    }
}

/// A piece that has all the moves of another has all its tours, which checks the proofs.
#[test]
fn any_few_of_the_king_s_moves_are_settled() {
    let has_tour = |subset: usize| {
        let moves = (0..8).filter(|nth| subset >> nth & 1 == 1).map(|nth| King.offsets()[nth]);
        let piece = CustomPiece::new(moves);
        match Search::new(&blank(23, 20), &piece).max_steps(5_000_000).find() {
            Ok(tour) => validate(&tour, tour.start(), &piece).map(|_| true).unwrap(),
            Err(TourError::Impossible(_)) => false,
            Err(error) => panic!("{piece:?}: {error}"),
        }
    };
    let answers: Vec<_> = (0..1 << 8).map(has_tour).collect();
    for subset in (0..answers.len()).filter(|&subset| answers[subset]) {
        assert!((0..8).all(|nth| answers[subset | 1 << nth]), "{subset:b}");
    }
}

#[test]
fn a_one_way_piece_keeps_links_and_sparse_givens() {
    let case = rectangle(SILVER, 12, 12);
    let path: Vec<_> = case.search().seed(1).find().unwrap().squares().collect();
    let links = path.windows(2).step_by(9).map(|pair| (pair[0], pair[1])).collect();
    assert!(settles(&with_a_tour(Case { links, ..case }), 0, 1_000_000));

    let mut case = rectangle(LAME_KNIGHT, 14, 14);
    let tour = case.search().seed(1).find().unwrap();
    for square @ (row, col) in tour.squares().skip(20).step_by(40) {
        case.cells[row][col] = tour.get(square).unwrap();
    }
    assert!(settles(&with_a_tour(case), 0, 30_000_000));
}

#[test]
fn sparse_givens_may_be_closed_or_a_slider_s() {
    let shape = blank(20, 20);
    for (piece, closed) in
        [(CustomPiece::default().or(Wazir), true), (CustomPiece::default().or(Queen), false)]
    {
        let ask = |board: &DynBoard| {
            let search = Search::new(board, &piece).max_steps(30_000_000);
            if closed { search.closed() } else { search }
        };
        let (planted, mut puzzle) = (ask(&shape).seed(1).find().unwrap(), shape.clone());
        let givens: Vec<_> = planted.squares().skip(17).step_by(37).collect();
        for &square in &givens {
            puzzle.set(square, planted.get(square).unwrap()).unwrap();
        }
        let tour = ask(&puzzle).find().unwrap();
        assert!(validate(&tour, tour.start(), &piece).unwrap().is_closed() || !closed);
        assert!(givens.iter().all(|&square| tour.get(square) == planted.get(square)));
    }
}

/// Square rooms in a row, each joined to the next by a door of one square.
fn rooms_in_a_row(rooms: usize, side: usize) -> DynBoard {
    let mut map = blank(rooms * (side + 1) - 1, side);
    for col in (1..rooms).map(|nth| nth * (side + 1) - 1) {
        (0..side)
            .filter(|&row| row != side / 2)
            .for_each(|row| map.set((row, col), Cell::Hole).unwrap());
    }
    map
}

#[test]
fn a_long_line_of_rooms_takes_steps_in_proportion() {
    for rooms in [10, 300] {
        let search = Search::new(&rooms_in_a_row(rooms, 7), King).max_steps(rooms as u64 * 30_000);
        for tour in search.tours().unwrap().take(2) {
            let tour = tour.unwrap();
            assert!(validate(&tour, tour.start(), King).is_ok());
        }
    }
}

#[test]
fn dead_ends_are_named() {
    let map = board(". . # . . # . . / . . . . . . . . / # # # . # # # # / # # . . . # # #");
    let Err(TourError::Impossible(reason)) = Search::new(&map, King).find() else { panic!() };
    assert_eq!(
        reason.to_string(),
        "the tour must begin or end in each dead end: at (0, 1) behind (1, 2), at (3, 2) behind \
         (2, 3), at (0, 6) behind (1, 5); but it has only two ends"
    );
    let Err(TourError::Impossible(reason)) =
        Search::new(&rooms_in_a_row(3, 5), King).start((0, 8)).find()
    else {
        panic!()
    };
    assert!(matches!(reason, Reason::DeadEnds { rooms, free_ends: 1, .. } if rooms.len() == 2));
}

#[test]
fn lists_and_counts_share_the_proofs() {
    for question in samples().filter(|question| !question.has_tour) {
        let search = question.case.search().max_steps(1_000_000);
        assert!(search.tours().unwrap().next().is_none(), "{}", question.name);
        assert_eq!(search.count().unwrap(), 0, "{}", question.name);
    }
}
