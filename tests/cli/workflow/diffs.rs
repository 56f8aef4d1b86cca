//! `git apply` takes what `--diff` prints, and `--fix` changes nothing but the text.

use std::fs;

use super::{GLOSSARY, repository};
use crate::support::Docs;

/// Applies the diff, and asserts that it left nothing to fix.
#[track_caller]
fn apply(docs: &Docs) {
    let output = docs.glosslint().args(["check", "--diff"]).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    docs.write("fix.diff", output.stdout);
    docs.git("apply fix.diff");
    assert_eq!(docs.findings(""), [""; 0]);
}

#[test]
fn git_applies_the_diff_of_any_page() {
    let pages: [(&str, &str, &[u8]); 8] = [
        ("colour.md", "Open ", b":\n```\n\x1b[32mready\x1b[0m\n```\n"),
        ("progress.md", "Open ", b":\n```\n10%\r100%\n```\n"),
        ("mac.md", "One.\r\rOpen ", b".\r"),
        ("windows.md", "\u{FEFF}Open ", b".\r\n\r\nMore.\r\n"),
        ("unended.md", "Open ", b"."),
        ("latin.md", "Open ", b" at the caf\xe9 door.\n"),
        ("two words é.md", "Open ", b".\n"),
        (if cfg!(unix) { "a\"b\\c\td.md" } else { "plain.md" }, "Open ", b".\n"),
    ];
    let docs = repository(&[GLOSSARY]);
    let page = |before: &str, term: &str, after: &[u8]| [before.as_bytes(), term.as_bytes(), after].concat();
    pages.iter().for_each(|(name, before, after)| docs.write(name, page(before, "flowdeck", after)));
    docs.write("wide.md", "\u{FEFF}Open flowdeck.\n".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    apply(&docs);
    for (name, before, after) in pages {
        assert_eq!(fs::read(docs.path(name)).unwrap(), page(before, "FlowDeck", after), "{name}");
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
    use std::os::unix::process::CommandExt;

    use super::*;

    #[test]
    fn a_linked_page_is_patched_once_and_by_its_own_name() {
        let docs = repository(&[GLOSSARY, ("README.md", "Open flowdeck.\n"), ("docs/.kept/a.md", "Close flowdeck.\n")]);
        symlink("../README.md", docs.path("docs/index.md")).unwrap();
        symlink(".kept/a.md", docs.path("docs/a.md")).unwrap();
        let mut command = docs.glosslint();
        let below = command.current_dir(docs.path("docs")).args(["check", "--diff", "--root", ".."]).output().unwrap();
        let [diff, said] = [below.stdout, below.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(said.contains("index.md: left out of the diff") && !diff.contains("README"), "{said}{diff}");
        apply(&docs);
        assert!(docs.path("docs/index.md").is_symlink());
    }

    /// Only root can set this up.
    #[test]
    fn a_page_keeps_its_owner_or_is_left_alone() {
        const OWNER: u32 = 61_001;
        let docs = Docs::new(&[GLOSSARY, ("a.md", "Open flowdeck.\n")]);
        if chown(docs.path("a.md"), Some(OWNER), Some(OWNER)).is_err() {
            return;
        }
        // Another user may not be let into the build's folder.
        let copied = docs.command("cp").args([env!("CARGO_BIN_EXE_glosslint"), "glosslint"]).status();
        assert!(copied.unwrap().success());
        for name in ["", "a.md", "glosslint", GLOSSARY.0] {
            fs::set_permissions(docs.path(name), fs::Permissions::from_mode(0o777)).unwrap();
        }
        let mut command = docs.command(docs.path("glosslint").to_str().unwrap());
        let other = command.args(["check", "--fix"]).uid(OWNER + 1).gid(OWNER + 1).output().unwrap();
        assert!(String::from_utf8_lossy(&other.stderr).contains("a.md: cannot write: its owner"), "{other:?}");
        assert_eq!((other.status.code(), docs.read("a.md")), (Some(2), "Open flowdeck.\n".into()));
        assert_eq!((docs.run("check --fix").code, docs.read("a.md")), (0, "Open FlowDeck.\n".into()));
        assert_eq!(docs.path("a.md").metadata().unwrap().uid(), OWNER);
    }

    /// The limit on a file's size kills it in the middle of its write.
    #[cfg(target_os = "linux")]
    #[test]
    fn a_killed_fix_leaves_no_file_behind() {
        let page = format!("Open flowdeck.\n\n{}", "More text.\n".repeat(1000));
        let docs = Docs::new(&[GLOSSARY, ("a.md", &page)]);
        let script = "ulimit -c 0; ulimit -f 4; exec \"$0\" check --fix";
        let output = docs.command("sh").args(["-c", script, env!("CARGO_BIN_EXE_glosslint")]).output().unwrap();
        assert_eq!(output.status.code(), None, "{output:?}");
        assert_eq!((docs.path("").read_dir().unwrap().count(), docs.read("a.md")), (2, page));
    }
}
