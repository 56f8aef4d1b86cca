//! A project as it was when its findings were accepted.

mod file;
pub mod paragraphs;
pub mod terms;

use std::collections::BTreeMap;
use std::path::Path;

use foldhash::HashSet;
use serde::{Deserialize, Serialize};

use crate::base::{Rule, hash, paths};
use crate::findings::Diagnostic;
use crate::index::{DocumentId, Index};
use crate::knowledge::acronyms;
use crate::language::{self, kinds};

/// Raised by each release that finds more, so that it can tell a baseline that other checks wrote.
pub const CHECKS: u32 = 3;
/// Those of format 1, which does not say.
const FIRST_CHECKS: u32 = 1;
/// The rules that format 1 covers. It lists no paragraphs, so it cannot tell old text from new.
const FIRST_RULES: &str = "undefined-acronym conflicting-expansion term-casing forbidden-term misspelled-term \
    glossary-duplicate wrong-article expansion-variant ambiguous-acronym conflicting-short-form used-before-defined \
    missing-from-glossary redundant-acronym unexpanded-first-use redefined-acronym unused-definition unused-term \
    unused-suppression";

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Baseline {
    /// The value of [`CHECKS`] when it was written.
    pub checks: u32,
    pub entries: Vec<KnownFinding>,
    pub pages: Vec<KnownPage>,
}

/// A page as it was. It shows which text a change has written, and which acronyms it has not brought.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct KnownPage {
    /// From the folder of the baseline file.
    pub page: String,
    /// See [`paragraphs::stored`].
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub paragraphs: String,
    /// See [`terms::stored`].
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub terms: String,
    /// The words in capitals that nothing explained, reported or not. Each stands with just one page.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unexplained: Vec<String>,
    /// Likewise each long form, as [`wording`] gives it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spelled: Vec<String>,
}

/// One known finding. It has no line number, so lines may move.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct KnownFinding {
    /// From the folder of the baseline file.
    pub file: String,
    pub rule: String,
    pub term: String,
    pub text: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    expected: String,
    /// A hash of the text around it on its line, which tells it from others like it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub context: String,
    /// The same from the words around it, whatever lines they are on.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub near: String,
}

impl KnownPage {
    /// It only parts one page's lines from the next's.
    fn is_empty(&self) -> bool {
        self.paragraphs.is_empty() && self.terms.is_empty()
    }
}

impl KnownFinding {
    pub fn of(diagnostic: &Diagnostic, folder: &Path) -> Self {
        // These are reported at a page's first use, and any use may become the first.
        let is_once_a_page = [
            Rule::UndefinedAcronym,
            Rule::AmbiguousAcronym,
            Rule::UnexpandedFirstUse,
            Rule::UsedBeforeDefined,
            Rule::InconsistentSpelling,
        ];
        let has_own_text = !diagnostic.is_once && !is_once_a_page.iter().any(|rule| diagnostic.rule == *rule);
        let words = diagnostic.place.text().split_whitespace().filter(|word| has_own_text && *word != ">");
        Self {
            file: paths::relative(&diagnostic.place.path, folder),
            rule: diagnostic.rule.to_string(),
            term: language::squeeze(&diagnostic.term),
            text: words.collect::<Vec<_>>().join(" "),
            expected: diagnostic.expected.clone(),
            context: format!("{:08x}", hash::stable(language::squeeze(&diagnostic.place.excerpt).bytes()) >> 32),
            near: format!("{:08x}", diagnostic.near),
        }
    }

    /// Stands for the finding in a CI service's own records, so it must not change between releases.
    pub fn fingerprint(&self) -> u64 {
        let parts = self.identity().into_iter().chain([self.file.as_str()]);
        hash::stable(parts.flat_map(|part| part.bytes().chain([0])))
    }

    pub fn identity(&self) -> [&str; 4] {
        [&self.rule, &self.term, &self.text, &self.expected]
    }
}

impl Baseline {
    pub fn is_outdated(&self) -> bool {
        self.checks != CHECKS
    }

    pub fn defined_acronyms(&self) -> impl Iterator<Item = &str> {
        self.pages.iter().flat_map(|page| &page.spelled).filter_map(|wording| Some(wording.split_once('=')?.0))
    }

    /// Format 1 does not.
    pub fn lists_pages(&self) -> bool {
        self.checks != FIRST_CHECKS
    }

    /// Whether it is of format 1, and the rule came later.
    pub fn predates(&self, rule: Rule) -> bool {
        !self.lists_pages() && !FIRST_RULES.split(' ').any(|name| name == rule.name())
    }

    /// Of the findings, and of the pages that `is_wanted` accepts.
    pub fn of(diagnostics: &[Diagnostic], index: &Index, folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Self {
        let entry = |each| KnownFinding { context: String::new(), ..KnownFinding::of(each, folder) };
        let pages = paragraphs::stored(index.corpus).filter(|(id, _)| is_wanted(&index.document(*id).path));
        let page = |(id, paragraphs)| {
            let page = paths::relative(&index.document(id).path, folder);
            (id, KnownPage { page, paragraphs, ..KnownPage::default() })
        };
        let mut pages: BTreeMap<DocumentId, KnownPage> = pages.map(page).collect();
        for (id, terms) in
            terms::stored(index.corpus).into_iter().filter(|(id, _)| is_wanted(&index.document(*id).path))
        {
            pages.entry(id).or_insert_with(|| page((id, String::new())).1).terms = terms;
        }
        for (&word, uses) in &index.usage.capitals {
            let text = index.words.text(word);
            let may_be_reported =
                kinds::looks_like_acronym(text) && (!kinds::is_shouted(text) || acronyms::is_listed(text));
            let first = uses.iter().map(|each| each.page()).find(|page| pages.contains_key(page));
            if let Some(page) =
                first.and_then(|page| pages.get_mut(&page)).filter(|_| may_be_reported && !index.is_known(text))
            {
                page.unexplained.push(text.to_owned());
            }
        }
        let mut seen = HashSet::default();
        for (id, page) in &mut pages {
            let wordings = index.definitions[*id].iter().map(|each| wording(each.acronym(), &each.long));
            page.spelled = wordings.filter(|wording| seen.insert(wording.clone())).collect();
            page.unexplained.sort();
        }
        Self { checks: CHECKS, entries: diagnostics.iter().map(entry).collect(), pages: pages.into_values().collect() }
    }
}

/// `ZRT=zoneroutingtable`.
pub fn wording(acronym: &str, long: &str) -> String {
    format!("{acronym}={}", long.to_lowercase().replace(|c: char| !c.is_alphanumeric(), ""))
}
