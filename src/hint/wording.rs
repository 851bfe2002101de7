//! Puts a step in words, from its public fields alone.
//!
//! A sentence has at most 160 characters, however wide its squares and its numbers are.

use super::claim::Claim;
use super::rule::Rule;
use super::step::{Scope, Step};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

const MOST_CHARACTERS: usize = 160;

/// The most squares or numbers that a sentence has room to list.
pub(crate) const MOST_LISTED: usize = 5;

pub(super) fn sentence(step: &Step) -> String {
    match step.scope {
        Scope::Certain => deduction(step),
        Scope::Supposed if step.rule == Rule::Suppose => deduction(step),
        Scope::Supposed => format!("then {}", deduction(step)),
        Scope::DeadEnd => format!("but then {}, so {}", dead_end(step), claims(&step.claims)),
    }
}

fn deduction(step: &Step) -> String {
    let (claims, numbers) = (claims(&step.claims), list(&step.numbers));
    let square = |nth| square(step, nth);
    let number = |nth| number(step, nth);
    let is_about_an_end = step.squares.is_empty();
    match step.rule {
        Rule::Start => format!("{claims}, where the tour starts"),
        Rule::End => format!("{claims}, where the tour ends"),
        Rule::Earlier => earlier(step, &claims),
        Rule::Suppose => format!("suppose that {claims}"),
        Rule::OnlyNeighbour if step.numbers.is_empty() => format!("{claims}, the only square"),
        Rule::OnlyNeighbour => format!("{claims}, the only empty square a move from {numbers}"),
        Rule::LastSquare => {
            format!("{claims}, the only square left that is near enough to {numbers}")
        }
        Rule::LastNumber => format!("{claims}, since no other number is left that can get there"),
        Rule::Follows => match (is_about_an_end, &step.numbers[..]) {
            (true, []) => format!("{claims}, which is an end"),
            (true, _) => format!("{claims}, which is an end and cannot hold {numbers}"),
            (false, [held, other]) => {
                format!("{claims}, which is linked to {held} and cannot hold {other}")
            }
            (false, _) => format!("{claims}, which is linked to {numbers}"),
        },
        Rule::Tied if is_about_an_end => {
            format!("{}, which is an end", ruled_out(step, "only the first or the last number"))
        }
        Rule::Tied => {
            let neighbours = format!("only a number next to {numbers}");
            format!("{}, which is linked to {numbers}", ruled_out(step, &neighbours))
        }
        Rule::NoWay if is_about_an_end => format!("{claims}, which cannot be an end"),
        Rule::NoWay => format!("{claims}, which has no way left to {numbers}"),
        Rule::Strands => format!("{claims}, since that leaves no square for {numbers}"),
        Rule::EveryRoute => {
            let claims = ruled_out(step, &format!("only a number between {numbers}"));
            format!("{claims}, which is on every route from {} to {}", number(0), number(1))
        }
        Rule::TwoWays => two_ways(step),
        Rule::TwoEnds => format!("only two squares can be ends, so {claims}"),
        Rule::EarlyLoop => format!("{claims}, since that would close the line too soon"),
        Rule::OutOfOrder => format!("{claims}, since that would join {}", waypoints(step, "to")),
        Rule::TwoWaysIn if step.squares.len() == 1 => {
            let (part, end) = (part(step), square(0));
            format!("{claims}, since {part} has no other way in, and at most one end, {end}")
        }
        Rule::TwoWaysIn => {
            let (part, from, to) = (part(step), square(0), square(1));
            format!("{claims}, since the only other way into {part} is {from} to {to}")
        }
        Rule::OnlyRoute => {
            format!("{claims}, since no other way leads from {}", waypoints(step, "towards"))
        }
        Rule::WrongTurn => {
            let goals: Vec<_> = (1..step.numbers.len()).map(number).collect();
            let (from, to) = (number(0), joined(&goals, "or"));
            format!("{claims}, since no route goes that way from waypoint {from} to waypoint {to}")
        }
        Rule::Colours => format!("{}, so {claims}", pocket(step, "just")),
        Rule::ThirdLink | Rule::Unstated => String::new(),
    }
}

fn dead_end(step: &Step) -> String {
    let number = |nth| number(step, nth);
    match step.rule {
        Rule::LastSquare => format!("{} has no square left", number(0)),
        Rule::LastNumber => format!("no number is left for {}", square(step, 0)),
        Rule::EveryRoute => format!("no route is left from {} to {}", number(0), number(1)),
        Rule::TwoEnds => "too few squares can be ends".into(),
        Rule::ThirdLink if step.squares.is_empty() => "three squares are ends".into(),
        Rule::ThirdLink => format!("{} has a link too many", square(step, 0)),
        Rule::EarlyLoop => "the line closes too soon".into(),
        Rule::OutOfOrder => format!("the line joins {}", waypoints(step, "to")),
        Rule::TwoWaysIn => format!("{} has too few ways in", part(step)),
        Rule::OnlyRoute => format!("no route is left from {}", waypoints(step, "to")),
        Rule::Colours => pocket(step, "only"),
        _ => format!("{} has too few ways left", subject(step)),
    }
}

fn earlier(step: &Step, claims: &str) -> String {
    let (count, hints) = (step.claims.len(), "an earlier hint shows");
    let sentence =
        format!("{} that {claims}", if count == 1 { hints } else { "earlier hints show" });
    if sentence.len() <= MOST_CHARACTERS {
        return sentence;
    }
    let kind = if let Claim::Holds { .. } = step.claims[0] { "numbers" } else { "links" };
    format!("earlier hints give {count} {kind}, and first that {}", self::claims(&step.claims[..1]))
}

fn two_ways(step: &Step) -> String {
    let is_an_end = step.claims.iter().any(|claim| matches!(claim, Claim::End { .. }));
    let others = step.claims.iter().filter_map(|claim| claim.squares().nth(1));
    let others: Vec<_> = others.map(|square| format!("{square:?}")).collect();
    let (square, linked) = (subject(step), list(&others));
    match (others.len(), is_an_end) {
        (0, _) => format!("{square} has no way on, so it is an end"),
        (1, true) => format!("{square} has only one way left, to {linked}, so it is an end"),
        (1, false) => format!("{square} has only one way on, so it is linked to {linked}"),
        _ => format!("{square} has only two ways left, so it is linked to {linked}"),
    }
}

/// The claims of one step, which are of one kind. Those that rule a number out share the number or
/// the square.
fn claims(claims: &[Claim]) -> String {
    let (mut numbers, mut squares, mut parts) = (Vec::new(), Vec::new(), Vec::new());
    for (nth, &claim) in claims.iter().enumerate() {
        let verb = |words| if nth == 0 { words } else { "" };
        match claim {
            Claim::Lacks { square, number } => {
                numbers.push(number);
                squares.push(format!("{square:?}"));
            }
            Claim::Holds { square, number } => {
                parts.push(format!("{number} {}on {square:?}", verb("goes ")));
            }
            Claim::Linked { from, to } => {
                parts.push(format!("{from:?} {}to {to:?}", verb("is linked ")));
            }
            Claim::Unlinked { from, to } => parts.push(format!("{from:?} is not linked to {to:?}")),
            Claim::End { square } => parts.push(format!("{square:?} is an end")),
            Claim::NotEnd { square } => parts.push(format!("{square:?} is not an end")),
        }
    }
    if numbers.is_empty() {
        return list(&parts);
    }
    numbers.dedup();
    squares.dedup();
    format!("{} cannot go on {}", list(&numbers), joined(&squares, "or"))
}

/// The numbers that a square cannot hold or, if they are too many to list, those that it `may`.
fn ruled_out(step: &Step, may: &str) -> String {
    match step.claims[..] {
        [Claim::Lacks { square, .. }, ..] if step.claims.len() > MOST_LISTED => {
            format!("{may} can go on {square:?}")
        }
        _ => claims(&step.claims),
    }
}

/// The square whose ways are counted, with its number if it shows one.
fn subject(step: &Step) -> String {
    match step.numbers[..] {
        [number] => format!("{number} on {}", square(step, 0)),
        _ => square(step, 0),
    }
}

fn part(step: &Step) -> String {
    match step.region[..] {
        [first, ..] => format!("the part at {first:?}"),
        [] => String::new(),
    }
}

/// What one colour needs, and what it can get.
fn pocket(step: &Step, limit: &str) -> String {
    let is_dark = step.squares.first().is_some_and(|square| step.dark.contains(square));
    let (own, other) = if is_dark { ("dark", "light") } else { ("light", "dark") };
    let [need, within, elsewhere] = [0, 1, 2].map(|nth| number(step, nth));
    let opening = format!("{own} squares round {} need {need} links", square(step, 0));
    format!("{opening} and can get {limit} {within} from {other} and {elsewhere} from outside")
}

fn waypoints(step: &Step, joint: &str) -> String {
    format!("waypoint {} {joint} waypoint {}", number(step, 0), number(step, 1))
}

fn square(step: &Step, nth: usize) -> String {
    step.squares.get(nth).map(|square| format!("{square:?}")).unwrap_or_default()
}

fn number(step: &Step, nth: usize) -> String {
    step.numbers.get(nth).map(ToString::to_string).unwrap_or_default()
}

fn list(items: &[impl ToString]) -> String {
    joined(&items.iter().map(ToString::to_string).collect::<Vec<_>>(), "and")
}

fn joined(items: &[String], last_joint: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} {last_joint} {last}", rest.join(", ")),
    }
}
