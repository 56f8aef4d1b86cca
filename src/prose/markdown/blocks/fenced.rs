//! Rewriting what a fence opens: code, a directive or a container.

use super::{Indented, MAX_PROSE_INDENT, Rewriter};
use crate::base::Span;
use crate::prose::Kind;
use crate::prose::builder::is_caption;
use crate::prose::directives::{self, Directive};
use crate::prose::markdown::commonmark::Hole;
use crate::prose::markdown::fences::Fence;
use crate::prose::markdown::syntax;
use crate::source::lines::{self, Line};

impl<'a> Rewriter<'a> {
    /// Rewrites the fence on `line`, and returns where the page goes on.
    pub(super) fn fence(&mut self, line: &Line<'a>, indent: usize, fence: Fence<'a>) -> usize {
        // A rule in the fence's place keeps the list item or quote that the line opens.
        self.pad(indent);
        self.plain.copy(self.source, line.at..syntax::content(line).at);
        self.plain.syntax("___\n");
        if let Some((_, directive)) = self.fenced.pop_if(|(opener, _)| fence.closes(opener)) {
            if directive == Directive::Glossary {
                self.indented.retain(|open| open.opener < fence.indent);
                self.block(0, Hole::Glossary(false), 0..0);
            }
            return line.next;
        }
        if fence.is_container() && fence.is_bare() {
            return line.next;
        }
        if fence.names_an_object() {
            let rest = lines::lines(self.source, line.next..self.source.len());
            return rest.take_while(|next| next.indent > line.indent).last().map_or(line.next, |last| last.next);
        }
        if fence.is_mdx() && self.embedded_mdx.is_none() && !line.text.starts_with('>') {
            let (body, next) = self.body(line, &fence);
            self.embedded_mdx = Some((body.end..next, std::mem::replace(&mut self.inline.is_mdx, true)));
            return line.next;
        }
        self.directive(line, indent, fence)
    }

    fn directive(&mut self, line: &Line<'a>, indent: usize, fence: Fence<'a>) -> usize {
        let (directive, argument) = fence.directive();
        match directive {
            Directive::Code
            | Directive::Hidden
            | Directive::Include
            | Directive::Contents
            | Directive::CsvTable
            | Directive::Rst => {
                let (body, next) = self.body(line, &fence);
                if directive == Directive::CsvTable {
                    self.block(indent, Hole::Silent, argument.span());
                } else if directive != Directive::Rst && line.text.contains('{') {
                    let options = if directive == Directive::Contents {
                        body.end
                    } else {
                        after_options(self.source, body.start).min(body.end)
                    };
                    self.captions(indent, directive, body.start..options);
                }
                match directive {
                    Directive::Code => self.code.push(body),
                    Directive::Include => {
                        self.block(indent, Hole::Include { path: argument.span(), options: body }, 0..0)
                    }
                    Directive::Rst => self.block(0, Hole::Rst(body), 0..0),
                    Directive::CsvTable => self.block(0, Hole::Csv(body), 0..0),
                    _ => {}
                }
                return next;
            }
            Directive::Titled => self.block(indent, Hole::Silent, argument.span()),
            Directive::Versioned => {
                self.block(indent, Hole::Silent, directives::after_version(&argument).span());
            }
            Directive::ListTable => {
                self.block(indent, Hole::Silent, argument.span());
                self.block(0, Hole::Table, 0..0);
            }
            Directive::Glossary => self.block(0, Hole::Glossary(true), 0..0),
            Directive::Body | Directive::Unknown => {}
        }
        self.fenced.push((fence, directive));
        let body = after_options(self.source, line.next);
        self.captions(indent, directive, line.next..body);
        body
    }

    /// The body of a fence that is read apart from the page, and where the page goes on.
    fn body(&self, line: &Line, fence: &Fence) -> (Span, usize) {
        let may_be_nested = self.in_list || !self.indented.is_empty() || self.inline.is_mdx;
        fence.body(self.source, line, may_be_nested || !(2..=MAX_PROSE_INDENT).contains(&fence.indent))
    }

    fn captions(&mut self, indent: usize, directive: Directive, span: Span) {
        for caption in directives::captions(self.source, directive, lines::lines(self.source, span)) {
            if is_caption(&self.source[caption.clone()]) {
                self.plain.syntax("\n");
                self.pad(indent);
                self.plain.hole(Hole::StartCaption(caption.clone()));
                self.inline.within(&mut self.plain, caption.clone());
                self.plain.hole(Hole::EndCaption(caption.end));
                self.plain.syntax("\n\n");
            }
        }
    }

    /// Leaves the open `mdx-code-block` if `line` is past its body. If `line` closes it, returns where the page goes on.
    #[inline]
    pub(super) fn end_of_embedded_mdx(&mut self, line: &Line) -> Option<usize> {
        let (closer, is_mdx) = self.embedded_mdx.take_if(|(closer, _)| closer.start <= line.start)?;
        (self.inline.is_mdx, self.after_blank) = (is_mdx, true);
        self.plain.syntax("\n");
        closer.contains(&line.start).then_some(closer.end)
    }

    /// A headword of a `glossary` directive. Its description is indented, or follows a colon.
    pub(super) fn headword(&mut self, line: &Line, indent: usize) {
        self.block(0, Hole::Open(Kind::Term), line.span());
        self.indented.push(Indented { outdent: indent, ..Indented::under(line) });
    }
}

/// Where a directive's body begins, after `:name: value` lines or a YAML block of options.
fn after_options(source: &str, start: usize) -> usize {
    let mut rest = lines::lines(source, start..source.len()).peekable();
    if rest.next_if(|line| line.text == "---").is_some() {
        return rest.take(32).find(|line| line.text == "---").map_or(start, |closer| closer.next);
    }
    rest.take_while(|line| directives::option_name_length(line.text).is_some()).last().map_or(start, |last| last.next)
}
