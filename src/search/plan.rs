//! Which method takes which question under `Auto`, in what order, and for how long.
//!
//! ```text
//! question               quick, and may fail           complete           counted by
//! a plain rectangle      blocks, then cover            edges              frontier or subsets
//! any reversible piece   cover                         edges              frontier or subsets
//! a one-way piece        those, on its two-way moves   backtrack          listing or subsets
//! inner numbers          cover, then steer             clauses            listing
//! ```
//!
//! `Plain` and `Warnsdorff` always backtrack. The files beside this one carry the plan out, and
//! decide nothing.
//!
//! Each method has its say by taking [`Constraints`] apart with no `..`, so a new constraint stops
//! the build at each of them. `_` means that the method obeys that constraint whatever it holds.

#![allow(clippy::large_enum_variant, reason = "there is one plan at a time")]

use crate::count::frontier::Order;
use crate::count::subsets;
use crate::error::Limit;
use crate::find::Strategy;
use crate::find::cover::Randomness;
use crate::find::edges::Edges;
use crate::problem::{Constraints, Given, Network, Problem, Ring};
use crate::prove;
use crate::run::{Budget, Halt, unless_refuted};
use alloc::vec::Vec;

/// What must be done to a question before any method has it.
///
/// Rules that contradict each other are refuted under every strategy. But the textbook ones need to
/// know nothing of the graph, and their steps are promised, so they are spared the look at it.
pub(super) fn prepare(
    problem: &mut Problem,
    strategy: Strategy,
    budget: &mut Budget,
) -> Result<(), Halt> {
    if strategy == Strategy::Auto {
        problem.examine(budget)?;
    }
    prove::waypoints(problem)?;
    problem.give_waypoint_ends()?;
    prove::links(problem, budget)
}

/// Under every strategy, a cycle's direction counts only if some move cannot be undone. So the graph
/// is always examined.
pub(super) fn prepare_for_cycles(problem: &mut Problem, budget: &mut Budget) -> Result<(), Halt> {
    prepare(problem, Strategy::Auto, budget)
}

// What each method takes.

fn is_an_end(problem: &Problem, given: &Given) -> bool {
    given.rank == 0 || given.rank == problem.len() - 1
}

/// Whether the givens do more than fix the ends, or the point where a closed tour is entered. A
/// method that makes links has no numbers until it has finished, so it cannot obey these.
fn has_inner_numbers(problem: &Problem, closed: bool, givens: &[Given]) -> bool {
    let is_an_entry = closed && givens.len() == 1;
    !is_an_entry && !givens.iter().all(|given| is_an_end(problem, given))
}

/// Blocks numbers the board outwards from an end, and can place no other number.
fn blocks_takes(problem: &Problem) -> bool {
    let Constraints { closed: _, givens, links, waypoints } = &problem.constraints;
    givens.iter().all(|given| is_an_end(problem, given))
        && links.is_empty()
        && !waypoints.has_inner()
}

fn cover_takes(problem: &Problem) -> bool {
    let Constraints { closed, givens, links: _, waypoints } = &problem.constraints;
    !has_inner_numbers(problem, *closed, givens) && !waypoints.has_inner()
}

/// Steering bends a cover's tour onto the numbers and the order that the cover had to leave out.
pub(super) fn steer_takes(problem: &Problem) -> bool {
    let Constraints { closed, givens, links: _, waypoints } = &problem.constraints;
    has_inner_numbers(problem, *closed, givens) || waypoints.has_inner()
}

fn edges_takes(problem: &Problem) -> bool {
    let Constraints { closed, givens, links: _, waypoints: _ } = &problem.constraints;
    !has_inner_numbers(problem, *closed, givens)
}

/// Clauses obey any givens, but without inner ones every number could stand on every square.
fn clauses_takes(problem: &Problem) -> bool {
    let Constraints { closed, givens, links: _, waypoints: _ } = &problem.constraints;
    has_inner_numbers(problem, *closed, givens)
}

/// Backtracking is the last resort and the whole of the textbook strategies, so it may refuse
/// nothing.
fn backtrack(problem: &Problem) -> Complete {
    let Constraints { closed: _, givens: _, links: _, waypoints: _ } = &problem.constraints;
    Complete::Backtrack
}

/// A state of the sweep does not say which waypoints each path holds.
fn frontier_takes(problem: &Problem) -> bool {
    let Constraints { closed, givens, links: _, waypoints } = &problem.constraints;
    !has_inner_numbers(problem, *closed, givens) && !waypoints.has_inner()
}

/// Subsets fixes the first square and the last. It needs the first to tell a closed tour.
pub(super) fn subsets_takes(problem: &Problem) -> bool {
    let Constraints { closed, givens, links: _, waypoints: _ } = &problem.constraints;
    givens.iter().all(|given| is_an_end(problem, given))
        && (!closed || problem.start().is_some())
        && problem.len() <= subsets::MOST_SQUARES
}

/// A square that is given a number or a place in the order, which a cycle cannot have.
pub(super) fn numbered_square(problem: &Problem) -> Option<usize> {
    let Constraints { closed: _, givens, links: _, waypoints } = &problem.constraints;
    givens.first().map(|given| given.index).or(waypoints.in_order().first().copied())
}

/// If the question is closed and would have the same cycles from any one start, the number of tours
/// that each tour from there stands for: one for each start, or the one that fits a lone given.
pub(super) fn rotations(problem: &Problem) -> Option<usize> {
    // The closing move can keep a link, and waypoints come with two givens.
    let Constraints { closed, givens, links: _, waypoints: _ } = &problem.constraints;
    match (closed, &givens[..]) {
        (true, []) => Some(problem.len()),
        (true, [given]) if given.rank > 0 => Some(1),
        _ => None,
    }
}

// Finding a tour.

/// Whether to search from one start alone. Backtracking would otherwise meet each cycle from every
/// square, as a ring never does.
pub(super) fn fixes_a_start(problem: &Problem) -> bool {
    !problem.reversible && problem.givens().is_empty() && rotations(problem).is_some()
}

/// The quick methods for a question.
pub(super) struct QuickPlan {
    /// The question, less its one-way moves and the givens that a ring cannot hold.
    pub ring: Ring,
    /// Whether the ring has all the moves, so that what refutes it refutes the question.
    pub has_all_moves: bool,
    pub tries_blocks: bool,
    pub steers: bool,
    pub randomness: Randomness,
}

pub(super) fn quick(
    problem: &Problem,
    randomness: Randomness,
    budget: &mut Budget,
) -> Result<Option<QuickPlan>, Limit> {
    let steers = steer_takes(problem);
    if !steers && !cover_takes(problem) {
        return Ok(None);
    }
    // What is left out of the ring here is put back by steering.
    let has_both_ends = problem.start().is_some() && problem.end().is_some();
    let kept: Vec<_> = if steers && problem.is_closed() && !has_both_ends {
        problem.givens()[..1].into()
    } else if steers {
        problem.givens().iter().copied().filter(|given| is_an_end(problem, given)).collect()
    } else {
        problem.givens().into()
    };
    let mut relaxed = problem.with_givens(kept);
    if !problem.reversible {
        relaxed.graph = problem.graph.two_way(usize::MAX, budget)?;
        relaxed.examine(budget)?;
        let proofs =
            prove::links(&relaxed, budget).and_then(|()| prove::arithmetic(&relaxed, budget));
        if unless_refuted(proofs)?.is_none() {
            return Ok(None);
        }
    }
    Ok(Ring::new(&relaxed).map(|ring| QuickPlan {
        ring,
        has_all_moves: problem.reversible,
        // Blocks repeat a pattern.
        tries_blocks: randomness == Randomness::Sparse && blocks_takes(problem),
        steers,
        // A regular tour offers steering few changes to make.
        randomness: if steers { Randomness::Everywhere } else { randomness },
    }))
}

/// The search that meets every tour once.
pub(super) enum Complete {
    Edges(Ring),
    /// It gives way to backtracking if the givens prove too far apart.
    Clauses,
    Backtrack,
}

pub(super) fn complete(problem: &Problem, strategy: Strategy) -> Complete {
    if strategy != Strategy::Auto {
        backtrack(problem)
    } else if let Some(ring) = edges_ring(problem) {
        Complete::Edges(ring)
    } else if clauses_takes(problem) {
        Complete::Clauses
    } else {
        backtrack(problem)
    }
}

/// The ring whose cycles the edges would list.
pub(super) fn edges_ring(problem: &Problem) -> Option<Ring> {
    if edges_takes(problem) { Ring::new(problem) } else { None }
}

/// The ring whose cycles the frontier would count.
pub(super) fn frontier_ring(problem: &Problem) -> Option<Ring> {
    if frontier_takes(problem) {
        Ring::new(problem).or_else(|| Ring::one_way(problem))
    } else {
        None
    }
}

/// The first turn is a step for each square and this many more, so that a tiny board is settled in
/// one.
const SPARE_STEPS: u64 = 64;
/// A step of clause learning is far smaller than a visit, so its turns are this many times as long.
const CLAUSE_STEPS: u64 = 256;
/// Steering seldom wins where clauses are quick, so it gets a turn this many times shorter.
const STEER_SHARE: u64 = 4;
/// The complete search gets at least the quick methods' steps over this, so neither starves.
const COMPLETE_SHARE: u64 = 2;
/// Past this many squares, listing all of a slider's moves costs more than trying longer slides.
const FEW_SQUARES: usize = 1 << 10;
/// Most questions are settled before this round, and never pay for choosing a sweep.
const FIRST_COUNTING_ROUND: u32 = 2;
/// A count that is only after a proof keeps to this much, so that `find` stays light.
pub(super) const PROOF_MEMORY: usize = 256 << 20;

/// One round of `find`: the quick methods, then the complete search, then a count that may come to
/// zero. Turns double and are measured in steps, so the result never depends on the clock.
pub(super) struct Round {
    nth: u32,
    turn: u64,
    /// Close givens are the strength of clauses, so they go first.
    clauses_lead: bool,
}

impl Round {
    pub fn new(problem: &Problem, nth: u32) -> Self {
        let clauses_lead = clauses_takes(problem);
        let first =
            (problem.len() as u64 + SPARE_STEPS) * if clauses_lead { CLAUSE_STEPS } else { 1 };
        Self { nth, turn: first.saturating_mul(2u64.saturating_pow(nth)), clauses_lead }
    }

    /// Which attempt of the quick methods this round has, counted from 0.
    pub fn quick_attempt(&self) -> Option<u32> {
        if self.clauses_lead { self.nth.checked_sub(1) } else { Some(self.nth) }
    }

    pub fn steering_turn(&self) -> u64 {
        self.turn / STEER_SHARE
    }

    /// Whether the complete search should wait for a cover that has longer slides still to try.
    pub fn waits_for_cover(&self, problem: &Problem) -> bool {
        let has_longer_slides = problem.graph.longest_reach() / 2usize.saturating_pow(self.nth) > 1;
        has_longer_slides && !self.clauses_lead && problem.len() > FEW_SQUARES
    }

    /// The steps for the complete search, and as many again for the count.
    pub fn complete_turn(&self, quick_steps: u64) -> u64 {
        self.turn.max(quick_steps / COMPLETE_SHARE)
    }

    pub fn counts(&self) -> bool {
        self.nth >= FIRST_COUNTING_ROUND
    }
}

// Counting.

/// Up to this [`Order::cost`] a square, the frontier is never much slower than a listing.
const NARROW: u128 = 1 << 31;
/// The longest listing, in steps, that is worth trying before the frontier, and in place of any
/// table.
const SHORT_LISTING: f64 = 1e8;
const LONG_LISTING: f64 = 1e12;
/// A listing that is tried before subsets gets their entries over this, so little is lost if it
/// fails.
const ENTRIES_A_LISTING_STEP: u64 = 64;
/// Before the frontier of a one-way piece, a listing gets its [`Order::cost`] over this, and at most
/// that many steps. Backtracking cannot tell how far it has come, so all of them may be wasted.
const COST_A_LISTING_STEP: u128 = 1 << 10;
const ONE_WAY_LISTING: u128 = 1 << 18;
/// [`Order::cost`] overstates the frontier's work. Subsets win only with this many times fewer
/// entries.
const COST_AN_ENTRY: u128 = 16;

/// A count tries a listing first if the tours may be few, and falls back on a table.
pub(super) struct CountPlan {
    pub listing: Option<Listing>,
    pub table: Table,
}

pub(super) enum Listing {
    /// By edges, unless the whole looks like taking more than `steps`.
    Cycles { ring: Ring, steps: f64 },
    /// By the complete search, for at most `steps`.
    Tours { steps: u64 },
}

pub(super) enum Table {
    Frontier {
        ring: Ring,
        order: Order,
        memory: usize,
        /// Whether to list the tours after all, if it outgrows that.
        or_lists: bool,
    },
    Subsets,
    /// None fits, for this reason.
    None(Limit),
    /// None fits, and there is no memory for a listing. But a broad board that has one tour has far
    /// too many to list, so a quick method can tell that more memory would not help.
    NoneIfToured,
}

/// The steps between two estimates of a listing that may take `most`. Fewer would judge it on too
/// little, and more would waste time on a hopeless one.
pub(super) fn listing_turn(most: f64) -> u64 {
    const ESTIMATES: f64 = 1e3;
    const SHORTEST: f64 = 1e3;
    const LONGEST: f64 = 1e6;
    (most / ESTIMATES).clamp(SHORTEST, LONGEST) as u64
}

pub(super) fn count(problem: &Problem, budget: &mut Budget) -> Result<CountPlan, Limit> {
    let subsets_fit = subsets_takes(problem) && subsets::fits(problem, budget.max_memory());
    let entries = subsets_fit.then(|| (problem.len() as u64) << problem.len());
    let by_listing = || {
        let steps = entries.map_or(u64::MAX, |entries| entries / ENTRIES_A_LISTING_STEP);
        // With no table to fall back on, the listing goes on for as many steps as there are.
        let table = if subsets_fit { Table::Subsets } else { Table::None(Limit::Steps) };
        CountPlan { listing: Some(Listing::Tours { steps }), table }
    };
    let Some(ring) = frontier_ring(problem) else { return Ok(by_listing()) };

    let for_the_order = ring.nodes().saturating_mul(Order::BYTES_A_SQUARE);
    let Some(memory) = budget.max_memory().checked_sub(for_the_order) else {
        return if ring.is_one_way() { Ok(by_listing()) } else { Err(Limit::Memory) };
    };
    let beats_subsets = |order: &Order| {
        entries.is_none_or(|entries| order.cost < COST_AN_ENTRY * u128::from(entries))
    };
    let order = Order::best(&ring, budget)?.filter(beats_subsets);
    if ring.is_one_way() {
        let Some(order) = order else { return Ok(by_listing()) };
        let steps = (order.cost / COST_A_LISTING_STEP).min(ONE_WAY_LISTING) as u64;
        let table = Table::Frontier { ring, order, memory, or_lists: true };
        return Ok(CountPlan { listing: Some(Listing::Tours { steps }), table });
    }

    // A wide board may still have few tours, if the piece has few moves on it.
    let is_narrow =
        order.as_ref().is_some_and(|order| order.cost <= NARROW * problem.len() as u128);
    let lists = !is_narrow && edges_takes(problem) && Edges::fits(&ring, memory);
    let steps = match (&order, entries) {
        (Some(_), _) => SHORT_LISTING,
        (None, Some(entries)) => entries as f64 / ENTRIES_A_LISTING_STEP as f64,
        (None, None) => LONG_LISTING,
    };
    let listing = lists.then(|| Listing::Cycles { ring: ring.clone(), steps });
    let table = match order {
        Some(order) => Table::Frontier { ring, order, memory, or_lists: false },
        None if subsets_fit => Table::Subsets,
        None if subsets_takes(problem) => Table::None(Limit::Memory),
        // More memory can now help only by letting a listing begin.
        None if lists || !Edges::fits(&ring, usize::MAX) => Table::None(Limit::TooWide),
        None if problem.links().is_empty() && problem.graph.is_broad(Order::WIDEST_WINDOW) => {
            Table::NoneIfToured
        }
        None => Table::None(Limit::Memory),
    };
    Ok(CountPlan { listing, table })
}
