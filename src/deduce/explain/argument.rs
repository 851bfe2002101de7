//! A hint's sentence as it is written, and the squares that it points at.

use crate::deduce::fact::{DeadEnd, Fact, Why};
use crate::deduce::hint::{Action, Hint};
use crate::deduce::sheet::Sheet;
use crate::grade::Grade;
use crate::square::Square;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

/// The most squares that a hint points at, and the most alternatives that it goes through. A player
/// reads no more.
pub(super) const MOST_SQUARES: usize = 8;
const MOST_ALTERNATIVES: usize = 3;

pub(super) struct Argument<'a> {
    pub sheet: &'a Sheet<'a>,
    /// What was known before the action.
    pub earlier: &'a [(Fact, Why)],
    sentence: String,
    because: Vec<Square>,
    has_told_a_trial: bool,
}

impl<'a> Argument<'a> {
    pub fn new(sheet: &'a Sheet<'a>, nth: usize) -> Self {
        let (sentence, because) = (String::new(), Vec::new());
        Self { sheet, earlier: &sheet.log[..nth], sentence, because, has_told_a_trial: false }
    }

    /// Adds to the sentence. `write!` calls this.
    pub fn write_fmt(&mut self, words: fmt::Arguments) {
        // Writing to a string cannot fail.
        let _ = self.sentence.write_fmt(words);
    }

    /// Points at a node's square, and gives it.
    pub fn square(&mut self, node: usize) -> Square {
        let square = self.sheet.map.square(node);
        if self.because.len() < MOST_SQUARES && !self.because.contains(&square) {
            self.because.push(square);
        }
        square
    }

    /// Points at a number that is on the board, and gives it.
    pub fn placed(&mut self, rank: usize) -> i32 {
        if let Some(node) = self.sheet.node_of(rank) {
            self.square(node);
        }
        self.number(rank)
    }

    pub fn number(&self, rank: usize) -> i32 {
        self.sheet.map.problem.number(rank)
    }

    /// Points at a waypoint, and gives its place as a player counts.
    pub fn waypoint(&mut self, place: u32) -> u32 {
        if let Some(node) = self.sheet.waypoints().nth(place as usize) {
            self.square(node);
        }
        place + 1
    }

    /// Why a way was drawn or crossed, if that came before the action.
    pub fn reason_for(&self, way: usize) -> Option<Why> {
        let decides = |fact| match fact {
            Fact::Drawn(decided) | Fact::Crossed(decided) => decided as usize == way,
            _ => false,
        };
        self.earlier.iter().find(|entry| decides(entry.0)).map(|entry| entry.1)
    }

    /// Goes through the first few alternatives with `tell`, as a list, and counts the rest.
    pub fn list<T>(&mut self, items: impl Iterator<Item = T> + Clone, tell: impl Fn(&mut Self, T)) {
        let count = items.clone().count();
        for (nth, alternative) in items.take(MOST_ALTERNATIVES).enumerate() {
            match nth {
                0 => {}
                _ if nth + 1 == count => write!(self, ", and "),
                _ => write!(self, ", "),
            }
            tell(self, alternative);
        }
        match count.saturating_sub(MOST_ALTERNATIVES) {
            0 => {}
            1 => write!(self, ", and one more is ruled out too"),
            rest => write!(self, ", and {rest} more are ruled out too"),
        }
    }

    /// Says where a trial led.
    pub fn dead_end(&mut self, dead_end: DeadEnd) {
        self.has_told_a_trial = true;
        let outcome = match dead_end {
            DeadEnd::Number(rank) => format!("leave no square for {}", self.number(rank as _)),
            DeadEnd::Square(node) if self.sheet.map.is_outside(node as usize) => {
                "leave the tour without its two ends".into()
            }
            DeadEnd::Square(node) => {
                format!("leave no way to pass through {:?} just once", self.square(node as usize))
            }
            DeadEnd::EarlyLoop => "close the line too soon".into(),
            DeadEnd::OutOfOrder => "meet the waypoints out of order".into(),
            DeadEnd::CutOff => "cut off part of the board".into(),
            DeadEnd::NoRoute(from) => {
                let (from, to) = (self.waypoint(from), self.waypoint(from + 1));
                format!("leave no route from waypoint {from} to waypoint {to}")
            }
            DeadEnd::Colours => "leave some squares short of ways in".into(),
        };
        write!(self, "would in the end {outcome}");
    }

    /// An action that follows from a trial only by further steps must still own up to it.
    fn tell_the_last_trial(&mut self) {
        let trial = |&(fact, why): &(Fact, Why)| {
            if let Why::Trial(end) = why { Some((fact, end)) } else { None }
        };
        let Some((fact, dead_end)) = self.earlier.iter().rev().find_map(trial) else { return };
        let (map, candidates) = (self.sheet.map, &self.sheet.candidates);
        write!(self, "; to see this, first find that ");
        match fact {
            Fact::Struck(candidate) => {
                let number = self.number(candidates.all.rank(candidate as usize));
                let square = self.square(candidates.all.node(candidate as usize));
                write!(self, "{number} on {square:?} ");
            }
            Fact::Drawn(way) | Fact::Crossed(way) => {
                let tried = if let Fact::Drawn(..) = fact { "not " } else { "" };
                let [one, other] = map.ends(way as usize);
                let one = self.square(one);
                if map.is_outside(other) {
                    write!(self, "{tried}ending the line on {one:?} ");
                } else {
                    let other = self.square(other);
                    write!(self, "{tried}linking {one:?} to {other:?} ");
                }
            }
            _ => {}
        }
        self.dead_end(dead_end);
    }

    pub fn into_hint(mut self, action: Action, grade: Grade) -> Hint {
        if grade == Grade::Expert && !self.has_told_a_trial {
            self.tell_the_last_trial();
        }
        Hint { action, grade, because: self.because, sentence: self.sentence }
    }
}
