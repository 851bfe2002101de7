//! Shares a wave of batches among rayon's threads, if the `parallel` feature is on.

use super::batch::{self, Batch, Context, Worker};
use crate::memory::NoMemory;

/// How many there are to use. This starts rayon's pool, and is 1 if that cannot be done.
#[cfg(feature = "parallel")]
pub(super) fn count() -> usize {
    use core::error::Error;
    static HAS_POOL: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
    // Left to start by itself, the pool panics if it cannot have its threads. Only that error has a
    // source; the other says that the pool is running. On WebAssembly rayon makes do with one.
    let start = || rayon::ThreadPoolBuilder::new().build_global().err();
    let has_pool = cfg!(target_family = "wasm")
        || rayon::current_thread_index().is_some()
        || *HAS_POOL.get_or_init(|| start().is_none_or(|error| error.source().is_none()));
    if has_pool { rayon::current_num_threads() } else { 1 }
}

#[cfg(not(feature = "parallel"))]
pub(super) fn count() -> usize {
    1
}

/// Takes each batch as far as it can go with the tables as they are, with a thread for each worker.
pub(super) fn advance(
    batches: &mut [Batch],
    workers: &mut [Worker],
    context: Context,
) -> Result<(), NoMemory> {
    let mut unfinished = batches.iter_mut().filter(|batch| batch.output.is_none());
    #[cfg(feature = "parallel")]
    if workers.len() > 1 {
        use rayon::prelude::{IntoParallelRefMutIterator, ParallelIterator};
        let queue = std::sync::Mutex::new(unfinished);
        let take = || queue.lock().ok()?.next();
        return workers.par_iter_mut().try_for_each(|worker| {
            core::iter::from_fn(take).try_for_each(|batch| batch::advance(worker, batch, context))
        });
    }
    unfinished.try_for_each(|batch| batch::advance(&mut workers[0], batch, context))
}
