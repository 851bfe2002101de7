//! Which turns and mirrors map a graph onto itself.

use super::Graph;
use crate::board::Topology;
use crate::lattice::Ray;
use crate::pair_set::PairSet;
use crate::square::Square;
use crate::symmetry::{Symmetries, Transform};

/// What does not look the same after a transform.
pub(crate) enum Asymmetry {
    /// The board as a whole or the piece, in a clause.
    Whole(&'static str),
    /// Something in words, and a square that has it.
    At(&'static str, Square),
}

impl Graph {
    /// Where a transform takes a square. That may be a hole.
    pub fn image(&self, transform: Transform, index: usize) -> usize {
        self.size().index(transform.square(self.size(), self.square(index)))
    }

    /// A square and its other images, each once. Some may be holes.
    pub fn orbit(&self, group: Symmetries, index: usize) -> impl Iterator<Item = usize> + use<> {
        let (mut images, mut len) = ([index; 8], 1);
        for transform in group.iter().skip(1) {
            images[len] = self.image(transform, index);
            len += usize::from(!images[..len].contains(&images[len]));
        }
        images.into_iter().take(len)
    }

    /// `None` if the transform maps the board onto itself, and the piece's moves onto its moves or
    /// onto their opposites. Links, waypoints and bans are not looked at.
    pub fn asymmetry(&self, transform: Transform) -> Option<Asymmetry> {
        let (size, rules) = (self.size(), self.rules());
        if transform.transposes() && size.width != size.height {
            return Some(Asymmetry::Whole("the board is not square"));
        } else if transform.transposes() && rules.topology == Topology::Cylinder {
            return Some(Asymmetry::Whole("only the left and right edges are joined"));
        } else if !self.keeps_rays(transform) && !self.reverses_rays(transform) {
            return Some(Asymmetry::Whole("it would change the piece's moves"));
        }
        let image = |square| transform.square(size, square);
        let hole = self.holes().find(|&hole| !self.is_hole(self.image(transform, hole)));
        let wall = rules
            .walls
            .iter()
            .find(|&(one, other)| !rules.walls.contains(image(one), image(other)));
        let hole = hole.map(|hole| Asymmetry::At("hole", self.square(hole)));
        hole.or(wall.map(|(square, _)| Asymmetry::At("wall", square)))
    }

    /// Whether the image of each ray is a ray.
    pub fn keeps_rays(&self, transform: Transform) -> bool {
        let (topology, rays) = (self.lattice.squares.topology, &self.lattice.rays);
        rays.in_order.iter().all(|&Ray { offset, reach }| {
            rays.reach_of(topology.shortest(self.size(), transform.offset(offset))) >= reach
        })
    }

    /// Whether the image of each ray is the opposite of a ray.
    pub fn reverses_rays(&self, transform: Transform) -> bool {
        self.keeps_rays(transform.then(Transform::HALF_TURN))
    }

    /// The first of some pairs of squares whose image is not among them.
    pub fn lone_pair(&self, pairs: &PairSet, transform: Transform) -> Option<(usize, usize)> {
        let image = |index| self.image(transform, index);
        pairs.iter().find(|&(one, other)| !pairs.contains(image(one), image(other)))
    }

    /// Whether the transform maps the squares, and the moves that are not banned, onto themselves.
    pub fn is_symmetric(&self, transform: Transform) -> bool {
        !self.is_listed()
            && self.asymmetry(transform).is_none()
            && self.keeps_rays(transform)
            && self.lone_pair(&self.bans, transform).is_none()
    }
}
