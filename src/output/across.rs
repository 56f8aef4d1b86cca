//! The conflicts between projects, which none of them shows by itself.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::Subject;
use super::conflicts::{Conflict, Wording};
use crate::findings::Commands;

/// One of the projects that are compared.
pub struct Member {
    files: BTreeSet<PathBuf>,
    folder: PathBuf,
    commands: Commands,
}

impl Member {
    pub fn of(subject: &Subject) -> Self {
        let Subject { index, folder, commands, .. } = subject;
        Self {
            files: index.corpus.documents.iter().map(|document| document.path.clone()).collect(),
            folder: folder.to_path_buf(),
            commands: commands.clone(),
        }
    }

    fn has_all_of(&self, conflict: &Conflict) -> bool {
        conflict.forms.iter().flat_map(|form| &form.sites).all(|site| self.files.contains(&*site.place.path))
    }

    fn writes(&self, form: &Wording) -> bool {
        let mut paths = form.sites.iter().map(|site| &*site.place.path);
        paths.any(|path| path.starts_with(&self.folder) && self.files.contains(path))
    }
}

/// Adds to the projects' `own` conflicts those of all of them `together` that reach into more than one.
pub fn add(own: &mut Vec<Conflict>, mut together: Vec<Conflict>, members: &[Member]) {
    together.retain(|conflict| !members.iter().any(|member| member.has_all_of(conflict)));
    own.retain(|conflict| together.iter().all(|wider| wider.short != conflict.short));
    for conflict in &mut together {
        let Some((lead, others)) = conflict.forms.split_first() else { continue };
        let differing = members.iter().filter(|member| others.iter().any(|form| member.writes(form)));
        let lines = differing.filter(|_| conflict.is_likely_error).flat_map(|Member { commands, .. }| {
            [commands.replace(&conflict.short, &lead.long), commands.follow(&conflict.short)]
        });
        conflict.settlement.make_across_projects(lines.collect());
    }
    own.append(&mut together);
}
