//! Finding the part of a page that is a glossary, in any markup.

use super::entry::Entry;
use super::field::Field;
use super::hint::Part;
use super::titles::{self, Claim};
use super::tree::{self, Node};
use super::{Columns, Contents, Hint, Member, Shape, blocks, other_files, records};
use crate::base::{Edition, Problem};
use crate::prose::{self, Block, Kind, Prose};

pub fn read(source: &str, prose: &Prose, hint: &Hint) -> Result<Contents, Problem> {
    let blocks = prose.blocks.as_slice();
    let title = blocks.iter().take(4).position(|block| level(prose, block, hint).is_some());
    let title_text = title.map(|at| first_line(prose, &blocks[at])).unwrap_or_default();
    // A top-level heading that has peers is only a section's.
    let is_sole = title.is_some_and(|at| {
        let own = level(prose, &blocks[at], hint);
        hint.is_plain
            || !blocks[at + 1..].iter().any(|block| level(prose, block, hint).is_some_and(|other| Some(other) <= own))
    });
    let by_title = titles::heads_glossary(title_text).filter(|_| is_sole);
    let claim = hint.claim.filter(|_| !titles::is_legal(title_text)).max(by_title);
    let is_letter = titles::is_divider(title_text) && !title_text.is_empty();
    // `b.md` lists terms, unless it has just one heading at the top, as `# C` is for the language.
    let is_untitled_letter = hint.member == Member::Letter && !is_letter && claim.is_none();
    match hint.member {
        Member::Furniture if claim.is_none() && !is_titled_as_term(title_text, prose) => return Ok(Contents::default()),
        Member::Cover => return cover(prose, hint),
        _ => {}
    }
    if hint.shape == Some(Shape::Page)
        || hint.is_in_folder && hint.shape.is_none() && claim.is_none() && !is_letter && !is_untitled_letter
    {
        let declared = blocks::declared(prose, blocks);
        return Ok(if declared.terms.is_empty() { one_term(source, prose, title) } else { declared });
    }
    if claim.is_none() && !hint.is_in_folder {
        // A named page is read whole unless a section surely is its glossary, which one of `Definitions` may not be.
        let mut contents =
            sections(prose, blocks, hint, |section| !hint.is_named || section.edition == Edition::FIRST)?;
        if contents.terms.is_empty() {
            contents.extend(blocks::declared(prose, blocks));
        }
        if !contents.terms.is_empty() || !hint.is_named {
            return Ok(Contents { is_section: true, ..contents });
        }
    }
    let is_first_term = |at: usize| is_untitled_letter && !matches!(blocks[at].kind, Kind::Title | Kind::Heading(1));
    let body = title.filter(|&at| is_sole && !is_first_term(at) && (!hint.is_plain || by_title.is_some()));
    let body = body.filter(|&at| !prose.text_of(&blocks[at]).contains('\n')).map_or(0, |at| at + 1);
    let part = Part {
        is_whole_page: true,
        claim: claim.unwrap_or(Claim::Strong),
        discourages: is_sole && titles::discourages(title_text),
    };
    let contents = read_part(prose, &blocks[body..], hint, part)?;
    let is_new = is_untitled_letter
        || !hint.is_named
            && hint.claim.is_none()
            && by_title.is_some()
            && titles::edition_of(title_text) == Edition::SECOND;
    let kind =
        other_files::by_headings(&contents).filter(|_| claim.is_none() && hint.shape.is_none() && !hint.is_in_folder);
    Ok(kind.map_or_else(|| if is_new { contents.since(Edition::SECOND) } else { contents }, Contents::of_other_file))
}

/// `license.md` may be the term `License`, and then its text starts by saying what one is.
fn is_titled_as_term(title: &str, prose: &Prose) -> bool {
    let first =
        prose.blocks.iter().find(|block| block.kind == Kind::Paragraph).map_or("", |block| prose.text_of(block));
    !title.contains(' ') && first.split(' ').next().is_some_and(|word| matches!(word, "A" | "An"))
}

/// The front page of a folder of terms gives some of its own only if it plainly lists them.
fn cover(prose: &Prose, hint: &Hint) -> Result<Contents, Problem> {
    let (part, hint) = (
        Part { is_whole_page: true, claim: Claim::Weak, discourages: false },
        Hint { is_named: false, ..hint.clone() },
    );
    let contents = read_part(prose, &prose.blocks, &hint, part)?;
    let declared = || blocks::declared(prose, &prose.blocks);
    Ok(if contents.terms.is_empty() || other_files::by_headings(&contents).is_some() { declared() } else { contents })
}

/// The terms of each section that has a glossary's title, and that `is_wanted`.
fn sections<'a>(
    prose: &'a Prose,
    mut blocks: &'a [Block],
    hint: &Hint,
    is_wanted: impl Fn(&Section) -> bool,
) -> Result<Contents, Problem> {
    let mut contents = Contents::default();
    while let Some(section) = next_section(prose, blocks, hint) {
        let part = Part { is_whole_page: false, claim: section.claim, discourages: titles::discourages(section.title) };
        let own = if is_wanted(&section) { read_part(prose, section.blocks, hint, part)? } else { Contents::default() };
        // What is no glossary under a doubtful title may hold one further down.
        blocks = if own.terms.is_empty() && section.edition > Edition::FIRST { section.onward } else { section.later };
        contents.extend(own.since(section.edition));
    }
    Ok(contents)
}

/// The shape that gives most terms wins. But a section within, such as `Abbreviations` after `Definitions`, may have
/// another shape.
fn read_part(prose: &Prose, blocks: &[Block], hint: &Hint, part: Part) -> Result<Contents, Problem> {
    let mut contents = judged(blocks::read(prose, blocks, hint, part), part.claim, hint)?;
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
    let mut more = sections(prose, blocks, &Hint { is_named: false, ..hint.clone() }, gave_nothing)?;
    more.problems.clear();
    contents.supplement(more);
    Ok(contents)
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
        || mostly(in_order, terms.len()) && (claim > Claim::Faint || (in_order + 1) * 10 >= terms.len() * 9)
        || terms.iter().filter(|term| term.avoided().next().is_some()).count() * 3 >= terms.len()
        || contents.spells_acronyms();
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

struct Section<'a> {
    title: &'a str,
    blocks: &'a [Block],
    /// What its title says, and the first edition to which it said so.
    claim: Claim,
    edition: Edition,
    /// The blocks after its title, and those after its end.
    onward: &'a [Block],
    later: &'a [Block],
}

/// The next section whose title says glossary.
fn next_section<'a>(prose: &'a Prose, blocks: &'a [Block], hint: &Hint) -> Option<Section<'a>> {
    let (at, own, claim) = blocks.iter().enumerate().find_map(|(at, block)| {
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
    Some(Section {
        title,
        blocks: section,
        claim,
        edition: titles::edition_of(title),
        onward: &blocks[at + 1..],
        later,
    })
}

/// A page that is one term: its title, its first paragraph, and any aliases in its front matter.
fn one_term(source: &str, prose: &Prose, title: Option<usize>) -> Contents {
    let front_matter = prose::front_matter_span(source).and_then(|(span, _)| tree::yaml(&source[..span.end]).ok());
    let mut entry = Entry::default();
    if let Some(Node::List(documents)) = &front_matter
        && let Some(Node::Map(members)) = documents.first()
    {
        entry = records::entry(members, &Columns::default());
        // Hugo's `aliases` are old URLs.
        entry.also.retain(|alias| !alias.text.contains('/'));
    }
    if let Some(title) = title.filter(|&at| prose.blocks[at].kind == Kind::Title || entry.headwords.is_empty()) {
        entry.headwords = vec![Field::of_block(prose, &prose.blocks[title])];
    }
    let body = prose.blocks.iter().skip(title.map_or(0, |at| at + 1));
    let mut paragraphs = body.filter(|block| block.kind == Kind::Paragraph).map(|block| Field::of_block(prose, block));
    if let Some(first) = paragraphs.next() {
        entry.more = entry.description.replace(first);
    }
    entry.notes.extend(paragraphs.take(4));
    Contents::of_entries([entry])
}
