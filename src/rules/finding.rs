//! What a rule has to say about one place.

use crate::base::{Confidence, Severity, Span};
use crate::facts::Marks;
use crate::index::{DocumentId, ListedTerm};

/// The most related places that a finding lists.
pub const MOST_RELATED: usize = 8;
/// See [`Finding::doubted`].
pub const IN_CHANGELOG: &str = "a record of past work may be left as it was written";
pub const IN_QUOTATION: &str = "a quotation may be left as it was written";

#[derive(Debug, Clone)]
pub struct Finding {
    pub document: DocumentId,
    pub span: Span,
    /// The acronym in the singular, or the term as the glossary spells it.
    pub term: String,
    pub message: String,
    /// What to do next.
    pub help: String,
    pub related: Vec<(DocumentId, Span, String)>,
    /// How many related places were left off.
    pub more_related: usize,
    pub fix: Option<Fix>,
    /// Takes the place of the rule's default, though not of the config's choice.
    pub severity: Option<Severity>,
    /// What a glossary asks for here. When that changes, a baseline takes the finding for a new one.
    pub expected: String,
    /// It is made once for the whole project, so it is the same finding wherever it lands.
    pub is_once: bool,
    /// What the term likely stands for, if a glossary entry with that would settle the finding.
    pub long_form: Option<String>,
    /// It rests on how the rest of the project uses words, even if its rule does not always.
    pub is_by_usage: bool,
    pub confidence: Confidence,
}

#[derive(Debug, Clone)]
pub struct Fix {
    pub replacement: String,
    pub is_safe: bool,
    /// Of the text that it replaces.
    pub marks: Marks,
}

impl Finding {
    pub fn new(document: DocumentId, span: Span, term: &str, message: String) -> Self {
        Self {
            document,
            span,
            term: term.to_owned(),
            message,
            help: String::new(),
            related: Vec::new(),
            more_related: 0,
            fix: None,
            severity: None,
            expected: String::new(),
            is_once: false,
            long_form: None,
            is_by_usage: false,
            confidence: Confidence::Sure,
        }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }

    /// Has the help say what to write instead, if anything.
    pub fn suggest(self, suggestions: &[String]) -> Self {
        let quoted: Vec<String> = suggestions.iter().map(|each| format!("`{each}`")).collect();
        match suggestions {
            [] => self,
            [nothing] if nothing.is_empty() => self.help("remove it"),
            _ => self.help(format!("write {}", quoted.join(" or "))),
        }
    }

    pub fn related(mut self, document: DocumentId, span: Span, message: impl Into<String>) -> Self {
        self.related.push((document, span, message.into()));
        self
    }

    /// Points to the glossary's entry.
    pub fn entry(self, entry: ListedTerm) -> Self {
        self.related(entry.document, entry.term.span.clone(), format!("the glossary has `{}`", entry.term.name))
    }

    pub fn fix(self, replacement: Option<String>, is_safe: bool, marks: Marks) -> Self {
        Self { fix: replacement.map(|replacement| Fix { replacement, is_safe, marks }), ..self }
    }

    /// Makes it only possible, if there is a `doubt`. That is added to the help, so it says what would settle the matter.
    pub fn doubted(self, doubt: Option<impl AsRef<str>>) -> Self {
        let Some(doubt) = doubt.filter(|_| self.confidence == Confidence::Sure) else { return self };
        Self { confidence: Confidence::Possible, help: [&self.help, "; ", doubt.as_ref()].concat(), ..self }
    }

    pub fn once(self) -> Self {
        Self { is_once: true, ..self }
    }
}
