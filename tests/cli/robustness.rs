//! Odd files and odd surroundings. `benches/growth.rs` times the pathological pages at full size.

use std::fs;

use crate::support::Docs;

const GLOSSARY: (&str, &str) = ("glossary.toml", "[[term]]\nname = \"GitHub\"\n");
const PAGE: (&str, &str) = ("page.md", "Use github.\n");

/// Asserts exit 2 with `parts` in the message, and that [`PAGE`] was still checked.
#[track_caller]
fn assert_named_and_passed_over(docs: &Docs, parts: &[&str]) {
    let run = docs.run("check --format short");
    run.assert_refused(parts);
    assert!(run.stdout.contains("page.md:1:5"), "{run:?}");
}

#[test]
fn deep_nesting_and_unclosed_marks_lose_no_finding() {
    let units = [
        ("md", ["> ", "- ", "[a ", "<a b=\"", "{{ ", "<div>"]),
        ("mdx", ["{", "<A>", "{/* ", "<A b={", ":::a\n", "*a "]),
        ("rst", ["- ", "*a ", "`a ", "|a ", ":a:`b ", "("]),
        ("adoc", ["====\n", "<<a ", "link:a[", "[[", "(((", "* "]),
        ("html", ["<ul><li>", "<a ", "<!-- ", "<table><tr><td>", "&", "<code>"]),
    ];
    let docs = Docs::new(&[GLOSSARY]);
    for (extension, units) in units {
        for (number, unit) in units.iter().enumerate() {
            docs.write(&format!("{number}.{extension}"), unit.repeat(3000) + "\n\nUse github.\n");
        }
    }
    assert_eq!(docs.findings("--select term-casing --glossary glossary.toml").len(), 30);
}

#[test]
fn output_does_not_repeat_a_long_line() {
    let size = |findings: usize| {
        let docs = Docs::new(&[GLOSSARY, ("a.md", &"Push it to github now. ".repeat(findings))]);
        assert_eq!(docs.findings("--glossary glossary.toml").len(), findings);
        ["human", "json"]
            .map(|format| docs.run(&format!("check --glossary glossary.toml --format {format}")).stdout.len())
    };
    let (small, large) = (size(200), size(800));
    assert!(small.iter().zip(large).all(|(small, large)| large < small * 5), "{small:?} {large:?}");
}

#[test]
fn related_places_are_capped_and_say_so() {
    let docs = Docs::new(&[]);
    for (one, other) in ('a'..='f').flat_map(|one| ('p'..='u').map(move |other| (one, other))) {
        docs.write(&format!("{one}{other}.md"), format!("The Zonal R{one}{other}{one}{other} Table (ZRT) is here.\n"));
    }
    let found = docs.rows("diagnostics", "check --select conflicting-expansion");
    assert_eq!(found.len(), 36);
    assert!(found.iter().all(|each| each["related"].as_array().unwrap().len() == 8 && each["more_related"] == 27));
    assert!(docs.run("check").stdout.contains(", and 25 more\n"));
}

#[test]
fn a_page_over_the_size_limit_is_refused() {
    let docs = Docs::new(&[GLOSSARY, PAGE]);
    fs::File::create(docs.path("huge.md")).unwrap().set_len((32 << 20) + 1).unwrap();
    assert_named_and_passed_over(&docs, &["huge.md", "32 MiB"]);
}

#[test]
fn a_binary_page_is_refused() {
    let docs = Docs::new(&[GLOSSARY, PAGE]);
    docs.write("image.md", b"\x89PNG\r\n\x1a\n\0\0\0\r");
    assert_named_and_passed_over(&docs, &["image.md", "binary"]);
}

#[test]
fn output_is_the_same_for_any_thread_count_and_argument_order() {
    let docs = Docs::new(&[GLOSSARY]);
    for number in 0..30 {
        let (long, word) = (["Zonal", "Zone", "Zebra"][number % 3], ["fp16", "FP16"][number % 2]);
        let page = format!("The {long} Routing Table (ZRT), a QXV, {word} and github.\n");
        docs.write(&format!("{}/{number}.md", ["a", "b"][number % 2]), page);
    }
    for command in ["check", "check --format json", "conflicts", "definitions"] {
        let run = |rest: &str| docs.run(&format!("{command} --root . {rest}")).stdout;
        let first = run("--threads 1 a b");
        assert!(first.contains("ZRT"), "{first}");
        assert_eq!([run("--threads 2 b a"), run("--threads 7 b a b")], [first.as_str(); 2]);
    }
}

#[test]
fn a_stray_byte_among_utf8_is_named_but_windows_1252_is_no_fault() {
    let docs = Docs::new(&[GLOSSARY]);
    docs.write("mixed.md", b"A caf\xc3\xa9.\n\nIt\x92s on github.\n");
    docs.write("old.md", b"A caf\xe9. It\x92s on github.\n");
    let run = docs.run("check --format short");
    assert!(run.stderr.contains("mixed.md:3: a byte here is not UTF-8") && !run.stderr.contains("old.md"), "{run:?}");
    assert_eq!((run.code, run.stdout.matches("term-casing").count()), (1, 2));
}

#[test]
fn shift_jis_and_gbk_are_read_and_written_as_such() {
    let pages = [
        (encoding_rs::SHIFT_JIS, "これは設定の説明です。詳しくは github をご覧ください。\n"),
        (encoding_rs::GBK, "这是配置文件的说明。请到 github 上查看详细的内容。\n"),
    ];
    for (encoding, page) in pages {
        let docs = Docs::new(&[GLOSSARY]);
        docs.write("a.md", encoding.encode(page).0);
        assert_eq!(docs.rows("blocks", "prose a.md")[0]["text"], page.trim());
        assert_eq!(docs.run("check --fix").stderr, "");
        assert_eq!(fs::read(docs.path("a.md")).unwrap(), *encoding.encode(&page.replace("github", "GitHub")).0);
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn a_link_to_a_folder_above_is_not_followed() {
        let docs = Docs::new(&[GLOSSARY, ("a/page.md", PAGE.1)]);
        symlink("..", docs.path("a/up")).unwrap();
        assert_eq!(docs.findings(""), ["a/page.md:1:5 term-casing github"]);
    }

    /// A dangling link is listed and then cannot be read, just as a file that vanishes is.
    #[test]
    fn links_that_lead_nowhere_are_named() {
        let docs = Docs::new(&[GLOSSARY, PAGE]);
        symlink("loop.md", docs.path("loop.md")).unwrap();
        symlink("nothing", docs.path("gone.md")).unwrap();
        assert_named_and_passed_over(&docs, &["loop.md: cannot read", "gone.md: cannot read"]);
    }

    #[test]
    fn a_fifo_is_not_waited_for() {
        let docs = Docs::new(&[GLOSSARY, PAGE]);
        assert!(docs.command("mkfifo").arg("pipe.md").status().unwrap().success());
        assert_named_and_passed_over(&docs, &["pipe.md", "not a regular file"]);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_name_that_is_not_utf8_is_checked_and_fixed() {
        use std::os::unix::ffi::OsStrExt;
        let docs = Docs::new(&[GLOSSARY]);
        let path = docs.path("").join(std::ffi::OsStr::from_bytes(b"caf\xe9.md"));
        fs::write(&path, PAGE.1).unwrap();
        assert_eq!(docs.findings(""), ["caf\u{fffd}.md:1:5 term-casing github"]);
        assert_eq!((docs.run("check --fix").code, fs::read(path).unwrap()), (0, b"Use GitHub.\n".to_vec()));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_full_disk_is_an_error() {
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        let output = Docs::new(&[GLOSSARY, PAGE]).glosslint().arg("check").stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write the output"), "{output:?}");
    }
}
