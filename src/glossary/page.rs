//! Finding the part of a page that is a glossary, in any markup.

use foldhash::HashSet;

use super::entry::Entry;
use super::field::Field;
use super::hint::Region;
use super::sections::{self, first_line, level};
use super::titles::{self, TitleMatch};
use super::tree::{self, Node};
use super::{Columns, Contents, FolderRole, Hint, Shape, Term, blocks, long_form, other_files, records};
use crate::base::{Problem, Span};
use crate::prose::{self, Block, Kind, Prose};

/// The first heading of a page.
#[derive(Default)]
struct Title<'a> {
    at: Option<usize>,
    text: &'a str,
    /// It has no peers, so it is the page's and not just a section's.
    is_sole: bool,
    title_match: Option<TitleMatch>,
}

pub fn read(source: &str, prose: &Prose, hint: &Hint) -> Result<Contents, Problem> {
    let prose = &*prose.without_captions();
    let title = Title::of(prose, hint);
    let title_match = hint.title_match.filter(|_| !titles::is_legal(title.text)).max(title.title_match);
    let is_headed_by_letter = titles::is_divider(title.text) && !title.text.is_empty();
    match hint.folder_role {
        FolderRole::Index => index_page(prose, hint),
        FolderRole::Boilerplate if title_match.is_none() && !reads_as_term(title.text, prose) => {
            Ok(Contents::default())
        }
        _ if hint.shape == Some(Shape::Page) => Ok(declared_or(prose, || one_term(source, prose, title.at))),
        _ if title_match.is_some() || hint.is_in_folder && (is_headed_by_letter || hint.shape.is_some()) => {
            whole(prose, hint, &title, title_match)
        }
        FolderRole::Letter => {
            let is_of_one_term = title.is_of_one_term(prose);
            let at = title.at;
            let list = whole(prose, hint, &if title.is_at_top(prose) { title } else { Title::default() }, None);
            match list {
                Ok(list) if !is_of_one_term || has_one_initial(&list.terms) => Ok(list),
                Err(problem) if !is_of_one_term => Err(problem),
                _ => Ok(declared_or(prose, || one_term(source, prose, at))),
            }
        }
        _ if hint.is_in_folder => Ok(declared_or(prose, || one_term(source, prose, title.at))),
        _ if hint.is_named => named(prose, hint, &title),
        _ => {
            let mut contents = in_sections(prose, hint, |_| true)?;
            // A page with text of its own declares abbreviations for that text alone, as any definition on it does.
            if !prose.page_abbreviations.is_empty() && !hint.is_site_wide && prose.blocks.iter().any(is_own_text) {
                let own: HashSet<usize> = prose.page_abbreviations.iter().map(|span| span.start).collect();
                contents.terms.retain(|term| !own.contains(&term.span.start));
            }
            Ok(contents)
        }
    }
}

fn is_own_text(block: &Block) -> bool {
    !block.in_glossary && matches!(block.kind, Kind::Paragraph | Kind::Item | Kind::Cell(_))
}

/// Whether a page that was found by its name gives no terms because it has only a title, its table is unreadable or
/// has no rows, or a code block is never closed. One that a template fills is not broken.
pub fn is_broken(source: &str, prose: &Prose, hint: &Hint, contents: &Contents) -> bool {
    let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).count();
    let is_bare = || {
        prose.blocks.iter().all(|block| matches!(block.kind, Kind::Heading(_)))
            && letters(source) == letters(&prose.text)
    };
    let mut cells =
        prose.blocks.iter().filter_map(|block| if let Kind::Cell(cell) = block.kind { Some(cell) } else { None });
    let mut has_only_a_header = || {
        cells.next().is_some_and(|cell| cell.is_header) && cells.all(|cell| !cell.starts_row) && !source.contains('{')
    };
    let ends_in_code =
        || prose.code.iter().any(|span| source[span.end..].trim().is_empty() && source[span.clone()].contains("\n|"));
    let is_found_by_name = !hint.is_named && !hint.is_in_folder && hint.title_match == Some(TitleMatch::Strong);
    is_found_by_name
        && contents.terms.is_empty()
        && (!contents.problems.is_empty() || is_bare() || has_only_a_header() || ends_in_code())
}

impl<'a> Title<'a> {
    fn of(prose: &'a Prose, hint: &Hint) -> Self {
        let blocks = &prose.blocks;
        let Some(at) = blocks.iter().take(4).position(|block| level(prose, block, hint).is_some()) else {
            return Self::default();
        };
        let (text, own) = (first_line(prose, &blocks[at]), level(prose, &blocks[at], hint));
        let is_peer = |block: &Block| level(prose, block, hint).is_some_and(|other| Some(other) <= own);
        let is_sole = hint.is_plain || !blocks[at + 1..].iter().any(is_peer);
        Self { at: Some(at), text, is_sole, title_match: titles::heads_glossary(text).filter(|_| is_sole) }
    }

    fn is_at_top(&self, prose: &Prose) -> bool {
        self.is_sole && self.at.is_some_and(|at| matches!(prose.blocks[at].kind, Kind::Title | Kind::Heading(1)))
    }

    /// `x.509.md` and `r.md` may be a term each, and no letter's list.
    fn is_of_one_term(&self, prose: &Prose) -> bool {
        self.is_at_top(prose) && headings(prose).len() < 3
    }
}

/// Whether there are several, and they start with one letter, whatever the title of their page.
fn has_one_initial(terms: &[Term]) -> bool {
    let initial = |term: &Term| term.name.chars().next().map(|c| c.to_ascii_lowercase());
    terms.len() > 1 && terms.iter().filter(|term| initial(term) == initial(&terms[0])).count() * 4 > terms.len() * 3
}

fn whole(prose: &Prose, hint: &Hint, title: &Title, title_match: Option<TitleMatch>) -> Result<Contents, Problem> {
    let body = title.at.filter(|_| title.is_sole && (!hint.is_plain || title.title_match.is_some()));
    let body = body.filter(|&at| !prose.text_of(&prose.blocks[at]).contains('\n')).map_or(0, |at| at + 1);
    let discourages = title.is_sole && titles::discourages(title.text);
    let part = Region {
        is_whole_page: true,
        title_match: title_match.unwrap_or(TitleMatch::Strong),
        discourages,
        is_index_page: false,
    };
    sections::read_part(prose, &prose.blocks[body..], hint, part)
}

/// The sections whose titles count, or else the terms that the markup declares.
fn in_sections(prose: &Prose, hint: &Hint, counts: fn(&str) -> bool) -> Result<Contents, Problem> {
    let mut contents = sections::read(prose, hint, counts)?;
    if contents.terms.is_empty() {
        contents.extend(blocks::declared(prose, &prose.blocks));
    }
    Ok(Contents { is_section: true, ..contents })
}

/// A page that is named, and does not say that it is a glossary. A section of `Definitions` is all of its glossary
/// only if the rest gives nothing but its headings.
fn named(prose: &Prose, hint: &Hint, title: &Title) -> Result<Contents, Problem> {
    let surely = in_sections(prose, hint, titles::has_glossary_word)?;
    if !surely.terms.is_empty() {
        return Ok(surely);
    }
    let (all, headings) = (whole(prose, hint, title, None)?, headings(prose));
    if hint.shape.is_some() {
        return Ok(all);
    }
    let is_bare_heading = |term: &&Term| {
        let next = headings.get(headings.partition_point(|heading| heading.end <= term.span.start));
        next.is_some_and(|heading| heading.contains(&term.span.start))
            && term.long.is_none()
            && term.avoided().next().is_none()
    };
    let perhaps = in_sections(prose, &Hint { is_named: false, ..hint.clone() }, |_| true)?;
    let (bare, others): (Vec<&Term>, Vec<&Term>) = all.terms.iter().partition(is_bare_heading);
    Ok(match other_files::by_headings(&bare, all.terms.len()) {
        _ if !perhaps.terms.is_empty() && others.len() <= perhaps.terms.len() => perhaps,
        Some(kind) => Contents::of_other_file(kind),
        None => all,
    })
}

/// Their spans in the source.
fn headings(prose: &Prose) -> Vec<Span> {
    let headings = prose.blocks.iter().filter(|block| matches!(block.kind, Kind::Heading(_)));
    headings.map(|block| prose.source_span(block.range.clone())).collect()
}

fn declared_or(prose: &Prose, other: impl FnOnce() -> Contents) -> Contents {
    Some(blocks::declared(prose, &prose.blocks)).filter(|declared| !declared.terms.is_empty()).unwrap_or_else(other)
}

/// `license.md` may be the term `License`, and then its text starts by saying what one is.
fn reads_as_term(title: &str, prose: &Prose) -> bool {
    let first =
        prose.blocks.iter().find(|block| block.kind == Kind::Paragraph).map_or("", |block| prose.text_of(block));
    !title.contains(' ') && first.split(' ').next().is_some_and(|word| matches!(word, "A" | "An"))
}

/// The front page of a folder of terms gives some of its own only if it plainly lists them.
fn index_page(prose: &Prose, hint: &Hint) -> Result<Contents, Problem> {
    let part = Region { is_whole_page: true, title_match: TitleMatch::Weak, discourages: false, is_index_page: true };
    let contents = sections::read_part(prose, &prose.blocks, &Hint { is_named: false, ..hint.clone() }, part)?;
    let terms: Vec<&Term> = contents.terms.iter().collect();
    let is_list = !terms.is_empty() && other_files::by_headings(&terms, terms.len()).is_none();
    Ok(if is_list { contents } else { blocks::declared(prose, &prose.blocks) })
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
    let blocks = &prose.blocks;
    if let Some(title) = title.filter(|&at| blocks[at].kind == Kind::Title || entry.headwords.is_empty()) {
        entry.headwords = vec![Field::of_block(prose, &blocks[title])];
    }
    let body = prose.blocks.iter().skip(title.map_or(0, |at| at + 1));
    let mut paragraphs = body.filter(|block| block.kind == Kind::Paragraph).map(|block| Field::of_block(prose, block));
    // The front matter's summary goes first if it spells the term out.
    let spells =
        |summary: Field| entry.headwords.iter().any(|name| long_form::in_description(name.text, summary).is_some());
    match paragraphs.next() {
        Some(first) if entry.description.is_some_and(spells) => entry.more = Some(first),
        Some(first) => entry.more = entry.description.replace(first),
        None => {}
    }
    entry.notes.extend(paragraphs.take(4));
    Contents::of_entries([entry])
}
