//! What every reader writes to. It keeps the text, the blocks and the source map in step.

mod captions;

pub use captions::is_caption;

use foldhash::HashSet;

use super::names::NAMES;
use super::{Abbreviation, Block, Cell, Include, Kind, Piece, Prose, Style};
use crate::base::{OPAQUE, Problem, Span};
use crate::source::lines;

/// It shows only at the end of a line, so it is no part of its word.
const SOFT_HYPHEN: &str = "\u{AD}";

pub struct Builder<'a> {
    pub source: &'a str,
    /// Added to all text until the block ends.
    pub style: Style,
    pub depth: u8,
    pub in_glossary: bool,
    /// The substitutions whose text is to be read as prose, where the page defines them.
    pub shown: HashSet<String>,
    /// How many block quotes are open.
    quotes: usize,
    /// A Markdown heading is open. Its anchor is made of all its text, even if an HTML tag in it ends our block.
    in_heading: bool,
    prose: Prose,
    kind: Kind,
    start: usize,
    next_cell: Cell,
    open_abbreviation: Option<(usize, Span)>,
    /// The kind and style of the block that goes on after the open caption.
    after_caption: (Kind, Style),
    has_soft_hyphens: bool,
}

impl<'a> Builder<'a> {
    pub fn new(source: &'a str) -> Self {
        Self {
            source,
            style: Style::empty(),
            depth: 0,
            in_glossary: false,
            shown: HashSet::default(),
            quotes: 0,
            in_heading: false,
            prose: Prose {
                text: String::with_capacity(source.len()),
                pieces: Vec::with_capacity(source.len().min(1 << 20) / 24),
                blocks: Vec::with_capacity(source.len().min(1 << 20) / 48),
                ..Prose::default()
            },
            kind: Kind::Paragraph,
            start: 0,
            next_cell: Cell::default(),
            open_abbreviation: None,
            after_caption: (Kind::Paragraph, Style::empty()),
            has_soft_hyphens: memchr::memmem::find(source.as_bytes(), SOFT_HYPHEN.as_bytes()).is_some(),
        }
    }

    pub fn finish(mut self) -> Prose {
        self.close();
        self.prose
    }

    fn is_empty(&self) -> bool {
        self.prose.text.len() == self.start
    }

    /// Ends the current block and begins one of `kind`.
    pub fn open(&mut self, kind: Kind) {
        self.close();
        self.kind = kind;
    }

    /// Ends the current block. An empty one is dropped, unless it is a cell and so holds a column's place.
    pub fn close(&mut self) {
        if !self.is_empty() || matches!(self.kind, Kind::Cell(_)) {
            let range = lines::trim(&self.prose.text, self.start..self.prose.text.len());
            let (kind, depth, in_glossary) = (self.kind, self.depth, self.in_glossary);
            self.prose.blocks.push(Block { kind, range, depth, in_glossary, in_quote: self.quotes > 0 });
            self.prose.text.push('\n');
            self.start = self.prose.text.len();
        }
        (self.kind, self.style, self.open_abbreviation) = (Kind::Paragraph, Style::empty(), None);
    }

    pub fn start_quote(&mut self) {
        self.split();
        self.quotes += 1;
    }

    pub fn end_quote(&mut self) {
        self.split();
        self.quotes = self.quotes.saturating_sub(1);
    }

    /// A paragraph boundary. An item or cell that has no text yet stays open, and takes the paragraph as its own.
    #[inline]
    pub fn split(&mut self) {
        if !self.is_empty() {
            self.close();
        }
    }

    pub fn start_heading(&mut self, level: u8) {
        self.open(Kind::Heading(level));
        self.in_heading = true;
    }

    pub fn end_heading(&mut self) {
        self.close();
        self.in_heading = false;
    }

    /// Makes the last block a headword, now that a definition turns out to follow it.
    pub fn last_was_term(&mut self) {
        self.close();
        let is_headword = |block: &&mut Block| block.kind == Kind::Paragraph && block.range.len() < 200;
        if let Some(block) = self.prose.blocks.last_mut().filter(is_headword) {
            block.kind = Kind::Term;
        }
    }

    pub fn table(&mut self) {
        self.close();
        self.next_cell = Cell { starts_table: true, starts_row: true, is_header: false };
    }

    pub fn row(&mut self) {
        self.close();
        self.next_cell.starts_row = true;
    }

    pub fn cell(&mut self, is_header: bool) {
        let cell = Cell { is_header, ..std::mem::take(&mut self.next_cell) };
        self.open(Kind::Cell(cell));
    }

    /// Source text that reads as it is written.
    pub fn text(&mut self, span: Span) {
        self.styled(span, Style::empty());
    }

    pub fn styled(&mut self, mut span: Span, style: Style) {
        if self.is_empty() && !self.source.as_bytes().get(span.start).is_some_and(u8::is_ascii_graphic) {
            span.start = span.end - self.source[span.clone()].trim_start().len();
        }
        while self.has_soft_hyphens
            && let Some(at) = self.source[span.clone()].find(SOFT_HYPHEN).map(|at| span.start + at)
        {
            self.push(&self.source[span.start..at], span.start..at, style);
            span.start = at + SOFT_HYPHEN.len();
        }
        self.push(&self.source[span.clone()], span, style);
    }

    /// Text that `span` of the source stands for.
    pub fn derived(&mut self, text: &str, span: Span) {
        if text != SOFT_HYPHEN && (!self.is_empty() || !text.trim().is_empty()) {
            self.push(text, span, Style::DERIVED);
        }
    }

    /// A superscript that is a trademark's sign or a footnote's mark. `content` is what `whole` shows.
    pub fn raised_mark(&mut self, content: Span, whole: Span) {
        if !NAMES.is_trademark(&self.source[content]) {
            self.apart(whole);
        }
    }

    /// Source text in which HTML entities stand for characters.
    pub fn text_with_entities(&mut self, span: Span) {
        let mut from = span.start;
        for found in memchr::memchr_iter(b'&', &self.source.as_bytes()[span.clone()]) {
            let start = span.start + found;
            let name = &self.source.as_bytes()[start + 1..span.end];
            let length = name.iter().take(32).take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'#').count();
            if name.get(length) == Some(&b';') {
                let entity = start..start + length + 2;
                self.text(from..start);
                from = entity.end;
                match html_escape::decode_html_entities(&self.source[entity.clone()]) {
                    text if text.len() == entity.len() => self.apart(entity),
                    text => self.derived(&text, entity),
                }
            }
        }
        self.text(from..span.end);
    }

    pub fn line_break(&mut self, span: Span) {
        // As source text it joins the piece before and the piece after.
        if self.source.get(span.clone()) == Some("\n") { self.text(span) } else { self.derived("\n", span) }
    }

    /// Something unknown that may be part of the word beside it, such as a variable.
    pub fn opaque(&mut self, span: Span) {
        self.derived(OPAQUE.encode_utf8(&mut [0; 4]), span);
    }

    /// Something unknown that stands apart from the words beside it, such as an image.
    pub fn apart(&mut self, span: Span) {
        if !self.is_empty() {
            self.derived(" \u{FFFC} ", span);
        }
    }

    #[inline]
    fn push(&mut self, text: &str, source: Span, style: Style) {
        if text.is_empty() {
            return;
        }
        let mut style = style | self.style;
        match self.kind {
            Kind::Heading(_) | Kind::Title => style |= Style::RIGID,
            Kind::Term if self.in_glossary => style |= Style::LOCKED,
            _ if self.in_heading => style |= Style::RIGID,
            _ => {}
        }
        let range = self.prose.text.len()..self.prose.text.len() + text.len();
        self.prose.text.push_str(text);
        match self.prose.pieces.last_mut() {
            Some(last)
                if (last.range.end, last.source.end, last.style) == (range.start, source.start, style)
                    && !style.contains(Style::DERIVED) =>
            {
                (last.range.end, last.source.end) = (range.end, source.end);
            }
            _ => self.prose.pieces.push(Piece { range, source, style }),
        }
    }

    pub fn code_block(&mut self, span: Span) {
        self.prose.code.push(span);
    }

    pub fn comment(&mut self, span: Span) {
        self.prose.comments.push(span);
    }

    pub fn include(&mut self, include: Include) {
        self.prose.includes.push(include);
    }

    /// Records that `name` stands for `value` of the source, and says whether readers see that text.
    pub fn define(&mut self, name: &str, value: Span) -> bool {
        let name = name.to_lowercase();
        let is_shown = self.shown.contains(&name);
        self.prose.substitutions.defined.push((name, value));
        is_shown
    }

    /// Records that `markup` stands for the text of `name`, unless it is part of a path or an address.
    pub fn substitute(&mut self, name: &str, markup: Span) {
        let (before, after) = (&self.source[..markup.start], &self.source[markup.end..]);
        let goes_on =
            after.strip_prefix(['.', ':', '-', '_']).is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
        if !before.ends_with(['/', '.', '-', '=']) && !after.starts_with(['/', '[']) && !goes_on {
            self.prose.substitutions.used.push((name.to_lowercase(), markup));
        }
    }

    /// An acronym and its long form that are declared for the page, and not shown where they are written.
    pub fn page_abbreviation(&mut self, short: Span, long: Span) {
        self.close();
        // With no long form it takes an abbreviation back.
        if !self.source[long.clone()].contains(char::is_alphanumeric) {
            return;
        }
        let was_in_glossary = std::mem::replace(&mut self.in_glossary, true);
        self.open(Kind::Term);
        let start = self.prose.text.len();
        self.text(short.clone());
        let shown = start..self.prose.text.len();
        self.prose.abbreviations.extend((!shown.is_empty()).then(|| Abbreviation { short: shown, long: long.clone() }));
        self.close();
        self.text(long);
        self.close();
        self.in_glossary = was_in_glossary;
        self.prose.page_abbreviations.push(short);
    }

    pub fn problem(&mut self, problem: Problem) {
        self.prose.problems.push(problem);
    }

    pub fn linked_title(&mut self, title: &str) {
        self.prose.linked_titles.push(title.split_whitespace().collect::<Vec<_>>().join(" "));
    }

    /// The text up to [`Builder::end_abbreviation`] is short for `long`, a span of the source.
    pub fn start_abbreviation(&mut self, long: Span) {
        self.open_abbreviation = Some((self.prose.text.len(), long));
    }

    pub fn end_abbreviation(&mut self) {
        if let Some((start, long)) = self.open_abbreviation.take() {
            let (short, long) =
                (lines::trim(&self.prose.text, start..self.prose.text.len()), lines::trim(self.source, long));
            if !short.is_empty() && !long.is_empty() {
                self.prose.abbreviations.push(Abbreviation { short, long });
            }
        }
    }
}

/// Whether a superscript that shows `text` is neither a word nor inside one, as the `2` of `I²C` is.
pub fn is_raised_mark(text: &str, after: &str) -> bool {
    let is_mark = NAMES.is_trademark(text) || text.chars().filter(|c| c.is_alphabetic()).count() <= 1;
    is_mark && !after.starts_with(char::is_alphanumeric)
}
