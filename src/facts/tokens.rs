//! A page's prose as a run of numbered words.

use std::sync::LazyLock;

use super::marks::Marks;
use super::stretches::{self, Found};
use super::{Vocabulary, WordId};
use crate::base::Span;
use crate::language::words::{Sink, Splitter, WordKind};
use crate::prose::{Piece, Prose, Style};

/// Small, since a large project holds millions.
#[derive(Debug, Clone, Copy)]

pub struct Token {
    pub word: WordId,
    start: u32,
    pub marks: Marks,
}

impl Token {
    pub fn start(self) -> usize {
        self.start as usize
    }

    /// Whether it has any of `marks`.
    pub fn has(self, marks: Marks) -> bool {
        self.marks.intersects(marks)
    }

    pub fn separator(self) -> char {
        match () {
            () if self.has(Marks::AFTER_HYPHEN) => '-',
            () if self.has(Marks::AFTER_SLASH) => '/',
            () => ' ',
        }
    }
}

/// The tokens, and ranges of [`Prose::text`] that the other kinds of fact start from.
#[derive(Default)]
pub struct Tokenised {
    pub tokens: Vec<Token>,
    pub uneven_ends: Vec<(u32, u32)>,
    /// Words with a capital inside.
    pub acronyms: Vec<Span>,
    /// URLs, paths and identifiers, in order, each with whether it is an identifier.
    pub not_prose: Vec<(Span, bool)>,
}

pub fn read(prose: &Prose, words: &mut Vocabulary) -> Tokenised {
    let splitter = Splitter::new(&prose.text);
    let mut reader = Reader {
        prose,
        text: prose.text.as_bytes(),
        before_space: &BEFORE_SPACE,
        found: Vec::with_capacity(prose.text.len() / 5),
        read: Tokenised { acronyms: Vec::with_capacity(prose.text.len() / 64), ..Tokenised::default() },
        pieces: &[],
        marks: Marks::empty(),
        last_end: NO_WORD,
        verbatim: Verbatim::default(),
    };
    let (mut rest, mut block_ends) = (prose.pieces.as_slice(), Vec::with_capacity(prose.blocks.len()));
    for block in &prose.blocks {
        let count = rest.iter().take_while(|piece| piece.range.start < block.range.end).count();
        let (pieces, later) = rest.split_at(count);
        rest = later;
        reader.last_end = NO_WORD;
        reader.marks = Marks::of_block(block);
        for run in pieces.split(|piece| piece.style.contains(Style::UNCHECKED)).filter(|run| !run.is_empty()) {
            reader.pieces = run;
            reader.seek(0);
            let start = run[0].range.start.max(block.range.start);
            splitter.split(start..run[run.len() - 1].range.end.max(start), &mut reader);
        }
        block_ends.push(reader.found.len());
    }
    let Reader { mut found, mut read, .. } = reader;
    stretches::mark(prose, &block_ends, &mut found);
    let unsettled;
    (read.tokens, unsettled) = known_tokens(prose.text.as_bytes(), &found, words);
    for (at, is_known) in unsettled {
        let range = found[at as usize].range();
        let mut has_inner_capital = true;
        if !is_known {
            (read.tokens[at as usize].word, has_inner_capital) = words.intern_at(&prose.text, range.clone());
        }
        if has_inner_capital {
            read.acronyms.push(range);
        }
    }
    read
}

/// Also gives the indexes of the tokens that have no number yet or have a capital inside, each with whether it has a number.
/// Which those are cannot be predicted, so they are picked out with no branch.
#[inline(never)]
fn known_tokens(text: &[u8], found: &[Found], words: &Vocabulary) -> (Vec<Token>, Vec<(u32, bool)>) {
    let (mut unsettled, mut count) = (vec![(0, false); found.len()], 0);
    let token = |(at, found): (usize, &Found)| {
        let known = words.known_at(text, found.start as usize, found.length as usize);
        let (word, needs_more) = known.unwrap_or((WordId::default(), true));
        unsettled[count] = (at as u32, known.is_some());
        count += usize::from(needs_more);
        Token { word, start: found.source, marks: found.marks }
    };
    let tokens = found.iter().enumerate().map(token).collect();
    unsettled.truncate(count);
    (tokens, unsettled)
}

/// What a space and the one character before it, if any, say of the next word. That is nearly every gap.
static BEFORE_SPACE: LazyLock<[Marks; 256]> = LazyLock::new(|| {
    std::array::from_fn(|byte| str::from_utf8(&[byte as u8, b' ']).map_or(Marks::empty(), Marks::of_gap))
});

/// For where the last word ended, at the start of a block.
const NO_WORD: usize = usize::MAX / 2;

struct Reader<'a> {
    prose: &'a Prose,
    text: &'a [u8],
    before_space: &'a [Marks; 256],
    found: Vec<Found>,
    read: Tokenised,
    /// From the piece that holds the last word on.
    pieces: &'a [Piece],
    marks: Marks,
    last_end: usize,
    verbatim: Verbatim,
}

/// What holds for every word up to `end`, which is as far as the text is the source byte for byte.
#[derive(Default)]
struct Verbatim {
    end: usize,
    /// Added, wrapping, to an offset in the text to give one in the source.
    shift: usize,
    marks: Marks,
}

impl Reader<'_> {
    /// Moves on to the piece that holds the text at `at`.
    fn seek(&mut self, at: usize) {
        while self.pieces.len() > 1 && self.pieces[0].range.end <= at {
            self.pieces = &self.pieces[1..];
        }
        let piece = &self.pieces[0];
        let end = if piece.style.contains(Style::DERIVED) { 0 } else { piece.range.end };
        let shift = piece.source.start.wrapping_sub(piece.range.start);
        self.verbatim = Verbatim { end, shift, marks: self.marks | Marks::of_style(piece.style) };
    }

    /// The marks and the source offset of a word that is not wholly in the piece of the word before.
    #[inline(never)]
    fn place(&mut self, range: Span) -> (Marks, usize) {
        self.seek(range.start);
        let mut marks = self.verbatim.marks;
        if range.end > self.verbatim.end {
            marks |= Marks::UNEVEN | Marks::of_style(self.prose.style_in(range.clone()));
            self.read.uneven_ends.push((self.found.len() as u32, self.prose.source_span(range.clone()).end as u32));
        }
        (marks, self.pieces[0].source_start(range.start))
    }

    #[inline(never)]
    fn gap_before(&self, start: usize) -> Marks {
        let marks = match self.last_end {
            NO_WORD => Marks::STARTS_BLOCK | Marks::STARTS_SENTENCE,
            end => Marks::of_gap(&self.prose.text[end..start]),
        };
        let is_quoted = matches!(self.text[..start], [.., b'"' | b'\''] | [.., 0xE2, 0x80, 0x98 | 0x9C]);
        if is_quoted { marks | Marks::AFTER_QUOTE } else { marks }
    }
}

impl Sink for Reader<'_> {
    #[inline(always)]
    fn word(&mut self, range: Span, kind: WordKind) {
        let (mut marks, start) = match range.end <= self.verbatim.end {
            true => (self.verbatim.marks, range.start.wrapping_add(self.verbatim.shift)),
            false => self.place(range.clone()),
        };
        let is_short = range.start.wrapping_sub(self.last_end + 1) < 2;
        marks |= match is_short && self.text[range.start - 1] <= b' ' {
            true => self.before_space[usize::from(self.text[self.last_end])],
            false => self.gap_before(range.start),
        };
        self.last_end = range.end;
        match kind {
            WordKind::Plain => {}
            WordKind::Slug => marks |= Marks::SLUG,
            WordKind::Identifier => {
                marks |= Marks::IDENTIFIER;
                self.read.not_prose.push((range.clone(), true));
            }
        }
        self.found.push(Found {
            start: range.start as u32,
            length: (range.end - range.start) as u32,
            source: start as u32,
            marks,
        });
    }

    fn not_prose(&mut self, range: Span) {
        self.read.not_prose.push((range, false));
    }
}
