//! `--fix`, `--unsafe-fixes` and `--diff`.

use std::fs;

use crate::support::Docs;

const GLOSSARY: (&str, &str) = (
    "glossary.toml",
    r#"term = [
      { name = "GitHub" },
      { name = "JSON" },
      { name = "ZRT", long = "Zonal Routing Table" },
      { name = "allow list", avoid = ["whitelist"] },
      { name = "Ship's Log", avoid = ["shipslog"] },
      { name = "Ω-set", avoid = ["omegaset"] },
    ]"#,
);

fn with_page(name: &str, page: &str) -> Docs {
    Docs::new(&[GLOSSARY, (name, page)])
}

/// Also asserts that a second run changes nothing.
#[track_caller]
fn fixed(name: &str, page: &str, options: &str) -> String {
    let docs = with_page(name, page);
    let run = docs.run(&format!("check --fix {options}"));
    assert!(run.code < 2, "{run:?}");
    assert_eq!(docs.run(&format!("check --diff {options}")).stdout, "");
    docs.read(name)
}

#[test]
fn fix_makes_the_safe_fixes_and_exits_by_what_remains() {
    let docs = with_page("a.md", "Use github.\n");
    assert_eq!((docs.run("check --fix").code, docs.read("a.md").as_str()), (0, "Use GitHub.\n"));
    docs.write("a.md", "A github whitelist.\n");
    assert_eq!((docs.run("check --fix").code, docs.read("a.md").as_str()), (1, "A GitHub whitelist.\n"));
}

#[test]
fn unsafe_fixes_change_the_wording() {
    let page = "The whitelist is in the Zone Routing\nTable (ZRT).\n";
    assert_eq!(fixed("a.md", page, "--unsafe-fixes"), "The allow list is in the Zonal Routing Table (ZRT).\n");
}

#[test]
fn what_may_be_a_value_to_type_is_no_safe_fix() {
    let page = "Set it to \"json\", or one of text|json and csv,json for a json file.\n\n|a|b|\n|-|-|\n|c|json|\n";
    let expected = page.replace("a json", "a JSON");
    assert_eq!(fixed("a.md", page, ""), expected);
    assert_eq!(fixed("a.md", "Try csv,json here.", "--unsafe-fixes"), "Try csv,JSON here.");
}

#[test]
fn diff_changes_nothing_and_git_applies_it() {
    let docs = with_page("a.md", "One.\r\n\r\nUse github.");
    let run = docs.run("check --diff");
    assert_eq!((run.code, docs.read("a.md").as_str()), (1, "One.\r\n\r\nUse github."));
    docs.write("fixes.patch", run.stdout);
    docs.git("apply fixes.patch");
    assert_eq!((docs.run("check --diff").code, docs.read("a.md").as_str()), (0, "One.\r\n\r\nUse GitHub."));
}

#[test]
fn standard_input_is_fixed_to_standard_output() {
    let docs = with_page("a.md", "On the disk, github.\n");
    for page in ["Use github.\n", "Use GitHub.\n"] {
        assert_eq!(docs.pipe("check - --stdin-filename a.md --root . --fix", page).stdout, "Use GitHub.\n");
    }
    assert_eq!(docs.read("a.md"), "On the disk, github.\n");
}

#[test]
fn encoding_bom_and_line_ends_are_kept() {
    let encodings: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace("\r\n", "\n").replace('\n', "\r").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.chars().map(|c| c as u8).collect(),
    ];
    for encode in encodings {
        let docs = Docs::new(&[GLOSSARY]);
        docs.write("a.md", encode("Café  \r\non github\n\nEnd"));
        assert_eq!(docs.run("check --fix").code, 0);
        assert_eq!(fs::read(docs.path("a.md")).unwrap(), encode("Café  \r\non GitHub\n\nEnd"));
    }
}

#[test]
fn an_encoding_that_cannot_hold_the_fix_is_refused() {
    let docs = Docs::new(&[GLOSSARY]);
    docs.write("a.md", b"Caf\xe9 and the omegaset.");
    docs.run("check --fix --unsafe-fixes").assert_refused(&["a.md", "encoding"]);
    assert_eq!(fs::read(docs.path("a.md")).unwrap(), b"Caf\xe9 and the omegaset.");
}

#[cfg(unix)]
#[test]
fn modes_and_links_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let docs = with_page("a.md", "Use github.\n");
    fs::set_permissions(docs.path("a.md"), fs::Permissions::from_mode(0o751)).unwrap();
    symlink("a.md", docs.path("0-link.md")).unwrap();
    assert_eq!((docs.run("check --fix").code, docs.read("a.md").as_str()), (0, "Use GitHub.\n"));
    assert!(docs.path("0-link.md").is_symlink());
    assert_eq!(docs.path("a.md").metadata().unwrap().permissions().mode() & 0o777, 0o751);
}

#[test]
fn a_read_only_page_is_named_and_the_others_are_fixed() {
    let docs = Docs::new(&[GLOSSARY, ("a.md", "Use github.\n"), ("b.md", "Use github.\n")]);
    let mut permissions = docs.path("a.md").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(docs.path("a.md"), permissions).unwrap();
    let run = docs.run("check --fix --format short");
    run.assert_refused(&["a.md", "read-only"]);
    assert!(run.stdout.contains("a.md:1:5"), "{run:?}");
    assert_eq!([docs.read("a.md"), docs.read("b.md")], ["Use github.\n", "Use GitHub.\n"]);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_loses_nothing() {
    let page = "Use github.\n".to_owned() + &"More text.\n".repeat(500);
    let docs = with_page("a.md", &page);
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" check --fix";
    let output = docs.command("sh").args(["-c", script, env!("CARGO_BIN_EXE_glosslint")]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("a.md: cannot write"), "{output:?}");
    assert_eq!((output.status.code(), docs.read("a.md")), (Some(2), page));
    assert_eq!(fs::read_dir(docs.path("")).unwrap().count(), 2);
}

#[test]
fn links_labels_anchors_and_columns_are_not_broken() {
    // Each `@` may be reworded, and no `whitelist` may.
    let pages = [
        ("a.md", "# The whitelist\n\nSee [the @](whitelist.md#the-whitelist) and [the @][whitelist]."),
        ("a.md", "See [whitelist], [the whitelist][] and the @.\n\n[whitelist]: a.md\n[the whitelist]: b.md"),
        ("a.md", "An included file defines [the whitelist] for the @."),
        ("a.md", "!!! note \"[The](<a.md>) whitelist\"\n    See the @.\n\n!!! tip\n    See the @."),
        ("a.md", "Term\n: The whitelist\n====\n\nSee the @."),
        ("a.md", "!!! note\n    The whitelist\n---\n\nSee the @."),
        ("a.md", "Term\n: ```\n  whitelist\n\n  whitelist\n  ```\n\nSee the @."),
        ("a.md", "{{< key ` >}} whitelist` and {ref}`the @ <whitelist>`."),
        ("a.rst", "The whitelist\n=============\n\nSee `the whitelist`_, :term:`whitelist` and the @."),
        ("a.rst", "+---------------+\n| the whitelist |\n+---------------+\n\nSee the @."),
        ("a.rst", "=============  =\nthe whitelist  a\n=============  =\n\nSee the @."),
        ("a.adoc", "== The whitelist\n\nSee <<_the_whitelist,the @>>."),
        ("a.html", "<h2>The whitelist</h2><a href=\"#whitelist\">the @</a>"),
    ];
    for (name, page) in pages {
        assert_eq!(fixed(name, &page.replace('@', "whitelist"), "--unsafe-fixes"), page.replace('@', "allow list"));
    }
}

#[test]
fn a_title_changes_case_unless_a_link_names_it_letter_for_letter() {
    assert_eq!(fixed("a.md", "# On github\n", ""), "# On GitHub\n");
    assert_eq!(fixed("a.rst", "On github\n=========\n", ""), "On GitHub\n=========\n");
    let docs = Docs::new(&[GLOSSARY, ("a.adoc", "== On github\n\n== On json\n"), ("b.adoc", "See <<On github>>.\n")]);
    assert_eq!((docs.run("check --fix").code, docs.read("a.adoc").as_str()), (1, "== On github\n\n== On JSON\n"));
}

#[test]
fn a_fix_that_would_change_the_markup_is_dropped_with_a_word() {
    let docs = with_page("a.md", "---\ndescription: 'See the shipslog'\n---\nSee the shipslog.\n");
    let run = docs.run("check --fix --unsafe-fixes");
    assert_eq!(docs.read("a.md"), "---\ndescription: 'See the shipslog'\n---\nSee the Ship's Log.\n");
    assert!(run.code == 1 && run.stderr.contains("a.md:2: `shipslog` was not fixed"), "{run:?}");
}

#[test]
fn a_new_wording_takes_the_article_plural_possessive_and_capitals_of_the_old() {
    let terms = "[[term]]\nname = \"only child\"\navoid = [\"subnode\", \"lone node\"]\n";
    for (before, after) in [
        ("Pick a subnode. A\n**subnode** waits.", "Pick an only child. An\n**only child** waits."),
        ("The subnodes’ names and the subnode's.", "The only children’s names and the only child's."),
        ("Give plan A subnodes, or 'two subnodes' each.", "Give plan A only children, or 'two only children' each."),
        ("NEVER MOVE A SUBNODE. See Lone Node.", "NEVER MOVE AN ONLY CHILD. See Only Child."),
    ] {
        let docs = Docs::new(&[("glossary.toml", terms), ("a.md", before)]);
        assert_eq!((docs.run("check --fix --unsafe-fixes").code, docs.read("a.md").as_str()), (0, after));
    }
}
