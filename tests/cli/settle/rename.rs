//! `glosslint rename`: the wording, what it leaves, the glossary and the files.

use super::{NOTHING, assert_baseline_is_true, guarded, make_read_only, rename};
use crate::support::Docs;

/// Asserts that each page is renamed in full, and that a second run and a check find nothing.
#[track_caller]
fn assert_renamed(name: &str, old: &str, new: &str, cases: &[(&str, &str)]) {
    for (before, after) in cases {
        let docs = Docs::new(&[(name, before)]);
        for _ in 0..2 {
            let run = rename(&docs, old, new);
            assert_eq!((docs.read(name).as_str(), run.stdout.as_str(), run.code), (*after, "", 0), "{run:?}");
        }
        assert_eq!(docs.findings("--select forbidden-term,term-casing,wrong-article"), NOTHING, "{after}");
    }
}

#[test]
fn number_possessives_capitals_and_articles_go_with_the_name() {
    let cases = [
        ("A storage pool is not a storage pool's owner.", "An archive box is not an archive box's owner."),
        ("Storage pools fill the storage pools' disks.", "Archive boxes fill the archive boxes' disks."),
        ("# Adding a Storage Pool\n\n## Storage pool sizes", "# Adding an Archive Box\n\n## Archive box sizes"),
        ("NEVER DELETE A STORAGE POOL", "NEVER DELETE AN ARCHIVE BOX"),
        ("Use a **storage** pool or a [storage pool](b.md).", "Use an **archive** box or an [archive box](b.md)."),
        ("> Use a storage\r\n> pool now.\r\n", "> Use an archive\r\n> box now.\r\n"),
        (
            "![A storage pool](a.png) See ![the storage pools](b.png).",
            "![An archive box](a.png) See ![the archive boxes](b.png).",
        ),
        ("---\ntitle: 'Storage pools'\n---\nText.", "---\ntitle: 'Archive boxes'\n---\nText."),
        (
            "| Kind         | Use |\n|--------------|-----|\n| storage pool | All |\n",
            "| Kind         | Use |\n|--------------|-----|\n| archive box  | All |\n",
        ),
    ];
    assert_renamed("a.md", "storage pool", "archive box", &cases);
    assert_renamed(
        "a.md",
        "user",
        "person",
        &[("The users' files, and a user's.", "The people's files, and a person's.")],
    );
    assert_renamed(
        "a.md",
        "ZRT",
        "area map",
        &[("ZRTs help. Use a ZRT-based plan.", "Area maps help. Use an area map-based plan.")],
    );
    assert_renamed("a.md", "edge node", "NPU", &[("Add an edge\nnode, or edge nodes.", "Add an NPU, or NPUs.")]);
    assert_renamed("a.md", "Flowdeck", "FlowDeck", &[("Flowdeck is FlowDeck.", "FlowDeck is FlowDeck.")]);
}

#[test]
fn a_plural_that_the_glossary_states_holds_for_both_names() {
    let glossary = "[[term]]\nname = 'index'\nplural = 'indices'\n\n[[term]]\nname = 'schema'\nplural = 'schemata'\n";
    let docs = Docs::new(&[("glossary.toml", glossary), ("a.md", "Read the two schemata first.\n")]);
    assert_eq!(rename(&docs, "schema", "index").code, 0);
    assert_eq!(docs.read("a.md"), "Read the two indices first.\n");
}

#[test]
fn a_name_inside_the_new_one_is_renamed_once() {
    let cases = [(
        "Fill a pool. Drain the inner pool.\n\n# Sizing Pools Well",
        "Fill an inner pool. Drain the inner pool.\n\n# Sizing Inner Pools Well",
    )];
    assert_renamed("a.md", "pool", "inner pool", &cases);
}

#[test]
fn every_markup_is_renamed_and_keeps_its_layout() {
    let pages = [
        (
            "a.rst",
            "=====\nPools\n=====\n\nA pool\n------\n\n.. image:: a.png\n   :alt: A pool\n",
            "==========\nInk stores\n==========\n\nAn ink store\n------------\n\n.. image:: a.png\n   :alt: An ink store\n",
        ),
        (
            "a.rst",
            "+---------------+---+\n| The pool      | x |\n+---------------+---+\n",
            "+---------------+---+\n| The ink store | x |\n+---------------+---+\n",
        ),
        (
            "a.adoc",
            "== Pools\n\n.A pool\nimage::a.png[A pool,200]\n",
            "== Ink stores\n\n.An ink store\nimage::a.png[An ink store,200]\n",
        ),
        (
            "a.html",
            "<h1>Pools</h1><img alt=\"A pool\"><p>A <b>pool</b>.",
            "<h1>Ink stores</h1><img alt=\"An ink store\"><p>An <b>ink store</b>.",
        ),
        (
            "a.md",
            "Pools\n=====\n\nSee a [pool] or [this][pool].\n\n[pool]: b.md\n",
            "Ink stores\n==========\n\nSee an [ink store] or [this][ink store].\n\n[ink store]: b.md\n",
        ),
        (
            "a.ipynb",
            r#"{"cells": [{"cell_type": "markdown", "source": ["Fill a\n", "pool."]}]}"#,
            r#"{"cells": [{"cell_type": "markdown", "source": ["Fill an\n", "ink store."]}]}"#,
        ),
    ];
    for (name, before, after) in pages {
        assert_renamed(name, "pool", "ink store", &[(before, after)]);
    }
}

#[test]
fn what_it_must_not_touch_is_listed_with_the_reason() {
    let page = "Run `storage pool add`.\n\n```\nnewStoragePool()\n```\n\nSee https://example.org/storage-pool now.\n\n\
                Set storage_pool first.\n\nIt prints \"no storage pool\" then.\n\nThe storage pool manager (SPM) runs.\n\n\
                An archive box was once a storage pool.\n\nAsk the Acme Storage Pool team.\n\nUse a storage pool key.\n\n\
                See [storage pool].\n\n<!-- one storage pool -->\n\n<!-- glosslint-disable-next-line -->\nKeep this storage pool.\n";
    let docs = Docs::new(&[
        ("a.md", page),
        ("b.rst", "See :term:`storage pool`.\n"),
        ("CHANGELOG.md", "Added a storage pool.\n"),
        ("storage-pools.png", ""),
        ("glossary.csv", "term,definition\nstorage pool,A group of disks.\nstorage pool key,A secret.\n"),
    ]);
    let run = rename(&docs, "storage pool", "archive box");
    let expected = "\
CHANGELOG.md:1:9: `storage pool`: the page is a record of the past
a.md:1:6: `storage pool`: it is in code
a.md:4:4: `StoragePool`: it is in code
a.md:7:25: `storage-pool`: it is in a URL, a path or an anchor
a.md:9:5: `storage_pool`: it is part of a name, or of a hyphenated word
a.md:11:15: `storage pool`: it is quoted, cited or typed
a.md:13:5: `storage pool`: the new name would not spell out `SPM`
a.md:15:27: `storage pool`: the new name stands beside it, so the text may tell them apart
a.md:17:14: `Storage Pool`: its capitals make it part of a longer name
a.md:19:7: `storage pool`: it is part of the term `storage pool key`
a.md:21:6: `storage pool`: a link or a glossary key depends on this text
a.md:23:10: `storage pool`: it is in a comment
b.rst:1:12: `storage pool`: a link or a glossary key depends on this text
storage-pools.png: the file's name has it
glossary.csv:2:1: `storage pool`: only pages and the native glossary are rewritten
";
    assert_eq!((run.stdout.as_str(), run.code, docs.read("a.md").as_str()), (expected, 1, page));
}

#[test]
fn a_simple_tables_cell_changes_only_if_its_column_has_room() {
    let table = |cell: &str| format!("============= ===\n{cell:13} x\n============= ===\n");
    let docs = Docs::new(&[("a.rst", &table("storage pool"))]);
    let run = rename(&docs, "storage pool", "archive volume");
    assert_eq!(run.stdout, "a.rst:2:1: `storage pool`: the table's column has no room for the new name\n");
    assert_eq!(docs.read("a.rst"), table("storage pool"));
    assert_eq!(rename(&docs, "storage pool", "archive store").code, 0);
    assert_eq!(docs.read("a.rst"), table("archive store"));
}

#[test]
fn a_word_in_another_case_or_one_to_type_is_not_the_term() {
    let docs =
        Docs::new(&[("a.md", "Swift is swift.\n\nAsk IT if it works.\n\nRun sudo pool now, and set the pool flag.\n")]);
    assert_eq!(rename(&docs, "Swift", "Heron").stdout, "a.md:1:10: `swift`: in this case it may be another word\n");
    assert_eq!(rename(&docs, "IT", "Support").code, 0);
    assert_eq!(rename(&docs, "pool", "basin").stdout.matches("something that readers type").count(), 2);
    assert_eq!(
        docs.read("a.md"),
        "Heron is swift.\n\nAsk Support if it works.\n\nRun sudo pool now, and set the pool flag.\n"
    );
}

/// Asserts that renaming `probe` leaves each of `lines`, above the page's `code`, and lists it with this reason.
#[track_caller]
fn assert_left(why: &str, code: &str, lines: &[&str]) {
    for line in lines {
        let page = format!("{line}\n\n```\n{code}\n```\n");
        let docs = Docs::new(&[("a.md", &page)]);
        let run = rename(&docs, "probe", "sensor");
        assert!(docs.read("a.md") == page && run.stdout.contains(why), "{line}: {run:?}");
    }
}

#[test]
fn a_verb_is_left_and_listed() {
    let verbs = [
        "Try to probe twice.",
        "You can also probe slowly.",
        "We probe for errors.",
        "Don’t manually probe beds.",
        "Probe the bed.",
        "Heat it and probe it.",
        "The printer probes each corner.",
        "It then probes twice.",
        "# How to Probe",
    ];
    assert_left("it may be a verb", "", &verbs);
    let nouns = [
        ("Give the probe a name, and go to the probe.", "Give the sensor a name, and go to the sensor."),
        ("Probes are fast. Add it to probes.", "Sensors are fast. Add it to sensors."),
        ("You can use a probe. Probe settings matter.", "You can use a sensor. Sensor settings matter."),
    ];
    assert_renamed("a.md", "probe", "sensor", &nouns);
}

#[test]
fn a_command_or_a_key_is_left_and_listed() {
    let why = "something that readers type";
    let bare = [
        "## tool probe create",
        "## probe",
        "| Key |\n|-|\n| probe |",
        "- **probe**: The name.",
        "- bedctl probe list",
    ];
    assert_left(why, "", &bare);
    let in_code = ["Run tool probe now.", "Then set probe to true.", "| Kind |\n|-|\n| Probe |"];
    assert_left(why, "tool probe add\nkind: Probe", &in_code);
    let docs = Docs::new(&[("a.md", "# Probe\n\n- add a probe\n\nThe probe name is short.\n\n`Probe` `probe name`\n")]);
    rename(&docs, "probe", "sensor");
    assert_eq!(docs.read("a.md"), "# Sensor\n\n- add a sensor\n\nThe sensor name is short.\n\n`Probe` `probe name`\n");
}

#[test]
fn a_generated_page_and_files_that_are_no_pages_are_left_and_listed() {
    let files = [
        (".github/help.md", "Fill a pool.\n"),
        ("a.md", "<!-- Code generated by tool. DO NOT EDIT. -->\n\nFill a pool.\n"),
        ("b.inc", "Text.\nA pool, and a pool.\n"),
        ("c.png", "\0 pool"),
        ("d.md", "Fill a pool.\n"),
    ];
    let docs = Docs::new(&files);
    let expected = "\
.github/help.md:1:8: `pool`: this file is not read as a page
a.md:3:8: `pool`: the page is generated, so change its source
b.inc:2:3: `pool`: this file is not read as a page, and has 1 more
";
    let run = rename(&docs, "pool", "basin");
    assert_eq!((run.stdout.as_str(), run.code), (expected, 1));
    files[..4].iter().for_each(|(name, text)| assert_eq!(docs.read(name), *text));
}

#[test]
fn the_glossary_entry_takes_the_new_name_and_avoids_the_old() {
    let glossary = "# Ours.\n[[term]]\nname = 'storage pool' # main\ndefinition = 'A storage pool holds disks.'\navoid = ['disk heap', 'store pool']\n\n\
                    [[term]]\nname = 'SPM'\nlong = 'storage pool manager'\ndefinition = 'Runs storage pools.'\n";
    let docs =
        Docs::new(&[("glossary.toml", glossary), ("a.md", "The storage pool manager (SPM) fills a storage pool.\n")]);
    assert_eq!(rename(&docs, "storage pool", "store pool").code, 0);
    let expected = "# Ours.\n[[term]]\nname = \"store pool\" # main\ndefinition = \"A store pool holds disks.\"\navoid = ['disk heap', \"storage pool\"]\n\n\
                    [[term]]\nname = 'SPM'\nlong = \"store pool manager\"\ndefinition = \"Runs store pools.\"\n";
    assert_eq!(docs.read("glossary.toml"), expected);
    assert_eq!(docs.read("a.md"), "The store pool manager (SPM) fills a store pool.\n");
    docs.write("b.md", "Add a storage pool.\n");
    assert_eq!(docs.findings(""), ["b.md:1:7 forbidden-term storage pool"]);
}

#[test]
fn two_entries_become_one_and_the_new_ones_article_holds() {
    let glossary = "[[term]]\nname = 'crate'\ndefinition = 'A box.'\n\n[[term]]\nname = 'LXB'\narticle = 'a'\n";
    let docs = Docs::new(&[("glossary.toml", glossary), ("a.md", "Fill a crate now.\n")]);
    assert_eq!(rename(&docs, "crate", "LXB").code, 0);
    assert_eq!(
        docs.read("glossary.toml").trim_start(),
        "[[term]]\nname = 'LXB'\narticle = 'a'\ndefinition = \"A box.\"\navoid = [\"crate\"]\n"
    );
    assert_eq!(docs.read("a.md"), "Fill a LXB now.\n");
}

#[test]
fn the_diff_is_what_a_run_then_writes() {
    let files = [("a.md", "# Pools\n\nFill a pool.\n"), ("b.md", "See [them](a.md#pools).\n")];
    let (shown, done) = (Docs::new(&files), Docs::new(&files));
    let run = shown.run("rename pool basin --diff");
    assert_eq!((run.code, shown.read("a.md").as_str(), shown.path("glossary.toml").exists()), (1, files[0].1, false));
    shown.write("change.patch", run.stdout);
    shown.git("apply change.patch");
    assert_eq!(done.run("rename pool basin").code, 0);
    ["a.md", "b.md", "glossary.toml"].iter().for_each(|name| assert_eq!(shown.read(name), done.read(name)));
    assert_eq!(done.run("rename pool basin --diff").code, 0);
}

#[test]
fn the_baseline_loses_what_was_fixed_and_keeps_the_rest() {
    let docs = guarded(&[
        ("glossary.toml", "[[term]]\nname = 'FlowDeck'\n"),
        ("a.md", "Open Flowdeck and reset the QVB first.\n\nFlowDeck is hosted on Github.\n"),
    ]);
    assert!(docs.read("glosslint-baseline.jsonl").contains("Flowdeck"));
    assert_eq!(rename(&docs, "FlowDeck", "TideBase").code, 0);
    assert_eq!(docs.read("a.md"), "Open TideBase and reset the QVB first.\n\nTideBase is hosted on Github.\n");
    assert_baseline_is_true(&docs);
    assert_eq!(docs.findings("--no-baseline").len(), 2);
}

#[test]
fn the_glossary_waits_until_the_last_folder_is_renamed() {
    let docs = Docs::new(&[
        ("glosslint.toml", ""),
        ("one/a.md", "# Pools\n"),
        ("two/b.md", "See a [pool](../one/a.md#pools).\n"),
    ]);
    assert!(docs.run("rename pool basin one").stderr.contains("The glossary stays as it is"));
    assert_eq!(docs.read("two/b.md"), "See a [pool](../one/a.md#basins).\n");
    assert!(!docs.path("glossary.toml").exists());
    docs.run("rename pool basin two");
    assert_eq!(docs.read("glossary.toml"), "[[term]]\nname = \"basin\"\navoid = [\"pool\"]\n");
}

#[test]
fn one_file_that_cannot_be_read_or_written_leaves_them_all() {
    let page = "Fill a pool.\n";
    type Breakage = fn(&Docs);
    let breakages: [(&str, Breakage); 4] = [
        ("b.md", |docs| make_read_only(docs, "b.md")),
        ("glossary.toml", |docs| docs.write("glossary.toml", "[[term]\n")),
        ("c.md", |docs| docs.write("c.md", b"Fill the pool at the caf\xE9 near the fa\xE7ade.\n")),
        ("d.ipynb", |docs| docs.write("d.ipynb", "\0\0\0{")),
    ];
    for (name, breakage) in breakages {
        let docs = Docs::new(&[("a.md", page), ("b.md", page)]);
        breakage(&docs);
        rename(&docs, "pool", "Ωbasin").assert_refused(&[name]);
        assert_eq!([docs.read("a.md"), docs.read("b.md")], [page; 2]);
    }
}

#[test]
fn a_name_that_is_no_term_here_is_refused() {
    let docs = Docs::new(&[("a.md", "Fill a pool.\n")]);
    for (old, new, why) in [
        ("pol", "basin", "no page or glossary"),
        ("--", "basin", "1 to 16 words"),
        ("pool", " ", "another word"),
        ("pool", "pool", "another word"),
    ] {
        docs.with(["rename", "--", old, new], "").assert_refused(&[why]);
    }
    assert!(!docs.path("glossary.toml").exists());
}

#[test]
fn a_new_name_that_would_be_read_as_markup_is_not_written() {
    for (page, new) in [
        ("Fill a pool.\n", "*basin*"),
        ("Pools are deep.\n", "1. stage"),
        ("---\ntitle: 'The pool'\n---\n", "diver's bay"),
    ] {
        let docs = Docs::new(&[("a.md", page)]);
        assert!(rename(&docs, "pool", new).stdout.ends_with("there is markup in the way\n"), "{new}");
        assert_eq!(docs.read("a.md"), page);
    }
}

#[cfg(unix)]
#[test]
fn a_page_that_is_also_read_through_a_link_is_renamed_once() {
    let docs = Docs::new(&[("a.md", "Fill a pool.\n")]);
    std::os::unix::fs::symlink("a.md", docs.path("b.md")).unwrap();
    assert!(rename(&docs, "pool", "basin").stderr.starts_with("Renamed 1 place, and changed 2 files."));
    assert!(docs.path("b.md").is_symlink() && docs.read("b.md") == "Fill a basin.\n");
}
