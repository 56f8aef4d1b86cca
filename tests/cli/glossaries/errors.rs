//! Glossaries that are broken, ambiguous or too large.

use std::io::{Cursor, Write};

use crate::support::{Docs, Run};

fn show(name: &str, content: impl AsRef<[u8]>) -> Run {
    let docs = Docs::new(&[]);
    docs.write(name, content);
    docs.run(&format!("glossary show {name}"))
}

#[test]
fn a_broken_file_is_named_with_its_line() {
    show("g.toml", "[[term]]\nname = 'TGU'\nlnog = 'x'").assert_refused(&["g.toml:3", "did you mean `long`"]);
    show("g.json", "[\n{\"term\": }]").assert_refused(&["g.json:2", "invalid JSON"]);
    show("g.yml", "a: b\n c: d: e").assert_refused(&["g.yml:2", "invalid YAML"]);
    show("g.tbx", "<tbx>\n</a>").assert_refused(&["g.tbx:2", "invalid XML"]);
    show("g.csv", "HT,High Tide\nLT,\"Low\nTT,Tide Table\n").assert_refused(&["g.csv:2", "never closed"]);
    show("g.xlsx", "words").assert_refused(&["g.xlsx", "xlsx workbook"]);
    show("g.md", "# Glossary\n").assert_refused(&["g.md", "gives no terms"]);
}

#[test]
fn an_ambiguous_file_says_how_to_settle_it() {
    show("g.csv", "Name,Title\nHT,High Tide\n").assert_refused(&["g.csv:1", "`Name` and `Title`", "columns = "]);
    show("g.dat", "HT,High Tide\n").assert_refused(&["g.dat", "shape = "]);
}

#[test]
fn a_column_that_the_table_lacks() {
    let config = "glossaries = [{ path = 'g.csv', columns = { term = 'Trem' } }]";
    let docs = Docs::new(&[("g.csv", "Term,Meaning\nHT,High Tide\n"), ("glosslint.toml", config)]);
    docs.run("glossary show g.csv").assert_refused(&["g.csv:1", "did you mean `Term`"]);
}

#[test]
fn an_unreadable_row_is_reported_and_the_rest_are_read() {
    for (name, content) in [
        ("g.csv", "Term,Meaning\n,Low Tide\nHT,High Tide\n"),
        ("g.csv", "Term,Long form,Also,Paths\nLT,,,[\nHT,High Tide,,\n"),
        ("g.yml", "- {term: HT, long: High Tide}\n- {long: Low Tide}\n"),
        ("g.tex", "\\acro{HT}{High Tide}\n\\acro{LT}\n"),
        ("accept.txt", "HT\n\\w+ide\n"),
    ] {
        let run = show(name, content);
        assert!(run.stderr.contains(&format!("{name}:2: ")) && run.stderr.contains("left out"), "{run:?}");
        assert!(run.stdout.contains(": HT") && run.stdout.lines().count() == 1, "{run:?}");
    }
}

#[test]
fn what_would_expand_without_bound_is_refused() {
    let level = |n: usize| format!("a{}: &a{} [{}]\n", n + 1, n + 1, format!("*a{n}, ").repeat(9));
    show("g.yml", format!("a0: &a0 tide\n{}", (0..12).map(level).collect::<String>())).assert_refused(&["aliases"]);
    show("g.yml", "- ".repeat(100)).assert_refused(&["nests deeper"]);
    show("g.json", "[".repeat(100) + &"]".repeat(100)).assert_refused(&["nests deeper"]);
    show("g.tbx", "<a>".repeat(100)).assert_refused(&["nests deeper"]);
    show("g.tbx", "<!DOCTYPE a [<!ENTITY b SYSTEM 'b.txt'>]><a>&b;</a>").assert_refused(&["XML entity"]);
}

#[test]
fn a_workbook_that_unpacks_too_far_is_refused() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("part", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(&vec![b' '; 1 << 20]).unwrap();
    (0..65).for_each(|copy| zip.deep_copy_file("part", &format!("part{copy}")).unwrap());
    show("g.xlsx", zip.finish().unwrap().into_inner()).assert_refused(&["g.xlsx", "64 MiB"]);
}
