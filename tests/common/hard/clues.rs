//! Seeded boards whose clues are what makes them hard: an opening, waypoints, or many givens.

use super::super::case::Case;
use super::Question;
use super::families::{give_at_random, mixed_path, rays, square_board};
use super::planting::{Dice, Planting};
use gridtour::{Cell, King, Knight, Piece, Rook, Square, Wazir};

/// The numbers 1 to k, for the king, the wazir or the knight on up to 40x40. Three in four are up
/// to a third of a tour. The rest are played at random until two squares are dead ends.
pub fn opening(seed: u64) -> Question {
    let mut dice = Dice::new(seed);
    let nth = dice.below(3);
    let piece = [&King as &dyn Piece, &Wazir, &Knight][nth];
    let mut case = square_board(rays(piece), dice.within(12..=40));
    let has_tour = !dice.one_in(4);
    let played = if has_tour {
        let mut path = mixed_path(&mut case, &mut dice);
        path.truncate(dice.within(2..=path.len() / 3));
        path
    } else {
        let empty = Planting::new(&case);
        std::iter::repeat_with(|| empty.clone().blunder(&mut dice)).flatten().next().unwrap()
    };
    for ((row, col), number) in played.into_iter().zip(1..) {
        case.cells[row][col] = Cell::Number(number);
    }
    Question { name: format!("opening {seed}: piece {nth}"), case, has_tour }
}

/// Every second to every eighth square of a tour: the rook's on 8x8 to 12x12, the knight's on 10x10
/// to 16x16, or the wazir's on 12x12 to 20x20.
pub fn close_waypoints(seed: u64) -> Question {
    let mut dice = Dice::new(seed);
    let nth = dice.below(3);
    let pieces = [(&Rook as &dyn Piece, 8..=12), (&Knight, 10..=16), (&Wazir, 12..=20)];
    let (piece, sides) = pieces[nth].clone();
    let mut case = square_board(rays(piece), dice.within(sides));
    let (path, apart) = (mixed_path(&mut case, &mut dice), dice.within(2..=8));
    let (&end, others) = path.split_last().unwrap();
    case.waypoints = others.iter().copied().step_by(apart).chain([end]).collect();
    let name = format!("close waypoints {seed}: piece {nth}, {apart} apart");
    Question { name, case, has_tour: true }
}

/// Four to eight waypoints for the wazir on up to 30x30. Two legs have their ends by turns round
/// the rim. The tour's ends have the right colours, so that arithmetic is no help.
pub fn crossing_legs(seed: u64) -> Question {
    let mut dice = Dice::new(seed);
    let side = dice.within(8..=30);
    let colour = |(row, col): Square| (row + col) % 2;
    let fits = |all: &Vec<Square>| [all[0], all[all.len() - 1]].map(colour) == [0, 1 - side % 2];
    let waypoints = std::iter::repeat_with(|| by_turns(side, &mut dice)).find(fits).unwrap();
    let case = Case { waypoints, ..square_board(rays(&Wazir), side) };
    Question { name: format!("crossing legs {seed}"), case, has_tour: false }
}

fn by_turns(side: usize, dice: &mut Dice) -> Vec<Square> {
    let last = side - 1;
    let rim = |place: usize| {
        let along = place % last;
        [(0, along), (along, last), (last, last - along), (last - along, 0)][place / last % 4]
    };
    let mut place = dice.below(4 * last);
    let [a, b, c, d] = [(); 4].map(|()| {
        place += dice.within(1..=last);
        rim(place)
    });
    let mut waypoints = vec![a, c, b, d];
    for _ in 0..dice.below(5) {
        let inside = (dice.within(1..=last - 1), dice.within(1..=last - 1));
        if !waypoints.contains(&inside) {
            waypoints.insert(dice.below(waypoints.len() + 1), inside);
        }
    }
    waypoints
}

/// A Hidato or a Numbrix of 30x30 to 40x40, with a third of its numbers given.
pub fn a_third_given(seed: u64) -> Question {
    let mut dice = Dice::new(seed);
    let nth = dice.below(2);
    let mut case = square_board(rays([&King as &dyn Piece, &Wazir][nth]), dice.within(30..=40));
    let path = mixed_path(&mut case, &mut dice);
    give_at_random(&mut case, &path, path.len() / 3, &mut dice);
    Question { name: format!("a third given {seed}: piece {nth}"), case, has_tour: true }
}
