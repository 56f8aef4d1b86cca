//! What a link can lead to on a page: its headings, and the anchors that it names itself.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};
use regex::Regex;

use super::file::{Reading, Stretches};
use super::links::{self, key};
use crate::base::{OPAQUE, Span};
use crate::language::squeeze;
use crate::prose::{Kind, Markup, Prose};

/// `<a name="id">` and `<div id="id">`. What a component such as `<Tab id="id">` makes of it is not known.
const IN_HTML: &str = r#"<(?:a\s(?:[^<>]*\s)?name|[a-z]\w*\s(?:[^<>]*\s)?id)\s*=\s*\\?["']?([\w.:\-]+)"#;
/// `{#id}`, `(id)=` and `:name: id`.
static IN_MARKDOWN: LazyLock<Regex> = LazyLock::new(|| {
    with_html(r"\{(?:[:/*.\w \-]* )?:?\\?#([\w.:\-]+)|(?m)^\(([^()\n]+)\)=|:(?:name|label): +(\S[^\r\n]*)")
});
/// `.. _id:`, `:name: id` and `` `id <url>`_ ``.
static IN_RST: LazyLock<Regex> = LazyLock::new(|| {
    with_html(r"\.\. _`?([^:`\n]+)`?:|:(?:name|label): +(\S[^\r\n]*)|`([^`<]+)\s<[^`<>]*[^`<>_]>`_\b")
});
/// `[[id]]`, `[#id]`, `[id="id"]` and `anchor:id[]`.
static IN_ASCIIDOC: LazyLock<Regex> = LazyLock::new(|| {
    with_html(
        r#"\[\[([\w.:\-]+)[,\]]|\[\w*#([\w:\-]+)|(?m)^\[(?:[^\]\n]*[ ,])?id=["']?([\w.:\-]+)|anchor:([\w.:\-]+)\["#,
    )
});

fn with_html(forms: &str) -> Regex {
    links::pattern(&format!("{forms}|{IN_HTML}"))
}

/// Also a page's title and the headword of a definition, of which some generators make an anchor.
pub struct Heading {
    pub text: String,
    /// The [`key`] of its text.
    pub key: String,
    pub span: Span,
    /// Its anchor is surely made of its words.
    pub makes_anchor: bool,
}

pub struct Anchors {
    pub headings: Vec<Heading>,
    /// The headings of sections, by key.
    sections: HashMap<String, Vec<usize>>,
    named: HashSet<String>,
    named_keys: HashSet<String>,
}

/// Where `text` names an anchor or a label, in code or not.
pub fn named<'a>(text: &'a str, reading: Reading) -> impl Iterator<Item = Span> + use<'a> {
    let forms = match reading.markup {
        _ if reading.is_rst(text) => &IN_RST,
        Markup::Asciidoc => &IN_ASCIIDOC,
        _ => &IN_MARKDOWN,
    };
    links::names(forms, text)
}

impl Anchors {
    pub fn new(text: &str, reading: Reading, prose: &Prose) -> Self {
        let (mut headings, mut sections) = (Vec::new(), HashMap::<String, Vec<_>>::default());
        for block in
            prose.blocks.iter().filter(|block| matches!(block.kind, Kind::Heading(_) | Kind::Title | Kind::Term))
        {
            let (shown, span) = (squeeze(prose.text_of(block)), prose.source_span(block.range.clone()));
            let (key, is_section) = (key(&shown), matches!(block.kind, Kind::Heading(_)));
            if is_section {
                sections.entry(key.clone()).or_default().push(headings.len());
            }
            let makes_anchor = is_section && !has_own_anchor(text, &span, reading);
            headings.push(Heading { text: shown.replace(OPAQUE, ""), key, span, makes_anchor });
        }
        let code = Stretches::of_code(prose);
        let is_live = |name: &Span| !code.touch(name) || text[..name.start].ends_with("{/* #");
        let named: HashSet<_> = named(text, reading).filter(is_live).map(|name| text[name].to_owned()).collect();
        Self { headings, sections, named_keys: named.iter().map(|name| key(name)).collect(), named }
    }

    pub fn heading_at(&self, span: &Span) -> Option<usize> {
        let at = self.headings.partition_point(|heading| heading.span.end <= span.start);
        self.headings.get(at).filter(|heading| heading.span.start <= span.start).map(|_| at)
    }

    /// The numbers of the headings of sections that have this key.
    pub fn sections(&self, key: &str) -> &[usize] {
        self.sections.get(key).map_or(&[], Vec::as_slice)
    }

    pub fn names(&self, anchor: &str) -> bool {
        self.named.contains(anchor)
    }

    pub fn names_key(&self, key: &str) -> bool {
        self.named_keys.contains(key)
    }

    /// Whether two things have this key. Generators then number them, each in its own way, or report a duplicate.
    pub fn has_twice(&self, key: &str) -> bool {
        self.sections(key).len() + usize::from(self.names_key(key)) > 1
    }
}

/// `## Title {#id}`, and in AsciiDoc `[#id]` or `[[id]]` on the line above. HTML has no other.
fn has_own_anchor(text: &str, heading: &Span, reading: Reading) -> bool {
    let rest = || text[heading.end..].split(['\n', '\\']).next().unwrap_or_default();
    let above = || text[..heading.start].rsplit('\n').nth(1).unwrap_or_default();
    match reading.markup {
        Markup::Html => true,
        Markup::Asciidoc => above().starts_with('[') && IN_ASCIIDOC.is_match(above()) || rest().contains("[["),
        _ => rest().trim_start().starts_with('{') && IN_MARKDOWN.is_match(rest()),
    }
}
