//! The sections of a page that say they are glossaries, and whether they read as such.

use super::hint::Region;
use super::titles::{self, TitleMatch};
use super::{Contents, Hint, Shape, Term, blocks};
use crate::base::Problem;
use crate::language::dictionary;
use crate::prose::{Block, Kind, Prose};

/// The terms of the page's sections whose titles count.
pub fn read(prose: &Prose, hint: &Hint, counts: fn(&str) -> bool) -> Result<Contents, Problem> {
    each(prose, &prose.blocks, hint, |section| match counts(section.title) {
        true => read_part(prose, section.blocks, hint, section.part),
        false => Ok(Contents::default()),
    })
}

fn each<'a>(
    prose: &'a Prose,
    mut blocks: &'a [Block],
    hint: &Hint,
    read: impl Fn(&Section) -> Result<Contents, Problem>,
) -> Result<Contents, Problem> {
    let mut contents = Contents::default();
    while let Some(section) = next_section(prose, blocks, hint) {
        let own = read(&section)?;
        // What is no glossary under a doubtful title may hold one further down.
        blocks = if own.terms.is_empty() && !titles::has_glossary_word(section.title) {
            section.onward
        } else {
            section.later
        };
        contents.extend(own);
    }
    Ok(contents)
}

/// The shape that gives most terms wins. But a section within, such as `Abbreviations` after `Definitions`, may have
/// another shape.
pub fn read_part(prose: &Prose, blocks: &[Block], hint: &Hint, part: Region) -> Result<Contents, Problem> {
    let mut contents = kept_if_glossary(blocks::read(prose, blocks, hint, part), part, hint)?;
    if hint.shape.is_some() || hint.is_plain || blocks.iter().any(|block| block.in_glossary) {
        return Ok(contents);
    }
    let starts: Vec<usize> = contents.terms.iter().map(|term| term.span.start).collect();
    let gave_nothing = |section: &Section| {
        let range =
            section.blocks.first().zip(section.blocks.last()).map(|(first, last)| first.range.start..last.range.end);
        let span = prose.source_span(range.unwrap_or_default());
        starts.get(starts.partition_point(|start| *start < span.start)).is_none_or(|start| *start >= span.end)
    };
    let hint = &Hint { is_named: false, ..hint.clone() };
    let mut more = each(prose, blocks, hint, |section| match gave_nothing(section) {
        true => kept_if_glossary(blocks::read(prose, section.blocks, hint, section.part), section.part, hint),
        false => Ok(Contents::default()),
    })?;
    more.problems.clear();
    contents.supplement(more);
    Ok(contents)
}

/// Keeps what was found rather than named only if it reads as a glossary.
fn kept_if_glossary(
    contents: Result<(Contents, Shape), Problem>,
    region: Region,
    hint: &Hint,
) -> Result<Contents, Problem> {
    let title_match = region.title_match;
    let (contents, shape) = match contents {
        Err(problem) if !hint.is_named => return Ok(Contents { problems: vec![problem], ..Contents::default() }),
        contents => contents?,
    };
    let terms = &contents.terms;
    let mostly = |count: usize, of: usize| count * 3 >= of * 2;
    // Any page has headings and paragraphs; a glossary's are in order, spell acronyms out, or say what each is.
    let in_order = terms.windows(2).filter(|pair| pair[0].name.to_lowercase() <= pair[1].name.to_lowercase()).count();
    let are_definitions =
        !region.is_whole_page && mostly(terms.iter().filter(|term| is_defined(term)).count(), terms.len());
    let is_distinct = !matches!(shape, Shape::Headings | Shape::Blocks)
        || title_match == TitleMatch::Strong
        || mostly(in_order, terms.len())
            && (title_match > TitleMatch::Ambiguous || (in_order + 1) * 10 >= terms.len() * 9)
        || terms.iter().filter(|term| term.avoided().next().is_some()).count() * 3 >= terms.len()
        || contents.spells_acronyms()
        || are_definitions;
    let is_enough = terms.len() >= 2 || (title_match == TitleMatch::Strong || are_definitions) && terms.len() == 1;
    Ok(if hint.is_named || is_enough && contents.reads_as_glossary() && is_distinct {
        contents
    } else {
        Contents::default()
    })
}

/// Whether its text opens as a definition does: `A place to moor`, `The berth is`, `Berths are`.
fn is_defined(term: &Term) -> bool {
    let text = term.definition.as_deref().unwrap_or_default().to_lowercase();
    let name = term.name.to_lowercase();
    text.split(' ').next().is_some_and(dictionary::is_article) || text.starts_with(name.trim_end_matches('s'))
}

pub fn first_line<'a>(prose: &'a Prose, block: &Block) -> &'a str {
    prose.text_of(block).lines().next().unwrap_or_default()
}

/// The block's level as a title. In plain text any short line may be one.
pub fn level(prose: &Prose, block: &Block, hint: &Hint) -> Option<u8> {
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

struct Section<'a> {
    blocks: &'a [Block],
    title: &'a str,
    /// What its title says.
    part: Region,
    /// The blocks after its title, and those after its end.
    onward: &'a [Block],
    later: &'a [Block],
}

/// The next section whose title says glossary.
fn next_section<'a>(prose: &'a Prose, blocks: &'a [Block], hint: &Hint) -> Option<Section<'a>> {
    let (at, own, title_match) = blocks.iter().enumerate().find_map(|(at, block)| {
        Some((at, level(prose, block, hint)?, titles::heads_glossary(first_line(prose, block))?))
    })?;
    // In plain text the terms may follow the title with no blank line between.
    let rest = &blocks[at + usize::from(!hint.is_plain || !prose.text_of(&blocks[at]).contains('\n'))..];
    // There, a caption may stand between the title and the terms.
    let is_next_title = |(index, block): (usize, &Block)| {
        let is_caption = hint.is_plain && (index == 0 || prose.text_of(block).contains([':', '\n']));
        !is_caption && level(prose, block, hint).is_some_and(|other| other <= own)
    };
    let (section, later) = rest.split_at(rest.iter().enumerate().position(is_next_title).unwrap_or(rest.len()));
    let title = first_line(prose, &blocks[at]);
    let part =
        Region { is_whole_page: false, title_match, discourages: titles::discourages(title), is_index_page: false };
    Some(Section { blocks: section, title, part, onward: &blocks[at + 1..], later })
}
