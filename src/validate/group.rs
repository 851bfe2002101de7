//! Compares squares with where a group of leaps lands from them, in vector instructions.

use crate::board::Entry;
use crate::lattice::Ray;
use crate::square::Offset;

/// The leaps that one pass over a run compares.
pub(super) const GROUP: usize = 8;

/// For each leap of a group, the row that it lands in and how far right it goes. A row off the
/// board is empty.
pub(super) type Lines<'a, T> = [(&'a [T], isize); GROUP];

/// No number follows itself, so `(0, 0)` can stand in for a missing leap.
pub(super) fn next_group(leaps: &mut impl Iterator<Item = Ray>) -> [Offset; GROUP] {
    core::array::from_fn(|_| leaps.next().map_or((0, 0), |ray| ray.offset))
}

/// Where each leap lands from `col` of `entries` onwards. One that leaves the board stays put.
#[inline(always)]
pub(super) fn landings<'a, T>(
    entries: &'a [T],
    lines: &Lines<'a, T>,
    col: usize,
) -> [&'a [T]; GROUP] {
    let mut landings = [&entries[col..]; GROUP];
    for (landing, &(line, right)) in landings.iter_mut().zip(lines) {
        if !line.is_empty() {
            *landing = &line[col.wrapping_add_signed(right)..];
        }
    }
    landings
}

/// Whether one of the leaps takes `entry`, at `col`, to the next number.
#[inline(always)]
pub(super) fn goes_on<T: Entry>(entry: T, col: usize, lines: &Lines<T>) -> bool {
    lines.iter().fold(false, |found, &(line, right)| {
        found | (line.get(col.wrapping_add_signed(right)) == Some(&entry.next()))
    })
}

/// For each entry, all ones if one of the landings holds the next number.
#[inline(always)]
fn matches<T: Entry>(entries: &[T], landings: [&[T]; GROUP]) -> impl Fn(usize) -> i32 {
    // With one length for all and no inner loop, the callers' loops vectorise.
    let cut = |nth: usize| &landings[nth][..entries.len()];
    let landings = [cut(0), cut(1), cut(2), cut(3), cut(4), cut(5), cut(6), cut(7)];
    #[inline(always)]
    move |at| {
        let hit = |nth: usize| landings[nth][at] == entries[at].next();
        -i32::from(hit(0) | hit(1) | hit(2) | hit(3) | hit(4) | hit(5) | hit(6) | hit(7))
    }
}

#[cfg_attr(feature = "std", multiversion::multiversion(targets("x86_64+avx2")))]
pub(super) fn all_go_on<T: Entry>(entries: &[T], landings: [&[T]; GROUP]) -> bool {
    let goes_on = matches(entries, landings);
    // The compiler vectorises a sum more reliably than a conjunction.
    let mut sum = 0;
    for at in 0..entries.len() {
        sum -= goes_on(at);
    }
    sum as usize == entries.len()
}

/// Adds a group's matches to those in `going_on`, of which only the bits in `kept` count.
#[cfg_attr(feature = "std", multiversion::multiversion(targets("x86_64+avx2")))]
pub(super) fn note_group<T: Entry>(
    entries: &[T],
    landings: [&[T]; GROUP],
    going_on: &mut [i32],
    kept: i32,
) {
    let (goes_on, going_on) = (matches(entries, landings), &mut going_on[..entries.len()]);
    for (at, noted) in going_on.iter_mut().enumerate() {
        *noted = *noted & kept | goes_on(at);
    }
}

#[cfg_attr(feature = "std", multiversion::multiversion(targets("x86_64+avx2")))]
pub(super) fn all_noted<T: Entry>(
    entries: &[T],
    going_on: &[i32],
    last: T,
    has_holes: bool,
) -> bool {
    let passes = |(&entry, &goes_on): (&T, &i32)| {
        (goes_on | -i32::from(has_holes & (entry == T::HOLE))) & -i32::from(entry != last)
    };
    entries.iter().zip(going_on).map(passes).sum::<i32>() == -(entries.len() as i32)
}
