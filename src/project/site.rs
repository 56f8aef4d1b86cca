//! The pages of some projects, with every other file of their repositories that may link to them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::Project;
use crate::base::{Problem, Result};
use crate::fix::Rewrite;
use crate::fix::headings::{Edited, File, Reading, Role, Sieve};
use crate::index::DocumentId;
use crate::source::{self, decode, repository};

pub struct Site<'a> {
    projects: &'a [Project],
    /// In order of path.
    pub files: Vec<File<'a>>,
    /// For each file, the number of its project.
    pub owners: Vec<usize>,
    /// The files and folders that could not be searched.
    pub notices: Vec<Problem>,
}

/// A project's number, and the file's document and role if it is a page there.
type Origin = (usize, Option<(DocumentId, Role)>);

impl<'a> Site<'a> {
    /// Of a file that is no page, the text is kept only if it passes the `sieve`.
    pub fn read(projects: &'a [Project], sieve: &Sieve) -> Result<Self> {
        let (origins, mut notices) = origins(projects);
        let aliases = aliases(projects, &origins);
        let read = |(path, &(owner, page)): (&PathBuf, &Origin)| {
            let (project, page) = (&projects[owner], page.filter(|_| !aliases.contains(&**path)));
            let text = match page {
                Some((id, _)) => Ok(Some(project.text(id)?.to_string())),
                None if aliases.contains(&**path) => Ok(None),
                None => repository::text(path, &project.files).map(|text| text.filter(|text| sieve.passes(text))),
            };
            let own_markup = page.and_then(|(id, _)| Some(project.corpus.documents[id].page.as_ref()?.0));
            let markup = own_markup.or_else(|| project.config.markup.of(path));
            let (text, notice) = text.map_or_else(|problem| (None, Some(problem)), |text| (text, None));
            let text = text.unwrap_or_default();
            let markup = markup.filter(|&markup| crate::prose::within_limits(&text, markup).is_ok());
            let reading = markup.map(|markup| Reading { markup, fields: &project.config.markup.front_matter });
            let role = page.map_or(Role::Other, |(_, role)| role);
            Ok((File { path: path.clone(), shown: source::display(path), text, reading, role }, notice))
        };
        let (files, unread): (Vec<_>, Vec<_>) =
            origins.par_iter().map(read).collect::<Result<Vec<_>>>()?.into_iter().unzip();
        notices.extend(unread.into_iter().flatten());
        notices.iter_mut().for_each(|notice| notice.message.insert_str(0, "not searched for links: "));
        Ok(Self { projects, files, owners: origins.values().map(|(owner, _)| *owner).collect(), notices })
    }

    /// The change to the bytes of file number `at`, if there is any.
    pub fn rewrite(&self, at: usize, edited: &Edited) -> Result<Option<Rewrite>> {
        let file = &self.files[at];
        let Some(text) = edited.text.as_ref().filter(|text| **text != file.text) else { return Ok(None) };
        let refusal = |why: &str| Problem::in_file(&file.path, format!("cannot edit: {why}; no file was changed"));
        let before = self.projects[self.owners[at]].files.bytes(&file.path)?;
        if decode::decode(before.clone()).map_err(refusal)?.0 != file.text {
            return Err(refusal("it changed since it was read"));
        }
        let after = decode::encode_like(&before, text).map_err(refusal)?;
        Ok(Some(Rewrite { path: file.path.clone(), before, after, fixes: edited.places }))
    }
}

fn origins(projects: &[Project]) -> (BTreeMap<PathBuf, Origin>, Vec<Problem>) {
    let (mut origins, mut problems, mut listed) = (BTreeMap::new(), Vec::new(), BTreeSet::new());
    for (owner, project) in projects.iter().enumerate() {
        for top in project.scope.sources.iter().map(|path| repository::top(path)).filter(|top| listed.insert(*top)) {
            let (paths, unlisted) = repository::list(top);
            paths.into_iter().for_each(|path| _ = origins.entry(path).or_insert((owner, None)));
            problems.extend(unlisted);
        }
        let index = project.index();
        for (id, facts) in project.corpus.pages() {
            let role = match () {
                () if index.is_changelog(id) => Role::Changelog,
                () if facts.is_generated => Role::Generated,
                () => Role::Page,
            };
            origins.insert(project.corpus.documents[id].path.clone(), (owner, Some((id, role))));
        }
    }
    (origins, problems)
}

/// Symbolic links give one file several paths. It is read by one, a page that was asked for if there is such; these are
/// the others.
fn aliases<'o>(projects: &[Project], origins: &'o BTreeMap<PathBuf, Origin>) -> BTreeSet<&'o Path> {
    let mut by_target = BTreeMap::<PathBuf, Vec<&Path>>::new();
    for link in origins.keys().filter(|path| path.is_symlink()) {
        let Ok(target) = dunce::canonicalize(link) else { continue };
        let own = origins.get_key_value(&target).map(|(path, _)| path.as_path());
        by_target.entry(target).or_insert_with(|| Vec::from_iter(own)).push(link);
    }
    let rank = |path: &&Path| {
        let (owner, page) = origins[*path];
        (page.is_none(), !projects[owner].scope.reports_on(path))
    };
    by_target.values_mut().for_each(|paths| paths.sort_by_key(rank));
    by_target.into_values().flat_map(|paths| paths.into_iter().skip(1)).collect()
}
