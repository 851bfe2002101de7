//! Chooses the order of a sweep: the best of the plain ones that the graph offers, and for a long
//! sweep a better one still, which [`beam`] finds by an [`estimate`] of the states.

mod beam;
mod estimate;
mod rows;

use super::front;
use super::seam::Seam;
use crate::graph::Sweep;
use crate::memory;
use crate::problem::{Network, Ring};
use crate::run::{Budget, Limit};
use crate::symmetry::Transform;
use alloc::vec::Vec;
use estimate::Estimate;
pub(super) use estimate::likely_states;

/// Each sweep, with the factor by which it must beat those before it. A slanting front has more
/// states than its size suggests, so it must win clearly.
const SWEEPS: [(Sweep, u128); 3] = [(Sweep::Rows, 1), (Sweep::Columns, 1), (Sweep::Outwards, 256)];

/// A sweep of less [`Order::cost`] ends too soon to repay judging another.
const NEXT_TO_NOTHING: u128 = 1 << 18;

/// With an estimate of fewer states than this a layer, a narrow beam would add more than a few
/// percent to a sweep that it cannot improve. [`Order::cost`] is never below the estimate.
const WORTH_A_SEARCH: f64 = 1.5e6;

/// A piece with so few moves has far fewer states for its estimate, which must be this much higher.
const FEW_MOVES: usize = 4;
const FEW_MOVES_HANDICAP: f64 = 16.0;

/// A narrow beam finds most of what there is to gain. A wider one follows if the sweep is still
/// long, with an entry for each so many states of a layer.
const NARROW_BEAM: usize = 16;
const WIDE_BEAM: usize = 4096;
const STATES_AN_ENTRY: f64 = 4e5;
/// The most entries over all the steps of a search.
const MOST_ENTRIES: usize = 1 << 22;

/// A smaller gain than this may be only an error of the estimate.
const LEAST_GAIN: f64 = 1.4;

/// What a state takes, with its share of the keys, the pairings and the next layer.
const BYTES_A_STATE: u128 = 16;

pub(crate) struct Order {
    pub(super) squares: Vec<u32>,
    pub(super) places: Vec<u32>,
    /// The most squares that the front ever has, with the one being swept.
    pub(super) window: usize,
    pub(super) seam: Option<Seam>,
    /// The mirror of the ring that the sweep is to use, and whether it swaps the terminals.
    pub(super) mirror: Option<(Transform, bool)>,
    /// A rough measure of the work: the sum over the sweep of 4 to the power of the front's size.
    pub cost: u128,
}

impl Order {
    /// The most squares that a key has digits for, beside the two terminals.
    pub const WIDEST_WINDOW: usize = 30;

    /// What choosing an order takes at its peak.
    pub fn bytes(ring: &Ring) -> usize {
        const BYTES_A_SQUARE: usize = 24;
        ring.nodes().saturating_mul(BYTES_A_SQUARE)
    }

    /// The cheapest order, or `None` if the front is too wide in all of them.
    pub fn best(ring: &Ring, budget: &mut Budget) -> Result<Option<Self>, Limit> {
        let mut best: Option<Self> = None;
        for (sweep, handicap) in SWEEPS {
            if best.as_ref().is_some_and(|best| best.cost < NEXT_TO_NOTHING) {
                break;
            }
            if let Some(order) = Self::judge(ring, sweep, budget)?
                && best.as_ref().is_none_or(|best| order.cost * handicap < best.cost)
            {
                best = Some(order);
            }
        }
        Ok(best)
    }

    /// The same order for a sweep that uses a mirror of the ring, and so cannot be undone. It takes
    /// the one that the swept squares have most often. A seam saves more, and leaves no state its
    /// image.
    pub fn mirrored(self, ring: &Ring) -> Self {
        let is_a_mirror =
            |one: &Transform| *one != Transform::IDENTITY && one.then(*one) == Transform::IDENTITY;
        let mirrors = Transform::all().filter(is_a_mirror).filter(|_| self.seam.is_none());
        let mirrors = mirrors.filter_map(|mirror| Some((mirror, ring.terminals_under(mirror)?)));
        let mirror = mirrors.max_by_key(|&(mirror, _)| {
            let furthest = self.images(ring, mirror).scan(0, |furthest, image| {
                *furthest = image.max(*furthest);
                Some(*furthest)
            });
            furthest.zip(0..).filter(|(furthest, place)| furthest == place).count()
        });
        Self { mirror, ..self }
    }

    /// For each place, the place of its square's image.
    fn images(&self, ring: &Ring, mirror: Transform) -> impl Iterator<Item = u32> {
        self.squares.iter().map(move |&at| self.places[ring.graph().image(mirror, at as usize)])
    }

    /// An order with fewer states, if the sweep is long enough to repay a search for one in
    /// `memory`, and else this one.
    pub fn refined(self, ring: &Ring, memory: usize, budget: &mut Budget) -> Result<Self, Limit> {
        let squares = self.squares.len();
        let widest = (memory / beam::BYTES_AN_ENTRY).min(MOST_ENTRIES) / squares;
        let handicap =
            if ring.graph().most_moves() <= FEW_MOVES { FEW_MOVES_HANDICAP } else { 1.0 };
        let worth_a_search = WORTH_A_SEARCH * handicap * squares as f64;
        // A seam saves more than an order would, and it needs whole lines.
        if self.cost < worth_a_search as u128 || self.seam.is_some() || widest < NARROW_BEAM {
            return Ok(self);
        }
        let estimate = Estimate::new(ring, &self.squares, &self.places, budget)?;
        let profile = estimate.profile(budget)?;
        let plain: f64 = profile.iter().sum();
        if plain < worth_a_search {
            return Ok(self);
        }
        let images = self.mirror.map(|(mirror, _)| memory::collected(self.images(ring, mirror)));
        let images = images.transpose()?;
        let mut best = beam::search(&estimate, images.as_deref(), 0..squares, NARROW_BEAM, budget)?;
        let a_layer = best.1.min(plain) / squares as f64;
        let affordable = (a_layer / STATES_AN_ENTRY) as usize;
        let may_fit = likely_states(a_layer) * BYTES_A_STATE <= memory as u128;
        if affordable > 2 * NARROW_BEAM && may_fit {
            let width = affordable.min(WIDE_BEAM).min(widest);
            let wider = beam::search(&estimate, images.as_deref(), 0..squares, width, budget)?;
            if wider.1 < best.1 {
                best = wider;
            }
        }
        let (mut order, cost) = best;
        if cost * LEAST_GAIN > plain {
            return Ok(self);
        }
        for place in &mut order {
            *place = self.squares[*place as usize];
        }
        let Some(found) = Self::measure(ring, order, |_, _| false, budget)? else {
            return Ok(self);
        };
        // The estimate is too hard on the first rows of a plain order, which have few pairings. So
        // an order that gains only there, for a higher peak, is no better.
        let is_lower = peak(&found.profile(ring, budget)?) < peak(&profile);
        Ok(if is_lower { Self { mirror: self.mirror, ..found } } else { self })
    }

    /// A measure of the states before each step. Only its ratios mean much.
    pub(super) fn profile(&self, ring: &Ring, budget: &mut Budget) -> Result<Vec<f64>, Limit> {
        Estimate::new(ring, &self.squares, &self.places, budget)?.profile(budget)
    }

    fn judge(ring: &Ring, sweep: Sweep, budget: &mut Budget) -> Result<Option<Self>, Limit> {
        let (graph, widest) = (ring.graph(), widest_window(ring));
        // Long moves leave the front sparse, and its states too many. A listing does better there.
        let is_across_an_edge = |place| graph.comes_round(sweep) && place + widest >= graph.len();
        let is_far = |place: usize, swept| place - swept >= widest && !is_across_an_edge(place);
        let order = Self::measure(ring, graph.sweep(sweep, budget)?, is_far, budget)?;
        Ok(order.map(|order| Self { seam: Seam::of(ring, sweep), ..order }))
    }

    /// `None` if the front is ever too wide, or has a place that `is_far` from the swept one.
    fn measure(
        ring: &Ring,
        squares: Vec<u32>,
        is_far: impl Fn(usize, usize) -> bool,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Limit> {
        let mut places: Vec<u32> = memory::zeroed(ring.graph().area())?;
        for (&index, place) in squares.iter().zip(0..) {
            places[index as usize] = place;
        }
        let (mut front, mut window, mut cost) = (Vec::new(), 1, 0);
        for (swept, &index) in squares.iter().enumerate() {
            budget.survey(ring.graph().most_moves())?;
            front::advance(&mut front, ring, index as usize, &places, budget)?;
            let later = &front[1..];
            let is_far = |&at: &u32| is_far(at as usize, swept);
            if later.len() >= widest_window(ring) || later.iter().any(is_far) {
                return Ok(None);
            }
            window = window.max(1 + later.len());
            cost += 1 << (2 * later.len());
        }
        Ok(Some(Self { squares, places, window, seam: None, mirror: None, cost }))
    }
}

fn peak(profile: &[f64]) -> f64 {
    profile.iter().copied().fold(0.0, f64::max)
}

/// A one-way digit can be 3, and the keys that begin with one would end past 64 bits.
fn widest_window(ring: &Ring) -> usize {
    Order::WIDEST_WINDOW - usize::from(ring.is_one_way())
}
