//! Marking the words that are quoted, cited or typed, and those that punctuation makes something other than a word.

use super::marks::Marks;
use crate::base::Span;
use crate::language::{ENGLISH, kinds};
use crate::prose::{Block, Kind, Prose, Style};
use crate::source::scan;

/// A word that has no number yet.
pub struct Found {
    /// In [`Prose::text`].
    pub start: u32,
    pub length: u32,
    pub source: u32,
    pub marks: Marks,
}

impl Found {
    pub fn range(&self) -> Span {
        self.start as usize..(self.start + self.length) as usize
    }
}

/// A quotation that runs on for longer than this was never closed.
const LONGEST_QUOTATION: usize = 400;

/// `block_ends` has, for each block, how many words there are up to its end.
pub fn mark(prose: &Prose, block_ends: &[usize], words: &mut [Found]) {
    let text = prose.text.as_bytes();
    // 0xE2 begins a curly quotation mark.
    let mut marks = scan::each(text, 0..text.len(), |bytes| scan::is(bytes, b"\"'\xE2$+*#[(")).peekable();
    let (mut bibliography, mut start) = (None, 0);
    for (block, &end) in prose.blocks.iter().zip(block_ends) {
        let own = &mut words[std::mem::replace(&mut start, end)..end];
        let mut marker = Marker { prose, block, words: own, open_quote: None, prompt_end: 0 };
        if let Kind::Heading(level) = block.kind {
            bibliography =
                bibliography.filter(|&own| level > own).or(is_bibliography(prose.text_of(block)).then_some(level));
        } else if is_citation(prose, block, bibliography.is_some()) {
            marker.mark(block.range.clone(), Marks::CITED);
        }
        while let Some(at) = marks.next_if(|&at| at < block.range.end) {
            marker.at(at);
        }
    }
}

/// `References`, `9. Normative references`.
fn is_bibliography(title: &str) -> bool {
    let ends = |end: &str| {
        title
            .len()
            .checked_sub(end.len())
            .and_then(|at| title.get(at..))
            .is_some_and(|own| own.eq_ignore_ascii_case(end))
    };
    title.len() < 32 && ENGLISH.bibliographies.iter().any(ends)
}

/// An entry in a list of works, or a block that opens with a label or an author and gives a year: `[4] Holt, Tides,
/// 2019`. A notice of copyright is worded as its holder has it too.
fn is_citation(prose: &Prose, block: &Block, is_in_bibliography: bool) -> bool {
    let text = prose.text_of(block);
    let has_year = || kinds::has_year(text);
    let has_title = || prose.style_in(block.range.clone()).intersects(Style::LINK | Style::EMPHASIS);
    match is_in_bibliography {
        true => block.kind != Kind::Paragraph || text.starts_with('[') || has_year() || has_title(),
        false => {
            let has_label = text.starts_with('[') && text.bytes().take(32).any(|byte| byte == b']');
            (has_label || starts_with_author(text) || text.starts_with("Copyright ")) && has_year()
        }
    }
}

/// `Holt, S.` or `Holt SR,`.
fn starts_with_author(text: &str) -> bool {
    let [b'A'..=b'Z', rest @ ..] = text.as_bytes() else { return false };
    let surname = rest.iter().take_while(|byte| byte.is_ascii_lowercase()).count();
    let initials = |text: &[u8]| {
        matches!(
            text,
            [b'A'..=b'Z', b'.' | b',', ..] | [b'A'..=b'Z', b'A'..=b'Z', b',', b' ', b'A'..=b'Z', b'a'..=b'z', ..]
        )
    };
    surname > 1 && matches!(&rest[surname..], [b',', b' ', later @ ..] | [b' ', later @ ..] if initials(later))
}

struct Marker<'a> {
    prose: &'a Prose,
    block: &'a Block,
    words: &'a mut [Found],
    /// Where the open quotation began, and whether its marks are double.
    open_quote: Option<(usize, bool)>,
    prompt_end: usize,
}

impl Marker<'_> {
    /// Marks the words that overlap `range`.
    fn mark(&mut self, range: Span, marks: Marks) {
        let first = self.words.partition_point(|word| word.range().end <= range.start);
        self.words[first..]
            .iter_mut()
            .take_while(|word| (word.start as usize) < range.end)
            .for_each(|word| word.marks |= marks);
    }

    /// The marks of `C++` and `C#` are their own.
    fn is_inside_word(&self, at: usize) -> bool {
        let next = self.words.partition_point(|word| word.range().end <= at);
        self.words.get(next).is_some_and(|word| word.start as usize <= at)
    }

    fn at(&mut self, at: usize) {
        let text = &self.prose.text;
        let (before, rest) = (&text[self.block.range.start.min(at)..at], &text[at..self.block.range.end]);
        let Some(mark) = rest.chars().next() else { return };
        let after = &rest[mark.len_utf8()..];
        let (follows_word, leads_word) =
            (before.ends_with(char::is_alphanumeric), after.starts_with(char::is_alphanumeric));
        match mark {
            '\'' | '’' if follows_word && leads_word => {
                // A fix counts these bytes, so they must stand in the source as they do here.
                let is_verbatim = || matches!(self.prose.pieces_in(at - 1..at + mark.len_utf8() + 1), [piece] if !piece.style.contains(Style::DERIVED));
                if after.starts_with('s') && !after[1..].starts_with(char::is_alphanumeric) && is_verbatim() {
                    self.mark(at - 1..at, if mark == '’' { Marks::BEFORE_CURLY_S } else { Marks::BEFORE_STRAIGHT_S });
                    let spaced = after[1..].strip_prefix(char::is_whitespace);
                    if !spaced.is_some_and(|rest| rest.trim_start().starts_with(char::is_alphanumeric)) {
                        self.mark(at - 1..at, Marks::S_ENDS_PHRASE);
                    }
                }
            }
            '"' | '“' | '”' | '\'' | '‘' | '’' => {
                let is_double = matches!(mark, '"' | '“' | '”');
                let may_open = before.chars().next_back().is_none_or(|c| c.is_whitespace() || "([=:".contains(c));
                self.open_quote.take_if(|(start, _)| at - *start > LONGEST_QUOTATION);
                match self.open_quote {
                    Some((start, was_double)) if was_double == is_double && !leads_word && !before.ends_with(' ') => {
                        self.mark(start..at, Marks::QUOTED);
                        self.open_quote = None;
                    }
                    None if may_open && !after.starts_with(char::is_whitespace) => {
                        self.open_quote = Some((at, is_double))
                    }
                    _ => {}
                }
            }
            '$' if at >= self.prompt_end
                && after.starts_with(' ')
                && (before.is_empty() || before.ends_with([' ', '\n'])) =>
            {
                self.prompt_end = at + rest.find('\n').unwrap_or(rest.len());
                self.mark(at..self.prompt_end, Marks::PROMPTED);
            }
            '(' if follows_word && !after.starts_with("s)") => self.mark(at - 1..at, Marks::AT_SYMBOL),
            '[' if leads_word && after.bytes().take(24).take_while(|&byte| byte != b' ').any(|byte| byte == b']') => {
                self.mark(at..at + 2, Marks::AT_SYMBOL)
            }
            '+' | '*' | '#' if follows_word && !self.is_inside_word(at) => self.mark(at - 1..at + 2, Marks::AT_SYMBOL),
            _ => {}
        }
    }
}
