//! The proofs of the facts on a sheet, and of those that wait to be entered.

use super::chain::Chain;
use crate::deduce::fact::Fact;
use crate::deduce::sheet::Sheet;
use crate::hint::{Claim, Step};
use crate::memory::{self, NoMemory};
use crate::run::{Budget, Limit, Receipt, Table};
use crate::square::Square;
use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::ops::Range;

/// About what the short lists of a step take.
const BYTES_A_STEP: usize = 96;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::deduce) struct ProofId(u32);

impl ProofId {
    /// What is on the board, or plain from it, needs no proof.
    pub const FREE: Self = Self(0);
}

#[derive(Clone)]
pub(in crate::deduce) struct Proof {
    pub fact: Fact,
    pub chain: Chain,
    /// A plain fact has no step of its own. Several facts may share one.
    pub step: Option<u32>,
    premises: Range<usize>,
}

/// How much there was, to go back to.
pub(in crate::deduce) struct Extent([usize; 3]);

pub(in crate::deduce) struct Proofs {
    all: Table<Proof>,
    premises: Table<ProofId>,
    /// A step comes after all that it rests on.
    steps: Table<(Step, Receipt)>,
    /// The proof of each placed number, struck candidate and decided way. The rest are stale.
    pub(super) of_rank: Vec<ProofId>,
    pub(super) of_candidate: Table<ProofId>,
    pub(super) of_way: Vec<ProofId>,
}

impl Proofs {
    /// All that is on the sheet is free.
    pub fn new(sheet: &Sheet, budget: &Budget) -> Result<Self, NoMemory> {
        let mut proofs = Self {
            all: budget.ledger.table(),
            premises: budget.ledger.table(),
            steps: budget.ledger.table(),
            of_rank: memory::filled(sheet.map.node_count(), ProofId::FREE)?,
            of_candidate: budget.ledger.table(),
            of_way: memory::filled(sheet.map.way_count(), ProofId::FREE)?,
        };
        proofs.of_candidate.lengthen(sheet.candidates.all.len(), ProofId::FREE)?;
        proofs.add(Fact::Begun, None, &[], Chain::default())?;
        Ok(proofs)
    }

    pub fn get(&self, proof: ProofId) -> &Proof {
        &self.all[proof.0 as usize]
    }

    /// The number of steps in a proof.
    pub fn len(&self, proof: ProofId) -> usize {
        self.get(proof).chain.len()
    }

    pub fn add_step(&mut self, step: Step, budget: &Budget) -> Result<u32, Limit> {
        let squares = step.region.len() + step.dark.len();
        let receipt = budget.ledger.pay(BYTES_A_STEP + squares * size_of::<Square>())?;
        self.steps.add((step, receipt))?;
        Ok(self.steps.len() as u32 - 1)
    }

    /// `chain` is that of the `premises`.
    pub fn add(
        &mut self,
        fact: Fact,
        step: Option<u32>,
        premises: &[ProofId],
        mut chain: Chain,
    ) -> Result<ProofId, NoMemory> {
        if let Some(step) = step {
            chain.add(step);
        }
        self.premises.reserve(premises.len())?;
        let first = self.premises.len();
        self.premises.extend_from_slice(premises);
        self.all.add(Proof { fact, chain, step, premises: first..self.premises.len() })?;
        Ok(ProofId(self.all.len() as u32 - 1))
    }

    /// A fact that takes the `step` on trust.
    pub fn add_unproved(&mut self, fact: Fact, step: u32) -> Result<ProofId, NoMemory> {
        self.add(fact, Some(step), &[], Chain::default())
    }

    /// Another fact that the same step shows on the same grounds.
    pub fn add_twin(&mut self, fact: Fact, twin: ProofId) -> Result<ProofId, NoMemory> {
        self.all.add(Proof { fact, ..self.get(twin).clone() })?;
        Ok(ProofId(self.all.len() as u32 - 1))
    }

    /// Notes the proof of a fact that is now on the sheet.
    pub fn note(&mut self, fact: Fact, proof: ProofId) {
        match fact {
            Fact::Placed(rank, _) => self.of_rank[rank as usize] = proof,
            Fact::Struck(candidate) => self.of_candidate[candidate as usize] = proof,
            Fact::Drawn(way) | Fact::Crossed(way) => self.of_way[way as usize] = proof,
            Fact::Begun | Fact::Listed | Fact::Waypoint(_) => {}
        }
    }

    pub fn extent(&self) -> Extent {
        Extent([self.all.len(), self.premises.len(), self.steps.len()])
    }

    pub fn go_back(&mut self, &Extent([all, premises, steps]): &Extent) {
        self.all.truncate(all);
        self.premises.truncate(premises);
        self.steps.truncate(steps);
    }

    /// The steps of a proof, in order, each with the claims that the proof uses.
    pub fn steps(&self, proof: ProofId, sheet: &Sheet) -> Vec<Step> {
        let (mut seen, mut waiting) = (BTreeSet::new(), alloc::vec![proof]);
        while let Some(next) = waiting.pop() {
            if seen.insert(next) {
                waiting.extend(&self.premises[self.get(next).premises.clone()]);
            }
        }
        // The facts of one step were added together.
        let (mut steps, mut last) = (Vec::<Step>::new(), None);
        for Proof { fact, step, .. } in seen.into_iter().map(|proof| self.get(proof)) {
            let Some(number) = *step else { continue };
            if last.replace(number) != Some(number) {
                steps.push(self.steps[number as usize].0.clone());
            }
            if let Some(step) = steps.last_mut()
                && self.steps[number as usize].0.claims.is_empty()
            {
                step.claims.extend(claim(*fact, sheet));
            }
        }
        steps
    }
}

/// A fact as a player knows it.
pub(in crate::deduce) fn claim(fact: Fact, sheet: &Sheet) -> Option<Claim> {
    let (map, candidates) = (sheet.map, &sheet.candidates.all);
    let named = |rank: usize, node: usize| (map.square(node), map.problem.number(rank));
    let ends = |way: u32| match map.ends(way as usize) {
        [one, other] if map.is_outside(other) => (map.square(one), None),
        [one, other] => (map.square(one), Some(map.square(other))),
    };
    Some(match fact {
        Fact::Placed(rank, node) => {
            let (square, number) = named(rank as usize, node as usize);
            Claim::Holds { square, number }
        }
        Fact::Struck(candidate) => {
            let candidate = candidate as usize;
            let (square, number) = named(candidates.rank(candidate), candidates.node(candidate));
            Claim::Lacks { square, number }
        }
        Fact::Drawn(way) => match ends(way) {
            (from, Some(to)) => Claim::Linked { from, to },
            (square, None) => Claim::End { square },
        },
        Fact::Crossed(way) => match ends(way) {
            (from, Some(to)) => Claim::Unlinked { from, to },
            (square, None) => Claim::NotEnd { square },
        },
        Fact::Begun | Fact::Listed | Fact::Waypoint(_) => return None,
    })
}
