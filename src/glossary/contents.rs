//! What a reader made of a file.

use foldhash::{HashMap, HashSet};

use super::entry::Entry;
use super::headword;
use super::other_linters::{ListKind, RuleFile};
use super::term::Term;
use super::words::WORDS;
use crate::base::limits::MAX_TERMS;
use crate::base::{Problem, Span};
use crate::language::forms::Form;

/// The terms, and the rows that it could not read.
#[derive(Debug, Default)]
pub struct Contents {
    /// The terms come from a section of a page, not from all of it.
    pub is_section: bool,
    pub terms: Vec<Term>,
    /// What must be looked for as patterns.
    pub rules: RuleFile,
    /// It is another tool's file, whether or not it gives any rules.
    pub is_rule_file: bool,
    /// What the file is, if it is plainly no glossary.
    pub looks_like: Option<String>,
    pub problems: Vec<Problem>,
    /// The headwords that a comma parts in two.
    pub(super) parted: Vec<CommaHeadword>,
}

#[derive(Debug)]
pub(super) struct CommaHeadword {
    /// Of the first part, which is the term's name so far.
    noun: Span,
    whole: String,
    span: Span,
    /// The second part could be no synonym: `Memory, Virtual`, `Zentrix, Inc.`
    is_one_term: bool,
}

impl Contents {
    pub fn of_rule_file(rules: RuleFile) -> Self {
        let leads_to_rules =
            rules.imports.iter().any(|import| import.inherited.list_kind != Some(ListKind::IgnoreFile));
        let gives_nothing = rules.is_empty() && !leads_to_rules && rules.problems.is_empty();
        Self {
            looks_like: gives_nothing.then(|| rules.description.clone()),
            rules,
            is_rule_file: true,
            ..Self::default()
        }
    }

    pub fn of_other_file(kind: &str) -> Self {
        Self { looks_like: Some(kind.to_owned()), ..Self::default() }
    }

    /// Adds the entry's terms, and says whether it had any. Past [`MAX_TERMS`] the glossary will be refused, so
    /// none is added.
    pub fn add(&mut self, entry: Entry) -> bool {
        if self.terms.len() > MAX_TERMS {
            return true;
        }
        let before = self.terms.len();
        let headword = entry.headwords.first().copied().filter(|_| !entry.is_explicit);
        if let Some((whole, (noun, rest))) = headword.and_then(|whole| Some((whole, headword::inverted(whole)?))) {
            let last = rest.text.trim_end_matches('.');
            let is_adjective =
                WORDS.adjective_endings.iter().any(|ending| last.ends_with(ending)) && !last.contains(' ');
            // `well-formedness, well-formed` are two forms of one word.
            let has_same_stem =
                noun.text.bytes().zip(last.bytes()).take(3).all(|(one, other)| one.eq_ignore_ascii_case(&other));
            let is_one_term = is_adjective && !has_same_stem || WORDS.last_abbreviations.has(last);
            self.parted.push(CommaHeadword {
                noun: noun.span(),
                whole: whole.clean(),
                span: whole.span(),
                is_one_term,
            });
        }
        self.terms.extend(entry.into_terms());
        self.terms.len() > before
    }

    pub fn of_entries<'a>(entries: impl IntoIterator<Item = Entry<'a>>) -> Self {
        let mut contents = Self::default();
        entries.into_iter().for_each(|entry| _ = contents.add(entry));
        contents
    }

    /// Makes one term of each headword that is turned round. Only the whole glossary shows which those are: two
    /// entries would not start with the same synonym.
    pub fn with_whole_headwords(mut self) -> Self {
        let parted: HashMap<Span, CommaHeadword> =
            self.parted.drain(..).map(|each| (each.noun.clone(), each)).collect();
        let mut counts = HashMap::<String, usize>::default();
        self.terms
            .iter()
            .take_while(|_| !parted.is_empty())
            .for_each(|term| *counts.entry(term.name.to_lowercase()).or_default() += 1);
        for term in
            self.terms.iter_mut().filter(|term| !parted.is_empty() && term.long.is_none() && !term.also.is_empty())
        {
            if let Some(own) =
                parted.get(&term.span).filter(|own| own.is_one_term || counts[&term.name.to_lowercase()] > 1)
            {
                (term.name, term.span) = (own.whole.clone(), own.span.clone());
                term.also.remove(0);
            }
        }
        self
    }

    /// Whether most names are brief and at least half are explained, as a glossary's are.
    pub fn reads_as_glossary(&self) -> bool {
        let count = |test: fn(&&Term) -> bool| self.terms.iter().filter(test).count();
        count(|term| term.name.split(' ').count() <= 4 && !term.name.contains('_')) * 3 >= self.terms.len() * 2
            && count(|term| term.long.is_some() || term.definition.is_some() || term.avoided().next().is_some()) * 2
                >= self.terms.len()
    }

    /// Whether a third of the terms have a long form, which no list of settings does.
    pub fn spells_acronyms(&self) -> bool {
        self.terms.iter().filter(|term| term.long.is_some()).count() * 3 >= self.terms.len().max(1)
    }

    /// Adds the terms of a part in another shape, such as a table of acronyms after the definitions. That it repeats
    /// some of them is no fault.
    pub fn supplement(&mut self, mut other: Self) {
        let sense = |term: &Term| (term.name.clone(), term.long_text().map(|long| Form::new(long).key));
        let known: HashSet<_> = self.terms.iter().take_while(|_| !other.terms.is_empty()).map(sense).collect();
        other.terms.retain(|term| term.avoided().next().is_some() || !known.contains(&sense(term)));
        self.extend(other);
        self.terms.sort_by_key(|term| term.span.start);
    }

    pub fn extend(&mut self, other: Self) {
        self.terms.extend(other.terms);
        self.problems.extend(other.problems);
        self.parted.extend(other.parted);
    }
}
