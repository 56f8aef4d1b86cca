//! Reading a project's config, with those that it extends.

use std::path::{Path, PathBuf};

use super::scope;
use crate::base::{Problem, Result};
use crate::config::{self, Config, ConfigFile};
use crate::source::{self, files::Files};

/// The config at `path`, and its text.
pub fn read_config(path: Option<&Path>, files: &Files) -> Result<(Config, String)> {
    let Some(path) = path else { return Ok(Default::default()) };
    let mut chain = follow(path, files, &mut Vec::new())?;
    let own = chain.remove(0);
    Ok((config::merge(&own, &chain)?, own.text))
}

/// The config at `path` and those that it extends, up to the first that is missing or broken.
pub fn config_files(path: &Path, files: &Files) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    let _ = follow(path, files, &mut paths);
    paths
}

/// The nearest first. `seen` gets each path that is tried.
fn follow(path: &Path, files: &Files, seen: &mut Vec<PathBuf>) -> Result<Vec<ConfigFile>> {
    let mut chain = Vec::new();
    seen.push(path.to_owned());
    while let Some(path) = seen.get(chain.len()).cloned() {
        let text = files.text(&path)?;
        let config = Config::parse(&text).map_err(|problem| problem.located(&path, &text))?;
        if let Some(extends) = &config.extends {
            let next = source::absolute(&path.parent().unwrap_or(&path).join(extends.get_ref()));
            let refusal = |message: String| Err(Problem::at(extends.span().start, message).located(&path, &text));
            let is_circle = seen.contains(&next);
            seen.push(next.clone());
            if is_circle {
                let names: Vec<String> = seen.iter().map(|path| source::display(path)).collect();
                return refusal(format!("`extends` goes in a circle: {}", names.join(" extends ")));
            } else if !files.exists(&next) {
                return refusal(format!("it extends {}: {}", source::display(&next), scope::missing(&next)));
            } else if files.is_folder(&next) {
                return refusal(format!("it extends {}, which is a folder; name the file", source::display(&next)));
            }
        }
        chain.push(ConfigFile { path, text, config });
    }
    Ok(chain)
}
