//! Works out what each finding of a rule rests on, and keeps that as a proof.
//!
//! A rule says only what it found, and [`Why`]. The files here go over it again as a player would,
//! to list the facts that it needs and the squares that it names. One that needs a fact that is not
//! on the sheet, or that could not be put in a sentence, has no proof and is not used.

mod chain;
mod grounds;
mod line;
mod numbers;
mod pockets;
mod proofs;
mod regions;

pub(super) use grounds::{Grounds, Workspace};
pub(super) use proofs::{ProofId, Proofs, claim};

use super::fact::{DeadEnd, Fact, Why};
use super::rules::pockets::Balance;

impl Grounds<'_> {
    /// Finds the grounds of a fact. A colour count needs the sheet's `balance`.
    pub fn of_fact(&mut self, fact: Fact, why: Why, balance: Option<&Balance>) -> Option<()> {
        match fact {
            Fact::Placed(rank, node) => numbers::placed(self, rank as usize, node as usize, why),
            Fact::Struck(candidate) => numbers::struck(self, candidate as usize, why),
            Fact::Drawn(way) | Fact::Crossed(way) => {
                let way = way as usize;
                match why {
                    Why::Plain => numbers::way(self, way),
                    Why::Full(node) => line::full(self, node as usize),
                    Why::TwoWays(node) => line::two_ways(self, node as usize),
                    Why::EarlyLoop => line::early_loop(self, self.sheet.map.ends(way)[0]),
                    Why::OutOfOrder => line::out_of_order(self, way),
                    Why::OnlyTwoInto(other) => regions::two_ways_in(self, way, other as usize),
                    Why::OnlyRoute(from, to) => regions::only_route(self, [from, to], Some(way)),
                    Why::NoRoute(from) => regions::wrong_turn(self, from, way),
                    Why::Colours => pockets::decided(self, balance?, way),
                    _ => None,
                }
            }
            Fact::Begun | Fact::Listed | Fact::Waypoint(_) => None,
        }
    }

    /// Finds the grounds of a dead end.
    pub fn of_dead_end(&mut self, dead_end: DeadEnd, balance: Option<&Balance>) -> Option<()> {
        match dead_end {
            DeadEnd::Clash => None,
            DeadEnd::NoSquare(rank) => numbers::no_square(self, rank as usize),
            DeadEnd::NoNumber(node) => numbers::no_number(self, node as usize),
            DeadEnd::NoRouteAcross(from, to) => numbers::every_route(self, [from, to], None),
            DeadEnd::TooFewWays(node) => line::too_few_ways(self, node as usize),
            DeadEnd::ThirdLink(node) => line::third_link(self, node as usize),
            DeadEnd::EarlyLoop => line::closed(self),
            DeadEnd::OutOfOrder(one, other) => line::joined_out_of_order(self, one, other),
            DeadEnd::CutOff(one, other) => regions::cut_off(self, one as usize, other as usize),
            DeadEnd::NoRoute(from) => regions::only_route(self, [from, from + 1], None),
            DeadEnd::Colours => pockets::short(self, balance?),
        }
    }
}
