//! `glosslint-disable` comments and their kin.

use crate::base::Span;
use crate::prose::Prose;
use crate::source::lines::{self, Line};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Suppression {
    pub kind: Kind,
    /// The rule names, or for [`Kind::Allow`] the words. No rule name means every rule.
    pub names: Vec<String>,
    /// The directive itself.
    pub span: Span,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Kind {
    Disable,
    Enable,
    /// With the span of that line.
    DisableNextLine(Span),
    DisableFile,
    Allow,
    /// `glosslint-` and then this.
    Unknown(String),
}

const PREFIX: &str = "glosslint-";
pub const DIRECTIVES: [&str; 5] = ["disable", "enable", "disable-next-line", "disable-file", "allow"];

pub fn find(source: &str, prose: &Prose) -> Vec<Suppression> {
    let mut found = Vec::new();
    // From where it was looked for, the next line. Many comments may share one long line.
    let mut next_line = (0..0, 0..0);
    for comment in prose.comments.iter().filter(|comment| source[(*comment).clone()].contains(PREFIX)) {
        for line in lines::lines(source, comment.clone()) {
            let at = line.text.find(PREFIX).unwrap_or(line.text.len());
            // A comment that only talks of a directive has words before it.
            let before = &line.text[..at];
            if at == line.text.len() || before.contains(char::is_alphanumeric) {
                continue;
            }
            // What follows ` -- ` is the writer's reason.
            let text =
                line.text[at..].split(" -- ").next().unwrap_or_default().trim_end_matches([')', '*', '/', '-', ' ']);
            let words = text.get(PREFIX.len()..).unwrap_or_default();
            let (directive, rest) = words.split_once(char::is_whitespace).unwrap_or((words, ""));
            let kind = match directive {
                "disable" => Kind::Disable,
                "enable" => Kind::Enable,
                "disable-file" => Kind::DisableFile,
                "allow" => Kind::Allow,
                "disable-next-line" if !prose.embedded_lines.is_empty() => {
                    let next = prose.embedded_lines.partition_point(|line| line.start < comment.end);
                    Kind::DisableNextLine(prose.embedded_lines.get(next).cloned().unwrap_or_default())
                }
                "disable-next-line" => {
                    if !next_line.0.contains(&comment.end) {
                        let end = Line::at(source, comment.end).next;
                        next_line = (comment.end..end, line_from(source, end));
                    }
                    Kind::DisableNextLine(next_line.1.clone())
                }
                other => Kind::Unknown(other.to_owned()),
            };
            found.push(Suppression { kind, names: names(rest), span: line.at + at..line.at + at + text.len() });
        }
    }
    found.sort_by_key(|suppression| suppression.span.start);
    found
}

/// The next line that is not blank, since reST and some formatters want a blank line after a comment.
fn line_from(source: &str, at: usize) -> Span {
    let next = lines::lines(source, at..source.len()).find(|line| !line.is_blank());
    next.map_or(0..0, |line| line.start..line.next)
}

/// Names parted by spaces or commas. Double quotes hold a phrase together.
fn names<'a>(text: &'a str) -> Vec<String> {
    let split =
        |(index, part): (usize, &'a str)| part.split(move |c: char| index % 2 == 0 && (c == ',' || c.is_whitespace()));
    // A notebook escapes its quotes.
    let parts = text.split('"').map(|part| part.trim_end_matches('\\'));
    parts.enumerate().flat_map(split).filter(|name| !name.is_empty()).map(str::to_owned).collect()
}
