//! The one model of an entry that is looked for as a pattern, whichever tool it was written for.

use super::dialect::{self, Dialect};
use super::referral::Reference;
use crate::base::{Problem, Severity, Span, hash};
use crate::facts::patterns::{Advice, Bounds, Matcher, Pattern, Places, Search};
use crate::glossary::field::Value;
use crate::language::squeeze;
use crate::source::globs::Globs;

/// What a reader made of a rule file.
#[derive(Debug, Default)]
pub struct RuleFile {
    /// What the file is, should it give no rules: `a cspell config with no flagWords`.
    pub description: String,
    pub places: Places,
    pub references: Vec<Reference>,
    /// The entries that cannot be used.
    pub problems: Vec<Problem>,
    rules: Vec<HouseRule>,
    patterns: Vec<Pattern>,
}

/// A glossary's rules, and the search that has a pattern for each.
#[derive(Debug)]
pub struct HouseRules {
    /// Tells them from other rules, and from what they were before an edit.
    pub digest: u64,
    pub rules: Vec<HouseRule>,
    pub search: Search,
}

#[derive(Debug, Clone, Default)]
pub struct HouseRule {
    pub span: Span,
    /// What it looks for, as the file has it.
    pub written: String,
    pub is_regex: bool,
    pub ignores_case: bool,
    /// As the file has them.
    pub suggestions: Vec<String>,
    /// It only marks text in which the other rules do not count.
    pub is_mask: bool,
    /// It stands for a spelling that one of the glossary's terms lists.
    pub is_of_a_term: bool,
    /// `{text}` stands for what was found and `{wanted}` for the suggestions.
    pub message: Option<String>,
    /// A reason, or the address of one.
    pub note: Option<String>,
    pub severity: Option<Severity>,
    pub paths: Globs,
    /// Text that holds a word from one of Vale's accepted lists is fine.
    pub heeds_vocabulary: bool,
    /// See [`Term::guidance`](crate::glossary::Term::guidance).
    pub guidance: Span,
}

/// An entry as a reader states it.
#[derive(Clone, Default)]
pub struct Draft {
    pub rule: HouseRule,
    pub sought: Sought,
    pub bounds: Bounds,
    /// See [`Pattern::group`].
    pub group: usize,
    /// Less the suggestions, which are the rule's.
    pub advice: Advice,
}

#[derive(Clone, Default)]
pub enum Sought {
    /// What is written, letter for letter.
    #[default]
    Words,
    /// In our syntax. The bounds go to each side of it just as it is.
    Regex(String),
}

impl Draft {
    /// This draft, for the plain `words` that stand at `place`.
    pub fn words(&self, words: &str, place: &Value) -> Self {
        let rule = HouseRule { span: place.span.clone(), written: words.to_owned(), ..self.rule.clone() };
        Self { rule, ..self.clone() }
    }

    pub fn regex(&self, pattern: &str, place: &Value, dialect: Dialect) -> Self {
        let mut draft = self.words(pattern, place);
        if !dialect::is_plain(pattern) {
            (draft.rule.is_regex, draft.sought) = (true, Sought::Regex(dialect.regex(pattern)));
        }
        draft
    }

    /// As JavaScript tools take it: a regex between slashes, or else plain words.
    pub fn slashed_or_words(&self, place: &Value) -> Self {
        let Some((pattern, ignores_case)) = dialect::slashed(place.raw()) else {
            return self.words(place.raw(), place);
        };
        let mut draft = self.regex(pattern, place, Dialect::JavaScript);
        draft.rule.ignores_case = ignores_case;
        draft
    }

    pub fn suggesting<T: AsRef<str>>(mut self, suggestions: impl IntoIterator<Item = T>) -> Self {
        self.rule.suggestions = suggestions.into_iter().map(|each| each.as_ref().to_owned()).collect();
        self
    }

    /// Puts a regex in a group, so that the bounds hold for each of its branches.
    pub fn grouped(mut self) -> Self {
        if let Sought::Regex(regex) = &mut self.sought {
            *regex = format!("(?:{regex})");
        }
        self
    }

    pub fn mask() -> Self {
        Self { rule: HouseRule { is_mask: true, ..HouseRule::default() }, ..Self::default() }
    }

    fn matcher(&self) -> Result<Matcher, String> {
        let HouseRule { written, ignores_case, .. } = &self.rule;
        let has_other_cased_letters =
            written.contains(|c: char| !c.is_ascii() && (c.is_lowercase() || c.is_uppercase()));
        let regex = match &self.sought {
            _ if written.trim().is_empty() => return Err("is empty".to_owned()),
            Sought::Regex(regex) => regex,
            Sought::Words if *ignores_case && has_other_cased_letters => &regex::escape(written),
            Sought::Words => {
                let text = written.replace(char::is_whitespace, " ");
                return Ok(Matcher::Words { text, ignores_case: *ignores_case, bounds: self.bounds });
            }
        };
        let [before, after] = self.bounds.map(|edge| edge.map_or("", |edge| edge.as_str()));
        // The edges may tell capitals from small letters.
        let flags = if *ignores_case { "(?i)" } else { "" };
        Matcher::backtracking(&format!("{before}{flags}{regex}(?-i){after}"))
    }
}

impl RuleFile {
    pub fn new(description: impl Into<String>) -> Self {
        Self { description: description.into(), ..Self::default() }
    }

    pub fn add(&mut self, draft: Draft) {
        let matcher = match draft.matcher() {
            Ok(matcher) => matcher,
            Err(cause) => return self.problems.push(draft.rule.left_out(&cause)),
        };
        let template = |each: &String| match matcher {
            Matcher::Words { .. } => each.clone(),
            _ => dialect::replacement(each),
        };
        let advice = Advice { suggestions: draft.rule.suggestions.iter().map(template).collect(), ..draft.advice };
        self.patterns.push(Pattern { matcher, group: draft.group, advice: (!draft.rule.is_mask).then_some(advice) });
        self.rules.push(draft.rule);
    }

    pub fn is_empty(&self) -> bool {
        self.rules.iter().all(|rule| rule.is_mask)
    }

    /// A group that no rule has yet.
    pub fn new_group(&self) -> usize {
        self.rules.len() + 1
    }

    pub fn leave_out(&mut self, at: usize, cause: &str) {
        self.problems.push(Problem::at(at, format!("{cause}, so it was left out")));
    }

    /// `None` if there are no rules. `name` tells the file from others.
    pub fn into_rules(self, name: &str) -> Result<Option<HouseRules>, Problem> {
        if self.is_empty() {
            return Ok(None);
        }
        let sought: Vec<_> =
            self.rules.iter().map(|rule| (&rule.written, rule.ignores_case, &rule.suggestions)).collect();
        let digest = hash::digest(&format!("{name}{sought:?}"));
        Ok(Some(HouseRules {
            digest,
            search: Search::new(self.patterns, self.places).map_err(Problem::new)?,
            rules: self.rules,
        }))
    }
}

/// Whether a suggestion is words to write, and not advice such as `stop, cancel`, `bot(s)` or `[Bb]erth`.
pub fn is_wording(suggestion: &str) -> bool {
    !suggestion.is_empty()
        && !suggestion.contains(['(', '[', '<', '\\', '?', '|', ';', '"'])
        && !suggestion.contains(", ")
        && !suggestion.split(' ').skip(1).any(|word| word == "or")
}

impl HouseRule {
    pub fn left_out(&self, cause: &str) -> Problem {
        let shown = &self.written[..self.written.floor_char_boundary(60)];
        let cut = if shown.len() < self.written.len() { "…" } else { "" };
        Problem::at(self.span.start, format!("the pattern `{}{cut}` {cause}, so it was left out", squeeze(shown)))
    }

    /// All that it finds, if that is a short list.
    pub fn spellings(&self) -> Option<Vec<String>> {
        let all = if self.is_regex { dialect::spellings(&self.written)? } else { vec![self.written.clone()] };
        Some(all.iter().map(|each| squeeze(each)).collect())
    }
}

impl HouseRules {
    /// Those that are entries of their own.
    pub fn entries(&self) -> impl Iterator<Item = &HouseRule> {
        self.rules.iter().filter(|rule| !rule.is_mask && !rule.is_of_a_term)
    }

    /// The words that the rules ask for.
    pub fn wanted(&self) -> impl Iterator<Item = &str> {
        self.rules.iter().flat_map(|rule| &rule.suggestions).map(String::as_str)
    }

    pub fn too_slow(&self) -> impl Iterator<Item = Problem> {
        self.search.too_slow().map(|number| self.rules[number].left_out("backtracks too much on these pages"))
    }
}
