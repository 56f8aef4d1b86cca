//! A page rewritten as plain CommonMark, with the way back to its source.

use crate::base::Span;
use crate::prose::tags::Tag;
use crate::prose::templates::Template;
use crate::prose::{Builder, Kind, Style, directives, includes, rst};
use crate::source::lines;

#[derive(Default)]
pub struct CommonMark {
    pub text: String,
    /// Each runs until the next begins.
    parts: Vec<Part>,
}

struct Part {
    at: usize,
    /// The source offset of a copy. For the other kinds, where in the source they stand.
    source: usize,
    kind: PartKind,
}

enum PartKind {
    Copy,
    /// CommonMark syntax of our own, which shows nothing.
    Syntax,
    Hole(Hole),
}

/// Dialect syntax, and what it adds to the prose.
#[derive(Debug, Clone)]
pub enum Hole {
    Silent,
    /// The rest of the block has this style.
    Styled(Style),
    StartCaption(Span),
    EndCaption(usize),
    Opaque(Span),
    Apart(Span),
    Shown(Span, Style),
    Comment(Span),
    Tag(Tag),
    Template(Template),
    Role {
        name: Span,
        content: Span,
    },
    Rst(Span),
    /// The options and the rows of a `csv-table`.
    Csv(Span),
    Open(Kind),
    Glossary(bool),
    Abbreviation {
        short: Span,
        long: Span,
    },
    /// MkDocs' `--8<--`, with its file's name.
    Snippet(Span),
    /// MyST's `include` directive.
    Include {
        path: Span,
        options: Span,
    },
    /// MDX's `import` and `export` statements.
    Module(Span),
    /// A definition follows, so the block before was its headword.
    Defines,
    Table,
    Cell {
        starts_row: bool,
    },
}

impl CommonMark {
    pub fn with_capacity(bytes: usize) -> Self {
        Self { text: String::with_capacity(bytes), parts: Vec::with_capacity(bytes.min(1 << 20) / 32) }
    }

    fn source_end(&self) -> usize {
        self.parts.last().map_or(0, |last| match last.kind {
            PartKind::Copy => last.source + self.text.len() - last.at,
            _ => last.source,
        })
    }

    pub fn copy(&mut self, source: &str, span: Span) {
        if span.is_empty() {
            return;
        }
        let continues = matches!(self.parts.last(), Some(Part { kind: PartKind::Copy, .. }));
        if !continues || self.source_end() != span.start {
            self.parts.push(Part { at: self.text.len(), source: span.start, kind: PartKind::Copy });
        }
        self.text.push_str(&source[span]);
    }

    pub fn syntax(&mut self, text: &str) {
        if !text.is_empty() {
            self.parts.push(Part { at: self.text.len(), source: self.source_end(), kind: PartKind::Syntax });
            self.text.push_str(text);
        }
    }

    /// Takes back the white space after the last hole, so that what comes next goes on its line.
    pub fn rejoin(&mut self) {
        self.text.truncate(self.text.trim_ascii_end().len());
        while self.parts.pop_if(|part| part.at >= self.text.len()).is_some() {}
    }

    /// The stand-in is punctuation that means nothing to CommonMark and may stand in a link's destination.
    pub fn hole(&mut self, hole: Hole) {
        self.parts.push(Part { at: self.text.len(), source: self.source_end(), kind: PartKind::Hole(hole) });
        self.text.push('%');
    }

    /// Moves `part` to the part that holds `at`. Events come nearly in order, so that is seldom far.
    #[inline]
    fn seek(&self, part: &mut usize, at: usize) {
        match self.parts.get(*part..).unwrap_or_default() {
            [this, next, ..] if this.at <= at && at < next.at => {}
            [_, this, next, ..] if this.at <= at && at < next.at => *part += 1,
            _ => self.seek_far(part, at),
        }
    }

    fn seek_far(&self, part: &mut usize, at: usize) {
        let near = self.parts.iter().skip(*part).take(8).position(|part| part.at > at).filter(|&count| count > 0);
        let after = near.map_or_else(|| self.parts.partition_point(|part| part.at <= at), |count| *part + count);
        *part = after.saturating_sub(1);
    }

    pub fn source_span(&self, part: &mut usize, range: Span) -> Span {
        let mut offset = |inside: usize, at: usize| {
            self.seek(part, inside);
            match self.parts.get(*part) {
                Some(Part { at: start, source, kind: PartKind::Copy }) => source + at - start,
                other => other.map_or(0, |part| part.source),
            }
        };
        let start = offset(range.start, range.start);
        if range.is_empty() { start..start } else { start..offset(range.end - 1, range.end).max(start) }
    }

    /// Writes what `range`, which is text to CommonMark, stands for.
    pub fn write(&self, out: &mut Builder, part: &mut usize, range: Span) {
        self.seek(part, range.start);
        let mut at = range.start;
        while let Some(current) = self.parts.get(*part).filter(|_| at < range.end) {
            let next = self.parts.get(*part + 1).map_or(usize::MAX, |next| next.at);
            let end = next.min(range.end);
            match &current.kind {
                PartKind::Copy => out.text(current.source + at - current.at..current.source + end - current.at),
                PartKind::Syntax if self.text.as_bytes()[at] == b'\n' => out.line_break(current.source..current.source),
                PartKind::Syntax => {}
                PartKind::Hole(hole) => hole.write(out),
            }
            *part += usize::from(next == end);
            at = end;
        }
    }
}

impl Hole {
    fn write(&self, out: &mut Builder) {
        match self.clone() {
            Self::Silent => {}
            Self::Styled(style) => out.style |= style,
            Self::StartCaption(span) => out.start_caption(span),
            Self::EndCaption(at) => out.end_caption(at),
            Self::Opaque(span) => out.opaque(span),
            Self::Apart(span) => out.apart(span),
            Self::Shown(span, style) => out.styled(span, style),
            Self::Comment(span) => out.comment(span),
            Self::Tag(tag) => tag.write(out),
            Self::Template(template) => template.write(out),
            Self::Role { name, content } => directives::role(out, &out.source[name], content),
            Self::Rst(span) => rst::read(out, span),
            Self::Csv(span) => rst::csv_table(out, span),
            Self::Open(kind) => out.open(kind),
            Self::Glossary(inside) => {
                out.close();
                out.in_glossary = inside;
            }
            Self::Abbreviation { short, long } => out.page_abbreviation(short, long),
            Self::Snippet(span) => {
                for line in lines::lines(out.source, span).filter(|line| !line.text.starts_with(';')) {
                    includes::with_section(out, line.at, line.text.trim_matches(['"', '\'']));
                }
            }
            Self::Include { path, options } => includes::directive(out, path, &out.source[options]),
            Self::Module(span) => includes::imports(out, span),
            Self::Defines => out.last_was_term(),
            Self::Table => out.table(),
            Self::Cell { starts_row } => {
                if starts_row {
                    out.row();
                }
                out.cell(false);
            }
        }
    }
}
