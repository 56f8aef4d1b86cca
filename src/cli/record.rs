//! `glosslint glossary add` and `glosslint allow`.

use std::path::PathBuf;

use clap::Args;

use super::console::Console;
use super::{ProjectOptions, Status};
use crate::base::Result;
use crate::findings::{Decision, Entry};
use crate::glossary::Case;
use crate::project::Project;
use crate::project::settle::{self, AddOptions, OtherLongForm, Recorded};
use crate::source;

#[derive(Args)]
pub struct Add {
    /// The term, or its short form
    name: String,
    /// What it stands for
    #[arg(long, value_name = "TEXT")]
    long: Option<String>,
    /// What it means
    #[arg(long, value_name = "TEXT")]
    definition: Option<String>,
    /// A spelling to replace with it (repeatable)
    #[arg(long, value_name = "WORD")]
    avoid: Vec<String>,
    /// Another spelling that is fine (repeatable)
    #[arg(long, value_name = "WORD")]
    also: Vec<String>,
    /// How strictly the pages are held to the name's spelling
    #[arg(long, value_name = "HOW")]
    case: Option<Case>,
    /// The long form that the glossary has is wrong: replace it
    #[arg(long, requires = "long")]
    replace: bool,
    /// The long form that the glossary has is right too: add this one as another sense
    #[arg(long, requires = "long", conflicts_with = "replace")]
    sense: bool,
    /// The glossary to write to [default: the native one, or else the only one that readers see]
    #[arg(long, value_name = "FILE")]
    into: Option<PathBuf>,
    #[command(flatten)]
    project: ProjectOptions,
}

#[derive(Args)]
pub struct Allow {
    /// The acronyms that readers know
    #[arg(value_name = "WORD", required = true)]
    words: Vec<String>,
    #[command(flatten)]
    project: ProjectOptions,
}

pub fn add(options: &Add, console: &mut Console) -> Result<Status> {
    let Add { name, long, definition, avoid, also, case, replace, sense, into, project } = options;
    let entry = Entry {
        name: name.clone(),
        long: long.clone(),
        definition: definition.clone(),
        avoid: avoid.clone(),
        also: also.clone(),
        case: *case,
    };
    let other_long_form = match (replace, sense) {
        (true, _) => OtherLongForm::Replace,
        (_, true) => OtherLongForm::Keep,
        _ => OtherLongForm::Judge,
    };
    let adding = AddOptions { into: into.as_deref().map(source::absolute), other_long_form };
    let is_for_readers = entry.explains() || into.is_some();
    let (project, recorded) = record(project, &[Decision::Add(entry)], &adding)?;
    console.tell(&recorded.notices, &[]);
    let beside = match recorded.other_senses.join("`, `") {
        others if others.is_empty() || long.is_none() => String::new(),
        others => format!(", as a sense beside `{others}`"),
    };
    for change in &recorded.changes {
        let file = source::display(&change.path);
        console.say(&match recorded.corrected.iter().find(|(path, _)| *path == change.path) {
            _ if change.path == project.config_path() => format!("Named the glossary in {file}."),
            Some((_, old)) => format!(
                "Corrected `{name}` in {file}, which had `{old}`. If that is another sense, add it with --sense."
            ),
            None => format!("Recorded `{name}` in {file}{beside}."),
        });
    }
    let target =
        project.native_glossary().filter(|_| !is_for_readers).map_or_else(|| project.glossary_path(&adding), Ok)?;
    if recorded.changes.is_empty() {
        console.say(&format!("{} has that already.", source::display(&target)));
    } else if is_for_readers
        && into.is_none()
        && recorded.changes.iter().any(|change| change.path == target && change.before.is_empty())
    {
        advise_on_choice(&project, console);
    }
    Ok(Status::Clean)
}

/// Says how to choose, if readers see several glossaries.
pub fn advise_on_choice(project: &Project, console: &Console) {
    if let [one, other, more @ ..] = &project.candidates()[..] {
        let [one, other] = [one, other].map(|path| source::display(path));
        let more = if more.is_empty() { "" } else { ", and more" };
        console.say(&format!(
            "Readers see several glossaries ({one}, {other}{more}). To write to one, use --into FILE, or `add-to` in the config."
        ));
    }
}

pub fn allow(options: &Allow, console: &mut Console) -> Result<Status> {
    let decisions: Vec<Decision> = options.words.iter().cloned().map(Decision::Allow).collect();
    let (project, recorded) = record(&options.project, &decisions, &AddOptions::default())?;
    let file = source::display(&project.config_path());
    console.say(&match recorded.changes.is_empty() {
        true => format!("{file} has that already."),
        false => format!("Recorded `{}` as known in {file}.", options.words.join("`, `")),
    });
    Ok(Status::Clean)
}

/// Another command may write between our reading and our saving. Then the project is read again.
fn record(options: &ProjectOptions, decisions: &[Decision], adding: &AddOptions) -> Result<(Project, Recorded)> {
    loop {
        let project = settle::open(&options.request(&[]))?;
        let recorded = project.record(decisions, adding)?;
        project.vet(&recorded.changes)?;
        if settle::save_unless_stale(&recorded.changes)?.is_some() {
            return Ok((project, recorded));
        }
    }
}
