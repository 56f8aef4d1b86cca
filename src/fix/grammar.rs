//! Keeping a sentence right around a new wording: `a` or `an` before it, and a possessive after it.

use std::sync::Arc;

use crate::base::Span;
use crate::facts::{Facts, Marks, Vocabulary};
use crate::findings::{Diagnostic, Edit, Place, Places, Rated};
use crate::index::{Corpus, DocumentId};
use crate::knowledge::acronyms;
use crate::language::{Article, casing, inflection, kinds};

/// The span that a finding's fix needs a place for, if its article must change with it.
pub fn wider_span(corpus: &Corpus, rated: &Rated) -> Option<(DocumentId, Span)> {
    let finding = &rated.finding;
    let (replacement, facts) = (&finding.fix.as_ref()?.replacement, corpus.documents[finding.document].facts()?);
    let (article, _) = new_article(facts, &corpus.words, &finding.span, replacement, None)?;
    Some((finding.document, article.start..finding.span.end))
}

/// The article before `span`, and what it must become for `replacement`, or is `known` to.
pub fn new_article(
    facts: &Facts,
    words: &Vocabulary,
    span: &Span,
    replacement: &str,
    known: Option<Article>,
) -> Option<(Span, String)> {
    let at = facts.tokens.binary_search_by_key(&span.start, |token| token.start()).ok()?;
    let before = at.checked_sub(1).filter(|_| {
        facts.tokens[at].has(Marks::AFTER_SPACE)
            || facts.tokens[at].has(Marks::AFTER_QUOTE) && !facts.tokens[at].has(Marks::STARTS_SENTENCE)
    })?;
    let (token, written) = (facts.tokens[before], words.text(facts.tokens[before].word));
    let article = Article::of(written)?;
    let is_shout = !replacement.contains(char::is_lowercase) && kinds::is_shouted(replacement.split(' ').next()?);
    // A capital `A` inside a sentence is a label, as in `plan A`.
    let is_label = written == "A" && !is_shout && !token.has(Marks::STARTS_SENTENCE | Marks::IN_HEADING);
    let wanted = known
        .or_else(|| acronyms::article(&if is_shout { replacement.to_lowercase() } else { replacement.to_owned() }))?;
    let is_wrong = article != wanted && !is_label && !token.has(Marks::AFTER_HYPHEN | Marks::AFTER_SLASH);
    let model = if is_shout && written == "A" { "AN" } else { written };
    is_wrong.then(|| (facts.span(before..before + 1, words), casing::like(model, wanted.text())))
}

/// The edit that puts `replacement` in the finding's place, with whatever must change beside it.
pub fn edit(corpus: &Corpus, places: &Places, finding: &Diagnostic, replacement: &str) -> Edit {
    let mut edit = Edit { place: finding.place.clone(), replacement: replacement.to_owned() };
    let span = &finding.place.span;
    if let Some(facts) = corpus.documents[finding.document].facts()
        && let Some((article, wanted)) = new_article(facts, &corpus.words, span, replacement, None)
        && let Some(place) = places.get(finding.document, &(article.start..span.end))
    {
        let between = &place.text()[article.len()..span.start - article.start];
        edit = Edit { place: place.clone(), replacement: format!("{wanted}{between}{replacement}") };
    }
    if let Some((bytes, possessive)) = new_possessive(&finding.place, replacement) {
        edit.place = Arc::new(edit.place.extended(bytes));
        edit.replacement += &possessive;
    }
    edit
}

/// How many bytes after `place` make it a possessive, and what they must become for `replacement`.
pub fn new_possessive(place: &Place, replacement: &str) -> Option<(usize, String)> {
    let wanted = inflection::possessive_ending(replacement);
    let apostrophe = place.after().chars().next().filter(|c| matches!(c, '\'' | '’'))?;
    let rest = &place.after()[apostrophe.len_utf8()..];
    let ending = inflection::possessive_ending(place.text());
    let opens_quote = |word: &str| word.trim_start_matches(['(', '[']).starts_with(['\'', '‘']);
    let may_close_quote = ending.is_empty() && place.before().split(' ').any(opens_quote);
    let is_whole = !rest.strip_prefix(ending)?.starts_with(char::is_alphanumeric);
    (is_whole && !may_close_quote && ending != wanted)
        .then(|| (apostrophe.len_utf8() + ending.len(), format!("{apostrophe}{wanted}")))
}
