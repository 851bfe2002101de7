//! What a player knows, and what the manual of `Rule` lets them take for granted. It uses nothing
//! of the crate but its plain data types.

use super::case::Case;
use super::puzzles::has_numbers;
use gridtour::{Claim, Square};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// A square, or `None` for being an end, which counts as a link.
pub type Place = Option<Square>;

/// What no step changes.
pub struct Geometry {
    pub squares: Vec<Square>,
    pub waypoints: Vec<Square>,
    pub moves: BTreeMap<Square, Vec<Square>>,
    ways: BTreeMap<Place, Vec<Place>>,
    distances: BTreeMap<(Square, Square), i32>,
    pub is_loop: bool,
    pub last: i32,
    /// Otherwise it is played as a line, whose ends may be known but have no numbers.
    has_numbers: bool,
}

#[derive(Clone)]
pub struct Notes {
    pub board: Rc<Geometry>,
    pub placed: BTreeMap<i32, Square>,
    lacking: BTreeSet<(i32, Square)>,
    decided: BTreeMap<(Place, Place), bool>,
}

impl Geometry {
    pub fn of(case: &Case) -> Rc<Self> {
        let squares = case.squares();
        let moves: BTreeMap<_, _> = squares.iter().map(|&from| (from, case.moves(from))).collect();
        let is_loop = case.closed && case.waypoints.is_empty() && squares.len() > 2;
        let (mut ways, mut distances) = (BTreeMap::new(), BTreeMap::new());
        for &from in &squares {
            let is_near = |to: &&Square| moves[&from].contains(to) || moves[to].contains(&from);
            let near = squares.iter().filter(is_near).copied().map(Some);
            ways.insert(Some(from), near.chain((!is_loop).then_some(None)).collect());
            let (mut ring, mut distance) = (vec![from], 0);
            while !ring.is_empty() {
                ring.retain(|&to| {
                    let is_new = !distances.contains_key(&(from, to));
                    distances.entry((from, to)).or_insert(distance);
                    is_new
                });
                (ring, distance) =
                    (ring.iter().flat_map(|at| moves[at].clone()).collect(), distance + 1);
            }
        }
        ways.insert(None, squares.iter().copied().map(Some).collect());
        let is_a_line = !case.links.is_empty()
            || !case.waypoints.is_empty()
            || case.closed && case.givens().is_empty();
        let (last, waypoints) = (squares.len() as i32, case.waypoints.clone());
        let has_numbers = has_numbers(case) || !is_a_line || last == 1;
        Rc::new(Self { squares, waypoints, moves, ways, distances, is_loop, last, has_numbers })
    }

    /// The number just after another, or just before it if `by` is -1. It is 0 past an end.
    pub fn next(&self, number: i32, by: i32) -> i32 {
        if self.is_loop {
            (number + by - 1).rem_euclid(self.last) + 1
        } else {
            (number + by).rem_euclid(self.last + 1)
        }
    }

    pub fn neighbours(&self, number: i32) -> [i32; 2] {
        [-1, 1].map(|by| self.next(number, by))
    }

    fn reaches(&self, (from, one): (Square, i32), (to, other): (Square, i32)) -> bool {
        let moves = if self.is_loop { (other - one).rem_euclid(self.last) } else { other - one };
        moves < 0 || self.distances.get(&(from, to)).is_some_and(|&distance| distance <= moves)
    }
}

impl Notes {
    pub fn of(case: &Case, board: Rc<Geometry>) -> Self {
        let placed = case.givens().into_iter().map(|(square, number)| (number, square)).collect();
        let mut notes = Self { board, placed, lacking: BTreeSet::new(), decided: BTreeMap::new() };
        for &(one, other) in &case.links {
            // The closing move of a tour with waypoints is its two ends.
            let ends = [notes.number_on(Some(one)), notes.number_on(Some(other))];
            let closes = ends.contains(&Some(1)) && ends.contains(&Some(notes.board.last));
            if notes.board.is_loop || !closes || notes.board.last <= 2 {
                notes.decide(Some(one), Some(other), true);
            }
        }
        notes
    }

    fn decide(&mut self, one: Place, other: Place, is_linked: bool) {
        self.decided.insert((one.min(other), one.max(other)), is_linked);
    }

    pub fn write(&mut self, claim: Claim) {
        match claim {
            Claim::Holds { square, number, .. } => _ = self.placed.insert(number, square),
            Claim::Lacks { square, number, .. } => _ = self.lacking.insert((number, square)),
            _ => {
                let (one, other, is_linked) = way_of(claim).unwrap();
                self.decide(one, other, is_linked);
            }
        }
    }

    /// Being an end holds 0, which is next to the first number and to the last.
    pub fn number_on(&self, place: Place) -> Option<i32> {
        let Some(square) = place else { return Some(0) };
        self.placed.iter().find(|placed| *placed.1 == square).map(|placed| *placed.0)
    }

    /// Whether a square is left for a number, or holds it.
    pub fn may_hold(&self, place: Place, number: i32) -> bool {
        if let Some(held) = self.number_on(place) {
            return held == number;
        }
        let (square, board) = (place.unwrap(), &self.board);
        number != 0
            && !self.placed.contains_key(&number)
            && !self.lacking.contains(&(number, square))
            && self.placed.iter().all(|(&other, &at)| {
                board.reaches((at, other), (square, number))
                    && board.reaches((square, number), (at, other))
            })
    }

    pub fn squares_for(&self, number: i32) -> Vec<Square> {
        self.board.squares.iter().copied().filter(|&at| self.may_hold(Some(at), number)).collect()
    }

    pub fn is_linked(&self, one: Place, other: Place) -> bool {
        let counts = self.board.has_numbers || one.is_none() || other.is_none();
        self.decided.get(&(one.min(other), one.max(other))) == Some(&true)
            || (self.number_on(one).zip(self.number_on(other)))
                .is_some_and(|(one, other)| counts && self.board.neighbours(one).contains(&other))
    }

    pub fn links(&self, place: Place) -> Vec<Place> {
        self.board.ways[&place].iter().copied().filter(|&to| self.is_linked(place, to)).collect()
    }

    /// The ways that are left, the links among them.
    pub fn ways(&self, place: Place) -> Vec<Place> {
        let has_room = |at: Place, to: Place| {
            let may_follow =
                |held| self.board.neighbours(held).iter().any(|&next| self.may_hold(to, next));
            self.links(at).len() < 2
                && (!self.board.has_numbers || self.number_on(at).is_none_or(may_follow))
        };
        let is_left = |&to: &Place| {
            self.is_linked(place, to)
                || !self.decided.contains_key(&(place.min(to), place.max(to)))
                    && has_room(place, to)
                    && has_room(to, place)
        };
        self.board.ways[&place].iter().copied().filter(is_left).collect()
    }

    /// The places along the line from `first`, which is the first of them, away from `behind`. A
    /// loop ends with `first` again.
    pub fn along(&self, first: Place, behind: Option<Place>) -> Vec<Place> {
        let (mut line, mut behind) = (vec![first], behind);
        while line.len() == 1 || line[line.len() - 1] != first {
            let at = line[line.len() - 1];
            let Some(next) = self.links(at).into_iter().find(|&to| Some(to) != behind) else {
                break;
            };
            behind = Some(at);
            line.push(next);
            assert!(line.len() <= self.board.squares.len() + 2, "a square has three links");
        }
        line
    }

    /// A waypoint's place in the order, from 1.
    pub fn waypoint_on(&self, place: Place) -> Option<i32> {
        self.board.waypoints.iter().position(|&at| Some(at) == place).map(|nth| nth as i32 + 1)
    }

    /// The first waypoint along the line.
    pub fn next_waypoint(&self, first: Place, behind: Option<Place>) -> Option<i32> {
        let squares = self.along(first, behind).into_iter().take_while(Option::is_some);
        squares.into_iter().find_map(|at| self.waypoint_on(at))
    }
}

/// The way that a claim is about, and whether it is taken.
pub fn way_of(claim: Claim) -> Option<(Place, Place, bool)> {
    match claim {
        Claim::Linked { from, to, .. } => Some((Some(from), Some(to), true)),
        Claim::Unlinked { from, to, .. } => Some((Some(from), Some(to), false)),
        Claim::End { square, .. } => Some((Some(square), None, true)),
        Claim::NotEnd { square, .. } => Some((Some(square), None, false)),
        _ => None,
    }
}
