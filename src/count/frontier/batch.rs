//! Builds one range of the next layer's keys. Batches share nothing, so threads can divide them.
//!
//! A batch first *plans*: it lists the groups that feed its range, in order of the key that they
//! feed. If the plan meets joins that [`Pairings`] has not worked out, it waits for those. Then it
//! adds up each new group in an array indexed by pairing, which is small enough to stay in cache.

use super::chunk::{CHUNK_WEIGHT, Chunk, KEY_WEIGHT};
use super::layer::Layer;
use super::lookahead::Lookahead;
use super::pairings::{DEAD, Join, Pairings, UNKNOWN};
use super::step::Step;
use crate::memory::{self, NoMemory, TryPush};
use crate::run::{Ledger, Table};
use alloc::vec::Vec;

/// A size by [`Chunk::weight`], chosen so that a plan fits the second-level cache.
const BATCH_WEIGHT: usize = 1 << 17;

/// A key that fewer states feed is added up sooner than it is put to the [`Lookahead`].
const FEWEST_TO_TEST: u32 = 8;

#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub layer: &'a Layer,
    pub step: &'a Step,
    pub lookahead: Option<&'a Lookahead>,
    pub pairings: &'a Pairings,
}

/// A group of the old layer on its way to `key`.
#[derive(Clone, Copy)]
struct Feed {
    key: u64,
    chunk: u32,
    begin: u32,
    end: u32,
    join: Join,
}

const NO_FEED: Feed = Feed { key: 0, chunk: 0, begin: 0, end: 0, join: Join::NOTHING };

/// The keys from `low` up to `high`, and about what feeds them, by [`Chunk::weight`].
#[derive(Clone, Copy)]
pub(super) struct Keys {
    pub low: u64,
    pub high: u64,
    pub weight: usize,
}

/// Cuts the next layer's keys into ranges that take about equal work.
pub(super) fn ranges(layer: &Layer, step: &Step, ledger: &Ledger) -> Result<Table<Keys>, NoMemory> {
    let mut marks = Vec::new();
    for choice in &step.choices {
        for nth in layer.overlapping(choice.base, choice.base + step.span) {
            let chunk = &layer.chunks[nth];
            let lowest = chunk.extent.0.saturating_sub(choice.base) + choice.delta;
            marks.try_push((lowest, chunk.weight()))?;
        }
    }
    memory::sort_by_key(&mut marks, |&(key, weight)| (key, weight as u32))?;
    let (mut ranges, mut low, mut load) = (ledger.table(), 0, 0);
    for &(key, weight) in marks.iter().filter(|mark| mark.0 < step.span) {
        if load >= BATCH_WEIGHT && key > low {
            ranges.add(Keys { low, high: key, weight: load })?;
            (low, load) = (key, 0);
        }
        load += weight;
    }
    // A chunk that begins in one range may feed the next too.
    let weight = if ranges.is_empty() { load } else { load.max(BATCH_WEIGHT) };
    ranges.add(Keys { low, high: step.span, weight })?;
    Ok(ranges)
}

pub(super) struct Batch {
    range: Keys,
    /// The plan, while it waits for the `unknown` joins.
    waiting: Option<Table<Feed>>,
    pub unknown: Table<(Join, u32)>,
    pub output: Option<Table<Chunk>>,
    /// The work that it did, and the work that the lookahead spared it.
    pub transitions: usize,
    pub spared: usize,
}

impl Batch {
    pub fn new(range: Keys, ledger: &Ledger) -> Self {
        let unknown = ledger.table();
        Self { range, waiting: None, unknown, output: None, transitions: 0, spared: 0 }
    }
}

/// One thread's scratch space.
pub(super) struct Worker {
    /// Only the front of each is in use.
    plan: Table<Feed>,
    spare: Table<Feed>,
    /// The group being added up: by pairing, its count and whether it has one; and those that do.
    sums: Table<u64>,
    present: Table<bool>,
    touched: Table<u32>,
    chunk: Chunk,
    ledger: Ledger,
}

impl Worker {
    pub fn new(ledger: &Ledger) -> Self {
        Self {
            plan: ledger.table(),
            spare: ledger.table(),
            sums: ledger.table(),
            present: ledger.table(),
            touched: ledger.table(),
            chunk: Chunk::new(ledger),
            ledger: ledger.clone(),
        }
    }

    pub fn bytes(&self) -> usize {
        let group = self.sums.bytes() + self.present.bytes() + self.touched.bytes();
        self.plan.bytes() + self.spare.bytes() + group + self.chunk.bytes()
    }

    /// Fills the front of `plan`, and gives its length.
    #[inline(always)]
    fn make_plan(
        &mut self,
        Keys { low, high, .. }: Keys,
        context: Context,
    ) -> Result<usize, NoMemory> {
        let Context { layer, step, .. } = context;
        let (mut runs, mut len) = (alloc::vec![0], 0);
        for (choice, run) in step.choices.iter().flat_map(|choice| [(choice, 0), (choice, 1)]) {
            let [low, high] = [low, high].map(|key| choice.base + key.saturating_sub(choice.delta));
            for nth in layer.overlapping_in(run, low, high) {
                let chunk = &layer.chunks[nth];
                let [first, last] =
                    [low, high].map(|bound| chunk.keys.partition_point(|&key| key < bound));
                self.plan.lengthen(len + last - first, NO_FEED)?;
                let plan = &mut self.plan[..];
                for group in first..last {
                    let (key, states) = (chunk.keys[group], chunk.group(group));
                    let after = step.apply(choice, key);
                    let (begin, end) = (states.start as u32, states.end as u32);
                    let chunk = nth as u32;
                    let join = step.join(choice, key);
                    plan[len] = Feed { key: after.unwrap_or(0), chunk, begin, end, join };
                    len += usize::from(after.is_some());
                }
            }
            runs.push(len);
        }
        runs.dedup();
        self.spare.lengthen(len, NO_FEED)?;
        while runs.len() > 2 {
            for pair in (0..runs.len() - 1).step_by(2) {
                let (begin, end) = (runs[pair], *runs.get(pair + 2).unwrap_or(&len));
                let (left, right) = self.plan[begin..end].split_at(runs[pair + 1] - begin);
                merge(left, right, &mut self.spare[begin..end]);
            }
            core::mem::swap(&mut self.plan, &mut self.spare);
            runs = runs.iter().copied().step_by(2).chain([len]).collect();
            runs.dedup();
        }
        Ok(len)
    }

    /// Adds up the groups of a plan, with counts of `limbs` words.
    #[inline(always)]
    fn execute(
        &mut self,
        plan: &[Feed],
        limbs: usize,
        context: Context,
    ) -> Result<Table<Chunk>, NoMemory> {
        let mut output = self.ledger.table();
        for feeds in plan.chunk_by(|one, other| one.key == other.key) {
            let bound = context.pairings.bound(context.step.ends(feeds[0].key));
            self.sums.lengthen(bound * limbs, 0)?;
            self.present.lengthen(bound, false)?;
            self.touched.lengthen(bound + 1, DEAD)?;
            let (sums, present, touched) =
                (&mut self.sums[..], &mut self.present[..], &mut self.touched[..]);
            present[DEAD as usize] = true;
            let mut len = 0;
            for feed in feeds {
                // The slot is written whether or not the pairing is new, to spare the hottest loop
                // a branch that cannot be foreseen.
                let mut add = |pairing: u32, count: &[u64]| {
                    touched[len] = pairing;
                    len += usize::from(!present[pairing as usize]);
                    present[pairing as usize] = true;
                    add_into(&mut sums[pairing as usize * limbs..][..limbs], count);
                };
                let chunk = &context.layer.chunks[feed.chunk as usize];
                let states = feed.begin as usize..feed.end as usize;
                if feed.join == Join::NOTHING {
                    chunk.each_state(states, limbs, add);
                } else {
                    let results = context.pairings.effect(feed.join).0;
                    chunk.each_state(states, limbs, |old, count| add(results[old as usize], count));
                }
            }
            if len == 0 {
                continue;
            }
            let chunk = &mut self.chunk;
            chunk.pairings.reserve(len)?;
            chunk.pairings.extend_from_slice(&touched[..len]);
            let filled = chunk.counts.len();
            chunk.counts.lengthen(filled + len * limbs, 0)?;
            let counts = chunk.counts[filled..].chunks_exact_mut(limbs);
            for (count, &pairing) in counts.zip(&touched[..len]) {
                present[pairing as usize] = false;
                count.swap_with_slice(&mut sums[pairing as usize * limbs..][..limbs]);
            }
            chunk.end_group(context.step.shift(feeds[0].key))?;
            if chunk.weight() >= CHUNK_WEIGHT {
                output.add(chunk.seal(limbs, &self.ledger)?)?;
            }
        }
        if !self.chunk.keys.is_empty() {
            output.add(self.chunk.seal(limbs, &self.ledger)?)?;
        }
        // The sum for dead states is never taken out, and the next layer may have wider counts.
        self.sums.iter_mut().take(limbs).for_each(|word| *word = 0);
        Ok(output)
    }
}

#[cfg_attr(feature = "std", multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt")))]
pub(super) fn advance(
    worker: &mut Worker,
    batch: &mut Batch,
    context: Context,
) -> Result<(), NoMemory> {
    let (plan, len, borrowed) = if let Some(plan) = batch.waiting.take() {
        let len = plan.len();
        (plan, len, false)
    } else {
        let mut len = worker.make_plan(batch.range, context)?;
        if let Some(lookahead) = context.lookahead {
            len = prune(batch, &mut worker.plan[..len], lookahead);
        }
        note_unknown(batch, &worker.plan[..len], context)?;
        if !batch.unknown.is_empty() {
            batch.waiting = Some(worker.ledger.copy(&worker.plan[..len])?);
            return Ok(());
        }
        (core::mem::replace(&mut worker.plan, worker.ledger.table()), len, true)
    };
    // The common widths each get a copy of the loop with the width as a constant.
    batch.output = Some(match context.layer.limbs {
        1 => worker.execute(&plan[..len], 1, context),
        2 => worker.execute(&plan[..len], 2, context),
        3 => worker.execute(&plan[..len], 3, context),
        limbs => worker.execute(&plan[..len], limbs, context),
    }?);
    if borrowed {
        worker.plan = plan;
    }
    Ok(())
}

/// Moves the feeds of the keys that may lead to a cycle to the front, and gives their number.
#[inline(always)]
fn prune(batch: &mut Batch, plan: &mut [Feed], lookahead: &Lookahead) -> usize {
    let (mut kept, mut next) = (0, 0);
    while let Some(&Feed { key, .. }) = plan.get(next) {
        let (before, mut states) = (kept, 0);
        while let Some(&feed) = plan.get(next).filter(|feed| feed.key == key) {
            plan[kept] = feed;
            states += feed.end - feed.begin;
            (kept, next) = (kept + 1, next + 1);
        }
        if states >= FEWEST_TO_TEST && !lookahead.allows(key) {
            batch.spared += states as usize + KEY_WEIGHT * (kept - before);
            kept = before;
        }
    }
    kept
}

#[inline(always)]
fn note_unknown(batch: &mut Batch, plan: &[Feed], context: Context) -> Result<(), NoMemory> {
    for feed in plan {
        batch.transitions += (feed.end - feed.begin) as usize + KEY_WEIGHT;
        if feed.join != Join::NOTHING
            && let (results, false) = context.pairings.effect(feed.join)
        {
            let states = feed.begin as usize..feed.end as usize;
            let pairings = context.layer.chunks[feed.chunk as usize].pairings_of(states);
            let is_unknown =
                |&old: &u32| results.get(old as usize).is_none_or(|&new| new == UNKNOWN);
            pairings.filter(is_unknown).try_for_each(|old| batch.unknown.add((feed.join, old)))?;
        }
    }
    Ok(())
}

#[inline(always)]
fn merge(left: &[Feed], right: &[Feed], merged: &mut [Feed]) {
    let (mut from_left, mut from_right) = (0, 0);
    while let (Some(one), Some(other)) = (left.get(from_left), right.get(from_right)) {
        let left_first = one.key <= other.key;
        merged[from_left + from_right] = *core::hint::select_unpredictable(left_first, one, other);
        from_left += usize::from(left_first);
        from_right += usize::from(!left_first);
    }
    let rest = if from_left < left.len() { &left[from_left..] } else { &right[from_right..] };
    merged[from_left + from_right..].copy_from_slice(rest);
}

/// Only the sum for dead states can overflow.
#[inline(always)]
fn add_into(sum: &mut [u64], count: &[u64]) {
    let mut carry = 0;
    for (word, &added) in sum.iter_mut().zip(count) {
        let wide = u128::from(*word) + u128::from(added) + carry;
        (*word, carry) = (wide as u64, wide >> 64);
    }
}
