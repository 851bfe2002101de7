//! Files in each version of the format. Users have their like, so these never change, and every
//! release must open them.

use crate::common::board;
use gridtour::{
    Action, Board, Cell, Claim, Count, CustomPiece, DynBoard, Grade, Hint, Puzzle, Recipe, Route,
    Rule, Scope, Search, Symmetry, Topology, Tour, Wazir,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::fmt::Debug;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data");

fn open<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str) -> T {
    open_version(1, name)
}

/// Opens a value's two files, and checks that they are still what is written for it.
fn open_version<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    version: u32,
    name: &str,
) -> T {
    let read =
        |extension| std::fs::read(format!("{FOLDER}/stored-{version}/{name}.{extension}")).unwrap();
    let (json, bytes) = (read("json"), read("postcard"));
    let value: T = serde_json::from_slice(&json).unwrap();
    assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), value);
    assert_eq!(
        serde_json::to_value(&value).unwrap(),
        serde_json::from_slice::<Value>(&json).unwrap()
    );
    assert_eq!(postcard::to_allocvec(&value).unwrap(), bytes);
    for end in 0..bytes.len() {
        assert!(postcard::from_bytes::<T>(&bytes[..end]).is_err(), "{name} opened at {end} bytes");
    }
    value
}

#[test]
fn boards_open() {
    let rules =
        "topology: torus / walls: 0,0-0,1 0,2-1,2 / links: 1,0-1,1 / waypoints: 0,0 1,2 0,1";
    assert_eq!(open::<DynBoard>("dyn-board"), board(&format!("1 . # / . . -300 / {rules}")));
    assert_eq!(Ok(open::<Board<3, 1>>("board")), "7 . #".parse());
}

#[test]
fn a_tour_opens() {
    let tour: Tour = open("tour");
    let rules = "topology: cylinder\nwalls: 0,0-1,1\nlinks: 0,0-1,0\nwaypoints: 0,1 1,1";
    assert_eq!(tour.to_string(), format!("1 0 #\n2 3 #\n{rules}"));
    assert!(tour.squares().eq([(0, 1), (0, 0), (1, 0), (1, 1)]));
    assert_eq!((tour.is_closed(), tour.steps()), (true, 200));
}

#[test]
fn a_route_opens() {
    let route: Route = open("route");
    assert_eq!(route.to_string(), "  0 1/3   2\n  .   #   #\nwalls: 0,0-1,0");
    assert_eq!((route.is_closed(), route.bound(), route.is_best()), (true, 4, true));
}

#[test]
fn a_puzzle_opens() {
    let puzzle: Puzzle = open("puzzle");
    assert_eq!(puzzle.board(), &board("1 . 3 / . . . / walls: 0,0-1,0"));
    assert_eq!(puzzle.solution().to_string(), "1 2 3\n6 5 4\nwalls: 0,0-1,0");
    assert_eq!((puzzle.grade(), puzzle.solution().is_closed()), (Grade::Easy, false));
    assert_eq!(puzzle.with_piece(Wazir).unwrap().search().find().as_ref(), Ok(puzzle.solution()));
}

#[test]
fn a_puzzle_opens_with_its_question() {
    let search = Search::new(&board(". 1 . / . . ."), Wazir).first_number(0).closed();
    assert_eq!(search.start((0, 0)).end((1, 0)).to_puzzle(), Ok(open_version(2, "puzzle")));
}

#[test]
fn hints_and_recipes_open() {
    let [place, link] = &open::<Vec<Hint>>("hints")[..] else { panic!("the file has two hints") };
    assert!(matches!(place.action, Action::Place { square: (0, 1), number: 2, .. }));
    assert!(matches!(link.action, Action::Link { from: (1, 0), to: (1, 1), .. }));
    assert_eq!((link.grade, &link.because[..]), (Grade::Medium, &[(1, 0)][..]));
    assert_eq!(link.to_string(), "link (1, 0) to (1, 1)");
    let [only] = place.steps() else { panic!("{place:?}") };
    assert_eq!((only.rule, only.to_string()), (Rule::Unstated, place.to_string()));

    let numbers = Recipe::numbers().grade(Grade::Hard).symmetric().walls(8);
    let waypoints = Recipe::waypoints().hide_ends().walls(usize::MAX);
    assert_eq!(open::<Vec<Recipe>>("recipes"), [numbers, waypoints]);
}

#[test]
fn recipes_open_with_a_designers_demands() {
    use Symmetry::{AntiDiagonal, Diagonal, HalfTurn, LeftRight, QuarterTurn, UpDown};
    let mirrored = Recipe::waypoints().symmetry(LeftRight).symmetry(UpDown).most_clues(300);
    let recipes = [Recipe::holes(), mirrored.rating(60..=200)];
    assert_eq!(open_version::<Vec<Recipe>>(2, "recipes"), recipes);
    let all = [HalfTurn, QuarterTurn, LeftRight, UpDown, Diagonal, AntiDiagonal];
    assert_eq!(open_version::<Vec<Symmetry>>(2, "symmetries"), all);
}

#[test]
fn a_hint_opens_with_its_steps() {
    let hint: Hint = open_version(2, "hint");
    let [first, _, last] = hint.steps() else { panic!("{hint:?}") };
    assert!(matches!(first.claims[1], Claim::Lacks { square: (0, 2), number: -3, .. }));
    assert_eq!((last.rule, last.scope), (Rule::Colours, Scope::DeadEnd));
    assert_eq!((&last.numbers[..], &last.dark[..]), (&[4, 2, 1][..], &[(1, 0)][..]));
    assert_eq!(last.to_string(), "three");
    let rules: Vec<Rule> = open_version(2, "rules");
    assert_eq!((rules[0], rules[21]), (Rule::Start, Rule::Unstated));
}

#[test]
fn plain_values_open() {
    use Grade::{Easy, Expert, Guesswork, Hard, Medium};
    use Topology::{Cylinder, Flat, Torus};
    let slider = CustomPiece::new([(0, 1)]).with_reach(usize::MAX);
    assert_eq!(open::<CustomPiece>("piece"), slider.or(CustomPiece::new([(-2, -1)])));
    assert_eq!(open::<Vec<Cell>>("cells"), [Cell::Blank, Cell::Hole, Cell::Number(i32::MIN)]);
    assert_eq!(open::<Vec<Topology>>("topologies"), [Flat, Cylinder, Torus]);
    assert_eq!(open::<Vec<Grade>>("grades"), [Easy, Medium, Hard, Expert, Guesswork]);
    assert_eq!(open::<Count>("count").to_string(), format!("{}0", u128::MAX));
}

#[test]
fn a_length_that_is_only_claimed_is_an_error() {
    let huge = postcard::to_allocvec(&(usize::MAX >> 8)).unwrap();
    // Where the rows begin, the first row, and the walls of a board of one blank.
    for start in [&[1][..], &[1, 1], &[1, 1, 1, 0, 0]] {
        assert!(postcard::from_bytes::<DynBoard>(&[start, &huge, &[0; 8]].concat()).is_err());
    }
}
