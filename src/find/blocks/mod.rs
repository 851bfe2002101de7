//! Tours of a large rectangle without holes or walls, at close to the speed of memory.
//!
//! Cut the board into blocks of a few shapes, and find one closed tour of each shape. Join the
//! blocks along every row, and down one column, with swaps as in [`cover`](super::cover). Then
//! number the whole by copying runs of the blocks' tours.
//!
//! If the colours leave one square over, one odd block has an open tour, which gives the whole its
//! ends. If both ends are given, the blocks on a route between them have open tours, end to end.
//!
//! It serves any piece that can tour a block, one-way or not, and needs little memory beyond the
//! answer. [`seam`] closes such a tour round a torus, and [`copies`] leaves the blocks unjoined, to
//! be repaired round holes.

pub(crate) mod bands;
pub(crate) mod copies;
mod layout;
mod part;
pub(crate) mod seam;
mod shape;
#[cfg(all(test, feature = "full"))]
mod tests;

use crate::board::{Size, Tour};
use crate::graph::Rectangle;
use crate::memory::{self, TryPush};
use crate::problem::{Problem, Ring};
use crate::run::{Budget, Limit, Random};
use alloc::vec::Vec;
use layout::{Ends, Layout};
use shape::Shape;

/// With fewer blocks than this, a cover of the whole board is about as quick.
const FEWEST_BLOCKS: usize = 16;

/// A block is this many of the piece's moves on a side, and at least this many squares. A larger
/// one is surer to have a tour and slower to find one for.
const SPANS_A_SIDE: usize = 4;
const SHORTEST_SIDE: usize = 24;

/// Tours of neighbouring blocks may offer no swap, above all a one-way piece's. They are then found
/// afresh, up to this many times.
const TILINGS: usize = 6;

/// Which way one block lies from its neighbour.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Up,
    Left,
    Right,
    Down,
}

/// A swap between an edge of one block and an edge of another.
#[derive(Clone, Copy)]
struct Swap {
    edges: [u32; 2],
    /// Whether the new links join the edges' first places, and their second places.
    parallel: bool,
}

#[derive(Clone, Copy)]
struct Block {
    corner: u32,
    shape: u32,
    /// The swap on each [`Side`]: this block's edge first, and the other block.
    exits: [Option<(Swap, u32)>; 4],
}

struct Tiling<'a> {
    problem: &'a Problem,
    board: Rectangle<'a>,
    /// Where the numbering begins: the start, or failing that the end.
    anchor: usize,
    layout: Layout,
    shapes: Vec<Shape>,
    blocks: Vec<Block>,
}

/// `None` if the board is no plain rectangle, or the piece could not tour its blocks. The ring has
/// no givens but its ends.
pub(crate) fn attempt(
    ring: &Ring,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Tour>, Limit> {
    let problem = &ring.problem;
    let Some(board) = ring.graph().rectangle() else { return Ok(None) };
    let anchor = problem.start().or(problem.end()).unwrap_or(0);
    let smallest = smallest_side(board);
    for side in [smallest, smallest.saturating_mul(2)] {
        let layout = Layout::new(board.size, side, problem.square(anchor))?;
        if layout.bands.area() < FEWEST_BLOCKS {
            break;
        }
        let mut tiling =
            Tiling { problem, board, anchor, layout, shapes: Vec::new(), blocks: Vec::new() };
        for _ in 0..TILINGS {
            if !tiling.lay(random, budget)? {
                break;
            }
            if tiling.join(random, budget)? {
                return tiling.number(budget).map(Some);
            }
        }
    }
    Ok(None)
}

fn smallest_side(board: Rectangle) -> usize {
    (board.span * SPANS_A_SIDE).max(SHORTEST_SIDE)
}

impl Tiling<'_> {
    fn block_of(&self, index: usize) -> usize {
        self.layout.block_of(self.problem.square(index))
    }

    fn is_from_the_end(&self) -> bool {
        self.problem.end() == Some(self.anchor)
    }

    /// The ends of each block's tour, as indices on the board.
    fn ends(&self, budget: &mut Budget) -> Result<Option<Vec<Ends>>, Limit> {
        let problem = self.problem;
        let mut ends = budget.table(self.layout.bands.area(), |_| [None; 2])?;
        let (mut block, mut entry) = (self.block_of(self.anchor), self.anchor);
        if let (Some(_), Some(end)) = (problem.start(), problem.end()) {
            let goal = self.block_of(end);
            while block != goal {
                let next = self.layout.towards(block, goal);
                let Some([exit, landing]) =
                    self.layout.crossing(problem, [block, next], entry, budget)?
                else {
                    return Ok(None);
                };
                ends[block] = [Some(entry), Some(exit)];
                (block, entry) = (next, landing);
            }
            ends[goal] = [Some(entry), Some(end)];
        } else if problem.len() % 2 == 1 && problem.colours.is_some() {
            ends[block] =
                if self.is_from_the_end() { [None, Some(entry)] } else { [Some(entry), None] };
        }
        Ok(Some(ends))
    }

    /// Gives each block a new tour.
    fn lay(&mut self, random: &mut Random, budget: &mut Budget) -> Result<bool, Limit> {
        let graph = &self.problem.graph;
        let Some(ends) = self.ends(budget)? else { return Ok(false) };
        self.shapes.clear();
        self.blocks = memory::with_capacity(ends.len())?;
        for (block, ends) in ends.into_iter().enumerate() {
            budget.pass(self.shapes.len())?;
            let (corner, size) = self.layout.bounds(block);
            let corner = graph.size().index(corner);
            let ends = ends.map(|end| Some(size.index(graph.square(end? - corner))));
            let known = self.shapes.iter().position(|old| (old.size, old.ends) == (size, ends));
            if known.is_none() {
                let Some(shape) = Shape::new(self.board, size, ends, random, budget)? else {
                    return Ok(false);
                };
                self.shapes.try_push(shape)?;
            }
            let shape = known.unwrap_or(self.shapes.len() - 1) as u32;
            self.blocks.push(Block { corner: corner as u32, shape, exits: [None; 4] });
        }
        Ok(true)
    }

    /// Joins the blocks along each row, and down the anchor's column. That tree holds the route.
    fn join(&mut self, random: &mut Random, budget: &mut Budget) -> Result<bool, Limit> {
        let (across, first) = (self.layout.bands.width, self.block_of(self.anchor));
        let mut known: Vec<(_, Vec<Swap>)> = Vec::new();
        for far in (0..self.blocks.len()).filter(|&block| block != first) {
            budget.work(1)?;
            let (row, col) = self.layout.bands.square(far);
            let sideways = col != first % across;
            let goal = if sideways { row * across + first % across } else { first };
            let near = self.layout.towards(far, goal);
            let (side, back) = match (sideways, far > near) {
                (true, true) => (Side::Right, Side::Left),
                (true, false) => (Side::Left, Side::Right),
                (false, true) => (Side::Down, Side::Up),
                (false, false) => (Side::Up, Side::Down),
            };
            let pair = [self.blocks[near], self.blocks[far]];
            let shapes = pair.map(|block| &self.shapes[block.shape as usize]);
            if shapes[1].ends[1].is_some() {
                // On the route, the edges that the open tours lack lead one way, from end to start.
                let edges = shapes.map(|shape| shape.edges() as u32);
                self.blocks[near].exits[side as usize] =
                    Some((Swap { edges, parallel: false }, far as u32));
                continue;
            }
            let key = (pair[0].shape, pair[1].shape, side);
            let place = known.iter().rposition(|known| known.0 == key).unwrap_or(known.len());
            if place == known.len() {
                known.try_push((key, self.swaps(pair, budget)?))?;
            }
            let swaps = &known[place].1;
            let unused = |swap: &&Swap| {
                pair.iter().zip(swap.edges).all(|(block, edge)| {
                    block.exits.iter().flatten().all(|(used, _)| used.edges[0] != edge)
                })
            };
            let (before, after) = swaps.split_at(random.below(swaps.len()));
            let Some(&swap) = after.iter().chain(before).find(unused) else { return Ok(false) };
            let turned = Swap { edges: [swap.edges[1], swap.edges[0]], ..swap };
            self.blocks[near].exits[side as usize] = Some((swap, far as u32));
            self.blocks[far].exits[back as usize] = Some((turned, near as u32));
        }
        Ok(true)
    }

    /// Every swap between two blocks.
    fn swaps(&self, pair: [Block; 2], budget: &mut Budget) -> Result<Vec<Swap>, Limit> {
        let graph = &self.problem.graph;
        let [near, far] = pair.map(|block| &self.shapes[block.shape as usize]);
        let index = |side: usize, place: usize| {
            let walk = &[near, far][side].walk;
            (pair[side].corner + walk[place % walk.len()]) as usize
        };
        let mut swaps = Vec::new();
        let is_near_a_border = |&edge: &usize| {
            let ((row, col), Size { width, height }) =
                (graph.square(near.walk[edge] as usize), near.size);
            row.min(col).min(height - 1 - row).min(width - 1 - col) < self.board.span
        };
        for edge in (0..near.edges()).filter(is_near_a_border) {
            for nth in 0..graph.short_moves(index(0, edge), budget)?.len() {
                let Some(place) = self.place(pair[1], budget.list.moves[nth]) else { continue };
                budget.pass(graph.test_cost)?;
                let before = (place + far.walk.len() - 1) % far.walk.len();
                for (other, partner, parallel) in
                    [(place, place + 1, true), (before, before, false)]
                {
                    // A parallel swap turns the far tour round.
                    if other < far.edges()
                        && (self.problem.reversible || !parallel)
                        && graph.is_move(index(1, partner), index(0, edge + 1))
                    {
                        swaps.try_push(Swap { edges: [edge as u32, other as u32], parallel })?;
                    }
                }
            }
        }
        Ok(swaps)
    }

    /// The place of a square of the board in a block's tour, if it is in the block.
    fn place(&self, block: Block, index: usize) -> Option<usize> {
        let shape = &self.shapes[block.shape as usize];
        let [corner, square] = [block.corner as usize, index].map(|at| self.problem.square(at));
        Some(shape.places[part::index(corner, shape.size, square)?] as usize)
    }

    /// Numbers the board along the joined tour from the anchor.
    fn number(&self, budget: &mut Budget) -> Result<Tour, Limit> {
        let (problem, anchor) = (self.problem, self.anchor);
        let from_the_end = self.is_from_the_end();
        let (mut number, change) = if from_the_end {
            (problem.number(problem.len() - 1), -1)
        } else {
            (problem.first_number, 1)
        };
        let mut numbers = Tour::canvas(problem.graph.size(), problem.len())?;
        let (mut block, mut forwards) = (self.blocks[self.block_of(anchor)], !from_the_end);
        let mut place = self.place(block, anchor).unwrap_or(0);
        let (mut left, mut last) = (problem.len(), anchor);
        while left > 0 {
            let walk = &self.shapes[block.shape as usize].walk[..];
            // How many squares there are from here to an edge, going this way round.
            let run_to = |edge: u32| {
                let ahead = walk.len() + edge as usize - place;
                1 + if forwards { ahead } else { 3 * walk.len() - ahead - 1 } % walk.len()
            };
            let exit = block.exits.iter().flatten().min_by_key(|(swap, _)| run_to(swap.edges[0]));
            let run = exit.map_or(left, |(swap, _)| run_to(swap.edges[0]).min(left));
            budget.spend(run)?;
            let mut write = |&offset: &u32| {
                last = (block.corner + offset) as usize;
                numbers[last] = number;
                number = number.wrapping_add(change);
            };
            let (before, after) = walk.split_at(place + usize::from(!forwards));
            if forwards {
                after.iter().take(run).for_each(&mut write);
                before[..run.saturating_sub(after.len())].iter().for_each(&mut write);
            } else {
                before.iter().rev().take(run).for_each(&mut write);
                after.iter().rev().take(run.saturating_sub(before.len())).for_each(&mut write);
            }
            left -= run;
            if let Some(&(swap, next)) = exit {
                (block, forwards) = (self.blocks[next as usize], forwards != swap.parallel);
                let length = self.shapes[block.shape as usize].walk.len();
                place = (swap.edges[1] as usize + usize::from(forwards)) % length;
            }
        }
        let ends = if from_the_end { [last, anchor] } else { [anchor, last] };
        Ok(problem.numbered_tour(numbers, ends, budget.steps()))
    }
}
