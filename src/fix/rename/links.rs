//! Finding the links that name a heading or a label. They are looked for in the source, since they also stand in
//! front matter, templates and files that are no pages.

use std::sync::LazyLock;

use foldhash::HashSet;
use regex::Regex;

use super::file::Reading;
use crate::base::Span;
use crate::findings::Place;
use crate::language::squeeze;
use crate::prose::Markup;

pub struct Link<'a> {
    /// The anchor, the title or the label.
    pub name: Span,
    pub aim: Aim<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim<'a> {
    /// An anchor of the page at this address, or with none of the link's own page.
    Anchor(&'a str),
    /// A heading of the link's own page, by its text.
    Title,
    /// A label anywhere in the project, which some generators make of every heading.
    Label,
}

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("it is a valid pattern")
}

/// `page#anchor`, also with the page in a template tag: `{{< ref "page" >}}#anchor`, `{% link page %}#anchor`.
static ANCHOR: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?:([^\s"'(]+)["']? *(?:[>%]\}\}|%\})/?|([^\s()<>\[\]{"'`#=,]*))#([^\s()<>\[\]{}"'`#,\\|?]*[^\s()<>\[\]{}"'`#,\\|?.:;*])"#,
    )
});
/// `` `Title`_ ``, `` `text <Title_>`_ ``, `.. _name: Title_` and `Title_`.
static RST_TITLE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"<([^<>`]+)_>`_|`([^`<>\s][^`<>]*)`__?\b|\b([[:alnum:]][[:alnum:].\-]*)__?\b"));
/// `<<name>>`, `<<name,text>>` and `xref:name[text]`.
static ASCIIDOC_NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"<<([^<>,#]+)(?:,|>>)|xref:([^\[\]#\n]+)\["));
/// `` :ref:`name` ``, `` {ref}`text <page:name>` `` and their kin.
static ROLE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[:{](?:ref|numref|any)[:}]`(?:[^`<]*<)?(?:[^`<>:\s]*:)?([^`<>]+)>?`"));
static LABEL_DEFINITION: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^[ \t>]*\[([^\[\]^][^\[\]]*)\]:"));
static LABEL_USE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\]\[([^\[\]]+)\]"));

fn names<'a>(pattern: &'static Regex, text: &'a str) -> impl Iterator<Item = Span> + 'a {
    pattern.captures_iter(text).filter_map(|found| Some(found.iter().skip(1).flatten().next()?.range()))
}

/// `reading` is `None` for a file that is no page.
pub fn find<'a>(text: &'a str, reading: Option<Reading>) -> Vec<Link<'a>> {
    let anchor = |found: regex::Captures<'a>| {
        let (page, name) = (found.get(1).or(found.get(2))?, found.get(3)?.range());
        // `{#id}` names an anchor, and `#word` may be a channel or a colour.
        let before = text[..page.start()].trim_end_matches(' ');
        let is_link = !page.is_empty() || before.ends_with(['(', '"', '\'', '<', '=']) || before.ends_with("]:");
        let address =
            ["xref:", "link:"].iter().fold(page.as_str(), |page, kind| page.strip_prefix(kind).unwrap_or(page));
        is_link.then_some(Link { name, aim: Aim::Anchor(address) })
    };
    let mut links: Vec<Link> = ANCHOR.captures_iter(text).filter_map(anchor).collect();
    let mut add = |names: &mut dyn Iterator<Item = Span>, aim| links.extend(names.map(|name| Link { name, aim }));
    add(&mut names(&ROLE, text), Aim::Label);
    match reading {
        Some(reading) if reading.is_rst(text) => add(&mut names(&RST_TITLE, text), Aim::Title),
        Some(reading) if reading.markup == Markup::Asciidoc => {
            // Asciidoctor takes a name for a title only if it has a space or a capital.
            let is_title = |name: &Span| text[name.clone()].contains(|c: char| c.is_whitespace() || c.is_uppercase());
            add(&mut names(&ASCIIDOC_NAME, text).filter(is_title), Aim::Title);
            add(&mut names(&ASCIIDOC_NAME, text).filter(|name| !is_title(name)), Aim::Anchor(""));
        }
        Some(reading) if reading.markup.is_markdown() => {
            let defined = defined_labels(text);
            add(
                &mut names(&LABEL_USE, text).filter(|name| !defined.contains(&label_key(&text[name.clone()]))),
                Aim::Label,
            );
        }
        _ => {}
    }
    links
}

/// The letters and digits of a name in lower case, which is all that a heading and its anchors have in common.
pub fn key(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// Markdown labels differ only by more than case and white space.
pub fn label_key(label: &str) -> String {
    squeeze(label).to_lowercase()
}

pub fn defined_labels(text: &str) -> HashSet<String> {
    names(&LABEL_DEFINITION, text).map(|name| label_key(&text[name])).collect()
}

/// The Markdown labels that readers do not see: `[label]: url` and `[text][label]`.
pub fn hidden_labels(text: &str) -> impl Iterator<Item = Span> {
    names(&LABEL_DEFINITION, text).chain(names(&LABEL_USE, text))
}

/// The key of the `[label]` or `[label][]` that `place` is in, if it is in one.
pub fn label_around(place: &Place) -> Option<String> {
    let (before, after) = (place.before(), place.after());
    let start = before[before.rfind(['[', ']'])?..].strip_prefix('[')?;
    let (end, rest) = after.split_at(after.find(['[', ']'])?);
    let rest = rest.strip_prefix(']')?;
    // A notebook keeps a cell's lines in a JSON list.
    let is_list = start.starts_with('"') && end.ends_with('"');
    (!is_list && (!rest.starts_with(['(', '[']) || rest.starts_with("[]")))
        .then(|| label_key(&[start, place.text(), end].concat()))
}
