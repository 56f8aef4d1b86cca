//! Reading one file into documents.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::jobs::{self, Job};
use crate::base::limits::MAX_TERMS;
use crate::base::{Problem, Result, hash, paths};
use crate::config::Config;
use crate::facts::patterns::{Match, Owner, Search};
use crate::facts::{Facts, Vocabulary};
use crate::glossary::other_linters::{Exemption, Import, PatternRules, vale_config};
use crate::glossary::titles::TitleMatch;
use crate::glossary::{self, Contents, Hint, Rank, Shape, builtin, workbook};
use crate::index::{Document, Glossary, Text};
use crate::output::{draft, html};
use crate::prose::{self, Markup};
use crate::source;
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
    pub exemptions: Vec<Arc<Exemption>>,
    /// The other rule files that were read as part of it.
    pub also_read: Vec<PathBuf>,
    /// It was found as a glossary, and gives no terms because it is broken or empty.
    pub is_broken_glossary: bool,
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
    if let Some(problem) = prose.problems.first().filter(|_| prose.is_unreadable) {
        return Err(problem.clone().located(&job.path, text));
    }
    let markup = markup.for_text(text);
    let hint = job.glossary.as_ref().map(|(hint, _)| Hint { is_plain: markup == Markup::Text, ..hint.clone() });
    let contents = hint.as_ref().map(|hint| glossary::page::read(text, &prose, hint)).transpose();
    let mut contents = contents.map_err(|problem| problem.located(&job.path, text))?.unwrap_or_default();
    if let Some(kind) = &contents.looks_like {
        return Err(no_glossary(&job.path, kind));
    }
    let is_broken_glossary = hint.is_some_and(|hint| glossary::page::is_broken(text, &prose, &hint, &contents));
    let mut problems = [std::mem::take(&mut contents.problems), prose.problems.clone()].concat();
    problems.extend(is_broken_glossary.then(|| Problem::new(NO_TERMS)));
    let mut facts = (job.is_page && !prose.is_list)
        .then(|| Facts::gather(text, &prose, &searches(&job.name, config, rules), words));
    if let Some(facts) = &mut facts {
        problems.extend(drop_exempt((&job.path, &job.name), text, rules, &mut facts.matches));
    }
    let notices = Problem::all_located(problems, &job.path, text);
    let document = Document {
        path: job.path.clone(),
        name: job.name.clone(),
        text: if text.len() < room { Text::Kept(text.clone()) } else { Text::Dropped { digest: hash::digest(text) } },
        page: facts.map(|facts| (markup, facts)),
        glossary: glossary_of(job, contents, Rank::Other)?,
    };
    Ok(Documents { documents: vec![document], notices, is_broken_glossary, ..Documents::default() })
}

/// What the page `name` is searched for.
pub fn searches<'a>(name: &str, config: &'a Config, rules: &'a [Arc<PatternRules>]) -> Vec<(Owner, &'a Search)> {
    let own = config.custom_rules.iter().enumerate().filter(|(_, rule)| rule.paths.allows(name));
    let own = own.map(|(number, rule)| (Owner::Config(number), &*rule.search));
    own.chain(rules.iter().map(|rules| (Owner::Glossary(rules.digest), &rules.search))).collect()
}

/// Drops the matches that their linter's settings exempt. `page` is its path and its name.
pub fn drop_exempt(
    page: (&Path, &str),
    text: &str,
    rules: &[Arc<PatternRules>],
    matches: &mut Vec<Match>,
) -> Vec<Problem> {
    let mut problems = Vec::new();
    for rules in rules {
        let is_own = |found: &Match| found.owner == Owner::Glossary(rules.digest);
        if let Some(exemptions) = rules.exemptions.get().filter(|_| matches.iter().any(is_own)) {
            problems.extend(exemptions.apply(page, text, matches, is_own));
        }
    }
    problems.dedup();
    problems
}

const NO_TERMS: &str = "its name says glossary, but it gives no terms";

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
    // `terms.json` may be anything. It counts only if it reads well.
    let is_doubtful = !hint.is_named && !hint.is_site_wide && hint.title_match != Some(TitleMatch::Strong);
    let (mut read, is_one_of_many) = (Documents::default(), texts.len() > 1);
    for text in texts {
        let mut hint = hint.clone();
        if let Some((folder, below)) =
            path.parent().zip((shape == Shape::ValeConfig).then(|| vale_config::package_configs(&text)).flatten())
        {
            read.also_read = files.list(&source::absolute(&folder.join(below))).0;
            hint.packages = read.also_read.iter().map(|path| files.text(path)).collect::<Result<_>>()?;
        }
        let hint = &hint;
        let mut contents = match glossary::read_data(path, &text, hint) {
            Ok(contents) => contents,
            Err(problem) if is_one_of_many || !is_meant_as_glossary(path, hint, &text) => {
                // A table of numbers, or TOML that holds settings, is whole and was never a glossary.
                read.is_broken_glossary =
                    !is_one_of_many && shape != Shape::Toml && !glossary::has_no_column_of_terms(&problem);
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
            Some(_) if is_doubtful => continue,
            Some(_) if hint.inherited.root.is_some() && contents.is_rule_file => {}
            Some(_) if hint.inherited.root.is_some() => continue,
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
        read.exemptions.extend(contents.rules.exemptions.drain(..).map(Arc::new));
        contents.problems.extend(contents.rules.take_problems());
        // Vale makes both of a vocabulary's lists, and one often stays empty.
        let is_empty =
            contents.terms.is_empty() && contents.rules.is_empty() && shape != Shape::Vale && !is_one_of_many;
        // `terms.json` may give none because it holds other data.
        let has_no_other_data = shape == Shape::Csv || !text.contains(char::is_alphanumeric);
        let says_glossary = hint.title_match.is_some_and(|each| each == TitleMatch::Strong || has_no_other_data);
        if is_empty && says_glossary && !hint.is_named {
            read.is_broken_glossary = !draft::is_undecided(&text);
            read.notices.push(Problem::in_file(path, NO_TERMS));
        }
        if is_doubtful && shape != Shape::Toml && !contents.reads_as_glossary() {
            continue;
        }
        read.notices.extend(Problem::all_located(std::mem::take(&mut contents.problems), path, &text));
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
    match glossary::within_limits(text, Shape::Toml).ok().and_then(|()| text.parse::<toml::Table>().ok()) {
        // `glossary-plugin.toml` may hold settings.
        Some(table) => {
            let is_one_word = !paths::name(path).contains(['-', '_', ' ']);
            let has_terms = table.iter().any(|(key, value)| key.starts_with("term") && (says_so || value.is_array()));
            has_terms || says_so && is_one_word
        }
        None => says_so || text.contains("[[term"),
    }
}

fn glossary_of(job: &Job, contents: Contents, rank: Rank) -> Result<Option<Glossary>> {
    let Some((hint, origin)) =
        job.glossary.as_ref().filter(|_| !contents.terms.is_empty() || !contents.rules.is_empty())
    else {
        return Ok(None);
    };
    if contents.terms.len() > MAX_TERMS {
        let message = format!("it has more than the limit of {MAX_TERMS} terms; keep only those that these docs need");
        return Err(Problem::in_file(&job.path, message));
    }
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
