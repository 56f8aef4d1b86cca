//! From the paths that the user named to the projects that hold them, with the projects that lie inside those.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::{Project, Request, Scope, scope};
use crate::base::{Problem, Result};
use crate::source::files::Files;
use crate::source::git;

/// The projects that the request's paths belong to. Having no page at all is an error.
pub fn open(request: &Request, files: &Files) -> Result<Vec<Project>> {
    let files = &if request.only_tracked { without_drafts(request, files)? } else { files.clone() };
    let mut waiting = scope::scopes(request, files)?;
    // Outer projects go first, so that an inner one is loaded once, with all that is asked of it.
    let depth = |scope: &Scope| (scope.config.is_some(), scope.base.components().count());
    let (mut projects, mut hollow) = (Vec::new(), Vec::new());
    while let Some(next) = (0..waiting.len()).min_by_key(|&at| depth(&waiting[at])) {
        let project = Project::load(waiting.remove(next), request, files.clone())?;
        for config in project.nested.iter().filter(|config| project.scope.reports_on(config)) {
            let mut nested = Scope::of_config(config.clone(), Vec::new());
            nested.targets.push(nested.base.clone());
            match waiting.iter_mut().find(|other| other.config == nested.config) {
                Some(other) => other.targets.insert(0, nested.base),
                None => waiting.push(nested),
            }
        }
        match project.jobs.values().any(|job| job.is_page) {
            true => projects.push(project),
            // Docs that are all drafts so far must not block a commit.
            false if project.nested.is_empty() && !request.only_tracked => return Err(no_pages(&project)),
            false => hollow.push(project),
        }
    }
    // A folder that only holds other projects is not checked, but what it had to say is still said.
    for project in hollow {
        let Some(heir) = projects.first_mut() else { return Ok(vec![project]) };
        heir.notices.extend(project.notices);
        heir.problems.extend(project.problems);
    }
    projects.sort_by(|one, other| one.scope.base.cmp(&other.scope.base));
    Ok(projects)
}

fn without_drafts(request: &Request, files: &Files) -> Result<Files> {
    let (scopes, mut files) = (scope::scopes(request, files)?, files.clone());
    let top = |target| {
        git::work_tree(target)
            .ok_or_else(|| Problem::in_file(target, "--tracked needs a git repository, and this is not in one"))
    };
    let targets = scopes.iter().flat_map(|scope| &scope.targets).map(PathBuf::as_path);
    for top in targets.map(top).collect::<Result<BTreeSet<_>>>()? {
        files.hide_drafts(top)?;
    }
    Ok(files)
}

fn no_pages(project: &Project) -> Problem {
    let Scope { sources, base, .. } = &project.scope;
    let message = "there are no pages here to check; glosslint reads Markdown, MDX, reST, AsciiDoc, HTML and plain \
                   text, less what ignore files and `exclude` leave out";
    let of_config =
        project.notices.iter().filter(|notice| notice.path.is_some() && notice.path == project.scope.config);
    let message = of_config.fold(message.to_owned(), |message, notice| format!("{message}; {}", notice.message));
    let unlisted = project.problems.first().cloned();
    unlisted.unwrap_or_else(|| Problem::in_file(if sources.len() == 1 { &sources[0] } else { base }, message))
}
