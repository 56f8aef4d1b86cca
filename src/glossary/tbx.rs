//! TBX (ISO 30042), versions 2 and 3. A concept is one entry, with its English terms as spellings.

use roxmltree::{Document, Node, ParsingOptions};

use super::entry::Entry;
use super::field::{Field, Value};
use super::{Contents, Term, tree};
use crate::base::Problem;
use crate::base::limits::MAX_DEPTH;
use crate::language::fit::Short;
use crate::language::kinds;
use crate::source::lines;

pub fn read(text: &str) -> Result<Contents, Problem> {
    check_limits(text)?;
    // Version 2 files name a DTD. With no resolver set, nothing outside the file is loaded.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| {
        Problem::at(lines::start_of(text, error.pos().row as usize), format!("invalid XML: {error}"))
    })?;
    let root = document.root_element().tag_name().name();
    let concepts: Vec<Node> = named(document.root(), &["conceptEntry", "termEntry", "entry"]).collect();
    if !["tbx", "martif"].contains(&root.to_lowercase().as_str())
        && !concepts.iter().any(|each| sections(*each).next().is_some())
    {
        return Ok(Contents::of_other_file(&format!("XML of another kind than TBX, with the root `<{root}>`")));
    }
    let language = language(&concepts);
    let mut contents = Contents::default();
    for concept in concepts {
        let own: Vec<Node> = sections(concept).filter(|section| language_of(*section) == language).collect();
        match read_concept(text, concept, &own) {
            terms if !terms.is_empty() => contents.terms.extend(terms),
            _ if own.is_empty() && sections(concept).next().is_some() => contents.terms.extend(code_in(text, concept)),
            _ => contents
                .problems
                .push(Problem::at(concept.range().start, "this concept has no term, so it was left out")),
        }
    }
    Ok(contents)
}

fn sections<'a>(concept: Node<'a, 'a>) -> impl Iterator<Item = Node<'a, 'a>> {
    named(concept, &["langSec", "langSet", "langGroup"])
}

/// `en` for `en-GB`.
fn language_of(section: Node) -> String {
    let tag = section.attributes().find(|attribute| attribute.name() == "lang").map_or("en", |tag| tag.value());
    let language = tag.split(['-', '_']).next().unwrap_or_default().to_lowercase();
    if language == "eng" || language == "english" { "en".to_owned() } else { language }
}

/// English, or in a termbase with none, its first language.
fn language(concepts: &[Node]) -> String {
    let mut all = concepts.iter().flat_map(|concept| sections(*concept)).map(language_of).peekable();
    let first = all.peek().cloned().unwrap_or_default();
    all.find(|language| language == "en").unwrap_or(first)
}

/// A concept that is not translated gives only a term that is the same in any language, such as `DIN5008`.
fn code_in(text: &str, concept: Node) -> Option<Term> {
    let value = value(text, named(concept, &["term"]).next()?);
    let is_code =
        kinds::looks_like_acronym(&value.text) || value.text.contains(char::is_numeric) && !value.text.contains(' ');
    is_code.then(|| Term { name: value.text, span: value.span, ..Term::default() })
}

/// Entities can expand without bound, and the parser recurses for each level.
fn check_limits(text: &str) -> Result<(), Problem> {
    if let Some(at) = text.find("<!ENTITY") {
        return Err(Problem::at(at, "it declares an XML entity; glosslint expands none, so write the text out"));
    }
    let (mut depth, mut at) = (0_usize, 0);
    while let Some(found) = text[at..].find('<') {
        at += found + 1;
        let rest = &text[at..];
        if let Some((_, closer)) =
            [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")].iter().find(|(opener, _)| rest.starts_with(opener))
        {
            at += rest.find(closer).unwrap_or(rest.len());
        } else if rest.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !rest.starts_with('!') && !is_empty_element(rest) {
            depth += 1;
        }
        if depth > MAX_DEPTH {
            return Err(tree::too_deep(at));
        }
    }
    Ok(())
}

fn is_empty_element(tag: &str) -> bool {
    let mut quote = None;
    let end = tag.find(|c| {
        if quote.take_if(|quote| *quote == c).is_none() && quote.is_none() && matches!(c, '"' | '\'') {
            quote = Some(c);
        }
        c == '<' || c == '>' && quote.is_none()
    });
    end.is_some_and(|end| tag[..end].ends_with('/'))
}

fn named<'a>(node: Node<'a, 'a>, names: &'a [&str]) -> impl Iterator<Item = Node<'a, 'a>> {
    node.descendants().filter(|node| names.contains(&node.tag_name().name()))
}

/// The element that holds `category`, whether as `<descrip type="category">` or as `<category>`.
fn category<'a>(node: Node<'a, 'a>, category: &str) -> Option<Node<'a, 'a>> {
    node.descendants().find(|node| node.attribute("type") == Some(category) || node.tag_name().name() == category)
}

fn value(text: &str, node: Node) -> Value {
    let content: String = node.descendants().filter(Node::is_text).filter_map(|node| node.text()).collect();
    let span = node.first_child().zip(node.last_child()).map(|(first, last)| first.range().start..last.range().end);
    Value::new(text, span.unwrap_or(node.range()), &content)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum TermStatus {
    Preferred,
    Unstated,
    Admitted,
    Deprecated,
}

/// The dialects name the category and its values differently: `deprecatedTerm-admn-sts`, `notRecommended`.
fn status(term: Node) -> TermStatus {
    let names = ["administrativeStatus", "normativeAuthorization", "usageStatus", "termStatus"];
    let stated = names.iter().find_map(|name| note(term, name)).unwrap_or_default().to_lowercase().replace(' ', "");
    let is_any = |values: &[&str]| values.iter().any(|value| stated.starts_with(value));
    match () {
        () if is_any(&["deprecated", "superseded", "notrecommended", "obsolete", "forbidden"]) => {
            TermStatus::Deprecated
        }
        () if is_any(&["preferred", "standardized"]) => TermStatus::Preferred,
        () if is_any(&["admitted"]) => TermStatus::Admitted,
        () => TermStatus::Unstated,
    }
}

fn note<'a>(term: Node<'a, 'a>, name: &str) -> Option<&'a str> {
    category(term.parent()?, name)?.text().map(str::trim)
}

/// `own` are the concept's sections in the language that is read.
fn read_concept(text: &str, concept: Node, own: &[Node]) -> Vec<Term> {
    let is_section = |child: &Node| sections(*child).next().is_some();
    let shared = concept.children().filter(|child| !is_section(child)).find_map(|child| category(child, "definition"));
    let definition =
        own.iter().find_map(|section| category(*section, "definition")).or(shared).map(|node| value(text, node));
    let terms = own.iter().flat_map(|section| named(*section, &["term"])).take(64);
    let mut terms: Vec<_> = terms.map(|term| (value(text, term), note(term, "termType"), status(term))).collect();
    terms.sort_by_key(|(.., status)| *status);

    let current = || terms.iter().filter(|(.., status)| *status != TermStatus::Deprecated);
    let of_kind = |kinds: &[&str]| {
        current().find(|(_, kind, _)| kind.is_some_and(|kind| kinds.contains(&kind))).map(|(term, ..)| term)
    };
    let (short, full) = (of_kind(&["acronym", "abbreviation", "initialism"]), of_kind(&["fullForm"]));
    let short =
        short.or(of_kind(&["shortForm"]).filter(|short| full.is_some() && kinds::looks_like_acronym(&short.text)));
    let others = current().map(|(term, ..)| term).filter(|term| short.is_none_or(|short| short.span != term.span));
    let headword = full.filter(|_| short.is_some()).or(others.clone().next());

    let mut entry = Entry { description: definition.as_ref().map(Value::field), ..Entry::default() };
    (entry.short, entry.headwords) = (short.map(Value::field), headword.iter().map(|term| term.field()).collect());
    entry.also =
        others.filter(|term| headword.is_none_or(|headword| headword.span != term.span)).map(Value::field).collect();
    entry.avoid =
        terms.iter().filter(|(.., status)| *status == TermStatus::Deprecated).map(|(term, ..)| term.field()).collect();
    if current().next().is_none() && !entry.avoid.is_empty() {
        (entry.headwords, entry.is_deprecated) = (vec![entry.avoid.remove(0)], true);
    }
    // A phrase is one term, whatever commas or brackets it holds, unless a synonym turns out to be its short form.
    let is_short_for = |short: &Field, name: &Field| {
        Short::new(short.text)
            .is_some_and(|short| short.whole(name.text).is_some_and(|cost| cost <= short.strict_limit()))
            && !name.text.contains(short.text.trim_matches(|c: char| !c.is_alphanumeric()))
    };
    entry.is_explicit = entry
        .headwords
        .first()
        .is_some_and(|name| name.text.contains(' ') && !entry.also.iter().any(|other| is_short_for(other, name)));
    if entry.is_explicit {
        entry.description = entry.description.map(Field::as_written);
    }
    entry.into_terms()
}
