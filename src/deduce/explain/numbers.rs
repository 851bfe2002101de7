//! The argument for placing a number.

use super::argument::Argument;
use super::line;
use crate::deduce::fact::{Fact, Why};
use crate::graph::Side;
use crate::memory::{self, NoMemory};
use crate::problem::Given;
use alloc::vec::Vec;

pub(super) fn place(
    argument: &mut Argument,
    rank: usize,
    node: usize,
    why: Why,
) -> Result<(), NoMemory> {
    let (map, candidates) = (argument.sheet.map, &argument.sheet.candidates);
    argument.say(format_args!("{} goes on {:?}", argument.number(rank), map.square(node)));
    match why {
        Why::Follows { node: beside } => follows(argument, rank, node, beside as usize),
        Why::LastSquare => {
            let rivals = struck(argument, |candidate| candidates.all.rank(candidate) == rank)?;
            let opening = if rivals.is_empty() {
                ", the only empty square"
            } else {
                ": of the empty squares"
            };
            argument.say(format_args!("{opening} near enough to "));
            name(argument, nearest_givens(argument, rank));
            if !rivals.is_empty() {
                argument.say(format_args!(", "));
            }
            argument.list(&rivals, |argument, (candidate, why)| {
                let square = argument.square(candidates.all.node(candidate));
                argument.say(format_args!("{square:?} "));
                objection(argument, why);
                Ok(())
            })
        }
        Why::LastNumber => {
            argument.square(node);
            let rivals = struck(argument, |candidate| candidates.all.node(candidate) == node)?;
            if rivals.is_empty() {
                argument.say(format_args!(": it can get there from "));
                name(argument, nearest_givens(argument, rank));
                argument.say(format_args!(", and every other number is too far away"));
            } else {
                argument.say(format_args!(": of the numbers that can reach that square, "));
            }
            argument.list(&rivals, |argument, (candidate, why)| {
                argument.say(format_args!("{} ", argument.number(candidates.all.rank(candidate))));
                objection(argument, why);
                Ok(())
            })
        }
        _ if map.len() == 1 => {
            argument.square(node);
            argument.say(format_args!(", the only square"));
            Ok(())
        }
        _ => {
            let is_given = |&next: &usize| map.problem.given_at(next).is_some();
            argument.say(format_args!(", the only empty square a move from "));
            name(argument, Side::BOTH.map(|side| map.next(rank, side).filter(is_given)));
            Ok(())
        }
    }
}

/// The action is the first, so the numbers on the board are the givens.
fn nearest_givens(argument: &Argument, rank: usize) -> [Option<usize>; 2] {
    let map = argument.sheet.map;
    let givens = map.problem.givens();
    let (before, after) = givens.split_at(givens.partition_point(|given| given.rank < rank));
    let round_the_loop = |given: Option<&Given>| given.copied().filter(|_| map.outside().is_none());
    let before = before.last().copied().or(round_the_loop(givens.last()));
    let after = after.first().copied().or(round_the_loop(givens.first()));
    [before, after.filter(|&after| Some(after) != before)].map(|given| Some(given?.rank))
}

/// Names one or two numbers that are on the board.
fn name(argument: &mut Argument, ranks: [Option<usize>; 2]) {
    for (rank, joint) in ranks.into_iter().flatten().zip(["", " and "]) {
        let number = argument.placed(rank);
        argument.say(format_args!("{joint}{number}"));
    }
}

/// Of the candidates that `is_a_rival`, those that a rule has struck. The last comes first, since
/// it was the hardest to see.
fn struck(
    argument: &Argument,
    is_a_rival: impl Fn(usize) -> bool,
) -> Result<Vec<(usize, Why)>, NoMemory> {
    memory::collected(argument.earlier.iter().rev().filter_map(|&(fact, why)| match fact {
        Fact::Struck { candidate } if is_a_rival(candidate as usize) => {
            Some((candidate as usize, why))
        }
        _ => None,
    }))
}

/// Says what is wrong with a candidate.
fn objection(argument: &mut Argument, why: Why) {
    let sheet = argument.sheet;
    let number_on = |argument: &mut Argument, node: u32| {
        let rank = sheet.rank_on(node as usize).filter(|&rank| rank < sheet.map.len())?;
        Some(argument.placed(rank))
    };
    match why {
        Why::Tied { node } => match number_on(argument, node) {
            Some(number) => argument.say(format_args!("would block a way that {number} must take")),
            None => argument.say(format_args!("would fill a square that must be an end")),
        },
        Why::NoWay { node } => match number_on(argument, node) {
            Some(number) => argument.say(format_args!("would have no way to spare for {number}")),
            None => argument.say(format_args!("would end the tour where it must pass through")),
        },
        Why::Strands { rank } => {
            argument
                .say(format_args!("would leave no square for {}", argument.number(rank as usize)));
        }
        Why::Needed { from, to } => {
            let (from, to) = (argument.placed(from as usize), argument.placed(to as usize));
            argument.say(format_args!("would block every route from {from} to {to}"));
        }
        Why::Trial(dead_end) => argument.dead_end(dead_end),
        _ => argument.say(format_args!("would be too far away")),
    }
}

/// The square is tied to `beside`, which holds a neighbour of `rank` or is the outside.
fn follows(
    argument: &mut Argument,
    rank: usize,
    node: usize,
    beside: usize,
) -> Result<(), NoMemory> {
    let (sheet, map) = (argument.sheet, argument.sheet.map);
    let (Some(way), Some(held)) = (map.way_between(node, beside), sheet.rank_on(beside)) else {
        return Ok(());
    };
    if map.is_outside(beside) {
        argument.say(format_args!(", which must be an end"));
    } else {
        let number = argument.placed(held);
        argument.say(format_args!(", which must come next to {number}"));
    }
    argument.square(node);
    let other =
        Side::BOTH.into_iter().filter_map(|side| map.next(held, side)).find(|&next| next != rank);
    if let Some(other) = other.filter(|&other| map.problem.given_at(other).is_none()) {
        argument.say(format_args!(" and cannot hold {}", argument.number(other)));
    }
    argument.say(format_args!(": "));
    line::need(argument, way, argument.reason_for(way).unwrap_or(Why::Plain))
}
