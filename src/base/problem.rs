//! What went wrong with a run or a file, in words for the user.

use std::fmt;
use std::path::{Path, PathBuf};

use super::paths;

pub type Result<T> = std::result::Result<T, Problem>;

/// A fault in the input or the surroundings, with the file and line where it has them.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub path: Option<PathBuf>,
    pub line: Option<usize>,
    /// Readers know nothing of files, so they give a byte of their text, and [`Problem::located`] does the rest.
    pub offset: Option<usize>,
    pub message: String,
}

impl Problem {
    pub fn new(message: impl fmt::Display) -> Self {
        Self { path: None, line: None, offset: None, message: message.to_string() }
    }

    pub fn at(offset: usize, message: impl fmt::Display) -> Self {
        Self { offset: Some(offset), ..Self::new(message) }
    }

    pub fn in_file(path: &Path, message: impl fmt::Display) -> Self {
        Self { path: Some(path.to_owned()), ..Self::new(message) }
    }

    pub fn io(path: &Path, doing: &str, error: &std::io::Error) -> Self {
        let cause = error.to_string();
        Self::in_file(path, format!("cannot {doing}: {}", cause.split(" (os error").next().unwrap_or_default()))
    }

    /// A TOML error, with a suggestion when serde rejected a key or value that is close to a good one.
    pub fn from_toml(error: &toml::de::Error) -> Self {
        let mut message = error.message().trim().replace("unknown field", "unknown key").replace("variant", "value");
        if message.starts_with("unknown ") {
            let quoted: Vec<&str> = message.split('`').skip(1).step_by(2).collect();
            if let [given, expected @ ..] = quoted.as_slice() {
                let hint = did_you_mean(given, expected.iter().copied());
                message.push_str(&hint);
            }
        }
        Self { offset: error.span().map(|span| span.start), ..Self::new(message) }
    }

    /// A reader's problem with `text`, as one of the file at `path`.
    pub fn located(self, path: &Path, text: &str) -> Self {
        Self::all_located(vec![self], path, text).remove(0)
    }

    /// As [`Problem::located`] for many, in one pass over the text.
    pub fn all_located(mut problems: Vec<Self>, path: &Path, text: &str) -> Vec<Self> {
        problems.sort_by_key(|problem| problem.offset);
        let (mut passed, mut line) = (0, 1);
        for problem in &mut problems {
            problem.path = Some(path.to_owned());
            if let Some(offset) = problem.offset.take().map(|offset| offset.min(text.len())) {
                line += memchr::memchr_iter(b'\n', &text.as_bytes()[passed..offset]).count();
                (passed, problem.line) = (offset, Some(line));
            }
        }
        problems
    }

    /// `path:line: message`, with the path as it is from `folder`.
    pub fn shown_from(&self, folder: &Path) -> String {
        let Some(path) = &self.path else { return self.message.clone() };
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        format!("{}{line}: {}", paths::relative(path, folder), self.message)
    }
}

/// "; did you mean `x`?" for the nearest candidate, or nothing when none is near.
pub fn did_you_mean<'a>(given: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let given = given.to_lowercase();
    let distance = |candidate: &str| match strsim::damerau_levenshtein(&given, &candidate.to_lowercase()) {
        edits if edits <= (given.len() / 3).max(1) => Some(edits),
        edits if given.len() >= 4 && (candidate.contains(&given) || given.starts_with(candidate)) => Some(edits),
        _ => None,
    };
    let nearest = candidates.into_iter().filter_map(|candidate| Some((distance(candidate)?, candidate))).min();
    nearest.map(|(_, candidate)| format!("; did you mean `{candidate}`?")).unwrap_or_default()
}
