//! Matches of a team's own rules. They are found while the prose is at hand.

use aho_corasick::AhoCorasick;
use regex::Regex;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Marks;
use crate::base::Span;
use crate::language::casing;
use crate::prose::{Block, Kind, Prose, Style};

#[derive(Debug, Clone)]
pub struct Pattern {
    pub matcher: Search,
    /// May name the regex's groups as `$1`.
    pub replacement: Option<String>,
    /// Empty for all of them.
    pub parts: Vec<PagePart>,
}

#[derive(Debug, Clone)]
pub enum Search {
    Regex(Regex),
    Words(AhoCorasick),
}

/// A kind of block on a page.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PagePart {
    Heading,
    Paragraph,
    Item,
    Cell,
    FrontMatter,
}

#[derive(Debug, Clone)]
pub struct Match {
    /// Which of the team's rules.
    pub rule: usize,
    pub span: Span,
    pub text: String,
    pub replacement: Option<String>,
    pub marks: Marks,
}

pub fn find(prose: &Prose, not_prose: &[(Span, bool)], patterns: &[(usize, &Pattern)]) -> Vec<Match> {
    let mut found = Vec::new();
    for block in prose.blocks.iter().take_while(|_| !patterns.is_empty()) {
        let (text, offsets) = squeezed(prose, block);
        for &(rule, pattern) in patterns.iter().filter(|(_, pattern)| pattern.applies_to(block.kind)) {
            for (range, replacement) in pattern.matches(&text) {
                let whole = offsets[range.start]..offsets[range.end];
                let style = prose.style_in(whole.clone());
                if !style.contains(Style::UNCHECKED) && is_prose(&whole, not_prose) {
                    let (span, text) = (prose.source_span(whole), text[range].to_owned());
                    found.push(Match { rule, span, text, replacement, marks: Marks::of_style(style) });
                }
            }
        }
    }
    found
}

/// The block's text with each run of white space as one space, and the offset in the prose of each of its bytes.
fn squeezed(prose: &Prose, block: &Block) -> (String, Vec<usize>) {
    let (mut text, mut offsets) = (String::new(), Vec::new());
    for (at, c) in prose.text_of(block).char_indices() {
        if !c.is_whitespace() || !text.ends_with(' ') {
            text.push(if c.is_whitespace() { ' ' } else { c });
            offsets.resize(text.len(), block.range.start + at);
        }
    }
    offsets.push(block.range.end);
    (text, offsets)
}

/// A match may take in a whole identifier, such as `e.g`, but no part of one, and nothing of a URL or path.
fn is_prose(range: &Span, not_prose: &[(Span, bool)]) -> bool {
    let first = not_prose.partition_point(|(other, _)| other.end <= range.start);
    let mut touched = not_prose[first..].iter().take_while(|(other, _)| other.start < range.end);
    touched.all(|(other, is_identifier)| *is_identifier && range.start <= other.start && other.end <= range.end)
}

impl Pattern {
    fn applies_to(&self, kind: Kind) -> bool {
        let parts: &[PagePart] = match kind {
            Kind::Title => &[PagePart::FrontMatter, PagePart::Heading],
            Kind::Field => &[PagePart::FrontMatter],
            Kind::Heading(_) => &[PagePart::Heading],
            Kind::Paragraph | Kind::Caption => &[PagePart::Paragraph],
            Kind::Item | Kind::Term => &[PagePart::Item],
            Kind::Cell(_) => &[PagePart::Cell],
        };
        self.parts.is_empty() || parts.iter().any(|part| self.parts.contains(part))
    }

    fn matches(&self, text: &str) -> Vec<(Span, Option<String>)> {
        match &self.matcher {
            Search::Regex(regex) => {
                let one = |captures: regex::Captures| {
                    let expand = |template: &String| {
                        let mut replacement = String::new();
                        captures.expand(template, &mut replacement);
                        replacement
                    };
                    (captures.get_match().range(), self.replacement.as_ref().map(expand))
                };
                regex.captures_iter(text).map(one).filter(|(range, _)| !range.is_empty()).collect()
            }
            Search::Words(words) => {
                // The longest is chosen only after the boundaries are checked, or a part word could hide a whole one.
                let is_whole = |range: &Span| {
                    !text[..range.start].ends_with(char::is_alphanumeric)
                        && !text[range.end..].starts_with(char::is_alphanumeric)
                };
                let mut ranges: Vec<Span> =
                    words.find_overlapping_iter(text).map(|found| found.range()).filter(is_whole).collect();
                ranges.sort_by_key(|range| (range.start, std::cmp::Reverse(range.end)));
                ranges.dedup_by(|later, kept| later.start < kept.end);
                let like_case = |range: &Span, replacement: &String| {
                    let written = &text[range.clone()];
                    casing::carried_over(written, written, replacement, true)
                };
                ranges
                    .into_iter()
                    .map(|range| (range.clone(), self.replacement.as_ref().map(|text| like_case(&range, text))))
                    .collect()
            }
        }
    }
}
