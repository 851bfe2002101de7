//! The complete search for a first tour.

mod blossom;
mod wiring;
