//! What must hold of any docs, tried on seeded mixes of sentences.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use super::*;

/// Right and wrong ways to write a few terms.
const SENTENCES: [&str; 20] = [
    "We cross the QuayLink each day.",
    "We cross the Quaylink at night.",
    "We cross the Quay Link at noon.",
    "We cross the QuayLnik at dusk.",
    "Sign the logbook here.",
    "Sign the log book here.",
    "Reload the ZRT now.",
    "Reload the zrt now.",
    "Reload the ZTR now.",
    "Reload a ZRT and an ZRT.",
    "The zone routing table (ZRT) is small.",
    "The zone routing tree (ZRT) is small.",
    "Each Zone Routing Tabel is small.",
    "Push it to GitHub today.",
    "Push it to Github today.",
    "It signs in through KeyCloak.",
    "It signs in through Keyclock.",
    "Start the Service VM again.",
    "Start the service VM again.",
    "Send the json report there.",
];
const GLOSSARY: &str =
    "# Glossary\n\n## Service VM\n\nIt shares devices.\n\n## Berth\n\nA place.\n\n## Tide\n\nThe sea.\n";

/// A few sentences, each up to 12 times, so that there are majorities.
fn page() -> impl Strategy<Value = String> {
    let paragraph = (select(&SENTENCES[..]), select(vec![1, 1, 2, 12]));
    let paragraph = paragraph.prop_map(|(sentence, times)| format!("{sentence}\n\n").repeat(times));
    prop::collection::vec(paragraph, 1..4).prop_map(|paragraphs| paragraphs.concat())
}

fn docs_of(pages: &[String]) -> Docs {
    let docs = project(&pages.iter().map(String::as_str).collect::<Vec<_>>());
    docs.write("glossary.md", GLOSSARY);
    docs
}

proptest! {
    #![proptest_config(Config { cases: 32, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn pages_that_lack_a_term_change_no_finding_on_it(pages in prop::collection::vec(page(), 1..6), words in 1..3000_usize) {
        let docs = docs_of(&pages);
        let before = docs.rows("diagnostics", "check");
        docs.write("other.md", "The sea comes in and the sea goes out again.\n\n".repeat(words));
        prop_assert_eq!(before, docs.rows("diagnostics", "check"));
    }

    #[test]
    fn text_with_no_finding_of_its_own_never_fails(pages in prop::collection::vec(page(), 1..6), added in prop::collection::vec(page(), 1..4)) {
        let docs = docs_of(&pages);
        docs.run("check --write-baseline known.jsonl");
        added.iter().enumerate().for_each(|(number, page)| docs.write(&format!("new-{number}.md"), format!("So. {}", page.replace("\n\n", "\n\nSo. "))));
        let is_old_and_fails = |row: &&Value| row["severity"] != "note" && !row["file"].as_str().unwrap().starts_with("new-");
        let found = docs.rows("diagnostics", "check --baseline known.jsonl");
        prop_assert_eq!(found.iter().find(is_old_and_fails), None);
    }

    #[test]
    fn no_fix_writes_what_would_be_reported(pages in prop::collection::vec(page(), 1..6)) {
        let docs = docs_of(&pages);
        let found = docs.rows("diagnostics", "check");
        for row in found.iter().filter(|row| row["severity"] != "note") {
            let is_reported = |other: &&Value| other["text"] == row["fix"]["replacement"] && other["fix"].is_object();
            prop_assert_eq!(found.iter().find(is_reported), None, "{}", row);
        }
    }
}
