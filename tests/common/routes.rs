//! A naive oracle for routes, and a checker.

use super::case::Case;
use gridtour::Square;
use std::collections::{BTreeSet, HashSet};

/// A route's different squares, and its visits.
pub type Size = (usize, usize);

/// Each square's moves, and which squares may come first, by their places in reading order.
fn lists(case: &Case) -> (Vec<Vec<usize>>, Vec<usize>) {
    let squares = case.squares();
    let place = |square| squares.binary_search(&square).unwrap();
    let moves = squares.iter().map(|&from| case.moves(from).into_iter().map(place).collect());
    let starts = case.start.map_or((0..squares.len()).collect(), |start| vec![place(start)]);
    (moves.collect(), starts)
}

/// Tries every path or every walk, on up to 64 squares. The outer `None` is for passing `steps`
/// steps, and the inner for no route.
#[allow(clippy::option_option, reason = "only tests unpack it")]
pub fn best(case: &Case, may_repeat: bool, mut steps: usize) -> Option<Option<Size>> {
    let (squares, (moves, starts)) = (case.squares(), lists(case));
    let mut best: Option<Size> = None;
    for start in starts {
        let (mut level, mut seen) = (vec![(1u64 << start, start)], HashSet::new());
        for visits in 1.. {
            level.retain(|&state| seen.insert(state));
            steps = steps.checked_sub(level.len())?;
            let mut next = Vec::new();
            for &(set, last) in &level {
                let may_stop = case.end.is_none_or(|end| end == squares[last])
                    && (!case.closed || moves[last].contains(&start));
                let size = (set.count_ones() as usize, visits);
                if may_stop && best.is_none_or(|best| (size.0, best.1) > (best.0, size.1)) {
                    best = Some(size);
                }
                let onward = moves[last].iter().filter(|&&to| may_repeat || set >> to & 1 == 0);
                next.extend(onward.map(|&to| (set | 1 << to, to)));
            }
            if next.is_empty() {
                break;
            }
            level = next;
        }
    }
    Some(best)
}

/// Panics unless the squares are a route of the question.
pub fn check(case: &Case, may_repeat: bool, route: &[Square]) -> Size {
    let (first, last) = (route[0], route[route.len() - 1]);
    let is_move = |from, to| case.moves(from).contains(&to);
    assert!(case.squares().contains(&first), "{route:?} begins on a hole");
    assert!(route.windows(2).all(|pair| is_move(pair[0], pair[1])), "{route:?} jumps");
    assert!(!case.closed || is_move(last, first), "{route:?} is not closed");
    assert_eq!((case.start.unwrap_or(first), case.end.unwrap_or(last)), (first, last));
    let squares = route.iter().collect::<BTreeSet<_>>().len();
    assert!(may_repeat || squares == route.len(), "{route:?} repeats a square");
    (squares, route.len())
}

/// Panics unless a route is no better than the `best`, and its `bound` no worse.
pub fn check_bound(may_repeat: bool, route: Size, bound: usize, best: Size) {
    if may_repeat {
        assert_eq!(route.0, best.0, "a walk visits all that it can");
        assert!(bound <= best.1 && best.1 <= route.1, "{route:?} bounded by {bound}, for {best:?}");
    } else {
        assert!(route.1 <= best.1 && best.1 <= bound, "{route:?} bounded by {bound}, for {best:?}");
    }
}
