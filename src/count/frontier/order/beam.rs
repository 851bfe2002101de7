//! Searches for the order with the least [`Estimate`] in all.
//!
//! The states of a layer depend only on which squares have been swept, so this is a shortest path
//! through sets of squares. A beam search keeps the cheapest few sets of each size. Good orders
//! take the squares with few moves early, and the knight's are nothing like rows. With a
//! mirror, they also come back again and again to a set that is its own image.
//!
//! Time and memory are linear in the squares and in the width of the beam.

use super::estimate::Estimate;
use crate::bits::members;
use crate::memory::{self, NoMemory, TryPush};
use crate::run::{Budget, Limit};
use alloc::vec::Vec;
use core::ops::Range;

/// A square may be swept up to this many places early, which keeps a set to one word.
const REACH: usize = u64::BITS as usize;

/// A set is judged as if its states would last this many more steps.
const FORESIGHT: f64 = 8.0;

/// Of the states that a mirror has taken out, each step brings back about this share.
const RETURNING: f64 = 0.1;

/// Trying every way on from one set costs about this many steps of a search.
const STEPS_A_SET: usize = 32;

/// All the places before `first`, and of those from there on, the bits of `ahead`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Swept {
    first: usize,
    ahead: u64,
}

impl Swept {
    fn contains(self, place: usize) -> bool {
        place.checked_sub(self.first).is_none_or(|nth| nth < REACH && self.ahead >> nth & 1 == 1)
    }

    fn with(self, place: usize) -> Self {
        let ahead = self.ahead | 1 << (place - self.first);
        let run = ahead.trailing_ones();
        Self { first: self.first + run as usize, ahead: ahead.unbounded_shr(run) }
    }
}

/// How a set was reached: from which entry of the previous beam, by sweeping which place.
#[derive(Clone, Copy)]
struct Origin {
    entry: u32,
    place: u32,
}

#[derive(Clone, Copy)]
struct Entry {
    swept: Swept,
    states: f64,
    /// The swept squares whose images are not swept, and the share of the states that are kept.
    unmatched: u32,
    share: f64,
    /// The states of all the layers so far.
    cost: f64,
    origin: Origin,
}

impl Entry {
    /// The least is the best. Positive floats are ordered as their bits are.
    fn score(&self) -> u64 {
        (self.cost + FORESIGHT * self.states * self.share).to_bits()
    }
}

/// The bytes for each square and each entry of the beam.
pub(super) const BYTES_AN_ENTRY: usize = size_of::<Origin>();

/// The cheapest order found for some `places` of the estimate's own, after those before them, and
/// its cost. With a mirror, `images` has the image of each place.
pub(super) fn search(
    estimate: &Estimate,
    images: Option<&[u32]>,
    places: Range<usize>,
    width: usize,
    budget: &mut Budget,
) -> Result<(Vec<u32>, f64), Limit> {
    let (swept, origin) = (Swept { first: places.start, ahead: 0 }, Origin { entry: 0, place: 0 });
    let mut beam =
        alloc::vec![Entry { swept, states: 1.0, unmatched: 0, share: 1.0, cost: 0.0, origin }];
    let mut origins = memory::filled(places.len() * width, origin)?;
    let mut candidates = Vec::new();
    for origins in origins.chunks_exact_mut(width) {
        candidates.clear();
        for (nth, entry) in (0..).zip(&beam) {
            budget.spend(STEPS_A_SET)?;
            add_successors(estimate, images, places.end, entry, nth, &mut candidates)?;
        }
        keep_best(&mut candidates, width)?;
        core::mem::swap(&mut beam, &mut candidates);
        for (origin, entry) in origins.iter_mut().zip(&beam) {
            *origin = entry.origin;
        }
    }
    let (mut order, mut entry) = (memory::with_capacity(places.len())?, 0);
    for origins in origins.chunks_exact(width).rev() {
        order.push(origins[entry].place);
        entry = origins[entry].entry as usize;
    }
    order.reverse();
    Ok((order, beam[0].cost))
}

fn add_successors(
    estimate: &Estimate,
    images: Option<&[u32]>,
    end: usize,
    &Entry { swept, states, unmatched, share, cost, .. }: &Entry,
    entry: u32,
    candidates: &mut Vec<Entry>,
) -> Result<(), NoMemory> {
    let unswept = members(!swept.ahead).map(|nth| swept.first + nth);
    let unswept = unswept.take_while(|&place| place < end);
    let factors_of = |place| estimate.factors(place, |other| swept.contains(other));
    // Each square's present factor, and what sweeping a neighbour multiplies that by.
    let (mut factors, mut changes) = ([1.0; REACH], [1.0; REACH]);
    for place in unswept.clone() {
        let [now, next] = factors_of(place);
        (factors[place - swept.first], changes[place - swept.first]) = (now, next / now);
    }
    let change = |place: usize| match place.checked_sub(swept.first) {
        None => 1.0,
        Some(nth) if nth < REACH => changes[nth],
        Some(_) => factors_of(place)[1] / factors_of(place)[0],
    };
    for place in unswept {
        let growth: f64 = estimate.neighbours(place).map(change).product();
        let states = states * growth / factors[place - swept.first];
        let origin = Origin { entry, place: place as u32 };
        let unmatched = match images.map(|images| images[place] as usize) {
            Some(image) if swept.contains(image) => unmatched - 1,
            image => unmatched + u32::from(image != Some(place)),
        };
        let share = if unmatched == 0 { 0.5 } else { share + (1.0 - share) * RETURNING };
        let (swept, cost) = (swept.with(place), cost + states * share);
        candidates.try_push(Entry { swept, states, unmatched, share, cost, origin })?;
    }
    Ok(())
}

/// Leaves the best way to each of the best `width` sets, the best first.
fn keep_best(candidates: &mut Vec<Entry>, width: usize) -> Result<(), NoMemory> {
    /// A set is seldom reached in more good ways than this.
    const WAYS: usize = 4;
    let mut scores = memory::collected(candidates.iter().map(Entry::score))?;
    if scores.len() > WAYS * width {
        let worst = *scores.select_nth_unstable(WAYS * width).1;
        candidates.retain(|entry| entry.score() <= worst);
    }
    memory::sort_by_key(candidates, |entry| (entry.score(), 0))?;
    candidates.truncate(WAYS * width);
    memory::sort_by_key(candidates, |entry| (entry.swept.ahead, entry.swept.first as u32))?;
    candidates.dedup_by_key(|entry| entry.swept);
    memory::sort_by_key(candidates, |entry| (entry.score(), entry.origin.entry))?;
    candidates.truncate(width);
    Ok(())
}
