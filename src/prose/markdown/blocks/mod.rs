//! Rewriting a page line by line: dialect blocks become plain CommonMark.

mod dialects;
mod fenced;

use super::commonmark::{CommonMark, Hole};
use super::fences::Fence;
use super::{inline, syntax};
use crate::base::Span;
use crate::prose::directives::Directive;
use crate::prose::front_matter::declarations::{self, Declaration};
use crate::prose::front_matter::{self, FieldText};
use crate::prose::lookahead::Lookahead;
use crate::prose::{Builder, Kind, Style, includes};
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
        embedded_mdx: None,
        html: Html::default(),
        table: Table::None,
        in_list: false,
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
    /// The closing line of the open `mdx-code-block`, and whether the page around it is MDX.
    embedded_mdx: Option<(Span, bool)>,
    html: Html,
    table: Table,
    /// A list item may be open.
    in_list: bool,
    after_blank: bool,
    /// The line before held only tags.
    after_tags: bool,
}

#[derive(Default)]
struct Html {
    /// If a block-level tag has been seen since the last blank line, the most that a line may be indented.
    most_indent: Option<usize>,
    /// How many blocks are open that hold others.
    depth: usize,
    /// The last line that was not blank had block-level tags.
    follows_tags: bool,
}

#[derive(PartialEq)]
enum Table {
    None,
    /// Nothing but blank lines and tags has come since a row.
    Open,
    /// The parser has ended the table, and its rows go on.
    Parted,
}

struct Indented {
    opener: usize,
    /// How much of the opener's own indentation is dropped.
    outdent: usize,
    /// How much indentation this block and those around it add. Known from the first line of the body.
    added: Option<usize>,
}

impl Indented {
    fn under(line: &Line) -> Self {
        Self { opener: line.indent, outdent: 0, added: None }
    }
}

impl<'a> Rewriter<'a> {
    fn front_matter(&mut self, out: &mut Builder, fields: &[String]) -> usize {
        let (mut texts, end) = front_matter::fields(out, fields);
        let has_fence = |text: &str| text.contains("```") || text.contains(":::");
        let mut abbreviations = Vec::new();
        let content = front_matter::front_matter_span(self.source).unwrap_or_default().0;
        for declaration in declarations::all(self.source, content) {
            match declaration {
                Declaration::Abbreviation { short, long } if !short.is_empty() => abbreviations.push((short, long)),
                Declaration::File(path) => includes::add(out, path.start, &self.source[path], false),
                // It may be used in code too, so a fix is left to the writer.
                Declaration::Substitution { name, value }
                    if !has_fence(&self.source[value.clone()]) && out.define(&name, value.clone()) =>
                {
                    texts.push(FieldText { kind: Kind::Field, span: value, style: Style::LOCKED });
                }
                _ => {}
            }
        }
        texts.sort_by_key(|text| text.span.start);
        texts.dedup_by_key(|text| text.span.start);
        let mut abbreviations = abbreviations.into_iter().peekable();
        for text in texts {
            while let Some((short, long)) = abbreviations.next_if(|(short, _)| short.start < text.span.start) {
                self.block(0, Hole::Abbreviation { short, long }, 0..0);
            }
            self.field(text);
        }
        abbreviations.for_each(|(short, long)| self.block(0, Hole::Abbreviation { short, long }, 0..0));
        end
    }

    fn field(&mut self, text: FieldText) {
        self.plain.hole(Hole::Open(text.kind));
        for line in lines::lines(self.source, text.span).filter(|line| !line.is_blank()) {
            self.plain.hole(Hole::Styled(text.style));
            self.inline.within(&mut self.plain, line.span());
            self.plain.syntax("\n");
        }
        self.plain.syntax("\n\n");
    }

    /// Rewrites `line`, and any that belong with it. Returns where the next line begins.
    fn line(&mut self, line: Line<'a>) -> usize {
        let after_blank = std::mem::replace(&mut self.after_blank, line.is_blank());
        let after_tags = std::mem::take(&mut self.after_tags);
        if let Some(next) = self.end_of_embedded_mdx(&line) {
            return next;
        }
        if line.is_blank() {
            (self.html.most_indent, self.inline.has_loose_ticks) = (None, false);
            if !self.plain.text.ends_with("\n\n") {
                self.plain.copy(self.source, line.start..line.next);
            }
            return line.next;
        }
        let (indent, content) = (self.indentation(&line), syntax::content(&line));
        self.in_list = content.at > line.at || self.in_list && (line.indent > 0 || !after_blank);
        if let Some(fence) = Fence::on(&content) {
            (self.after_blank, self.table) = (true, Table::None);
            return self.fence(&line, indent, fence);
        }
        if let Some(next) = self.dialect_block(&line, indent, after_blank) {
            self.after_blank = true;
            return next;
        }
        let is_row = line.text.starts_with('|') && indent <= MAX_PROSE_INDENT;
        if is_row && self.stray_row(&line, after_blank) {
            return line.next;
        }
        if line.text.starts_with("[^") && line.text.contains("]:") {
            // A footnote's further paragraphs are indented.
            self.indented.push(Indented::under(&line));
        }
        let mut from = line.at;
        let is_definition = line.text.starts_with(": ") || line.text.starts_with(":\t");
        match self.fenced.last() {
            Some(&(fence, Directive::Glossary))
                if !is_definition && self.indented.last().is_none_or(|open| open.opener < fence.indent) =>
            {
                self.headword(&line, indent);
                return line.next;
            }
            Some((_, Directive::ListTable)) if content.at > line.at => {
                self.plain.syntax("\n");
                let starts_row = syntax::list_marker_length(line.after(1).text).is_some();
                self.plain.hole(Hole::Cell { starts_row });
                from = content.at;
            }
            Some((_, Directive::ListTable)) => {}
            _ if is_definition => {
                let in_glossary = matches!(self.fenced.last(), Some((_, Directive::Glossary)));
                let (outdent, indent) = if in_glossary { (indent, 0) } else { (0, indent) };
                self.block(indent, Hole::Defines, 0..0);
                self.indented.push(Indented { outdent, ..Indented::under(&line) });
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
        self.note_html(&outcome, indent);
        if !is_row && !outcome.is_only_syntax {
            self.table = Table::None;
        }
        if outcome.is_only_syntax && content.at == line.at {
            self.plain.syntax("\n");
            (self.after_blank, self.after_tags) = (true, indent <= MAX_PROSE_INDENT);
        } else if outcome.is_only_syntax && !outcome.opens_html {
            // A comment ends its block in a quote or an item too.
            self.pad(indent);
            self.plain.syntax(&(syntax::quote_marks(&line) + "\n"));
        }
        outcome.next
    }

    /// Lines of HTML are no code however far they are indented, unless their first is: then all are, or all are in a list.
    fn note_html(&mut self, line: &inline::RewrittenLine, indent: usize) {
        let is_among_tags = std::mem::replace(&mut self.html.follows_tags, line.opens_html) && self.html.depth > 0;
        let is_deep = indent > MAX_PROSE_INDENT && !is_among_tags;
        if line.opens_html && self.html.most_indent.is_none() {
            self.html.most_indent = Some(if is_deep { indent } else { MAX_PROSE_INDENT });
        }
        if !is_deep {
            self.html.depth = self.html.depth.saturating_add_signed(line.nesting);
        }
    }

    /// The indentation that the line has in the plain page.
    fn indentation(&mut self, line: &Line) -> usize {
        while self.indented.pop_if(|open| line.indent <= open.opener).is_some() {}
        let outer = self.indented.iter().rev().nth(1).and_then(|open| open.added).unwrap_or(0);
        let added = self
            .indented
            .last_mut()
            .map_or(0, |open| *open.added.get_or_insert(outer + open.outdent + line.indent - open.opener));
        let indent = line.indent.saturating_sub(added);
        indent.min(if self.inline.is_mdx { MAX_PROSE_INDENT } else { self.html.most_indent.unwrap_or(usize::MAX) })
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
}
