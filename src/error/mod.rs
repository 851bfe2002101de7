//! What can go wrong with a question, a path or a search.

mod input;
mod limit;
mod path;
mod reason;
mod tour;

pub use input::InputError;
pub use limit::Limit;
pub use path::PathError;
pub use reason::Reason;
pub use tour::TourError;
