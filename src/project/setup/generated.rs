//! Whether a page says of itself that it is generated.

use std::sync::LazyLock;

use regex::Regex;

use crate::prose::{self, Kind, Markup, Prose};

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// In front matter, or in a comment above the text.
static MARK: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?imx) ^\W* (?: (?:auto[-_]?)?generated\s*[:=]\s*true
            | this\ (?:file|page|document)\ (?:is|was|has\ been)\ (?:auto-?|automatically\ )?generated
            | the\ (?:file|page)\ is\ auto-?generated\ from
            | (?:code\ |auto-?|automatically\ )?generated\b.*do\ not\ (?:edit|modify)
            | do\ not\ (?:edit|modify).*generated )
        | ^\W*@generated\b",
    )
});
/// Such a comment is about a part of a page that people write.
static OF_A_PART: LazyLock<Regex> = LazyLock::new(|| regex(r"(?i)\b(?:begin|start|section|table|toc|below)\b"));
/// In the text, `this file` may be the one that the page is about. So it counts only as the opening, and with a warning.
static NOTICE: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?is)^\W*this (?:file|page|document) (?:is|was) (?:auto-?|automatically )?generated\b.*\bdo\s+not\s+(?:edit|modify)",
    )
});
/// Editors of pages that people write name themselves in this tag too.
static SITE_BUILDER: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r#"(?i)<meta name="generator" content="(?:asciidoctor|docusaurus|docutils|doxygen|hugo|javadoc|jekyll|mkdocs|pandoc|rustdoc|sphinx)"#,
    )
});

/// `head` is how the page begins, and `prose` is that as it was read.
pub fn says_so(head: &str, markup: Markup, prose: &Prose) -> bool {
    let opening = prose.blocks.iter().find(|block| !matches!(block.kind, Kind::Title | Kind::Field | Kind::Heading(_)));
    let text_start = opening.map_or(head.len(), |block| prose.source_span(block.range.clone()).start);
    let mut comments = prose.comments.iter().filter(|span| span.start < text_start).map(|span| &head[span.clone()]);
    comments.any(|comment| MARK.is_match(comment) && !OF_A_PART.is_match(comment))
        || prose::front_matter_span(head).is_some_and(|(span, _)| MARK.is_match(&head[span]))
        || opening.is_some_and(|block| NOTICE.is_match(prose.text_of(block)))
        || markup == Markup::Html && SITE_BUILDER.is_match(head)
}
