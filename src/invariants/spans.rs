//! Every span lies on character boundaries, and is the source text that it claims to be.

use crate::base::Span;
use crate::findings::Diagnostic;
use crate::project::Project;
use crate::prose::{Prose, Style};

#[track_caller]
fn slice<'a>(text: &'a str, span: &Span) -> &'a str {
    &text[span.clone()]
}

pub fn of_prose(source: &str, prose: &Prose) {
    for piece in &prose.pieces {
        let (shown, written) = (slice(&prose.text, &piece.range), slice(source, &piece.source));
        assert!(piece.style.contains(Style::DERIVED) || shown == written, "{shown:?} is not {written:?}");
    }
    assert!(prose.pieces.is_sorted_by(|one, next| one.range.end <= next.range.start));
    let written = prose.pieces.iter().filter(|piece| !piece.style.contains(Style::DERIVED));
    let mut written: Vec<&Span> = written.map(|piece| &piece.source).collect();
    written.sort_by_key(|span| span.start);
    assert!(written.is_sorted_by(|one, next| one.end <= next.start), "some text is read twice");
    for block in &prose.blocks {
        slice(&prose.text, &block.range);
        slice(source, &prose.source_span(block.range.clone()));
    }
    for span in prose.code.iter().chain(&prose.comments).chain(prose.abbreviations.iter().map(|each| &each.long)) {
        slice(source, span);
    }
}

pub fn of_project(project: &Project, found: &[Diagnostic]) {
    let words = &project.corpus.words;
    for (id, document) in project.corpus.documents.iter().enumerate() {
        let text = project.text(id).unwrap();
        for term in document.glossary.iter().flat_map(|glossary| &glossary.terms) {
            slice(&text, &term.span);
            term.long.iter().for_each(|long| _ = slice(&text, &long.span));
        }
        for rules in document.glossary.iter().flat_map(|glossary| &glossary.rules) {
            rules.rules.iter().for_each(|rule| _ = slice(&text, &rule.span));
        }
        let Some(facts) = document.facts() else { continue };
        facts.matches.iter().for_each(|found| assert_spells(slice(&text, &found.span), &found.text));
        for index in 0..facts.tokens.len() {
            assert_spells(slice(&text, &facts.span(index..index + 1, words)), &facts.written(index..index + 1, words));
        }
        for definition in &facts.definitions {
            let [short, long] = [&definition.short_span, &definition.long_span].map(|span| slice(&text, span));
            // A substitution stands for text that is written somewhere else.
            if short != long && ![short, long].iter().any(|each| each.starts_with(['{', '|', '<'])) {
                assert_spells(short, &definition.short);
                assert_spells(long, &definition.long);
            }
        }
    }
    for place in found.iter().map(|each| &each.place) {
        let Ok(text) = project.files.text(&place.path) else { continue };
        assert_eq!(slice(&text, &place.span), place.text());
        let before = &text[..place.span.start];
        let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
        assert_eq!((place.start.line, place.start.column), (before.matches('\n').count() + 1, column));
    }
}

/// Markup may stand between the letters, and an entity or an escape for any of them.
#[track_caller]
fn assert_spells(written: &str, shown: &str) {
    let mut letters = written.chars();
    let has_all = shown.chars().filter(|c| c.is_alphanumeric()).all(|wanted| letters.any(|c| c == wanted));
    assert!(has_all || written.contains(['&', '\\']), "{written:?} does not spell {shown:?}");
}
