//! The grounds of one finding, as they are gathered: its premises, and what its step names.
//!
//! Each method that takes a premise gives `None` if the sheet lacks that fact, or if the chain has
//! grown too long.

use super::chain::Chain;
use super::proofs::{ProofId, Proofs};
use crate::deduce::pieces;
use crate::deduce::sheet::{Sheet, Way};
use crate::graph::reach::Reach;
use crate::hint::{Rule, Step};
use crate::memory::{self, NoMemory};
use alloc::vec::Vec;

/// The most squares that a step may ask a player to look at: all of a 20x20 board.
pub(super) const MOST_IN_A_REGION: usize = 400;

/// The tables that one finding after another uses.
pub(in crate::deduce) struct Workspace {
    pub premises: Vec<ProofId>,
    /// It has room for each node twice, as light and as dark.
    pub(super) reach: Reach,
    /// The node of each waypoint, and for each node its place among them.
    waypoints: Vec<usize>,
    places: Vec<Option<u32>>,
}

impl Workspace {
    pub fn new(sheet: &Sheet) -> Result<Self, NoMemory> {
        let nodes = sheet.map.node_count();
        let (waypoints, mut places) =
            (memory::collected(sheet.waypoints())?, memory::filled(nodes, None)?);
        for (place, &node) in (0..).zip(&waypoints) {
            places[node] = Some(place);
        }
        Ok(Self { premises: Vec::new(), reach: Reach::new(2 * nodes)?, waypoints, places })
    }
}

pub(in crate::deduce) struct Grounds<'a> {
    pub(super) sheet: &'a Sheet<'a>,
    proofs: &'a Proofs,
    pub(super) space: &'a mut Workspace,
    /// The longest that the premises' chain may be.
    longest: usize,
    pub chain: Chain,
    /// A plain fact has none.
    pub step: Option<Step>,
    /// About how many squares and ways have been looked at.
    pub work: usize,
}

impl<'a> Grounds<'a> {
    pub fn new(
        sheet: &'a Sheet<'a>,
        proofs: &'a Proofs,
        space: &'a mut Workspace,
        longest: usize,
    ) -> Self {
        space.premises.clear();
        Self { sheet, proofs, space, longest, chain: Chain::default(), step: None, work: 0 }
    }

    pub fn rest_on(&mut self, premise: ProofId) -> Option<()> {
        self.work += 1;
        if !self.has(premise) {
            self.space.premises.push(premise);
            self.chain.add_all(&self.proofs.get(premise).chain);
        }
        (self.chain.len() <= self.longest).then_some(())
    }

    /// Whether a premise would add nothing.
    pub(super) fn has(&self, premise: ProofId) -> bool {
        premise == ProofId::FREE || self.space.premises.contains(&premise)
    }

    /// Takes a number's placement as a premise, and gives its node.
    pub(super) fn placed(&mut self, rank: usize) -> Option<usize> {
        let node = self.sheet.node_of(rank)?;
        self.rest_on(self.proofs.of_rank[rank]).map(|()| node)
    }

    /// The shortest proof that a number is not on a square.
    pub(super) fn why_not(&self, rank: usize, node: usize) -> Option<ProofId> {
        let (sheet, proofs) = (self.sheet, self.proofs);
        let candidate = if sheet.is_listed { sheet.candidates.all.find(rank, node) } else { None };
        if sheet.node_of(rank) == Some(node) {
            return None;
        } else if sheet.is_listed && candidate.is_none() {
            return Some(ProofId::FREE);
        }
        let struck = candidate.filter(|&candidate| sheet.candidates.is_struck[candidate]);
        let placements = [sheet.rank_on(node), Some(rank).filter(|&rank| sheet.is_placed(rank))];
        let placements = placements.into_iter().flatten().map(|rank| proofs.of_rank[rank]);
        let all = placements.chain(struck.map(|candidate| proofs.of_candidate[candidate]));
        all.min_by_key(|&proof| self.len(proof))
    }

    pub(super) fn len(&self, proof: ProofId) -> usize {
        self.proofs.len(proof)
    }

    /// Takes it as a premise that a number is not on a square.
    pub(super) fn not_on(&mut self, rank: usize, node: usize) -> Option<()> {
        self.rest_on(self.why_not(rank, node)?)
    }

    /// Takes it as a premise that a way is in this state.
    pub(super) fn way(&mut self, way: usize, state: Way) -> Option<()> {
        (self.sheet.states[way] == state).then_some(())?;
        self.rest_on(self.proofs.of_way[way])
    }

    /// Takes as premises all the ways of a node that are in this state.
    pub(super) fn ways(&mut self, node: usize, state: Way) -> Option<()> {
        self.sheet.ways(node, state).try_for_each(|(way, _)| self.way(way, state))
    }

    /// Whether a way is drawn on the board itself.
    pub(super) fn is_on_the_board(&self, way: usize) -> bool {
        self.sheet.states[way] == Way::Drawn && self.proofs.of_way[way] == ProofId::FREE
    }

    /// The number on a square, if it is on the board itself.
    pub(super) fn written_on(&self, node: usize) -> Option<usize> {
        self.sheet.rank_on(node).filter(|&rank| self.proofs.of_rank[rank] == ProofId::FREE)
    }

    pub(super) fn waypoint(&self, place: u32) -> Option<usize> {
        self.space.waypoints.get(place as usize).copied()
    }

    pub(super) fn place_of(&self, node: usize) -> Option<u32> {
        self.space.places[node]
    }

    /// The first waypoint along the line from `first`, away from `behind`, with the number of links
    /// on the way there.
    pub(super) fn next_waypoint(&mut self, first: usize, behind: usize) -> Option<(u32, usize)> {
        let onwards = pieces::onwards(self.sheet, first, behind).map(|(_, to)| to);
        let mut nodes = [first].into_iter().chain(onwards).zip(0..);
        nodes.find_map(|(node, links)| {
            self.work += 1;
            Some((self.place_of(node)?, links))
        })
    }

    /// Takes as premises so many links along the line from `first`, away from `behind`.
    pub(super) fn links(&mut self, first: usize, behind: usize, links: usize) -> Option<()> {
        let mut ways = pieces::onwards(self.sheet, first, behind).take(links);
        ways.try_for_each(|(way, _)| self.way(way, Way::Drawn))
    }

    /// Begins the step, or gives the one that has been begun.
    pub(super) fn step(&mut self, rule: Rule) -> &mut Step {
        self.step.get_or_insert_with(|| Step::new(rule))
    }

    pub(super) fn name_square(&mut self, rule: Rule, node: usize) {
        let map = self.sheet.map;
        self.step(rule).squares.extend((!map.is_outside(node)).then(|| map.square(node)));
    }

    pub(super) fn name_number(&mut self, rule: Rule, rank: usize) {
        let map = self.sheet.map;
        self.step(rule).numbers.extend((rank < map.len()).then(|| map.problem.number(rank)));
    }

    /// Names a placed number and its square, and takes that as a premise.
    pub(super) fn name_placed(&mut self, rule: Rule, rank: usize) -> Option<usize> {
        let node = self.placed(rank)?;
        self.name_square(rule, node);
        self.name_number(rule, rank);
        Some(node)
    }

    pub(super) fn name_waypoint(&mut self, rule: Rule, place: u32) -> Option<()> {
        self.name_square(rule, self.waypoint(place)?);
        self.step(rule).numbers.push(place as i32 + 1);
        Some(())
    }
}
