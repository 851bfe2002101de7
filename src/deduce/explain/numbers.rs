//! The argument for placing a number.

use super::argument::Argument;
use super::line;
use crate::deduce::fact::{Fact, Why};
use crate::graph::Side;
use crate::problem::Given;

pub(super) fn place(argument: &mut Argument, rank: usize, node: usize, why: Why) {
    let (map, candidates) = (argument.sheet.map, &argument.sheet.candidates.all);
    write!(argument, "{} goes on {:?}", argument.number(rank), map.square(node));
    // The last to be struck comes first, since it was the hardest to see.
    let struck = argument.earlier.iter().rev().filter_map(struck);
    match why {
        Why::Follows(beside) => follows(argument, rank, node, beside as usize),
        Why::LastSquare => {
            let rivals = struck.filter(|&(candidate, _)| candidates.rank(candidate) == rank);
            let opening = if rivals.clone().next().is_none() {
                ", the only empty square"
            } else {
                ": of the empty squares"
            };
            write!(argument, "{opening} near enough to ");
            name(argument, nearest_givens(argument, rank));
            if rivals.clone().next().is_some() {
                write!(argument, ", ");
            }
            argument.list(rivals, |argument, (candidate, why)| {
                let square = argument.square(candidates.node(candidate));
                write!(argument, "{square:?} ");
                objection(argument, why);
            });
        }
        Why::LastNumber => {
            argument.square(node);
            let rivals = struck.filter(|&(candidate, _)| candidates.node(candidate) == node);
            if rivals.clone().next().is_none() {
                write!(argument, ": it can get there from ");
                name(argument, nearest_givens(argument, rank));
                write!(argument, ", and every other number is too far away");
            } else {
                write!(argument, ": of the numbers that can reach that square, ");
            }
            argument.list(rivals, |argument, (candidate, why)| {
                write!(argument, "{} ", argument.number(candidates.rank(candidate)));
                objection(argument, why);
            });
        }
        _ if map.len() == 1 => {
            argument.square(node);
            write!(argument, ", the only square");
        }
        _ => {
            let is_given = |&next: &usize| map.problem.given_at(next).is_some();
            write!(argument, ", the only empty square a move from ");
            name(argument, Side::BOTH.map(|side| map.next(rank, side).filter(is_given)));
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
        write!(argument, "{joint}{number}");
    }
}

/// A candidate that a rule has struck, and why.
fn struck(&(fact, why): &(Fact, Why)) -> Option<(usize, Why)> {
    if let Fact::Struck(candidate) = fact { Some((candidate as usize, why)) } else { None }
}

/// Says what is wrong with a candidate.
fn objection(argument: &mut Argument, why: Why) {
    let sheet = argument.sheet;
    let number_on = |argument: &mut Argument, node: u32| {
        let rank = sheet.rank_on(node as usize).filter(|&rank| rank < sheet.map.len())?;
        Some(argument.placed(rank))
    };
    match why {
        Why::Tied(node) => match number_on(argument, node) {
            Some(number) => write!(argument, "would block a way that {number} must take"),
            None => write!(argument, "would fill a square that must be an end"),
        },
        Why::NoWay(node) => match number_on(argument, node) {
            Some(number) => write!(argument, "would have no way to spare for {number}"),
            None => write!(argument, "would end the tour where it must pass through"),
        },
        Why::Strands(rank) => {
            write!(argument, "would leave no square for {}", argument.number(rank as usize));
        }
        Why::Needed(from, to) => {
            let (from, to) = (argument.placed(from as usize), argument.placed(to as usize));
            write!(argument, "would block every route from {from} to {to}");
        }
        Why::Trial(dead_end) => argument.dead_end(dead_end),
        _ => write!(argument, "would be too far away"),
    }
}

/// The square is tied to `beside`, which holds a neighbour of `rank` or is the outside.
fn follows(argument: &mut Argument, rank: usize, node: usize, beside: usize) {
    let (sheet, map) = (argument.sheet, argument.sheet.map);
    let (Some(way), Some(held)) = (map.way_between(node, beside), sheet.rank_on(beside)) else {
        return;
    };
    if map.is_outside(beside) {
        write!(argument, ", which must be an end");
    } else {
        let number = argument.placed(held);
        write!(argument, ", which must come next to {number}");
    }
    argument.square(node);
    let other =
        Side::BOTH.into_iter().filter_map(|side| map.next(held, side)).find(|&next| next != rank);
    if let Some(other) = other.filter(|&other| map.problem.given_at(other).is_none()) {
        write!(argument, " and cannot hold {}", argument.number(other));
    }
    write!(argument, ": ");
    line::need(argument, way, argument.reason_for(way).unwrap_or(Why::Plain));
}
