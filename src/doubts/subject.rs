//! A finding as the doubts see it: its claim, its words and their sentence.

use std::cell::RefCell;
use std::sync::Arc;

use foldhash::HashMap;

use super::Read;
use crate::base::{Authority, Span};
use crate::evidence::Context;
use crate::facts::{Marks, Sighting, Token, WordId};
use crate::index::{DocumentId, Index};
use crate::language::casing::Casing;
use crate::language::{dictionary, inflection};
use crate::rules::{Claim, Finding};

/// Two words that stand together this often are a phrase of the project's.
const COLLOCATED: usize = 3;

pub struct Subject<'s> {
    pub index: &'s Index<'s>,
    pub finding: &'s Finding,
    pub claim: &'s Claim,
    /// A finding in a data file has none.
    pub word: Option<Word<'s>>,
}

/// The word or words that a finding on a page is about.
pub struct Word<'s> {
    pub index: &'s Index<'s>,
    pub claim: &'s Claim,
    pub page: DocumentId,
    pub span: &'s Span,
    pub context: Context<'s>,
    pub first: Token,
    /// Those of all its tokens.
    pub marks: Marks,
    /// Of its first token.
    pub casing: Casing,
    pub written: String,
    pub wanted: &'s str,
    pub is_reworded: bool,
    cache: &'s Cache<'s>,
}

/// What the findings of one rule, which come in order of page, have in common.
pub struct Cache<'s> {
    read: Read<'s>,
    page: RefCell<Option<Page>>,
    /// For a word, how often each other word follows it.
    followers: RefCell<HashMap<WordId, HashMap<WordId, usize>>>,
}

struct Page {
    id: DocumentId,
    source: Option<Arc<String>>,
    is_in_code: HashMap<String, bool>,
}

impl<'s> Cache<'s> {
    pub fn new(read: Read<'s>) -> Self {
        Self { read, page: RefCell::default(), followers: RefCell::default() }
    }
}

impl<'s> Subject<'s> {
    pub fn new(index: &'s Index<'s>, finding: &'s Finding, cache: &'s Cache<'s>) -> Self {
        let (claim, page) = (&finding.claim, finding.document);
        let word = index.document(page).facts().and_then(|facts| {
            let tokens = Some(facts.tokens_in(&finding.span)).filter(|tokens| !tokens.is_empty())?;
            let (first, written) = (facts.tokens[tokens.start], facts.written(tokens.clone(), index.words));
            let wanted = finding.fix.as_ref().map_or(&claim.wanted, |fix| &fix.replacement);
            Some(Word {
                index,
                claim,
                page,
                span: &finding.span,
                first,
                marks: facts.marks(tokens.clone()),
                casing: index.words.casing(first.word),
                context: Context(facts.phrase(tokens, index.words)),
                is_reworded: written.to_lowercase() != wanted.to_lowercase(),
                written,
                wanted,
                cache,
            })
        });
        Self { index, finding, claim, word }
    }

    pub fn is_reworded(&self) -> bool {
        let declared = self.finding.fix.as_ref().and_then(|fix| fix.is_declared_safe);
        // Tokens leave out a stop or a sign between words, so the source is asked too.
        let is_recased = |word: &Word| {
            // `VMS` may be a typo for `VM` as well as for `VMs`.
            let is_made_plural = word.written.ends_with('S') && word.wanted.ends_with('s') && {
                let last = word.wanted.rsplit(' ').next().unwrap_or_default();
                inflection::acronym(last) != last
            };
            !word.is_reworded
                && !is_made_plural
                && word.context.page[word.context.run.clone()]
                    .iter()
                    .skip(1)
                    .all(|token| token.has(Marks::IN_PHRASE | Marks::AFTER_SLASH))
        };
        !declared.unwrap_or_else(|| self.word.as_ref().is_some_and(is_recased))
    }
}

impl Word<'_> {
    pub fn is_one(&self) -> bool {
        self.context.run.len() == 1
    }

    pub fn is_lower_case(&self) -> bool {
        !self.written.contains(char::is_uppercase)
    }

    /// The fix is all in capitals, but for a plural.
    pub fn wants_acronym(&self) -> bool {
        Casing::of(inflection::acronym(self.wanted)) == Casing::Capitals
    }

    pub fn is_by_team(&self) -> bool {
        self.claim.authority == Authority::Team
    }

    /// Some page has it, as written, as a whole span of inline code.
    pub fn is_also_code(&self) -> bool {
        self.is_one() && self.index.usage.is_seen_as(self.first.word, Sighting::Inline)
    }

    /// No word stands beside it, or it is all of a link or of a bold phrase.
    pub fn is_apart(&self) -> bool {
        self.context.stands_alone() || self.context.is_set_off()
    }

    /// Whether the right spelling often stands before the same noun. Docs that have `Zentrix cluster` mean just that
    /// by `zentrix cluster`, though they also have a program `zentrix`.
    pub fn has_usual_noun(&self) -> bool {
        let (index, after) = (self.index, self.context.word_after());
        let Some(wanted) =
            index.words.get(self.wanted).filter(|_| !after.is_empty() && !dictionary::is_function_word(after))
        else {
            return false;
        };
        let mut all = self.cache.followers.borrow_mut();
        let followers = all.entry(wanted).or_insert_with(|| {
            let mut counts = HashMap::default();
            let after = index.usage.of(wanted).iter().filter_map(|&each| index.phrase(each).after());
            after.for_each(|token| *counts.entry(index.words.lower(token.word)).or_default() += 1);
            counts
        });
        let one = inflection::singular(after);
        let many = Some(inflection::plural(&one)).filter(|many| *many != one);
        let nouns = [Some(&*one), many.as_deref()].into_iter().flatten().filter_map(|noun| index.words.get(noun));
        nouns.filter_map(|noun| followers.get(&noun)).sum::<usize>() >= COLLOCATED
    }

    /// The page's source, and whether `test` holds for that, which is asked once for each spelling on a page.
    pub fn source(&self, test: impl FnOnce(&str) -> bool) -> Option<(Arc<String>, bool)> {
        let mut page = self.cache.page.borrow_mut();
        page.take_if(|page| page.id != self.page);
        let page = page.get_or_insert_with(|| Page {
            id: self.page,
            source: (self.cache.read)(self.page),
            is_in_code: HashMap::default(),
        });
        let source = page.source.clone()?;
        let holds = *page.is_in_code.entry(self.written.clone()).or_insert_with(|| test(&source));
        Some((source, holds))
    }
}
