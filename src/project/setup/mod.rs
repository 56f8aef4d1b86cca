//! Setting a project up: a config and a baseline that make the next check green.

mod config;
mod copies;
mod rule_files;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub use config::quoted;
use config::{BASELINE_NAME, FirstConfig, FoundGlossary};

use super::{Project, Request, Settings};
use crate::base::{Problem, Result, paths};
use crate::config::FILE_NAME;
use crate::findings::baseline::Baseline;
use crate::prose::Markup;
use crate::source::files::Files;
use crate::source::write;

pub struct SetUp {
    pub project: Project,
    pub config: PathBuf,
    /// What the config holds, in a line.
    pub summary: String,
    pub baseline: PathBuf,
    /// The config has a comment on files that are read only if `include` names them.
    pub proposes_include: bool,
    pub findings: usize,
    pub problems: Vec<Problem>,
}

pub fn run(folder: &Path) -> Result<SetUp> {
    if !folder.is_dir() {
        return Err(Problem::in_file(folder, "init sets up a folder, and this is a file"));
    }
    let [config, baseline] = [FILE_NAME, BASELINE_NAME].map(|name| folder.join(name));
    if let Some(taken) = [&config, &baseline].into_iter().find(|path| path.symlink_metadata().is_ok()) {
        let advice = "it exists, and init overwrites nothing; move it away to start again, or renew just the baseline with `glosslint check --write-baseline FILE`";
        return Err(Problem::in_file(taken, advice));
    }
    let (draft, project) = survey(folder)?;
    let checked = project.check(&Settings::default())?;
    // The baseline goes first, so that no config is left naming one that is missing.
    write::replace(&baseline, Baseline::of(&checked.new, &project.index(), folder, |_| true).to_text().as_bytes())?;
    write::replace(&config, draft.to_toml().as_bytes())?;
    let summary = draft.summary(project.corpus.pages().count());
    let proposes_include = !draft.on_request.is_empty();
    Ok(SetUp {
        proposes_include,
        project,
        config,
        summary,
        baseline,
        findings: checked.new.len(),
        problems: checked.problems,
    })
}

/// Fills the config in, reading the project again after each part, since each changes what the next one sees.
fn survey(folder: &Path) -> Result<(FirstConfig, Project)> {
    let mut draft = FirstConfig::default();
    draft.excludes = copies::excludes(&open(folder, &draft)?);
    let found = open(folder, &draft)?;
    let glossaries = found.corpus.glossaries();
    let is_section = |path: &Path| {
        let mut all = found.corpus.documents.iter().filter_map(|document| document.glossary.as_ref());
        all.any(|glossary| glossary.origin == path && glossary.is_section)
    };
    draft.glossaries = glossaries
        .iter()
        .map(|(path, terms)| FoundGlossary {
            path: paths::relative(path, folder),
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
    draft.rule_files = rule_files::find(folder);
    let is_led_to = |path: &String| draft.rule_files.iter().any(|file| file.leads_to.contains(path));
    draft.glossaries.retain(|glossary| !is_led_to(&glossary.path));
    draft.on_request = on_request(&found);
    let project = open(folder, &draft)?;
    Ok((draft, project))
}

/// The paths of the OpenAPI files, and a pattern for each top folder that has Python files with docstrings.
fn on_request(project: &Project) -> BTreeSet<String> {
    let mut patterns = BTreeSet::new();
    for path in project.skipped_files() {
        let name = paths::relative(path, &project.scope.base);
        match (Markup::on_request(path), name.split_once('/')) {
            (Some(Markup::Openapi), _) if project.is_openapi(path) => _ = patterns.insert(config::pattern(&name)),
            // Sphinx's config and the tests are no docs.
            (Some(Markup::Python), top) if !name.ends_with("conf.py") && !name.contains("test") => {
                let pattern = top.map_or("/*.py".to_owned(), |(folder, _)| config::pattern(folder) + "/**/*.py");
                if !patterns.contains(&pattern) && project.files.text(path).is_ok_and(|text| text.contains(r#"""""#)) {
                    patterns.insert(pattern);
                }
            }
            _ => {}
        }
    }
    patterns
}

/// The project as it would be with this config.
fn open(folder: &Path, draft: &FirstConfig) -> Result<Project> {
    let mut files = Files::default();
    files.set(folder.join(FILE_NAME), draft.to_toml().into_bytes());
    let projects = super::open(&Request { paths: vec![folder.to_owned()], ..Request::default() }, &files)?;
    let own = projects.into_iter().find(|project| project.scope.base == folder);
    own.ok_or_else(|| {
        Problem::in_file(folder, "every page here already belongs to a folder with its own glosslint.toml")
    })
}
