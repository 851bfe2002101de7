//! Sorting, by the standard library except in WebAssembly.
//!
//! The standard library writes out some five kilobytes of code for each type that it sorts, and we
//! sort dozens of types. That is a tenth of a module that a visitor must download, so there a plain
//! quickselect stands in. The two differ in how they order equal items, so no caller may depend on
//! that: a seed must give the same answer on every platform.

use core::cmp::Ordering;

const IS_DOWNLOADED: bool = cfg!(target_family = "wasm");

pub(crate) fn all<T: Ord>(items: &mut [T]) {
    if IS_DOWNLOADED { halve(items, &T::cmp) } else { items.sort_unstable() }
}

pub(crate) fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    if IS_DOWNLOADED {
        halve(items, &|one, other| key(one).cmp(&key(other)));
    } else {
        items.sort_unstable_by_key(key);
    }
}

/// Puts the `nth` item in its place, with none greater before it and none less after it.
pub(crate) fn about<T: Ord>(items: &mut [T], nth: usize) {
    if IS_DOWNLOADED {
        select(items, nth, &T::cmp);
    } else {
        items.select_nth_unstable(nth);
    }
}

/// The same as [`about`], by a key.
pub(crate) fn about_by_key<T, K: Ord>(items: &mut [T], nth: usize, key: impl Fn(&T) -> K) {
    if IS_DOWNLOADED {
        select(items, nth, &|one, other| key(one).cmp(&key(other)));
    } else {
        items.select_nth_unstable_by_key(nth, key);
    }
}

/// Sorts by halving about the median. The depth is the logarithm of the length.
fn halve<T>(items: &mut [T], compare: &impl Fn(&T, &T) -> Ordering) {
    if !items.is_sorted_by(|one, other| compare(one, other).is_le()) {
        let middle = items.len() / 2;
        select(items, middle, compare);
        halve(&mut items[..middle], compare);
        halve(&mut items[middle + 1..], compare);
    }
}

/// Hoare's selection, in linear time on average. The pivots come from a congruential generator
/// (Knuth's, for MMIX), so that no pattern that a board gives the items makes them all poor.
fn select<T>(items: &mut [T], nth: usize, compare: &impl Fn(&T, &T) -> Ordering) {
    let (mut low, mut high, mut chance) = (0, items.len(), items.len() as u64);
    while high - low > 1 {
        chance = chance.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        items.swap(low, low + (chance >> 33) as usize % (high - low));
        // The items from `equal` up to `next` equal the pivot, and those from `greater` exceed it.
        let (mut equal, mut next, mut greater) = (low, low + 1, high);
        while next < greater {
            match compare(&items[next], &items[equal]) {
                Ordering::Less => {
                    items.swap(next, equal);
                    equal += 1;
                    next += 1;
                }
                Ordering::Equal => next += 1,
                Ordering::Greater => {
                    greater -= 1;
                    items.swap(next, greater);
                }
            }
        }
        if nth < equal {
            high = equal;
        } else if nth >= greater {
            low = greater;
        } else {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{halve, select};
    use crate::run::Random;
    use core::cell::Cell;

    #[test]
    fn the_stand_in_agrees_with_the_standard_library() {
        let mut random = Random::new(1);
        for len in 0..200 {
            let kinds = 1 + random.below(2 * len + 1);
            let items: Vec<_> = (0..len).map(|_| random.below(kinds)).collect();
            let (mut expected, mut sorted, mut split) = (items.clone(), items.clone(), items);
            expected.sort_unstable();
            halve(&mut sorted, &usize::cmp);
            assert_eq!(sorted, expected);

            let nth = random.below(len.max(1));
            select(&mut split, nth, &usize::cmp);
            assert_eq!(split.get(nth), expected.get(nth));
            split[..nth].sort_unstable();
            assert_eq!(split[..nth], expected[..nth]);
        }
    }

    #[test]
    fn no_plain_pattern_makes_the_stand_in_quadratic() {
        const BITS: usize = 14;
        const LEN: usize = 1 << BITS;
        let patterns: [fn(usize) -> usize; 4] =
            [|nth| LEN - nth, |nth| nth.min(LEN - nth), |nth| nth % 2, |nth| nth % 128];
        for pattern in patterns {
            let (mut items, comparisons): (Vec<_>, _) =
                ((0..LEN).map(pattern).collect(), Cell::new(0));
            halve(&mut items, &|one, other| {
                comparisons.set(comparisons.get() + 1);
                one.cmp(other)
            });
            assert!(items.is_sorted() && comparisons.get() < 4 * LEN * BITS);
        }
    }
}
