//! What is known of a word from where it stands.

use crate::prose::{Block, Kind, Style};

bitflags::bitflags! {
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
    pub struct Marks: u32 {
        /// Only white space stands between it and the word before.
        const AFTER_SPACE = 1;
        const AFTER_HYPHEN = 1 << 1;
        const AFTER_SLASH = 1 << 2;
        const STARTS_SENTENCE = 1 << 3;
        const STARTS_BLOCK = 1 << 4;
        const IN_HEADING = 1 << 5;
        const IN_CELL = 1 << 6;
        /// In the headword of a definition list.
        const IN_HEADWORD = 1 << 7;
        const IN_LINK = 1 << 8;
        /// See [`crate::language::words::WordKind::Identifier`].
        const IDENTIFIER = 1 << 9;
        /// See [`crate::language::words::WordKind::Slug`].
        const SLUG = 1 << 10;
        /// See [`Style::RIGID`].
        const RIGID = 1 << 11;
        /// See [`Style::LOCKED`].
        const LOCKED = 1 << 12;
        /// Markup or an entity stands inside it, so it is longer in the source than it reads.
        const UNEVEN = 1 << 13;
        const AFTER_BRACKET = 1 << 14;
        const AFTER_QUOTE = 1 << 15;
        /// In bold or italics.
        const EMPHASISED = 1 << 16;
        /// Between quotation marks.
        const QUOTED = 1 << 17;
        /// In a reference to another work.
        const CITED = 1 << 18;
        /// On a line with a shell's prompt.
        const PROMPTED = 1 << 19;
        /// A symbol touches it, as in `a+b`, `name*`, `[TAG]` and `call(x)`.
        const AT_SYMBOL = 1 << 20;
        /// `'s` follows it.
        const BEFORE_STRAIGHT_S = 1 << 21;
        /// `’s` follows it.
        const BEFORE_CURLY_S = 1 << 22;
        const IN_ITEM = 1 << 23;
        /// `'s` follows it, and then no word, but a stop or a symbol.
        const S_ENDS_PHRASE = 1 << 24;
        /// As the value in `mode = fast` is.
        const AFTER_EQUALS = 1 << 25;
        /// In the description of an image.
        const IN_CAPTION = 1 << 26;
        /// In a block quote, which may be someone else's words or only a note.
        const IN_BLOCK_QUOTE = 1 << 27;

        /// A space or a hyphen joins it to the word before.
        const IN_PHRASE = Self::AFTER_SPACE.bits() | Self::AFTER_HYPHEN.bits();
        /// The words are someone else's, or a program's.
        const BORROWED = Self::QUOTED.bits() | Self::CITED.bits() | Self::PROMPTED.bits();
    }
}

impl Marks {
    pub fn of_style(style: Style) -> Self {
        let mut marks = Self::empty();
        marks.set(Self::IN_LINK, style.contains(Style::LINK));
        marks.set(Self::EMPHASISED, style.intersects(Style::STRONG | Style::EMPHASIS));
        marks.set(Self::RIGID, style.contains(Style::RIGID));
        marks.set(Self::LOCKED, style.intersects(Style::LOCKED | Style::UNCHECKED));
        marks
    }

    pub fn of_block(block: &Block) -> Self {
        let marks = match block.kind {
            Kind::Title | Kind::Heading(_) => Self::IN_HEADING,
            Kind::Cell(_) => Self::IN_CELL,
            Kind::Term => Self::IN_HEADWORD,
            Kind::Item => Self::IN_ITEM,
            Kind::Caption => Self::IN_CAPTION,
            Kind::Field | Kind::Paragraph => Self::empty(),
        };
        if block.in_quote { marks | Self::IN_BLOCK_QUOTE } else { marks }
    }

    /// What `gap`, the text between two words, says of the second.
    pub fn of_gap(gap: &str) -> Self {
        match gap.as_bytes() {
            b" " | b"\n" => Self::AFTER_SPACE,
            b"-" => Self::AFTER_HYPHEN,
            b"/" => Self::AFTER_SLASH,
            b", " | b",\n" | b") " | b"), " | b"- " | b"-\n" => Self::empty(),
            b" (" => Self::AFTER_BRACKET,
            b" = " => Self::AFTER_EQUALS,
            b": " | b"). " => Self::STARTS_SENTENCE,
            b". " | b".\n" => Self::STARTS_SENTENCE,
            _ if gap.chars().all(char::is_whitespace) => Self::AFTER_SPACE,
            [.., b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9', b' '] => Self::empty(),
            _ if gap == "‐" || gap == "‑" => Self::AFTER_HYPHEN,
            _ => match gap.trim_end_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '“' | '‘' | '*'))
            {
                before if before.ends_with(['(', '（']) => Self::AFTER_BRACKET,
                before
                    if before
                        .trim_end_matches([')', '"', '”'])
                        .ends_with(['.', '!', '?', ':', '。', '-', '–', '—']) =>
                {
                    Self::STARTS_SENTENCE
                }
                _ => Self::empty(),
            },
        }
    }
}
