//! The only reader of the clock.
//!
//! Bare WebAssembly has none, and `std` panics if asked. The `web` feature borrows JavaScript's. It
//! has to be a feature: a module that merely links it has imports, whether or not it reads the
//! time.

use crate::error::InputError;
use core::time::Duration;
#[cfg(not(all(feature = "web", target_family = "wasm", target_os = "unknown")))]
use std::time::Instant;
#[cfg(all(feature = "web", target_family = "wasm", target_os = "unknown"))]
use web_time::Instant;

const HAS_CLOCK: bool =
    cfg!(any(feature = "web", not(all(target_family = "wasm", target_os = "unknown"))));

/// `None` never comes.
pub(super) struct Deadline(Option<Instant>);

impl Deadline {
    pub fn after(timeout: Option<Duration>) -> Result<Self, InputError> {
        match timeout {
            None => Ok(Self(None)),
            Some(timeout) if HAS_CLOCK => Ok(Self(Instant::now().checked_add(timeout))),
            Some(_) => Err(InputError::NoClock),
        }
    }

    pub fn has_passed(&self) -> bool {
        self.0.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
