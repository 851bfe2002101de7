//! Puzzles of a chosen grade.

use crate::common::play::Game;
use crate::common::puzzles::{clues_have, has_few_lone_walls, numbered, puzzles, solutions};
use crate::common::{blank, board, config, validate};
use gridtour::Symmetry::HalfTurn;
use gridtour::{
    Cell, DynBoard, Grade, Hex, InputError, King, Knight, Piece, Puzzle, Recipe, Rook, Search,
    TourError, Wazir,
};
use proptest::prelude::*;
use std::collections::BTreeSet;
use std::ops::ControlFlow::Continue;
use std::sync::{Arc, Mutex};

const GRADES: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];

/// Puts a puzzle to the exact solver, the grader and a player who follows the hints.
fn check(puzzle: &Puzzle, grade: Grade, piece: &dyn Piece, closed: bool) {
    let (board, solution) = (puzzle.board(), puzzle.solution());
    let mut game = Game::of(board, piece, closed);
    let tours: Vec<_> = game.case.search().tours().unwrap().take(2).map(Result::unwrap).collect();
    assert_eq!(tours, std::slice::from_ref(solution), "{board}");
    assert_eq!((puzzle.grade(), game.case.search().grade().unwrap()), (grade, grade), "{board}");
    let path: Vec<_> = solution.squares().collect();
    let hints = game.play(std::slice::from_ref(&path));
    assert!(game.is_finished(&path), "{board}");
    assert_eq!(hints.iter().map(|hint| hint.grade).max().unwrap_or(Grade::Easy), grade, "{board}");
}

#[test]
fn each_kind_of_number_puzzle_comes_at_each_grade() {
    let hexagon = DynBoard::hexagon(4).unwrap();
    let kinds: [(&dyn Piece, _); 4] =
        [(&King, blank(8, 7)), (&Wazir, blank(8, 8)), (&Knight, blank(7, 6)), (&Hex, hexagon)];
    for (piece, shape) in kinds {
        for (grade, seed) in
            GRADES.into_iter().flat_map(|grade| (0..4).map(move |seed| (grade, seed)))
        {
            let (symmetric, hidden) = (seed % 2 == 1, seed >= 2);
            let recipe = Recipe::numbers().grade(grade);
            let recipe = if symmetric { recipe.symmetric() } else { recipe };
            let recipe = if hidden { recipe.hide_ends() } else { recipe };
            let puzzle = Search::new(&shape, piece).seed(seed).generate(recipe).unwrap();
            check(&puzzle, grade, piece, false);
            assert_eq!(clues_have(HalfTurn, &puzzle), symmetric);
            for end in [puzzle.solution().start(), puzzle.solution().end()] {
                assert_eq!(numbered(&puzzle).contains(&end), !hidden);
            }
        }
    }
}

#[test]
fn a_loop_whose_numbers_are_all_hidden_is_no_puzzle() {
    let recipe = Recipe::numbers().grade(Grade::Easy).hide_ends();
    let made = Search::new(&blank(1, 2), Wazir).closed().generate(recipe);
    assert!(matches!(made, Err(TourError::Input(InputError::UnmetRecipe { .. }))), "{made:?}");
}

#[test]
fn a_zip_comes_at_each_grade_with_walls_and_without() {
    for (grade, seed) in GRADES.into_iter().flat_map(|grade| (0..4).map(move |seed| (grade, seed)))
    {
        let (symmetric, walls) = (seed % 2 == 1, if seed >= 2 { 12 } else { 0 });
        let recipe = Recipe::waypoints().grade(grade).walls(walls);
        let recipe = if symmetric { recipe.symmetric() } else { recipe };
        let puzzle = Search::new(&blank(7, 7), Wazir).seed(seed).generate(recipe).unwrap();
        check(&puzzle, grade, &Wazir, false);
        assert_eq!(clues_have(HalfTurn, &puzzle), symmetric);
        assert_eq!((numbered(&puzzle).len(), puzzle.board().walls().len()), (0, walls));
    }
}

#[test]
fn a_zip_has_few_waypoints_and_a_winding_solution() {
    // The mean of the turns is just over 33, and that of 50 puzzles strays by nearly one.
    const SEEDS: usize = 2000;
    let (mut waypoints, mut turns, mut across, mut solutions) = (0, 0, 0, BTreeSet::new());
    for seed in 0..SEEDS as u64 {
        let zip =
            Search::new(&blank(8, 8), Wazir).seed(seed).generate(Recipe::waypoints()).unwrap();
        let path: Vec<_> = zip.solution().squares().collect();
        waypoints += zip.board().waypoints().len();
        turns += path.windows(3).filter(|three| three[0].0.abs_diff(three[2].0) == 1).count();
        across += path.windows(2).filter(|two| two[0].0 == two[1].0).count();
        solutions.insert(path);
    }
    assert!(waypoints / SEEDS <= 15 && turns / SEEDS > 32 && (29..34).contains(&(across / SEEDS)));
    assert_eq!(solutions.len(), SEEDS);
}

#[test]
fn a_zips_walls_come_in_runs() {
    for (walls, seed) in [2, 3, 7, 12, 30].into_iter().flat_map(|walls| [walls; 20]).zip(0..) {
        let recipe = Recipe::waypoints().walls(walls);
        let recipe = if walls > 3 && seed % 2 == 1 { recipe.symmetric() } else { recipe };
        let zip = Search::new(&blank(8, 8), Wazir).seed(seed).generate(recipe).unwrap();
        assert!(has_few_lone_walls(zip.board()), "{}", zip.board());
        assert!(clues_have(HalfTurn, &zip) || zip.board().walls().len() == walls.min(25));
    }
}

#[test]
fn a_puzzle_keeps_its_shape() {
    let shape = board(
        ". . . . . . / . # . . . . / . . . 9 . . / . . . . . . / . . . . # . \
         / topology: cylinder / walls: 0,0-0,1 / links: 2,0-3,0",
    );
    for recipe in [Recipe::numbers(), Recipe::waypoints().walls(3)] {
        let puzzle = Search::new(&shape, King).closed().generate(recipe).unwrap();
        check(&puzzle, Grade::Medium, &King, true);
        let board = puzzle.board();
        assert!(
            [(1, 1), (2, 3), (4, 4)].iter().all(|&square| board.get(square) == shape.get(square))
        );
        assert!(board.topology() == shape.topology() && board.links().eq(shape.links()));
        assert!(board.walls().any(|wall| wall == ((0, 0), (0, 1))));
    }
}

#[test]
fn the_setters_shape_the_solution() {
    let search = Search::new(&blank(6, 6), King).start((2, 2)).end((0, 5)).first_number(0);
    let shown = search.generate(Recipe::numbers()).unwrap();
    assert_eq!(
        [(2, 2), (0, 5)].map(|at| shown.board().get(at).unwrap()),
        [0, 35].map(Cell::Number)
    );
    let hidden = search.generate(Recipe::numbers().hide_ends()).unwrap();
    assert_eq!(
        (hidden.solution().start(), hidden.board().get((2, 2))),
        ((2, 2), Some(Cell::Blank))
    );
    assert_eq!(Search::new(hidden.board(), King).first_number(0).count().unwrap(), 1);
}

#[test]
fn walls_leave_room_for_slides_and_for_a_puzzle() {
    let recipe = Recipe::numbers().walls(usize::MAX);
    for piece in [&Rook as &dyn Piece, &Wazir] {
        let puzzle = Search::new(&blank(6, 6), piece).generate(recipe).unwrap();
        assert!(validate(puzzle.solution(), puzzle.solution().start(), piece).is_ok());
        assert!(puzzle.board().walls().len() > 0);
        check(&puzzle, Grade::Medium, piece, false);
    }
}

#[test]
fn a_seed_gives_one_puzzle() {
    let generate = |seed| Search::new(&blank(7, 7), King).seed(seed).generate(Recipe::numbers());
    assert_eq!(generate(1), generate(1));
    assert_ne!(generate(1), generate(2));
}

#[test]
fn a_recipe_that_cannot_be_met_is_refused() {
    let expert = Recipe::numbers().grade(Grade::Expert);
    for (shape, recipe) in [
        (blank(2, 2), expert),
        (blank(1, 1), Recipe::waypoints().grade(Grade::Easy)),
        (blank(500, 1), expert),
        (board("1 . . / . . #"), Recipe::numbers().symmetric()),
    ] {
        let refusal = Search::new(&shape, King).max_steps(50_000_000).generate(recipe);
        let is_unmet = matches!(refusal, Err(TourError::Input(InputError::UnmetRecipe { .. })));
        assert!(is_unmet, "{refusal:?}");
    }
    let guesswork = Search::new(&blank(9, 9), King).generate(expert.grade(Grade::Guesswork));
    assert_eq!(guesswork, Err(InputError::GuessworkRecipe.into()));
    let no_tour = Search::new(&blank(4, 4), Knight).generate(expert);
    assert!(matches!(no_tour, Err(TourError::Impossible(_))));
}

#[test]
fn a_solved_board_is_no_puzzle() {
    let solved = |text| Search::new(&board(text), Wazir);
    let refusal = Some(InputError::AlreadySolved.into());
    for recipe in [Recipe::numbers(), Recipe::waypoints()].map(|recipe| recipe.grade(Grade::Easy)) {
        for text in ["1", "1 2 3 / 6 5 4", ". . . / waypoints: 0,0 0,2 / links: 0,0-0,1 0,1-0,2"] {
            assert_eq!(solved(text).generate(recipe).err(), refusal, "{text}");
        }
        assert!(matches!(solved("1 2 / 3 4").generate(recipe), Err(TourError::Impossible(_))));
    }
    assert_eq!(solved("1 2 3 / 6 5 4").puzzle().err(), refusal);
}

#[test]
fn one_square_gets_no_waypoint() {
    for (text, grade) in
        [".", "# . #"].into_iter().flat_map(|text| GRADES.map(|grade| (text, grade)))
    {
        let refusal = Search::new(&board(text), King).generate(Recipe::waypoints().grade(grade));
        assert!(matches!(refusal, Err(TourError::Input(_))), "{refusal:?}");
    }
}

#[test]
fn a_watcher_sees_the_squares_being_settled() {
    let seen = Arc::new(Mutex::new(Vec::new()));
    let log = seen.clone();
    let search = Search::new(&blank(20, 20), King).watch(move |progress| {
        log.lock().unwrap().push(progress.swept);
        Continue(())
    });
    search.generate(Recipe::numbers()).unwrap();
    let seen = seen.lock().unwrap();
    assert!(seen.is_sorted() && seen.iter().any(|swept| (200..400).contains(swept)));
    assert!(seen.iter().all(|&swept| swept <= 400));
}

fn recipes() -> impl Strategy<Value = (Recipe, Grade)> {
    let grade = prop::sample::select(&[Grade::Easy, Grade::Easy, Grade::Medium, Grade::Hard][..]);
    (any::<[bool; 2]>(), prop::bool::weighted(0.2), 0..3usize, grade).prop_map(
        |([numbers, hidden], symmetric, walls, grade)| {
            let recipe = if numbers { Recipe::numbers() } else { Recipe::waypoints() };
            let recipe = if symmetric { recipe.symmetric() } else { recipe };
            let recipe = if hidden { recipe.hide_ends() } else { recipe };
            (recipe.walls(walls).grade(grade), grade)
        },
    )
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn any_shape_gives_a_sound_puzzle_or_none(
        case in puzzles(20),
        (recipe, grade) in recipes(),
        seed: u64,
    ) {
        match case.search().seed(seed).max_steps(100_000).generate(recipe) {
            Ok(puzzle) => {
                check(&puzzle, grade, &case.piece(), case.closed);
                let path: Vec<_> = puzzle.solution().squares().collect();
                prop_assert!(case.tours(20_000).is_none_or(|tours| tours.contains(&path)));
            }
            Err(TourError::Impossible(_)) => {
                prop_assert!(solutions(&case).is_none_or(|solutions| solutions.is_empty()));
            }
            Err(_) => {}
        }
    }
}
