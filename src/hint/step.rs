//! One step of a hint's argument.

use super::claim::Claim;
use super::rule::Rule;
use super::wording;
use crate::square::Square;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

/// One use of one [`Rule`] in a [`Hint`](crate::Hint).
///
/// `Display` gives one sentence of at most 160 characters. It is made from the fields alone, so a
/// game can draw the step, or put it in another language. Each rule says what its fields hold.
///
/// ```
/// use gridtour::{Claim, DynBoard, Rule, Search, Wazir};
///
/// let numbrix: DynBoard = ". . .\n2 . .\n1 . 9".parse()?;
/// let hint = Search::new(&numbrix, Wazir).hint()?.ok_or("no rule applies")?;
/// let [first, last] = hint.steps() else { panic!("{hint}") };
/// assert_eq!(
///     first.to_string(),
///     "(0, 0) has only two ways left, so it is linked to (0, 1) and (1, 0)"
/// );
/// assert_eq!(last.to_string(), "3 goes on (0, 0), which is linked to 2");
/// assert_eq!(last.rule, Rule::Follows);
/// assert_eq!((&last.squares[..], &last.numbers[..]), (&[(1, 0)][..], &[2][..]));
/// assert!(matches!(last.claims[..], [Claim::Holds { square: (0, 0), number: 3, .. }]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// The rule that it uses.
    pub rule: Rule,
    /// Whether it is part of a trial.
    pub scope: Scope,
    /// What it shows.
    pub claims: Vec<Claim>,
    /// The squares that its reason names.
    pub squares: Vec<Square>,
    /// The numbers that its reason names. A waypoint goes by its place in the order, from 1.
    pub numbers: Vec<i32>,
    /// The squares of the part, the region or the pocket that it looks at, if it looks at one.
    pub region: Vec<Square>,
    /// If it counts colours, the dark squares of the region. The others are light.
    pub dark: Vec<Square>,
    pub(crate) sentence: String,
}

/// How far the claims of a [`Step`] hold.
///
/// A **trial** is a [`Rule::Suppose`], some steps that follow from it, and a dead end. No trial has
/// another inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Scope {
    /// In every solution.
    Certain,
    /// Only until the end of the trial.
    Supposed,
    /// The step ends the trial, since its rule cannot be met. Its claim is the opposite of what was
    /// supposed, and holds in every solution.
    DeadEnd,
}

impl Step {
    /// A certain step that names nothing yet.
    pub(crate) fn new(rule: Rule) -> Self {
        Self {
            rule,
            scope: Scope::Certain,
            claims: Vec::new(),
            squares: Vec::new(),
            numbers: Vec::new(),
            region: Vec::new(),
            dark: Vec::new(),
            sentence: String::new(),
        }
    }

    pub(super) fn put_in_words(&mut self) {
        self.sentence = wording::sentence(self);
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}
