//! What a rule proposes about one place. The doubts decide how far to trust it.

use crate::base::{Authority, FaultKind, Severity, Span};
use crate::evidence::Votes;
use crate::evidence::acronyms::Signal;
use crate::facts::Marks;
use crate::index::{DocumentId, Index, ListedTerm, Occurrence};

/// The most related places that a finding lists.
pub const MOST_RELATED: usize = 8;

#[derive(Debug, Clone, Default)]
pub struct Finding {
    pub document: DocumentId,
    pub span: Span,
    /// The acronym in the singular, or the term as the glossary spells it.
    pub term: String,
    pub message: String,
    /// What to do next.
    pub help: String,
    /// A glossary's entry comes first.
    pub related: Vec<(DocumentId, Span, String)>,
    /// How many related places were left off.
    pub more_related: usize,
    /// The other uses that it stands for, where it is not made for each.
    pub repeats: Vec<(DocumentId, Span)>,
    pub fix: Option<Fix>,
    /// Takes the place of the rule's default, though not of the config's choice.
    pub severity: Option<Severity>,
    /// What a glossary asks for here. When that changes, a baseline takes the finding for a new one.
    pub expected: String,
    /// It is made once for the whole project, so it is the same finding wherever it lands.
    pub is_once: bool,
    /// What the term likely stands for, if a glossary entry with that would settle the finding.
    pub long_form: Option<String>,
    pub claim: Claim,
}

/// What the doubts need to know of a finding, besides its place.
#[derive(Debug, Clone, Default)]
pub struct Claim {
    pub kind: FaultKind,
    pub authority: Authority,
    /// What is written, as it reads, and what should be. Both may be empty.
    pub written: String,
    pub wanted: String,
    pub votes: Votes,
    /// What shows that an undefined word is an acronym.
    pub signals: Vec<Signal>,
}

#[derive(Debug, Clone)]
pub struct Fix {
    pub replacement: String,
    /// Of the text that it replaces.
    pub marks: Marks,
    /// What a team's own rule says of its safety.
    pub is_declared_safe: Option<bool>,
    /// See [`Finding::only_for_term`].
    pub needs_term: bool,
}

impl Claim {
    pub fn new(kind: FaultKind, authority: Authority, written: impl Into<String>, wanted: impl Into<String>) -> Self {
        Self { kind, authority, written: written.into(), wanted: wanted.into(), ..Self::default() }
    }

    pub fn votes(self, votes: Votes) -> Self {
        Self { votes, ..self }
    }
}

impl Finding {
    pub fn new(document: DocumentId, span: Span, term: &str, message: String) -> Self {
        Self { document, span, term: term.to_owned(), message, ..Self::default() }
    }

    /// That `each` should be written as the claim wants, with that as its fix.
    pub fn respelling(index: &Index, each: &Occurrence, term: &str, claim: Claim) -> Self {
        let Claim { written, wanted, .. } = &claim;
        let message = match (claim.kind, claim.authority) {
            (FaultKind::Typo, _) => format!("`{written}` looks like a misspelling of `{wanted}`"),
            (_, Authority::Majority) => format!("`{written}` is written `{wanted}` elsewhere"),
            _ => format!("`{written}` should be `{wanted}`"),
        };
        Self::new(each.page, each.span(index), term, message)
            .help(format!("write `{wanted}`"))
            .fix(Some(wanted.clone()), index.facts(each.page).marks(each.tokens.clone()))
            .claim(claim)
    }

    pub fn claim(self, claim: Claim) -> Self {
        Self { claim, ..self }
    }

    pub fn by(mut self, authority: Authority) -> Self {
        self.claim.authority = authority;
        self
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

    /// Points to the `first` use of the spelling that the majority has.
    pub fn majority(self, index: &Index, first: &Occurrence) -> Self {
        let message = format!("{} have `{}`", crate::language::count(self.claim.votes.agree, "place"), self.term);
        self.related(first.page, first.span(index), message)
    }

    pub fn fix(self, replacement: Option<String>, marks: Marks) -> Self {
        Self {
            fix: replacement.map(|replacement| Fix { replacement, marks, is_declared_safe: None, needs_term: false }),
            ..self
        }
    }

    pub fn declared_safe(mut self, is_safe: bool) -> Self {
        self.fix.iter_mut().for_each(|fix| fix.is_declared_safe = Some(is_safe));
        self
    }

    /// Whether its fix waits until someone names the term, and so has looked at it.
    pub fn only_for_term(mut self, needs_term: bool) -> Self {
        self.fix.iter_mut().for_each(|fix| fix.needs_term = needs_term);
        self
    }

    pub fn once(self) -> Self {
        Self { is_once: true, ..self }
    }
}
