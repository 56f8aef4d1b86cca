//! `glossary add` and `allow`, and the help that gives them.

use super::{NOTHING, make_read_only};
use crate::support::Docs;

const PAGE: (&str, &str) = ("a.md", "Reset the QVB first.\n");

#[test]
fn adding_makes_the_glossary_and_repeating_it_changes_nothing() {
    let docs = Docs::new(&[PAGE]);
    let line = "glosslint glossary add QVB --long 'quick vector bus' --definition 'A bus.' --avoid Qvbus --avoid q-bus";
    let entry = "[[term]]\nname = \"QVB\"\nlong = \"quick vector bus\"\ndefinition = \"A bus.\"\navoid = [\"Qvbus\", \"q-bus\"]\n";
    for said in ["Recorded `QVB` in glossary.toml.\n", "glossary.toml has that already.\n"] {
        let run = docs.shell(line).unwrap();
        assert_eq!((run.code, run.stderr.as_str(), docs.read("glossary.toml").as_str()), (0, said, entry));
    }
    assert_eq!(docs.findings(""), NOTHING);
}

#[test]
fn adding_keeps_comments_order_and_line_ends() {
    let saved = "# Ours.\n[[term]]\nname = 'ZZT' # first\n\n# The bus.\n[[term]]\nname = 'QVB'\ndefinition = 'Old.' # why\n\n# The end.\n";
    let docs = Docs::new(&[PAGE, ("glossary.toml", &saved.replace('\n', "\r\n"))]);
    docs.run("glossary add QVB --definition New.");
    docs.run("glossary add AAT");
    let expected = saved.replace("'Old.'", "\"New.\"") + "\n[[term]]\nname = \"AAT\"\n";
    assert_eq!(docs.read("glossary.toml"), expected.replace('\n', "\r\n"));
}

#[test]
fn another_long_form_is_another_sense_and_a_variant_is_not() {
    let docs = Docs::new(&[PAGE]);
    let add = |long| docs.with(["glossary", "add", "QVB", "--long", long], "");
    add("quick vector bus");
    add("Quick Vector Bus");
    assert!(add("queued value buffer").stderr.contains("as a sense beside `Quick Vector Bus`"));
    assert_eq!(docs.read("glossary.toml").matches("[[term]]").count(), 2);
    docs.run("glossary add QVB --definition Which?").assert_refused(&["glossary.toml", "say with --long"]);
}

#[test]
fn what_is_typed_is_stored_as_text() {
    let docs = Docs::new(&[PAGE]);
    let definition = "It's \"\"\" \\n \'\'\' \u{1b}[0m\n[[term]]\nname = \"X\"";
    docs.with(["glossary", "add", "Q\"V'B", "--definition", definition], "");
    let terms = docs.rows("terms", "glossary show glossary.toml");
    assert_eq!((terms.len(), &terms[0]["name"], &terms[0]["definition"]), (1, &"Q\"V'B".into(), &definition.into()));
    docs.with(["glossary", "add", " "], "").assert_refused(&["cannot be empty"]);
}

#[test]
fn above_the_only_config_a_decision_is_recorded_in_that_project() {
    let docs = Docs::new(&[
        ("README.md", "Read the QVX."),
        ("docs/glosslint.toml", ""),
        ("docs/a.md", "Load the ZRT and the KDX."),
    ]);
    docs.run("allow ZRT");
    docs.with(["glossary", "add", "KDX", "--long", "key data exchange"], "");
    assert_eq!(docs.findings(""), ["README.md:1:10 undefined-acronym QVX"]);
    let help = docs.rows("diagnostics", "check")[0]["help"].as_str().unwrap().to_owned();
    docs.shell(help.split('`').nth(1).unwrap());
    assert_eq!(docs.run("check").code, 0);
}

#[test]
fn allowing_makes_the_config_or_extends_its_list() {
    let docs = Docs::new(&[PAGE]);
    for _ in 0..2 {
        assert_eq!(docs.run("allow QVBs ZZT").code, 0);
        assert_eq!(docs.read("glosslint.toml"), "[acronyms]\nknown = [\"QVB\", \"ZZT\"]\n");
    }
    assert_eq!(docs.findings(""), NOTHING);
    docs.write("glosslint.toml", "[acronyms]\nknown = [\n  'ZZT', # ours\n]\ndrop = ['API', 'CPU']\n");
    docs.run("allow API");
    assert_eq!(docs.read("glosslint.toml"), "[acronyms]\nknown = [\n  'ZZT', # ours\n  \"API\",\n]\ndrop = ['CPU']\n");
}

#[test]
fn a_file_that_cannot_be_parsed_or_written_is_named_and_left() {
    for (name, command) in [("glossary.toml", "glossary add QVB"), ("glosslint.toml", "allow QVB")] {
        let docs = Docs::new(&[PAGE, (name, "[[term]\n")]);
        docs.run(command).assert_refused(&[&format!("{name}:1")]);
        assert_eq!(docs.read(name), "[[term]\n");
        docs.write(name, "# Ours.\n");
        make_read_only(&docs, name);
        docs.run(command).assert_refused(&[name, "read-only"]);
        assert_eq!(docs.read(name), "# Ours.\n");
    }
}

#[test]
fn an_entry_that_would_contradict_another_is_refused() {
    let glossary = "[[term]]\nname = 'basin'\n";
    let docs = Docs::new(&[PAGE, ("glossary.toml", glossary)]);
    docs.run("glossary add pool --avoid basin").assert_refused(&["glossary.toml", "contradict"]);
    assert_eq!(docs.read("glossary.toml"), glossary);
}

#[test]
fn commands_that_run_at_once_lose_nothing() {
    let docs = Docs::new(&[PAGE]);
    let words: Vec<String> = (0..8).map(|nth| format!("QV{nth}")).collect();
    std::thread::scope(|scope| {
        for (command, word) in words.iter().flat_map(|word| [("allow", word), ("glossary add", word)]) {
            let docs = &docs;
            scope.spawn(move || assert_eq!(docs.run(&format!("{command} {word}")).code, 0));
        }
    });
    for name in ["glosslint.toml", "glossary.toml"] {
        assert!(words.iter().all(|word| docs.read(name).contains(word)), "{}", docs.read(name));
    }
}

#[test]
fn opening_comments_stay_at_the_top() {
    let known = "[acronyms]\nknown = [\"ZZT\"]\n";
    for (command, before, after) in [
        ("allow ZZT", "#:schema a.json\n# Ours.", format!("#:schema a.json\n# Ours.\n\n{known}")),
        ("allow ZZT", "# Ours.\r\n\r\n# More.\r\n", format!("# Ours.\n\n# More.\n\n{known}").replace('\n', "\r\n")),
        (
            "glossary add ZZT",
            "# Ours.\n\n# Why.\n[rules]\n",
            "# Ours.\n\n# The glossary that takes new entries.\nadd-to = \"glossary.md\"\n# Why.\n[rules]\n".to_owned(),
        ),
    ] {
        let docs =
            Docs::new(&[("glosslint.toml", before), ("glossary.md", "# Glossary\n\n- BQS: Berth Queue Service\n")]);
        docs.run(command);
        assert_eq!(docs.read("glosslint.toml"), after);
    }
}
