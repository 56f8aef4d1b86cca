//! Findings that are already known, from a baseline file or a git revision, and telling new ones from them.

use std::path::Path;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use crate::base::{Problem, Rule, hash, paths};
use crate::findings::Diagnostic;
use crate::{language, source};

const VERSION: u32 = 1;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Baseline {
    pub entries: Vec<KnownFinding>,
}

/// One known finding. It has no line number, so lines may move.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct KnownFinding {
    /// From the folder of the baseline file.
    pub file: String,
    pub rule: String,
    term: String,
    text: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    expected: String,
    /// A hash of the text around it, which tells it from others like it.
    context: String,
}

#[derive(Serialize, Deserialize)]
struct Header {
    #[serde(rename = "glosslint-baseline")]
    version: u32,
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
        }
    }

    /// Stands for the finding in a CI service's own records, so it must not change between releases.
    pub fn fingerprint(&self) -> u64 {
        let parts = self.identity().into_iter().chain([self.file.as_str()]);
        hash::stable(parts.flat_map(|part| part.bytes().chain([0])))
    }

    fn identity(&self) -> [&str; 4] {
        [&self.rule, &self.term, &self.text, &self.expected]
    }
}

impl Baseline {
    pub fn of(diagnostics: &[Diagnostic], folder: &Path) -> Self {
        Self { entries: diagnostics.iter().map(|diagnostic| KnownFinding::of(diagnostic, folder)).collect() }
    }

    /// JSON Lines: a header with the format's version, then one finding a line.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let mut lines = source::lines::lines(text, 0..text.len()).filter(|line| !line.is_blank());
        let header = lines.next().and_then(|line| serde_json::from_str::<Header>(line.text).ok());
        match header
            .ok_or_else(|| Problem::at(0, "this is not a glosslint baseline; `check --write-baseline` writes one"))?
            .version
        {
            VERSION => {}
            other => {
                return Err(Problem::at(
                    0,
                    format!(
                        "this baseline has format version {other}; upgrade glosslint, which reads version {VERSION}"
                    ),
                ));
            }
        }
        let entry = |line: source::lines::Line| {
            let is_marker = ["<<<<<<<", "=======", ">>>>>>>"].iter().any(|marker| line.text.starts_with(marker));
            let cause = if is_marker {
                "a merge conflict is left here; keep the lines of both sides"
            } else {
                "this line is not a baseline entry"
            };
            serde_json::from_str(line.text).map_err(|_| Problem::at(line.at, cause))
        };
        Ok(Self { entries: lines.map(entry).collect::<Result<_, _>>()? })
    }

    /// Sorted, with a line for each finding and no commas between them, so that it diffs and merges well.
    pub fn to_text(&self) -> String {
        let mut entries: Vec<&KnownFinding> = self.entries.iter().collect();
        entries.sort();
        let lines = [serde_json::to_string(&Header { version: VERSION })]
            .into_iter()
            .chain(entries.iter().map(serde_json::to_string));
        lines.flatten().map(|line| line + "\n").collect()
    }

    /// For each diagnostic, whether an entry accounts for it. Each entry accounts for one.
    pub fn knows(&self, diagnostics: &[Diagnostic], folder: &Path, exists: impl Fn(&Path) -> bool) -> Vec<bool> {
        let current = Self::of(diagnostics, folder).entries;
        let (mut is_known, mut is_spent) = (vec![false; current.len()], vec![false; self.entries.len()]);
        let mut gone = HashMap::<&str, bool>::default();
        // From the surest match to the loosest: in place, on an edited line, moved to another file, and in a file that
        // was renamed and edited. A finding that is made once for the project may have moved anywhere.
        for (by_file, by_context, only_if_gone) in [
            (true, true, false),
            (true, false, false),
            (false, true, false),
            (false, false, true),
            (false, false, false),
        ] {
            let key = |entry| -> ([&str; 4], &str, &str) {
                let entry: &KnownFinding = entry;
                (entry.identity(), if by_file { &entry.file } else { "" }, if by_context { &entry.context } else { "" })
            };
            let mut unspent = HashMap::<_, Vec<usize>>::default();
            for (at, entry) in self.entries.iter().enumerate().filter(|(at, _)| !is_spent[*at]).rev() {
                if !only_if_gone || *gone.entry(&entry.file).or_insert_with(|| !exists(&folder.join(&entry.file))) {
                    unspent.entry(key(entry)).or_default().push(at);
                }
            }
            for (at, entry) in current.iter().enumerate() {
                if !is_known[at]
                    && (by_file || by_context || only_if_gone || diagnostics[at].is_once)
                    && let Some(spent) = unspent.get_mut(&key(entry)).and_then(Vec::pop)
                {
                    (is_known[at], is_spent[spent]) = (true, true);
                }
            }
        }
        is_known
    }
}
