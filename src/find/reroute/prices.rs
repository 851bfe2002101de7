//! What is wrong with a walk, and what it costs.
//!
//! Each square and each leg has an excess: its visits, less those that it should have. It costs
//! `price * excess + weight * excess^2 / 2`, as in an augmented Lagrangian. Prices have a sign, so
//! they draw spare visits towards the places that lack them. Weights only grow, so they remember
//! where the trouble has been.

use super::legs::Leg;
use super::tuning::Tuning;
use crate::memory;
use crate::run::{Budget, Limit, Random};
use alloc::vec::Vec;

/// Past this excess a leg's cost grows only in proportion, so that a leg that is far too short does
/// not outweigh the others.
const LARGE_EXCESS: f32 = 2.0;

/// What a fault adds to a leg's price. It is less than for a square, as it bears on every visit.
const LEG_STEP: f32 = 0.004;

#[derive(Clone, Copy)]
pub(super) enum Item {
    Square(u32),
    Leg(u32),
}

#[derive(Clone, Copy)]
struct Account {
    excess: i32,
    price: f32,
    weight: f32,
    /// Its place among the faults, while it is one.
    place: u32,
}

pub(super) struct Prices {
    /// The squares', and then the legs'.
    accounts: Vec<Account>,
    area: u32,
    /// How many legs may have any length. They come first.
    free_legs: u32,
    /// The accounts whose excess is not 0.
    pub faults: Vec<u32>,
    pub tuning: Tuning,
}

impl Prices {
    pub fn new(
        area: usize,
        legs: &[Leg],
        tuning: Tuning,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let fresh = Account { excess: 0, price: 0.0, weight: 1.0, place: 0 };
        let accounts = budget.table(area + legs.len(), |_| fresh)?;
        let faults = memory::with_capacity(accounts.len())?;
        let free_legs = legs.iter().take_while(|leg| leg.length.is_none()).count() as u32;
        Ok(Self { accounts, area: area as u32, free_legs, faults, tuning })
    }

    fn key(&self, item: Item) -> usize {
        match item {
            Item::Square(square) => square as usize,
            Item::Leg(leg) => (self.area + leg) as usize,
        }
    }

    pub fn excess(&self, item: Item) -> i32 {
        self.accounts[self.key(item)].excess
    }

    pub fn add(&mut self, item: Item, visits: i32) {
        if matches!(item, Item::Leg(leg) if leg < self.free_legs) {
            return;
        }
        let key = self.key(item);
        let Account { excess, place, .. } = self.accounts[key];
        self.accounts[key].excess += visits;
        if excess == 0 && visits != 0 {
            self.accounts[key].place = self.faults.len() as u32;
            self.faults.push(key as u32);
        } else if excess != 0 && excess + visits == 0 {
            self.faults.swap_remove(place as usize);
            if let Some(&moved) = self.faults.get(place as usize) {
                self.accounts[moved as usize].place = place;
            }
        }
    }

    /// `None` if the walk is a tour.
    pub fn any_fault(&self, random: &mut Random) -> Option<Item> {
        let key = random.pick(&self.faults)?;
        Some(key.checked_sub(self.area).map_or(Item::Square(key), Item::Leg))
    }

    /// Raises the price of a fault. It gives the weight, which grows the longer the fault stays.
    pub fn raise(&mut self, fault: Item) -> f32 {
        let step = match fault {
            Item::Square(_) => self.tuning.square_step,
            Item::Leg(_) => LEG_STEP,
        };
        let key = self.key(fault);
        let account = &mut self.accounts[key];
        account.price += step * account.excess.signum() as f32;
        account.weight += self.tuning.weight_step;
        account.weight
    }

    /// What one more visit to a square would add.
    pub fn of_a_visit(&self, square: u32) -> f32 {
        let Account { excess, price, weight, .. } = self.accounts[square as usize];
        let weight = if excess < 0 { weight } else { weight * self.tuning.overlap };
        price + weight * (excess as f32 + 0.5)
    }

    /// What it would add to make a leg this many visits longer.
    pub fn of_growth(&self, leg: u32, visits: i32) -> f32 {
        if leg < self.free_legs {
            return 0.0;
        }
        let Account { excess, price, weight, .. } = self.accounts[self.key(Item::Leg(leg))];
        let penalty = |excess: i32| {
            let size = excess.unsigned_abs() as f32;
            let capped = size.min(LARGE_EXCESS);
            capped * (size - capped / 2.0)
        };
        let more = penalty(excess + visits) - penalty(excess);
        price * visits as f32 + weight * self.tuning.length * more
    }
}
