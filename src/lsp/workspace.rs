//! The open files, and the projects that they belong to.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::path::{Path, PathBuf};

use lsp_types::{Location, Range, TextDocumentContentChangeEvent, TextDocumentItem, Url};

use super::buffer::Buffer;
use super::columns::ColumnUnit;
use super::tracked::Tracked;
use crate::findings::Place;
use crate::project::{Request, Scope, scope};
use crate::source::files::Files;
use crate::source::{self, walk};

/// A project's config, and what it reads.
type Key = (Option<PathBuf>, Vec<PathBuf>);

#[derive(Default)]
pub struct Workspace {
    /// Each workspace folder, and its path as the editor has it, which may go through links.
    folders: BTreeMap<PathBuf, PathBuf>,
    pub buffers: BTreeMap<PathBuf, Buffer>,
    /// The disk, with the buffers laid over it.
    pub files: Files,
    /// The project of each buffer. A project is kept for as long as one of its files is open.
    homes: BTreeMap<PathBuf, Key>,
    projects: BTreeMap<Key, Tracked>,
    /// The files that changed since the last update.
    changed: BTreeSet<PathBuf>,
    /// Files may have come or gone, or been written without a word.
    needs_scan: bool,
}

/// The path that the core knows a URI's file by.
pub fn path_of(uri: &Url) -> Option<PathBuf> {
    as_given(uri).map(|path| source::absolute(&path))
}

/// `None` if the URI names no file on this machine, as an `untitled:` one does not.
fn as_given(uri: &Url) -> Option<PathBuf> {
    uri.to_file_path().ok().filter(|_| uri.scheme() == "file")
}

impl Workspace {
    pub fn add_folder(&mut self, uri: &Url) {
        self.folders.extend(as_given(uri).map(|path| (source::absolute(&path), path)));
        self.scan();
    }

    pub fn remove_folder(&mut self, uri: &Url) {
        self.folders.retain(|folder, _| Some(folder) != path_of(uri).as_ref());
        self.scan();
    }

    pub fn open(&mut self, document: TextDocumentItem) {
        let Some(path) = path_of(&document.uri) else { return };
        self.buffers.insert(path.clone(), Buffer::new(document));
        self.lay_over(path);
        self.scan();
    }

    pub fn edit(&mut self, uri: &Url, version: i32, changes: Vec<TextDocumentContentChangeEvent>, unit: ColumnUnit) {
        let Some(path) = path_of(uri) else { return };
        let Some(buffer) = self.buffers.get_mut(&path) else { return };
        buffer.version = version;
        changes.into_iter().for_each(|change| buffer.change(change, unit));
        self.lay_over(path);
    }

    pub fn close(&mut self, uri: &Url) {
        let Some(path) = path_of(uri) else { return };
        self.buffers.remove(&path);
        self.lay_over(path);
        self.scan();
    }

    fn lay_over(&mut self, path: PathBuf) {
        match self.buffers.get(&path) {
            Some(buffer) => self.files.set(path.clone(), buffer.text().into()),
            None => self.files.unset(&path),
        }
        self.changed.insert(path);
    }

    /// A file was written, made or deleted on the disk.
    pub fn touch(&mut self, path: PathBuf) {
        // Editors report all that git and build tools do in folders that are never read.
        let is_unread = path.parent().is_some_and(|parent| {
            let mut holders = self.folders.keys().filter(|folder| parent.starts_with(folder)).peekable();
            holders.peek().is_some() && holders.all(|folder| walk::is_passed_over(parent, folder))
        });
        if !is_unread || self.projects.values().any(|tracked| tracked.may_read(&path)) {
            self.changed.insert(path);
            self.scan();
        }
    }

    /// Has the next update look at the disk.
    pub fn scan(&mut self) {
        self.needs_scan = true;
    }

    /// Brings the projects and their findings up to date. Says whether anything changed.
    pub fn update(&mut self) -> bool {
        let (changed, scans) = (mem::take(&mut self.changed), mem::take(&mut self.needs_scan));
        let old_homes = scans.then(|| self.find_homes());
        let has_moved = old_homes.is_some_and(|old| old != self.homes);
        if changed.is_empty() && !scans {
            return false;
        }
        let mut has_changed = has_moved || !changed.is_empty();
        for (key, tracked) in &mut self.projects {
            if tracked.update(&self.files, &changed, scans) || has_moved {
                let open = self.homes.iter().filter(|(_, home)| *home == key).map(|(path, _)| path.clone());
                tracked.check(&self.files, &open.collect::<Vec<_>>());
                has_changed = true;
            }
        }
        has_changed
    }

    /// Gives each buffer its project, and returns what they had before.
    fn find_homes(&mut self) -> BTreeMap<PathBuf, Key> {
        let mut homes = BTreeMap::new();
        for path in self.buffers.keys() {
            let Some(scope) = self.scope_of(path) else { continue };
            let key = (scope.config.clone(), scope.sources.clone());
            self.projects.entry(key.clone()).or_insert_with(|| Tracked::new(scope));
            homes.insert(path.clone(), key);
        }
        self.projects.retain(|key, _| homes.values().any(|home| home == key));
        mem::replace(&mut self.homes, homes)
    }

    /// The project of `glosslint check FILE`; but with no config, that of `glosslint check WORKSPACE-FOLDER`.
    fn scope_of(&self, path: &Path) -> Option<Scope> {
        let of = |path: &Path| {
            scope::scopes(&Request { paths: vec![path.to_owned()], ..Request::default() }, &self.files).ok()?.pop()
        };
        let own = of(path)?;
        let folder = self.folders.keys().rfind(|folder| path.starts_with(folder)).filter(|_| own.config.is_none());
        let scope = folder.and_then(|folder| of(folder)).unwrap_or(own);
        Some(Scope { targets: scope.sources.clone(), ..scope })
    }

    pub fn projects(&self) -> impl Iterator<Item = &Tracked> {
        self.projects.values()
    }

    /// The project of an open file.
    pub fn home(&self, path: &Path) -> Option<&Tracked> {
        self.projects.get(self.homes.get(path)?)
    }

    /// A built-in glossary has no file, and so has none.
    pub fn uri(&self, path: &Path) -> Option<Url> {
        let as_given = |(folder, given): (&PathBuf, &PathBuf)| {
            path.strip_prefix(folder).ok().filter(|below| *below != Path::new("")).map(|below| given.join(below))
        };
        match self.buffers.get(path) {
            Some(buffer) => Some(buffer.uri.clone()),
            None => Url::from_file_path(self.folders.iter().rev().find_map(as_given).as_deref().unwrap_or(path)).ok(),
        }
    }

    pub fn range(&self, place: &Place, unit: ColumnUnit) -> Range {
        let positions = place.in_editor.as_deref().copied().unwrap_or([place.start, place.end]);
        let [start, end] = positions.map(|position| match self.buffers.get(&*place.path) {
            Some(buffer) => buffer.position(position, unit),
            None => unit.position(position),
        });
        Range { start, end }
    }

    pub fn location(&self, place: &Place, unit: ColumnUnit) -> Option<Location> {
        Some(Location::new(self.uri(&place.path)?, self.range(place, unit)))
    }
}
