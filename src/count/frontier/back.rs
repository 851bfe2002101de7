//! Undoes the steps of a sweep, to find the cycle that has a given rank.
//!
//! Nothing records which states fed which. But a choice adds a constant to a key, so each choice
//! names the one key that it could have come from, and the join's table tells which pairings.

use super::layer::Layer;
use super::order::Order;
use super::pairings::{Join, SIMPLEST};
use super::seam::Seam;
use super::step::{Choice, Step};
use super::steps::HAS_MOVE_OUT;
use super::sweeper::{Old, Sweeper, Tables};
use crate::board::Tour;
use crate::count::replay::{Layered, split};
use crate::memory::{self, NoMemory};
use crate::problem::Ring;
use crate::run::{Budget, Limit};
use alloc::vec::Vec;
use core::ops::Range;
use num_bigint::BigUint;

/// A sweep that has come to its end.
pub(crate) struct Swept {
    pub(super) ring: Ring,
    pub(super) order: Order,
    pub(super) tables: Tables,
    /// What each [`KeptLayer`] takes.
    pub(super) bytes: Vec<usize>,
    pub(super) last: Layer,
}

/// A layer, and the step that is taken from it.
pub(crate) struct KeptLayer {
    layer: Layer,
    step: Step,
    /// The node that each digit of a key stands for, the lowest first.
    nodes: Vec<u32>,
    /// If the layer has been thinned, with the low bit of the pattern.
    seam: Option<(Seam, u64)>,
}

impl KeptLayer {
    pub(super) fn bytes(layer: &Layer, step: &Step) -> usize {
        const SMALL_LISTS: usize = 256;
        let choices = step.choices.capacity() * size_of::<Choice>();
        size_of::<Self>() + layer.bytes() + choices + SMALL_LISTS
    }

    fn node(&self, bit: u64) -> usize {
        self.nodes[bit.trailing_zeros() as usize / 2] as usize
    }
}

pub(crate) struct Walker {
    key: u64,
    pairing: u32,
    rank: BigUint,
    /// As [`Ring::walk`] reads them.
    links: Vec<[u32; 2]>,
    /// Which way round the cycle is gone, and how far it is slid along the seam.
    which: usize,
    slide: usize,
}

/// How many tours each cycle that a sweep keeps stands for. Of two twin cycles it keeps only the
/// one that meets the first terminal first, and the other is that one gone backwards.
pub(super) fn tours_per_cycle(ring: &Ring) -> usize {
    if ring.has_twin_terminals() { 2 } else { ring.tours_per_cycle() }
}

impl Swept {
    pub fn tours(&self) -> BigUint {
        self.last.total() * tours_per_cycle(&self.ring)
    }

    /// Moves the walker to one of the states that `choice` leads from, if its rank lies there.
    fn undo(&self, choice: &Choice, kept: &KeptLayer, walker: &mut Walker) -> Option<()> {
        let KeptLayer { layer, step, .. } = kept;
        let after = step.unshift(walker.key);
        let key = after.checked_sub(choice.delta)? + choice.base;
        step.apply(choice, key)?;
        let ((chunk, states), join) = (layer.group(key)?, step.join(choice, key));
        let results = (join != Join::NOTHING).then(|| self.tables.pairings.effect(join).0);
        for (pairing, state) in chunk.pairings_of(states.clone()).zip(states) {
            let result = results.map_or(Some(&pairing), |results| results.get(pairing as usize));
            if result == Some(&walker.pairing) {
                let count = chunk.count(state, layer.limbs);
                if walker.rank < count {
                    (walker.key, walker.pairing) = (key, pairing);
                    return Some(());
                }
                walker.rank -= count;
            }
        }
        None
    }

    /// Notes the links that `choice` gives the swept square.
    fn record(&self, choice: &Choice, kept: &KeptLayer, links: &mut [[u32; 2]]) {
        let square = kept.node(kept.step.span);
        for bit in choice.joined.into_iter().filter(|bit| (1..kept.step.span).contains(bit)) {
            let other = kept.node(bit);
            let mut link = |from: usize, to: usize| links[from] = [to as u32, links[from][0]];
            let comes_from_other = choice.blocked_by & (HAS_MOVE_OUT * bit) != 0;
            if !self.ring.is_one_way() || comes_from_other {
                link(other, square);
            }
            if !self.ring.is_one_way() || !comes_from_other {
                link(square, other);
            }
        }
    }
}

impl Layered for Swept {
    type Layer = KeptLayer;
    type Walker = Walker;

    fn bytes(&self) -> &[usize] {
        &self.bytes
    }

    fn room(&self) -> usize {
        self.tables.room()
    }

    fn layers(&mut self, kept: Range<usize>, budget: &mut Budget) -> Result<Vec<KeptLayer>, Limit> {
        let mut layers = memory::with_capacity(kept.len())?;
        let mut sweeper = Sweeper::new(&self.ring, &self.order, &mut self.tables, budget)?;
        sweeper.sweep_to(kept.start, budget)?;
        loop {
            let (nodes, seam) = (sweeper.steps.nodes(), sweeper.seam());
            let step = sweeper.next_step(budget)?;
            if sweeper.swept + 1 == kept.end {
                layers.push(KeptLayer { layer: sweeper.layer, step, nodes, seam });
                return Ok(layers);
            }
            let layer = sweeper.take(&step, Old::Kept, budget)?;
            layers.push(KeptLayer { layer, step, nodes, seam });
        }
    }

    fn walker(&self, rank: &BigUint) -> Result<Walker, NoMemory> {
        let (rank, which) = split(rank, tours_per_cycle(&self.ring));
        let key = self.last.chunks.first().map_or(0, |chunk| chunk.extent.0);
        let links = memory::zeroed(self.ring.graph().area() + 2)?;
        Ok(Walker { key, pairing: SIMPLEST, rank, links, which, slide: 0 })
    }

    fn step_back(&self, kept: &KeptLayer, walker: &mut Walker) {
        let mut choices = kept.step.choices.iter();
        if let Some(choice) = choices.find(|choice| self.undo(choice, kept, walker).is_some()) {
            self.record(choice, kept, &mut walker.links);
        }
        if let Some((seam, last_bit)) = kept.seam {
            let patterns = seam.weight(walker.key / last_bit) as usize;
            (walker.rank, walker.slide) = split(&walker.rank, patterns);
        }
    }

    fn tour(&self, walker: Walker, budget: &mut Budget) -> Result<Tour, Limit> {
        let mut walk = memory::collected(self.ring.walk(|node| walker.links[node]))?;
        if let Some(seam) = self.order.seam {
            let entry = walk[0];
            for square in &mut walk {
                let place = self.order.places[*square as usize] as usize;
                *square = self.order.squares[seam.slid(place, walker.slide)];
            }
            if self.ring.terminals().is_none() {
                let place = walk.iter().position(|&square| square == entry);
                walk.rotate_left(place.unwrap_or(0));
            }
        }
        self.ring.tour(&walk, walker.which, budget)
    }
}
