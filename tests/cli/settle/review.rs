//! `glosslint review`, in a pseudo-terminal.

use rexpect::session::{PtySession, spawn_command};

use super::{NOTHING, assert_baseline_is_true, guarded, make_read_only};
use crate::support::Docs;

/// Only so that a review that hangs fails its test.
const PATIENCE_MS: u64 = 60_000;

const CONFLICT: [(&str, &str); 3] = [
    ("a.md", "Reset the Zone Control Bus (ZCB).\n"),
    ("b.md", "Stop the Zone Control Bus (ZCB).\n"),
    ("c.md", "Start the Zone Coherence Bus (ZCB).\n"),
];

struct Terminal {
    session: PtySession,
    /// What was written since the last key.
    screen: String,
}

impl Terminal {
    fn review(docs: &Docs, arguments: &str) -> Self {
        let mut command = docs.glosslint();
        command.args(["review", "--color", "never"]).args(arguments.split_whitespace());
        let mut terminal = Self { session: spawn_command(command, Some(PATIENCE_MS)).unwrap(), screen: String::new() };
        terminal.wait();
        terminal
    }

    fn wait(&mut self) -> &mut Self {
        self.screen = self.session.exp_string("quit\r\n> ").unwrap();
        self
    }

    fn send(&mut self, keys: &str) -> &mut Self {
        self.session.send(keys).and_then(|_| self.session.flush()).unwrap();
        self
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.send(keys).wait()
    }

    #[track_caller]
    fn shows(&mut self, parts: &[&str]) -> &mut Self {
        parts.iter().for_each(|part| assert!(self.screen.contains(part), "no `{part}` in:\n{}", self.screen));
        self
    }

    /// Returns the last words.
    fn quit(&mut self) -> String {
        self.send("q").session.exp_eof().unwrap()
    }
}

#[test]
fn without_a_terminal_it_names_the_commands_for_scripts() {
    Docs::new(&CONFLICT).run("review").assert_refused(&["needs a terminal", "glossary add", "allow", "rename"]);
}

#[test]
fn a_backlog_is_settled_most_widespread_first_and_each_answer_is_saved_at_once() {
    let others = [("d.md", "Reset the QVB first.\n\nThe Quick Vector Bus is slow.\n"), ("e.md", "Open the WZX now.\n")];
    let docs = Docs::new(&[&CONFLICT[..], &others].concat());
    docs.write("glosslint.toml", "# Ours.\nbaseline = 'glosslint-baseline.jsonl'\n");
    docs.run("check --write-baseline glosslint-baseline.jsonl");
    let mut terminal = Terminal::review(&docs, "");
    terminal.shows(&[
        "ZCB is spelled out in 2 ways",
        "3 to go",
        "Start the Zone Coherence Bus",
        "1  choose `Zone Control Bus`",
    ]);
    terminal.press("1").shows(&["Saved in glossary.toml.", "f  fix everywhere: write `Zone Control Bus` in 1 place"]);
    assert_eq!(docs.read("glossary.toml"), "[[term]]\nname = \"ZCB\"\nlong = \"Zone Control Bus\"\n");
    terminal.press("f").shows(&["Fixed 1 place on 1 page.", "What should the glossary say of ZCB"]);
    terminal.press("s").shows(&["a  accept `Quick Vector Bus`"]);
    assert_eq!(docs.read("c.md"), "Start the Zone Control Bus (ZCB).\n");
    // A key that means nothing here is passed over.
    terminal.press("9a").press("s").shows(&["WZX is never defined"]).press("n").shows(&["That was the last question."]);
    assert!(terminal.quit().contains("Saved 4 decisions. Left: 0 faults"));
    let config = docs.read("glosslint.toml");
    assert!(config.starts_with("# Ours.\n") && config.ends_with("known = [\"WZX\"]\n"), "{config}");
    assert_eq!(docs.findings("--no-baseline"), NOTHING);
    assert_baseline_is_true(&docs);
}

#[test]
fn undo_takes_back_every_file_and_asks_again() {
    let docs = guarded(&CONFLICT);
    let baseline = docs.read("glosslint-baseline.jsonl");
    let mut terminal = Terminal::review(&docs, "");
    terminal.press("2").press("f");
    assert_eq!(docs.read("a.md"), "Reset the Zone Coherence Bus (ZCB).\n");
    terminal.press("u").shows(&["Undone: ZCB.", "f  fix everywhere"]).press("u").shows(&["1  choose"]);
    terminal.press("s").shows(&["last question"]).press("u").shows(&["1  choose"]);
    assert!(terminal.quit().contains("Saved 0 decisions. Left: 1 fault"));
    CONFLICT.iter().for_each(|(name, text)| assert_eq!(docs.read(name), *text));
    assert!(!docs.path("glossary.toml").exists());
    assert_eq!(docs.read("glosslint-baseline.jsonl"), baseline);
}

#[test]
fn two_senses_are_both_kept() {
    let docs = guarded(&CONFLICT);
    Terminal::review(&docs, "").press("d").quit();
    assert_eq!(docs.run("conflicts").stdout, "No conflicts.\n");
    assert_eq!(docs.read("c.md"), CONFLICT[2].1);
}

#[test]
fn a_typed_long_form_is_stored_as_text() {
    let docs = Docs::new(&[("a.md", "Reset the QVB first.\n"), ("b.md", "Open the WZX now.\n")]);
    let mut terminal = Terminal::review(&docs, "--term WZX");
    terminal.shows(&["1 to go"]).send("t").session.exp_string("WZX stands for").unwrap();
    terminal.press("Writer's \"zone\" \\x\r").quit();
    assert_eq!(docs.rows("terms", "glossary show glossary.toml")[0]["long"], "Writer's \"zone\" \\x");
}

#[test]
fn every_place_can_be_listed_and_none_writes_to_the_terminal() {
    let page: String = (1..=6).map(|nth| format!("Open Flowdeck \u{1b}[31m in step {nth}.\n\n")).collect();
    let docs = Docs::new(&[("glossary.toml", "[[term]]\nname = 'FlowDeck'\n"), ("a.md", &page)]);
    let mut terminal = Terminal::review(&docs, "");
    terminal.shows(&["step 4", "and 2 more", "l  list every place"]).press("l").shows(&["step 6", "in 6 places"]);
    assert!(!terminal.screen.contains('\u{1b}'));
    terminal.quit();
}

#[test]
fn a_file_that_changed_meanwhile_is_left_as_it_was() {
    let docs = Docs::new(&[&CONFLICT[..], &[("glossary.toml", "[[term]]\nname = 'FlowDeck'\n")]].concat());
    let mut terminal = Terminal::review(&docs, "");
    let edited = "[[term]]\nname = 'TideBase'\n";
    docs.write("glossary.toml", edited);
    terminal.press("1").shows(&["error: glossary.toml", "changed since it was read", "1  choose"]);
    assert_eq!(docs.read("glossary.toml"), edited);
    terminal.press("1");
    assert!(docs.read("glossary.toml").starts_with(edited));
    docs.write("glossary.toml", edited);
    terminal.press("u").shows(&["error: glossary.toml: cannot undo"]).quit();
    assert_eq!(docs.read("glossary.toml"), edited);
}

#[test]
fn a_fix_that_cannot_be_written_everywhere_is_made_nowhere() {
    let docs = Docs::new(&CONFLICT);
    make_read_only(&docs, "b.md");
    Terminal::review(&docs, "").press("2").press("f").shows(&["error: b.md", "read-only"]).quit();
    assert_eq!(docs.read("a.md"), CONFLICT[0].1);
}

#[test]
fn answers_and_descriptions_go_to_the_glossary_that_readers_see() {
    let glossary = "# Glossary\n\n- BQS: Berth Queue Service\n- ZCB: Zone Coherence Bus\n";
    let page = "Ask the QVB now. The QVB is a *bus* for [vectors](a.md). The Quick Vector Bus is slow.\n";
    let docs = Docs::new(&[&CONFLICT[..], &[("glossary.md", glossary), ("d.md", page)]].concat());
    let mut terminal = Terminal::review(&docs, "");
    terminal.shows(&["2  choose `Zone Control Bus`"]).press("2").shows(&["Saved in glossary.md."]).press("f");
    terminal.send("t").session.exp_string("ZCB is described as").unwrap();
    terminal.press("Joins *zones*.\r").press("a").shows(&["a  accept `A bus for vectors.`"]).press("a").quit();
    let entries = "- QVB: Quick Vector Bus. A bus for vectors.\n- ZCB: Zone Control Bus. Joins \\*zones\\*.\n";
    assert_eq!(docs.read("glossary.md"), glossary.replace("- ZCB: Zone Coherence Bus\n", entries));
    assert!(!docs.path("glossary.toml").exists());
    assert_eq!(docs.findings(""), NOTHING);
}

#[test]
fn choosing_what_the_glossary_has_leads_to_the_fix() {
    let docs = Docs::new(&[&CONFLICT[..], &[("glossary.md", "# Glossary\n\n- ZCB: Zone Control Bus\n")]].concat());
    Terminal::review(&docs, "").press("1").press("f").shows(&["last question"]).quit();
    assert_eq!(docs.read("c.md"), "Start the Zone Control Bus (ZCB).\n");
}

/// A page on which the first spelling has five uses and the second three.
fn split(spellings: [&str; 2]) -> String {
    let uses = |(spelling, times)| format!("We then restart the {spelling} at night.\n\n").repeat(times);
    spellings.into_iter().zip([5, 3]).map(uses).collect()
}

#[test]
fn one_key_chooses_a_spelling_which_then_holds() {
    let glossary = "# Glossary\n\n- BQS: Berth Queue Service\n";
    for spellings in [["Pilot Console", "pilot console"], ["Keelport", "Keel Port"], ["OQ Stack", "OQ-Stack"]] {
        for (key, chosen) in ["1", "2"].into_iter().zip(spellings) {
            let docs = Docs::new(&[("a.md", &split(spellings)), ("glossary.md", glossary)]);
            let mut terminal = Terminal::review(&docs, &format!("--term {}", chosen.replace(' ', "-")));
            terminal.shows(&["is written in 2 ways", "5 places", "3 places", &format!("{key}  choose `{chosen}`")]);
            terminal.press(key).shows(&["Saved in glossary.toml.", &format!("write `{chosen}`")]);
            assert_eq!(docs.read("glossary.toml"), format!("[[term]]\nname = \"{chosen}\"\n"));
            assert_eq!(docs.run("check").code, 1, "{chosen}");
            terminal.press("f").shows(&["last question"]).quit();
            assert_eq!((docs.read("a.md"), docs.read("glossary.md")), (split([chosen; 2]), glossary.to_owned()));
        }
    }
}

#[test]
fn spellings_that_are_all_fine_are_not_asked_about_again() {
    let docs = Docs::new(&[("a.md", &split(["Pilot Console", "pilot console"]))]);
    let mut terminal = Terminal::review(&docs, "");
    terminal.press("2").press("u").shows(&["1  choose `Pilot Console`"]).press("d").shows(&["last question"]).quit();
    assert_eq!(docs.read("glossary.toml"), "[[term]]\nname = \"Pilot Console\"\ncase = \"any\"\n");
    assert_eq!((docs.findings(""), docs.rows("spellings", "conflicts").len()), (Vec::new(), 0));
}

#[test]
fn a_spelling_that_is_another_name_can_be_kept() {
    let page = split(["Keel Gateway", "Keel gateway"]) + "Fork the keel-Gateway repository.\n";
    let docs = Docs::new(&[("a.md", &page), ("glossary.toml", "[[term]]\nname = 'Keel Gateway'\n")]);
    let mut terminal = Terminal::review(&docs, "");
    terminal.press("f").shows(&["d  keep `keel-Gateway` too"]).press("d").shows(&["last question"]).quit();
    assert_eq!(docs.read("glossary.toml"), "[[term]]\nname = 'Keel Gateway'\nalso = [\"keel-Gateway\"]\n");
    assert_eq!(docs.findings(""), NOTHING);
}

#[test]
fn a_conflict_comes_first_and_then_the_fault_with_most_uses() {
    let uses = [
        ("d.md", "Ask the WZX. The WZX is slow. Stop the WZX. Start the WZX. Ask the AQV.\n"),
        ("e.md", "Stop the AQV.\n"),
    ];
    let docs = Docs::new(&[&CONFLICT[..], &uses].concat());
    let mut terminal = Terminal::review(&docs, "");
    terminal
        .shows(&["ZCB is spelled out"])
        .press("s")
        .shows(&["WZX is never"])
        .press("s")
        .shows(&["AQV is never"])
        .quit();
}

#[test]
fn a_chosen_word_holds_in_every_case_and_keeps_the_capitals_that_the_docs_give_it() {
    for (spellings, elsewhere, case) in [
        (["keelcall", "Keelcall"], "# Keelcall Flow\n\nKeelcall numbers are fixed.\n\n", "sentence"),
        (["keelctl", "KEELCTL"], "keelctl lists the boats.\n\n", "exact"),
        (["QX", "Qx"], "", "exact"),
    ] {
        let docs = Docs::new(&[("a.md", &(elsewhere.to_owned() + &split(spellings)))]);
        let mut terminal = Terminal::review(&docs, "--select inconsistent-spelling,term-casing");
        terminal.press("1").shows(&["in 3 places"]).press("f").quit();
        assert!(docs.read("glossary.toml").ends_with(&format!("case = \"{case}\"\n")), "{spellings:?}");
        assert_eq!(docs.read("a.md"), elsewhere.to_owned() + &split([spellings[0]; 2]));
    }
}

#[test]
fn a_quotation_or_a_label_is_not_fixed_with_the_other_places() {
    for kept in [
        "As she wrote, \"we all restart the Flowdeck at night and then go home\".",
        "Click **Open Flowdeck** to start.",
    ] {
        let page =
            |name: &str| format!("{kept}\n\nWe then restart the {name} at night.\n\nWe stop the {name} at noon.\n");
        let docs = Docs::new(&[("a.md", &page("Flowdeck")), ("glossary.toml", "[[term]]\nname = 'FlowDeck'\n")]);
        Terminal::review(&docs, "").shows(&["in 2 places"]).press("f").shows(&["`FlowDeck`; ", "in 1 place"]).quit();
        assert_eq!(docs.read("a.md"), page("FlowDeck"));
    }
}
