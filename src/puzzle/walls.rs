//! The walls that a puzzle may gain, which are those that leave its solution alone.
//!
//! A **place** is a step of the piece that the solution does not take. Walls go up and come down
//! with all their images. A **lone** wall touches no other, and many of those look scattered.

use crate::board::Tour;
use crate::graph::Adjacency;
use crate::groups::Groups;
use crate::memory::{self, TryPush};
use crate::problem::Problem;
use crate::run::{Budget, Limit, Random};
use crate::symmetry::Symmetries;
use alloc::vec::Vec;

/// The most walls in a new run. Later ones may still join it.
const LONGEST_RUN: usize = 4;

/// Beside every so many walls that touch, one may be lone.
const TOUCHING_A_LONE_WALL: usize = 4;

pub(super) struct Walls<'a> {
    shape: &'a Problem,
    /// Each place as its two squares, sorted.
    places: Vec<(u32, u32)>,
    /// For each place, itself and its other images. It is empty if one of those is no place.
    orbits: Groups,
    /// For each place, those that it touches.
    touching: Groups,
    is_up: Vec<bool>,
    pub count: usize,
}

impl<'a> Walls<'a> {
    /// None is up yet. `tour` is one of the shape's.
    pub fn new(
        shape: &'a Problem,
        tour: &Tour,
        symmetries: Symmetries,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let (graph, places) = (&shape.graph, places(shape, tour, budget)?);
        let find = |(one, other): (usize, usize)| {
            let step = (one.min(other) as u32, one.max(other) as u32);
            places.binary_search(&step).ok().map(|place| place as u32)
        };
        let (mut orbits, mut touching) = (Vec::new(), Vec::new());
        for (place, &(one, other)) in (0..).zip(&places) {
            budget.work(symmetries.order())?;
            let (one, other, known) = (one as usize, other as usize, orbits.len());
            let images = symmetries.iter().map(|by| (graph.image(by, one), graph.image(by, other)));
            for image in images.map(find) {
                let Some(image) = image else {
                    orbits.truncate(known);
                    break;
                };
                if !orbits[known..].contains(&(place, image)) {
                    orbits.try_push((place, image))?;
                }
            }
            for next in graph.sides_touching((one, other)).filter_map(find) {
                touching.try_push((place, next))?;
            }
        }
        let (orbits, touching) =
            (Groups::new(places.len(), &orbits)?, Groups::new(places.len(), &touching)?);
        Ok(Self { shape, is_up: memory::zeroed(places.len())?, places, orbits, touching, count: 0 })
    }

    /// One place of each orbit.
    pub fn in_random_order(&self, random: &mut Random) -> Result<Vec<usize>, Limit> {
        let is_first =
            |&place: &usize| self.orbits.get(place).iter().min() == Some(&(place as u32));
        let mut order = memory::collected((0..self.places.len()).filter(is_first))?;
        random.shuffle(&mut order);
        Ok(order)
    }

    pub fn set(&mut self, place: usize, is_up: bool) {
        let orbit = self.orbits.get(place);
        if self.is_up[place] != is_up {
            self.count = if is_up { self.count + orbit.len() } else { self.count - orbit.len() };
            for &image in orbit {
                self.is_up[image as usize] = is_up;
            }
        }
    }

    pub fn is_up(&self, place: usize) -> bool {
        self.is_up[place]
    }

    pub fn touching(&self, place: usize) -> impl Iterator<Item = usize> {
        self.touching.get(place).iter().map(|&next| next as usize)
    }

    pub fn is_lone(&self, place: usize) -> bool {
        self.is_up[place] && !self.touching(place).any(|next| self.is_up[next])
    }

    /// Whether a wall could go up here, and leave at most `room` in all.
    fn fits(&self, place: usize, room: usize) -> bool {
        let more = self.orbits.get(place).len();
        !self.is_up[place] && more > 0 && self.count + more <= room
    }

    /// Half of the places, rounded up. More walls at random would make the puzzle a corridor.
    pub fn room(&self) -> usize {
        self.places.len().div_ceil(2)
    }

    /// Puts up walls at random, in runs: up to `most`, and within the [`room`](Self::room).
    pub fn put_up_runs(&mut self, most: usize, random: &mut Random) -> Result<(), Limit> {
        let room = most.min(self.room());
        let order = self.in_random_order(random)?;
        for &first in &order {
            if !self.fits(first, room) {
                continue;
            }
            self.set(first, true);
            let (mut last, more) = (first, 1 + random.below(LONGEST_RUN - 1));
            for _ in 0..if self.is_lone(first) { more } else { 0 } {
                let onward = self.touching(last).filter(|&next| self.fits(next, room));
                let Some(next) = random.pick(&memory::collected(onward)?) else { break };
                self.set(next, true);
                last = next;
            }
            if self.is_lone(first) {
                self.set(first, false);
            }
        }
        // No run may fit the room, and the walls between a knight's squares never touch.
        let with_lone = self.count + self.count / TOUCHING_A_LONE_WALL;
        let lone_room = if self.count == 0 { room } else { room.min(with_lone) };
        for &place in &order {
            if self.fits(place, lone_room) {
                self.set(place, true);
            }
        }
        Ok(())
    }

    /// The shape with the walls that are up.
    pub fn problem(&self, budget: &mut Budget) -> Result<Problem, Limit> {
        let graph = &self.shape.graph;
        let mut rules = graph.rules().clone();
        budget.pass(self.places.len())?;
        for (&(one, other), _) in self.places.iter().zip(&self.is_up).filter(|wall| *wall.1) {
            let (one, other) = (graph.square(one as usize), graph.square(other as usize));
            rules.edit(|rules| rules.walls.insert(one, other));
        }
        let mut walled = Problem { graph: graph.with_rules(rules)?, ..self.shape.clone() };
        walled.examine(budget)?;
        Ok(walled)
    }
}

/// The steps of the piece that the solution neither takes nor slides through, sorted.
fn places(problem: &Problem, tour: &Tour, budget: &mut Budget) -> Result<Vec<(u32, u32)>, Limit> {
    let graph = &problem.graph;
    let mut taken = Vec::new();
    for (from, to) in problem.moves_of(tour, budget)? {
        budget.pass(graph.most_moves())?;
        for (low, high) in graph.steps_of_move(from as usize, to as usize) {
            taken.try_push((low as u32, high as u32))?;
        }
    }
    taken.sort_unstable();
    let moves = Adjacency::new(&graph.shortened(1)?, graph.area(), &|index| index as u32, budget)?;
    let mut steps = moves.edges()?;
    steps.sort_unstable();
    steps.retain(|step| taken.binary_search(step).is_err());
    Ok(steps)
}
