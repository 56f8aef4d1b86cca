//! What the report is made from.

use std::path::PathBuf;

use serde::Serialize;

use crate::base::{Problem, RuleId};
use crate::findings::Diagnostic;

/// One project's check.
pub struct Survey {
    /// What `check` reports.
    pub new: Vec<Diagnostic>,
    /// What the baseline holds back.
    pub known: Vec<Diagnostic>,
    pub baseline: Option<Comparison>,
    pub rules: Vec<Coverage>,
    /// The files that could not be read.
    pub unreadable: Vec<Problem>,
    /// What was passed over in reading, though that fails nothing.
    pub passed_over: Vec<Problem>,
    /// What went wrong in the check itself.
    pub problems: Vec<Problem>,
    pub notices: Vec<Problem>,
}

pub struct Comparison {
    /// The baseline's.
    pub path: PathBuf,
    pub fixed: Vec<Fixed>,
}

/// A finding that the baseline lists and the docs no longer have.
pub struct Fixed {
    pub file: PathBuf,
    pub rule: RuleId,
    pub term: String,
    /// What stood there. Empty where any use of the term would do.
    pub text: String,
}

/// For how many of the files a rule is on.
pub struct Coverage {
    pub rule: RuleId,
    /// It is on unless a config turns it off.
    pub is_usual: bool,
    pub files_on: usize,
    pub files_off: usize,
}

#[derive(Serialize)]
pub struct Commit {
    pub id: String,
    /// Some page, glossary or config differs from it.
    pub has_changes: bool,
}
