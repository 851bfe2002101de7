//! How near a route comes to its bound with no limit set, and what that takes. Each job runs once,
//! so this times itself.

mod common;
#[path = "../tests/common"]
#[allow(dead_code, reason = "the tests use the rest")]
mod shared {
    pub mod case;
    pub mod hard;
    pub mod maps;
    pub mod routes;
    mod turns;
}

use common::is_a_smoke_test;
use gridtour::{Knight, Piece, Route, Search, TourError};
use peak_alloc::PeakAlloc;
use shared::case::Case;
use shared::hard::families::SILVER;
use shared::{maps, routes};
use std::time::Instant;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

fn report(name: &str, case: &Case, may_repeat: bool) {
    let ask: fn(&Search) -> Result<Route, TourError> =
        if may_repeat { Search::walk } else { Search::longest };
    let search = if is_a_smoke_test() { case.search().max_steps(500_000) } else { case.search() };
    ALLOCATOR.reset_peak_usage();
    let (before, began) = (ALLOCATOR.current_usage(), Instant::now());
    let (route, taken) = (ask(&search).unwrap(), began.elapsed());
    let (peak, squares) = (ALLOCATOR.peak_usage() - before, case.squares().len());
    let (_, visits) = routes::check(case, may_repeat, &route.squares().collect::<Vec<_>>());
    println!(
        "{name}, {squares} squares, {}: {visits} against {}, {:.3} of the bound, in {taken:.2?} and {:.1} MB",
        if may_repeat { "closed walk" } else { "longest path" },
        route.bound(),
        visits as f64 / route.bound() as f64,
        peak as f64 / 1e6,
    );
}

fn main() {
    for case in maps::with_proved_paths() {
        report("between two squares", &case.0, false);
    }
    let mut maps = vec![
        ("8x8 rooms", maps::rooms(8, 7, 1)),
        ("a warehouse", maps::warehouse(20, 10)),
        ("20% holes", maps::scattered(64, 20, 1)),
        ("the knight, 10% holes", maps::with_piece(maps::scattered(64, 10, 1), Knight.offsets())),
        ("the shogi silver, 10% holes", maps::with_piece(maps::scattered(64, 10, 1), SILVER)),
    ];
    if !is_a_smoke_test() {
        maps.push(("24x24 rooms", maps::rooms(24, 7, 1)));
        maps.extend([334, 1055].map(|side| ("10% holes", maps::scattered(side, 10, 1))));
    }
    for (name, case) in maps {
        report(name, &case, false);
        report(name, &Case { closed: true, ..case }, true);
    }
}
