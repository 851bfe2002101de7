//! Tarjan's depth-first search, on heap frames. For each vertex it keeps the earliest vertex that
//! its subtree touches.

use super::Graph;
use crate::memory;
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

pub(crate) struct DepthFirst {
    /// The order of discovery, from 1.
    pub order: Vec<u32>,
    pub low: Vec<u32>,
    pub discovered: u32,
    /// Each open vertex, with the number of its arcs already followed.
    stack: Vec<(u32, u32)>,
}

/// Gives the head of a vertex's `nth` arc, or `None` past the last, and reports what that cost.
pub(crate) trait Arcs:
    FnMut(usize, usize, &mut Budget) -> Result<Option<usize>, Limit>
{
}

impl<F: FnMut(usize, usize, &mut Budget) -> Result<Option<usize>, Limit>> Arcs for F {}

/// The moves of some graphs together. It lists a square's moves again each time that the search
/// comes back to it, so it reads every move about twice.
pub(crate) fn moves_of(graphs: &[Graph]) -> impl Arcs {
    let mut listed = None;
    let mut moves = Vec::new();
    move |square, nth, budget: &mut Budget| {
        if listed.replace(square) != Some(square) {
            moves.clear();
            for graph in graphs {
                budget.survey(graph.most_moves())?;
                graph.each_move(square, budget, |to| moves.push(to))?;
            }
        }
        Ok(moves.get(nth).copied())
    }
}

pub(crate) enum Visit {
    Entered(usize),
    /// A vertex is finished, and this is its parent.
    Left(usize, Option<usize>),
}

impl DepthFirst {
    pub fn new(vertices: usize) -> Result<Self, Limit> {
        let (order, low) = (memory::zeroed(vertices)?, memory::zeroed(vertices)?);
        Ok(Self { order, low, discovered: 0, stack: memory::with_capacity(vertices)? })
    }

    pub fn enter(&mut self, vertex: usize) -> Visit {
        self.discovered += 1;
        (self.order[vertex], self.low[vertex]) = (self.discovered, self.discovered);
        self.stack.push((vertex as u32, 0));
        Visit::Entered(vertex)
    }

    /// A loop among the `arcs` does no harm.
    #[inline]
    pub fn advance(
        &mut self,
        arcs: &mut impl Arcs,
        budget: &mut Budget,
    ) -> Result<Option<Visit>, Limit> {
        let Some((vertex, followed)) = self.stack.last_mut() else { return Ok(None) };
        let vertex = *vertex as usize;
        while let Some(to) = arcs(vertex, *followed as usize, budget)? {
            *followed += 1;
            if self.order[to] == 0 {
                return Ok(Some(self.enter(to)));
            }
            self.low[vertex] = self.low[vertex].min(self.order[to]);
        }
        self.stack.pop();
        let parent = self.stack.last().map(|&(parent, _)| parent as usize);
        if let Some(parent) = parent {
            self.low[parent] = self.low[parent].min(self.low[vertex]);
        }
        Ok(Some(Visit::Left(vertex, parent)))
    }
}

/// The strongly connected component of each vertex that the `roots` lead to. They are counted from
/// 0, so that no arc leads to a higher one.
pub(crate) fn components(
    vertices: usize,
    roots: impl Iterator<Item = usize>,
    arcs: &mut impl Arcs,
    budget: &mut Budget,
) -> Result<Vec<u32>, Limit> {
    let mut search = DepthFirst::new(vertices)?;
    let (mut component, mut count) = (memory::zeroed(vertices)?, 0);
    let mut unplaced = memory::with_capacity(vertices)?;
    for root in roots {
        let mut next = (search.order[root] == 0).then(|| search.enter(root));
        while let Some(visit) = next {
            match visit {
                Visit::Entered(vertex) => unplaced.push(vertex as u32),
                Visit::Left(vertex, _) if search.low[vertex] == search.order[vertex] => {
                    while let Some(member) = unplaced.pop() {
                        component[member as usize] = count;
                        // An arc into a finished component must lower nothing.
                        search.order[member as usize] = u32::MAX;
                        if member as usize == vertex {
                            break;
                        }
                    }
                    count += 1;
                }
                Visit::Left(..) => {}
            }
            next = search.advance(arcs, budget)?;
        }
    }
    Ok(component)
}
