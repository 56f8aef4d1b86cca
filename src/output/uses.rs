//! Where the pages use some terms.

use foldhash::HashSet;

use super::Subject;
use crate::base::Span;
use crate::facts::Marks;
use crate::index::DocumentId;
use crate::index::matcher::Matcher;
use crate::language::inflection;

pub type Use = (DocumentId, Span);

/// Each term's uses, in order. A term is given as its spellings, each with its plural.
///
/// A word counts once, for the longest term that it is part of. A glossary's own headword is no use.
pub fn find(subject: &Subject, terms: &[Vec<(&str, String)>]) -> Vec<Vec<Use>> {
    let index = &subject.index;
    let mut matcher = Matcher::new(index.words);
    for (number, spellings) in terms.iter().enumerate() {
        spellings.iter().for_each(|(spelling, plural)| matcher.add_with_plural(spelling, plural, (number, *spelling)));
    }
    let headwords: HashSet<_> = index.entries.iter().map(|entry| (entry.document, entry.term.span.start)).collect();
    let mut uses = vec![Vec::new(); terms.len()];
    for (page, facts) in index.pages().filter(|(page, _)| subject.reports_on(*page)) {
        for found in matcher.longest(facts) {
            let span = facts.span(found.tokens(), index.words);
            if facts.marks(found.tokens()).contains(Marks::IDENTIFIER) || headwords.contains(&(page, span.start)) {
                continue;
            }
            let written = facts.written(found.tokens(), index.words);
            let meanings = matcher.meanings(found.node).iter();
            let meant = meanings.filter(|((_, spelling), is_plural)| is_use(spelling, *is_plural, &written));
            let nearest = meant.min_by_key(|((_, spelling), is_plural)| (!written.starts_with(spelling), *is_plural));
            nearest.into_iter().for_each(|((number, _), _)| uses[*number].push((page, span.clone())));
        }
    }
    uses
}

/// `it` is no use of `IT`, and `JWKS` none of `JWK`.
fn is_use(spelling: &str, is_plural: bool, written: &str) -> bool {
    let singular = if is_plural { inflection::acronym(written) } else { written };
    spelling.contains(char::is_lowercase) || singular == spelling
}
