//! Rewriting a page line by line: dialect blocks become plain CommonMark.

use super::commonmark::{CommonMark, Hole};
use super::fences::Fence;
use super::{front_matter, inline, syntax};
use crate::base::Span;
use crate::prose::directives::{self, Directive};
use crate::prose::lookahead::Lookahead;
use crate::prose::{Builder, Kind, Style};
use crate::source::lines::{self, Line};

/// CommonMark takes a line that is indented further than this for code.
const MAX_PROSE_INDENT: usize = 3;

pub fn rewrite(out: &mut Builder, is_mdx: bool, fields: &[String]) -> CommonMark {
    let source = out.source;
    let mut page = Rewriter {
        source,
        inline: inline::Inline::new(Lookahead::new(source), is_mdx),
        plain: CommonMark::with_capacity(source.len()),
        code: Vec::new(),
        indented: Vec::new(),
        fenced: Vec::new(),
        in_html: false,
        after_blank: true,
        after_tags: false,
    };
    let mut at = page.front_matter(out, fields);
    while at < source.len() {
        at = page.line(Line::at(source, at));
    }
    page.code.into_iter().for_each(|span| out.code_block(span));
    page.plain
}

struct Rewriter<'a> {
    source: &'a str,
    inline: inline::Inline<'a>,
    plain: CommonMark,
    code: Vec<Span>,
    /// The open blocks whose bodies are indented, such as admonitions.
    indented: Vec<Indented>,
    /// The open fences that hold Markdown.
    fenced: Vec<(Fence<'a>, Directive)>,
    /// A block-level tag has been seen since the last blank line.
    in_html: bool,
    after_blank: bool,
    /// The line before held only tags.
    after_tags: bool,
}

struct Indented {
    opener: usize,
    /// How much indentation this block and those around it add. Known from the first line of the body.
    added: Option<usize>,
}

impl<'a> Rewriter<'a> {
    fn front_matter(&mut self, out: &mut Builder, fields: &[String]) -> usize {
        let Some((content, end)) = front_matter::front_matter_span(self.source) else { return 0 };
        let (texts, problem) = front_matter::fields(self.source, content, fields);
        problem.into_iter().for_each(|problem| out.problem(problem));
        for text in texts {
            self.plain.hole(Hole::Open(if text.is_title { Kind::Title } else { Kind::Field }));
            for line in lines::lines(self.source, text.span).filter(|line| !line.is_blank()) {
                self.plain.hole(Hole::Silent);
                self.inline.within(&mut self.plain, line.span());
                self.plain.syntax("\n");
            }
            self.plain.syntax("\n\n");
        }
        end
    }

    /// Rewrites `line`, and any that belong with it. Returns where the next line begins.
    fn line(&mut self, line: Line<'a>) -> usize {
        let after_blank = std::mem::replace(&mut self.after_blank, line.is_blank());
        let after_tags = std::mem::take(&mut self.after_tags);
        if line.is_blank() {
            self.in_html = false;
            if !self.plain.text.ends_with("\n\n") {
                self.plain.copy(self.source, line.start..line.next);
            }
            return line.next;
        }
        let (indent, content) = (self.indentation(&line), syntax::content(&line));
        if let Some(fence) = Fence::on(&content) {
            self.after_blank = true;
            return self.fence(&line, indent, fence);
        }
        if let Some(next) = self.dialect_block(&line, indent, after_blank) {
            self.after_blank = true;
            return next;
        }
        if line.text.starts_with("[^") && line.text.contains("]:") {
            // A footnote's further paragraphs are indented.
            self.indented.push(Indented { opener: line.indent, added: None });
        }
        let mut from = line.at;
        match self.fenced.last() {
            Some((fence, Directive::Glossary))
                if self.indented.last().is_none_or(|open| open.opener < fence.indent) =>
            {
                self.block(0, Hole::Open(Kind::Term), line.span());
                self.indented.push(Indented { opener: line.indent, added: None });
                return line.next;
            }
            Some((_, Directive::ListTable)) if content.at > line.at => {
                self.plain.syntax("\n");
                let starts_row = syntax::list_marker_length(line.after(1).text).is_some();
                self.plain.hole(Hole::Cell { starts_row });
                from = content.at;
            }
            Some((_, Directive::ListTable)) => {}
            _ if line.text.starts_with(": ") || line.text.starts_with(":\t") => {
                self.block(indent, Hole::Defines, 0..0);
                self.indented.push(Indented { opener: line.indent, added: None });
                let definition = line.after(1);
                if let Some(fence) = Fence::on(&syntax::content(&definition)) {
                    self.after_blank = true;
                    return self.fence(&definition, indent, fence);
                }
                self.pad(indent);
                from = definition.at;
            }
            // Generated tables have a tag on each line, and a paragraph for each would keep the parser busy.
            _ if after_tags && line.text.starts_with('<') => self.plain.rejoin(),
            _ if indent == line.indent => from = line.start,
            _ => self.pad(indent),
        }
        let outcome = self.inline.line(&mut self.plain, from, &content);
        self.in_html |= outcome.opens_html;
        if outcome.is_only_syntax && content.at == line.at {
            self.plain.syntax("\n");
            (self.after_blank, self.after_tags) = (true, indent <= MAX_PROSE_INDENT);
        }
        outcome.next
    }

    /// The indentation that the line has in the plain page.
    fn indentation(&mut self, line: &Line) -> usize {
        while self.indented.pop_if(|open| line.indent <= open.opener).is_some() {}
        let outer = self.indented.iter().rev().nth(1).and_then(|open| open.added).unwrap_or(0);
        let added =
            self.indented.last_mut().map_or(0, |open| *open.added.get_or_insert(outer + line.indent - open.opener));
        let indent = line.indent.saturating_sub(added);
        if self.inline.is_mdx || self.in_html { indent.min(MAX_PROSE_INDENT) } else { indent }
    }

    fn pad(&mut self, indent: usize) {
        const SPACES: &str = "                                                                ";
        self.plain.syntax(&SPACES[..indent.min(SPACES.len())]);
    }

    /// Writes `hole` and then `text` as a paragraph of their own.
    fn block(&mut self, indent: usize, hole: Hole, text: Span) {
        self.plain.syntax("\n");
        self.pad(indent);
        self.plain.hole(hole);
        self.inline.within(&mut self.plain, text);
        self.plain.syntax("\n\n");
    }

    /// Handles a line that is block syntax of some dialect, and returns where the page goes on.
    fn dialect_block(&mut self, line: &Line<'a>, indent: usize, after_blank: bool) -> Option<usize> {
        match line.text.as_bytes()[0] {
            b'!' | b'?' | b'=' => {
                let title = syntax::admonition_title(line)?;
                self.block(indent, if title.is_empty() { Hole::Silent } else { Hole::Title }, title);
                self.indented.push(Indented { opener: line.indent, added: None });
            }
            b'*' => {
                let (short, long) = syntax::abbreviation_line(line)?;
                self.block(0, Hole::Glossary(true), 0..0);
                self.plain.hole(Hole::Open(Kind::Term));
                self.plain.hole(Hole::Shown(short, Style::empty()));
                self.plain.hole(Hole::Open(Kind::Paragraph));
                self.plain.hole(Hole::Shown(long, Style::empty()));
                self.block(0, Hole::Glossary(false), 0..0);
            }
            b'%' if after_blank || line.text.contains("glosslint-") => {
                self.block(indent, Hole::Comment(line.span()), 0..0)
            }
            b'[' if line.text.starts_with("[//]:") || line.text.starts_with("[comment]:") => {
                let label = line.text.find(':').unwrap_or(0);
                self.block(indent, Hole::Comment(line.after(label).span()), 0..0);
            }
            b'(' if syntax::is_target(line.text) => self.plain.syntax("\n"),
            b'-' if line.text.starts_with("--8<--") => self.plain.syntax("\n"),
            b'<' if line.text.starts_with("<<< ") => self.plain.syntax("\n"),
            b'[' if matches!(line.text, "[TOC]" | "[[toc]]" | "[[_TOC_]]") => self.plain.syntax("\n"),
            b'i' | b'e' if after_blank && line.indent == 0 && syntax::is_module_statement(line.text) => {
                // Docusaurus reads `.md` as MDX too.
                self.inline.is_mdx = true;
                let length = |bytes: &[u8]| {
                    let end = self.source.floor_char_boundary(line.start + bytes.len());
                    syntax::module_statement_length(&self.source[line.start..end])
                };
                let end = self.inline.ahead.search(line.start, usize::MAX, length).unwrap_or(line.next).max(line.next);
                self.code.push(line.start..end);
                return Some(end);
            }
            _ => return None,
        }
        Some(line.next)
    }

    fn fence(&mut self, line: &Line<'a>, indent: usize, fence: Fence<'a>) -> usize {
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
        let (directive, argument) = fence.directive();
        match directive {
            Directive::Code | Directive::Hidden | Directive::CsvTable | Directive::Rst => {
                let (body, next) = fence.body(self.source, line);
                match directive {
                    Directive::Code => self.code.push(body),
                    Directive::Rst => self.block(0, Hole::Rst(body), 0..0),
                    _ => {}
                }
                return next;
            }
            Directive::Titled => self.block(indent, Hole::Silent, argument),
            Directive::ListTable => {
                self.block(indent, Hole::Silent, argument);
                self.block(0, Hole::Table, 0..0);
            }
            Directive::Glossary => self.block(0, Hole::Glossary(true), 0..0),
            Directive::Body | Directive::Unknown => {}
        }
        self.fenced.push((fence, directive));
        after_options(self.source, line.next)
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
