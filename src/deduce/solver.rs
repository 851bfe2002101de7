//! Applies the rules of a grade until none has anything to add.
//!
//! Each rule keeps its place in the sheet's log, and looks only where the newer facts point. So a
//! clue or a trial costs what follows from it, unless a rule must look at the whole board.

use super::fact::{Applied, Fact, Why};
use super::ladder::{Ladder, RULES};
use super::map::Map;
use super::rules::Tools;
use super::sheet::{Sheet, Way};
use crate::grade::Grade;
use crate::graph::reach::Reach;
use crate::memory;
use crate::problem::Given;
use crate::run::{Budget, Limit, unless_refuted};
use alloc::vec::Vec;

/// A number or a waypoint that a puzzle shows. Of the ranks of waypoints, only the order is used.
#[derive(Clone, Copy)]
pub(crate) struct Clue {
    pub given: Given,
    pub is_waypoint: bool,
}

/// A state to go back to.
#[derive(Clone, Copy)]
pub(crate) struct Bookmark {
    facts: usize,
    read: [usize; RULES.len()],
}

pub(crate) struct Solver<'a> {
    pub(super) sheet: Sheet<'a>,
    pub(super) ladder: Ladder,
    /// For each rule, its grade on this ladder, and how much of the log it has read.
    grades: [Option<Grade>; RULES.len()],
    read: [usize; RULES.len()],
    /// The ranks or nodes that one rule is about to look at.
    agenda: Vec<u32>,
    marks: Vec<bool>,
    reaches: [Reach; 2],
}

impl<'a> Solver<'a> {
    /// A solver that knows all of the map's problem.
    pub fn with_waypoints(
        map: &'a Map<'a>,
        ladder: Ladder,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let mut solver = Self::new(map, ladder, budget)?;
        for (rank, &index) in map.problem.waypoints().in_order().iter().enumerate() {
            solver.add([Clue { given: Given { rank, index }, is_waypoint: true }])?;
        }
        Ok(solver)
    }

    /// A solver that knows the givens and the links of the map's problem. Waypoints come as clues,
    /// so that more can be put between them.
    pub fn new(map: &'a Map<'a>, ladder: Ladder, budget: &mut Budget) -> Result<Self, Limit> {
        let mut solver = Self {
            sheet: Sheet::new(map, budget)?,
            ladder,
            grades: RULES.map(|rule| ladder.grade_of(rule)),
            read: [0; RULES.len()],
            agenda: memory::with_capacity(map.node_count())?,
            marks: memory::zeroed(map.node_count())?,
            reaches: [Reach::new(map.node_count())?, Reach::new(map.node_count())?],
        };
        for &given in map.problem.givens() {
            solver.add([Clue { given, is_waypoint: false }])?;
        }
        for way in map.linked_ways() {
            budget.pass(map.problem.graph.most_moves())?;
            unless_refuted(solver.sheet.decide(way, Way::Drawn, Why::Plain))?;
        }
        Ok(solver)
    }

    /// Takes in clues, before any rule has run or else true of a solution, so none can clash with
    /// the sheet.
    pub fn add(&mut self, clues: impl IntoIterator<Item = Clue>) -> Result<(), Limit> {
        let (map, sheet) = (self.sheet.map, &mut self.sheet);
        for Clue { given: Given { rank, index }, is_waypoint } in clues {
            let node = map.node(index);
            if is_waypoint {
                sheet.add_waypoint(rank, node)?;
            } else if self.ladder != Ladder::Line {
                unless_refuted(sheet.place(rank, node, Why::Plain))?;
            } else if let Some(way) = map.way_between(node, map.len()) {
                // The only numbers of a line are its ends.
                unless_refuted(sheet.decide(way, Way::Drawn, Why::Plain))?;
            }
        }
        Ok(())
    }

    pub fn is_finished(&self) -> bool {
        match self.ladder {
            Ladder::Numbers | Ladder::Both => self.sheet.placed == self.sheet.map.len(),
            Ladder::Line => self.sheet.drawn == self.sheet.map.node_count(),
        }
    }

    /// The highest of the grades up to `grade` whose rules can be used. With no number placed,
    /// there is nothing to measure from.
    pub(super) fn usable(&self, grade: Grade) -> Grade {
        if self.ladder != Ladder::Line && self.sheet.placed == 0 { Grade::Easy } else { grade }
    }

    /// Applies the rules up to `grade` that need no trial.
    pub(super) fn settle(&mut self, grade: Grade, budget: &mut Budget) -> Applied {
        self.settle_some(grade, false, budget)
    }

    /// Applies the plain rules up to `grade`.
    pub(super) fn settle_plain(&mut self, grade: Grade, budget: &mut Budget) -> Applied {
        self.settle_some(grade, true, budget)
    }

    fn settle_some(&mut self, grade: Grade, only_plain: bool, budget: &mut Budget) -> Applied {
        let is_wanted = |&rule: &usize| !only_plain || RULES[rule].4;
        while let Some(rule) =
            (0..RULES.len()).filter(is_wanted).find(|&rule| self.is_behind(rule, grade))
        {
            for nth in 0..self.wake(rule, budget)? {
                self.apply(rule, nth, budget)?;
            }
        }
        Ok(())
    }

    /// Whether a rule is among those up to `grade`, and has facts to read.
    #[inline]
    pub(super) fn is_behind(&self, rule: usize, grade: Grade) -> bool {
        self.read[rule] < self.sheet.log.len()
            && self.grades[rule].is_some_and(|least| least <= grade)
    }

    /// Reads the new facts for a rule, and gives the number of subjects that it must look at.
    pub(super) fn wake(&mut self, rule: usize, budget: &mut Budget) -> Result<usize, Limit> {
        let Self { sheet, agenda, marks, .. } = self;
        agenda.clear();
        for &(fact, _) in &sheet.log[self.read[rule]..] {
            RULES[rule].1.woken_by(fact, sheet, |subject| {
                if !marks[subject] {
                    marks[subject] = true;
                    agenda.push(subject as u32);
                }
            });
        }
        budget.pass(sheet.log.len() - self.read[rule])?;
        self.read[rule] = sheet.log.len();
        for &subject in &*agenda {
            marks[subject as usize] = false;
        }
        Ok(agenda.len())
    }

    /// Applies the rule that was woken last to the `nth` of its subjects.
    #[inline]
    pub(super) fn apply(&mut self, rule: usize, nth: usize, budget: &mut Budget) -> Applied {
        let Self { sheet, agenda, marks, reaches, .. } = self;
        budget.spend(sheet.map.problem.graph.steps_a_square())?;
        RULES[rule].0(sheet, agenda[nth] as usize, &mut Tools { budget, reaches, marks })
    }

    /// Whether a player would write this fact on the board.
    pub(super) fn is_an_action(&self, fact: Fact) -> bool {
        let map = self.sheet.map;
        match fact {
            Fact::Placed(..) => true,
            Fact::Drawn(way) => {
                self.ladder == Ladder::Line && !map.is_outside(map.ends(way as usize)[1])
            }
            _ => false,
        }
    }

    /// The nodes that an action is on. A number's comes twice.
    pub(super) fn nodes_of(&self, action: Fact) -> [usize; 2] {
        match action {
            Fact::Drawn(way) => self.sheet.map.ends(way as usize),
            Fact::Placed(_, node) => [node as usize; 2],
            _ => [self.sheet.map.len(); 2],
        }
    }

    /// Whether a square has its number or, on a line, both its links.
    pub(super) fn is_done(&self, node: usize) -> bool {
        match self.ladder {
            Ladder::Numbers | Ladder::Both => !self.sheet.is_empty(node),
            Ladder::Line => self.sheet.drawn_at(node) == 2,
        }
    }

    pub fn squares_left(&self) -> usize {
        (0..self.sheet.map.len()).filter(|&node| !self.is_done(node)).count()
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { facts: self.sheet.log.len(), read: self.read }
    }

    pub fn go_back(&mut self, bookmark: &Bookmark) {
        self.sheet.undo(bookmark.facts);
        self.read = bookmark.read;
    }
}
