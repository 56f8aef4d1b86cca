//! "Add to glossary": a new entry at the end of the project's native glossary.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::buffer::with_line_ends_of;
use crate::base::{Problem, Result};
use crate::glossary::{self, Hint, Shape, Term};
use crate::source::files::Files;
use crate::source::{decode, write};

#[derive(Serialize, Deserialize)]
pub struct NewEntry {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub long: Option<String>,
}

impl NewEntry {
    /// What to put after `text`, the glossary at `path`: nothing, if it has the entry. It must still read afterwards.
    pub fn addition(&self, path: &Path, text: &str) -> Result<String> {
        let read = |text: &str| {
            glossary::read_data(path, text, &Hint { shape: Some(Shape::Toml), ..Hint::default() })
                .map_err(|problem| problem.located(path, text))
        };
        let is_this = |term: &Term| term.name == self.name && term.long_text() == self.long.as_deref();
        if read(text)?.terms.iter().any(is_this) {
            return Ok(String::new());
        }
        let line_ends = text.chars().rev().take_while(|c| matches!(c, '\n' | '\r')).filter(|&c| c == '\n').count();
        let gap = if text.is_empty() { "" } else { &"\n\n"[line_ends.min(2)..] };
        let fields = toml::to_string(self).map_err(Problem::new)?;
        let addition = with_line_ends_of(text, &format!("{gap}[[term]]\n{fields}"));
        let refusal = |problem: Problem| Problem::in_file(path, format!("cannot add an entry: {}", problem.message));
        read(&[text, &addition].concat()).map(|_| addition).map_err(refusal)
    }

    /// Adds the entry to the file on the disk, which keeps its encoding.
    pub fn write(&self, path: &Path) -> Result<()> {
        if !path.exists() {
            return write::replace(path, self.addition(path, "")?.as_bytes());
        }
        let before = Files::default().bytes(path)?;
        let (text, _) = decode::decode(before.clone()).map_err(|cause| Problem::in_file(path, cause))?;
        let after = decode::encode_like(&before, &[text.as_str(), &self.addition(path, &text)?].concat());
        let after = after.map_err(|cause| Problem::in_file(path, format!("cannot add `{}`: {cause}", self.name)))?;
        write::replace_unchanged(path, &before, &after)
    }
}
