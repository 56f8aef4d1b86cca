//! One rule file that leads to another, and the settings that it hands down.

use std::path::PathBuf;

use super::exemptions::Pages;
use crate::base::Severity;
use crate::facts::patterns::Places;
use crate::glossary::Shape;
use crate::source::globs::Globs;

#[derive(Debug, Clone)]
pub struct Import {
    /// A file or a folder, from the folder of the file that names it.
    pub path: String,
    /// Where that file names it.
    pub at: usize,
    pub shape: Shape,
    pub inherited: Inherited,
}

/// A file that only its config can tell the kind of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ListKind {
    /// cspell's, in which `!word` is forbidden.
    Dictionary,
    /// cspell's with `noSuggest`, whose words are never flagged.
    IgnoredWords,
    /// textlint's, of text to pass over.
    Allowlist,
    /// Of pages to pass over, as in `.gitignore`. It need not exist.
    IgnoreFile,
}

/// What a rule file says of one that it leads to.
#[derive(Debug, Clone, Default)]
pub struct Inherited {
    /// The named file that the trail starts from.
    pub root: Option<PathBuf>,
    pub list_kind: Option<ListKind>,
    /// Entries to pass over, by their pattern or their suggestion.
    pub left_out: Vec<String>,
    /// The names of cspell's dictionaries that are on.
    pub dictionaries: Vec<String>,
    pub pages: Pages,
    pub places: Option<Places>,
    /// In place of each rule's own.
    pub severity: Option<Severity>,
    /// Rules of a lower severity are off.
    pub least: Option<Severity>,
    /// For a folder: the steps of [`Pages`], each for all files or for one, by its name less the extension.
    pub switches: Vec<(Option<String>, Globs, bool)>,
    /// For a folder: the severities of some of its files.
    pub severities: Vec<(String, Severity)>,
    /// Vale's name for the rule, `Style.Rule`, by which a comment turns it off.
    pub rule_name: String,
    /// The file was not singled out, so it counts only if it lists terms.
    pub is_one_of_many: bool,
}

impl Import {
    pub fn new(path: &str, at: usize, shape: Shape) -> Self {
        Self { path: path.to_owned(), at, shape, inherited: Inherited::default() }
    }

    pub fn of_list(path: &str, at: usize, shape: Shape, kind: ListKind) -> Self {
        Self { inherited: Inherited { list_kind: Some(kind), ..Inherited::default() }, ..Self::new(path, at, shape) }
    }
}

impl Inherited {
    /// What holds for one file of a folder.
    pub fn for_file(&self, stem: &str) -> Self {
        let own = self.switches.iter().filter(|(name, ..)| name.as_ref().is_none_or(|name| name == stem));
        let steps = own.map(|(_, globs, is_on)| (globs.clone(), *is_on)).collect();
        Self {
            pages: Pages { steps, ..Pages::default() },
            severity: self.severities.iter().rfind(|(name, _)| name == stem).map(|(_, severity)| *severity),
            rule_name: format!("{}.{stem}", self.rule_name),
            is_one_of_many: true,
            ..self.clone()
        }
    }

    /// The severity of a rule that gives itself `own`, unless it is off.
    pub fn severity(&self, own: Severity) -> Option<Severity> {
        Some(self.severity.unwrap_or(own)).filter(|severity| Some(*severity) >= self.least && !self.pages.is_none())
    }

    pub fn leaves_out(&self, text: &str) -> bool {
        self.left_out.iter().any(|each| each == text)
    }
}
