//! Finding the rules that a project keeps for other tools.

use std::path::{Path, PathBuf};

use super::config::FoundRules;
use crate::base::paths;
use crate::config::{Config, FILE_NAME, NamedGlossary};
use crate::glossary::{Shape, other_linters};
use crate::project::{Project, Scope};
use crate::source::files::Files;
use crate::source::{git, walk};

/// Where tools look for their configs, or where teams keep them.
const FOLDERS: [&str; 6] = ["", ".config", ".github", ".github/linters", ".vale", ".vscode"];

/// The files that give rules, less those that another leads to.
pub fn find(folder: &Path) -> Vec<FoundRules> {
    let top = git::work_tree(folder).unwrap_or(folder);
    let homes: Vec<PathBuf> = [folder, top].iter().flat_map(|base| FOLDERS.map(|name| base.join(name))).collect();
    let mut configs: Vec<PathBuf> = homes.iter().flat_map(|home| walk::beside(home)).collect();
    let hidden = homes.iter().filter(|home| home.file_name().is_some_and(walk::is_vale_home));
    let below: Vec<PathBuf> = [folder]
        .into_iter()
        .chain(hidden.map(PathBuf::as_path))
        .flat_map(|home| Files::default().list(home).0)
        .collect();
    configs.extend(below.iter().filter(|path| paths::name(path).contains("prh")).cloned());
    configs.retain(|path| is_config(path));
    // A Vale config says which rules are on. Without one, each counts that lists terms.
    if !configs.iter().any(|path| Shape::of_named_file(path) == Some(Shape::ValeConfig)) {
        configs.extend(below.into_iter().filter(|path| is_vale_rule(path)));
    }
    configs.sort();
    configs.dedup();
    let mut found: Vec<FoundRules> = Vec::new();
    for file in configs.iter().filter_map(|path| rules_in(path, folder)) {
        if !found.iter().any(|other| other.leads_to.contains(&file.path)) {
            found.retain(|other| !file.leads_to.contains(&other.path));
            found.push(file);
        }
    }
    found
}

fn is_config(path: &Path) -> bool {
    let may_hold_one = matches!(paths::name(path).as_str(), "package.json" | "pyproject.toml" | "cargo.toml");
    let shape = Shape::of_named_file(path);
    shape == Some(Shape::ValeConfig) || shape.is_some() && (other_linters::has_usual_name(path) || may_hold_one)
}

fn is_vale_rule(path: &Path) -> bool {
    Shape::of_data_file(path) == Some(Shape::Yaml)
        && Files::default().text(path).is_ok_and(|text| other_linters::vale::lists_words(&text))
}

/// A file that cannot be read is left for its own tool to complain of.
fn rules_in(path: &Path, folder: &Path) -> Option<FoundRules> {
    let named = NamedGlossary { path: path.to_owned(), ..NamedGlossary::default() };
    let scope = Scope::of_config(folder.join(FILE_NAME), Vec::new());
    let project = Project::of_glossaries(scope, Config::default(), &[named]).ok()?;
    let glossaries = project.corpus.glossaries();
    let others = glossaries.iter().filter(|(other, _)| *other != path);
    project.rule_files.contains(path).then(|| FoundRules {
        path: paths::relative(path, folder),
        terms: glossaries.iter().map(|(_, terms)| terms).sum(),
        leads_to: others.map(|(other, _)| paths::relative(other, folder)).collect(),
    })
}
