//! One rule file that leads to another.

use std::path::PathBuf;

use crate::base::{Level, Severity};
use crate::glossary::Shape;

#[derive(Debug, Clone)]
pub struct Import {
    /// A file or a folder, from the folder of the file that names it.
    pub path: String,
    /// Where that file names it.
    pub at: usize,
    pub shape: Shape,
    pub inherited: Inherited,
}

/// What a rule file says of one that it leads to.
#[derive(Debug, Clone, Default)]
pub struct Inherited {
    /// The named file that the trail starts from.
    pub root: Option<PathBuf>,
    /// Entries to pass over, by their pattern or their suggestion.
    pub left_out: Vec<String>,
    /// The level of each file, by its name less the extension. `*` stands for the others, and `None` for its own.
    pub levels: Vec<(String, Option<Level>)>,
    /// Rules of a lower severity are off.
    pub least: Option<Severity>,
    /// The level that [`Inherited::for_file`] chose.
    pub level: Option<Level>,
    pub checks_quotes: bool,
    /// The file was not singled out, so it counts only if it lists terms.
    pub is_one_of_many: bool,
}

impl Import {
    pub fn new(path: &str, at: usize, shape: Shape) -> Self {
        Self { path: path.to_owned(), at, shape, inherited: Inherited::default() }
    }
}

impl Inherited {
    /// What holds for one file of a folder.
    pub fn for_file(&self, stem: &str) -> Self {
        let named = |wanted: &str| self.levels.iter().rfind(|(name, _)| name == wanted);
        let level = named(stem).or_else(|| named("*")).and_then(|(_, level)| *level);
        Self { level, is_one_of_many: true, ..self.clone() }
    }

    /// The severity of a rule that gives itself `own`, unless it is off.
    pub fn severity(&self, own: Severity) -> Option<Severity> {
        self.level.map_or(Some(own), Level::severity).filter(|severity| Some(*severity) >= self.least)
    }

    pub fn leaves_out(&self, text: &str) -> bool {
        self.left_out.iter().any(|each| each == text)
    }
}
