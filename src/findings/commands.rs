//! The command lines that glosslint prints for people to run.

use super::decision::{Decision, Entry};
use crate::base::Rule;

/// Command lines that reach one project as it was read, quoted for a POSIX shell. Paths are as they are to be typed,
/// and one that would be the folder in which the command runs is left out.
#[derive(Clone)]
pub struct Commands {
    pub folder: Option<String>,
    /// The folder to make a project of, so that a new glossary lands where it will be read.
    pub glossary_root: Option<String>,
    /// The glossary that takes new entries, if that root would take in other projects and their glossaries.
    pub into: Option<String>,
    /// The paths that hold all of the project's pages, and no other project's.
    pub paths: Vec<String>,
    /// What `--root`, `--config`, `--glossary` and `--no-find-glossaries` said.
    pub root: Option<String>,
    pub config: Option<String>,
    pub glossaries: Vec<String>,
    pub finds_glossaries: bool,
    /// The glossary that takes new entries, if it was only found. The pages follow it in full once a flag names it.
    pub found_glossary: Option<String>,
}

/// The fixes that one `check --fix` is to make, whether or not a baseline knows their findings.
#[derive(Clone, Default)]
pub struct Fixes<'a> {
    pub term: &'a str,
    pub makes_unsafe: bool,
    /// Also those of possible findings.
    pub is_strict: bool,
    pub rule: Option<Rule>,
    /// Only where one of these is written, if there are any.
    pub texts: Vec<String>,
    /// Only in these, if there are any.
    pub paths: Vec<String>,
}

impl<'a> Fixes<'a> {
    /// Those of the long forms of `short`.
    pub fn of_long_forms(short: &'a str) -> Self {
        Self { term: short, makes_unsafe: true, rule: Some(Rule::ConflictingExpansion), ..Self::default() }
    }
}

impl Commands {
    pub fn record(&self, decision: &Decision) -> String {
        match decision {
            Decision::Add(entry) => self.add("glossary add", entry),
            Decision::Allow(word) => {
                line("allow", &[word], [option("root", &self.folder), option("config", &self.config)].concat())
            }
        }
    }

    /// Records `long` in place of whatever long form the glossary has for `short`.
    pub fn replace(&self, short: &str, long: &str) -> String {
        let entry = Entry { name: short.to_owned(), long: Some(long.to_owned()), ..Entry::default() };
        self.add("glossary add --replace", &entry)
    }

    fn add(&self, command: &str, Entry { name, long, definition, avoid, also, case }: &Entry) -> String {
        let own = [
            option("long", long),
            option("definition", definition),
            option("avoid", avoid),
            option("also", also),
            option("case", case.map(<&str>::from)),
        ];
        line(
            command,
            &[name],
            own.concat() + &option("into", &self.into) + &option("root", &self.glossary_root) + &self.reading(),
        )
    }

    pub fn fix(&self, fixes: &Fixes) -> String {
        let command = if fixes.makes_unsafe { "check --fix --unsafe-fixes" } else { "check --fix" };
        // Files alone would make a project of their repository.
        let root = self.root.clone().or_else(|| {
            let is_needed = !fixes.paths.is_empty() && self.config.is_none() && fixes.paths != self.paths;
            is_needed.then(|| self.folder.clone().unwrap_or_else(|| ".".to_owned()))
        });
        let options = [
            option("term", [fixes.term]),
            option("text", &fixes.texts),
            option("select", fixes.rule.map(Rule::name)),
            switch("strict", fixes.is_strict),
            option("root", root),
            self.reading(),
        ];
        line(command, if fixes.paths.is_empty() { &self.paths } else { &fixes.paths }, options.concat())
    }

    /// Has the pages follow the long form that [`Commands::record`] has just given `short`.
    pub fn follow(&self, short: &str) -> String {
        let mut naming = self.clone();
        naming.glossaries.extend(self.found_glossary.clone());
        naming.fix(&Fixes::of_long_forms(short))
    }

    pub fn review(&self, term: &str) -> String {
        line("review", &self.paths, option("term", [term]) + &option("root", &self.root) + &self.reading())
    }

    /// The options without which the project would be read otherwise.
    fn reading(&self) -> String {
        option("glossary", &self.glossaries)
            + &switch("no-find-glossaries", !self.finds_glossaries)
            + &option("config", &self.config)
    }
}

fn line(command: &str, operands: &[impl AsRef<str>], options: String) -> String {
    let words: String = operands.iter().map(|operand| format!(" {}", quoted(operand.as_ref()))).collect();
    match operands.iter().any(|operand| operand.as_ref().starts_with('-')) {
        true => format!("glosslint {command}{options} --{words}"),
        false => format!("glosslint {command}{words}{options}"),
    }
}

/// The flag once for each value. One that starts with a hyphen would be taken for a flag, but for the `=`.
fn option(flag: &str, values: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let one = |value: &str| format!(" --{flag}{}{}", if value.starts_with('-') { '=' } else { ' ' }, quoted(value));
    values.into_iter().map(|value| one(value.as_ref())).collect()
}

fn switch(flag: &str, is_on: bool) -> String {
    if is_on { format!(" --{flag}") } else { String::new() }
}

/// No quoting keeps a terminal from obeying a control character that is pasted into it, so those become spaces.
fn quoted(text: &str) -> String {
    shlex::try_quote(&text.replace(char::is_control, " ")).map(String::from).unwrap_or_default()
}
