//! Puts an action in words, from the reasons in the sheet's log.
//!
//! A hint tells the last step of the argument: the rule that acted, and what was wrong with each
//! alternative. It does not go on to say how those were found.

mod argument;
mod line;
mod numbers;

use super::fact::{Fact, Why};
use super::hint::{Action, Hint};
use super::sheet::Sheet;
use crate::grade::Grade;
use crate::problem::{Given, Problem};
use alloc::{format, vec};
use argument::Argument;

/// The hint for the fact at `nth` in the log, if that places a number or draws a way. The sheet is
/// taken back to then.
pub(super) fn hint(sheet: &mut Sheet, nth: usize, grade: Grade) -> Option<Hint> {
    let (map, (fact, why)) = (sheet.map, sheet.log[nth]);
    // A colour count decides many ways at once, and its pockets show only when all are decided.
    let of_one_count = sheet.log[nth..].iter().take_while(|entry| entry.1 == Why::Colours).count();
    if let Fact::Drawn(..) = fact {
        sheet.undo(nth + of_one_count);
    }
    let mut argument = Argument::new(sheet, nth);
    let action = match fact {
        Fact::Placed(rank, node) => {
            let (rank, node) = (rank as usize, node as usize);
            numbers::place(&mut argument, rank, node, why);
            Action::Place { square: map.square(node), number: map.problem.number(rank) }
        }
        Fact::Drawn(way) => {
            let [from, to] = line::link(&mut argument, way as usize, why);
            Action::Link { from: map.square(from), to: map.square(to) }
        }
        _ => return None,
    };
    Some(argument.into_hint(action, grade))
}

/// The hint to write down a start or an end, which the question or the waypoints have fixed.
pub(super) fn end(problem: &Problem, given: Given) -> Hint {
    let (square, number) = problem.named(&given);
    let end = if given.rank == 0 { "starts" } else { "ends" };
    Hint {
        action: Action::Place { square, number },
        grade: Grade::Easy,
        because: vec![square],
        sentence: format!("{number} goes on {square:?}, where the tour {end}"),
    }
}
