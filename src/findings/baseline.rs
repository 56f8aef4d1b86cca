//! A project as it was when its findings were accepted, and the file that holds that.

use std::collections::BTreeMap;
use std::path::Path;

use foldhash::HashSet;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::base::{Edition, Problem, Rule, hash, paths};
use crate::facts::{Facts, Marks};
use crate::findings::Diagnostic;
use crate::index::{Corpus, DocumentId, Index};
use crate::knowledge::acronyms;
use crate::language::{self, kinds};
use crate::source;

/// Version 1 has no edition and no pages, and gives `context` in place of `near`.
const VERSION: u32 = 2;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Baseline {
    /// The checks that it covers.
    pub edition: Edition,
    pub entries: Vec<KnownFinding>,
    pub pages: Vec<KnownPage>,
}

/// A page as it was. It shows which pages a change has touched, and which acronyms it has not brought.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct KnownPage {
    /// From the folder of the baseline file.
    pub page: String,
    /// See [`digests`].
    pub digest: String,
    /// The words in capitals that nothing explained, reported or not. Each stands with just one page.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unexplained: Vec<String>,
    /// Likewise each long form, as [`wording`] gives it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spelled: Vec<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Record {
    Finding(KnownFinding),
    Page(KnownPage),
    Header(Header),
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

#[derive(Serialize, Deserialize)]
struct Header {
    #[serde(rename = "glosslint-baseline")]
    version: u32,
    #[serde(default)]
    checks: Edition,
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
    /// Of the findings, and of the pages that `is_wanted` accepts.
    pub fn of(diagnostics: &[Diagnostic], index: &Index, folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Self {
        let entry = |each| KnownFinding { context: String::new(), ..KnownFinding::of(each, folder) };
        let pages =
            index.pages().zip(digests(index.corpus)).filter(|((page, _), _)| is_wanted(&index.document(*page).path));
        let page = |((page, _), digest)| {
            let name = paths::relative(&index.document(page).path, folder);
            (page, KnownPage { page: name, digest, unexplained: Vec::new(), spelled: Vec::new() })
        };
        let (mut pages, mut seen): (BTreeMap<DocumentId, KnownPage>, _) =
            (pages.map(page).collect(), HashSet::default());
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
        for (id, page) in &mut pages {
            let wordings = index.definitions[*id].iter().map(|each| wording(each.acronym(), &each.long));
            page.spelled = wordings.filter(|wording| seen.insert(wording.clone())).collect();
            page.unexplained.sort();
        }
        Self {
            edition: Edition::CURRENT,
            entries: diagnostics.iter().map(entry).collect(),
            pages: pages.into_values().collect(),
        }
    }

    /// JSON Lines: a header with the format's version, then one finding or page a line.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let mut lines = source::lines::lines(text, 0..text.len()).filter(|line| !line.is_blank());
        let header = lines.next().and_then(|line| serde_json::from_str::<Header>(line.text).ok());
        let header = header
            .ok_or_else(|| Problem::at(0, "this is not a glosslint baseline; `check --write-baseline` writes one"))?;
        if !(1..=VERSION).contains(&header.version) {
            let message = format!(
                "this baseline has format version {}; upgrade glosslint, which reads up to version {VERSION}",
                header.version
            );
            return Err(Problem::at(0, message));
        }
        let record = |line: source::lines::Line| {
            let is_marker = ["<<<<<<<", "=======", ">>>>>>>"].iter().any(|marker| line.text.starts_with(marker));
            let cause = if is_marker {
                "a merge conflict is left here; keep the lines of both sides"
            } else {
                "this line is not a baseline entry"
            };
            serde_json::from_str(line.text).map_err(|_| Problem::at(line.at, cause))
        };
        let mut baseline = Self { edition: header.checks, ..Self::default() };
        for record in lines.map(record) {
            match record? {
                Record::Finding(entry) => baseline.entries.push(entry),
                Record::Page(page) => baseline.pages.push(page),
                // A merge that keeps both sides may keep two headers.
                Record::Header(other) => baseline.edition = baseline.edition.min(other.checks),
            }
        }
        Ok(baseline)
    }

    /// Sorted, with a line for each finding and no commas between them, so that it diffs and merges well.
    pub fn to_text(&self) -> String {
        let mut entries: Vec<&KnownFinding> = self.entries.iter().collect();
        entries.sort();
        let mut pages: Vec<&KnownPage> = self.pages.iter().collect();
        pages.sort();
        // What holds nothing new stays as the release that wrote it can read it.
        let version = if self.edition == Edition::FIRST && pages.is_empty() { 1 } else { VERSION };
        let header = if version == 1 {
            json!({ "glosslint-baseline": 1 }).to_string()
        } else {
            json!(Header { version, checks: self.edition }).to_string()
        };
        let lines = [Ok(header)]
            .into_iter()
            .chain(entries.iter().map(serde_json::to_string))
            .chain(pages.iter().map(serde_json::to_string));
        lines.flatten().map(|line| line + "\n").collect()
    }
}

/// For each page, in order, a hash of its words. It stays when the page is renamed, wrapped anew, or changed in its code.
pub fn digests(corpus: &Corpus) -> Vec<String> {
    const TELLING: Marks = Marks::AFTER_HYPHEN.union(Marks::BEFORE_STRAIGHT_S).union(Marks::BEFORE_CURLY_S);
    let words: Vec<u64> = corpus.words.ids().map(|id| hash::stable(corpus.words.text(id).bytes())).collect();
    let digest = |(_, facts): (DocumentId, &Facts)| {
        let suppressed = facts.suppressions.iter().map(|each| hash::stable(each.names.concat().bytes()));
        let parts = facts
            .tokens
            .iter()
            .map(|token| words[token.word.index()] ^ u64::from(token.has(TELLING)))
            .chain(suppressed);
        format!("{:012x}", hash::stable_of_hashes(parts) >> 16)
    };
    corpus.pages().map(digest).collect()
}

/// `ZRT=zoneroutingtable`.
pub fn wording(acronym: &str, long: &str) -> String {
    format!("{acronym}={}", long.to_lowercase().replace(|c: char| !c.is_alphanumeric(), ""))
}
