//! Reading one file into documents.

use std::path::Path;
use std::sync::Arc;

use super::jobs::{self, Job};
use crate::base::{Problem, Result, hash, paths};
use crate::config::Config;
use crate::facts::patterns::{Owner, Search};
use crate::facts::{Facts, Vocabulary};
use crate::glossary::other_linters::{Import, PatternRules};
use crate::glossary::titles::TitleMatch;
use crate::glossary::{self, Contents, Hint, Rank, Shape, builtin, workbook};
use crate::index::{Document, Glossary, Text};
use crate::output::html;
use crate::prose::{self, Markup};
use crate::source::files::Files;
use crate::source::lines::Cursor;

/// A workbook gives a document for each sheet; any other file gives one at most.
#[derive(Default)]
pub struct Documents {
    pub documents: Vec<Document>,
    /// Rows that could not be read, and the like.
    pub notices: Vec<Problem>,
    /// It is another tool's rule file.
    pub is_rule_file: bool,
    /// The rule files that it leads to, each after the line that names it.
    pub imports: Vec<(usize, Import)>,
}

/// A page's text is kept if it is shorter than `room`.
pub fn read(
    job: &Job,
    config: &Config,
    files: &Files,
    room: usize,
    rules: &[Arc<PatternRules>],
    words: &mut Vocabulary,
) -> Result<Documents> {
    let mut warning = None;
    let mut text = || {
        let (text, encoding) = files.decoded(&job.path)?;
        let message =
            format!("a byte here is not UTF-8, so the whole file is read as {}; save it as UTF-8", encoding.name());
        warning = encoding.broken_line.map(|line| Problem { line: Some(line), ..Problem::in_file(&job.path, message) });
        Ok(text)
    };
    let mut read = match (job.markup, &job.glossary) {
        (Some(markup), _) => page(job, markup, config, &Arc::new(text()?), room, rules, words)?,
        (None, Some((hint, _))) => data(job, hint, files, text)?,
        (None, None) => Documents::default(),
    };
    read.notices.extend(warning);
    Ok(read)
}

fn page(
    job: &Job,
    markup: Markup,
    config: &Config,
    text: &Arc<String>,
    room: usize,
    rules: &[Arc<PatternRules>],
    words: &mut Vocabulary,
) -> Result<Documents> {
    // Its tables would vouch for every term that it complains of.
    if markup == Markup::Html && html::is_report(text) {
        return Ok(Documents::default());
    }
    prose::within_limits(text, markup).map_err(|problem| problem.located(&job.path, text))?;
    let prose = prose::read(text, markup, &config.markup.front_matter);
    let contents = job.glossary.as_ref().map(|(hint, _)| glossary::page::read(text, &prose, hint)).transpose();
    let mut contents = contents.map_err(|problem| problem.located(&job.path, text))?.unwrap_or_default();
    if let Some(kind) = &contents.looks_like {
        return Err(no_glossary(&job.path, kind));
    }
    let notices = Problem::all_located(
        [std::mem::take(&mut contents.problems), prose.problems.clone()].concat(),
        &job.path,
        text,
    );
    let document = Document {
        path: job.path.clone(),
        name: job.name.clone(),
        text: if text.len() < room { Text::Kept(text.clone()) } else { Text::Dropped { digest: hash::digest(text) } },
        page: job.is_page.then(|| (markup, Facts::gather(text, &prose, &searches(&job.name, config, rules), words))),
        glossary: glossary_of(job, contents, Rank::Other)?,
    };
    Ok(Documents { documents: vec![document], notices, ..Documents::default() })
}

/// What the page `name` is searched for.
pub fn searches<'a>(name: &str, config: &'a Config, rules: &'a [Arc<PatternRules>]) -> Vec<(Owner, &'a Search)> {
    let own = config.custom_rules.iter().enumerate().filter(|(_, rule)| rule.paths.allows(name));
    let own = own.map(|(number, rule)| (Owner::Config(number), &*rule.search));
    own.chain(rules.iter().map(|rules| (Owner::Glossary(rules.digest), &rules.search))).collect()
}

fn no_glossary(path: &Path, kind: &str) -> Problem {
    Problem::in_file(path, format!("not read as a glossary: it looks like {kind}"))
}

fn data(job: &Job, hint: &Hint, files: &Files, text: impl FnOnce() -> Result<String>) -> Result<Documents> {
    let (path, shape) = (&job.path, hint.shape.unwrap_or(Shape::Csv));
    let (texts, rank) = match (jobs::builtin_name(path), shape) {
        (Some(name), _) => (builtin::text(name).into_iter().collect(), Rank::Builtin),
        (None, Shape::Xlsx) => {
            (workbook::sheets(&files.bytes(path)?).map_err(|problem| problem.located(path, ""))?, Rank::Other)
        }
        (None, _) => (vec![text()?], if shape == Shape::Toml { Rank::Native } else { Rank::Other }),
    };
    // `terms.json` may be anything. It counts only if it reads well, and is passed over with a word if it is broken.
    let is_doubtful = !hint.is_named && hint.title_match != Some(TitleMatch::Strong);
    let (mut read, is_one_of_many) = (Documents::default(), texts.len() > 1);
    for text in texts {
        let mut contents = match glossary::read_data(path, &text, hint) {
            Ok(contents) => contents,
            Err(problem) if is_one_of_many || !is_meant_as_glossary(path, hint, &text) => {
                let message = format!("not read as a glossary: {}", problem.message);
                read.notices.push(Problem { message, ..problem }.located(path, &text));
                continue;
            }
            Err(problem) => return Err(problem.located(path, &text)),
        };
        read.is_rule_file = contents.is_rule_file && hint.is_named;
        match &contents.looks_like {
            // Other tools' rules are used only when they are named, and most rules of a style list no terms.
            _ if contents.is_rule_file && !hint.is_named => continue,
            Some(_) if is_doubtful || hint.inherited.root.is_some() => continue,
            Some(kind) if hint.is_named && !hint.is_in_folder => return Err(no_glossary(path, kind)),
            Some(kind) => {
                read.notices.push(no_glossary(path, kind));
                continue;
            }
            None => {}
        }
        let mut lines = Cursor::new(&text);
        let with_line = |import: Import| (lines.position(import.at).line, import);
        read.imports.extend(contents.rules.imports.drain(..).map(with_line));
        contents.problems.append(&mut contents.rules.problems);
        if is_doubtful && shape != Shape::Toml && !contents.reads_as_glossary() {
            continue;
        }
        read.notices.extend(Problem::all_located(std::mem::take(&mut contents.problems), path, &text));
        if contents.terms.is_empty() && contents.rules.is_empty() && !hint.is_named && !is_doubtful && !is_one_of_many {
            read.notices.push(Problem::in_file(path, "its name says glossary, but it gives no terms"));
        }
        let glossary = glossary_of(job, contents, rank)?;
        read.documents.push(Document {
            path: path.clone(),
            name: job.name.clone(),
            text: Text::Kept(text.into()),
            page: None,
            glossary,
        });
    }
    Ok(read)
}

/// Whether a data file that cannot be read is a broken glossary, and not some other file.
fn is_meant_as_glossary(path: &Path, hint: &Hint, text: &str) -> bool {
    let says_so = hint.title_match == Some(TitleMatch::Strong);
    if hint.is_named || hint.shape != Some(Shape::Toml) {
        return hint.is_named || says_so;
    }
    match text.parse::<toml::Table>() {
        // `glossary-plugin.toml` may hold settings.
        Ok(table) => {
            let is_one_word = !paths::name(path).contains(['-', '_', ' ']);
            let has_terms = table.iter().any(|(key, value)| key.starts_with("term") && (says_so || value.is_array()));
            has_terms || says_so && is_one_word
        }
        Err(_) => says_so || text.contains("[[term"),
    }
}

fn glossary_of(job: &Job, contents: Contents, rank: Rank) -> Result<Option<Glossary>> {
    let Some((hint, origin)) =
        job.glossary.as_ref().filter(|_| !contents.terms.is_empty() || !contents.rules.is_empty())
    else {
        return Ok(None);
    };
    let Contents { terms, mut rules, is_section, .. } = contents.with_whole_headwords();
    glossary::other_linters::add_term_patterns(&terms, &mut rules);
    let rules = rules.into_rules(&job.name).map_err(|problem| problem.located(&job.path, ""))?;
    Ok(Some(Glossary {
        origin: origin.clone(),
        rank,
        is_named: hint.is_named,
        is_section,
        terms,
        rules: rules.map(Arc::new),
    }))
}
