//! The text of a page that something depends on, other than a heading's anchor, and that therefore keeps its words.

use foldhash::HashSet;

use super::file::{Reading, Stretches};
use super::links::{key, titles_linked_to};
use crate::base::Span;
use crate::facts::Marks;
use crate::findings::Place;
use crate::prose::{Block, Kind, Markup, Prose, Style};

pub struct Bindings<'a> {
    text: &'a str,
    markup: Markup,
    /// The blocks in order of where they start in the source.
    blocks: Vec<(usize, Block)>,
    /// The names by which links refer to a title or a target, and where they do.
    names: HashSet<String>,
    references: Stretches,
}

pub enum Binding {
    /// A link or a glossary key depends on the text.
    Key,
    /// It may be the value of an attribute or a CSV cell, which a comma or a quote in the new text could end.
    Attribute,
}

impl<'a> Bindings<'a> {
    pub fn new(text: &'a str, reading: Reading, prose: &Prose) -> Self {
        let blocks = prose.blocks.iter().filter(|block| !block.range.is_empty());
        let mut blocks: Vec<_> =
            blocks.map(|block| (prose.source_span(block.range.clone()).start, block.clone())).collect();
        blocks.sort_by_key(|(start, _)| *start);
        let named = titles_linked_to(text, reading);
        let names = named.iter().map(|name| key(&text[name.clone()])).collect();
        Self { text, markup: reading.markup, blocks, names, references: Stretches::new(named) }
    }

    /// The block that this offset of the source is in.
    pub fn block(&self, at: usize) -> Option<&Block> {
        Some(&self.blocks[..self.blocks.partition_point(|(start, _)| *start <= at)].last()?.1)
    }

    /// What keeps `new` from being written in `place`, whose words have these `marks`.
    pub fn on(&self, prose: &Prose, marks: Marks, place: &Place, new: &str) -> Option<Binding> {
        if marks.contains(Marks::LOCKED) || self.references.touch(&place.span) {
            return Some(Binding::Key);
        }
        let block = self.block(place.span.start)?;
        if !marks.contains(Marks::RIGID) || (marks | Marks::of_block(block)).contains(Marks::IN_HEADING) {
            return None;
        }
        let pieces = prose.pieces_in(block.range.clone());
        let own = pieces.get(pieces.partition_point(|piece| piece.source.end <= place.span.start));
        let is_named = |range: Span| self.names.contains(&key(&prose.text[range]));
        let is_key = match self.markup {
            Markup::Asciidoc => block.kind != Kind::Caption && is_named(block.range.clone()),
            // What follows a badge in a heading is not known as its text.
            markup if markup.is_markdown() => block.kind != Kind::Caption && place.before().starts_with('#'),
            // The text of a link also names it, and other pages may refer to an inline target.
            _ => own.is_some_and(|own| {
                own.style.contains(Style::LINK) && is_named(own.range.clone())
                    || self.text[..own.source.start].ends_with("_`")
            }),
        };
        let is_plain = |c: char| c.is_alphanumeric() || " -.".contains(c) || place.text().contains(c);
        match () {
            () if is_key => Some(Binding::Key),
            () => (!new.chars().all(is_plain)).then_some(Binding::Attribute),
        }
    }
}
