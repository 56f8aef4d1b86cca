//! Completions, the man page and the config's schema.

use crate::support::Docs;

#[test]
fn each_shell_completes_the_commands_and_options() {
    let docs = Docs::new(&[]);
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let run = docs.run(&format!("completions {shell}"));
        assert!(run.code == 0 && run.stdout.contains("conflicts") && run.stdout.contains("write-baseline"), "{shell}");
    }
    docs.run("completions csh").assert_refused(&["csh", "bash"]);
}

#[test]
fn the_man_page_describes_every_command_once() {
    let page = Docs::new(&[]).run("man").stdout;
    for part in [".TH glosslint 1", ".SS \"glosslint check\"", ".SS \"glosslint glossary show\"", "EXIT STATUS"] {
        assert_eq!(page.matches(part).count(), 1, "{part} in {page}");
    }
    assert!(page.contains("\\-\\-since") && !page.contains("glosslint help"));
}

#[test]
fn the_committed_schema_is_current() {
    let (printed, committed) = (Docs::new(&[]).run("schema").stdout, include_str!("../../glosslint.schema.json"));
    assert!(printed.lines().eq(committed.lines()), "run `cargo run -- schema > glosslint.schema.json`");
}
