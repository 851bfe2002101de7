//! Seeded boards of each hard family. Each has a planted tour or a known refutation.

use super::super::case::Case;
use super::dungeon::Dungeon;
use super::planting::{Dice, Planting};
use super::{Question, clues};
use gridtour::{Cell, Hex, King, Knight, Offset, Piece, Rook, Square, Wazir};

pub type Family = fn(u64) -> Question;

pub const FAMILIES: [(&str, Family); 8] = [
    ("one-way", one_way),
    ("rooms", rooms),
    ("sparse", sparse),
    ("unlucky", unlucky),
    ("opening", clues::opening),
    ("close waypoints", clues::close_waypoints),
    ("crossing legs", clues::crossing_legs),
    ("a third given", clues::a_third_given),
];

pub const SILVER: &[Offset] = &[(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 1)];
pub const GOLD: &[Offset] = &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, 0)];
pub const LAME_KNIGHT: &[Offset] = &[(-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
pub const NEVER_UP: &[Offset] = &[(0, -1), (0, 1), (1, 0)];
pub const THREE_WAY: &[Offset] = &[(-1, -1), (0, 1), (1, 0)];

const LONGEST_SIDE: usize = 30;

pub fn rays(piece: &dyn Piece) -> Vec<(Offset, usize)> {
    piece.offsets().iter().map(|&offset| (offset, piece.reach(offset))).collect()
}

fn rectangle(rays: Vec<(Offset, usize)>, dice: &mut Dice) -> Case {
    let [width, height] = [(); 2].map(|()| dice.within(8..=LONGEST_SIDE));
    Case { cells: vec![vec![Cell::Blank; width]; height], rays, ..Case::default() }
}

pub fn square_board(rays: Vec<(Offset, usize)>, side: usize) -> Case {
    Case { cells: vec![vec![Cell::Blank; side]; side], rays, ..Case::default() }
}

/// A well-mixed path by a piece whose moves go both ways. Any square that it misses becomes a hole.
pub fn mixed_path(case: &mut Case, dice: &mut Dice) -> Vec<Square> {
    let mut planting = Planting::new(case);
    (0..100 * case.squares().len()).for_each(|_| planting.bite(dice, true));
    planting.carve(case)
}

/// Writes `count` of a path's numbers on the board.
pub fn give_at_random(case: &mut Case, path: &[Square], count: usize, dice: &mut Dice) {
    let mut numbered: Vec<_> = path.iter().zip(1..).collect();
    for _ in 0..count {
        let (&(row, col), number) = numbered.swap_remove(dice.below(numbered.len()));
        case.cells[row][col] = Cell::Number(number);
    }
}

/// The question whose answer is the planted path. It gives each end one time in three.
fn planted(name: String, mut case: Case, planting: &Planting, dice: &mut Dice) -> Question {
    let path = planting.carve(&mut case);
    case.closed = planting.is_closed();
    case.start = dice.one_in(3).then_some(path[0]);
    case.end = dice.one_in(3).then_some(path[path.len() - 1]);
    Question { name, case, has_tour: true }
}

/// Five pieces on rectangles with up to 15% of holes, besides those that the path leaves.
///
/// One board in eight is whole, with a start that cannot be. The silver crosses between each two
/// rows, and a count of its moves row by row puts an end in the first row and in the last of an
/// even number. A piece that never moves up must sweep the top row from one end.
pub fn one_way(seed: u64) -> Question {
    let mut dice = Dice::new(seed);
    let is_refuted = dice.one_in(8);
    let pieces = [SILVER, NEVER_UP, GOLD, LAME_KNIGHT, THREE_WAY];
    let nth = dice.below(if is_refuted { 2 } else { pieces.len() });
    let name = format!("one-way {seed}: piece {nth}");
    let mut case = rectangle(pieces[nth].iter().map(|&offset| (offset, 1)).collect(), &mut dice);
    if is_refuted {
        case.cells.truncate(case.cells.len() / 2 * 2);
        let row = if pieces[nth] == SILVER { dice.within(1..=case.cells.len() - 2) } else { 0 };
        case.start = Some((row, dice.within(1..=case.cells[0].len() - 2)));
        return Question { name, case, has_tour: false };
    }
    let percent = 5 * dice.below(4);
    for cell in case.cells.iter_mut().flatten().filter(|_| dice.below(100) < percent) {
        *cell = Cell::Hole;
    }
    let empty = Planting::new(&case);
    let grow = |_| {
        let mut planting = empty.clone();
        planting.wander(&mut dice);
        planting
    };
    let mut longest = (0..30).map(grow).max_by_key(Planting::len).unwrap();
    longest.swell(&mut dice);
    planted(name, case, &longest, &mut dice)
}

/// Half of the maps have a path planted along a trail of corridors, which may come back to a room.
/// The rest have more than two rooms with an odd number of corridors, be they dead ends or not.
pub fn rooms(seed: u64) -> Question {
    let mut dice = Dice::new(seed);
    let is_refuted = dice.one_in(2);
    let pieces: [&dyn Piece; 4] = [&King, &Wazir, &Hex, &Rook];
    // A rook can slide through one corridor many times, so that refutation does not hold for it.
    let nth = dice.below(pieces.len() - usize::from(is_refuted));
    let (name, rays) = (format!("rooms {seed}: piece {nth}"), rays(pieces[nth]));
    loop {
        let mut dungeon = Dungeon::new(&mut dice);
        if is_refuted {
            (0..dice.within(3..=40)).for_each(|_| dungeon.branch(&mut dice));
        } else {
            dungeon.dig_a_trail(&mut dice);
        }
        let case = Case { cells: dungeon.cells(), rays: rays.clone(), ..Case::default() };
        if !is_refuted {
            // Single steps, so that no slide passes over a square that will be a hole.
            let steps = rays.iter().map(|&(offset, _)| (offset, 1)).collect();
            let mut planting = Planting::new(&Case { rays: steps, ..case.clone() });
            dungeon.walk_the_trail(&mut planting);
            planting.swell(&mut dice);
            return planted(name, case, &planting, &mut dice);
        } else if dungeon.odd_rooms() > 2 {
            return Question { name, case, has_tour: false };
        }
    }
}

/// A well-mixed tour of a rectangle by the king, the wazir or the knight, with 0.5%, 1%, 2%, 5% or
/// 10% of its numbers given.
pub fn sparse(seed: u64) -> Question {
    let mut dice = Dice::new(seed);
    let nth = dice.below(3);
    let mut case = rectangle(rays([&King as &dyn Piece, &Wazir, &Knight][nth]), &mut dice);
    let path = mixed_path(&mut case, &mut dice);
    let per_mille = [5, 10, 20, 50, 100][dice.below(5)];
    give_at_random(&mut case, &path, (path.len() * per_mille).div_ceil(1000), &mut dice);
    Question { name: format!("sparse {seed}: piece {nth}, {per_mille}‰"), case, has_tour: true }
}

/// The ragged shape of the deepest branch of a random depth-first search. One in three is closed,
/// if biting can close it.
pub fn unlucky(seed: u64) -> Question {
    let mut dice = Dice::new(seed);
    let nth = dice.below(4);
    let case = rectangle(rays([&King as &dyn Piece, &Wazir, &Knight, &Hex][nth]), &mut dice);
    let mut planting = Planting::new(&case);
    planting.delve(&mut dice);
    for _ in 0..if dice.one_in(3) { 100 * planting.len() } else { 0 } {
        if !planting.is_closed() {
            planting.bite(&mut dice, false);
        }
    }
    planted(format!("unlucky {seed}: piece {nth}"), case, &planting, &mut dice)
}
