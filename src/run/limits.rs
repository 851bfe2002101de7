//! What a caller allows a search.

use super::progress::Progress;
use alloc::sync::Arc;
use core::ops::ControlFlow;

const DEFAULT_MEMORY: usize = 2 << 30;

type Watcher = dyn Fn(Progress) -> ControlFlow<()> + Send + Sync;

#[derive(Clone)]
pub(crate) struct Limits {
    pub max_steps: Option<u64>,
    pub max_memory: usize,
    #[cfg(feature = "std")]
    pub timeout: Option<core::time::Duration>,
    pub watcher: Option<Arc<Watcher>>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_steps: None,
            max_memory: DEFAULT_MEMORY,
            #[cfg(feature = "std")]
            timeout: None,
            watcher: None,
        }
    }
}

impl Limits {
    #[cfg(feature = "std")]
    pub fn has_a_timeout(&self) -> bool {
        self.timeout.is_some()
    }

    #[cfg(not(feature = "std"))]
    #[allow(clippy::unused_self, reason = "there is no clock")]
    pub fn has_a_timeout(&self) -> bool {
        false
    }
}
