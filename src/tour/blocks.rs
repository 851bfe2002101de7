//! Tours of a large rectangle without holes, at close to the speed of memory.
//!
//! Cut the board into blocks of a few shapes, and find one closed tour of each shape. Join each
//! block to the one on its left, and those in the first column to the one above, with a swap as in
//! [`cover`]. Then number the whole by copying runs of the blocks' tours. If the colours leave one
//! square over, one odd block has an open tour, which gives the whole its ends.
//!
//! It serves any piece that can tour a block, and needs little memory beyond the answer.

use super::cover::{self, Effort};
use super::proofs;
use crate::error::{Limit, TourError};
use crate::grid::Size;
use crate::memory::{self, TryPush};
use crate::problem::{Budget, Given, Problem, Random, Ring, Tour};
use crate::square::Square;
use alloc::collections::BTreeMap;
use alloc::collections::btree_map::Entry;
use alloc::vec::Vec;

/// With fewer blocks than this, a cover of the whole board is about as quick.
const FEWEST_BLOCKS: usize = 16;

/// The tour of one shape of block.
struct Shape {
    size: Size,
    /// Each square in order, as its distance in the board's indices from the block's corner.
    walk: Vec<u32>,
    /// For each square of the block, in reading order, its place in `walk`.
    places: Vec<u32>,
    /// Edge `i` joins places `i` and `i + 1`. An open tour lacks the last.
    edges: usize,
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
    /// Up to three swaps, this block's edge first, each with the other block.
    exits: [Option<(Swap, u32)>; 3],
}

struct Tiling<'a> {
    problem: &'a Problem,
    shapes: Vec<Shape>,
    blocks: Vec<Block>,
}

/// `None` if the question is not one for blocks, or the piece could not tour them.
pub(crate) fn attempt(
    ring: &Ring,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Tour>, Limit> {
    let (problem, size) = (&ring.problem, ring.graph().size);
    let anchor = problem.start().or(problem.end());
    if ring.graph().has_holes() || problem.givens.len() > usize::from(anchor.is_some()) {
        return Ok(None);
    }
    let anchor = problem.square(anchor.unwrap_or(0));
    let spans = ring.graph().rays().iter().map(|ray| ray.offset.0.abs() + ray.offset.1.abs());
    let smallest = (spans.max().unwrap_or(0) as usize * 4).max(24);
    for side in [smallest, smallest.saturating_mul(2)] {
        // On a narrow board, blocks grow long to keep their area.
        let along = |across: usize| side.max(side.saturating_mul(side) / across);
        let rows = cuts(size.height, along(size.width), anchor.0)?;
        let cols = cuts(size.width, along(size.height), anchor.1)?;
        if (rows.len() - 1) * (cols.len() - 1) < FEWEST_BLOCKS {
            break;
        }
        let mut tiling = Tiling { problem, shapes: Vec::new(), blocks: Vec::new() };
        if tiling.lay(&rows, &cols, anchor, random, budget)?
            && tiling.join(cols.len() - 1, random, budget)?
        {
            let band = |cuts: &[usize], at| cuts.partition_point(|&cut| cut <= at) - 1;
            let first = band(&rows, anchor.0) * (cols.len() - 1) + band(&cols, anchor.1);
            return tiling.number(first, anchor, budget).map(Some);
        }
    }
    Ok(None)
}

/// The boundaries of bands about `side` wide. All are even, but the one that holds `anchor` is odd
/// if `length` is; so every band up to that one begins on an even line.
fn cuts(length: usize, side: usize, anchor: usize) -> Result<Vec<usize>, Limit> {
    let bands = (length / side.next_multiple_of(2)).max(1);
    let (pairs, spare) = (length / 2 / bands, length / 2 % bands);
    Ok(memory::collected((0..=bands).map(|band| {
        let cut = 2 * (band * pairs + band.min(spare));
        if cut > anchor || band == bands { cut + length % 2 } else { cut }
    }))?)
}

impl Tiling<'_> {
    fn lay(
        &mut self,
        rows: &[usize],
        cols: &[usize],
        anchor: Square,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<bool, Limit> {
        self.blocks = memory::with_capacity((rows.len() - 1) * (cols.len() - 1))?;
        for row in rows.windows(2) {
            for col in cols.windows(2) {
                budget.work(1)?;
                let size = Size { width: col[1] - col[0], height: row[1] - row[0] };
                let known = self.shapes.iter().position(|shape| shape.size == size);
                if known.is_none() {
                    let open = size.area() % 2 == 1 && self.problem.colouring.is_some();
                    let start = open.then(|| size.index((anchor.0 - row[0], anchor.1 - col[0])));
                    let Some(shape) = self.tour_shape(size, start, random, budget)? else {
                        return Ok(false);
                    };
                    self.shapes.push(shape);
                }
                let corner = self.problem.graph.size.index((row[0], col[0])) as u32;
                let shape = known.unwrap_or(self.shapes.len() - 1) as u32;
                self.blocks.push(Block { corner, shape, exits: [None; 3] });
            }
        }
        Ok(true)
    }

    /// An open tour from `start`, or a closed one if there is no start.
    fn tour_shape(
        &self,
        size: Size,
        start: Option<usize>,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Shape>, Limit> {
        let mut block = Problem::new(self.problem.graph.on_rectangle(size));
        block.closed = start.is_none();
        block.givens.extend(start.map(|index| Given { rank: 0, index }));
        let Some(ring) = proofs::arithmetic(&block).ok().and_then(|()| Ring::new(&block)) else {
            return Ok(None);
        };
        for round in 0..3 {
            let mut walk =
                match cover::cycle(&ring, Effort { round, disorderly: false }, random, budget) {
                    Ok(Some(walk)) => walk,
                    Ok(None) => continue,
                    Err(TourError::Limit(limit)) => return Err(limit),
                    Err(_) => break,
                };
            let mut places = memory::zeroed(size.area())?;
            for (index, place) in walk.iter_mut().zip(0..) {
                places[*index as usize] = place;
                *index = self.problem.graph.size.index(size.square(*index as usize)) as u32;
            }
            let edges = walk.len() - usize::from(start.is_some());
            return Ok(Some(Shape { size, walk, places, edges }));
        }
        Ok(None)
    }

    fn join(
        &mut self,
        across: usize,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<bool, Limit> {
        let mut known = BTreeMap::new();
        for later in 1..self.blocks.len() {
            budget.work(4)?;
            let first_in_row = later % across == 0;
            let earlier = later - if first_in_row { across } else { 1 };
            let pair = [self.blocks[earlier], self.blocks[later]];
            let swaps = match known.entry((pair[0].shape, pair[1].shape, first_in_row)) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => entry.insert(self.swaps(pair, budget)?),
            };
            let unused = |swap: &&Swap| {
                pair[0].exits.iter().flatten().all(|(used, _)| used.edges[0] != swap.edges[0])
            };
            let (before, after) = swaps.split_at(random.below(swaps.len()));
            let Some(&swap) = after.iter().chain(before).find(unused) else { return Ok(false) };
            let turned = Swap { edges: [swap.edges[1], swap.edges[0]], ..swap };
            self.blocks[earlier].exits[1 + usize::from(first_in_row)] = Some((swap, later as u32));
            self.blocks[later].exits[0] = Some((turned, earlier as u32));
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
        let (mut swaps, mut landings) = (Vec::new(), Vec::new());
        for edge in 0..near.edges {
            budget.work(1 + graph.rays().len() / 8)?;
            graph.each_short_move(index(0, edge), |to| landings.extend(self.place(pair[1], to)));
            for place in landings.drain(..) {
                let before = (place + far.walk.len() - 1) % far.walk.len();
                for (other, partner, parallel) in
                    [(place, place + 1, true), (before, before, false)]
                {
                    if other < far.edges && graph.is_move(index(0, edge + 1), index(1, partner)) {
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
        let ((row, col), (top, left)) =
            (self.problem.square(index), self.problem.square(block.corner as usize));
        let square = (row.wrapping_sub(top), col.wrapping_sub(left));
        shape.size.contains(square).then(|| shape.places[shape.size.index(square)] as usize)
    }

    /// Numbers the board along the joined tour from `anchor`, which lies in block `first`.
    fn number(&self, first: usize, anchor: Square, budget: &mut Budget) -> Result<Tour, Limit> {
        let problem = self.problem;
        let anchor = problem.graph.size.index(anchor);
        let from_the_end = problem.end().is_some();
        let (mut number, change) = if from_the_end {
            (problem.number(problem.len() - 1), -1)
        } else {
            (problem.first_number, 1)
        };
        let mut numbers = Tour::canvas(&problem.graph)?;
        let (mut block, mut forwards) = (self.blocks[first], true);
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
        Ok(Tour::new(&problem.graph, numbers, ends, budget.steps()))
    }
}
