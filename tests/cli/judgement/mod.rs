//! With no config: what is reported, how surely, and with what kind of fix.

mod acronyms;
mod compounds;
mod doubts;
mod languages;
mod majority;
mod names;
mod properties;
mod safety;
mod spellings;

use serde_json::Value;

use crate::support::Docs;

const NOTHING: [&str; 0] = [];

fn project(pages: &[&str]) -> Docs {
    let docs = Docs::new(&[]);
    pages.iter().enumerate().for_each(|(number, page)| docs.write(&format!("{number}.md"), page));
    docs
}

/// Each finding as `text: rule`, with `?` if it is only possible, and then `=> fix` if safe or `-> fix` if not.
fn verdicts(docs: &Docs) -> Vec<String> {
    let verdict = |row: &Value| {
        let [text, rule] = ["text", "rule"].map(|key| row[key].as_str().unwrap());
        let doubt = if row["confidence"] == "possible" { "?" } else { "" };
        let arrow = if row["fix"]["safe"] == true { "=>" } else { "->" };
        let fix = row["fix"]["replacement"].as_str().map_or(String::new(), |fix| format!(" {arrow} {fix}"));
        format!("{text}: {rule}{doubt}{fix}")
    };
    docs.rows("diagnostics", "check").iter().map(verdict).collect()
}

fn on(page: &str) -> Vec<String> {
    verdicts(&project(&[page]))
}

/// `usual` stands `times` times on each of three pages.
fn against(usual: &str, times: usize, odd: &str) -> Vec<String> {
    let page = format!("We keep the {usual} here. ").repeat(times);
    verdicts(&project(&[&page, &page, &page, odd]))
}
