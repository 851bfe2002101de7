//! Tarjan's depth-first search, on heap frames. For each vertex it keeps the earliest vertex that
//! its subtree touches.

use crate::error::Limit;
use crate::memory;
use crate::run::Meter;
use alloc::vec::Vec;

pub(crate) struct Descent {
    /// The order of discovery, from 1.
    pub order: Vec<u32>,
    pub low: Vec<u32>,
    pub discovered: u32,
    /// Each open vertex, with the number of its arcs already followed.
    stack: Vec<(u32, u32)>,
}

pub(crate) enum Stage {
    Entered(usize),
    /// A vertex is finished, and this is its parent.
    Left(usize, Option<usize>),
}

impl Descent {
    pub fn new(vertices: usize) -> Result<Self, Limit> {
        let (order, low) = (memory::zeroed(vertices)?, memory::zeroed(vertices)?);
        Ok(Self { order, low, discovered: 0, stack: memory::with_capacity(vertices)? })
    }

    pub fn enter(&mut self, vertex: usize) -> Stage {
        self.discovered += 1;
        (self.order[vertex], self.low[vertex]) = (self.discovered, self.discovered);
        self.stack.push((vertex as u32, 0));
        Stage::Entered(vertex)
    }

    /// `arc(vertex, nth)` is the head of an arc, or `None` past the last. A loop does no harm.
    #[inline]
    pub fn advance(&mut self, mut arc: impl FnMut(usize, usize) -> Option<usize>) -> Option<Stage> {
        let (vertex, followed) = self.stack.last_mut()?;
        let vertex = *vertex as usize;
        while let Some(to) = arc(vertex, *followed as usize) {
            *followed += 1;
            if self.order[to] == 0 {
                return Some(self.enter(to));
            }
            self.low[vertex] = self.low[vertex].min(self.order[to]);
        }
        self.stack.pop();
        let parent = self.stack.last().map(|&(parent, _)| parent as usize);
        if let Some(parent) = parent {
            self.low[parent] = self.low[parent].min(self.low[vertex]);
        }
        Some(Stage::Left(vertex, parent))
    }
}

/// The strongly connected component of each vertex that the `roots` lead to. They are counted from
/// 0, so that no arc leads to a higher one. A vertex may cost `most_arcs` each time it is read.
pub(crate) fn components(
    vertices: usize,
    roots: impl Iterator<Item = usize>,
    mut arc: impl FnMut(usize, usize) -> Option<usize>,
    most_arcs: usize,
    meter: &mut impl Meter<Stop = Limit>,
) -> Result<Vec<u32>, Limit> {
    let mut descent = Descent::new(vertices)?;
    let (mut component, mut count) = (memory::zeroed(vertices)?, 0);
    let mut unplaced = memory::with_capacity(vertices)?;
    for root in roots {
        let mut next = (descent.order[root] == 0).then(|| descent.enter(root));
        while let Some(stage) = next {
            meter.look_at(most_arcs)?;
            match stage {
                Stage::Entered(vertex) => unplaced.push(vertex as u32),
                Stage::Left(vertex, _) if descent.low[vertex] == descent.order[vertex] => {
                    while let Some(member) = unplaced.pop() {
                        component[member as usize] = count;
                        // An arc into a finished component must lower nothing.
                        descent.order[member as usize] = u32::MAX;
                        if member as usize == vertex {
                            break;
                        }
                    }
                    count += 1;
                }
                Stage::Left(..) => {}
            }
            next = descent.advance(&mut arc);
        }
    }
    Ok(component)
}
