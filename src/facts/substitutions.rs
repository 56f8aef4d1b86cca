//! Definitions with a substitution in them, as in `the |q| (QMS)`. Its text may be on another page.

use foldhash::{HashMap, HashSet};

use super::Marks;
use super::definitions::{Certainty, Definition};
use crate::base::{Span, range_in};
use crate::language::fit::Short;
use crate::language::{kinds, phrases, squeeze};
use crate::prose::Prose;

/// In bytes, of the text that is kept from before a bracket.
const LONGEST_BEFORE: usize = 160;

#[derive(Debug, Default)]
pub struct Substitutions {
    /// Each name that the page defines, with its text and the span of that.
    defined: Vec<(String, String, Span)>,
    pairs: Vec<Pair>,
    bracketed: Vec<Bracketed>,
}

/// A substitution in brackets, which may be the acronym of what stands before it: `the queue service ({short})`.
#[derive(Debug)]
struct Bracketed {
    name: String,
    markup: Span,
    /// The source before the bracket, and its span.
    before: (String, Span),
    /// The substitution that that ends with.
    name_before: Option<String>,
}

/// A substitution and an acronym, one in brackets after the other.
#[derive(Debug)]
struct Pair {
    name: String,
    markup: Span,
    short: String,
    short_span: Span,
}

impl Substitutions {
    pub fn of(source: &str, prose: &Prose) -> Self {
        let pair = |(name, markup): &(String, Span)| {
            let short = beside(&source[..markup.start], &source[markup.end..])?;
            let short_span = range_in(source, short);
            Some(Pair { name: name.clone(), markup: markup.clone(), short: short.to_owned(), short_span })
        };
        let used = &prose.substitutions.used;
        let bracketed = |(nth, (name, markup)): (usize, &(String, Span))| {
            let before = source[..markup.start].strip_suffix('(').filter(|_| source[markup.end..].starts_with(')'))?;
            let before = before[before.ceil_char_boundary(before.len().saturating_sub(LONGEST_BEFORE))..].trim_end();
            let span = range_in(source, before);
            let name_before = used[..nth].last().filter(|(_, each)| each.end == span.end).map(|(name, _)| name.clone());
            Some(Bracketed {
                name: name.clone(),
                markup: markup.clone(),
                before: (before.to_owned(), span),
                name_before,
            })
        };
        let defined = prose.substitutions.defined.iter();
        Self {
            defined: defined.map(|(name, span)| (name.clone(), squeeze(&source[span.clone()]), span.clone())).collect(),
            pairs: used.iter().filter_map(pair).collect(),
            bracketed: used.iter().enumerate().filter_map(bracketed).collect(),
        }
    }

    pub fn may_define(&self) -> bool {
        !self.pairs.is_empty() || !self.bracketed.is_empty()
    }

    pub fn texts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.defined.iter().map(|(name, text, _)| (name.as_str(), text.as_str()))
    }

    /// Whether `at` is in the text of a substitution, which readers see somewhere else.
    pub fn has(&self, at: usize) -> bool {
        let later = &self.defined[self.defined.partition_point(|(.., span)| span.end <= at)..];
        later.first().is_some_and(|(.., span)| span.contains(&at))
    }

    /// Renews the definitions that its pairs make. `elsewhere` has the texts that each name has in the project.
    pub fn define(&self, definitions: &mut Vec<Definition>, elsewhere: &HashMap<String, Vec<String>>) {
        if !self.may_define() {
            return;
        }
        let starts = self.pairs.iter().map(|pair| pair.short_span.start);
        let starts: HashSet<usize> = starts.chain(self.bracketed.iter().map(|each| each.markup.start)).collect();
        definitions.retain(|each| !starts.contains(&each.short_span.start));
        let own: HashMap<&str, _> =
            self.defined.iter().map(|(name, text, span)| (name.as_str(), (text, span))).collect();
        for pair in &self.pairs {
            let Some(letters) = Short::new(&pair.short) else { continue };
            let spells = |text: &&String| letters.whole(text).is_some_and(|cost| cost <= letters.limit());
            // A wrong wording is reported where it is written, which must be on the same page.
            let (long, long_span, certainty) = match own.get(pair.name.as_str()) {
                Some((text, span)) => (Some(*text).filter(spells), (*span).clone(), Certainty::Sure),
                None => (
                    elsewhere.get(&pair.name).into_iter().flatten().find(spells),
                    pair.markup.clone(),
                    Certainty::Likely,
                ),
            };
            let (short, short_span) = (pair.short.clone(), pair.short_span.clone());
            definitions.extend(long.cloned().map(|long| Definition {
                short,
                long,
                short_span,
                long_span,
                marks: Marks::LOCKED,
                certainty,
            }));
        }
        definitions.extend(self.bracketed.iter().filter_map(|each| each.definition(elsewhere)));
        definitions.sort_by_key(|each| each.short_span.start);
    }
}

impl Bracketed {
    fn definition(&self, texts: &HashMap<String, Vec<String>>) -> Option<Definition> {
        let texts_of = |name: &String| texts.get(name).into_iter().flatten();
        let (before, span) = &self.before;
        let defining = |short: &String| {
            let letters = Short::new(short).filter(|_| kinds::looks_like_acronym(short))?;
            let spells = |text: &&String| letters.whole(text).is_some_and(|cost| cost <= letters.limit());
            let (long, long_span) = match &self.name_before {
                Some(name) => (texts_of(name).find(spells)?.clone(), self.markup.clone()),
                None => {
                    let fit = phrases::long_form_ending(before, short).filter(|fit| fit.cost <= letters.limit())?;
                    (squeeze(&before[fit.range.clone()]), span.start + fit.range.start..span.start + fit.range.end)
                }
            };
            let (short, short_span) = (short.clone(), self.markup.clone());
            Some(Definition { short, long, short_span, long_span, marks: Marks::LOCKED, certainty: Certainty::Likely })
        };
        texts_of(&self.name).find_map(defining)
    }
}

/// The acronym in brackets that `after` starts with, or the one before the brackets that the two texts close.
fn beside<'a>(before: &'a str, after: &'a str) -> Option<&'a str> {
    let is_apart = |c: char| !c.is_alphanumeric() && !matches!(c, '-' | '&' | '/');
    let short = match after.strip_prefix(char::is_whitespace).and_then(|rest| rest.trim_start().strip_prefix('(')) {
        Some(inside) => inside.split_at(inside.find(is_apart).filter(|&end| inside[end..].starts_with(')'))?).0,
        None => before.strip_suffix(" (").filter(|_| after.starts_with(')'))?.rsplit(is_apart).next()?,
    };
    kinds::looks_like_acronym(short).then_some(short)
}
