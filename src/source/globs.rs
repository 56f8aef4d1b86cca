//! Path patterns, which work as they do in `.gitignore`.

use std::collections::BTreeSet;
use std::sync::Arc;

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};
use serde::{Deserialize, Serialize, Serializer};

/// Each pattern is a glob with each of these after it.
const ITSELF_AND_BELOW: [&str; 2] = ["", "/**"];

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Globs(Option<Arc<(Vec<String>, GlobSet)>>);

impl TryFrom<Vec<String>> for Globs {
    type Error = String;

    fn try_from(patterns: Vec<String>) -> Result<Self, String> {
        if patterns.is_empty() {
            return Ok(Self(None));
        }
        let mut set = GlobSetBuilder::new();
        for pattern in &patterns {
            if pattern.starts_with('!') {
                return Err(format!("`{pattern}`: a pattern cannot be negated; use `include` and `exclude` together"));
            }
            let trimmed = pattern.trim_end_matches('/');
            let anywhere = if trimmed.contains('/') { "" } else { "**/" };
            let body = match trimmed.trim_start_matches("./").trim_start_matches('/') {
                "" | "." if !pattern.is_empty() => "*",
                body => body,
            };
            for below in ITSELF_AND_BELOW {
                let glob = GlobBuilder::new(&format!("{anywhere}{body}{below}")).literal_separator(true).build();
                set.add(glob.map_err(|error| format!("`{pattern}` is not a valid pattern: {}", error.kind()))?);
            }
        }
        Ok(Self(Some(Arc::new((patterns, set.build().map_err(|error| error.to_string())?)))))
    }
}

impl Serialize for Globs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.patterns().serialize(serializer)
    }
}

impl Globs {
    /// One pattern for the whole of a path, as Vale has them: unless it has `**`, a star also matches a slash.
    pub fn of_whole_path(pattern: &str) -> Result<Self, String> {
        let glob = GlobBuilder::new(pattern).literal_separator(pattern.contains("**")).build();
        let set = glob.and_then(|glob| GlobSetBuilder::new().add(glob).build());
        let set = set.map_err(|error| format!("`{pattern}` is not a valid pattern: {}", error.kind()))?;
        Ok(Self(Some(Arc::new((vec![pattern.to_owned()], set)))))
    }

    pub fn patterns(&self) -> &[String] {
        self.0.as_ref().map_or(&[], |globs| &globs.0)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Whether a pattern matches `name`, a path from the project's folder, or a folder above it.
    pub fn matches(&self, name: &str) -> bool {
        self.0.as_ref().is_some_and(|globs| globs.1.is_match(name))
    }

    /// The patterns that match none of `names`.
    pub fn unmatched(&self, names: impl Iterator<Item = String>) -> Vec<&str> {
        let Some((patterns, set)) = self.0.as_deref() else { return Vec::new() };
        let mut left: BTreeSet<usize> = (0..patterns.len()).collect();
        for glob in names.flat_map(|name| set.matches(name)) {
            if left.remove(&(glob / ITSELF_AND_BELOW.len())) && left.is_empty() {
                break;
            }
        }
        left.into_iter().map(|at| patterns[at].as_str()).collect()
    }

    /// As [`Globs::matches`], where no pattern at all means everywhere.
    pub fn allows(&self, name: &str) -> bool {
        self.is_empty() || self.matches(name)
    }
}
