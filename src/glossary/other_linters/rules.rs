//! The one model of an entry that is looked for as a pattern, whichever tool it was written for.

use std::sync::OnceLock;

use super::exemptions::{Exempt, Exemption, Exemptions, Pages};
use super::import::Import;
use super::regex_flavor::{self, Flavor};
use crate::base::{Problem, Severity, Span, hash};
use crate::facts::patterns::{Advice, Bounds, Matcher, Pattern, Places, Search};
use crate::glossary::field::Value;
use crate::glossary::tree::Node;
use crate::language::squeeze;
use crate::source::globs::Globs;

/// What a reader made of a rule file.
#[derive(Debug, Default)]
pub struct RuleFile {
    /// What the file is, should it give no rules: `a cspell config with no flagWords`.
    pub description: String,
    pub places: Places,
    pub imports: Vec<Import>,
    pub exemptions: Vec<Exemption>,
    /// The settings that bear on the rules and are not honoured, each after its place.
    unhonoured: Vec<(usize, String)>,
    /// The entries that cannot be used.
    pub problems: Vec<Problem>,
    rules: Vec<PatternRule>,
    patterns: Vec<Pattern>,
}

/// A glossary's rules, and the search that has a pattern for each.
#[derive(Debug)]
pub struct PatternRules {
    /// Tells them from other rules, and from what they were before an edit.
    pub digest: u64,
    pub rules: Vec<PatternRule>,
    pub search: Search,
    /// Known once every file that the linter's config leads to is read.
    pub exemptions: OnceLock<Exemptions>,
}

#[derive(Debug, Clone, Default)]
pub struct PatternRule {
    pub span: Span,
    /// What it looks for, as the file has it.
    pub written: String,
    pub is_regex: bool,
    pub ignores_case: bool,
    /// As the file has them.
    pub suggestions: Vec<String>,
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
pub struct RuleBuilder {
    pub rule: PatternRule,
    pub needle: Needle,
    pub bounds: Bounds,
    /// See [`Pattern::group`].
    pub group: usize,
    /// Less the suggestions, which are the rule's.
    pub advice: Advice,
}

#[derive(Clone, Default)]
pub enum Needle {
    /// What is written, letter for letter.
    #[default]
    Words,
    /// In our syntax. The bounds go to each side of it just as it is.
    Regex(String),
}

impl RuleBuilder {
    /// This builder, for the plain `words` that stand at `place`.
    pub fn words(&self, words: &str, place: &Value) -> Self {
        let rule = PatternRule { span: place.span.clone(), written: words.to_owned(), ..self.rule.clone() };
        Self { rule, ..self.clone() }
    }

    pub fn regex(&self, pattern: &str, place: &Value, flavor: Flavor) -> Self {
        let mut builder = self.words(pattern, place);
        if !regex_flavor::is_plain(pattern) {
            (builder.rule.is_regex, builder.needle) = (true, Needle::Regex(flavor.regex(pattern)));
        }
        builder
    }

    /// As JavaScript tools take it: a regex between slashes, or else plain words.
    pub fn slashed_or_words(&self, place: &Value) -> Self {
        let Some((pattern, ignores_case)) = regex_flavor::slashed(place.raw()) else {
            return self.words(place.raw(), place);
        };
        let mut builder = self.regex(pattern, place, Flavor::JavaScript);
        builder.rule.ignores_case = ignores_case;
        builder
    }

    pub fn suggesting<T: AsRef<str>>(mut self, suggestions: impl IntoIterator<Item = T>) -> Self {
        self.rule.suggestions = suggestions.into_iter().map(|each| each.as_ref().to_owned()).collect();
        self
    }

    /// Puts a regex in a group, so that the bounds hold for each of its branches.
    pub fn grouped(mut self) -> Self {
        if let Needle::Regex(regex) = &mut self.needle {
            *regex = format!("(?:{regex})");
        }
        self
    }

    fn matcher(&self) -> Result<Matcher, String> {
        let PatternRule { written, ignores_case, .. } = &self.rule;
        let has_other_cased_letters =
            written.contains(|c: char| !c.is_ascii() && (c.is_lowercase() || c.is_uppercase()));
        let regex = match &self.needle {
            _ if written.trim().is_empty() => return Err("is empty".to_owned()),
            Needle::Regex(regex) => regex,
            Needle::Words if *ignores_case && has_other_cased_letters => &regex::escape(written),
            Needle::Words => {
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

    pub fn add(&mut self, builder: RuleBuilder) {
        let matcher = match builder.matcher() {
            Ok(matcher) => matcher,
            Err(cause) => return self.problems.push(builder.rule.left_out(&cause)),
        };
        let template = |each: &String| match matcher {
            Matcher::Words { .. } => each.clone(),
            _ => regex_flavor::replacement(each),
        };
        let advice = Advice { suggestions: builder.rule.suggestions.iter().map(template).collect(), ..builder.advice };
        self.patterns.push(Pattern { matcher, group: builder.group, advice });
        self.rules.push(builder.rule);
    }

    pub fn is_empty(&self) -> bool {
        self.rules.is_empty()
    }

    /// A group that no rule has yet.
    pub fn new_group(&self) -> usize {
        self.rules.len() + 1
    }

    pub fn leave_out(&mut self, at: usize, cause: &str) {
        self.problems.push(Problem::at(at, format!("{cause}, so it was left out")));
    }

    /// Exempts something from all of the linter's rules, or says why the pattern at `at` is of no use.
    pub fn exempt(&mut self, at: usize, what: Result<Exempt, String>, pages: &Pages) {
        match what {
            Ok(what) => self.exemptions.push(Exemption { what, pages: pages.clone(), is_shared: true }),
            Err(cause) => self.leave_out(at, &format!("a pattern here {cause}")),
        }
    }

    /// Exempts the pages that a list in the style of `.gitignore` matches.
    pub fn exempt_pages(&mut self, patterns: &Node) {
        if let Some(table) = patterns.items().iter().find(|item| !item.members().is_empty()) {
            self.not_honoured(table.start(), "a path pattern that is not a string");
        }
        match Pages::of(patterns.values().map(Value::raw)) {
            Ok(pages) if pages.is_none() => {}
            Ok(pages) => self.exempt(0, Ok(Exempt::Page), &pages),
            Err(cause) => self.leave_out(patterns.start(), &cause),
        }
    }

    /// Exempts the text that the linter's comments turn it off for, which `pattern` matches.
    pub fn exempt_comments(&mut self, pattern: &str) {
        self.exempt(0, Exempt::text(pattern), &Pages::default());
    }

    pub fn not_honoured(&mut self, at: usize, setting: &str) {
        self.unhonoured.push((at, setting.to_owned()));
    }

    pub fn keys_not_honoured(&mut self, settings: &Node, keys: &[&str]) {
        let is_set = |value: &Node| !value.is_false() && !value.items().is_empty();
        for (key, _) in settings.members().iter().filter(|(key, value)| keys.contains(&key.raw()) && is_set(value)) {
            self.not_honoured(key.span.start, &format!("`{}`", key.raw()));
        }
    }

    /// Its problems, with one for all the settings that are not honoured.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.unhonoured.sort();
        self.unhonoured.dedup_by(|later, kept| later.1 == kept.1);
        if let Some((at, _)) = self.unhonoured.first() {
            let names: Vec<&str> = self.unhonoured.iter().map(|(_, name)| name.as_str()).collect();
            self.problems.push(Problem::at(*at, format!("not honoured: {}", names.join(", "))));
        }
        std::mem::take(&mut self.problems)
    }

    /// `None` if there are no rules. `name` tells the file from others.
    pub fn into_rules(self, name: &str) -> Result<Option<PatternRules>, Problem> {
        if self.is_empty() {
            return Ok(None);
        }
        let needle: Vec<_> =
            self.rules.iter().map(|rule| (&rule.written, rule.ignores_case, &rule.suggestions)).collect();
        let digest = hash::digest(&format!("{name}{needle:?}"));
        Ok(Some(PatternRules {
            digest,
            search: Search::new(self.patterns, self.places).map_err(Problem::new)?,
            rules: self.rules,
            exemptions: OnceLock::new(),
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

impl PatternRule {
    pub fn left_out(&self, cause: &str) -> Problem {
        let shown = &self.written[..self.written.floor_char_boundary(60)];
        let cut = if shown.len() < self.written.len() { "…" } else { "" };
        Problem::at(self.span.start, format!("the pattern `{}{cut}` {cause}, so it was left out", squeeze(shown)))
    }

    /// All that it finds, if that is a short list.
    pub fn spellings(&self) -> Option<Vec<String>> {
        let all = if self.is_regex { regex_flavor::spellings(&self.written)? } else { vec![self.written.clone()] };
        Some(all.iter().map(|each| squeeze(each)).collect())
    }
}

impl PatternRules {
    /// Those that are entries of their own.
    pub fn entries(&self) -> impl Iterator<Item = &PatternRule> {
        self.rules.iter().filter(|rule| !rule.is_of_a_term)
    }

    /// The words that the rules ask for.
    pub fn wanted(&self) -> impl Iterator<Item = &str> {
        self.rules.iter().flat_map(|rule| &rule.suggestions).map(String::as_str)
    }

    pub fn too_slow(&self) -> impl Iterator<Item = Problem> {
        self.search.too_slow().map(|number| self.rules[number].left_out("backtracks too much on these pages"))
    }
}
