//! The lines that each of a glossary's entries takes up, and the runs that the entries form.

use std::sync::LazyLock;

use regex::Regex;

use crate::base::Span;
use crate::glossary::{Term, titles};
use crate::output::escape;
use crate::prose::{self, Kind, Markup, Prose};
use crate::source::lines::{self, Line};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Row,
    Heading(u8),
    /// A definition list, a `glossary` directive, or MkDocs abbreviations.
    Term,
    Item,
    Paragraph,
}

pub struct Entry<'a> {
    pub term: &'a Term,
    pub layout: Layout,
    /// Whole lines, with the labels above it and without the blank lines below.
    pub lines: Span,
    /// Where its headword's line starts.
    pub head: usize,
    /// Entries of one list or table share this number, though letters may part them.
    pub run: usize,
    /// The block of its headword.
    block: usize,
}

pub struct Listing<'a> {
    pub text: &'a str,
    pub markup: Option<Markup>,
    pub prose: Prose,
    /// Of each block, in the source.
    pub spans: Vec<Span>,
    pub entries: Vec<Entry<'a>>,
}

/// An anchor or a comment, which belongs to the entry below it.
static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(\.\. (_.*:|index::.*)|\[(\[.*\]|#.*|id=.*)\]|\(.*\)=|<a (id|name)=[^>]*>(</a>)?|<!--.*-->|// .*)$")
        .expect("the pattern is valid")
});
/// What ends a list though no blank line comes before it.
static END: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(```+$|:::+$|~~~+$|</[a-z]+>$|\|===|====+$|--$|endif::|#|\[[^\]]+\]: |\.\. _)")
        .expect("the pattern is valid")
});

impl<'a> Listing<'a> {
    pub fn of(text: &'a str, markup: Option<Markup>, terms: &'a [Term]) -> Self {
        let prose =
            markup.map(|markup| prose::read(text, markup, &[]).without_captions().into_owned()).unwrap_or_default();
        let spans = prose.blocks.iter().map(|block| prose.source_span(block.range.clone())).collect();
        let mut listing = Self { text, markup, prose, spans, entries: Vec::new() };
        let mut entries: Vec<Entry> = terms.iter().filter_map(|term| listing.start_of(term)).collect();
        entries.sort_by_key(|entry| entry.head);
        entries.dedup_by_key(|entry| entry.head);
        for at in 0..entries.len() {
            let next = entries.get(at + 1).map_or(text.len(), |next| next.lines.start);
            entries[at].lines.end = listing.end_of(&entries[at], next);
            if at > 0 {
                entries[at].run = entries[at - 1].run + usize::from(listing.are_apart(&entries[at - 1], &entries[at]));
            }
        }
        listing.entries = entries;
        listing
    }

    pub fn runs(&self) -> impl Iterator<Item = &[Entry<'a>]> {
        self.entries.chunk_by(|one, next| one.run == next.run)
    }

    pub fn escape(&self, text: &str) -> String {
        self.markup.map_or_else(|| text.to_owned(), |markup| escape::for_page(text, markup))
    }

    /// The block that has the source's byte `at`, or else the last before it.
    pub fn block_at(&self, at: usize) -> Option<usize> {
        let before = self.spans.partition_point(|span| span.start <= at);
        (0..before).rev().find(|&block| !self.spans[block].is_empty())
    }

    pub fn is_in_headword(&self, at: usize) -> bool {
        self.block_at(at).is_some_and(|block| matches!(self.prose.blocks[block].kind, Kind::Heading(_) | Kind::Term))
    }

    /// Whether the markup declares the entry's term, which it allows only once.
    pub fn is_declared(&self, entry: &Entry) -> bool {
        self.prose.blocks.get(entry.block).is_some_and(|block| block.in_glossary)
    }

    pub fn line(&self, at: usize) -> Line<'a> {
        Line::at(self.text, self.text[..at].rfind('\n').map_or(0, |end| end + 1))
    }

    /// The headings of one letter, each with the start of its lines.
    pub fn letters(&self) -> Vec<(char, usize)> {
        let letter = |(block, span): (&prose::Block, &Span)| {
            let letter = self.prose.text_of(block).parse::<char>().ok().filter(|letter| letter.is_alphabetic())?;
            let start = self.with_labels(self.line(span.start).start);
            let is_entry = self.entries.iter().any(|entry| entry.lines.start == start);
            (matches!(block.kind, Kind::Heading(_)) && !is_entry).then_some((letter, start))
        };
        self.prose.blocks.iter().zip(&self.spans).filter_map(letter).collect()
    }

    /// `None` for a term that another entry's description gives.
    fn start_of(&self, term: &'a Term) -> Option<Entry<'a>> {
        let first = term.long.iter().map(|long| long.span.start).fold(term.span.start, usize::min);
        let entry = |layout, block, head| Entry { term, layout, lines: head..head, head, run: 0, block };
        if self.markup.is_none() {
            return Some(entry(Layout::Row, 0, self.record_at(first).start));
        }
        let (blocks, mut block) = (&self.prose.blocks, self.block_at(first)?);
        let layout = match blocks[block].kind {
            Kind::Cell(_) => Layout::Row,
            Kind::Heading(level) => Layout::Heading(level),
            Kind::Term => Layout::Term,
            Kind::Item => Layout::Item,
            Kind::Paragraph => Layout::Paragraph,
            _ => return None,
        };
        let starts_row = |at: &usize| matches!(blocks[*at].kind, Kind::Cell(cell) if cell.starts_row);
        let at = match layout {
            Layout::Row => {
                let row = (0..=block).rev().find(starts_row)?;
                self.spans[row..=block].iter().find(|span| !span.is_empty())?.start
            }
            Layout::Item | Layout::Paragraph => {
                let opening = self.spans[block].start.max(self.line(first).at)..first;
                (!self.text.get(opening)?.contains(char::is_alphabetic)).then_some(first)?
            }
            _ => {
                while layout == Layout::Term && block > 0 && blocks[block - 1].kind == Kind::Term {
                    block -= 1;
                }
                self.spans[block].start
            }
        };
        let mut entry = entry(layout, block, self.line(at).start);
        if layout != Layout::Row {
            entry.lines.start = self.with_labels(entry.head);
        }
        Some(entry)
    }

    /// Where the line at `head` starts together with its overline and its labels.
    fn with_labels(&self, head: usize) -> usize {
        let above = |at: usize| at.checked_sub(1).map(|end| self.line(end));
        let below = Line::at(self.text, Line::at(self.text, head).next);
        let overline = above(head).filter(|line| is_underline(line.text) && line.text == below.text);
        let start = overline.map_or(head, |line| line.start);
        let written = std::iter::successors(above(start), |line| above(line.start)).filter(|line| !line.is_blank());
        written.take_while(|line| LABEL.is_match(line.text)).last().map_or(start, |line| line.start)
    }

    /// `next` is where the next entry starts.
    fn end_of(&self, entry: &Entry, next: usize) -> usize {
        let head = Line::at(self.text, entry.head);
        let later = self.prose.blocks.iter().zip(&self.spans).skip(entry.block + 1);
        let ends_section = |kind| match (kind, entry.layout) {
            (Kind::Heading(level), Layout::Heading(own)) => level <= own,
            (Kind::Cell(cell), Layout::Row) => cell.starts_row,
            (kind, _) => matches!(kind, Kind::Heading(_)),
        };
        let section = later
            .take_while(|(_, span)| span.start < next)
            .find(|(block, span)| ends_section(block.kind) && !span.is_empty());
        let bound = section.map_or(next, |(_, span)| self.with_labels(self.line(span.start).start)).max(head.next);
        let mut below = lines::lines(self.text, head.next..bound);
        let last = match (entry.layout, self.markup) {
            (_, None) => return self.record_at(entry.head).end,
            (Layout::Row, Some(Markup::Rst)) if head.text.starts_with('|') => {
                below.find(|line| line.text.starts_with('+'))
            }
            (Layout::Row, Some(Markup::Asciidoc)) => {
                below.take_while(|line| !line.text.starts_with("|===")).filter(|line| !line.is_blank()).last()
            }
            (Layout::Heading(_), _) => below.filter(|line| !line.is_blank() && !is_link_target(line.text)).last(),
            _ => return self.end_of_indented(entry, head, below),
        };
        last.unwrap_or(head).next
    }

    /// An entry has the lines that touch it or are indented below it, and all up to its description.
    fn end_of_indented(&self, entry: &Entry, head: Line, below: impl Iterator<Item = Line<'a>>) -> usize {
        let described = self.description(entry.term, entry.head..self.text.len());
        let described = described.filter(|_| entry.layout != Layout::Item).map(|span| span.end);
        let least = entry.term.long.iter().map(|long| long.span.end).chain(described).max().unwrap_or(0);
        let (mut end, mut is_touching) = (head.next, true);
        for line in below {
            let goes_on =
                is_touching && entry.layout != Layout::Row && line.indent == head.indent && !END.is_match(line.text);
            match line.is_blank() {
                true => is_touching = false,
                false if line.at < least || line.indent > head.indent || line.text.starts_with(": ") || goes_on => {
                    (end, is_touching) = (line.next, true);
                }
                false => break,
            }
        }
        end
    }

    /// Where the description of `term` stands within `lines`, to the end of its first block.
    pub fn description(&self, term: &Term, lines: Span) -> Option<Span> {
        let definition = term.definition.as_deref()?;
        let own = self.block_at(term.span.start)?;
        let is_body = |at: &usize| !self.is_in_headword(*at);
        let word = definition.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty())?;
        // It starts with the long form, or else after that.
        let long = term.long.as_ref().filter(|long| !definition.contains(&long.text));
        let from = long.map_or(0, |long| long.span.end).max(term.span.end);
        let near = self.spans.get(own + 4).map_or(lines.end, |span| span.start.min(lines.end));
        let mut found = self.text.get(from..near)?.match_indices(word).map(|(at, _)| from + at);
        let start = found.find(is_body)?;
        let end = self.spans[self.block_at(start)?].end.min(self.text[..lines.end].trim_end().len());
        (start < end).then_some(start..end)
    }

    /// The CSV record that has the byte `at`. A quoted cell may hold line breaks.
    fn record_at(&self, at: usize) -> Span {
        static RECORD: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r#"^(?:(?:^|[,;|\t]) *"(?:[^"]|"")*"|[^\n])*\n?"#).expect("the pattern is valid")
        });
        let start = self.line(at).start;
        start..start + RECORD.find(&self.text[start..]).map_or(0, |record| record.end())
    }

    fn are_apart(&self, one: &Entry, next: &Entry) -> bool {
        let between = self.prose.blocks.get(one.block + 1..=next.block).unwrap_or_default();
        let is_letter = |block: &prose::Block| titles::is_divider(self.prose.text_of(block));
        let headings = || {
            between.iter().filter(|block| match (block.kind, one.layout) {
                (Kind::Heading(level), Layout::Heading(own)) => level < own,
                (kind, _) => matches!(kind, Kind::Heading(_)),
            })
        };
        let starts_table = |block: &prose::Block| matches!(block.kind, Kind::Cell(cell) if cell.starts_table);
        let is_new_table = one.layout == Layout::Row && between.iter().any(starts_table);
        one.layout != next.layout || !headings().all(is_letter) || is_new_table && headings().next().is_none()
    }
}

/// `-----` below a title.
pub fn is_underline(line: &str) -> bool {
    let first = line.chars().next().filter(|first| "=-~^*#+\"'`.:_".contains(*first));
    line.len() > 1 && first.is_some_and(|first| line.chars().all(|c| c == first))
}

/// `[name]: address`, which pages keep at their end.
fn is_link_target(line: &str) -> bool {
    line.starts_with(".. _")
        || line.starts_with('[') && line.split_once("]: ").is_some_and(|(name, _)| !name.contains(']'))
}
