//! Counts against published figures.

use crate::common::{blank, records};
use gridtour::{
    Cell, Count, CustomPiece, King, Knight, Limit, Queen, Rook, Search, Square, Topology, Wazir,
};

#[derive(Clone, Copy, PartialEq)]
enum Size {
    Quick,
    Large,
    /// Too long or too large for a test run. The docs say how to run those that fit a machine.
    Beyond,
}

fn size(piece: &str, cycles: bool, rows: usize, cols: usize) -> Size {
    let (short, area) = (rows.min(cols), rows * cols);
    let (measure, quick, large) = match (piece, cycles) {
        ("knight", true) => (short, 5, 7),
        ("knight", false) => (short, 4, 6),
        ("king", _) => (short, 7, 10),
        ("wazir", _) => (short, 11, 16),
        ("zebra", _) => (short, 10, 10),
        _ => (area, 16, 25),
    };
    let knight_area = if cycles { 72 } else { 56 };
    match measure {
        _ if measure <= quick || (piece == "knight" && area <= 36) => Size::Quick,
        _ if measure <= large || (piece == "knight" && area <= knight_area) => Size::Large,
        _ => Size::Beyond,
    }
}

fn count(piece: &str, rows: usize, cols: usize, cycles: bool, options: &str) -> Count {
    let those = |name| {
        options.split(' ').filter_map(move |option| -> Option<Square> {
            let (row, col) = option.strip_prefix(name)?.split_once(',')?;
            Some((row.parse().unwrap(), col.parse().unwrap()))
        })
    };
    let mut board = blank(cols, rows);
    those("hole=").for_each(|hole| board.set(hole, Cell::Hole).unwrap());
    let search = match piece {
        "knight" => Search::new(&board, Knight),
        "king" => Search::new(&board, King),
        "wazir" => Search::new(&board, Wazir),
        "rook" => Search::new(&board, Rook),
        "queen" => Search::new(&board, Queen),
        _ => Search::new(&board, CustomPiece::leaper(2, 3)),
    };
    let search = those("to=").fold(those("from=").fold(search, Search::start), Search::end);
    let search = search.max_memory(8 << 30);
    if cycles { search.count_cycles() } else { search.count() }.unwrap()
}

fn check_rows(wanted: Size) {
    let mut checked = 0;
    for record in records(include_str!("../data/counts.tsv")) {
        let (piece, cycles) = (record[0], record[3] == "cycles");
        let (rows, cols) = (record[1].parse().unwrap(), record[2].parse().unwrap());
        if size(piece, cycles, rows, cols) == wanted {
            println!("{}", record[..5].join(" "));
            assert_eq!(count(piece, rows, cols, cycles, record[4]).to_string(), record[5]);
            checked += 1;
        }
    }
    assert!(checked > 20);
}

#[test]
fn quick_published_counts_hold() {
    check_rows(Size::Quick);
}

#[test]
#[ignore = "takes many minutes; run with --release"]
fn large_published_counts_hold() {
    check_rows(Size::Large);
}

#[test]
fn the_sweep_follows_the_long_side() {
    let [wide, tall] = [(40, 3), (3, 40)].map(|(width, height)| {
        Search::new(&blank(width, height), Knight).max_steps(1_000_000).count_cycles().unwrap()
    });
    assert!(wide == tall && wide != 0);
}

/// Each board has a mirror, and layers that are large enough to be halved. Samples sweep without
/// it.
#[test]
fn a_mirror_changes_no_count() {
    let mut ruled = blank(6, 7);
    for col in [0, 5] {
        ruled.set((3, col), Cell::Hole).unwrap();
        ruled.add_link((1, col), (2, col)).unwrap();
        ruled.add_wall((4, col), (5, col)).unwrap();
    }
    let mut cylinder = blank(8, 9);
    cylinder.set_topology(Topology::Cylinder);
    let silver: CustomPiece = "move(-1,0)+1,1".parse().unwrap();
    let searches = [
        Search::new(&blank(5, 7), Knight),
        Search::new(&blank(5, 7), Knight).start((0, 2)),
        Search::new(&blank(5, 8), Knight).closed(),
        Search::new(&blank(6, 6), Knight),
        Search::new(&blank(6, 6), Knight).start((2, 0)).end((2, 5)),
        Search::new(&ruled, King),
        Search::new(&cylinder, Wazir),
        Search::new(&blank(7, 8), silver),
    ];
    for search in searches {
        let count = search.count().unwrap();
        let samples = format!("{:?}", search.samples().unwrap());
        assert!(samples.contains(&format!("tours: {count},")), "{count} against {samples}");
    }
}

#[test]
fn a_mirror_spares_steps() {
    let search = Search::new(&blank(7, 8), Knight).closed().max_steps(7_500_000);
    assert_eq!(search.count_cycles().unwrap(), 34_524_432_316);
    assert_eq!(search.samples().unwrap_err(), Limit::Steps.into());
}

#[test]
fn counts_pass_u128() {
    // A wazir's cycles on 3 x 2n number 2^(n - 1).
    let count = Search::new(&blank(3, 2 * 257), Wazir).count_cycles().unwrap();
    assert_eq!(count.to_u128(), None);
    assert_eq!(count.to_bytes_le(), [&[0; 32][..], &[1]].concat());
    assert!(count > Search::new(&blank(3, 2 * 256), Wazir).count_cycles().unwrap());
}

#[test]
#[cfg(feature = "parallel")]
fn the_number_of_threads_changes_nothing() {
    let search = Search::new(&blank(8, 6), Knight);
    for threads in [1, 2, 5] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        assert_eq!(pool.install(|| search.count_cycles()).unwrap(), 55_488_142);
    }
}
