//! Lists each destination once, for a piece whose rays share some: a rook that also leaps by three.
//!
//! Each line that several rays run along has a mark for each of its squares, so the time is linear
//! in the moves however many rays share the line.

use super::heading::Heading;
use super::ray::Ray;
use super::squares::Squares;
use crate::memory::{self, TryPush};
use crate::run::Meter;
use alloc::vec::Vec;

/// Clearing this many marks costs about as much as looking at one move.
const MARKS_A_MOVE: usize = 64;

/// Where a ray's repeats fall among the marks: repeat `n` has mark `origin + n * length`.
#[derive(Clone, Copy, Debug)]
struct Track {
    origin: usize,
    length: usize,
}

#[derive(Debug)]
pub(super) struct Overlap {
    /// For each ray, unless it has its line to itself.
    tracks: Vec<Option<Track>>,
    marks: usize,
}

impl Overlap {
    /// `None` if no two of these distinct rays can share a destination.
    pub fn of<M: Meter>(rays: &[Ray], meter: &mut M) -> Result<Option<Self>, M::Stop> {
        if rays.iter().all(|ray| ray.reach == 1) {
            return Ok(None);
        }
        let mut headings =
            memory::collected(rays.iter().map(|ray| Heading::of(ray.offset)).zip(0..))?;
        meter.sort(&mut headings)?;
        let mut this = Self { tracks: memory::filled(rays.len(), None)?, marks: 0 };
        for line in headings.chunk_by(|one, other| one.0.direction == other.0.direction) {
            if line.len() == 1 || line.iter().all(|&(_, nth)| rays[nth].reach == 1) {
                continue;
            }
            let mut furthest = 0;
            for &(Heading { length, .. }, nth) in line {
                this.tracks[nth] = Some(Track { origin: this.marks, length });
                furthest = furthest.max(length * rays[nth].reach);
            }
            this.marks = this.marks.saturating_add(furthest + 1);
        }
        Ok((this.marks > 0).then_some(this))
    }

    /// The moves from a square, each where the piece's order first comes to it.
    pub fn moves<M: Meter>(
        &self,
        rays: &[Ray],
        squares: &Squares,
        from: usize,
        meter: &mut M,
    ) -> Result<Vec<u32>, M::Stop> {
        meter.look_at(self.marks / MARKS_A_MOVE)?;
        let mut reached: Vec<bool> = memory::zeroed(self.marks)?;
        let (from, mut moves) = (squares.square(from), Vec::new());
        for (ray, track) in rays.iter().zip(&self.tracks) {
            for (at, repeats) in squares.along(from, *ray).zip(1..) {
                if let Some(Track { origin, length }) = track {
                    let mark = origin + repeats * length;
                    if reached[mark] {
                        continue;
                    }
                    reached[mark] = true;
                }
                moves.try_push(squares.size.index(at) as u32)?;
            }
        }
        Ok(moves)
    }
}
