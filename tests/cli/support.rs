//! A scratch project, and running glosslint in it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub struct Docs(TempDir);

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Docs {
    pub fn new(files: &[(&str, &str)]) -> Self {
        let docs = Self(tempfile::Builder::new().prefix("docs").tempdir().unwrap());
        files.iter().for_each(|(name, text)| docs.write(name, text));
        docs
    }

    /// A copy of a folder of this repository.
    pub fn copy_of(folder: &str) -> Self {
        let (docs, folder) = (Self::new(&[]), Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
        for file in ignore::Walk::new(&folder).map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file()) {
            docs.write(file.strip_prefix(&folder).unwrap().to_str().unwrap(), fs::read(&file).unwrap());
        }
        docs
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `program` in this folder, cut off from the git settings and repository of whoever runs the tests.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("GIT")) {
            command.env_remove(name);
        }
        command.current_dir(self.0.path()).env("GIT_CONFIG_GLOBAL", "/dev/null").env("GIT_CONFIG_NOSYSTEM", "1");
        command
    }

    pub fn glosslint(&self) -> Command {
        self.command(env!("CARGO_BIN_EXE_glosslint"))
    }

    /// Runs glosslint with arguments that are parted by spaces.
    pub fn run(&self, arguments: &str) -> Run {
        self.pipe(arguments, "")
    }

    /// Runs a command line that glosslint printed, as a shell would read it. A comment runs nothing.
    pub fn shell(&self, line: &str) -> Option<Run> {
        let words = shlex::split(line).unwrap();
        let (program, arguments) = words.split_first()?;
        assert_eq!(program, "glosslint");
        Some(self.with(arguments.iter().map(String::as_str), ""))
    }

    pub fn pipe(&self, arguments: &str, input: &str) -> Run {
        self.with(arguments.split_whitespace(), input)
    }

    pub fn with<'a>(&self, arguments: impl IntoIterator<Item = &'a str>, input: &str) -> Run {
        let mut command = self.glosslint();
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Run { code: output.status.code().unwrap(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    /// The list `key` in the JSON of a run that must not exit 2.
    pub fn rows(&self, key: &str, arguments: &str) -> Vec<Value> {
        let run = self.run(&format!("{arguments} --format json"));
        assert!(run.code < 2, "{run:?}");
        serde_json::from_str::<Value>(&run.stdout).unwrap()[key].as_array().unwrap().clone()
    }

    /// The findings of `check`, each as `file:line:column rule text`.
    pub fn findings(&self, arguments: &str) -> Vec<String> {
        let line = |row: &Value| {
            let [file, rule, text] = ["file", "rule", "text"].map(|key| row[key].as_str().unwrap());
            format!("{file}:{}:{} {rule} {text}", row["line"], row["column"])
        };
        self.rows("diagnostics", &format!("check {arguments}")).iter().map(line).collect()
    }

    pub fn commit(&self) {
        self.git("add -A");
        self.git("commit -qm change");
    }

    pub fn git(&self, arguments: &str) -> String {
        let identity = ["-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "init.defaultBranch=main"];
        let output = self.command("git").args(identity).args(arguments.split_whitespace()).output().unwrap();
        assert!(output.status.success(), "git {arguments}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }
}

impl Run {
    /// Asserts exit 2, with each of `parts` in the message.
    #[track_caller]
    pub fn assert_refused(&self, parts: &[&str]) {
        assert_eq!(self.code, 2, "{self:?}");
        parts.iter().for_each(|part| assert!(self.stderr.contains(part), "no `{part}` in {self:?}"));
    }
}
