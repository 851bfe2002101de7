//! With the `web` feature, a timeout follows JavaScript's clock.

use gridtour::{Board, Knight, Limit, Search};
use std::time::Duration;

fn main() {
    let search = Search::new(&Board::<8, 8>::new(), Knight);
    for timeout in [Duration::from_secs(3600), Duration::MAX] {
        assert!(search.clone().timeout(timeout).find().is_ok());
    }
    // The list has more tours than any machine could give, so only the clock can end it.
    let mut tours = search.timeout(Duration::from_millis(50)).tours().unwrap();
    assert_eq!(tours.find_map(Result::err), Some(Limit::Time));
}
