//! Which checks a baseline covers.

use serde::{Deserialize, Serialize};

/// A release that looks for more has a new edition: for a new rule, a raised default, or more text or terms read.
/// Under a baseline of an earlier edition, what only a later one finds is a note, so that an upgrade fails nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Edition(u32);

impl Edition {
    pub const FIRST: Self = Self(1);
    pub const SECOND: Self = Self(2);
    pub const CURRENT: Self = Self::SECOND;
}

impl Default for Edition {
    fn default() -> Self {
        Self::FIRST
    }
}
