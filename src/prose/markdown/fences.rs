//! Fences: code blocks, MyST directives and `:::` containers.

use super::syntax;
use crate::base::Span;
use crate::prose::directives::{self, Directive};
use crate::source::lines::Line;

#[derive(Debug, Clone, Copy)]
pub struct Fence<'a> {
    mark: u8,
    length: usize,
    pub indent: usize,
    /// What follows the marks.
    info: Line<'a>,
}

impl<'a> Fence<'a> {
    /// The fence on `line`, which has no container marks left.
    #[inline]
    pub fn on(line: &Line<'a>) -> Option<Self> {
        let mark = *line.text.as_bytes().first().filter(|mark| matches!(mark, b'`' | b'~' | b':' | b'/'))?;
        let length = line.text.bytes().take_while(|&byte| byte == mark).count();
        let info = line.after(length);
        let is_fence = match mark {
            b'`' => !info.text.contains('`'),
            b'/' => info.is_blank() || info.at > line.at + length,
            _ => true,
        };
        (length >= 3 && is_fence).then_some(Self { mark, length, indent: line.indent, info })
    }

    /// A `:::` or `///` fence holds prose unless it names a directive that does not.
    pub fn is_container(&self) -> bool {
        matches!(self.mark, b':' | b'/')
    }

    pub fn is_bare(&self) -> bool {
        self.info.is_blank()
    }

    /// Docusaurus takes such a fence away, and reads what it holds as part of the page.
    pub fn is_mdx(&self) -> bool {
        self.mark == b'`' && self.info.text == "mdx-code-block"
    }

    /// mkdocstrings' `::: package.module`, under which its options are indented.
    pub fn names_an_object(&self) -> bool {
        let name = self.info.text;
        self.mark == b':' && name.contains('.') && name.chars().all(|c| c.is_alphanumeric() || matches!(c, '.' | '_'))
    }

    pub fn closes(&self, opener: &Fence) -> bool {
        self.is_bare() && self.mark == opener.mark && self.length >= opener.length
    }

    /// What the fence holds, and the argument after the directive's name.
    pub fn directive(&self) -> (Directive, Line<'a>) {
        let info = self.info.text;
        if let Some(close) = info.strip_prefix('{').and_then(|rest| rest.find('}')) {
            let directive = match directives::directive(&info[1..=close]) {
                Directive::Unknown if self.is_container() => Directive::Body,
                Directive::Unknown => Directive::Code,
                known => known,
            };
            return (directive, self.info.after(close + 2));
        }
        if !self.is_container() {
            return (Directive::Code, self.info);
        }
        // `:::tip[Title]`, `::: tip Title` and `/// tip | Title`.
        let name = info.find([' ', '[', '{']).unwrap_or(info.len());
        let rest = self.info.after(name);
        let rest = rest.after(usize::from(rest.text.starts_with(['[', '|'])));
        let length = rest.text.find([']', '{']).unwrap_or(rest.text.len());
        let is_titled = directives::directive(&info[..name]) == Directive::Titled;
        (if is_titled { Directive::Titled } else { Directive::Body }, Line { text: &rest.text[..length], ..rest })
    }

    /// The body of a fence that holds no Markdown, and where the page goes on. `line` is the whole opening line.
    ///
    /// A fence that is never closed ends with its quote or list item, and at the top level with the page, as it does
    /// in every renderer. A body that is indented less than its fence is forgiven if the fence is closed in its place.
    pub fn body(&self, source: &str, line: &Line, may_be_nested: bool) -> (Span, usize) {
        let is_quoted = line.text.starts_with('>');
        let mut first_outside = None;
        // At the top level only a line with the fence's mark can end it.
        let is_top_level = !is_quoted && (self.indent < 2 || !may_be_nested);
        let mut at = line.next;
        loop {
            if is_top_level {
                let Some(mark) = memchr::memchr(self.mark, &source.as_bytes()[at..]) else { break };
                at += source.as_bytes()[at..at + mark].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
            }
            if at == source.len() {
                break;
            }
            let next = Line::at(source, at);
            at = next.next;
            if is_quoted && !next.text.starts_with('>') {
                return (line.next..next.start, next.start);
            }
            let inner = if is_quoted { syntax::unquoted(&next) } else { next };
            let fence = Fence::on(&inner).filter(|fence| fence.mark == self.mark && fence.length >= self.length);
            match (fence, first_outside) {
                (Some(fence), Some(end)) if !fence.is_bare() || fence.indent != self.indent => {
                    return (line.next..end, end);
                }
                (Some(fence), _) if fence.is_bare() && fence.indent < self.indent + 4 => {
                    return (line.next..next.start, next.next);
                }
                (_, None) if !is_quoted && !is_top_level && !inner.is_blank() && inner.indent + 2 <= self.indent => {
                    if fence.is_some() {
                        return (line.next..next.start, next.start);
                    }
                    first_outside = Some(next.start);
                }
                // Far enough: a body is not indented wrongly for this long.
                (_, Some(end)) if next.start > end + 4096 => break,
                _ => {}
            }
        }
        let end = first_outside.unwrap_or(source.len());
        (line.next..end, end)
    }
}
