//! What can be wrong with a question or with a path.

mod input;
mod path;

pub use input::InputError;
pub use path::PathError;
