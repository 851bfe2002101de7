//! The faces of a graph whose moves never cross, as a wazir's and a hex's do not.
//!
//! The moves cut the plane into faces: the small ones between neighbours, one round each group of
//! holes and walls, and the outside. A cylinder lies flat as a ring does, with two rims.

use super::Graph;
use crate::board::Topology;
use crate::memory::{self, TryPush};
use crate::run::{Budget, Halt};
use crate::square::Offset;
use alloc::vec::Vec;

const CLOCKWISE: [Offset; 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

impl Graph {
    /// True only if no two moves cross.
    fn is_plane(&self) -> bool {
        let rays = &self.lattice.rays.in_order;
        let has_diagonal = |slope| rays.iter().any(|ray| ray.offset.0 * ray.offset.1 == slope);
        let lies_flat = match self.lattice.squares.topology {
            Topology::Flat => true,
            Topology::Cylinder => self.size().width > 2,
            Topology::Torus => false,
        };
        lies_flat
            && !self.is_listed()
            && rays.iter().all(|ray| ray.reach == 1 && CLOCKWISE.contains(&ray.offset))
            && !(has_diagonal(1) && has_diagonal(-1))
    }

    /// The first edge at a square that is at `heading` or clockwise from it, and where it leads.
    fn next_edge(&self, from: usize, heading: usize) -> Option<(usize, usize)> {
        (heading..heading + CLOCKWISE.len()).find_map(|heading| {
            let heading = heading % CLOCKWISE.len();
            let to = self.lattice.squares.step(self.square(from), CLOCKWISE[heading])?;
            Some((heading, self.size().index(to))).filter(|&(_, to)| self.joins(from, to))
        })
    }

    /// Calls `visit` with the squares in order round each face that touches one of `squares`,
    /// unless moves may cross. A square comes twice if the face lies on two sides of it.
    pub fn each_face(
        &self,
        squares: &[usize],
        budget: &mut Budget,
        visit: &mut dyn FnMut(&[usize]) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        if !self.is_plane() {
            return Ok(());
        }
        // For each square, a bit for each heading by which a face has left it.
        let mut left_by: Vec<u8> = memory::zeroed(self.area())?;
        let mut face = Vec::new();
        for &first in squares {
            for heading in 0..CLOCKWISE.len() {
                let (mut at, mut edge) = (first, self.next_edge(first, heading));
                face.clear();
                while let Some((heading, to)) = edge
                    && left_by[at] >> heading & 1 == 0
                {
                    budget.work(1)?;
                    left_by[at] |= 1 << heading;
                    face.try_push(at)?;
                    let back = heading + CLOCKWISE.len() / 2;
                    (at, edge) = (to, self.next_edge(to, back + 1));
                }
                visit(&face)?;
            }
        }
        Ok(())
    }
}
