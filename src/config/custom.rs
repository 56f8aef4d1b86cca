//! A team's own rules, as written in the config and as compiled.

use std::sync::Arc;

use regex::{Regex, RegexBuilder};
use schemars::JsonSchema;
use serde::Deserialize;
use toml::Spanned;

use crate::base::Level;
use crate::facts::patterns::{Advice, Capitals, Matcher, NO_LETTER_BESIDE, PagePart, Pattern, Places, Search};
use crate::language;
use crate::source::globs::Globs;

/// A rule of the team's own. It needs either `pattern` or `words`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(rename = "CustomRule")]
pub struct Written {
    /// Lower-case letters, digits and hyphens.
    #[schemars(with = "String")]
    name: Spanned<String>,
    /// What to tell the writer. `{text}` stands for the text that matched.
    message: String,
    /// A regular expression.
    #[schemars(with = "Option<String>")]
    pattern: Option<CheckedRegex>,
    /// Whole words or phrases.
    #[serde(default)]
    words: Vec<String>,
    /// By default true for `words` and false for `pattern`.
    ignore_case: Option<bool>,
    /// What to write instead. After a `pattern`, `$1` stands for its first group.
    replacement: Option<String>,
    /// Whether `--fix` applies the replacement without `--unsafe-fixes`.
    #[serde(default)]
    safe: bool,
    /// By default `warning`.
    severity: Option<Level>,
    /// The pages that it applies to. All of them, if empty.
    #[serde(default)]
    #[schemars(with = "Vec<String>")]
    paths: Globs,
    /// The parts of a page that it applies to. All of them, if empty.
    #[serde(default)]
    parts: Vec<PagePart>,
}

/// Compiled where it is read, so that an error has the pattern's own line.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct CheckedRegex(Regex);

impl TryFrom<String> for CheckedRegex {
    type Error = String;

    fn try_from(pattern: String) -> Result<Self, String> {
        Regex::new(&pattern).map(Self).map_err(|error| {
            let error = error.to_string();
            let cause = error.lines().last().unwrap_or_default().trim_start_matches("error: ");
            format!("`{pattern}` is not a valid regex: {cause}")
        })
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "Written")]
pub struct CustomRule {
    pub name: String,
    /// Where the name stands in the config.
    pub at: usize,
    pub message: String,
    pub level: Level,
    pub is_safe: bool,
    pub paths: Globs,
    pub search: Arc<Search>,
}

impl TryFrom<Written> for CustomRule {
    type Error = String;

    fn try_from(rule: Written) -> Result<Self, String> {
        let name = rule.name.get_ref();
        if name.is_empty() || !name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-') {
            return Err(format!("`{name}`: a rule's name is lower-case letters, digits and hyphens"));
        }
        let mut words: Vec<String> =
            rule.words.iter().map(|word| language::squeeze(word)).filter(|word| !word.is_empty()).collect();
        words.sort_by_key(|word| std::cmp::Reverse(word.len()));
        let (matchers, capitals) = match (rule.pattern, words.is_empty()) {
            (Some(CheckedRegex(regex)), true) if rule.ignore_case == Some(true) => {
                let regex = RegexBuilder::new(regex.as_str()).case_insensitive(true).build();
                (vec![Matcher::Linear(regex.map_err(|error| error.to_string())?)], Capitals::None)
            }
            (Some(CheckedRegex(regex)), true) => (vec![Matcher::Linear(regex)], Capitals::None),
            (None, false) => {
                let (ignores_case, bounds) = (rule.ignore_case != Some(false), NO_LETTER_BESIDE.each_ref().map(Some));
                (
                    words.into_iter().map(|text| Matcher::Words { text, ignores_case, bounds }).collect(),
                    Capitals::OfAnyWord,
                )
            }
            _ => return Err(format!("the rule `{name}` needs either `pattern` or `words`, and not both")),
        };
        let advice = Advice { suggestions: rule.replacement.into_iter().collect(), capitals, ..Advice::default() };
        let patterns =
            matchers.into_iter().map(|matcher| Pattern { matcher, group: 0, advice: advice.clone() }).collect();
        Ok(Self {
            name: name.clone(),
            at: rule.name.span().start,
            message: rule.message,
            level: rule.severity.unwrap_or(Level::Warning),
            is_safe: rule.safe,
            paths: rule.paths,
            search: Arc::new(Search::new(patterns, Places { parts: rule.parts, ..Places::default() })?),
        })
    }
}
