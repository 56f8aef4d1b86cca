//! Which file a link's address leads to. A site's addresses need not be its files' paths, so there may be several.

use std::path::{Component, Path, PathBuf};

use foldhash::HashMap;

use super::file::File;
use crate::base::paths;
use crate::prose::Markup;

/// The pages that stand for their folder.
const INDEXES: [&str; 3] = ["index", "_index", "readme"];

pub struct Routes<'a> {
    files: &'a [File<'a>],
    /// Each page's route, by the route's last part.
    by_name: HashMap<String, Vec<(usize, Vec<String>)>>,
}

impl<'a> Routes<'a> {
    pub fn new(files: &'a [File<'a>]) -> Self {
        let mut by_name = HashMap::<String, Vec<_>>::default();
        for (at, file) in files.iter().enumerate().filter(|(_, file)| file.reading.is_some() || is_page(&file.path)) {
            let route = route(&file.path);
            by_name.entry(route.last().cloned().unwrap_or_default()).or_default().push((at, route));
        }
        Self { files, by_name }
    }

    /// The files that `address`, in file number `from`, most likely means.
    pub fn targets(&self, from: usize, address: &str) -> Vec<usize> {
        let address =
            percent_encoding::percent_decode_str(address.split('?').next().unwrap_or_default()).decode_utf8_lossy();
        if address.is_empty() {
            return vec![from];
        }
        let own = &self.files[from].path;
        let beside = joined(own.parent().unwrap_or(own), &address);
        if let Ok(exact) = self.files.binary_search_by(|file| file.path.cmp(&beside)) {
            return vec![exact];
        }
        // Where each page is a folder of the site, a relative address starts from there.
        let relative = [route(&beside), route(&joined(&own.with_extension(""), &address))];
        let exact: Vec<usize> = relative
            .iter()
            .flat_map(|route| self.sharing(route))
            .filter_map(|(at, is_same, _)| is_same.then_some(at))
            .collect();
        if !exact.is_empty() && !address.starts_with('/') {
            return deduplicated(exact);
        }
        // Antora puts a component and a module before the path.
        let sharing = self.sharing(&route(Path::new(&address.replace(':', "/"))));
        let most = sharing.iter().map(|(.., shared)| *shared).max();
        sharing.into_iter().filter(|(.., shared)| Some(*shared) == most).map(|(at, ..)| at).collect()
    }

    /// The pages whose routes end as `route` does, each with whether it is the same, and how many parts they share.
    fn sharing(&self, route: &[String]) -> Vec<(usize, bool, usize)> {
        let shared = |other: &[String]| {
            other.iter().rev().zip(route.iter().rev()).take_while(|(one, other)| one == other).count()
        };
        let pages = route.last().and_then(|name| self.by_name.get(name)).into_iter().flatten();
        pages.map(|(at, other)| (*at, other == route, shared(other))).collect()
    }
}

/// Whether the address names a host. Nothing says whether that is the project's own site.
pub fn is_absolute(address: &str) -> bool {
    address.contains("://") || address.starts_with("//") || address.starts_with("www.")
}

fn is_page(path: &Path) -> bool {
    Markup::of_extension(&paths::extension(path)).is_some()
}

/// The parts of a path that its address on a site has too.
fn route(path: &Path) -> Vec<String> {
    let path = if is_page(path) { path.with_extension("") } else { path.to_owned() };
    let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
    let mut parts: Vec<String> = names.map(|part| part.as_os_str().to_string_lossy().to_lowercase()).collect();
    parts.pop_if(|last| INDEXES.contains(&last.as_str()));
    parts
}

fn joined(folder: &Path, address: &str) -> PathBuf {
    let mut path = folder.to_owned();
    for part in Path::new(address).components() {
        match part {
            Component::ParentDir => _ = path.pop(),
            Component::CurDir => {}
            other => path.push(other),
        }
    }
    path
}

fn deduplicated(mut files: Vec<usize>) -> Vec<usize> {
    files.sort_unstable();
    files.dedup();
    files
}
