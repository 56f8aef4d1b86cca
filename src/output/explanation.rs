//! The explanation of a rule or a doubt, which `explain`, the manual and SARIF all show.

use crate::base::catalogue::{Description, Example};
use crate::base::{DoubtRow, Effect, Waiver};

/// Markdown, with no title.
pub fn of(rule: &Description) -> String {
    let fix = rule.fix.as_ref().map(|fix| format!(" Fix: {fix}.")).unwrap_or_default();
    let selected = rule.selected.map(|level| format!(" With `--select`: {}.", level.name())).unwrap_or_default();
    let mut text =
        format!("{}\n\nDefault: {}.{selected}{fix}\n\n{}\n", rule.summary, rule.severity.name(), rule.why.trim());
    text.extend(
        rule.glossary.as_ref().map(|glossary| format!("\nWith this glossary:\n\n{}", fenced("toml", glossary))),
    );
    text + &example("Reported", &rule.failing) + &example("Not reported", &rule.passing)
}

/// Markdown, with no title.
pub fn of_doubt(row: &DoubtRow) -> String {
    let effect = match row.effect {
        Effect::UnsafeFix => "The fix is unsafe",
        Effect::Possible if row.blocks_fix => "The finding is possible, and has no fix",
        Effect::Possible => "The finding is possible",
        Effect::Once => "One finding stands for all, with no fix",
        Effect::Drop => "Nothing is reported",
    };
    let unless = match row.unless {
        Some(Waiver::Team) => " Against the team's own glossaries and rules, it only makes the fix unsafe.",
        Some(Waiver::NewAcronym) => " An acronym that a change brings still fails.",
        None if row.except.is_some() => " It does not hold against the team's own glossaries and rules.",
        None => "",
    };
    let kinds: Vec<&str> = row.only.iter().map(|kind| kind.label()).collect();
    let only = if kinds.is_empty() { String::new() } else { format!("\nIt applies to {}.", kinds.join(", ")) };
    format!(
        "{}\n\n{effect}.{unless}{only}\n\n{}",
        row.summary,
        fenced("markdown", &row.example.replace(['«', '»'], ""))
    )
}

fn example(title: &str, example: &Example) -> String {
    let pages = if example.pages.len() > 1 { format!(", on {} pages", example.pages.len()) } else { String::new() };
    let blocks = example.glossary.iter().map(|glossary| fenced("toml", glossary));
    let blocks: Vec<String> = blocks.chain(example.pages.iter().map(|page| fenced("markdown", page))).collect();
    format!("\n{title}{pages}:\n\n{}", blocks.join("\n"))
}

fn fenced(language: &str, text: &str) -> String {
    format!("```{language}\n{}\n```\n", text.trim())
}
