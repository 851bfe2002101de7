//! What a caller allows a search.

use super::progress::Progress;
use alloc::sync::Arc;
use core::fmt;
use core::ops::ControlFlow;

const DEFAULT_MEMORY: usize = 2 << 30;

type Watcher = dyn Fn(Progress) -> ControlFlow<()> + Send + Sync;

#[derive(Clone)]
pub(crate) struct Limits {
    pub max_steps: u64,
    pub max_memory: usize,
    #[cfg(feature = "std")]
    pub timeout: Option<core::time::Duration>,
    pub watcher: Option<Arc<Watcher>>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_steps: u64::MAX,
            max_memory: DEFAULT_MEMORY,
            #[cfg(feature = "std")]
            timeout: None,
            watcher: None,
        }
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limits")
            .field("max_steps", &self.max_steps)
            .field("max_memory", &self.max_memory)
            .finish_non_exhaustive()
    }
}
