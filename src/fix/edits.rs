//! Turning a rule's proposal into an edit of the source, or saying why it must be made by hand.

use foldhash::HashSet;

use super::grammar;
use crate::base::{OPAQUE, Span, range_in};
use crate::facts::Marks;
use crate::findings::{Diagnostic, Fix, Place, Places, TermFix};
use crate::index::{Corpus, Document};
use crate::language::casing;
use crate::prose::Markup;

/// Makes each fix an edit of the source, or drops it and has the help say why.
pub fn make_edits(diagnostics: &mut [Diagnostic], corpus: &Corpus, places: &Places) {
    let editor = Editor::new(corpus);
    for each in diagnostics {
        match each.fix.take().map(|fix| editor.edit(&corpus.documents[each.document], &each.place, fix)) {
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

struct Editor<'a> {
    /// The words of the titles that AsciiDoc links name letter for letter.
    linked_words: HashSet<&'a str>,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

impl<'a> Editor<'a> {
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
        // An included file may define a label, so only one that the page is known to define can change.
        let is_rigid = fix.marks.contains(Marks::RIGID);
        if !is_rigid && markup.is_markdown() && may_be_a_label(before, after) {
            return Err("a link may depend on this text");
        }
        let differing = &text[difference(text, &fix.replacement).0];
        if has_markup(differing) || is_rigid && differing.contains('\n') || !can_be_written(&fix.replacement, markup) {
            return Err("there is markup in the way");
        }
        Ok(Fix { needs_term: fix.needs_term || is_rigid || has_markup(text), ..fix })
    }
}

/// The part of `text` that must change for it to read as `new`, and what it must become. The words that both start or end
/// with are left out, with the markup and the line breaks between them.
pub fn difference<'a>(text: &str, new: &'a str) -> (Span, &'a str) {
    let (old_words, new_words) = (Vec::from_iter(words(text)), Vec::from_iter(words(new)));
    let Some(spare) = old_words.len().min(new_words.len()).checked_sub(1) else { return (0..text.len(), new) };
    // A hyphen or a slash beside a word may be what is wrong.
    let is_apart = |text: &str, word: &str| {
        let Span { start, end } = range_in(text, word);
        !text[..start].ends_with(['-', '/']) && !text[end..].starts_with(['-', '/'])
    };
    let is_same = |(old, own): &(&&str, &&str)| old == own && is_apart(text, old) && is_apart(new, own);
    let leading = old_words.iter().zip(&new_words).take(spare).take_while(is_same).count();
    let trailing = old_words.iter().rev().zip(new_words.iter().rev()).take(spare - leading).take_while(is_same).count();
    let middle = |text: &str, words: &[&str]| {
        let start = if leading == 0 { 0 } else { range_in(text, words[leading]).start };
        start..if trailing == 0 { text.len() } else { range_in(text, words[words.len() - 1 - trailing]).end }
    };
    (middle(text, &old_words), &new[middle(new, &new_words)])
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
