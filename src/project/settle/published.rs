//! The glossaries that readers see: which of them takes new entries, and writing to them.

use std::path::{Path, PathBuf};

use crate::base::{Problem, Result, paths};
use crate::facts::Vocabulary;
use crate::fix::Rewrite;
use crate::glossary::{Rank, Shape, Term};
use crate::index::{Document, DocumentId};
use crate::output::entry::{Published, Written};
use crate::project::jobs::Job;
use crate::project::{Project, document};
use crate::prose::Markup;
use crate::source::files::Files;
use crate::source::{self, decode};

impl Project {
    /// The glossary that takes new entries, which need not exist yet: the one that the config names, the native one, the
    /// only one that readers see, or else a new native one.
    pub fn target_glossary(&self) -> Option<PathBuf> {
        let folder = self.scope.config.as_deref().and_then(Path::parent).unwrap_or(&self.scope.base);
        if let Some(path) = &self.config.add_to {
            return Some(source::absolute(&folder.join(path)));
        }
        let native = self.native_glossary();
        match self.candidates()[..] {
            [only] if !native.as_ref().is_some_and(|path| self.files.exists(path)) => Some(only.to_owned()),
            _ => native,
        }
    }

    /// The glossaries that readers see and that could take any entry. A page's own list of terms is none of them.
    pub fn candidates(&self) -> Vec<&Path> {
        let explains = |terms: &[Term]| {
            let explained =
                terms.iter().filter(|term| !term.is_rejected && (term.long.is_some() || term.definition.is_some()));
            explained.count() * 2 >= terms.len()
        };
        let (mut whole, mut sections) = (Vec::new(), Vec::new());
        for (id, document) in self.corpus.documents.iter().enumerate().filter(|(_, each)| self.is_editable(each)) {
            let Some(glossary) = document.glossary.as_ref() else { continue };
            if glossary.origin == document.path && explains(&glossary.terms) {
                if glossary.is_section && !glossary.is_named { &mut sections } else { &mut whole }.push(id);
            }
        }
        let says_glossary = |id: &DocumentId| self.text(*id).is_ok_and(|text| text.to_lowercase().contains("glossary"));
        let ids = if whole.is_empty() { sections.into_iter().filter(says_glossary).collect() } else { whole };
        ids.into_iter().map(|id| self.corpus.documents[id].path.as_path()).collect()
    }

    /// Whether it is a page or a CSV file of this project that gives terms.
    pub(super) fn is_editable(&self, document: &Document) -> bool {
        let is_published = document.glossary.as_ref().is_some_and(|glossary| glossary.rank == Rank::Other);
        is_published && document.path.starts_with(&self.scope.base) && self.editable_job(&document.path).is_some()
    }

    fn editable_job(&self, path: &Path) -> Option<&Job> {
        let job = self.jobs.get(path)?;
        let is_editable = match job.markup {
            Some(markup) => matches!(markup, Markup::Markdown | Markup::Mdx | Markup::Rst | Markup::Asciidoc),
            None => job.glossary.as_ref()?.0.shape == Some(Shape::Csv),
        };
        is_editable.then_some(job)
    }
}

/// One of those glossaries, as it is being edited in memory.
pub struct Draft<'a> {
    project: &'a Project,
    job: Job,
    before: Vec<u8>,
    text: String,
    pub terms: Vec<Term>,
}

impl<'a> Draft<'a> {
    pub fn open(project: &'a Project, path: &Path) -> Result<Self> {
        let Some(job) = project.editable_job(path).filter(|job| job.glossary.is_some()) else {
            let kinds = "a native glossary, a CSV file, or a Markdown, reST or AsciiDoc page that has entries";
            let why = match project.files.exists(path) {
                true => format!("entries can go only in a glossary of the project: {kinds}"),
                false => crate::project::scope::missing(path),
            };
            return Err(Problem::in_file(path, why));
        };
        let before = project.files.bytes(path)?;
        let (text, _) = decode::decode(before.clone()).map_err(|cause| Problem::in_file(path, cause))?;
        let mut draft = Self { project, job: Job { is_page: false, ..job.clone() }, before, text, terms: Vec::new() };
        draft.terms = draft.read(&draft.text);
        Ok(draft)
    }

    fn read(&self, text: &str) -> Vec<Term> {
        let mut files = Files::default();
        files.set(self.job.path.clone(), text.into());
        let read = document::read(&self.job, &self.project.config, &files, 0, &[], &mut Vocabulary::default());
        let glossaries = read.into_iter().flat_map(|read| read.documents).filter_map(|document| document.glossary);
        glossaries.flat_map(|glossary| glossary.terms).collect()
    }

    /// Makes the change, or says why the glossary cannot take it.
    pub fn edit(&mut self, change: impl FnOnce(&Published) -> Written) -> std::result::Result<(), String> {
        let (text, markup) = (self.text.as_str(), self.job.markup);
        if markup.is_some_and(|markup| crate::prose::read(text, markup, &[]).is_generated) {
            return Err("a program writes it, and would undo the change".to_owned());
        }
        let text = change(&Published { text, markup, terms: &self.terms, read: &|text| self.read(text) })?;
        decode::encode_like(&self.before, &text)?;
        self.terms = self.read(&text);
        self.text = text;
        Ok(())
    }

    pub fn into_change(self) -> Option<Rewrite> {
        let after = decode::encode_like(&self.before, &self.text).ok().filter(|after| *after != self.before)?;
        Some(Rewrite { path: self.job.path, before: self.before, after, fixes: 0 })
    }
}

/// Whether a glossary at `path` is a native one, going by its name.
pub fn is_native(path: &Path) -> bool {
    paths::extension(path) == "toml"
}
