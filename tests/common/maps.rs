//! Maps that have no tour, of the kinds that games and warehouses have.

use super::case::Case;
use super::hard::pair;
use super::hard::planting::Dice;

use gridtour::{Cell, Offset, Piece, Wazir};

fn wazir_on(width: usize, height: usize, mut is_hole: impl FnMut(usize, usize) -> bool) -> Case {
    let mut cell = |row, col| if is_hole(row, col) { Cell::Hole } else { Cell::Blank };
    let cells = (0..height).map(|row| (0..width).map(|col| cell(row, col)).collect()).collect();
    Case { cells, ..with_piece(Case::default(), Wazir.offsets()) }
}

/// So many squares in a hundred are holes.
pub fn scattered(side: usize, percent: usize, seed: u64) -> Case {
    let mut dice = Dice::new(seed);
    wazir_on(side, side, |_, _| dice.below(100) < percent)
}

/// So many rooms each way, which are `inside` squares wide. Most walls have one door.
pub fn rooms(count: usize, inside: usize, seed: u64) -> Case {
    let (pitch, mut dice) = (inside + 1, Dice::new(seed));
    let side = count * pitch - 1;
    let mut case = wazir_on(side, side, |row, col| row % pitch == inside || col % pitch == inside);
    for wall in (inside..side).step_by(pitch) {
        for first in (0..side).step_by(pitch) {
            for is_upright in [false, true] {
                if dice.one_in(5) {
                    continue;
                }
                let door = first + dice.below(inside);
                let (row, col) = if is_upright { (door, wall) } else { (wall, door) };
                case.cells[row][col] = Cell::Blank;
            }
        }
    }
    case
}

/// Rows of shelves with narrow aisles between them, and open floor at both ends.
pub fn warehouse(rows: usize, shelves: usize) -> Case {
    let (floor, aisles) = (8, 11 * shelves);
    let is_shelf = |row: usize, col: usize| {
        !row.is_multiple_of(3) && (floor..floor + aisles).contains(&col) && (col - floor) % 11 < 10
    };
    wazir_on(2 * floor + aisles - 1, 3 * rows + 1, is_shelf)
}

/// The rows of `tests/data/longest.tsv`, each with the squares on its longest path.
pub fn with_proved_paths() -> impl Iterator<Item = (Case, usize)> {
    let rows = include_str!("../data/longest.tsv").lines().filter(|line| !line.starts_with('#'));
    rows.skip(1).map(|row| {
        let fields: Vec<_> = row.split('\t').collect();
        let map: Vec<_> = fields[3].split('/').map(str::as_bytes).collect();
        let case = wazir_on(map[0].len(), map.len(), |row, col| map[row][col] == b'#');
        (Case { start: pair(fields[0]), end: pair(fields[1]), ..case }, fields[2].parse().unwrap())
    })
}

pub fn with_piece(case: Case, offsets: &[Offset]) -> Case {
    Case { rays: offsets.iter().map(|&offset| (offset, 1)).collect(), ..case }
}
