//! All pages' facts and all glossaries, by term. Knows nothing of files or output.

pub mod built_pages;
mod changelogs;
pub mod conflicts;
mod corpus;
pub mod descriptions;
pub mod matcher;
pub mod mentions;
pub mod names;
mod occurrence;
pub mod senses;
pub mod usage;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use foldhash::HashSet;

pub use corpus::{Corpus, Document, DocumentId, Glossary, Text};
pub use occurrence::Occurrence;
use usage::Use;

use crate::base::{Authority, Span};
use crate::config::Config;
use crate::facts::{Definition, Facts, Phrase, Vocabulary, WordId};
use crate::glossary::{Rank, Term, builtin};
use crate::knowledge::census::{self, Spread};
use crate::language::casing::Casing;
use crate::language::dictionary::{self, Lists};
use crate::language::{inflection, kinds};

pub struct Index<'a> {
    pub corpus: &'a Corpus,
    pub words: &'a Vocabulary,
    pub config: &'a Config,
    pub entries: Vec<ListedTerm<'a>>,
    /// Each page's definitions that count, in order.
    pub definitions: Vec<Vec<&'a Definition>>,
    /// Every acronym that has a long form somewhere, by its singular.
    pub acronyms: BTreeMap<&'a str, senses::Acronym<'a>>,
    pub mentions: mentions::Mentions<'a>,
    pub usage: usage::Usage,
    /// The spellings that some glossary has, in the singular.
    in_glossary: HashSet<&'a str>,
    /// The words of headwords and of defined short forms, and the config's known acronyms.
    known_words: HashSet<&'a str>,
    /// The acronyms that stand inside other acronyms' long forms.
    nested: HashSet<WordId>,
    lists: Vec<Lists>,
    /// Found when the first rule asks.
    names: OnceLock<names::Names>,
    built_pages: OnceLock<built_pages::BuiltPages>,
    /// By document.
    is_changelog: Vec<bool>,
}

/// A term, and the glossary that it is in.
#[derive(Clone, Copy)]
pub struct ListedTerm<'a> {
    pub term: &'a Term,
    pub glossary: &'a Glossary,
    pub document: DocumentId,
}

impl ListedTerm<'_> {
    pub fn authority(&self) -> Authority {
        if self.glossary.is_chosen() { Authority::Team } else { Authority::FoundGlossary }
    }
}

impl<'a> Index<'a> {
    pub fn new(corpus: &'a Corpus, config: &'a Config) -> Self {
        let mut entries = Vec::new();
        for (document, glossary) in
            corpus.documents.iter().enumerate().filter_map(|(id, each)| Some((id, each.glossary.as_ref()?)))
        {
            let is_kept = |term: &&Term| {
                glossary.rank != Rank::Builtin || !config.acronyms.dropped().any(|name| name == term.name)
            };
            entries.extend(glossary.terms.iter().filter(is_kept).map(|term| ListedTerm { term, glossary, document }));
        }
        let (acronyms, definitions) = senses::collect(corpus, &entries);
        let wanted = corpus.pattern_rules().flat_map(|(_, rules)| rules.wanted());
        let in_glossary: HashSet<&str> =
            entries.iter().flat_map(|entry| entry.term.spellings()).chain(wanted).map(inflection::acronym).collect();
        let avoided = entries.iter().flat_map(|entry| &entry.term.avoid);
        let names = in_glossary
            .iter()
            .chain(acronyms.keys())
            .copied()
            .chain(config.acronyms.known().chain(avoided.map(String::as_str)));
        let parts = |name: &'a str| name.split(|c: char| !c.is_alphanumeric()).chain([name]);
        let words = &corpus.words;
        let count = || {
            let lists = dictionary::lists_of_each(words.ids().map(|id| words.text(words.lower(id))));
            (usage::Usage::new(corpus, &lists), lists)
        };
        let find = || mentions::Mentions::new(corpus, &entries);
        let (mentions, (usage, lists)) = rayon::join(find, count);
        let labels = acronyms.values().flat_map(|acronym| acronym.sure_senses()).map(|sense| sense.label);
        let nested = labels.flat_map(|label| label.split(' ')).filter(|word| kinds::looks_like_acronym(word));
        Self {
            nested: nested.filter_map(|word| words.get(word)).collect(),
            corpus,
            words,
            config,
            known_words: names.flat_map(parts).map(inflection::acronym).collect(),
            mentions,
            usage,
            lists,
            names: OnceLock::new(),
            built_pages: OnceLock::new(),
            is_changelog: corpus.documents.iter().map(changelogs::is_one).collect(),
            entries,
            definitions,
            acronyms,
            in_glossary,
        }
    }

    pub fn pages(&self) -> impl Iterator<Item = (DocumentId, &'a Facts)> + use<'a> {
        self.corpus.pages()
    }

    pub fn document(&self, id: DocumentId) -> &'a Document {
        &self.corpus.documents[id]
    }

    /// Of a document that is known to be a page.
    pub fn facts(&self, page: DocumentId) -> &'a Facts {
        self.document(page).facts().expect("the document is a page")
    }

    /// The source span of one token of a page.
    pub fn span(&self, facts: &Facts, token: usize) -> Span {
        facts.span(token..token + 1, self.words)
    }

    /// One use of a word, with the words around it.
    pub fn phrase(&self, each: Use) -> Phrase<'a> {
        self.facts(each.page()).phrase(each.token()..each.token() + 1, self.words)
    }

    /// The word lists that hold `word`, in any case.
    pub fn lists(&self, word: WordId) -> Lists {
        self.lists[word.index()]
    }

    pub fn is_ordinary(&self, word: WordId) -> bool {
        self.lists(word).intersects(Lists::EVERYDAY | Lists::COMPUTING)
            || dictionary::is_ordinary(self.words.text(word))
    }

    pub fn is_in_long_form(&self, word: WordId) -> bool {
        self.nested.contains(&word)
    }

    pub fn is_in_glossary(&self, name: &str) -> bool {
        self.in_glossary.contains(name)
    }

    /// Whether readers need no definition of `acronym`.
    pub fn is_common(&self, acronym: &str) -> bool {
        is_known_to_all(acronym) && !self.is_dropped(acronym)
            || self.config.acronyms.known().any(|known| known == acronym)
    }

    /// Whether a glossary, a page or the config vouches for `word`, or it is common knowledge.
    pub fn is_known(&self, word: &str) -> bool {
        self.known_words.contains(word) || is_known_to_all(word) && !self.is_dropped(word)
    }

    pub fn names(&self) -> &names::Names {
        self.names.get_or_init(|| names::Names::new(self.corpus))
    }

    pub fn built_pages(&self) -> &built_pages::BuiltPages {
        self.built_pages.get_or_init(|| built_pages::BuiltPages::new(self.corpus))
    }

    /// Whether a token is part of a glossary's term or of a well-known name.
    pub fn is_term_or_name(&self, page: DocumentId, token: usize) -> bool {
        self.mentions.covers(page, token) || self.names().covers(page, token)
    }

    /// Whether the page is a record of the past, which nobody edits.
    pub fn is_changelog(&self, page: DocumentId) -> bool {
        self.is_changelog[page]
    }

    /// Whether the page is neither a changelog nor generated. Only such pages count towards a majority.
    pub fn is_maintained(&self, page: DocumentId) -> bool {
        !self.is_changelog(page) && self.document(page).facts().is_none_or(|facts| !facts.is_generated)
    }

    /// An everyday word in capitals that is no acronym here.
    pub fn is_shouted(&self, word: WordId) -> bool {
        let text = self.words.text(word);
        self.words.casing(word) == Casing::Capitals && kinds::is_shouted(text) && !self.is_known(text)
    }

    /// Whether the project itself has `word`, in just this case, in a glossary, a definition or the config.
    pub fn is_declared(&self, word: &str) -> bool {
        self.is_in_glossary(word)
            || self.acronyms.contains_key(word) && kinds::looks_like_acronym(word)
            || self.config.acronyms.known().any(|known| known == word)
    }

    pub fn is_dropped(&self, word: &str) -> bool {
        self.config.acronyms.dropped().any(|name| name == word)
    }

    /// Whether the page is a glossary from top to bottom, where terms come in no reading order.
    pub fn is_glossary_page(&self, page: DocumentId) -> bool {
        self.document(page).glossary.as_ref().is_some_and(|glossary| !glossary.is_section)
    }

    /// The page's definitions that readers meet where they are written, and not through a substitution.
    pub fn definitions_in_order(&self, page: DocumentId) -> impl Iterator<Item = &'a Definition> {
        let substitutions = &self.facts(page).substitutions;
        self.definitions[page].iter().copied().filter(|definition| !substitutions.has(definition.short_span.start))
    }
}

fn is_known_to_all(acronym: &str) -> bool {
    builtin::COMMON.contains(acronym) || census::spread(acronym) == Spread::Everyone
}
