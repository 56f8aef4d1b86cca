//! Where a linter's settings turn its rules off: on some pages, in some text, or for some words.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashSet;

use super::regex_flavor::{self, Flavor};
use crate::base::{Problem, Span, paths};
use crate::facts::patterns::{Match, Matcher};
use crate::source::globs::Globs;

/// Some pages. By default, all.
#[derive(Debug, Clone, Default)]
pub struct Pages {
    /// The last one that matches a page says whether it is among them.
    pub steps: Vec<(Globs, bool)>,
    /// A page with the first extension also counts as one with the second.
    pub formats: Vec<(String, String)>,
}

impl Pages {
    /// Those that the lines of a `.gitignore` would match.
    pub fn of<'a>(patterns: impl IntoIterator<Item = &'a str>) -> Result<Self, String> {
        let step = |pattern: &str| {
            let negated = pattern.strip_prefix('!');
            Ok((Globs::try_from(vec![negated.unwrap_or(pattern).to_owned()])?, negated.is_none()))
        };
        let steps = std::iter::once(Ok((Globs::default(), false))).chain(patterns.into_iter().map(step));
        Ok(Self { steps: steps.collect::<Result<_, String>>()?, ..Self::default() })
    }

    pub fn others(mut self) -> Self {
        self.steps.iter_mut().for_each(|(_, is_in)| *is_in = !*is_in);
        self
    }

    pub fn is_none(&self) -> bool {
        let since_all = self.steps.iter().rposition(|(globs, _)| globs.is_empty());
        since_all.is_some_and(|at| self.steps[at..].iter().all(|(_, is_in)| !is_in))
    }

    /// `names` are the page's paths from the folders that the linter may be run in.
    fn has(&self, names: &[String]) -> bool {
        let renamed = |name: &String| {
            let (stem, own) = name.rsplit_once('.')?;
            self.formats.iter().find(|(extension, _)| extension == own).map(|(_, other)| format!("{stem}.{other}"))
        };
        let names: Vec<String> = names.iter().cloned().chain(names.iter().filter_map(renamed)).collect();
        let last = self.steps.iter().rfind(|(globs, _)| names.iter().any(|name| globs.allows(name)));
        last.is_none_or(|(_, is_in)| *is_in)
    }
}

#[derive(Debug)]
pub struct Exemption {
    pub what: Exempt,
    pub pages: Pages,
    /// It holds for the rules of every file that the same config leads to, and not just for its own.
    pub is_shared: bool,
}

#[derive(Debug)]
pub enum Exempt {
    Page,
    /// What this matches in a page's source.
    Text(Matcher),
    /// In lower case.
    Words(HashSet<String>),
    /// The words that this is found in.
    WordsMatching(regex::Regex),
    /// The words that a page lists in the first group of this.
    WordsInComments(regex::Regex),
    /// The identifiers that this is found in, with every word that they are made of.
    Identifiers(regex::Regex),
}

impl Exempt {
    /// `pattern` is in our syntax.
    pub fn text(pattern: &str) -> Result<Self, String> {
        Matcher::fastest(pattern).map(Self::Text)
    }

    /// A JavaScript regex between slashes, or else `unslashed` of it.
    pub fn javascript(written: &str, unslashed: fn(&str) -> String) -> Result<Self, String> {
        let Some((pattern, _)) = regex_flavor::slashed(written) else { return Self::text(&unslashed(written)) };
        let flags: String = written[pattern.len() + 2..].matches(['i', 'm', 's']).collect();
        Self::text(&format!("(?u{flags}){}", Flavor::JavaScript.regex(pattern)))
    }
}

/// All that hold for one file's rules.
#[derive(Debug, Default)]
pub struct Exemptions {
    /// That of the linter's config.
    pub folder: PathBuf,
    /// The pages that the rules are on for.
    pub pages: Pages,
    pub list: Vec<Arc<Exemption>>,
}

impl Exemptions {
    /// Drops those of `matches` that `is_own` and are exempt. `name` is the page's path from the project's folder.
    pub fn apply(
        &self,
        (path, name): (&Path, &str),
        source: &str,
        matches: &mut Vec<Match>,
        is_own: impl Fn(&Match) -> bool,
    ) -> Vec<Problem> {
        let (names, mut problems) = ([name.to_owned(), paths::relative(path, &self.folder)], Vec::new());
        if !self.pages.has(&names) {
            matches.retain(|found| !is_own(found));
        }
        for exemption in self.list.iter().filter(|exemption| exemption.pages.has(&names)) {
            if !matches.iter().any(&is_own) {
                break;
            }
            let spans = match &exemption.what {
                Exempt::Text(matcher) => matcher.spans(source).unwrap_or_else(|| {
                    problems.push(Problem::new("a linter's pattern for text to ignore backtracks too much here"));
                    Vec::new()
                }),
                _ => Vec::new(),
            };
            let listed: HashSet<String> = match &exemption.what {
                Exempt::WordsInComments(regex) => {
                    let lists = regex.captures_iter(source).filter_map(|found| found.get(1));
                    lists
                        .flat_map(|list| list.as_str().split([' ', '\t', '\r', ',', ';']))
                        .map(str::to_lowercase)
                        .collect()
                }
                _ => HashSet::default(),
            };
            let is_among = |words: &HashSet<String>, found: &Match| {
                [&found.text, identifier(source, &found.span)].iter().any(|word| words.contains(&word.to_lowercase()))
            };
            let is_exempt = |found: &Match| match &exemption.what {
                Exempt::Page => true,
                Exempt::Text(_) => {
                    let before = &spans[..spans.partition_point(|span| span.start <= found.span.start)];
                    before.last().is_some_and(|span| found.span.end <= span.end)
                }
                Exempt::Words(words) => is_among(words, found),
                Exempt::WordsInComments(_) => is_among(&listed, found),
                Exempt::WordsMatching(regex) => regex.is_match(&found.text),
                Exempt::Identifiers(regex) => regex.is_match(identifier(source, &found.span)),
            };
            matches.retain(|found| !is_own(found) || !is_exempt(found));
        }
        problems
    }
}

/// `TideBox` around `Box`.
fn identifier<'a>(source: &'a str, span: &Span) -> &'a str {
    let length = |chars: &mut dyn Iterator<Item = char>| -> usize {
        chars.take(64).take_while(|c| c.is_alphanumeric()).map(char::len_utf8).sum()
    };
    &source[span.start - length(&mut source[..span.start].chars().rev())
        ..span.end + length(&mut source[span.end..].chars())]
}
