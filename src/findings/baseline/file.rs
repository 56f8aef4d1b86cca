//! The file that holds a baseline.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Baseline, FIRST_CHECKS, KnownFinding, KnownPage};
use crate::base::Problem;
use crate::source::lines;

/// Version 1 has no `checks` and no pages, and gives `context` in place of `near`.
const VERSION: u32 = 2;

#[derive(Deserialize)]
#[serde(untagged)]
enum Record {
    Finding(KnownFinding),
    Page(KnownPage),
    Header(Header),
}

#[derive(Serialize, Deserialize)]
struct Header {
    #[serde(rename = "glosslint-baseline")]
    version: u32,
    #[serde(default = "first_checks")]
    checks: u32,
}

fn first_checks() -> u32 {
    FIRST_CHECKS
}

impl Baseline {
    /// JSON Lines: a header with the format's version, then one finding or page a line.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let mut lines = lines::lines(text, 0..text.len()).filter(|line| !line.is_blank());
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
        let record = |line: lines::Line| {
            let is_marker = ["<<<<<<<", "=======", ">>>>>>>"].iter().any(|marker| line.text.starts_with(marker));
            let cause = if is_marker {
                "a merge conflict is left here; keep the lines of both sides"
            } else {
                "this line is not a baseline entry"
            };
            serde_json::from_str(line.text).map_err(|_| Problem::at(line.at, cause))
        };
        let mut baseline = Self { checks: header.checks, ..Self::default() };
        for record in lines.map(record) {
            match record? {
                Record::Finding(entry) => baseline.entries.push(entry),
                Record::Page(page) if page.is_empty() => {}
                Record::Page(page) => baseline.pages.push(page),
                // A merge that keeps both sides may keep two headers.
                Record::Header(other) => baseline.checks = baseline.checks.min(other.checks),
            }
        }
        Ok(baseline)
    }

    /// Sorted, file by file, with no commas between the lines, so that it diffs and merges well.
    pub fn to_text(&self) -> String {
        // What holds nothing new stays as the release that wrote it can read it.
        let is_first_format = self.checks == FIRST_CHECKS && self.pages.is_empty();
        let line = |record: Value| format!("{record}\n");
        let mut text = line(match is_first_format {
            true => json!({ "glosslint-baseline": 1 }),
            false => json!(Header { version: VERSION, checks: self.checks }),
        });
        let mut files = BTreeMap::<&str, (Vec<&KnownFinding>, BTreeSet<&KnownPage>)>::new();
        self.entries.iter().for_each(|entry| files.entry(&entry.file).or_default().0.push(entry));
        for page in self.pages.iter().filter(|page| !page.is_empty()) {
            files.entry(&page.page).or_default().1.insert(page);
        }
        for (name, (mut entries, pages)) in files {
            // Git takes changes to adjacent lines for a conflict, so a line that never changes parts one page from the next.
            text.extend((!is_first_format).then(|| line(json!({ "page": name }))));
            entries.sort();
            text.extend(entries.iter().map(|entry| line(json!(entry))));
            text.extend(pages.iter().map(|page| line(json!(page))));
        }
        text
    }
}
