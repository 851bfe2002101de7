//! The best route where there may be no tour, and a bound that proves how good it is.
//!
//! | to | for a path | for a walk |
//! | --- | --- | --- |
//! | bound it | the [`outline`] of its [`rooms`], and the [`links`] that each can hold | the same |
//! | begin | a [`first`] route along that outline | the same |
//! | improve it | [`detours`], [`regrow`] and [`windows`] | [`reorder`] |
//! | prove it | the [`whole`] board, by the [`exact`] method or by [`subsets`] | the same |
//!
//! A [`Router`] holds the best route and the bound, and the plan gives each method its turns.

mod best;
mod detours;
mod exact;
mod first;
mod instance;
mod lines;
mod links;
mod outline;
mod places;
mod regrow;
mod reorder;
mod rooms;
mod router;
mod stops;
mod subsets;
mod whole;
mod windows;

pub(crate) use instance::Goal;
pub(crate) use router::Router;
