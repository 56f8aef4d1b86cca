//! `glosslint glossary …`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use serde_json::json;

use super::console::Console;
use super::inspect::{self, Listing};
use super::{ProjectOptions, Status};
use crate::problem::Result;
use crate::project::{self, Project, Request, jobs, scope};
use crate::source::files::Files;

#[derive(Subcommand)]
pub enum Command {
    /// Show the terms as they were read from a glossary
    Show(Show),
}

#[derive(Args)]
pub struct Show {
    /// Glossaries: files, folders, or builtin:NAME
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    project: ProjectOptions,
    /// How to show the terms
    #[arg(long, value_enum, default_value_t)]
    format: Listing,
}

pub fn run(command: &Command, console: &mut Console) -> Result<Status> {
    match command {
        Command::Show(options) => show(options, console),
    }
}

/// Reads the glossaries at `paths`, with the shape and columns that the config gives any of them.
fn open(paths: &[PathBuf], options: &ProjectOptions, console: &mut Console) -> Result<Project> {
    let files = Files::default();
    let near: Vec<PathBuf> =
        paths.iter().filter(|path| path.exists() && options.root.is_none()).take(1).cloned().collect();
    let scope = scope::scopes(&options.request(&near), &files)?.swap_remove(0);
    let (config, text) = project::read_config(scope.config.as_deref(), &files)?;
    let request = Request { glossaries: [paths, &options.glossaries].concat(), ..Request::default() };
    let mut named = jobs::named(&request, &config, scope.config.as_deref().map(|path| (path, text.as_str())), &files);
    let configured = named.split_off(request.glossaries.len());
    let mut named = named.into_iter().collect::<Result<Vec<_>>>()?;
    let settled: Vec<_> =
        configured.into_iter().flatten().filter(|each| named.iter().any(|asked| asked.path == each.path)).collect();
    named.extend(settled);
    let project = Project::of_glossaries(scope, config, &named)?;
    console.tell_of(&project);
    Ok(project)
}

fn show(options: &Show, console: &mut Console) -> Result<Status> {
    let project = open(&options.paths, &options.project, console)?;
    let glossaries = project
        .corpus
        .documents
        .iter()
        .enumerate()
        .filter_map(|(id, document)| Some((id, document.glossary.as_ref()?)));
    let terms: Vec<_> =
        glossaries.flat_map(|(id, glossary)| glossary.terms.iter().map(move |term| (id, term))).collect();
    let (places, problems) = project.places(terms.iter().map(|(id, term)| (*id, term.span.clone())));
    problems.iter().for_each(|problem| console.error(problem));
    let mut rows = Vec::new();
    for (place, term) in terms.iter().filter_map(|(id, term)| Some((places.get(*id, &term.span)?, term))) {
        let mut line = format!("{}:{}: {}", place.file, place.start.line, term.name);
        line.extend(term.long_text().map(|long| format!(" = {long}")));
        for (label, spellings) in
            [("also", &term.also), ("avoid", &term.avoid)].into_iter().filter(|(_, list)| !list.is_empty())
        {
            line.push_str(&format!(" ({label}: {})", spellings.join(", ")));
        }
        let row = json!({
            "name": term.name, "long": term.long_text(), "also": term.also, "avoid": term.avoid, "rejected": term.is_rejected,
            "definition": term.definition, "file": &*place.file, "line": place.start.line,
        });
        rows.push((line, row));
    }
    inspect::list(console, options.format, "terms", rows)
}
