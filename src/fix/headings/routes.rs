//! Which file a link's address leads to. A site's addresses need not be its files' paths, so that may be in doubt.

use std::path::{Component, Path, PathBuf};

use foldhash::HashMap;

use super::file::File;
use crate::base::paths;
use crate::prose::Markup;

/// The pages that stand for their folder.
const INDEXES: [&str; 3] = ["index", "_index", "readme"];

pub struct Routes<'a> {
    files: &'a [File<'a>],
    /// For each ending of a page's route, that page, or `None` if several have it.
    by_ending: HashMap<Vec<String>, Option<usize>>,
}

/// A file's number.
#[derive(Clone, Copy)]
pub enum Target {
    Sure(usize),
    /// The address ends as this page's path does, but may be that of another site or an older version.
    Likely(usize),
    Unknown,
}

impl<'a> Routes<'a> {
    pub fn new(files: &'a [File<'a>]) -> Self {
        let mut by_ending = HashMap::default();
        for (at, file) in files.iter().enumerate().filter(|(_, file)| file.reading.is_some() || is_page(&file.path)) {
            let route = route(&file.path);
            for start in 0..route.len() {
                by_ending.entry(route[start..].to_vec()).and_modify(|page| *page = None).or_insert(Some(at));
            }
        }
        Self { files, by_ending }
    }

    pub fn has_page_named(&self, name: &str) -> bool {
        self.by_ending.contains_key(&[name.to_lowercase()][..])
    }

    /// Where `address`, in file number `from`, leads.
    pub fn target(&self, from: usize, address: &str) -> Target {
        let address =
            percent_encoding::percent_decode_str(address.split('?').next().unwrap_or_default()).decode_utf8_lossy();
        if address.is_empty() {
            return Target::Sure(from);
        }
        let page = |route: &[String]| self.by_ending.get(route).copied().flatten();
        let own = &self.files[from].path;
        let beside = joined(own.parent().unwrap_or(own), &address);
        let exact = self.files.binary_search_by(|file| file.path.cmp(&beside)).ok();
        // Where each page is a folder of the site, a relative address starts from there.
        let relative = [beside, joined(&own.with_extension(""), &address)].map(|path| page(&route(&path)));
        // Antora puts a module before the path.
        let ending = route(Path::new(address.split_once(':').map_or(&*address, |(_, path)| path)));
        let sure = match relative {
            _ if address.contains("//") => None,
            [Some(one), Some(other)] if one != other => exact,
            [one, other] => exact.or(one).or(other).or_else(|| page(&ending)),
        };
        let likely = || (0..ending.len()).find_map(|start| page(&ending[start..]));
        sure.map(Target::Sure).or_else(|| likely().map(Target::Likely)).unwrap_or(Target::Unknown)
    }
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
