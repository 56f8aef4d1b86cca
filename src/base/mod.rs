//! The types that every other module names. Knows nothing of them.

pub mod catalogue;
mod doubt;
mod guard;
pub mod hash;
pub mod limits;
pub mod paths;
mod problem;
mod rule;
mod severity;
mod word_list;

pub use doubt::{Authority, Doubt, DoubtRow, Doubts, Effect, FaultKind, Waiver};
pub use guard::guarded;
pub use problem::{Problem, Result, did_you_mean};
pub use rule::{Rule, RuleId};
pub use severity::{Confidence, Level, Severity};
pub use word_list::{WordList, WordPairs, built_in};

/// A range of UTF-8 bytes in a file's decoded text, which has no BOM. The only coordinate inside the program.
pub type Span = std::ops::Range<usize>;

/// Stands in a text for something that is not prose and has no text to show, such as a formula.
pub const OPAQUE: char = '\u{FFFC}';

/// Where `part`, a slice of `text`, lies in it.
pub fn range_in(text: &str, part: &str) -> Span {
    let start = part.as_ptr() as usize - text.as_ptr() as usize;
    start..start + part.len()
}
