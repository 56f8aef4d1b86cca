//! What only git knows: which files it tracks, and what they held. Nothing here writes to the work tree or the index.

mod command;
mod index;
mod revision;
mod stored;

pub use command::work_tree;
pub use index::{drafts, ignored_but_tracked, not_checked_out};
pub use revision::Revision;
pub use stored::Stored;
