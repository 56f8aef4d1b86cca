//! What a fix must keep, worked out without our readers, so that a fault in one cannot hide a fault in the fixer.

use std::sync::LazyLock;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use regex::Regex;

use crate::prose::{self, Markup};

static ROLE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\{[-A-Za-z0-9_:+]+\}$").unwrap());

pub fn of(text: &str, markup: Markup) -> Vec<String> {
    match markup {
        Markup::Markdown => commonmark(text),
        Markup::Rst => underlined_widths(text),
        Markup::Html => vec![text.matches(['<', '>', '"']).collect()],
        Markup::Mdx => vec![text.matches(['<', '>', '{', '}', '`']).filter(|mark| *mark != ">").collect()],
        Markup::Asciidoc => vec![text.matches(['<', '[', ']', '|', '`']).collect()],
        Markup::Text => Vec::new(),
    }
}

/// The parser's elements, with each link's target and each heading's anchor.
fn commonmark(text: &str) -> Vec<String> {
    let body = prose::front_matter_span(text).map_or(0, |(_, end)| end);
    let (mut outline, mut anchor) = (Vec::new(), None::<String>);
    for (event, range) in
        Parser::new_ext(&text[body..], Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH).into_offset_iter()
    {
        match event {
            Event::Start(Tag::Heading { level, .. }) => anchor = Some(format!("{level}: ")),
            Event::End(TagEnd::Heading(_)) => outline.extend(anchor.take()),
            Event::Text(text) => anchor.iter_mut().for_each(|anchor| anchor.push_str(&text.to_lowercase())),
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                outline.push(dest_url.into_string())
            }
            Event::Start(tag) => outline.push(format!("{:?}", tag.to_end())),
            Event::End(_) => outline.push("end".to_owned()),
            // A MyST role's text may be prose.
            Event::Code(_) if ROLE.is_match(&text[..body + range.start]) => {}
            Event::Code(code) => outline.push(code.into_string()),
            _ => {}
        }
    }
    outline
}

/// The width of each title, and of each line of a grid table.
fn underlined_widths(text: &str) -> Vec<String> {
    let lines: Vec<&str> = text.lines().collect();
    let is_title = |at: usize| {
        let is_drawn =
            |line: &&str| line.len() >= 4 && ['=', '-', '~'].iter().any(|&mark| line.chars().all(|c| c == mark));
        let starts_block = at == 0 || lines[at - 1].is_empty();
        starts_block && lines[at].starts_with(char::is_alphabetic) && lines.get(at + 1).is_some_and(is_drawn)
    };
    let is_row = |at: usize| at > 0 && lines[at].starts_with('|') && lines[at - 1].starts_with("+-");
    (0..lines.len()).filter(|&at| is_title(at) || is_row(at)).map(|at| lines[at].chars().count().to_string()).collect()
}
