//! Reading files from the disk, from an editor's buffers, or as they were at a git revision.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::decode::{self, Encoding};
use super::git::{self, Stored};
use super::walk::{self, Listing};
use crate::base::limits::MAX_BYTES;
use crate::base::{Problem, Result};

/// The files that a run sees: the disk, with some files replaced.
#[derive(Debug, Clone, Default)]
pub struct Files {
    overlay: BTreeMap<PathBuf, Vec<u8>>,
    /// Below this folder the overlay is all there is.
    snapshot_of: Option<PathBuf>,
    /// On the disk, but treated as if they were not.
    drafts: Arc<BTreeSet<PathBuf>>,
}

impl Files {
    pub fn snapshot(folder: PathBuf, overlay: BTreeMap<PathBuf, Vec<u8>>) -> Self {
        Self { overlay, snapshot_of: Some(folder), drafts: Arc::default() }
    }

    /// The `wanted` files of a revision.
    pub fn at_revision(stored: &Stored, wanted: &dyn Fn(&Path) -> bool) -> Result<Self> {
        let mut contents = stored.contents(wanted)?;
        let is_wanted = |(top, _): &(&Path, _)| walk::list(top).paths.iter().any(|path| wanted(path));
        for (top, commit) in stored.submodules().filter(is_wanted) {
            let message =
                format!("git has no copy of its commit {commit}; run `git fetch --unshallow` in this submodule");
            let then = Stored::at(top, commit).map_err(|_| Problem::in_file(top, message))?;
            contents.extend(Self::at_revision(&then, wanted)?.overlay);
        }
        for link in stored.links().filter(|path| wanted(path)) {
            let then = dunce::canonicalize(link).ok().and_then(|target| contents.get(&target).cloned());
            contents.extend(then.or_else(|| read_disk(link).ok()).map(|bytes| (link.clone(), bytes)));
        }
        Ok(Self::snapshot(stored.top.to_owned(), contents))
    }

    /// Hides what git neither tracks nor ignores in the work tree at `top`.
    pub fn hide_drafts(&mut self, top: &Path) -> Result<()> {
        let drafts = git::drafts(top)?.into_iter().filter(|path| !self.overlay.contains_key(path));
        Arc::make_mut(&mut self.drafts).extend(drafts);
        Ok(())
    }

    pub fn is_draft(&self, path: &Path) -> bool {
        // Git lists a repository that lies inside another by its folder alone.
        !self.drafts.is_empty() && path.ancestors().any(|each| self.drafts.contains(each))
    }

    /// Adds the files that are not laid over the disk yet.
    pub fn fill_in(&mut self, contents: BTreeMap<PathBuf, Vec<u8>>) {
        contents.into_iter().for_each(|(path, bytes)| _ = self.overlay.entry(path).or_insert(bytes));
    }

    pub fn set(&mut self, path: PathBuf, bytes: Vec<u8>) {
        self.overlay.insert(path, bytes);
    }

    pub fn unset(&mut self, path: &Path) {
        self.overlay.remove(path);
    }

    fn hides_disk(&self, path: &Path) -> bool {
        self.snapshot_of.as_ref().is_some_and(|folder| path.starts_with(folder))
    }

    fn overlaid_below(&self, folder: &Path) -> impl Iterator<Item = &PathBuf> {
        self.overlay.range(folder.to_owned()..).map(|(path, _)| path).take_while(move |path| path.starts_with(folder))
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.overlaid_below(path).next().is_some()
            || !self.hides_disk(path) && !self.is_draft(path) && path.symlink_metadata().is_ok()
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        self.overlaid_below(path).any(|below| below != path) || !self.hides_disk(path) && path.is_dir()
    }

    /// The files below `folder` that no ignore file hides, sorted, and the folders that could not be listed.
    pub fn list(&self, folder: &Path) -> (Vec<PathBuf>, Vec<Problem>) {
        let Listing { paths, problems, .. } = self.listing(folder);
        (paths, problems)
    }

    pub fn listing(&self, folder: &Path) -> Listing {
        let mut listing = if folder.is_dir() { walk::list(folder) } else { Listing::default() };
        // A file that is on the disk but was not listed is ignored, and so is its overlay.
        let counts = |path: &&PathBuf| {
            listing.paths.binary_search(path).is_ok() || !path.exists() && !walk::is_passed_over(path, folder)
        };
        let paths: Vec<PathBuf> = self.overlaid_below(folder).filter(counts).cloned().collect();
        if self.hides_disk(folder) {
            return Listing { paths, ..Listing::default() };
        }
        listing.paths.retain(|path| !self.is_draft(path));
        if !paths.is_empty() {
            listing.paths.extend(paths);
            listing.paths.sort();
            listing.paths.dedup();
        }
        listing
    }

    pub fn bytes(&self, path: &Path) -> Result<Vec<u8>> {
        let bytes = match self.overlay.get(path) {
            Some(bytes) => bytes.clone(),
            None if self.hides_disk(path) => return Err(Problem::in_file(path, "it is not in that revision")),
            None => read_disk(path)?,
        };
        if bytes.len() as u64 > MAX_BYTES { Err(too_large(path)) } else { Ok(bytes) }
    }

    pub fn decoded(&self, path: &Path) -> Result<(String, Encoding)> {
        decode::decode(self.bytes(path)?).map_err(|cause| Problem::in_file(path, format!("cannot read: {cause}")))
    }

    pub fn text(&self, path: &Path) -> Result<String> {
        Ok(self.decoded(path)?.0)
    }
}

fn read_disk(path: &Path) -> Result<Vec<u8>> {
    let failed = |error| Problem::io(path, "read", &error);
    // Asked before the file is opened, since opening a FIFO waits for a writer.
    let metadata = fs::metadata(path).map_err(failed)?;
    if !metadata.is_file() {
        return Err(Problem::in_file(path, "cannot read: it is not a regular file"));
    }
    if metadata.len() > MAX_BYTES {
        return Err(too_large(path));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
    File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes)).map_err(failed)?;
    Ok(bytes)
}

fn too_large(path: &Path) -> Problem {
    Problem::in_file(path, format!("it is larger than the limit of {} MiB; split it or exclude it", MAX_BYTES >> 20))
}
