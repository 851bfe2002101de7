//! When rayon's pool is started. A process has only one, so this is a program of its own.

use gridtour::{DynBoard, Knight, Search};
use rayon::ThreadPoolBuilder;

fn cycles(width: usize, height: usize) -> u128 {
    let search = Search::new(&DynBoard::new(width, height).unwrap(), Knight);
    search.count_cycles().unwrap().to_u128().unwrap()
}

#[test]
fn a_small_count_starts_no_pool() {
    assert_eq!(cycles(6, 6), 9862);
    assert!(ThreadPoolBuilder::new().build_global().is_ok());
}

#[test]
#[cfg(target_pointer_width = "64")]
fn a_pool_that_cannot_start_is_no_panic() {
    if std::thread::Builder::new().spawn(|| ()).is_err() {
        assert_eq!([cycles(8, 7), cycles(7, 8)], [34_524_432_316; 2]);
        return;
    }
    // The test runs itself again where no thread can start, because none can have so large a stack.
    assert!(std::env::var_os("GRIDTOUR_NO_THREADS").is_none());
    let output = std::process::Command::new(std::env::current_exe().unwrap())
        .args(["a_pool_that_cannot_start", "--test-threads=1"])
        .envs([("RUST_MIN_STACK", &*(1u64 << 60).to_string()), ("GRIDTOUR_NO_THREADS", "1")])
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && report.contains("1 passed"), "{output:?}");
}
