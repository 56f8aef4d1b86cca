//! Text that is shown beside the flow of a page, such as an image's description.

use super::Builder;
use crate::base::Span;
use crate::prose::{Kind, Style};

impl Builder<'_> {
    /// The text up to [`Builder::end_caption`] is a caption. A fix may change only its case, since a quote, a comma
    /// or a bracket could end the attribute that holds it.
    pub fn start_caption(&mut self, span: Span) {
        self.after_caption = (self.kind, self.style);
        if self.is_empty() {
            self.kind = Kind::Caption;
        } else if matches!(self.kind, Kind::Paragraph | Kind::Item) {
            self.apart(span.start..span.start);
        } else {
            // A badge is no part of a heading, a headword or a cell.
            let of_title = if matches!(self.kind, Kind::Heading(_)) { Style::RIGID } else { Style::empty() };
            self.after_caption = (Kind::Paragraph, self.style | of_title);
            self.open(Kind::Caption);
        }
        self.style = self.after_caption.1 | Style::RIGID;
    }

    /// `at` is where the caption ends in the source.
    pub fn end_caption(&mut self, at: usize) {
        if self.kind == Kind::Caption {
            self.open(self.after_caption.0);
        } else {
            self.apart(at..at);
        }
        self.style = self.after_caption.1;
    }

    /// A caption that `read` writes, unless it is only a name.
    pub fn caption(&mut self, span: Span, read: impl FnOnce(&mut Self, Span)) {
        if is_caption(&self.source[span.clone()]) {
            self.start_caption(span.clone());
            read(self, span.clone());
            self.end_caption(span.end);
        }
    }
}

/// Editors fill in a file's name for an image's description, so one word in lower case is not the writer's prose.
pub fn is_caption(text: &str) -> bool {
    text.starts_with(char::is_uppercase) || text.trim().contains(char::is_whitespace) || !text.is_ascii()
}
