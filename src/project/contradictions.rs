//! Where the config or a native glossary says two things that cannot both hold.

use foldhash::HashMap;

use super::Project;
use crate::base::Problem;
use crate::glossary::{Rank, Term};
use crate::source::lines::Cursor;

/// More would be the same mistake again.
const MOST: usize = 16;

impl Project {
    pub(super) fn contradictions(&self) -> Vec<Problem> {
        let mut found = self.config.contradictions.clone();
        for (id, document) in self.corpus.documents.iter().enumerate() {
            let Some(glossary) = document.glossary.as_ref().filter(|glossary| glossary.rank == Rank::Native) else {
                continue;
            };
            for (one, other, what) in in_terms(&glossary.terms).into_iter().take(MOST) {
                let Ok(text) = self.text(id) else { break };
                let line = Cursor::new(&text).position(other.span.start).line;
                found.push(
                    Problem::at(one.span.start, format!("{what} on line {line}; keep one"))
                        .located(&document.path, &text),
                );
            }
        }
        found
    }
}

/// Each pair of entries at odds, with what the first says against the second.
fn in_terms(terms: &[Term]) -> Vec<(&Term, &Term, String)> {
    let (mut accepted, mut found) = (HashMap::<_, &Term>::default(), Vec::new());
    if terms.iter().all(|term| term.avoid.is_empty() && term.article.is_none()) {
        return found;
    }
    for term in terms {
        term.spellings().for_each(|spelling| _ = accepted.entry((spelling, term.paths.patterns())).or_insert(term));
    }
    for term in terms {
        let accepting = |spelling: &str| accepted.get(&(spelling, term.paths.patterns())).copied();
        for (spelling, other) in term.avoid.iter().filter_map(|spelling| Some((spelling, accepting(spelling)?))) {
            found.push((term, other, format!("this entry says to avoid `{spelling}`, which is accepted by the entry")));
        }
        let other = accepting(&term.name)
            .filter(|other| other.article.zip(term.article).is_some_and(|(one, other)| one != other));
        found.extend(
            other.map(|other| (term, other, format!("`{}` has another `article` here than in the entry", term.name))),
        );
    }
    found
}
