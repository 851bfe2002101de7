//! Finds what a player can see is wrong with a board, with no solving.
//!
//! Each conflict is a proof that the board has no solution, and a full board with none is one.

mod conflict;
mod conflict_kind;
mod links;
mod numbers;
mod written;

use crate::memory::NoMemory;
use crate::problem::Problem;
use alloc::vec::Vec;
pub use conflict::Conflict;
pub use conflict_kind::ConflictKind;
use written::Written;

/// `numbers` is each number on the board with its square's index, in order. Of the givens of
/// `problem`, only a start and an end are read. The time is near linear in the numbers and the
/// rules.
pub(crate) fn all(problem: &Problem, numbers: &[(i32, u32)]) -> Result<Vec<Conflict>, NoMemory> {
    let mut found = conflict::Found { problem, all: Vec::new() };
    let written = Written::read(numbers, &mut found)?;
    numbers::moves(&written, &mut found)?;
    numbers::ends(&written, &mut found)?;
    numbers::waypoints(&written, &mut found)?;
    links::each_link(&written, &mut found)?;
    links::each_square(&written, &mut found)?;
    links::each_line(&written, &mut found)?;
    Ok(found.all)
}
