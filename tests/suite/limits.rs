//! Limits and `watch`, inside every method.

use crate::common::hard::families::SILVER;
use crate::common::{blank, board};
use gridtour::{
    Cell, CustomPiece, Event, King, Knight, Limit, Progress, Queen, Recipe, Search, Strategy,
    TourError, Wazir,
};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

type Job = fn(&Search) -> Option<TourError>;

/// One long job for each method.
fn jobs() -> Vec<(Search, Job)> {
    let (find, count): (Job, Job) = (|search| search.find().err(), |search| search.count().err());
    let list: Job = |search| search.tours().unwrap().find_map(Result::err).map(TourError::from);
    let trace: Job = |search| match search.events().unwrap().last() {
        Some(Event::Limit(limit)) => Some(limit.into()),
        _ => None,
    };
    let knight = |side| Search::new(&blank(side, side), Knight);
    let mut sparse = blank(100, 100);
    sparse.set((50, 50), Cell::Number(3001)).unwrap();
    let mut scattered = blank(30, 30);
    for (square, number) in [((4, 4), 101), ((20, 9), 400), ((11, 25), 777)] {
        scattered.set(square, Cell::Number(number)).unwrap();
    }
    let givens = board("1 . . . . . / . . . . . . / . . 17 . . . / . . . . . . / . . . . . .");
    let ruled = |side, rules| board(&format!("{}/{rules}", blank(side, side)));
    let torus = ruled(10, "topology: torus");
    let cycles: Job = |search| search.cycles().unwrap().find_map(Result::err).map(TourError::from);
    vec![
        (Search::new(&torus, Wazir), count),
        (Search::new(&torus, CustomPiece::new([(0, 1), (1, 0), (1, 1)])), count),
        (Search::new(&ruled(300, "topology: torus / walls: 0,0-0,1"), Queen), find),
        (Search::new(&ruled(10, "waypoints: 4,8 8,0 4,9 8,1"), Wazir), find),
        (Search::new(&ruled(400, "walls: 0,1-1,1"), Wazir), find),
        (Search::new(&ruled(401, "topology: torus"), Knight).closed(), find),
        (knight(8), cycles),
        (knight(8).part(5, 1000), cycles),
        (knight(100).part(1, 2), list),
        (knight(100).mixed(), find),
        (knight(7), |search| search.samples().err()),
        (knight(1000), find),
        (knight(300).start((0, 0)).end((0, 1)), find),
        (knight(8).start((3, 3)).closed().strategy(Strategy::Plain), find),
        (knight(8).start((3, 3)).closed().strategy(Strategy::Plain), trace),
        (Search::new(&sparse, King), find),
        (Search::new(&scattered, Knight), find),
        (Search::new(&blank(16, 16), CustomPiece::leaper(2, 5)), find),
        (Search::new(&blank(400, 400), CustomPiece::new(SILVER.iter().copied())), find),
        (knight(8), list),
        (Search::new(&givens, King), list),
        (knight(7), count),
        (Search::new(&blank(5, 4), Queen), count),
        (Search::new(&blank(10, 10), CustomPiece::leaper(2, 3)).closed(), count),
        (Search::new(&blank(12, 12), King), |search| search.puzzle().err()),
        (Search::new(&blank(20, 20), King), |search| search.generate(Recipe::numbers()).err()),
        (Search::new(&blank(12, 12), Wazir), |search| search.generate(Recipe::waypoints()).err()),
        (Search::new(&blank(8, 8), Wazir), |search| search.generate(Recipe::holes()).err()),
        (Search::new(&blank(12, 12), Wazir), |search| {
            search.generate(Recipe::waypoints().most_clues(2).walls(usize::MAX)).err()
        }),
        (Search::new(&sparse, King), |search| search.grade().err()),
        (Search::new(&blank(30, 30), Wazir).closed(), |search| search.hint().err()),
    ]
}

#[test]
fn every_method_keeps_to_a_step_limit() {
    for (nth, (search, job)) in jobs().into_iter().enumerate() {
        assert_eq!(job(&search.max_steps(20_000)), Some(Limit::Steps.into()), "job {nth}");
    }
}

#[test]
fn every_method_can_be_stopped_midway() {
    for (nth, (search, job)) in jobs().into_iter().enumerate() {
        let stop =
            |progress: Progress| if progress.steps > 10_000 { Break(()) } else { Continue(()) };
        assert_eq!(job(&search.watch(stop)), Some(Limit::Stopped.into()), "job {nth}");
    }
}

#[test]
#[cfg(feature = "std")]
fn every_method_heeds_a_timeout() {
    use std::time::Duration;
    for (nth, (search, job)) in jobs().into_iter().enumerate() {
        assert_eq!(job(&search.timeout(Duration::ZERO)), Some(Limit::Time.into()), "job {nth}");
    }
    assert!(Search::new(&blank(8, 8), Knight).timeout(Duration::MAX).find().is_ok());
}

#[test]
fn a_step_limit_is_exact_in_backtracking() {
    let search = Search::new(&blank(5, 5), Knight).start((0, 0)).strategy(Strategy::Plain);
    assert!(search.clone().max_steps(288).find().is_ok());
    assert_eq!(search.max_steps(287).find(), Err(Limit::Steps.into()));
}

#[test]
fn a_limit_ends_the_list() {
    let mut tours = Search::new(&blank(6, 6), Knight).max_steps(5000).tours().unwrap();
    assert_eq!(tours.find_map(Result::err), Some(Limit::Steps));
    assert!(tours.next().is_none());
}

fn obstacle(search: &Search, bytes: usize) -> Limit {
    match search.clone().max_memory(bytes).max_steps(100_000_000).count() {
        Err(TourError::Limit(limit)) => limit,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_count_that_no_memory_would_help_is_too_wide() {
    let searches = [
        Search::new(&blank(40, 40), Knight),
        Search::new(&blank(40, 40), Knight).closed(),
        Search::new(&blank(33, 35), Wazir).start((0, 0)),
        Search::new(&blank(100, 100), King),
    ];
    for (nth, search) in searches.iter().enumerate() {
        for bytes in [256 << 10, 2 << 30, usize::MAX] {
            assert_eq!(obstacle(search, bytes), Limit::TooWide, "search {nth} in {bytes} bytes");
        }
    }
    assert_eq!(obstacle(&Search::new(&blank(6, 6), Queen), usize::MAX), Limit::TooWide);
    assert_eq!(obstacle(&Search::new(&blank(900, 900), Queen), usize::MAX), Limit::TooWide);
}

#[test]
fn a_count_that_more_memory_would_help_says_so() {
    // The frontier, the choice of its order, subsets, and a listing that ends in a proof.
    let cases = [
        (Search::new(&blank(6, 6), Knight).closed(), 64 << 10),
        (Search::new(&blank(5, 5), Knight), 0),
        (Search::new(&blank(4, 4), Queen), 64 << 10),
        (Search::new(&blank(13, 13), CustomPiece::leaper(2, 3)), 16 << 10),
    ];
    for (nth, (search, bytes)) in cases.iter().enumerate() {
        assert_eq!(obstacle(search, *bytes), Limit::Memory, "case {nth}");
        assert!(search.count().is_ok(), "case {nth}");
    }
    assert_eq!(obstacle(&Search::new(&blank(8, 8), Knight), 8 << 20), Limit::Memory);
    assert_eq!(obstacle(&Search::new(&blank(8, 4), Queen), 1 << 20), Limit::Memory);
}

#[test]
fn a_count_that_is_far_too_large_gives_up_with_little_memory_used() {
    let torus = board(&format!("{}/topology: torus", blank(5, 6)));
    for search in [Search::new(&blank(24, 24), Wazir), Search::new(&torus, Knight)] {
        let is_early = |at: Progress| if at.bytes < 128 << 20 { Continue(()) } else { Break(()) };
        assert_eq!(search.watch(is_early).count_cycles(), Err(Limit::Memory.into()));
    }
}

#[test]
fn a_count_that_fits_is_not_given_up() {
    let torus = board(&format!("{}/topology: torus", blank(8, 8)));
    let searches = [
        Search::new(&blank(8, 6), Knight).closed(),
        Search::new(&blank(8, 7), Knight).closed(),
        Search::new(&blank(6, 6), Knight),
        Search::new(&blank(14, 14), Wazir).closed(),
        Search::new(&blank(8, 8), King).closed(),
        Search::new(&torus, CustomPiece::new([(0, 1), (1, 0), (1, 1)])).closed(),
    ];
    for (nth, search) in searches.into_iter().enumerate() {
        let peak = Arc::new(AtomicUsize::new(0));
        let seen = peak.clone();
        let watched = search.clone().watch(move |progress| {
            seen.fetch_max(progress.bytes, Relaxed);
            Continue(())
        });
        let count = watched.count().unwrap();
        let tight = search.max_memory(peak.load(Relaxed) / 4 * 5 + (1 << 20)).max_steps(1 << 28);
        assert_eq!(tight.count(), Ok(count), "search {nth}");
    }
}

#[test]
#[cfg(feature = "parallel")]
fn whether_a_count_fits_does_not_depend_on_the_threads() {
    let pools = [1, 16]
        .map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    let fits = |pool: &rayon::ThreadPool, height, bytes| {
        let search = Search::new(&blank(8, height), Knight).max_memory(bytes);
        pool.install(|| search.count_cycles()).is_ok()
    };
    assert!(fits(&pools[1], 7, 64 << 20));
    let (mut too_little, mut enough) = (0, 16 << 20);
    while too_little + 1 < enough {
        let bytes = usize::midpoint(too_little, enough);
        *(if fits(&pools[0], 6, bytes) { &mut enough } else { &mut too_little }) = bytes;
    }
    assert!(fits(&pools[1], 6, enough) && !fits(&pools[1], 6, too_little));
}

#[test]
fn a_count_reports_its_sweep() {
    let seen = Arc::new(Mutex::new(Vec::new()));
    let log = seen.clone();
    let search = Search::new(&blank(7, 6), Knight).max_memory(32 << 20).watch(move |progress| {
        log.lock().unwrap().push(progress);
        Continue(())
    });
    assert_eq!(search.count_cycles().unwrap(), 1_067_638);
    let seen = seen.lock().unwrap();
    assert!(seen.is_sorted_by_key(|progress| (progress.swept, progress.steps)));
    assert!(seen.iter().all(|progress| progress.total == 42 && progress.bytes <= 32 << 20));
    assert!(seen.iter().any(|at| at.swept == 21 && at.states > 1000 && at.bytes > at.states));
    assert_eq!(seen.last().unwrap().swept, 42);
}
