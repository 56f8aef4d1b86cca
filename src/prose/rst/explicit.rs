//! What begins with `..`: a directive, a substitution, a footnote, a target or a comment.

use super::syntax::reads_as_sentence;
use super::{Reader, inline, tables};
use crate::prose::directives::{self, Directive};
use crate::prose::includes;
use crate::prose::names::NAMES;
use crate::source::lines::Line;

impl Reader<'_, '_> {
    /// Reads the block that `line`, which is line `index` or the rest of it, opens. Returns the index to go on from.
    pub(super) fn explicit_markup(&mut self, index: usize, line: Line) -> usize {
        let mut rest = line.after(2);
        if rest.text.starts_with('[')
            && let Some(close) = rest.text.find(']')
        {
            return self.paragraph(index, rest.after(close + 1), line.indent + 1);
        }
        if line.text.starts_with("__") || rest.text.starts_with('_') && rest.text.contains(':') {
            // A target ends at a blank line. What is indented after that is a block quote.
            return self.end_of_head(index, line.indent);
        }
        if let Some(close) = rest.text.strip_prefix('|').and_then(|name| name.find('|')) {
            let name = &rest.text[1..=close];
            rest = rest.after(close + 2);
            if rest.text.starts_with("replace::") {
                let last = self.lines[self.end_of_head(index, line.indent) - 1];
                self.out.define(name, rest.after("replace::".len()).at..last.end());
            }
        }
        let is_name =
            |&end: &usize| end > 0 && !rest.text[..end].trim_end().contains(' ') && !rest.text.starts_with('_');
        match rest.text.find("::").filter(is_name) {
            Some(end) => self.directive(index, line.indent, rest.text[..end].trim_end(), rest.after(end + 2)),
            None => self.comment(index, line, rest),
        }
    }

    fn comment(&mut self, index: usize, line: Line, text: Line) -> usize {
        // A bare `..` before a blank line is an empty comment, and hides nothing.
        let is_empty = text.is_blank() && self.lines.get(index + 1).is_none_or(Line::is_blank);
        let end = if is_empty { index + 1 } else { self.end_of_indented(index + 1, line.indent) };
        let last = self.lines[index..end].iter().rfind(|line| !line.is_blank()).unwrap_or(&line);
        self.out.comment(text.at..last.end().max(text.at));
        end
    }

    fn directive(&mut self, index: usize, indent: usize, name: &str, argument: Line) -> usize {
        let (directive, body) = (directives::directive(name), self.end_of_head(index, indent));
        let head = &self.lines[index + 1..body];
        let options = head.iter().position(|next| directives::option_name_length(next.text).is_some());
        match directive {
            Directive::Code | Directive::Hidden | Directive::Rst | Directive::Unknown | Directive::Contents => {
                let first = self.lines[body..].iter().take(4).find(|line| !line.is_blank());
                if directive == Directive::Unknown
                    && first.is_some_and(|line| line.indent > indent && reads_as_sentence(line))
                {
                    return self.head(index + 1, body, directive);
                }
                let end = self.end_of_indented(index + 1, indent);
                if name == "contents" {
                    self.out.caption(argument.span(), |out, span| inline::read(out, &self.ahead, span));
                }
                self.captions(index + 1, end, directive);
                if directive == Directive::Code {
                    self.code(body, end);
                }
                end
            }
            Directive::Include => {
                let end = head.last().map_or(argument.end(), Line::end);
                includes::directive(self.out, argument.span(), &self.out.source[argument.end()..end]);
                self.end_of_indented(index + 1, indent)
            }
            Directive::Glossary => {
                self.glossary = Some((indent, None));
                index + 1 + head.iter().take_while(|next| directives::option_name_length(next.text).is_some()).count()
            }
            Directive::Body => self.head(index + 1, body, directive),
            Directive::Versioned => self.paragraph(index, directives::after_version(&argument), indent + 1),
            Directive::Titled if options.is_none() => self.paragraph(index, argument, indent + 1),
            Directive::Titled | Directive::ListTable | Directive::CsvTable => {
                self.inline(argument.at..self.lines[index + options.unwrap_or(0)].end().max(argument.at));
                if directive == Directive::CsvTable {
                    let end = self.end_of_indented(body, indent);
                    tables::csv(self.out, &self.ahead, head, &self.lines[body..end]);
                    return end;
                }
                if directive == Directive::ListTable {
                    self.out.table();
                    self.table = Some(indent);
                    return body;
                }
                self.out.split();
                self.head(index + 1 + options.unwrap_or(0), body, directive)
            }
        }
    }

    /// The index of the first line after line `index` that is blank, or indented no more than `indent`.
    fn end_of_head(&self, index: usize, indent: usize) -> usize {
        index + 1 + self.lines[index + 1..].iter().take_while(|next| !next.is_blank() && next.indent > indent).count()
    }

    /// Reads a directive's options, and returns where its body begins. Writers often leave no blank line before that.
    fn head(&mut self, from: usize, to: usize, directive: Directive) -> usize {
        let lines = &self.lines[from..to];
        let starts_body = |line: &Line| match directives::option_name_length(line.text) {
            Some(length) => {
                line.text[1..length - 1].split(' ').next().is_some_and(|name| NAMES.object_fields.has(name))
            }
            None => reads_as_sentence(line) && !line.text.contains('(') || line.text.ends_with('.'),
        };
        let body = lines
            .iter()
            .position(|line| line.indent <= lines[0].indent && starts_body(line))
            .map_or(to, |at| from + at);
        self.captions(from, body, directive);
        body
    }

    fn captions(&mut self, from: usize, to: usize, directive: Directive) {
        for caption in directives::captions(self.out.source, directive, self.lines[from..to].iter().copied()) {
            self.out.caption(caption, |out, span| inline::read(out, &self.ahead, span));
        }
    }
}
