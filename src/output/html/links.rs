//! How the report names a file, and links to its source.

use std::path::Path;

use serde::Serialize;

use crate::base::paths;
use crate::findings::Place;
use crate::output::escape;

pub struct Links<'a> {
    /// Files are named from here.
    pub folder: &'a Path,
    /// The top of the repository.
    pub top: &'a Path,
    pub repository: Option<Repository>,
}

/// The address of a line of source, with `{path}` and perhaps `{line}` in it.
pub struct Repository(String);

#[derive(PartialEq, Serialize)]
pub struct Link {
    text: String,
    url: Option<String>,
}

/// A link with `{line}` left in its address, for the script to fill in.
pub type Page = Link;

impl Repository {
    pub fn new(url: &str) -> Result<Self, &'static str> {
        let address = url.strip_prefix("https://").or_else(|| url.strip_prefix("http://"));
        match address.and_then(|address| address.split('/').next()) {
            None | Some("") => {
                return Err("--repository-url must be a web address that starts with https:// or http://");
            }
            // A CI job's clone address holds a token.
            Some(host) if host.contains('@') => {
                return Err("--repository-url holds a user name or token, which the report would give away");
            }
            Some(_) if url.contains("{path}") => return Ok(Self(url.to_owned())),
            Some(_) => {}
        }
        let url = url.trim_end_matches('/').trim_end_matches(".git");
        let revision = if url.contains("/blob/") { "" } else { "/blob/HEAD" };
        // A rendered page has no lines to point at.
        Ok(Self(format!("{url}{revision}/{{path}}?plain=1#L{{line}}")))
    }
}

impl Links<'_> {
    /// The folder's path from the repository's own name on, since `docs` alone says little.
    pub fn project(&self) -> String {
        paths::relative(self.folder, self.top.parent().unwrap_or(self.top))
    }

    pub fn name(&self, path: &Path) -> String {
        paths::relative(path, self.folder)
    }

    pub fn to_file(&self, path: &Path) -> Link {
        Link { text: self.name(path), url: self.url(path, "1") }
    }

    pub fn to_page(&self, path: &Path) -> Page {
        Link { text: self.name(path), url: self.url(path, "{line}") }
    }

    pub fn to_place(&self, place: &Place) -> Link {
        let line = place.start.line.to_string();
        // In a notebook people go by cell, and never see the JSON.
        let position = place.cell.map_or(line.clone(), |(cell, start)| format!("cell {cell}:{}", start.line));
        Link { text: format!("{}:{position}", self.name(&place.path)), url: self.url(&place.path, &line) }
    }

    fn url(&self, path: &Path, line: &str) -> Option<String> {
        let Repository(pattern) = self.repository.as_ref().filter(|_| path.starts_with(self.top))?;
        let path = escape::url_path(&paths::relative(path, self.top));
        Some(pattern.replace("{line}", line).replace("{path}", &path))
    }
}
