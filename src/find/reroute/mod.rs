//! Finds a tour through givens that are far apart.

mod lists;
mod prices;
mod temper;
mod walk;
