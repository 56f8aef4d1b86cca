//! Writing an entry into a glossary that readers see: a page, or a CSV file.
//!
//! The layout is learned from the entries that are there. Each way of writing the entry is tried in turn, and the first
//! is kept that reads back as meant and leaves the rest as it was.

mod amend;
mod cells;
mod listing;
mod order;
mod rows;
mod template;

use crate::base::Span;
use crate::glossary::Term;
use crate::language::squeeze;
use crate::prose::{self, Markup};
use crate::source::lines::Cursor;
use listing::{Layout, Listing};
use template::Wording;

/// Each try reads the whole glossary.
const MOST_TRIES: usize = 24;

pub struct Published<'a> {
    pub text: &'a str,
    /// `None` for CSV.
    pub markup: Option<Markup>,
    pub terms: &'a [Term],
    /// The terms that the project would find in the file, if it had this text.
    pub read: &'a dyn Fn(&str) -> Vec<Term>,
}

/// What an entry is to say, each part on one line. What is `None` stays as it is.
#[derive(Clone, Copy)]
pub struct Wanted<'a> {
    pub name: &'a str,
    pub long: Option<&'a str>,
    pub definition: Option<&'a str>,
}

/// The glossary's new text, or else why it cannot take the entry.
pub type Written = Result<String, String>;

/// A place, and what to put there.
type Edit = (Span, String);

const UNKNOWN_LAYOUT: &str = "its entries have no layout that a new one could copy";

impl Published<'_> {
    pub fn add(&self, wanted: Wanted) -> Written {
        if wanted.long.or(wanted.definition).is_none() {
            return Err("an entry for readers needs a long form or a description".to_owned());
        }
        let listing = Listing::of(self.text, self.markup, self.terms);
        let run = order::run_for(&listing, wanted.long.is_some()).ok_or(UNKNOWN_LAYOUT)?;
        let entries = match run[0].layout {
            Layout::Row => rows::new_rows(&listing, run, wanted),
            _ => template::new_entries(&listing, run, wanted, self.terms.iter().any(|term| term.name == wanted.name)),
        };
        let edits = entries.iter().flat_map(|entry| order::insertions(&listing, run, entry));
        self.first_that_holds(edits, &listing, None, wanted)
    }

    /// Has the entry of `term`, which is one of the glossary's, say what is `wanted`.
    pub fn amend(&self, term: &Term, wanted: Wanted) -> Written {
        let listing = Listing::of(self.text, self.markup, self.terms);
        let entry = listing.entries.iter().find(|entry| entry.lines.contains(&term.span.start));
        let entry = entry.ok_or(UNKNOWN_LAYOUT)?;
        let run = listing.runs().find(|run| run[0].run == entry.run).ok_or(UNKNOWN_LAYOUT)?;
        let edits = match entry.layout {
            Layout::Row => rows::amended(&listing, run, entry, term, wanted),
            _ => amend::edits(&listing, run, entry, term, wanted),
        };
        let wanted = Wanted { long: wanted.long.or(term.long_text()), ..wanted };
        self.first_that_holds(edits.into_iter(), &listing, Some(term), wanted)
    }

    /// Whether the long form of `term` is part of a heading or a Sphinx term, which links may name.
    pub fn is_link_target(&self, term: &Term) -> bool {
        let listing = Listing::of(self.text, self.markup, self.terms);
        term.long.as_ref().is_some_and(|long| listing.is_in_headword(long.span.start))
    }

    fn first_that_holds(
        &self,
        edits: impl Iterator<Item = Edit>,
        listing: &Listing,
        old: Option<&Term>,
        wanted: Wanted,
    ) -> Written {
        let mut why = None;
        for (span, new) in edits.take(MOST_TRIES) {
            let is_crlf = self.text[..span.end].rsplit_once('\n').is_some_and(|(above, _)| above.ends_with('\r'));
            let new = if is_crlf { new.replace("\r\n", "\n").replace('\n', "\r\n") } else { new };
            let text = [&self.text[..span.start], &new, &self.text[span.end..]].concat();
            match self.misreading(listing, &text, old, wanted).or_else(|| self.damage(listing, &text, &span)) {
                None => return Ok(text),
                Some(fault) => _ = why.get_or_insert(fault),
            }
        }
        Err(why.unwrap_or(UNKNOWN_LAYOUT.to_owned()))
    }

    /// How `text` differs from a glossary that has the `wanted` entry, in place of `old` if there is one.
    fn misreading(&self, listing: &Listing, text: &str, old: Option<&Term>, wanted: Wanted) -> Option<String> {
        // A paragraph that follows a list is read as part of whichever item is last.
        let is_list = listing.entries.iter().any(|entry| entry.layout == Layout::Item);
        let is_same = |(one, other): (&&Term, &Term)| {
            (&one.name, one.long_text(), &one.also, &one.avoid)
                == (&other.name, other.long_text(), &other.also, &other.avoid)
                && (one.definition == other.definition || is_list && other.definition.is_none())
        };
        let others: Vec<&Term> =
            self.terms.iter().filter(|term| old.is_none_or(|old| !std::ptr::eq(old, *term))).collect();
        let after = (self.read)(text);
        let at = others.iter().zip(&after).take_while(|pair| is_same(*pair)).count();
        let Some(new) = after.get(at).filter(|_| after.len() > others.len()) else {
            return Some("it would not be read as an entry there".to_owned());
        };
        let is_described = |definition: &str| new.definition.as_ref().is_some_and(|read| read.ends_with(definition));
        Some(match wanted {
            _ if after.len() > others.len() + 1 || !others[at..].iter().zip(&after[at + 1..]).all(is_same) => {
                "it would change how other entries are read".to_owned()
            }
            Wanted { name, .. } if new.name != name => format!("it would be read as an entry for `{}`", new.name),
            Wanted { long: Some(long), .. } if new.long_text() != Some(long) => {
                format!("`{long}` would not be read as its long form")
            }
            Wanted { definition: Some(definition), .. } if !is_described(definition) => {
                "its description would not be read as it was given".to_owned()
            }
            _ if new.avoided().count() > old.map_or(0, |old| old.avoided().count()) => {
                "its description would be read as forbidding a word".to_owned()
            }
            _ => return None,
        })
    }

    /// Says so if the page's text outside the `changed` span would read differently.
    fn damage(&self, listing: &Listing, text: &str, changed: &Span) -> Option<String> {
        let (before, after) = (&listing.prose, prose::read(text, self.markup?, &[]));
        let mut later = after.blocks.iter().map(|block| (block.kind, squeeze(after.text_of(block))));
        let mut kept = before.blocks.iter().zip(&listing.spans).filter(|(block, span)| {
            !block.range.is_empty() && (changed.is_empty() || span.end < changed.start || span.start > changed.end)
        });
        // A new first row takes over the start of a table, and entries on the lines of one paragraph are one block.
        let (_, lost) = kept.find(|(block, span)| {
            let own = squeeze(before.text_of(block));
            let is_alike = |kind| std::mem::discriminant(&kind) == std::mem::discriminant(&block.kind);
            !span.contains(&changed.start) && !later.any(|(kind, text)| is_alike(kind) && text.contains(&own))
        })?;
        Some(format!("it would change how line {} reads", Cursor::new(self.text).position(lost.start).line))
    }
}

impl Wanted<'_> {
    fn escaped(&self, escape: impl Fn(&str) -> String) -> Wording {
        Wording { name: escape(self.name), long: self.long.map(&escape), definition: self.definition.map(&escape) }
    }
}
