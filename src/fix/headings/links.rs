//! Finding all that may name a heading. It is looked for in the source, since links also stand in front matter,
//! templates and files that are no pages. Finding too much only keeps a heading, and finding too little breaks a link.

use std::sync::LazyLock;

use foldhash::HashSet;
use icu_normalizer::DecomposingNormalizerBorrowed;
use regex::Regex;

use super::file::{Reading, Stretches};
use crate::base::Span;
use crate::language::squeeze;
use crate::prose::Markup;

pub struct Link<'a> {
    /// The anchor, the title or the label.
    pub name: Span,
    pub aim: Aim<'a>,
    /// It is surely a link. `#name` alone may as well be a channel, a selector or a heading's fixed id.
    pub is_editable: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim<'a> {
    /// An anchor of the page at this address, or with none of the link's own page.
    Anchor(&'a str),
    /// A heading of the link's own page, by its text.
    Title,
    /// A label anywhere in the project, which some generators make of every heading.
    Label,
    /// Words that are joined as in an anchor. They may as well name a page or a label.
    Slug,
    /// Any heading of that name.
    Unknown,
}

/// An address that leads to no page in particular.
const ANY_PAGE: &str = "//";

pub fn pattern(source: &str) -> Regex {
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
/// Pandoc's `[Title]` and `[text][Title]`, and a wiki's `[[page#Title]]`.
static IN_BRACKETS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[(?:[^\[\]#]*#)?([^\[\]|]+)[\]|]"));
/// `anchor: name` and `?id=name`.
static SETTING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(?:(?i-u:anchor|fragment|hash)\w*["']?\s*[:=]\s*|[?&]id=)["']?([\w%.\-]+)"#));
/// The text at which an include starts or ends, as in `:start-after: Title` and `start="## Title"`.
static INCLUDE_MARK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(?-u:\b)(?:start|end)(?:-[a-z]+)?[:=] *["']?([^"'\n]+)"#));
/// With the marks of a path around it, if it is part of one.
static SLUG: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\w/.]*-[\w/.\-]*[\w/]|(?-u:\b)_[a-z]\w*"));

/// The first group of each match.
pub fn names<'a>(pattern: &'static Regex, text: &'a str) -> impl Iterator<Item = Span> + use<'a> {
    pattern.captures_iter(text).filter_map(|found| Some(found.iter().skip(1).flatten().next()?.range()))
}

/// `reading` is `None` for a file that is no page.
pub fn find<'a>(text: &'a str, reading: Option<Reading>) -> Vec<Link<'a>> {
    let anchor = |found: regex::Captures<'a>| {
        let (page, name) = (found.get(1).or(found.get(2))?, found.get(3)?.range());
        let before = text[..page.start()].trim_end_matches(' ');
        let is_editable = !page.is_empty() || before.ends_with(['(', '"', '\'', '<', '=']) || before.ends_with("]:");
        let address =
            ["xref:", "link:"].iter().fold(page.as_str(), |page, kind| page.strip_prefix(kind).unwrap_or(page));
        Some(Link { name, aim: Aim::Anchor(address), is_editable })
    };
    let aimed = |aim| move |name| Link { name, aim, is_editable: true };
    let mut links: Vec<Link> = ANCHOR.captures_iter(text).filter_map(anchor).collect();
    links.extend(names(&ROLE, text).map(aimed(Aim::Label)));
    links.extend(reading.into_iter().flat_map(|reading| titles_linked_to(text, reading)).map(aimed(Aim::Title)));
    let defined = defined_labels(text);
    let is_undefined = |name: &Span| !defined.contains(&label_key(&text[name.clone()]));
    links.extend(names(&SETTING, text).map(aimed(Aim::Anchor(ANY_PAGE))));
    let mut unknown: Vec<Span> = names(&INCLUDE_MARK, text).collect();
    match reading.map(|reading| reading.markup) {
        Some(Markup::Asciidoc) => links.extend(
            names(&ASCIIDOC_NAME, text).filter(|name| !is_title(&text[name.clone()])).map(aimed(Aim::Anchor(""))),
        ),
        Some(markup) if markup.is_markdown() => {
            let is_link_text = |name: &Span| {
                text[name.end..].starts_with("](")
                    || text[name.end..].starts_with("][") && !text[name.end..].starts_with("][]")
            };
            unknown.extend(names(&IN_BRACKETS, text).filter(|name| !is_link_text(name)).filter(is_undefined));
        }
        Some(_) => {}
        // A page may include it, whatever its markup is.
        None => unknown.extend(names(&RST_TITLE, text).chain(names(&ASCIIDOC_NAME, text))),
    }
    links.extend(unknown.into_iter().map(aimed(Aim::Unknown)));
    let known = Stretches::new(links.iter().map(|link| link.name.clone()));
    let slugs = SLUG.find_iter(text).filter(|slug| !slug.as_str().contains(['/', '.'])).map(|slug| slug.range());
    links.extend(slugs.filter(|slug| !known.touch(slug)).filter(is_undefined).map(aimed(Aim::Slug)));
    links
}

/// Where the page's links name a heading or a target by its text.
pub fn titles_linked_to(text: &str, reading: Reading) -> Vec<Span> {
    match reading.markup {
        _ if reading.is_rst(text) => names(&RST_TITLE, text).collect(),
        Markup::Asciidoc => names(&ASCIIDOC_NAME, text).filter(|name| is_title(&text[name.clone()])).collect(),
        _ => Vec::new(),
    }
}

/// Asciidoctor takes a name for a title only if it has a space or a capital.
fn is_title(name: &str) -> bool {
    name.contains(|c: char| c.is_whitespace() || c.is_uppercase())
}

/// A name's letters and digits from its first letter on, in lower case and without accents. That is all that a heading
/// has in common with the anchor that any generator makes of it.
pub fn key(name: &str) -> String {
    let letters = DecomposingNormalizerBorrowed::new_nfkd().normalize(name).to_lowercase();
    letters.chars().skip_while(|c| !c.is_alphabetic()).filter(|c| c.is_alphanumeric()).collect()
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
