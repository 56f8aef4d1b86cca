//! What a team can decide about a term, and the command line that records it.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::base::paths;
use crate::index::Index;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Decision {
    /// The native glossary has this.
    Add(Entry),
    /// This acronym needs no definition.
    Allow(String),
}

/// What is to be said of a term in the native glossary. What is left out stays as it is.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub long: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub definition: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub avoid: Vec<String>,
}

impl Decision {
    pub fn add(name: &str, long: Option<&str>) -> Self {
        Self::Add(Entry { name: name.to_owned(), long: long.map(str::to_owned), ..Entry::default() })
    }
}

/// Command lines that reach one project from the working directory, quoted for a POSIX shell.
pub struct Commands {
    /// The project's folder, unless that is the working directory.
    folder: Option<String>,
    /// Likewise, the folder to make a project of, so that a new glossary lands where it will be read.
    root: Option<String>,
    /// The native glossary, if only a flag names it.
    glossary: Option<String>,
    /// The config, if only a flag names it.
    config: Option<String>,
}

impl Commands {
    /// `native` is the glossary that decisions go in, which need not exist yet.
    pub fn new(index: &Index, folder: &Path, native: &Path, config: Option<&Path>, here: &Path) -> Self {
        let shown = |path: &Path| (path != here).then(|| paths::relative(path, here));
        let document = index.corpus.documents.iter().find(|document| document.path == native);
        let is_named = document.and_then(|document| document.glossary.as_ref()).is_some_and(|each| each.is_named);
        let mut listed = index.config.glossaries.iter();
        let is_in_config = listed.any(|each| each.get_ref().path.file_name() == native.file_name());
        Self {
            folder: shown(folder),
            root: shown(native.parent().filter(|_| document.is_none()).unwrap_or(folder)),
            glossary: shown(native).filter(|_| is_named && !is_in_config),
            config: config.and_then(shown),
        }
    }

    pub fn record(&self, decision: &Decision) -> String {
        match decision {
            Decision::Add(Entry { name, long, definition, avoid }) => {
                let own = [("long", long), ("definition", definition)].map(|(flag, text)| (flag, text.as_ref()));
                let options = own.into_iter().chain(avoid.iter().map(|word| ("avoid", Some(word))));
                let project = [("root", self.root.as_ref()), ("glossary", self.glossary.as_ref())];
                self.line("glossary add", Some(name), options.chain(project))
            }
            Decision::Allow(word) => self.line("allow", Some(word), [("root", self.folder.as_ref())]),
        }
    }

    /// Makes every fix on `term`, whether or not a baseline knows its finding.
    pub fn fix(&self, term: &str) -> String {
        let term = term.to_owned();
        let options = [("term", Some(&term)), ("glossary", self.glossary.as_ref())];
        self.line("check --fix --unsafe-fixes", self.folder.as_ref(), options)
    }

    pub fn review(&self, term: &str) -> String {
        let term = term.to_owned();
        self.line("review", self.folder.as_ref(), [("term", Some(&term)), ("glossary", self.glossary.as_ref())])
    }

    fn line<'a>(
        &'a self,
        command: &str,
        operand: Option<&String>,
        options: impl IntoIterator<Item = (&'a str, Option<&'a String>)>,
    ) -> String {
        // A value that starts with a hyphen would be taken for a flag.
        let option = |(flag, value): (&str, Option<&String>)| {
            value.map(|value| format!(" --{flag}{}{}", if value.starts_with('-') { '=' } else { ' ' }, quoted(value)))
        };
        let options: String =
            options.into_iter().chain([("config", self.config.as_ref())]).filter_map(option).collect();
        match operand {
            Some(operand) if operand.starts_with('-') => format!("glosslint {command}{options} -- {}", quoted(operand)),
            Some(operand) => format!("glosslint {command} {}{options}", quoted(operand)),
            None => format!("glosslint {command}{options}"),
        }
    }
}

/// No quoting keeps a terminal from obeying a control character that is pasted into it, so those become spaces.
fn quoted(text: &str) -> String {
    shlex::try_quote(&text.replace(char::is_control, " ")).map(String::from).unwrap_or_default()
}
