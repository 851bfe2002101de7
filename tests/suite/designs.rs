//! Puzzles to a designer's demands.

use crate::common::case::Case;
use crate::common::play::Game;
use crate::common::puzzles::{clues, clues_have, has_few_lone_walls, puzzles, solutions};
use crate::common::solver::two_solutions;
use crate::common::turns::SYMMETRIES;
use crate::common::{blank, board, config};
use gridtour::Grade::{Easy, Expert, Hard, Medium};
use gridtour::Symmetry::{AntiDiagonal, Diagonal, HalfTurn, LeftRight, QuarterTurn, UpDown};
use gridtour::{
    Cell, Design, DynBoard, Hex, InputError, King, Knight, Piece, Puzzle, Recipe, Rook, Search,
    Square, Symmetry, Tour, TourError, Wazir,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::collections::BTreeSet;

const MAZE: Recipe = Recipe::waypoints().most_clues(2).walls(usize::MAX);

fn on(side: usize, piece: impl Piece, seed: u64) -> Search {
    Search::new(&blank(side, side), piece).seed(seed)
}

fn line(text: &str) -> Tour {
    Search::new(&board(text), King).find().unwrap()
}

fn squares(side: usize) -> impl Iterator<Item = Square> {
    (0..side).flat_map(move |row| (0..side).map(move |col| (row, col)))
}

fn rim(side: usize) -> BTreeSet<Square> {
    squares(side).filter(|(row, col)| row % (side - 1) == 0 || col % (side - 1) == 0).collect()
}

/// Puts the board alone to the oracle, and to a player who follows the hints.
fn check(puzzle: &Puzzle, piece: &dyn Piece) {
    let (board, path): (_, Vec<_>) = (puzzle.board(), puzzle.solution().squares().collect());
    let mut game = Game::of(board, piece, false);
    assert_eq!(two_solutions(&game.case), std::slice::from_ref(&path), "{board}");
    assert_eq!(puzzle.search().to_puzzle().as_ref(), Ok(puzzle));
    game.play(std::slice::from_ref(&path));
    assert!(game.is_finished(&path), "{board}");
}

#[test]
fn the_designers_line_is_the_solution() {
    // The first numbers draw an S, and the search fills in the rest.
    let letter = [(1, 5), (1, 4), (1, 3), (2, 2), (3, 3), (3, 4), (4, 5), (5, 5), (6, 4), (6, 3)];
    let drawn = DynBoard::from_squares(8, 8, letter).unwrap();
    for (grade, seed) in [Easy, Medium, Hard, Hard, Hard, Expert].into_iter().zip(0..) {
        let own = Search::new(&drawn, King).seed(seed).find().unwrap();
        let design = on(8, King, seed).design(Recipe::numbers().grade(grade)).solution(&own);
        let puzzle = design.generate().unwrap();
        assert_eq!((puzzle.solution(), puzzle.grade()), (&own, grade));
        check(&puzzle, &King);
    }
}

#[test]
fn a_line_takes_the_searchs_numbers_and_rules() {
    let own = line("1 2 3 / 6 5 4 / 7 8 9 / walls: 0,0-1,0");
    let search = Search::new(&board(". . . / . . . / . . . / walls: 1,1-2,1"), Wazir);
    let design = search.first_number(0).design(Recipe::numbers().grade(Easy)).solution(&own);
    let solution = design.generate().unwrap().solution().to_string();
    assert_eq!(solution, "0 1 2\n5 4 3\n6 7 8\nwalls: 1,1-2,1");
}

#[test]
fn numbers_stand_on_exactly_the_rim() {
    let every_other = rim(9).into_iter().filter(|(row, col)| (row + col) % 2 == 0).collect();
    for pattern in [rim(9), every_other] {
        for (ceiling, seed) in [Easy, Medium, Medium, Hard, Expert].into_iter().zip(0..) {
            let design = on(9, Wazir, seed).design(Recipe::numbers().grade(ceiling));
            let puzzle = design.clue_squares(pattern.clone()).generate().unwrap();
            assert!(clues(&puzzle) == pattern && puzzle.grade() <= ceiling);
            check(&puzzle, &Wazir);
        }
    }
}

#[test]
fn the_squares_of_the_clues_go_with_other_demands() {
    let hidden = on(7, Wazir, 0).design(Recipe::numbers().hide_ends()).clue_squares(rim(7));
    let hidden = hidden.generate().unwrap();
    assert!(
        ![hidden.solution().start(), hidden.solution().end()].iter().any(|at| rim(7).contains(at))
    );

    let same = on(7, Wazir, 1).design(Recipe::numbers()).solution(hidden.solution());
    assert_eq!(same.clue_squares(rim(7)).generate(), Ok(hidden));

    let corners = BTreeSet::from([(0, 0), (0, 6), (6, 0), (6, 6)]);
    for (recipe, pattern) in
        [(Recipe::waypoints(), rim(7)), (Recipe::waypoints().walls(20), corners)]
    {
        let zip = on(7, Wazir, 2).design(recipe).clue_squares(pattern.clone()).generate().unwrap();
        assert!(clues(&zip) == pattern && zip.board().waypoints().len() == pattern.len());
        check(&zip, &Wazir);
    }
}

#[test]
fn clues_have_each_symmetry_and_several_at_once() {
    let several =
        [vec![LeftRight, UpDown], vec![Diagonal, AntiDiagonal], vec![QuarterTurn, UpDown]];
    let grades = [Easy, Medium, Hard, Expert].into_iter().cycle();
    for (asked, grade) in SYMMETRIES.map(|one| vec![one]).into_iter().chain(several).zip(grades) {
        let recipe = asked.iter().copied().fold(Recipe::numbers().grade(grade), Recipe::symmetry);
        let puzzle = on(9, King, 0).generate(recipe).unwrap();
        assert!(asked.iter().all(|&symmetry| clues_have(symmetry, &puzzle)), "{}", puzzle.board());
        assert!(asked.len() > 1 || !SYMMETRIES.iter().all(|&other| clues_have(other, &puzzle)));
        assert_eq!(puzzle.grade(), grade);
        check(&puzzle, &King);
    }
    assert_eq!(Recipe::numbers().symmetric(), Recipe::numbers().symmetry(HalfTurn));
}

#[test]
fn walls_have_the_symmetry_too() {
    for (symmetry, side) in [(HalfTurn, 7), (LeftRight, 8)] {
        for recipe in [Recipe::waypoints().walls(8), MAZE.grade(Easy)] {
            let zip = on(side, Wazir, 0).generate(recipe.symmetry(symmetry)).unwrap();
            assert!(clues_have(symmetry, &zip) && zip.board().walls().len() > 0, "{}", zip.board());
            check(&zip, &Wazir);
        }
    }
}

#[test]
fn a_maze_has_two_waypoints_and_walls_in_runs() {
    for (grade, seed) in [Easy, Medium, Medium, Hard, Expert].into_iter().zip(0..) {
        let maze = on(9, Wazir, seed).generate(MAZE.grade(grade)).unwrap();
        assert_eq!((clues(&maze).len(), maze.grade()), (2, grade));
        // All 64 would make a corridor.
        assert!(maze.board().walls().len() < 40 && has_few_lone_walls(maze.board()));
        check(&maze, &Wazir);
    }
}

#[test]
fn the_clues_and_the_walls_keep_to_their_caps() {
    let (numbers, waypoints) = (Recipe::numbers(), Recipe::waypoints());
    for (recipe, most, walls) in
        [(waypoints, 8, 0), (waypoints, 6, 8), (numbers, 6, 0), (numbers, 2, 20)]
    {
        let puzzle = on(7, Wazir, 0).generate(recipe.most_clues(most).walls(walls)).unwrap();
        assert!(clues(&puzzle).len() <= most && puzzle.board().walls().len() <= walls);
        assert_eq!(puzzle.grade(), Medium);
        check(&puzzle, &Wazir);
    }
}

#[test]
fn holes_leave_a_start_and_most_of_the_squares() {
    for (ceiling, seed) in [Medium, Medium, Hard, Expert].into_iter().zip(0..) {
        let level = on(10, Wazir, seed).generate(Recipe::holes().grade(ceiling)).unwrap();
        assert_eq!(clues(&level), BTreeSet::from([level.solution().start()]));
        assert!(level.solution().square_count() >= 78 && level.grade() <= ceiling);
        check(&level, &Wazir);
    }
    assert_eq!(on(6, Wazir, 0).generate(Recipe::holes().grade(Easy)).unwrap().grade(), Easy);
}

#[test]
fn holes_keep_to_the_question_even_where_it_has_no_tour() {
    let shape =
        board(". . . . . . . / . . . . . . . / # . . . . # # / . . . . . # . / walls: 0,0-0,1");
    let search = Search::new(&shape, Wazir).start((1, 2)).first_number(0);
    assert!(matches!(search.find(), Err(TourError::Impossible(_))));
    for search in [search.clone(), search.end((3, 0))] {
        let level = search.generate(Recipe::holes()).unwrap();
        assert_eq!(level.board().get((1, 2)), Some(Cell::Number(0)));
        assert!(
            level.board().get((2, 0)) == Some(Cell::Hole)
                && level.board().walls().eq(shape.walls())
        );
        assert_eq!(level.search().find().as_ref(), Ok(level.solution()));
        assert_eq!(Search::new(level.board(), Wazir).first_number(0).count().unwrap(), 1);
    }
    for piece in [&King as &dyn Piece, &Knight, &Hex, &Rook] {
        let level = on(6, piece, 0).generate(Recipe::holes()).unwrap();
        assert!(level.solution().square_count() > 12, "{}", level.board());
        check(&level, piece);
    }
}

#[test]
fn walls_or_a_line_decide_the_holes() {
    let maze = on(7, Wazir, 0).generate(Recipe::holes().walls(usize::MAX)).unwrap();
    assert!(maze.solution().square_count() >= 47);
    check(&maze, &Wazir);
    let own = line("1 2 3 / # # 4 / 7 6 5");
    let level = on(3, Wazir, 0).design(Recipe::holes()).solution(&own).generate().unwrap();
    assert_eq!(level.board(), &board("1 . . / # # . / . . ."));
}

#[test]
fn a_zip_has_a_rating_within_the_range() {
    // Nearly all that are made with no range rate from 60 to 85.
    for (range, seed) in [45..=50, 60..=60, 70..=72, 90..=u32::MAX].into_iter().zip(0..) {
        let zip = on(7, Wazir, seed).generate(Recipe::waypoints().rating(range.clone())).unwrap();
        assert!(range.contains(&zip.search().rating().unwrap()) && zip.grade() == Medium);
        check(&zip, &Wazir);
    }
}

/// The demand that failed, after how many attempts, and the square at fault.
fn refusal(design: &Design) -> (&'static str, usize, Option<Square>) {
    let error = design.generate().unwrap_err();
    let TourError::Input(InputError::UnmetRecipe { demand, attempts, square, .. }) = error else {
        panic!("{error}");
    };
    assert!(error.to_string().contains(&format!("`{demand}`")), "{error}");
    (demand, attempts, square)
}

#[test]
#[allow(clippy::reversed_empty_ranges, reason = "that is the mistake")]
fn a_plain_cause_is_named_at_once() {
    let (numbers, waypoints, holes) = (Recipe::numbers(), Recipe::waypoints(), Recipe::holes());
    // A search would pass this limit.
    let of = |text| Search::new(&board(text), Wazir).max_steps(50);
    let (open, snake) = (of(". . . / . . . / . . ."), line("1 2 3 / 6 5 4 / 7 8 9"));
    let on_squares =
        |recipe, squares: &[Square]| open.design(recipe).clue_squares(squares.to_vec());
    let with_snake = |search: Search| search.design(numbers).solution(&snake);
    for (design, demand, square) in [
        (open.design(numbers.most_clues(1)), "most_clues", None),
        (open.design(holes.most_clues(0)), "most_clues", None),
        (of("1 . 3 / . . . / . . 9").design(numbers.most_clues(2)), "most_clues", None),
        (on_squares(numbers.most_clues(1), &[(0, 0), (1, 1)]), "most_clues", None),
        (open.clone().start((0, 0)).design(MAZE.symmetry(QuarterTurn)), "most_clues", None),
        (open.design(numbers.rating(30..=20)), "rating", None),
        (open.design(numbers.rating(0..=9)), "rating", None),
        (open.design(waypoints.rating(100..=200)), "rating", None),
        (of(". . . / . . .").design(numbers.symmetry(Diagonal)), "symmetry", None),
        (of("1 . . / . . #").design(numbers.symmetric()), "symmetry", Some((0, 0))),
        (on_squares(numbers.symmetry(UpDown), &[(0, 1)]), "symmetry", Some((2, 1))),
        (on_squares(numbers, &[]), "clue_squares", None),
        (on_squares(waypoints, &[(0, 0)]), "clue_squares", None),
        (open.design(numbers).clue_squares(squares(3)), "clue_squares", None),
        (of("1 . . / . . .").design(numbers).clue_squares([(1, 1)]), "clue_squares", Some((0, 0))),
        (on_squares(waypoints, &[(0, 0), (1, 1)]).solution(&snake), "clue_squares", Some((2, 2))),
        (on_squares(numbers.hide_ends(), &[(0, 0)]).solution(&snake), "hide_ends", Some((0, 0))),
        (with_snake(of(". . . / . . .")), "solution", None),
        (with_snake(of(". . . / . . . / . . #")), "solution", Some((2, 2))),
        (open.design(numbers).solution(&line("1 2 3 / 6 5 4 / 7 8 #")), "solution", Some((2, 2))),
        (open.design(numbers).solution(&line("1 2 3 / 5 4 9 / 6 7 8")), "solution", Some((0, 2))),
        (with_snake(Search::new(&blank(3, 3), King).closed()), "solution", Some((2, 2))),
        (with_snake(open.clone().start((1, 1))), "solution", Some((1, 1))),
        (with_snake(of(". . . / . 3 . / . . .")), "solution", Some((1, 1))),
        (with_snake(of(". . . / . . . / . . . / walls: 0,1-0,2")), "solution", Some((0, 1))),
        (with_snake(of(". . . / . . . / . . . / links: 0,1-1,1")), "solution", Some((0, 1))),
        (of("1 . . / . 3 .").design(holes), "holes", Some((1, 1))),
        (open.clone().closed().design(holes), "holes", None),
        (open.design(holes.symmetric()), "symmetry", None),
        (open.design(holes.hide_ends()), "hide_ends", None),
        (on_squares(holes, &[(0, 0)]), "clue_squares", None),
    ] {
        assert_eq!(refusal(&design), (demand, 0, square), "{:?}", design.generate());
    }
    let too_few = on(3, Wazir, 0).design(numbers).solution(&snake).clue_squares([(0, 0), (2, 2)]);
    assert_eq!(refusal(&too_few), ("clue_squares", 0, None));
    let off_the_board = on_squares(numbers, &[(3, 0)]).generate();
    assert!(matches!(off_the_board, Err(TourError::Input(InputError::OffBoard { .. }))));
}

#[test]
fn a_search_that_gives_up_names_the_demand() {
    let (numbers, waypoints) = (Recipe::numbers().grade(Easy), Recipe::waypoints().grade(Easy));
    let small = Search::new(&blank(4, 3), King);
    for (design, demand) in [
        (small.design(numbers.most_clues(3)), "most_clues"),
        (small.design(waypoints.most_clues(2).walls(1)), "walls"),
        (small.design(numbers).clue_squares([(0, 0)]), "clue_squares"),
        (small.design(numbers.rating(65..=70)), "rating"),
        // Its line would cross the middle column just once.
        (on(7, Wazir, 0).design(MAZE.symmetry(LeftRight)), "symmetry"),
        (on(2, King, 0).design(numbers.grade(Expert)), "grade"),
        (Search::new(&board(". # ."), King).design(Recipe::holes()), "holes"),
    ] {
        let (named, attempts, _) = refusal(&design);
        assert!(named == demand && attempts >= 32, "{:?}", design.generate());
    }
}

/// A recipe, with the symmetry and the cap that it has.
fn recipes() -> impl Strategy<Value = (Recipe, Option<Symmetry>, usize)> {
    let kinds =
        [Recipe::numbers(), Recipe::numbers().hide_ends(), Recipe::waypoints(), Recipe::holes()];
    let symmetry = prop::option::weighted(0.15, select(&SYMMETRIES[..]));
    let (grade, walls) =
        (select(&[Easy, Easy, Medium, Expert][..]), select(&[0, 0, 2, usize::MAX][..]));
    let most = select(&[2, 4, usize::MAX, usize::MAX][..]);
    (select(kinds.to_vec()), symmetry, grade, walls, most).prop_map(
        |(kind, symmetry, grade, walls, most)| {
            let recipe = symmetry.into_iter().fold(kind, Recipe::symmetry);
            (recipe.grade(grade).walls(walls).most_clues(most), symmetry, most)
        },
    )
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn any_design_is_met_or_refused(
        case in puzzles(16),
        (recipe, symmetry, most) in recipes(),
        picks in prop::option::weighted(0.3, prop::collection::vec(any::<Index>(), 1..10)),
        has_a_line in prop::bool::weighted(0.3),
        seed: u64,
    ) {
        let (search, open) = (case.search().seed(seed).max_steps(200_000), case.squares());
        let own = search.find().ok().filter(|_| has_a_line);
        let pattern: Option<BTreeSet<_>> =
            picks.map(|picks| picks.iter().map(|pick| *pick.get(&open)).collect());
        let design = own.iter().fold(search.design(recipe), Design::solution);
        match pattern.clone().into_iter().fold(design, Design::clue_squares).generate() {
            Ok(puzzle) => {
                let path: Vec<_> = puzzle.solution().squares().collect();
                let alone = Case { closed: case.closed, ..Case::of(puzzle.board(), &case.piece()) };
                prop_assert!(solutions(&alone).is_none_or(|all| all == [path.clone()]));
                prop_assert_eq!(puzzle.search().to_puzzle(), Ok(puzzle.clone()));
                prop_assert!(own.is_none_or(|own| own.squares().eq(path)));
                prop_assert!(clues(&puzzle).len() <= most);
                prop_assert!(pattern.is_none_or(|pattern| pattern.is_subset(&clues(&puzzle))));
                let is_bare = case.givens().is_empty() && case.walls.is_empty();
                prop_assert!(!is_bare || symmetry.is_none_or(|symmetry| clues_have(symmetry, &puzzle)));
            }
            Err(TourError::Impossible(_)) => {
                prop_assert!(solutions(&case).is_none_or(|all| all.is_empty()));
            }
            Err(_) => {}
        }
    }
}
