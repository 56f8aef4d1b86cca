//! A page's anchors: those that it names, and those that site generators make of its headings.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};
use regex::Regex;

use super::file::Reading;
use super::links;
use crate::base::{OPAQUE, Span};
use crate::language::squeeze;
use crate::prose::{Kind, Markup, Prose};

/// `{#id}`, `id="id"`, `[[id]]`, `[#id]`, `anchor:id[]`, `(id)=`, `.. _id:`, `:name: id`, and `` `id <url>`_ ``.
static NAMED: LazyLock<Regex> = LazyLock::new(|| {
    let forms = [
        r"\{(?:[:/*.\w \-]* )?:?\\?#([\w.:\-]+)",
        r#"\b(?:id|name)\s*=\s*\\?["']?([\w.:\-]+)"#,
        r"\[\[([\w.:\-]+)[,\]]",
        r"\[\w*#([\w:\-]+)",
        r"anchor:([\w.:\-]+)\[",
        r"(?m)^\(([^()\n]+)\)=",
        r"\.\. _`?([^:`\n]+)`?:",
        r":(?:name|label): +(\S[^\r\n]*)",
        r"`([^`<]+)\s<[^`<>]*[^`<>_]>`_\b",
    ];
    Regex::new(&forms.map(|form| format!("(?:{form})")).join("|")).expect("it is a valid pattern")
});

/// How alike a link's anchor and a heading must be, letter by letter, for some other generator to have made the one of
/// the other.
const LEAST_LIKENESS: f64 = 0.85;

/// The ways in which generators make an anchor of a heading.
#[derive(Clone, Copy)]
enum Scheme {
    /// Also Hugo, Docusaurus, mdBook, Jekyll and MyST.
    Github,
    Mkdocs,
    Jupyter,
    Docutils,
    Asciidoctor,
    /// Asciidoctor with no prefix, and hyphens.
    Antora,
}

impl Scheme {
    fn slug(self, heading: &str) -> String {
        let lower = heading.to_lowercase();
        let kept = |keeps: fn(char) -> bool| lower.chars().filter(|&c| keeps(c)).collect::<String>();
        let joined = |text: &str, parts: fn(char) -> bool, joint: &str| {
            text.split(parts).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(joint)
        };
        let adoc = |joint| joined(&kept(|c| c.is_alphanumeric() || " -._".contains(c)), |c| " -.".contains(c), joint);
        match self {
            Self::Github => kept(|c| c.is_alphanumeric() || " -_".contains(c)).replace(' ', "-"),
            Self::Mkdocs => {
                joined(&kept(|c| c.is_ascii_alphanumeric() || " -_".contains(c)), |c| " -".contains(c), "-")
            }
            Self::Jupyter => heading.replace(' ', "-"),
            Self::Docutils => joined(
                lower.trim_start_matches(|c: char| !c.is_ascii_alphabetic()),
                |c| !c.is_ascii_alphanumeric(),
                "-",
            ),
            Self::Asciidoctor => format!("_{}", adoc("_")),
            Self::Antora => adoc("-"),
        }
    }

    /// The anchor of a heading that has `earlier` others with its slug before it.
    fn numbered(self, slug: String, earlier: usize) -> String {
        match self {
            _ if earlier == 0 => slug,
            Self::Github => format!("{slug}-{earlier}"),
            Self::Mkdocs => format!("{slug}_{earlier}"),
            Self::Asciidoctor => format!("{slug}_{}", earlier + 1),
            Self::Antora => format!("{slug}-{}", earlier + 1),
            // Nothing that is made of its words leads to it.
            Self::Jupyter | Self::Docutils => String::new(),
        }
    }
}

pub struct Heading {
    pub text: String,
    span: Span,
    /// One for each scheme; none if the page names its anchor.
    slugs: Vec<String>,
}

pub struct Anchors {
    pub headings: Vec<Heading>,
    /// Each slug's headings, with the number of the scheme that gives it.
    by_slug: HashMap<String, Vec<(usize, usize)>>,
    named: HashSet<String>,
}

/// What a rename does to the heading that a link names.
pub enum Fate {
    /// The link must now have this name.
    Moves(usize, String),
    /// No one name is sure to lead to it.
    Unknown(usize),
}

impl Fate {
    pub fn heading(&self) -> usize {
        let (Self::Moves(heading, _) | Self::Unknown(heading)) = self;
        *heading
    }
}

/// The anchors and labels that `text` names itself.
pub fn named(text: &str) -> impl Iterator<Item = &str> {
    NAMED.captures_iter(text).filter_map(|found| Some(found.iter().skip(1).flatten().next()?.as_str()))
}

impl Anchors {
    pub fn new(text: &str, reading: Reading, prose: &Prose) -> Self {
        let schemes: &[Scheme] = match reading.markup {
            _ if reading.is_rst(text) => &[Scheme::Docutils],
            Markup::Markdown | Markup::Mdx => &[Scheme::Github, Scheme::Mkdocs],
            Markup::Notebook => &[Scheme::Github, Scheme::Jupyter],
            Markup::Asciidoc => &[Scheme::Asciidoctor, Scheme::Antora],
            Markup::Rst | Markup::Html | Markup::Text => &[],
        };
        let (mut headings, mut by_slug) = (Vec::new(), HashMap::<String, Vec<_>>::default());
        let mut counts = HashMap::<(usize, String), usize>::default();
        for block in prose.blocks.iter().filter(|block| matches!(block.kind, Kind::Heading(_))) {
            let (shown, span) = (squeeze(prose.text_of(block)), prose.source_span(block.range.clone()));
            let slug = |(nth, scheme): (usize, &Scheme)| {
                let slug = scheme.slug(shown.replace(OPAQUE, "").trim());
                let count = counts.entry((nth, slug.clone())).or_default();
                let slug = scheme.numbered(slug, std::mem::replace(count, *count + 1));
                by_slug.entry(slug.clone()).or_default().push((headings.len(), nth));
                slug
            };
            let schemes = if has_own_anchor(text, &span, reading.markup) { &[] } else { schemes };
            let slugs = schemes.iter().enumerate().map(slug).collect();
            headings.push(Heading { text: shown, span, slugs });
        }
        Self { headings, by_slug, named: named(text).map(str::to_owned).collect() }
    }

    pub fn heading_at(&self, span: &Span) -> Option<usize> {
        let at = self.headings.partition_point(|heading| heading.span.end <= span.start);
        self.headings.get(at).filter(|heading| heading.span.start <= span.start).map(|_| at)
    }

    /// How many headings have another anchor `after` the rename.
    pub fn moved(&self, after: &Self) -> usize {
        self.headings.iter().zip(&after.headings).filter(|(old, new)| old.slugs.first() != new.slugs.first()).count()
    }

    /// Code hosts take an anchor in any case.
    fn with_slug(&self, anchor: &str) -> &[(usize, usize)] {
        self.by_slug.get(anchor).or_else(|| self.by_slug.get(&anchor.to_lowercase())).map_or(&[], Vec::as_slice)
    }

    pub fn has(&self, anchor: &str) -> bool {
        self.named.contains(anchor) || !self.with_slug(anchor).is_empty()
    }

    /// `None` if the rename does not move `anchor`.
    pub fn fate_of_anchor(&self, after: &Self, anchor: &str) -> Option<Fate> {
        let (&(heading, _), all) = (self.with_slug(anchor).first()?, self.with_slug(anchor));
        let moves = |&(at, nth): &(usize, usize)| self.headings[at].slugs.get(nth) != after.headings[at].slugs.get(nth);
        if self.named.contains(anchor) || !all.iter().any(moves) {
            return None;
        }
        let mut slugs = all.iter().map(|&(at, nth)| after.headings[at].slugs.get(nth));
        let first = slugs.next().flatten().filter(|slug| !slug.is_empty() && !after.named.contains(*slug));
        let agreed = first.filter(|first| slugs.all(|slug| slug == Some(first)));
        Some(agreed.map_or(Fate::Unknown(heading), |slug| Fate::Moves(heading, slug.clone())))
    }

    /// The renamed headings of which an unknown generator, or a template, may have made `anchor`.
    pub fn like(&self, after: &Self, anchor: &str) -> Vec<usize> {
        let key = links::key(anchor);
        let is_like = |&at: &usize| {
            let (old, own) = (&self.headings[at], links::key(&self.headings[at].text));
            let is_near = || key.contains(&own) || strsim::normalized_levenshtein(&key, &own) >= LEAST_LIKENESS;
            old.slugs != after.headings[at].slugs && (old.text.contains(OPAQUE) || is_near())
        };
        (0..self.headings.len()).filter(is_like).collect()
    }

    fn titled(&self, key: &str) -> Vec<usize> {
        (0..self.headings.len()).filter(|&at| links::key(&self.headings[at].text) == key).collect()
    }

    fn names(&self, key: &str) -> bool {
        self.named.iter().any(|name| links::key(name) == key)
    }

    pub fn has_title(&self, title: &str) -> bool {
        self.names(&links::key(title)) || !self.titled(&links::key(title)).is_empty()
    }

    /// `None` if the rename changes no heading that a link could name as `title`.
    pub fn fate_of_title(&self, after: &Self, title: &str) -> Option<Fate> {
        let key = links::key(title);
        let heading = self.titled(&key).into_iter().find(|&at| self.headings[at].text != after.headings[at].text);
        let (heading, new) = heading.filter(|_| !self.names(&key)).map(|at| (at, &after.headings[at].text))?;
        let is_sole = after.titled(&links::key(new)).len() == 1 && !after.names(&links::key(new));
        let is_as_shown = squeeze(title).to_lowercase() == self.headings[heading].text.to_lowercase();
        Some(if is_sole && is_as_shown { Fate::Moves(heading, new.clone()) } else { Fate::Unknown(heading) })
    }
}

/// `## Title {#id}`, and in AsciiDoc `[#id]` or `[[id]]` on the line above.
fn has_own_anchor(text: &str, heading: &Span, markup: Markup) -> bool {
    let rest = text[heading.end..].split(['\n', '\\']).next().unwrap_or_default();
    let above = || text[..heading.start].rsplit('\n').nth(1).unwrap_or_default();
    match markup {
        Markup::Asciidoc => above().starts_with('[') && named(above()).next().is_some(),
        _ => rest.trim_start().starts_with('{') && named(rest).next().is_some(),
    }
}

#[cfg(test)]
mod tests {
    use super::Scheme::*;

    #[test]
    fn each_generator_has_its_own_anchor() {
        let slugs =
            [Github, Mkdocs, Jupyter, Docutils, Asciidoctor, Antora].map(|scheme| scheme.slug("2. Pools & Node.js"));
        let expected = [
            "2-pools--nodejs",
            "2-pools-nodejs",
            "2.-Pools-&-Node.js",
            "pools-node-js",
            "_2_pools_node_js",
            "2-pools-node-js",
        ];
        assert_eq!(slugs, expected);
    }
}
