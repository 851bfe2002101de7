//! Fills a table for each cluster, from the edges up: the least cost of each [`State`].
//!
//! Two states join if every node that leaves the boundary comes out even. A join that closes the
//! cycle gives a route, which also pays for all that lies outside the cluster. The least costs of
//! the finished tables add up to a floor under every other route, which prunes the states.

use super::cluster::STEPS_A_JOIN;
use super::decomposition::Decomposition;
use super::rows::{ByParity, ByState, Row};
use super::slots::Slots;
use super::state::{HUB, Joined, State};
use super::subgraph::{FORWARDS, NEVER, OTHERWISE, Subgraph, UNUSED};
use crate::memory::{self, TryPush};
use crate::run::{Budget, Limit, Random, Table};
use alloc::vec::Vec;

/// A step is worth this many pairs of rows that are looked at, and a pair that joins counts as so
/// many more for a path, or for a walk.
const PAIRS_A_STEP: usize = 8;
const JOINED_PATHS: usize = 12;
const JOINED_WALKS: usize = 18;

pub(in crate::route) struct Solved {
    /// What the cheapest route found does with each edge.
    pub uses: Option<Vec<u8>>,
    /// No route costs less.
    pub floor: usize,
}

struct Finished {
    rows: Table<Row>,
    least: u64,
    /// The cost of leaving out the cluster's edges, and its nodes that are off the boundary.
    weight: u64,
}

struct Solver<'a> {
    subgraph: &'a Subgraph,
    decomposition: &'a Decomposition,
    slots: Slots,
    /// The cost of leaving out everything.
    weight: u64,
    floor: u64,
    /// Only a route that costs less than this is wanted.
    limit: u64,
    /// The cluster that closed the cheapest route, and the origin of that.
    cheapest: Option<(usize, [u32; 2])>,
    by_state: ByState,
    by_parity: ByParity,
    random: &'a mut Random,
}

/// Looks for the cheapest route that costs less than `limit`, and stops at about `until` steps.
/// The `decomposition` is one that fits.
pub(in crate::route) fn solve(
    subgraph: &Subgraph,
    decomposition: &Decomposition,
    limit: usize,
    until: u64,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Solved, Limit> {
    let (clusters, order) = (&decomposition.clusters, decomposition.top_down()?);
    let mut solver = Solver {
        subgraph,
        decomposition,
        slots: Slots::new(subgraph.nodes.len(), clusters, &order)?,
        weight: subgraph.weight(),
        floor: 0,
        limit: limit.min(NEVER as usize) as u64,
        cheapest: None,
        by_state: ByState::new(&budget.ledger),
        by_parity: ByParity::new(&budget.ledger),
        random,
    };
    // The origin of every row, and where each cluster's begin.
    let (mut origins, mut begins) = (budget.ledger.table(), memory::zeroed(clusters.len())?);
    let (mut stack, mut left) = (Vec::new(), order.len());
    while left > 0 && solver.floor < solver.limit {
        let cluster = order[left - 1];
        let table = if clusters[cluster].children.is_none() {
            solver.edge(cluster, budget)?
        } else {
            let first = stack.len() - 2;
            let Some(table) = solver.join(cluster, &stack[first..], until, budget)? else { break };
            solver.floor -= stack.drain(first..).map(|child| child.least).sum::<u64>();
            table
        };
        solver.floor += table.least;
        begins[cluster] = origins.len();
        origins.reserve(table.rows.len())?;
        origins.extend(table.rows.iter().map(|row| row.origin));
        stack.try_push(table)?;
        left -= 1;
    }
    // With every edge in one table, a route that has not closed never will.
    let floor = if left == 0 { solver.limit } else { solver.floor.min(solver.limit) };
    Ok(Solved { uses: solver.uses(&origins, &begins)?, floor: floor as usize })
}

impl Finished {
    fn new(rows: Table<Row>, weight: u64) -> Self {
        Self { least: rows.iter().map(|row| row.cost).min().unwrap_or(NEVER).into(), rows, weight }
    }
}

impl Solver<'_> {
    fn edge(&self, nth: usize, budget: &Budget) -> Result<Finished, Limit> {
        let (&Subgraph { is_a_walk, is_one_way, .. }, edge) =
            (self.subgraph, &self.subgraph.edges[nth]);
        let [one, other] = edge.ends.map(|node| self.slots.of(node));
        let mut rows = budget.ledger.table();
        rows.reserve(edge.costs.len())?;
        for (used, cost) in edge.costs.into_iter().enumerate() {
            let state = match used {
                UNUSED => State::default(),
                _ if is_a_walk => State::crossing(one, other, used == OTHERWISE),
                FORWARDS => State::link(one, other, is_one_way),
                _ => State::link(other, one, is_one_way),
            };
            if u64::from(cost) < self.limit {
                rows.push(Row { state, cost, origin: [used as u32; 2] });
            }
        }
        Ok(Finished::new(rows, edge.costs[UNUSED].into()))
    }

    /// `None` if it ran past `until`.
    fn join(
        &mut self,
        cluster: usize,
        children: &[Finished],
        until: u64,
        budget: &mut Budget,
    ) -> Result<Option<Finished>, Limit> {
        let Subgraph { is_a_walk, is_one_way, .. } = *self.subgraph;
        let roles = self.slots.roles(self.subgraph, &self.decomposition.clusters, cluster);
        let weight = children[0].weight + children[1].weight + roles.weight(roles.settled);
        let elsewhere = self.floor - children[0].least - children[1].least;
        let is_swapped = children[0].rows.len() < children[1].rows.len();
        let [many, few] =
            [is_swapped, !is_swapped].map(|side| &children[usize::from(side)].rows[..]);
        let mut rows = budget.ledger.table();
        rows.reserve(many.len())?;
        self.by_state.fill(&rows, 2 * many.len())?;
        self.by_parity.fill(few, roles.settled)?;
        budget.spend(STEPS_A_JOIN as usize + few.len() / PAIRS_A_STEP)?;

        // The slots that may have only two links, that must have some, and that have directions.
        let (capped, needed) = if is_a_walk { (HUB, roles.settled) } else { (u32::MAX, 0) };
        let directed = if is_one_way { u32::MAX } else { 0 };
        for (row, nth) in many.iter().zip(0..) {
            let mut pairs = PAIRS_A_STEP / 2;
            for at in self.by_parity.like(&row.state) {
                let (one, other) = (&row.state, &few[at as usize].state);
                let missed = !(one.touched | other.touched);
                let clashes = (one.odd ^ other.odd) & roles.settled
                    | one.overfull(other) & capped
                    | one.opposed(other) & directed
                    | missed & needed;
                let given_up = missed & (roles.settled | roles.last_chance);
                let cost =
                    u64::from(row.cost) + u64::from(few[at as usize].cost) + roles.weight(given_up);
                pairs += 1;
                if clashes != 0 || cost + elsewhere >= self.limit {
                    continue;
                }
                pairs += if is_a_walk { JOINED_WALKS } else { JOINED_PATHS };
                let origin = if is_swapped { [at, nth] } else { [nth, at] };
                match if is_a_walk {
                    one.join_walks(other, roles.kept)
                } else {
                    one.join_paths(other)
                } {
                    Joined::Open(mut state) => {
                        // A node that has been paid for can take no more links.
                        state.touched = (state.touched | given_up) & roles.kept;
                        self.by_state.insert(
                            Row { state, cost: cost as u32, origin },
                            &mut rows,
                            self.random,
                        )?;
                    }
                    Joined::Whole => {
                        let visited_or_paid = (!missed | given_up) & roles.kept;
                        let cost = cost + self.weight - weight - roles.weight(visited_or_paid);
                        if cost < self.limit {
                            (self.limit, self.cheapest) = (cost, Some((cluster, origin)));
                        }
                    }
                    Joined::Broken => {}
                }
            }
            budget.spend(pairs / PAIRS_A_STEP)?;
            if budget.steps() >= until {
                return Ok(None);
            }
        }
        Ok(Some(Finished::new(rows, weight)))
    }

    /// Follows the origins of the cheapest route down to the edges.
    fn uses(&self, origins: &[[u32; 2]], begins: &[usize]) -> Result<Option<Vec<u8>>, Limit> {
        let Some(cheapest) = self.cheapest else { return Ok(None) };
        let (mut uses, mut stack) =
            (memory::zeroed(self.subgraph.edges.len())?, alloc::vec![cheapest]);
        while let Some((cluster, origin)) = stack.pop() {
            let Some(children) = self.decomposition.clusters[cluster].children else {
                uses[cluster] = origin[0] as u8;
                continue;
            };
            for (child, row) in children.into_iter().zip(origin) {
                stack.try_push((child, origins[begins[child] + row as usize]))?;
            }
        }
        Ok(Some(uses))
    }
}
