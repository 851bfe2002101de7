//! The symmetries that a question asks for, and those that it has.

use super::Problem;
use crate::board::Tour;
use crate::error::InputError;
use crate::graph::Asymmetry;
use crate::memory::NoMemory;
use crate::pair_set::PairSet;
use crate::run::{Budget, Limit};
use crate::symmetry::{Symmetries, Symmetry, Transform};

impl Problem {
    pub fn is_symmetric(&self) -> bool {
        self.symmetries != Symmetries::NONE
    }

    pub fn without_symmetries(&self) -> Self {
        Self { symmetries: Symmetries::NONE, ..self.clone() }
    }

    /// Keeps only the tours that have these `symmetries`, which the board has.
    pub fn set_symmetries(&mut self, symmetries: Symmetries) {
        let moves_a_square =
            |one| self.graph.indices().any(|index| self.graph.image(one, index) != index);
        let moving = symmetries.iter().skip(1).filter(|&one| moves_a_square(one)).count();
        // If the squares lie in one line, its mirror moves none, and the rest act as a half turn.
        self.symmetries = match moving {
            0 => Symmetries::NONE,
            _ if moving + 1 < symmetries.order() => Symmetries::of([Transform::HALF_TURN]),
            _ => symmetries,
        };
    }

    /// Refuses a symmetry that the board, its rules or the piece lacks.
    pub fn check_symmetry(&self, symmetry: Symmetry) -> Result<(), InputError> {
        let (transform, graph) = (Transform::of(symmetry), &self.graph);
        let Some(asymmetry) = self.asymmetry(transform) else { return Ok(()) };
        Err(match asymmetry {
            Asymmetry::Whole(cause) => InputError::NoSuchSymmetry { symmetry, cause },
            Asymmetry::At(feature, square) => {
                let image = transform.square(graph.size(), square);
                InputError::BrokenSymmetry { symmetry, feature, square, image }
            }
        })
    }

    fn asymmetry(&self, transform: Transform) -> Option<Asymmetry> {
        let (graph, waypoints) = (&self.graph, self.waypoints());
        let at = |feature| move |index| Asymmetry::At(feature, self.square(index));
        let is_lone = |&index: &usize| waypoints.place(graph.image(transform, index)).is_none();
        graph
            .asymmetry(transform)
            .or_else(|| graph.lone_pair(self.links(), transform).map(|link| link.0).map(at("link")))
            .or_else(|| waypoints.in_order().iter().copied().find(is_lone).map(at("waypoint")))
    }

    /// The transforms that map the whole question onto itself, or onto itself gone backwards. It
    /// has been examined, and has no bans.
    pub fn own_symmetries(&self) -> Result<Symmetries, NoMemory> {
        let ranks = PairSet::new(&mut self.givens().iter().map(|given| (given.index, given.rank)))?;
        let is_own = |&transform: &Transform| {
            self.asymmetry(transform).is_none()
                && self.symmetries.seen_after(transform) == self.symmetries
                && [false, true]
                    .into_iter()
                    .any(|backwards| self.keeps_order(transform, backwards, &ranks))
        };
        Ok(Symmetries::of(Transform::all().filter(is_own)))
    }

    /// Whether a transform keeps all that has a direction, or else turns it all `backwards`.
    /// `ranks` has the rank of each given square.
    fn keeps_order(&self, transform: Transform, backwards: bool, ranks: &PairSet) -> bool {
        let (graph, len) = (&self.graph, self.len());
        let keeps_moves =
            if backwards { graph.reverses_rays(transform) } else { graph.keeps_rays(transform) };
        let waypoints = self.waypoints().in_order();
        let keeps_waypoints = waypoints.iter().enumerate().all(|(nth, &index)| {
            waypoints[if backwards { waypoints.len() - 1 - nth } else { nth }]
                == graph.image(transform, index)
        });
        // The numbers of a closed tour may all be shifted alike.
        let mut shifts = self.givens().iter().map(|given| {
            let rank = if backwards { len - 1 - given.rank } else { given.rank };
            Some((ranks.partners(graph.image(transform, given.index)).next()? + len - rank) % len)
        });
        let shift = shifts.clone().next().flatten().filter(|_| self.is_closed()).unwrap_or(0);
        (self.reversible || keeps_moves)
            && keeps_waypoints
            && shifts.all(|other| other == Some(shift))
    }

    /// Whether each symmetry that is asked for maps the moves of a tour onto themselves.
    pub fn has_its_symmetries(&self, tour: &Tour, budget: &mut Budget) -> Result<bool, Limit> {
        let moves = self.moves_of(tour, budget)?;
        Ok(self.symmetries.iter().skip(1).all(|transform| {
            let rank = |index: u32| tour.rank(self.graph.image(transform, index as usize));
            moves
                .iter()
                .map(|&(from, to)| rank(from).abs_diff(rank(to)))
                .all(|gap| gap == 1 || (self.is_closed() && gap == self.len() - 1))
        }))
    }
}
