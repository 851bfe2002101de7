//! All that is known of a puzzle: its numbers, their candidates, and the ways drawn or crossed out.
//!
//! Each change is logged as a [`Fact`]. The log tells the rules where to look next, tells the
//! prover what a rule found, and lets a trial be taken back for no more than it cost.

use super::fact::{Applied, DeadEnd, Fact, Why};
use super::map::Map;
use super::pencil_marks::PencilMarks;
use crate::memory::{self, NoMemory};
use crate::run::{Budget, Limit, Table};
use alloc::vec::Vec;

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Open,
    Drawn,
    Crossed,
}

pub(super) struct Sheet<'a> {
    pub map: &'a Map<'a>,
    pub log: Table<(Fact, Why)>,
    /// By rank, and by node. The outside holds its own rank.
    node_of: Vec<u32>,
    rank_on: Vec<u32>,
    pub placed: usize,
    /// Empty until they are listed, which `Easy` never needs.
    pub candidates: PencilMarks,
    pub is_listed: bool,
    pub states: Vec<Way>,
    open_at: Vec<u32>,
    drawn_at: Vec<u32>,
    pub drawn: usize,
    /// By a key that gives their order, the node of each waypoint. It is empty until there is one.
    waypoints: Vec<u32>,
    pub waypoint_count: usize,
}

impl<'a> Sheet<'a> {
    pub fn new(map: &'a Map<'a>, budget: &mut Budget) -> Result<Self, Limit> {
        let nodes = map.node_count();
        let only_the_outside = |node| if map.is_outside(node) { node as u32 } else { NONE };
        let mut log = budget.ledger.table();
        log.reserve(nodes)?;
        log.add((Fact::Begun, Why::Plain))?;
        Ok(Self {
            map,
            log,
            node_of: budget.table(nodes, only_the_outside)?,
            rank_on: budget.table(nodes, only_the_outside)?,
            placed: 0,
            candidates: PencilMarks::new(Vec::new(), 0, budget)?,
            is_listed: false,
            states: memory::filled(map.way_count(), Way::Open)?,
            open_at: budget.table(nodes, |node| map.ways(node).len() as u32)?,
            drawn_at: memory::zeroed(nodes)?,
            drawn: 0,
            waypoints: Vec::new(),
            waypoint_count: 0,
        })
    }

    pub fn node_of(&self, rank: usize) -> Option<usize> {
        Some(self.node_of[rank]).filter(|&node| node != NONE).map(|node| node as usize)
    }

    pub fn rank_on(&self, node: usize) -> Option<usize> {
        Some(self.rank_on[node]).filter(|&rank| rank != NONE).map(|rank| rank as usize)
    }

    pub fn is_placed(&self, rank: usize) -> bool {
        self.node_of[rank] != NONE
    }

    pub fn is_empty(&self, node: usize) -> bool {
        self.rank_on[node] == NONE
    }

    /// A node's ways that are in this state, each with the node that it leads to.
    pub fn ways(&self, node: usize, state: Way) -> impl Iterator<Item = (usize, usize)> {
        self.map.ways(node).filter(move |&(way, _)| self.states[way] == state)
    }

    pub fn open_at(&self, node: usize) -> usize {
        self.open_at[node] as usize
    }

    pub fn drawn_at(&self, node: usize) -> usize {
        self.drawn_at[node] as usize
    }

    /// The nodes of the waypoints, in order. It takes a pass over the board.
    pub fn waypoints(&self) -> impl Iterator<Item = usize> {
        self.waypoints.iter().filter(|&&node| node != NONE).map(|&node| node as usize)
    }

    /// Writes a number, and strikes the candidates of its rank and of its square.
    pub fn place(&mut self, rank: usize, node: usize, why: Why) -> Applied {
        if self.node_of(rank) == Some(node) {
            return Ok(());
        }
        if self.is_placed(rank) || !self.is_empty(node) {
            return Err(DeadEnd::Clash.into());
        }
        self.log.add((Fact::Placed(rank as u32, node as u32), why))?;
        (self.node_of[rank], self.rank_on[node]) = (node as u32, rank as u32);
        self.placed += 1;
        if self.is_listed {
            self.strike_of(rank, Why::Plain, |_| true)?;
            self.strike_on(node, Why::Plain, |_| true)?;
        }
        Ok(())
    }

    pub fn list(&mut self, candidates: PencilMarks) -> Applied {
        self.log.add((Fact::Listed, Why::Plain))?;
        (self.candidates, self.is_listed) = (candidates, true);
        Ok(())
    }

    /// Strikes a number from each of its squares that `is_out`.
    pub fn strike_of(&mut self, rank: usize, why: Why, is_out: impl Fn(usize) -> bool) -> Applied {
        for nth in self.candidates.all.of(rank) {
            if !self.candidates.is_struck[nth] && is_out(self.candidates.all.node(nth)) {
                self.strike(nth, why)?;
            }
        }
        Ok(())
    }

    /// Strikes from a square each of its numbers that `is_out`.
    pub fn strike_on(&mut self, node: usize, why: Why, is_out: impl Fn(usize) -> bool) -> Applied {
        for nth in 0..self.candidates.all.on(node).len() {
            let candidate = self.candidates.all.on(node)[nth] as usize;
            if !self.candidates.is_struck[candidate] && is_out(self.candidates.all.rank(candidate))
            {
                self.strike(candidate, why)?;
            }
        }
        Ok(())
    }

    /// The candidate has not been struck before.
    #[inline]
    fn strike(&mut self, candidate: usize, why: Why) -> Result<(), NoMemory> {
        self.log.add((Fact::Struck(candidate as u32), why))?;
        self.candidates.set_struck(candidate, true);
        Ok(())
    }

    #[inline]
    pub fn decide(&mut self, way: usize, state: Way, why: Why) -> Applied {
        let ends = self.map.ends(way);
        if self.states[way] != Way::Open {
            return if self.states[way] == state { Ok(()) } else { Err(DeadEnd::Clash.into()) };
        }
        let fact = if state == Way::Drawn { Fact::Drawn } else { Fact::Crossed };
        self.log.add((fact(way as u32), why))?;
        self.states[way] = state;
        self.drawn += usize::from(state == Way::Drawn);
        for node in ends {
            self.open_at[node] -= 1;
            self.drawn_at[node] += u32::from(state == Way::Drawn);
        }
        Ok(())
    }

    /// Whether a fact is about a number, a candidate or a way that is still undecided, and so could
    /// be entered.
    pub fn is_open(&self, fact: Fact) -> bool {
        match fact {
            Fact::Placed(rank, node) if self.is_listed => {
                self.candidates.find(rank as usize, node as usize).is_some()
            }
            Fact::Placed(rank, node) => {
                !self.is_placed(rank as usize) && self.is_empty(node as usize)
            }
            Fact::Struck(candidate) => !self.candidates.is_struck[candidate as usize],
            Fact::Drawn(way) | Fact::Crossed(way) => self.states[way as usize] == Way::Open,
            Fact::Begun | Fact::Listed | Fact::Waypoint(_) => false,
        }
    }

    /// Enters a fact that is open.
    pub fn enter(&mut self, fact: Fact, why: Why) -> Applied {
        match fact {
            Fact::Placed(rank, node) => self.place(rank as usize, node as usize, why),
            Fact::Struck(candidate) => Ok(self.strike(candidate as usize, why)?),
            Fact::Drawn(way) => self.decide(way as usize, Way::Drawn, why),
            Fact::Crossed(way) => self.decide(way as usize, Way::Crossed, why),
            Fact::Begun | Fact::Listed | Fact::Waypoint(_) => Ok(()),
        }
    }

    /// Waypoints are met in the order of their keys, which are ranks at the most.
    pub fn add_waypoint(&mut self, key: usize, node: usize) -> Result<(), NoMemory> {
        if self.waypoints.is_empty() {
            self.waypoints = memory::filled(self.map.len(), NONE)?;
        } else if self.waypoints[key] != NONE {
            return Ok(());
        }
        self.log.add((Fact::Waypoint(key as u32), Why::Plain))?;
        self.waypoints[key] = node as u32;
        self.waypoint_count += 1;
        Ok(())
    }

    /// Takes back all but the first `kept` facts.
    pub fn undo(&mut self, kept: usize) {
        while self.log.len() > kept
            && let Some((fact, _)) = self.log.pop()
        {
            match fact {
                Fact::Begun => {}
                Fact::Listed => self.is_listed = false,
                Fact::Placed(rank, node) => {
                    (self.node_of[rank as usize], self.rank_on[node as usize]) = (NONE, NONE);
                    self.placed -= 1;
                }
                Fact::Struck(candidate) => self.candidates.set_struck(candidate as usize, false),
                Fact::Drawn(way) | Fact::Crossed(way) => self.reopen(way as usize),
                Fact::Waypoint(key) => {
                    self.waypoints[key as usize] = NONE;
                    self.waypoint_count -= 1;
                }
            }
        }
    }

    fn reopen(&mut self, way: usize) {
        let was_drawn = self.states[way] == Way::Drawn;
        self.states[way] = Way::Open;
        self.drawn -= usize::from(was_drawn);
        for node in self.map.ends(way) {
            self.open_at[node] += 1;
            self.drawn_at[node] -= u32::from(was_drawn);
        }
    }
}
