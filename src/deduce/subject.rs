//! What a rule looks at, and so which facts give it something new to see.

use super::fact::Fact;
use super::rules::gaps;
use super::sheet::Sheet;
use crate::graph::Side;

#[derive(Clone, Copy)]
pub(super) enum Subject {
    /// A new sheet.
    Once,
    /// A number, when it is placed.
    Placement,
    /// A number, when it or its neighbour is placed, or a square beside that neighbour is filled.
    Neighbours,
    /// A number, when it loses a candidate.
    Number,
    /// A placed number, when anything changes in a short gap after it.
    Gap,
    /// A node, when one of its ways is decided.
    Ways,
    /// A square, when one of its ways is decided, it loses a candidate, or one beside it is filled.
    Square,
    /// The whole board, when any way is decided or a waypoint is added.
    Board,
}

impl Subject {
    /// Calls `wake` with each rank or node that needs another look after `fact`.
    #[inline(always)]
    pub fn woken_by(self, fact: Fact, sheet: &Sheet, mut wake: impl FnMut(usize)) {
        let (map, candidates) = (sheet.map, &sheet.candidates.all);
        match (self, fact) {
            (Self::Once | Self::Board, Fact::Begun)
            | (Self::Board, Fact::Drawn(..) | Fact::Crossed(..) | Fact::Waypoint(..)) => wake(0),
            (Self::Neighbours | Self::Number | Self::Gap | Self::Square, Fact::Begun) => {
                (0..map.len()).for_each(wake);
            }
            (Self::Ways, Fact::Begun) => (0..map.node_count()).for_each(wake),

            (Self::Placement, Fact::Placed(rank, _)) => wake(rank as usize),
            (Self::Neighbours, Fact::Placed(rank, node)) => {
                wake(rank as usize);
                for side in Side::BOTH {
                    map.next(rank as usize, side).into_iter().for_each(&mut wake);
                    // These numbers have lost the square as a place for their neighbour.
                    let beside = map.moves(node as usize, side.opposite());
                    let rivals = beside.filter_map(|other| map.next(sheet.rank_on(other)?, side));
                    rivals.filter(|&rival| !sheet.is_placed(rival)).for_each(&mut wake);
                }
            }
            (Self::Gap, Fact::Placed(rank, _)) => {
                gaps::starts_near(sheet, rank as usize).for_each(wake);
            }
            (Self::Square, Fact::Placed(_, node)) => {
                map.ways(node as usize).for_each(|(_, to)| wake(to));
            }

            (Self::Number, Fact::Struck(candidate)) => wake(candidates.rank(candidate as usize)),
            (Self::Square, Fact::Struck(candidate)) => wake(candidates.node(candidate as usize)),
            (Self::Gap, Fact::Struck(candidate)) => {
                let rank = candidates.rank(candidate as usize);
                if !sheet.is_placed(rank) {
                    gaps::starts_near(sheet, rank).for_each(wake);
                }
            }

            (Self::Ways | Self::Square, Fact::Drawn(way) | Fact::Crossed(way)) => {
                map.ends(way as usize).into_iter().for_each(wake);
            }
            _ => {}
        }
    }
}
