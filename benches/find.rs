//! `find` on large boards, against one Warnsdorff pass for the knight.

mod common;
#[path = "common/questions.rs"]
mod questions;

use common::{Group, blank, group, random, with_holes};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use gridtour::{
    Cell, CustomPiece, DynBoard, Grid, Hex, King, Knight, Piece, Queen, Search, Square, Symmetry,
    Topology, Wazir, validate_path,
};
use questions::hard::families::{GOLD, LAME_KNIGHT, NEVER_UP, SILVER, THREE_WAY};
use std::time::{Duration, Instant};

/// Moves to the square with the fewest onward moves, and of those the furthest from the centre.
/// A border of taken squares spares it every test for the edge.
fn warnsdorff(side: usize) -> Vec<u32> {
    const TAKEN: u8 = 0x7f;
    let stride = side + 4;
    let leaps: [_; 8] = std::array::from_fn(|nth| Knight.offsets()[nth]);
    let mut exits = vec![TAKEN; stride * stride];
    for (row, line) in exits.chunks_mut(stride).skip(2).take(side).enumerate() {
        let inside = |at: usize, by: i32| at.wrapping_add_signed(by as isize) < side;
        let count = |col| leaps.iter().filter(|to| inside(row, to.0) && inside(col, to.1)).count();
        line[2..side + 2].fill(count(2) as u8);
        for col in [0, 1, side - 2, side - 1] {
            line[col + 2] = count(col) as u8;
        }
    }
    let mut numbers = vec![0; side * side];
    let (mut row, mut col) = (0, 0);
    for number in 1..=numbers.len() as u32 {
        numbers[row as usize * side + col as usize] = number;
        let at = (row as usize + 2) * stride + col as usize + 2;
        exits[at] = TAKEN;
        let (y, x) = (2 * row + 1 - side as i32, 2 * col + 1 - side as i32);
        let mut best = i32::MAX;
        for (nth, (down, right)) in (0..).zip(leaps) {
            let exits = &mut exits
                [at.wrapping_add_signed(down as isize * stride as isize + right as isize)];
            *exits -= 1;
            best = best.min((i32::from(*exits) << 20) - ((y * down + x * right) << 3) + nth);
        }
        if best > 9 << 20 {
            break;
        }
        let (down, right) = leaps[best as usize % 8];
        (row, col) = (row + down, col + right);
    }
    numbers
}

/// Times `find`, and checks each answer off the clock.
fn time_then_check<T>(group: &mut Group, name: &str, find: impl Fn() -> T, check: impl Fn(T)) {
    group.bench_function(name, |bencher| {
        bencher.iter_custom(|runs| {
            let run = |_| {
                let began = Instant::now();
                let (found, taken) = (find(), began.elapsed());
                check(found);
                taken
            };
            (0..runs).map(run).sum::<Duration>()
        });
    });
}

fn check(grid: &impl Grid, start: Square, piece: impl Piece) -> bool {
    validate_path(grid, start, piece).unwrap().is_closed()
}

/// Walls on `percent` of the steps that a closed tour by the wazir does not take.
fn with_walls(side: usize, percent: usize) -> DynBoard {
    let (mut board, mut below) = (blank(side, side), random(1));
    let planted = Search::new(&board, Wazir).closed().seed(1).find().unwrap();
    let is_taken = |one, other| match (planted.get(one), planted.get(other)) {
        (Some(Cell::Number(one)), Some(Cell::Number(other))) => {
            [1, side * side - 1].contains(&(one.abs_diff(other) as usize))
        }
        _ => true,
    };
    for square @ (row, col) in planted.squares() {
        for beside in [(row, col + 1), (row + 1, col)] {
            if !is_taken(square, beside) && below(100) < percent {
                board.add_wall(square, beside).unwrap();
            }
        }
    }
    board
}

fn torus(side: usize) -> DynBoard {
    let mut board = blank(side, side);
    board.set_topology(Topology::Torus);
    board
}

/// The squares that are not holes.
fn squares(board: &DynBoard) -> usize {
    let in_row =
        |row| (0..board.width()).filter(move |&col| board.get((row, col)) != Some(Cell::Hole));
    (0..board.height()).flat_map(in_row).count()
}

fn find(criterion: &mut Criterion) {
    let mut group = group(criterion, "find");
    group.throughput(Throughput::Elements(1000 * 1000));
    time_then_check(
        &mut group,
        "Warnsdorff 1000",
        || warnsdorff(1000),
        |numbers| {
            check(&numbers.chunks(1000).collect::<Vec<_>>(), (0, 0), Knight);
        },
    );
    let mut case = |name: &str, piece: &dyn Piece, board: &DynBoard, ask: fn(Search) -> Search| {
        group.throughput(Throughput::Elements(squares(board) as u64));
        let name = format!("{name} {}", board.width());
        time_then_check(
            &mut group,
            &name,
            || ask(Search::new(board, piece)).find().unwrap(),
            |tour| {
                assert!(check(&tour, tour.start(), piece) || !name.contains("closed"));
            },
        );
    };
    let (even, odd, large) = (blank(1000, 1000), blank(1001, 1001), blank(3162, 3162));
    case("knight closed", &Knight, &even, Search::closed);
    case("knight closed", &Knight, &large, Search::closed);
    case("knight closed", &Knight, &blank(10_000, 10_000), Search::closed);
    case("knight from the centre", &Knight, &odd, |search| search.start((500, 500)));
    case("knight between two squares", &Knight, &even, |search| {
        search.start((500, 500)).end((0, 1))
    });
    case("king closed", &King, &even, Search::closed);
    case("wazir closed", &Wazir, &even, Search::closed);
    case("queen closed", &Queen, &even, Search::closed);
    for (name, a, b) in
        [("zebra closed", 2, 3), ("giraffe closed", 1, 4), ("antelope closed", 3, 4)]
    {
        case(name, &CustomPiece::leaper(a, b), &even, Search::closed);
    }
    let mixed = |search: Search| search.closed().mixed();
    case("wazir closed and mixed", &Wazir, &even, mixed);
    case("knight closed and mixed", &Knight, &even, mixed);
    case("queen closed and mixed", &Queen, &even, mixed);
    case("knight closed and mixed with 2% holes", &Knight, &with_holes(1000, 2), mixed);
    case("knight closed with a quarter turn", &Knight, &blank(202, 202), |search| {
        search.closed().symmetric(Symmetry::QuarterTurn)
    });
    for side in [100, 1000] {
        case("knight closed with a half turn", &Knight, &blank(side, side), |search| {
            search.closed().symmetric(Symmetry::HalfTurn)
        });
    }
    case("wazir closed with a mirror", &Wazir, &blank(60, 60), |search| {
        search.closed().symmetric(Symmetry::LeftRight)
    });
    for side in [200, 1000, 3162] {
        case("knight closed with 2% holes", &Knight, &with_holes(side, 2), Search::closed);
    }
    case("wazir closed with 1% walls", &Wazir, &with_walls(1000, 1), Search::closed);
    for side in [1000, 999] {
        case("knight closed on a torus", &Knight, &torus(side), Search::closed);
    }
    case("hex closed on a hexagon", &Hex, &DynBoard::hexagon(500).unwrap(), Search::closed);
    let planted = Search::new(&blank(120, 120), Knight).mixed().find().unwrap();
    let far_apart: Vec<_> = planted.squares().step_by(4799).collect();
    let (mut numbered, mut ordered) = (blank(120, 120), blank(120, 120));
    for &square in &far_apart[1..3] {
        numbered.set(square, planted.get(square).unwrap()).unwrap();
    }
    ordered.set_waypoints([planted.start(), far_apart[1], far_apart[2], planted.end()]).unwrap();
    case("knight through 2 givens", &Knight, &numbered, |search| search);
    case("knight through 4 waypoints", &Knight, &ordered, |search| search);
    let one_way = [
        ("silver", SILVER),
        ("gold", GOLD),
        ("lame knight", LAME_KNIGHT),
        ("never up", NEVER_UP),
        ("three-way", THREE_WAY),
        ("four-way", &[(-1, 0), (-1, 1), (0, -1), (1, -1)]),
    ];
    for (name, offsets) in one_way {
        let piece = CustomPiece::new(offsets.iter().copied());
        case(&format!("one-way {name}"), &piece, &blank(200, 200), |search| search);
    }
}

criterion_group!(benches, find);
criterion_main!(benches);
