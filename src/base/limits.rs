//! The sizes beyond which input is refused. `docs/limits.md` lists them for users.

/// The largest file that is read.
pub const MAX_BYTES: u64 = 32 << 20;

/// The most line ends and punctuation marks on one page. Each may cost a parser a hundred bytes or more.
pub const MAX_MARKS: usize = 4_000_000;

/// The most findings in one project, known ones too. A fix holds each twice.
pub const MAX_FINDINGS: usize = 250_000;

/// The most places that the rules may propose, before the doubts and the config have dropped any.
pub const MAX_PROPOSED: usize = 2 * MAX_FINDINGS;

/// The most matches of a team's own patterns in one project, those that are fine included.
pub const MAX_MATCHES: usize = 2_000_000;

/// The most definitions of acronyms in a project's pages, and the most different words there, counting a word with a
/// capital apart from its lower case.
pub const MAX_DEFINITIONS: usize = 250_000;
pub const MAX_WORDS: usize = 2_000_000;

/// The most terms in one glossary, and the most lines, cells, values or tags in one that is no page.
pub const MAX_TERMS: usize = 250_000;
pub const MAX_GLOSSARY_PARTS: usize = 2_000_000;

/// The most paragraphs, items and cells in a glossary that is a page, or in such a section of one.
pub const MAX_GLOSSARY_BLOCKS: usize = 750_000;

/// The largest message that the language server takes, and its headers. JSON's escapes make a page longer.
pub const MAX_MESSAGE_BYTES: u64 = 4 * MAX_BYTES;
pub const MAX_HEADER_BYTES: u64 = 8 << 10;

/// How deep YAML, JSON and XML may nest.
pub const MAX_DEPTH: usize = 64;

/// How much YAML's aliases may add, counting each node and each byte of text as one.
pub const MAX_ALIASED: usize = 4 << 20;

/// The most that a workbook may hold once unpacked, and the most text that its cells may come to.
pub const MAX_UNPACKED_BYTES: u64 = 64 << 20;

/// The longest pattern in another tool's rule file, and the most that one may compile to.
pub const MAX_PATTERN_BYTES: usize = 32 << 10;
pub const MAX_COMPILED_BYTES: usize = 2 << 20;

/// How often such a pattern may backtrack at one place in a page, and how far it sees from there.
pub const MAX_BACKTRACKING: usize = 10_000;
pub const MAX_MATCH_BYTES: usize = 512;

pub const MAX_COLUMNS: u32 = 256;
pub const MAX_ROWS: u32 = 1 << 20;
