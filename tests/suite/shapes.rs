//! Cylinders, tori and hexagons: known counts, a theorem, and large boards.

use crate::common::{blank, board, records, validate};
use gridtour::Topology::{Cylinder, Torus};
use gridtour::{
    Bishop, Cell, CustomPiece, DynBoard, Hex, King, Knight, Piece, Queen, Rook, Search, Topology,
    Wazir,
};

fn joined(width: usize, height: usize, topology: Topology) -> DynBoard {
    let mut board = blank(width, height);
    board.set_topology(topology);
    board
}

fn shape(name: &str, width: usize, height: usize) -> DynBoard {
    let mut flat = blank(width, height);
    match name {
        "cylinder" => return joined(width, height, Cylinder),
        "torus" => return joined(width, height, Torus),
        "hexagon" => return DynBoard::hexagon(width).unwrap(),
        "triangle" => {
            for row in 0..height {
                (width - row..width).for_each(|col| flat.set((row, col), Cell::Hole).unwrap());
            }
        }
        other => assert_eq!(other, "flat"),
    }
    flat
}

/// Checks the rows that take under a second, or the others.
fn check_rows(quick: bool) {
    let mut checked = 0;
    for record in records(include_str!("../data/shapes.tsv")) {
        let (width, height): (usize, usize) =
            (record[2].parse().unwrap(), record[3].parse().unwrap());
        let most = if record[..2] == ["wazir", "torus"] { 7 } else { 12 };
        if (width.min(height) <= most) != quick {
            continue;
        }
        let north_east = CustomPiece::new([(0, 1), (1, 0), (1, 1)]);
        let piece: &dyn Piece = match record[0] {
            "hex" => &Hex,
            "king" => &King,
            "knight" => &Knight,
            "wazir" => &Wazir,
            _ => &north_east,
        };
        let search = Search::new(&shape(record[1], width, height), piece);
        let count = if record[4] == "cycles" { search.count_cycles() } else { search.count() };
        assert_eq!(count.unwrap().to_string(), record[5], "{record:?}");
        checked += 1;
    }
    assert!(checked > 10);
}

#[test]
fn quick_counts_on_shapes_hold() {
    check_rows(true);
}

#[test]
#[ignore = "takes minutes; run with --release"]
fn large_counts_on_shapes_hold() {
    check_rows(false);
}

/// A wall that stops no move keeps a count from relying on the symmetry of a torus.
#[test]
fn the_symmetry_of_a_torus_changes_no_count() {
    let pieces = [
        CustomPiece::default().or(Hex),
        CustomPiece::new([(0, 1), (0, -1), (2, 1), (-2, -1), (1, 0), (-1, 0)]),
        CustomPiece::new([(0, 1), (1, -1), (-1, 0)]),
    ];
    for (piece, (width, height)) in
        pieces.iter().flat_map(|piece| [(piece, (3, 9)), (piece, (6, 4))])
    {
        let mut torus = joined(width, height, Torus);
        let counts = |board: &DynBoard| {
            let search = Search::new(board, piece);
            [search.count().unwrap(), search.count_cycles().unwrap()]
        };
        let symmetric = counts(&torus);
        torus.add_wall((0, 0), (height / 2, width / 2)).unwrap();
        assert_eq!(symmetric, counts(&torus), "{piece:?} on {width}x{height}");
    }
}

/// Watkins and Hoenigman's theorem.
#[test]
fn every_torus_has_a_closed_knights_tour() {
    let sizes = (1..=16).flat_map(|width| (1..=16).map(move |height| (width, height)));
    for (width, height) in
        sizes.chain([(101, 99), (4, 501), (301, 2)]).filter(|size| size.0 * size.1 > 2)
    {
        let search = Search::new(&joined(width, height, Torus), Knight).closed();
        let tour = search.max_steps(10_000_000).find().unwrap();
        assert!(validate(&tour, tour.start(), Knight).unwrap().is_closed(), "{width}x{height}");
    }
}

#[test]
fn colours_alternate_only_round_an_even_side() {
    let closes = |board: DynBoard| Search::new(&board, Wazir).closed().find().is_ok();
    assert!(closes(joined(5, 5, Cylinder)) && closes(joined(5, 5, Torus)) && !closes(blank(5, 5)));
    let mutilated = board("# . . . / . # . . / . . . . / . . . . / topology: torus");
    let refusal = Search::new(&mutilated, Wazir).find().unwrap_err().to_string();
    assert!(refusal.contains("6 light and 8 dark"), "{refusal}");
}

#[test]
fn a_slide_goes_round_once() {
    let ring = joined(5, 1, Cylinder);
    assert!(ring.moves((0, 1), Rook).eq([(0, 0), (0, 4), (0, 3), (0, 2)]));
    assert_eq!(joined(5, 4, Torus).moves((0, 0), Bishop).count(), 19);
    assert_eq!(joined(1, 1, Torus).moves((0, 0), Queen).count(), 0);
    let far = CustomPiece::new([(i32::MIN, i32::MAX)]).with_reach(usize::MAX);
    assert_eq!(Search::new(&joined(3, 1, Torus), far).count().unwrap(), 6);
}

#[test]
fn large_shapes_take_a_few_steps_a_square() {
    let hexagon = DynBoard::hexagon(100).unwrap();
    let jobs: [(DynBoard, &dyn Piece); 4] = [
        (hexagon, &Hex),
        (joined(200, 200, Torus), &Knight),
        (joined(200, 199, Torus), &Queen),
        (joined(199, 199, Cylinder), &Wazir),
    ];
    for (board, piece) in jobs {
        let tour = Search::new(&board, piece).closed().max_steps(10 * 200 * 200).find().unwrap();
        assert!(validate(&tour, tour.start(), piece).unwrap().is_closed());
    }
}
