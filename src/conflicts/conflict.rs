//! One slip that a player can see.

use super::conflict_kind::ConflictKind;
use crate::memory::{self, NoMemory, TryPush};
use crate::problem::Problem;
use crate::square::Square;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

/// Something on a board that a player can see is wrong. `Display` puts it in words.
///
/// ```
/// use gridtour::{ConflictKind, DynBoard, King, Search};
///
/// let hidato: DynBoard = "1 . 2\n. . .".parse()?;
/// let conflicts = Search::new(&hidato, King).conflicts()?;
/// assert_eq!(conflicts[0].kind(), ConflictKind::NotAMove);
/// assert_eq!(conflicts[0].squares(), [(0, 0), (0, 2)]);
/// assert_eq!(conflicts[0].to_string(), "2 at (0, 2) is not a move from 1 at (0, 0)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Conflict {
    kind: ConflictKind,
    squares: Vec<Square>,
    sentence: String,
}

impl Conflict {
    /// Which rule is broken.
    #[must_use]
    pub fn kind(&self) -> ConflictKind {
        self.kind
    }

    /// The squares to mark. There is at least one.
    #[must_use]
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}

/// The conflicts that have been found.
pub(super) struct Found<'a> {
    pub problem: &'a Problem,
    pub all: Vec<Conflict>,
}

impl Found<'_> {
    /// There is at least one index.
    pub fn add(&mut self, kind: ConflictKind, indices: &[usize], words: &str) -> Checked {
        let squares = memory::collected(indices.iter().map(|&index| self.problem.square(index)))?;
        let mut sentence = String::new();
        sentence.try_reserve_exact(words.len())?;
        sentence.push_str(words);
        self.all.try_push(Conflict { kind, squares, sentence })
    }
}

pub(super) type Checked = Result<(), NoMemory>;
