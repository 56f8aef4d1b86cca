//! `glosslint glossary add` and `glosslint allow`.

use clap::Args;

use super::console::Console;
use super::{ProjectOptions, Status};
use crate::base::Result;
use crate::findings::{Decision, Entry};
use crate::project::Project;
use crate::project::settle::{self, Recorded};
use crate::source;

#[derive(Args)]
pub struct Add {
    /// The term, or its short form
    name: String,
    /// What it stands for; another long form than the glossary has adds a sense
    #[arg(long, value_name = "TEXT")]
    long: Option<String>,
    /// What it means
    #[arg(long, value_name = "TEXT")]
    definition: Option<String>,
    /// A spelling to replace with it (repeatable)
    #[arg(long, value_name = "WORD")]
    avoid: Vec<String>,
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
    let Add { name, long, definition, avoid, project } = options;
    let entry = Entry { name: name.clone(), long: long.clone(), definition: definition.clone(), avoid: avoid.clone() };
    let project = settle::open(&project.request(&[]))?;
    let recorded = record(&project, &[Decision::Add(entry)])?;
    let glossary = project.glossary_path()?;
    let (file, config) = (source::display(&glossary), project.config_path());
    let beside = match recorded.other_senses.join("`, `") {
        others if others.is_empty() || long.is_none() => String::new(),
        others => format!(", as a sense beside `{others}`"),
    };
    console.say(&match recorded.changes.iter().any(|change| change.path == glossary) {
        true => format!("Recorded `{name}` in {file}{beside}."),
        false => format!("{file} has that already."),
    });
    if recorded.changes.iter().any(|change| change.path == config) {
        console.say(&format!("Named it in {}, since it would not be found.", source::display(&config)));
    }
    Ok(Status::Clean)
}

pub fn allow(options: &Allow, console: &mut Console) -> Result<Status> {
    let project = settle::open(&options.project.request(&[]))?;
    let decisions: Vec<Decision> = options.words.iter().cloned().map(Decision::Allow).collect();
    let file = source::display(&project.config_path());
    console.say(&match record(&project, &decisions)?.changes.is_empty() {
        true => format!("{file} has that already."),
        false => format!("Recorded `{}` as known in {file}.", options.words.join("`, `")),
    });
    Ok(Status::Clean)
}

fn record(project: &Project, decisions: &[Decision]) -> Result<Recorded> {
    let recorded = project.record(decisions)?;
    project.vet(&recorded.changes)?;
    settle::save(&recorded.changes)?;
    Ok(recorded)
}
