//! The Rust half of the page. All that the page knows about tours, it learns here.
//!
//! Only `browser` touches JavaScript. The rest is plain Rust over gridtour's public API.

#![cfg_attr(target_family = "wasm", no_std)]

extern crate alloc;

// A module imports only from its own group and those above it.

mod error;
mod pattern;
mod piece;
mod report;
mod scene;
mod shape;
mod symmetry;
mod wording;

mod finding;
mod moves;
mod puzzle;
mod question;
mod verdict;

mod advice;
mod check;
mod game;
mod tally;
mod tour;
mod trace;

mod browser;
