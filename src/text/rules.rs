//! A board's rules as lines of text, above or below its rows.
//!
//! ```text
//! topology: torus
//! walls: 0,1-1,1 2,0-2,1
//! links: 0,0-0,1
//! waypoints: 0,0 2,2 1,0
//! ```
//!
//! Users store this text, so every later release must read it.

use super::error::{Cause, Fault, excerpt};
use super::marks::Marks;
use super::signs::{self, LINE_BREAKS, digit_runs, is_separator};
use super::squares::Squares;
use crate::board::{DynBoard, Topology};
use crate::memory::{NoMemory, TryPush};
use crate::square::Square;
use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

const TOPOLOGIES: [(&str, Topology); 3] =
    [("flat", Topology::Flat), ("cylinder", Topology::Cylinder), ("torus", Topology::Torus)];

#[derive(Clone, Copy)]
enum Kind {
    Topology,
    Walls,
    Links,
    Waypoints,
}

/// What a spreadsheet may put round a line or between its parts.
fn is_padding(c: char) -> bool {
    is_separator(c) || c == '"' || c == '\''
}

/// What Markdown puts round a word, to stress it or to show it as code.
fn is_emphasis(c: char) -> bool {
    "*_`".contains(c)
}

/// The word that a line begins with, and the rest: after a colon or an equals sign if `true`. It
/// passes over the Markdown of a list, a quotation or a heading.
pub(super) fn named(line: &str) -> Option<(&str, bool, &str)> {
    let is_wrapping = |c| is_padding(c) || is_emphasis(c);
    let line = line.trim_start_matches(|c| is_wrapping(c) || "-+•>#".contains(c));
    let numbered = line.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')']);
    let line = numbered.unwrap_or(line).trim_matches(is_wrapping);
    let (word, rest) = line.split_at(line.find(|c: char| !c.is_ascii_alphabetic())?);
    let after_colon = rest.trim_start_matches(is_emphasis).trim_start().strip_prefix([':', '=']);
    Some((word, after_colon.is_some(), after_colon.unwrap_or(rest).trim_start_matches(is_wrapping)))
}

/// The kind of rule on a line, and the text after its name. A title may begin with the same word,
/// so the rest must look the part too.
fn rule_on<'a>(line: &'a str, marks: &Marks) -> Option<(Kind, &'a str)> {
    let (word, has_colon, rest) = named(line)?;
    let is = |name: &str| word.strip_suffix(['s', 'S']).unwrap_or(word).eq_ignore_ascii_case(name);
    let kinds = [
        ("topology", Kind::Topology),
        ("wall", Kind::Walls),
        ("link", Kind::Links),
        ("waypoint", Kind::Waypoints),
    ];
    let (_, kind) = kinds.into_iter().find(|&(name, _)| is(name))?;
    let is_a_rule = match kind {
        Kind::Topology => has_colon || topology(rest).is_some(),
        _ if has_colon => digit_runs(rest).nth(1).is_some(),
        _ => marks.declared(word).is_none() && Squares(rest).square().is_ok(),
    };
    is_a_rule.then_some((kind, rest))
}

fn topology(name: &str) -> Option<Topology> {
    TOPOLOGIES.iter().find(|known| known.0.eq_ignore_ascii_case(name)).map(|known| known.1)
}

/// The text with its lines of rules left empty, so that all else keeps its line and its column.
pub(super) fn without<'a>(text: &'a str, marks: &Marks) -> Result<Cow<'a, str>, NoMemory> {
    // Most boards have no letter at all, and that is far quicker to see.
    let has_letters = text.bytes().fold(false, |seen, byte| seen | byte.is_ascii_alphabetic());
    if !has_letters || signs::lines(text).all(|line| rule_on(line, marks).is_none()) {
        return Ok(Cow::Borrowed(text));
    }
    let mut rest = String::new();
    rest.try_reserve_exact(text.len())?;
    for line in text.split_inclusive(LINE_BREAKS) {
        let end = line.trim_end_matches(LINE_BREAKS).len();
        rest.push_str(if rule_on(&line[..end], marks).is_some() { &line[end..] } else { line });
    }
    Ok(Cow::Owned(rest))
}

/// The highest row and the highest column that the rules in `text` name.
pub(super) fn furthest(text: &str, marks: &Marks) -> Option<Square> {
    let named = signs::lines(text).filter_map(|line| rule_on(line, marks)).flat_map(|(_, rest)| {
        let mut numbers = digit_runs(rest).map_while(|run| run.parse().ok());
        core::iter::from_fn(move || numbers.next().zip(numbers.next()))
    });
    named.reduce(|one: Square, other| (one.0.max(other.0), one.1.max(other.1)))
}

/// Gives `board` every rule in `text`. Several lines of one kind add up.
pub(super) fn read<'a>(
    text: &'a str,
    marks: &Marks,
    board: &mut DynBoard,
) -> Result<(), Fault<'a>> {
    let (mut named_topology, mut waypoints) = (None, Vec::new());
    let has_waypoints = !board.waypoints().is_empty();
    for (kind, rest) in signs::lines(text).filter_map(|line| rule_on(line, marks)) {
        let mut squares = Squares(rest);
        match kind {
            Kind::Topology => {
                let named = topology(rest).ok_or(Cause::UnknownTopology(excerpt(rest)).at(rest))?;
                if *named_topology.get_or_insert(named) != named {
                    return Err(Cause::SecondTopology.at(rest));
                }
                board.set_topology(named);
            }
            Kind::Walls | Kind::Links => {
                let add =
                    if let Kind::Walls = kind { DynBoard::add_wall } else { DynBoard::add_link };
                while let Some(place) = squares.next_item() {
                    let (one, other) = squares.pair()?;
                    add(board, one, other).map_err(|error| Cause::Rule(error).at(place))?;
                }
            }
            Kind::Waypoints if has_waypoints => return Err(Cause::SecondWaypoints.at(rest)),
            Kind::Waypoints => {
                while let Some(place) = squares.next_item() {
                    waypoints.try_push((squares.square_in_a_list()?, place))?;
                }
            }
        }
    }
    if has_waypoints {
        return Ok(());
    }
    // A fault lies at the waypoint that was read last.
    let mut last_read = text;
    let set = board.set_waypoints(waypoints.into_iter().map(|(square, place)| {
        last_read = place;
        square
    }));
    set.map_err(|error| Cause::Rule(error).at(last_read))
}
