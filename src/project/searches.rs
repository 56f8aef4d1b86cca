//! Keeping each page's matches in step with the glossaries' rules.
//!
//! Rule files are read first, so nearly always the pages are searched as they are read. They are searched again only
//! if a glossary that was read beside them has rules too, if one was edited, or if a pattern was given up.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::{Project, document};
use crate::base::limits::MAX_MATCHES;
use crate::base::{Problem, Result, guarded};
use crate::facts::Facts;
use crate::facts::patterns::Match;
use crate::glossary::other_linters::PatternRules;
use crate::index::DocumentId;
use crate::prose;

/// What the pages were searched for.
#[derive(Default)]
pub struct Searched {
    pub rules: Vec<Arc<PatternRules>>,
    /// How many of their patterns had been given up beforehand.
    given_up: usize,
}

/// The matches of all pages, counted as they are found.
#[derive(Default)]
pub struct MatchCount(AtomicUsize);

impl MatchCount {
    fn has_room_for(&self, matches: &[Match]) -> bool {
        self.0.fetch_add(matches.len(), Ordering::Relaxed) + matches.len() <= MAX_MATCHES
    }

    /// Counts a page's matches, and drops them if they pass the limit.
    pub fn add(&self, facts: &mut Facts) {
        if !self.has_room_for(&facts.matches) {
            (facts.matches, facts.lacks_matches) = (Vec::new(), true);
        }
    }
}

impl Project {
    pub(super) fn search_again_if_needed(&mut self) {
        let rules: Vec<Arc<PatternRules>> = self.corpus.pattern_rules().map(|(_, rules)| rules.clone()).collect();
        let given_up = || rules.iter().flat_map(|rules| rules.search.too_slow()).count();
        let mut is_stale = rules.iter().map(|each| each.digest).ne(self.searched.rules.iter().map(|each| each.digest));
        while std::mem::take(&mut is_stale) || given_up() > self.searched.given_up {
            self.searched = Searched { rules: rules.clone(), given_up: given_up() };
            self.search_again();
            self.tell_of_slow_patterns();
        }
    }

    fn search_again(&mut self) {
        let pages: Vec<DocumentId> = self.corpus.pages().map(|(id, _)| id).collect();
        let count = MatchCount::default();
        let on_page = |&id: &DocumentId| Ok(self.matches_on(id)?.filter(|matches| count.has_room_for(matches)));
        let found: Vec<Result<_>> = pages.par_iter().map(on_page).collect();
        for (id, found) in pages.into_iter().zip(found) {
            let Some((_, facts)) = &mut self.corpus.documents[id].page else { continue };
            facts.lacks_matches = matches!(found, Ok(None));
            facts.matches = found.map_err(|problem| self.problems.push(problem)).ok().flatten().unwrap_or_default();
        }
    }

    fn matches_on(&self, id: DocumentId) -> Result<Option<Vec<Match>>> {
        let (document, text) = (&self.corpus.documents[id], self.text(id)?);
        let Some((markup, _)) = document.page else { return Ok(Some(Vec::new())) };
        let searches = document::searches(&document.name, &self.config, &self.searched.rules);
        let mut matches =
            guarded(|| Facts::matches(&prose::read(&text, markup, &self.config.markup.front_matter), &searches))
                .map_err(|cause| Problem::in_file(&document.path, cause))?;
        if let Some(matches) = &mut matches {
            document::drop_exempt((&document.path, &document.name), &text, &self.searched.rules, matches);
        }
        Ok(matches)
    }

    fn tell_of_slow_patterns(&mut self) {
        let mut slow = Vec::new();
        for (id, rules) in self.corpus.pattern_rules() {
            let (path, text) = (&self.corpus.documents[id].path, self.text(id).unwrap_or_default());
            slow.extend(Problem::all_located(rules.too_slow().collect(), path, &text));
        }
        self.notices.retain(|notice| !slow.contains(notice));
        self.notices.extend(slow);
    }
}
