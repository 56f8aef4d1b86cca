//! Whether a page says of itself that it is generated.

use std::sync::LazyLock;

use regex::bytes::Regex;

use super::Markup;
use super::front_matter::front_matter_span;
use super::page::{Kind, Prose};

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// In front matter, or in a comment above the text.
static MARK: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?imx-u) ^\W* (?:(?:note|warning)\W+)? (?: (?:auto[-_]?)?generated\s*[:=]\s*true
            | this\ (?:file|page|document)\ (?:is|was|has\ been)\ (?:auto-?|automatically\ )?generated
            | the\ (?:file|page)\ is\ auto-?generated\ from
            | (?:code\ |auto-?|automatically\ )?generated\b.*do\ not\ (?:edit|modify)
            | do\ not\ (?:edit|modify).*generated )
        | ^\W*@generated\b",
    )
});
/// Such a comment is about a part of a page that people write.
static OF_A_PART: LazyLock<Regex> = LazyLock::new(|| regex(r"(?i-u)\b(?:begin|start|section|table|toc|below)\b"));
/// In the text, `this file` may be the one that the page is about. So it counts only as the opening, and with a warning.
static NOTICE: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?is-u)^\W*this (?:file|page|document) (?:is|was) (?:auto-?|automatically )?generated\b.*\bdo\s+not\s+(?:edit|modify)",
    )
});
/// Editors of pages that people write name themselves in this tag too.
static SITE_BUILDER: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r#"(?i-u)<meta name="generator" content="(?:asciidoctor|docusaurus|docutils|doxygen|hugo|javadoc|jekyll|mkdocs|pandoc|rustdoc|sphinx)"#,
    )
});

pub fn says_so(source: &str, markup: Markup, prose: &Prose) -> bool {
    // Most runs then compile no pattern.
    let says = |pattern: &LazyLock<Regex>, text: &str| {
        (text.contains("enerat") || text.contains("ENERAT")) && pattern.is_match(text.as_bytes())
    };
    let opening = prose.blocks.iter().find(|block| !matches!(block.kind, Kind::Title | Kind::Field | Kind::Heading(_)));
    let text_start = opening.map_or(source.len(), |block| prose.source_span(block.range.clone()).start);
    let mut comments = prose.comments.iter().filter(|span| span.start < text_start).map(|span| &source[span.clone()]);
    comments.any(|comment| says(&MARK, comment) && !OF_A_PART.is_match(comment.as_bytes()))
        || front_matter_span(source).is_some_and(|(span, _)| says(&MARK, &source[span]))
        || opening.is_some_and(|block| says(&NOTICE, prose.text_of(block)))
        || markup == Markup::Html && says(&SITE_BUILDER, &source[..text_start])
}
