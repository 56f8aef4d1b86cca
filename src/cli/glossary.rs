//! `glosslint glossary …`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use serde_json::json;

use super::console::Console;
use super::inspect::{self, Listing};
use super::{ProjectOptions, Status, Targets, record};
use crate::base::{Problem, Result, Rule};
use crate::findings::Selection;
use crate::glossary::other_linters;
use crate::index::Glossary;
use crate::language::count;
use crate::output::{draft, export};
use crate::project::{self, Project, Request, Settings, jobs, scope};
use crate::source::files::Files;

#[derive(Subcommand)]
pub enum Command {
    /// Show the terms as they were read from a glossary
    Show(Show),
    /// Merge glossaries, and write them in another format
    Export(Export),
    /// Write a first glossary from the docs, or what the glossary lacks
    Draft(Targets),
    /// Record a term in the project's glossary, which is made if there is none
    Add(record::Add),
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

#[derive(Args)]
pub struct Export {
    /// Glossaries: files, folders, or builtin:NAME
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    project: ProjectOptions,
    /// The format to write
    #[arg(long, value_enum, value_name = "FORMAT")]
    to: export::Format,
    /// Write only the terms that have a long form, with only that
    #[arg(long)]
    abbreviations: bool,
}

pub fn run(command: &Command, console: &mut Console) -> Result<Status> {
    match command {
        Command::Show(options) => show(options, console),
        Command::Export(options) => export(options, console),
        Command::Draft(options) => draft(options, console),
        Command::Add(options) => record::add(options, console),
    }
}

fn export(options: &Export, console: &mut Console) -> Result<Status> {
    let project = open(&options.paths, &options.project, console)?;
    let export = export::export(&project.corpus, options.to, options.abbreviations);
    console.output(|out| out.write_all(export.text.as_bytes()))?;
    export.remarks.iter().for_each(|remark| console.notice(&Problem::new(remark)));
    Ok(Status::Clean)
}

fn draft(options: &Targets, console: &mut Console) -> Result<Status> {
    let mut draft = draft::GlossaryDraft::default();
    let selection = Selection { select: vec![Rule::UndefinedAcronym.name().to_owned()], ..Selection::default() };
    let settings = Settings { selection, ..Settings::default() };
    for project in options.open(console)? {
        let checked = project.check(&settings)?;
        console.tell(&[], &checked.problems);
        console.tell(&[], &project.with_subject(|subject| draft.add(subject, &checked.new)));
    }
    console.output(|out| out.write_all(draft.text.as_bytes()))?;
    console.say(&format!("Drafted {}, and marked {} with DECIDE.", count(draft.entries, "term"), draft.decisions));
    Ok(Status::Clean)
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
    named.truncate(request.glossaries.len());
    let named = named.into_iter().collect::<Result<Vec<_>>>()?;
    let project = Project::of_glossaries(scope, config, &named)?;
    console.tell(&project.notices, &project.problems);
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
    let with_rules = |(id, glossary): (usize, &Glossary)| {
        let of_rules = glossary.rules.iter().flat_map(|rules| other_linters::as_terms(rules));
        let mut terms: Vec<_> = of_rules.chain(glossary.terms.iter().map(|term| (term.clone(), None))).collect();
        if glossary.rules.is_some() {
            terms.sort_by_key(|(term, _)| term.span.start);
        }
        terms.into_iter().map(move |(term, pattern)| (id, term, pattern))
    };
    let terms: Vec<_> = glossaries.flat_map(with_rules).collect();
    let (places, problems) = project.places(terms.iter().map(|(id, term, _)| (*id, term.span.clone())));
    problems.iter().for_each(|problem| console.error(problem));
    let mut rows = Vec::new();
    for (id, term, pattern) in &terms {
        let Some(place) = places.get(*id, &term.span) else { continue };
        let mut line = format!("{}:{}: {}", place.file, place.start.line, term.name);
        line.extend(term.long_text().map(|long| format!(" = {long}")));
        line.extend((term.is_rejected && term.instead.is_empty()).then_some(" (rejected)"));
        let patterns: Vec<String> = pattern.iter().filter(|_| !term.is_rejected).cloned().collect();
        let lists =
            [("also", &term.also), ("avoid", &term.avoid), ("for pattern", &patterns), ("use instead", &term.instead)];
        for (label, spellings) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
            line.push_str(&format!(" ({label}: {})", spellings.join(", ")));
        }
        let row = json!({
            "name": term.name, "long": term.long_text(), "also": term.also, "avoid": term.avoid, "rejected": term.is_rejected,
            "instead": term.instead, "pattern": pattern, "definition": term.definition, "file": &*place.file, "line": place.start.line,
        });
        rows.push((line, row));
    }
    inspect::list(console, options.format, "terms", rows)
}
