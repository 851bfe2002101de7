//! A question about routes, with its squares numbered as nodes and its moves in lists.

use crate::graph::{Adjacency, Side};
use crate::memory;
use crate::problem::Problem;
use crate::run::{Budget, Limit};
use alloc::vec::Vec;

/// The lists hold this many moves for each square, and this many more. Past that, slides are cut.
const MOVES_A_SQUARE: usize = 32;
const SPARE_MOVES: usize = 1 << 18;
/// Slides of this length leave the same blocks and stages as longer ones do.
const SHORTEST_CUT_SLIDE: usize = 2;
/// What a move takes while the lists are made.
const BYTES_A_MOVE: u64 = 16;

/// What makes one route better than another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    /// More squares, each visited once.
    Longest,
    /// More different squares, and then fewer visits.
    Walk,
}

/// Higher for a better route. The scores of a route's parts add up.
pub(super) type Score = i64;

/// The score where there is no route. It stays below 0, whatever the parts of a route add to it.
pub(super) const NO_ROUTE: Score = Score::MIN / 4;

impl Goal {
    pub(super) fn score(self, squares: usize, visits: usize) -> Score {
        match self {
            Self::Longest => visits as Score,
            Self::Walk => ((squares as Score) << u32::BITS) - visits as Score,
        }
    }

    pub(super) fn visits(self, score: Score) -> usize {
        match self {
            Self::Longest => score as usize,
            Self::Walk => score.wrapping_neg() as u32 as usize,
        }
    }
}

pub(super) struct Instance {
    pub goal: Goal,
    /// The index of each node's square.
    indices: Vec<u32>,
    moves: Adjacency,
    /// False if the slides have been cut. A proof must then not rely on the lack of a move.
    pub has_every_move: bool,
    pub reversible: bool,
    /// The start and the end.
    pub ends: [Option<u32>; 2],
    /// Between two given ends, a closed route is only a path, and this is false. A cycle that is
    /// given just an end is entered there, and is at last turned by one square.
    pub closed: bool,
    last_turn: usize,
    /// Which nodes are dark, if every move changes colour.
    pub colours: Option<Vec<bool>>,
}

impl Instance {
    /// The `problem` has been examined, and has no givens but its ends. If it is closed and has
    /// both, it has the move between them.
    pub fn new(problem: &Problem, goal: Goal, budget: &mut Budget) -> Result<Self, Limit> {
        let (start, end) = (problem.start(), problem.end());
        let closed = problem.is_closed() && problem.givens().len() < 2;
        let ends = if closed { [start.or(end), None] } else { [start, end] };
        let most_moves = MOVES_A_SQUARE.saturating_mul(problem.len()).saturating_add(SPARE_MOVES);
        let slide = most_moves / problem.len() / problem.graph.most_short_moves().max(1);
        let slide = slide.max(SHORTEST_CUT_SLIDE);
        let graph = problem.graph.shortened(slide)?;
        if graph.most_moves() > MOVES_A_SQUARE {
            let moves = graph.most_moves() as u64 * graph.len() as u64;
            budget.afford(BYTES_A_MOVE.saturating_mul(moves.min(graph.most_moves_in_all())))?;
        }
        let indices = memory::collected(graph.indices().map(|index| index as u32))?;
        let mut nodes: Vec<u32> = memory::zeroed(graph.area())?;
        indices.iter().zip(0..).for_each(|(&index, node)| nodes[index as usize] = node);
        let is_dark = |node: usize| problem.is_dark(indices[node] as usize) == Some(true);
        Ok(Self {
            goal,
            moves: Adjacency::new(&graph, indices.len(), &|index| nodes[index], budget)?,
            has_every_move: slide >= problem.graph.longest_reach(),
            reversible: graph.is_reversible(budget)?,
            ends: ends.map(|end| end.map(|index| nodes[index])),
            closed,
            last_turn: usize::from(closed && start.is_none() && end.is_some()),
            colours: problem.colours.map(|_| budget.table(indices.len(), is_dark)).transpose()?,
            indices,
        })
    }

    pub fn len(&self) -> usize {
        self.indices.len()
    }

    /// The indices of a route's squares, in the order that was asked for.
    pub fn answer(&self, mut route: Vec<u32>) -> Vec<u32> {
        route.rotate_left(self.last_turn);
        for node in &mut route {
            *node = self.indices[*node as usize];
        }
        route
    }

    pub fn score_of_a_tour(&self) -> Score {
        self.goal.score(self.len(), self.len())
    }

    /// One more node, which stands for a free end: every square has a move to it and from it.
    pub fn hub(&self) -> u32 {
        self.len() as u32
    }

    /// The nodes that can come just before this one, or just after.
    #[inline]
    pub fn moves(&self, node: u32, side: Side) -> &[u32] {
        self.moves.of(node as usize, side)
    }

    /// The moves of a node, and then the moves to it if those may differ.
    pub fn neighbours(&self, node: u32) -> impl Iterator<Item = u32> {
        let before = if self.reversible { &[][..] } else { self.moves(node, Side::Before) };
        self.moves(node, Side::After).iter().chain(before).copied()
    }

    /// The first node of a framed route and its last. `None` if a cycle may be entered anywhere.
    pub fn frame(&self) -> Option<[u32; 2]> {
        if self.closed {
            self.ends[0].map(|start| [start; 2])
        } else {
            Some(self.ends.map(|end| end.unwrap_or(self.hub())))
        }
    }

    /// A route between two nodes that no method moves. So a free end gains the hub, and a closed
    /// route comes back to its first node.
    pub fn framed(&self, route: &[u32]) -> Result<Vec<u32>, Limit> {
        let hubs = self.ends.map(|end| (end.is_none() && !self.closed).then_some(self.hub()));
        let again = route.first().copied().filter(|_| self.closed);
        let route = route.iter().copied();
        Ok(memory::collected(hubs[0].into_iter().chain(route).chain(hubs[1]).chain(again))?)
    }

    pub fn unframed<'a>(&self, framed: &'a [u32]) -> &'a [u32] {
        let has_tail = self.closed || self.ends[1].is_none();
        &framed[usize::from(framed[0] == self.hub())..framed.len() - usize::from(has_tail)]
    }
}
