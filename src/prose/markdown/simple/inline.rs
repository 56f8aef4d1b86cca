//! The inline markup that the short cut reads.

use super::Step;
use super::blocks::{self, Start};
use crate::prose::Style;
use crate::source::{Span, scan};

const ENTITIES: [(&str, &str); 5] =
    [("&nbsp;", "\u{A0}"), ("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&"), ("&quot;", "\"")];

/// Reads to the end of `span` or of the paragraph, and returns where that is. If the parser is needed, adds no step.
pub fn read(text: &str, span: Span, steps: &mut Vec<Step>) -> Option<usize> {
    let count = steps.len();
    let mut reader = Reader { text: text.as_bytes(), from: span.start, span, steps, emphasis: None, link: None };
    let end = reader.read();
    if end.is_none() {
        steps.truncate(count);
    }
    end
}

struct Reader<'a> {
    text: &'a [u8],
    span: Span,
    steps: &'a mut Vec<Step>,
    /// Where the text that is in no step yet begins.
    from: usize,
    emphasis: Option<Style>,
    link: Option<Link>,
}

/// An open bracket.
struct Link {
    at: usize,
    step: usize,
    /// The emphasis that is open around it.
    emphasis: Option<Style>,
}

impl Reader<'_> {
    /// The edges of the span and of lines count as spaces.
    fn byte(&self, at: usize) -> u8 {
        if self.span.contains(&at) && self.text[at] != b'\n' { self.text[at] } else { b' ' }
    }

    fn text_until(&mut self, end: usize) {
        if self.from < end {
            self.steps.push(Step::Text(self.from..end));
        }
    }

    /// Puts `step` in the place of `markup`, and returns where that ends.
    fn replace(&mut self, markup: Span, step: Step) -> usize {
        self.text_until(markup.start);
        self.steps.push(step);
        self.from = markup.end;
        markup.end
    }

    fn read(&mut self) -> Option<usize> {
        let mut at = self.span.start;
        loop {
            // `[`, `\`, `]`, `^`, `_` and the backtick lie side by side.
            at = scan::first(self.text, at..self.span.end, |bytes| {
                scan::within(bytes, b'[', b'`') | scan::within(bytes, 0, 31) | scan::is(bytes, b"*&<~")
            });
            if at < self.span.end && self.text[at] != b'\n' {
                at = self.markup(at)?;
                continue;
            }
            let mut end = at;
            while end > self.from && self.text[end - 1] == b' ' {
                end -= 1;
            }
            match (at < self.span.end).then(|| blocks::start(self.text, at + 1)) {
                Some((next, Start::Text)) if next == end + 1 => at = next,
                Some((next, Start::Text)) => at = self.replace(end..next, Step::LineBreak(at..at + 1)),
                _ => {
                    self.text_until(end);
                    return (self.emphasis.is_none() && self.link.is_none()).then_some(at);
                }
            }
        }
    }

    /// Reads what may be markup at `at`, and returns where to go on.
    fn markup(&mut self, at: usize) -> Option<usize> {
        let (before, after) = (self.byte(at.wrapping_sub(1)), self.byte(at + 1));
        match self.text[at] {
            b'`' if after != b'`' && before != b'`' => {
                let close = scan::first(self.text, at + 1..self.span.end, |bytes| scan::is(bytes, b"`\n\r"));
                (self.byte(close) == b'`' && self.byte(close + 1) != b'`')
                    .then(|| self.replace(at..close + 1, Step::Code(at + 1..close)))
            }
            b'*' if before != b'*' => self.emphasis(at, before, after),
            b'[' if self.link.is_none() && before != b'!' && after != b'^' => {
                self.replace(at..at + 1, Step::Toggle(Style::LINK));
                self.link = Some(Link { at, step: self.steps.len() - 1, emphasis: self.emphasis });
                Some(at + 1)
            }
            b']' => self.closing_bracket(at, after),
            b'_' if before.is_ascii_alphanumeric() && after.is_ascii_alphanumeric() => Some(at + 1),
            b'<' if after == b' ' => Some(at + 1),
            b'^' => Some(at + 1),
            b'&' => self.entity(at),
            b'\\' if after.is_ascii_punctuation() && after != b'|' => {
                self.text_until(at);
                self.from = at + 1;
                Some(at + 2)
            }
            _ => None,
        }
    }

    fn emphasis(&mut self, at: usize, before: u8, after: u8) -> Option<usize> {
        let (style, end) = if after == b'*' { (Style::STRONG, at + 2) } else { (Style::EMPHASIS, at + 1) };
        // The mark must be at the edge of a word on its own side only.
        let flanks = |outer: u8, inner: u8| {
            inner.is_ascii_graphic() && outer == b' ' || inner.is_ascii_alphanumeric() && outer.is_ascii_punctuation()
        };
        let after = Some(self.byte(end)).filter(|&after| after != b'*')?;
        let is_around_link = self.link.as_ref().is_some_and(|link| link.emphasis.is_some());
        self.emphasis = match self.emphasis {
            None if flanks(before, after) => Some(style),
            Some(open) if open == style && flanks(after, before) && !is_around_link => None,
            _ => return None,
        };
        Some(self.replace(at..end, Step::Toggle(style)))
    }

    fn closing_bracket(&mut self, at: usize, after: u8) -> Option<usize> {
        let Some(link) = self.link.take() else { return Some(at + 1) };
        match after {
            b'(' if link.emphasis == self.emphasis => {
                let close = scan::first(self.text, at + 2..self.span.end, |bytes| {
                    scan::within(bytes, 0, b' ') | scan::is(bytes, b"()\\<`\x7F")
                });
                (self.byte(close) == b')').then(|| self.replace(at..close + 1, Step::Toggle(Style::LINK)))
            }
            b'(' | b'[' | b'\\' => None,
            // The page defines no label, so the brackets are text.
            _ => {
                self.steps[link.step] = Step::Text(link.at..link.at + 1);
                Some(at + 1)
            }
        }
    }

    fn entity(&mut self, at: usize) -> Option<usize> {
        let rest = &self.text[at..self.span.end];
        if let Some((name, text)) = ENTITIES.iter().find(|(name, _)| rest.starts_with(name.as_bytes())) {
            return Some(self.replace(at..at + name.len(), Step::Entity(at..at + name.len(), text)));
        }
        let name = rest[1..].iter().take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'#').count();
        (self.byte(at + 1 + name) != b';').then_some(at + 1)
    }
}
