//! Turning a rule's proposal into an edit of the source, or saying why it must be made by hand.

use foldhash::HashSet;

use super::grammar;
use crate::base::OPAQUE;
use crate::facts::Marks;
use crate::findings::{Diagnostic, Fix, Place, Places, TermFix};
use crate::index::{Corpus, Document};
use crate::language::casing;
use crate::prose::Markup;

/// Makes each fix an edit of the source, or drops it and has the help say why.
pub fn vet(diagnostics: &mut [Diagnostic], corpus: &Corpus, places: &Places) {
    let vetting = Vetting::new(corpus);
    for each in diagnostics {
        match each.fix.take().map(|fix| vetting.edit(&corpus.documents[each.document], &each.place, fix)) {
            Some(Ok(fix)) if fix.needs_term => {
                let edit = grammar::edit(corpus, places, each, &fix.replacement);
                each.term_fix = Some(TermFix { fix: Fix { is_safe: false, ..fix }, edit });
            }
            Some(Ok(fix)) => {
                let is_reworded = fix.replacement.to_lowercase() != each.place.text().to_lowercase();
                let edit = is_reworded.then(|| grammar::edit(corpus, places, each, &fix.replacement));
                (each.fix, each.wider_edit) = (Some(fix), edit.filter(|edit| edit.place.span != each.place.span));
            }
            Some(Err(why)) => each.help = format!("{} (by hand: {why})", each.help),
            None => {}
        }
    }
}

struct Vetting<'a> {
    /// The words of the titles that AsciiDoc links name letter for letter.
    linked_words: HashSet<&'a str>,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

impl<'a> Vetting<'a> {
    fn new(corpus: &'a Corpus) -> Self {
        Self {
            linked_words: corpus
                .pages()
                .flat_map(|(_, facts)| &facts.linked_titles)
                .flat_map(|title| words(title))
                .collect(),
        }
    }

    fn edit(&self, document: &Document, place: &Place, fix: Fix) -> Result<Fix, &'static str> {
        let Some((markup, _)) = document.page else { return Err("only pages are rewritten") };
        let text = place.text();
        let is_linked_title = markup == Markup::Asciidoc
            && fix.marks.contains(Marks::RIGID)
            && words(text).all(|word| self.linked_words.contains(word));
        if fix.marks.contains(Marks::LOCKED) {
            return Err("a link or a glossary key depends on this text");
        }
        let (before, after) = (place.before(), place.after());

        let is_punctuation = |c: &char| !c.is_alphanumeric() && !c.is_whitespace();
        let keeps_words = words(text).count() >= words(&fix.replacement).count()
            && fix.replacement.chars().filter(is_punctuation).all(|c| text.contains(c))
            && words(&text.replace(['*', '_'], "")).count() == words(&fix.replacement).count();
        if let Some(replacement) =
            casing::recase(text, &fix.replacement).filter(|recased| keeps_words && recased != text)
        {
            return Ok(Fix { replacement, needs_term: fix.needs_term || is_linked_title, ..fix });
        }
        let is_rigid = fix.marks.contains(Marks::RIGID);
        if is_rigid && text.contains('\n') || markup.is_markdown() && may_be_a_label(before, after) {
            return Err("an anchor, a link or a column depends on this text");
        }
        if has_markup(text) || !can_be_written(&fix.replacement, markup) {
            return Err("there is markup in the way");
        }
        Ok(Fix { needs_term: fix.needs_term || is_rigid, ..fix })
    }
}

/// Whether writing over `text` would take markup or a hard line break with it.
pub fn has_markup(text: &str) -> bool {
    // The marks of a block quote may stand inside a phrase that wraps.
    text.lines().any(|line| line.trim_start_matches([' ', '>']).contains(MARKUP))
        || ["  \n", "  \r", " +\n"].iter().any(|hard_break| text.contains(hard_break))
}

/// Whether `replacement` would read as it is written.
pub fn can_be_written(replacement: &str, markup: Markup) -> bool {
    (markup == Markup::Text || !has_markup(replacement)) && !replacement.contains(['\n', '\r', '\t', OPAQUE])
}

/// Whether the text between stands in `[brackets]` with no target after them. An included file may define that label.
fn may_be_a_label(before: &str, after: &str) -> bool {
    let opens = before.rfind(['[', ']']).is_some_and(|at| before[at..].starts_with('['));
    let rest = after.find(['[', ']']).and_then(|at| after[at..].strip_prefix(']'));
    opens && rest.is_some_and(|rest| !rest.starts_with(['(', '[']))
}

/// Characters that mean something in some markup, or in front matter.
const MARKUP: [char; 15] = ['*', '_', '`', '[', ']', '<', '>', '{', '}', '|', '\\', '"', ';', ':', '~'];
