//! Applies the rules of a grade until none has anything to add.
//!
//! Each rule keeps its place in the sheet's log, and looks only where the newer facts point. So a
//! clue or a trial costs what follows from it, unless a rule must look at the whole board.

use super::fact::{Applied, Why};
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
            solver.add(&[Clue { given, is_waypoint: false }])?;
        }
        for way in map.linked_ways() {
            budget.pass(map.problem.graph.most_moves())?;
            unless_refuted(solver.sheet.decide(way, Way::Drawn, Why::Plain))?;
        }
        Ok(solver)
    }

    /// Takes in clues, before any rule has run or else true of a solution, so none can clash with
    /// the sheet.
    pub fn add(&mut self, clues: &[Clue]) -> Result<(), Limit> {
        let (map, sheet) = (self.sheet.map, &mut self.sheet);
        for &Clue { given: Given { rank, index }, is_waypoint } in clues {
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

    /// Applies the rules up to `grade` that need no trial.
    pub(super) fn settle(&mut self, grade: Grade, budget: &mut Budget) -> Applied {
        loop {
            let mut behind = (0..RULES.len()).filter(|&nth| self.read[nth] < self.sheet.log.len());
            let is_allowed = |&nth: &usize| self.grades[nth].is_some_and(|least| least <= grade);
            let Some(nth) = behind.find(is_allowed) else { return Ok(()) };
            self.apply(nth, budget)?;
        }
    }

    fn apply(&mut self, nth: usize, budget: &mut Budget) -> Applied {
        let Self { sheet, agenda, marks, reaches, .. } = self;
        let (apply, subject, ..) = RULES[nth];
        agenda.clear();
        for &(fact, _) in &sheet.log[self.read[nth]..] {
            subject.woken_by(fact, sheet, |subject| {
                if !marks[subject] {
                    marks[subject] = true;
                    agenda.push(subject as u32);
                }
            });
        }
        budget.pass(sheet.log.len() - self.read[nth])?;
        self.read[nth] = sheet.log.len();
        for &subject in &*agenda {
            marks[subject as usize] = false;
        }
        let tools = &mut Tools { budget, reaches, marks };
        let steps = sheet.map.problem.graph.steps_a_square();
        for &subject in &*agenda {
            tools.budget.spend(steps)?;
            apply(sheet, subject as usize, tools)?;
        }
        Ok(())
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { facts: self.sheet.log.len(), read: self.read }
    }

    pub fn go_back(&mut self, bookmark: &Bookmark) {
        self.sheet.undo(bookmark.facts);
        self.read = bookmark.read;
    }
}
