//! What a check is asked to do, whoever asks.

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::findings::Selection;

/// By default: the config's rules, on the paths that were named, with nothing held back as known.
#[derive(Debug, Clone, Default)]
pub struct Settings {
    pub selection: Selection,
    pub baseline: BaselineChoice,
    /// Hold back what this git revision had too.
    pub since: Option<String>,
    /// Report on just these files.
    pub only: Option<BTreeSet<PathBuf>>,
}

#[derive(Debug, Clone, Default)]
pub enum BaselineChoice {
    #[default]
    None,
    /// The one that the config names, if it does.
    Configured,
    File(PathBuf),
}
