//! With the default features, the crate works in a WebAssembly module that imports nothing.

use gridtour::{Cell, DynBoard, InputError, King, Knight, Limit, Search, validate_path};
use std::time::Duration;

fn main() {
    let board = |side| DynBoard::new(side, side).unwrap();
    let tour = board(200).tour((0, 0), Knight).unwrap();
    assert!(validate_path(&tour, (0, 0), Knight).is_ok());
    assert_eq!(Search::new(&board(6), Knight).count_cycles().unwrap(), 9862);
    let hidato = Search::new(&board(6), King).puzzle().unwrap();
    assert_eq!(Search::new(&hidato, King).count().unwrap(), 1);

    let mut sparse = board(20);
    sparse.set((10, 10), Cell::Number(100)).unwrap();
    assert_eq!(Search::new(&sparse, King).find().unwrap().square_of(100), Some((10, 10)));

    let search = Search::new(&board(8), Knight);
    assert_eq!(search.clone().max_steps(1).find(), Err(Limit::Steps.into()));
    assert_eq!(search.timeout(Duration::from_secs(1)).find(), Err(InputError::NoClock.into()));
}
