//! `glosslint init`: a config and a baseline that make the next `check` green.

mod copies;
mod draft;

use std::path::{Path, PathBuf};

use super::Status;
use super::console::Console;
use crate::baseline::Baseline;
use crate::config;
use crate::language::count;
use crate::problem::{Problem, Result};
use crate::project::{self, Project, Request, progress, scope};
use crate::rules::engine::Selection;
use crate::rules::undefined_acronym;
use crate::source::files::Files;
use crate::source::{self, git, write};
use draft::Draft;

const BASELINE_NAME: &str = "glosslint-baseline.jsonl";
/// An acronym is used everywhere if this many pages use it, and one page in fifty.
const FEWEST_PAGES: usize = 5;
const MOST_KNOWN: usize = 30;

/// Each names the project's folder as `"."`.
const SNIPPETS: [(&str, &str); 3] = [
    ("For the hook, in .pre-commit-config.yaml", include_str!("init/pre-commit.yml")),
    ("For GitHub, as .github/workflows/glosslint.yml", include_str!("init/github.yml")),
    ("For GitLab, in .gitlab-ci.yml", include_str!("init/gitlab.yml")),
];

#[derive(clap::Args)]
pub struct Options {
    /// The project's folder
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
}

pub fn run(options: &Options, console: &mut Console) -> Result<Status> {
    let folder = scope::existing(&options.folder, &Files::default())?;
    if !folder.is_dir() {
        return Err(Problem::in_file(&folder, "init sets up a folder, and this is a file"));
    }
    let [config, baseline] = [config::FILE_NAME, BASELINE_NAME].map(|name| folder.join(name));
    if let Some(taken) = [&config, &baseline].into_iter().find(|path| path.symlink_metadata().is_ok()) {
        let advice = "it exists, and init overwrites nothing; move it away to start again, or renew just the baseline with `glosslint check --write-baseline FILE`";
        return Err(Problem::in_file(taken, advice));
    }
    let (draft, project) = progress::shown(|| survey(&folder))?;
    let (diagnostics, problems) = progress::shown(|| project.check(&Selection::default(), |_| true));
    console.tell_of(&project);
    problems.iter().for_each(|problem| console.error(problem));
    // The baseline goes first, so that no config is left naming one that is missing.
    write::replace(&baseline, Baseline::of(&diagnostics, &folder).to_text().as_bytes())?;
    write::replace(&config, draft.to_toml().as_bytes())?;

    console.say(&format!("Wrote {}: {}.", source::display(&config), draft.summary(project.corpus.pages().count())));
    console.say(&format!("Wrote {}: {} as known.", source::display(&baseline), count(diagnostics.len(), "finding")));
    for nested in &project.nested {
        console.notice(&Problem::in_file(nested, "this is a project of its own, and not in the baseline"));
    }
    console.say(
        "Read the config and commit both. `glosslint check` now reports only what is new; `--no-baseline` shows all.",
    );
    console.output(|out| out.write_all(snippets(&folder).as_bytes()))?;
    Ok(Status::Clean)
}

/// Fills the config in, reading the project again after each part, since each changes what the next one sees.
fn survey(folder: &Path) -> Result<(Draft, Project)> {
    let mut draft = Draft::default();
    draft.excludes = copies::excludes(&open(folder, &draft)?);
    let found = open(folder, &draft)?;
    let glossaries = found.corpus.glossaries();
    let is_section = |path: &Path| {
        let mut all = found.corpus.documents.iter().filter_map(|document| document.glossary.as_ref());
        all.any(|glossary| glossary.origin == path && glossary.is_section)
    };
    draft.glossaries = glossaries
        .iter()
        .map(|(path, terms)| draft::Glossary {
            path: source::relative(path, folder),
            terms: *terms,
            is_named: !is_section(path),
        })
        .collect();
    // A named glossary is read more eagerly. One that would then give other terms is left to be found.
    let named = open(folder, &draft).ok();
    let as_named = named.as_ref().map(|named| named.corpus.glossaries()).unwrap_or_default();
    for (glossary, as_found) in draft.glossaries.iter_mut().zip(&glossaries) {
        glossary.is_named &= as_named.contains(as_found);
    }
    draft.known = used_everywhere(&found);
    let project = open(folder, &draft)?;
    Ok((draft, project))
}

/// The project as it would be with this config.
fn open(folder: &Path, draft: &Draft) -> Result<Project> {
    let mut files = Files::default();
    files.set(folder.join(config::FILE_NAME), draft.to_toml().into_bytes());
    let projects = project::open(&Request { paths: vec![folder.to_owned()], ..Request::default() }, &files)?;
    let own = projects.into_iter().find(|project| project.scope.base == folder);
    own.ok_or_else(|| {
        Problem::in_file(folder, "every page here already belongs to a folder with its own glosslint.toml")
    })
}

/// The undefined acronyms on the most pages, in alphabetical order.
fn used_everywhere(project: &Project) -> Vec<String> {
    let fewest = FEWEST_PAGES.max(project.corpus.pages().count() / 50);
    let mut undefined = undefined_acronym::undefined(&project.index());
    undefined.retain(|(_, pages)| pages.len() >= fewest);
    undefined.sort_by_key(|(_, pages)| std::cmp::Reverse(pages.len()));
    let mut known: Vec<String> = undefined.iter().take(MOST_KNOWN).map(|(acronym, _)| (*acronym).to_owned()).collect();
    known.sort();
    known
}

/// Hooks and CI jobs run at the top of the repository, so they name the folder from there.
fn snippets(folder: &Path) -> String {
    let path = draft::quoted(&source::relative(folder, git::work_tree(folder).unwrap_or(folder)));
    SNIPPETS.iter().map(|(title, lines)| format!("\n# {title}:\n{}", lines.replace("\".\"", &path))).collect()
}
