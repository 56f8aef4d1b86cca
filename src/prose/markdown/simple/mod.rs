//! A short cut past the parser for the commonest Markdown: paragraphs, headings, lists and tables, with code spans,
//! emphasis and inline links. It takes a chunk only if it is sure of every byte. A property test and a fuzz target hold
//! it to the parser's result.

mod blocks;
mod inline;

pub use blocks::chunk;

use super::draft::Draft;
use crate::prose::{Builder, Kind, Style};
use crate::source::{Span, scan};

pub enum Step {
    Text(Span),
    Code(Span),
    Entity(Span, &'static str),
    LineBreak(Span),
    Toggle(Style),
    /// A paragraph or a heading that needs the parser, though the blocks around it do not.
    Parse(Span),
    Heading(u8),
    EndHeading,
    Item,
    EndItem,
    Split,
    Table,
    Row,
    Cell {
        is_header: bool,
    },
    EndCell,
}

/// Whether `line`, after a blank one, starts a block that nothing before it can hold or affect.
fn starts_chunk(line: &[u8]) -> bool {
    matches!(line, [b'a'..=b'z' | b'A'..=b'Z' | b'#' | b'%' | b'_' | b'|' | 128.., ..] | [b'-' | b'*', b' ', ..])
}

/// Whether some line may be `[label]: destination`, in a list or a quote too.
pub fn may_define_label(text: &str) -> bool {
    memchr::memmem::find_iter(text.as_bytes(), b"]:").any(|close| {
        let near = &text.as_bytes()[close.saturating_sub(256)..close];
        let line = memchr::memrchr(b'[', near)
            .filter(|&open| !near[..open].ends_with(b"\\"))
            .map(|open| near[..open].rsplit(|byte| b"\n\r".contains(byte)).next().unwrap_or_default());
        line.is_none_or(|before| !before.iter().any(u8::is_ascii_alphabetic))
    })
}

/// Where the chunk that holds the line at `from` ends.
pub fn chunk_end(text: &str, from: usize) -> usize {
    let bytes = text.as_bytes();
    for at in scan::each(bytes, from..bytes.len(), |bytes| scan::is(bytes, b"\n`~<")) {
        if bytes[..=at].ends_with(b"\n\n") && starts_chunk(&bytes[at + 1..]) {
            return at + 1;
        }
        if bytes[at] != b'\n' && may_outlast_blank_lines(&bytes[at..]) {
            break;
        }
    }
    text.len()
}

/// Whether `rest` may open a fence or a raw HTML block. Rewriting leaves one only in a page that is very odd.
fn may_outlast_blank_lines(rest: &[u8]) -> bool {
    let opens =
        |opener: &&str| rest.get(..opener.len()).is_some_and(|start| start.eq_ignore_ascii_case(opener.as_bytes()));
    ["```", "~~~", "<!", "<?", "<pre", "<script", "<style", "<textarea"].iter().any(opens)
}

/// Does to `out` what the parser's events for the same chunk would.
pub fn write(out: &mut Builder, draft: &Draft, part: &mut usize, steps: &[Step]) {
    let mut open = Style::empty();
    for step in steps {
        match step {
            Step::Text(range) => draft.write(out, part, range.clone()),
            Step::Code(range) => out.styled(draft.source_span(part, range.clone()), Style::CODE),
            Step::Entity(range, text) => out.derived(text, draft.source_span(part, range.clone())),
            Step::LineBreak(range) => out.line_break(draft.source_span(part, range.clone())),
            Step::Toggle(style) => {
                open.toggle(*style);
                out.style.set(*style, open.contains(*style));
            }
            Step::Parse(range) => super::parse(out, draft, range.clone()),
            Step::Heading(level) => out.start_heading(*level),
            Step::EndHeading => out.end_heading(),
            Step::Item => {
                out.split();
                out.depth = out.depth.saturating_add(1);
                out.open(Kind::Item);
            }
            Step::EndItem => {
                out.close();
                out.depth = out.depth.saturating_sub(1);
            }
            Step::Split => out.split(),
            Step::Table => out.table(),
            Step::Row => out.row(),
            Step::Cell { is_header } => out.cell(*is_header),
            Step::EndCell => out.close(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_usual_page_needs_no_parser() {
        for page in ["- **One** `two` [beta]\n  [three](four).\n\n  - five\n", "| a | b |\n|---|:-:|\n| `c` |&nbsp;|\n"]
        {
            let mut steps = Vec::new();
            assert_eq!(chunk(page, 0, &mut steps), Some(page.len()));
            assert!(!steps.iter().any(|step| matches!(step, Step::Parse(_))));
        }
    }
}
