//! What went wrong with a run or a file, in words for the user.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::source::{self, lines};

pub type Result<T> = std::result::Result<T, Problem>;

/// A fault in the input or the surroundings, with the file and line where it has them.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub path: Option<PathBuf>,
    pub line: Option<usize>,
    pub message: String,
}

impl Problem {
    pub fn new(message: impl fmt::Display) -> Self {
        Self { path: None, line: None, message: message.to_string() }
    }

    pub fn in_file(path: &Path, message: impl fmt::Display) -> Self {
        Self { path: Some(path.to_owned()), ..Self::new(message) }
    }

    pub fn io(path: &Path, doing: &str, error: &std::io::Error) -> Self {
        let cause = error.to_string();
        Self::in_file(path, format!("cannot {doing}: {}", cause.split(" (os error").next().unwrap_or_default()))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.path, self.line) {
            (Some(path), Some(line)) => write!(f, "{}:{line}: ", source::display(path))?,
            (Some(path), None) => write!(f, "{}: ", source::display(path))?,
            (None, _) => {}
        }
        f.write_str(&self.message)
    }
}

/// A fault at a byte of some text. Readers return these, since they know nothing of files.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Flaw {
    pub at: Option<usize>,
    pub message: String,
}

impl Flaw {
    pub fn new(message: impl fmt::Display) -> Self {
        Self { at: None, message: message.to_string() }
    }

    pub fn at(at: usize, message: impl fmt::Display) -> Self {
        Self { at: Some(at), message: message.to_string() }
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
        Self { at: error.span().map(|span| span.start), message }
    }

    pub fn in_file(self, path: &Path, text: &str) -> Problem {
        Problem { line: self.at.map(|at| lines::line_of(text, at)), ..Problem::in_file(path, self.message) }
    }

    /// As [`Flaw::in_file`] for many flaws, in one pass over the text.
    pub fn all_in_file(mut flaws: Vec<Flaw>, path: &Path, text: &str) -> Vec<Problem> {
        flaws.sort_by_key(|flaw| flaw.at);
        let mut cursor = lines::Cursor::new(text);
        let problem = |flaw: Flaw| Problem {
            line: flaw.at.map(|at| cursor.position(at).line),
            ..Problem::in_file(path, flaw.message)
        };
        flaws.into_iter().map(problem).collect()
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
