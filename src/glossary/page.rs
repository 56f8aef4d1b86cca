//! Finding the part of a page that is a glossary, in any markup.

use super::entry::Entry;
use super::field::Field;
use super::titles::{self, Claim};
use super::tree::{self, Node};
use super::{Columns, Contents, Hint, Shape, Term, blocks, records};
use crate::base::Problem;
use crate::prose::{self, Block, Kind, Prose};

pub fn read(source: &str, prose: &Prose, hint: &Hint) -> Result<Contents, Problem> {
    let blocks = &*prose.flow();
    let title = blocks.iter().take(4).position(|block| level(prose, block, hint).is_some());
    let title_text = title.map(|at| first_line(prose, &blocks[at])).unwrap_or_default();
    // A top-level heading that has peers is only a section's.
    let is_sole = title.is_some_and(|at| {
        let own = level(prose, &blocks[at], hint);
        hint.is_plain
            || !blocks[at + 1..].iter().any(|block| level(prose, block, hint).is_some_and(|other| Some(other) <= own))
    });
    let claim =
        hint.claim.filter(|_| !titles::is_legal(title_text)).max(titles::says_glossary(title_text).filter(|_| is_sole));
    let is_list_of_terms = claim.is_some() || titles::is_divider(title_text) && !title_text.is_empty();
    if hint.shape == Some(Shape::Page) || hint.is_in_folder && hint.shape.is_none() && !is_list_of_terms {
        let declared = blocks::declared(prose, blocks);
        let terms = if declared.is_empty() { one_term(source, prose, title) } else { declared };
        return Ok(Contents { terms, ..Contents::default() });
    }
    let mut contents = Contents::default();
    if claim.is_none() && !hint.is_in_folder {
        let mut rest = blocks;
        while let Some((section, claim, later)) = next_section(prose, rest, hint) {
            contents.extend(judged(blocks::read(prose, section, hint, false), claim, hint)?);
            rest = later;
        }
        if contents.terms.is_empty() {
            contents.terms = blocks::declared(prose, blocks);
        }
        if !contents.terms.is_empty() || !hint.is_named {
            return Ok(Contents { is_section: true, ..contents });
        }
    }
    let body = title.filter(|_| is_sole && (!hint.is_plain || titles::says_glossary(title_text).is_some()));
    let body = body.filter(|&at| !prose.text_of(&blocks[at]).contains('\n')).map_or(0, |at| at + 1);
    judged(blocks::read(prose, &blocks[body..], hint, true), claim.unwrap_or(Claim::Strong), hint)
}

/// Keeps what was found rather than named only if it reads as a glossary.
fn judged(contents: Result<(Contents, Shape), Problem>, claim: Claim, hint: &Hint) -> Result<Contents, Problem> {
    let (contents, shape) = match contents {
        Err(problem) if !hint.is_named => return Ok(Contents { problems: vec![problem], ..Contents::default() }),
        contents => contents?,
    };
    let terms = &contents.terms;
    let mostly = |count: usize, of: usize| count * 3 >= of * 2;
    // Any page has headings and paragraphs; a glossary's are in order, or spell acronyms out.
    let in_order = terms.windows(2).filter(|pair| pair[0].name.to_lowercase() <= pair[1].name.to_lowercase()).count();
    let is_distinct = !matches!(shape, Shape::Headings | Shape::Blocks)
        || claim == Claim::Strong
        || mostly(in_order, terms.len())
        || terms.iter().filter(|term| term.long.is_some()).count() * 3 >= terms.len();
    let is_enough = terms.len() >= 2 || claim == Claim::Strong && terms.len() == 1;
    Ok(if hint.is_named || is_enough && contents.reads_as_glossary() && is_distinct {
        contents
    } else {
        Contents::default()
    })
}

fn first_line<'a>(prose: &'a Prose, block: &Block) -> &'a str {
    prose.text_of(block).lines().next().unwrap_or_default()
}

/// The block's level as a title. In plain text any short line may be one.
fn level(prose: &Prose, block: &Block, hint: &Hint) -> Option<u8> {
    match block.kind {
        Kind::Title => Some(0),
        Kind::Heading(level) => Some(level),
        Kind::Paragraph if hint.is_plain => {
            let line = first_line(prose, block);
            (line.len() <= 64 && !line.ends_with('.')).then_some(9)
        }
        _ => None,
    }
}

/// The next section whose title says glossary, that title's claim, and the blocks after the section.
fn next_section<'a>(prose: &Prose, blocks: &'a [Block], hint: &Hint) -> Option<(&'a [Block], Claim, &'a [Block])> {
    let (at, own, claim) = blocks.iter().enumerate().find_map(|(at, block)| {
        Some((at, level(prose, block, hint)?, titles::says_glossary(first_line(prose, block))?))
    })?;
    // In plain text the terms may follow the title with no blank line between.
    let rest = &blocks[at + usize::from(!hint.is_plain || !prose.text_of(&blocks[at]).contains('\n'))..];
    // There, a caption may stand between the title and the terms.
    let is_next_title = |(index, block): (usize, &Block)| {
        let is_caption = hint.is_plain && (index == 0 || prose.text_of(block).contains([':', '\n']));
        !is_caption && level(prose, block, hint).is_some_and(|other| other <= own)
    };
    let (section, later) = rest.split_at(rest.iter().enumerate().position(is_next_title).unwrap_or(rest.len()));
    Some((section, claim, later))
}

/// A page that is one term: its title, its first paragraph, and any aliases in its front matter.
fn one_term(source: &str, prose: &Prose, title: Option<usize>) -> Vec<Term> {
    let front_matter = prose::front_matter_span(source).and_then(|(span, _)| tree::yaml(&source[..span.end]).ok());
    let mut entry = Entry::default();
    if let Some(Node::List(documents)) = &front_matter
        && let Some(Node::Map(members)) = documents.first()
    {
        entry = records::entry(members, &Columns::default());
        // Hugo's `aliases` are old URLs.
        entry.also.retain(|alias| !alias.text.contains('/'));
    }
    let blocks = prose.flow();
    if let Some(title) = title.filter(|&at| blocks[at].kind == Kind::Title || entry.headwords.is_empty()) {
        entry.headwords = vec![Field::of_block(prose, &blocks[title])];
    }
    if let Some(first) = blocks.iter().skip(title.map_or(0, |at| at + 1)).find(|block| block.kind == Kind::Paragraph) {
        entry.more = entry.description.replace(Field::of_block(prose, first));
    }
    entry.into_terms()
}
