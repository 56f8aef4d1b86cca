//! Putting off Ctrl-C and its kin while files are written.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

#[derive(Default)]
struct State {
    holds: Mutex<usize>,
    /// There is no hold, so a signal has its usual effect.
    is_free: Arc<AtomicBool>,
    /// The last signal that came during a hold, or 0.
    pending: Arc<AtomicUsize>,
}

static STATE: LazyLock<State> = LazyLock::new(|| {
    let state = State::default();
    #[cfg(unix)]
    let signals = [SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
    #[cfg(not(unix))]
    let signals = [SIGINT, SIGTERM];
    // Registering fails only for a signal that cannot be caught.
    for signal in signals {
        let _ = flag::register_usize(signal, state.pending.clone(), signal as usize);
        let _ = flag::register_conditional_default(signal, state.is_free.clone());
    }
    state
});

/// While one exists, a signal that would end the program waits.
pub struct Hold(());

pub fn hold() -> Hold {
    let mut holds = STATE.holds.lock().unwrap_or_else(PoisonError::into_inner);
    *holds += 1;
    STATE.is_free.store(false, SeqCst);
    Hold(())
}

impl Hold {
    /// Whether a signal is waiting.
    pub fn is_interrupted(&self) -> bool {
        STATE.pending.load(SeqCst) != 0
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let mut holds = STATE.holds.lock().unwrap_or_else(PoisonError::into_inner);
        *holds -= 1;
        STATE.is_free.store(*holds == 0, SeqCst);
        if let (0, signal @ 1..) = (*holds, STATE.pending.load(SeqCst)) {
            let _ = low_level::emulate_default_handler(signal as i32);
        }
    }
}
