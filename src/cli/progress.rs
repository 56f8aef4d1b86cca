//! A progress line for reading that lasts over a second. It is drawn only on a terminal.

use std::sync::Arc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::project::scope::Progress;

const PATIENCE: Duration = Duration::from_secs(1);

/// Runs `work`, which must print nothing, and shows how far it is if it takes long.
pub fn shown<R>(work: impl FnOnce(Option<Progress>) -> R) -> R {
    if ProgressDrawTarget::stderr().is_hidden() {
        return work(None);
    }
    let style = ProgressStyle::with_template("Reading: {pos} of {len} files").expect("the template is valid");
    let line = ProgressBar::hidden().with_style(style);
    let shared = line.clone();
    let result = work(Some(Arc::new(move |files| {
        if shared.is_hidden() && shared.elapsed() > PATIENCE {
            shared.set_draw_target(ProgressDrawTarget::stderr());
        }
        shared.update(|state| {
            state.set_pos(state.pos() % files as u64 + 1);
            state.set_len(files as u64);
        });
    })));
    line.finish_and_clear();
    result
}
