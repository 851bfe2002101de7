//! Writes a route as its board, with the numbers of all a square's visits joined by `/`.

use super::board::{before, write_rules};
use crate::board::Route;
use crate::groups::Groups;
use crate::memory;
use crate::square::Cell;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

/// A longer field does not widen the others, so that the text grows only with the visits.
const WIDEST_COLUMN: usize = 24;

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.board.size();
        let visits = memory::collected(self.visits.iter().copied().zip(0..));
        let visits =
            visits.and_then(|visits| Groups::new(size.area(), &visits)).map_err(|_| fmt::Error)?;
        let number = |&nth: &u32| self.first_number.wrapping_add_unsigned(nth).to_string();
        let field = |square| match self.board.get(square) {
            Some(Cell::Hole) => String::from("#"),
            Some(Cell::Blank) => String::from("."),
            _ => visits.get(size.index(square)).iter().map(number).collect::<Vec<_>>().join("/"),
        };
        let widths = size.squares().map(|square| field(square).len());
        let width = widths.filter(|&width| width <= WIDEST_COLUMN).max().unwrap_or(1);
        for square in size.squares() {
            write!(f, "{}{:>width$}", before(square), field(square))?;
        }
        write_rules(&self.board.rules, f)
    }
}
