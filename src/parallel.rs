//! Work spread over threads, with results in input order whatever the thread count.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Once, OnceLock};
use std::thread;

static THREADS: OnceLock<NonZeroUsize> = OnceLock::new();

/// Sets the thread count for the rest of the process. The default is one for each core.
pub fn set_threads(count: NonZeroUsize) {
    THREADS.get_or_init(|| count);
}

/// Maps `items`, giving each thread a state of its own. Each result comes with the index of the state that made it.
pub fn map_with<T: Sync, S: Send + Default, R: Send>(
    items: &[T],
    work: impl Fn(&mut S, &T) -> R + Sync,
) -> (Vec<(usize, R)>, Vec<S>) {
    let next = AtomicUsize::new(0);
    let worker = || {
        let (mut state, mut done) = (S::default(), Vec::new());
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { return (state, done) };
            done.push((index, work(&mut state, item)));
        }
    };
    let threads = if items.len() < 2 { 1 } else { thread_count().min(items.len()) };
    let outputs = thread::scope(|scope| {
        // A thread that the system refuses is no fault: the others take its share.
        let helpers: Vec<_> =
            (1..threads).filter_map(|_| thread::Builder::new().spawn_scoped(scope, worker).ok()).collect();
        let mut outputs = vec![worker()];
        outputs.extend(helpers.into_iter().map(|helper| helper.join().unwrap_or_else(|e| panic::resume_unwind(e))));
        outputs
    });
    let mut results: Vec<Option<(usize, R)>> = items.iter().map(|_| None).collect();
    let mut states = Vec::new();
    for (state, done) in outputs {
        for (index, result) in done {
            results[index] = Some((states.len(), result));
        }
        states.push(state);
    }
    (results.into_iter().flatten().collect(), states)
}

pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    map_with(items, |(): &mut (), item| work(item)).0.into_iter().map(|(_, result)| result).collect()
}

/// Runs both, at the same time if there is a thread to spare.
pub fn join<A, B: Send>(one: impl FnOnce() -> A, other: impl Fn() -> B + Sync) -> (A, B) {
    thread::scope(|scope| {
        let helper = (thread_count() > 1).then(|| thread::Builder::new().spawn_scoped(scope, &other).ok()).flatten();
        (one(), helper.map_or_else(&other, |helper| helper.join().unwrap_or_else(|e| panic::resume_unwind(e))))
    })
}

fn thread_count() -> usize {
    THREADS.get_or_init(|| thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)).get()
}

thread_local! {
    static GUARDED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work`, and turns a panic into a message, so that a bug met on one file costs only that file.
pub fn guarded<R>(work: impl FnOnce() -> R) -> Result<R, String> {
    static QUIET: Once = Once::new();
    QUIET.call_once(|| {
        let loud = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !GUARDED.get() {
                loud(info);
            }
        }));
    });
    let before = GUARDED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    GUARDED.set(before);
    result.map_err(|payload| {
        let cause = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        format!("internal error, please report it: {}", cause.unwrap_or("unknown cause"))
    })
}
