//! The hard questions, which the tests also put.

#![allow(dead_code, reason = "each benchmark uses a part")]

#[path = "../../tests/common/case.rs"]
pub mod case;
#[path = "../../tests/common/hard/mod.rs"]
pub mod hard;
#[path = "../../tests/common/turns.rs"]
mod turns;
