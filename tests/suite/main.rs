//! The tests of the public API. They are one program, because each program is compiled and linked
//! apart.

#[path = "../common/mod.rs"]
mod common;

mod backtracking;
mod bad_input;
mod by_height;
mod conflicts;
mod count;
mod designs;
mod editing;
mod find;
mod generate;
mod grades;
mod hard;
mod hints;
mod layouts;
mod limits;
mod lines;
mod listing;
mod many_moves;
mod mixed;
mod move_lists;
mod moves;
mod oracle;
mod parts;
mod piece_text;
mod puzzles;
mod reasons;
mod routes;
mod rule_text;
mod samples;
mod setters;
mod shapes;
#[cfg(feature = "serde")]
mod stored;
mod svg;
mod symmetry;
mod text;
mod types;
mod uniqueness;
mod validate;
mod whole_puzzles;
