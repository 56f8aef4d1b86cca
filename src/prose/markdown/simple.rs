//! A short cut past the parser for the commonest Markdown: paragraphs, headings and lists, with code spans, emphasis and
//! inline links. It takes a chunk only if it is sure of every byte, and saves a fifth of a run. A property test holds it
//! to the parser's result.

use wide::u8x16;

use super::draft::Draft;
use super::syntax::list_marker_length;
use crate::prose::{Builder, Kind, Style};
use crate::source::Span;
use crate::source::lines::Line;

pub enum Step {
    Text(Span),
    Code(Span),
    LineBreak(Span),
    Toggle(Style),
    Heading(u8),
    Item,
    EndItem,
    Split,
    EndHeading,
}

/// Whether `line`, after a blank one, starts a block that nothing before it can hold or affect.
fn starts_chunk(line: &[u8]) -> bool {
    matches!(line, [b'a'..=b'z' | b'A'..=b'Z' | b'#' | b'%' | b'_', ..] | [b'-' | b'*', b' ', ..])
}

/// Whether some line may be `[label]: destination`, in a list or a quote too.
pub fn may_define_label(text: &str) -> bool {
    memchr::memmem::find_iter(text.as_bytes(), b"]:").any(|close| {
        let near = &text.as_bytes()[close.saturating_sub(256)..close];
        let line = memchr::memrchr(b'[', near)
            .map(|open| near[..open].rsplit(|&byte| byte == b'\n').next().unwrap_or_default());
        line.is_none_or(|before| !before.iter().any(u8::is_ascii_alphabetic))
    })
}

/// Where the chunk that holds the line at `from` ends.
pub fn chunk_end(text: &str, from: usize) -> usize {
    let bytes = text.as_bytes();
    let mut after_lines = memchr::memchr_iter(b'\n', &bytes[from..]).map(|at| from + at + 1);
    after_lines.find(|&at| bytes[..at].ends_with(b"\n\n") && starts_chunk(&bytes[at..])).unwrap_or(text.len())
}

/// Fills `steps` for the chunk at `at`, and returns where it ends; or `None` if it needs the parser.
pub fn chunk(text: &str, mut at: usize, steps: &mut Vec<Step>) -> Option<usize> {
    steps.clear();
    // Where the content of each open list item begins.
    let mut items: Vec<usize> = Vec::new();
    let mut paragraph: Option<Span> = None;
    while at < text.len() {
        let line = Line::at(text, at);
        at = line.next;
        let (is_rule, hashes) = (line.text == "___", line.text.bytes().take_while(|&byte| byte == b'#').count());
        let marker = list_marker_length(line.text);
        let is_text = !line.is_blank() && !is_rule && hashes == 0 && marker.is_none();
        if line.at - line.start != line.indent || is_text && !is_plain_start(line.text) {
            return None;
        }
        if let Some(paragraph) = paragraph.as_mut().filter(|_| is_text) {
            paragraph.end = line.end();
            continue;
        }
        let was_in_paragraph = paragraph.is_some();
        if let Some(paragraph) = paragraph.take() {
            inline(text, paragraph, steps)?;
            steps.push(Step::Split);
        }
        if line.is_blank() {
            if line.next == line.start + 1 && starts_chunk(&text.as_bytes()[at..]) {
                break;
            }
            continue;
        }
        let depth = items.len();
        while items.pop_if(|content| line.indent < *content).is_some() {
            steps.push(Step::EndItem);
        }
        if line.indent >= items.last().unwrap_or(&0) + 4 || depth > 16 {
            return None;
        }
        if let Some(marker) = marker {
            let content = line.after(marker);
            // Only `1.` may interrupt a paragraph.
            let may_be_text = was_in_paragraph && marker > 1 && items.len() == depth;
            let is_task = matches!(content.text.as_bytes(), [b'[', _, b']', ..]);
            let is_nested = list_marker_length(content.text).is_some() || content.text.starts_with(['#', '_']);
            let is_one_space = text[line.at + marker..content.at].bytes().all(|byte| byte == b' ')
                && content.at - line.at - marker <= 4;
            (!may_be_text && !is_task && !is_nested && is_one_space && is_plain_start(content.text)).then_some(())?;
            items.push(content.indent);
            steps.push(Step::Item);
            paragraph = Some(content.span());
        } else if hashes > 0 {
            let title = line.after(hashes);
            (hashes <= 6
                && text.as_bytes()[line.at + hashes..].starts_with(b" ")
                && !title.is_blank()
                && !title.text.ends_with('#'))
            .then_some(())?;
            steps.push(Step::Heading(hashes as u8));
            inline(text, title.span(), steps)?;
            steps.push(Step::EndHeading);
        } else {
            steps.push(Step::Split);
            paragraph = is_text.then(|| line.span());
        }
    }
    if let Some(paragraph) = paragraph {
        inline(text, paragraph, steps)?;
        steps.push(Step::Split);
    }
    steps.extend(items.iter().map(|_| Step::EndItem));
    Some(at)
}

/// Whether a line that starts so is surely text, and no quote, rule, table, underline, fence or empty item.
fn is_plain_start(text: &str) -> bool {
    match text.as_bytes() {
        [b'0'..=b'9', ..] => text.contains(char::is_alphabetic),
        [b'*', b'*', next, ..] | [b'*' | b'`', next, ..] => !matches!(next, b'*' | b'`' | b' ' | b'\t'),
        [first, ..] => first.is_ascii_alphabetic() || b"%[(\"'".contains(first),
        [] => false,
    }
}

/// The first byte from `at` on that may be markup, or a control character.
fn next_special(bytes: &[u8], mut at: usize, end: usize) -> usize {
    while let Some(sixteen) = bytes[at..].first_chunk().filter(|_| at < end) {
        let sixteen = u8x16::from(*sixteen);
        // `[`, `\`, `]`, `^`, `_` and the backtick lie side by side.
        let (brackets, is) = (sixteen - u8x16::splat(b'['), |byte| sixteen.simd_eq(u8x16::splat(byte)));
        let found = brackets.min(u8x16::splat(5)).simd_eq(brackets) | sixteen.min(u8x16::splat(31)).simd_eq(sixteen);
        match (found | is(b'*') | is(b'&') | is(b'<') | is(b'~')).to_bitmask() {
            0 => at += 16,
            found => return end.min(at + found.trailing_zeros() as usize),
        }
    }
    (at..end).find(|&at| matches!(bytes[at], 0..32 | b'['..=b'`' | b'*' | b'&' | b'<' | b'~')).unwrap_or(end)
}

fn inline(text: &str, span: Span, steps: &mut Vec<Step>) -> Option<()> {
    let bytes = text.as_bytes();
    let byte_at = |at: usize| if span.contains(&at) && bytes[at] != b'\n' { bytes[at] } else { b' ' };
    let (mut from, mut at) = (span.start, span.start);
    // The open emphasis, and if a link is open, the emphasis that was open at its start.
    let (mut emphasis, mut link) = (None::<Style>, None::<Option<Style>>);
    loop {
        at = next_special(bytes, at, span.end);
        if at == span.end {
            steps.push(Step::Text(from..at));
            return (emphasis.is_none() && link.is_none()).then_some(());
        }
        let (before, after) = (byte_at(at.wrapping_sub(1)), byte_at(at + 1));
        let (step, end) = match bytes[at] {
            b'_' if before.is_ascii_alphanumeric() && after.is_ascii_alphanumeric() => (None, at + 1),
            b'&' | b'<' | b'^' if after == b' ' => (None, at + 1),
            b'[' if after == b']' && link.is_none() && byte_at(at + 2).is_ascii_alphabetic() => (None, at + 2),
            b'\\' if after.is_ascii_punctuation() && after != b'|' => {
                steps.push(Step::Text(from..at));
                from = at + 1;
                (None, at + 2)
            }
            b'\n' if before != b' ' => (Some(Step::LineBreak(at..at + 1)), Line::at(text, at + 1).at),
            b'`' if after != b'`' && before != b'`' => {
                let close = at
                    + 1
                    + memchr::memchr(b'`', &bytes[at + 1..span.end])
                        .filter(|length| byte_at(at + length + 2) != b'`')?;
                (Some(Step::Code(at + 1..close)), close + 1)
            }
            b'[' if link.is_none() && before != b'!' && after != b'^' => {
                link = Some(emphasis);
                (Some(Step::Toggle(Style::LINK)), at + 1)
            }
            b']' if after == b'(' && link.take() == Some(emphasis) => {
                let length = bytes[at + 2..span.end]
                    .iter()
                    .position(|byte| matches!(byte, 0..=b' ' | b'(' | b')' | b'\\' | b'<' | b'`' | 127))?;
                (bytes[at + 2 + length] == b')').then_some((Some(Step::Toggle(Style::LINK)), at + length + 3))?
            }
            b'*' if before != b'*' => {
                let (style, end) = if after == b'*' { (Style::STRONG, at + 2) } else { (Style::EMPHASIS, at + 1) };
                // The mark must be at the edge of a word on its own side only.
                let flanks = |outer: u8, inner: u8| {
                    inner.is_ascii_graphic() && outer == b' '
                        || inner.is_ascii_alphanumeric() && outer.is_ascii_punctuation()
                };
                let after = Some(byte_at(end)).filter(|&after| after != b'*')?;
                emphasis = match emphasis {
                    None if flanks(before, after) => Some(style),
                    Some(open)
                        if open == style && flanks(after, before) && link.is_none_or(|outer| outer.is_none()) =>
                    {
                        None
                    }
                    _ => return None,
                };
                (Some(Step::Toggle(style)), end)
            }
            _ => return None,
        };
        if let Some(step) = step {
            steps.extend([Step::Text(from..at), step]);
            from = end;
        }
        at = end;
    }
}

/// Does to `out` what the parser's events for the same chunk would.
pub fn write(out: &mut Builder, draft: &Draft, part: &mut usize, steps: &[Step]) {
    let mut open = Style::empty();
    for step in steps {
        match step {
            Step::Text(range) => draft.write(out, part, range.clone()),
            Step::Code(range) => out.styled(draft.source_span(part, range.clone()), Style::CODE),
            Step::LineBreak(range) => out.line_break(draft.source_span(part, range.clone())),
            Step::Toggle(style) => {
                open.toggle(*style);
                out.style.set(*style, open.contains(*style));
            }
            Step::Heading(level) => out.start_heading(*level),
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
            Step::EndHeading => out.end_heading(),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::super::{blocks, parse, read};
    use crate::prose::{Builder, Prose, Style};

    /// Each block, and each character that is not a space with its style and its place.
    fn outline(prose: &Prose) -> Vec<String> {
        let character = |at: usize| (prose.style_in(at..at + 1) - Style::DERIVED, prose.source_span(at..at + 1).start);
        let block = |block: &crate::prose::Block| {
            let text = prose.text_of(block);
            let places: Vec<_> = text
                .char_indices()
                .filter(|(_, c)| c.is_alphanumeric())
                .map(|(at, _)| character(block.range.start + at))
                .collect();
            format!("{:?} {} {:?} {places:?}", block.kind, block.depth, text.split_whitespace().collect::<Vec<_>>())
        };
        prose.blocks.iter().map(block).collect()
    }

    fn both_ways(page: &str) -> [Vec<String>; 2] {
        let (mut quick, mut parsed) = (Builder::new(page), Builder::new(page));
        read(&mut quick, false, &[]);
        let draft = blocks::rewrite(&mut parsed, false, &[]);
        parse(&mut parsed, &draft, 0..draft.text.len());
        [quick, parsed].map(|builder| outline(&builder.finish()))
    }

    const FRAGMENTS: [&str; 45] = [
        "one",
        "two ",
        "Three ",
        " four",
        "five.",
        "é",
        " ",
        "  ",
        "\n",
        "\n",
        "\n\n",
        "\n\n",
        "\n- ",
        "\n\n- ",
        "\n  - ",
        "\n* ",
        "\n1. ",
        "\n2. ",
        "\n\n   ",
        "\n    ",
        "\n## ",
        " **bold** ",
        "**",
        "*",
        "`",
        "`code`",
        "[link](to)",
        "[",
        "]",
        "](x)",
        "(",
        ")",
        "_",
        "\\",
        "[]",
        "[one]: to",
        "!",
        "<b>",
        "</b>",
        "{{< tag >}}",
        "\n```\nx\n```\n",
        "|",
        "\n---\n",
        ":",
        "\t",
    ];

    proptest! {
        #![proptest_config(Config { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn the_short_cut_reads_as_the_parser_does(fragments in prop::collection::vec(prop::sample::select(&FRAGMENTS[..]), 1..12)) {
            let [quick, parsed] = both_ways(&fragments.concat());
            prop_assert_eq!(quick, parsed);
        }
    }

    #[test]
    fn a_usual_page_needs_no_parser() {
        let chunk = "- **One** `two`\n  [three](four).\n\n  - five\n";
        assert_eq!(super::chunk(chunk, 0, &mut Vec::new()), Some(chunk.len()));
    }
}
