//! TBX (ISO 30042), versions 2 and 3. A concept is one entry, with its English terms as spellings.

use roxmltree::{Document, Node, ParsingOptions};

use super::entry::Entry;
use super::field::{Field, Value};
use super::{Contents, tree};
use crate::base::Problem;
use crate::base::limits::MAX_DEPTH;
use crate::language::fit::Short;
use crate::source::lines;

pub fn read(text: &str) -> Result<Contents, Problem> {
    check_limits(text)?;
    // Version 2 files name a DTD. With no resolver set, nothing outside the file is loaded.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| {
        Problem::at(lines::start_of(text, error.pos().row as usize), format!("invalid XML: {error}"))
    })?;
    let mut contents = Contents::default();
    for concept in named(document.root(), &["conceptEntry", "termEntry"]) {
        match read_concept(text, concept).filter(|terms| !terms.is_empty()) {
            Some(terms) => contents.terms.extend(terms),
            None => contents
                .problems
                .push(Problem::at(concept.range().start, "this concept has no term, so it was left out")),
        }
    }
    Ok(contents)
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

fn read_concept(text: &str, concept: Node) -> Option<Vec<super::Term>> {
    let value = |node: Node| {
        let content: String = node.descendants().filter(Node::is_text).filter_map(|node| node.text()).collect();
        let span = node.first_child().zip(node.last_child()).map(|(first, last)| first.range().start..last.range().end);
        Value::new(text, span.unwrap_or(node.range()), &content)
    };
    let is_english =
        |section: &Node| section.attributes().any(|a| a.name() == "lang" && a.value().to_lowercase().starts_with("en"));
    let sections: Vec<Node> = named(concept, &["langSec", "langSet"]).collect();
    let section = sections.iter().copied().find(is_english).or(sections.first().copied())?;
    let shared =
        concept.children().filter(|child| !sections.contains(child)).find_map(|child| category(child, "definition"));
    let definition = category(section, "definition").or(shared).map(value);
    let note = |term: Node, name| category(term.parent()?, name)?.text().map(str::trim).map(str::to_owned);
    let terms = named(section, &["term"])
        .take(64)
        .map(|term| (value(term), note(term, "termType"), note(term, "administrativeStatus")));
    let terms: Vec<_> = terms.collect();

    let mut entry = Entry { description: definition.as_ref().map(Value::field), ..Entry::default() };
    for (term, kind, status) in &terms {
        let status = status.as_deref().unwrap_or_default();
        match kind.as_deref() {
            _ if status.starts_with("deprecated") || status.starts_with("superseded") => entry.avoid.push(term.field()),
            Some("acronym" | "abbreviation" | "initialism") if entry.short.is_none() => {
                entry.short = Some(term.field())
            }
            _ if entry.headwords.is_empty() && !status.starts_with("admitted") => entry.headwords.push(term.field()),
            _ => entry.also.push(term.field()),
        }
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
    Some(entry.into_terms())
}
