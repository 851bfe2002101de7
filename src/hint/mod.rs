//! What a player is told: an action, and the steps that prove it, as data and in words.

mod action;
mod claim;
#[allow(clippy::module_inception, reason = "a type lives in the file of its name")]
mod hint;
mod rule;
mod step;
mod wording;

pub use action::Action;
pub use claim::Claim;
pub use hint::Hint;
pub(crate) use hint::MOST_STEPS;
pub use rule::Rule;
pub use step::{Scope, Step};
pub(crate) use wording::MOST_LISTED;
