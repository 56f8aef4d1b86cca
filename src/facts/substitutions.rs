//! Definitions with a substitution in them, as in `the |q| (QMS)`. Its text may be on another page.
//!
//! Such a definition counts where readers see it, but a wrong wording is reported once, where the text is written.

use foldhash::{HashMap, HashSet};

use super::Marks;
use super::definitions::{Certainty, Definition};
use crate::base::{Span, range_in};
use crate::language::fit::Short;
use crate::language::{kinds, phrases, squeeze};
use crate::prose::Prose;

/// In bytes, of the text that is kept from before a bracket.
const LONGEST_BEFORE: usize = 160;

/// The texts that each name has in a project.
pub type Texts = HashMap<String, Vec<String>>;

/// The acronyms that each name's text is the long form of.
pub type Shorts = HashMap<(String, String), Vec<String>>;

#[derive(Debug, Default)]
pub struct Substitutions {
    /// Each name that the page defines, with its text and the span of that.
    defined: Vec<(String, String, Span)>,
    pairs: Vec<Pair>,
}

/// What may be an acronym and its long form, one in brackets after the other.
#[derive(Debug)]
struct Pair {
    short: Side,
    long: Side,
}

#[derive(Debug, Clone)]
struct Side {
    /// The name of a substitution, or else the source.
    text: String,
    is_name: bool,
    span: Span,
}

impl Substitutions {
    pub fn of(source: &str, prose: &Prose) -> Self {
        let (mut pairs, mut previous) = (Vec::new(), None::<&(String, Span)>);
        let written = |text: &str| Side { text: text.to_owned(), is_name: false, span: range_in(source, text) };
        let named = |(name, markup): &(String, Span)| Side { text: name.clone(), is_name: true, span: markup.clone() };
        for used in &prose.substitutions.used {
            let (before, after) = (&source[..used.1.start], &source[used.1.end..]);
            pairs.extend(beside(before, after).map(|short| Pair { short: written(short), long: named(used) }));
            if let Some(before) = before.strip_suffix('(').filter(|_| after.starts_with(')')).map(str::trim_end) {
                let start = before.ceil_char_boundary(before.len().saturating_sub(LONGEST_BEFORE));
                let name_before = previous.filter(|(_, markup)| markup.end == before.len()).map(named);
                pairs.push(Pair { short: named(used), long: name_before.unwrap_or_else(|| written(&before[start..])) });
            }
            previous = Some(used);
        }
        let defined = prose.substitutions.defined.iter();
        let defined = defined.map(|(name, span)| (name.clone(), squeeze(&source[span.clone()]), span.clone()));
        Self { defined: defined.collect(), pairs }
    }

    pub fn texts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.defined.iter().map(|(name, text, _)| (name.as_str(), text.as_str()))
    }

    /// Whether `at` is in the text of a substitution, which readers see somewhere else.
    pub fn has(&self, at: usize) -> bool {
        let later = &self.defined[self.defined.partition_point(|(.., span)| span.end <= at)..];
        later.first().is_some_and(|(.., span)| span.contains(&at))
    }

    /// Renews the definitions that its pairs make, and notes in `shorts` which texts those use.
    pub fn define_uses(&self, definitions: &mut Vec<Definition>, elsewhere: &Texts, shorts: &mut Shorts) {
        if self.pairs.is_empty() {
            return;
        }
        let starts: HashSet<usize> = self.pairs.iter().map(|pair| pair.short.span.start).collect();
        definitions.retain(|each| !starts.contains(&each.short_span.start));
        let own: HashMap<&String, &String> = self.defined.iter().map(|(name, text, _)| (name, text)).collect();
        let texts = |side: &Side| match own.get(&side.text) {
            _ if !side.is_name => vec![side.text.clone()],
            Some(&text) => vec![text.clone()],
            None => elsewhere.get(&side.text).cloned().unwrap_or_default(),
        };
        for pair in &self.pairs {
            let longs = texts(&pair.long);
            let Some(found) = texts(&pair.short).iter().find_map(|short| pair.definition(short, &longs)) else {
                continue;
            };
            if pair.long.is_name {
                let known = shorts.entry((pair.long.text.clone(), found.long.clone())).or_default();
                known.extend((!known.contains(&found.short)).then(|| found.short.clone()));
            }
            definitions.push(found);
        }
        definitions.sort_by_key(|each| each.short_span.start);
    }

    /// Renews the definitions that stand for its texts, which have no acronym beside them.
    pub fn define_texts(&self, definitions: &mut Vec<Definition>, shorts: &Shorts) {
        if self.defined.is_empty() {
            return;
        }
        definitions.retain(|each| each.short_span != each.long_span);
        for (name, text, span) in self.defined.iter().take_while(|_| !shorts.is_empty()) {
            definitions.extend(shorts.get(&(name.clone(), text.clone())).into_iter().flatten().map(|short| {
                Definition {
                    short: short.clone(),
                    long: text.clone(),
                    short_span: span.clone(),
                    long_span: span.clone(),
                    marks: Marks::LOCKED,
                    certainty: Certainty::Sure,
                }
            }));
        }
        definitions.sort_by_key(|each| each.short_span.start);
    }
}

impl Pair {
    fn definition(&self, short: &str, longs: &[String]) -> Option<Definition> {
        let letters = Short::new(short).filter(|_| kinds::looks_like_acronym(short))?;
        let Side { text, span, .. } = &self.long;
        let (long, long_span, marks) = if self.long.is_name {
            let long = longs.iter().find(|long| letters.whole(long).is_some_and(|cost| cost <= letters.limit()))?;
            // Its wording is another place's, as a cited one is.
            (long.clone(), span.clone(), Marks::LOCKED | Marks::CITED)
        } else {
            let range = phrases::long_form_ending(text, short).filter(|fit| fit.cost <= letters.limit())?.range;
            (squeeze(&text[range.clone()]), span.start + range.start..span.start + range.end, Marks::LOCKED)
        };
        let (short, short_span) = (short.to_owned(), self.short.span.clone());
        Some(Definition { short, long, short_span, long_span, marks, certainty: Certainty::Likely })
    }
}

/// The acronym in brackets that `after` starts with, or the one before the brackets that the two texts close.
fn beside<'a>(before: &'a str, after: &'a str) -> Option<&'a str> {
    let is_apart = |c: char| !c.is_alphanumeric() && !matches!(c, '-' | '&' | '/');
    let after = after.trim_start_matches(['*', '_']);
    let short = match after.strip_prefix(char::is_whitespace).and_then(|rest| rest.trim_start().strip_prefix('(')) {
        Some(inside) => inside.split_at(inside.find(is_apart).filter(|&end| inside[end..].starts_with(')'))?).0,
        None => before.strip_suffix(" (").filter(|_| after.starts_with(')'))?.rsplit(is_apart).next()?,
    };
    kinds::looks_like_acronym(short).then_some(short)
}
