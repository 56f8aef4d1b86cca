//! The fixes of one term that reach beyond their own place, made in memory in all files or in none.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::Project;
use super::site::Site;
use crate::base::{Problem, Result};
use crate::findings::{Place, TermFix};
use crate::fix::headings::Edited;
use crate::fix::{Rewrite, term_fixes};

#[derive(Default)]
pub struct TermFixed {
    pub changes: Vec<Rewrite>,
    /// What became of each file that has a heading that was changed or kept, or a link that followed one.
    edited: BTreeMap<PathBuf, Edited>,
    /// The files that could not be searched for links.
    pub notices: Vec<Problem>,
}

impl TermFixed {
    /// How many headings have a new anchor, and how many links follow a heading.
    pub fn anchors_and_links(&self) -> (usize, usize) {
        self.edited.values().fold((0, 0), |(anchors, links), each| (anchors + each.anchors, links + each.links))
    }

    /// The place of the link for whose sake the heading at `place` was kept.
    pub fn link_that_keeps(&self, place: &Place) -> Option<&str> {
        self.edited.get(&*place.path)?.link_that_keeps(&place.span)
    }
}

impl Project {
    pub(super) fn make_term_fixes(&mut self, fixes: &[&TermFix]) -> Result<TermFixed> {
        if fixes.is_empty() {
            return Ok(TermFixed::default());
        }
        if !self.problems.is_empty() {
            return Err(Problem::new("no heading was fixed, since a page that cannot be read may link to it"));
        }
        let fixed = self.plan_term_fixes(fixes)?;
        let made = self.lay_over(fixed.changes.iter().map(|change| (&change.path, &change.after)));
        if made.is_err() {
            self.lay_over(fixed.changes.iter().map(|change| (&change.path, &change.before)))?;
        }
        made.map(|()| fixed)
    }

    fn plan_term_fixes(&self, fixes: &[&TermFix]) -> Result<TermFixed> {
        let site = Site::read(std::slice::from_ref(self), &term_fixes::sieve(fixes))?;
        let mut fixed = TermFixed::default();
        for (at, edited) in term_fixes::plan(&site.files, fixes)?.into_iter().enumerate() {
            fixed.changes.extend(site.rewrite(at, &edited)?);
            if edited.text.is_some() || !edited.kept.is_empty() {
                fixed.edited.insert(site.files[at].path.clone(), Edited { text: None, ..edited });
            }
        }
        Ok(TermFixed { notices: site.notices, ..fixed })
    }

    /// Has the project take these bytes for its files'.
    pub(super) fn lay_over<'a>(&mut self, mut files: impl Iterator<Item = (&'a PathBuf, &'a Vec<u8>)>) -> Result<()> {
        files.try_for_each(|(path, bytes)| {
            self.files.set(path.clone(), bytes.clone());
            self.reread(path)
        })
    }
}
