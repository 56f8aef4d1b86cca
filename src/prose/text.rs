//! Plain text: paragraphs, bullets, underlined titles and tab-separated rows.

use super::markdown::abbreviation_line;
use super::{Builder, Kind, Style};
use crate::base::Span;
use crate::language::unspaced;
use crate::source::lines::{self, Line};

pub fn read(out: &mut Builder) {
    let source = out.source;
    let mut rest = lines::lines(source, 0..source.len()).peekable();
    let (mut in_table, mut last_end) = (false, 0);
    // It is still shown, since a list of words may be named as a glossary.
    let style = if is_list(source) { Style::UNCHECKED } else { Style::empty() };
    let inline = |out: &mut Builder, span| {
        out.style = style;
        inline(out, span);
    };
    while let Some(line) = rest.next() {
        let is_row = line.text.contains('\t') && bullet_length(line.text).is_none();
        let underline = rest.peek().filter(|next| is_rule(next.text)).map(|next| next.text);
        if line.is_blank() || is_rule(line.text) {
            out.close();
        } else if line.text.trim_start_matches(['#', '/', ' ']).starts_with("glosslint-") {
            out.comment(line.span());
        } else if line.text.starts_with("```") {
            out.close();
            let mut ahead = rest.clone();
            if let Some(closer) = ahead.find(|line| line.text.starts_with("```")) {
                out.code_block(line.next..closer.start);
                rest = ahead;
            }
        } else if is_code(line.text) {
            out.close();
            out.code_block(line.span());
        } else if let Some((short, long, next)) = abbreviation_line(source, &line) {
            rest.next_if(|later| later.start < next);
            out.page_abbreviation(short, long);
        } else if is_row {
            if in_table {
                out.row()
            } else {
                out.table()
            }
            row(out, &line);
        } else if let Some(underline) = underline {
            out.open(Kind::Heading(if underline.starts_with('=') { 1 } else { 2 }));
            inline(out, line.span());
        } else if let Some(bullet) = bullet_length(line.text) {
            out.open(Kind::Item);
            inline(out, line.after(bullet).span());
        } else {
            out.line_break(last_end..line.at);
            inline(out, line.span());
        }
        // A letter that divides a table of terms does not end it.
        in_table = is_row || in_table && line.text.chars().nth(1).is_none();
        last_end = line.end();
    }
}

fn row(out: &mut Builder, line: &Line) {
    let mut start = line.at;
    for cell in line.text.split('\t') {
        out.cell(false);
        inline(out, start..start + cell.len());
        start += cell.len() + 1;
    }
    out.close();
}

/// Backticks in pairs mark code even in plain text.
fn inline(out: &mut Builder, span: Span) {
    let mut from = span.start;
    let mut ticks = memchr::memchr_iter(b'`', &out.source.as_bytes()[span.clone()]).map(|at| span.start + at);
    while let (Some(open), Some(close)) = (ticks.next(), ticks.next()) {
        // TeX and old manuals open a quotation with a backtick.
        if close > open + 1 && !out.source[open..close].contains('\'') {
            out.text(from..open);
            out.styled(open + 1..close, Style::CODE);
            from = close + 1;
        }
    }
    out.text(from..span.end);
}

fn bullet_length(line: &str) -> Option<usize> {
    let bullet = line.chars().next().filter(|c| matches!(c, '-' | '*' | '•' | '◦' | '▪'))?.len_utf8();
    line[bullet..].starts_with(char::is_whitespace).then_some(bullet)
}

fn is_rule(line: &str) -> bool {
    line.len() >= 3 && line.starts_with(['=', '-', '~']) && line.bytes().all(|byte| byte == line.as_bytes()[0])
}

/// A shell prompt, a line of JSON, or a statement.
fn is_code(line: &str) -> bool {
    line.starts_with("$ ") || line.starts_with('"') && line.contains("\": ") || line.ends_with(['{', '\\'])
}

/// Whether it is a spell checker's list of words, or a list of packages for apt, pip or their kin, whatever its name.
pub fn is_list(source: &str) -> bool {
    let entries = lines::lines(source, 0..source.len()).filter(|line| !line.is_blank() && !line.text.starts_with('#'));
    // aspell's header.
    if source.starts_with("personal_ws-") {
        return true;
    }
    // A few words of a list may be names such as `Visual Studio`.
    let is_name =
        |line: &Line| line.text.split(' ').count() <= 3 && !line.text.contains(['\t', ':']) && !is_rule(line.text);
    if !entries.clone().all(|line| is_entry(line.text) || is_name(&line)) {
        return false;
    }
    let (all, plain) = (entries.clone().count(), entries.clone().filter(|line| is_entry(line.text)).count());
    let is_for_a_program =
        |line: Line| line.text.starts_with(|c: char| c.is_ascii_lowercase()) || line.text.contains('=');
    plain * 5 >= all * 4 && (all > 1 || entries.into_iter().any(is_for_a_program))
}

/// `café’s`, `!berth`, `cmake`, `Sphinx >= 7`, `gcc [platform:rpm]`, `-r base.txt`.
fn is_entry(line: &str) -> bool {
    let (name, rest) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    let rest = rest.trim_start();
    let is_qualifier = rest.starts_with(['#', '[', ';', '@', '<', '>', '\\'])
        || ["==", "~=", "!="].iter().any(|sign| rest.starts_with(sign));
    let is_option = name.starts_with('-') && name.contains(char::is_alphabetic);
    !name.contains(unspaced::is_letter)
        && !is_rule(name)
        && !name.ends_with(['.', ':', '!', '?', ','])
        && (rest.is_empty() || is_qualifier || name.contains('=') || is_option && !rest.contains(' '))
}
