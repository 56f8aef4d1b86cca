//! A progress line for runs that last over a second. It is drawn only on a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

static EXPECTED: AtomicUsize = AtomicUsize::new(0);
static DONE: AtomicUsize = AtomicUsize::new(0);

pub(super) fn expect(files: usize) {
    EXPECTED.fetch_add(files, Ordering::Relaxed);
}

pub(super) fn advance() {
    DONE.fetch_add(1, Ordering::Relaxed);
}

/// Runs `work`, which must print nothing, and shows how far it is if it takes long.
pub fn shown<R>(work: impl FnOnce() -> R) -> R {
    if !io::stderr().is_terminal() || std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        return work();
    }
    thread::scope(|scope| {
        let (_running, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            let (mut wait, mut is_drawn) = (Duration::from_secs(1), false);
            while finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                let (done, expected) = (DONE.load(Ordering::Relaxed), EXPECTED.load(Ordering::Relaxed));
                let _ = write!(io::stderr(), "\r\x1b[KChecking: {done} of {expected} files read");
                (wait, is_drawn) = (Duration::from_millis(100), true);
            }
            if is_drawn {
                let _ = write!(io::stderr(), "\r\x1b[K");
            }
        });
        work()
    })
}
