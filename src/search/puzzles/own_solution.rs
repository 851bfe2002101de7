//! Checks a designer's line, and makes it an answer to the question.

use crate::board::Tour;
use crate::conflicts::{self, ConflictKind};
use crate::memory;
use crate::problem::Problem;
use crate::puzzle::{Solution, Unmet, holes};
use crate::run::{Budget, Halt};
use crate::square::Cell;

/// If the design `cuts_holes`, the squares that the line misses become holes.
pub(super) fn adopt(
    shape: &Problem,
    line: &Tour,
    cuts_holes: bool,
    budget: &mut Budget,
) -> Result<Solution, Halt<Unmet>> {
    let (graph, size) = (&shape.graph, shape.graph.size());
    let misfit = |cause| Unmet::new("solution", cause);
    let at = |cause, index| Halt::Impossible(misfit(cause).at(size.square(index)));
    if line.size != size {
        return Err(Halt::Impossible(misfit("its board is of another size")));
    }
    for index in 0..size.area() {
        match (line.cell(index) == Cell::Hole, graph.is_hole(index)) {
            (false, true) => return Err(at("it steps on a hole", index)),
            (true, false) if !cuts_holes => return Err(at("it misses a square", index)),
            _ => {}
        }
    }
    let path = memory::collected(line.squares().map(|square| size.index(square) as u32))?;
    for (asked, own) in [(shape.start(), line.start), (shape.end(), line.end)] {
        if let Some(index) = asked.filter(|&index| index != own) {
            return Err(at("it does not keep to the start or the end", index));
        }
    }
    let shape = if cuts_holes { holes::along(shape, &path, budget)? } else { shape.clone() };
    if let Some(given) = shape.givens().iter().find(|at| line.rank(at.index) != at.rank) {
        return Err(at("it does not keep a number on the grid", given.index));
    }
    let numbers = budget.table(path.len(), |rank| (shape.number(rank), path[rank]))?;
    if let Some(conflict) = conflicts::all(&shape, &numbers)?.first() {
        let cause = match conflict.kind() {
            ConflictKind::NotAMove => "the piece cannot make one of its moves",
            _ => "it breaks the grid's links or waypoints",
        };
        return Err(Halt::Impossible(misfit(cause).at(conflict.squares()[0])));
    }
    Ok(Solution { tour: shape.tour(path.into_iter(), budget)?, shape })
}
