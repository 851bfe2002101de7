//! Which rules each kind of puzzle has, and at what grade.

use super::fact::Applied;
use super::rules::{Tools, distance, gaps, legs, numbers, parts, paths, pockets, ties, ways};
use super::sheet::Sheet;
use super::subject::Subject::{
    self, Board, Gap, Neighbours, Number, Once, Placement, Square, Ways,
};
use crate::grade::Grade::{self, Easy, Hard, Medium};
use crate::problem::{Constraints, Problem};

/// A rule, what it looks at, its grade with numbers and as a line, and whether it is **plain**: all
/// that it finds is seen at a glance, and takes no step of a hint.
pub(super) type Row =
    (fn(&mut Sheet, usize, &mut Tools) -> Applied, Subject, Option<Grade>, Option<Grade>, bool);

/// A rule runs only when the plain ones before it have nothing to add, so it may count on them. The
/// cheapest come first.
#[rustfmt::skip]
pub(super) const RULES: [Row; 16] = [
    // the rule                 looks at    with numbers  as a line     plain
    (numbers::only_neighbour,   Neighbours, Some(Easy),   None,         false),
    (distance::list_candidates, Once,       Some(Medium), None,         true),
    (distance::too_far,         Placement,  Some(Medium), None,         true),
    (numbers::last_square,      Number,     Some(Medium), None,         false),
    (ties::between_numbers,     Placement,  Some(Medium), None,         true),
    (ways::no_third_way,        Ways,       Some(Medium), Some(Easy),   true),
    (ways::two_ways,            Ways,       Some(Medium), Some(Easy),   false),
    (ties::beside_numbers,      Square,     Some(Medium), None,         false),
    (paths::no_early_loop,      Board,      None,         Some(Easy),   false),
    (paths::in_order,           Board,      None,         Some(Easy),   false),
    (parts::no_part_cut_off,    Board,      None,         Some(Medium), false),
    (legs::route_to_the_next,   Board,      None,         Some(Medium), false),
    (numbers::last_number,      Square,     Some(Hard),   None,         false),
    (numbers::room_for,         Number,     Some(Hard),   None,         false),
    (gaps::every_route,         Gap,        Some(Hard),   None,         false),
    (pockets::colour_count,     Board,      None,         Some(Hard),   false),
];

/// How a puzzle is played.
#[derive(Clone, Copy, PartialEq, Eq)]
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

    /// Whether every action up to `grade` is proved in one step.
    pub fn takes_single_steps(self, grade: Grade) -> bool {
        self != Self::Line && grade == Easy
    }

    pub(super) fn grade_of(self, (_, _, with_numbers, as_a_line, _): Row) -> Option<Grade> {
        match self {
            Self::Numbers => with_numbers,
            Self::Both => with_numbers.or(as_a_line.map(|grade| grade.max(Medium))),
            Self::Line => as_a_line,
        }
    }
}
