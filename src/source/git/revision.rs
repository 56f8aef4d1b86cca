//! A repository as it was where the current branch left some revision.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::command::{git, path_from, records, work_tree};
use super::stored::Stored;
use crate::base::{Problem, Result};

pub struct Revision<'a> {
    pub commit: String,
    pub files: Stored<'a>,
}

impl<'a> Revision<'a> {
    /// Of the repository that holds `folder`.
    pub fn open(folder: &'a Path, revision: &str) -> Result<Self> {
        let top = work_tree(folder).ok_or_else(|| {
            Problem::in_file(folder, "--since needs a git repository, and this is not in one; use --baseline instead")
        })?;
        let commit = merge_base(top, revision)?;
        Ok(Self { files: Stored::at(top, &commit)?, commit })
    }

    /// If the file or folder now at `path` had another name then, gives it today's.
    pub fn follow(&mut self, path: &Path) -> Result<()> {
        if !self.files.has(path)
            && let Some(former) = former_path(self.files.top, &self.commit, path)?
        {
            for (each, _) in &mut self.files.entries {
                if let Ok(below) = each.strip_prefix(&former) {
                    *each = path.components().chain(below.components()).collect();
                }
            }
        }
        Ok(())
    }
}

/// Where most of the files now at or below `path` were at `commit`.
fn former_path(top: &Path, commit: &str, path: &Path) -> Result<Option<PathBuf>> {
    // Unlike `git diff`, this never refreshes the index.
    let renames = git(top, &["diff-index", "--cached", "-M", "-z", "--name-status", "--diff-filter=R", commit], b"")?;
    let fields: Vec<&[u8]> = records(&renames).collect();
    let mut votes = BTreeMap::<PathBuf, usize>::new();
    for record in fields.chunks_exact(3) {
        let [old, new] = [record[1], record[2]].map(|name| top.join(path_from(name)));
        if let Ok(below) = new.strip_prefix(path)
            && let Some(former) = old.ancestors().nth(below.iter().count()).filter(|_| old.ends_with(below))
        {
            *votes.entry(former.to_owned()).or_default() += 1;
        }
    }
    Ok(votes.into_iter().max_by_key(|(_, votes)| *votes).map(|(former, _)| former))
}

fn merge_base(top: &Path, revision: &str) -> Result<String> {
    let ask = |args: &[&str]| git(top, args, b"").map(|out| String::from_utf8_lossy(&out).trim().to_owned());
    let shallow = ask(&["rev-parse", "--is-shallow-repository"])? == "true";
    let advice = |otherwise: &'static str| match shallow {
        true => "this clone is shallow, so run `git fetch --unshallow` (in CI: `fetch-depth: 0`, or `GIT_DEPTH: 0`)",
        false => otherwise,
    };
    let commit = ask(&["rev-parse", "--verify", "--quiet", "--end-of-options", &format!("{revision}^{{commit}}")])
        .map_err(|_| {
            let advice = advice("check the name, or run `git fetch` and name the remote branch, as in `origin/main`");
            Problem::new(format!("git knows no revision `{revision}`; {advice}"))
        })?;
    // While a merge is being made, what it brings in is not this branch's doing.
    let merging = ask(&["merge-base", &commit, "HEAD", "MERGE_HEAD"]);
    merging.or_else(|_| ask(&["merge-base", &commit, "HEAD"])).map_err(|_| {
        let advice = advice("name a revision that this branch started from");
        Problem::new(format!("`{revision}` and HEAD have no commit in common; {advice}"))
    })
}
