//! Many patterns looked for at once. One pass finds where any of them may start, so thousands cost little.

use std::sync::atomic::{AtomicBool, Ordering};

use aho_corasick::AhoCorasick;
use foldhash::HashMap;

use super::advice::Advice;
use super::matcher::{Found, Matcher, TooSlow};
use super::places::Places;
use crate::base::Span;

#[derive(Debug)]
pub struct Pattern {
    pub matcher: Matcher,
    /// Matches of one group never overlap. The leftmost wins, and then the pattern that is listed first.
    pub group: usize,
    pub advice: Advice,
}

#[derive(Debug)]
pub struct Search {
    pub(super) places: Places,
    patterns: Vec<Pattern>,
    openings: AhoCorasick,
    /// The pattern of each opening.
    opened: Vec<usize>,
    without_openings: Vec<usize>,
    /// For each pattern, whether it has been given up.
    is_too_slow: Vec<AtomicBool>,
}

pub struct Hit {
    pub pattern: usize,
    pub range: Span,
    pub suggestions: Vec<String>,
}

impl Search {
    pub fn new(patterns: Vec<Pattern>, places: Places) -> Result<Self, String> {
        let (mut openings, mut opened, mut without_openings) = (Vec::new(), Vec::new(), Vec::new());
        for (number, pattern) in patterns.iter().enumerate() {
            let own = pattern.matcher.openings();
            without_openings.extend(own.is_empty().then_some(number));
            opened.extend(own.iter().map(|_| number));
            openings.extend(own);
        }
        let openings = AhoCorasick::builder().ascii_case_insensitive(true).build(openings);
        let openings = openings.map_err(|error| error.to_string())?;
        let is_too_slow = patterns.iter().map(|_| AtomicBool::default()).collect();
        Ok(Self { places, patterns, openings, opened, without_openings, is_too_slow })
    }

    /// The patterns that have been given up. Which texts they were tried on before that depends on the threads, so
    /// all must be searched again when there is a new one.
    pub fn too_slow(&self) -> impl Iterator<Item = usize> {
        (0..self.patterns.len()).filter(|&number| self.is_too_slow[number].load(Ordering::Relaxed))
    }

    /// The matches in `text` that are at fault. One that is fine still hides its text from the rest of its group.
    /// `None` if there are more matches than `room`.
    pub(super) fn hits(&self, text: &str, room: usize) -> Option<Vec<Hit>> {
        let mut all: Vec<_> = self.matches(text).take(room + 1).collect();
        if all.len() > room {
            return None;
        }
        all.sort_by_key(|(number, found)| (found.range.start, *number));
        let (mut hits, mut ends) = (Vec::new(), HashMap::default());
        for (number, found) in all.into_iter().filter(|(_, found)| !found.range.is_empty()) {
            let pattern = &self.patterns[number];
            let end = ends.entry(pattern.group).or_insert(0);
            if *end <= found.range.start {
                *end = found.range.end;
                let fault = pattern.advice.on(text, &found, &pattern.matcher);
                hits.extend(fault.map(|(range, suggestions)| Hit { pattern: number, range, suggestions }));
            }
        }
        Some(hits)
    }

    fn matches(&self, text: &str) -> impl Iterator<Item = (usize, Found)> {
        let at_openings = self.openings.find_overlapping_iter(text).filter_map(|opening| {
            let number = self.opened[opening.pattern()];
            Some((number, self.unless_too_slow(number, |matcher| matcher.at(text, opening.start()))?))
        });
        at_openings.chain(self.without_openings.iter().flat_map(|&number| {
            self.unless_too_slow(number, |matcher| matcher.anywhere(text)).into_iter().map(move |found| (number, found))
        }))
    }

    fn unless_too_slow<T: Default>(&self, number: usize, look: impl FnOnce(&Matcher) -> Result<T, TooSlow>) -> T {
        if self.is_too_slow[number].load(Ordering::Relaxed) {
            return T::default();
        }
        let found = look(&self.patterns[number].matcher);
        found.inspect_err(|_| self.is_too_slow[number].store(true, Ordering::Relaxed)).unwrap_or_default()
    }
}
