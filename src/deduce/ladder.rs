//! Which rules each kind of puzzle has, and at what grade.

use super::fact::Step;
use super::rules::{Tools, distance, gaps, legs, numbers, parts, paths, pockets, ties, ways};
use super::sheet::Sheet;
use super::subject::Subject::{
    self, Board, Gap, Neighbours, Number, Once, Placement, Square, Ways,
};
use crate::grade::Grade::{self, Easy, Hard, Medium};
use crate::problem::{Constraints, Problem};

pub(super) struct Rule {
    pub apply: fn(&mut Sheet, usize, &mut Tools) -> Step,
    pub subject: Subject,
    with_numbers: Option<Grade>,
    as_a_line: Option<Grade>,
}

const fn rule(
    apply: fn(&mut Sheet, usize, &mut Tools) -> Step,
    subject: Subject,
    with_numbers: Option<Grade>,
    as_a_line: Option<Grade>,
) -> Rule {
    Rule { apply, subject, with_numbers, as_a_line }
}

/// A rule runs only when those before it have nothing to add, so it may count on them.
#[rustfmt::skip]
pub(super) const RULES: [Rule; 16] = [
    //   the rule                   looks at    with numbers  as a line
    rule(numbers::only_neighbour,   Neighbours, Some(Easy),   None),
    rule(distance::list_candidates, Once,       Some(Medium), None),
    rule(distance::too_far,         Placement,  Some(Medium), None),
    rule(numbers::last_square,      Number,     Some(Medium), None),
    rule(ties::between_numbers,     Placement,  Some(Medium), None),
    rule(ways::no_third_way,        Ways,       Some(Medium), Some(Easy)),
    rule(ways::two_ways,            Ways,       Some(Medium), Some(Easy)),
    rule(ties::beside_numbers,      Square,     Some(Medium), None),
    rule(paths::no_early_loop,      Board,      None,         Some(Easy)),
    rule(paths::in_order,           Board,      None,         Some(Easy)),
    rule(parts::no_part_cut_off,    Board,      None,         Some(Medium)),
    rule(legs::route_to_the_next,   Board,      None,         Some(Medium)),
    rule(numbers::last_number,      Square,     Some(Hard),   None),
    rule(numbers::room_for,         Number,     Some(Hard),   None),
    rule(gaps::every_route,         Gap,        Some(Hard),   None),
    rule(pockets::colour_count,     Board,      None,         Some(Hard)),
];

/// How a puzzle is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ladder {
    Numbers,
    /// Numbers are filled in, and there are links or waypoints to go by too.
    Both,
    Line,
}

impl Ladder {
    /// `has_numbers` says whether the board shows any. A start or an end is not shown.
    pub fn of(problem: &Problem, has_numbers: bool) -> Self {
        // The map, the solver's clues and the verdict see to all four.
        let Constraints { closed, givens, links, waypoints } = &problem.constraints;
        let has_line = !links.is_empty() || !waypoints.in_order().is_empty();
        let is_a_loop = *closed && givens.is_empty() && problem.len() > 1;
        match (has_numbers, has_line) {
            (true, true) => Self::Both,
            (false, true) => Self::Line,
            (false, false) if is_a_loop => Self::Line,
            (_, false) => Self::Numbers,
        }
    }

    pub(super) fn grade_of(self, rule: &Rule) -> Option<Grade> {
        match self {
            Self::Numbers => rule.with_numbers,
            Self::Both => rule.with_numbers.or(rule.as_a_line.map(|grade| grade.max(Medium))),
            Self::Line => rule.as_a_line,
        }
    }
}
