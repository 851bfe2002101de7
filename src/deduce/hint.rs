//! The next step of a puzzle, and the argument for it.

use crate::grade::Grade;
use crate::square::Square;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

/// A step that every solution takes. `Display` gives the argument, as a sentence for a player.
///
/// ```
/// use gridtour::{Action, DynBoard, Search, Wazir};
///
/// let numbrix: DynBoard = "1 . 3\n. . .".parse()?;
/// let hint = Search::new(&numbrix, Wazir).hint()?.ok_or("no rule applies")?;
/// assert!(matches!(hint.action, Action::Place { square: (0, 1), number: 2, .. }));
/// assert_eq!(hint.because, [(0, 0), (0, 2)]);
/// assert_eq!(hint.to_string(), "2 goes on (0, 1), the only empty square a move from 1 and 3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hint {
    /// What to do.
    pub action: Action,
    /// The lowest grade whose rules give an action.
    pub grade: Grade,
    /// The squares that the argument rests on, for a game to light up: from one to eight of them.
    pub because: Vec<Square>,
    pub(crate) sentence: String,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}

/// What a [`Hint`] tells the player to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Write a number, with [`set`](crate::DynBoard::set).
    #[non_exhaustive]
    Place {
        /// An empty square.
        square: Square,
        /// The number that goes there.
        number: i32,
    },
    /// Draw a piece of the line, with [`add_link`](crate::DynBoard::add_link).
    #[non_exhaustive]
    Link {
        /// The square to draw from. The tour may take the link in either direction.
        from: Square,
        /// The square to draw to.
        to: Square,
    },
}
