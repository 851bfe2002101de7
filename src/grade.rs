//! How hard a puzzle is for a person.

use core::fmt;

/// The first set of rules whose hints finish a puzzle. Each grade has the rules of those before it,
/// and no [`Hint`](crate::Hint) has more than 12 steps. [`Rule`](crate::Rule) states each in full.
///
/// A board with numbers is filled in, as in Hidato. One with only waypoints, links or a loop is
/// drawn as a line, as in Zip, and has rules of its own.
///
/// | grade | with numbers | as a line |
/// | --- | --- | --- |
/// | `Easy` | A number goes on an empty square, a move from its placed neighbours. If only one is left, it goes there. | A square with only two ways in uses both, and one with two links takes no more. No loop closes early. Waypoints join in order. |
/// | `Medium` | A number cannot be too far from a placed one. A square with only two ways in uses both. | No part is cut off. Each waypoint keeps a route to the next. |
/// | `Hard` | A number needs a square for each of its neighbours. A square left with one number takes it. A square on every route across a gap of up to four numbers is kept for that gap. | The light and the dark squares of each pocket need as many links as each other. |
/// | `Expert` | One trial placement, which the rules above refute. | One link tried, or left out, which the rules above refute. |
///
/// No trial has another inside it. Only a number with at most 16 squares left is tried, or a link
/// from a square with at most 16 ways left. Links and waypoints on a board with numbers bring in
/// the line's rules too, from `Medium` up.
///
/// ```
/// use gridtour::{DynBoard, Grade, Search, Wazir};
///
/// let numbrix: DynBoard = "1 . .\n. . 4\n. . 9".parse()?;
/// assert_eq!(Search::new(&numbrix, Wazir).grade()?, Grade::Medium);
/// assert_eq!(Grade::Medium.to_string(), "medium");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Grade {
    /// Each hint follows from the squares beside it.
    Easy,
    /// Some hint needs a look across a gap, or at the ways into a square or a part.
    Medium,
    /// Some hint needs a count, or a note of what is still possible.
    Hard,
    /// Some hint needs a trial.
    Expert,
    /// Hints do not finish it: somewhere no rule applies, or the argument is too long to follow.
    /// That includes every puzzle with several solutions.
    Guesswork,
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Guesswork => "guesswork",
        })
    }
}
