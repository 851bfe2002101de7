//! A game map: one room on each plot of a grid, and straight corridors between neighbours.

use super::planting::{Dice, Planting};
use gridtour::{Cell, Square};
use std::ops::RangeInclusive;

/// A plot is known by its row and column among the plots.
type Plot = (usize, usize);

pub struct Dungeon {
    side: usize,
    /// The rows and the columns of each plot's room.
    rooms: Vec<Vec<[RangeInclusive<usize>; 2]>>,
    corridors: Vec<[Plot; 2]>,
}

impl Dungeon {
    /// It has no corridors yet. Each room holds its plot's centre, and three squares or more lie
    /// between two rooms.
    pub fn new(dice: &mut Dice) -> Self {
        let side = dice.within(6..=11);
        let [rows, cols] = [(); 2].map(|()| dice.within(2..=33 / side));
        let mut span = |nth: usize| {
            let centre = nth * side + (side - 4) / 2;
            dice.within(nth * side..=centre - 1)..=dice.within(centre + 1..=(nth + 1) * side - 4)
        };
        let rooms = (0..rows).map(|row| (0..cols).map(|col| [span(row), span(col)]).collect());
        Self { side, rooms: rooms.collect(), corridors: Vec::new() }
    }

    fn centre(&self, (row, col): Plot) -> Square {
        (row * self.side + (self.side - 4) / 2, col * self.side + (self.side - 4) / 2)
    }

    fn any_plot(&self, dice: &mut Dice) -> Plot {
        (dice.below(self.rooms.len()), dice.below(self.rooms[0].len()))
    }

    /// The neighbours to which no corridor leads yet.
    fn undug(&self, from @ (row, col): Plot) -> Vec<Plot> {
        let beside = [
            (row.wrapping_sub(1), col),
            (row + 1, col),
            (row, col.wrapping_sub(1)),
            (row, col + 1),
        ];
        let is_dug =
            |to| self.corridors.contains(&[from, to]) || self.corridors.contains(&[to, from]);
        let exists = |(row, col): Plot| row < self.rooms.len() && col < self.rooms[0].len();
        beside.into_iter().filter(|&to| exists(to) && !is_dug(to)).collect()
    }

    /// Digs a corridor from some room that has one.
    pub fn branch(&mut self, dice: &mut Dice) {
        let from = dice.pick(self.corridors.as_flattened()).unwrap_or_else(|| self.any_plot(dice));
        self.corridors.extend(dice.pick(&self.undug(from)).map(|to| [from, to]));
    }

    /// Digs corridors one after another, until none is left to dig from the last room.
    pub fn dig_a_trail(&mut self, dice: &mut Dice) {
        let mut at = self.any_plot(dice);
        while let Some(to) = dice.pick(&self.undug(at)) {
            self.corridors.push([at, to]);
            at = to;
        }
    }

    /// The rooms that have an odd number of corridors. A tour has an end in each.
    pub fn odd_rooms(&self) -> usize {
        let mut doors = self.corridors.concat();
        doors.sort_unstable();
        doors.chunk_by(|one, other| one == other).filter(|doors| doors.len() % 2 == 1).count()
    }

    fn is_in_room(&self, (row, col): Plot, square: Square) -> bool {
        let [rows, cols] = &self.rooms[row][col];
        rows.contains(&square.0) && cols.contains(&square.1)
    }

    /// The squares of a corridor, in order from its first room.
    fn passage(&self, [from, to]: [Plot; 2]) -> Vec<Square> {
        let (low, high) = (self.centre(from.min(to)), self.centre(from.max(to)));
        let line = (low.0..=high.0).flat_map(|row| (low.1..=high.1).map(move |col| (row, col)));
        let mut squares: Vec<_> =
            line.filter(|&at| !self.is_in_room(from, at) && !self.is_in_room(to, at)).collect();
        if from > to {
            squares.reverse();
        }
        squares
    }

    pub fn cells(&self) -> Vec<Vec<Cell>> {
        let [height, width] = [self.rooms.len(), self.rooms[0].len()].map(|n| n * self.side - 3);
        let mut cells = vec![vec![Cell::Hole; width]; height];
        for &corridor in &self.corridors {
            for (row, col) in corridor {
                let [rows, cols] = self.rooms[row][col].clone();
                rows.for_each(|row| cells[row][cols.clone()].fill(Cell::Blank));
            }
            for (row, col) in self.passage(corridor) {
                cells[row][col] = Cell::Blank;
            }
        }
        cells
    }

    /// Walks along the trail, as far as it can without crossing itself.
    pub fn walk_the_trail(&self, planting: &mut Planting) {
        let [rows, cols] = &self.rooms[self.corridors[0][0].0][self.corridors[0][0].1];
        planting.begin_at((*rows.start(), *cols.start()));
        for &corridor in &self.corridors {
            let passage = self.passage(corridor);
            let allowed = |at| self.is_in_room(corridor[0], at) || passage.contains(&at);
            if !planting.go_to(passage[passage.len() - 1], allowed) {
                return;
            }
        }
        let last = self.corridors[self.corridors.len() - 1][1];
        planting.go_to(self.centre(last), |at| self.is_in_room(last, at));
    }
}
