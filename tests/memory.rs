//! What a search really allocates under `max_memory`. It is a program of its own, with one test, so
//! that nothing else allocates meanwhile.

use gridtour::{
    Cell, DynBoard, King, Knight, Limit, Piece, Queen, Recipe, Search, Symmetry, TourError, Wazir,
};
use peak_alloc::PeakAlloc;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

const LIMIT: usize = 4 << 20;
/// What the manual leaves out of the limit.
const BYTES_A_SQUARE: usize = 40;
const BYTES_A_SQUARE_OF_A_ROUTE: usize = 150;

/// Every so many numbers of a tour.
fn thinned(side: usize, piece: impl Piece, gap: usize) -> DynBoard {
    let mut board = DynBoard::new(side, side).unwrap();
    let tour = Search::new(&board, piece).mixed().find().unwrap();
    for square in tour.squares().step_by(gap) {
        board.set(square, tour.get(square).unwrap()).unwrap();
    }
    board
}

/// What a call gives, and the most bytes that it has allocated at once.
fn with_peak<T>(call: impl FnOnce() -> T) -> (T, usize) {
    ALLOCATOR.reset_peak_usage();
    let before = ALLOCATOR.current_usage();
    (call(), ALLOCATOR.peak_usage() - before)
}

#[test]
fn every_question_keeps_to_its_memory() {
    let mut zip = DynBoard::new(250, 250).unwrap();
    zip.set_waypoints([(0, 0), (100, 100), (7, 200), (249, 0)]).unwrap();
    let boards: [(DynBoard, &dyn Piece); 6] = [
        (thinned(250, Wazir, 3), &Wazir),
        (thinned(250, King, 9000), &King),
        (thinned(60, King, 4), &King),
        (zip, &Wazir),
        (DynBoard::new(250, 250).unwrap(), &Knight),
        (DynBoard::new(60, 60).unwrap(), &Queen),
    ];
    let questions: [fn(Search) -> Option<TourError>; 8] = [
        |search| search.find().err(),
        |search| search.uniqueness().err(),
        |search| search.count().err(),
        |search| search.part(1, 4).find().err(),
        |search| search.count_classes().err(),
        |search| search.grade().err(),
        |search| search.puzzle().err(),
        |search| search.generate(Recipe::numbers()).err(),
    ];
    for (nth, (board, piece)) in boards.iter().enumerate() {
        let search = Search::new(board, piece).max_memory(LIMIT).max_steps(2_000_000);
        for (question, ask) in questions.iter().enumerate() {
            let (error, peak) = with_peak(|| ask(search.clone()));
            let most = LIMIT + BYTES_A_SQUARE * board.width() * board.height();
            assert!(peak <= most, "question {question} on board {nth} took {peak} bytes");
            assert!(nth > 0 || error == Some(Limit::Memory.into()), "question {question}");
        }
    }

    // The moves on half of this board would pass the limit.
    let search = Search::new(&DynBoard::new(600, 600).unwrap(), Knight).max_memory(LIMIT);
    let (found, peak) = with_peak(|| search.closed().symmetric(Symmetry::HalfTurn).find());
    assert_eq!(found.err(), Some(Limit::Memory.into()));
    assert!(peak <= LIMIT + BYTES_A_SQUARE * 600 * 600, "a symmetric tour took {peak} bytes");

    // Rooms with a door in each wall, whose tables would pass the limit.
    let mut map = DynBoard::new(120, 120).unwrap();
    for square in (0..120).flat_map(|row| (0..120).map(move |col| (row, col))) {
        if square.0 % 8 == 7 && square.1 % 8 != 2 || square.1 % 8 == 7 && square.0 % 8 != 3 {
            map.set(square, Cell::Hole).unwrap();
        }
    }
    for ask in [Search::longest, Search::walk] {
        let search = Search::new(&map, Wazir).max_memory(LIMIT).max_steps(10_000_000);
        let (_, peak) = with_peak(|| ask(&search).unwrap());
        assert!(peak <= LIMIT + BYTES_A_SQUARE_OF_A_ROUTE * 120 * 120);
    }
}
